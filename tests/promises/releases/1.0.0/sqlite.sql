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
INSERT INTO "games" VALUES(1,'JIz9eJB2Rtc6frJ0',1,'waiting',1,'DbT46qDQ','2026-12-25T03:31:56.561563+00:00',NULL,0,0,3,1,0,1,'c27efefe3205fa279c83508b355537de6f6605f4f650e5537874393c022fba0c',0,NULL,NULL,NULL,NULL,NULL,'2026-12-26T03:31:56.561563+00:00','[0,0,0]','[["DbT46qDQ","ada",false],null,["bot-careful","careful",true]]',NULL);
INSERT INTO "games" VALUES(2,'R679iE03n3YI5vgr',1,'cancelled',2,'DbT46qDQ','2026-12-25T03:31:56.568365+00:00',NULL,0,0,3,1,0,1,'274b51b306b321cdfbc12c9fe4d7351ed563ca7f4d24e13078773b9d64e4e864',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["DbT46qDQ","ada",false],null]',NULL);
INSERT INTO "games" VALUES(3,'nGZ1dtkJjI5KwKOf',1,'finished',7,'DbT46qDQ','2026-12-25T03:31:56.574644+00:00','2026-12-25T03:31:56.576088+00:00',0,0,1,1,0,1,'3d6d95c70d1a619014118f558f5fd8603f1391117d48a55de0c8958e96a8af7a',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":6,"round":1,"total":105,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["6 101 TURN",""],"pile":"7 8 10 10 3 5 2 -10 101 10 PASS SHOT -10 5 1 9 5 50 -10 6 1 SHOT 101 TURN 2 -10 6 TURN 2 -1 TURN 7 8 101 PASS PASS PASS 10 1 7 -1 4 3 10 8 DOUBLE 3","discards":"50 10 9 101 DOUBLE 4 4 9","reshuffles":0,"plays":"0:50 1:10 0:9 1:101 0:DOUBLE 1:4","last_round":null}');
INSERT INTO "games" VALUES(4,'yBcgRQWFyWgXS0in',1,'playing',15,'DbT46qDQ','2026-12-25T03:31:56.580653+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'DbT46qDQ','2026-12-25T03:31:56.611756+00:00',NULL,'[0,0]','[["DbT46qDQ","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}');
INSERT INTO "games" VALUES(5,'AKn97Ms22V7uGVDx',1,'playing',4,'DbT46qDQ','2026-12-25T03:31:56.614720+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'DbT46qDQ','2026-12-25T03:31:57.637327+00:00','2026-12-25T03:31:58.637327+00:00','[1,0]','[["DbT46qDQ","ada",false],["KkRrTNO3","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}');
INSERT INTO "games" VALUES(6,'WhJ5T44RkoOvXD28',1,'finished',3,NULL,'2026-12-25T03:31:57.643836+00:00','2026-12-25T03:31:57.662096+00:00',0,1,3,1,0,1,'b6c267a2ba58e87dbb79a0d468c56b854b1ef8bcb5fe8f209f0bb8b4ba66e738',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["DbT46qDQ","ada",false],["KkRrTNO3","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["1 9 10",""],"pile":"101 -10 10 10 8 10 PASS DOUBLE 8 DOUBLE TURN 101 5 2 7 50 TURN 101 101 10 1 7 3 4 10 PASS -10 50 6 7 8 2 2 6 9 PASS 9 1 SHOT -10 -1 4 3 101 PASS 5 4 3 TURN 6 5 SHOT","discards":"-1 -10 TURN","reshuffles":0,"plays":"","last_round":null}');
INSERT INTO "games" VALUES(7,'OTC7sGV4fDMS2pLp',1,'waiting',1,NULL,'2026-12-25T03:31:57.666192+00:00',NULL,0,1,3,1,0,1,'10b7c488449d285fee973eb1b5caa432b9a59e301b1b8f6009629401c738ffa1',0,NULL,30,'2',NULL,NULL,'2026-12-26T03:31:57.666192+00:00','[0,0]','[["DbT46qDQ","ada",false],null]',NULL);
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
INSERT INTO "moves" VALUES(3,1,1,0,'play','50',NULL,1,50,NULL,0,'2026-12-25T03:31:56.576088+00:00');
INSERT INTO "moves" VALUES(3,2,1,1,'play','10',NULL,1,60,NULL,0,'2026-12-25T03:31:56.576088+00:00');
INSERT INTO "moves" VALUES(3,3,1,0,'play','9',NULL,1,69,NULL,0,'2026-12-25T03:31:56.576088+00:00');
INSERT INTO "moves" VALUES(3,4,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T03:31:56.576088+00:00');
INSERT INTO "moves" VALUES(3,5,1,0,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T03:31:56.576088+00:00');
INSERT INTO "moves" VALUES(3,6,1,1,'play','4',NULL,1,105,1,0,'2026-12-25T03:31:56.576088+00:00');
INSERT INTO "moves" VALUES(4,1,1,1,'play','2',NULL,1,2,NULL,0,'2026-12-25T03:31:56.585483+00:00');
INSERT INTO "moves" VALUES(4,2,1,0,'play','3',NULL,1,5,NULL,0,'2026-12-25T03:31:56.590596+00:00');
INSERT INTO "moves" VALUES(4,3,1,1,'play','1',NULL,1,6,NULL,0,'2026-12-25T03:31:56.590596+00:00');
INSERT INTO "moves" VALUES(4,4,1,0,'play','50',NULL,1,56,NULL,0,'2026-12-25T03:31:56.595132+00:00');
INSERT INTO "moves" VALUES(4,5,1,1,'play','6',NULL,1,62,NULL,0,'2026-12-25T03:31:56.595132+00:00');
INSERT INTO "moves" VALUES(4,6,1,0,'play','-1',NULL,1,61,NULL,0,'2026-12-25T03:31:56.599204+00:00');
INSERT INTO "moves" VALUES(4,7,1,1,'play','101',NULL,1,101,NULL,0,'2026-12-25T03:31:56.599204+00:00');
INSERT INTO "moves" VALUES(4,8,1,0,'play','101',NULL,1,101,NULL,0,'2026-12-25T03:31:56.603092+00:00');
INSERT INTO "moves" VALUES(4,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2026-12-25T03:31:56.603092+00:00');
INSERT INTO "moves" VALUES(4,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T03:31:56.607609+00:00');
INSERT INTO "moves" VALUES(4,11,1,1,'play','-10',NULL,1,91,NULL,0,'2026-12-25T03:31:56.607609+00:00');
INSERT INTO "moves" VALUES(4,12,1,1,'play','10',NULL,1,101,NULL,0,'2026-12-25T03:31:56.607609+00:00');
INSERT INTO "moves" VALUES(4,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2026-12-25T03:31:56.611756+00:00');
INSERT INTO "moves" VALUES(4,14,1,1,'play','PASS',NULL,1,101,0,0,'2026-12-25T03:31:56.611756+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'play','10',NULL,1,10,NULL,1,'2026-12-25T03:31:57.630488+00:00');
INSERT INTO "moves" VALUES(5,2,1,1,'play','3',NULL,0,13,NULL,0,'2026-12-25T03:31:57.637327+00:00');
INSERT INTO "moves" VALUES(6,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2026-12-25T03:31:57.662096+00:00');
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
INSERT INTO "notices" VALUES(1,'3962870e0586 JIz9eJB2Rtc6frJ0');
INSERT INTO "notices" VALUES(2,'3962870e0586 R679iE03n3YI5vgr');
INSERT INTO "notices" VALUES(3,'3962870e0586 R679iE03n3YI5vgr DbT46qDQ');
INSERT INTO "notices" VALUES(4,'3962870e0586 nGZ1dtkJjI5KwKOf bot-random bot-careful');
INSERT INTO "notices" VALUES(5,'3962870e0586 yBcgRQWFyWgXS0in DbT46qDQ');
INSERT INTO "notices" VALUES(6,'3962870e0586 yBcgRQWFyWgXS0in DbT46qDQ');
INSERT INTO "notices" VALUES(7,'3962870e0586 yBcgRQWFyWgXS0in DbT46qDQ');
INSERT INTO "notices" VALUES(8,'3962870e0586 yBcgRQWFyWgXS0in DbT46qDQ');
INSERT INTO "notices" VALUES(9,'3962870e0586 yBcgRQWFyWgXS0in DbT46qDQ');
INSERT INTO "notices" VALUES(10,'3962870e0586 yBcgRQWFyWgXS0in DbT46qDQ');
INSERT INTO "notices" VALUES(11,'3962870e0586 yBcgRQWFyWgXS0in DbT46qDQ');
INSERT INTO "notices" VALUES(12,'3962870e0586 AKn97Ms22V7uGVDx');
INSERT INTO "notices" VALUES(13,'3962870e0586 AKn97Ms22V7uGVDx DbT46qDQ');
INSERT INTO "notices" VALUES(14,'3962870e0586 AKn97Ms22V7uGVDx KkRrTNO3');
INSERT INTO "notices" VALUES(15,'3962870e0586 AKn97Ms22V7uGVDx DbT46qDQ');
INSERT INTO "notices" VALUES(16,'3962870e0586 WhJ5T44RkoOvXD28');
INSERT INTO "notices" VALUES(17,'3962870e0586 WhJ5T44RkoOvXD28 DbT46qDQ');
INSERT INTO "notices" VALUES(18,'3962870e0586 WhJ5T44RkoOvXD28 KkRrTNO3 DbT46qDQ');
INSERT INTO "notices" VALUES(19,'3962870e0586 OTC7sGV4fDMS2pLp');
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
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2026-12-25T03:31:56.483177+00:00',1,0,0,1200.0,100.0,1000.0);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2026-12-25T03:31:56.483196+00:00',1,1,0,1200.0,100.0,1000.0);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2026-12-25T03:31:56.483201+00:00',0,0,0,1200.0,100.0,1000.0);
INSERT INTO "players" VALUES('DbT46qDQ','ada','ada',0,'d922492041c1210c1be83132e4e2121f500b7329497b1c5bcafcee9a5acad350','2026-12-25T03:31:56.514637+00:00',1,1,1,1.22230365816266134967e+03,9.88855513497065459222e+01,1.02453255546324817262e+03);
INSERT INTO "players" VALUES('KkRrTNO3','ボブ','ボブ',0,'c6a7191a88045ccbb4e6f93ed075d7e5b953d5376d269c064fa2cfd6e453adfa','2026-12-25T03:31:56.557084+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29969491,'register 127.0.0.1',2);
INSERT INTO "rate_counts" VALUES(29969491,'create DbT46qDQ',7);
INSERT INTO "rate_counts" VALUES(29969491,'create KkRrTNO3',1);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('DbT46qDQ','old','c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b','JIz9eJB2Rtc6frJ0','2026-12-25T03:31:56.561652+00:00');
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
INSERT INTO "seats" VALUES(1,0,'DbT46qDQ','waiting',NULL);
INSERT INTO "seats" VALUES(1,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(2,0,'DbT46qDQ','cancelled',NULL);
INSERT INTO "seats" VALUES(3,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(3,1,'bot-random','finished',2);
INSERT INTO "seats" VALUES(4,0,'DbT46qDQ','playing',NULL);
INSERT INTO "seats" VALUES(4,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(5,0,'DbT46qDQ','playing',NULL);
INSERT INTO "seats" VALUES(5,1,'KkRrTNO3','playing',NULL);
INSERT INTO "seats" VALUES(6,0,'DbT46qDQ','finished',1);
INSERT INTO "seats" VALUES(6,1,'KkRrTNO3','finished',2);
INSERT INTO "seats" VALUES(7,0,'DbT46qDQ','waiting',NULL);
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
