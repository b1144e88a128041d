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
INSERT INTO "entrants" VALUES('jvB25hAn',1);
INSERT INTO "entrants" VALUES('yW378f0j',1);
CREATE TABLE event_topics (
	topic TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic, number)
)
 WITHOUT ROWID

;
INSERT INTO "event_topics" VALUES('game_cancelled ',1);
INSERT INTO "event_topics" VALUES('game_cancelled oYU8V3G5',1);
INSERT INTO "event_topics" VALUES('game_finished ',3);
INSERT INTO "event_topics" VALUES('game_finished ',7);
INSERT INTO "event_topics" VALUES('game_finished TeDTuOA0',7);
INSERT INTO "event_topics" VALUES('game_finished bot-careful',3);
INSERT INTO "event_topics" VALUES('game_finished bot-random',3);
INSERT INTO "event_topics" VALUES('game_finished oYU8V3G5',3);
INSERT INTO "event_topics" VALUES('game_finished oYU8V3G5',7);
INSERT INTO "event_topics" VALUES('game_started ',2);
INSERT INTO "event_topics" VALUES('game_started ',5);
INSERT INTO "event_topics" VALUES('game_started ',6);
INSERT INTO "event_topics" VALUES('game_started TeDTuOA0',5);
INSERT INTO "event_topics" VALUES('game_started TeDTuOA0',6);
INSERT INTO "event_topics" VALUES('game_started bot-careful',2);
INSERT INTO "event_topics" VALUES('game_started bot-random',2);
INSERT INTO "event_topics" VALUES('game_started oYU8V3G5',2);
INSERT INTO "event_topics" VALUES('game_started oYU8V3G5',5);
INSERT INTO "event_topics" VALUES('game_started oYU8V3G5',6);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',12);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',14);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',16);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',18);
INSERT INTO "event_topics" VALUES('private game_finished jvB25hAn',12);
INSERT INTO "event_topics" VALUES('private game_finished jvB25hAn',14);
INSERT INTO "event_topics" VALUES('private game_finished yW378f0j',12);
INSERT INTO "event_topics" VALUES('private game_finished yW378f0j',14);
INSERT INTO "event_topics" VALUES('private game_finished yW378f0j',16);
INSERT INTO "event_topics" VALUES('private game_finished yW378f0j',18);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',10);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',11);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',13);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',15);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',17);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',19);
INSERT INTO "event_topics" VALUES('private game_started bot-expert',4);
INSERT INTO "event_topics" VALUES('private game_started jvB25hAn',10);
INSERT INTO "event_topics" VALUES('private game_started jvB25hAn',13);
INSERT INTO "event_topics" VALUES('private game_started jvB25hAn',15);
INSERT INTO "event_topics" VALUES('private game_started oYU8V3G5',4);
INSERT INTO "event_topics" VALUES('private game_started yW378f0j',10);
INSERT INTO "event_topics" VALUES('private game_started yW378f0j',11);
INSERT INTO "event_topics" VALUES('private game_started yW378f0j',13);
INSERT INTO "event_topics" VALUES('private game_started yW378f0j',15);
INSERT INTO "event_topics" VALUES('private game_started yW378f0j',17);
INSERT INTO "event_topics" VALUES('private game_started yW378f0j',19);
INSERT INTO "event_topics" VALUES('private invited jvB25hAn',8);
INSERT INTO "event_topics" VALUES('private invited jvB25hAn',20);
INSERT INTO "event_topics" VALUES('private invited yW378f0j',8);
INSERT INTO "event_topics" VALUES('private invited yW378f0j',20);
INSERT INTO "event_topics" VALUES('private tournament_started bot-careful',9);
INSERT INTO "event_topics" VALUES('private tournament_started jvB25hAn',9);
INSERT INTO "event_topics" VALUES('private tournament_started yW378f0j',9);
CREATE TABLE events (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "events" VALUES(1,'{"type":"game_cancelled","at":"2026-12-25T17:27:01.373662+00:00","game_id":"xWGEKLb1kzYfaedt","tournament_id":null,"player_ids":["oYU8V3G5"],"creator_id":"oYU8V3G5","private":false,"also_told":["oYU8V3G5"],"ranking":null,"reason":"cancelled_by_creator"}');
INSERT INTO "events" VALUES(2,'{"type":"game_started","at":"2026-12-25T17:27:01.381254+00:00","game_id":"xPdn8yHTaZZbKSgX","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"oYU8V3G5","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(3,'{"type":"game_finished","at":"2026-12-25T17:27:01.381254+00:00","game_id":"xPdn8yHTaZZbKSgX","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"oYU8V3G5","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(4,'{"type":"game_started","at":"2026-12-25T17:27:01.392686+00:00","game_id":"iefjoKfmasx5pAI2","tournament_id":null,"player_ids":["oYU8V3G5","bot-expert"],"creator_id":"oYU8V3G5","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(5,'{"type":"game_started","at":"2026-12-25T17:27:01.437497+00:00","game_id":"k4NVfDcfIdgrLXXA","tournament_id":null,"player_ids":["oYU8V3G5","TeDTuOA0"],"creator_id":"oYU8V3G5","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(6,'{"type":"game_started","at":"2026-12-25T17:27:02.549138+00:00","game_id":"YmS7p3ymqczBDBKK","tournament_id":null,"player_ids":["oYU8V3G5","TeDTuOA0"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(7,'{"type":"game_finished","at":"2026-12-25T17:27:02.558584+00:00","game_id":"YmS7p3ymqczBDBKK","tournament_id":null,"player_ids":["oYU8V3G5","TeDTuOA0"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned"}');
INSERT INTO "events" VALUES(8,'{"type":"invited","at":"2026-12-25T17:27:02.611302+00:00","game_id":null,"tournament_id":"d9gOluVdZbORnFPk","player_ids":["jvB25hAn"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(9,'{"type":"tournament_started","at":"2026-12-25T17:27:02.622911+00:00","game_id":null,"tournament_id":"d9gOluVdZbORnFPk","player_ids":["yW378f0j","bot-careful","jvB25hAn"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(10,'{"type":"game_started","at":"2026-12-25T17:27:02.629101+00:00","game_id":"Vdp4500ESY9QUu1k","tournament_id":"d9gOluVdZbORnFPk","player_ids":["jvB25hAn","bot-careful"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(11,'{"type":"game_started","at":"2026-12-25T17:27:02.629820+00:00","game_id":"Qtqsgasjf61GnvBS","tournament_id":"d9gOluVdZbORnFPk","player_ids":["bot-careful","yW378f0j"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(12,'{"type":"game_finished","at":"2026-12-25T17:27:02.695781+00:00","game_id":"Vdp4500ESY9QUu1k","tournament_id":"d9gOluVdZbORnFPk","player_ids":["jvB25hAn","bot-careful"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(13,'{"type":"game_started","at":"2026-12-25T17:27:02.700910+00:00","game_id":"NKJKIqPnMNy8Rcac","tournament_id":"d9gOluVdZbORnFPk","player_ids":["bot-careful","jvB25hAn"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(14,'{"type":"game_finished","at":"2026-12-25T17:27:02.796386+00:00","game_id":"NKJKIqPnMNy8Rcac","tournament_id":"d9gOluVdZbORnFPk","player_ids":["bot-careful","jvB25hAn"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(15,'{"type":"game_started","at":"2026-12-25T17:27:02.800052+00:00","game_id":"bPrZlGYNhwIU6vEX","tournament_id":"d9gOluVdZbORnFPk","player_ids":["jvB25hAn","bot-careful"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(16,'{"type":"game_finished","at":"2026-12-25T17:27:02.806283+00:00","game_id":"Qtqsgasjf61GnvBS","tournament_id":"d9gOluVdZbORnFPk","player_ids":["bot-careful","yW378f0j"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO "events" VALUES(17,'{"type":"game_started","at":"2026-12-25T17:27:02.813547+00:00","game_id":"rlJmDXlcktJugfNR","tournament_id":"d9gOluVdZbORnFPk","player_ids":["yW378f0j","bot-careful"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(18,'{"type":"game_finished","at":"2026-12-25T17:27:02.835746+00:00","game_id":"rlJmDXlcktJugfNR","tournament_id":"d9gOluVdZbORnFPk","player_ids":["yW378f0j","bot-careful"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO "events" VALUES(19,'{"type":"game_started","at":"2026-12-25T17:27:02.844785+00:00","game_id":"eVLkNV3y0buOpjRp","tournament_id":"d9gOluVdZbORnFPk","player_ids":["bot-careful","yW378f0j"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO "events" VALUES(20,'{"type":"invited","at":"2026-12-25T17:27:02.850309+00:00","game_id":"nvjQufx9HPDABiQI","tournament_id":null,"player_ids":["jvB25hAn"],"creator_id":"yW378f0j","private":true,"also_told":[],"ranking":null,"reason":null}');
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
INSERT INTO "games" VALUES(1,'dnYcfNh0MvKC9sdN',1,'waiting',1,'oYU8V3G5','2026-12-25T17:27:01.353349+00:00',NULL,0,0,3,1,0,1,'d1af65d5a90cac6c3a76acf800ca6734b9a3cb2623836412af173444c9f3595e',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T17:27:01.353349+00:00','[0,0,0]','[["oYU8V3G5","ada",false],null,["bot-careful","careful",true]]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'xWGEKLb1kzYfaedt',1,'cancelled',2,'oYU8V3G5','2026-12-25T17:27:01.367565+00:00',NULL,0,0,3,1,0,1,'72054d39252aefa310865396fd033e00142c3e4a8a9f4d4dcc22e96873296cd9',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["oYU8V3G5","ada",false],null]',NULL,'cancelled_by_creator',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'xPdn8yHTaZZbKSgX',1,'finished',9,'oYU8V3G5','2026-12-25T17:27:01.379709+00:00','2026-12-25T17:27:01.381254+00:00',0,0,1,1,0,1,'d2d8619d7f6f0643aed78cee90c631e2cc6851ec7ca8426ab054d8d2382a21fa',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":8,"round":1,"total":103,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["10 PASS SHOT",""],"pile":"101 -10 6 DOUBLE 2 PASS 10 101 10 3 10 -1 4 9 8 DOUBLE 7 4 50 7 4 -10 3 8 10 3 1 -10 -1 6 TURN 1 2 7 9 1 -10 101 PASS 5 SHOT 8 10 TURN 9","discards":"6 50 101 PASS 101 TURN TURN 2 5 5","reshuffles":0,"plays":"0:6 1:50 0:101 1:PASS 0:101 1:TURN 0:TURN 1:2","last_round":null}','no_lives',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'iefjoKfmasx5pAI2',1,'playing',15,'oYU8V3G5','2026-12-25T17:27:01.388690+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'oYU8V3G5','2026-12-25T17:27:01.427467+00:00',NULL,'[0,0]','[["oYU8V3G5","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'k4NVfDcfIdgrLXXA',1,'playing',4,'oYU8V3G5','2026-12-25T17:27:01.431999+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'oYU8V3G5','2026-12-25T17:27:02.535113+00:00','2026-12-25T17:27:03.535113+00:00','[1,0]','[["oYU8V3G5","ada",false],["TeDTuOA0","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'YmS7p3ymqczBDBKK',1,'finished',3,NULL,'2026-12-25T17:27:02.543229+00:00','2026-12-25T17:27:02.558584+00:00',0,1,3,1,0,1,'26536b122e51a17480995fd43955108394d41d22b3ba0c530023965259d1b0f4',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["oYU8V3G5","ada",false],["TeDTuOA0","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["4 -1 DOUBLE",""],"pile":"3 DOUBLE 3 TURN 7 PASS 3 -1 -10 PASS 7 5 4 SHOT -10 TURN 50 PASS 1 101 4 9 TURN 10 8 2 2 -10 8 10 5 9 1 6 101 TURN 5 8 7 6 2 101 101 6 -10 101 10 10 SHOT 9 50 PASS","discards":"1 10 10","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL);
INSERT INTO "games" VALUES(7,'i4j4efJfgB1iOgx1',1,'waiting',1,NULL,'2026-12-25T17:27:02.571067+00:00',NULL,0,1,3,1,0,1,'b4f76d533a68824215f2a2bd65bcc8cad8e5988ba648e9fd7aec2bcffd6939c1',0,NULL,30,'2',NULL,NULL,'2026-12-26T17:27:02.571067+00:00','[0,0]','[["oYU8V3G5","ada",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'Vdp4500ESY9QUu1k',1,'finished',10,'yW378f0j','2026-12-25T17:27:02.628936+00:00','2026-12-25T17:27:02.695781+00:00',1,0,1,1,0,1,'456fb0d73b418c5d816cb2d16b5e165727ae5cb348f5a2f1377451873fd9abcc',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["jvB25hAn","di",false],["bot-careful","careful",true]]','{"version":1,"step":9,"round":1,"total":110,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","4 4 TURN"],"pile":"50 10 8 5 3 2 101 -1 6 PASS TURN SHOT PASS 101 101 PASS TURN 4 2 1 1 3 PASS -1 8 2 DOUBLE 6 10 7 1 -10 -10 8 6 9 10 -10 -10 5 TURN 101 101 10","discards":"7 10 3 9 7 9 10 5 50 SHOT DOUBLE","reshuffles":0,"plays":"0:7 1:10 0:3 1:9 0:7 1:9 0:10 1:5 0:50","last_round":null}','no_lives','d9gOluVdZbORnFPk',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(9,'Qtqsgasjf61GnvBS',1,'finished',29,'yW378f0j','2026-12-25T17:27:02.629353+00:00','2026-12-25T17:27:02.806283+00:00',1,0,1,1,0,1,'e37c67e31738851f68ee0893c47797967fc2aafbc31f81e5ad73e08d35b314aa',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["yW378f0j","cy",false]]','{"version":1,"step":28,"round":1,"total":104,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["7 50 101",""],"pile":"7 PASS 10 8 10 -10 4 -10 10 TURN 101 8 1 9 4 50 -1 5 6 9 101 TURN 2 101 6","discards":"10 1 6 7 5 3 DOUBLE 10 10 DOUBLE 1 PASS 2 4 -1 2 TURN 3 -10 8 5 -10 9 PASS TURN 101 SHOT 3 PASS SHOT","reshuffles":0,"plays":"0:10 1:1 0:6 1:7 0:5 1:3 0:DOUBLE 1:10 1:10 0:DOUBLE 1:1 1:PASS 0:2 1:4 0:-1 1:2 0:TURN 1:3 0:-10 1:8 0:5 1:-10 0:9 1:PASS 0:TURN 1:101 0:SHOT:1 1:3","last_round":null}','no_lives','d9gOluVdZbORnFPk',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(10,'NKJKIqPnMNy8Rcac',1,'finished',19,'yW378f0j','2026-12-25T17:27:02.700555+00:00','2026-12-25T17:27:02.796386+00:00',1,0,1,1,0,1,'0923ad1b70cfd483ee525f27d79e64d86f3331dc61918e5eac5b7e5cee49a86e',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["jvB25hAn","di",false]]','{"version":1,"step":18,"round":1,"total":108,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["7 101 PASS",""],"pile":"9 10 PASS 101 3 2 6 8 -10 101 -10 TURN DOUBLE 10 TURN 10 SHOT 2 4 9 TURN 3 7 2 PASS 50 9 5 6 8 -1 10 10 10 8","discards":"1 4 4 1 -10 5 6 1 -10 50 -1 5 3 PASS 101 TURN 101 7 SHOT DOUBLE","reshuffles":0,"plays":"0:1 1:4 0:4 1:1 0:-10 1:5 0:6 1:1 0:-10 1:50 0:-1 1:5 0:3 1:PASS 0:101 1:TURN 0:101 1:7","last_round":null}','no_lives','d9gOluVdZbORnFPk',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(11,'bPrZlGYNhwIU6vEX',1,'playing',9,'yW378f0j','2026-12-25T17:27:02.799981+00:00',NULL,1,0,1,1,0,1,'d23fc6ffa02831b2cd65ff5d467e88c87b0068a3c729974c29a082b7a3403b1c',0,0,30,NULL,'jvB25hAn','2026-12-25T17:27:02.841518+00:00','2026-12-25T17:27:32.841518+00:00','[0,0]','[["jvB25hAn","di",false],["bot-careful","careful",true]]','{"version":1,"step":8,"round":1,"total":101,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["5 PASS PASS","8 10 TURN"],"pile":"4 10 10 1 TURN -10 SHOT 4 2 1 101 TURN 50 6 2 50 TURN 101 -1 7 9 3 101 8 DOUBLE 10 4 SHOT PASS 5 7 -10 9 DOUBLE 7 10 101 2 -10 6 5 10 3 -1","discards":"8 9 101 -10 3 1 6 PASS","reshuffles":0,"plays":"0:8 1:9 0:101 1:-10 0:3 1:1 0:6 1:PASS","last_round":null}',NULL,'d9gOluVdZbORnFPk',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'rlJmDXlcktJugfNR',1,'finished',6,'yW378f0j','2026-12-25T17:27:02.813478+00:00','2026-12-25T17:27:02.835746+00:00',1,0,1,1,0,1,'5a617642a6cd7f15085733cf66d9ee587d627d170c278770d7656a7471e7c877',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["yW378f0j","cy",false],["bot-careful","careful",true]]','{"version":1,"step":5,"round":1,"total":151,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","5 PASS PASS"],"pile":"5 4 10 8 TURN 6 4 50 8 101 -10 2 7 SHOT -10 PASS 9 10 TURN 2 10 1 10 101 8 9 6 TURN PASS 101 DOUBLE 7 TURN 101 SHOT 4 1 3 -10 10 10 -10 2 7 5 -1 6 1","discards":"3 3 9 101 50 -1 DOUBLE","reshuffles":0,"plays":"0:3 1:3 0:9 1:101 0:50","last_round":null}','no_lives','d9gOluVdZbORnFPk',NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(13,'eVLkNV3y0buOpjRp',1,'playing',2,'yW378f0j','2026-12-25T17:27:02.844447+00:00',NULL,1,0,1,1,0,1,'7c757e59694df44a2c2fe6188f8f766b8d9a489cf3fe90d09df8131532e44cd6',0,0,30,NULL,'yW378f0j','2026-12-25T17:27:02.845290+00:00','2026-12-25T17:27:32.845290+00:00','[0,0]','[["bot-careful","careful",true],["yW378f0j","cy",false]]','{"version":1,"step":1,"round":1,"total":6,"direction":1,"turn":1,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["3 TURN SHOT","8 10 PASS"],"pile":"101 101 10 101 2 DOUBLE PASS 50 5 10 5 10 7 5 1 8 101 1 4 9 6 -10 50 4 4 1 9 10 SHOT PASS 101 -10 -10 -1 -1 8 2 -10 10 DOUBLE 6 7 PASS TURN 3 TURN 7 9 TURN 3 2","discards":"6","reshuffles":0,"plays":"0:6","last_round":null}',NULL,'d9gOluVdZbORnFPk',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'nvjQufx9HPDABiQI',1,'waiting',1,'yW378f0j','2026-12-25T17:27:02.850238+00:00',NULL,1,0,3,1,0,1,'8223483930d682565cca98faf389ff30405cdddf38dd4ba04a28d4e797be2efd',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T17:27:02.850238+00:00','[0,0]','[["yW378f0j","cy",false],null]',NULL,NULL,NULL,NULL,'[null,["jvB25hAn","di",false]]',NULL,NULL);
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "invitations" VALUES('nvjQufx9HPDABiQI','jvB25hAn','game','2026-12-25T17:27:02.853507+00:00');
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
INSERT INTO "meetings" VALUES('TeDTuOA0','oYU8V3G5',0,1,0);
INSERT INTO "meetings" VALUES('bot-careful','bot-random',0,1,1);
INSERT INTO "meetings" VALUES('bot-careful','jvB25hAn',1,2,2);
INSERT INTO "meetings" VALUES('bot-careful','yW378f0j',1,2,2);
INSERT INTO "meetings" VALUES('bot-random','bot-careful',0,1,0);
INSERT INTO "meetings" VALUES('jvB25hAn','bot-careful',1,2,0);
INSERT INTO "meetings" VALUES('oYU8V3G5','TeDTuOA0',0,1,1);
INSERT INTO "meetings" VALUES('yW378f0j','bot-careful',1,2,0);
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
INSERT INTO "moves" VALUES(3,1,1,0,'play','6',NULL,1,6,NULL,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(3,2,1,1,'play','50',NULL,1,56,NULL,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(3,3,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(3,4,1,1,'play','PASS',NULL,1,101,NULL,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(3,5,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(3,6,1,1,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(3,7,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(3,8,1,1,'play','2',NULL,1,103,1,0,'2026-12-25T17:27:01.381254+00:00');
INSERT INTO "moves" VALUES(4,1,1,1,'play','2',NULL,1,2,NULL,0,'2026-12-25T17:27:01.392686+00:00');
INSERT INTO "moves" VALUES(4,2,1,0,'play','3',NULL,1,5,NULL,0,'2026-12-25T17:27:01.400265+00:00');
INSERT INTO "moves" VALUES(4,3,1,1,'play','1',NULL,1,6,NULL,0,'2026-12-25T17:27:01.400265+00:00');
INSERT INTO "moves" VALUES(4,4,1,0,'play','50',NULL,1,56,NULL,0,'2026-12-25T17:27:01.406395+00:00');
INSERT INTO "moves" VALUES(4,5,1,1,'play','6',NULL,1,62,NULL,0,'2026-12-25T17:27:01.406395+00:00');
INSERT INTO "moves" VALUES(4,6,1,0,'play','-1',NULL,1,61,NULL,0,'2026-12-25T17:27:01.411284+00:00');
INSERT INTO "moves" VALUES(4,7,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:01.411284+00:00');
INSERT INTO "moves" VALUES(4,8,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:01.416313+00:00');
INSERT INTO "moves" VALUES(4,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T17:27:01.416313+00:00');
INSERT INTO "moves" VALUES(4,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:27:01.421676+00:00');
INSERT INTO "moves" VALUES(4,11,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T17:27:01.421676+00:00');
INSERT INTO "moves" VALUES(4,12,1,1,'play','10',NULL,1,101,NULL,0,'2026-12-25T17:27:01.421676+00:00');
INSERT INTO "moves" VALUES(4,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:27:01.427249+00:00');
INSERT INTO "moves" VALUES(4,14,1,1,'play','PASS',NULL,1,101,0,0,'2026-12-25T17:27:01.427249+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'play','10',NULL,1,10,NULL,1,'2026-12-25T17:27:02.521708+00:00');
INSERT INTO "moves" VALUES(5,2,1,1,'play','3',NULL,0,13,NULL,0,'2026-12-25T17:27:02.533776+00:00');
INSERT INTO "moves" VALUES(6,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2026-12-25T17:27:02.558584+00:00');
INSERT INTO "moves" VALUES(8,1,1,0,'play','7',NULL,1,7,NULL,0,'2026-12-25T17:27:02.651061+00:00');
INSERT INTO "moves" VALUES(8,2,1,1,'play','10',NULL,1,17,NULL,0,'2026-12-25T17:27:02.651061+00:00');
INSERT INTO "moves" VALUES(8,3,1,0,'play','3',NULL,1,20,NULL,0,'2026-12-25T17:27:02.665309+00:00');
INSERT INTO "moves" VALUES(8,4,1,1,'play','9',NULL,1,29,NULL,0,'2026-12-25T17:27:02.665309+00:00');
INSERT INTO "moves" VALUES(8,5,1,0,'play','7',NULL,1,36,NULL,0,'2026-12-25T17:27:02.675246+00:00');
INSERT INTO "moves" VALUES(8,6,1,1,'play','9',NULL,1,45,NULL,0,'2026-12-25T17:27:02.675246+00:00');
INSERT INTO "moves" VALUES(8,7,1,0,'play','10',NULL,1,55,NULL,0,'2026-12-25T17:27:02.685380+00:00');
INSERT INTO "moves" VALUES(8,8,1,1,'play','5',NULL,1,60,NULL,0,'2026-12-25T17:27:02.685380+00:00');
INSERT INTO "moves" VALUES(8,9,1,0,'play','50',NULL,1,110,0,0,'2026-12-25T17:27:02.695781+00:00');
INSERT INTO "moves" VALUES(9,1,1,0,'play','10',NULL,1,10,NULL,0,'2026-12-25T17:27:02.629820+00:00');
INSERT INTO "moves" VALUES(9,2,1,1,'play','1',NULL,1,11,NULL,0,'2026-12-25T17:27:02.646241+00:00');
INSERT INTO "moves" VALUES(9,3,1,0,'play','6',NULL,1,17,NULL,0,'2026-12-25T17:27:02.646241+00:00');
INSERT INTO "moves" VALUES(9,4,1,1,'play','7',NULL,1,24,NULL,0,'2026-12-25T17:27:02.657936+00:00');
INSERT INTO "moves" VALUES(9,5,1,0,'play','5',NULL,1,29,NULL,0,'2026-12-25T17:27:02.657936+00:00');
INSERT INTO "moves" VALUES(9,6,1,1,'play','3',NULL,1,32,NULL,0,'2026-12-25T17:27:02.670987+00:00');
INSERT INTO "moves" VALUES(9,7,1,0,'play','DOUBLE',NULL,1,32,NULL,0,'2026-12-25T17:27:02.670987+00:00');
INSERT INTO "moves" VALUES(9,8,1,1,'play','10',NULL,1,42,NULL,0,'2026-12-25T17:27:02.680598+00:00');
INSERT INTO "moves" VALUES(9,9,1,1,'play','10',NULL,1,52,NULL,0,'2026-12-25T17:27:02.691090+00:00');
INSERT INTO "moves" VALUES(9,10,1,0,'play','DOUBLE',NULL,1,52,NULL,0,'2026-12-25T17:27:02.691090+00:00');
INSERT INTO "moves" VALUES(9,11,1,1,'play','1',NULL,1,53,NULL,0,'2026-12-25T17:27:02.708260+00:00');
INSERT INTO "moves" VALUES(9,12,1,1,'play','PASS',NULL,1,53,NULL,0,'2026-12-25T17:27:02.718632+00:00');
INSERT INTO "moves" VALUES(9,13,1,0,'play','2',NULL,1,55,NULL,0,'2026-12-25T17:27:02.718632+00:00');
INSERT INTO "moves" VALUES(9,14,1,1,'play','4',NULL,1,59,NULL,0,'2026-12-25T17:27:02.728271+00:00');
INSERT INTO "moves" VALUES(9,15,1,0,'play','-1',NULL,1,58,NULL,0,'2026-12-25T17:27:02.728271+00:00');
INSERT INTO "moves" VALUES(9,16,1,1,'play','2',NULL,1,60,NULL,0,'2026-12-25T17:27:02.737319+00:00');
INSERT INTO "moves" VALUES(9,17,1,0,'play','TURN',NULL,1,60,NULL,0,'2026-12-25T17:27:02.737319+00:00');
INSERT INTO "moves" VALUES(9,18,1,1,'play','3',NULL,1,63,NULL,0,'2026-12-25T17:27:02.752405+00:00');
INSERT INTO "moves" VALUES(9,19,1,0,'play','-10',NULL,1,53,NULL,0,'2026-12-25T17:27:02.752405+00:00');
INSERT INTO "moves" VALUES(9,20,1,1,'play','8',NULL,1,61,NULL,0,'2026-12-25T17:27:02.762691+00:00');
INSERT INTO "moves" VALUES(9,21,1,0,'play','5',NULL,1,66,NULL,0,'2026-12-25T17:27:02.762691+00:00');
INSERT INTO "moves" VALUES(9,22,1,1,'play','-10',NULL,1,56,NULL,0,'2026-12-25T17:27:02.773607+00:00');
INSERT INTO "moves" VALUES(9,23,1,0,'play','9',NULL,1,65,NULL,0,'2026-12-25T17:27:02.773607+00:00');
INSERT INTO "moves" VALUES(9,24,1,1,'play','PASS',NULL,1,65,NULL,0,'2026-12-25T17:27:02.782886+00:00');
INSERT INTO "moves" VALUES(9,25,1,0,'play','TURN',NULL,1,65,NULL,0,'2026-12-25T17:27:02.782886+00:00');
INSERT INTO "moves" VALUES(9,26,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:02.791928+00:00');
INSERT INTO "moves" VALUES(9,27,1,0,'play','SHOT',1,1,101,NULL,0,'2026-12-25T17:27:02.791928+00:00');
INSERT INTO "moves" VALUES(9,28,1,1,'play','3',NULL,1,104,1,0,'2026-12-25T17:27:02.806283+00:00');
INSERT INTO "moves" VALUES(10,1,1,0,'play','1',NULL,1,1,NULL,0,'2026-12-25T17:27:02.700910+00:00');
INSERT INTO "moves" VALUES(10,2,1,1,'play','4',NULL,1,5,NULL,0,'2026-12-25T17:27:02.713238+00:00');
INSERT INTO "moves" VALUES(10,3,1,0,'play','4',NULL,1,9,NULL,0,'2026-12-25T17:27:02.713238+00:00');
INSERT INTO "moves" VALUES(10,4,1,1,'play','1',NULL,1,10,NULL,0,'2026-12-25T17:27:02.722947+00:00');
INSERT INTO "moves" VALUES(10,5,1,0,'play','-10',NULL,1,0,NULL,0,'2026-12-25T17:27:02.722947+00:00');
INSERT INTO "moves" VALUES(10,6,1,1,'play','5',NULL,1,5,NULL,0,'2026-12-25T17:27:02.732167+00:00');
INSERT INTO "moves" VALUES(10,7,1,0,'play','6',NULL,1,11,NULL,0,'2026-12-25T17:27:02.732167+00:00');
INSERT INTO "moves" VALUES(10,8,1,1,'play','1',NULL,1,12,NULL,0,'2026-12-25T17:27:02.741422+00:00');
INSERT INTO "moves" VALUES(10,9,1,0,'play','-10',NULL,1,2,NULL,0,'2026-12-25T17:27:02.741422+00:00');
INSERT INTO "moves" VALUES(10,10,1,1,'play','50',NULL,1,52,NULL,0,'2026-12-25T17:27:02.757053+00:00');
INSERT INTO "moves" VALUES(10,11,1,0,'play','-1',NULL,1,51,NULL,0,'2026-12-25T17:27:02.757053+00:00');
INSERT INTO "moves" VALUES(10,12,1,1,'play','5',NULL,1,56,NULL,0,'2026-12-25T17:27:02.767187+00:00');
INSERT INTO "moves" VALUES(10,13,1,0,'play','3',NULL,1,59,NULL,0,'2026-12-25T17:27:02.767187+00:00');
INSERT INTO "moves" VALUES(10,14,1,1,'play','PASS',NULL,1,59,NULL,0,'2026-12-25T17:27:02.777720+00:00');
INSERT INTO "moves" VALUES(10,15,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:02.777720+00:00');
INSERT INTO "moves" VALUES(10,16,1,1,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T17:27:02.786881+00:00');
INSERT INTO "moves" VALUES(10,17,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:02.786881+00:00');
INSERT INTO "moves" VALUES(10,18,1,1,'play','7',NULL,1,108,1,0,'2026-12-25T17:27:02.796386+00:00');
INSERT INTO "moves" VALUES(11,1,1,0,'play','8',NULL,1,8,NULL,0,'2026-12-25T17:27:02.811064+00:00');
INSERT INTO "moves" VALUES(11,2,1,1,'play','9',NULL,1,17,NULL,0,'2026-12-25T17:27:02.811064+00:00');
INSERT INTO "moves" VALUES(11,3,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:02.823646+00:00');
INSERT INTO "moves" VALUES(11,4,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T17:27:02.823646+00:00');
INSERT INTO "moves" VALUES(11,5,1,0,'play','3',NULL,1,94,NULL,0,'2026-12-25T17:27:02.831417+00:00');
INSERT INTO "moves" VALUES(11,6,1,1,'play','1',NULL,1,95,NULL,0,'2026-12-25T17:27:02.831417+00:00');
INSERT INTO "moves" VALUES(11,7,1,0,'play','6',NULL,1,101,NULL,0,'2026-12-25T17:27:02.841299+00:00');
INSERT INTO "moves" VALUES(11,8,1,1,'play','PASS',NULL,1,101,NULL,0,'2026-12-25T17:27:02.841299+00:00');
INSERT INTO "moves" VALUES(12,1,1,0,'play','3',NULL,1,3,NULL,0,'2026-12-25T17:27:02.819604+00:00');
INSERT INTO "moves" VALUES(12,2,1,1,'play','3',NULL,1,6,NULL,0,'2026-12-25T17:27:02.819604+00:00');
INSERT INTO "moves" VALUES(12,3,1,0,'play','9',NULL,1,15,NULL,0,'2026-12-25T17:27:02.828148+00:00');
INSERT INTO "moves" VALUES(12,4,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T17:27:02.828148+00:00');
INSERT INTO "moves" VALUES(12,5,1,0,'play','50',NULL,1,151,0,0,'2026-12-25T17:27:02.835746+00:00');
INSERT INTO "moves" VALUES(13,1,1,0,'play','6',NULL,1,6,NULL,0,'2026-12-25T17:27:02.844785+00:00');
CREATE TABLE name_parts (
	part TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (part, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "name_parts" VALUES('ada','oYU8V3G5');
INSERT INTO "name_parts" VALUES('careful','bot-careful');
INSERT INTO "name_parts" VALUES('cy','yW378f0j');
INSERT INTO "name_parts" VALUES('di','jvB25hAn');
INSERT INTO "name_parts" VALUES('expert','bot-expert');
INSERT INTO "name_parts" VALUES('random','bot-random');
INSERT INTO "name_parts" VALUES('ボブ','TeDTuOA0');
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
INSERT INTO "notices" VALUES(1,'75437dd27699 dnYcfNh0MvKC9sdN');
INSERT INTO "notices" VALUES(2,'75437dd27699 xWGEKLb1kzYfaedt');
INSERT INTO "notices" VALUES(3,'75437dd27699 xWGEKLb1kzYfaedt oYU8V3G5');
INSERT INTO "notices" VALUES(4,'75437dd27699 xPdn8yHTaZZbKSgX bot-careful bot-random');
INSERT INTO "notices" VALUES(5,'75437dd27699 iefjoKfmasx5pAI2 oYU8V3G5');
INSERT INTO "notices" VALUES(6,'75437dd27699 iefjoKfmasx5pAI2 oYU8V3G5');
INSERT INTO "notices" VALUES(7,'75437dd27699 iefjoKfmasx5pAI2 oYU8V3G5');
INSERT INTO "notices" VALUES(8,'75437dd27699 iefjoKfmasx5pAI2 oYU8V3G5');
INSERT INTO "notices" VALUES(9,'75437dd27699 iefjoKfmasx5pAI2 oYU8V3G5');
INSERT INTO "notices" VALUES(10,'75437dd27699 iefjoKfmasx5pAI2 oYU8V3G5');
INSERT INTO "notices" VALUES(11,'75437dd27699 iefjoKfmasx5pAI2 oYU8V3G5');
INSERT INTO "notices" VALUES(12,'75437dd27699 k4NVfDcfIdgrLXXA');
INSERT INTO "notices" VALUES(13,'75437dd27699 k4NVfDcfIdgrLXXA oYU8V3G5');
INSERT INTO "notices" VALUES(14,'75437dd27699 k4NVfDcfIdgrLXXA TeDTuOA0');
INSERT INTO "notices" VALUES(15,'75437dd27699 k4NVfDcfIdgrLXXA oYU8V3G5');
INSERT INTO "notices" VALUES(16,'75437dd27699 YmS7p3ymqczBDBKK');
INSERT INTO "notices" VALUES(17,'75437dd27699 YmS7p3ymqczBDBKK oYU8V3G5');
INSERT INTO "notices" VALUES(18,'75437dd27699 YmS7p3ymqczBDBKK TeDTuOA0 oYU8V3G5');
INSERT INTO "notices" VALUES(19,'75437dd27699 i4j4efJfgB1iOgx1');
INSERT INTO "notices" VALUES(20,'75437dd27699 d9gOluVdZbORnFPk');
INSERT INTO "notices" VALUES(21,'75437dd27699 d9gOluVdZbORnFPk');
INSERT INTO "notices" VALUES(22,'75437dd27699 d9gOluVdZbORnFPk Vdp4500ESY9QUu1k Qtqsgasjf61GnvBS jvB25hAn yW378f0j');
INSERT INTO "notices" VALUES(23,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(24,'75437dd27699 Vdp4500ESY9QUu1k jvB25hAn');
INSERT INTO "notices" VALUES(25,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(26,'75437dd27699 Vdp4500ESY9QUu1k jvB25hAn');
INSERT INTO "notices" VALUES(27,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(28,'75437dd27699 Vdp4500ESY9QUu1k jvB25hAn');
INSERT INTO "notices" VALUES(29,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(30,'75437dd27699 Vdp4500ESY9QUu1k jvB25hAn');
INSERT INTO "notices" VALUES(31,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(32,'75437dd27699 Vdp4500ESY9QUu1k jvB25hAn bot-careful');
INSERT INTO "notices" VALUES(33,'75437dd27699 d9gOluVdZbORnFPk NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(34,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(35,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(36,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(37,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(38,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(39,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(40,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(41,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(42,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(43,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(44,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(45,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(46,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(47,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(48,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(49,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn');
INSERT INTO "notices" VALUES(50,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j');
INSERT INTO "notices" VALUES(51,'75437dd27699 NKJKIqPnMNy8Rcac jvB25hAn bot-careful');
INSERT INTO "notices" VALUES(52,'75437dd27699 d9gOluVdZbORnFPk bPrZlGYNhwIU6vEX jvB25hAn');
INSERT INTO "notices" VALUES(53,'75437dd27699 Qtqsgasjf61GnvBS yW378f0j bot-careful');
INSERT INTO "notices" VALUES(54,'75437dd27699 bPrZlGYNhwIU6vEX jvB25hAn');
INSERT INTO "notices" VALUES(55,'75437dd27699 d9gOluVdZbORnFPk rlJmDXlcktJugfNR yW378f0j');
INSERT INTO "notices" VALUES(56,'75437dd27699 rlJmDXlcktJugfNR yW378f0j');
INSERT INTO "notices" VALUES(57,'75437dd27699 bPrZlGYNhwIU6vEX jvB25hAn');
INSERT INTO "notices" VALUES(58,'75437dd27699 rlJmDXlcktJugfNR yW378f0j');
INSERT INTO "notices" VALUES(59,'75437dd27699 bPrZlGYNhwIU6vEX jvB25hAn');
INSERT INTO "notices" VALUES(60,'75437dd27699 rlJmDXlcktJugfNR yW378f0j bot-careful');
INSERT INTO "notices" VALUES(61,'75437dd27699 bPrZlGYNhwIU6vEX jvB25hAn');
INSERT INTO "notices" VALUES(62,'75437dd27699 d9gOluVdZbORnFPk eVLkNV3y0buOpjRp yW378f0j');
INSERT INTO "notices" VALUES(63,'75437dd27699 nvjQufx9HPDABiQI');
INSERT INTO "notices" VALUES(64,'75437dd27699 events: events:bot-random events:bot-expert events:jvB25hAn events:yW378f0j events:oYU8V3G5 events:TeDTuOA0 events:bot-careful');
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
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2026-12-25T17:27:01.060597+00:00',1,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2026-12-25T17:27:01.060622+00:00',5,5,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2026-12-25T17:27:01.060629+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('oYU8V3G5','ada','ada',0,'e22af27fbeafea2252d2663e37e2cf782822c5ae14a190383ac967c484e25cfc','2026-12-25T17:27:01.095327+00:00',1,1,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('TeDTuOA0','ボブ','ボブ',0,'4695da56075f869d17e3865a3093b07d65ed9f71576ed122bc570270c1a23242','2026-12-25T17:27:01.348098+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('yW378f0j','cy','cy',0,'45fcfd6f6da316558844bb843dee161eaf3d4272ae8e3ac98d994a1e630a321c','2026-12-25T17:27:02.599115+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('jvB25hAn','di','di',0,'063712fadc8d03f2300ccb2d9a78a6650e50e62de9a5e5da37c0baf548149f94','2026-12-25T17:27:02.601868+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29970327,'register 127.0.0.1',4);
INSERT INTO "rate_counts" VALUES(29970327,'create oYU8V3G5',7);
INSERT INTO "rate_counts" VALUES(29970327,'create TeDTuOA0',1);
INSERT INTO "rate_counts" VALUES(29970327,'create yW378f0j',2);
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
INSERT INTO "ratings" VALUES(1,6,'oYU8V3G5',1,0,'2026-12-25T17:27:02.558584+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(2,6,'TeDTuOA0',2,0,'2026-12-25T17:27:02.558584+00:00',1000.0,9.79925239137925586842e+02);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('oYU8V3G5','','544ff2dc7fd38ecbb8fedf3d58fc0b8e','','2026-12-25T17:27:01.096088+00:00');
INSERT INTO "receipts" VALUES('TeDTuOA0','','0b0494002d07b126c5367b8b0b514652','','2026-12-25T17:27:01.348466+00:00');
INSERT INTO "receipts" VALUES('oYU8V3G5','old','c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b','dnYcfNh0MvKC9sdN','2026-12-25T17:27:01.353573+00:00');
INSERT INTO "receipts" VALUES('yW378f0j','','befcaafbc47e9217be343c128ffb74a1','','2026-12-25T17:27:02.599402+00:00');
INSERT INTO "receipts" VALUES('jvB25hAn','','17abdb9d56bec0e4b583b1f2bb676591','','2026-12-25T17:27:02.602091+00:00');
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
INSERT INTO "seats" VALUES(1,0,'oYU8V3G5','waiting',NULL);
INSERT INTO "seats" VALUES(1,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(2,0,'oYU8V3G5','cancelled',NULL);
INSERT INTO "seats" VALUES(3,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(3,1,'bot-random','finished',2);
INSERT INTO "seats" VALUES(4,0,'oYU8V3G5','playing',NULL);
INSERT INTO "seats" VALUES(4,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(5,0,'oYU8V3G5','playing',NULL);
INSERT INTO "seats" VALUES(5,1,'TeDTuOA0','playing',NULL);
INSERT INTO "seats" VALUES(6,0,'oYU8V3G5','finished',1);
INSERT INTO "seats" VALUES(6,1,'TeDTuOA0','finished',2);
INSERT INTO "seats" VALUES(7,0,'oYU8V3G5','waiting',NULL);
INSERT INTO "seats" VALUES(8,0,'jvB25hAn','finished',2);
INSERT INTO "seats" VALUES(8,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(9,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(9,1,'yW378f0j','finished',2);
INSERT INTO "seats" VALUES(10,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(10,1,'jvB25hAn','finished',2);
INSERT INTO "seats" VALUES(11,0,'jvB25hAn','playing',NULL);
INSERT INTO "seats" VALUES(11,1,'bot-careful','playing',NULL);
INSERT INTO "seats" VALUES(12,0,'yW378f0j','finished',2);
INSERT INTO "seats" VALUES(12,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(13,0,'bot-careful','playing',NULL);
INSERT INTO "seats" VALUES(13,1,'yW378f0j','playing',NULL);
INSERT INTO "seats" VALUES(14,0,'yW378f0j','waiting',NULL);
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
INSERT INTO "tournaments" VALUES(1,'d9gOluVdZbORnFPk','Tournament of 2026-12-25','playing',7,'yW378f0j','2026-12-25T17:27:02.604583+00:00',NULL,'2026-12-25T17:27:02.620664+00:00',NULL,NULL,1,4,2,30,1,6,4,6,NULL,'bf4be546bc96b2afb248f0c3eb0da0ae','{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"yW378f0j","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798219622.8442745},{"id":"bot-careful","bot":true,"withdrawn":false,"must_resign":false,"playing":2,"unopened":2,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798219622.8442745},{"id":"jvB25hAn","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798219622.7998078}]','["jvB25hAn"]','[]','[]','{"outlasted":[[0,0,0],[2,0,2],[0,0,0]],"games":[2,4,2],"squares":[0,4,0]}','497');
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
