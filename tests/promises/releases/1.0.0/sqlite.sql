BEGIN TRANSACTION;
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
	snapshot TEXT, 
	PRIMARY KEY (number), 
	FOREIGN KEY(creator_id) REFERENCES players (id)
);
INSERT INTO "games" VALUES(1,'YwshxyjN4d3AIEOq',1,'waiting',1,'mRTpQI5o','2026-12-25T04:40:49.601982+00:00',NULL,0,0,3,1,0,1,'1aea1e4e0fd88f55377f0b0f91a61f3ef2373fbac9beb06b7c345325a4ad5d4f',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T04:40:49.601982+00:00','[0,0,0]','[["mRTpQI5o","ada",false],null,["bot-careful","careful",true]]',NULL);
INSERT INTO "games" VALUES(2,'duNxPYYv8xz7hWQd',1,'cancelled',2,'mRTpQI5o','2026-12-25T04:40:49.610296+00:00',NULL,0,0,3,1,0,1,'46b56394362ac0d09ec650f04c64ec55ccd4a8c22216ffd5c26f80d33868a912',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["mRTpQI5o","ada",false],null]',NULL);
INSERT INTO "games" VALUES(3,'Gds82u4Yy9UCpfoc',1,'finished',15,'mRTpQI5o','2026-12-25T04:40:49.617570+00:00','2026-12-25T04:40:49.620202+00:00',0,0,1,1,0,1,'2a36952bcabe06653cc80e9b34a4ad20a629e4f899229b796c9c4040d8925b71',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":14,"round":1,"total":109,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 101 SHOT",""],"pile":"7 8 10 -10 1 TURN 4 2 PASS 6 9 10 10 1 -1 101 TURN 9 10 DOUBLE 5 1 SHOT TURN -1 50 PASS 9 5 7 2 101 3 3 -10 6 -10 3 101","discards":"10 -10 50 DOUBLE TURN 5 8 7 4 PASS 4 PASS 101 8 6 10","reshuffles":0,"plays":"1:10 0:-10 1:50 0:DOUBLE 1:TURN 0:5 0:8 1:7 0:4 1:PASS 0:4 1:PASS 0:101 1:8","last_round":null}');
INSERT INTO "games" VALUES(4,'JfxeFjcnnSLdKcaJ',1,'playing',15,'mRTpQI5o','2026-12-25T04:40:49.625369+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'mRTpQI5o','2026-12-25T04:40:49.655006+00:00',NULL,'[0,0]','[["mRTpQI5o","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}');
INSERT INTO "games" VALUES(5,'VAWDXgtCYem62WFb',1,'playing',4,'mRTpQI5o','2026-12-25T04:40:49.657988+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'mRTpQI5o','2026-12-25T04:40:50.668681+00:00','2026-12-25T04:40:51.668681+00:00','[1,0]','[["mRTpQI5o","ada",false],["Ws87jvQg","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}');
INSERT INTO "games" VALUES(6,'tFogHlHgvQ38aPMW',1,'finished',3,NULL,'2026-12-25T04:40:50.674549+00:00','2026-12-25T04:40:50.685553+00:00',0,1,3,1,0,1,'67270786ea152eeac128e6b6ee110905dfab10c12d6a195f1a4dc32fb6f3b0c8',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["mRTpQI5o","ada",false],["Ws87jvQg","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["10 50 PASS",""],"pile":"10 1 TURN -1 3 3 9 1 2 4 10 TURN -10 7 8 7 4 -1 8 7 10 DOUBLE 5 PASS 5 101 PASS 10 PASS 9 -10 6 SHOT 2 101 6 5 101 -10 TURN 2 TURN 3 SHOT -10 8 101 4 1 6 10 DOUBLE","discards":"9 50 101","reshuffles":0,"plays":"","last_round":null}');
INSERT INTO "games" VALUES(7,'oMBYSyK8xi5gxrUa',1,'waiting',1,NULL,'2026-12-25T04:40:50.690234+00:00',NULL,0,1,3,1,0,1,'1bab3863dcbe7c1e795aec8d9e706434789bdbb4a984c962f5d56b2be24cf7bb',0,NULL,30,'2',NULL,NULL,'2026-12-26T04:40:50.690234+00:00','[0,0]','[["mRTpQI5o","ada",false],null]',NULL);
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
INSERT INTO "moves" VALUES(3,1,1,1,'play','10',NULL,1,10,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,2,1,0,'play','-10',NULL,1,0,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,3,1,1,'play','50',NULL,1,50,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,4,1,0,'play','DOUBLE',NULL,1,50,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,5,1,1,'play','TURN',NULL,1,50,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,6,1,0,'play','5',NULL,1,55,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,7,1,0,'play','8',NULL,1,63,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,8,1,1,'play','7',NULL,1,70,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,9,1,0,'play','4',NULL,1,74,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,10,1,1,'play','PASS',NULL,1,74,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,11,1,0,'play','4',NULL,1,78,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,12,1,1,'play','PASS',NULL,1,78,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,13,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(3,14,1,1,'play','8',NULL,1,109,1,0,'2026-12-25T04:40:49.620202+00:00');
INSERT INTO "moves" VALUES(4,1,1,1,'play','2',NULL,1,2,NULL,0,'2026-12-25T04:40:49.629222+00:00');
INSERT INTO "moves" VALUES(4,2,1,0,'play','3',NULL,1,5,NULL,0,'2026-12-25T04:40:49.634091+00:00');
INSERT INTO "moves" VALUES(4,3,1,1,'play','1',NULL,1,6,NULL,0,'2026-12-25T04:40:49.634091+00:00');
INSERT INTO "moves" VALUES(4,4,1,0,'play','50',NULL,1,56,NULL,0,'2026-12-25T04:40:49.639081+00:00');
INSERT INTO "moves" VALUES(4,5,1,1,'play','6',NULL,1,62,NULL,0,'2026-12-25T04:40:49.639081+00:00');
INSERT INTO "moves" VALUES(4,6,1,0,'play','-1',NULL,1,61,NULL,0,'2026-12-25T04:40:49.643128+00:00');
INSERT INTO "moves" VALUES(4,7,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T04:40:49.643128+00:00');
INSERT INTO "moves" VALUES(4,8,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T04:40:49.646966+00:00');
INSERT INTO "moves" VALUES(4,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T04:40:49.646966+00:00');
INSERT INTO "moves" VALUES(4,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T04:40:49.651207+00:00');
INSERT INTO "moves" VALUES(4,11,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T04:40:49.651207+00:00');
INSERT INTO "moves" VALUES(4,12,1,1,'play','10',NULL,1,101,NULL,0,'2026-12-25T04:40:49.651207+00:00');
INSERT INTO "moves" VALUES(4,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T04:40:49.655006+00:00');
INSERT INTO "moves" VALUES(4,14,1,1,'play','PASS',NULL,1,101,0,0,'2026-12-25T04:40:49.655006+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'play','10',NULL,1,10,NULL,1,'2026-12-25T04:40:50.661958+00:00');
INSERT INTO "moves" VALUES(5,2,1,1,'play','3',NULL,0,13,NULL,0,'2026-12-25T04:40:50.668681+00:00');
INSERT INTO "moves" VALUES(6,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2026-12-25T04:40:50.685553+00:00');
CREATE TABLE neu_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT neu_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "neu_version" VALUES('0001');
CREATE TABLE notices (
	number INTEGER NOT NULL, 
	payload TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "notices" VALUES(1,'510a9cd16c06 YwshxyjN4d3AIEOq');
INSERT INTO "notices" VALUES(2,'510a9cd16c06 duNxPYYv8xz7hWQd');
INSERT INTO "notices" VALUES(3,'510a9cd16c06 duNxPYYv8xz7hWQd mRTpQI5o');
INSERT INTO "notices" VALUES(4,'510a9cd16c06 Gds82u4Yy9UCpfoc bot-careful bot-random');
INSERT INTO "notices" VALUES(5,'510a9cd16c06 JfxeFjcnnSLdKcaJ mRTpQI5o');
INSERT INTO "notices" VALUES(6,'510a9cd16c06 JfxeFjcnnSLdKcaJ mRTpQI5o');
INSERT INTO "notices" VALUES(7,'510a9cd16c06 JfxeFjcnnSLdKcaJ mRTpQI5o');
INSERT INTO "notices" VALUES(8,'510a9cd16c06 JfxeFjcnnSLdKcaJ mRTpQI5o');
INSERT INTO "notices" VALUES(9,'510a9cd16c06 JfxeFjcnnSLdKcaJ mRTpQI5o');
INSERT INTO "notices" VALUES(10,'510a9cd16c06 JfxeFjcnnSLdKcaJ mRTpQI5o');
INSERT INTO "notices" VALUES(11,'510a9cd16c06 JfxeFjcnnSLdKcaJ mRTpQI5o');
INSERT INTO "notices" VALUES(12,'510a9cd16c06 VAWDXgtCYem62WFb');
INSERT INTO "notices" VALUES(13,'510a9cd16c06 VAWDXgtCYem62WFb mRTpQI5o');
INSERT INTO "notices" VALUES(14,'510a9cd16c06 VAWDXgtCYem62WFb Ws87jvQg');
INSERT INTO "notices" VALUES(15,'510a9cd16c06 VAWDXgtCYem62WFb mRTpQI5o');
INSERT INTO "notices" VALUES(16,'510a9cd16c06 tFogHlHgvQ38aPMW');
INSERT INTO "notices" VALUES(17,'510a9cd16c06 tFogHlHgvQ38aPMW Ws87jvQg');
INSERT INTO "notices" VALUES(18,'510a9cd16c06 tFogHlHgvQ38aPMW Ws87jvQg mRTpQI5o');
INSERT INTO "notices" VALUES(19,'510a9cd16c06 oMBYSyK8xi5gxrUa');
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
	rating DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2026-12-25T04:40:49.450289+00:00',1,0,0,1200.0,100.0,1000.0);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2026-12-25T04:40:49.450324+00:00',1,1,0,1200.0,100.0,1000.0);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2026-12-25T04:40:49.450338+00:00',0,0,0,1200.0,100.0,1000.0);
INSERT INTO "players" VALUES('mRTpQI5o','ada','ada',0,'3d912d8dac1d8d6727ed698d2f68993c07ce1de2631482a198ce6ed95b9f795d','2026-12-25T04:40:49.484376+00:00',1,1,1,1.22230365816266134967e+03,9.88855513497065459222e+01,1.02453255546324817262e+03);
INSERT INTO "players" VALUES('Ws87jvQg','ボブ','ボブ',0,'349224fa7ba7f4e9de07d82fc8f5b523c0f24a1ae233d540530ffbf509df0c58','2026-12-25T04:40:49.596283+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29969560,'register 127.0.0.1',2);
INSERT INTO "rate_counts" VALUES(29969560,'create mRTpQI5o',7);
INSERT INTO "rate_counts" VALUES(29969560,'create Ws87jvQg',1);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('mRTpQI5o','old','c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b','YwshxyjN4d3AIEOq','2026-12-25T04:40:49.602073+00:00');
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
INSERT INTO "seats" VALUES(1,0,'mRTpQI5o','waiting',NULL);
INSERT INTO "seats" VALUES(1,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(2,0,'mRTpQI5o','cancelled',NULL);
INSERT INTO "seats" VALUES(3,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(3,1,'bot-random','finished',2);
INSERT INTO "seats" VALUES(4,0,'mRTpQI5o','playing',NULL);
INSERT INTO "seats" VALUES(4,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(5,0,'mRTpQI5o','playing',NULL);
INSERT INTO "seats" VALUES(5,1,'Ws87jvQg','playing',NULL);
INSERT INTO "seats" VALUES(6,0,'mRTpQI5o','finished',1);
INSERT INTO "seats" VALUES(6,1,'Ws87jvQg','finished',2);
INSERT INTO "seats" VALUES(7,0,'mRTpQI5o','waiting',NULL);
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
COMMIT;
