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
INSERT INTO "entrants" VALUES('BWUSA6ki',8);
INSERT INTO "entrants" VALUES('URgSRtsg',7);
INSERT INTO "entrants" VALUES('bot-careful',8);
INSERT INTO "entrants" VALUES('bot-random',7);
INSERT INTO "entrants" VALUES('cRwCn4YA',7);
INSERT INTO "entrants" VALUES('gro3HYlU',1);
INSERT INTO "entrants" VALUES('gro3HYlU',2);
INSERT INTO "entrants" VALUES('gro3HYlU',4);
INSERT INTO "entrants" VALUES('gro3HYlU',5);
INSERT INTO "entrants" VALUES('gro3HYlU',7);
INSERT INTO "entrants" VALUES('rJv69DzK',1);
INSERT INTO "entrants" VALUES('rJv69DzK',2);
INSERT INTO "entrants" VALUES('rJv69DzK',3);
INSERT INTO "entrants" VALUES('rJv69DzK',5);
INSERT INTO "entrants" VALUES('rJv69DzK',6);
INSERT INTO "entrants" VALUES('vbWKjNK5',1);
INSERT INTO "entrants" VALUES('vbWKjNK5',6);
INSERT INTO "entrants" VALUES('vbWKjNK5',7);
INSERT INTO "entrants" VALUES('wchJb15Z',8);
INSERT INTO "entrants" VALUES('ztHkwLgF',7);
CREATE TABLE event_topics (
	topic TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic, number)
)
 WITHOUT ROWID

;
INSERT INTO "event_topics" VALUES('game_cancelled ',73);
INSERT INTO "event_topics" VALUES('game_cancelled wVaLCEx6',73);
INSERT INTO "event_topics" VALUES('game_finished ',60);
INSERT INTO "event_topics" VALUES('game_finished ',65);
INSERT INTO "event_topics" VALUES('game_finished ',75);
INSERT INTO "event_topics" VALUES('game_finished ',85);
INSERT INTO "event_topics" VALUES('game_finished bot-careful',75);
INSERT INTO "event_topics" VALUES('game_finished bot-random',75);
INSERT INTO "event_topics" VALUES('game_finished gro3HYlU',60);
INSERT INTO "event_topics" VALUES('game_finished lI8skCpK',85);
INSERT INTO "event_topics" VALUES('game_finished rJv69DzK',60);
INSERT INTO "event_topics" VALUES('game_finished rJv69DzK',65);
INSERT INTO "event_topics" VALUES('game_finished wVaLCEx6',75);
INSERT INTO "event_topics" VALUES('game_finished wVaLCEx6',85);
INSERT INTO "event_topics" VALUES('game_finished ztHkwLgF',65);
INSERT INTO "event_topics" VALUES('game_opened ',56);
INSERT INTO "event_topics" VALUES('game_opened ',61);
INSERT INTO "event_topics" VALUES('game_opened ',71);
INSERT INTO "event_topics" VALUES('game_opened ',72);
INSERT INTO "event_topics" VALUES('game_opened ',77);
INSERT INTO "event_topics" VALUES('game_opened ',81);
INSERT INTO "event_topics" VALUES('game_opened ',86);
INSERT INTO "event_topics" VALUES('game_opened bot-careful',71);
INSERT INTO "event_topics" VALUES('game_opened rJv69DzK',56);
INSERT INTO "event_topics" VALUES('game_opened rJv69DzK',61);
INSERT INTO "event_topics" VALUES('game_opened wVaLCEx6',71);
INSERT INTO "event_topics" VALUES('game_opened wVaLCEx6',72);
INSERT INTO "event_topics" VALUES('game_opened wVaLCEx6',77);
INSERT INTO "event_topics" VALUES('game_opened wVaLCEx6',81);
INSERT INTO "event_topics" VALUES('game_opened wVaLCEx6',86);
INSERT INTO "event_topics" VALUES('game_started ',58);
INSERT INTO "event_topics" VALUES('game_started ',63);
INSERT INTO "event_topics" VALUES('game_started ',74);
INSERT INTO "event_topics" VALUES('game_started ',79);
INSERT INTO "event_topics" VALUES('game_started ',83);
INSERT INTO "event_topics" VALUES('game_started bot-careful',74);
INSERT INTO "event_topics" VALUES('game_started bot-random',74);
INSERT INTO "event_topics" VALUES('game_started gro3HYlU',58);
INSERT INTO "event_topics" VALUES('game_started lI8skCpK',79);
INSERT INTO "event_topics" VALUES('game_started lI8skCpK',83);
INSERT INTO "event_topics" VALUES('game_started rJv69DzK',58);
INSERT INTO "event_topics" VALUES('game_started rJv69DzK',63);
INSERT INTO "event_topics" VALUES('game_started wVaLCEx6',74);
INSERT INTO "event_topics" VALUES('game_started wVaLCEx6',79);
INSERT INTO "event_topics" VALUES('game_started wVaLCEx6',83);
INSERT INTO "event_topics" VALUES('game_started ztHkwLgF',63);
INSERT INTO "event_topics" VALUES('private clock_set gro3HYlU',51);
INSERT INTO "event_topics" VALUES('private clock_set rJv69DzK',51);
INSERT INTO "event_topics" VALUES('private game_cancelled gro3HYlU',16);
INSERT INTO "event_topics" VALUES('private game_cancelled rJv69DzK',16);
INSERT INTO "event_topics" VALUES('private game_finished BWUSA6ki',92);
INSERT INTO "event_topics" VALUES('private game_finished BWUSA6ki',97);
INSERT INTO "event_topics" VALUES('private game_finished URgSRtsg',37);
INSERT INTO "event_topics" VALUES('private game_finished URgSRtsg',67);
INSERT INTO "event_topics" VALUES('private game_finished URgSRtsg',68);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',92);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',94);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',96);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',97);
INSERT INTO "event_topics" VALUES('private game_finished bot-random',34);
INSERT INTO "event_topics" VALUES('private game_finished bot-random',69);
INSERT INTO "event_topics" VALUES('private game_finished gro3HYlU',7);
INSERT INTO "event_topics" VALUES('private game_finished gro3HYlU',10);
INSERT INTO "event_topics" VALUES('private game_finished gro3HYlU',34);
INSERT INTO "event_topics" VALUES('private game_finished gro3HYlU',36);
INSERT INTO "event_topics" VALUES('private game_finished gro3HYlU',45);
INSERT INTO "event_topics" VALUES('private game_finished gro3HYlU',68);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',7);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',10);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',34);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',36);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',37);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',45);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',67);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',68);
INSERT INTO "event_topics" VALUES('private game_finished rJv69DzK',69);
INSERT INTO "event_topics" VALUES('private game_finished vbWKjNK5',7);
INSERT INTO "event_topics" VALUES('private game_finished vbWKjNK5',36);
INSERT INTO "event_topics" VALUES('private game_finished vbWKjNK5',37);
INSERT INTO "event_topics" VALUES('private game_finished wchJb15Z',92);
INSERT INTO "event_topics" VALUES('private game_finished wchJb15Z',94);
INSERT INTO "event_topics" VALUES('private game_finished wchJb15Z',96);
INSERT INTO "event_topics" VALUES('private game_finished wchJb15Z',97);
INSERT INTO "event_topics" VALUES('private game_finished ztHkwLgF',67);
INSERT INTO "event_topics" VALUES('private game_finished ztHkwLgF',69);
INSERT INTO "event_topics" VALUES('private game_opened BWUSA6ki',99);
INSERT INTO "event_topics" VALUES('private game_opened bot-expert',52);
INSERT INTO "event_topics" VALUES('private game_opened gro3HYlU',46);
INSERT INTO "event_topics" VALUES('private game_opened rJv69DzK',41);
INSERT INTO "event_topics" VALUES('private game_opened rJv69DzK',46);
INSERT INTO "event_topics" VALUES('private game_opened rJv69DzK',48);
INSERT INTO "event_topics" VALUES('private game_opened rJv69DzK',52);
INSERT INTO "event_topics" VALUES('private game_opened wchJb15Z',99);
INSERT INTO "event_topics" VALUES('private game_started BWUSA6ki',91);
INSERT INTO "event_topics" VALUES('private game_started BWUSA6ki',93);
INSERT INTO "event_topics" VALUES('private game_started BWUSA6ki',98);
INSERT INTO "event_topics" VALUES('private game_started URgSRtsg',28);
INSERT INTO "event_topics" VALUES('private game_started URgSRtsg',31);
INSERT INTO "event_topics" VALUES('private game_started URgSRtsg',38);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',90);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',91);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',93);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',95);
INSERT INTO "event_topics" VALUES('private game_started bot-expert',76);
INSERT INTO "event_topics" VALUES('private game_started bot-random',27);
INSERT INTO "event_topics" VALUES('private game_started bot-random',29);
INSERT INTO "event_topics" VALUES('private game_started bot-random',33);
INSERT INTO "event_topics" VALUES('private game_started bot-random',39);
INSERT INTO "event_topics" VALUES('private game_started cRwCn4YA',33);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',4);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',9);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',14);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',27);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',30);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',38);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',39);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',43);
INSERT INTO "event_topics" VALUES('private game_started gro3HYlU',50);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',4);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',9);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',14);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',27);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',28);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',29);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',30);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',31);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',33);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',38);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',39);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',43);
INSERT INTO "event_topics" VALUES('private game_started rJv69DzK',50);
INSERT INTO "event_topics" VALUES('private game_started vbWKjNK5',4);
INSERT INTO "event_topics" VALUES('private game_started vbWKjNK5',28);
INSERT INTO "event_topics" VALUES('private game_started vbWKjNK5',30);
INSERT INTO "event_topics" VALUES('private game_started wVaLCEx6',76);
INSERT INTO "event_topics" VALUES('private game_started wchJb15Z',90);
INSERT INTO "event_topics" VALUES('private game_started wchJb15Z',91);
INSERT INTO "event_topics" VALUES('private game_started wchJb15Z',93);
INSERT INTO "event_topics" VALUES('private game_started wchJb15Z',95);
INSERT INTO "event_topics" VALUES('private game_started wchJb15Z',98);
INSERT INTO "event_topics" VALUES('private game_started ztHkwLgF',29);
INSERT INTO "event_topics" VALUES('private game_started ztHkwLgF',31);
INSERT INTO "event_topics" VALUES('private invited BWUSA6ki',87);
INSERT INTO "event_topics" VALUES('private invited BWUSA6ki',100);
INSERT INTO "event_topics" VALUES('private invited gro3HYlU',17);
INSERT INTO "event_topics" VALUES('private invited gro3HYlU',47);
INSERT INTO "event_topics" VALUES('private invited rJv69DzK',17);
INSERT INTO "event_topics" VALUES('private invited rJv69DzK',47);
INSERT INTO "event_topics" VALUES('private invited vbWKjNK5',17);
INSERT INTO "event_topics" VALUES('private invited wchJb15Z',87);
INSERT INTO "event_topics" VALUES('private invited wchJb15Z',100);
INSERT INTO "event_topics" VALUES('private seat_changed BWUSA6ki',88);
INSERT INTO "event_topics" VALUES('private seat_changed URgSRtsg',24);
INSERT INTO "event_topics" VALUES('private seat_changed URgSRtsg',40);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',53);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',54);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',55);
INSERT INTO "event_topics" VALUES('private seat_changed cRwCn4YA',32);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',1);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',6);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',12);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',18);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',22);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',42);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',44);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',49);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',53);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',54);
INSERT INTO "event_topics" VALUES('private seat_changed gro3HYlU',55);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',1);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',2);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',5);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',6);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',8);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',12);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',18);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',19);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',20);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',22);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',23);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',24);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',25);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',32);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',35);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',40);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',42);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',44);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',49);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',53);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',54);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',55);
INSERT INTO "event_topics" VALUES('private seat_changed rJv69DzK',66);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',2);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',5);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',6);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',8);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',19);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',20);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',23);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',35);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',54);
INSERT INTO "event_topics" VALUES('private seat_changed vbWKjNK5',55);
INSERT INTO "event_topics" VALUES('private seat_changed wchJb15Z',88);
INSERT INTO "event_topics" VALUES('private seat_changed ztHkwLgF',25);
INSERT INTO "event_topics" VALUES('private seat_changed ztHkwLgF',66);
INSERT INTO "event_topics" VALUES('private tournament_finished gro3HYlU',11);
INSERT INTO "event_topics" VALUES('private tournament_finished gro3HYlU',15);
INSERT INTO "event_topics" VALUES('private tournament_finished rJv69DzK',11);
INSERT INTO "event_topics" VALUES('private tournament_finished rJv69DzK',15);
INSERT INTO "event_topics" VALUES('private tournament_finished rJv69DzK',70);
INSERT INTO "event_topics" VALUES('private tournament_finished vbWKjNK5',11);
INSERT INTO "event_topics" VALUES('private tournament_started BWUSA6ki',89);
INSERT INTO "event_topics" VALUES('private tournament_started URgSRtsg',26);
INSERT INTO "event_topics" VALUES('private tournament_started bot-careful',89);
INSERT INTO "event_topics" VALUES('private tournament_started bot-random',26);
INSERT INTO "event_topics" VALUES('private tournament_started gro3HYlU',3);
INSERT INTO "event_topics" VALUES('private tournament_started gro3HYlU',13);
INSERT INTO "event_topics" VALUES('private tournament_started gro3HYlU',26);
INSERT INTO "event_topics" VALUES('private tournament_started rJv69DzK',3);
INSERT INTO "event_topics" VALUES('private tournament_started rJv69DzK',13);
INSERT INTO "event_topics" VALUES('private tournament_started rJv69DzK',21);
INSERT INTO "event_topics" VALUES('private tournament_started rJv69DzK',26);
INSERT INTO "event_topics" VALUES('private tournament_started vbWKjNK5',3);
INSERT INTO "event_topics" VALUES('private tournament_started vbWKjNK5',21);
INSERT INTO "event_topics" VALUES('private tournament_started vbWKjNK5',26);
INSERT INTO "event_topics" VALUES('private tournament_started wchJb15Z',89);
INSERT INTO "event_topics" VALUES('private tournament_started ztHkwLgF',26);
INSERT INTO "event_topics" VALUES('seat_changed ',57);
INSERT INTO "event_topics" VALUES('seat_changed ',59);
INSERT INTO "event_topics" VALUES('seat_changed ',62);
INSERT INTO "event_topics" VALUES('seat_changed ',64);
INSERT INTO "event_topics" VALUES('seat_changed ',78);
INSERT INTO "event_topics" VALUES('seat_changed ',80);
INSERT INTO "event_topics" VALUES('seat_changed ',82);
INSERT INTO "event_topics" VALUES('seat_changed ',84);
INSERT INTO "event_topics" VALUES('seat_changed gro3HYlU',57);
INSERT INTO "event_topics" VALUES('seat_changed gro3HYlU',59);
INSERT INTO "event_topics" VALUES('seat_changed lI8skCpK',78);
INSERT INTO "event_topics" VALUES('seat_changed lI8skCpK',80);
INSERT INTO "event_topics" VALUES('seat_changed lI8skCpK',82);
INSERT INTO "event_topics" VALUES('seat_changed lI8skCpK',84);
INSERT INTO "event_topics" VALUES('seat_changed rJv69DzK',57);
INSERT INTO "event_topics" VALUES('seat_changed rJv69DzK',59);
INSERT INTO "event_topics" VALUES('seat_changed rJv69DzK',62);
INSERT INTO "event_topics" VALUES('seat_changed rJv69DzK',64);
INSERT INTO "event_topics" VALUES('seat_changed wVaLCEx6',78);
INSERT INTO "event_topics" VALUES('seat_changed wVaLCEx6',80);
INSERT INTO "event_topics" VALUES('seat_changed wVaLCEx6',82);
INSERT INTO "event_topics" VALUES('seat_changed wVaLCEx6',84);
INSERT INTO "event_topics" VALUES('seat_changed ztHkwLgF',62);
INSERT INTO "event_topics" VALUES('seat_changed ztHkwLgF',64);
CREATE TABLE events (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "events" VALUES(1,'{"type":"seat_changed","at":"2027-01-04T09:49:13.319933+00:00","game_id":null,"tournament_id":"I4mXxsZauKhXMla7","player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(2,'{"type":"seat_changed","at":"2027-01-04T09:49:13.319933+00:00","game_id":null,"tournament_id":"I4mXxsZauKhXMla7","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(3,'{"type":"tournament_started","at":"2027-01-04T09:49:13.319933+00:00","game_id":null,"tournament_id":"I4mXxsZauKhXMla7","player_ids":["rJv69DzK","gro3HYlU","vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(4,'{"type":"game_started","at":"2027-01-04T09:49:13.319933+00:00","game_id":"fp1t941F33knDV49","tournament_id":"I4mXxsZauKhXMla7","player_ids":["vbWKjNK5","gro3HYlU","rJv69DzK"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(5,'{"type":"seat_changed","at":"2027-01-04T09:49:13.319933+00:00","game_id":null,"tournament_id":"I4mXxsZauKhXMla7","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(6,'{"type":"seat_changed","at":"2027-01-04T09:49:35.319933+00:00","game_id":"fp1t941F33knDV49","tournament_id":"I4mXxsZauKhXMla7","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":["vbWKjNK5","gro3HYlU","rJv69DzK"],"ranking":null,"reason":"lost_on_time","seat_ids":["vbWKjNK5","gro3HYlU","rJv69DzK"],"kept_ids":[],"turn_seconds":5}');
INSERT INTO "events" VALUES(7,'{"type":"game_finished","at":"2027-01-04T09:49:35.319933+00:00","game_id":"fp1t941F33knDV49","tournament_id":"I4mXxsZauKhXMla7","player_ids":["vbWKjNK5","gro3HYlU","rJv69DzK"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[2,0,1],"reason":"timeouts","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(8,'{"type":"seat_changed","at":"2027-01-04T09:49:45.319933+00:00","game_id":null,"tournament_id":"I4mXxsZauKhXMla7","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"absent","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(9,'{"type":"game_started","at":"2027-01-04T09:49:47.319933+00:00","game_id":"A8RY9YERREZi0kul","tournament_id":"I4mXxsZauKhXMla7","player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(10,'{"type":"game_finished","at":"2027-01-04T09:50:01.319933+00:00","game_id":"A8RY9YERREZi0kul","tournament_id":"I4mXxsZauKhXMla7","player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(11,'{"type":"tournament_finished","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"I4mXxsZauKhXMla7","player_ids":["rJv69DzK","gro3HYlU","vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[0,1,2],"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(12,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"XYAQ5ggEpyT5SXCJ","player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(13,'{"type":"tournament_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"XYAQ5ggEpyT5SXCJ","player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(14,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"dXwBV2g4C8iAcZP8","tournament_id":"XYAQ5ggEpyT5SXCJ","player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(15,'{"type":"tournament_finished","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"XYAQ5ggEpyT5SXCJ","player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(16,'{"type":"game_cancelled","at":"2027-01-04T09:50:03.319933+00:00","game_id":"dXwBV2g4C8iAcZP8","tournament_id":"XYAQ5ggEpyT5SXCJ","player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":"tournament_cancelled","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(17,'{"type":"invited","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"TUJNbeDvxtpRDcwH","player_ids":["rJv69DzK","vbWKjNK5"],"creator_id":"gro3HYlU","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(18,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"RtfR1syXZOJQOKGF","player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(19,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"NaAIaAivhMz9h7Fn","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(20,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"NaAIaAivhMz9h7Fn","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(21,'{"type":"tournament_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"NaAIaAivhMz9h7Fn","player_ids":["rJv69DzK","vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(22,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(23,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(24,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["URgSRtsg"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(25,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["ztHkwLgF"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(26,'{"type":"tournament_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["bot-random","gro3HYlU","vbWKjNK5","URgSRtsg","ztHkwLgF"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(27,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"tSbtw9PBRx2tNSUw","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["bot-random","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(28,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"uTcm4SRrmEP9XAwW","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["vbWKjNK5","URgSRtsg"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(29,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"nD4ot1gXil14v4KU","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["ztHkwLgF","bot-random"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(30,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"YDy4LPCgOYg2eDcw","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["gro3HYlU","vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(31,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"R9EHN8uygwyR79ZA","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["URgSRtsg","ztHkwLgF"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(32,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["cRwCn4YA"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(33,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"rwOuYxCDQGxyMnZL","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["cRwCn4YA","bot-random"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(34,'{"type":"game_finished","at":"2027-01-04T09:50:03.319933+00:00","game_id":"tSbtw9PBRx2tNSUw","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["bot-random","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(35,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"left","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(36,'{"type":"game_finished","at":"2027-01-04T09:50:03.319933+00:00","game_id":"YDy4LPCgOYg2eDcw","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["gro3HYlU","vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(37,'{"type":"game_finished","at":"2027-01-04T09:50:03.319933+00:00","game_id":"uTcm4SRrmEP9XAwW","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["vbWKjNK5","URgSRtsg"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(38,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"dEpd5souACPKNaEY","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["gro3HYlU","URgSRtsg"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(39,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"PVfL7HvO0CsvNTiI","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["gro3HYlU","bot-random"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(40,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["URgSRtsg"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(41,'{"type":"game_opened","at":"2027-01-04T09:50:03.319933+00:00","game_id":"QwuEQ4dja6n8BUGV","tournament_id":null,"player_ids":["rJv69DzK"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK"],"ranking":null,"reason":null,"seat_ids":["rJv69DzK",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(42,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":"QwuEQ4dja6n8BUGV","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":"taken","seat_ids":["rJv69DzK","gro3HYlU"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(43,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"QwuEQ4dja6n8BUGV","tournament_id":null,"player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(44,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":"QwuEQ4dja6n8BUGV","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":"resigned","seat_ids":["rJv69DzK","gro3HYlU"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(45,'{"type":"game_finished","at":"2027-01-04T09:50:03.319933+00:00","game_id":"QwuEQ4dja6n8BUGV","tournament_id":null,"player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(46,'{"type":"game_opened","at":"2027-01-04T09:50:03.319933+00:00","game_id":"XVknop2QSzPVNAk4","tournament_id":null,"player_ids":["rJv69DzK"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":null,"seat_ids":["rJv69DzK",null],"kept_ids":[null,"gro3HYlU"],"turn_seconds":null}');
INSERT INTO "events" VALUES(47,'{"type":"invited","at":"2027-01-04T09:50:03.319933+00:00","game_id":"XVknop2QSzPVNAk4","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(48,'{"type":"game_opened","at":"2027-01-04T09:50:03.319933+00:00","game_id":"xvaUUvMt6snbRgpT","tournament_id":null,"player_ids":["rJv69DzK"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK"],"ranking":null,"reason":null,"seat_ids":["rJv69DzK",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(49,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":"xvaUUvMt6snbRgpT","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":"taken","seat_ids":["rJv69DzK","gro3HYlU"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(50,'{"type":"game_started","at":"2027-01-04T09:50:03.319933+00:00","game_id":"xvaUUvMt6snbRgpT","tournament_id":null,"player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(51,'{"type":"clock_set","at":"2027-01-04T09:50:03.319933+00:00","game_id":"xvaUUvMt6snbRgpT","tournament_id":null,"player_ids":["rJv69DzK","gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":null,"seat_ids":["rJv69DzK","gro3HYlU"],"kept_ids":[],"turn_seconds":604800}');
INSERT INTO "events" VALUES(52,'{"type":"game_opened","at":"2027-01-04T09:50:03.319933+00:00","game_id":"Sf59FJ7xNJbPPPlc","tournament_id":null,"player_ids":["rJv69DzK","bot-expert"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","bot-expert"],"ranking":null,"reason":null,"seat_ids":["rJv69DzK",null,null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(53,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":"Sf59FJ7xNJbPPPlc","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["rJv69DzK","gro3HYlU",null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(54,'{"type":"seat_changed","at":"2027-01-04T09:50:03.319933+00:00","game_id":"Sf59FJ7xNJbPPPlc","tournament_id":null,"player_ids":["vbWKjNK5"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","gro3HYlU","vbWKjNK5","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["rJv69DzK","gro3HYlU","vbWKjNK5",null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(55,'{"type":"seat_changed","at":"2027-01-04T09:50:33.319933+00:00","game_id":"Sf59FJ7xNJbPPPlc","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":"rJv69DzK","private":true,"also_told":["rJv69DzK","vbWKjNK5","bot-expert","gro3HYlU"],"ranking":null,"reason":"away","seat_ids":["rJv69DzK",null,"vbWKjNK5",null,null,null,"bot-expert"],"kept_ids":[null,"gro3HYlU",null,null,null,null,null],"turn_seconds":60}');
INSERT INTO "events" VALUES(56,'{"type":"game_opened","at":"2027-01-04T09:50:33.319933+00:00","game_id":"lly9spkNaArmzS77","tournament_id":null,"player_ids":["rJv69DzK"],"creator_id":null,"private":false,"also_told":["rJv69DzK"],"ranking":null,"reason":null,"seat_ids":["rJv69DzK",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(57,'{"type":"seat_changed","at":"2027-01-04T09:50:33.319933+00:00","game_id":"lly9spkNaArmzS77","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":null,"private":false,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":"taken","seat_ids":["rJv69DzK","gro3HYlU"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(58,'{"type":"game_started","at":"2027-01-04T09:50:33.319933+00:00","game_id":"lly9spkNaArmzS77","tournament_id":null,"player_ids":["rJv69DzK","gro3HYlU"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(59,'{"type":"seat_changed","at":"2027-01-04T09:50:33.319933+00:00","game_id":"lly9spkNaArmzS77","tournament_id":null,"player_ids":["gro3HYlU"],"creator_id":null,"private":false,"also_told":["rJv69DzK","gro3HYlU"],"ranking":null,"reason":"resigned","seat_ids":["rJv69DzK","gro3HYlU"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(60,'{"type":"game_finished","at":"2027-01-04T09:50:33.319933+00:00","game_id":"lly9spkNaArmzS77","tournament_id":null,"player_ids":["rJv69DzK","gro3HYlU"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(61,'{"type":"game_opened","at":"2027-01-04T09:50:33.319933+00:00","game_id":"r4jvlZgIRTwSGDWs","tournament_id":null,"player_ids":["rJv69DzK"],"creator_id":null,"private":false,"also_told":["rJv69DzK"],"ranking":null,"reason":null,"seat_ids":["rJv69DzK",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(62,'{"type":"seat_changed","at":"2027-01-04T09:50:33.319933+00:00","game_id":"r4jvlZgIRTwSGDWs","tournament_id":null,"player_ids":["ztHkwLgF"],"creator_id":null,"private":false,"also_told":["rJv69DzK","ztHkwLgF"],"ranking":null,"reason":"taken","seat_ids":["rJv69DzK","ztHkwLgF"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(63,'{"type":"game_started","at":"2027-01-04T09:50:33.319933+00:00","game_id":"r4jvlZgIRTwSGDWs","tournament_id":null,"player_ids":["rJv69DzK","ztHkwLgF"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(64,'{"type":"seat_changed","at":"2027-01-04T09:50:33.319933+00:00","game_id":"r4jvlZgIRTwSGDWs","tournament_id":null,"player_ids":["ztHkwLgF"],"creator_id":null,"private":false,"also_told":["rJv69DzK","ztHkwLgF"],"ranking":null,"reason":"resigned","seat_ids":["rJv69DzK","ztHkwLgF"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(65,'{"type":"game_finished","at":"2027-01-04T09:50:33.319933+00:00","game_id":"r4jvlZgIRTwSGDWs","tournament_id":null,"player_ids":["rJv69DzK","ztHkwLgF"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(66,'{"type":"seat_changed","at":"2027-01-04T09:50:33.319933+00:00","game_id":null,"tournament_id":"zbTzR6HZDNox5mvX","player_ids":["ztHkwLgF"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(67,'{"type":"game_finished","at":"2027-01-04T09:50:33.319933+00:00","game_id":"R9EHN8uygwyR79ZA","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["URgSRtsg","ztHkwLgF"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(68,'{"type":"game_finished","at":"2027-01-04T09:50:33.319933+00:00","game_id":"dEpd5souACPKNaEY","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["gro3HYlU","URgSRtsg"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(69,'{"type":"game_finished","at":"2027-01-04T09:50:33.319933+00:00","game_id":"nD4ot1gXil14v4KU","tournament_id":"zbTzR6HZDNox5mvX","player_ids":["ztHkwLgF","bot-random"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(70,'{"type":"tournament_finished","at":"2027-01-04T09:50:33.319933+00:00","game_id":null,"tournament_id":"QBwDz9pLGko8oJoW","player_ids":["rJv69DzK"],"creator_id":"rJv69DzK","private":true,"also_told":[],"ranking":null,"reason":"too_few_entrants","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(71,'{"type":"game_opened","at":"2027-01-04T09:50:33.319933+00:00","game_id":"eKS8JuBvkGEKhDxI","tournament_id":null,"player_ids":["wVaLCEx6","bot-careful"],"creator_id":"wVaLCEx6","private":false,"also_told":["wVaLCEx6","bot-careful"],"ranking":null,"reason":null,"seat_ids":["wVaLCEx6",null,"bot-careful"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(72,'{"type":"game_opened","at":"2027-01-04T09:50:33.319933+00:00","game_id":"eKnfJY0V543dGPEm","tournament_id":null,"player_ids":["wVaLCEx6"],"creator_id":"wVaLCEx6","private":false,"also_told":["wVaLCEx6"],"ranking":null,"reason":null,"seat_ids":["wVaLCEx6",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(73,'{"type":"game_cancelled","at":"2027-01-04T09:50:33.319933+00:00","game_id":"eKnfJY0V543dGPEm","tournament_id":null,"player_ids":["wVaLCEx6"],"creator_id":"wVaLCEx6","private":false,"also_told":["wVaLCEx6"],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(74,'{"type":"game_started","at":"2027-01-04T09:50:33.319933+00:00","game_id":"fdISifJB67pVppMW","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"wVaLCEx6","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(75,'{"type":"game_finished","at":"2027-01-04T09:50:33.319933+00:00","game_id":"fdISifJB67pVppMW","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"wVaLCEx6","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(76,'{"type":"game_started","at":"2027-01-04T09:50:33.319933+00:00","game_id":"qN0fthGaBd7CA0Cw","tournament_id":null,"player_ids":["wVaLCEx6","bot-expert"],"creator_id":"wVaLCEx6","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(77,'{"type":"game_opened","at":"2027-01-04T09:50:33.319933+00:00","game_id":"TmgFWJLrwOer60hH","tournament_id":null,"player_ids":["wVaLCEx6"],"creator_id":"wVaLCEx6","private":false,"also_told":["wVaLCEx6"],"ranking":null,"reason":null,"seat_ids":["wVaLCEx6",null],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(78,'{"type":"seat_changed","at":"2027-01-04T09:50:33.319933+00:00","game_id":"TmgFWJLrwOer60hH","tournament_id":null,"player_ids":["lI8skCpK"],"creator_id":"wVaLCEx6","private":false,"also_told":["wVaLCEx6","lI8skCpK"],"ranking":null,"reason":"taken","seat_ids":["wVaLCEx6","lI8skCpK"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(79,'{"type":"game_started","at":"2027-01-04T09:50:33.319933+00:00","game_id":"TmgFWJLrwOer60hH","tournament_id":null,"player_ids":["wVaLCEx6","lI8skCpK"],"creator_id":"wVaLCEx6","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(80,'{"type":"seat_changed","at":"2027-01-04T09:50:35.319933+00:00","game_id":"TmgFWJLrwOer60hH","tournament_id":null,"player_ids":["wVaLCEx6"],"creator_id":"wVaLCEx6","private":false,"also_told":["wVaLCEx6","lI8skCpK"],"ranking":null,"reason":"timed_out","seat_ids":["wVaLCEx6","lI8skCpK"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(81,'{"type":"game_opened","at":"2027-01-04T09:50:35.319933+00:00","game_id":"QlRABF560YWOOe20","tournament_id":null,"player_ids":["wVaLCEx6"],"creator_id":null,"private":false,"also_told":["wVaLCEx6"],"ranking":null,"reason":null,"seat_ids":["wVaLCEx6",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(82,'{"type":"seat_changed","at":"2027-01-04T09:50:35.319933+00:00","game_id":"QlRABF560YWOOe20","tournament_id":null,"player_ids":["lI8skCpK"],"creator_id":null,"private":false,"also_told":["wVaLCEx6","lI8skCpK"],"ranking":null,"reason":"taken","seat_ids":["wVaLCEx6","lI8skCpK"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(83,'{"type":"game_started","at":"2027-01-04T09:50:35.319933+00:00","game_id":"QlRABF560YWOOe20","tournament_id":null,"player_ids":["wVaLCEx6","lI8skCpK"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(84,'{"type":"seat_changed","at":"2027-01-04T09:50:35.319933+00:00","game_id":"QlRABF560YWOOe20","tournament_id":null,"player_ids":["lI8skCpK"],"creator_id":null,"private":false,"also_told":["wVaLCEx6","lI8skCpK"],"ranking":null,"reason":"resigned","seat_ids":["wVaLCEx6","lI8skCpK"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(85,'{"type":"game_finished","at":"2027-01-04T09:50:35.319933+00:00","game_id":"QlRABF560YWOOe20","tournament_id":null,"player_ids":["wVaLCEx6","lI8skCpK"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(86,'{"type":"game_opened","at":"2027-01-04T09:50:35.319933+00:00","game_id":"J5d2y3LQ5gA7O5cI","tournament_id":null,"player_ids":["wVaLCEx6"],"creator_id":null,"private":false,"also_told":["wVaLCEx6"],"ranking":null,"reason":null,"seat_ids":["wVaLCEx6",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(87,'{"type":"invited","at":"2027-01-04T09:50:35.319933+00:00","game_id":null,"tournament_id":"vfDaNuf74LU1kh3d","player_ids":["BWUSA6ki"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(88,'{"type":"seat_changed","at":"2027-01-04T09:50:35.319933+00:00","game_id":null,"tournament_id":"vfDaNuf74LU1kh3d","player_ids":["BWUSA6ki"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(89,'{"type":"tournament_started","at":"2027-01-04T09:50:35.319933+00:00","game_id":null,"tournament_id":"vfDaNuf74LU1kh3d","player_ids":["wchJb15Z","bot-careful","BWUSA6ki"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(90,'{"type":"game_started","at":"2027-01-04T09:50:35.319933+00:00","game_id":"LJrMjvDl1yY6TjUX","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["wchJb15Z","bot-careful"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(91,'{"type":"game_started","at":"2027-01-04T09:50:35.319933+00:00","game_id":"TJqHakipqc7LTQqH","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["bot-careful","BWUSA6ki"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(92,'{"type":"game_finished","at":"2027-01-04T09:50:35.319933+00:00","game_id":"TJqHakipqc7LTQqH","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["bot-careful","BWUSA6ki"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(93,'{"type":"game_started","at":"2027-01-04T09:50:35.319933+00:00","game_id":"ivbaky893VH0qTnb","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["BWUSA6ki","bot-careful"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(94,'{"type":"game_finished","at":"2027-01-04T09:50:35.319933+00:00","game_id":"LJrMjvDl1yY6TjUX","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["wchJb15Z","bot-careful"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(95,'{"type":"game_started","at":"2027-01-04T09:50:35.319933+00:00","game_id":"SYBHSbtrs6pJzKOr","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["bot-careful","wchJb15Z"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(96,'{"type":"game_finished","at":"2027-01-04T09:50:35.319933+00:00","game_id":"SYBHSbtrs6pJzKOr","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["bot-careful","wchJb15Z"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(97,'{"type":"game_finished","at":"2027-01-04T09:50:35.319933+00:00","game_id":"ivbaky893VH0qTnb","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["BWUSA6ki","bot-careful"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(98,'{"type":"game_started","at":"2027-01-04T09:50:35.319933+00:00","game_id":"UC65Wc58tefuyQL1","tournament_id":"vfDaNuf74LU1kh3d","player_ids":["wchJb15Z","BWUSA6ki"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(99,'{"type":"game_opened","at":"2027-01-04T09:50:35.319933+00:00","game_id":"SIkOSBOFrNeJo2id","tournament_id":null,"player_ids":["wchJb15Z"],"creator_id":"wchJb15Z","private":true,"also_told":["wchJb15Z","BWUSA6ki"],"ranking":null,"reason":null,"seat_ids":["wchJb15Z",null],"kept_ids":[null,"BWUSA6ki"],"turn_seconds":null}');
INSERT INTO "events" VALUES(100,'{"type":"invited","at":"2027-01-04T09:50:35.319933+00:00","game_id":"SIkOSBOFrNeJo2id","tournament_id":null,"player_ids":["BWUSA6ki"],"creator_id":"wchJb15Z","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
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
INSERT INTO "games" VALUES(1,'fp1t941F33knDV49',1,'finished',9,'rJv69DzK','2027-01-04T09:49:13.319933+00:00','2027-01-04T09:49:35.319933+00:00',1,0,1,1,0,1,'b06cf7f4a8a29b5dce56030f12ea693662f8cda51dc5377b1ef530b703dcfff6',0,0,5,NULL,NULL,NULL,NULL,'[3,0,0]','[["vbWKjNK5","hal",false],["gro3HYlU","Gustav",false],["rJv69DzK","Faÿ",false]]','{"version":1,"step":7,"round":2,"total":5,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,0,1],"out":[1,0],"hands":["","","1 10 10"],"pile":"DOUBLE 4 -10 7 7 8 101 2 2 8 7 -10 50 8 6 10 9 DOUBLE PASS PASS SHOT 10 TURN TURN 1 10 50 3 5 PASS 4 -1 9 3 5 -10 -10 -1 101 101 2 6 101 TURN 1 3 10 TURN PASS SHOT 6","discards":"5 4 9 101","reshuffles":0,"plays":"2:5","last_round":[1,128,"0:50 1:8 2:10 0:10 1:50"]}','timeouts','I4mXxsZauKhXMla7',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(2,'A8RY9YERREZi0kul',1,'finished',18,'rJv69DzK','2027-01-04T09:49:47.319933+00:00','2027-01-04T09:50:01.319933+00:00',1,0,1,1,0,1,'b28e6f5cb9a1ef4e0ac0febc85df902a7fa6c7ad64f2058bd26e5fa7019f950e',0,0,5,NULL,NULL,NULL,NULL,'[0,0]','[["rJv69DzK","Faÿ",false],["gro3HYlU","Gustav",false]]','{"version":1,"step":16,"round":1,"total":107,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["101 TURN DOUBLE",""],"pile":"8 8 PASS TURN PASS 3 SHOT 10 4 50 TURN 2 101 1 9 7 3 7 6 -10 1 SHOT 101 10 101 3 PASS 6 PASS 2 6 DOUBLE TURN -1 9 10 2","discards":"7 4 5 4 -10 8 -10 9 1 10 10 50 5 -1 5 10 -10 101","reshuffles":0,"plays":"0:7 1:4 0:5 1:4 0:-10 1:8 0:-10 1:9 0:1 1:10 0:10 1:50 0:5 1:-1 0:5 1:10","last_round":null}','no_lives','I4mXxsZauKhXMla7',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(3,'dXwBV2g4C8iAcZP8',1,'cancelled',3,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,1,0,1,1,0,1,'9d97fd6c72294b71a5d18cd805998fa064c12013efb99cb1b1381f8700e329c7',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["rJv69DzK","Faÿ",false],["gro3HYlU","Gustav",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["1 TURN DOUBLE","2 8 PASS"],"pile":"-10 -10 5 10 101 4 SHOT 7 DOUBLE 10 -10 PASS 101 10 SHOT 10 9 5 -1 9 8 10 2 101 PASS 6 101 TURN 2 -10 1 50 9 7 TURN PASS 101 -1 50 8 5 1 6 10 3 TURN 6 3 3 4 4 7","discards":"","reshuffles":0,"plays":"","last_round":null}','tournament_cancelled','XYAQ5ggEpyT5SXCJ',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(4,'tSbtw9PBRx2tNSUw',1,'finished',4,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:03.319933+00:00',1,0,1,1,0,1,'65c5fc2f27a3a0f4153f96e5e953aa48bd38d90bbceeaef7f2b689bf4964dc8c',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["bot-random","random",true],["gro3HYlU","Gustav",false]]','{"version":1,"step":2,"round":1,"total":10,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["-10 TURN DOUBLE",""],"pile":"2 101 3 7 101 TURN -1 10 3 7 50 -1 -10 101 5 4 8 2 1 PASS 2 -10 6 9 9 7 8 3 10 9 SHOT TURN TURN PASS 6 1 101 PASS 10 4 8 5 10 DOUBLE SHOT 1 101 PASS 10 -10 5","discards":"10 4 6 50","reshuffles":0,"plays":"0:10","last_round":null}','resigned','zbTzR6HZDNox5mvX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(5,'uTcm4SRrmEP9XAwW',1,'finished',2,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:03.319933+00:00',1,0,1,1,0,1,'d03b84a83948f3a36171fbc369d9dae37403d760e974c3365a53993c3e3c9e58',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["vbWKjNK5","hal",false],["URgSRtsg","ivy",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 10 101"],"pile":"4 4 SHOT DOUBLE -10 9 9 9 8 50 -1 10 101 8 10 5 10 TURN 10 TURN 8 1 6 TURN 2 PASS 6 10 3 SHOT 7 50 5 6 -10 3 -10 101 -10 PASS 3 DOUBLE 1 7 7 101 TURN PASS 101 5 PASS 2","discards":"1 4 -1","reshuffles":0,"plays":"","last_round":null}','resigned','zbTzR6HZDNox5mvX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(6,'nD4ot1gXil14v4KU',1,'finished',3,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:33.319933+00:00',1,0,1,1,0,1,'bd15fe5e12de5aaa36aa2e52db584648e9bb61c3e3609f3744eaaa575acd2616',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["ztHkwLgF","mal",false],["bot-random","random",true]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 10 TURN"],"pile":"6 10 5 1 2 1 10 10 4 101 7 10 2 8 PASS 101 9 9 3 1 -10 10 3 7 8 -10 -1 SHOT 101 4 TURN -1 DOUBLE TURN SHOT PASS 50 101 9 5 3 TURN 6 -10 4 PASS PASS 5 -10 101 6 8","discards":"7 50 DOUBLE","reshuffles":0,"plays":"","last_round":null}','resigned','zbTzR6HZDNox5mvX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(7,'YDy4LPCgOYg2eDcw',1,'finished',3,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:03.319933+00:00',1,0,1,1,0,1,'9a43da41c9a9c6440cfc15df185376b3240c78f2e22f4c3e0a293c48240132da',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["gro3HYlU","Gustav",false],["vbWKjNK5","hal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["6 10 DOUBLE",""],"pile":"1 101 DOUBLE -10 2 6 TURN PASS TURN 6 2 TURN 10 8 101 5 101 SHOT 50 3 8 9 101 2 8 5 PASS 3 10 7 -1 4 4 PASS TURN 101 PASS 10 9 7 5 10 9 4 1 3 -10 -10 SHOT -1 1 7","discards":"10 50 -10","reshuffles":0,"plays":"","last_round":null}','resigned','zbTzR6HZDNox5mvX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(8,'R9EHN8uygwyR79ZA',1,'finished',3,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:33.319933+00:00',1,0,1,1,0,1,'d4b41284c5139b0f27df4269c903da439d6c18bf65225fabab911348dafcca62',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["URgSRtsg","ivy",false],["ztHkwLgF","mal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","7 8 PASS"],"pile":"SHOT 4 TURN -10 1 2 10 2 9 8 101 6 3 DOUBLE 5 3 8 50 SHOT 101 101 6 5 10 9 4 -10 3 10 1 10 1 -10 101 10 -1 9 10 2 TURN DOUBLE TURN 4 101 -10 -1 TURN PASS 50 5 6 7","discards":"7 PASS PASS","reshuffles":0,"plays":"","last_round":null}','resigned','zbTzR6HZDNox5mvX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(9,'rwOuYxCDQGxyMnZL',1,'playing',2,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,1,0,1,1,0,1,'997f23fc9170901490820b8742bac6bb893af9bca200786a2021299167a6afe4',0,0,604800,NULL,'cRwCn4YA','2027-01-04T09:50:03.319933+00:00','2027-01-11T09:50:33.319933+00:00','[0,0]','[["cRwCn4YA","jo",false],["bot-random","random",true]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["1 -1 PASS","1 6 PASS"],"pile":"TURN 7 2 4 PASS DOUBLE TURN 2 101 PASS 7 8 101 101 10 5 4 7 3 6 5 TURN 101 101 50 2 10 8 -10 3 8 -10 10 -10 SHOT 3 9 -10 DOUBLE 9 SHOT 10 1 TURN -1 10 10 6 5 9 50 4","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'zbTzR6HZDNox5mvX',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'dEpd5souACPKNaEY',1,'finished',4,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:33.319933+00:00',1,0,1,1,0,1,'02fd72cfd18c4fff933f25b7151c5db92a191e0565393d7898e05aae316ccda2',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["gro3HYlU","Gustav",false],["URgSRtsg","ivy",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["5 6 TURN",""],"pile":"-10 7 7 7 10 TURN 10 3 TURN 6 2 101 PASS 4 9 10 6 4 10 8 2 101 TURN PASS 5 101 1 9 PASS -1 SHOT 5 -10 3 10 SHOT DOUBLE 8 9 3 1 -10 -1 DOUBLE 101 2 10 1 PASS -10 8 4","discards":"50 50 101","reshuffles":0,"plays":"","last_round":null}','resigned','zbTzR6HZDNox5mvX',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(11,'PVfL7HvO0CsvNTiI',1,'playing',3,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,1,0,1,1,0,1,'4a440b021ed2d6f505ae2a9ff14e1f5ee30d45f06c347e2956991950d7ad69f3',0,0,604800,NULL,'gro3HYlU','2027-01-04T09:50:03.319933+00:00','2027-01-11T09:50:33.319933+00:00','[0,0]','[["gro3HYlU","Gustav",false],["bot-random","random",true]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["50 101 101","1 10 50"],"pile":"-1 7 4 8 8 DOUBLE -1 2 7 5 101 7 PASS 5 -10 10 TURN TURN 9 5 6 PASS 2 10 6 4 8 -10 3 SHOT 4 TURN 10 DOUBLE 10 10 101 -10 PASS 2 SHOT 3 -10 9 6 1 9 PASS TURN 101 1 3","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'zbTzR6HZDNox5mvX',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'QwuEQ4dja6n8BUGV',1,'finished',5,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:03.319933+00:00',1,0,3,1,0,1,'duel-24892',1,0,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["rJv69DzK","Faÿ",false],["gro3HYlU","Gustav",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 10 SHOT",""],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"3 7 9","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,'XVknop2QSzPVNAk4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'XVknop2QSzPVNAk4',1,'waiting',2,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,1,0,3,1,0,1,'e98ae28ab06fb371f086864768ca1c5782fd5f0e20833507cb501ff1c3ceba58',0,0,NULL,NULL,NULL,NULL,'2027-01-05T09:50:03.319933+00:00','[0,0]','[["rJv69DzK","Faÿ",false],null]',NULL,NULL,NULL,NULL,'[null,["gro3HYlU","Gustav",false]]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'xvaUUvMt6snbRgpT',1,'playing',5,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,1,0,3,1,0,1,'duel-24892',1,0,604800,NULL,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-11T09:50:33.319933+00:00','[0,0]','[["rJv69DzK","Faÿ",false],["gro3HYlU","Gustav",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[3,3],"out":[],"hands":["2 10 SHOT","3 7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'Sf59FJ7xNJbPPPlc',1,'waiting',5,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,1,0,3,1,0,1,'335aeca5febf99275a51469f08175d19b09aea5b86d01c967dc51acfa4d86266',0,NULL,60,NULL,NULL,NULL,'2027-01-05T09:50:03.319933+00:00','[0,0,0,0,0,0,0]','[["rJv69DzK","Faÿ",false],null,["vbWKjNK5","hal",false],null,null,null,["bot-expert","expert",true]]',NULL,NULL,NULL,NULL,'[null,["gro3HYlU","Gustav",false],null,null,null,null,null]',NULL,NULL,'["gro3HYlU"]','["2027-01-04T09:50:03.319933+00:00","2027-01-04T09:50:33.319933+00:00","2027-01-04T09:50:03.319933+00:00","2027-01-04T09:50:03.319933+00:00","2027-01-04T09:50:03.319933+00:00","2027-01-04T09:50:03.319933+00:00","2027-01-04T09:50:03.319933+00:00"]');
INSERT INTO "games" VALUES(16,'lly9spkNaArmzS77',1,'finished',4,NULL,'2027-01-04T09:50:33.319933+00:00','2027-01-04T09:50:33.319933+00:00',0,1,3,1,0,1,'75d0ebc4c111075fca4552d7e4d43941b4453a0d3c4b346042678f4b1b531350',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["rJv69DzK","Faÿ",false],["gro3HYlU","Gustav",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["4 6 -10",""],"pile":"2 101 10 7 SHOT 50 10 -1 1 10 3 101 101 101 TURN 1 8 7 9 4 5 PASS 10 9 DOUBLE 3 2 PASS PASS DOUBLE 8 TURN TURN 9 6 PASS -10 3 10 -1 101 5 1 10 5 -10 SHOT TURN -10 6 4 50","discards":"2 7 8","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'r4jvlZgIRTwSGDWs',1,'finished',4,NULL,'2027-01-04T09:50:33.319933+00:00','2027-01-04T09:50:33.319933+00:00',0,1,3,1,0,1,'93b40b60287eb5f30571033bbb03718db4416d14e82ea61e19f400e712cf338e',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["rJv69DzK","Faÿ",false],["ztHkwLgF","mal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 8 50",""],"pile":"DOUBLE PASS 3 -10 1 7 PASS 10 50 101 3 10 101 10 4 101 9 4 101 6 5 10 2 8 PASS TURN TURN 6 -10 8 DOUBLE 1 9 TURN 2 7 9 5 6 101 SHOT PASS 10 SHOT 4 1 -10 10 -1 -10 -1 TURN","discards":"3 5 7","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'eKS8JuBvkGEKhDxI',1,'waiting',1,'wVaLCEx6','2027-01-04T09:50:33.319933+00:00',NULL,0,0,3,1,0,1,'ad5133e82ec7091a2617cba7fe043b4d273d15f8244f4c790682d6d7f807b1f1',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T09:50:33.319933+00:00','[0,0,0]','[["wVaLCEx6","ada",false],null,["bot-careful","careful",true]]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(19,'eKnfJY0V543dGPEm',1,'cancelled',2,'wVaLCEx6','2027-01-04T09:50:33.319933+00:00',NULL,0,0,3,1,0,1,'3cd1979a58dea279d24aec166c6e57210dd46d2d308aed46c924edad97a8d5ab',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["wVaLCEx6","ada",false],null]',NULL,'cancelled_by_creator',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'fdISifJB67pVppMW',1,'finished',14,'wVaLCEx6','2027-01-04T09:50:33.319933+00:00','2027-01-04T09:50:33.319933+00:00',0,0,1,1,0,1,'with a SHOT',1,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":13,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 7 10",""],"pile":"4 9 TURN 3 5 PASS 2 3 -10 -10 PASS 4 PASS 3 50 6 TURN 9 -10 6 5 2 PASS -1 101 TURN 8 101 DOUBLE 7 1 10 1 6 TURN 101 4 SHOT 50 8","discards":"7 9 5 8 SHOT 10 -10 10 101 -1 101 DOUBLE 10 1 10","reshuffles":0,"plays":"1:7 0:9 1:5 0:8 1:SHOT:0 0:10 1:-10 0:10 1:101 0:-1 1:101 0:DOUBLE 1:10","last_round":null}','no_lives',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(21,'qN0fthGaBd7CA0Cw',1,'playing',15,'wVaLCEx6','2027-01-04T09:50:33.319933+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'wVaLCEx6','2027-01-04T09:50:33.319933+00:00',NULL,'[0,0]','[["wVaLCEx6","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(22,'TmgFWJLrwOer60hH',1,'playing',4,'wVaLCEx6','2027-01-04T09:50:33.319933+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'wVaLCEx6','2027-01-04T09:50:35.319933+00:00','2027-01-04T09:50:36.319933+00:00','[1,0]','[["wVaLCEx6","ada",false],["lI8skCpK","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(23,'QlRABF560YWOOe20',1,'finished',3,NULL,'2027-01-04T09:50:35.319933+00:00','2027-01-04T09:50:35.319933+00:00',0,1,3,1,0,1,'74d0afd082b55de771835b20994bb30f0f501a93d8cbe7682204b8b9e879bb5c',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["wVaLCEx6","ada",false],["lI8skCpK","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["9 TURN DOUBLE",""],"pile":"4 PASS 101 2 SHOT 7 8 3 TURN 50 6 7 101 1 10 101 PASS PASS PASS 5 9 6 10 1 -1 10 5 50 SHOT 8 10 -1 5 1 101 7 3 4 10 10 -10 -10 6 9 4 101 -10 2 -10 8 2 TURN","discards":"3 TURN DOUBLE","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL,NULL,NULL);
INSERT INTO "games" VALUES(24,'J5d2y3LQ5gA7O5cI',1,'waiting',1,NULL,'2027-01-04T09:50:35.319933+00:00',NULL,0,1,3,1,0,1,'2cb0e84aef62931e6db6b0ab0c857262de1a1e197ad21e8e87873f29aec50753',0,NULL,30,'2',NULL,NULL,'2027-01-05T09:50:35.319933+00:00','[0,0]','[["wVaLCEx6","ada",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(25,'LJrMjvDl1yY6TjUX',1,'finished',16,'wchJb15Z','2027-01-04T09:50:35.319933+00:00','2027-01-04T09:50:35.319933+00:00',1,0,1,1,0,1,'6d27ffa6371464e9bd1f96b377974836cba0ddb5a4a4efe5a80de2aeab73cb92',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["wchJb15Z","cy",false],["bot-careful","careful",true]]','{"version":1,"step":15,"round":1,"total":103,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","50 PASS TURN"],"pile":"2 101 10 -10 6 1 DOUBLE 2 4 3 TURN 4 PASS SHOT 5 DOUBLE 9 SHOT 8 8 3 -1 101 4 10 10 -10 7 -1 9 TURN PASS 9 101 101 7 6 6","discards":"-10 10 1 8 10 5 50 1 10 5 101 -10 2 3 7 PASS TURN","reshuffles":0,"plays":"0:-10 1:10 0:1 1:8 0:10 1:5 0:50 1:1 0:10 1:5 0:101 1:-10 0:2 1:3 0:7","last_round":null}','no_lives','vfDaNuf74LU1kh3d',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(26,'TJqHakipqc7LTQqH',1,'finished',13,'wchJb15Z','2027-01-04T09:50:35.319933+00:00','2027-01-04T09:50:35.319933+00:00',1,0,1,1,0,1,'292b2c91082ff799723db5c451aeae81cd8b5efa80162de822ba3cf8bde59af2',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["BWUSA6ki","di",false]]','{"version":1,"step":12,"round":1,"total":108,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["7 TURN SHOT",""],"pile":"3 PASS TURN -10 101 8 6 7 1 6 -1 9 2 7 101 PASS 2 50 1 101 10 -1 6 DOUBLE SHOT 101 9 101 5 5 10 3 8 10 -10 3 -10 TURN PASS -10 9","discards":"50 4 10 4 10 4 8 5 2 1 TURN 10 PASS DOUBLE","reshuffles":0,"plays":"0:50 1:4 0:10 1:4 0:10 1:4 0:8 1:5 0:2 1:1 0:TURN 1:10","last_round":null}','no_lives','vfDaNuf74LU1kh3d',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(27,'ivbaky893VH0qTnb',1,'finished',18,'wchJb15Z','2027-01-04T09:50:35.319933+00:00','2027-01-04T09:50:35.319933+00:00',1,0,1,1,0,1,'7a1b81b8f9d182da5763412c6ea6f5aa45aa45fdb02e32f97cc15968792186c1',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["BWUSA6ki","di",false],["bot-careful","careful",true]]','{"version":1,"step":17,"round":1,"total":104,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","1 50 TURN"],"pile":"4 TURN 7 1 7 PASS 9 7 101 6 3 8 8 SHOT -1 101 101 -1 PASS PASS DOUBLE TURN 8 5 4 10 10 2 10 -10 5 5 6 DOUBLE -10 4","discards":"6 10 3 50 10 2 10 TURN 9 PASS -10 2 101 -10 9 1 3 101 SHOT","reshuffles":0,"plays":"0:6 1:10 0:3 1:50 0:10 1:2 0:10 1:TURN 0:9 1:PASS 0:-10 1:2 0:101 1:-10 0:9 1:1 0:3","last_round":null}','no_lives','vfDaNuf74LU1kh3d',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(28,'SYBHSbtrs6pJzKOr',1,'finished',13,'wchJb15Z','2027-01-04T09:50:35.319933+00:00','2027-01-04T09:50:35.319933+00:00',1,0,1,1,0,1,'130a2fcc2b9f02923d397d8ff96de6a7bf9092f448b67109f4622f49150ff5b9',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["wchJb15Z","cy",false]]','{"version":1,"step":12,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["PASS PASS TURN",""],"pile":"TURN 10 DOUBLE 4 1 -10 TURN PASS 6 50 3 TURN DOUBLE 10 -1 101 101 10 50 SHOT 2 8 PASS 6 7 5 10 6 5 10 2 4 -10 101 8 10 7 9 SHOT 3 -1","discards":"9 1 5 4 2 7 3 8 -10 9 101 1 -10 101","reshuffles":0,"plays":"0:9 1:1 0:5 1:4 0:2 1:7 0:3 1:8 0:-10 1:9 0:101 1:1","last_round":null}','no_lives','vfDaNuf74LU1kh3d',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(29,'UC65Wc58tefuyQL1',1,'playing',1,'wchJb15Z','2027-01-04T09:50:35.319933+00:00',NULL,1,0,1,1,0,1,'59b2ac704d41f5a5f7452ea3215143dc1eff598153642339f2f0df1552eb89a0',0,0,30,NULL,'wchJb15Z','2027-01-04T09:50:35.319933+00:00','2027-01-04T09:51:05.319933+00:00','[0,0]','[["wchJb15Z","cy",false],["BWUSA6ki","di",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["2 TURN DOUBLE","3 4 8"],"pile":"1 4 10 -1 7 1 2 SHOT 8 3 10 5 DOUBLE SHOT 10 6 -10 10 101 9 -10 50 101 PASS TURN 5 10 8 TURN 10 101 7 -10 6 PASS 5 TURN -10 1 7 4 PASS 6 PASS 9 -1 101 3 50 101 2 9","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'vfDaNuf74LU1kh3d',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(30,'SIkOSBOFrNeJo2id',1,'waiting',1,'wchJb15Z','2027-01-04T09:50:35.319933+00:00',NULL,1,0,3,1,0,1,'10f93ea0cf173b796c7a3bd7d88579f8a7eed7987834896b4d067f18d74d4ad8',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T09:50:35.319933+00:00','[0,0]','[["wchJb15Z","cy",false],null]',NULL,NULL,NULL,NULL,'[null,["BWUSA6ki","di",false]]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(31,'jDBQBJSTiQDtGCXI',1,'waiting',1,'JpAaNjlC','2027-01-04T09:50:35.319933+00:00',NULL,1,0,3,1,0,1,'04fa065e7a96938f620e70a58fc5ac0d4bd03b208f76e56fa4d46fa10c91a5da',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T09:50:35.319933+00:00','[0,0]','[["JpAaNjlC","last",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	back_at TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,'2027-01-04T09:50:33.319933+00:00','2027-01-04T09:50:33.319933+00:00');
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "invitations" VALUES('TUJNbeDvxtpRDcwH','vbWKjNK5','tournament','2027-01-04T09:50:03.319933+00:00');
INSERT INTO "invitations" VALUES('TUJNbeDvxtpRDcwH','rJv69DzK','tournament','2027-01-04T09:50:03.319933+00:00');
INSERT INTO "invitations" VALUES('XVknop2QSzPVNAk4','gro3HYlU','game','2027-01-04T09:50:03.319933+00:00');
INSERT INTO "invitations" VALUES('SIkOSBOFrNeJo2id','BWUSA6ki','game','2027-01-04T09:50:35.319933+00:00');
CREATE TABLE leases (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	until TEXT NOT NULL, 
	lapsed BOOLEAN NOT NULL, 
	PRIMARY KEY (id, player_id)
);
INSERT INTO "leases" VALUES('RtfR1syXZOJQOKGF','gro3HYlU','2027-01-04T09:55:33.319933+00:00',1);
INSERT INTO "leases" VALUES('Sf59FJ7xNJbPPPlc','vbWKjNK5','2027-01-04T10:00:03.319933+00:00',0);
INSERT INTO "leases" VALUES('Sf59FJ7xNJbPPPlc','gro3HYlU','2027-01-04T09:55:33.319933+00:00',1);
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
INSERT INTO "meetings" VALUES('BWUSA6ki','bot-careful',1,2,0);
INSERT INTO "meetings" VALUES('URgSRtsg','gro3HYlU',1,1,0);
INSERT INTO "meetings" VALUES('URgSRtsg','vbWKjNK5',1,1,1);
INSERT INTO "meetings" VALUES('URgSRtsg','ztHkwLgF',1,1,0);
INSERT INTO "meetings" VALUES('bot-careful','BWUSA6ki',1,2,2);
INSERT INTO "meetings" VALUES('bot-careful','bot-random',0,1,1);
INSERT INTO "meetings" VALUES('bot-careful','wchJb15Z',1,2,2);
INSERT INTO "meetings" VALUES('bot-random','bot-careful',0,1,0);
INSERT INTO "meetings" VALUES('bot-random','gro3HYlU',1,1,1);
INSERT INTO "meetings" VALUES('bot-random','ztHkwLgF',1,1,1);
INSERT INTO "meetings" VALUES('gro3HYlU','URgSRtsg',1,1,1);
INSERT INTO "meetings" VALUES('gro3HYlU','bot-random',1,1,0);
INSERT INTO "meetings" VALUES('gro3HYlU','rJv69DzK',0,1,0);
INSERT INTO "meetings" VALUES('gro3HYlU','rJv69DzK',1,3,0);
INSERT INTO "meetings" VALUES('gro3HYlU','vbWKjNK5',1,2,1);
INSERT INTO "meetings" VALUES('lI8skCpK','wVaLCEx6',0,1,0);
INSERT INTO "meetings" VALUES('rJv69DzK','gro3HYlU',0,1,1);
INSERT INTO "meetings" VALUES('rJv69DzK','gro3HYlU',1,3,3);
INSERT INTO "meetings" VALUES('rJv69DzK','vbWKjNK5',1,1,1);
INSERT INTO "meetings" VALUES('rJv69DzK','ztHkwLgF',0,1,1);
INSERT INTO "meetings" VALUES('vbWKjNK5','URgSRtsg',1,1,0);
INSERT INTO "meetings" VALUES('vbWKjNK5','gro3HYlU',1,2,1);
INSERT INTO "meetings" VALUES('vbWKjNK5','rJv69DzK',1,1,0);
INSERT INTO "meetings" VALUES('wVaLCEx6','lI8skCpK',0,1,1);
INSERT INTO "meetings" VALUES('wchJb15Z','bot-careful',1,2,0);
INSERT INTO "meetings" VALUES('ztHkwLgF','URgSRtsg',1,1,1);
INSERT INTO "meetings" VALUES('ztHkwLgF','bot-random',1,1,0);
INSERT INTO "meetings" VALUES('ztHkwLgF','rJv69DzK',0,1,0);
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
INSERT INTO "moves" VALUES(1,1,1,0,'play','50',NULL,1,50,NULL,1,'2027-01-04T09:49:19.319933+00:00');
INSERT INTO "moves" VALUES(1,2,1,1,'play','8',NULL,1,58,NULL,0,'2027-01-04T09:49:19.319933+00:00');
INSERT INTO "moves" VALUES(1,3,1,2,'play','10',NULL,1,68,NULL,0,'2027-01-04T09:49:21.319933+00:00');
INSERT INTO "moves" VALUES(1,4,1,0,'play','10',NULL,1,78,NULL,1,'2027-01-04T09:49:27.319933+00:00');
INSERT INTO "moves" VALUES(1,5,1,1,'play','50',NULL,1,128,1,0,'2027-01-04T09:49:27.319933+00:00');
INSERT INTO "moves" VALUES(1,6,2,2,'play','5',NULL,1,5,NULL,0,'2027-01-04T09:49:29.319933+00:00');
INSERT INTO "moves" VALUES(1,7,2,0,'resign',NULL,NULL,NULL,5,NULL,1,'2027-01-04T09:49:35.319933+00:00');
INSERT INTO "moves" VALUES(2,1,1,0,'play','7',NULL,1,7,NULL,0,'2027-01-04T09:49:47.319933+00:00');
INSERT INTO "moves" VALUES(2,2,1,1,'play','4',NULL,1,11,NULL,0,'2027-01-04T09:49:47.319933+00:00');
INSERT INTO "moves" VALUES(2,3,1,0,'play','5',NULL,1,16,NULL,0,'2027-01-04T09:49:49.319933+00:00');
INSERT INTO "moves" VALUES(2,4,1,1,'play','4',NULL,1,20,NULL,0,'2027-01-04T09:49:49.319933+00:00');
INSERT INTO "moves" VALUES(2,5,1,0,'play','-10',NULL,1,10,NULL,0,'2027-01-04T09:49:51.319933+00:00');
INSERT INTO "moves" VALUES(2,6,1,1,'play','8',NULL,1,18,NULL,0,'2027-01-04T09:49:51.319933+00:00');
INSERT INTO "moves" VALUES(2,7,1,0,'play','-10',NULL,1,8,NULL,0,'2027-01-04T09:49:53.319933+00:00');
INSERT INTO "moves" VALUES(2,8,1,1,'play','9',NULL,1,17,NULL,0,'2027-01-04T09:49:53.319933+00:00');
INSERT INTO "moves" VALUES(2,9,1,0,'play','1',NULL,1,18,NULL,0,'2027-01-04T09:49:55.319933+00:00');
INSERT INTO "moves" VALUES(2,10,1,1,'play','10',NULL,1,28,NULL,0,'2027-01-04T09:49:55.319933+00:00');
INSERT INTO "moves" VALUES(2,11,1,0,'play','10',NULL,1,38,NULL,0,'2027-01-04T09:49:57.319933+00:00');
INSERT INTO "moves" VALUES(2,12,1,1,'play','50',NULL,1,88,NULL,0,'2027-01-04T09:49:57.319933+00:00');
INSERT INTO "moves" VALUES(2,13,1,0,'play','5',NULL,1,93,NULL,0,'2027-01-04T09:49:59.319933+00:00');
INSERT INTO "moves" VALUES(2,14,1,1,'play','-1',NULL,1,92,NULL,0,'2027-01-04T09:49:59.319933+00:00');
INSERT INTO "moves" VALUES(2,15,1,0,'play','5',NULL,1,97,NULL,0,'2027-01-04T09:50:01.319933+00:00');
INSERT INTO "moves" VALUES(2,16,1,1,'play','10',NULL,1,107,1,0,'2027-01-04T09:50:01.319933+00:00');
INSERT INTO "moves" VALUES(4,1,1,0,'play','10',NULL,1,10,NULL,0,'2027-01-04T09:50:03.319933+00:00');
INSERT INTO "moves" VALUES(4,2,1,1,'resign',NULL,NULL,NULL,10,NULL,0,'2027-01-04T09:50:03.319933+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:03.319933+00:00');
INSERT INTO "moves" VALUES(6,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(7,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:03.319933+00:00');
INSERT INTO "moves" VALUES(8,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(10,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(12,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:03.319933+00:00');
INSERT INTO "moves" VALUES(16,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(17,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,1,1,1,'play','7',NULL,1,7,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,2,1,0,'play','9',NULL,1,16,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,3,1,1,'play','5',NULL,1,21,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,4,1,0,'play','8',NULL,1,29,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,5,1,1,'play','SHOT',0,1,29,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,6,1,0,'play','10',NULL,1,39,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,7,1,1,'play','-10',NULL,1,29,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,8,1,0,'play','10',NULL,1,39,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,9,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,10,1,0,'play','-1',NULL,1,100,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,11,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,12,1,0,'play','DOUBLE',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(20,13,1,1,'play','10',NULL,1,111,1,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,1,1,1,'play','2',NULL,1,2,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,2,1,0,'play','3',NULL,1,5,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,3,1,1,'play','1',NULL,1,6,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,4,1,0,'play','50',NULL,1,56,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,5,1,1,'play','6',NULL,1,62,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,6,1,0,'play','-1',NULL,1,61,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,7,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,8,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,11,1,1,'play','-10',NULL,1,91,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,12,1,1,'play','10',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(21,14,1,1,'play','PASS',NULL,1,101,0,0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "moves" VALUES(22,1,1,0,'play','10',NULL,1,10,NULL,1,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(22,2,1,1,'play','3',NULL,0,13,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(23,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,1,1,0,'play','-10',NULL,1,-10,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,2,1,1,'play','10',NULL,1,0,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,3,1,0,'play','1',NULL,1,1,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,4,1,1,'play','8',NULL,1,9,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,5,1,0,'play','10',NULL,1,19,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,6,1,1,'play','5',NULL,1,24,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,7,1,0,'play','50',NULL,1,74,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,8,1,1,'play','1',NULL,1,75,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,9,1,0,'play','10',NULL,1,85,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,10,1,1,'play','5',NULL,1,90,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,11,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,12,1,1,'play','-10',NULL,1,91,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,13,1,0,'play','2',NULL,1,93,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,14,1,1,'play','3',NULL,1,96,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(25,15,1,0,'play','7',NULL,1,103,0,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,1,1,0,'play','50',NULL,1,50,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,2,1,1,'play','4',NULL,1,54,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,3,1,0,'play','10',NULL,1,64,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,4,1,1,'play','4',NULL,1,68,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,5,1,0,'play','10',NULL,1,78,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,6,1,1,'play','4',NULL,1,82,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,7,1,0,'play','8',NULL,1,90,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,8,1,1,'play','5',NULL,1,95,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,9,1,0,'play','2',NULL,1,97,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,10,1,1,'play','1',NULL,1,98,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,11,1,0,'play','TURN',NULL,1,98,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(26,12,1,1,'play','10',NULL,1,108,1,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,1,1,0,'play','6',NULL,1,6,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,2,1,1,'play','10',NULL,1,16,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,3,1,0,'play','3',NULL,1,19,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,4,1,1,'play','50',NULL,1,69,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,5,1,0,'play','10',NULL,1,79,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,6,1,1,'play','2',NULL,1,81,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,7,1,0,'play','10',NULL,1,91,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,8,1,1,'play','TURN',NULL,1,91,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,9,1,0,'play','9',NULL,1,100,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,10,1,1,'play','PASS',NULL,1,100,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,11,1,0,'play','-10',NULL,1,90,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,12,1,1,'play','2',NULL,1,92,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,13,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,14,1,1,'play','-10',NULL,1,91,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,15,1,0,'play','9',NULL,1,100,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,16,1,1,'play','1',NULL,1,101,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(27,17,1,0,'play','3',NULL,1,104,0,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,1,1,0,'play','9',NULL,1,9,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,2,1,1,'play','1',NULL,1,10,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,3,1,0,'play','5',NULL,1,15,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,4,1,1,'play','4',NULL,1,19,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,5,1,0,'play','2',NULL,1,21,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,6,1,1,'play','7',NULL,1,28,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,7,1,0,'play','3',NULL,1,31,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,8,1,1,'play','8',NULL,1,39,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,9,1,0,'play','-10',NULL,1,29,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,10,1,1,'play','9',NULL,1,38,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,11,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T09:50:35.319933+00:00');
INSERT INTO "moves" VALUES(28,12,1,1,'play','1',NULL,1,102,1,0,'2027-01-04T09:50:35.319933+00:00');
CREATE TABLE name_parts (
	part TEXT NOT NULL, 
	player_id TEXT NOT NULL, plain TEXT, 
	PRIMARY KEY (part, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "name_parts" VALUES('ada','wVaLCEx6','ada');
INSERT INTO "name_parts" VALUES('careful','bot-careful','careful');
INSERT INTO "name_parts" VALUES('cy','wchJb15Z','cy');
INSERT INTO "name_parts" VALUES('di','BWUSA6ki','di');
INSERT INTO "name_parts" VALUES('expert','bot-expert','expert');
INSERT INTO "name_parts" VALUES('faÿ','rJv69DzK','fay');
INSERT INTO "name_parts" VALUES('gustav','gro3HYlU','gustav');
INSERT INTO "name_parts" VALUES('hal','vbWKjNK5','hal');
INSERT INTO "name_parts" VALUES('ivy','URgSRtsg','ivy');
INSERT INTO "name_parts" VALUES('jo','cRwCn4YA','jo');
INSERT INTO "name_parts" VALUES('last','JpAaNjlC','last');
INSERT INTO "name_parts" VALUES('mal','ztHkwLgF','mal');
INSERT INTO "name_parts" VALUES('random','bot-random','random');
INSERT INTO "name_parts" VALUES('removed-rw7nhl1y','vzsCMg8u','removed-rw7nhl1y');
INSERT INTO "name_parts" VALUES('ボブ','lI8skCpK','ボブ');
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
INSERT INTO "notices" VALUES(1,'f06e42c49926 I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(2,'f06e42c49926 I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(3,'f06e42c49926 I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(4,'f06e42c49926 I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(5,'f06e42c49926 I4mXxsZauKhXMla7 fp1t941F33knDV49 vbWKjNK5');
INSERT INTO "notices" VALUES(6,'f06e42c49926 I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(7,'f06e42c49926 fp1t941F33knDV49 gro3HYlU');
INSERT INTO "notices" VALUES(8,'f06e42c49926 fp1t941F33knDV49 rJv69DzK');
INSERT INTO "notices" VALUES(9,'f06e42c49926 fp1t941F33knDV49 vbWKjNK5');
INSERT INTO "notices" VALUES(10,'f06e42c49926 fp1t941F33knDV49 gro3HYlU');
INSERT INTO "notices" VALUES(11,'f06e42c49926 fp1t941F33knDV49 rJv69DzK');
INSERT INTO "notices" VALUES(12,'f06e42c49926 fp1t941F33knDV49 vbWKjNK5');
INSERT INTO "notices" VALUES(13,'f06e42c49926 fp1t941F33knDV49 rJv69DzK gro3HYlU vbWKjNK5');
INSERT INTO "notices" VALUES(14,'f06e42c49926 I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(15,'f06e42c49926 I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(16,'f06e42c49926 I4mXxsZauKhXMla7 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(17,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(18,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(19,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(20,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(21,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(22,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(23,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(24,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(25,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(26,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(27,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(28,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(29,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(30,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK');
INSERT INTO "notices" VALUES(31,'f06e42c49926 A8RY9YERREZi0kul gro3HYlU');
INSERT INTO "notices" VALUES(32,'f06e42c49926 A8RY9YERREZi0kul rJv69DzK gro3HYlU');
INSERT INTO "notices" VALUES(33,'f06e42c49926 I4mXxsZauKhXMla7 end:I4mXxsZauKhXMla7');
INSERT INTO "notices" VALUES(34,'f06e42c49926 XYAQ5ggEpyT5SXCJ');
INSERT INTO "notices" VALUES(35,'f06e42c49926 XYAQ5ggEpyT5SXCJ');
INSERT INTO "notices" VALUES(36,'f06e42c49926 XYAQ5ggEpyT5SXCJ');
INSERT INTO "notices" VALUES(37,'f06e42c49926 XYAQ5ggEpyT5SXCJ dXwBV2g4C8iAcZP8 rJv69DzK');
INSERT INTO "notices" VALUES(38,'f06e42c49926 XYAQ5ggEpyT5SXCJ end:XYAQ5ggEpyT5SXCJ');
INSERT INTO "notices" VALUES(39,'f06e42c49926 dXwBV2g4C8iAcZP8 rJv69DzK gro3HYlU');
INSERT INTO "notices" VALUES(40,'f06e42c49926 XYAQ5ggEpyT5SXCJ end:XYAQ5ggEpyT5SXCJ');
INSERT INTO "notices" VALUES(41,'f06e42c49926 QBwDz9pLGko8oJoW');
INSERT INTO "notices" VALUES(42,'f06e42c49926 TUJNbeDvxtpRDcwH');
INSERT INTO "notices" VALUES(43,'f06e42c49926 RtfR1syXZOJQOKGF');
INSERT INTO "notices" VALUES(44,'f06e42c49926 RtfR1syXZOJQOKGF');
INSERT INTO "notices" VALUES(45,'f06e42c49926 NaAIaAivhMz9h7Fn');
INSERT INTO "notices" VALUES(46,'f06e42c49926 NaAIaAivhMz9h7Fn');
INSERT INTO "notices" VALUES(47,'f06e42c49926 NaAIaAivhMz9h7Fn');
INSERT INTO "notices" VALUES(48,'f06e42c49926 NaAIaAivhMz9h7Fn');
INSERT INTO "notices" VALUES(49,'f06e42c49926 NaAIaAivhMz9h7Fn');
INSERT INTO "notices" VALUES(50,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(51,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(52,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(53,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(54,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(55,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(56,'f06e42c49926 zbTzR6HZDNox5mvX tSbtw9PBRx2tNSUw uTcm4SRrmEP9XAwW nD4ot1gXil14v4KU YDy4LPCgOYg2eDcw R9EHN8uygwyR79ZA gro3HYlU vbWKjNK5 ztHkwLgF URgSRtsg');
INSERT INTO "notices" VALUES(57,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(58,'f06e42c49926 zbTzR6HZDNox5mvX rwOuYxCDQGxyMnZL cRwCn4YA');
INSERT INTO "notices" VALUES(59,'f06e42c49926 tSbtw9PBRx2tNSUw bot-random gro3HYlU');
INSERT INTO "notices" VALUES(60,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(61,'f06e42c49926 YDy4LPCgOYg2eDcw uTcm4SRrmEP9XAwW gro3HYlU vbWKjNK5 URgSRtsg');
INSERT INTO "notices" VALUES(62,'f06e42c49926 zbTzR6HZDNox5mvX dEpd5souACPKNaEY PVfL7HvO0CsvNTiI gro3HYlU');
INSERT INTO "notices" VALUES(63,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(64,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(65,'f06e42c49926 QwuEQ4dja6n8BUGV');
INSERT INTO "notices" VALUES(66,'f06e42c49926 QwuEQ4dja6n8BUGV rJv69DzK');
INSERT INTO "notices" VALUES(67,'f06e42c49926 QwuEQ4dja6n8BUGV rJv69DzK gro3HYlU');
INSERT INTO "notices" VALUES(68,'f06e42c49926 QwuEQ4dja6n8BUGV XVknop2QSzPVNAk4');
INSERT INTO "notices" VALUES(69,'f06e42c49926 xvaUUvMt6snbRgpT');
INSERT INTO "notices" VALUES(70,'f06e42c49926 xvaUUvMt6snbRgpT rJv69DzK');
INSERT INTO "notices" VALUES(71,'f06e42c49926 xvaUUvMt6snbRgpT rJv69DzK');
INSERT INTO "notices" VALUES(72,'f06e42c49926 Sf59FJ7xNJbPPPlc');
INSERT INTO "notices" VALUES(73,'f06e42c49926 Sf59FJ7xNJbPPPlc');
INSERT INTO "notices" VALUES(74,'f06e42c49926 Sf59FJ7xNJbPPPlc');
INSERT INTO "notices" VALUES(75,'f06e42c49926 PVfL7HvO0CsvNTiI R9EHN8uygwyR79ZA dEpd5souACPKNaEY nD4ot1gXil14v4KU rwOuYxCDQGxyMnZL xvaUUvMt6snbRgpT gro3HYlU URgSRtsg ztHkwLgF cRwCn4YA rJv69DzK');
INSERT INTO "notices" VALUES(76,'f06e42c49926 Sf59FJ7xNJbPPPlc gro3HYlU');
INSERT INTO "notices" VALUES(77,'f06e42c49926 lly9spkNaArmzS77');
INSERT INTO "notices" VALUES(78,'f06e42c49926 lly9spkNaArmzS77 gro3HYlU');
INSERT INTO "notices" VALUES(79,'f06e42c49926 lly9spkNaArmzS77 rJv69DzK gro3HYlU');
INSERT INTO "notices" VALUES(80,'f06e42c49926 r4jvlZgIRTwSGDWs');
INSERT INTO "notices" VALUES(81,'f06e42c49926 r4jvlZgIRTwSGDWs rJv69DzK');
INSERT INTO "notices" VALUES(82,'f06e42c49926 r4jvlZgIRTwSGDWs ztHkwLgF rJv69DzK');
INSERT INTO "notices" VALUES(83,'f06e42c49926 dEpd5souACPKNaEY PVfL7HvO0CsvNTiI XVknop2QSzPVNAk4 xvaUUvMt6snbRgpT Sf59FJ7xNJbPPPlc');
INSERT INTO "notices" VALUES(84,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(85,'f06e42c49926 R9EHN8uygwyR79ZA dEpd5souACPKNaEY ztHkwLgF URgSRtsg gro3HYlU');
INSERT INTO "notices" VALUES(86,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(87,'f06e42c49926 nD4ot1gXil14v4KU ztHkwLgF bot-random');
INSERT INTO "notices" VALUES(88,'f06e42c49926 NaAIaAivhMz9h7Fn');
INSERT INTO "notices" VALUES(89,'f06e42c49926 QBwDz9pLGko8oJoW end:QBwDz9pLGko8oJoW');
INSERT INTO "notices" VALUES(90,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(91,'f06e42c49926 eKS8JuBvkGEKhDxI');
INSERT INTO "notices" VALUES(92,'f06e42c49926 eKnfJY0V543dGPEm');
INSERT INTO "notices" VALUES(93,'f06e42c49926 eKnfJY0V543dGPEm wVaLCEx6');
INSERT INTO "notices" VALUES(94,'f06e42c49926 fdISifJB67pVppMW bot-random bot-careful');
INSERT INTO "notices" VALUES(95,'f06e42c49926 qN0fthGaBd7CA0Cw wVaLCEx6');
INSERT INTO "notices" VALUES(96,'f06e42c49926 qN0fthGaBd7CA0Cw wVaLCEx6');
INSERT INTO "notices" VALUES(97,'f06e42c49926 qN0fthGaBd7CA0Cw wVaLCEx6');
INSERT INTO "notices" VALUES(98,'f06e42c49926 qN0fthGaBd7CA0Cw wVaLCEx6');
INSERT INTO "notices" VALUES(99,'f06e42c49926 qN0fthGaBd7CA0Cw wVaLCEx6');
INSERT INTO "notices" VALUES(100,'f06e42c49926 qN0fthGaBd7CA0Cw wVaLCEx6');
INSERT INTO "notices" VALUES(101,'f06e42c49926 qN0fthGaBd7CA0Cw wVaLCEx6');
INSERT INTO "notices" VALUES(102,'f06e42c49926 TmgFWJLrwOer60hH');
INSERT INTO "notices" VALUES(103,'f06e42c49926 TmgFWJLrwOer60hH wVaLCEx6');
INSERT INTO "notices" VALUES(104,'f06e42c49926 TmgFWJLrwOer60hH lI8skCpK');
INSERT INTO "notices" VALUES(105,'f06e42c49926 TmgFWJLrwOer60hH wVaLCEx6');
INSERT INTO "notices" VALUES(106,'f06e42c49926 QlRABF560YWOOe20');
INSERT INTO "notices" VALUES(107,'f06e42c49926 QlRABF560YWOOe20 lI8skCpK');
INSERT INTO "notices" VALUES(108,'f06e42c49926 QlRABF560YWOOe20 wVaLCEx6 lI8skCpK');
INSERT INTO "notices" VALUES(109,'f06e42c49926 J5d2y3LQ5gA7O5cI');
INSERT INTO "notices" VALUES(110,'f06e42c49926 vfDaNuf74LU1kh3d');
INSERT INTO "notices" VALUES(111,'f06e42c49926 vfDaNuf74LU1kh3d');
INSERT INTO "notices" VALUES(112,'f06e42c49926 vfDaNuf74LU1kh3d LJrMjvDl1yY6TjUX TJqHakipqc7LTQqH wchJb15Z BWUSA6ki');
INSERT INTO "notices" VALUES(113,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z');
INSERT INTO "notices" VALUES(114,'f06e42c49926 TJqHakipqc7LTQqH BWUSA6ki');
INSERT INTO "notices" VALUES(115,'f06e42c49926 zbTzR6HZDNox5mvX');
INSERT INTO "notices" VALUES(116,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z');
INSERT INTO "notices" VALUES(117,'f06e42c49926 TJqHakipqc7LTQqH BWUSA6ki');
INSERT INTO "notices" VALUES(118,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z');
INSERT INTO "notices" VALUES(119,'f06e42c49926 TJqHakipqc7LTQqH BWUSA6ki');
INSERT INTO "notices" VALUES(120,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z');
INSERT INTO "notices" VALUES(121,'f06e42c49926 TJqHakipqc7LTQqH BWUSA6ki');
INSERT INTO "notices" VALUES(122,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z');
INSERT INTO "notices" VALUES(123,'f06e42c49926 TJqHakipqc7LTQqH BWUSA6ki');
INSERT INTO "notices" VALUES(124,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z');
INSERT INTO "notices" VALUES(125,'f06e42c49926 TJqHakipqc7LTQqH BWUSA6ki bot-careful');
INSERT INTO "notices" VALUES(126,'f06e42c49926 vfDaNuf74LU1kh3d ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(127,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z');
INSERT INTO "notices" VALUES(128,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(129,'f06e42c49926 LJrMjvDl1yY6TjUX wchJb15Z bot-careful');
INSERT INTO "notices" VALUES(130,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(131,'f06e42c49926 vfDaNuf74LU1kh3d SYBHSbtrs6pJzKOr wchJb15Z');
INSERT INTO "notices" VALUES(132,'f06e42c49926 SYBHSbtrs6pJzKOr wchJb15Z');
INSERT INTO "notices" VALUES(133,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(134,'f06e42c49926 SYBHSbtrs6pJzKOr wchJb15Z');
INSERT INTO "notices" VALUES(135,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(136,'f06e42c49926 SYBHSbtrs6pJzKOr wchJb15Z');
INSERT INTO "notices" VALUES(137,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(138,'f06e42c49926 SYBHSbtrs6pJzKOr wchJb15Z');
INSERT INTO "notices" VALUES(139,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(140,'f06e42c49926 SYBHSbtrs6pJzKOr wchJb15Z');
INSERT INTO "notices" VALUES(141,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(142,'f06e42c49926 SYBHSbtrs6pJzKOr wchJb15Z bot-careful');
INSERT INTO "notices" VALUES(143,'f06e42c49926 ivbaky893VH0qTnb BWUSA6ki');
INSERT INTO "notices" VALUES(144,'f06e42c49926 vfDaNuf74LU1kh3d');
INSERT INTO "notices" VALUES(145,'f06e42c49926 ivbaky893VH0qTnb bot-careful BWUSA6ki');
INSERT INTO "notices" VALUES(146,'f06e42c49926 vfDaNuf74LU1kh3d UC65Wc58tefuyQL1 wchJb15Z');
INSERT INTO "notices" VALUES(147,'f06e42c49926 SIkOSBOFrNeJo2id');
INSERT INTO "notices" VALUES(148,'f06e42c49926 events: events:cRwCn4YA events:bot-careful events:wVaLCEx6 events:lI8skCpK events:bot-random events:ztHkwLgF events:gro3HYlU events:bot-expert events:vbWKjNK5 events:wchJb15Z events:BWUSA6ki events:rJv69DzK events:URgSRtsg');
INSERT INTO "notices" VALUES(149,'f06e42c49926 jDBQBJSTiQDtGCXI');
CREATE TABLE outbox (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "outbox" VALUES(1,'{"type":"game_opened","at":"2027-01-04T09:50:35.319933+00:00","game_id":"jDBQBJSTiQDtGCXI","tournament_id":null,"player_ids":["JpAaNjlC"],"creator_id":"JpAaNjlC","private":true,"also_told":["JpAaNjlC"],"ranking":null,"reason":null,"seat_ids":["JpAaNjlC",null],"kept_ids":[],"turn_seconds":null}');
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
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2027-01-04T10:49:13.304745+00:00',3,2,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2027-01-04T10:49:13.304745+00:00',5,5,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2027-01-04T10:49:13.304745+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('rJv69DzK','Faÿ','faÿ',0,'ad4d4cc6523d6b03760dbd1eae46d73f2f78cdfb23c1eb22d6dad85ee7743239','2027-01-04T09:49:13.319933+00:00',5,5,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('gro3HYlU','Gustav','gustav',0,'da5c5faf86f05851e5940a6ea5710438fd4a49ae96ab5fbb64d4e298e17a7ebd','2027-01-04T09:49:13.319933+00:00',7,2,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('vbWKjNK5','hal','hal',0,'8086c6c626c373e3061495bab37c3dfa5ad3ca9566f010cb4c7d85e2dd1fc826','2027-01-04T09:49:13.319933+00:00',3,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('URgSRtsg','ivy','ivy',0,'9beeecfd5e479aa69e2d0d9e989e6f24936e7cca490f6f57b70bf88325d5ca7c','2027-01-04T09:49:13.319933+00:00',3,1,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('cRwCn4YA','jo','jo',0,'ba98bec931eab5166f46c89724cfa6d6331dae1e25e998587e0e7e7772fad973','2027-01-04T09:49:13.319933+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('ztHkwLgF','mal','mal',0,'932c667a21daca48813f398c8c0cda184fcfffa316605716802ffb466de7ca7a','2027-01-04T09:49:13.319933+00:00',3,1,0,1200.0,100.0,1000.0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "players" VALUES('vzsCMg8u','removed-rw7nhl1y','removed-rw7nhl1y',0,'removed:d0b88ad35bab47efdb2cd024179aeab2d3dd101056d59c5674c84ee2ae004142','2027-01-04T09:49:13.319933+00:00',0,0,0,1200.0,100.0,1000.0,'2027-01-04T09:50:33.319933+00:00');
INSERT INTO "players" VALUES('wVaLCEx6','ada','ada',0,'fb59cf661ba044b5953dc4a039c8e6e5b26102f721c0413f681353f0b36abfd1','2027-01-04T09:50:33.319933+00:00',1,1,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('lI8skCpK','ボブ','ボブ',0,'78a858cf20bd050b1d5598413aeb5509e9318689481e58f0b2f182bf5ee1a81a','2027-01-04T09:50:33.319933+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('wchJb15Z','cy','cy',0,'b321911b95fcf07d20d77028725a67fc36226f3dd8b084a36bcf7610d341ddca','2027-01-04T09:50:35.319933+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('BWUSA6ki','di','di',0,'b8c3f64a34c155f5d62e497c63b13b58e12f48bc8eede4b8128048ce63e82acf','2027-01-04T09:50:35.319933+00:00',2,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('JpAaNjlC','last','last',0,'1e71c84069d872a95db8eff9ae8badd5197027e7749e70c5f00d3782f7f80b63','2027-01-04T09:50:35.319933+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29984269,'register 127.0.0.1',7);
INSERT INTO "rate_counts" VALUES(29984269,'create rJv69DzK',1);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments rJv69DzK',6);
INSERT INTO "rate_counts" VALUES(29984269,'join gro3HYlU',1);
INSERT INTO "rate_counts" VALUES(29984269,'enter gro3HYlU I4mXxsZauKhXMla7',1);
INSERT INTO "rate_counts" VALUES(29984269,'join vbWKjNK5',2);
INSERT INTO "rate_counts" VALUES(29984269,'enter vbWKjNK5 I4mXxsZauKhXMla7',2);
INSERT INTO "rate_counts" VALUES(29984270,'create rJv69DzK',11);
INSERT INTO "rate_counts" VALUES(29984270,'join gro3HYlU',6);
INSERT INTO "rate_counts" VALUES(29984270,'enter gro3HYlU XYAQ5ggEpyT5SXCJ',1);
INSERT INTO "rate_counts" VALUES(29984270,'create gro3HYlU',2);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments gro3HYlU',1);
INSERT INTO "rate_counts" VALUES(29984270,'enter gro3HYlU RtfR1syXZOJQOKGF',1);
INSERT INTO "rate_counts" VALUES(29984270,'join vbWKjNK5',4);
INSERT INTO "rate_counts" VALUES(29984270,'enter vbWKjNK5 NaAIaAivhMz9h7Fn',2);
INSERT INTO "rate_counts" VALUES(29984270,'enter gro3HYlU zbTzR6HZDNox5mvX',1);
INSERT INTO "rate_counts" VALUES(29984270,'enter vbWKjNK5 zbTzR6HZDNox5mvX',1);
INSERT INTO "rate_counts" VALUES(29984270,'join URgSRtsg',1);
INSERT INTO "rate_counts" VALUES(29984270,'enter URgSRtsg zbTzR6HZDNox5mvX',1);
INSERT INTO "rate_counts" VALUES(29984270,'join ztHkwLgF',1);
INSERT INTO "rate_counts" VALUES(29984270,'enter ztHkwLgF zbTzR6HZDNox5mvX',1);
INSERT INTO "rate_counts" VALUES(29984270,'join cRwCn4YA',1);
INSERT INTO "rate_counts" VALUES(29984270,'enter cRwCn4YA zbTzR6HZDNox5mvX',1);
INSERT INTO "rate_counts" VALUES(29984270,'create ztHkwLgF',1);
INSERT INTO "rate_counts" VALUES(29984270,'register 127.0.0.1',5);
INSERT INTO "rate_counts" VALUES(29984270,'create wVaLCEx6',7);
INSERT INTO "rate_counts" VALUES(29985119,'bot games wVaLCEx6',1);
INSERT INTO "rate_counts" VALUES(29985119,'bot games 127.0.0.1',1);
INSERT INTO "rate_counts" VALUES(29984270,'join lI8skCpK',1);
INSERT INTO "rate_counts" VALUES(29984270,'create lI8skCpK',1);
INSERT INTO "rate_counts" VALUES(29984270,'create wchJb15Z',2);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments wchJb15Z',1);
INSERT INTO "rate_counts" VALUES(29984270,'join BWUSA6ki',1);
INSERT INTO "rate_counts" VALUES(29984270,'enter BWUSA6ki vfDaNuf74LU1kh3d',1);
INSERT INTO "rate_counts" VALUES(29984270,'create JpAaNjlC',1);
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
INSERT INTO "ratings" VALUES(1,16,'rJv69DzK',1,0,'2027-01-04T09:50:33.319933+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(2,16,'gro3HYlU',2,0,'2027-01-04T09:50:33.319933+00:00',1000.0,9.79925239137925586842e+02);
INSERT INTO "ratings" VALUES(3,17,'rJv69DzK',1,0,'2027-01-04T09:50:33.319933+00:00',NULL,NULL);
INSERT INTO "ratings" VALUES(4,17,'ztHkwLgF',2,0,'2027-01-04T09:50:33.319933+00:00',NULL,NULL);
INSERT INTO "ratings" VALUES(5,23,'wVaLCEx6',1,0,'2027-01-04T09:50:35.319933+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(6,23,'lI8skCpK',2,0,'2027-01-04T09:50:35.319933+00:00',1000.0,9.79925239137925586842e+02);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('rJv69DzK','','5e975751799bc9bdbe9ef57f129fc734','','2027-01-04T09:49:13.319933+00:00');
INSERT INTO "receipts" VALUES('gro3HYlU','','98eaf4eacb57673c916b0391d5e72f3a','','2027-01-04T09:49:13.319933+00:00');
INSERT INTO "receipts" VALUES('vbWKjNK5','','0546e92cd42b502e3385667cc8651bac','','2027-01-04T09:49:13.319933+00:00');
INSERT INTO "receipts" VALUES('URgSRtsg','','ec33061eed44ff1818d6a0b0987e9777','','2027-01-04T09:49:13.319933+00:00');
INSERT INTO "receipts" VALUES('cRwCn4YA','','8fbc452bef6f9f5cedaa9311cb04378a','','2027-01-04T09:49:13.319933+00:00');
INSERT INTO "receipts" VALUES('ztHkwLgF','','2630a749b3264122e26727923b7b9836','','2027-01-04T09:49:13.319933+00:00');
INSERT INTO "receipts" VALUES('vzsCMg8u','','2da9811dd814abc9d3b6b154234672b2','','2027-01-04T09:49:13.319933+00:00');
INSERT INTO "receipts" VALUES('wVaLCEx6','','9f1827d8170729149266b4918b77eefc','','2027-01-04T09:50:33.319933+00:00');
INSERT INTO "receipts" VALUES('lI8skCpK','','408c52f5eef76933e6dfcabf814c1ac1','','2027-01-04T09:50:33.319933+00:00');
INSERT INTO "receipts" VALUES('wVaLCEx6','old','d062b4232fcf71d44420bb4c9af7860e266d73dd647992edf8624344d3d1eb16','eKS8JuBvkGEKhDxI','2027-01-04T09:50:33.319933+00:00');
INSERT INTO "receipts" VALUES('wchJb15Z','','068e74bdafddb46a949d58d4d2644a57','','2027-01-04T09:50:35.319933+00:00');
INSERT INTO "receipts" VALUES('BWUSA6ki','','51ca430865395ad84b90da530ec38d15','','2027-01-04T09:50:35.319933+00:00');
INSERT INTO "receipts" VALUES('JpAaNjlC','','d46e113a085c55b6e0f73daa2e022a3b','','2027-01-04T09:50:35.319933+00:00');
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
INSERT INTO "seats" VALUES(1,0,'vbWKjNK5','finished',2);
INSERT INTO "seats" VALUES(1,1,'gro3HYlU','finished',3);
INSERT INTO "seats" VALUES(1,2,'rJv69DzK','finished',1);
INSERT INTO "seats" VALUES(2,0,'rJv69DzK','finished',1);
INSERT INTO "seats" VALUES(2,1,'gro3HYlU','finished',2);
INSERT INTO "seats" VALUES(3,0,'rJv69DzK','cancelled',NULL);
INSERT INTO "seats" VALUES(3,1,'gro3HYlU','cancelled',NULL);
INSERT INTO "seats" VALUES(4,0,'bot-random','finished',1);
INSERT INTO "seats" VALUES(4,1,'gro3HYlU','finished',2);
INSERT INTO "seats" VALUES(5,0,'vbWKjNK5','finished',2);
INSERT INTO "seats" VALUES(5,1,'URgSRtsg','finished',1);
INSERT INTO "seats" VALUES(6,0,'ztHkwLgF','finished',2);
INSERT INTO "seats" VALUES(6,1,'bot-random','finished',1);
INSERT INTO "seats" VALUES(7,0,'gro3HYlU','finished',1);
INSERT INTO "seats" VALUES(7,1,'vbWKjNK5','finished',2);
INSERT INTO "seats" VALUES(8,0,'URgSRtsg','finished',2);
INSERT INTO "seats" VALUES(8,1,'ztHkwLgF','finished',1);
INSERT INTO "seats" VALUES(9,0,'cRwCn4YA','playing',NULL);
INSERT INTO "seats" VALUES(9,1,'bot-random','playing',NULL);
INSERT INTO "seats" VALUES(10,0,'gro3HYlU','finished',1);
INSERT INTO "seats" VALUES(10,1,'URgSRtsg','finished',2);
INSERT INTO "seats" VALUES(11,0,'gro3HYlU','playing',NULL);
INSERT INTO "seats" VALUES(11,1,'bot-random','playing',NULL);
INSERT INTO "seats" VALUES(12,0,'rJv69DzK','finished',1);
INSERT INTO "seats" VALUES(12,1,'gro3HYlU','finished',2);
INSERT INTO "seats" VALUES(13,0,'rJv69DzK','waiting',NULL);
INSERT INTO "seats" VALUES(14,0,'rJv69DzK','playing',NULL);
INSERT INTO "seats" VALUES(14,1,'gro3HYlU','playing',NULL);
INSERT INTO "seats" VALUES(15,0,'rJv69DzK','waiting',NULL);
INSERT INTO "seats" VALUES(15,2,'vbWKjNK5','waiting',NULL);
INSERT INTO "seats" VALUES(15,6,'bot-expert','waiting',NULL);
INSERT INTO "seats" VALUES(16,0,'rJv69DzK','finished',1);
INSERT INTO "seats" VALUES(16,1,'gro3HYlU','finished',2);
INSERT INTO "seats" VALUES(17,0,'rJv69DzK','finished',1);
INSERT INTO "seats" VALUES(17,1,'ztHkwLgF','finished',2);
INSERT INTO "seats" VALUES(18,0,'wVaLCEx6','waiting',NULL);
INSERT INTO "seats" VALUES(18,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(19,0,'wVaLCEx6','cancelled',NULL);
INSERT INTO "seats" VALUES(20,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(20,1,'bot-random','finished',2);
INSERT INTO "seats" VALUES(21,0,'wVaLCEx6','playing',NULL);
INSERT INTO "seats" VALUES(21,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(22,0,'wVaLCEx6','playing',NULL);
INSERT INTO "seats" VALUES(22,1,'lI8skCpK','playing',NULL);
INSERT INTO "seats" VALUES(23,0,'wVaLCEx6','finished',1);
INSERT INTO "seats" VALUES(23,1,'lI8skCpK','finished',2);
INSERT INTO "seats" VALUES(24,0,'wVaLCEx6','waiting',NULL);
INSERT INTO "seats" VALUES(25,0,'wchJb15Z','finished',2);
INSERT INTO "seats" VALUES(25,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(26,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(26,1,'BWUSA6ki','finished',2);
INSERT INTO "seats" VALUES(27,0,'BWUSA6ki','finished',2);
INSERT INTO "seats" VALUES(27,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(28,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(28,1,'wchJb15Z','finished',2);
INSERT INTO "seats" VALUES(29,0,'wchJb15Z','playing',NULL);
INSERT INTO "seats" VALUES(29,1,'BWUSA6ki','playing',NULL);
INSERT INTO "seats" VALUES(30,0,'wchJb15Z','waiting',NULL);
INSERT INTO "seats" VALUES(31,0,'JpAaNjlC','waiting',NULL);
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
INSERT INTO "tournaments" VALUES(1,'I4mXxsZauKhXMla7','Tournament of 2027-01-04','finished',10,'rJv69DzK','2027-01-04T09:49:13.319933+00:00',NULL,'2027-01-04T09:49:13.319933+00:00','2027-01-04T09:50:03.319933+00:00',NULL,1,2,3,5,1,2,2,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"rJv69DzK","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"gro3HYlU","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"vbWKjNK5","parallel":0,"bot":false,"in_person":false,"parallel_since":1799056175.319933,"left":"absent","left_at":1799056185.319933,"must_resign":false,"playing":0,"unopened":0,"timeouts":1,"late_moves":2,"resigned":0}]','null','[]','[]','{"outlasted":[[0,2,1],[0,0,0],[0,1,0]],"games":[2,2,1],"squares":[5,0,1]}',NULL,0,10);
INSERT INTO "tournaments" VALUES(2,'XYAQ5ggEpyT5SXCJ','Tournament of 2027-01-04','cancelled',6,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,'2027-01-04T09:50:03.319933+00:00',NULL,'cancelled_by_creator',1,2,2,604800,1,0,0,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"rJv69DzK","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"gro3HYlU","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(3,'QBwDz9pLGko8oJoW','Tournament of 2027-01-04','cancelled',2,'rJv69DzK','2027-01-04T09:50:03.319933+00:00','2027-01-04T09:50:04.319933+00:00',NULL,NULL,'too_few_entrants',1,2,2,604800,1,0,0,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"rJv69DzK","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(4,'TUJNbeDvxtpRDcwH','Tournament of 2027-01-04','waiting',1,'gro3HYlU','2027-01-04T09:50:03.319933+00:00','2027-01-11T09:50:03.319933+00:00',NULL,NULL,NULL,1,2,2,604800,1,0,0,0,'2027-01-11T09:50:03.319933+00:00',NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"gro3HYlU","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','["rJv69DzK","vbWKjNK5"]','["rJv69DzK","vbWKjNK5"]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(5,'RtfR1syXZOJQOKGF','Tournament of 2027-01-04','waiting',2,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,NULL,NULL,NULL,1,2,2,60,1,0,0,0,'2027-02-03T09:50:03.319933+00:00',NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"rJv69DzK","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"gro3HYlU","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(6,'NaAIaAivhMz9h7Fn','Tournament of 2027-01-04','playing',8,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,'2027-01-04T09:50:03.319933+00:00',NULL,NULL,1,2,2,604800,1,0,0,2,'2027-01-05T09:50:33.319933+00:00','2027-01-04T09:50:33.319933+00:00','{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"rJv69DzK","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0},{"id":"vbWKjNK5","parallel":0,"bot":false,"in_person":false,"parallel_since":1799056203.319933,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,'{"met":[[0,0],[0,0]],"after":[[0,0],[0,0]],"sat":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]}',0,86400);
INSERT INTO "tournaments" VALUES(7,'zbTzR6HZDNox5mvX','Tournament of 2027-01-04','playing',17,'rJv69DzK','2027-01-04T09:50:03.319933+00:00',NULL,'2027-01-04T09:50:03.319933+00:00',NULL,NULL,1,2,2,604800,2,8,6,3,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"bot-random","parallel":2,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":2,"unopened":1,"timeouts":0,"late_moves":0,"resigned":0},{"id":"gro3HYlU","parallel":2,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":2,"timeouts":0,"late_moves":0,"resigned":1},{"id":"vbWKjNK5","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"withdrew","left_at":1799056203.319933,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"URgSRtsg","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"removed","left_at":1799056203.319933,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"ztHkwLgF","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"banned","left_at":1799056233.319933,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"cRwCn4YA","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":3,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','["URgSRtsg"]','{"outlasted":[[0,1,0,0,1,0],[0,0,1,1,0,0],[0,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,0,0,0,0,0]],"games":[2,3,2,3,2,0],"squares":[2,2,0,1,1,0]}','{"met":[[0,2,0,0,1,1],[2,0,1,1,0,0],[0,1,0,1,0,0],[0,1,1,0,1,0],[1,0,0,1,0,0],[1,0,0,0,0,0]],"after":[[0,-1,0,0,-1,-1],[-1,0,0,0,0,0],[0,-1,0,0,0,0],[0,-1,-1,0,0,0],[0,0,0,-1,0,0],[0,0,0,0,0,0]],"sat":[[1,3,0,0,0,0,0],[3,1,0,0,0,0,0],[1,1,0,0,0,0,0],[1,2,0,0,0,0,0],[1,1,0,0,0,0,0],[1,0,0,0,0,0,0]]}',1,300);
INSERT INTO "tournaments" VALUES(8,'vfDaNuf74LU1kh3d','Tournament of 2027-01-04','playing',7,'wchJb15Z','2027-01-04T09:50:35.319933+00:00',NULL,'2027-01-04T09:50:35.319933+00:00',NULL,NULL,1,4,2,30,1,5,4,7,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"wchJb15Z","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0},{"id":"bot-careful","parallel":1,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":4,"timeouts":0,"late_moves":0,"resigned":0},{"id":"BWUSA6ki","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0}]','["BWUSA6ki"]','[]','[]','{"outlasted":[[0,0,0],[2,0,2],[0,0,0]],"games":[2,4,2],"squares":[0,4,0]}','{"met":[[0,2,1],[2,0,2],[1,2,0]],"after":[[0,-1,0],[-1,0,-1],[-1,-1,0]],"sat":[[2,1,0,0,0,0,0],[2,2,0,0,0,0,0],[1,2,0,0,0,0,0]]}',0,300);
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
