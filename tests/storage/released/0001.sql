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
INSERT INTO "games" VALUES(1,60,'finished',16777216,4611686018427387914,'quick',4,5,0,0,'normal',90,0,0,'9159b69116d68b9b960485c3de7db69cfc6ff00531622e5876408ac5c10d0dc8',16,3,'2 0 0 1','[[[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20],[null,1,2,30],[null,1,2,18],[null,1,2,12],[null,1,2,24],[null,null,1,20],[null,1,2,17]],[],[],[[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19],[1,null,2,15],[1,null,2,14],[null,null,1,7],[1,null,2,14],[null,1,2,29],[null,null,1,14]]]','JC 7H 2H AH 7D 6C 5D 4S JS TS 5H QD 4D KH 4H 7S 9S 3C 5C QS 2S KD QH 8D 9H 9D QC 6D KC 6H AS AD 5S 8H JD 8S AC TD 3H 6S KS JH 4C 9C 3D 8C 2C TC 7C 3S TH 2D','draw,pass,draw,knock,draw,draw',0,1800000000,1800000000,NULL,1800000000,NULL,1,NULL);
INSERT INTO "games" VALUES(2,2,'quit',16777216,4611686018427387914,'quick',4,5,0,0,'normal',90,0,0,'29a28e284bfc1b62ddb17f4c1ad914f94c0fc0c5c9fff5b68dea39ba4dc58ef2',1,0,'5 5 5 5','[[],[],[],[]]','TC 6D 5S 9D AH 7C 3H 4C 5D KD 9H 7D JS 4H 3C 4D 6H KS 5C 7H KC 8H 2C QS 6S 9S 9C QD 2D 7S 4S AC AS 6C TH 5H 8C 8S TD 2H KH 3S 2S QH QC JC JH TS 8D JD 3D AD','',NULL,1800000000,1800000000,NULL,1800000000,NULL,1,NULL);
INSERT INTO "games" VALUES(3,6,'playing',16777216,4611686018427387914,'quick',4,5,0,0,'normal',90,0,0,'15b4d75c3ded7a71f14d9edcff75c7aae20d07042635eb4acca726cf94d3a071',2,1,'5 5 4 5','[[[null,1,2,12]],[[null,null,1,14]],[[null,null,1,10]],[[null,null,1,20]]]','4D 2H KH QS 5H TC KC AD AH AS 7S 2D TS 8D TD 4S JS 3C 2C KD 9C 6D 8C KS 5C 3D 5D AC 4C JC QH 8S QD JD 6S 7C 2S 9S QC 5S 6C 9H JH 3S TH 4H 8H 3H 7H 6H 7D 9D','draw,pass,draw,pass,draw,pass,draw',NULL,1800000000,1800000000,1800604800,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES(4,4,'playing',16777216,7,'classic',4,5,0,0,'normal',90,1,0,'b086d773cc2827f41f1a1380f0e7a5ede01d421c96f80c45fb4dad14f8cfa0d8',1,0,'5 5 5 5','[[],[],[],[]]','8C KH 2D 6C 9D JC QS 2S 6H KC TD 8H JH 7H 5S 3C TH JD AS 5H 3S 2C AD 7C 4H 9H 5D QC 3D QH 4S 7D AH 3H 4D 9S TC 6S TS AC 4C QD KS 9C 6D 5C 8D 7S 8S KD 2H JS','draw',NULL,1800000000,1800000000,1800000090,NULL,NULL,1,NULL);
CREATE TABLE hands (
	game_id INTEGER NOT NULL,
	user_id BIGINT NOT NULL,
	token TEXT NOT NULL,
	message_id BIGINT NOT NULL,
	expires_at BIGINT NOT NULL,
	CONSTRAINT pk_hands PRIMARY KEY (game_id, user_id),
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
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
INSERT INTO "names" VALUES(16777216,2,'Jo');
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
INSERT INTO "results" VALUES(1,1,16777216,4611686018427387905,1800000000,'quick','normal',4,1,1,2,0,14,1,1,1);
INSERT INTO "results" VALUES(2,2,16777216,2,1800000000,'quick','normal',4,1,0,0,0,0,0,2,0);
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
INSERT INTO "rounds" VALUES(1,1,0,'5 5 5 5','[[],[],[],[]]','KH 5H 8H AD 7D 9S 7S 9C 3D 9H JD 9D QC 3H KC AH JH 2H AS AC JS 4D 8C 5D 2S JC 4S 8D TD KS 7C QH QS 6D TC 5C TS KD 5S 6S TH 2D QD 3S 3C 7H 2C 4C 8S 6H 6C 4H','draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,2,1,'5 5 4 5','[[[null,1,2,20]],[[null,null,1,17]],[[null,null,1,10]],[[null,null,1,20]]]','8C 6S 9S QS AS 5C 8D 8H 4D QD 6C 6H TH JH 5S 4S AH 2D KD 9H 4H 5H 3H TS AC 5D JC KH 6D QH KC 2H 3C 7S 2S 9D TD 2C AD 7H TC 8S KS QC 3S JD 7D 3D 7C 4C JS 9C','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,3,2,'5 5 3 5','[[[null,1,2,20],[null,1,2,23]],[[null,null,1,17],[1,null,2,21]],[[null,null,1,10],[1,null,2,12]],[[null,null,1,20],[1,null,2,18]]]','9D 6H 2H 2C JD TS 8C 5H KD 7S 4C JH 6C 6D AD TC JC 5D 7H JS 7C 8D AC KC 9H 5S 3D QH 4S QC KH 2D 6S 2S TH 4D 3H 4H 8H 9S AS 3C 3S 5C AH 9C TD QD KS 8S 7D QS','draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,4,3,'4 5 3 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12]],[[null,null,1,17],[1,null,2,21],[null,null,1,15]],[[null,null,1,10],[1,null,2,12],[null,1,2,29]],[[null,null,1,20],[1,null,2,18],[null,null,1,17]]]','KS 6S TH 2S 2C JH 6D 9H 5S 8C 8H 5H KH 4S AH QH QS 8D AC 9D 8S 3H AS 5D JD 6H 3D 7C TS 5C AD 2H 7H JC JS 2D KC 6C 9S 4D KD 4C 7D TC QD 3C 4H 7S 3S QC 9C TD','draw,pass,draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,5,0,'2 5 3 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12],[null,1,2,10]],[[null,null,1,17],[1,null,2,21],[null,null,1,15],[null,null,1,29]],[[null,null,1,10],[1,null,2,12],[null,1,2,29],[null,null,1,24]],[[null,null,1,20],[1,null,2,18],[null,null,1,17],[1,null,2,25]]]','6D 2D TC 4D TS 8S QS 4S 7H 2C AD JS 5C 4C AS 9D 2S 2H AC JC KH 9S 5D QD KS KD 8C 7D 6S 6C 9H AH 8H TH JD 3D 5H KC JH TD QH 8D 9C 6H 7C 3H 3C 5S 7S 4H QC 3S','draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,6,1,'2 4 3 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12],[null,1,2,10],[null,1,2,12]],[[null,null,1,17],[1,null,2,21],[null,null,1,15],[null,null,1,29],[null,null,1,8]],[[null,null,1,10],[1,null,2,12],[null,1,2,29],[null,null,1,24],[null,null,1,21]],[[null,null,1,20],[1,null,2,18],[null,null,1,17],[1,null,2,25],[null,null,1,14]]]','6D 4S 9C 9D 3H AH AC 2S QH TS 8S JS AS 2D 5C TD 8D 5S 5D 8H 9S KH 7S 6C 7C 7H QD 4D 8C 7D 4C 9H 6S AD 4H 3C 6H JC 2H QS QC 3D TC KC 3S JD JH KS 5H 2C KD TH','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,7,2,'2 3 3 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12],[null,1,2,10],[null,1,2,12],[null,1,2,19]],[[null,null,1,17],[1,null,2,21],[null,null,1,15],[null,null,1,29],[null,null,1,8],[1,null,2,14]],[[null,null,1,10],[1,null,2,12],[null,1,2,29],[null,null,1,24],[null,null,1,21],[1,null,2,19]],[[null,null,1,20],[1,null,2,18],[null,null,1,17],[1,null,2,25],[null,null,1,14],[1,null,2,25]]]','QS 5C QH 4S 7D 2C AS 6H TH 3D AD 5D 5H 7C AH 6C 7H 3C KS KH 7S 5S 9C KC 3H 3S 9H 4C 2D 6S 8C TD 4D 2S JD JS KD 4H QC AC 8S 9S QD JC JH 8D 6D 9D TC TS 8H 2H','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,8,3,'2 2 3 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12],[null,1,2,10],[null,1,2,12],[null,1,2,19],[null,1,2,21]],[[null,null,1,17],[1,null,2,21],[null,null,1,15],[null,null,1,29],[null,null,1,8],[1,null,2,14],[null,null,1,6]],[[null,null,1,10],[1,null,2,12],[null,1,2,29],[null,null,1,24],[null,null,1,21],[1,null,2,19],[1,null,2,22]],[[null,null,1,20],[1,null,2,18],[null,null,1,17],[1,null,2,25],[null,null,1,14],[1,null,2,25],[1,null,2,17]]]','TS JD 3H AH 7D 6S 8C TH 9H 3D 3S KS JS 8D JH JC 2D TD KH 2S 8S AS 6D 4C 8H QS 5H KC 4S 5D 9C 9S 2C 7S 5S 2H AC KD 5C 9D 6C TC 7C 6H QH 4D 3C QC 4H 7H AD QD','draw,pass,draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,9,0,'2 1 3 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12],[null,1,2,10],[null,1,2,12],[null,1,2,19],[null,1,2,21],[null,1,2,31]],[[null,null,1,17],[1,null,2,21],[null,null,1,15],[null,null,1,29],[null,null,1,8],[1,null,2,14],[null,null,1,6],[null,null,1,13]],[[null,null,1,10],[1,null,2,12],[null,1,2,29],[null,null,1,24],[null,null,1,21],[1,null,2,19],[1,null,2,22],[null,null,1,21]],[[null,null,1,20],[1,null,2,18],[null,null,1,17],[1,null,2,25],[null,null,1,14],[1,null,2,25],[1,null,2,17],[1,null,2,20]]]','2C AC 7C 5H QD 3D 8H KC 4H JD 2D 3C TD 7S TC 6C 7H 2H KD 6S TH AD 8D 3H 9D JC QH 8C 7D JS 9C 6H 5C 2S 4S 6D 3S 4C 5D 9S 5S KS TS KH QC 9H JH 8S QS 4D AH AS','draw,knock,draw,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,10,2,'2 0 3 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12],[null,1,2,10],[null,1,2,12],[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20]],[],[[null,null,1,10],[1,null,2,12],[null,1,2,29],[null,null,1,24],[null,null,1,21],[1,null,2,19],[1,null,2,22],[null,null,1,21],[null,null,1,17]],[[null,null,1,20],[1,null,2,18],[null,null,1,17],[1,null,2,25],[null,null,1,14],[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19]]]','6H 5H 3H 3S TD AC KS 6C JC 2D 9S 9C 8H KH 3D 4H TH 8S TS JS 4S QD TC 3C 6S AS KC 8C QC JD 8D 2H 7D 2S QS JH 6D 9D 5S 7C 4D 9H AD 4C AH 5D 7H QH KD 5C 7S 2C','draw,pass,draw,pass,draw,knock,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,11,3,'2 0 2 5','[[[null,1,2,20],[null,1,2,23],[null,null,1,12],[null,1,2,10],[null,1,2,12],[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20],[null,1,2,30]],[],[[null,null,1,10],[1,null,2,12],[null,1,2,29],[null,null,1,24],[null,null,1,21],[1,null,2,19],[1,null,2,22],[null,null,1,21],[null,null,1,17],[1,null,2,14]],[[null,null,1,20],[1,null,2,18],[null,null,1,17],[1,null,2,25],[null,null,1,14],[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19],[1,null,2,15]]]','QD TC 5H KS 8S KH QH 9D 5D 4H 9H 4S 2D TS JC 2C JS JD 3C QC 7D 3S 2S KD AH 3H KC 9C 5C AS QS 8H 3D JH AD 4C 7C 8C 6C 9S TH 7S 6H TD 8D 6D 4D 2H 7H 6S 5S AC','draw,pass,draw,knock,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,12,0,'2 0 2 4','[[[null,1,2,23],[null,null,1,12],[null,1,2,10],[null,1,2,12],[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20],[null,1,2,30],[null,1,2,18]],[],[[1,null,2,12],[null,1,2,29],[null,null,1,24],[null,null,1,21],[1,null,2,19],[1,null,2,22],[null,null,1,21],[null,null,1,17],[1,null,2,14],[null,null,1,15]],[[1,null,2,18],[null,null,1,17],[1,null,2,25],[null,null,1,14],[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19],[1,null,2,15],[1,null,2,14]]]','QD AD 2S QH JC 7C 5S TD 4D 7S 7H 2H 9C 9S 6H 8H 9H 4H 2D 4C 3C 5C 8D JH KS 9D 3H KD TC JD 3D 5H AH 4S KC 6C 3S 8S 6D QS 6S KH 8C 5D TH QC AS 7D JS AC 2C TS','draw,knock,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,13,2,'2 0 2 3','[[[null,null,1,12],[null,1,2,10],[null,1,2,12],[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20],[null,1,2,30],[null,1,2,18],[null,1,2,12]],[],[[null,1,2,29],[null,null,1,24],[null,null,1,21],[1,null,2,19],[1,null,2,22],[null,null,1,21],[null,null,1,17],[1,null,2,14],[null,null,1,15],[null,null,1,21]],[[null,null,1,17],[1,null,2,25],[null,null,1,14],[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19],[1,null,2,15],[1,null,2,14],[null,null,1,7]]]','4H 8D 5D QC 9C 9H 4S 5C TD KD 4D 9D QH 7H JH 2D JC 2S 2C JS AS QS 8C 6C 5S TH 7S KC AD AH 3S KH 3D 6S 6H 8S 2H 8H 7C 3H AC 4C KS QD JD 3C TC 5H TS 9S 6D 7D','draw,pass,draw,pass,draw,knock,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,14,3,'2 0 1 2','[[[null,1,2,10],[null,1,2,12],[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20],[null,1,2,30],[null,1,2,18],[null,1,2,12],[null,1,2,24]],[],[[null,null,1,24],[null,null,1,21],[1,null,2,19],[1,null,2,22],[null,null,1,21],[null,null,1,17],[1,null,2,14],[null,null,1,15],[null,null,1,21],[1,null,2,14]],[[1,null,2,25],[null,null,1,14],[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19],[1,null,2,15],[1,null,2,14],[null,null,1,7],[1,null,2,14]]]','JC TD QS 7S 2H 5C 8C JD 4D AC 3S 8D JS 9D 6H TC 3D 3H 9S 4C 8S 2S 9H 2C 2D KH TS 8H 5S 3C 4H 9C 5D 7C TH 4S AS 6D 6S QC KS 7H JH KD AD AH QH KC 6C QD 5H 7D','draw,knock,draw,draw,draw');
INSERT INTO "rounds" VALUES(1,15,0,'2 0 0 2','[[[null,1,2,12],[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20],[null,1,2,30],[null,1,2,18],[null,1,2,12],[null,1,2,24],[null,null,1,20]],[],[],[[null,null,1,14],[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19],[1,null,2,15],[1,null,2,14],[null,null,1,7],[1,null,2,14],[null,1,2,29]]]','TS 5D 7S 5S 6H KC QH 9D 7D AH 8S AD 6C QD 2S JC JH AC JS 7H 9C 4H 3C KD 2H 6S QS KS TH KH 3S 2D TD AS 9H 8C 3H 3D TC 8D JD 5H 4C QC 5C 4S 8H 9S 4D 6D 2C 7C','draw,knock,draw,draw');
INSERT INTO "rounds" VALUES(1,16,3,'2 0 0 1','[[[null,1,2,19],[null,1,2,21],[null,1,2,31],[null,1,2,20],[null,1,2,30],[null,1,2,18],[null,1,2,12],[null,1,2,24],[null,null,1,20],[null,1,2,17]],[],[],[[1,null,2,25],[1,null,2,17],[1,null,2,20],[null,null,1,19],[1,null,2,15],[1,null,2,14],[null,null,1,7],[1,null,2,14],[null,1,2,29],[null,null,1,14]]]','JC 7H 2H AH 7D 6C 5D 4S JS TS 5H QD 4D KH 4H 7S 9S 3C 5C QS 2S KD QH 8D 9H 9D QC 6D KC 6H AS AD 5S 8H JD 8S AC TD 3H 6S KS JH 4C 9C 3D 8C 2C TC 7C 3S TH 2D','draw,pass,draw,knock,draw,draw');
INSERT INTO "rounds" VALUES(3,1,0,'5 5 5 5','[[],[],[],[]]','8H 5S JS QD AS 8D 2C 6H 4C 9S 2H TD 8C 7C KD JH 9D 6D 6S AC 9C TC 5C 4H TS 4D 6C KC AH KH 9H 5H JC JD QS 3S QH 7S 2D QC AD 7D TH 7H 3D 8S 5D 3H 3C 4S KS 2S','draw,knock,draw,draw,draw,draw');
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
INSERT INTO "seats" VALUES(1,0,4611686018427387905,'Mara',2,0,0,14,1);
INSERT INTO "seats" VALUES(1,1,NULL,'Dash',0,0,0,0,0);
INSERT INTO "seats" VALUES(1,2,NULL,'Sage',0,0,0,0,0);
INSERT INTO "seats" VALUES(1,3,NULL,'Blaze',0,0,0,0,0);
INSERT INTO "seats" VALUES(2,0,2,'Jo',5,0,0,0,0);
INSERT INTO "seats" VALUES(2,1,NULL,'Dash',5,0,0,0,0);
INSERT INTO "seats" VALUES(2,2,NULL,'Sage',5,0,0,0,0);
INSERT INTO "seats" VALUES(2,3,NULL,'Blaze',5,0,0,0,0);
INSERT INTO "seats" VALUES(3,0,4611686018427387905,'Mara',5,0,0,1,0);
INSERT INTO "seats" VALUES(3,1,NULL,'Dash',5,0,0,0,0);
INSERT INTO "seats" VALUES(3,2,NULL,'Sage',4,0,0,0,0);
INSERT INTO "seats" VALUES(3,3,NULL,'Blaze',5,0,0,0,0);
INSERT INTO "seats" VALUES(4,0,4611686018427387905,'Mara',5,0,0,0,0);
INSERT INTO "seats" VALUES(4,1,2,'Jo',5,0,0,0,0);
INSERT INTO "seats" VALUES(4,2,NULL,'Sage',5,0,0,0,0);
INSERT INTO "seats" VALUES(4,3,NULL,'Blaze',5,0,0,0,0);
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
INSERT INTO "server_defaults" VALUES(16777216,NULL,NULL,NULL,NULL,NULL,NULL,90);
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
INSERT INTO "standings" VALUES(16777216,4611686018427387905,'2027-01',2,1,1);
INSERT INTO "standings" VALUES(16777216,4611686018427387905,'2027-W02',2,1,1);
INSERT INTO "standings" VALUES(16777216,4611686018427387905,'all',2,1,1);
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
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
