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
INSERT INTO "entrants" VALUES('D7qpaAoM',1);
INSERT INTO "entrants" VALUES('D7qpaAoM',2);
INSERT INTO "entrants" VALUES('D7qpaAoM',4);
INSERT INTO "entrants" VALUES('D7qpaAoM',5);
INSERT INTO "entrants" VALUES('D7qpaAoM',7);
INSERT INTO "entrants" VALUES('IeENxdJX',8);
INSERT INTO "entrants" VALUES('YCOh1x8u',8);
INSERT INTO "entrants" VALUES('bot-careful',8);
INSERT INTO "entrants" VALUES('bot-random',7);
INSERT INTO "entrants" VALUES('ei0YlM6R',7);
INSERT INTO "entrants" VALUES('iDvWER3y',7);
INSERT INTO "entrants" VALUES('n6tgsOI6',7);
INSERT INTO "entrants" VALUES('pct7kdA8',1);
INSERT INTO "entrants" VALUES('pct7kdA8',2);
INSERT INTO "entrants" VALUES('pct7kdA8',3);
INSERT INTO "entrants" VALUES('pct7kdA8',5);
INSERT INTO "entrants" VALUES('pct7kdA8',6);
INSERT INTO "entrants" VALUES('rwjq1CrK',1);
INSERT INTO "entrants" VALUES('rwjq1CrK',6);
INSERT INTO "entrants" VALUES('rwjq1CrK',7);
CREATE TABLE event_topics (
	topic TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic, number)
)
 WITHOUT ROWID

;
INSERT INTO "event_topics" VALUES('game_cancelled ',73);
INSERT INTO "event_topics" VALUES('game_cancelled FuGFGIWJ',73);
INSERT INTO "event_topics" VALUES('game_finished ',60);
INSERT INTO "event_topics" VALUES('game_finished ',65);
INSERT INTO "event_topics" VALUES('game_finished ',75);
INSERT INTO "event_topics" VALUES('game_finished ',85);
INSERT INTO "event_topics" VALUES('game_finished D7qpaAoM',60);
INSERT INTO "event_topics" VALUES('game_finished FuGFGIWJ',75);
INSERT INTO "event_topics" VALUES('game_finished FuGFGIWJ',85);
INSERT INTO "event_topics" VALUES('game_finished SVVfrh9m',85);
INSERT INTO "event_topics" VALUES('game_finished bot-careful',75);
INSERT INTO "event_topics" VALUES('game_finished bot-random',75);
INSERT INTO "event_topics" VALUES('game_finished ei0YlM6R',65);
INSERT INTO "event_topics" VALUES('game_finished pct7kdA8',60);
INSERT INTO "event_topics" VALUES('game_finished pct7kdA8',65);
INSERT INTO "event_topics" VALUES('game_opened ',56);
INSERT INTO "event_topics" VALUES('game_opened ',61);
INSERT INTO "event_topics" VALUES('game_opened ',71);
INSERT INTO "event_topics" VALUES('game_opened ',72);
INSERT INTO "event_topics" VALUES('game_opened ',77);
INSERT INTO "event_topics" VALUES('game_opened ',81);
INSERT INTO "event_topics" VALUES('game_opened ',86);
INSERT INTO "event_topics" VALUES('game_opened FuGFGIWJ',71);
INSERT INTO "event_topics" VALUES('game_opened FuGFGIWJ',72);
INSERT INTO "event_topics" VALUES('game_opened FuGFGIWJ',77);
INSERT INTO "event_topics" VALUES('game_opened FuGFGIWJ',81);
INSERT INTO "event_topics" VALUES('game_opened FuGFGIWJ',86);
INSERT INTO "event_topics" VALUES('game_opened bot-careful',71);
INSERT INTO "event_topics" VALUES('game_opened pct7kdA8',56);
INSERT INTO "event_topics" VALUES('game_opened pct7kdA8',61);
INSERT INTO "event_topics" VALUES('game_started ',58);
INSERT INTO "event_topics" VALUES('game_started ',63);
INSERT INTO "event_topics" VALUES('game_started ',74);
INSERT INTO "event_topics" VALUES('game_started ',79);
INSERT INTO "event_topics" VALUES('game_started ',83);
INSERT INTO "event_topics" VALUES('game_started D7qpaAoM',58);
INSERT INTO "event_topics" VALUES('game_started FuGFGIWJ',74);
INSERT INTO "event_topics" VALUES('game_started FuGFGIWJ',79);
INSERT INTO "event_topics" VALUES('game_started FuGFGIWJ',83);
INSERT INTO "event_topics" VALUES('game_started SVVfrh9m',79);
INSERT INTO "event_topics" VALUES('game_started SVVfrh9m',83);
INSERT INTO "event_topics" VALUES('game_started bot-careful',74);
INSERT INTO "event_topics" VALUES('game_started bot-random',74);
INSERT INTO "event_topics" VALUES('game_started ei0YlM6R',63);
INSERT INTO "event_topics" VALUES('game_started pct7kdA8',58);
INSERT INTO "event_topics" VALUES('game_started pct7kdA8',63);
INSERT INTO "event_topics" VALUES('private clock_set D7qpaAoM',51);
INSERT INTO "event_topics" VALUES('private clock_set pct7kdA8',51);
INSERT INTO "event_topics" VALUES('private game_cancelled D7qpaAoM',16);
INSERT INTO "event_topics" VALUES('private game_cancelled pct7kdA8',16);
INSERT INTO "event_topics" VALUES('private game_finished D7qpaAoM',7);
INSERT INTO "event_topics" VALUES('private game_finished D7qpaAoM',10);
INSERT INTO "event_topics" VALUES('private game_finished D7qpaAoM',34);
INSERT INTO "event_topics" VALUES('private game_finished D7qpaAoM',36);
INSERT INTO "event_topics" VALUES('private game_finished D7qpaAoM',45);
INSERT INTO "event_topics" VALUES('private game_finished D7qpaAoM',67);
INSERT INTO "event_topics" VALUES('private game_finished IeENxdJX',92);
INSERT INTO "event_topics" VALUES('private game_finished IeENxdJX',94);
INSERT INTO "event_topics" VALUES('private game_finished IeENxdJX',95);
INSERT INTO "event_topics" VALUES('private game_finished IeENxdJX',97);
INSERT INTO "event_topics" VALUES('private game_finished YCOh1x8u',95);
INSERT INTO "event_topics" VALUES('private game_finished YCOh1x8u',97);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',92);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',94);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',95);
INSERT INTO "event_topics" VALUES('private game_finished bot-random',34);
INSERT INTO "event_topics" VALUES('private game_finished bot-random',69);
INSERT INTO "event_topics" VALUES('private game_finished ei0YlM6R',68);
INSERT INTO "event_topics" VALUES('private game_finished ei0YlM6R',69);
INSERT INTO "event_topics" VALUES('private game_finished n6tgsOI6',37);
INSERT INTO "event_topics" VALUES('private game_finished n6tgsOI6',67);
INSERT INTO "event_topics" VALUES('private game_finished n6tgsOI6',68);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',7);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',10);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',34);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',36);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',37);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',45);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',67);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',68);
INSERT INTO "event_topics" VALUES('private game_finished pct7kdA8',69);
INSERT INTO "event_topics" VALUES('private game_finished rwjq1CrK',7);
INSERT INTO "event_topics" VALUES('private game_finished rwjq1CrK',36);
INSERT INTO "event_topics" VALUES('private game_finished rwjq1CrK',37);
INSERT INTO "event_topics" VALUES('private game_opened D7qpaAoM',46);
INSERT INTO "event_topics" VALUES('private game_opened IeENxdJX',99);
INSERT INTO "event_topics" VALUES('private game_opened YCOh1x8u',99);
INSERT INTO "event_topics" VALUES('private game_opened bot-expert',52);
INSERT INTO "event_topics" VALUES('private game_opened pct7kdA8',41);
INSERT INTO "event_topics" VALUES('private game_opened pct7kdA8',46);
INSERT INTO "event_topics" VALUES('private game_opened pct7kdA8',48);
INSERT INTO "event_topics" VALUES('private game_opened pct7kdA8',52);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',4);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',9);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',14);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',27);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',30);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',38);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',39);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',43);
INSERT INTO "event_topics" VALUES('private game_started D7qpaAoM',50);
INSERT INTO "event_topics" VALUES('private game_started FuGFGIWJ',76);
INSERT INTO "event_topics" VALUES('private game_started IeENxdJX',90);
INSERT INTO "event_topics" VALUES('private game_started IeENxdJX',91);
INSERT INTO "event_topics" VALUES('private game_started IeENxdJX',93);
INSERT INTO "event_topics" VALUES('private game_started IeENxdJX',96);
INSERT INTO "event_topics" VALUES('private game_started IeENxdJX',98);
INSERT INTO "event_topics" VALUES('private game_started YCOh1x8u',91);
INSERT INTO "event_topics" VALUES('private game_started YCOh1x8u',96);
INSERT INTO "event_topics" VALUES('private game_started YCOh1x8u',98);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',90);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',91);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',93);
INSERT INTO "event_topics" VALUES('private game_started bot-expert',76);
INSERT INTO "event_topics" VALUES('private game_started bot-random',27);
INSERT INTO "event_topics" VALUES('private game_started bot-random',29);
INSERT INTO "event_topics" VALUES('private game_started bot-random',33);
INSERT INTO "event_topics" VALUES('private game_started bot-random',39);
INSERT INTO "event_topics" VALUES('private game_started ei0YlM6R',29);
INSERT INTO "event_topics" VALUES('private game_started ei0YlM6R',31);
INSERT INTO "event_topics" VALUES('private game_started iDvWER3y',33);
INSERT INTO "event_topics" VALUES('private game_started n6tgsOI6',28);
INSERT INTO "event_topics" VALUES('private game_started n6tgsOI6',31);
INSERT INTO "event_topics" VALUES('private game_started n6tgsOI6',38);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',4);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',9);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',14);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',27);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',28);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',29);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',30);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',31);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',33);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',38);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',39);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',43);
INSERT INTO "event_topics" VALUES('private game_started pct7kdA8',50);
INSERT INTO "event_topics" VALUES('private game_started rwjq1CrK',4);
INSERT INTO "event_topics" VALUES('private game_started rwjq1CrK',28);
INSERT INTO "event_topics" VALUES('private game_started rwjq1CrK',30);
INSERT INTO "event_topics" VALUES('private invited D7qpaAoM',17);
INSERT INTO "event_topics" VALUES('private invited D7qpaAoM',47);
INSERT INTO "event_topics" VALUES('private invited IeENxdJX',87);
INSERT INTO "event_topics" VALUES('private invited IeENxdJX',100);
INSERT INTO "event_topics" VALUES('private invited YCOh1x8u',87);
INSERT INTO "event_topics" VALUES('private invited YCOh1x8u',100);
INSERT INTO "event_topics" VALUES('private invited pct7kdA8',17);
INSERT INTO "event_topics" VALUES('private invited pct7kdA8',47);
INSERT INTO "event_topics" VALUES('private invited rwjq1CrK',17);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',1);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',6);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',12);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',18);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',22);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',42);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',44);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',49);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',53);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',54);
INSERT INTO "event_topics" VALUES('private seat_changed D7qpaAoM',55);
INSERT INTO "event_topics" VALUES('private seat_changed IeENxdJX',88);
INSERT INTO "event_topics" VALUES('private seat_changed YCOh1x8u',88);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',53);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',54);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',55);
INSERT INTO "event_topics" VALUES('private seat_changed ei0YlM6R',25);
INSERT INTO "event_topics" VALUES('private seat_changed ei0YlM6R',66);
INSERT INTO "event_topics" VALUES('private seat_changed iDvWER3y',32);
INSERT INTO "event_topics" VALUES('private seat_changed n6tgsOI6',24);
INSERT INTO "event_topics" VALUES('private seat_changed n6tgsOI6',40);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',1);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',2);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',5);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',6);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',8);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',12);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',18);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',19);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',20);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',22);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',23);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',24);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',25);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',32);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',35);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',40);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',42);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',44);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',49);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',53);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',54);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',55);
INSERT INTO "event_topics" VALUES('private seat_changed pct7kdA8',66);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',2);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',5);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',6);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',8);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',19);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',20);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',23);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',35);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',54);
INSERT INTO "event_topics" VALUES('private seat_changed rwjq1CrK',55);
INSERT INTO "event_topics" VALUES('private tournament_finished D7qpaAoM',11);
INSERT INTO "event_topics" VALUES('private tournament_finished D7qpaAoM',15);
INSERT INTO "event_topics" VALUES('private tournament_finished pct7kdA8',11);
INSERT INTO "event_topics" VALUES('private tournament_finished pct7kdA8',15);
INSERT INTO "event_topics" VALUES('private tournament_finished pct7kdA8',70);
INSERT INTO "event_topics" VALUES('private tournament_finished rwjq1CrK',11);
INSERT INTO "event_topics" VALUES('private tournament_started D7qpaAoM',3);
INSERT INTO "event_topics" VALUES('private tournament_started D7qpaAoM',13);
INSERT INTO "event_topics" VALUES('private tournament_started D7qpaAoM',26);
INSERT INTO "event_topics" VALUES('private tournament_started IeENxdJX',89);
INSERT INTO "event_topics" VALUES('private tournament_started YCOh1x8u',89);
INSERT INTO "event_topics" VALUES('private tournament_started bot-careful',89);
INSERT INTO "event_topics" VALUES('private tournament_started bot-random',26);
INSERT INTO "event_topics" VALUES('private tournament_started ei0YlM6R',26);
INSERT INTO "event_topics" VALUES('private tournament_started n6tgsOI6',26);
INSERT INTO "event_topics" VALUES('private tournament_started pct7kdA8',3);
INSERT INTO "event_topics" VALUES('private tournament_started pct7kdA8',13);
INSERT INTO "event_topics" VALUES('private tournament_started pct7kdA8',21);
INSERT INTO "event_topics" VALUES('private tournament_started pct7kdA8',26);
INSERT INTO "event_topics" VALUES('private tournament_started rwjq1CrK',3);
INSERT INTO "event_topics" VALUES('private tournament_started rwjq1CrK',21);
INSERT INTO "event_topics" VALUES('private tournament_started rwjq1CrK',26);
INSERT INTO "event_topics" VALUES('seat_changed ',57);
INSERT INTO "event_topics" VALUES('seat_changed ',59);
INSERT INTO "event_topics" VALUES('seat_changed ',62);
INSERT INTO "event_topics" VALUES('seat_changed ',64);
INSERT INTO "event_topics" VALUES('seat_changed ',78);
INSERT INTO "event_topics" VALUES('seat_changed ',80);
INSERT INTO "event_topics" VALUES('seat_changed ',82);
INSERT INTO "event_topics" VALUES('seat_changed ',84);
INSERT INTO "event_topics" VALUES('seat_changed D7qpaAoM',57);
INSERT INTO "event_topics" VALUES('seat_changed D7qpaAoM',59);
INSERT INTO "event_topics" VALUES('seat_changed FuGFGIWJ',78);
INSERT INTO "event_topics" VALUES('seat_changed FuGFGIWJ',80);
INSERT INTO "event_topics" VALUES('seat_changed FuGFGIWJ',82);
INSERT INTO "event_topics" VALUES('seat_changed FuGFGIWJ',84);
INSERT INTO "event_topics" VALUES('seat_changed SVVfrh9m',78);
INSERT INTO "event_topics" VALUES('seat_changed SVVfrh9m',80);
INSERT INTO "event_topics" VALUES('seat_changed SVVfrh9m',82);
INSERT INTO "event_topics" VALUES('seat_changed SVVfrh9m',84);
INSERT INTO "event_topics" VALUES('seat_changed ei0YlM6R',62);
INSERT INTO "event_topics" VALUES('seat_changed ei0YlM6R',64);
INSERT INTO "event_topics" VALUES('seat_changed pct7kdA8',57);
INSERT INTO "event_topics" VALUES('seat_changed pct7kdA8',59);
INSERT INTO "event_topics" VALUES('seat_changed pct7kdA8',62);
INSERT INTO "event_topics" VALUES('seat_changed pct7kdA8',64);
CREATE TABLE events (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "events" VALUES(1,'{"type":"seat_changed","at":"2027-01-04T10:27:46.142195+00:00","game_id":null,"tournament_id":"Xvd2weD67h9BktTr","player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(2,'{"type":"seat_changed","at":"2027-01-04T10:27:46.142195+00:00","game_id":null,"tournament_id":"Xvd2weD67h9BktTr","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(3,'{"type":"tournament_started","at":"2027-01-04T10:27:46.142195+00:00","game_id":null,"tournament_id":"Xvd2weD67h9BktTr","player_ids":["pct7kdA8","D7qpaAoM","rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(4,'{"type":"game_started","at":"2027-01-04T10:27:46.142195+00:00","game_id":"St3mNvl7PZI6ELxg","tournament_id":"Xvd2weD67h9BktTr","player_ids":["rwjq1CrK","D7qpaAoM","pct7kdA8"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(5,'{"type":"seat_changed","at":"2027-01-04T10:27:46.142195+00:00","game_id":null,"tournament_id":"Xvd2weD67h9BktTr","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(6,'{"type":"seat_changed","at":"2027-01-04T10:28:08.142195+00:00","game_id":"St3mNvl7PZI6ELxg","tournament_id":"Xvd2weD67h9BktTr","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":["rwjq1CrK","D7qpaAoM","pct7kdA8"],"ranking":null,"reason":"lost_on_time","seat_ids":["rwjq1CrK","D7qpaAoM","pct7kdA8"],"kept_ids":[],"turn_seconds":5}');
INSERT INTO "events" VALUES(7,'{"type":"game_finished","at":"2027-01-04T10:28:18.142195+00:00","game_id":"St3mNvl7PZI6ELxg","tournament_id":"Xvd2weD67h9BktTr","player_ids":["rwjq1CrK","D7qpaAoM","pct7kdA8"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[1,2,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(8,'{"type":"seat_changed","at":"2027-01-04T10:28:30.142195+00:00","game_id":null,"tournament_id":"Xvd2weD67h9BktTr","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"absent","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(9,'{"type":"game_started","at":"2027-01-04T10:28:32.142195+00:00","game_id":"TfSJIL12oMGXe597","tournament_id":"Xvd2weD67h9BktTr","player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(10,'{"type":"game_finished","at":"2027-01-04T10:28:44.142195+00:00","game_id":"TfSJIL12oMGXe597","tournament_id":"Xvd2weD67h9BktTr","player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(11,'{"type":"tournament_finished","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"Xvd2weD67h9BktTr","player_ids":["pct7kdA8","D7qpaAoM","rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[0,1,2],"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(12,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"oWhl1XNQnitjzxJ9","player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(13,'{"type":"tournament_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"oWhl1XNQnitjzxJ9","player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(14,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"DdtVj21DdGgX9INH","tournament_id":"oWhl1XNQnitjzxJ9","player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(15,'{"type":"tournament_finished","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"oWhl1XNQnitjzxJ9","player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(16,'{"type":"game_cancelled","at":"2027-01-04T10:28:46.142195+00:00","game_id":"DdtVj21DdGgX9INH","tournament_id":"oWhl1XNQnitjzxJ9","player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":"tournament_cancelled","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(17,'{"type":"invited","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"N8FUVp3NPhsXYDLh","player_ids":["pct7kdA8","rwjq1CrK"],"creator_id":"D7qpaAoM","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(18,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"RyiIVaUAuSsae5hP","player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(19,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"mffuJD7oYygoJicW","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(20,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"mffuJD7oYygoJicW","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(21,'{"type":"tournament_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"mffuJD7oYygoJicW","player_ids":["pct7kdA8","rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(22,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(23,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(24,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["n6tgsOI6"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(25,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["ei0YlM6R"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(26,'{"type":"tournament_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["bot-random","D7qpaAoM","rwjq1CrK","n6tgsOI6","ei0YlM6R"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(27,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"mxQAU6W6N5Jqq3BC","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["bot-random","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(28,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"uWEA0hSZ2CnmXSqT","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["rwjq1CrK","n6tgsOI6"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(29,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"aFkl3Bcj6xu9SqSZ","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["ei0YlM6R","bot-random"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(30,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"ao4Mi4SgSqbzKCyO","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["D7qpaAoM","rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(31,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"er59Ij959PYff4sz","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["n6tgsOI6","ei0YlM6R"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(32,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["iDvWER3y"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(33,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"BYa5KPtVRhUfhfsG","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["iDvWER3y","bot-random"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(34,'{"type":"game_finished","at":"2027-01-04T10:28:46.142195+00:00","game_id":"mxQAU6W6N5Jqq3BC","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["bot-random","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(35,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"left","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(36,'{"type":"game_finished","at":"2027-01-04T10:28:46.142195+00:00","game_id":"ao4Mi4SgSqbzKCyO","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["D7qpaAoM","rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(37,'{"type":"game_finished","at":"2027-01-04T10:28:46.142195+00:00","game_id":"uWEA0hSZ2CnmXSqT","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["rwjq1CrK","n6tgsOI6"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(38,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"CVnhTpFJHeBPSw34","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["D7qpaAoM","n6tgsOI6"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(39,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"S8b0J4zbhQFFJMkZ","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["D7qpaAoM","bot-random"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(40,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["n6tgsOI6"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(41,'{"type":"game_opened","at":"2027-01-04T10:28:46.142195+00:00","game_id":"XQ2o7rXK63gGkpr5","tournament_id":null,"player_ids":["pct7kdA8"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8"],"ranking":null,"reason":null,"seat_ids":["pct7kdA8",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(42,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":"XQ2o7rXK63gGkpr5","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":"taken","seat_ids":["pct7kdA8","D7qpaAoM"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(43,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"XQ2o7rXK63gGkpr5","tournament_id":null,"player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(44,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":"XQ2o7rXK63gGkpr5","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":"resigned","seat_ids":["pct7kdA8","D7qpaAoM"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(45,'{"type":"game_finished","at":"2027-01-04T10:28:46.142195+00:00","game_id":"XQ2o7rXK63gGkpr5","tournament_id":null,"player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(46,'{"type":"game_opened","at":"2027-01-04T10:28:46.142195+00:00","game_id":"l72uK6hGxhgEWC6n","tournament_id":null,"player_ids":["pct7kdA8"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":null,"seat_ids":["pct7kdA8",null],"kept_ids":[null,"D7qpaAoM"],"turn_seconds":null}');
INSERT INTO "events" VALUES(47,'{"type":"invited","at":"2027-01-04T10:28:46.142195+00:00","game_id":"l72uK6hGxhgEWC6n","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(48,'{"type":"game_opened","at":"2027-01-04T10:28:46.142195+00:00","game_id":"zLL1Z0zAEjXJ4S4T","tournament_id":null,"player_ids":["pct7kdA8"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8"],"ranking":null,"reason":null,"seat_ids":["pct7kdA8",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(49,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":"zLL1Z0zAEjXJ4S4T","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":"taken","seat_ids":["pct7kdA8","D7qpaAoM"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(50,'{"type":"game_started","at":"2027-01-04T10:28:46.142195+00:00","game_id":"zLL1Z0zAEjXJ4S4T","tournament_id":null,"player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(51,'{"type":"clock_set","at":"2027-01-04T10:28:46.142195+00:00","game_id":"zLL1Z0zAEjXJ4S4T","tournament_id":null,"player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":null,"seat_ids":["pct7kdA8","D7qpaAoM"],"kept_ids":[],"turn_seconds":604800}');
INSERT INTO "events" VALUES(52,'{"type":"game_opened","at":"2027-01-04T10:28:46.142195+00:00","game_id":"xXezpnuOb5EYX8AT","tournament_id":null,"player_ids":["pct7kdA8","bot-expert"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","bot-expert"],"ranking":null,"reason":null,"seat_ids":["pct7kdA8",null,null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(53,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":"xXezpnuOb5EYX8AT","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["pct7kdA8","D7qpaAoM",null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(54,'{"type":"seat_changed","at":"2027-01-04T10:28:46.142195+00:00","game_id":"xXezpnuOb5EYX8AT","tournament_id":null,"player_ids":["rwjq1CrK"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","D7qpaAoM","rwjq1CrK","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["pct7kdA8","D7qpaAoM","rwjq1CrK",null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(55,'{"type":"seat_changed","at":"2027-01-04T10:29:16.142195+00:00","game_id":"xXezpnuOb5EYX8AT","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":"pct7kdA8","private":true,"also_told":["pct7kdA8","rwjq1CrK","bot-expert","D7qpaAoM"],"ranking":null,"reason":"away","seat_ids":["pct7kdA8",null,"rwjq1CrK",null,null,null,"bot-expert"],"kept_ids":[null,"D7qpaAoM",null,null,null,null,null],"turn_seconds":60}');
INSERT INTO "events" VALUES(56,'{"type":"game_opened","at":"2027-01-04T10:29:16.142195+00:00","game_id":"Msj42MDA74GhDbRT","tournament_id":null,"player_ids":["pct7kdA8"],"creator_id":null,"private":false,"also_told":["pct7kdA8"],"ranking":null,"reason":null,"seat_ids":["pct7kdA8",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(57,'{"type":"seat_changed","at":"2027-01-04T10:29:16.142195+00:00","game_id":"Msj42MDA74GhDbRT","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":null,"private":false,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":"taken","seat_ids":["pct7kdA8","D7qpaAoM"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(58,'{"type":"game_started","at":"2027-01-04T10:29:16.142195+00:00","game_id":"Msj42MDA74GhDbRT","tournament_id":null,"player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(59,'{"type":"seat_changed","at":"2027-01-04T10:29:16.142195+00:00","game_id":"Msj42MDA74GhDbRT","tournament_id":null,"player_ids":["D7qpaAoM"],"creator_id":null,"private":false,"also_told":["pct7kdA8","D7qpaAoM"],"ranking":null,"reason":"resigned","seat_ids":["pct7kdA8","D7qpaAoM"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(60,'{"type":"game_finished","at":"2027-01-04T10:29:16.142195+00:00","game_id":"Msj42MDA74GhDbRT","tournament_id":null,"player_ids":["pct7kdA8","D7qpaAoM"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(61,'{"type":"game_opened","at":"2027-01-04T10:29:16.142195+00:00","game_id":"jyI5845zCIAONx66","tournament_id":null,"player_ids":["pct7kdA8"],"creator_id":null,"private":false,"also_told":["pct7kdA8"],"ranking":null,"reason":null,"seat_ids":["pct7kdA8",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(62,'{"type":"seat_changed","at":"2027-01-04T10:29:16.142195+00:00","game_id":"jyI5845zCIAONx66","tournament_id":null,"player_ids":["ei0YlM6R"],"creator_id":null,"private":false,"also_told":["pct7kdA8","ei0YlM6R"],"ranking":null,"reason":"taken","seat_ids":["pct7kdA8","ei0YlM6R"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(63,'{"type":"game_started","at":"2027-01-04T10:29:16.142195+00:00","game_id":"jyI5845zCIAONx66","tournament_id":null,"player_ids":["pct7kdA8","ei0YlM6R"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(64,'{"type":"seat_changed","at":"2027-01-04T10:29:16.142195+00:00","game_id":"jyI5845zCIAONx66","tournament_id":null,"player_ids":["ei0YlM6R"],"creator_id":null,"private":false,"also_told":["pct7kdA8","ei0YlM6R"],"ranking":null,"reason":"resigned","seat_ids":["pct7kdA8","ei0YlM6R"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(65,'{"type":"game_finished","at":"2027-01-04T10:29:16.142195+00:00","game_id":"jyI5845zCIAONx66","tournament_id":null,"player_ids":["pct7kdA8","ei0YlM6R"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(66,'{"type":"seat_changed","at":"2027-01-04T10:29:16.142195+00:00","game_id":null,"tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["ei0YlM6R"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(67,'{"type":"game_finished","at":"2027-01-04T10:29:16.142195+00:00","game_id":"CVnhTpFJHeBPSw34","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["D7qpaAoM","n6tgsOI6"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(68,'{"type":"game_finished","at":"2027-01-04T10:29:16.142195+00:00","game_id":"er59Ij959PYff4sz","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["n6tgsOI6","ei0YlM6R"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(69,'{"type":"game_finished","at":"2027-01-04T10:29:16.142195+00:00","game_id":"aFkl3Bcj6xu9SqSZ","tournament_id":"nuQzVMBxFMtYFAHX","player_ids":["ei0YlM6R","bot-random"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(70,'{"type":"tournament_finished","at":"2027-01-04T10:29:16.142195+00:00","game_id":null,"tournament_id":"zfOMRk3rQ2817LS8","player_ids":["pct7kdA8"],"creator_id":"pct7kdA8","private":true,"also_told":[],"ranking":null,"reason":"too_few_entrants","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(71,'{"type":"game_opened","at":"2027-01-04T10:29:16.142195+00:00","game_id":"AP9r7Zt0qxPdv9C1","tournament_id":null,"player_ids":["FuGFGIWJ","bot-careful"],"creator_id":"FuGFGIWJ","private":false,"also_told":["FuGFGIWJ","bot-careful"],"ranking":null,"reason":null,"seat_ids":["FuGFGIWJ",null,"bot-careful"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(72,'{"type":"game_opened","at":"2027-01-04T10:29:16.142195+00:00","game_id":"cndggFxoLVRATr9n","tournament_id":null,"player_ids":["FuGFGIWJ"],"creator_id":"FuGFGIWJ","private":false,"also_told":["FuGFGIWJ"],"ranking":null,"reason":null,"seat_ids":["FuGFGIWJ",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(73,'{"type":"game_cancelled","at":"2027-01-04T10:29:16.142195+00:00","game_id":"cndggFxoLVRATr9n","tournament_id":null,"player_ids":["FuGFGIWJ"],"creator_id":"FuGFGIWJ","private":false,"also_told":["FuGFGIWJ"],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(74,'{"type":"game_started","at":"2027-01-04T10:29:16.142195+00:00","game_id":"dK1Qaq8zoOuTiP7U","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"FuGFGIWJ","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(75,'{"type":"game_finished","at":"2027-01-04T10:29:16.142195+00:00","game_id":"dK1Qaq8zoOuTiP7U","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"FuGFGIWJ","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(76,'{"type":"game_started","at":"2027-01-04T10:29:16.142195+00:00","game_id":"zK7imXqRzvL3m3eK","tournament_id":null,"player_ids":["FuGFGIWJ","bot-expert"],"creator_id":"FuGFGIWJ","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(77,'{"type":"game_opened","at":"2027-01-04T10:29:16.142195+00:00","game_id":"RVxEJAbuuY9EQTnD","tournament_id":null,"player_ids":["FuGFGIWJ"],"creator_id":"FuGFGIWJ","private":false,"also_told":["FuGFGIWJ"],"ranking":null,"reason":null,"seat_ids":["FuGFGIWJ",null],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(78,'{"type":"seat_changed","at":"2027-01-04T10:29:16.142195+00:00","game_id":"RVxEJAbuuY9EQTnD","tournament_id":null,"player_ids":["SVVfrh9m"],"creator_id":"FuGFGIWJ","private":false,"also_told":["FuGFGIWJ","SVVfrh9m"],"ranking":null,"reason":"taken","seat_ids":["FuGFGIWJ","SVVfrh9m"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(79,'{"type":"game_started","at":"2027-01-04T10:29:16.142195+00:00","game_id":"RVxEJAbuuY9EQTnD","tournament_id":null,"player_ids":["FuGFGIWJ","SVVfrh9m"],"creator_id":"FuGFGIWJ","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(80,'{"type":"seat_changed","at":"2027-01-04T10:29:18.142195+00:00","game_id":"RVxEJAbuuY9EQTnD","tournament_id":null,"player_ids":["FuGFGIWJ"],"creator_id":"FuGFGIWJ","private":false,"also_told":["FuGFGIWJ","SVVfrh9m"],"ranking":null,"reason":"timed_out","seat_ids":["FuGFGIWJ","SVVfrh9m"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(81,'{"type":"game_opened","at":"2027-01-04T10:29:18.142195+00:00","game_id":"yFdquXkfwk58lbGm","tournament_id":null,"player_ids":["FuGFGIWJ"],"creator_id":null,"private":false,"also_told":["FuGFGIWJ"],"ranking":null,"reason":null,"seat_ids":["FuGFGIWJ",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(82,'{"type":"seat_changed","at":"2027-01-04T10:29:18.142195+00:00","game_id":"yFdquXkfwk58lbGm","tournament_id":null,"player_ids":["SVVfrh9m"],"creator_id":null,"private":false,"also_told":["FuGFGIWJ","SVVfrh9m"],"ranking":null,"reason":"taken","seat_ids":["FuGFGIWJ","SVVfrh9m"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(83,'{"type":"game_started","at":"2027-01-04T10:29:18.142195+00:00","game_id":"yFdquXkfwk58lbGm","tournament_id":null,"player_ids":["FuGFGIWJ","SVVfrh9m"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(84,'{"type":"seat_changed","at":"2027-01-04T10:29:18.142195+00:00","game_id":"yFdquXkfwk58lbGm","tournament_id":null,"player_ids":["SVVfrh9m"],"creator_id":null,"private":false,"also_told":["FuGFGIWJ","SVVfrh9m"],"ranking":null,"reason":"resigned","seat_ids":["FuGFGIWJ","SVVfrh9m"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(85,'{"type":"game_finished","at":"2027-01-04T10:29:18.142195+00:00","game_id":"yFdquXkfwk58lbGm","tournament_id":null,"player_ids":["FuGFGIWJ","SVVfrh9m"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(86,'{"type":"game_opened","at":"2027-01-04T10:29:18.142195+00:00","game_id":"JlVgBe4D58VnEUFt","tournament_id":null,"player_ids":["FuGFGIWJ"],"creator_id":null,"private":false,"also_told":["FuGFGIWJ"],"ranking":null,"reason":null,"seat_ids":["FuGFGIWJ",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(87,'{"type":"invited","at":"2027-01-04T10:29:18.142195+00:00","game_id":null,"tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["YCOh1x8u"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(88,'{"type":"seat_changed","at":"2027-01-04T10:29:18.142195+00:00","game_id":null,"tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["YCOh1x8u"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(89,'{"type":"tournament_started","at":"2027-01-04T10:29:18.142195+00:00","game_id":null,"tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["IeENxdJX","bot-careful","YCOh1x8u"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(90,'{"type":"game_started","at":"2027-01-04T10:29:18.142195+00:00","game_id":"jSmyOHPNQdYyCqVZ","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["IeENxdJX","bot-careful"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(91,'{"type":"game_started","at":"2027-01-04T10:29:18.142195+00:00","game_id":"snNERUZ6EhoGuaUd","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["bot-careful","YCOh1x8u"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(92,'{"type":"game_finished","at":"2027-01-04T10:29:18.142195+00:00","game_id":"jSmyOHPNQdYyCqVZ","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["IeENxdJX","bot-careful"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(93,'{"type":"game_started","at":"2027-01-04T10:29:18.142195+00:00","game_id":"xKI2O4XBpLoYBHg5","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["bot-careful","IeENxdJX"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(94,'{"type":"game_finished","at":"2027-01-04T10:29:18.142195+00:00","game_id":"xKI2O4XBpLoYBHg5","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["bot-careful","IeENxdJX"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(95,'{"type":"game_finished","at":"2027-01-04T10:29:18.142195+00:00","game_id":"snNERUZ6EhoGuaUd","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["bot-careful","YCOh1x8u"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(96,'{"type":"game_started","at":"2027-01-04T10:29:18.142195+00:00","game_id":"PMLqlVfzVrl2I7K4","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["YCOh1x8u","IeENxdJX"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(97,'{"type":"game_finished","at":"2027-01-04T10:29:18.142195+00:00","game_id":"PMLqlVfzVrl2I7K4","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["YCOh1x8u","IeENxdJX"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(98,'{"type":"game_started","at":"2027-01-04T10:29:18.142195+00:00","game_id":"qmiL8aDz4ZpJq3QG","tournament_id":"aS1CeBV4t7NjFaNa","player_ids":["IeENxdJX","YCOh1x8u"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(99,'{"type":"game_opened","at":"2027-01-04T10:29:18.142195+00:00","game_id":"i8oI84f26PwjfTs9","tournament_id":null,"player_ids":["IeENxdJX"],"creator_id":"IeENxdJX","private":true,"also_told":["IeENxdJX","YCOh1x8u"],"ranking":null,"reason":null,"seat_ids":["IeENxdJX",null],"kept_ids":[null,"YCOh1x8u"],"turn_seconds":null}');
INSERT INTO "events" VALUES(100,'{"type":"invited","at":"2027-01-04T10:29:18.142195+00:00","game_id":"i8oI84f26PwjfTs9","tournament_id":null,"player_ids":["YCOh1x8u"],"creator_id":"IeENxdJX","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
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
	snapshot TEXT, end_reason TEXT, tournament_id TEXT, rematch_id TEXT, kept TEXT, ratings TEXT, counted BOOLEAN, away TEXT, seats_since TEXT, 
	PRIMARY KEY (number), 
	FOREIGN KEY(creator_id) REFERENCES players (id)
);
INSERT INTO "games" VALUES(1,'St3mNvl7PZI6ELxg',1,'finished',19,'pct7kdA8','2027-01-04T10:27:46.142195+00:00','2027-01-04T10:28:18.142195+00:00',1,0,1,1,0,1,'a2cfc7a272907484595c10c96c58feb4094a6dde7c805190b2084466119fc77e',0,0,5,NULL,NULL,NULL,NULL,'[3,0,0]','[["rwjq1CrK","hal",false],["D7qpaAoM","Gustav",false],["pct7kdA8","Faÿ",false]]','{"version":1,"step":17,"round":1,"total":123,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1,0],"out":[0,2],"hands":["","-10 101 DOUBLE",""],"pile":"10 4 10 2 9 2 -10 TURN 10 1 6 101 7 TURN -10 10 PASS 101 101 TURN 50 SHOT 6 10 -10 8 5 TURN -1 PASS PASS 2 7 SHOT","discards":"8 1 5 5 3 8 3 9 101 6 4 7 -1 10 1 3 4 9 50 PASS DOUBLE","reshuffles":0,"plays":"0:8 1:1 2:5 0:5 1:3 2:8 1:6 2:4 1:7 2:-1 1:10 2:1 1:3 2:4 1:9 2:50","last_round":null}','no_lives','Xvd2weD67h9BktTr',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(2,'TfSJIL12oMGXe597',1,'finished',16,'pct7kdA8','2027-01-04T10:28:32.142195+00:00','2027-01-04T10:28:44.142195+00:00',1,0,1,1,0,1,'05375c8f0f85933f819ee61ec1fb253ba1003e6b4a312c6dc517398ed83547b0',0,0,5,NULL,NULL,NULL,NULL,'[0,0]','[["pct7kdA8","Faÿ",false],["D7qpaAoM","Gustav",false]]','{"version":1,"step":14,"round":1,"total":109,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["6 PASS SHOT",""],"pile":"101 -10 5 8 2 101 TURN 7 3 6 4 8 -10 SHOT DOUBLE -1 1 7 101 6 5 10 50 PASS TURN TURN 101 101 10 3 9 PASS 9 10 2 -1 DOUBLE -10 5","discards":"50 1 -10 4 3 9 4 7 10 10 10 1 2 8 PASS TURN","reshuffles":0,"plays":"0:50 1:1 0:-10 1:4 0:3 1:9 0:4 1:7 0:10 1:10 0:10 1:1 0:2 1:8","last_round":null}','no_lives','Xvd2weD67h9BktTr',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(3,'DdtVj21DdGgX9INH',1,'cancelled',3,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,1,0,1,1,0,1,'321d079dd88907fb986c81c0bd626a32ffc9a35e51ad7e8fed80110e381120d4',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["pct7kdA8","Faÿ",false],["D7qpaAoM","Gustav",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["-10 101 SHOT","1 6 10"],"pile":"PASS 1 101 8 8 101 TURN 9 4 3 2 10 8 10 TURN PASS 3 5 -10 7 7 PASS 10 10 50 TURN PASS 5 101 10 -1 101 TURN DOUBLE 2 -10 4 6 7 3 -1 4 9 SHOT DOUBLE 50 5 6 9 -10 2 1","discards":"","reshuffles":0,"plays":"","last_round":null}','tournament_cancelled','oWhl1XNQnitjzxJ9',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(4,'mxQAU6W6N5Jqq3BC',1,'finished',4,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:28:46.142195+00:00',1,0,1,1,0,1,'ff754cbdd5b3fe9737796cb0c3ba1ce1a8c8819068de4f679bd5748bdb5c2afe',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["bot-random","random",true],["D7qpaAoM","Gustav",false]]','{"version":1,"step":2,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 2 -10",""],"pile":"8 5 9 50 3 TURN SHOT 4 DOUBLE 9 101 2 -10 10 TURN TURN 6 101 8 7 -10 -1 8 TURN 10 1 101 PASS 101 SHOT 3 5 -1 5 1 4 10 7 6 3 4 7 50 1 10 101 PASS 10 -10 DOUBLE 9","discards":"PASS 6 10 PASS","reshuffles":0,"plays":"0:PASS","last_round":null}','resigned','nuQzVMBxFMtYFAHX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(5,'uWEA0hSZ2CnmXSqT',1,'finished',2,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:28:46.142195+00:00',1,0,1,1,0,1,'60e5fce8eb561f1bddf5a905fe586be9a73ac03f06df3a6b316d7d34a34eaa18',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["rwjq1CrK","hal",false],["n6tgsOI6","ivy",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","1 1 TURN"],"pile":"DOUBLE -10 10 5 2 7 9 7 8 10 3 TURN 6 PASS 101 101 PASS 6 8 -10 SHOT 10 SHOT 2 50 -1 10 3 7 3 9 101 5 1 TURN 6 101 2 4 5 -10 PASS PASS 50 8 4 101 4 -10 10 9 -1","discards":"10 TURN DOUBLE","reshuffles":0,"plays":"","last_round":null}','resigned','nuQzVMBxFMtYFAHX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(6,'aFkl3Bcj6xu9SqSZ',1,'finished',3,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:29:16.142195+00:00',1,0,1,1,0,1,'cd7c7348336074091c28983315495e65b8581c08618d3ae506b36dd56728576a',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["ei0YlM6R","mal",false],["bot-random","random",true]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","6 8 TURN"],"pile":"101 5 SHOT 2 10 101 -10 TURN PASS 8 101 TURN 1 4 10 -10 2 -1 1 TURN 101 10 4 7 101 SHOT 1 50 PASS DOUBLE 6 5 4 5 10 7 -10 7 PASS 3 DOUBLE 6 -1 3 8 9 10 3 PASS -10 9 50","discards":"2 9 10","reshuffles":0,"plays":"","last_round":null}','resigned','nuQzVMBxFMtYFAHX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(7,'ao4Mi4SgSqbzKCyO',1,'finished',3,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:28:46.142195+00:00',1,0,1,1,0,1,'8ec5cc07665fcc4e838c0b3c216535811b3f8dbdc2dfcec576385a7d1e804353',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["D7qpaAoM","Gustav",false],["rwjq1CrK","hal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 8 9",""],"pile":"10 DOUBLE 101 PASS TURN 101 10 5 1 10 SHOT 7 -10 PASS 6 6 5 DOUBLE -10 10 1 6 1 10 -10 50 3 2 2 -1 3 7 4 4 4 -10 50 SHOT 10 101 3 5 PASS 8 101 101 TURN 8 7 TURN PASS -1","discards":"9 9 TURN","reshuffles":0,"plays":"","last_round":null}','resigned','nuQzVMBxFMtYFAHX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(8,'er59Ij959PYff4sz',1,'finished',3,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:29:16.142195+00:00',1,0,1,1,0,1,'68c7eddf0a35af35167ffd67683bfc7fccb2a4d776299d5f30b712e52503f42c',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["n6tgsOI6","ivy",false],["ei0YlM6R","mal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","7 8 PASS"],"pile":"-10 101 9 50 4 SHOT 101 DOUBLE 50 4 5 -10 8 DOUBLE 3 1 7 6 10 TURN PASS 101 -1 6 6 TURN 9 1 -10 2 10 2 3 7 5 101 -10 10 10 TURN SHOT 10 8 10 4 PASS 2 1 -1 PASS TURN 9","discards":"3 5 101","reshuffles":0,"plays":"","last_round":null}','resigned','nuQzVMBxFMtYFAHX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(9,'BYa5KPtVRhUfhfsG',1,'playing',2,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,1,0,1,1,0,1,'582ec40ca14922d7f173b2d582afa016eb33e0380a56f02306f303f5cc0efcc5',0,0,604800,NULL,'iDvWER3y','2027-01-04T10:28:46.142195+00:00','2027-01-11T10:29:16.142195+00:00','[0,0]','[["iDvWER3y","jo",false],["bot-random","random",true]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["4 5 50","3 8 10"],"pile":"DOUBLE 2 101 101 1 PASS 50 10 9 PASS 6 -10 3 TURN 7 SHOT 6 2 PASS 5 TURN 4 101 7 9 3 101 DOUBLE 7 PASS 1 TURN 6 10 -10 -1 4 10 -10 2 8 101 -1 10 10 9 -10 5 1 TURN 8 SHOT","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'nuQzVMBxFMtYFAHX',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'CVnhTpFJHeBPSw34',1,'finished',4,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:29:16.142195+00:00',1,0,1,1,0,1,'fb3a2375d60eadea7e13e456dd0d1e27a8f1bb31b83fb20c0e649b8519635412',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["D7qpaAoM","Gustav",false],["n6tgsOI6","ivy",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["10 -10 PASS",""],"pile":"DOUBLE 101 7 5 2 -10 -1 9 8 -1 101 9 -10 6 2 PASS 101 TURN SHOT SHOT 5 TURN 10 8 4 4 10 7 6 TURN 8 1 10 10 3 7 101 50 TURN -10 3 9 4 50 PASS 10 5 3 PASS 101 DOUBLE 6","discards":"1 1 2","reshuffles":0,"plays":"","last_round":null}','resigned','nuQzVMBxFMtYFAHX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(11,'S8b0J4zbhQFFJMkZ',1,'playing',3,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,1,0,1,1,0,1,'c22f65cc855ae32a430a3bd569fb64a3a8228d582b1e075ef051eafc6ca0d091',0,0,604800,NULL,'D7qpaAoM','2027-01-04T10:28:46.142195+00:00','2027-01-11T10:29:16.142195+00:00','[0,0]','[["D7qpaAoM","Gustav",false],["bot-random","random",true]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["4 4 TURN","2 8 10"],"pile":"50 7 -10 1 3 10 TURN 7 DOUBLE 1 1 TURN 7 6 TURN PASS 8 -1 8 -1 10 101 SHOT 6 3 -10 PASS 5 5 10 4 5 6 10 101 2 101 3 DOUBLE 9 9 PASS -10 PASS 101 2 101 SHOT 50 9 -10 10","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'nuQzVMBxFMtYFAHX',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'XQ2o7rXK63gGkpr5',1,'finished',5,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:28:46.142195+00:00',1,0,3,1,0,1,'duel-24892',1,0,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["pct7kdA8","Faÿ",false],["D7qpaAoM","Gustav",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 10 SHOT",""],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"3 7 9","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,'l72uK6hGxhgEWC6n',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'l72uK6hGxhgEWC6n',1,'waiting',2,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,1,0,3,1,0,1,'6adb92114d5635f0e93971f3afb98f491adf228060dfd8171e581dbea45f6d8b',0,0,NULL,NULL,NULL,NULL,'2027-01-05T10:28:46.142195+00:00','[0,0]','[["pct7kdA8","Faÿ",false],null]',NULL,NULL,NULL,NULL,'[null,["D7qpaAoM","Gustav",false]]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'zLL1Z0zAEjXJ4S4T',1,'playing',5,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,1,0,3,1,0,1,'duel-24892',1,0,604800,NULL,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-11T10:29:16.142195+00:00','[0,0]','[["pct7kdA8","Faÿ",false],["D7qpaAoM","Gustav",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[3,3],"out":[],"hands":["2 10 SHOT","3 7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'xXezpnuOb5EYX8AT',1,'waiting',5,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,1,0,3,1,0,1,'64d7634d0c9a7914fb0c4d44a0ebe9aff669dbca2758342bc9865a577243c6e0',0,NULL,60,NULL,NULL,NULL,'2027-01-05T10:28:46.142195+00:00','[0,0,0,0,0,0,0]','[["pct7kdA8","Faÿ",false],null,["rwjq1CrK","hal",false],null,null,null,["bot-expert","expert",true]]',NULL,NULL,NULL,NULL,'[null,["D7qpaAoM","Gustav",false],null,null,null,null,null]',NULL,NULL,'["D7qpaAoM"]','["2027-01-04T10:28:46.142195+00:00","2027-01-04T10:29:16.142195+00:00","2027-01-04T10:28:46.142195+00:00","2027-01-04T10:28:46.142195+00:00","2027-01-04T10:28:46.142195+00:00","2027-01-04T10:28:46.142195+00:00","2027-01-04T10:28:46.142195+00:00"]');
INSERT INTO "games" VALUES(16,'Msj42MDA74GhDbRT',1,'finished',4,NULL,'2027-01-04T10:29:16.142195+00:00','2027-01-04T10:29:16.142195+00:00',0,1,3,1,0,1,'16b726722f3c346b61b0236b48fe69f85c4bc328c3910647e3dcf740ced86695',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["pct7kdA8","Faÿ",false],["D7qpaAoM","Gustav",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 3 8",""],"pile":"4 101 PASS -10 50 10 PASS 1 10 TURN 7 9 2 10 -10 TURN TURN 1 101 1 -1 8 4 3 4 3 DOUBLE PASS 10 6 -10 2 -1 -10 101 TURN 10 SHOT 101 SHOT 10 6 9 DOUBLE 7 5 7 50 9 101 8 PASS","discards":"5 5 6","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'jyI5845zCIAONx66',1,'finished',4,NULL,'2027-01-04T10:29:16.142195+00:00','2027-01-04T10:29:16.142195+00:00',0,1,3,1,0,1,'b5334444f495e564611ce122599697a32625e6c0fef251b97fd6b835abf9e85f',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["pct7kdA8","Faÿ",false],["ei0YlM6R","mal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["1 6 -1",""],"pile":"1 10 -10 10 10 5 DOUBLE 2 101 2 -10 101 10 7 SHOT 6 TURN 101 -10 3 -1 3 DOUBLE -10 PASS 6 5 1 7 TURN 8 4 TURN 2 SHOT 101 10 50 9 4 PASS 101 8 4 PASS 7 TURN 50 8 3 10 9","discards":"5 9 PASS","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'AP9r7Zt0qxPdv9C1',1,'waiting',1,'FuGFGIWJ','2027-01-04T10:29:16.142195+00:00',NULL,0,0,3,1,0,1,'354ae1872d2e8dfce882892f498a7e7c7476ec4d8b0b83b33dc99616a90ccfca',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T10:29:16.142195+00:00','[0,0,0]','[["FuGFGIWJ","ada",false],null,["bot-careful","careful",true]]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(19,'cndggFxoLVRATr9n',1,'cancelled',2,'FuGFGIWJ','2027-01-04T10:29:16.142195+00:00',NULL,0,0,3,1,0,1,'3f8689c72f6a6dace05462f53eac6615bb08373eb44cf89c9a4e31cdf39acb50',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["FuGFGIWJ","ada",false],null]',NULL,'cancelled_by_creator',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'dK1Qaq8zoOuTiP7U',1,'finished',14,'FuGFGIWJ','2027-01-04T10:29:16.142195+00:00','2027-01-04T10:29:16.142195+00:00',0,0,1,1,0,1,'with a SHOT',1,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":13,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 7 10",""],"pile":"4 9 TURN 3 5 PASS 2 3 -10 -10 PASS 4 PASS 3 50 6 TURN 9 -10 6 5 2 PASS -1 101 TURN 8 101 DOUBLE 7 1 10 1 6 TURN 101 4 SHOT 50 8","discards":"7 9 5 8 SHOT 10 -10 10 101 -1 101 DOUBLE 10 1 10","reshuffles":0,"plays":"1:7 0:9 1:5 0:8 1:SHOT:0 0:10 1:-10 0:10 1:101 0:-1 1:101 0:DOUBLE 1:10","last_round":null}','no_lives',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(21,'zK7imXqRzvL3m3eK',1,'playing',15,'FuGFGIWJ','2027-01-04T10:29:16.142195+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'FuGFGIWJ','2027-01-04T10:29:16.142195+00:00',NULL,'[0,0]','[["FuGFGIWJ","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(22,'RVxEJAbuuY9EQTnD',1,'playing',4,'FuGFGIWJ','2027-01-04T10:29:16.142195+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'FuGFGIWJ','2027-01-04T10:29:18.142195+00:00','2027-01-04T10:29:19.142195+00:00','[1,0]','[["FuGFGIWJ","ada",false],["SVVfrh9m","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(23,'yFdquXkfwk58lbGm',1,'finished',3,NULL,'2027-01-04T10:29:18.142195+00:00','2027-01-04T10:29:18.142195+00:00',0,1,3,1,0,1,'b7c0212f42a451174a0ebe610935d5826294540513b9fe1814a8bd0ec9a1ec3e',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["FuGFGIWJ","ada",false],["SVVfrh9m","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["10 SHOT DOUBLE",""],"pile":"5 101 4 3 6 50 TURN PASS PASS 6 8 -10 DOUBLE 7 TURN 1 101 10 -10 6 101 3 3 -1 8 10 101 9 10 101 5 50 7 1 10 PASS 2 10 TURN 2 7 8 5 9 -10 9 4 -1 PASS SHOT -10 2","discards":"1 4 TURN","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL,NULL,NULL);
INSERT INTO "games" VALUES(24,'JlVgBe4D58VnEUFt',1,'waiting',1,NULL,'2027-01-04T10:29:18.142195+00:00',NULL,0,1,3,1,0,1,'05f8a3729d8ede5753cd9d7b9f1567d8774ff70da2ef906e8bbc37c9029abab1',0,NULL,30,'2',NULL,NULL,'2027-01-05T10:29:18.142195+00:00','[0,0]','[["FuGFGIWJ","ada",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(25,'jSmyOHPNQdYyCqVZ',1,'finished',12,'IeENxdJX','2027-01-04T10:29:18.142195+00:00','2027-01-04T10:29:18.142195+00:00',1,0,1,1,0,1,'7586923d3e8791b279eaeb5b14abba4d0da835fecf792fdbb722fc629e30319f',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["IeENxdJX","cy",false],["bot-careful","careful",true]]','{"version":1,"step":11,"round":1,"total":110,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","1 TURN SHOT"],"pile":"-1 2 101 9 PASS 5 4 TURN TURN 3 101 10 1 101 101 PASS -1 2 7 DOUBLE PASS 7 9 SHOT -10 6 8 -10 -10 6 10 5 50 6 3 PASS 101 10 4 7 10 TURN","discards":"1 50 4 9 10 8 5 3 8 2 10 -10 DOUBLE","reshuffles":0,"plays":"0:1 1:50 0:4 1:9 0:10 1:8 0:5 1:3 0:8 1:2 0:10","last_round":null}','no_lives','aS1CeBV4t7NjFaNa',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(26,'snNERUZ6EhoGuaUd',1,'finished',17,'IeENxdJX','2027-01-04T10:29:18.142195+00:00','2027-01-04T10:29:18.142195+00:00',1,0,1,1,0,1,'2485e332728c3479d74034e9976c9179198e5f6a7510fe2403a7dd223c2960a7',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["YCOh1x8u","di",false]]','{"version":1,"step":16,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["1 5 PASS",""],"pile":"4 SHOT 101 6 3 PASS -10 PASS 9 3 9 9 101 -1 2 7 10 101 10 7 -10 TURN DOUBLE 6 PASS 2 10 7 -1 50 5 SHOT 1 10 5 101 10","discards":"10 2 6 4 8 8 4 50 TURN -10 -10 3 8 101 TURN 1 TURN DOUBLE","reshuffles":0,"plays":"0:10 1:2 0:6 1:4 0:8 1:8 0:4 1:50 0:TURN 1:-10 0:-10 1:3 0:8 1:101 0:TURN 1:1","last_round":null}','no_lives','aS1CeBV4t7NjFaNa',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(27,'xKI2O4XBpLoYBHg5',1,'finished',3,'IeENxdJX','2027-01-04T10:29:18.142195+00:00','2027-01-04T10:29:18.142195+00:00',1,0,1,1,0,1,'373083dec4795b54d54741f704c78620e4cc34d9d282f03554afca48d842bb23',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["IeENxdJX","cy",false]]','{"version":1,"step":2,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["8 TURN TURN",""],"pile":"PASS DOUBLE 9 10 4 10 101 9 5 101 2 -10 8 SHOT 101 7 -10 TURN 6 3 50 2 PASS SHOT 10 -10 101 1 7 7 4 TURN 4 PASS 1 10 -10 2 PASS -1 DOUBLE 9 -1 3 5 10 5 6 8 6 50","discards":"101 1 3 10","reshuffles":0,"plays":"0:101 1:1","last_round":null}','no_lives','aS1CeBV4t7NjFaNa',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(28,'PMLqlVfzVrl2I7K4',1,'finished',10,'IeENxdJX','2027-01-04T10:29:18.142195+00:00','2027-01-04T10:29:18.142195+00:00',1,0,1,1,0,1,'f5e59f8b107ea082c75e710c70da266fc76aa969f3a793835f699aae2a155934',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["YCOh1x8u","di",false],["IeENxdJX","cy",false]]','{"version":1,"step":9,"round":1,"total":103,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","3 101 101"],"pile":"DOUBLE -10 9 TURN 4 -1 SHOT PASS PASS -10 1 50 10 1 7 10 4 SHOT 3 101 10 5 TURN 8 10 8 7 9 6 4 DOUBLE 50 TURN 6 8 6 10 PASS 2 TURN 101 PASS 1 -10","discards":"3 9 5 7 5 2 10 101 2 -1 -10","reshuffles":0,"plays":"0:3 1:9 0:5 1:7 0:5 1:2 0:10 1:101 0:2","last_round":null}','no_lives','aS1CeBV4t7NjFaNa',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(29,'qmiL8aDz4ZpJq3QG',1,'playing',1,'IeENxdJX','2027-01-04T10:29:18.142195+00:00',NULL,1,0,1,1,0,1,'3b39be759374c35df2bd319230b0c4ad2754952df6f344f2f073391089c656e5',0,0,30,NULL,'IeENxdJX','2027-01-04T10:29:18.142195+00:00','2027-01-04T10:29:48.142195+00:00','[0,0]','[["IeENxdJX","cy",false],["YCOh1x8u","di",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["4 101 TURN","101 PASS DOUBLE"],"pile":"-10 PASS 8 9 TURN TURN 50 7 3 8 10 PASS DOUBLE SHOT PASS 10 4 9 1 -10 5 2 7 50 1 101 8 3 -10 3 5 -10 6 10 6 10 -1 10 9 101 TURN 5 -1 4 SHOT 101 2 1 7 6 10 2","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'aS1CeBV4t7NjFaNa',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(30,'i8oI84f26PwjfTs9',1,'waiting',1,'IeENxdJX','2027-01-04T10:29:18.142195+00:00',NULL,1,0,3,1,0,1,'9f457282b4d64fa18d9751629dd33bfd2e444c446cf11e58855bdb32bf4bf7f6',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T10:29:18.142195+00:00','[0,0]','[["IeENxdJX","cy",false],null]',NULL,NULL,NULL,NULL,'[null,["YCOh1x8u","di",false]]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(31,'VRjWctl7cCTUpRpZ',1,'waiting',1,'iiqHeugx','2027-01-04T10:29:18.142195+00:00',NULL,1,0,3,1,0,1,'ae7101059a49d5f7ad4efc30623ba17147065d9478c47c526a8431e7b850aec2',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T10:29:18.142195+00:00','[0,0]','[["iiqHeugx","last",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	back_at TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,'2027-01-04T10:29:16.142195+00:00','2027-01-04T10:29:16.142195+00:00');
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "invitations" VALUES('N8FUVp3NPhsXYDLh','pct7kdA8','tournament','2027-01-04T10:28:46.142195+00:00');
INSERT INTO "invitations" VALUES('N8FUVp3NPhsXYDLh','rwjq1CrK','tournament','2027-01-04T10:28:46.142195+00:00');
INSERT INTO "invitations" VALUES('l72uK6hGxhgEWC6n','D7qpaAoM','game','2027-01-04T10:28:46.142195+00:00');
INSERT INTO "invitations" VALUES('i8oI84f26PwjfTs9','YCOh1x8u','game','2027-01-04T10:29:18.142195+00:00');
CREATE TABLE leases (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	until TEXT NOT NULL, 
	lapsed BOOLEAN NOT NULL, 
	PRIMARY KEY (id, player_id)
);
INSERT INTO "leases" VALUES('RyiIVaUAuSsae5hP','D7qpaAoM','2027-01-04T10:34:16.142195+00:00',1);
INSERT INTO "leases" VALUES('xXezpnuOb5EYX8AT','rwjq1CrK','2027-01-04T10:38:46.142195+00:00',0);
INSERT INTO "leases" VALUES('xXezpnuOb5EYX8AT','D7qpaAoM','2027-01-04T10:34:16.142195+00:00',1);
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
INSERT INTO "meetings" VALUES('D7qpaAoM','bot-random',1,1,0);
INSERT INTO "meetings" VALUES('D7qpaAoM','n6tgsOI6',1,1,1);
INSERT INTO "meetings" VALUES('D7qpaAoM','pct7kdA8',0,1,0);
INSERT INTO "meetings" VALUES('D7qpaAoM','pct7kdA8',1,3,1);
INSERT INTO "meetings" VALUES('D7qpaAoM','rwjq1CrK',1,2,2);
INSERT INTO "meetings" VALUES('FuGFGIWJ','SVVfrh9m',0,1,1);
INSERT INTO "meetings" VALUES('IeENxdJX','YCOh1x8u',1,1,1);
INSERT INTO "meetings" VALUES('IeENxdJX','bot-careful',1,2,0);
INSERT INTO "meetings" VALUES('SVVfrh9m','FuGFGIWJ',0,1,0);
INSERT INTO "meetings" VALUES('YCOh1x8u','IeENxdJX',1,1,0);
INSERT INTO "meetings" VALUES('YCOh1x8u','bot-careful',1,1,0);
INSERT INTO "meetings" VALUES('bot-careful','IeENxdJX',1,2,2);
INSERT INTO "meetings" VALUES('bot-careful','YCOh1x8u',1,1,1);
INSERT INTO "meetings" VALUES('bot-careful','bot-random',0,1,1);
INSERT INTO "meetings" VALUES('bot-random','D7qpaAoM',1,1,1);
INSERT INTO "meetings" VALUES('bot-random','bot-careful',0,1,0);
INSERT INTO "meetings" VALUES('bot-random','ei0YlM6R',1,1,1);
INSERT INTO "meetings" VALUES('ei0YlM6R','bot-random',1,1,0);
INSERT INTO "meetings" VALUES('ei0YlM6R','n6tgsOI6',1,1,1);
INSERT INTO "meetings" VALUES('ei0YlM6R','pct7kdA8',0,1,0);
INSERT INTO "meetings" VALUES('n6tgsOI6','D7qpaAoM',1,1,0);
INSERT INTO "meetings" VALUES('n6tgsOI6','ei0YlM6R',1,1,0);
INSERT INTO "meetings" VALUES('n6tgsOI6','rwjq1CrK',1,1,1);
INSERT INTO "meetings" VALUES('pct7kdA8','D7qpaAoM',0,1,1);
INSERT INTO "meetings" VALUES('pct7kdA8','D7qpaAoM',1,3,2);
INSERT INTO "meetings" VALUES('pct7kdA8','ei0YlM6R',0,1,1);
INSERT INTO "meetings" VALUES('pct7kdA8','rwjq1CrK',1,1,1);
INSERT INTO "meetings" VALUES('rwjq1CrK','D7qpaAoM',1,2,0);
INSERT INTO "meetings" VALUES('rwjq1CrK','n6tgsOI6',1,1,0);
INSERT INTO "meetings" VALUES('rwjq1CrK','pct7kdA8',1,1,0);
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
INSERT INTO "moves" VALUES(1,1,1,0,'play','8',NULL,1,8,NULL,1,'2027-01-04T10:27:52.142195+00:00');
INSERT INTO "moves" VALUES(1,2,1,1,'play','1',NULL,1,9,NULL,0,'2027-01-04T10:27:52.142195+00:00');
INSERT INTO "moves" VALUES(1,3,1,2,'play','5',NULL,1,14,NULL,0,'2027-01-04T10:27:54.142195+00:00');
INSERT INTO "moves" VALUES(1,4,1,0,'play','5',NULL,1,19,NULL,1,'2027-01-04T10:28:00.142195+00:00');
INSERT INTO "moves" VALUES(1,5,1,1,'play','3',NULL,1,22,NULL,0,'2027-01-04T10:28:00.142195+00:00');
INSERT INTO "moves" VALUES(1,6,1,2,'play','8',NULL,1,30,NULL,0,'2027-01-04T10:28:02.142195+00:00');
INSERT INTO "moves" VALUES(1,7,1,0,'resign',NULL,NULL,NULL,30,NULL,1,'2027-01-04T10:28:08.142195+00:00');
INSERT INTO "moves" VALUES(1,8,1,1,'play','6',NULL,1,36,NULL,0,'2027-01-04T10:28:08.142195+00:00');
INSERT INTO "moves" VALUES(1,9,1,2,'play','4',NULL,1,40,NULL,0,'2027-01-04T10:28:10.142195+00:00');
INSERT INTO "moves" VALUES(1,10,1,1,'play','7',NULL,1,47,NULL,0,'2027-01-04T10:28:10.142195+00:00');
INSERT INTO "moves" VALUES(1,11,1,2,'play','-1',NULL,1,46,NULL,0,'2027-01-04T10:28:12.142195+00:00');
INSERT INTO "moves" VALUES(1,12,1,1,'play','10',NULL,1,56,NULL,0,'2027-01-04T10:28:12.142195+00:00');
INSERT INTO "moves" VALUES(1,13,1,2,'play','1',NULL,1,57,NULL,0,'2027-01-04T10:28:14.142195+00:00');
INSERT INTO "moves" VALUES(1,14,1,1,'play','3',NULL,1,60,NULL,0,'2027-01-04T10:28:14.142195+00:00');
INSERT INTO "moves" VALUES(1,15,1,2,'play','4',NULL,1,64,NULL,0,'2027-01-04T10:28:16.142195+00:00');
INSERT INTO "moves" VALUES(1,16,1,1,'play','9',NULL,1,73,NULL,0,'2027-01-04T10:28:16.142195+00:00');
INSERT INTO "moves" VALUES(1,17,1,2,'play','50',NULL,1,123,2,0,'2027-01-04T10:28:18.142195+00:00');
INSERT INTO "moves" VALUES(2,1,1,0,'play','50',NULL,1,50,NULL,0,'2027-01-04T10:28:32.142195+00:00');
INSERT INTO "moves" VALUES(2,2,1,1,'play','1',NULL,1,51,NULL,0,'2027-01-04T10:28:32.142195+00:00');
INSERT INTO "moves" VALUES(2,3,1,0,'play','-10',NULL,1,41,NULL,0,'2027-01-04T10:28:34.142195+00:00');
INSERT INTO "moves" VALUES(2,4,1,1,'play','4',NULL,1,45,NULL,0,'2027-01-04T10:28:34.142195+00:00');
INSERT INTO "moves" VALUES(2,5,1,0,'play','3',NULL,1,48,NULL,0,'2027-01-04T10:28:36.142195+00:00');
INSERT INTO "moves" VALUES(2,6,1,1,'play','9',NULL,1,57,NULL,0,'2027-01-04T10:28:36.142195+00:00');
INSERT INTO "moves" VALUES(2,7,1,0,'play','4',NULL,1,61,NULL,0,'2027-01-04T10:28:38.142195+00:00');
INSERT INTO "moves" VALUES(2,8,1,1,'play','7',NULL,1,68,NULL,0,'2027-01-04T10:28:38.142195+00:00');
INSERT INTO "moves" VALUES(2,9,1,0,'play','10',NULL,1,78,NULL,0,'2027-01-04T10:28:40.142195+00:00');
INSERT INTO "moves" VALUES(2,10,1,1,'play','10',NULL,1,88,NULL,0,'2027-01-04T10:28:40.142195+00:00');
INSERT INTO "moves" VALUES(2,11,1,0,'play','10',NULL,1,98,NULL,0,'2027-01-04T10:28:42.142195+00:00');
INSERT INTO "moves" VALUES(2,12,1,1,'play','1',NULL,1,99,NULL,0,'2027-01-04T10:28:42.142195+00:00');
INSERT INTO "moves" VALUES(2,13,1,0,'play','2',NULL,1,101,NULL,0,'2027-01-04T10:28:44.142195+00:00');
INSERT INTO "moves" VALUES(2,14,1,1,'play','8',NULL,1,109,1,0,'2027-01-04T10:28:44.142195+00:00');
INSERT INTO "moves" VALUES(4,1,1,0,'play','PASS',NULL,1,0,NULL,0,'2027-01-04T10:28:46.142195+00:00');
INSERT INTO "moves" VALUES(4,2,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:28:46.142195+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:28:46.142195+00:00');
INSERT INTO "moves" VALUES(6,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(7,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:28:46.142195+00:00');
INSERT INTO "moves" VALUES(8,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(10,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(12,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:28:46.142195+00:00');
INSERT INTO "moves" VALUES(16,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(17,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,1,1,1,'play','7',NULL,1,7,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,2,1,0,'play','9',NULL,1,16,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,3,1,1,'play','5',NULL,1,21,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,4,1,0,'play','8',NULL,1,29,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,5,1,1,'play','SHOT',0,1,29,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,6,1,0,'play','10',NULL,1,39,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,7,1,1,'play','-10',NULL,1,29,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,8,1,0,'play','10',NULL,1,39,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,9,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,10,1,0,'play','-1',NULL,1,100,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,11,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,12,1,0,'play','DOUBLE',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(20,13,1,1,'play','10',NULL,1,111,1,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,1,1,1,'play','2',NULL,1,2,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,2,1,0,'play','3',NULL,1,5,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,3,1,1,'play','1',NULL,1,6,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,4,1,0,'play','50',NULL,1,56,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,5,1,1,'play','6',NULL,1,62,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,6,1,0,'play','-1',NULL,1,61,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,7,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,8,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,11,1,1,'play','-10',NULL,1,91,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,12,1,1,'play','10',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(21,14,1,1,'play','PASS',NULL,1,101,0,0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "moves" VALUES(22,1,1,0,'play','10',NULL,1,10,NULL,1,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(22,2,1,1,'play','3',NULL,0,13,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(23,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,1,1,0,'play','1',NULL,1,1,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,2,1,1,'play','50',NULL,1,51,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,3,1,0,'play','4',NULL,1,55,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,4,1,1,'play','9',NULL,1,64,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,5,1,0,'play','10',NULL,1,74,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,6,1,1,'play','8',NULL,1,82,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,7,1,0,'play','5',NULL,1,87,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,8,1,1,'play','3',NULL,1,90,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,9,1,0,'play','8',NULL,1,98,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,10,1,1,'play','2',NULL,1,100,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(25,11,1,0,'play','10',NULL,1,110,0,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,1,1,0,'play','10',NULL,1,10,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,2,1,1,'play','2',NULL,1,12,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,3,1,0,'play','6',NULL,1,18,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,4,1,1,'play','4',NULL,1,22,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,5,1,0,'play','8',NULL,1,30,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,6,1,1,'play','8',NULL,1,38,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,7,1,0,'play','4',NULL,1,42,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,8,1,1,'play','50',NULL,1,92,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,9,1,0,'play','TURN',NULL,1,92,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,10,1,1,'play','-10',NULL,1,82,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,11,1,0,'play','-10',NULL,1,72,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,12,1,1,'play','3',NULL,1,75,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,13,1,0,'play','8',NULL,1,83,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,14,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,15,1,0,'play','TURN',NULL,1,101,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(26,16,1,1,'play','1',NULL,1,102,1,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(27,1,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(27,2,1,1,'play','1',NULL,1,102,1,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,1,1,0,'play','3',NULL,1,3,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,2,1,1,'play','9',NULL,1,12,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,3,1,0,'play','5',NULL,1,17,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,4,1,1,'play','7',NULL,1,24,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,5,1,0,'play','5',NULL,1,29,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,6,1,1,'play','2',NULL,1,31,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,7,1,0,'play','10',NULL,1,41,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,8,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T10:29:18.142195+00:00');
INSERT INTO "moves" VALUES(28,9,1,0,'play','2',NULL,1,103,0,0,'2027-01-04T10:29:18.142195+00:00');
CREATE TABLE name_parts (
	part TEXT NOT NULL, 
	player_id TEXT NOT NULL, plain TEXT, 
	PRIMARY KEY (part, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "name_parts" VALUES('ada','FuGFGIWJ','ada');
INSERT INTO "name_parts" VALUES('careful','bot-careful','careful');
INSERT INTO "name_parts" VALUES('cy','IeENxdJX','cy');
INSERT INTO "name_parts" VALUES('di','YCOh1x8u','di');
INSERT INTO "name_parts" VALUES('expert','bot-expert','expert');
INSERT INTO "name_parts" VALUES('faÿ','pct7kdA8','fay');
INSERT INTO "name_parts" VALUES('gustav','D7qpaAoM','gustav');
INSERT INTO "name_parts" VALUES('hal','rwjq1CrK','hal');
INSERT INTO "name_parts" VALUES('ivy','n6tgsOI6','ivy');
INSERT INTO "name_parts" VALUES('jo','iDvWER3y','jo');
INSERT INTO "name_parts" VALUES('last','iiqHeugx','last');
INSERT INTO "name_parts" VALUES('mal','ei0YlM6R','mal');
INSERT INTO "name_parts" VALUES('random','bot-random','random');
INSERT INTO "name_parts" VALUES('removed-pazxphgo','AZ3dlxYQ','removed-pazxphgo');
INSERT INTO "name_parts" VALUES('ボブ','SVVfrh9m','ボブ');
CREATE TABLE neu_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT neu_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "neu_version" VALUES('0003');
CREATE TABLE notices (
	number INTEGER NOT NULL, 
	payload TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "notices" VALUES(1,'00bda65982b7 Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(2,'00bda65982b7 Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(3,'00bda65982b7 Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(4,'00bda65982b7 Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(5,'00bda65982b7 Xvd2weD67h9BktTr St3mNvl7PZI6ELxg rwjq1CrK');
INSERT INTO "notices" VALUES(6,'00bda65982b7 Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(7,'00bda65982b7 St3mNvl7PZI6ELxg D7qpaAoM');
INSERT INTO "notices" VALUES(8,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8');
INSERT INTO "notices" VALUES(9,'00bda65982b7 St3mNvl7PZI6ELxg rwjq1CrK');
INSERT INTO "notices" VALUES(10,'00bda65982b7 St3mNvl7PZI6ELxg D7qpaAoM');
INSERT INTO "notices" VALUES(11,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8');
INSERT INTO "notices" VALUES(12,'00bda65982b7 St3mNvl7PZI6ELxg rwjq1CrK');
INSERT INTO "notices" VALUES(13,'00bda65982b7 St3mNvl7PZI6ELxg D7qpaAoM');
INSERT INTO "notices" VALUES(14,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8');
INSERT INTO "notices" VALUES(15,'00bda65982b7 St3mNvl7PZI6ELxg D7qpaAoM');
INSERT INTO "notices" VALUES(16,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8');
INSERT INTO "notices" VALUES(17,'00bda65982b7 St3mNvl7PZI6ELxg D7qpaAoM');
INSERT INTO "notices" VALUES(18,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8');
INSERT INTO "notices" VALUES(19,'00bda65982b7 St3mNvl7PZI6ELxg D7qpaAoM');
INSERT INTO "notices" VALUES(20,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8');
INSERT INTO "notices" VALUES(21,'00bda65982b7 St3mNvl7PZI6ELxg D7qpaAoM');
INSERT INTO "notices" VALUES(22,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8');
INSERT INTO "notices" VALUES(23,'00bda65982b7 St3mNvl7PZI6ELxg pct7kdA8 rwjq1CrK D7qpaAoM');
INSERT INTO "notices" VALUES(24,'00bda65982b7 Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(25,'00bda65982b7 Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(26,'00bda65982b7 Xvd2weD67h9BktTr TfSJIL12oMGXe597 pct7kdA8');
INSERT INTO "notices" VALUES(27,'00bda65982b7 TfSJIL12oMGXe597 D7qpaAoM');
INSERT INTO "notices" VALUES(28,'00bda65982b7 TfSJIL12oMGXe597 pct7kdA8');
INSERT INTO "notices" VALUES(29,'00bda65982b7 TfSJIL12oMGXe597 D7qpaAoM');
INSERT INTO "notices" VALUES(30,'00bda65982b7 TfSJIL12oMGXe597 pct7kdA8');
INSERT INTO "notices" VALUES(31,'00bda65982b7 TfSJIL12oMGXe597 D7qpaAoM');
INSERT INTO "notices" VALUES(32,'00bda65982b7 TfSJIL12oMGXe597 pct7kdA8');
INSERT INTO "notices" VALUES(33,'00bda65982b7 TfSJIL12oMGXe597 D7qpaAoM');
INSERT INTO "notices" VALUES(34,'00bda65982b7 TfSJIL12oMGXe597 pct7kdA8');
INSERT INTO "notices" VALUES(35,'00bda65982b7 TfSJIL12oMGXe597 D7qpaAoM');
INSERT INTO "notices" VALUES(36,'00bda65982b7 TfSJIL12oMGXe597 pct7kdA8');
INSERT INTO "notices" VALUES(37,'00bda65982b7 TfSJIL12oMGXe597 D7qpaAoM');
INSERT INTO "notices" VALUES(38,'00bda65982b7 TfSJIL12oMGXe597 pct7kdA8');
INSERT INTO "notices" VALUES(39,'00bda65982b7 TfSJIL12oMGXe597 D7qpaAoM');
INSERT INTO "notices" VALUES(40,'00bda65982b7 TfSJIL12oMGXe597 pct7kdA8 D7qpaAoM');
INSERT INTO "notices" VALUES(41,'00bda65982b7 Xvd2weD67h9BktTr end:Xvd2weD67h9BktTr');
INSERT INTO "notices" VALUES(42,'00bda65982b7 oWhl1XNQnitjzxJ9');
INSERT INTO "notices" VALUES(43,'00bda65982b7 oWhl1XNQnitjzxJ9');
INSERT INTO "notices" VALUES(44,'00bda65982b7 oWhl1XNQnitjzxJ9');
INSERT INTO "notices" VALUES(45,'00bda65982b7 oWhl1XNQnitjzxJ9 DdtVj21DdGgX9INH pct7kdA8');
INSERT INTO "notices" VALUES(46,'00bda65982b7 oWhl1XNQnitjzxJ9 end:oWhl1XNQnitjzxJ9');
INSERT INTO "notices" VALUES(47,'00bda65982b7 DdtVj21DdGgX9INH pct7kdA8 D7qpaAoM');
INSERT INTO "notices" VALUES(48,'00bda65982b7 oWhl1XNQnitjzxJ9 end:oWhl1XNQnitjzxJ9');
INSERT INTO "notices" VALUES(49,'00bda65982b7 zfOMRk3rQ2817LS8');
INSERT INTO "notices" VALUES(50,'00bda65982b7 N8FUVp3NPhsXYDLh');
INSERT INTO "notices" VALUES(51,'00bda65982b7 RyiIVaUAuSsae5hP');
INSERT INTO "notices" VALUES(52,'00bda65982b7 RyiIVaUAuSsae5hP');
INSERT INTO "notices" VALUES(53,'00bda65982b7 mffuJD7oYygoJicW');
INSERT INTO "notices" VALUES(54,'00bda65982b7 mffuJD7oYygoJicW');
INSERT INTO "notices" VALUES(55,'00bda65982b7 mffuJD7oYygoJicW');
INSERT INTO "notices" VALUES(56,'00bda65982b7 mffuJD7oYygoJicW');
INSERT INTO "notices" VALUES(57,'00bda65982b7 mffuJD7oYygoJicW');
INSERT INTO "notices" VALUES(58,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(59,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(60,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(61,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(62,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(63,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(64,'00bda65982b7 nuQzVMBxFMtYFAHX mxQAU6W6N5Jqq3BC uWEA0hSZ2CnmXSqT aFkl3Bcj6xu9SqSZ ao4Mi4SgSqbzKCyO er59Ij959PYff4sz D7qpaAoM rwjq1CrK ei0YlM6R n6tgsOI6');
INSERT INTO "notices" VALUES(65,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(66,'00bda65982b7 nuQzVMBxFMtYFAHX BYa5KPtVRhUfhfsG iDvWER3y');
INSERT INTO "notices" VALUES(67,'00bda65982b7 mxQAU6W6N5Jqq3BC bot-random D7qpaAoM');
INSERT INTO "notices" VALUES(68,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(69,'00bda65982b7 ao4Mi4SgSqbzKCyO uWEA0hSZ2CnmXSqT rwjq1CrK D7qpaAoM n6tgsOI6');
INSERT INTO "notices" VALUES(70,'00bda65982b7 nuQzVMBxFMtYFAHX CVnhTpFJHeBPSw34 S8b0J4zbhQFFJMkZ D7qpaAoM');
INSERT INTO "notices" VALUES(71,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(72,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(73,'00bda65982b7 XQ2o7rXK63gGkpr5');
INSERT INTO "notices" VALUES(74,'00bda65982b7 XQ2o7rXK63gGkpr5 pct7kdA8');
INSERT INTO "notices" VALUES(75,'00bda65982b7 XQ2o7rXK63gGkpr5 pct7kdA8 D7qpaAoM');
INSERT INTO "notices" VALUES(76,'00bda65982b7 XQ2o7rXK63gGkpr5 l72uK6hGxhgEWC6n');
INSERT INTO "notices" VALUES(77,'00bda65982b7 zLL1Z0zAEjXJ4S4T');
INSERT INTO "notices" VALUES(78,'00bda65982b7 zLL1Z0zAEjXJ4S4T pct7kdA8');
INSERT INTO "notices" VALUES(79,'00bda65982b7 zLL1Z0zAEjXJ4S4T pct7kdA8');
INSERT INTO "notices" VALUES(80,'00bda65982b7 xXezpnuOb5EYX8AT');
INSERT INTO "notices" VALUES(81,'00bda65982b7 xXezpnuOb5EYX8AT');
INSERT INTO "notices" VALUES(82,'00bda65982b7 xXezpnuOb5EYX8AT');
INSERT INTO "notices" VALUES(83,'00bda65982b7 BYa5KPtVRhUfhfsG CVnhTpFJHeBPSw34 S8b0J4zbhQFFJMkZ aFkl3Bcj6xu9SqSZ er59Ij959PYff4sz zLL1Z0zAEjXJ4S4T iDvWER3y D7qpaAoM ei0YlM6R n6tgsOI6 pct7kdA8');
INSERT INTO "notices" VALUES(84,'00bda65982b7 xXezpnuOb5EYX8AT D7qpaAoM');
INSERT INTO "notices" VALUES(85,'00bda65982b7 Msj42MDA74GhDbRT');
INSERT INTO "notices" VALUES(86,'00bda65982b7 Msj42MDA74GhDbRT D7qpaAoM');
INSERT INTO "notices" VALUES(87,'00bda65982b7 Msj42MDA74GhDbRT pct7kdA8 D7qpaAoM');
INSERT INTO "notices" VALUES(88,'00bda65982b7 jyI5845zCIAONx66');
INSERT INTO "notices" VALUES(89,'00bda65982b7 jyI5845zCIAONx66 ei0YlM6R');
INSERT INTO "notices" VALUES(90,'00bda65982b7 jyI5845zCIAONx66 ei0YlM6R pct7kdA8');
INSERT INTO "notices" VALUES(91,'00bda65982b7 CVnhTpFJHeBPSw34 S8b0J4zbhQFFJMkZ l72uK6hGxhgEWC6n zLL1Z0zAEjXJ4S4T xXezpnuOb5EYX8AT');
INSERT INTO "notices" VALUES(92,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(93,'00bda65982b7 CVnhTpFJHeBPSw34 er59Ij959PYff4sz n6tgsOI6 D7qpaAoM ei0YlM6R');
INSERT INTO "notices" VALUES(94,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(95,'00bda65982b7 aFkl3Bcj6xu9SqSZ ei0YlM6R bot-random');
INSERT INTO "notices" VALUES(96,'00bda65982b7 mffuJD7oYygoJicW');
INSERT INTO "notices" VALUES(97,'00bda65982b7 zfOMRk3rQ2817LS8 end:zfOMRk3rQ2817LS8');
INSERT INTO "notices" VALUES(98,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(99,'00bda65982b7 AP9r7Zt0qxPdv9C1');
INSERT INTO "notices" VALUES(100,'00bda65982b7 cndggFxoLVRATr9n');
INSERT INTO "notices" VALUES(101,'00bda65982b7 cndggFxoLVRATr9n FuGFGIWJ');
INSERT INTO "notices" VALUES(102,'00bda65982b7 dK1Qaq8zoOuTiP7U bot-careful bot-random');
INSERT INTO "notices" VALUES(103,'00bda65982b7 zK7imXqRzvL3m3eK FuGFGIWJ');
INSERT INTO "notices" VALUES(104,'00bda65982b7 zK7imXqRzvL3m3eK FuGFGIWJ');
INSERT INTO "notices" VALUES(105,'00bda65982b7 zK7imXqRzvL3m3eK FuGFGIWJ');
INSERT INTO "notices" VALUES(106,'00bda65982b7 zK7imXqRzvL3m3eK FuGFGIWJ');
INSERT INTO "notices" VALUES(107,'00bda65982b7 zK7imXqRzvL3m3eK FuGFGIWJ');
INSERT INTO "notices" VALUES(108,'00bda65982b7 zK7imXqRzvL3m3eK FuGFGIWJ');
INSERT INTO "notices" VALUES(109,'00bda65982b7 zK7imXqRzvL3m3eK FuGFGIWJ');
INSERT INTO "notices" VALUES(110,'00bda65982b7 RVxEJAbuuY9EQTnD');
INSERT INTO "notices" VALUES(111,'00bda65982b7 RVxEJAbuuY9EQTnD FuGFGIWJ');
INSERT INTO "notices" VALUES(112,'00bda65982b7 RVxEJAbuuY9EQTnD SVVfrh9m');
INSERT INTO "notices" VALUES(113,'00bda65982b7 RVxEJAbuuY9EQTnD FuGFGIWJ');
INSERT INTO "notices" VALUES(114,'00bda65982b7 yFdquXkfwk58lbGm');
INSERT INTO "notices" VALUES(115,'00bda65982b7 yFdquXkfwk58lbGm FuGFGIWJ');
INSERT INTO "notices" VALUES(116,'00bda65982b7 yFdquXkfwk58lbGm SVVfrh9m FuGFGIWJ');
INSERT INTO "notices" VALUES(117,'00bda65982b7 JlVgBe4D58VnEUFt');
INSERT INTO "notices" VALUES(118,'00bda65982b7 aS1CeBV4t7NjFaNa');
INSERT INTO "notices" VALUES(119,'00bda65982b7 aS1CeBV4t7NjFaNa');
INSERT INTO "notices" VALUES(120,'00bda65982b7 aS1CeBV4t7NjFaNa jSmyOHPNQdYyCqVZ snNERUZ6EhoGuaUd IeENxdJX YCOh1x8u');
INSERT INTO "notices" VALUES(121,'00bda65982b7 jSmyOHPNQdYyCqVZ IeENxdJX');
INSERT INTO "notices" VALUES(122,'00bda65982b7 snNERUZ6EhoGuaUd YCOh1x8u');
INSERT INTO "notices" VALUES(123,'00bda65982b7 nuQzVMBxFMtYFAHX');
INSERT INTO "notices" VALUES(124,'00bda65982b7 jSmyOHPNQdYyCqVZ IeENxdJX');
INSERT INTO "notices" VALUES(125,'00bda65982b7 snNERUZ6EhoGuaUd YCOh1x8u');
INSERT INTO "notices" VALUES(126,'00bda65982b7 jSmyOHPNQdYyCqVZ IeENxdJX');
INSERT INTO "notices" VALUES(127,'00bda65982b7 snNERUZ6EhoGuaUd YCOh1x8u');
INSERT INTO "notices" VALUES(128,'00bda65982b7 jSmyOHPNQdYyCqVZ IeENxdJX');
INSERT INTO "notices" VALUES(129,'00bda65982b7 snNERUZ6EhoGuaUd YCOh1x8u');
INSERT INTO "notices" VALUES(130,'00bda65982b7 jSmyOHPNQdYyCqVZ IeENxdJX');
INSERT INTO "notices" VALUES(131,'00bda65982b7 snNERUZ6EhoGuaUd YCOh1x8u');
INSERT INTO "notices" VALUES(132,'00bda65982b7 jSmyOHPNQdYyCqVZ bot-careful IeENxdJX');
INSERT INTO "notices" VALUES(133,'00bda65982b7 snNERUZ6EhoGuaUd YCOh1x8u');
INSERT INTO "notices" VALUES(134,'00bda65982b7 aS1CeBV4t7NjFaNa xKI2O4XBpLoYBHg5 IeENxdJX');
INSERT INTO "notices" VALUES(135,'00bda65982b7 xKI2O4XBpLoYBHg5 bot-careful IeENxdJX');
INSERT INTO "notices" VALUES(136,'00bda65982b7 snNERUZ6EhoGuaUd YCOh1x8u');
INSERT INTO "notices" VALUES(137,'00bda65982b7 aS1CeBV4t7NjFaNa');
INSERT INTO "notices" VALUES(138,'00bda65982b7 snNERUZ6EhoGuaUd bot-careful YCOh1x8u');
INSERT INTO "notices" VALUES(139,'00bda65982b7 aS1CeBV4t7NjFaNa PMLqlVfzVrl2I7K4 YCOh1x8u');
INSERT INTO "notices" VALUES(140,'00bda65982b7 PMLqlVfzVrl2I7K4 IeENxdJX');
INSERT INTO "notices" VALUES(141,'00bda65982b7 PMLqlVfzVrl2I7K4 YCOh1x8u');
INSERT INTO "notices" VALUES(142,'00bda65982b7 PMLqlVfzVrl2I7K4 IeENxdJX');
INSERT INTO "notices" VALUES(143,'00bda65982b7 PMLqlVfzVrl2I7K4 YCOh1x8u');
INSERT INTO "notices" VALUES(144,'00bda65982b7 PMLqlVfzVrl2I7K4 IeENxdJX');
INSERT INTO "notices" VALUES(145,'00bda65982b7 PMLqlVfzVrl2I7K4 YCOh1x8u');
INSERT INTO "notices" VALUES(146,'00bda65982b7 PMLqlVfzVrl2I7K4 IeENxdJX');
INSERT INTO "notices" VALUES(147,'00bda65982b7 PMLqlVfzVrl2I7K4 YCOh1x8u');
INSERT INTO "notices" VALUES(148,'00bda65982b7 PMLqlVfzVrl2I7K4 YCOh1x8u IeENxdJX');
INSERT INTO "notices" VALUES(149,'00bda65982b7 aS1CeBV4t7NjFaNa qmiL8aDz4ZpJq3QG IeENxdJX');
INSERT INTO "notices" VALUES(150,'00bda65982b7 i8oI84f26PwjfTs9');
INSERT INTO "notices" VALUES(151,'00bda65982b7 events: events:bot-careful events:D7qpaAoM events:bot-random events:SVVfrh9m events:bot-expert events:ei0YlM6R events:IeENxdJX events:pct7kdA8 events:YCOh1x8u events:iDvWER3y events:FuGFGIWJ events:n6tgsOI6 events:rwjq1CrK');
INSERT INTO "notices" VALUES(152,'00bda65982b7 VRjWctl7cCTUpRpZ');
CREATE TABLE outbox (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "outbox" VALUES(1,'{"type":"game_opened","at":"2027-01-04T10:29:18.142195+00:00","game_id":"VRjWctl7cCTUpRpZ","tournament_id":null,"player_ids":["iiqHeugx"],"creator_id":"iiqHeugx","private":true,"also_told":["iiqHeugx"],"ranking":null,"reason":null,"seat_ids":["iiqHeugx",null],"kept_ids":[],"turn_seconds":null}');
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
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2027-01-04T11:27:46.128980+00:00',3,2,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2027-01-04T11:27:46.128980+00:00',4,4,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2027-01-04T11:27:46.128980+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('pct7kdA8','Faÿ','faÿ',0,'1ae7b07ab4d6b54527c9c9476b50de016ffb8b4ef303bb8a3d932545c3e33c95','2027-01-04T10:27:46.142195+00:00',5,4,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('D7qpaAoM','Gustav','gustav',0,'a546b141d4f701c2626a342b79a339e091f803c480b37837afb2634b444c4e85','2027-01-04T10:27:46.142195+00:00',7,3,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('rwjq1CrK','hal','hal',0,'9eb8ba1fa319d5a600f4d5dc84a693c5d7af20c66d3d1369b435141f9f782ca6','2027-01-04T10:27:46.142195+00:00',3,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('n6tgsOI6','ivy','ivy',0,'2cb876c6d6a78c8d77fa489586ea84e19da701a88607b0f35f8436bdf0ebc566','2027-01-04T10:27:46.142195+00:00',3,1,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('iDvWER3y','jo','jo',0,'05e7add011ce7ac7aa58cae8fe0676dd1795561f1e5c68cc70f9fbcbab2b0032','2027-01-04T10:27:46.142195+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('ei0YlM6R','mal','mal',0,'6c7674286c23464670b83c28d0865ae4037060a7d83e74bed8ff1262312730c0','2027-01-04T10:27:46.142195+00:00',3,1,0,1200.0,100.0,1000.0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "players" VALUES('AZ3dlxYQ','removed-pazxphgo','removed-pazxphgo',0,'removed:c81dec1a6f82c38ad76272fbf34510cddb0c8b5484def5859888abebc1039cb9','2027-01-04T10:27:46.142195+00:00',0,0,0,1200.0,100.0,1000.0,'2027-01-04T10:29:16.142195+00:00');
INSERT INTO "players" VALUES('FuGFGIWJ','ada','ada',0,'b102bce0986947ff798b605f6f82aa3aa76be2e3935f1d255864e1d5498d39c8','2027-01-04T10:29:16.142195+00:00',1,1,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('SVVfrh9m','ボブ','ボブ',0,'e116375201cae53c9ed6df822ea7c12cdab3946654412213d6dd1afdf57b1c7f','2027-01-04T10:29:16.142195+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('IeENxdJX','cy','cy',0,'6fdcb982c6577df8cc67142899e325cb10ac81fd35106543f21a2661d5ae0839','2027-01-04T10:29:18.142195+00:00',3,1,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('YCOh1x8u','di','di',0,'e38b62b398b1f5c06574aba84a73abb2daae7b04a316a214cdecf13c915050bc','2027-01-04T10:29:18.142195+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('iiqHeugx','last','last',0,'da74feec412646f645cb67820d2b9490d8fa4dde3e007ebb5ff187ef4d54f454','2027-01-04T10:29:18.142195+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29984307,'register 127.0.0.1',7);
INSERT INTO "rate_counts" VALUES(29984307,'create pct7kdA8',1);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments pct7kdA8',6);
INSERT INTO "rate_counts" VALUES(29984307,'join D7qpaAoM',1);
INSERT INTO "rate_counts" VALUES(29984307,'enter D7qpaAoM Xvd2weD67h9BktTr',1);
INSERT INTO "rate_counts" VALUES(29984307,'join rwjq1CrK',2);
INSERT INTO "rate_counts" VALUES(29984307,'enter rwjq1CrK Xvd2weD67h9BktTr',2);
INSERT INTO "rate_counts" VALUES(29984308,'create pct7kdA8',9);
INSERT INTO "rate_counts" VALUES(29984308,'join D7qpaAoM',6);
INSERT INTO "rate_counts" VALUES(29984308,'enter D7qpaAoM oWhl1XNQnitjzxJ9',1);
INSERT INTO "rate_counts" VALUES(29984308,'create D7qpaAoM',1);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments D7qpaAoM',1);
INSERT INTO "rate_counts" VALUES(29984308,'enter D7qpaAoM RyiIVaUAuSsae5hP',1);
INSERT INTO "rate_counts" VALUES(29984308,'join rwjq1CrK',4);
INSERT INTO "rate_counts" VALUES(29984308,'enter rwjq1CrK mffuJD7oYygoJicW',2);
INSERT INTO "rate_counts" VALUES(29984308,'enter D7qpaAoM nuQzVMBxFMtYFAHX',1);
INSERT INTO "rate_counts" VALUES(29984308,'enter rwjq1CrK nuQzVMBxFMtYFAHX',1);
INSERT INTO "rate_counts" VALUES(29984308,'join n6tgsOI6',1);
INSERT INTO "rate_counts" VALUES(29984308,'enter n6tgsOI6 nuQzVMBxFMtYFAHX',1);
INSERT INTO "rate_counts" VALUES(29984308,'join ei0YlM6R',1);
INSERT INTO "rate_counts" VALUES(29984308,'enter ei0YlM6R nuQzVMBxFMtYFAHX',1);
INSERT INTO "rate_counts" VALUES(29984308,'join iDvWER3y',1);
INSERT INTO "rate_counts" VALUES(29984308,'enter iDvWER3y nuQzVMBxFMtYFAHX',1);
INSERT INTO "rate_counts" VALUES(29984309,'create pct7kdA8',2);
INSERT INTO "rate_counts" VALUES(29984309,'create D7qpaAoM',1);
INSERT INTO "rate_counts" VALUES(29984309,'create ei0YlM6R',1);
INSERT INTO "rate_counts" VALUES(29984309,'register 127.0.0.1',5);
INSERT INTO "rate_counts" VALUES(29984309,'create FuGFGIWJ',7);
INSERT INTO "rate_counts" VALUES(29985119,'bot games FuGFGIWJ',1);
INSERT INTO "rate_counts" VALUES(29985119,'bot games 127.0.0.1',1);
INSERT INTO "rate_counts" VALUES(29984309,'join SVVfrh9m',1);
INSERT INTO "rate_counts" VALUES(29984309,'create SVVfrh9m',1);
INSERT INTO "rate_counts" VALUES(29984309,'create IeENxdJX',2);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments IeENxdJX',1);
INSERT INTO "rate_counts" VALUES(29984309,'join YCOh1x8u',1);
INSERT INTO "rate_counts" VALUES(29984309,'enter YCOh1x8u aS1CeBV4t7NjFaNa',1);
INSERT INTO "rate_counts" VALUES(29984309,'create iiqHeugx',1);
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
INSERT INTO "ratings" VALUES(1,16,'pct7kdA8',1,0,'2027-01-04T10:29:16.142195+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(2,16,'D7qpaAoM',2,0,'2027-01-04T10:29:16.142195+00:00',1000.0,9.79925239137925586842e+02);
INSERT INTO "ratings" VALUES(3,17,'pct7kdA8',1,0,'2027-01-04T10:29:16.142195+00:00',NULL,NULL);
INSERT INTO "ratings" VALUES(4,17,'ei0YlM6R',2,0,'2027-01-04T10:29:16.142195+00:00',NULL,NULL);
INSERT INTO "ratings" VALUES(5,23,'FuGFGIWJ',1,0,'2027-01-04T10:29:18.142195+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(6,23,'SVVfrh9m',2,0,'2027-01-04T10:29:18.142195+00:00',1000.0,9.79925239137925586842e+02);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('pct7kdA8','','98e77ff47c374a50f1a1acac70d1b3ea','','2027-01-04T10:27:46.142195+00:00');
INSERT INTO "receipts" VALUES('D7qpaAoM','','f183a3e004bbc8ec7a0d0bd0b2b0927e','','2027-01-04T10:27:46.142195+00:00');
INSERT INTO "receipts" VALUES('rwjq1CrK','','40b24caac0d23e715b07b442e6a0dbab','','2027-01-04T10:27:46.142195+00:00');
INSERT INTO "receipts" VALUES('n6tgsOI6','','23e04020c22352eab8af5ff2cb41fdda','','2027-01-04T10:27:46.142195+00:00');
INSERT INTO "receipts" VALUES('iDvWER3y','','65ce7dc63e45a3c667f35964e7b3cb4a','','2027-01-04T10:27:46.142195+00:00');
INSERT INTO "receipts" VALUES('ei0YlM6R','','7187be26e0e229e990e60bb1ef2f9d21','','2027-01-04T10:27:46.142195+00:00');
INSERT INTO "receipts" VALUES('AZ3dlxYQ','','fa15b16cfe4b6d995ba3e9a72dfb9498','','2027-01-04T10:27:46.142195+00:00');
INSERT INTO "receipts" VALUES('FuGFGIWJ','','84fda7a47b0ce7d425b306a721254278','','2027-01-04T10:29:16.142195+00:00');
INSERT INTO "receipts" VALUES('SVVfrh9m','','8ec6e76f693e8fc522fb0063f9563a54','','2027-01-04T10:29:16.142195+00:00');
INSERT INTO "receipts" VALUES('FuGFGIWJ','old','d062b4232fcf71d44420bb4c9af7860e266d73dd647992edf8624344d3d1eb16','AP9r7Zt0qxPdv9C1','2027-01-04T10:29:16.142195+00:00');
INSERT INTO "receipts" VALUES('IeENxdJX','','8cb94223921e09ae764d88395750aca9','','2027-01-04T10:29:18.142195+00:00');
INSERT INTO "receipts" VALUES('YCOh1x8u','','d08413263ae0b696a25468484d15976c','','2027-01-04T10:29:18.142195+00:00');
INSERT INTO "receipts" VALUES('iiqHeugx','','a34910026db01c2babe22b587b73298c','','2027-01-04T10:29:18.142195+00:00');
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
INSERT INTO "seats" VALUES(1,0,'rwjq1CrK','finished',3);
INSERT INTO "seats" VALUES(1,1,'D7qpaAoM','finished',1);
INSERT INTO "seats" VALUES(1,2,'pct7kdA8','finished',2);
INSERT INTO "seats" VALUES(2,0,'pct7kdA8','finished',1);
INSERT INTO "seats" VALUES(2,1,'D7qpaAoM','finished',2);
INSERT INTO "seats" VALUES(3,0,'pct7kdA8','cancelled',NULL);
INSERT INTO "seats" VALUES(3,1,'D7qpaAoM','cancelled',NULL);
INSERT INTO "seats" VALUES(4,0,'bot-random','finished',1);
INSERT INTO "seats" VALUES(4,1,'D7qpaAoM','finished',2);
INSERT INTO "seats" VALUES(5,0,'rwjq1CrK','finished',2);
INSERT INTO "seats" VALUES(5,1,'n6tgsOI6','finished',1);
INSERT INTO "seats" VALUES(6,0,'ei0YlM6R','finished',2);
INSERT INTO "seats" VALUES(6,1,'bot-random','finished',1);
INSERT INTO "seats" VALUES(7,0,'D7qpaAoM','finished',1);
INSERT INTO "seats" VALUES(7,1,'rwjq1CrK','finished',2);
INSERT INTO "seats" VALUES(8,0,'n6tgsOI6','finished',2);
INSERT INTO "seats" VALUES(8,1,'ei0YlM6R','finished',1);
INSERT INTO "seats" VALUES(9,0,'iDvWER3y','playing',NULL);
INSERT INTO "seats" VALUES(9,1,'bot-random','playing',NULL);
INSERT INTO "seats" VALUES(10,0,'D7qpaAoM','finished',1);
INSERT INTO "seats" VALUES(10,1,'n6tgsOI6','finished',2);
INSERT INTO "seats" VALUES(11,0,'D7qpaAoM','playing',NULL);
INSERT INTO "seats" VALUES(11,1,'bot-random','playing',NULL);
INSERT INTO "seats" VALUES(12,0,'pct7kdA8','finished',1);
INSERT INTO "seats" VALUES(12,1,'D7qpaAoM','finished',2);
INSERT INTO "seats" VALUES(13,0,'pct7kdA8','waiting',NULL);
INSERT INTO "seats" VALUES(14,0,'pct7kdA8','playing',NULL);
INSERT INTO "seats" VALUES(14,1,'D7qpaAoM','playing',NULL);
INSERT INTO "seats" VALUES(15,0,'pct7kdA8','waiting',NULL);
INSERT INTO "seats" VALUES(15,2,'rwjq1CrK','waiting',NULL);
INSERT INTO "seats" VALUES(15,6,'bot-expert','waiting',NULL);
INSERT INTO "seats" VALUES(16,0,'pct7kdA8','finished',1);
INSERT INTO "seats" VALUES(16,1,'D7qpaAoM','finished',2);
INSERT INTO "seats" VALUES(17,0,'pct7kdA8','finished',1);
INSERT INTO "seats" VALUES(17,1,'ei0YlM6R','finished',2);
INSERT INTO "seats" VALUES(18,0,'FuGFGIWJ','waiting',NULL);
INSERT INTO "seats" VALUES(18,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(19,0,'FuGFGIWJ','cancelled',NULL);
INSERT INTO "seats" VALUES(20,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(20,1,'bot-random','finished',2);
INSERT INTO "seats" VALUES(21,0,'FuGFGIWJ','playing',NULL);
INSERT INTO "seats" VALUES(21,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(22,0,'FuGFGIWJ','playing',NULL);
INSERT INTO "seats" VALUES(22,1,'SVVfrh9m','playing',NULL);
INSERT INTO "seats" VALUES(23,0,'FuGFGIWJ','finished',1);
INSERT INTO "seats" VALUES(23,1,'SVVfrh9m','finished',2);
INSERT INTO "seats" VALUES(24,0,'FuGFGIWJ','waiting',NULL);
INSERT INTO "seats" VALUES(25,0,'IeENxdJX','finished',2);
INSERT INTO "seats" VALUES(25,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(26,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(26,1,'YCOh1x8u','finished',2);
INSERT INTO "seats" VALUES(27,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(27,1,'IeENxdJX','finished',2);
INSERT INTO "seats" VALUES(28,0,'YCOh1x8u','finished',2);
INSERT INTO "seats" VALUES(28,1,'IeENxdJX','finished',1);
INSERT INTO "seats" VALUES(29,0,'IeENxdJX','playing',NULL);
INSERT INTO "seats" VALUES(29,1,'YCOh1x8u','playing',NULL);
INSERT INTO "seats" VALUES(30,0,'IeENxdJX','waiting',NULL);
INSERT INTO "seats" VALUES(31,0,'iiqHeugx','waiting',NULL);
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
	waiting_since TEXT, 
	rules TEXT NOT NULL, 
	entrants TEXT NOT NULL, 
	guests TEXT NOT NULL, 
	invited TEXT NOT NULL, 
	removed TEXT NOT NULL, 
	scores TEXT, 
	meetings TEXT, late_entry BOOLEAN DEFAULT 0 NOT NULL, away_seconds INTEGER DEFAULT '300' NOT NULL, 
	PRIMARY KEY (number), 
	FOREIGN KEY(creator_id) REFERENCES players (id)
);
INSERT INTO "tournaments" VALUES(1,'Xvd2weD67h9BktTr','Tournament of 2027-01-04','finished',10,'pct7kdA8','2027-01-04T10:27:46.142195+00:00',NULL,'2027-01-04T10:27:46.142195+00:00','2027-01-04T10:28:46.142195+00:00',NULL,1,2,3,5,1,2,2,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"pct7kdA8","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"D7qpaAoM","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"rwjq1CrK","parallel":0,"bot":false,"in_person":false,"parallel_since":1799058488.142195,"left":"absent","left_at":1799058510.142195,"must_resign":false,"playing":0,"unopened":0,"timeouts":1,"late_moves":2,"resigned":0}]','null','[]','[]','{"outlasted":[[0,1,1],[1,0,1],[0,0,0]],"games":[2,2,1],"squares":[2,4,0]}',NULL,0,10);
INSERT INTO "tournaments" VALUES(2,'oWhl1XNQnitjzxJ9','Tournament of 2027-01-04','cancelled',6,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,'2027-01-04T10:28:46.142195+00:00',NULL,'cancelled_by_creator',1,2,2,604800,1,0,0,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"pct7kdA8","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"D7qpaAoM","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(3,'zfOMRk3rQ2817LS8','Tournament of 2027-01-04','cancelled',2,'pct7kdA8','2027-01-04T10:28:46.142195+00:00','2027-01-04T10:28:47.142195+00:00',NULL,NULL,'too_few_entrants',1,2,2,604800,1,0,0,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"pct7kdA8","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(4,'N8FUVp3NPhsXYDLh','Tournament of 2027-01-04','waiting',1,'D7qpaAoM','2027-01-04T10:28:46.142195+00:00','2027-01-11T10:28:46.142195+00:00',NULL,NULL,NULL,1,2,2,604800,1,0,0,0,'2027-01-11T10:28:46.142195+00:00',NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"D7qpaAoM","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','["pct7kdA8","rwjq1CrK"]','["pct7kdA8","rwjq1CrK"]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(5,'RyiIVaUAuSsae5hP','Tournament of 2027-01-04','waiting',2,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,NULL,NULL,NULL,1,2,2,60,1,0,0,0,'2027-02-03T10:28:46.142195+00:00',NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"pct7kdA8","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"D7qpaAoM","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(6,'mffuJD7oYygoJicW','Tournament of 2027-01-04','playing',8,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,'2027-01-04T10:28:46.142195+00:00',NULL,NULL,1,2,2,604800,1,0,0,2,'2027-01-05T10:29:16.142195+00:00','2027-01-04T10:29:16.142195+00:00','{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"pct7kdA8","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0},{"id":"rwjq1CrK","parallel":0,"bot":false,"in_person":false,"parallel_since":1799058526.142195,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,'{"met":[[0,0],[0,0]],"after":[[0,0],[0,0]],"sat":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]}',0,86400);
INSERT INTO "tournaments" VALUES(7,'nuQzVMBxFMtYFAHX','Tournament of 2027-01-04','playing',17,'pct7kdA8','2027-01-04T10:28:46.142195+00:00',NULL,'2027-01-04T10:28:46.142195+00:00',NULL,NULL,1,2,2,604800,2,8,6,3,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"bot-random","parallel":2,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":2,"unopened":1,"timeouts":0,"late_moves":0,"resigned":0},{"id":"D7qpaAoM","parallel":2,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":2,"timeouts":0,"late_moves":0,"resigned":1},{"id":"rwjq1CrK","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"withdrew","left_at":1799058526.142195,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"n6tgsOI6","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"removed","left_at":1799058526.142195,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"ei0YlM6R","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"banned","left_at":1799058556.142195,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"iDvWER3y","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":3,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','["n6tgsOI6"]','{"outlasted":[[0,1,0,0,1,0],[0,0,1,1,0,0],[0,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,0,0,0,0,0]],"games":[2,3,2,3,2,0],"squares":[2,2,0,1,1,0]}','{"met":[[0,2,0,0,1,1],[2,0,1,1,0,0],[0,1,0,1,0,0],[0,1,1,0,1,0],[1,0,0,1,0,0],[1,0,0,0,0,0]],"after":[[0,-1,0,0,-1,-1],[-1,0,0,0,0,0],[0,-1,0,0,0,0],[0,-1,-1,0,0,0],[0,0,0,-1,0,0],[0,0,0,0,0,0]],"sat":[[1,3,0,0,0,0,0],[3,1,0,0,0,0,0],[1,1,0,0,0,0,0],[1,2,0,0,0,0,0],[1,1,0,0,0,0,0],[1,0,0,0,0,0,0]]}',1,300);
INSERT INTO "tournaments" VALUES(8,'aS1CeBV4t7NjFaNa','Tournament of 2027-01-04','playing',7,'IeENxdJX','2027-01-04T10:29:18.142195+00:00',NULL,'2027-01-04T10:29:18.142195+00:00',NULL,NULL,1,4,2,30,1,5,4,7,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"IeENxdJX","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":4,"timeouts":0,"late_moves":0,"resigned":0},{"id":"bot-careful","parallel":1,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0},{"id":"YCOh1x8u","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0}]','["YCOh1x8u"]','[]','[]','{"outlasted":[[0,0,1],[2,0,1],[0,0,0]],"games":[3,3,2],"squares":[1,3,0]}','{"met":[[0,2,2],[2,0,1],[2,1,0]],"after":[[0,-1,-1],[-1,0,0],[-1,-1,0]],"sat":[[2,2,0,0,0,0,0],[2,1,0,0,0,0,0],[1,2,0,0,0,0,0]]}',0,300);
CREATE TABLE unfinished_commands (
	name TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (name, player_id)
);
CREATE UNIQUE INDEX players_by_name ON players (name_key, bot);
CREATE UNIQUE INDEX players_by_token ON players (token_hash);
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
CREATE INDEX games_by_kind_and_end ON games (private, rated, finished_at, number) WHERE finished_at IS NOT NULL;
CREATE INDEX players_by_rating ON players (rating, id) WHERE matches_played > 0 AND banned_at IS NULL;
CREATE INDEX name_parts_by_plain ON name_parts (plain);
CREATE INDEX leases_by_time ON leases (until);
COMMIT;
