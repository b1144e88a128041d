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
INSERT INTO "entrants" VALUES('bot-careful',1);
INSERT INTO "entrants" VALUES('lx4WgRUX',1);
INSERT INTO "entrants" VALUES('u2Rirmwh',1);
CREATE TABLE event_topics (
	topic TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic, number)
)
 WITHOUT ROWID

;
INSERT INTO "event_topics" VALUES('game_cancelled ',1);
INSERT INTO "event_topics" VALUES('game_cancelled KoRwULsa',1);
INSERT INTO "event_topics" VALUES('game_finished ',3);
INSERT INTO "event_topics" VALUES('game_finished ',7);
INSERT INTO "event_topics" VALUES('game_finished I0mGaTOy',7);
INSERT INTO "event_topics" VALUES('game_finished KoRwULsa',3);
INSERT INTO "event_topics" VALUES('game_finished KoRwULsa',7);
INSERT INTO "event_topics" VALUES('game_finished bot-careful',3);
INSERT INTO "event_topics" VALUES('game_finished bot-random',3);
INSERT INTO "event_topics" VALUES('game_started ',2);
INSERT INTO "event_topics" VALUES('game_started ',5);
INSERT INTO "event_topics" VALUES('game_started ',6);
INSERT INTO "event_topics" VALUES('game_started I0mGaTOy',5);
INSERT INTO "event_topics" VALUES('game_started I0mGaTOy',6);
INSERT INTO "event_topics" VALUES('game_started KoRwULsa',2);
INSERT INTO "event_topics" VALUES('game_started KoRwULsa',5);
INSERT INTO "event_topics" VALUES('game_started KoRwULsa',6);
INSERT INTO "event_topics" VALUES('game_started bot-careful',2);
INSERT INTO "event_topics" VALUES('game_started bot-random',2);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',12);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',14);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',16);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',18);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',19);
INSERT INTO "event_topics" VALUES('private game_finished lx4WgRUX',12);
INSERT INTO "event_topics" VALUES('private game_finished lx4WgRUX',16);
INSERT INTO "event_topics" VALUES('private game_finished lx4WgRUX',19);
INSERT INTO "event_topics" VALUES('private game_finished u2Rirmwh',12);
INSERT INTO "event_topics" VALUES('private game_finished u2Rirmwh',14);
INSERT INTO "event_topics" VALUES('private game_finished u2Rirmwh',16);
INSERT INTO "event_topics" VALUES('private game_finished u2Rirmwh',18);
INSERT INTO "event_topics" VALUES('private game_finished u2Rirmwh',19);
INSERT INTO "event_topics" VALUES('private game_started KoRwULsa',4);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',10);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',11);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',13);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',15);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',17);
INSERT INTO "event_topics" VALUES('private game_started bot-expert',4);
INSERT INTO "event_topics" VALUES('private game_started lx4WgRUX',10);
INSERT INTO "event_topics" VALUES('private game_started lx4WgRUX',13);
INSERT INTO "event_topics" VALUES('private game_started lx4WgRUX',17);
INSERT INTO "event_topics" VALUES('private game_started lx4WgRUX',20);
INSERT INTO "event_topics" VALUES('private game_started u2Rirmwh',10);
INSERT INTO "event_topics" VALUES('private game_started u2Rirmwh',11);
INSERT INTO "event_topics" VALUES('private game_started u2Rirmwh',13);
INSERT INTO "event_topics" VALUES('private game_started u2Rirmwh',15);
INSERT INTO "event_topics" VALUES('private game_started u2Rirmwh',17);
INSERT INTO "event_topics" VALUES('private game_started u2Rirmwh',20);
INSERT INTO "event_topics" VALUES('private invited lx4WgRUX',8);
INSERT INTO "event_topics" VALUES('private invited lx4WgRUX',21);
INSERT INTO "event_topics" VALUES('private invited u2Rirmwh',8);
INSERT INTO "event_topics" VALUES('private invited u2Rirmwh',21);
INSERT INTO "event_topics" VALUES('private tournament_started bot-careful',9);
INSERT INTO "event_topics" VALUES('private tournament_started lx4WgRUX',9);
INSERT INTO "event_topics" VALUES('private tournament_started u2Rirmwh',9);
CREATE TABLE events (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "events" VALUES(1,'{"type":"game_cancelled","at":"2026-12-25T17:01:40.369676+00:00","game_id":"n6W3iVSiQgvKKWlC","tournament_id":null,"player_ids":["KoRwULsa"],"creator_id":"KoRwULsa","private":false,"also_told":["KoRwULsa"],"ranking":null,"reason":"cancelled_by_creator"}');
INSERT INTO "events" VALUES(2,'{"type":"game_started","at":"2026-12-25T17:01:40.393124+00:00","game_id":"Nqtw1X72tuTmeWiL","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"KoRwULsa","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(3,'{"type":"game_finished","at":"2026-12-25T17:01:40.393124+00:00","game_id":"Nqtw1X72tuTmeWiL","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"KoRwULsa","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(4,'{"type":"game_started","at":"2026-12-25T17:01:40.414763+00:00","game_id":"xXsLAzxrtDnmafuE","tournament_id":null,"player_ids":["KoRwULsa","bot-expert"],"creator_id":"KoRwULsa","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(5,'{"type":"game_started","at":"2026-12-25T17:01:40.476642+00:00","game_id":"zXc9FfdbUhKa5xue","tournament_id":null,"player_ids":["KoRwULsa","I0mGaTOy"],"creator_id":"KoRwULsa","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(6,'{"type":"game_started","at":"2026-12-25T17:01:41.596030+00:00","game_id":"ypglXTIGCZF7rPCj","tournament_id":null,"player_ids":["KoRwULsa","I0mGaTOy"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(7,'{"type":"game_finished","at":"2026-12-25T17:01:41.608462+00:00","game_id":"ypglXTIGCZF7rPCj","tournament_id":null,"player_ids":["KoRwULsa","I0mGaTOy"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned"}');
INSERT INTO "events" VALUES(8,'{"type":"invited","at":"2026-12-25T17:01:41.696015+00:00","game_id":null,"tournament_id":"MI43NiDxwAsNkCHB","player_ids":["lx4WgRUX"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(9,'{"type":"tournament_started","at":"2026-12-25T17:01:41.715588+00:00","game_id":null,"tournament_id":"MI43NiDxwAsNkCHB","player_ids":["u2Rirmwh","bot-careful","lx4WgRUX"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(10,'{"type":"game_started","at":"2026-12-25T17:01:41.748418+00:00","game_id":"jOfAJrPe13aQnQvr","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["lx4WgRUX","bot-careful"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(11,'{"type":"game_started","at":"2026-12-25T17:01:41.749418+00:00","game_id":"VR5YilEhxuOeKnUx","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["bot-careful","u2Rirmwh"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(12,'{"type":"game_finished","at":"2026-12-25T17:01:41.859145+00:00","game_id":"jOfAJrPe13aQnQvr","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["lx4WgRUX","bot-careful"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(13,'{"type":"game_started","at":"2026-12-25T17:01:41.867878+00:00","game_id":"rUAQRYqhEY5Q4pSh","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["bot-careful","lx4WgRUX"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(14,'{"type":"game_finished","at":"2026-12-25T17:01:41.991816+00:00","game_id":"VR5YilEhxuOeKnUx","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["bot-careful","u2Rirmwh"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(15,'{"type":"game_started","at":"2026-12-25T17:01:42.006705+00:00","game_id":"o0JSAs3mNqJ4jkgb","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["u2Rirmwh","bot-careful"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(16,'{"type":"game_finished","at":"2026-12-25T17:01:42.059156+00:00","game_id":"rUAQRYqhEY5Q4pSh","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["bot-careful","lx4WgRUX"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(17,'{"type":"game_started","at":"2026-12-25T17:01:42.069212+00:00","game_id":"Urc1SOjLoTxuvivQ","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["lx4WgRUX","bot-careful"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(18,'{"type":"game_finished","at":"2026-12-25T17:01:42.246248+00:00","game_id":"o0JSAs3mNqJ4jkgb","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["u2Rirmwh","bot-careful"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(19,'{"type":"game_finished","at":"2026-12-25T17:01:42.252699+00:00","game_id":"Urc1SOjLoTxuvivQ","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["lx4WgRUX","bot-careful"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(20,'{"type":"game_started","at":"2026-12-25T17:01:42.257781+00:00","game_id":"IDiBb30kpWxxJ6Q0","tournament_id":"MI43NiDxwAsNkCHB","player_ids":["u2Rirmwh","lx4WgRUX"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(21,'{"type":"invited","at":"2026-12-25T17:01:42.264338+00:00","game_id":"dkkHyEcRjv8Gw6Rm","tournament_id":null,"player_ids":["lx4WgRUX"],"creator_id":"u2Rirmwh","private":true,"also_told":[],"ranking":null,"reason":null}');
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
INSERT INTO "games" VALUES(1,'CXcgfQgIFHdBO1wb',1,'waiting',1,'KoRwULsa','2026-12-25T17:01:40.324002+00:00',NULL,0,0,3,1,0,1,'88feb60cde0814b61b6e6cfac3dc769174fb8eebd0abdc6687ae6caeb4f4fea2',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T17:01:40.324002+00:00','[0,0,0]','[["KoRwULsa","ada",false],null,["bot-careful","careful",true]]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'n6W3iVSiQgvKKWlC',1,'cancelled',2,'KoRwULsa','2026-12-25T17:01:40.357219+00:00',NULL,0,0,3,1,0,1,'5e889925c59980467a2b6159e2dd238d51a63cf06b0af9261112bd8a1e134f4c',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["KoRwULsa","ada",false],null]',NULL,'cancelled_by_creator',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'Nqtw1X72tuTmeWiL',1,'finished',15,'KoRwULsa','2026-12-25T17:01:40.390801+00:00','2026-12-25T17:01:40.393124+00:00',0,0,1,1,0,1,'e9c49a71410e4ae5462095a61402ccb0b8426621e82e06a79d20d90b3c21a4be',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":14,"round":1,"total":108,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["1 6 DOUBLE",""],"pile":"4 101 -10 10 -10 6 3 8 1 50 -1 PASS 8 10 7 10 101 101 -10 SHOT 10 6 PASS 5 PASS 5 DOUBLE 9 50 3 10 2 4 SHOT 7 -1 5 PASS 4","discards":"8 TURN 10 101 TURN TURN 101 -10 2 3 2 TURN 1 9 7 9","reshuffles":0,"plays":"0:8 1:TURN 0:10 1:101 0:TURN 1:TURN 0:101 1:-10 0:2 1:3 0:2 1:TURN 0:1 1:9","last_round":null}','no_lives',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'xXsLAzxrtDnmafuE',1,'playing',15,'KoRwULsa','2026-12-25T17:01:40.408190+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'KoRwULsa','2026-12-25T17:01:40.468607+00:00',NULL,'[0,0]','[["KoRwULsa","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'zXc9FfdbUhKa5xue',1,'playing',4,'KoRwULsa','2026-12-25T17:01:40.472928+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'KoRwULsa','2026-12-25T17:01:41.585594+00:00','2026-12-25T17:01:42.585594+00:00','[1,0]','[["KoRwULsa","ada",false],["I0mGaTOy","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'ypglXTIGCZF7rPCj',1,'finished',3,NULL,'2026-12-25T17:01:41.591369+00:00','2026-12-25T17:01:41.608462+00:00',0,1,3,1,0,1,'6d59ca9a858d85846286be641cc8d83d6e6a75a95f3a59316ebb9b1b5b4e2d9d',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["KoRwULsa","ada",false],["I0mGaTOy","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["1 6 TURN",""],"pile":"TURN 3 -10 101 -10 10 10 2 10 9 PASS 8 50 101 SHOT 101 101 -10 5 1 7 50 8 PASS 3 TURN 4 6 DOUBLE 7 10 4 1 9 2 2 5 -1 5 101 3 -1 -10 4 10 7 DOUBLE TURN SHOT 6 8 PASS","discards":"9 10 PASS","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL);
INSERT INTO "games" VALUES(7,'mtajaUXEbZJSnOLX',1,'waiting',1,NULL,'2026-12-25T17:01:41.626304+00:00',NULL,0,1,3,1,0,1,'1572ba7b46bfb52925f8702b74fb4b8a138090220493db4e8639f1f3b1928a8c',0,NULL,30,'2',NULL,NULL,'2026-12-26T17:01:41.626304+00:00','[0,0]','[["KoRwULsa","ada",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'jOfAJrPe13aQnQvr',1,'finished',6,'u2Rirmwh','2026-12-25T17:01:41.748311+00:00','2026-12-25T17:01:41.859145+00:00',1,0,1,1,0,1,'904cf33a5de62416afc08ed78cee3f842c164202fb9bbb3120502e3e6b03793e',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["lx4WgRUX","di",false],["bot-careful","careful",true]]','{"version":1,"step":5,"round":1,"total":110,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","5 6 8"],"pile":"TURN PASS 2 50 7 10 PASS 10 10 1 -10 -10 SHOT SHOT 4 7 10 TURN -10 4 101 8 1 101 6 1 -10 8 2 7 PASS 101 3 10 3 3 9 5 -1 10 6 DOUBLE 9 PASS -1 4 101 2","discards":"5 50 101 TURN 9 TURN DOUBLE","reshuffles":0,"plays":"0:5 1:50 0:101 1:TURN 0:9","last_round":null}','no_lives','MI43NiDxwAsNkCHB',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(9,'VR5YilEhxuOeKnUx',1,'finished',15,'u2Rirmwh','2026-12-25T17:01:41.748715+00:00','2026-12-25T17:01:41.991816+00:00',1,0,1,1,0,1,'919ddf68a29b26a03cadb0d79511cd73b0254d5142c50454877b6b7542a2dfd0',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["u2Rirmwh","cy",false]]','{"version":1,"step":14,"round":1,"total":103,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["7 7 SHOT",""],"pile":"-10 4 101 101 10 -1 6 2 9 TURN 9 1 6 9 TURN 10 1 PASS PASS 101 4 SHOT 2 10 8 TURN 1 3 -1 50 -10 7 101 5 TURN -10 10 5 PASS","discards":"10 3 5 8 4 10 -10 50 8 3 6 101 DOUBLE 2 PASS DOUBLE","reshuffles":0,"plays":"0:10 1:3 0:5 1:8 0:4 1:10 0:-10 1:50 0:8 1:3 0:6 1:101 0:DOUBLE 1:2","last_round":null}','no_lives','MI43NiDxwAsNkCHB',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(10,'rUAQRYqhEY5Q4pSh',1,'finished',12,'u2Rirmwh','2026-12-25T17:01:41.867484+00:00','2026-12-25T17:01:42.059156+00:00',1,0,1,1,0,1,'f2de214dddf2bd352f45306244c5adcb2a5075ed63cc6c74e8abd5d9aeaecfce',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["lx4WgRUX","di",false]]','{"version":1,"step":11,"round":1,"total":110,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["8 -10 PASS",""],"pile":"6 6 50 1 PASS 10 2 8 DOUBLE 1 9 SHOT 5 6 -1 101 4 4 7 3 50 -1 3 101 -10 4 TURN 2 PASS 10 PASS 7 TURN 1 2 10 101 TURN 10 -10 5 3","discards":"-10 5 10 7 9 8 DOUBLE 10 101 101 9 TURN SHOT","reshuffles":0,"plays":"0:-10 1:5 0:10 1:7 0:9 1:8 0:DOUBLE 1:10 1:101 0:101 1:9","last_round":null}','no_lives','MI43NiDxwAsNkCHB',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(11,'o0JSAs3mNqJ4jkgb',1,'finished',21,'u2Rirmwh','2026-12-25T17:01:42.006614+00:00','2026-12-25T17:01:42.246248+00:00',1,0,1,1,0,1,'e020b40a0089f5b248cd306d770587c387a76071787f55e622de41d200212c99',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["u2Rirmwh","cy",false],["bot-careful","careful",true]]','{"version":1,"step":20,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","50 101 SHOT"],"pile":"DOUBLE 8 TURN 10 101 TURN PASS TURN 8 8 PASS -1 10 2 4 3 -10 SHOT 7 6 10 10 10 PASS PASS 6 9 TURN -10 1 1 101 9","discards":"2 5 5 5 6 3 50 -10 -1 10 9 7 -10 DOUBLE 4 1 3 7 2 4 101 101","reshuffles":0,"plays":"0:2 1:5 0:5 1:5 0:6 1:3 0:50 1:-10 0:-1 1:10 0:9 1:7 0:-10 1:DOUBLE 0:4 0:1 1:3 0:7 1:2 0:4","last_round":null}','no_lives','MI43NiDxwAsNkCHB',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(12,'Urc1SOjLoTxuvivQ',1,'finished',18,'u2Rirmwh','2026-12-25T17:01:42.069110+00:00','2026-12-25T17:01:42.252699+00:00',1,0,1,1,0,1,'fd1512ac6511a1a86dceec6c6308d1727ccbf3e9a61df03c45bf5bea2a8bf5f0',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["lx4WgRUX","di",false],["bot-careful","careful",true]]','{"version":1,"step":17,"round":1,"total":107,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","7 -1 TURN"],"pile":"2 8 1 10 101 7 10 9 101 PASS TURN -10 5 8 TURN 1 8 3 101 3 3 6 50 TURN 9 4 -10 SHOT PASS 4 101 DOUBLE 5 PASS PASS 6","discards":"4 10 5 50 1 2 10 6 10 -1 2 101 -10 10 -10 9 7 SHOT DOUBLE","reshuffles":0,"plays":"0:4 1:10 0:5 1:50 0:1 1:2 0:10 1:6 0:10 1:-1 0:2 1:101 0:-10 1:10 0:-10 1:9 0:7","last_round":null}','no_lives','MI43NiDxwAsNkCHB',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(13,'IDiBb30kpWxxJ6Q0',1,'playing',1,'u2Rirmwh','2026-12-25T17:01:42.257692+00:00',NULL,1,0,1,1,0,1,'e5be7cc91aa8bd3990c41948738fbefcc6d63be0ffd33ec70da059b84900da49',0,0,30,NULL,'u2Rirmwh','2026-12-25T17:01:42.258445+00:00','2026-12-25T17:02:12.258445+00:00','[0,0]','[["u2Rirmwh","cy",false],["lx4WgRUX","di",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["6 10 TURN","7 10 101"],"pile":"TURN 2 101 8 5 10 50 -10 2 PASS PASS 3 101 3 101 10 9 8 4 1 4 3 5 50 2 8 -10 DOUBLE 101 -1 7 SHOT TURN PASS -1 7 5 9 -10 9 4 10 PASS 1 6 1 DOUBLE -10 SHOT 10 6 TURN","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'MI43NiDxwAsNkCHB',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'dkkHyEcRjv8Gw6Rm',1,'waiting',1,'u2Rirmwh','2026-12-25T17:01:42.264250+00:00',NULL,1,0,3,1,0,1,'d8e97d7d65bd75f83c7395731fd47979bc6473823fc95cab1a4a469daad69050',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T17:01:42.264250+00:00','[0,0]','[["u2Rirmwh","cy",false],null]',NULL,NULL,NULL,NULL,'[null,["lx4WgRUX","di",false]]',NULL,NULL);
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "invitations" VALUES('dkkHyEcRjv8Gw6Rm','lx4WgRUX','game','2026-12-25T17:01:42.267189+00:00');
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
INSERT INTO "meetings" VALUES('I0mGaTOy','KoRwULsa',0,1,0);
INSERT INTO "meetings" VALUES('KoRwULsa','I0mGaTOy',0,1,1);
INSERT INTO "meetings" VALUES('bot-careful','bot-random',0,1,1);
INSERT INTO "meetings" VALUES('bot-careful','lx4WgRUX',1,3,3);
INSERT INTO "meetings" VALUES('bot-careful','u2Rirmwh',1,2,2);
INSERT INTO "meetings" VALUES('bot-random','bot-careful',0,1,0);
INSERT INTO "meetings" VALUES('lx4WgRUX','bot-careful',1,3,0);
INSERT INTO "meetings" VALUES('u2Rirmwh','bot-careful',1,2,0);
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
INSERT INTO "moves" VALUES(3,1,1,0,'play','8',NULL,1,8,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,2,1,1,'play','TURN',NULL,1,8,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,3,1,0,'play','10',NULL,1,18,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,4,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,5,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,6,1,1,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,7,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,8,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,9,1,0,'play','2',NULL,1,93,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,10,1,1,'play','3',NULL,1,96,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,11,1,0,'play','2',NULL,1,98,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,12,1,1,'play','TURN',NULL,1,98,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,13,1,0,'play','1',NULL,1,99,NULL,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(3,14,1,1,'play','9',NULL,1,108,1,0,'2026-12-25T17:01:40.393124+00:00');
INSERT INTO "moves" VALUES(4,1,1,1,'play','2',NULL,1,2,NULL,0,'2026-12-25T17:01:40.414763+00:00');
INSERT INTO "moves" VALUES(4,2,1,0,'play','3',NULL,1,5,NULL,0,'2026-12-25T17:01:40.428963+00:00');
INSERT INTO "moves" VALUES(4,3,1,1,'play','1',NULL,1,6,NULL,0,'2026-12-25T17:01:40.428963+00:00');
INSERT INTO "moves" VALUES(4,4,1,0,'play','50',NULL,1,56,NULL,0,'2026-12-25T17:01:40.436305+00:00');
INSERT INTO "moves" VALUES(4,5,1,1,'play','6',NULL,1,62,NULL,0,'2026-12-25T17:01:40.436305+00:00');
INSERT INTO "moves" VALUES(4,6,1,0,'play','-1',NULL,1,61,NULL,0,'2026-12-25T17:01:40.442855+00:00');
INSERT INTO "moves" VALUES(4,7,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:40.442855+00:00');
INSERT INTO "moves" VALUES(4,8,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:40.452212+00:00');
INSERT INTO "moves" VALUES(4,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T17:01:40.452212+00:00');
INSERT INTO "moves" VALUES(4,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:01:40.462314+00:00');
INSERT INTO "moves" VALUES(4,11,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T17:01:40.462314+00:00');
INSERT INTO "moves" VALUES(4,12,1,1,'play','10',NULL,1,101,NULL,0,'2026-12-25T17:01:40.462314+00:00');
INSERT INTO "moves" VALUES(4,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:01:40.468300+00:00');
INSERT INTO "moves" VALUES(4,14,1,1,'play','PASS',NULL,1,101,0,0,'2026-12-25T17:01:40.468300+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'play','10',NULL,1,10,NULL,1,'2026-12-25T17:01:41.555932+00:00');
INSERT INTO "moves" VALUES(5,2,1,1,'play','3',NULL,0,13,NULL,0,'2026-12-25T17:01:41.585225+00:00');
INSERT INTO "moves" VALUES(6,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2026-12-25T17:01:41.608462+00:00');
INSERT INTO "moves" VALUES(8,1,1,0,'play','5',NULL,1,5,NULL,0,'2026-12-25T17:01:41.799034+00:00');
INSERT INTO "moves" VALUES(8,2,1,1,'play','50',NULL,1,55,NULL,0,'2026-12-25T17:01:41.799034+00:00');
INSERT INTO "moves" VALUES(8,3,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:41.825158+00:00');
INSERT INTO "moves" VALUES(8,4,1,1,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:01:41.825158+00:00');
INSERT INTO "moves" VALUES(8,5,1,0,'play','9',NULL,1,110,0,0,'2026-12-25T17:01:41.859145+00:00');
INSERT INTO "moves" VALUES(9,1,1,0,'play','10',NULL,1,10,NULL,0,'2026-12-25T17:01:41.749418+00:00');
INSERT INTO "moves" VALUES(9,2,1,1,'play','3',NULL,1,13,NULL,0,'2026-12-25T17:01:41.790151+00:00');
INSERT INTO "moves" VALUES(9,3,1,0,'play','5',NULL,1,18,NULL,0,'2026-12-25T17:01:41.790151+00:00');
INSERT INTO "moves" VALUES(9,4,1,1,'play','8',NULL,1,26,NULL,0,'2026-12-25T17:01:41.809309+00:00');
INSERT INTO "moves" VALUES(9,5,1,0,'play','4',NULL,1,30,NULL,0,'2026-12-25T17:01:41.809309+00:00');
INSERT INTO "moves" VALUES(9,6,1,1,'play','10',NULL,1,40,NULL,0,'2026-12-25T17:01:41.843595+00:00');
INSERT INTO "moves" VALUES(9,7,1,0,'play','-10',NULL,1,30,NULL,0,'2026-12-25T17:01:41.843595+00:00');
INSERT INTO "moves" VALUES(9,8,1,1,'play','50',NULL,1,80,NULL,0,'2026-12-25T17:01:41.899862+00:00');
INSERT INTO "moves" VALUES(9,9,1,0,'play','8',NULL,1,88,NULL,0,'2026-12-25T17:01:41.899862+00:00');
INSERT INTO "moves" VALUES(9,10,1,1,'play','3',NULL,1,91,NULL,0,'2026-12-25T17:01:41.938476+00:00');
INSERT INTO "moves" VALUES(9,11,1,0,'play','6',NULL,1,97,NULL,0,'2026-12-25T17:01:41.938476+00:00');
INSERT INTO "moves" VALUES(9,12,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:41.962422+00:00');
INSERT INTO "moves" VALUES(9,13,1,0,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T17:01:41.962422+00:00');
INSERT INTO "moves" VALUES(9,14,1,1,'play','2',NULL,1,103,1,0,'2026-12-25T17:01:41.991816+00:00');
INSERT INTO "moves" VALUES(10,1,1,0,'play','-10',NULL,1,-10,NULL,0,'2026-12-25T17:01:41.867878+00:00');
INSERT INTO "moves" VALUES(10,2,1,1,'play','5',NULL,1,-5,NULL,0,'2026-12-25T17:01:41.926951+00:00');
INSERT INTO "moves" VALUES(10,3,1,0,'play','10',NULL,1,5,NULL,0,'2026-12-25T17:01:41.926951+00:00');
INSERT INTO "moves" VALUES(10,4,1,1,'play','7',NULL,1,12,NULL,0,'2026-12-25T17:01:41.950866+00:00');
INSERT INTO "moves" VALUES(10,5,1,0,'play','9',NULL,1,21,NULL,0,'2026-12-25T17:01:41.950866+00:00');
INSERT INTO "moves" VALUES(10,6,1,1,'play','8',NULL,1,29,NULL,0,'2026-12-25T17:01:41.980424+00:00');
INSERT INTO "moves" VALUES(10,7,1,0,'play','DOUBLE',NULL,1,29,NULL,0,'2026-12-25T17:01:41.980424+00:00');
INSERT INTO "moves" VALUES(10,8,1,1,'play','10',NULL,1,39,NULL,0,'2026-12-25T17:01:42.000506+00:00');
INSERT INTO "moves" VALUES(10,9,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:42.036008+00:00');
INSERT INTO "moves" VALUES(10,10,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:42.036008+00:00');
INSERT INTO "moves" VALUES(10,11,1,1,'play','9',NULL,1,110,1,0,'2026-12-25T17:01:42.059156+00:00');
INSERT INTO "moves" VALUES(11,1,1,0,'play','2',NULL,1,2,NULL,0,'2026-12-25T17:01:42.024951+00:00');
INSERT INTO "moves" VALUES(11,2,1,1,'play','5',NULL,1,7,NULL,0,'2026-12-25T17:01:42.024951+00:00');
INSERT INTO "moves" VALUES(11,3,1,0,'play','5',NULL,1,12,NULL,0,'2026-12-25T17:01:42.052158+00:00');
INSERT INTO "moves" VALUES(11,4,1,1,'play','5',NULL,1,17,NULL,0,'2026-12-25T17:01:42.052158+00:00');
INSERT INTO "moves" VALUES(11,5,1,0,'play','6',NULL,1,23,NULL,0,'2026-12-25T17:01:42.083379+00:00');
INSERT INTO "moves" VALUES(11,6,1,1,'play','3',NULL,1,26,NULL,0,'2026-12-25T17:01:42.083379+00:00');
INSERT INTO "moves" VALUES(11,7,1,0,'play','50',NULL,1,76,NULL,0,'2026-12-25T17:01:42.106169+00:00');
INSERT INTO "moves" VALUES(11,8,1,1,'play','-10',NULL,1,66,NULL,0,'2026-12-25T17:01:42.106169+00:00');
INSERT INTO "moves" VALUES(11,9,1,0,'play','-1',NULL,1,65,NULL,0,'2026-12-25T17:01:42.135886+00:00');
INSERT INTO "moves" VALUES(11,10,1,1,'play','10',NULL,1,75,NULL,0,'2026-12-25T17:01:42.135886+00:00');
INSERT INTO "moves" VALUES(11,11,1,0,'play','9',NULL,1,84,NULL,0,'2026-12-25T17:01:42.156631+00:00');
INSERT INTO "moves" VALUES(11,12,1,1,'play','7',NULL,1,91,NULL,0,'2026-12-25T17:01:42.156631+00:00');
INSERT INTO "moves" VALUES(11,13,1,0,'play','-10',NULL,1,81,NULL,0,'2026-12-25T17:01:42.170263+00:00');
INSERT INTO "moves" VALUES(11,14,1,1,'play','DOUBLE',NULL,1,81,NULL,0,'2026-12-25T17:01:42.170263+00:00');
INSERT INTO "moves" VALUES(11,15,1,0,'play','4',NULL,1,85,NULL,0,'2026-12-25T17:01:42.195502+00:00');
INSERT INTO "moves" VALUES(11,16,1,0,'play','1',NULL,1,86,NULL,0,'2026-12-25T17:01:42.210496+00:00');
INSERT INTO "moves" VALUES(11,17,1,1,'play','3',NULL,1,89,NULL,0,'2026-12-25T17:01:42.210496+00:00');
INSERT INTO "moves" VALUES(11,18,1,0,'play','7',NULL,1,96,NULL,0,'2026-12-25T17:01:42.228046+00:00');
INSERT INTO "moves" VALUES(11,19,1,1,'play','2',NULL,1,98,NULL,0,'2026-12-25T17:01:42.228046+00:00');
INSERT INTO "moves" VALUES(11,20,1,0,'play','4',NULL,1,102,0,0,'2026-12-25T17:01:42.246248+00:00');
INSERT INTO "moves" VALUES(12,1,1,0,'play','4',NULL,1,4,NULL,0,'2026-12-25T17:01:42.094300+00:00');
INSERT INTO "moves" VALUES(12,2,1,1,'play','10',NULL,1,14,NULL,0,'2026-12-25T17:01:42.094300+00:00');
INSERT INTO "moves" VALUES(12,3,1,0,'play','5',NULL,1,19,NULL,0,'2026-12-25T17:01:42.122898+00:00');
INSERT INTO "moves" VALUES(12,4,1,1,'play','50',NULL,1,69,NULL,0,'2026-12-25T17:01:42.122898+00:00');
INSERT INTO "moves" VALUES(12,5,1,0,'play','1',NULL,1,70,NULL,0,'2026-12-25T17:01:42.148783+00:00');
INSERT INTO "moves" VALUES(12,6,1,1,'play','2',NULL,1,72,NULL,0,'2026-12-25T17:01:42.148783+00:00');
INSERT INTO "moves" VALUES(12,7,1,0,'play','10',NULL,1,82,NULL,0,'2026-12-25T17:01:42.162131+00:00');
INSERT INTO "moves" VALUES(12,8,1,1,'play','6',NULL,1,88,NULL,0,'2026-12-25T17:01:42.162131+00:00');
INSERT INTO "moves" VALUES(12,9,1,0,'play','10',NULL,1,98,NULL,0,'2026-12-25T17:01:42.176316+00:00');
INSERT INTO "moves" VALUES(12,10,1,1,'play','-1',NULL,1,97,NULL,0,'2026-12-25T17:01:42.176316+00:00');
INSERT INTO "moves" VALUES(12,11,1,0,'play','2',NULL,1,99,NULL,0,'2026-12-25T17:01:42.202835+00:00');
INSERT INTO "moves" VALUES(12,12,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:01:42.202835+00:00');
INSERT INTO "moves" VALUES(12,13,1,0,'play','-10',NULL,1,91,NULL,0,'2026-12-25T17:01:42.220697+00:00');
INSERT INTO "moves" VALUES(12,14,1,1,'play','10',NULL,1,101,NULL,0,'2026-12-25T17:01:42.220697+00:00');
INSERT INTO "moves" VALUES(12,15,1,0,'play','-10',NULL,1,91,NULL,0,'2026-12-25T17:01:42.236648+00:00');
INSERT INTO "moves" VALUES(12,16,1,1,'play','9',NULL,1,100,NULL,0,'2026-12-25T17:01:42.236648+00:00');
INSERT INTO "moves" VALUES(12,17,1,0,'play','7',NULL,1,107,0,0,'2026-12-25T17:01:42.252699+00:00');
CREATE TABLE name_parts (
	part TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (part, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "name_parts" VALUES('ada','KoRwULsa');
INSERT INTO "name_parts" VALUES('careful','bot-careful');
INSERT INTO "name_parts" VALUES('cy','u2Rirmwh');
INSERT INTO "name_parts" VALUES('di','lx4WgRUX');
INSERT INTO "name_parts" VALUES('expert','bot-expert');
INSERT INTO "name_parts" VALUES('random','bot-random');
INSERT INTO "name_parts" VALUES('ボブ','I0mGaTOy');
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
INSERT INTO "notices" VALUES(1,'29ac8b7600ba CXcgfQgIFHdBO1wb');
INSERT INTO "notices" VALUES(2,'29ac8b7600ba n6W3iVSiQgvKKWlC');
INSERT INTO "notices" VALUES(3,'29ac8b7600ba n6W3iVSiQgvKKWlC KoRwULsa');
INSERT INTO "notices" VALUES(4,'29ac8b7600ba Nqtw1X72tuTmeWiL bot-random bot-careful');
INSERT INTO "notices" VALUES(5,'29ac8b7600ba xXsLAzxrtDnmafuE KoRwULsa');
INSERT INTO "notices" VALUES(6,'29ac8b7600ba xXsLAzxrtDnmafuE KoRwULsa');
INSERT INTO "notices" VALUES(7,'29ac8b7600ba xXsLAzxrtDnmafuE KoRwULsa');
INSERT INTO "notices" VALUES(8,'29ac8b7600ba xXsLAzxrtDnmafuE KoRwULsa');
INSERT INTO "notices" VALUES(9,'29ac8b7600ba xXsLAzxrtDnmafuE KoRwULsa');
INSERT INTO "notices" VALUES(10,'29ac8b7600ba xXsLAzxrtDnmafuE KoRwULsa');
INSERT INTO "notices" VALUES(11,'29ac8b7600ba xXsLAzxrtDnmafuE KoRwULsa');
INSERT INTO "notices" VALUES(12,'29ac8b7600ba zXc9FfdbUhKa5xue');
INSERT INTO "notices" VALUES(13,'29ac8b7600ba zXc9FfdbUhKa5xue KoRwULsa');
INSERT INTO "notices" VALUES(14,'29ac8b7600ba zXc9FfdbUhKa5xue I0mGaTOy');
INSERT INTO "notices" VALUES(15,'29ac8b7600ba zXc9FfdbUhKa5xue KoRwULsa');
INSERT INTO "notices" VALUES(16,'29ac8b7600ba ypglXTIGCZF7rPCj');
INSERT INTO "notices" VALUES(17,'29ac8b7600ba ypglXTIGCZF7rPCj I0mGaTOy');
INSERT INTO "notices" VALUES(18,'29ac8b7600ba ypglXTIGCZF7rPCj I0mGaTOy KoRwULsa');
INSERT INTO "notices" VALUES(19,'29ac8b7600ba mtajaUXEbZJSnOLX');
INSERT INTO "notices" VALUES(20,'29ac8b7600ba MI43NiDxwAsNkCHB');
INSERT INTO "notices" VALUES(21,'29ac8b7600ba MI43NiDxwAsNkCHB');
INSERT INTO "notices" VALUES(22,'29ac8b7600ba MI43NiDxwAsNkCHB jOfAJrPe13aQnQvr VR5YilEhxuOeKnUx lx4WgRUX u2Rirmwh');
INSERT INTO "notices" VALUES(23,'29ac8b7600ba VR5YilEhxuOeKnUx u2Rirmwh');
INSERT INTO "notices" VALUES(24,'29ac8b7600ba jOfAJrPe13aQnQvr lx4WgRUX');
INSERT INTO "notices" VALUES(25,'29ac8b7600ba VR5YilEhxuOeKnUx u2Rirmwh');
INSERT INTO "notices" VALUES(26,'29ac8b7600ba jOfAJrPe13aQnQvr lx4WgRUX');
INSERT INTO "notices" VALUES(27,'29ac8b7600ba VR5YilEhxuOeKnUx u2Rirmwh');
INSERT INTO "notices" VALUES(28,'29ac8b7600ba jOfAJrPe13aQnQvr lx4WgRUX bot-careful');
INSERT INTO "notices" VALUES(29,'29ac8b7600ba MI43NiDxwAsNkCHB rUAQRYqhEY5Q4pSh lx4WgRUX');
INSERT INTO "notices" VALUES(30,'29ac8b7600ba VR5YilEhxuOeKnUx u2Rirmwh');
INSERT INTO "notices" VALUES(31,'29ac8b7600ba rUAQRYqhEY5Q4pSh lx4WgRUX');
INSERT INTO "notices" VALUES(32,'29ac8b7600ba VR5YilEhxuOeKnUx u2Rirmwh');
INSERT INTO "notices" VALUES(33,'29ac8b7600ba rUAQRYqhEY5Q4pSh lx4WgRUX');
INSERT INTO "notices" VALUES(34,'29ac8b7600ba VR5YilEhxuOeKnUx u2Rirmwh');
INSERT INTO "notices" VALUES(35,'29ac8b7600ba rUAQRYqhEY5Q4pSh lx4WgRUX');
INSERT INTO "notices" VALUES(36,'29ac8b7600ba VR5YilEhxuOeKnUx u2Rirmwh bot-careful');
INSERT INTO "notices" VALUES(37,'29ac8b7600ba rUAQRYqhEY5Q4pSh lx4WgRUX');
INSERT INTO "notices" VALUES(38,'29ac8b7600ba MI43NiDxwAsNkCHB o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(39,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(40,'29ac8b7600ba rUAQRYqhEY5Q4pSh lx4WgRUX');
INSERT INTO "notices" VALUES(41,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(42,'29ac8b7600ba rUAQRYqhEY5Q4pSh lx4WgRUX bot-careful');
INSERT INTO "notices" VALUES(43,'29ac8b7600ba MI43NiDxwAsNkCHB Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(44,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(45,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(46,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(47,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(48,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(49,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(50,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(51,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(52,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(53,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(54,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(55,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(56,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(57,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(58,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh');
INSERT INTO "notices" VALUES(59,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX');
INSERT INTO "notices" VALUES(60,'29ac8b7600ba o0JSAs3mNqJ4jkgb u2Rirmwh bot-careful');
INSERT INTO "notices" VALUES(61,'29ac8b7600ba Urc1SOjLoTxuvivQ lx4WgRUX bot-careful');
INSERT INTO "notices" VALUES(62,'29ac8b7600ba MI43NiDxwAsNkCHB IDiBb30kpWxxJ6Q0 u2Rirmwh');
INSERT INTO "notices" VALUES(63,'29ac8b7600ba dkkHyEcRjv8Gw6Rm');
INSERT INTO "notices" VALUES(64,'29ac8b7600ba events: events:KoRwULsa events:bot-careful events:I0mGaTOy events:lx4WgRUX events:u2Rirmwh events:bot-expert events:bot-random');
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
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2026-12-25T17:01:39.920392+00:00',1,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2026-12-25T17:01:39.920430+00:00',6,6,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2026-12-25T17:01:39.920592+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('KoRwULsa','ada','ada',0,'edbf67c9724e228c5ff6123848ef57faec2aa99aacd4f1ea41752b4eb0eb1577','2026-12-25T17:01:39.992568+00:00',1,1,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('I0mGaTOy','ボブ','ボブ',0,'c12dff7117fdda6ab0fa48f38a0ae7999d570112218ce1644cdf57016f488ea7','2026-12-25T17:01:40.311473+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('u2Rirmwh','cy','cy',0,'0339b7fee9f9ad2c2c9c1786e6051d1d7491cb4075b0ae549304cc678688f110','2026-12-25T17:01:41.678330+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('lx4WgRUX','di','di',0,'f538b7226fb73e5b85cf6088bb8a82f5676b1bbbeb246f6d1cc5d2643bb4fc4d','2026-12-25T17:01:41.682345+00:00',3,0,0,1200.0,100.0,1000.0,NULL);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29970301,'register 127.0.0.1',4);
INSERT INTO "rate_counts" VALUES(29970301,'create KoRwULsa',7);
INSERT INTO "rate_counts" VALUES(29970301,'create I0mGaTOy',1);
INSERT INTO "rate_counts" VALUES(29970301,'create u2Rirmwh',2);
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
INSERT INTO "ratings" VALUES(1,6,'KoRwULsa',1,0,'2026-12-25T17:01:41.608462+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(2,6,'I0mGaTOy',2,0,'2026-12-25T17:01:41.608462+00:00',1000.0,9.79925239137925586842e+02);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('KoRwULsa','','39349d951ec98a1c6a6e115b617fd202','','2026-12-25T17:01:39.996770+00:00');
INSERT INTO "receipts" VALUES('I0mGaTOy','','00ee4f182d69f94b50f2c3edc779d28a','','2026-12-25T17:01:40.312022+00:00');
INSERT INTO "receipts" VALUES('KoRwULsa','old','c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b','CXcgfQgIFHdBO1wb','2026-12-25T17:01:40.324293+00:00');
INSERT INTO "receipts" VALUES('u2Rirmwh','','666377b5fccc67703c3b440ce82afa1c','','2026-12-25T17:01:41.678766+00:00');
INSERT INTO "receipts" VALUES('lx4WgRUX','','575f5146a5d706e6ccdd397b413a447c','','2026-12-25T17:01:41.682665+00:00');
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
INSERT INTO "seats" VALUES(1,0,'KoRwULsa','waiting',NULL);
INSERT INTO "seats" VALUES(1,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(2,0,'KoRwULsa','cancelled',NULL);
INSERT INTO "seats" VALUES(3,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(3,1,'bot-random','finished',2);
INSERT INTO "seats" VALUES(4,0,'KoRwULsa','playing',NULL);
INSERT INTO "seats" VALUES(4,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(5,0,'KoRwULsa','playing',NULL);
INSERT INTO "seats" VALUES(5,1,'I0mGaTOy','playing',NULL);
INSERT INTO "seats" VALUES(6,0,'KoRwULsa','finished',1);
INSERT INTO "seats" VALUES(6,1,'I0mGaTOy','finished',2);
INSERT INTO "seats" VALUES(7,0,'KoRwULsa','waiting',NULL);
INSERT INTO "seats" VALUES(8,0,'lx4WgRUX','finished',2);
INSERT INTO "seats" VALUES(8,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(9,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(9,1,'u2Rirmwh','finished',2);
INSERT INTO "seats" VALUES(10,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(10,1,'lx4WgRUX','finished',2);
INSERT INTO "seats" VALUES(11,0,'u2Rirmwh','finished',2);
INSERT INTO "seats" VALUES(11,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(12,0,'lx4WgRUX','finished',2);
INSERT INTO "seats" VALUES(12,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(13,0,'u2Rirmwh','playing',NULL);
INSERT INTO "seats" VALUES(13,1,'lx4WgRUX','playing',NULL);
INSERT INTO "seats" VALUES(14,0,'u2Rirmwh','waiting',NULL);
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
INSERT INTO "tournaments" VALUES(1,'MI43NiDxwAsNkCHB','Tournament of 2026-12-25','playing',7,'u2Rirmwh','2026-12-25T17:01:41.686244+00:00',NULL,'2026-12-25T17:01:41.711941+00:00',NULL,NULL,1,4,2,30,1,6,5,6,NULL,'bf4be546bc96b2afb248f0c3eb0da0ae','{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"u2Rirmwh","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798218102.2575116},{"id":"bot-careful","bot":true,"withdrawn":false,"must_resign":false,"playing":0,"unopened":3,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798218102.0687506},{"id":"lx4WgRUX","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":4,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798218102.2575116}]','["lx4WgRUX"]','[]','[]','{"outlasted":[[0,0,0],[2,0,3],[0,0,0]],"games":[2,5,3],"squares":[0,5,0]}','9f');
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
CREATE INDEX ratings_by_player ON ratings (player_id, number);
CREATE INDEX invitations_by_player ON invitations (player_id, at, id);
CREATE UNIQUE INDEX tournaments_by_id ON tournaments (id);
CREATE INDEX tournaments_by_status ON tournaments (status, number);
CREATE INDEX tournaments_by_creator ON tournaments (creator_id, status);
CREATE INDEX tournaments_by_due_time ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_to_count ON games (tournament_id, number) WHERE tournament_id IS NOT NULL AND counted IS NULL AND status IN ('finished', 'cancelled');
CREATE INDEX unfinished_games_by_creator ON games (creator_id) WHERE status IN ('waiting', 'playing');
CREATE INDEX games_by_tournament ON games (tournament_id, number) WHERE tournament_id IS NOT NULL;
CREATE INDEX games_by_end ON games (finished_at, number) WHERE finished_at IS NOT NULL;
CREATE INDEX games_by_kind ON games (private, rated, number) WHERE finished_at IS NOT NULL;
CREATE INDEX games_by_creator ON games (creator_id, number) WHERE finished_at IS NOT NULL;
COMMIT;
