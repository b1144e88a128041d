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
INSERT INTO "entrants" VALUES('DMlsf7TZ',8);
INSERT INTO "entrants" VALUES('EGuCX5TJ',1);
INSERT INTO "entrants" VALUES('EGuCX5TJ',6);
INSERT INTO "entrants" VALUES('EGuCX5TJ',7);
INSERT INTO "entrants" VALUES('LjaWQ3iC',1);
INSERT INTO "entrants" VALUES('LjaWQ3iC',2);
INSERT INTO "entrants" VALUES('LjaWQ3iC',3);
INSERT INTO "entrants" VALUES('LjaWQ3iC',5);
INSERT INTO "entrants" VALUES('LjaWQ3iC',6);
INSERT INTO "entrants" VALUES('QlOF6cdT',1);
INSERT INTO "entrants" VALUES('QlOF6cdT',2);
INSERT INTO "entrants" VALUES('QlOF6cdT',4);
INSERT INTO "entrants" VALUES('QlOF6cdT',5);
INSERT INTO "entrants" VALUES('QlOF6cdT',7);
INSERT INTO "entrants" VALUES('R18ylhMr',7);
INSERT INTO "entrants" VALUES('bot-careful',8);
INSERT INTO "entrants" VALUES('bot-random',7);
INSERT INTO "entrants" VALUES('mVuj37LW',7);
INSERT INTO "entrants" VALUES('xpabA1xV',7);
INSERT INTO "entrants" VALUES('yXLnrWfH',8);
CREATE TABLE event_topics (
	topic TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic, number)
)
 WITHOUT ROWID

;
INSERT INTO "event_topics" VALUES('game_cancelled ',73);
INSERT INTO "event_topics" VALUES('game_cancelled aK7lG3Yz',73);
INSERT INTO "event_topics" VALUES('game_finished ',60);
INSERT INTO "event_topics" VALUES('game_finished ',65);
INSERT INTO "event_topics" VALUES('game_finished ',75);
INSERT INTO "event_topics" VALUES('game_finished ',85);
INSERT INTO "event_topics" VALUES('game_finished LjaWQ3iC',60);
INSERT INTO "event_topics" VALUES('game_finished LjaWQ3iC',65);
INSERT INTO "event_topics" VALUES('game_finished QlOF6cdT',60);
INSERT INTO "event_topics" VALUES('game_finished aK7lG3Yz',75);
INSERT INTO "event_topics" VALUES('game_finished aK7lG3Yz',85);
INSERT INTO "event_topics" VALUES('game_finished bot-careful',75);
INSERT INTO "event_topics" VALUES('game_finished bot-random',75);
INSERT INTO "event_topics" VALUES('game_finished mVuj37LW',65);
INSERT INTO "event_topics" VALUES('game_finished w0L5evj4',85);
INSERT INTO "event_topics" VALUES('game_opened ',56);
INSERT INTO "event_topics" VALUES('game_opened ',61);
INSERT INTO "event_topics" VALUES('game_opened ',71);
INSERT INTO "event_topics" VALUES('game_opened ',72);
INSERT INTO "event_topics" VALUES('game_opened ',77);
INSERT INTO "event_topics" VALUES('game_opened ',81);
INSERT INTO "event_topics" VALUES('game_opened ',86);
INSERT INTO "event_topics" VALUES('game_opened LjaWQ3iC',56);
INSERT INTO "event_topics" VALUES('game_opened LjaWQ3iC',61);
INSERT INTO "event_topics" VALUES('game_opened aK7lG3Yz',71);
INSERT INTO "event_topics" VALUES('game_opened aK7lG3Yz',72);
INSERT INTO "event_topics" VALUES('game_opened aK7lG3Yz',77);
INSERT INTO "event_topics" VALUES('game_opened aK7lG3Yz',81);
INSERT INTO "event_topics" VALUES('game_opened aK7lG3Yz',86);
INSERT INTO "event_topics" VALUES('game_opened bot-careful',71);
INSERT INTO "event_topics" VALUES('game_started ',58);
INSERT INTO "event_topics" VALUES('game_started ',63);
INSERT INTO "event_topics" VALUES('game_started ',74);
INSERT INTO "event_topics" VALUES('game_started ',79);
INSERT INTO "event_topics" VALUES('game_started ',83);
INSERT INTO "event_topics" VALUES('game_started LjaWQ3iC',58);
INSERT INTO "event_topics" VALUES('game_started LjaWQ3iC',63);
INSERT INTO "event_topics" VALUES('game_started QlOF6cdT',58);
INSERT INTO "event_topics" VALUES('game_started aK7lG3Yz',74);
INSERT INTO "event_topics" VALUES('game_started aK7lG3Yz',79);
INSERT INTO "event_topics" VALUES('game_started aK7lG3Yz',83);
INSERT INTO "event_topics" VALUES('game_started bot-careful',74);
INSERT INTO "event_topics" VALUES('game_started bot-random',74);
INSERT INTO "event_topics" VALUES('game_started mVuj37LW',63);
INSERT INTO "event_topics" VALUES('game_started w0L5evj4',79);
INSERT INTO "event_topics" VALUES('game_started w0L5evj4',83);
INSERT INTO "event_topics" VALUES('private clock_set LjaWQ3iC',51);
INSERT INTO "event_topics" VALUES('private clock_set QlOF6cdT',51);
INSERT INTO "event_topics" VALUES('private game_cancelled LjaWQ3iC',16);
INSERT INTO "event_topics" VALUES('private game_cancelled QlOF6cdT',16);
INSERT INTO "event_topics" VALUES('private game_finished DMlsf7TZ',95);
INSERT INTO "event_topics" VALUES('private game_finished DMlsf7TZ',97);
INSERT INTO "event_topics" VALUES('private game_finished EGuCX5TJ',7);
INSERT INTO "event_topics" VALUES('private game_finished EGuCX5TJ',36);
INSERT INTO "event_topics" VALUES('private game_finished EGuCX5TJ',37);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',7);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',10);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',34);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',36);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',37);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',45);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',67);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',68);
INSERT INTO "event_topics" VALUES('private game_finished LjaWQ3iC',69);
INSERT INTO "event_topics" VALUES('private game_finished QlOF6cdT',7);
INSERT INTO "event_topics" VALUES('private game_finished QlOF6cdT',10);
INSERT INTO "event_topics" VALUES('private game_finished QlOF6cdT',34);
INSERT INTO "event_topics" VALUES('private game_finished QlOF6cdT',36);
INSERT INTO "event_topics" VALUES('private game_finished QlOF6cdT',45);
INSERT INTO "event_topics" VALUES('private game_finished QlOF6cdT',67);
INSERT INTO "event_topics" VALUES('private game_finished R18ylhMr',37);
INSERT INTO "event_topics" VALUES('private game_finished R18ylhMr',67);
INSERT INTO "event_topics" VALUES('private game_finished R18ylhMr',68);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',92);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',94);
INSERT INTO "event_topics" VALUES('private game_finished bot-careful',95);
INSERT INTO "event_topics" VALUES('private game_finished bot-random',34);
INSERT INTO "event_topics" VALUES('private game_finished bot-random',69);
INSERT INTO "event_topics" VALUES('private game_finished mVuj37LW',68);
INSERT INTO "event_topics" VALUES('private game_finished mVuj37LW',69);
INSERT INTO "event_topics" VALUES('private game_finished yXLnrWfH',92);
INSERT INTO "event_topics" VALUES('private game_finished yXLnrWfH',94);
INSERT INTO "event_topics" VALUES('private game_finished yXLnrWfH',95);
INSERT INTO "event_topics" VALUES('private game_finished yXLnrWfH',97);
INSERT INTO "event_topics" VALUES('private game_opened DMlsf7TZ',99);
INSERT INTO "event_topics" VALUES('private game_opened LjaWQ3iC',41);
INSERT INTO "event_topics" VALUES('private game_opened LjaWQ3iC',46);
INSERT INTO "event_topics" VALUES('private game_opened LjaWQ3iC',48);
INSERT INTO "event_topics" VALUES('private game_opened LjaWQ3iC',52);
INSERT INTO "event_topics" VALUES('private game_opened QlOF6cdT',46);
INSERT INTO "event_topics" VALUES('private game_opened bot-expert',52);
INSERT INTO "event_topics" VALUES('private game_opened yXLnrWfH',99);
INSERT INTO "event_topics" VALUES('private game_started DMlsf7TZ',91);
INSERT INTO "event_topics" VALUES('private game_started DMlsf7TZ',96);
INSERT INTO "event_topics" VALUES('private game_started DMlsf7TZ',98);
INSERT INTO "event_topics" VALUES('private game_started EGuCX5TJ',4);
INSERT INTO "event_topics" VALUES('private game_started EGuCX5TJ',28);
INSERT INTO "event_topics" VALUES('private game_started EGuCX5TJ',30);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',4);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',9);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',14);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',27);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',28);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',29);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',30);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',31);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',33);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',38);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',39);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',43);
INSERT INTO "event_topics" VALUES('private game_started LjaWQ3iC',50);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',4);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',9);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',14);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',27);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',30);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',38);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',39);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',43);
INSERT INTO "event_topics" VALUES('private game_started QlOF6cdT',50);
INSERT INTO "event_topics" VALUES('private game_started R18ylhMr',28);
INSERT INTO "event_topics" VALUES('private game_started R18ylhMr',31);
INSERT INTO "event_topics" VALUES('private game_started R18ylhMr',38);
INSERT INTO "event_topics" VALUES('private game_started aK7lG3Yz',76);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',90);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',91);
INSERT INTO "event_topics" VALUES('private game_started bot-careful',93);
INSERT INTO "event_topics" VALUES('private game_started bot-expert',76);
INSERT INTO "event_topics" VALUES('private game_started bot-random',27);
INSERT INTO "event_topics" VALUES('private game_started bot-random',29);
INSERT INTO "event_topics" VALUES('private game_started bot-random',33);
INSERT INTO "event_topics" VALUES('private game_started bot-random',39);
INSERT INTO "event_topics" VALUES('private game_started mVuj37LW',29);
INSERT INTO "event_topics" VALUES('private game_started mVuj37LW',31);
INSERT INTO "event_topics" VALUES('private game_started xpabA1xV',33);
INSERT INTO "event_topics" VALUES('private game_started yXLnrWfH',90);
INSERT INTO "event_topics" VALUES('private game_started yXLnrWfH',91);
INSERT INTO "event_topics" VALUES('private game_started yXLnrWfH',93);
INSERT INTO "event_topics" VALUES('private game_started yXLnrWfH',96);
INSERT INTO "event_topics" VALUES('private game_started yXLnrWfH',98);
INSERT INTO "event_topics" VALUES('private invited DMlsf7TZ',87);
INSERT INTO "event_topics" VALUES('private invited DMlsf7TZ',100);
INSERT INTO "event_topics" VALUES('private invited EGuCX5TJ',17);
INSERT INTO "event_topics" VALUES('private invited LjaWQ3iC',17);
INSERT INTO "event_topics" VALUES('private invited LjaWQ3iC',47);
INSERT INTO "event_topics" VALUES('private invited QlOF6cdT',17);
INSERT INTO "event_topics" VALUES('private invited QlOF6cdT',47);
INSERT INTO "event_topics" VALUES('private invited yXLnrWfH',87);
INSERT INTO "event_topics" VALUES('private invited yXLnrWfH',100);
INSERT INTO "event_topics" VALUES('private seat_changed DMlsf7TZ',88);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',2);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',5);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',6);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',8);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',19);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',20);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',23);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',35);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',54);
INSERT INTO "event_topics" VALUES('private seat_changed EGuCX5TJ',55);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',1);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',2);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',5);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',6);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',8);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',12);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',18);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',19);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',20);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',22);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',23);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',24);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',25);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',32);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',35);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',40);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',42);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',44);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',49);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',53);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',54);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',55);
INSERT INTO "event_topics" VALUES('private seat_changed LjaWQ3iC',66);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',1);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',6);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',12);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',18);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',22);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',42);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',44);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',49);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',53);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',54);
INSERT INTO "event_topics" VALUES('private seat_changed QlOF6cdT',55);
INSERT INTO "event_topics" VALUES('private seat_changed R18ylhMr',24);
INSERT INTO "event_topics" VALUES('private seat_changed R18ylhMr',40);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',53);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',54);
INSERT INTO "event_topics" VALUES('private seat_changed bot-expert',55);
INSERT INTO "event_topics" VALUES('private seat_changed mVuj37LW',25);
INSERT INTO "event_topics" VALUES('private seat_changed mVuj37LW',66);
INSERT INTO "event_topics" VALUES('private seat_changed xpabA1xV',32);
INSERT INTO "event_topics" VALUES('private seat_changed yXLnrWfH',88);
INSERT INTO "event_topics" VALUES('private tournament_finished EGuCX5TJ',11);
INSERT INTO "event_topics" VALUES('private tournament_finished LjaWQ3iC',11);
INSERT INTO "event_topics" VALUES('private tournament_finished LjaWQ3iC',15);
INSERT INTO "event_topics" VALUES('private tournament_finished LjaWQ3iC',70);
INSERT INTO "event_topics" VALUES('private tournament_finished QlOF6cdT',11);
INSERT INTO "event_topics" VALUES('private tournament_finished QlOF6cdT',15);
INSERT INTO "event_topics" VALUES('private tournament_started DMlsf7TZ',89);
INSERT INTO "event_topics" VALUES('private tournament_started EGuCX5TJ',3);
INSERT INTO "event_topics" VALUES('private tournament_started EGuCX5TJ',21);
INSERT INTO "event_topics" VALUES('private tournament_started EGuCX5TJ',26);
INSERT INTO "event_topics" VALUES('private tournament_started LjaWQ3iC',3);
INSERT INTO "event_topics" VALUES('private tournament_started LjaWQ3iC',13);
INSERT INTO "event_topics" VALUES('private tournament_started LjaWQ3iC',21);
INSERT INTO "event_topics" VALUES('private tournament_started LjaWQ3iC',26);
INSERT INTO "event_topics" VALUES('private tournament_started QlOF6cdT',3);
INSERT INTO "event_topics" VALUES('private tournament_started QlOF6cdT',13);
INSERT INTO "event_topics" VALUES('private tournament_started QlOF6cdT',26);
INSERT INTO "event_topics" VALUES('private tournament_started R18ylhMr',26);
INSERT INTO "event_topics" VALUES('private tournament_started bot-careful',89);
INSERT INTO "event_topics" VALUES('private tournament_started bot-random',26);
INSERT INTO "event_topics" VALUES('private tournament_started mVuj37LW',26);
INSERT INTO "event_topics" VALUES('private tournament_started yXLnrWfH',89);
INSERT INTO "event_topics" VALUES('seat_changed ',57);
INSERT INTO "event_topics" VALUES('seat_changed ',59);
INSERT INTO "event_topics" VALUES('seat_changed ',62);
INSERT INTO "event_topics" VALUES('seat_changed ',64);
INSERT INTO "event_topics" VALUES('seat_changed ',78);
INSERT INTO "event_topics" VALUES('seat_changed ',80);
INSERT INTO "event_topics" VALUES('seat_changed ',82);
INSERT INTO "event_topics" VALUES('seat_changed ',84);
INSERT INTO "event_topics" VALUES('seat_changed LjaWQ3iC',57);
INSERT INTO "event_topics" VALUES('seat_changed LjaWQ3iC',59);
INSERT INTO "event_topics" VALUES('seat_changed LjaWQ3iC',62);
INSERT INTO "event_topics" VALUES('seat_changed LjaWQ3iC',64);
INSERT INTO "event_topics" VALUES('seat_changed QlOF6cdT',57);
INSERT INTO "event_topics" VALUES('seat_changed QlOF6cdT',59);
INSERT INTO "event_topics" VALUES('seat_changed aK7lG3Yz',78);
INSERT INTO "event_topics" VALUES('seat_changed aK7lG3Yz',80);
INSERT INTO "event_topics" VALUES('seat_changed aK7lG3Yz',82);
INSERT INTO "event_topics" VALUES('seat_changed aK7lG3Yz',84);
INSERT INTO "event_topics" VALUES('seat_changed mVuj37LW',62);
INSERT INTO "event_topics" VALUES('seat_changed mVuj37LW',64);
INSERT INTO "event_topics" VALUES('seat_changed w0L5evj4',78);
INSERT INTO "event_topics" VALUES('seat_changed w0L5evj4',80);
INSERT INTO "event_topics" VALUES('seat_changed w0L5evj4',82);
INSERT INTO "event_topics" VALUES('seat_changed w0L5evj4',84);
CREATE TABLE events (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "events" VALUES(1,'{"type":"seat_changed","at":"2027-01-04T12:06:54.130729+00:00","game_id":null,"tournament_id":"fF1EOkybHgqhvrE8","player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(2,'{"type":"seat_changed","at":"2027-01-04T12:06:54.130729+00:00","game_id":null,"tournament_id":"fF1EOkybHgqhvrE8","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(3,'{"type":"tournament_started","at":"2027-01-04T12:06:54.130729+00:00","game_id":null,"tournament_id":"fF1EOkybHgqhvrE8","player_ids":["LjaWQ3iC","QlOF6cdT","EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(4,'{"type":"game_started","at":"2027-01-04T12:06:54.130729+00:00","game_id":"TLjF9PbJcoBMgNOa","tournament_id":"fF1EOkybHgqhvrE8","player_ids":["EGuCX5TJ","QlOF6cdT","LjaWQ3iC"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(5,'{"type":"seat_changed","at":"2027-01-04T12:06:54.130729+00:00","game_id":null,"tournament_id":"fF1EOkybHgqhvrE8","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(6,'{"type":"seat_changed","at":"2027-01-04T12:07:16.130729+00:00","game_id":"TLjF9PbJcoBMgNOa","tournament_id":"fF1EOkybHgqhvrE8","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":["EGuCX5TJ","QlOF6cdT","LjaWQ3iC"],"ranking":null,"reason":"lost_on_time","seat_ids":["EGuCX5TJ","QlOF6cdT","LjaWQ3iC"],"kept_ids":[],"turn_seconds":5}');
INSERT INTO "events" VALUES(7,'{"type":"game_finished","at":"2027-01-04T12:07:18.130729+00:00","game_id":"TLjF9PbJcoBMgNOa","tournament_id":"fF1EOkybHgqhvrE8","player_ids":["EGuCX5TJ","QlOF6cdT","LjaWQ3iC"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[1,2,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(8,'{"type":"seat_changed","at":"2027-01-04T12:07:30.130729+00:00","game_id":null,"tournament_id":"fF1EOkybHgqhvrE8","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"absent","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(9,'{"type":"game_started","at":"2027-01-04T12:07:32.130729+00:00","game_id":"Igd5lS28tcQUImVS","tournament_id":"fF1EOkybHgqhvrE8","player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(10,'{"type":"game_finished","at":"2027-01-04T12:07:48.130729+00:00","game_id":"Igd5lS28tcQUImVS","tournament_id":"fF1EOkybHgqhvrE8","player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(11,'{"type":"tournament_finished","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"fF1EOkybHgqhvrE8","player_ids":["LjaWQ3iC","QlOF6cdT","EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[1,0,2],"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(12,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"tEp11eUME4Xnia0u","player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(13,'{"type":"tournament_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"tEp11eUME4Xnia0u","player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(14,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"GxePUQUirBGiCCWk","tournament_id":"tEp11eUME4Xnia0u","player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(15,'{"type":"tournament_finished","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"tEp11eUME4Xnia0u","player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(16,'{"type":"game_cancelled","at":"2027-01-04T12:07:50.130729+00:00","game_id":"GxePUQUirBGiCCWk","tournament_id":"tEp11eUME4Xnia0u","player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":"tournament_cancelled","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(17,'{"type":"invited","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"S1OcKWl5e1UE6OO1","player_ids":["LjaWQ3iC","EGuCX5TJ"],"creator_id":"QlOF6cdT","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(18,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"LYF9cpWaEqtIXFdw","player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(19,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"rxroqTP1C3scfkEG","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(20,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"rxroqTP1C3scfkEG","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(21,'{"type":"tournament_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"rxroqTP1C3scfkEG","player_ids":["LjaWQ3iC","EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(22,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(23,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(24,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["R18ylhMr"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(25,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["mVuj37LW"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(26,'{"type":"tournament_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["bot-random","QlOF6cdT","EGuCX5TJ","R18ylhMr","mVuj37LW"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(27,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"ZuXWsMmsyZrmP5zE","tournament_id":"DlWOGndqx83pnT43","player_ids":["bot-random","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(28,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"d2HYUHf35gBHccrG","tournament_id":"DlWOGndqx83pnT43","player_ids":["EGuCX5TJ","R18ylhMr"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(29,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"A906M5usAukIjKN0","tournament_id":"DlWOGndqx83pnT43","player_ids":["mVuj37LW","bot-random"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(30,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"MNt96dmprAdRlGgN","tournament_id":"DlWOGndqx83pnT43","player_ids":["QlOF6cdT","EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(31,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"Tu7Tlm1ljUkAyf69","tournament_id":"DlWOGndqx83pnT43","player_ids":["R18ylhMr","mVuj37LW"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(32,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["xpabA1xV"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(33,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"y183hyULPRy0wz4Q","tournament_id":"DlWOGndqx83pnT43","player_ids":["xpabA1xV","bot-random"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(34,'{"type":"game_finished","at":"2027-01-04T12:07:50.130729+00:00","game_id":"ZuXWsMmsyZrmP5zE","tournament_id":"DlWOGndqx83pnT43","player_ids":["bot-random","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(35,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"left","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(36,'{"type":"game_finished","at":"2027-01-04T12:07:50.130729+00:00","game_id":"MNt96dmprAdRlGgN","tournament_id":"DlWOGndqx83pnT43","player_ids":["QlOF6cdT","EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(37,'{"type":"game_finished","at":"2027-01-04T12:07:50.130729+00:00","game_id":"d2HYUHf35gBHccrG","tournament_id":"DlWOGndqx83pnT43","player_ids":["EGuCX5TJ","R18ylhMr"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(38,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"K1s0llCO3qL8DlBF","tournament_id":"DlWOGndqx83pnT43","player_ids":["QlOF6cdT","R18ylhMr"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(39,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"BBzGtmY1jPZv1QJo","tournament_id":"DlWOGndqx83pnT43","player_ids":["QlOF6cdT","bot-random"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(40,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["R18ylhMr"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(41,'{"type":"game_opened","at":"2027-01-04T12:07:50.130729+00:00","game_id":"RC9TfGxcCYCCM2E0","tournament_id":null,"player_ids":["LjaWQ3iC"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC"],"ranking":null,"reason":null,"seat_ids":["LjaWQ3iC",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(42,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":"RC9TfGxcCYCCM2E0","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":"taken","seat_ids":["LjaWQ3iC","QlOF6cdT"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(43,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"RC9TfGxcCYCCM2E0","tournament_id":null,"player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(44,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":"RC9TfGxcCYCCM2E0","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":"resigned","seat_ids":["LjaWQ3iC","QlOF6cdT"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(45,'{"type":"game_finished","at":"2027-01-04T12:07:50.130729+00:00","game_id":"RC9TfGxcCYCCM2E0","tournament_id":null,"player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(46,'{"type":"game_opened","at":"2027-01-04T12:07:50.130729+00:00","game_id":"evxNb8TXPifSydUr","tournament_id":null,"player_ids":["LjaWQ3iC"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":null,"seat_ids":["LjaWQ3iC",null],"kept_ids":[null,"QlOF6cdT"],"turn_seconds":null}');
INSERT INTO "events" VALUES(47,'{"type":"invited","at":"2027-01-04T12:07:50.130729+00:00","game_id":"evxNb8TXPifSydUr","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(48,'{"type":"game_opened","at":"2027-01-04T12:07:50.130729+00:00","game_id":"QOMtqjJgbstLA9iV","tournament_id":null,"player_ids":["LjaWQ3iC"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC"],"ranking":null,"reason":null,"seat_ids":["LjaWQ3iC",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(49,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":"QOMtqjJgbstLA9iV","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":"taken","seat_ids":["LjaWQ3iC","QlOF6cdT"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(50,'{"type":"game_started","at":"2027-01-04T12:07:50.130729+00:00","game_id":"QOMtqjJgbstLA9iV","tournament_id":null,"player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(51,'{"type":"clock_set","at":"2027-01-04T12:07:50.130729+00:00","game_id":"QOMtqjJgbstLA9iV","tournament_id":null,"player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":null,"seat_ids":["LjaWQ3iC","QlOF6cdT"],"kept_ids":[],"turn_seconds":604800}');
INSERT INTO "events" VALUES(52,'{"type":"game_opened","at":"2027-01-04T12:07:50.130729+00:00","game_id":"a5LSEY6OaQptvlIq","tournament_id":null,"player_ids":["LjaWQ3iC","bot-expert"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","bot-expert"],"ranking":null,"reason":null,"seat_ids":["LjaWQ3iC",null,null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(53,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":"a5LSEY6OaQptvlIq","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["LjaWQ3iC","QlOF6cdT",null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(54,'{"type":"seat_changed","at":"2027-01-04T12:07:50.130729+00:00","game_id":"a5LSEY6OaQptvlIq","tournament_id":null,"player_ids":["EGuCX5TJ"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","QlOF6cdT","EGuCX5TJ","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["LjaWQ3iC","QlOF6cdT","EGuCX5TJ",null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO "events" VALUES(55,'{"type":"seat_changed","at":"2027-01-04T12:08:20.130729+00:00","game_id":"a5LSEY6OaQptvlIq","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":"LjaWQ3iC","private":true,"also_told":["LjaWQ3iC","EGuCX5TJ","bot-expert","QlOF6cdT"],"ranking":null,"reason":"away","seat_ids":["LjaWQ3iC",null,"EGuCX5TJ",null,null,null,"bot-expert"],"kept_ids":[null,"QlOF6cdT",null,null,null,null,null],"turn_seconds":60}');
INSERT INTO "events" VALUES(56,'{"type":"game_opened","at":"2027-01-04T12:08:20.130729+00:00","game_id":"vMW2ZZf2fgZBzY0q","tournament_id":null,"player_ids":["LjaWQ3iC"],"creator_id":null,"private":false,"also_told":["LjaWQ3iC"],"ranking":null,"reason":null,"seat_ids":["LjaWQ3iC",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(57,'{"type":"seat_changed","at":"2027-01-04T12:08:20.130729+00:00","game_id":"vMW2ZZf2fgZBzY0q","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":null,"private":false,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":"taken","seat_ids":["LjaWQ3iC","QlOF6cdT"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(58,'{"type":"game_started","at":"2027-01-04T12:08:20.130729+00:00","game_id":"vMW2ZZf2fgZBzY0q","tournament_id":null,"player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(59,'{"type":"seat_changed","at":"2027-01-04T12:08:20.130729+00:00","game_id":"vMW2ZZf2fgZBzY0q","tournament_id":null,"player_ids":["QlOF6cdT"],"creator_id":null,"private":false,"also_told":["LjaWQ3iC","QlOF6cdT"],"ranking":null,"reason":"resigned","seat_ids":["LjaWQ3iC","QlOF6cdT"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(60,'{"type":"game_finished","at":"2027-01-04T12:08:20.130729+00:00","game_id":"vMW2ZZf2fgZBzY0q","tournament_id":null,"player_ids":["LjaWQ3iC","QlOF6cdT"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(61,'{"type":"game_opened","at":"2027-01-04T12:08:20.130729+00:00","game_id":"D9HI46uCPxgg10Os","tournament_id":null,"player_ids":["LjaWQ3iC"],"creator_id":null,"private":false,"also_told":["LjaWQ3iC"],"ranking":null,"reason":null,"seat_ids":["LjaWQ3iC",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(62,'{"type":"seat_changed","at":"2027-01-04T12:08:20.130729+00:00","game_id":"D9HI46uCPxgg10Os","tournament_id":null,"player_ids":["mVuj37LW"],"creator_id":null,"private":false,"also_told":["LjaWQ3iC","mVuj37LW"],"ranking":null,"reason":"taken","seat_ids":["LjaWQ3iC","mVuj37LW"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(63,'{"type":"game_started","at":"2027-01-04T12:08:20.130729+00:00","game_id":"D9HI46uCPxgg10Os","tournament_id":null,"player_ids":["LjaWQ3iC","mVuj37LW"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(64,'{"type":"seat_changed","at":"2027-01-04T12:08:20.130729+00:00","game_id":"D9HI46uCPxgg10Os","tournament_id":null,"player_ids":["mVuj37LW"],"creator_id":null,"private":false,"also_told":["LjaWQ3iC","mVuj37LW"],"ranking":null,"reason":"resigned","seat_ids":["LjaWQ3iC","mVuj37LW"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(65,'{"type":"game_finished","at":"2027-01-04T12:08:20.130729+00:00","game_id":"D9HI46uCPxgg10Os","tournament_id":null,"player_ids":["LjaWQ3iC","mVuj37LW"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(66,'{"type":"seat_changed","at":"2027-01-04T12:08:20.130729+00:00","game_id":null,"tournament_id":"DlWOGndqx83pnT43","player_ids":["mVuj37LW"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(67,'{"type":"game_finished","at":"2027-01-04T12:08:20.130729+00:00","game_id":"K1s0llCO3qL8DlBF","tournament_id":"DlWOGndqx83pnT43","player_ids":["QlOF6cdT","R18ylhMr"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(68,'{"type":"game_finished","at":"2027-01-04T12:08:20.130729+00:00","game_id":"Tu7Tlm1ljUkAyf69","tournament_id":"DlWOGndqx83pnT43","player_ids":["R18ylhMr","mVuj37LW"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(69,'{"type":"game_finished","at":"2027-01-04T12:08:20.130729+00:00","game_id":"A906M5usAukIjKN0","tournament_id":"DlWOGndqx83pnT43","player_ids":["mVuj37LW","bot-random"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(70,'{"type":"tournament_finished","at":"2027-01-04T12:08:20.130729+00:00","game_id":null,"tournament_id":"njIlYk75oZDCxH0E","player_ids":["LjaWQ3iC"],"creator_id":"LjaWQ3iC","private":true,"also_told":[],"ranking":null,"reason":"too_few_entrants","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(71,'{"type":"game_opened","at":"2027-01-04T12:08:20.130729+00:00","game_id":"w2nzHJGYMs0x2YoI","tournament_id":null,"player_ids":["aK7lG3Yz","bot-careful"],"creator_id":"aK7lG3Yz","private":false,"also_told":["aK7lG3Yz","bot-careful"],"ranking":null,"reason":null,"seat_ids":["aK7lG3Yz",null,"bot-careful"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(72,'{"type":"game_opened","at":"2027-01-04T12:08:20.130729+00:00","game_id":"NJYjrxNB2VcUznAt","tournament_id":null,"player_ids":["aK7lG3Yz"],"creator_id":"aK7lG3Yz","private":false,"also_told":["aK7lG3Yz"],"ranking":null,"reason":null,"seat_ids":["aK7lG3Yz",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(73,'{"type":"game_cancelled","at":"2027-01-04T12:08:20.130729+00:00","game_id":"NJYjrxNB2VcUznAt","tournament_id":null,"player_ids":["aK7lG3Yz"],"creator_id":"aK7lG3Yz","private":false,"also_told":["aK7lG3Yz"],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(74,'{"type":"game_started","at":"2027-01-04T12:08:20.130729+00:00","game_id":"TG5lWXqVZcenB82C","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"aK7lG3Yz","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(75,'{"type":"game_finished","at":"2027-01-04T12:08:20.130729+00:00","game_id":"TG5lWXqVZcenB82C","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"aK7lG3Yz","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(76,'{"type":"game_started","at":"2027-01-04T12:08:20.130729+00:00","game_id":"otoPamUKEBFv480B","tournament_id":null,"player_ids":["aK7lG3Yz","bot-expert"],"creator_id":"aK7lG3Yz","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(77,'{"type":"game_opened","at":"2027-01-04T12:08:20.130729+00:00","game_id":"ycnnCC9fQ3cWXXPP","tournament_id":null,"player_ids":["aK7lG3Yz"],"creator_id":"aK7lG3Yz","private":false,"also_told":["aK7lG3Yz"],"ranking":null,"reason":null,"seat_ids":["aK7lG3Yz",null],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(78,'{"type":"seat_changed","at":"2027-01-04T12:08:20.130729+00:00","game_id":"ycnnCC9fQ3cWXXPP","tournament_id":null,"player_ids":["w0L5evj4"],"creator_id":"aK7lG3Yz","private":false,"also_told":["aK7lG3Yz","w0L5evj4"],"ranking":null,"reason":"taken","seat_ids":["aK7lG3Yz","w0L5evj4"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(79,'{"type":"game_started","at":"2027-01-04T12:08:20.130729+00:00","game_id":"ycnnCC9fQ3cWXXPP","tournament_id":null,"player_ids":["aK7lG3Yz","w0L5evj4"],"creator_id":"aK7lG3Yz","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(80,'{"type":"seat_changed","at":"2027-01-04T12:08:22.130729+00:00","game_id":"ycnnCC9fQ3cWXXPP","tournament_id":null,"player_ids":["aK7lG3Yz"],"creator_id":"aK7lG3Yz","private":false,"also_told":["aK7lG3Yz","w0L5evj4"],"ranking":null,"reason":"timed_out","seat_ids":["aK7lG3Yz","w0L5evj4"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO "events" VALUES(81,'{"type":"game_opened","at":"2027-01-04T12:08:22.130729+00:00","game_id":"FHsftHfIt0mjUnGG","tournament_id":null,"player_ids":["aK7lG3Yz"],"creator_id":null,"private":false,"also_told":["aK7lG3Yz"],"ranking":null,"reason":null,"seat_ids":["aK7lG3Yz",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(82,'{"type":"seat_changed","at":"2027-01-04T12:08:22.130729+00:00","game_id":"FHsftHfIt0mjUnGG","tournament_id":null,"player_ids":["w0L5evj4"],"creator_id":null,"private":false,"also_told":["aK7lG3Yz","w0L5evj4"],"ranking":null,"reason":"taken","seat_ids":["aK7lG3Yz","w0L5evj4"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(83,'{"type":"game_started","at":"2027-01-04T12:08:22.130729+00:00","game_id":"FHsftHfIt0mjUnGG","tournament_id":null,"player_ids":["aK7lG3Yz","w0L5evj4"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(84,'{"type":"seat_changed","at":"2027-01-04T12:08:22.130729+00:00","game_id":"FHsftHfIt0mjUnGG","tournament_id":null,"player_ids":["w0L5evj4"],"creator_id":null,"private":false,"also_told":["aK7lG3Yz","w0L5evj4"],"ranking":null,"reason":"resigned","seat_ids":["aK7lG3Yz","w0L5evj4"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(85,'{"type":"game_finished","at":"2027-01-04T12:08:22.130729+00:00","game_id":"FHsftHfIt0mjUnGG","tournament_id":null,"player_ids":["aK7lG3Yz","w0L5evj4"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(86,'{"type":"game_opened","at":"2027-01-04T12:08:22.130729+00:00","game_id":"cJnjD1ajGuqDf20M","tournament_id":null,"player_ids":["aK7lG3Yz"],"creator_id":null,"private":false,"also_told":["aK7lG3Yz"],"ranking":null,"reason":null,"seat_ids":["aK7lG3Yz",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO "events" VALUES(87,'{"type":"invited","at":"2027-01-04T12:08:22.130729+00:00","game_id":null,"tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["DMlsf7TZ"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(88,'{"type":"seat_changed","at":"2027-01-04T12:08:22.130729+00:00","game_id":null,"tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["DMlsf7TZ"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(89,'{"type":"tournament_started","at":"2027-01-04T12:08:22.130729+00:00","game_id":null,"tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["yXLnrWfH","bot-careful","DMlsf7TZ"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(90,'{"type":"game_started","at":"2027-01-04T12:08:22.130729+00:00","game_id":"clMSGqPALuW1AST3","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["yXLnrWfH","bot-careful"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(91,'{"type":"game_started","at":"2027-01-04T12:08:22.130729+00:00","game_id":"fmqgh0WO88ol02Ba","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["bot-careful","DMlsf7TZ"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(92,'{"type":"game_finished","at":"2027-01-04T12:08:22.130729+00:00","game_id":"clMSGqPALuW1AST3","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["yXLnrWfH","bot-careful"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(93,'{"type":"game_started","at":"2027-01-04T12:08:22.130729+00:00","game_id":"LwISQRhqCQfPsvBk","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["bot-careful","yXLnrWfH"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(94,'{"type":"game_finished","at":"2027-01-04T12:08:22.130729+00:00","game_id":"LwISQRhqCQfPsvBk","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["bot-careful","yXLnrWfH"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(95,'{"type":"game_finished","at":"2027-01-04T12:08:22.130729+00:00","game_id":"fmqgh0WO88ol02Ba","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["bot-careful","DMlsf7TZ"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(96,'{"type":"game_started","at":"2027-01-04T12:08:22.130729+00:00","game_id":"QEy6zoz0v3guEmTN","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["DMlsf7TZ","yXLnrWfH"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(97,'{"type":"game_finished","at":"2027-01-04T12:08:22.130729+00:00","game_id":"QEy6zoz0v3guEmTN","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["DMlsf7TZ","yXLnrWfH"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(98,'{"type":"game_started","at":"2027-01-04T12:08:22.130729+00:00","game_id":"jfqb61BnDVjplKRg","tournament_id":"ZojBq5CLrdQI7OSe","player_ids":["yXLnrWfH","DMlsf7TZ"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO "events" VALUES(99,'{"type":"game_opened","at":"2027-01-04T12:08:22.130729+00:00","game_id":"H6Qrp4BDLHwobwkS","tournament_id":null,"player_ids":["yXLnrWfH"],"creator_id":"yXLnrWfH","private":true,"also_told":["yXLnrWfH","DMlsf7TZ"],"ranking":null,"reason":null,"seat_ids":["yXLnrWfH",null],"kept_ids":[null,"DMlsf7TZ"],"turn_seconds":null}');
INSERT INTO "events" VALUES(100,'{"type":"invited","at":"2027-01-04T12:08:22.130729+00:00","game_id":"H6Qrp4BDLHwobwkS","tournament_id":null,"player_ids":["DMlsf7TZ"],"creator_id":"yXLnrWfH","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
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
INSERT INTO "games" VALUES(1,'TLjF9PbJcoBMgNOa',1,'finished',11,'LjaWQ3iC','2027-01-04T12:06:54.130729+00:00','2027-01-04T12:07:18.130729+00:00',1,0,1,1,0,1,'fa9a3faa410b84c65e4621cbca2a85d97f24e2f9d9fb1be1d0b97f2c9234db75',0,0,5,NULL,NULL,NULL,NULL,'[3,0,0]','[["EGuCX5TJ","hal",false],["QlOF6cdT","Gustav",false],["LjaWQ3iC","Faÿ",false]]','{"version":1,"step":9,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1,0],"out":[0,2],"hands":["","101 SHOT DOUBLE",""],"pile":"101 3 5 6 -10 -1 -10 5 10 4 DOUBLE 10 -1 101 4 1 6 10 10 SHOT PASS 2 -10 5 9 PASS 50 9 7 101 TURN PASS 3 3 4 8 2 TURN 2 1 TURN 1","discards":"7 10 9 8 7 8 6 PASS TURN 101 10 50 -10","reshuffles":0,"plays":"0:7 1:10 2:9 0:8 1:7 2:8 1:101 2:10","last_round":null}','no_lives','fF1EOkybHgqhvrE8',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(2,'Igd5lS28tcQUImVS',1,'finished',19,'LjaWQ3iC','2027-01-04T12:07:32.130729+00:00','2027-01-04T12:07:48.130729+00:00',1,0,1,1,0,1,'935005dcec5a9040ea8d90273f04eaa9f6e5b7e54597f823e3cb07d4d692c156',0,0,5,NULL,NULL,NULL,NULL,'[0,0]','[["LjaWQ3iC","Faÿ",false],["QlOF6cdT","Gustav",false]]','{"version":1,"step":17,"round":1,"total":108,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 101 DOUBLE"],"pile":"-10 101 DOUBLE 10 4 2 TURN 7 -1 9 10 10 3 5 3 8 101 6 -10 7 PASS PASS 50 50 5 1 -1 SHOT TURN 101 10 -10 PASS PASS 3 TURN","discards":"1 9 4 6 5 6 1 2 9 8 4 10 8 -10 10 101 7 TURN SHOT","reshuffles":0,"plays":"0:1 1:9 0:4 1:6 0:5 1:6 0:1 1:2 0:9 1:8 0:4 1:10 0:8 1:-10 0:10 1:101 0:7","last_round":null}','no_lives','fF1EOkybHgqhvrE8',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(3,'GxePUQUirBGiCCWk',1,'cancelled',3,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,1,0,1,1,0,1,'b2a2c46e27531fa8de353fa400dea73aab5e8df500683969af8072d41c3e902b',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["LjaWQ3iC","Faÿ",false],["QlOF6cdT","Gustav",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["8 -10 -10","8 50 TURN"],"pile":"3 9 -1 TURN 10 10 10 101 SHOT 10 PASS 1 3 7 5 6 3 TURN 6 7 PASS SHOT 101 4 PASS 10 1 101 7 10 DOUBLE 50 2 4 2 9 -10 101 8 5 DOUBLE 2 -10 9 6 5 TURN 4 1 101 -1 PASS","discards":"","reshuffles":0,"plays":"","last_round":null}','tournament_cancelled','tEp11eUME4Xnia0u',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(4,'ZuXWsMmsyZrmP5zE',1,'finished',4,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:07:50.130729+00:00',1,0,1,1,0,1,'79cbdc12a9ba3b9d72af89eeeea1d2046b6a0d9510b83356276a22f94368c48a',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["bot-random","random",true],["QlOF6cdT","Gustav",false]]','{"version":1,"step":2,"round":1,"total":10,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["6 9 SHOT",""],"pile":"4 PASS 1 4 10 7 8 3 2 2 DOUBLE 101 SHOT DOUBLE 50 TURN 3 1 10 6 9 -10 TURN TURN 6 7 -10 2 10 5 5 1 PASS 101 5 50 8 7 101 10 -1 3 -10 9 TURN 101 -1 4 8 10 PASS","discards":"10 -10 101 PASS","reshuffles":0,"plays":"0:10","last_round":null}','resigned','DlWOGndqx83pnT43',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(5,'d2HYUHf35gBHccrG',1,'finished',2,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:07:50.130729+00:00',1,0,1,1,0,1,'5b86b16e85b4ef2f8db7d396cc0247247078d9d66e71a15f841240b8a77a5b66',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["EGuCX5TJ","hal",false],["R18ylhMr","ivy",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","5 7 101"],"pile":"4 TURN 3 3 PASS 10 6 TURN 10 50 8 7 101 PASS 7 SHOT 3 5 9 2 9 101 -10 PASS 10 1 1 SHOT 2 -1 6 4 10 8 DOUBLE -10 -10 TURN 10 -1 50 TURN 4 10 DOUBLE PASS 6 -10 1 2 5 101","discards":"8 9 101","reshuffles":0,"plays":"","last_round":null}','resigned','DlWOGndqx83pnT43',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(6,'A906M5usAukIjKN0',1,'finished',3,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:08:20.130729+00:00',1,0,1,1,0,1,'b96a83ce03cac9b91f6470a271055078f595c5b86145a11e385d1c4849fd9049',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["mVuj37LW","mal",false],["bot-random","random",true]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","5 8 101"],"pile":"6 1 DOUBLE 10 101 5 DOUBLE 9 PASS 2 2 SHOT PASS 4 7 3 8 10 2 10 TURN PASS 6 -10 10 6 TURN 7 4 9 10 -10 -1 TURN 101 10 SHOT 5 1 50 PASS 101 -10 7 3 -10 8 50 9 1 3 4","discards":"-1 101 TURN","reshuffles":0,"plays":"","last_round":null}','resigned','DlWOGndqx83pnT43',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(7,'MNt96dmprAdRlGgN',1,'finished',3,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:07:50.130729+00:00',1,0,1,1,0,1,'2dabc12a296445900b3716fa7f6bb983e65a099d940f15eac3dc866245066b13',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["QlOF6cdT","Gustav",false],["EGuCX5TJ","hal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 9 DOUBLE",""],"pile":"1 TURN 2 3 3 8 -1 10 5 50 TURN 7 101 PASS -1 -10 2 6 SHOT 101 7 PASS 9 10 10 1 101 101 6 3 10 PASS 4 7 DOUBLE 4 -10 6 10 8 1 TURN 5 -10 SHOT PASS 8 101 -10 TURN 9 5","discards":"4 10 50","reshuffles":0,"plays":"","last_round":null}','resigned','DlWOGndqx83pnT43',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(8,'Tu7Tlm1ljUkAyf69',1,'finished',3,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:08:20.130729+00:00',1,0,1,1,0,1,'125efa615fcc129651fb7b266aecb0a18b22fc55dc07eadc700f151895a3632a',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["R18ylhMr","ivy",false],["mVuj37LW","mal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 6 10"],"pile":"6 10 TURN 8 3 4 SHOT 7 PASS DOUBLE 1 -1 101 10 -10 6 8 TURN -1 3 PASS 101 101 101 8 7 TURN 7 5 3 10 5 50 1 DOUBLE 50 1 4 10 9 -10 4 9 -10 PASS TURN 9 PASS SHOT 2 -10 101","discards":"2 5 10","reshuffles":0,"plays":"","last_round":null}','resigned','DlWOGndqx83pnT43',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(9,'y183hyULPRy0wz4Q',1,'playing',2,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,1,0,1,1,0,1,'3cc74969af32e8458bc19371e47ddebaa58050def475af838c857ce10fc222d3',0,0,604800,NULL,'xpabA1xV','2027-01-04T12:07:50.130729+00:00','2027-01-11T12:08:20.130729+00:00','[0,0]','[["xpabA1xV","jo",false],["bot-random","random",true]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["8 -1 TURN","4 -1 101"],"pile":"9 7 101 3 10 3 5 PASS -10 10 10 TURN 101 4 -10 10 8 1 7 TURN 5 5 2 6 PASS DOUBLE 6 2 SHOT -10 10 7 3 TURN 8 4 101 PASS 50 -10 2 50 101 9 1 10 9 SHOT DOUBLE 1 PASS 6","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'DlWOGndqx83pnT43',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'K1s0llCO3qL8DlBF',1,'finished',4,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:08:20.130729+00:00',1,0,1,1,0,1,'70b5f74a7c512158e4f94cb327f52265ad9b5bc161dcb08dab8ce79ac294f193',0,0,604800,NULL,NULL,NULL,NULL,'[0,0]','[["QlOF6cdT","Gustav",false],["R18ylhMr","ivy",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["-10 101 PASS",""],"pile":"2 10 10 4 101 7 SHOT -10 7 TURN PASS 6 10 101 7 5 DOUBLE 4 SHOT 10 6 2 -1 101 3 TURN 50 5 9 PASS -1 9 2 TURN 3 4 10 -10 6 8 TURN 50 101 5 10 -10 1 8 1 8 DOUBLE 3","discards":"1 9 PASS","reshuffles":0,"plays":"","last_round":null}','resigned','DlWOGndqx83pnT43',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(11,'BBzGtmY1jPZv1QJo',1,'playing',3,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,1,0,1,1,0,1,'57a7f2e0a5c867b041cc245da4d631dfa2a9456d70cf3a6fa178cf59533be0f5',0,0,604800,NULL,'QlOF6cdT','2027-01-04T12:07:50.130729+00:00','2027-01-11T12:08:20.130729+00:00','[0,0]','[["QlOF6cdT","Gustav",false],["bot-random","random",true]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["6 50 -10","4 7 TURN"],"pile":"2 50 SHOT TURN 10 1 TURN 4 9 10 TURN 5 6 7 3 -1 -10 10 8 10 9 DOUBLE 1 101 -10 PASS 2 PASS 1 101 3 -10 101 8 6 SHOT 5 PASS 2 10 8 9 -1 3 10 101 PASS 101 7 5 4 DOUBLE","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'DlWOGndqx83pnT43',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'RC9TfGxcCYCCM2E0',1,'finished',5,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:07:50.130729+00:00',1,0,3,1,0,1,'duel-24892',1,0,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["LjaWQ3iC","Faÿ",false],["QlOF6cdT","Gustav",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 10 SHOT",""],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"3 7 9","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,'evxNb8TXPifSydUr',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'evxNb8TXPifSydUr',1,'waiting',2,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,1,0,3,1,0,1,'e95eb8a71781ec45e7c59679fa62b7cbb9fd1759563fab23e9e531ec08031c46',0,0,NULL,NULL,NULL,NULL,'2027-01-05T12:07:50.130729+00:00','[0,0]','[["LjaWQ3iC","Faÿ",false],null]',NULL,NULL,NULL,NULL,'[null,["QlOF6cdT","Gustav",false]]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'QOMtqjJgbstLA9iV',1,'playing',5,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,1,0,3,1,0,1,'duel-24892',1,0,604800,NULL,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-11T12:08:20.130729+00:00','[0,0]','[["LjaWQ3iC","Faÿ",false],["QlOF6cdT","Gustav",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[3,3],"out":[],"hands":["2 10 SHOT","3 7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'a5LSEY6OaQptvlIq',1,'waiting',5,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,1,0,3,1,0,1,'39f223791334ecf65b00c343ab93ea7797a1198a8b14e77f9b610da1ce6c8483',0,NULL,60,NULL,NULL,NULL,'2027-01-05T12:07:50.130729+00:00','[0,0,0,0,0,0,0]','[["LjaWQ3iC","Faÿ",false],null,["EGuCX5TJ","hal",false],null,null,null,["bot-expert","expert",true]]',NULL,NULL,NULL,NULL,'[null,["QlOF6cdT","Gustav",false],null,null,null,null,null]',NULL,NULL,'["QlOF6cdT"]','["2027-01-04T12:07:50.130729+00:00","2027-01-04T12:08:20.130729+00:00","2027-01-04T12:07:50.130729+00:00","2027-01-04T12:07:50.130729+00:00","2027-01-04T12:07:50.130729+00:00","2027-01-04T12:07:50.130729+00:00","2027-01-04T12:07:50.130729+00:00"]');
INSERT INTO "games" VALUES(16,'vMW2ZZf2fgZBzY0q',1,'finished',4,NULL,'2027-01-04T12:08:20.130729+00:00','2027-01-04T12:08:20.130729+00:00',0,1,3,1,0,1,'5409b65831a23c4a8ece790acb9a31af6923c155e337e02b0ee9a08eaf7b0480',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["LjaWQ3iC","Faÿ",false],["QlOF6cdT","Gustav",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["3 10 TURN",""],"pile":"5 3 10 9 -1 DOUBLE TURN 7 -10 50 2 10 50 8 TURN PASS 101 6 101 SHOT -10 -1 10 PASS 4 6 10 4 PASS 101 -10 1 DOUBLE 7 101 8 -10 2 8 SHOT 3 10 4 1 2 9 1 7 TURN 6 9 5","discards":"5 101 PASS","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'D9HI46uCPxgg10Os',1,'finished',4,NULL,'2027-01-04T12:08:20.130729+00:00','2027-01-04T12:08:20.130729+00:00',0,1,3,1,0,1,'e58ef7b38cd7c3dc7ad9aeac11abfe3b149376ebbab0f4e56340cc06883b3de7',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["LjaWQ3iC","Faÿ",false],["mVuj37LW","mal",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 -1 -10",""],"pile":"TURN 6 TURN 7 10 9 10 3 101 8 4 PASS 101 1 5 101 9 10 10 PASS PASS 2 1 TURN 50 TURN 9 6 6 8 PASS 7 3 8 4 10 5 -10 50 4 -10 3 101 2 DOUBLE 1 SHOT 10 DOUBLE 5 7 -10","discards":"-1 101 SHOT","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'w2nzHJGYMs0x2YoI',1,'waiting',1,'aK7lG3Yz','2027-01-04T12:08:20.130729+00:00',NULL,0,0,3,1,0,1,'146ed12ad3a475cef8a7b1af54a1d3e28a10e40c4fa082eae2eda1ce31d42009',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T12:08:20.130729+00:00','[0,0,0]','[["aK7lG3Yz","ada",false],null,["bot-careful","careful",true]]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(19,'NJYjrxNB2VcUznAt',1,'cancelled',2,'aK7lG3Yz','2027-01-04T12:08:20.130729+00:00',NULL,0,0,3,1,0,1,'c87db744b0f8ff725d6bb42a3d0b589b0e94e99c7b703c9ddf25f35933f13b32',0,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["aK7lG3Yz","ada",false],null]',NULL,'cancelled_by_creator',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'TG5lWXqVZcenB82C',1,'finished',14,'aK7lG3Yz','2027-01-04T12:08:20.130729+00:00','2027-01-04T12:08:20.130729+00:00',0,0,1,1,0,1,'with a SHOT',1,NULL,NULL,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["bot-random","random",true]]','{"version":1,"step":13,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 7 10",""],"pile":"4 9 TURN 3 5 PASS 2 3 -10 -10 PASS 4 PASS 3 50 6 TURN 9 -10 6 5 2 PASS -1 101 TURN 8 101 DOUBLE 7 1 10 1 6 TURN 101 4 SHOT 50 8","discards":"7 9 5 8 SHOT 10 -10 10 101 -1 101 DOUBLE 10 1 10","reshuffles":0,"plays":"1:7 0:9 1:5 0:8 1:SHOT:0 0:10 1:-10 0:10 1:101 0:-1 1:101 0:DOUBLE 1:10","last_round":null}','no_lives',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(21,'otoPamUKEBFv480B',1,'playing',15,'aK7lG3Yz','2027-01-04T12:08:20.130729+00:00',NULL,1,0,2,0,1,0,'kept',1,NULL,NULL,NULL,'aK7lG3Yz','2027-01-04T12:08:20.130729+00:00',NULL,'[0,0]','[["aK7lG3Yz","ada",false],["bot-expert","expert",true]]','{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(22,'ycnnCC9fQ3cWXXPP',1,'playing',4,'aK7lG3Yz','2027-01-04T12:08:20.130729+00:00',NULL,0,0,3,1,0,1,'duel-24892',1,0,1,NULL,'aK7lG3Yz','2027-01-04T12:08:22.130729+00:00','2027-01-04T12:08:23.130729+00:00','[1,0]','[["aK7lG3Yz","ada",false],["w0L5evj4","ボブ",false]]','{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(23,'FHsftHfIt0mjUnGG',1,'finished',3,NULL,'2027-01-04T12:08:22.130729+00:00','2027-01-04T12:08:22.130729+00:00',0,1,3,1,0,1,'f66bdf42522477bcc5de504a7c2fae9aa4ad3db313f8da9c28f796d62e765dc7',0,NULL,30,NULL,NULL,NULL,NULL,'[0,0]','[["aK7lG3Yz","ada",false],["w0L5evj4","ボブ",false]]','{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["7 10 10",""],"pile":"5 TURN 4 4 TURN 50 PASS 6 PASS 2 -1 8 6 101 2 9 4 1 3 -10 DOUBLE -10 10 2 101 8 1 5 6 SHOT 101 -1 3 7 3 DOUBLE 101 10 7 50 TURN 9 SHOT 5 PASS TURN -10 -10 8 10 9 101","discards":"1 10 PASS","reshuffles":0,"plays":"","last_round":null}','resigned',NULL,NULL,NULL,'[[1000.0,1000.0],[1000.0,979.9252391379256]]',NULL,NULL,NULL);
INSERT INTO "games" VALUES(24,'cJnjD1ajGuqDf20M',1,'waiting',1,NULL,'2027-01-04T12:08:22.130729+00:00',NULL,0,1,3,1,0,1,'7df5fb54c8dbcae1b5b33dc94df9b67d2ce18d0c54dc0b3937daf5f0cd1a69af',0,NULL,30,'2',NULL,NULL,'2027-01-05T12:08:22.130729+00:00','[0,0]','[["aK7lG3Yz","ada",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(25,'clMSGqPALuW1AST3',1,'finished',16,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00','2027-01-04T12:08:22.130729+00:00',1,0,1,1,0,1,'751be8cb593542bb4fbf7c1ca33fc0ea702c59200347ac4957a3e512857658fe',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["yXLnrWfH","cy",false],["bot-careful","careful",true]]','{"version":1,"step":15,"round":1,"total":106,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","4 6 PASS"],"pile":"DOUBLE 8 -1 4 3 TURN 10 8 SHOT 3 3 5 7 10 4 1 101 9 50 -1 DOUBLE 10 PASS PASS 10 10 SHOT 5 2 7 5 -10 101 101 101 10 TURN PASS","discards":"6 2 7 1 2 9 50 -10 9 101 -10 1 8 TURN 6 -10 TURN","reshuffles":0,"plays":"0:6 1:2 0:7 1:1 0:2 1:9 0:50 1:-10 0:9 1:101 0:-10 1:1 0:8 1:TURN 0:6","last_round":null}','no_lives','ZojBq5CLrdQI7OSe',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(26,'fmqgh0WO88ol02Ba',1,'finished',24,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00','2027-01-04T12:08:22.130729+00:00',1,0,1,1,0,1,'1a07068ed379790de40e5de4e30b7aeee5cd31bdac98f30fe073d3d2a09b80ca',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["DMlsf7TZ","di",false]]','{"version":1,"step":23,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["101 101 SHOT",""],"pile":"8 10 TURN 4 8 10 PASS 101 7 3 6 -1 6 10 -10 2 50 4 PASS 50 1 SHOT 9 PASS TURN TURN 6 101 TURN 7","discards":"9 2 5 3 5 5 -1 3 2 8 DOUBLE 9 -10 1 10 -10 10 7 -10 10 4 101 1 PASS DOUBLE","reshuffles":0,"plays":"0:9 1:2 0:5 1:3 0:5 1:5 0:-1 1:3 0:2 1:8 0:DOUBLE 1:9 1:-10 0:1 1:10 0:-10 1:10 0:7 1:-10 0:10 1:4 0:101 1:1","last_round":null}','no_lives','ZojBq5CLrdQI7OSe',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(27,'LwISQRhqCQfPsvBk',1,'finished',9,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00','2027-01-04T12:08:22.130729+00:00',1,0,1,1,0,1,'9011f982af7d1040e7a194344ac0b11708c6386905fb0f417177b774c64398e3',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["bot-careful","careful",true],["yXLnrWfH","cy",false]]','{"version":1,"step":8,"round":1,"total":103,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["6 7 SHOT",""],"pile":"6 SHOT 5 101 1 101 10 7 10 PASS 4 9 -10 5 PASS 101 4 TURN 3 4 2 101 1 3 8 101 10 6 2 TURN TURN 8 50 8 1 9 3 -1 -10 -10 -1 PASS PASS DOUBLE DOUBLE","discards":"10 2 50 7 10 5 9 10 -10 TURN","reshuffles":0,"plays":"0:10 1:2 0:50 1:7 0:10 1:5 0:9 1:10","last_round":null}','no_lives','ZojBq5CLrdQI7OSe',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(28,'QEy6zoz0v3guEmTN',1,'finished',7,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00','2027-01-04T12:08:22.130729+00:00',1,0,1,1,0,1,'4f555a0dc7eb85ebacaeccce52d8cef7af5e9221d29e1a40bc65c2a9e44a50f4',0,0,30,NULL,NULL,NULL,NULL,'[0,0]','[["DMlsf7TZ","di",false],["yXLnrWfH","cy",false]]','{"version":1,"step":6,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["101 PASS TURN",""],"pile":"4 -10 50 -10 9 4 8 9 4 TURN 10 7 TURN 101 PASS 2 PASS 7 1 2 5 -10 6 6 SHOT 101 10 1 7 -1 8 5 TURN 6 -10 3 DOUBLE 3 10 9 10 SHOT 5 10 PASS 2 101","discards":"10 8 3 50 101 1 -1 DOUBLE","reshuffles":0,"plays":"0:10 1:8 0:3 1:50 0:101 1:1","last_round":null}','no_lives','ZojBq5CLrdQI7OSe',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(29,'jfqb61BnDVjplKRg',1,'playing',1,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00',NULL,1,0,1,1,0,1,'7acf70f694c043ef6450671891e628c915aaab0e124201ed88fb45e889a2ff60',0,0,30,NULL,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00','2027-01-04T12:08:52.130729+00:00','[0,0]','[["yXLnrWfH","cy",false],["DMlsf7TZ","di",false]]','{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["2 8 10","9 10 -10"],"pile":"2 TURN 5 9 10 8 SHOT TURN DOUBLE 101 10 101 1 7 7 7 PASS 3 6 5 3 -10 4 101 PASS TURN 4 -1 6 1 6 -1 8 101 4 101 50 2 -10 1 3 TURN 5 PASS 50 SHOT 10 10 -10 DOUBLE PASS 9","discards":"","reshuffles":0,"plays":"","last_round":null}',NULL,'ZojBq5CLrdQI7OSe',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(30,'H6Qrp4BDLHwobwkS',1,'waiting',1,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00',NULL,1,0,3,1,0,1,'8e8bc7c77d0a3a03d4b4db03cb692de91c6cb8a1d8b752f3e105f6448d287874',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T12:08:22.130729+00:00','[0,0]','[["yXLnrWfH","cy",false],null]',NULL,NULL,NULL,NULL,'[null,["DMlsf7TZ","di",false]]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(31,'MFFgEEpmrcB8LJyH',1,'waiting',1,'a1XlIIWl','2027-01-04T12:08:22.130729+00:00',NULL,1,0,3,1,0,1,'c7d6e028ca0928267c1a59d44447d730e49f5fccdc213ab8611a9c5289f2a67e',0,NULL,NULL,NULL,NULL,NULL,'2027-01-05T12:08:22.130729+00:00','[0,0]','[["a1XlIIWl","last",false],null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	back_at TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,'2027-01-04T12:08:20.130729+00:00','2027-01-04T12:08:20.130729+00:00');
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "invitations" VALUES('S1OcKWl5e1UE6OO1','EGuCX5TJ','tournament','2027-01-04T12:07:50.130729+00:00');
INSERT INTO "invitations" VALUES('S1OcKWl5e1UE6OO1','LjaWQ3iC','tournament','2027-01-04T12:07:50.130729+00:00');
INSERT INTO "invitations" VALUES('evxNb8TXPifSydUr','QlOF6cdT','game','2027-01-04T12:07:50.130729+00:00');
INSERT INTO "invitations" VALUES('H6Qrp4BDLHwobwkS','DMlsf7TZ','game','2027-01-04T12:08:22.130729+00:00');
CREATE TABLE leases (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	until TEXT NOT NULL, 
	lapsed BOOLEAN NOT NULL, 
	PRIMARY KEY (id, player_id)
);
INSERT INTO "leases" VALUES('LYF9cpWaEqtIXFdw','QlOF6cdT','2027-01-04T12:13:20.130729+00:00',1);
INSERT INTO "leases" VALUES('a5LSEY6OaQptvlIq','EGuCX5TJ','2027-01-04T12:17:50.130729+00:00',0);
INSERT INTO "leases" VALUES('a5LSEY6OaQptvlIq','QlOF6cdT','2027-01-04T12:13:20.130729+00:00',1);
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
INSERT INTO "meetings" VALUES('DMlsf7TZ','bot-careful',1,1,0);
INSERT INTO "meetings" VALUES('DMlsf7TZ','yXLnrWfH',1,1,1);
INSERT INTO "meetings" VALUES('EGuCX5TJ','LjaWQ3iC',1,1,0);
INSERT INTO "meetings" VALUES('EGuCX5TJ','QlOF6cdT',1,2,0);
INSERT INTO "meetings" VALUES('EGuCX5TJ','R18ylhMr',1,1,0);
INSERT INTO "meetings" VALUES('LjaWQ3iC','EGuCX5TJ',1,1,1);
INSERT INTO "meetings" VALUES('LjaWQ3iC','QlOF6cdT',0,1,1);
INSERT INTO "meetings" VALUES('LjaWQ3iC','QlOF6cdT',1,3,1);
INSERT INTO "meetings" VALUES('LjaWQ3iC','mVuj37LW',0,1,1);
INSERT INTO "meetings" VALUES('QlOF6cdT','EGuCX5TJ',1,2,2);
INSERT INTO "meetings" VALUES('QlOF6cdT','LjaWQ3iC',0,1,0);
INSERT INTO "meetings" VALUES('QlOF6cdT','LjaWQ3iC',1,3,2);
INSERT INTO "meetings" VALUES('QlOF6cdT','R18ylhMr',1,1,1);
INSERT INTO "meetings" VALUES('QlOF6cdT','bot-random',1,1,0);
INSERT INTO "meetings" VALUES('R18ylhMr','EGuCX5TJ',1,1,1);
INSERT INTO "meetings" VALUES('R18ylhMr','QlOF6cdT',1,1,0);
INSERT INTO "meetings" VALUES('R18ylhMr','mVuj37LW',1,1,0);
INSERT INTO "meetings" VALUES('aK7lG3Yz','w0L5evj4',0,1,1);
INSERT INTO "meetings" VALUES('bot-careful','DMlsf7TZ',1,1,1);
INSERT INTO "meetings" VALUES('bot-careful','bot-random',0,1,1);
INSERT INTO "meetings" VALUES('bot-careful','yXLnrWfH',1,2,2);
INSERT INTO "meetings" VALUES('bot-random','QlOF6cdT',1,1,1);
INSERT INTO "meetings" VALUES('bot-random','bot-careful',0,1,0);
INSERT INTO "meetings" VALUES('bot-random','mVuj37LW',1,1,1);
INSERT INTO "meetings" VALUES('mVuj37LW','LjaWQ3iC',0,1,0);
INSERT INTO "meetings" VALUES('mVuj37LW','R18ylhMr',1,1,1);
INSERT INTO "meetings" VALUES('mVuj37LW','bot-random',1,1,0);
INSERT INTO "meetings" VALUES('w0L5evj4','aK7lG3Yz',0,1,0);
INSERT INTO "meetings" VALUES('yXLnrWfH','DMlsf7TZ',1,1,0);
INSERT INTO "meetings" VALUES('yXLnrWfH','bot-careful',1,2,0);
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
INSERT INTO "moves" VALUES(1,1,1,0,'play','7',NULL,1,7,NULL,1,'2027-01-04T12:07:00.130729+00:00');
INSERT INTO "moves" VALUES(1,2,1,1,'play','10',NULL,1,17,NULL,0,'2027-01-04T12:07:00.130729+00:00');
INSERT INTO "moves" VALUES(1,3,1,2,'play','9',NULL,1,26,NULL,0,'2027-01-04T12:07:02.130729+00:00');
INSERT INTO "moves" VALUES(1,4,1,0,'play','8',NULL,1,34,NULL,1,'2027-01-04T12:07:08.130729+00:00');
INSERT INTO "moves" VALUES(1,5,1,1,'play','7',NULL,1,41,NULL,0,'2027-01-04T12:07:08.130729+00:00');
INSERT INTO "moves" VALUES(1,6,1,2,'play','8',NULL,1,49,NULL,0,'2027-01-04T12:07:10.130729+00:00');
INSERT INTO "moves" VALUES(1,7,1,0,'resign',NULL,NULL,NULL,49,NULL,1,'2027-01-04T12:07:16.130729+00:00');
INSERT INTO "moves" VALUES(1,8,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:07:16.130729+00:00');
INSERT INTO "moves" VALUES(1,9,1,2,'play','10',NULL,1,111,2,0,'2027-01-04T12:07:18.130729+00:00');
INSERT INTO "moves" VALUES(2,1,1,0,'play','1',NULL,1,1,NULL,0,'2027-01-04T12:07:32.130729+00:00');
INSERT INTO "moves" VALUES(2,2,1,1,'play','9',NULL,1,10,NULL,0,'2027-01-04T12:07:32.130729+00:00');
INSERT INTO "moves" VALUES(2,3,1,0,'play','4',NULL,1,14,NULL,0,'2027-01-04T12:07:34.130729+00:00');
INSERT INTO "moves" VALUES(2,4,1,1,'play','6',NULL,1,20,NULL,0,'2027-01-04T12:07:34.130729+00:00');
INSERT INTO "moves" VALUES(2,5,1,0,'play','5',NULL,1,25,NULL,0,'2027-01-04T12:07:36.130729+00:00');
INSERT INTO "moves" VALUES(2,6,1,1,'play','6',NULL,1,31,NULL,0,'2027-01-04T12:07:36.130729+00:00');
INSERT INTO "moves" VALUES(2,7,1,0,'play','1',NULL,1,32,NULL,0,'2027-01-04T12:07:38.130729+00:00');
INSERT INTO "moves" VALUES(2,8,1,1,'play','2',NULL,1,34,NULL,0,'2027-01-04T12:07:38.130729+00:00');
INSERT INTO "moves" VALUES(2,9,1,0,'play','9',NULL,1,43,NULL,0,'2027-01-04T12:07:40.130729+00:00');
INSERT INTO "moves" VALUES(2,10,1,1,'play','8',NULL,1,51,NULL,0,'2027-01-04T12:07:40.130729+00:00');
INSERT INTO "moves" VALUES(2,11,1,0,'play','4',NULL,1,55,NULL,0,'2027-01-04T12:07:42.130729+00:00');
INSERT INTO "moves" VALUES(2,12,1,1,'play','10',NULL,1,65,NULL,0,'2027-01-04T12:07:42.130729+00:00');
INSERT INTO "moves" VALUES(2,13,1,0,'play','8',NULL,1,73,NULL,0,'2027-01-04T12:07:44.130729+00:00');
INSERT INTO "moves" VALUES(2,14,1,1,'play','-10',NULL,1,63,NULL,0,'2027-01-04T12:07:44.130729+00:00');
INSERT INTO "moves" VALUES(2,15,1,0,'play','10',NULL,1,73,NULL,0,'2027-01-04T12:07:46.130729+00:00');
INSERT INTO "moves" VALUES(2,16,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:07:46.130729+00:00');
INSERT INTO "moves" VALUES(2,17,1,0,'play','7',NULL,1,108,0,0,'2027-01-04T12:07:48.130729+00:00');
INSERT INTO "moves" VALUES(4,1,1,0,'play','10',NULL,1,10,NULL,0,'2027-01-04T12:07:50.130729+00:00');
INSERT INTO "moves" VALUES(4,2,1,1,'resign',NULL,NULL,NULL,10,NULL,0,'2027-01-04T12:07:50.130729+00:00');
INSERT INTO "moves" VALUES(5,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:07:50.130729+00:00');
INSERT INTO "moves" VALUES(6,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(7,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:07:50.130729+00:00');
INSERT INTO "moves" VALUES(8,1,1,0,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(10,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(12,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:07:50.130729+00:00');
INSERT INTO "moves" VALUES(16,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(17,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,1,1,1,'play','7',NULL,1,7,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,2,1,0,'play','9',NULL,1,16,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,3,1,1,'play','5',NULL,1,21,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,4,1,0,'play','8',NULL,1,29,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,5,1,1,'play','SHOT',0,1,29,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,6,1,0,'play','10',NULL,1,39,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,7,1,1,'play','-10',NULL,1,29,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,8,1,0,'play','10',NULL,1,39,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,9,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,10,1,0,'play','-1',NULL,1,100,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,11,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,12,1,0,'play','DOUBLE',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(20,13,1,1,'play','10',NULL,1,111,1,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,1,1,1,'play','2',NULL,1,2,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,2,1,0,'play','3',NULL,1,5,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,3,1,1,'play','1',NULL,1,6,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,4,1,0,'play','50',NULL,1,56,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,5,1,1,'play','6',NULL,1,62,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,6,1,0,'play','-1',NULL,1,61,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,7,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,8,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,9,1,1,'play','DOUBLE',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,10,1,0,'play','TURN',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,11,1,1,'play','-10',NULL,1,91,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,12,1,1,'play','10',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,13,1,0,'play','TURN',NULL,1,101,NULL,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(21,14,1,1,'play','PASS',NULL,1,101,0,0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "moves" VALUES(22,1,1,0,'play','10',NULL,1,10,NULL,1,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(22,2,1,1,'play','3',NULL,0,13,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(23,1,1,1,'resign',NULL,NULL,NULL,0,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,1,1,0,'play','6',NULL,1,6,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,2,1,1,'play','2',NULL,1,8,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,3,1,0,'play','7',NULL,1,15,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,4,1,1,'play','1',NULL,1,16,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,5,1,0,'play','2',NULL,1,18,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,6,1,1,'play','9',NULL,1,27,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,7,1,0,'play','50',NULL,1,77,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,8,1,1,'play','-10',NULL,1,67,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,9,1,0,'play','9',NULL,1,76,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,10,1,1,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,11,1,0,'play','-10',NULL,1,91,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,12,1,1,'play','1',NULL,1,92,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,13,1,0,'play','8',NULL,1,100,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,14,1,1,'play','TURN',NULL,1,100,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(25,15,1,0,'play','6',NULL,1,106,0,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,1,1,0,'play','9',NULL,1,9,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,2,1,1,'play','2',NULL,1,11,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,3,1,0,'play','5',NULL,1,16,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,4,1,1,'play','3',NULL,1,19,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,5,1,0,'play','5',NULL,1,24,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,6,1,1,'play','5',NULL,1,29,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,7,1,0,'play','-1',NULL,1,28,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,8,1,1,'play','3',NULL,1,31,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,9,1,0,'play','2',NULL,1,33,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,10,1,1,'play','8',NULL,1,41,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,11,1,0,'play','DOUBLE',NULL,1,41,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,12,1,1,'play','9',NULL,1,50,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,13,1,1,'play','-10',NULL,1,40,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,14,1,0,'play','1',NULL,1,41,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,15,1,1,'play','10',NULL,1,51,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,16,1,0,'play','-10',NULL,1,41,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,17,1,1,'play','10',NULL,1,51,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,18,1,0,'play','7',NULL,1,58,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,19,1,1,'play','-10',NULL,1,48,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,20,1,0,'play','10',NULL,1,58,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,21,1,1,'play','4',NULL,1,62,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,22,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(26,23,1,1,'play','1',NULL,1,102,1,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,1,1,0,'play','10',NULL,1,10,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,2,1,1,'play','2',NULL,1,12,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,3,1,0,'play','50',NULL,1,62,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,4,1,1,'play','7',NULL,1,69,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,5,1,0,'play','10',NULL,1,79,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,6,1,1,'play','5',NULL,1,84,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,7,1,0,'play','9',NULL,1,93,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(27,8,1,1,'play','10',NULL,1,103,1,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(28,1,1,0,'play','10',NULL,1,10,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(28,2,1,1,'play','8',NULL,1,18,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(28,3,1,0,'play','3',NULL,1,21,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(28,4,1,1,'play','50',NULL,1,71,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(28,5,1,0,'play','101',NULL,1,101,NULL,0,'2027-01-04T12:08:22.130729+00:00');
INSERT INTO "moves" VALUES(28,6,1,1,'play','1',NULL,1,102,1,0,'2027-01-04T12:08:22.130729+00:00');
CREATE TABLE name_parts (
	part TEXT NOT NULL, 
	player_id TEXT NOT NULL, plain TEXT, 
	PRIMARY KEY (part, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "name_parts" VALUES('ada','aK7lG3Yz','ada');
INSERT INTO "name_parts" VALUES('careful','bot-careful','careful');
INSERT INTO "name_parts" VALUES('cy','yXLnrWfH','cy');
INSERT INTO "name_parts" VALUES('di','DMlsf7TZ','di');
INSERT INTO "name_parts" VALUES('expert','bot-expert','expert');
INSERT INTO "name_parts" VALUES('faÿ','LjaWQ3iC','fay');
INSERT INTO "name_parts" VALUES('gustav','QlOF6cdT','gustav');
INSERT INTO "name_parts" VALUES('hal','EGuCX5TJ','hal');
INSERT INTO "name_parts" VALUES('ivy','R18ylhMr','ivy');
INSERT INTO "name_parts" VALUES('jo','xpabA1xV','jo');
INSERT INTO "name_parts" VALUES('last','a1XlIIWl','last');
INSERT INTO "name_parts" VALUES('mal','mVuj37LW','mal');
INSERT INTO "name_parts" VALUES('random','bot-random','random');
INSERT INTO "name_parts" VALUES('removed-des6wgw5','k2UQhaeA','removed-des6wgw5');
INSERT INTO "name_parts" VALUES('ボブ','w0L5evj4','ボブ');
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
INSERT INTO "notices" VALUES(1,'154b3499daca fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(2,'154b3499daca fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(3,'154b3499daca fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(4,'154b3499daca fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(5,'154b3499daca fF1EOkybHgqhvrE8 TLjF9PbJcoBMgNOa EGuCX5TJ');
INSERT INTO "notices" VALUES(6,'154b3499daca fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(7,'154b3499daca TLjF9PbJcoBMgNOa QlOF6cdT');
INSERT INTO "notices" VALUES(8,'154b3499daca TLjF9PbJcoBMgNOa LjaWQ3iC');
INSERT INTO "notices" VALUES(9,'154b3499daca TLjF9PbJcoBMgNOa EGuCX5TJ');
INSERT INTO "notices" VALUES(10,'154b3499daca TLjF9PbJcoBMgNOa QlOF6cdT');
INSERT INTO "notices" VALUES(11,'154b3499daca TLjF9PbJcoBMgNOa LjaWQ3iC');
INSERT INTO "notices" VALUES(12,'154b3499daca TLjF9PbJcoBMgNOa EGuCX5TJ');
INSERT INTO "notices" VALUES(13,'154b3499daca TLjF9PbJcoBMgNOa QlOF6cdT');
INSERT INTO "notices" VALUES(14,'154b3499daca TLjF9PbJcoBMgNOa LjaWQ3iC');
INSERT INTO "notices" VALUES(15,'154b3499daca TLjF9PbJcoBMgNOa QlOF6cdT LjaWQ3iC EGuCX5TJ');
INSERT INTO "notices" VALUES(16,'154b3499daca fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(17,'154b3499daca fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(18,'154b3499daca fF1EOkybHgqhvrE8 Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(19,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(20,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(21,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(22,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(23,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(24,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(25,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(26,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(27,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(28,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(29,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(30,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(31,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(32,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(33,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT');
INSERT INTO "notices" VALUES(34,'154b3499daca Igd5lS28tcQUImVS LjaWQ3iC');
INSERT INTO "notices" VALUES(35,'154b3499daca Igd5lS28tcQUImVS QlOF6cdT LjaWQ3iC');
INSERT INTO "notices" VALUES(36,'154b3499daca fF1EOkybHgqhvrE8 end:fF1EOkybHgqhvrE8');
INSERT INTO "notices" VALUES(37,'154b3499daca tEp11eUME4Xnia0u');
INSERT INTO "notices" VALUES(38,'154b3499daca tEp11eUME4Xnia0u');
INSERT INTO "notices" VALUES(39,'154b3499daca tEp11eUME4Xnia0u');
INSERT INTO "notices" VALUES(40,'154b3499daca tEp11eUME4Xnia0u GxePUQUirBGiCCWk LjaWQ3iC');
INSERT INTO "notices" VALUES(41,'154b3499daca tEp11eUME4Xnia0u end:tEp11eUME4Xnia0u');
INSERT INTO "notices" VALUES(42,'154b3499daca GxePUQUirBGiCCWk QlOF6cdT LjaWQ3iC');
INSERT INTO "notices" VALUES(43,'154b3499daca tEp11eUME4Xnia0u end:tEp11eUME4Xnia0u');
INSERT INTO "notices" VALUES(44,'154b3499daca njIlYk75oZDCxH0E');
INSERT INTO "notices" VALUES(45,'154b3499daca S1OcKWl5e1UE6OO1');
INSERT INTO "notices" VALUES(46,'154b3499daca LYF9cpWaEqtIXFdw');
INSERT INTO "notices" VALUES(47,'154b3499daca LYF9cpWaEqtIXFdw');
INSERT INTO "notices" VALUES(48,'154b3499daca rxroqTP1C3scfkEG');
INSERT INTO "notices" VALUES(49,'154b3499daca rxroqTP1C3scfkEG');
INSERT INTO "notices" VALUES(50,'154b3499daca rxroqTP1C3scfkEG');
INSERT INTO "notices" VALUES(51,'154b3499daca rxroqTP1C3scfkEG');
INSERT INTO "notices" VALUES(52,'154b3499daca rxroqTP1C3scfkEG');
INSERT INTO "notices" VALUES(53,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(54,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(55,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(56,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(57,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(58,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(59,'154b3499daca DlWOGndqx83pnT43 ZuXWsMmsyZrmP5zE d2HYUHf35gBHccrG A906M5usAukIjKN0 MNt96dmprAdRlGgN Tu7Tlm1ljUkAyf69 QlOF6cdT EGuCX5TJ mVuj37LW R18ylhMr');
INSERT INTO "notices" VALUES(60,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(61,'154b3499daca DlWOGndqx83pnT43 y183hyULPRy0wz4Q xpabA1xV');
INSERT INTO "notices" VALUES(62,'154b3499daca ZuXWsMmsyZrmP5zE QlOF6cdT bot-random');
INSERT INTO "notices" VALUES(63,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(64,'154b3499daca MNt96dmprAdRlGgN d2HYUHf35gBHccrG QlOF6cdT EGuCX5TJ R18ylhMr');
INSERT INTO "notices" VALUES(65,'154b3499daca DlWOGndqx83pnT43 K1s0llCO3qL8DlBF BBzGtmY1jPZv1QJo QlOF6cdT');
INSERT INTO "notices" VALUES(66,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(67,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(68,'154b3499daca RC9TfGxcCYCCM2E0');
INSERT INTO "notices" VALUES(69,'154b3499daca RC9TfGxcCYCCM2E0 LjaWQ3iC');
INSERT INTO "notices" VALUES(70,'154b3499daca RC9TfGxcCYCCM2E0 QlOF6cdT LjaWQ3iC');
INSERT INTO "notices" VALUES(71,'154b3499daca RC9TfGxcCYCCM2E0 evxNb8TXPifSydUr');
INSERT INTO "notices" VALUES(72,'154b3499daca QOMtqjJgbstLA9iV');
INSERT INTO "notices" VALUES(73,'154b3499daca QOMtqjJgbstLA9iV LjaWQ3iC');
INSERT INTO "notices" VALUES(74,'154b3499daca QOMtqjJgbstLA9iV LjaWQ3iC');
INSERT INTO "notices" VALUES(75,'154b3499daca a5LSEY6OaQptvlIq');
INSERT INTO "notices" VALUES(76,'154b3499daca a5LSEY6OaQptvlIq');
INSERT INTO "notices" VALUES(77,'154b3499daca a5LSEY6OaQptvlIq');
INSERT INTO "notices" VALUES(78,'154b3499daca A906M5usAukIjKN0 BBzGtmY1jPZv1QJo K1s0llCO3qL8DlBF QOMtqjJgbstLA9iV Tu7Tlm1ljUkAyf69 y183hyULPRy0wz4Q mVuj37LW QlOF6cdT LjaWQ3iC R18ylhMr xpabA1xV');
INSERT INTO "notices" VALUES(79,'154b3499daca a5LSEY6OaQptvlIq QlOF6cdT');
INSERT INTO "notices" VALUES(80,'154b3499daca vMW2ZZf2fgZBzY0q');
INSERT INTO "notices" VALUES(81,'154b3499daca vMW2ZZf2fgZBzY0q QlOF6cdT');
INSERT INTO "notices" VALUES(82,'154b3499daca vMW2ZZf2fgZBzY0q QlOF6cdT LjaWQ3iC');
INSERT INTO "notices" VALUES(83,'154b3499daca D9HI46uCPxgg10Os');
INSERT INTO "notices" VALUES(84,'154b3499daca D9HI46uCPxgg10Os LjaWQ3iC');
INSERT INTO "notices" VALUES(85,'154b3499daca D9HI46uCPxgg10Os LjaWQ3iC mVuj37LW');
INSERT INTO "notices" VALUES(86,'154b3499daca K1s0llCO3qL8DlBF BBzGtmY1jPZv1QJo evxNb8TXPifSydUr QOMtqjJgbstLA9iV a5LSEY6OaQptvlIq');
INSERT INTO "notices" VALUES(87,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(88,'154b3499daca K1s0llCO3qL8DlBF Tu7Tlm1ljUkAyf69 R18ylhMr QlOF6cdT mVuj37LW');
INSERT INTO "notices" VALUES(89,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(90,'154b3499daca A906M5usAukIjKN0 mVuj37LW bot-random');
INSERT INTO "notices" VALUES(91,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(92,'154b3499daca rxroqTP1C3scfkEG');
INSERT INTO "notices" VALUES(93,'154b3499daca njIlYk75oZDCxH0E end:njIlYk75oZDCxH0E');
INSERT INTO "notices" VALUES(94,'154b3499daca w2nzHJGYMs0x2YoI');
INSERT INTO "notices" VALUES(95,'154b3499daca NJYjrxNB2VcUznAt');
INSERT INTO "notices" VALUES(96,'154b3499daca NJYjrxNB2VcUznAt aK7lG3Yz');
INSERT INTO "notices" VALUES(97,'154b3499daca TG5lWXqVZcenB82C bot-careful bot-random');
INSERT INTO "notices" VALUES(98,'154b3499daca otoPamUKEBFv480B aK7lG3Yz');
INSERT INTO "notices" VALUES(99,'154b3499daca otoPamUKEBFv480B aK7lG3Yz');
INSERT INTO "notices" VALUES(100,'154b3499daca otoPamUKEBFv480B aK7lG3Yz');
INSERT INTO "notices" VALUES(101,'154b3499daca otoPamUKEBFv480B aK7lG3Yz');
INSERT INTO "notices" VALUES(102,'154b3499daca otoPamUKEBFv480B aK7lG3Yz');
INSERT INTO "notices" VALUES(103,'154b3499daca otoPamUKEBFv480B aK7lG3Yz');
INSERT INTO "notices" VALUES(104,'154b3499daca otoPamUKEBFv480B aK7lG3Yz');
INSERT INTO "notices" VALUES(105,'154b3499daca ycnnCC9fQ3cWXXPP');
INSERT INTO "notices" VALUES(106,'154b3499daca ycnnCC9fQ3cWXXPP aK7lG3Yz');
INSERT INTO "notices" VALUES(107,'154b3499daca ycnnCC9fQ3cWXXPP w0L5evj4');
INSERT INTO "notices" VALUES(108,'154b3499daca ycnnCC9fQ3cWXXPP aK7lG3Yz');
INSERT INTO "notices" VALUES(109,'154b3499daca FHsftHfIt0mjUnGG');
INSERT INTO "notices" VALUES(110,'154b3499daca FHsftHfIt0mjUnGG w0L5evj4');
INSERT INTO "notices" VALUES(111,'154b3499daca FHsftHfIt0mjUnGG w0L5evj4 aK7lG3Yz');
INSERT INTO "notices" VALUES(112,'154b3499daca cJnjD1ajGuqDf20M');
INSERT INTO "notices" VALUES(113,'154b3499daca ZojBq5CLrdQI7OSe');
INSERT INTO "notices" VALUES(114,'154b3499daca ZojBq5CLrdQI7OSe');
INSERT INTO "notices" VALUES(115,'154b3499daca ZojBq5CLrdQI7OSe clMSGqPALuW1AST3 fmqgh0WO88ol02Ba yXLnrWfH DMlsf7TZ');
INSERT INTO "notices" VALUES(116,'154b3499daca clMSGqPALuW1AST3 yXLnrWfH');
INSERT INTO "notices" VALUES(117,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(118,'154b3499daca DlWOGndqx83pnT43');
INSERT INTO "notices" VALUES(119,'154b3499daca clMSGqPALuW1AST3 yXLnrWfH');
INSERT INTO "notices" VALUES(120,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(121,'154b3499daca clMSGqPALuW1AST3 yXLnrWfH');
INSERT INTO "notices" VALUES(122,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(123,'154b3499daca clMSGqPALuW1AST3 yXLnrWfH');
INSERT INTO "notices" VALUES(124,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(125,'154b3499daca clMSGqPALuW1AST3 yXLnrWfH');
INSERT INTO "notices" VALUES(126,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(127,'154b3499daca clMSGqPALuW1AST3 yXLnrWfH');
INSERT INTO "notices" VALUES(128,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(129,'154b3499daca clMSGqPALuW1AST3 yXLnrWfH');
INSERT INTO "notices" VALUES(130,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(131,'154b3499daca clMSGqPALuW1AST3 bot-careful yXLnrWfH');
INSERT INTO "notices" VALUES(132,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(133,'154b3499daca ZojBq5CLrdQI7OSe LwISQRhqCQfPsvBk yXLnrWfH');
INSERT INTO "notices" VALUES(134,'154b3499daca LwISQRhqCQfPsvBk yXLnrWfH');
INSERT INTO "notices" VALUES(135,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(136,'154b3499daca LwISQRhqCQfPsvBk yXLnrWfH');
INSERT INTO "notices" VALUES(137,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(138,'154b3499daca LwISQRhqCQfPsvBk yXLnrWfH');
INSERT INTO "notices" VALUES(139,'154b3499daca fmqgh0WO88ol02Ba DMlsf7TZ');
INSERT INTO "notices" VALUES(140,'154b3499daca LwISQRhqCQfPsvBk bot-careful yXLnrWfH');
INSERT INTO "notices" VALUES(141,'154b3499daca fmqgh0WO88ol02Ba bot-careful DMlsf7TZ');
INSERT INTO "notices" VALUES(142,'154b3499daca ZojBq5CLrdQI7OSe QEy6zoz0v3guEmTN DMlsf7TZ');
INSERT INTO "notices" VALUES(143,'154b3499daca QEy6zoz0v3guEmTN yXLnrWfH');
INSERT INTO "notices" VALUES(144,'154b3499daca QEy6zoz0v3guEmTN DMlsf7TZ');
INSERT INTO "notices" VALUES(145,'154b3499daca QEy6zoz0v3guEmTN yXLnrWfH');
INSERT INTO "notices" VALUES(146,'154b3499daca QEy6zoz0v3guEmTN DMlsf7TZ');
INSERT INTO "notices" VALUES(147,'154b3499daca QEy6zoz0v3guEmTN yXLnrWfH');
INSERT INTO "notices" VALUES(148,'154b3499daca QEy6zoz0v3guEmTN yXLnrWfH DMlsf7TZ');
INSERT INTO "notices" VALUES(149,'154b3499daca ZojBq5CLrdQI7OSe jfqb61BnDVjplKRg yXLnrWfH');
INSERT INTO "notices" VALUES(150,'154b3499daca H6Qrp4BDLHwobwkS');
INSERT INTO "notices" VALUES(151,'154b3499daca events: events:DMlsf7TZ events:QlOF6cdT events:aK7lG3Yz events:LjaWQ3iC events:bot-careful events:bot-random events:mVuj37LW events:EGuCX5TJ events:xpabA1xV events:yXLnrWfH events:R18ylhMr events:bot-expert events:w0L5evj4');
INSERT INTO "notices" VALUES(152,'154b3499daca MFFgEEpmrcB8LJyH');
CREATE TABLE outbox (
	number INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "outbox" VALUES(1,'{"type":"game_opened","at":"2027-01-04T12:08:22.130729+00:00","game_id":"MFFgEEpmrcB8LJyH","tournament_id":null,"player_ids":["a1XlIIWl"],"creator_id":"a1XlIIWl","private":true,"also_told":["a1XlIIWl"],"ranking":null,"reason":null,"seat_ids":["a1XlIIWl",null],"kept_ids":[],"turn_seconds":null}');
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
INSERT INTO "players" VALUES('bot-random','random','random',1,NULL,'2027-01-04T13:06:54.116912+00:00',3,2,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-careful','careful','careful',1,NULL,'2027-01-04T13:06:54.116912+00:00',4,4,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('bot-expert','expert','expert',1,NULL,'2027-01-04T13:06:54.116912+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('LjaWQ3iC','Faÿ','faÿ',0,'40385f3107d4ca8a863743d7fbbdd3ce8106ac911057ded47272a662ed75d6e7','2027-01-04T12:06:54.130729+00:00',5,3,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('QlOF6cdT','Gustav','gustav',0,'da6efbd21f63ca71903aaed10ac52110309d0cd96137b06f9b60e01c47951fa9','2027-01-04T12:06:54.130729+00:00',7,4,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('EGuCX5TJ','hal','hal',0,'a20fe328d18772e6bf453d83e8f81adc75766d38e577a58fededc32df3d78b36','2027-01-04T12:06:54.130729+00:00',3,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('R18ylhMr','ivy','ivy',0,'fecdc47bb726dee9f1216c771fa07a99b7f547706afca9f3b544661b83cef9d4','2027-01-04T12:06:54.130729+00:00',3,1,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('xpabA1xV','jo','jo',0,'265fd1a51b9602cc88b8aeab1f3c7c2a641f32f281a013a1a8251f11c2727ff9','2027-01-04T12:06:54.130729+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('mVuj37LW','mal','mal',0,'58ee2e045b560d3dd035bd214b8f16c7964e41acaf11028bc4b5b098ff9bd441','2027-01-04T12:06:54.130729+00:00',3,1,0,1200.0,100.0,1000.0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "players" VALUES('k2UQhaeA','removed-des6wgw5','removed-des6wgw5',0,'removed:78c6299a53f8924bc816154debb6d3be24b0efc93314f4da70fd0ae7eb8ebcdf','2027-01-04T12:06:54.130729+00:00',0,0,0,1200.0,100.0,1000.0,'2027-01-04T12:08:20.130729+00:00');
INSERT INTO "players" VALUES('aK7lG3Yz','ada','ada',0,'3fcc3f0ad320cfb9bfdbdba9f182f5e9faa3a00e535525f7c4deec253cfb230b','2027-01-04T12:08:20.130729+00:00',1,1,1,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('w0L5evj4','ボブ','ボブ',0,'31c0ef5d29556718c1e0f8d7878e0c076f9c6e9a1c04f1bef2a6c9e612206b9f','2027-01-04T12:08:20.130729+00:00',1,0,1,1.17769634183733865029e+03,9.88855513497065459222e+01,9.79925239137925586842e+02,NULL);
INSERT INTO "players" VALUES('yXLnrWfH','cy','cy',0,'ab828ef1497377ea6c7fce2ee31607a755ede4b5c63faa36d05df7562977cb68','2027-01-04T12:08:22.130729+00:00',3,0,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('DMlsf7TZ','di','di',0,'368467a2c049dcc36f9871c5a209d2f4c8a41812f6818fdc01b6e936f4753f7e','2027-01-04T12:08:22.130729+00:00',2,1,0,1200.0,100.0,1000.0,NULL);
INSERT INTO "players" VALUES('a1XlIIWl','last','last',0,'7e0e947dd674b9a5e7c5b2212b2dc5d2a8c849d1ffe233b7d8052677c34cabf1','2027-01-04T12:08:22.130729+00:00',0,0,0,1200.0,100.0,1000.0,NULL);
CREATE TABLE rate_counts (
	minute BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (minute, "key")
);
INSERT INTO "rate_counts" VALUES(29984406,'register 127.0.0.1',7);
INSERT INTO "rate_counts" VALUES(29984406,'create LjaWQ3iC',1);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments LjaWQ3iC',6);
INSERT INTO "rate_counts" VALUES(29984406,'join QlOF6cdT',1);
INSERT INTO "rate_counts" VALUES(29984406,'enter QlOF6cdT fF1EOkybHgqhvrE8',1);
INSERT INTO "rate_counts" VALUES(29984406,'join EGuCX5TJ',2);
INSERT INTO "rate_counts" VALUES(29984406,'enter EGuCX5TJ fF1EOkybHgqhvrE8',2);
INSERT INTO "rate_counts" VALUES(29984407,'create LjaWQ3iC',9);
INSERT INTO "rate_counts" VALUES(29984407,'join QlOF6cdT',6);
INSERT INTO "rate_counts" VALUES(29984407,'enter QlOF6cdT tEp11eUME4Xnia0u',1);
INSERT INTO "rate_counts" VALUES(29984407,'create QlOF6cdT',1);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments QlOF6cdT',1);
INSERT INTO "rate_counts" VALUES(29984407,'enter QlOF6cdT LYF9cpWaEqtIXFdw',1);
INSERT INTO "rate_counts" VALUES(29984407,'join EGuCX5TJ',4);
INSERT INTO "rate_counts" VALUES(29984407,'enter EGuCX5TJ rxroqTP1C3scfkEG',2);
INSERT INTO "rate_counts" VALUES(29984407,'enter QlOF6cdT DlWOGndqx83pnT43',1);
INSERT INTO "rate_counts" VALUES(29984407,'enter EGuCX5TJ DlWOGndqx83pnT43',1);
INSERT INTO "rate_counts" VALUES(29984407,'join R18ylhMr',1);
INSERT INTO "rate_counts" VALUES(29984407,'enter R18ylhMr DlWOGndqx83pnT43',1);
INSERT INTO "rate_counts" VALUES(29984407,'join mVuj37LW',1);
INSERT INTO "rate_counts" VALUES(29984407,'enter mVuj37LW DlWOGndqx83pnT43',1);
INSERT INTO "rate_counts" VALUES(29984407,'join xpabA1xV',1);
INSERT INTO "rate_counts" VALUES(29984407,'enter xpabA1xV DlWOGndqx83pnT43',1);
INSERT INTO "rate_counts" VALUES(29984408,'create LjaWQ3iC',2);
INSERT INTO "rate_counts" VALUES(29984408,'create QlOF6cdT',1);
INSERT INTO "rate_counts" VALUES(29984408,'create mVuj37LW',1);
INSERT INTO "rate_counts" VALUES(29984408,'register 127.0.0.1',5);
INSERT INTO "rate_counts" VALUES(29984408,'create aK7lG3Yz',7);
INSERT INTO "rate_counts" VALUES(29985119,'bot games aK7lG3Yz',1);
INSERT INTO "rate_counts" VALUES(29985119,'bot games 127.0.0.1',1);
INSERT INTO "rate_counts" VALUES(29984408,'join w0L5evj4',1);
INSERT INTO "rate_counts" VALUES(29984408,'create w0L5evj4',1);
INSERT INTO "rate_counts" VALUES(29984408,'create yXLnrWfH',2);
INSERT INTO "rate_counts" VALUES(29985119,'tournaments yXLnrWfH',1);
INSERT INTO "rate_counts" VALUES(29984408,'join DMlsf7TZ',1);
INSERT INTO "rate_counts" VALUES(29984408,'enter DMlsf7TZ ZojBq5CLrdQI7OSe',1);
INSERT INTO "rate_counts" VALUES(29984408,'create a1XlIIWl',1);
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
INSERT INTO "ratings" VALUES(1,16,'LjaWQ3iC',1,0,'2027-01-04T12:08:20.130729+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(2,16,'QlOF6cdT',2,0,'2027-01-04T12:08:20.130729+00:00',1000.0,9.79925239137925586842e+02);
INSERT INTO "ratings" VALUES(3,17,'LjaWQ3iC',1,0,'2027-01-04T12:08:20.130729+00:00',NULL,NULL);
INSERT INTO "ratings" VALUES(4,17,'mVuj37LW',2,0,'2027-01-04T12:08:20.130729+00:00',NULL,NULL);
INSERT INTO "ratings" VALUES(5,23,'aK7lG3Yz',1,0,'2027-01-04T12:08:22.130729+00:00',1000.0,1000.0);
INSERT INTO "ratings" VALUES(6,23,'w0L5evj4',2,0,'2027-01-04T12:08:22.130729+00:00',1000.0,9.79925239137925586842e+02);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "receipts" VALUES('LjaWQ3iC','','0efc1e6d3e066248778ab56e4118c6aa','','2027-01-04T12:06:54.130729+00:00');
INSERT INTO "receipts" VALUES('QlOF6cdT','','03ece54b5f3d71d00809101d69233add','','2027-01-04T12:06:54.130729+00:00');
INSERT INTO "receipts" VALUES('EGuCX5TJ','','0995d37696f35d29206eb1f15534f72b','','2027-01-04T12:06:54.130729+00:00');
INSERT INTO "receipts" VALUES('R18ylhMr','','421760ea7e1d867647338b3514ac249d','','2027-01-04T12:06:54.130729+00:00');
INSERT INTO "receipts" VALUES('xpabA1xV','','24181ddb50b98e5e34f9928f38acb022','','2027-01-04T12:06:54.130729+00:00');
INSERT INTO "receipts" VALUES('mVuj37LW','','464780591b7763410d3e9e384256bfc5','','2027-01-04T12:06:54.130729+00:00');
INSERT INTO "receipts" VALUES('k2UQhaeA','','9f5d63e35505a145e984675cd859147a','','2027-01-04T12:06:54.130729+00:00');
INSERT INTO "receipts" VALUES('aK7lG3Yz','','51b8997f822dd6c6b1d49078ef513ca2','','2027-01-04T12:08:20.130729+00:00');
INSERT INTO "receipts" VALUES('w0L5evj4','','4d72818b486c8d197c41b79c6b1f9230','','2027-01-04T12:08:20.130729+00:00');
INSERT INTO "receipts" VALUES('aK7lG3Yz','old','d062b4232fcf71d44420bb4c9af7860e266d73dd647992edf8624344d3d1eb16','w2nzHJGYMs0x2YoI','2027-01-04T12:08:20.130729+00:00');
INSERT INTO "receipts" VALUES('yXLnrWfH','','e943e325805b4647e212df74ba8dc466','','2027-01-04T12:08:22.130729+00:00');
INSERT INTO "receipts" VALUES('DMlsf7TZ','','8c73247cd8b8311ffab5f6a5e551452a','','2027-01-04T12:08:22.130729+00:00');
INSERT INTO "receipts" VALUES('a1XlIIWl','','b56558eb8fc3f3d855dabc72969cf0a9','','2027-01-04T12:08:22.130729+00:00');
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
INSERT INTO "seats" VALUES(1,0,'EGuCX5TJ','finished',3);
INSERT INTO "seats" VALUES(1,1,'QlOF6cdT','finished',1);
INSERT INTO "seats" VALUES(1,2,'LjaWQ3iC','finished',2);
INSERT INTO "seats" VALUES(2,0,'LjaWQ3iC','finished',2);
INSERT INTO "seats" VALUES(2,1,'QlOF6cdT','finished',1);
INSERT INTO "seats" VALUES(3,0,'LjaWQ3iC','cancelled',NULL);
INSERT INTO "seats" VALUES(3,1,'QlOF6cdT','cancelled',NULL);
INSERT INTO "seats" VALUES(4,0,'bot-random','finished',1);
INSERT INTO "seats" VALUES(4,1,'QlOF6cdT','finished',2);
INSERT INTO "seats" VALUES(5,0,'EGuCX5TJ','finished',2);
INSERT INTO "seats" VALUES(5,1,'R18ylhMr','finished',1);
INSERT INTO "seats" VALUES(6,0,'mVuj37LW','finished',2);
INSERT INTO "seats" VALUES(6,1,'bot-random','finished',1);
INSERT INTO "seats" VALUES(7,0,'QlOF6cdT','finished',1);
INSERT INTO "seats" VALUES(7,1,'EGuCX5TJ','finished',2);
INSERT INTO "seats" VALUES(8,0,'R18ylhMr','finished',2);
INSERT INTO "seats" VALUES(8,1,'mVuj37LW','finished',1);
INSERT INTO "seats" VALUES(9,0,'xpabA1xV','playing',NULL);
INSERT INTO "seats" VALUES(9,1,'bot-random','playing',NULL);
INSERT INTO "seats" VALUES(10,0,'QlOF6cdT','finished',1);
INSERT INTO "seats" VALUES(10,1,'R18ylhMr','finished',2);
INSERT INTO "seats" VALUES(11,0,'QlOF6cdT','playing',NULL);
INSERT INTO "seats" VALUES(11,1,'bot-random','playing',NULL);
INSERT INTO "seats" VALUES(12,0,'LjaWQ3iC','finished',1);
INSERT INTO "seats" VALUES(12,1,'QlOF6cdT','finished',2);
INSERT INTO "seats" VALUES(13,0,'LjaWQ3iC','waiting',NULL);
INSERT INTO "seats" VALUES(14,0,'LjaWQ3iC','playing',NULL);
INSERT INTO "seats" VALUES(14,1,'QlOF6cdT','playing',NULL);
INSERT INTO "seats" VALUES(15,0,'LjaWQ3iC','waiting',NULL);
INSERT INTO "seats" VALUES(15,2,'EGuCX5TJ','waiting',NULL);
INSERT INTO "seats" VALUES(15,6,'bot-expert','waiting',NULL);
INSERT INTO "seats" VALUES(16,0,'LjaWQ3iC','finished',1);
INSERT INTO "seats" VALUES(16,1,'QlOF6cdT','finished',2);
INSERT INTO "seats" VALUES(17,0,'LjaWQ3iC','finished',1);
INSERT INTO "seats" VALUES(17,1,'mVuj37LW','finished',2);
INSERT INTO "seats" VALUES(18,0,'aK7lG3Yz','waiting',NULL);
INSERT INTO "seats" VALUES(18,2,'bot-careful','waiting',NULL);
INSERT INTO "seats" VALUES(19,0,'aK7lG3Yz','cancelled',NULL);
INSERT INTO "seats" VALUES(20,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(20,1,'bot-random','finished',2);
INSERT INTO "seats" VALUES(21,0,'aK7lG3Yz','playing',NULL);
INSERT INTO "seats" VALUES(21,1,'bot-expert','playing',NULL);
INSERT INTO "seats" VALUES(22,0,'aK7lG3Yz','playing',NULL);
INSERT INTO "seats" VALUES(22,1,'w0L5evj4','playing',NULL);
INSERT INTO "seats" VALUES(23,0,'aK7lG3Yz','finished',1);
INSERT INTO "seats" VALUES(23,1,'w0L5evj4','finished',2);
INSERT INTO "seats" VALUES(24,0,'aK7lG3Yz','waiting',NULL);
INSERT INTO "seats" VALUES(25,0,'yXLnrWfH','finished',2);
INSERT INTO "seats" VALUES(25,1,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(26,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(26,1,'DMlsf7TZ','finished',2);
INSERT INTO "seats" VALUES(27,0,'bot-careful','finished',1);
INSERT INTO "seats" VALUES(27,1,'yXLnrWfH','finished',2);
INSERT INTO "seats" VALUES(28,0,'DMlsf7TZ','finished',1);
INSERT INTO "seats" VALUES(28,1,'yXLnrWfH','finished',2);
INSERT INTO "seats" VALUES(29,0,'yXLnrWfH','playing',NULL);
INSERT INTO "seats" VALUES(29,1,'DMlsf7TZ','playing',NULL);
INSERT INTO "seats" VALUES(30,0,'yXLnrWfH','waiting',NULL);
INSERT INTO "seats" VALUES(31,0,'a1XlIIWl','waiting',NULL);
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
INSERT INTO "tournaments" VALUES(1,'fF1EOkybHgqhvrE8','Tournament of 2027-01-04','finished',10,'LjaWQ3iC','2027-01-04T12:06:54.130729+00:00',NULL,'2027-01-04T12:06:54.130729+00:00','2027-01-04T12:07:50.130729+00:00',NULL,1,2,3,5,1,2,2,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"LjaWQ3iC","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"QlOF6cdT","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"EGuCX5TJ","parallel":0,"bot":false,"in_person":false,"parallel_since":1799064436.130729,"left":"absent","left_at":1799064450.130729,"must_resign":false,"playing":0,"unopened":0,"timeouts":1,"late_moves":2,"resigned":0}]','null','[]','[]','{"outlasted":[[0,0,1],[2,0,1],[0,0,0]],"games":[2,2,1],"squares":[1,5,0]}',NULL,0,10);
INSERT INTO "tournaments" VALUES(2,'tEp11eUME4Xnia0u','Tournament of 2027-01-04','cancelled',6,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,'2027-01-04T12:07:50.130729+00:00',NULL,'cancelled_by_creator',1,2,2,604800,1,0,0,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"LjaWQ3iC","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"QlOF6cdT","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(3,'njIlYk75oZDCxH0E','Tournament of 2027-01-04','cancelled',2,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00','2027-01-04T12:07:51.130729+00:00',NULL,NULL,'too_few_entrants',1,2,2,604800,1,0,0,0,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"LjaWQ3iC","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(4,'S1OcKWl5e1UE6OO1','Tournament of 2027-01-04','waiting',1,'QlOF6cdT','2027-01-04T12:07:50.130729+00:00','2027-01-11T12:07:50.130729+00:00',NULL,NULL,NULL,1,2,2,604800,1,0,0,0,'2027-01-11T12:07:50.130729+00:00',NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"QlOF6cdT","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','["LjaWQ3iC","EGuCX5TJ"]','["LjaWQ3iC","EGuCX5TJ"]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(5,'LYF9cpWaEqtIXFdw','Tournament of 2027-01-04','waiting',2,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,NULL,NULL,NULL,1,2,2,60,1,0,0,0,'2027-02-03T12:07:50.130729+00:00',NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"LjaWQ3iC","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"QlOF6cdT","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,NULL,0,300);
INSERT INTO "tournaments" VALUES(6,'rxroqTP1C3scfkEG','Tournament of 2027-01-04','playing',8,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,'2027-01-04T12:07:50.130729+00:00',NULL,NULL,1,2,2,604800,1,0,0,2,'2027-01-05T12:08:20.130729+00:00','2027-01-04T12:08:20.130729+00:00','{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"LjaWQ3iC","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0},{"id":"EGuCX5TJ","parallel":0,"bot":false,"in_person":false,"parallel_since":1799064470.130729,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','[]',NULL,'{"met":[[0,0],[0,0]],"after":[[0,0],[0,0]],"sat":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]}',0,86400);
INSERT INTO "tournaments" VALUES(7,'DlWOGndqx83pnT43','Tournament of 2027-01-04','playing',17,'LjaWQ3iC','2027-01-04T12:07:50.130729+00:00',NULL,'2027-01-04T12:07:50.130729+00:00',NULL,NULL,1,2,2,604800,2,8,6,3,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"bot-random","parallel":2,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":2,"unopened":1,"timeouts":0,"late_moves":0,"resigned":0},{"id":"QlOF6cdT","parallel":2,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":2,"timeouts":0,"late_moves":0,"resigned":1},{"id":"EGuCX5TJ","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"withdrew","left_at":1799064470.130729,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"R18ylhMr","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"removed","left_at":1799064470.130729,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"mVuj37LW","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"banned","left_at":1799064500.130729,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"xpabA1xV","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":3,"timeouts":0,"late_moves":0,"resigned":0}]','null','[]','["R18ylhMr"]','{"outlasted":[[0,1,0,0,1,0],[0,0,1,1,0,0],[0,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,0,0,0,0,0]],"games":[2,3,2,3,2,0],"squares":[2,2,0,1,1,0]}','{"met":[[0,2,0,0,1,1],[2,0,1,1,0,0],[0,1,0,1,0,0],[0,1,1,0,1,0],[1,0,0,1,0,0],[1,0,0,0,0,0]],"after":[[0,-1,0,0,-1,-1],[-1,0,0,0,0,0],[0,-1,0,0,0,0],[0,-1,-1,0,0,0],[0,0,0,-1,0,0],[0,0,0,0,0,0]],"sat":[[1,3,0,0,0,0,0],[3,1,0,0,0,0,0],[1,1,0,0,0,0,0],[1,2,0,0,0,0,0],[1,1,0,0,0,0,0],[1,0,0,0,0,0,0]]}',1,300);
INSERT INTO "tournaments" VALUES(8,'ZojBq5CLrdQI7OSe','Tournament of 2027-01-04','playing',6,'yXLnrWfH','2027-01-04T12:08:22.130729+00:00',NULL,'2027-01-04T12:08:22.130729+00:00',NULL,NULL,1,4,2,30,1,5,4,7,NULL,NULL,'{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}','[{"id":"yXLnrWfH","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":4,"timeouts":0,"late_moves":0,"resigned":0},{"id":"bot-careful","parallel":1,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0},{"id":"DMlsf7TZ","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0}]','["DMlsf7TZ"]','[]','[]','{"outlasted":[[0,0,0],[2,0,1],[1,0,0]],"games":[3,3,2],"squares":[0,3,1]}','{"met":[[0,2,2],[2,0,1],[2,1,0]],"after":[[0,-1,-1],[-1,0,0],[-1,-1,0]],"sat":[[2,2,0,0,0,0,0],[2,1,0,0,0,0,0],[1,2,0,0,0,0,0]]}',0,300);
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
