BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE allowed_channels (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	CONSTRAINT pk_allowed_channels PRIMARY KEY (guild_id, channel_id)
);
INSERT INTO "allowed_channels" VALUES(16777216,26);
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	guild_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	seats INTEGER NOT NULL, 
	chips INTEGER NOT NULL, 
	three_of_a_kind BOOLEAN NOT NULL, 
	free_ride BOOLEAN NOT NULL, 
	bots TEXT NOT NULL, 
	clock INTEGER NOT NULL, 
	friends BOOLEAN NOT NULL, 
	practice BOOLEAN NOT NULL, 
	secret TEXT NOT NULL, 
	round INTEGER, 
	leader INTEGER, 
	lives TEXT, 
	tells TEXT, 
	deck TEXT, 
	moves TEXT, 
	winner INTEGER, 
	active_at BIGINT NOT NULL, 
	timed_from BIGINT NOT NULL, 
	due_at BIGINT, 
	closed_at BIGINT, 
	message_id BIGINT, 
	pictures BOOLEAN NOT NULL, 
	ping_id BIGINT
);
INSERT INTO "games" VALUES(1,3,'aside',16777216,4611686018427387914,'quick',4,5,0,0,'normal',60,0,0,'5fe79af96808c0ee4e275d267497d8a1ceea3f42b8e2420c64a6c18a799f0ae3',1,0,'5 5 5 5','[[],[],[],[]]','TH TC 6D 9S 9D 9C KC 6C JS AC 4D 5S KS 3C 8C 5H 4S 9H AD 7H KH QH 4H QD TD 3H 5C QS 8H 6S 4C 2H QC 5D 2S AH JC 8D JD JH 3S KD 6H 8S AS 2D TS 7D 2C 3D 7S 7C','draw',NULL,1800000000,1800000000,1800604800,NULL,5001,1,NULL);
INSERT INTO "games" VALUES(2,4,'aside',16777216,4611686018427387914,'quick',4,5,0,0,'normal',60,1,0,'a899e82e08f725a304a814968efeb5dab75cc1cfd63097347c7d104994bf00a2',1,0,'5 5 5 5','[[],[],[],[]]','JC 2C 3H KH 8S 9S 8C 6D QS 7C 2H 8D 7S 5D 8H TD 9C 6H QC AH AD 2S 4S QD 3S 4D 2D TH 7D 6S 5S 7H 3C 9D KS 9H QH TS 5H JD JS 5C 6C TC AC KD 4H AS JH 3D 4C KC','',NULL,1800000601,1800001202,1800606002,NULL,5002,1,NULL);
INSERT INTO "games" VALUES(3,4,'playing',16777216,4611686018427387914,'classic',4,2,0,0,'normal',60,1,0,'84f0449c5e978017071c6e23e24fe5d3d6f007fc2736f4f192022cd326c0d39a',1,0,'2 2 2 2','[[],[],[],[]]','2C 5D QH AD 5H QC 5C KC KD 4D JH 9C QD 3C JD 9S 9H 2H 3H 4S 7C 3D 6S AC TS JS TH 7D KS 6D 8D 2D 4H 6H 7H 4C 2S TD QS 8S 9D 5S 7S 8C TC 6C AH 3S KH AS JC 8H','draw',NULL,1800001202,1800001202,1800001262,NULL,5003,1,7001);
INSERT INTO "games" VALUES(4,2,'playing',16777216,21,'quick',4,2,0,0,'normal',60,0,0,'225b9a2bd9e59a021bfde11eba521af1190b2b155d123bf8767e7c87f7f07d4f',1,0,'2 2 2 2','[[],[],[],[]]','KH QC 4C 8C 9C 8H QS 4S 2S 9D 6S TD JH 9S 4D 3H 5S KD AD QD 3D 5H 2H KS 2D 3C 5C TH 4H AS AC 2C 7H TS 6C JS 7D JC 8D 7S QH KC 8S 6D 6H 7C 3S 9H 5D AH TC JD','knock,draw,draw,draw',NULL,1800001202,1800001202,1800606002,NULL,5004,1,NULL);
INSERT INTO "games" VALUES(5,4,'playing',NULL,22,'quick',3,2,0,1,'expert',60,0,1,'24aa0bb652f08b1fa26d2a000344eacf58b5ce77f045557e1a84fe206dad42d2',1,0,'3 3 3','[[],[],[]]','KS 8S 3D 4D TD 9H 9D 3H 5H JD 4S 3S 2C 8C 7S QH 2S TH JS TC AS KD 2D KH JH JC 5D QC TS 9C 9S 8D 7H 5C 2H QS 3C 6H 7D 8H QD AC 4H AH 7C 6D KC 6C 4C AD 5S 6S','draw,knock,draw,draw,draw',NULL,1800001202,1800001202,1800606002,NULL,5005,1,NULL);
INSERT INTO "games" VALUES(6,2,'lobby',16777216,23,'quick',4,1,0,0,'normal',30,1,0,'50f2a023742dd2d543eece2ad5bd9d4411978a21a1a1081c67119f30991e6d8d',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1800001202,1800001202,1800001802,NULL,5006,1,NULL);
INSERT INTO "games" VALUES(7,15,'playing',16777216,24,'quick',4,2,0,0,'normal',60,1,0,'e2a8cca74ded1bb2698bb792f72331a5d408da4a6f4fe8643a325b4aece4e165',3,2,'2 2 2 0','[[[1,null,2,22],[null,null,1,13]],[[null,1,2,31],[null,1,2,19]],[[null,null,1,21],[null,null,1,18]],[]]','9C 7H QD AC 9S 5C TC 7S 7C 9H 4D 4H 5D AH 6S 8S 4S 4C 3S JH TH AS 8H 9D JS QC JD KS AD 2D 5S QS 3D QH KH 5H KC 6D 3C KD 3H 8D 2H 2C 6C JC 7D TD 2S 8C TS 6H','',NULL,1800001202,1800001202,1800001262,NULL,5007,1,NULL);
INSERT INTO "games" VALUES(8,12,'finished',16777216,25,'quick',4,1,0,0,'normal',60,0,0,'4c4836d868f3d87618f8b3658b38ebfe5d6b797b8a74755e66b084cb928ff344',3,3,'1 0 0 1','[[[null,1,2,29],[null,1,2,19]],[],[],[[null,null,1,20],[1,null,2,19]]]','JD 9H 3D 3S 5S JH 8D 2D 4C 7S 4S AD QC 3H 5C 7C 3C AH 2H 5H TS 7H TH KH 4H 4D TD 8H KS 2S AS 6H QS 7D AC 9D KD 5D 6D QH QD 6C JC 9S 8C 2C 6S TC 9C JS KC 8S','draw,pass,draw,knock,draw,draw',3,1800001202,1800001202,NULL,1800001202,NULL,1,NULL);
CREATE TABLE hands (
	game_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	token TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_hands PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES(3,3,'token-of-a-hand',7000,1800002042);
CREATE TABLE heartbeats (
	shards TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (shards)
);
INSERT INTO "heartbeats" VALUES('all',1800000000);
CREATE TABLE names (
	board_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_names PRIMARY KEY (board_id, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "names" VALUES(16777216,3,'Sam');
INSERT INTO "names" VALUES(16777216,4611686018427387905,'Mara');
CREATE TABLE outages (
	shards TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (shards, began_at)
);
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
	streak INTEGER, 
	CONSTRAINT pk_results PRIMARY KEY (id), 
	CONSTRAINT uq_results_game_id_user_id UNIQUE (game_id, user_id)
);
INSERT INTO "results" VALUES(1,7,16777216,4611686018427387905,1800001202,'quick','normal',4,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "results" VALUES(2,8,16777216,3,1800001202,'quick','normal',4,0,0,0,0,3,1,NULL,NULL);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	leader INTEGER NOT NULL, 
	lives TEXT NOT NULL, 
	tells TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (game_id, round), 
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(5,1,0,'3 3 3','[[],[],[]]','KS 8S 3D 4D TD 9H 9D 3H 5H JD 4S 3S 2C 8C 7S QH 2S TH JS TC AS KD 2D KH JH JC 5D QC TS 9C 9S 8D 7H 5C 2H QS 3C 6H 7D 8H QD AC 4H AH 7C 6D KC 6C 4C AD 5S 6S','draw,knock,draw,draw,draw');
INSERT INTO "rounds" VALUES(7,1,0,'2 2 2 2','[[],[],[],[]]','TS 5H 7C 3H 8C 6C AS 4C 5C 6H JS 2H 5D QH AH 3S 9C JH 6S 3C 2D QS 8H 9S KH 5S 2C QC 4H TD TC KS AD AC 6D 8S 2S JD 7S 4D 4S 9D 8D 9H 3D TH JC 7H KC QD 7D KD','draw,pass,draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(7,2,1,'2 2 2 1','[[[1,null,2,22]],[[null,1,2,31]],[[null,null,1,21]],[[null,null,1,5]]]','3C 6H 9H JS TC KS 7D 3H AS 8S 5D JC 5H TD AC JH 6C 3D TH 9S JD 2D 4H 2H AH 3S QS 4D TS KH 5C 5S KD 2S 8H 6D 7C 2C 7S 4C KC 9D 7H QD 6S 8D 4S AD QH QC 8C 9C','draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(8,1,0,'1 1 1 1','[[],[],[],[]]','8S JS 7D JC 4H 8C 2H 7H AS QD 2D KC TC 6S 3S 5D QS 4D 2C 9H AD 5S 3C 3D TD TH 8D TS 8H 2S 6C 4C AH 5H 9D JH 7C 4S 3H KS 6H QH KD 9S KH 6D 9C 7S JD 5C QC AC','draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(8,2,1,'1 1 0 1','[[[null,1,2,29]],[[null,null,1,16]],[],[[null,null,1,20]]]','QC 3H KS 5D QD TC 2D 9D 8D KD 4S 3D 3C 5S 9S 8H AS 5C KH TD TS 7C QH TH 3S 8S 5H 6H 2C JS 4H AD 7S 6D 4D QS 6C 2S 4C 8C JC JH 2H AC 7H JD 7D AH KC 9C 6S 9H','draw,pass,draw,pass,draw,knock,draw,draw,draw');
INSERT INTO "rounds" VALUES(8,3,3,'1 0 0 1','[[[null,1,2,29],[null,1,2,19]],[],[],[[null,null,1,20],[1,null,2,19]]]','JD 9H 3D 3S 5S JH 8D 2D 4C 7S 4S AD QC 3H 5C 7C 3C AH 2H 5H TS 7H TH KH 4H 4D TD 8H KS 2S AS 6H QS 7D AC 9D KD 5D 6D QH QD 6C JC 9S 8C 2C 6S TC 9C JS KC 8S','draw,pass,draw,knock,draw,draw');
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id BIGINT, 
	name TEXT NOT NULL, 
	chips INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	thirty_ones INTEGER NOT NULL, 
	knocks INTEGER NOT NULL, 
	backfires INTEGER NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1,0,4611686018427387905,'Mara',5,0,0,0,0);
INSERT INTO "seats" VALUES(1,1,NULL,'Dash',5,0,0,0,0);
INSERT INTO "seats" VALUES(1,2,NULL,'Sage',5,0,0,0,0);
INSERT INTO "seats" VALUES(1,3,NULL,'Blaze',5,0,0,0,0);
INSERT INTO "seats" VALUES(2,0,2,'Jo',5,0,0,0,0);
INSERT INTO "seats" VALUES(2,1,4611686018427387905,'Mara',5,0,0,0,0);
INSERT INTO "seats" VALUES(2,2,NULL,'Sage',5,0,0,0,0);
INSERT INTO "seats" VALUES(2,3,NULL,'Blaze',5,0,0,0,0);
INSERT INTO "seats" VALUES(3,0,3,'Sam',2,0,0,0,0);
INSERT INTO "seats" VALUES(3,1,4611686018427387905,'Mara',2,0,0,0,0);
INSERT INTO "seats" VALUES(3,2,NULL,'Sage',2,0,0,0,0);
INSERT INTO "seats" VALUES(3,3,NULL,'Blaze',2,0,0,0,0);
INSERT INTO "seats" VALUES(4,0,4611686018427387905,'Mara',2,0,0,0,0);
INSERT INTO "seats" VALUES(4,1,NULL,'Dash',2,0,0,0,0);
INSERT INTO "seats" VALUES(4,2,NULL,'Sage',2,0,0,0,0);
INSERT INTO "seats" VALUES(4,3,NULL,'Blaze',2,0,0,0,0);
INSERT INTO "seats" VALUES(5,0,2,'Jo',2,0,0,1,0);
INSERT INTO "seats" VALUES(5,1,NULL,'Dash',1,0,0,0,0);
INSERT INTO "seats" VALUES(5,2,NULL,'Sage',2,0,0,0,0);
INSERT INTO "seats" VALUES(6,0,2,'Jo',1,0,0,0,0);
INSERT INTO "seats" VALUES(6,1,3,'Sam',1,0,0,0,0);
INSERT INTO "seats" VALUES(7,0,NULL,'Comet',2,0,0,0,0);
INSERT INTO "seats" VALUES(7,1,2,'Jo',2,0,0,2,0);
INSERT INTO "seats" VALUES(7,2,3,'Sam',2,0,0,0,0);
INSERT INTO "seats" VALUES(7,3,NULL,'Blaze',0,0,0,0,0);
INSERT INTO "seats" VALUES(8,0,3,'Sam',0,0,0,3,1);
INSERT INTO "seats" VALUES(8,1,NULL,'Dash',0,0,0,0,0);
INSERT INTO "seats" VALUES(8,2,NULL,'Sage',0,0,0,0,0);
INSERT INTO "seats" VALUES(8,3,NULL,'Blaze',1,0,0,0,0);
CREATE TABLE server_defaults (
	guild_id BIGINT NOT NULL, 
	rules TEXT, 
	seats INTEGER, 
	chips INTEGER, 
	three_of_a_kind BOOLEAN, 
	free_ride BOOLEAN, 
	bots TEXT, 
	clock INTEGER, 
	CONSTRAINT pk_server_defaults PRIMARY KEY (guild_id)
);
INSERT INTO "server_defaults" VALUES(16777216,'classic',6,NULL,1,NULL,NULL,NULL);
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
CREATE INDEX ix_games_channel_id ON games (channel_id, closed_at);
CREATE INDEX ix_games_closed_at ON games (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX uq_games_open_channel ON games (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX ix_names_user_id ON names (user_id);
CREATE INDEX ix_results_board_id ON results (board_id, user_id, id);
CREATE INDEX ix_standings_board_id ON standings (board_id, period, banked, wins, user_id);
CREATE INDEX ix_hands_expires_at ON hands (expires_at);
CREATE INDEX ix_seats_user_id ON seats (user_id) WHERE user_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',8);
COMMIT;
