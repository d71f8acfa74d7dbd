BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE allowed_channels (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	CONSTRAINT pk_allowed_channels PRIMARY KEY (guild_id, channel_id)
);
CREATE TABLE contests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	version INTEGER NOT NULL, 
	day INTEGER, 
	guild_id BIGINT, 
	channel_id BIGINT, 
	opener_id BIGINT, 
	opener TEXT NOT NULL, 
	language TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	closed BOOLEAN DEFAULT 0 NOT NULL, 
	par TEXT, 
	CONSTRAINT uq_contests_day UNIQUE (day)
);
INSERT INTO "contests" VALUES(1,3,20833,NULL,NULL,NULL,'','en','quick','bc914e2117e30b81f4a1bc6a02b43e4c9cc2f54eadb9b3880b9cd0309b3b6e62',1800057600,0,'[9, 6, [0, 1, 0, 0, 0, 0, 0]]');
INSERT INTO "contests" VALUES(2,2,NULL,16777216,4611686018427387914,4611686018427387905,'Mara','en','quick','5f4473940159e51e8919470bb1eb83d81fc4f4763437553bfc4a1bc65fec701c',1800000300,0,'[9, 6, [0, 0, 0, 0, 0, 0, 1]]');
CREATE TABLE copies (
	subject TEXT NOT NULL, 
	subject_id BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	token TEXT, 
	expires_at BIGINT, 
	original BOOLEAN DEFAULT 0 NOT NULL, 
	pictures BOOLEAN DEFAULT 0 NOT NULL, 
	language TEXT NOT NULL, 
	CONSTRAINT pk_copies PRIMARY KEY (subject, subject_id, role, user_id)
);
INSERT INTO "copies" VALUES('game',3,'public',0,5003,NULL,NULL,0,1,'de');
CREATE TABLE entries (
	contest_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	game_id BIGINT NOT NULL, 
	score TEXT, 
	streak INTEGER, 
	CONSTRAINT pk_entries PRIMARY KEY (contest_id, user_id), 
	CONSTRAINT fk_entries_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1,4611686018427387905,4,'[8, 6, [0, 0, 0, 0, 0, 2, 0]]',1);
INSERT INTO "entries" VALUES(2,2,5,NULL,NULL);
CREATE TABLE "games" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	guild_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	secret TEXT NOT NULL, 
	round INTEGER, 
	leader INTEGER, 
	lives TEXT, 
	tells TEXT, 
	deck TEXT, 
	moves TEXT, 
	winner INTEGER, 
	timed_from BIGINT NOT NULL, 
	due_at BIGINT, 
	closed_at BIGINT, 
	options TEXT DEFAULT '{}' NOT NULL, 
	language TEXT DEFAULT 'en' NOT NULL, 
	contest_id BIGINT, 
	rematch_of BIGINT, 
	closer_id BIGINT, 
	events TEXT, 
	recap TEXT, 
	steps TEXT, 
	closer TEXT, 
	digest TEXT, 
	moments TEXT, 
	stalled BOOLEAN DEFAULT 0 NOT NULL
);
INSERT INTO "games" VALUES(1,37,'finished',16777216,4611686018427387914,'bf4cc7c0e1ab6f393f2a029db4c98986aefb88e1d79d2d0b055b00d70ee412f9',13,3,'1 0 0 4','[[[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11],[null,1,2,16],[null,1,2,24],[null,1,2,18],[null,1,2,23],[null,1,2,21],[null,1,2,19]],[],[],[[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18],[1,null,2,18],[1,null,2,22],[null,null,1,20],[1,null,2,16],[1,null,2,21],[null,null,1,20]]]','7D 9C 2S QS TC 8S QC TH KS 9H 9D 7S 9S 6D 8C QD KD JS 4H 3H 6H 2H TS JD 8H 5H 2C 5S AH 7H AS JH 6C 3C KH 3D TD 4C 4S 4D KC AC AD 7C 3S 5C JC 8D 6S 2D QH 5D','draw,pass,draw,knock,draw,draw',3,1800000000,NULL,1800000000,'{}','en',NULL,NULL,NULL,'b3 b3 p0 p0 b3 f0','[false, [0], 19, true]','24 0 0 0',NULL,'cff3908f3d5d3b465757b307c5349978','[["bold", 0, 4, 14], ["backfire", 0, 1, 15]]',0);
INSERT INTO "games" VALUES(2,2,'playing',16777216,4611686018427387914,'fa92e08079f53a6248d5573f55f30ebd0cb2726818382a62b4aed15f50e9115b',1,0,'5 5 5 5','[[],[],[],[]]','3S AS QC 4H 9C 9S 6D 8S JS KH TD 4C 5D KS KC JD KD AD 9D 6H 6C AH JH TC 7D AC 8D 5H 2D 8H 2H JC 2C 3D 8C 9H QS 7S 2S 7C TS 7H 6S QD 3C 5S 3H QH 5C 4D 4S TH','draw,pass,draw,pass,draw,pass,draw,pass,draw',NULL,1800000000,1800604800,NULL,'{"knock_after": 1, "private": true}','en',NULL,NULL,NULL,'f0 f0 b1 b1 b2 b2 b3 b3 p0',NULL,'0 0 0 0',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(3,4,'playing',16777216,4611686018427387914,'44707aceb8f6560802bb2a6b618c932fac0151435994c0e0686d94cbbe9eaf44',1,0,'5 5 5 5','[[],[],[],[]]','JD 7S 7C 4H KD 5S TH 2H 6D TD QS 3H 2S AD 3C 8D 5D JC 8S QH 7H 5H 8C TC 2D 7D 3S 9H 4D 2C 4S TS 6S QC 6C 9C QD 9S KC 5C 8H 3D 4C JS AH AC JH 9D KS KH AS 6H','draw',NULL,1800000000,1800000060,NULL,'{"friends": true, "rules": "classic"}','en',NULL,NULL,NULL,'p0',NULL,'1 0 0 0',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(4,19,'finished',16777216,4611686018427387914,'bc914e2117e30b81f4a1bc6a02b43e4c9cc2f54eadb9b3880b9cd0309b3b6e62',7,2,'8 7 8 10','[[[null,1,2,17],[null,1,2,16],[null,1,2,24],[null,null,1,29],[null,1,2,20],[null,1,2,14]],[[null,null,1,12],[1,null,2,12],[null,null,1,12],[null,null,1,25],[null,null,1,14],[1,null,2,19]],[[null,null,1,17],[1,null,2,16],[1,null,2,22],[null,null,1,12],[null,null,1,11],[1,null,2,23]],[[null,null,1,17],[1,null,2,26],[1,null,2,15],[null,1,2,34],[null,null,1,13],[1,null,2,19]]]','9C 3C 6C 4C 7H 4S 8H 4H AS KC KD 5C JS KH 3H KS 4D TC QH 5S 2H AC AH JC 5D 7S 7D 9S JD 7C TS 6H 8D 2D 9H 3S 8S QC QD JH QS TH 6S 2S TD 8C 5H 3D 2C 9D AD 6D','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw',NULL,1800000000,NULL,1800000000,'{"chips": 10, "private": true, "rules": "quick"}','en',1,NULL,NULL,'b2 b2 b3 b3 p0 p0 b1 b2 b3 f0','[false, [0], 14, true]','12 0 0 0',NULL,'3e8acc19de857059cca33f01651bd9de','[["bold", 0, 2, 16], ["backfire", 0, 6, 14]]',0);
INSERT INTO "games" VALUES(5,2,'playing',16777216,4611686018427387914,'5f4473940159e51e8919470bb1eb83d81fc4f4763437553bfc4a1bc65fec701c',1,0,'10 10 10 10','[[],[],[],[]]','KH 4H 5H 5D 5S JH TC JD KD AH 6H 9H AD 9S 8S 6D 3C 4C 2S 3D 2C 7S TH 5C 7H AC 4S 2D 7D 8H 8C 6S JS JC 8D 2H 9D TS QD 3H AS QH 7C TD KS QC 9C QS 4D 6C 3S KC','draw',NULL,1800000000,1800604800,NULL,'{"chips": 10, "private": true, "rules": "quick"}','en',2,NULL,NULL,'p0',NULL,'0 0 0 0',NULL,NULL,NULL,0);
CREATE TABLE heartbeats (
	shards TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, shown_until BIGINT, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (shards)
);
CREATE TABLE logins (
	bucket BIGINT NOT NULL, 
	free_at BIGINT NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (bucket)
);
CREATE TABLE names (
	board_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_names PRIMARY KEY (board_id, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "names" VALUES(16777216,2,'Jo');
CREATE TABLE outages (
	shards TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (shards, began_at)
);
CREATE TABLE preferences (
	user_id BIGINT NOT NULL, 
	pings BOOLEAN DEFAULT 0 NOT NULL, 
	pictures BOOLEAN DEFAULT 0 NOT NULL, 
	language TEXT, 
	CONSTRAINT pk_preferences PRIMARY KEY (user_id)
);
INSERT INTO "preferences" VALUES(2,0,1,'sv');
CREATE TABLE ratings (
	board_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	established INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (board_id, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "ratings" VALUES(16777216,2,2.61234063424121174543e+01,3.70551275017248,1,0,104);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	game_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	finished_at BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	bots TEXT NOT NULL, 
	seats INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	won BOOLEAN NOT NULL, 
	banked INTEGER NOT NULL, 
	thirty_ones INTEGER NOT NULL, 
	knocks INTEGER NOT NULL, 
	backfires INTEGER NOT NULL, 
	rank INTEGER, 
	streak INTEGER, place INTEGER, rivals TEXT, rating_before DOUBLE, rating DOUBLE, rated_games INTEGER, 
	CONSTRAINT pk_results PRIMARY KEY (id), 
	CONSTRAINT uq_results_game_id_user_id UNIQUE (game_id, user_id)
);
INSERT INTO "results" VALUES(1,1,16777216,2,1800000000,'quick','normal',4,1,0,0,0,12,3,NULL,0,2,'[[25.0, 0.01, true], [25.0, 0.01, false], [25.0, 0.01, false]]',25.0,2.61234063424121174543e+01,1);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	leader INTEGER NOT NULL, 
	lives TEXT NOT NULL, 
	tells TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	moves TEXT NOT NULL, events TEXT, 
	CONSTRAINT pk_rounds PRIMARY KEY (game_id, round), 
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,0,'5 5 5 5','[[],[],[],[]]','9H 4C TS TH 8C 4D 3H 5S JS 6S 6D AS 2D AD 9S 3C 6H JC QD KH 2C KS 7C KC 9D 8S QS 4S 5D JD 7D 7H 3S 7S 8D 4H QH 5C 6C QC 9C 3D TD AC 5H AH 2S JH TC KD 2H 8H','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,2,1,'4 4 5 5','[[[null,1,2,15]],[[null,null,1,15]],[[null,null,1,19]],[[null,null,1,16]]]','9S AD JD AH AS 2S 3C 4C 4H 2H 9C AC 6D 5C KD 8C 8D 7S QS TH 7C QD 6H 9H JS TS 7D 7H 3H TD 3D 5S 6C JC 9D 6S 2D 2C 5D 8S KH QC KS KC 4D JH QH 5H TC 8H 4S 3S','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,3,2,'4 4 4 5','[[[null,1,2,15],[null,1,2,23]],[[null,null,1,15],[1,null,2,20]],[[null,null,1,19],[1,null,2,11]],[[null,null,1,16],[1,null,2,20]]]','KC AH AD 5C 9H 7H 3S 2H 8H 3C 6H 8S TS KD KH 2D 4C 8C 7C QS AC TC 9D 9C JC 4D JD QD 2S KS 9S TH JH 2C AS 5D QH 6D TD QC 3H 6S 7S 4S 5H JS 7D 3D 6C 8D 5S 4H','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,4,3,'4 3 4 5','[[[null,1,2,15],[null,1,2,23],[null,1,2,16]],[[null,null,1,15],[1,null,2,20],[null,null,1,8]],[[null,null,1,19],[1,null,2,11],[1,null,2,17]],[[null,null,1,16],[1,null,2,20],[1,null,2,18]]]','QH JC 2D JS 2H 8H KH 6S 8D 6H 3D 8S 6C 2S AC TS AS 3S TH 4S 7S 5D KC AH JH TD 5H 3C 5C 9S 5S AD 7H 4H 9C 4D 6D 9H TC QS 4C 7C KS JD 3H 2C QD KD 9D 8C 7D QC','draw,pass,draw,knock,draw,draw,draw,draw','b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,5,0,'4 2 4 5','[[[null,1,2,15],[null,1,2,23],[null,1,2,16],[null,1,2,14]],[[null,null,1,15],[1,null,2,20],[null,null,1,8],[null,null,1,11]],[[null,null,1,19],[1,null,2,11],[1,null,2,17],[null,null,1,34]],[[null,null,1,16],[1,null,2,20],[1,null,2,18],[1,null,2,12]]]','QH 9D AD 3S 4D 9C JC 4S 6S 5D 4C 7C TH 3D 7S 8S 5S AC AH AS 7D QS JH JS JD KS 3H 8H 2H 9H 6C TD 6D 4H 7H 3C 5H TS 2S KH 6H 5C QC QD KD 8C 8D 2C 9S 2D TC KC','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,6,1,'4 2 3 5','[[[null,1,2,15],[null,1,2,23],[null,1,2,16],[null,1,2,14],[null,1,2,20]],[[null,null,1,15],[1,null,2,20],[null,null,1,8],[null,null,1,11],[null,null,1,17]],[[null,null,1,19],[1,null,2,11],[1,null,2,17],[null,null,1,34],[null,null,1,14]],[[null,null,1,16],[1,null,2,20],[1,null,2,18],[1,null,2,12],[null,null,1,15]]]','8H 3C 7S 4H QH 2H KC 2C JH 9S AH 9C 8D 3S 8C JS 5H 6H 7H 7C TC 2S 5D 9H 2D 7D KH QD 6S 6C 5C AC 5S JC TH KS 4S 3D 6D AS QC QS TD 4D 8S 4C KD AD JD 9D TS 3H','draw,knock,draw,draw,draw,draw','b1 b1 b2 b3 f0 b1');
INSERT INTO "rounds" VALUES(1,7,2,'3 2 3 5','[[[null,1,2,15],[null,1,2,23],[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11]],[[null,null,1,15],[1,null,2,20],[null,null,1,8],[null,null,1,11],[null,null,1,17],[null,1,2,33]],[[null,null,1,19],[1,null,2,11],[1,null,2,17],[null,null,1,34],[null,null,1,14],[null,null,1,12]],[[null,null,1,16],[1,null,2,20],[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18]]]','4H 8C TH 7C 4S 3S 9D 6D 5H TC 3D JC QS 7D 6H 8D 2H KH 2D TS 6C TD 8H 7H 5S AD KC JH KS 9C 9H 6S 8S QH 3H 5D QC JD 2S 3C KD 7S AH 9S AS 4D AC JS QD 2C 5C 4C','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,8,3,'3 2 2 5','[[[null,1,2,15],[null,1,2,23],[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11],[null,1,2,16]],[[null,null,1,15],[1,null,2,20],[null,null,1,8],[null,null,1,11],[null,null,1,17],[null,1,2,33],[null,null,1,17]],[[null,null,1,19],[1,null,2,11],[1,null,2,17],[null,null,1,34],[null,null,1,14],[null,null,1,12],[1,null,2,14]],[[null,null,1,16],[1,null,2,20],[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18],[1,null,2,18]]]','QD 8H 3H 7S 9C 3S 5D 7C JD 2S 6C 2C 2D 8S AC AH JS AS 2H QS KH TC 5H 4C 3D 6S 4S TH 9D JC 4H QC 8D TS 4D 7D 5S AD KC 8C KD 5C 7H 9H 9S 6D 3C 6H KS QH TD JH','draw,pass,draw,knock,draw,draw,draw,draw','b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,9,0,'3 2 1 5','[[[null,1,2,15],[null,1,2,23],[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11],[null,1,2,16],[null,1,2,24]],[[null,null,1,15],[1,null,2,20],[null,null,1,8],[null,null,1,11],[null,null,1,17],[null,1,2,33],[null,null,1,17],[null,null,1,17]],[[null,null,1,19],[1,null,2,11],[1,null,2,17],[null,null,1,34],[null,null,1,14],[null,null,1,12],[1,null,2,14],[null,null,1,11]],[[null,null,1,16],[1,null,2,20],[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18],[1,null,2,18],[1,null,2,22]]]','7D KS 5D 9S 2S TS AC 8D AH 2D 3H 6S 7C KD 3D 5S AD 3C JC QH 6D QS 8S 7H 7S 9H 9D JH TC 2C 5H AS 4H 4S 3S 8H JS 4C 9C 2H QC 6H JD 4D TH KH 6C QD 5C TD 8C KC','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1,10,1,'3 2 0 5','[[[null,1,2,15],[null,1,2,23],[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11],[null,1,2,16],[null,1,2,24],[null,1,2,18]],[[null,null,1,15],[1,null,2,20],[null,null,1,8],[null,null,1,11],[null,null,1,17],[null,1,2,33],[null,null,1,17],[null,null,1,17],[null,null,1,20]],[],[[null,null,1,16],[1,null,2,20],[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18],[1,null,2,18],[1,null,2,22],[null,null,1,20]]]','6S JD 8H JH 6H 9D 8D 3S 9S 7C 4C TD JS QH 4D 3H 6D 7D AS 7S 5C 5S KC 5H AH 9C 2C QD 5D KD AC TH 6C TC QC 4H QS 8S JC 2H 4S 2D 9H TS KS AD 3C 8C KH 2S 3D 7H','draw,pass,draw,pass,draw,knock,draw,draw,draw','b1 b1 b3 b3 p0 p0 b1 b3 f0');
INSERT INTO "rounds" VALUES(1,11,3,'3 1 0 4','[[[null,1,2,15],[null,1,2,23],[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11],[null,1,2,16],[null,1,2,24],[null,1,2,18],[null,1,2,23]],[[null,null,1,15],[1,null,2,20],[null,null,1,8],[null,null,1,11],[null,null,1,17],[null,1,2,33],[null,null,1,17],[null,null,1,17],[null,null,1,20],[1,null,2,16]],[],[[null,null,1,16],[1,null,2,20],[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18],[1,null,2,18],[1,null,2,22],[null,null,1,20],[1,null,2,16]]]','4S TH QD JC KS 9H 6D 4C 3H KH KC 2S AC AS 6C 5S KD 3C 7H 8H 8D QS 7C 5C AH 2H QH JD 9S AD 3S TD 2D TC 7S TS 8S JH 5D 8C QC 6H 3D 9C JS 4H 6S 4D 9D 5H 2C 7D','draw,pass,draw,knock,draw,draw,draw','b3 b3 p0 p0 b1 b3 f0');
INSERT INTO "rounds" VALUES(1,12,0,'3 0 0 4','[[[null,1,2,23],[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11],[null,1,2,16],[null,1,2,24],[null,1,2,18],[null,1,2,23],[null,1,2,21]],[],[],[[1,null,2,20],[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18],[1,null,2,18],[1,null,2,22],[null,null,1,20],[1,null,2,16],[1,null,2,21]]]','7H AH 4H QS 9D 2D TD JS KS 7D AC 3D 6H 2S 3S 8D 4C AS QC JH 7C 7S 6C 9C 6D 4S QH 2H KC JD KH 3C JC 5H 9S AD 5D 8S KD 4D 5S 9H 2C 3H TC 5C TH 8H TS QD 8C 6S','draw,knock,draw,draw','p0 p0 b3 f0');
INSERT INTO "rounds" VALUES(1,13,3,'1 0 0 4','[[[null,1,2,16],[null,1,2,14],[null,1,2,20],[null,null,1,11],[null,1,2,16],[null,1,2,24],[null,1,2,18],[null,1,2,23],[null,1,2,21],[null,1,2,19]],[],[],[[1,null,2,18],[1,null,2,12],[null,null,1,15],[null,null,1,18],[1,null,2,18],[1,null,2,22],[null,null,1,20],[1,null,2,16],[1,null,2,21],[null,null,1,20]]]','7D 9C 2S QS TC 8S QC TH KS 9H 9D 7S 9S 6D 8C QD KD JS 4H 3H 6H 2H TS JD 8H 5H 2C 5S AH 7H AS JH 6C 3C KH 3D TD 4C 4S 4D KC AC AD 7C 3S 5C JC 8D 6S 2D QH 5D','draw,pass,draw,knock,draw,draw','b3 b3 p0 p0 b3 f0');
INSERT INTO "rounds" VALUES(4,1,0,'10 10 10 10','[[],[],[],[]]','7C 2H QC 6D 7H JH 4C 3D TD TC 3H QS 7D TS 3C 8D 4H 4S AC 5D QH AS 8C 2D QD 8S AD 2S 5S 6S 6C TH 7S 3S 2C 9C JS 6H KC 8H JD 4D JC 9H 9D KD 5C 5H KS AH KH 9S','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(4,2,1,'10 9 10 10','[[[null,1,2,17]],[[null,null,1,12]],[[null,null,1,17]],[[null,null,1,17]]]','9S 5D 9D 4C 6C 9C AC 6H 2D JD AD 6S KD 7C 5C 4D 2H 3S JC QS 5H QC 6D KH QD AS 7S 5S 3H 7H 4H 9H AH JS 3C 8D JH TC KS 8C 4S 7D QH 2S 3D 8H 8S 2C KC TS TH TD','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(4,3,2,'10 8 10 10','[[[null,1,2,17],[null,1,2,16]],[[null,null,1,12],[1,null,2,12]],[[null,null,1,17],[1,null,2,16]],[[null,null,1,17],[1,null,2,26]]]','QH 5C AD 4D TH AS 5S 5H 3S 4S 9C QS 6S JH 3D 7H 2H KC KD 8C 6D 8S 2D AC 7D TS JD JC 5D TD 4C AH 8H 9D 2S JS 2C 9H 9S 7C 8D TC 6C 4H QD KH 3H 6H 3C KS QC 7S','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(4,4,3,'10 7 10 10','[[[null,1,2,17],[null,1,2,16],[null,1,2,24]],[[null,null,1,12],[1,null,2,12],[null,null,1,12]],[[null,null,1,17],[1,null,2,16],[1,null,2,22]],[[null,null,1,17],[1,null,2,26],[1,null,2,15]]]','4H TD TS JD JH 8D 9H 2H QH AD JS 4C TH 3C 5S KH TC 6D JC QS 2C 9S 3D 2D AH 3H 8S 6H 6C 7C 6S 3S KC 7D 4S 8H 7H 4D 8C 5H 9C KS 9D AS KD AC 5C QD QC 2S 7S 5D','draw,knock,draw,draw,draw,draw','b3 b3 f0 b1 b2 b3');
INSERT INTO "rounds" VALUES(4,5,0,'10 7 9 10','[[[null,1,2,17],[null,1,2,16],[null,1,2,24],[null,null,1,29]],[[null,null,1,12],[1,null,2,12],[null,null,1,12],[null,null,1,25]],[[null,null,1,17],[1,null,2,16],[1,null,2,22],[null,null,1,12]],[[null,null,1,17],[1,null,2,26],[1,null,2,15],[null,1,2,34]]]','6S QD KC TH 2D 5H 9H KD 4S 9C AD 3S 6C 5C QS 3D TS JS 5S 3H 6D TD AC 7S AS 2S 6H 8D 8S 9D AH 2H 2C 4C 7D QH JD JH KH 7H 5D QC JC 7C 4D 8H KS 4H 8C 9S TC 3C','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(4,6,1,'10 7 8 10','[[[null,1,2,17],[null,1,2,16],[null,1,2,24],[null,null,1,29],[null,1,2,20]],[[null,null,1,12],[1,null,2,12],[null,null,1,12],[null,null,1,25],[null,null,1,14]],[[null,null,1,17],[1,null,2,16],[1,null,2,22],[null,null,1,12],[null,null,1,11]],[[null,null,1,17],[1,null,2,26],[1,null,2,15],[null,1,2,34],[null,null,1,13]]]','2S 6S 2H 7H 9D 9H 5D JC QC 4D 4C KS JS 4H TC 3D KD JH 5C 4S 6C 8C 7S AD 7C QD 6D 8S 3H KH TD JD AS AH 5S 9C 9S TS 3S QS 8D 5H TH 6H 7D 2C 3C QH 2D 8H AC KC','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(4,7,2,'8 7 8 10','[[[null,1,2,17],[null,1,2,16],[null,1,2,24],[null,null,1,29],[null,1,2,20],[null,1,2,14]],[[null,null,1,12],[1,null,2,12],[null,null,1,12],[null,null,1,25],[null,null,1,14],[1,null,2,19]],[[null,null,1,17],[1,null,2,16],[1,null,2,22],[null,null,1,12],[null,null,1,11],[1,null,2,23]],[[null,null,1,17],[1,null,2,26],[1,null,2,15],[null,1,2,34],[null,null,1,13],[1,null,2,19]]]','9C 3C 6C 4C 7H 4S 8H 4H AS KC KD 5C JS KH 3H KS 4D TC QH 5S 2H AC AH JC 5D 7S 7D 9S JD 7C TS 6H 8D 2D 9H 3S 8S QC QD JH QS TH 6S 2S TD 8C 5H 3D 2C 9D AD 6D','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
CREATE TABLE scores (
	contest_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	chips INTEGER, 
	taken INTEGER, 
	CONSTRAINT pk_scores PRIMARY KEY (contest_id, user_id, board_id), 
	CONSTRAINT fk_scores_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(1,4611686018427387905,16777216,'Mara',8,6);
INSERT INTO "scores" VALUES(2,2,16777216,'Jo',NULL,NULL);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id BIGINT, 
	name TEXT NOT NULL, 
	chips INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	thirty_ones INTEGER NOT NULL, 
	knocks INTEGER NOT NULL, 
	backfires INTEGER NOT NULL, username TEXT DEFAULT '' NOT NULL, novice BOOLEAN DEFAULT 0 NOT NULL, settled BOOLEAN DEFAULT 0 NOT NULL, left_in INTEGER, left_at INTEGER, out_at INTEGER, claim TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1,0,2,'Jo',0,0,0,12,3,'jo',1,1,NULL,NULL,3,NULL);
INSERT INTO "seats" VALUES(1,1,NULL,'Dash',0,0,0,0,0,'',0,0,NULL,NULL,2,NULL);
INSERT INTO "seats" VALUES(1,2,NULL,'Sage',0,0,0,0,0,'',0,0,NULL,NULL,1,NULL);
INSERT INTO "seats" VALUES(1,3,NULL,'Blaze',4,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,4611686018427387905,'Mara',5,0,0,0,0,'mara',1,0,NULL,NULL,NULL,'own 4611686018427387914');
INSERT INTO "seats" VALUES(2,1,NULL,'Dash',5,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,2,NULL,'Sage',5,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,3,NULL,'Blaze',5,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,4611686018427387905,'Mara',5,0,0,0,0,'mara',1,0,NULL,NULL,NULL,'friends 4611686018427387914');
INSERT INTO "seats" VALUES(3,1,2,'Jo',5,0,0,0,0,'jo',1,0,NULL,NULL,NULL,'friends 4611686018427387914');
INSERT INTO "seats" VALUES(3,2,NULL,'Sage',5,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,3,NULL,'Blaze',5,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,4611686018427387905,'Mara',8,0,0,6,1,'mara',1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'Dash',6,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,2,NULL,'Sage',8,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,3,NULL,'Blaze',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,2,'Jo',10,0,0,0,0,'jo',1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,NULL,'Dash',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,2,NULL,'Sage',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,3,NULL,'Blaze',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	defaults TEXT DEFAULT '{}' NOT NULL, 
	language TEXT, 
	daily_channel BIGINT, 
	daily_language TEXT, 
	posted_day INTEGER DEFAULT '0' NOT NULL, 
	member BOOLEAN DEFAULT 0 NOT NULL, 
	removed_at BIGINT, 
	CONSTRAINT pk_servers PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(16777216,'{"clock": 90}',NULL,5,NULL,0,0,NULL);
CREATE TABLE standings (
	board_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	banked INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (board_id, user_id, period)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES(16777216,2,'2027-01',0,0,1);
INSERT INTO "standings" VALUES(16777216,2,'2027-W02',0,0,1);
INSERT INTO "standings" VALUES(16777216,2,'all',0,0,1);
CREATE TABLE tournament_wins (
	user_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	contest_id BIGINT NOT NULL, 
	CONSTRAINT pk_tournament_wins PRIMARY KEY (user_id, board_id, contest_id)
);
CREATE TABLE weeks (
	board_id BIGINT NOT NULL, 
	monday INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	chips INTEGER NOT NULL, 
	taken INTEGER NOT NULL, 
	CONSTRAINT pk_weeks PRIMARY KEY (board_id, monday, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "weeks" VALUES(16777216,20829,4611686018427387905,'Mara',8,6);
CREATE INDEX ix_names_user_id ON names (user_id);
CREATE INDEX ix_results_board_id ON results (board_id, user_id, id);
CREATE INDEX ix_standings_board_id ON standings (board_id, period, banked, wins, user_id);
CREATE INDEX ix_seats_user_id ON seats (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX ix_games_closed_at ON games (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_channel_id ON games (channel_id, closed_at);
CREATE UNIQUE INDEX uq_games_rematch_of ON games (rematch_of) WHERE status = 'lobby';
CREATE INDEX ix_games_closer_id ON games (closer_id) WHERE closer_id IS NOT NULL;
CREATE UNIQUE INDEX uq_seats_claim ON seats (claim, user_id) WHERE claim IS NOT NULL;
CREATE INDEX ix_copies_expires_at ON copies (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX ix_servers_posted_day ON servers (posted_day) WHERE daily_channel IS NOT NULL;
CREATE INDEX ix_servers_removed_at ON servers (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX ix_games_guild_id ON games (guild_id);
CREATE INDEX ix_copies_user_id ON copies (user_id);
CREATE INDEX ix_ratings_board_id ON ratings (board_id, established, points, user_id);
CREATE INDEX ix_contests_closes_at ON contests (closes_at);
CREATE INDEX ix_contests_closed ON contests (closed);
CREATE INDEX ix_entries_user_id ON entries (user_id);
CREATE INDEX ix_scores_user_id ON scores (user_id);
CREATE INDEX ix_scores_board_id ON scores (board_id, contest_id, chips, taken, user_id);
CREATE INDEX ix_weeks_monday ON weeks (monday);
CREATE INDEX ix_weeks_user_id ON weeks (user_id);
CREATE INDEX ix_weeks_board_id ON weeks (board_id, monday, chips, taken, user_id);
CREATE INDEX ix_tournament_wins_board_id ON tournament_wins (board_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('contests',2);
COMMIT;
