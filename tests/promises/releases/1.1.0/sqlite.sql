BEGIN TRANSACTION;
CREATE TABLE entrants (
	player_id TEXT NOT NULL, 
	tournament_number BIGINT NOT NULL, 
	PRIMARY KEY (player_id, tournament_number), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(tournament_number) REFERENCES tournaments (number)
)
 WITHOUT ROWID

;
INSERT INTO "entrants" VALUES('LtsuRWTt',1);
INSERT INTO "entrants" VALUES('bot-careful',1);
INSERT INTO "entrants" VALUES('e0rWfvIx',1);
CREATE TABLE event_topics (
	topic TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic, number)
)
 WITHOUT ROWID

;
INSERT INTO "event_topics" VALUES('game_cancelled ',1);
INSERT INTO "event_topics" VALUES('game_cancelled p60FHlo7',1);
INSERT INTO "event_topics" VALUES('game_finished ',3);
INSERT INTO "event_topics" VALUES('game_finished ',7);
INSERT INTO "event_topics" VALUES('game_finished bot-careful',3);
INSERT INTO "event_topics" VALUES('game_finished bot-random',3);
INSERT INTO "event_topics" VALUES('game_finished kaFHZyW4',7);
INSERT INTO "event_topics" VALUES('game_finished p60FHlo7',3);
INSERT INTO "event_topics" VALUES('game_finished p60FHlo7',7);
INSERT INTO "event_topics" VALUES('game_started ',2);
INSERT INTO "event_topics" VALUES('game_started ',5);
INSERT INTO "event_topics" VALUES('game_started ',6);
INSERT INTO "event_topics" VALUES('game_started bot-careful',2);
INSERT INTO "event_topics" VALUES('game_started bot-random',2);
INSERT INTO "event_topics" VALUES('game_started kaFHZyW4',5);
INSERT INTO "event_topics" VALUES('game_started kaFHZyW4',6);
INSERT INTO "event_topics" VALUES('game_started p60FHlo7',2);
INSERT INTO "event_topics" VALUES('game_started p60FHlo7',5);
INSERT INTO "event_topics" VALUES('game_started p60FHlo7',6);
INSERT INTO "event_topics" VALUES('private game_finished LtsuRWTt',12);
INSERT INTO "event_topics" VALUES('private game_finished LtsuRWTt',14);
INSERT INTO "event_topics" VALUES('private game_finished LtsuRWTt',16);
INSERT INTO "event_topics" VALUES('private game_finished LtsuRWTt',18);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',12);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',14);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',16);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',18);
INSERT INTO "event_topics" VALUES('private game_finished e0rWfvIx',14);
INSERT INTO "event_topics" VALUES('private game_finished e0rWfvIx',18);
INSERT INTO "event_topics" VALUES('private game_started LtsuRWTt',10);
INSERT INTO "event_topics" VALUES('private game_started LtsuRWTt',11);
INSERT INTO "event_topics" VALUES('private game_started LtsuRWTt',13);
INSERT INTO "event_topics" VALUES('private game_started LtsuRWTt',15);
INSERT INTO "event_topics" VALUES('private game_started LtsuRWTt',17);
INSERT INTO "event_topics" VALUES('private game_started LtsuRWTt',19);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',10);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',11);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',13);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',15);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',17);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',19);
INSERT INTO "event_topics" VALUES('private game_started bot-expert',4);
INSERT INTO "event_topics" VALUES('private game_started e0rWfvIx',10);
INSERT INTO "event_topics" VALUES('private game_started e0rWfvIx',15);
INSERT INTO "event_topics" VALUES('private game_started e0rWfvIx',19);
INSERT INTO "event_topics" VALUES('private game_started p60FHlo7',4);
INSERT INTO "event_topics" VALUES('private invited LtsuRWTt',8);
INSERT INTO "event_topics" VALUES('private invited LtsuRWTt',20);
INSERT INTO "event_topics" VALUES('private invited e0rWfvIx',8);
INSERT INTO "event_topics" VALUES('private invited e0rWfvIx',20);
INSERT INTO "event_topics" VALUES('private tournament_started LtsuRWTt',9);
INSERT INTO "event_topics" VALUES('private tournament_started bot-careful',9);
INSERT INTO "event_topics" VALUES('private tournament_started e0rWfvIx',9);
CREATE TABLE events (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "events" VALUES(1,'{"type":"game_cancelled","at":"2026-12-25T09:59:28.310291+00:00","game_id":"JILSuGDkacQDaI02","tournament_id":null,"player_ids":["p60FHlo7"],"creator_id":"p60FHlo7","private":false,"also_told":["p60FHlo7"],"ranking":null,"reason":"cancelled_by_creator"}');
INSERT INTO "events" VALUES(2,'{"type":"game_started","at":"2026-12-25T09:59:28.316896+00:00","game_id":"fGYCTw70GcFD1PTj","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"p60FHlo7","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(3,'{"type":"game_finished","at":"2026-12-25T09:59:28.316896+00:00","game_id":"fGYCTw70GcFD1PTj","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"p60FHlo7","private":false,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(4,'{"type":"game_started","at":"2026-12-25T09:59:28.326534+00:00","game_id":"sfN7RJ3i4ExUHYxY","tournament_id":null,"player_ids":["p60FHlo7","bot-expert"],"creator_id":"p60FHlo7","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(5,'{"type":"game_started","at":"2026-12-25T09:59:28.356487+00:00","game_id":"tSC4N47XcXN8Oy07","tournament_id":null,"player_ids":["p60FHlo7","kaFHZyW4"],"creator_id":"p60FHlo7","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(6,'{"type":"game_started","at":"2026-12-25T09:59:29.394766+00:00","game_id":"pP7WKEttUDbaH8XO","tournament_id":null,"player_ids":["p60FHlo7","kaFHZyW4"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(7,'{"type":"game_finished","at":"2026-12-25T09:59:29.400978+00:00","game_id":"pP7WKEttUDbaH8XO","tournament_id":null,"player_ids":["p60FHlo7","kaFHZyW4"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned"}');
INSERT INTO "events" VALUES(8,'{"type":"invited","at":"2026-12-25T09:59:29.457850+00:00","game_id":null,"tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["e0rWfvIx"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(9,'{"type":"tournament_started","at":"2026-12-25T09:59:29.469636+00:00","game_id":null,"tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["LtsuRWTt","bot-careful","e0rWfvIx"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(10,'{"type":"game_started","at":"2026-12-25T09:59:29.482188+00:00","game_id":"ntt9NyoWmrja0joz","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["e0rWfvIx","bot-careful"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(11,'{"type":"game_started","at":"2026-12-25T09:59:29.482713+00:00","game_id":"pKUgWZbBDhIQsUqT","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["bot-careful","LtsuRWTt"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(12,'{"type":"game_finished","at":"2026-12-25T09:59:29.658547+00:00","game_id":"pKUgWZbBDhIQsUqT","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["bot-careful","LtsuRWTt"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(13,'{"type":"game_started","at":"2026-12-25T09:59:29.675617+00:00","game_id":"bYJZippmWAQeS4Rq","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["LtsuRWTt","bot-careful"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(14,'{"type":"game_finished","at":"2026-12-25T09:59:29.748906+00:00","game_id":"ntt9NyoWmrja0joz","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["e0rWfvIx","bot-careful"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(15,'{"type":"game_started","at":"2026-12-25T09:59:29.756054+00:00","game_id":"t3Mj4pStD4GjY1D1","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["bot-careful","e0rWfvIx"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(16,'{"type":"game_finished","at":"2026-12-25T09:59:29.808526+00:00","game_id":"bYJZippmWAQeS4Rq","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["LtsuRWTt","bot-careful"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(17,'{"type":"game_started","at":"2026-12-25T09:59:29.822349+00:00","game_id":"nLdqJx5j4UX0Tzqh","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["bot-careful","LtsuRWTt"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(18,'{"type":"game_finished","at":"2026-12-25T09:59:29.839939+00:00","game_id":"t3Mj4pStD4GjY1D1","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["bot-careful","e0rWfvIx"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(19,'{"type":"game_started","at":"2026-12-25T09:59:29.845315+00:00","game_id":"hCADTzGoAQ7qhpfV","tournament_id":"T8hraWQP7l3hoLfZ","player_ids":["e0rWfvIx","bot-careful"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(20,'{"type":"invited","at":"2026-12-25T09:59:29.851963+00:00","game_id":"tpGsLSkeVhHz83du","tournament_id":null,"player_ids":["e0rWfvIx"],"creator_id":"LtsuRWTt","private":true,"also_told":[],"ranking":null,"reason":null}');
CREATE TABLE games (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	format_version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	creator_id TEXT, 
	created_at TEXT NOT NULL, 
	finished_at TEXT, 
	private BOOLEAN NOT NULL, 
	rated BOOLEAN NOT NULL, 
	lives INTEGER NOT NULL, 
	allow_bust BOOLEAN NOT NULL, 
	floor_at_zero BOOLEAN NOT NULL, 
	redeal BOOLEAN NOT NULL, 
	seed TEXT NOT NULL, 
	seed_given BOOLEAN NOT NULL, 
	first_seat INTEGER, 
	turn_seconds INTEGER, 
	match_key TEXT, 
	turn_player_id TEXT, 
	turn_since TEXT, 
	deadline TEXT, 
	timeouts TEXT NOT NULL, 
	seating TEXT NOT NULL, 
	snapshot TEXT, end_reason TEXT, tournament_id TEXT, rematch_id TEXT, kept TEXT, ratings TEXT, counted BOOLEAN, 
	PRIMARY KEY (number), 
	FOREIGN KEY(creator_id) REFERENCES players (id)
);
INSERT INTO "games" VALUES(1,'xlbcnG5GEQnhRIUZ',1,'waiting',1,'p60FHlo7','2026-12-25T09:59:28.292627+00:00',NULL,0,0,3,1,0,1,'9c401a0792fc7a7024a1458f33eb1d66aa967f6b899556d498fbf3fd36fd2531',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T09:59:28.292627+00:00','[0,0,0]','[["p60FHlo7","ada",false],null,["bot-careful","careful",true]]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'JILSuGDkacQDaI02',1,'cancelled',2,'p60FHlo7','2026-12-25T09:59:28.305638+00:00',NULL,0,0,3,1,0,1,'2f588789a64b911e336dc8ad288c1fc02a829abc43bebb9ba95c41bbac286214',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["p60FHlo7","ada",false],null]',NULL,'cancelled_by_creator',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'fGYCTw70GcFD1PTj',1,'finished',32,'p60FHlo7','2026-12-25T09:59:28.314904+00:00','2026-12-25T09:59:28.316896+00:00',0,0,1,1,0,1,'842c6f74ee71fbb2dc1954cce0fdc40012d7c1ebc1e230d2b6d762d47c93b0ff',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":31,"round":1,"total":109,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","4 7 50"],"pile":"1 5 5 PASS 10 6 -10 101 10 9 5 4 3 8 2 101 -1 50 -1 -10 9 -10","discards":"-10 8 TURN 6 7 3 9 10 PASS 10 4 10 1 2 PASS DOUBLE TURN 2 6 10 3 PASS 101 SHOT TURN 101 101 DOUBLE SHOT TURN 8 1 7","reshuffles":0,"plays":"1:-10 0:8 1:TURN 0:6 1:7 0:3 1:9 0:10 1:PASS 0:10 1:4 0:10 1:1 0:2 1:PASS 0:DOUBLE 1:TURN 0:2 0:6 1:10 0:3 1:PASS 0:101 1:SHOT:0 0:TURN 1:101 0:101 1:DOUBLE 0:SHOT:1 1:TURN 0:8","last_round":null}','no_lives',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'sfN7RJ3i4ExUHYxY',1,'playing',15,'p60FHlo7','2026-12-25T09:59:28.323266+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'p60FHlo7','2026-12-25T09:59:28.350418+00:00',NULL,'[0,0]','[["p60FHlo7","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'tSC4N47XcXN8Oy07',1,'playing',4,'p60FHlo7','2026-12-25T09:59:28.354475+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'p60FHlo7','2026-12-25T09:59:29.374478+00:00','2026-12-25T09:59:30.374478+00:00','[1,0]','[["p60FHlo7","ada",false],["kaFHZyW4","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'pP7WKEttUDbaH8XO',1,'finished',3,NULL,'2026-12-25T09:59:29.383030+00:00','2026-12-25T09:59:29.400978+00:00',0,1,3,1,0,1,'937e9b70144b4661614614b93880f508c5ec37d066a4be341783b34f9ce78746',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["p60FHlo7","ada",false],["kaFHZyW4","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 -1 TURN",""],"pile":"4 101 8 -1 PASS 7 8 5 3 3 PASS 50 9 10 5 SHOT 101 PASS DOUBLE 10 10 PASS 9 -10 6 1 50 -10 4 SHOT 2 9 10 3 DOUBLE TURN 101 2 8 TURN 4 7 TURN 101 1 -10 101 6 10 1 5 10","discards":"6 7 -10","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL);
INSERT INTO "games" VALUES(7,'OSdPjv65nlWKo14q',1,'waiting',1,NULL,'2026-12-25T09:59:29.409500+00:00',NULL,0,1,3,1,0,1,'6efcd72c57b10c90dff6f66136a46283b873a30dd317fcd56fb7e02ef536818c',0,NULL,30,'2',NULL,NULL,'2026-12-26T09:59:29.409500+00:00','[0,0]','[["p60FHlo7","ada",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'ntt9NyoWmrja0joz',1,'finished',18,'LtsuRWTt','2026-12-25T09:59:29.482158+00:00','2026-12-25T09:59:29.748906+00:00',1,0,1,1,0,1,'116903b731a416997b244419b7c890ef0e2d939a894b7c2b68da1141060046fe',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["e0rWfvIx","di",false],["bot-careful","careful",true]]','{"version":1,"step":17,"round":1,"total":104,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","50 -10 SHOT"],"pile":"101 PASS DOUBLE 1 -10 6 4 TURN 101 TURN 7 10 DOUBLE 101 10 TURN 8 3 9 3 1 6 7 1 -1 101 SHOT 2 7 PASS TURN 5 PASS 5 PASS -10","discards":"5 10 8 9 6 9 2 4 4 2 10 10 10 -10 8 101 3 50 -1","reshuffles":0,"plays":"0:5 1:10 0:8 1:9 0:6 1:9 0:2 1:4 0:4 1:2 0:10 1:10 0:10 1:-10 0:8 1:101 0:3","last_round":null}','no_lives','T8hraWQP7l3hoLfZ',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(9,'pKUgWZbBDhIQsUqT',1,'finished',15,'LtsuRWTt','2026-12-25T09:59:29.482478+00:00','2026-12-25T09:59:29.658547+00:00',1,0,1,1,0,1,'57fdbb4616c381500f33c20cebfc6b0946e862646b8be1ed9befdbd26d57fba2',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["LtsuRWTt","cy",false]]','{"version":1,"step":14,"round":1,"total":111,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["8 PASS TURN",""],"pile":"6 PASS 2 PASS 101 101 SHOT 101 9 10 4 6 1 -1 1 3 -10 8 101 50 7 3 -10 SHOT 6 50 -10 TURN 7 4 2 9 10 5 TURN 10 2 PASS 1","discards":"8 9 7 5 5 3 4 10 -10 TURN -1 10 101 10 DOUBLE DOUBLE","reshuffles":0,"plays":"0:8 1:9 0:7 1:5 0:5 1:3 0:4 1:10 0:-10 1:TURN 0:-1 1:10 0:101 1:10","last_round":null}','no_lives','T8hraWQP7l3hoLfZ',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(10,'bYJZippmWAQeS4Rq',1,'finished',10,'LtsuRWTt','2026-12-25T09:59:29.675585+00:00','2026-12-25T09:59:29.808526+00:00',1,0,1,1,0,1,'8a50655429477927bcd8ebad299ddcae7d85e6385e5c1d063ba9c6b1c959f06d',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["LtsuRWTt","cy",false],["bot-careful","careful",true]]','{"version":1,"step":9,"round":1,"total":109,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","10 50 -10"],"pile":"6 PASS 4 101 3 7 9 5 5 -10 TURN 10 10 PASS 101 TURN 5 8 2 9 -10 PASS 7 6 101 SHOT TURN 1 -1 3 TURN 8 101 2 3 8 SHOT 50 2 9 -1 4 1 PASS","discards":"6 10 10 4 101 -10 7 1 10 DOUBLE DOUBLE","reshuffles":0,"plays":"0:6 1:10 0:10 1:4 0:101 1:-10 0:7 1:1 0:10","last_round":null}','no_lives','T8hraWQP7l3hoLfZ',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(11,'t3Mj4pStD4GjY1D1',1,'finished',9,'LtsuRWTt','2026-12-25T09:59:29.755782+00:00','2026-12-25T09:59:29.839939+00:00',1,0,1,1,0,1,'e5d32703e47b7845c45af8e958ebe5cafba36ac2d7223a530aa1aadc31015f0e',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["e0rWfvIx","di",false]]','{"version":1,"step":8,"round":1,"total":105,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["6 TURN SHOT",""],"pile":"10 7 10 3 3 5 7 TURN PASS DOUBLE 9 4 3 8 5 10 4 1 PASS PASS 6 101 2 -10 9 2 -10 9 1 8 10 10 10 7 1 SHOT 101 5 DOUBLE 101 101 TURN 4 -1 PASS","discards":"8 50 6 -10 -1 2 TURN 50 -10 101","reshuffles":0,"plays":"0:8 1:50 0:6 1:-10 0:-1 1:2 0:TURN 1:50","last_round":null}','no_lives','T8hraWQP7l3hoLfZ',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(12,'nLdqJx5j4UX0Tzqh',1,'playing',4,'LtsuRWTt','2026-12-25T09:59:29.822075+00:00',NULL,1,0,1,1,0,1,'76cd90bf5ac9b585356f8795d9176be3720552f4df72c9c02a544ac76e8612b9',0,0,30,NULL,'LtsuRWTt','2026-12-25T09:59:29.834443+00:00','2026-12-25T09:59:59.834443+00:00','[0,0]','[["bot-careful","careful",true],["LtsuRWTt","cy",false]]','{"version":1,"step":3,"round":1,"total":55,"direction":1,"turn":1,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["8 -1 PASS","10 101 TURN"],"pile":"7 10 -10 101 9 TURN 3 2 TURN TURN 4 6 SHOT PASS 2 10 8 7 5 10 1 -10 4 5 6 3 DOUBLE 101 9 9 1 -10 SHOT 5 50 PASS 10 8 4 PASS 3 1 -10 101 101 10 2 DOUBLE 7","discards":"50 6 -1","reshuffles":0,"plays":"0:50 1:6 0:-1","last_round":null}',NULL,'T8hraWQP7l3hoLfZ',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'hCADTzGoAQ7qhpfV',1,'playing',1,'LtsuRWTt','2026-12-25T09:59:29.845292+00:00',NULL,1,0,1,1,0,1,'e9f3c3836a849fd666714c01aeaa4ef2d1b14687ab39e83fdadea3fd4a84ddb8',0,0,30,NULL,'e0rWfvIx','2026-12-25T09:59:29.845804+00:00','2026-12-25T09:59:59.845804+00:00','[0,0]','[["e0rWfvIx","di",false],["bot-careful","careful",true]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["9 10 TURN","2 6 101"],"pile":"SHOT 8 -1 -10 -10 101 4 9 2 PASS 8 4 7 8 TURN 4 1 50 101 PASS TURN 5 DOUBLE SHOT 9 7 3 1 5 2 TURN 6 DOUBLE 3 7 -10 3 PASS 10 50 1 10 -10 10 -1 10 10 PASS 101 101 5 6","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'T8hraWQP7l3hoLfZ',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'tpGsLSkeVhHz83du',1,'waiting',1,'LtsuRWTt','2026-12-25T09:59:29.851886+00:00',NULL,1,0,3,1,0,1,'f2b4527d4da2ea1a10c01dd3dd8d42ebeb4480f593f70d4cacf08d5971944959',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T09:59:29.851886+00:00','[0,0]','[["LtsuRWTt","cy",false],null]',NULL,NULL,NULL,NULL,'[null,["e0rWfvIx","di",false]]',NULL,NULL);
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "invitations" VALUES('tpGsLSkeVhHz83du','e0rWfvIx','game','2026-12-25T09:59:29.855147+00:00');
CREATE TABLE meetings (
	player_id TEXT NOT NULL, 
	opponent_id TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	games INTEGER NOT NULL, 
	outlasted INTEGER NOT NULL, 
	PRIMARY KEY (player_id, opponent_id, private), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(opponent_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "meetings" VALUES('LtsuRWTt','bot-careful',1,2,0);
INSERT INTO "meetings" VALUES('bot-careful','LtsuRWTt',1,2,2);
INSERT INTO "meetings" VALUES('bot-careful','bot-random',0,1,0);
INSERT INTO "meetings" VALUES('bot-careful','e0rWfvIx',1,2,2);
INSERT INTO "meetings" VALUES('bot-random','bot-careful',0,1,1);
INSERT INTO "meetings" VALUES('e0rWfvIx','bot-careful',1,2,0);
INSERT INTO "meetings" VALUES('kaFHZyW4','p60FHlo7',0,1,0);
INSERT INTO "meetings" VALUES('p60FHlo7','kaFHZyW4',0,1,1);
CREATE TABLE moves (
	game_number BIGINT NOT NULL, 
	step INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	card TEXT, 
	target INTEGER, 
	draw BOOLEAN, 
	total INTEGER NOT NULL, 
	loser INTEGER, 
	auto BOOLEAN NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (game_number, step), 
	FOREIGN KEY(game_number) REFERENCES games (number)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES(3,1,1,1,'play','-10',NULL,1,-10,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,2,1,0,'play','8',NULL,1,-2,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,3,1,1,'play','TURN',NULL,1,-2,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,4,1,0,'play','6',NULL,1,4,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,5,1,1,'play','7',NULL,1,11,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,6,1,0,'play','3',NULL,1,14,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,7,1,1,'play','9',NULL,1,23,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,8,1,0,'play','10',NULL,1,33,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,9,1,1,'play','PASS',NULL,1,33,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,10,1,0,'play','10',NULL,1,43,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,11,1,1,'play','4',NULL,1,47,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,12,1,0,'play','10',NULL,1,57,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,13,1,1,'play','1',NULL,1,58,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,14,1,0,'play','2',NULL,1,60,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,15,1,1,'play','PASS',NULL,1,60,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,16,1,0,'play','DOUBLE',NULL,1,60,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,17,1,1,'play','TURN',NULL,1,60,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,18,1,0,'play','2',NULL,1,62,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,19,1,0,'play','6',NULL,1,68,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,20,1,1,'play','10',NULL,1,78,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,21,1,0,'play','3',NULL,1,81,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,22,1,1,'play','PASS',NULL,1,81,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,23,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,24,1,1,'play','SHOT',0,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,25,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,26,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,27,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,28,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,29,1,0,'play','SHOT',1,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,30,1,1,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(3,31,1,0,'play','8',NULL,1,109,0,0,'2026-12-25T09:59:28.316896+00:00');
INSERT INTO "moves" VALUES(4,1,1,1,'play','2',NULL,1,2,NULL,0,'2026-12-25T09:59:28.326534+00:00');
INSERT INTO "moves" VALUES(4,2,1,0,'play','3',NULL,1,5,NULL,0,'2026-12-25T09:59:28.332032+00:00');
INSERT INTO "moves" VALUES(4,3,1,1,'play','1',NULL,1,6,NULL,0,'2026-12-25T09:59:28.332032+00:00');
INSERT INTO "moves" VALUES(4,4,1,0,'play','50',NULL,1,56,NULL,0,'2026-12-25T09:59:28.336109+00:00');
INSERT INTO "moves" VALUES(4,5,1,1,'play','6',NULL,1,62,NULL,0,'2026-12-25T09:59:28.336109+00:00');
INSERT INTO "moves" VALUES(4,6,1,0,'play','-1',NULL,1,61,NULL,0,'2026-12-25T09:59:28.339750+00:00');
INSERT INTO "moves" VALUES(4,7,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:28.339750+00:00');
INSERT INTO "moves" VALUES(4,8,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:28.343004+00:00');
INSERT INTO "moves" VALUES(4,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T09:59:28.343004+00:00');
INSERT INTO "moves" VALUES(4,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T09:59:28.346243+00:00');
INSERT INTO "moves" VALUES(4,11,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T09:59:28.346243+00:00');
INSERT INTO "moves" VALUES(4,12,1,1,'play','10',NULL,1,101,NULL,0,'2026-12-25T09:59:28.346243+00:00');
INSERT INTO "moves" VALUES(4,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T09:59:28.350148+00:00');
INSERT INTO "moves" VALUES(4,14,1,1,'play','PASS',NULL,1,101,0,0,'2026-12-25T09:59:28.350148+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'play','10',NULL,1,10,NULL,1,'2026-12-25T09:59:29.362030+00:00');
INSERT INTO "moves" VALUES(5,2,1,1,'play','3',NULL,0,13,NULL,0,'2026-12-25T09:59:29.374101+00:00');
INSERT INTO "moves" VALUES(6,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2026-12-25T09:59:29.400978+00:00');
INSERT INTO "moves" VALUES(8,1,1,0,'play','5',NULL,1,5,NULL,0,'2026-12-25T09:59:29.525662+00:00');
INSERT INTO "moves" VALUES(8,2,1,1,'play','10',NULL,1,15,NULL,0,'2026-12-25T09:59:29.525662+00:00');
INSERT INTO "moves" VALUES(8,3,1,0,'play','8',NULL,1,23,NULL,0,'2026-12-25T09:59:29.537396+00:00');
INSERT INTO "moves" VALUES(8,4,1,1,'play','9',NULL,1,32,NULL,0,'2026-12-25T09:59:29.537396+00:00');
INSERT INTO "moves" VALUES(8,5,1,0,'play','6',NULL,1,38,NULL,0,'2026-12-25T09:59:29.554000+00:00');
INSERT INTO "moves" VALUES(8,6,1,1,'play','9',NULL,1,47,NULL,0,'2026-12-25T09:59:29.554000+00:00');
INSERT INTO "moves" VALUES(8,7,1,0,'play','2',NULL,1,49,NULL,0,'2026-12-25T09:59:29.577122+00:00');
INSERT INTO "moves" VALUES(8,8,1,1,'play','4',NULL,1,53,NULL,0,'2026-12-25T09:59:29.577122+00:00');
INSERT INTO "moves" VALUES(8,9,1,0,'play','4',NULL,1,57,NULL,0,'2026-12-25T09:59:29.613740+00:00');
INSERT INTO "moves" VALUES(8,10,1,1,'play','2',NULL,1,59,NULL,0,'2026-12-25T09:59:29.613740+00:00');
INSERT INTO "moves" VALUES(8,11,1,0,'play','10',NULL,1,69,NULL,0,'2026-12-25T09:59:29.641570+00:00');
INSERT INTO "moves" VALUES(8,12,1,1,'play','10',NULL,1,79,NULL,0,'2026-12-25T09:59:29.641570+00:00');
INSERT INTO "moves" VALUES(8,13,1,0,'play','10',NULL,1,89,NULL,0,'2026-12-25T09:59:29.667523+00:00');
INSERT INTO "moves" VALUES(8,14,1,1,'play','-10',NULL,1,79,NULL,0,'2026-12-25T09:59:29.667523+00:00');
INSERT INTO "moves" VALUES(8,15,1,0,'play','8',NULL,1,87,NULL,0,'2026-12-25T09:59:29.720959+00:00');
INSERT INTO "moves" VALUES(8,16,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:29.720959+00:00');
INSERT INTO "moves" VALUES(8,17,1,0,'play','3',NULL,1,104,0,0,'2026-12-25T09:59:29.748906+00:00');
INSERT INTO "moves" VALUES(9,1,1,0,'play','8',NULL,1,8,NULL,0,'2026-12-25T09:59:29.482713+00:00');
INSERT INTO "moves" VALUES(9,2,1,1,'play','9',NULL,1,17,NULL,0,'2026-12-25T09:59:29.511853+00:00');
INSERT INTO "moves" VALUES(9,3,1,0,'play','7',NULL,1,24,NULL,0,'2026-12-25T09:59:29.511853+00:00');
INSERT INTO "moves" VALUES(9,4,1,1,'play','5',NULL,1,29,NULL,0,'2026-12-25T09:59:29.532951+00:00');
INSERT INTO "moves" VALUES(9,5,1,0,'play','5',NULL,1,34,NULL,0,'2026-12-25T09:59:29.532951+00:00');
INSERT INTO "moves" VALUES(9,6,1,1,'play','3',NULL,1,37,NULL,0,'2026-12-25T09:59:29.543947+00:00');
INSERT INTO "moves" VALUES(9,7,1,0,'play','4',NULL,1,41,NULL,0,'2026-12-25T09:59:29.543947+00:00');
INSERT INTO "moves" VALUES(9,8,1,1,'play','10',NULL,1,51,NULL,0,'2026-12-25T09:59:29.562445+00:00');
INSERT INTO "moves" VALUES(9,9,1,0,'play','-10',NULL,1,41,NULL,0,'2026-12-25T09:59:29.562445+00:00');
INSERT INTO "moves" VALUES(9,10,1,1,'play','TURN',NULL,1,41,NULL,0,'2026-12-25T09:59:29.596326+00:00');
INSERT INTO "moves" VALUES(9,11,1,0,'play','-1',NULL,1,40,NULL,0,'2026-12-25T09:59:29.596326+00:00');
INSERT INTO "moves" VALUES(9,12,1,1,'play','10',NULL,1,50,NULL,0,'2026-12-25T09:59:29.632817+00:00');
INSERT INTO "moves" VALUES(9,13,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:29.632817+00:00');
INSERT INTO "moves" VALUES(9,14,1,1,'play','10',NULL,1,111,1,0,'2026-12-25T09:59:29.658547+00:00');
INSERT INTO "moves" VALUES(10,1,1,0,'play','6',NULL,1,6,NULL,0,'2026-12-25T09:59:29.701071+00:00');
INSERT INTO "moves" VALUES(10,2,1,1,'play','10',NULL,1,16,NULL,0,'2026-12-25T09:59:29.701071+00:00');
INSERT INTO "moves" VALUES(10,3,1,0,'play','10',NULL,1,26,NULL,0,'2026-12-25T09:59:29.740907+00:00');
INSERT INTO "moves" VALUES(10,4,1,1,'play','4',NULL,1,30,NULL,0,'2026-12-25T09:59:29.740907+00:00');
INSERT INTO "moves" VALUES(10,5,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T09:59:29.766532+00:00');
INSERT INTO "moves" VALUES(10,6,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T09:59:29.766532+00:00');
INSERT INTO "moves" VALUES(10,7,1,0,'play','7',NULL,1,98,NULL,0,'2026-12-25T09:59:29.780056+00:00');
INSERT INTO "moves" VALUES(10,8,1,1,'play','1',NULL,1,99,NULL,0,'2026-12-25T09:59:29.780056+00:00');
INSERT INTO "moves" VALUES(10,9,1,0,'play','10',NULL,1,109,0,0,'2026-12-25T09:59:29.808526+00:00');
INSERT INTO "moves" VALUES(11,1,1,0,'play','8',NULL,1,8,NULL,0,'2026-12-25T09:59:29.756054+00:00');
INSERT INTO "moves" VALUES(11,2,1,1,'play','50',NULL,1,58,NULL,0,'2026-12-25T09:59:29.772522+00:00');
INSERT INTO "moves" VALUES(11,3,1,0,'play','6',NULL,1,64,NULL,0,'2026-12-25T09:59:29.772522+00:00');
INSERT INTO "moves" VALUES(11,4,1,1,'play','-10',NULL,1,54,NULL,0,'2026-12-25T09:59:29.794941+00:00');
INSERT INTO "moves" VALUES(11,5,1,0,'play','-1',NULL,1,53,NULL,0,'2026-12-25T09:59:29.794941+00:00');
INSERT INTO "moves" VALUES(11,6,1,1,'play','2',NULL,1,55,NULL,0,'2026-12-25T09:59:29.818982+00:00');
INSERT INTO "moves" VALUES(11,7,1,0,'play','TURN',NULL,1,55,NULL,0,'2026-12-25T09:59:29.818982+00:00');
INSERT INTO "moves" VALUES(11,8,1,1,'play','50',NULL,1,105,1,0,'2026-12-25T09:59:29.839939+00:00');
INSERT INTO "moves" VALUES(12,1,1,0,'play','50',NULL,1,50,NULL,0,'2026-12-25T09:59:29.822349+00:00');
INSERT INTO "moves" VALUES(12,2,1,1,'play','6',NULL,1,56,NULL,0,'2026-12-25T09:59:29.834194+00:00');
INSERT INTO "moves" VALUES(12,3,1,0,'play','-1',NULL,1,55,NULL,0,'2026-12-25T09:59:29.834194+00:00');
CREATE TABLE name_parts (
	part TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (part, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "name_parts" VALUES('ada','p60FHlo7');
INSERT INTO "name_parts" VALUES('careful','bot-careful');
INSERT INTO "name_parts" VALUES('cy','LtsuRWTt');
INSERT INTO "name_parts" VALUES('di','e0rWfvIx');
INSERT INTO "name_parts" VALUES('expert','bot-expert');
INSERT INTO "name_parts" VALUES('random','bot-random');
INSERT INTO "name_parts" VALUES('ボブ','kaFHZyW4');
CREATE TABLE neu_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT neu_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "neu_version" VALUES('0002');
CREATE TABLE notices (
	number INTEGER NOT NULL, 
	payload TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "notices" VALUES(1,'601d245d3238 xlbcnG5GEQnhRIUZ');
INSERT INTO "notices" VALUES(2,'601d245d3238 JILSuGDkacQDaI02');
INSERT INTO "notices" VALUES(3,'601d245d3238 JILSuGDkacQDaI02 p60FHlo7');
INSERT INTO "notices" VALUES(4,'601d245d3238 fGYCTw70GcFD1PTj bot-careful bot-random');
INSERT INTO "notices" VALUES(5,'601d245d3238 sfN7RJ3i4ExUHYxY p60FHlo7');
INSERT INTO "notices" VALUES(6,'601d245d3238 sfN7RJ3i4ExUHYxY p60FHlo7');
INSERT INTO "notices" VALUES(7,'601d245d3238 sfN7RJ3i4ExUHYxY p60FHlo7');
INSERT INTO "notices" VALUES(8,'601d245d3238 sfN7RJ3i4ExUHYxY p60FHlo7');
INSERT INTO "notices" VALUES(9,'601d245d3238 sfN7RJ3i4ExUHYxY p60FHlo7');
INSERT INTO "notices" VALUES(10,'601d245d3238 sfN7RJ3i4ExUHYxY p60FHlo7');
INSERT INTO "notices" VALUES(11,'601d245d3238 sfN7RJ3i4ExUHYxY p60FHlo7');
INSERT INTO "notices" VALUES(12,'601d245d3238 tSC4N47XcXN8Oy07');
INSERT INTO "notices" VALUES(13,'601d245d3238 tSC4N47XcXN8Oy07 p60FHlo7');
INSERT INTO "notices" VALUES(14,'601d245d3238 tSC4N47XcXN8Oy07 kaFHZyW4');
INSERT INTO "notices" VALUES(15,'601d245d3238 tSC4N47XcXN8Oy07 p60FHlo7');
INSERT INTO "notices" VALUES(16,'601d245d3238 pP7WKEttUDbaH8XO');
INSERT INTO "notices" VALUES(17,'601d245d3238 pP7WKEttUDbaH8XO p60FHlo7');
INSERT INTO "notices" VALUES(18,'601d245d3238 pP7WKEttUDbaH8XO p60FHlo7 kaFHZyW4');
INSERT INTO "notices" VALUES(19,'601d245d3238 OSdPjv65nlWKo14q');
INSERT INTO "notices" VALUES(20,'601d245d3238 T8hraWQP7l3hoLfZ');
INSERT INTO "notices" VALUES(21,'601d245d3238 T8hraWQP7l3hoLfZ');
INSERT INTO "notices" VALUES(22,'601d245d3238 T8hraWQP7l3hoLfZ ntt9NyoWmrja0joz pKUgWZbBDhIQsUqT e0rWfvIx LtsuRWTt');
INSERT INTO "notices" VALUES(23,'601d245d3238 pKUgWZbBDhIQsUqT LtsuRWTt');
INSERT INTO "notices" VALUES(24,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(25,'601d245d3238 pKUgWZbBDhIQsUqT LtsuRWTt');
INSERT INTO "notices" VALUES(26,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(27,'601d245d3238 pKUgWZbBDhIQsUqT LtsuRWTt');
INSERT INTO "notices" VALUES(28,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(29,'601d245d3238 pKUgWZbBDhIQsUqT LtsuRWTt');
INSERT INTO "notices" VALUES(30,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(31,'601d245d3238 pKUgWZbBDhIQsUqT LtsuRWTt');
INSERT INTO "notices" VALUES(32,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(33,'601d245d3238 pKUgWZbBDhIQsUqT LtsuRWTt');
INSERT INTO "notices" VALUES(34,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(35,'601d245d3238 pKUgWZbBDhIQsUqT bot-careful LtsuRWTt');
INSERT INTO "notices" VALUES(36,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(37,'601d245d3238 T8hraWQP7l3hoLfZ bYJZippmWAQeS4Rq LtsuRWTt');
INSERT INTO "notices" VALUES(38,'601d245d3238 bYJZippmWAQeS4Rq LtsuRWTt');
INSERT INTO "notices" VALUES(39,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx');
INSERT INTO "notices" VALUES(40,'601d245d3238 bYJZippmWAQeS4Rq LtsuRWTt');
INSERT INTO "notices" VALUES(41,'601d245d3238 ntt9NyoWmrja0joz e0rWfvIx bot-careful');
INSERT INTO "notices" VALUES(42,'601d245d3238 T8hraWQP7l3hoLfZ t3Mj4pStD4GjY1D1 e0rWfvIx');
INSERT INTO "notices" VALUES(43,'601d245d3238 bYJZippmWAQeS4Rq LtsuRWTt');
INSERT INTO "notices" VALUES(44,'601d245d3238 t3Mj4pStD4GjY1D1 e0rWfvIx');
INSERT INTO "notices" VALUES(45,'601d245d3238 bYJZippmWAQeS4Rq LtsuRWTt');
INSERT INTO "notices" VALUES(46,'601d245d3238 t3Mj4pStD4GjY1D1 e0rWfvIx');
INSERT INTO "notices" VALUES(47,'601d245d3238 bYJZippmWAQeS4Rq bot-careful LtsuRWTt');
INSERT INTO "notices" VALUES(48,'601d245d3238 t3Mj4pStD4GjY1D1 e0rWfvIx');
INSERT INTO "notices" VALUES(49,'601d245d3238 T8hraWQP7l3hoLfZ nLdqJx5j4UX0Tzqh LtsuRWTt');
INSERT INTO "notices" VALUES(50,'601d245d3238 nLdqJx5j4UX0Tzqh LtsuRWTt');
INSERT INTO "notices" VALUES(51,'601d245d3238 t3Mj4pStD4GjY1D1 e0rWfvIx bot-careful');
INSERT INTO "notices" VALUES(52,'601d245d3238 T8hraWQP7l3hoLfZ hCADTzGoAQ7qhpfV e0rWfvIx');
INSERT INTO "notices" VALUES(53,'601d245d3238 tpGsLSkeVhHz83du');
INSERT INTO "notices" VALUES(54,'601d245d3238 events: events:bot-random events:kaFHZyW4 events:p60FHlo7 events:e0rWfvIx events:bot-expert events:bot-careful events:LtsuRWTt');
CREATE TABLE outbox (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	token_hash TEXT, 
	created_at TEXT NOT NULL, 
	games_played INTEGER NOT NULL, 
	games_won INTEGER NOT NULL, 
	matches_played INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating DOUBLE NOT NULL, banned_at TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2026-12-25T09:59:27.914516+00:00',1,1,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2026-12-25T09:59:27.914536+00:00',5,4,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2026-12-25T09:59:27.914542+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('p60FHlo7','ada','ada',0,'18279afd3880c98f27d272aedd29866a4baf4866d75dec2bc3ee8e4bac625b42','2026-12-25T09:59:27.989502+00:00',1,1,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('kaFHZyW4','ボブ','ボブ',0,'94196929258166383ebaa23c9a22c0c5cba7336f965b45ca4c5611cf4aebabc8','2026-12-25T09:59:28.286359+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('LtsuRWTt','cy','cy',0,'decf37b7b408b74f0cf861a45abe3449f1d1b40a0ccaffb9980233abdd6be4e7','2026-12-25T09:59:29.446676+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('e0rWfvIx','di','di',0,'813b477d0c2231b38e68051374eaf47733300c5c20964cb1a9e40ad27bf746a4','2026-12-25T09:59:29.449454+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29969879,'register 127.0.0.1',4);
INSERT INTO "rate_counts" VALUES(29969879,'create p60FHlo7',7);
INSERT INTO "rate_counts" VALUES(29969879,'create kaFHZyW4',1);
INSERT INTO "rate_counts" VALUES(29969879,'create LtsuRWTt',2);
CREATE TABLE ratings (
	number INTEGER NOT NULL, 
	game_number BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	played BOOLEAN NOT NULL, 
	at TEXT NOT NULL, 
	rating_before DOUBLE, 
	rating_after DOUBLE, 
	PRIMARY KEY (number), 
	FOREIGN KEY(game_number) REFERENCES games (number), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES(1,6,'p60FHlo7',1,0,'2026-12-25T09:59:29.400978+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(2,6,'kaFHZyW4',2,0,'2026-12-25T09:59:29.400978+00:00',1000.0,9.79925239137925586842e+02);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('p60FHlo7','','da9f5c96891f7966381c1f061fd5aa82','','2026-12-25T09:59:27.990438+00:00');
INSERT INTO "receipts" VALUES('kaFHZyW4','','a77bdb1b0cc89d8f794710e83f7ec624','','2026-12-25T09:59:28.286594+00:00');
INSERT INTO "receipts" VALUES('p60FHlo7','old','c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b','xlbcnG5GEQnhRIUZ','2026-12-25T09:59:28.292895+00:00');
INSERT INTO "receipts" VALUES('LtsuRWTt','','877ffdb207792846c9fabd3e81c7bfca','','2026-12-25T09:59:29.446983+00:00');
INSERT INTO "receipts" VALUES('e0rWfvIx','','435a63fc2788f71010e2d212c8a6126f','','2026-12-25T09:59:29.449669+00:00');
CREATE TABLE schedules (
	id TEXT NOT NULL, 
	seatings TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "schedules" VALUES('bf4be546bc96b2afb248f0c3eb0da0ae','[2,1,0,2,1,0,1,2,2,0,0,1,2,1,0,2,1,0,1,2,2,0,0,1]');
CREATE TABLE seats (
	game_number BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	place INTEGER, 
	PRIMARY KEY (game_number, seat), 
	FOREIGN KEY(game_number) REFERENCES games (number), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1,0,'p60FHlo7','waiting',NULL);
INSERT INTO "seats" VALUES(1,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(2,0,'p60FHlo7','cancelled',NULL);
INSERT INTO "seats" VALUES(3,0,'bot-careful','finished',2);
INSERT INTO "seats" VALUES(3,1,'bot-random','finished',1);
INSERT INTO "seats" VALUES(4,0,'p60FHlo7','playing',NULL);
INSERT INTO "seats" VALUES(4,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(5,0,'p60FHlo7','playing',NULL);
INSERT INTO "seats" VALUES(5,1,'kaFHZyW4','playing',NULL);
INSERT INTO "seats" VALUES(6,0,'p60FHlo7','finished',1);
INSERT INTO "seats" VALUES(6,1,'kaFHZyW4','finished',2);
INSERT INTO "seats" VALUES(7,0,'p60FHlo7','waiting',NULL);
INSERT INTO "seats" VALUES(8,0,'e0rWfvIx','finished',2);
INSERT INTO "seats" VALUES(8,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(9,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(9,1,'LtsuRWTt','finished',2);
INSERT INTO "seats" VALUES(10,0,'LtsuRWTt','finished',2);
INSERT INTO "seats" VALUES(10,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(11,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(11,1,'e0rWfvIx','finished',2);
INSERT INTO "seats" VALUES(12,0,'bot-careful','playing',NULL);
INSERT INTO "seats" VALUES(12,1,'LtsuRWTt','playing',NULL);
INSERT INTO "seats" VALUES(13,0,'e0rWfvIx','playing',NULL);
INSERT INTO "seats" VALUES(13,1,'bot-careful','playing',NULL);
INSERT INTO "seats" VALUES(14,0,'LtsuRWTt','waiting',NULL);
CREATE TABLE tournaments (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	creator_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	starts_at TEXT, 
	started_at TEXT, 
	finished_at TEXT, 
	end_reason TEXT, 
	private BOOLEAN NOT NULL, 
	games INTEGER NOT NULL, 
	seats INTEGER NOT NULL, 
	turn_seconds INTEGER NOT NULL, 
	parallel INTEGER NOT NULL, 
	games_opened INTEGER NOT NULL, 
	games_finished INTEGER NOT NULL, 
	games_unopened INTEGER NOT NULL, 
	due_at TEXT, 
	schedule_id TEXT, 
	rules TEXT NOT NULL, 
	entrants TEXT NOT NULL, 
	guests TEXT NOT NULL, 
	invited TEXT NOT NULL, 
	removed TEXT NOT NULL, 
	scores TEXT, 
	unopened TEXT, 
	PRIMARY KEY (number), 
	FOREIGN KEY(creator_id) REFERENCES players (id)
);
INSERT INTO "tournaments" VALUES(1,'T8hraWQP7l3hoLfZ','Tournament of 2026-12-25','playing',7,'LtsuRWTt','2026-12-25T09:59:29.451927+00:00',NULL,'2026-12-25T09:59:29.467577+00:00',NULL,NULL,1,4,2,30,1,6,4,6,NULL,'bf4be546bc96b2afb248f0c3eb0da0ae','{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"LtsuRWTt","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798192769.8215084},{"id":"bot-careful","bot":true,"withdrawn":false,"must_resign":false,"playing":2,"unopened":2,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798192769.8447845},{"id":"e0rWfvIx","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798192769.8447845}]','["e0rWfvIx"]','[]','[]','{"outlasted":[[0,0,0],[2,0,2],[0,0,0]],"games":[2,4,2],"squares":[0,4,0]}','497');
CREATE UNIQUE INDEX players_by_name ON players (name_key, bot);
CREATE UNIQUE INDEX players_by_token ON players (token_hash);
CREATE INDEX players_by_rating ON players (rating, id) WHERE matches_played > 0;
CREATE UNIQUE INDEX games_by_id ON games (id);
CREATE INDEX games_by_status ON games (status, number);
CREATE INDEX games_by_match ON games (match_key, number) WHERE match_key IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_turn ON games (turn_player_id, turn_since, number) WHERE turn_player_id IS NOT NULL;
CREATE INDEX seats_by_player ON seats (player_id, game_number);
CREATE INDEX seats_by_player_and_status ON seats (player_id, status, game_number);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX unfinished_games_by_creator ON games (creator_id) WHERE status IN ('waiting', 'playing');
CREATE INDEX ratings_by_player ON ratings (player_id, number);
CREATE INDEX invitations_by_player ON invitations (player_id, at, id);
CREATE UNIQUE INDEX tournaments_by_id ON tournaments (id);
CREATE INDEX tournaments_by_status ON tournaments (status, number);
CREATE INDEX tournaments_by_creator ON tournaments (creator_id, status);
CREATE INDEX tournaments_by_due_time ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_to_count ON games (tournament_id, number) WHERE tournament_id IS NOT NULL AND counted IS NULL AND status IN ('finished', 'cancelled');
CREATE INDEX games_by_tournament ON games (tournament_id, number) WHERE tournament_id IS NOT NULL;
CREATE INDEX games_by_end ON games (finished_at, number) WHERE finished_at IS NOT NULL;
CREATE INDEX games_by_kind ON games (private, rated, number) WHERE finished_at IS NOT NULL;
CREATE INDEX games_by_creator ON games (creator_id, number) WHERE finished_at IS NOT NULL;
COMMIT;
