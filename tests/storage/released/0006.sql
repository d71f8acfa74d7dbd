BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE allowed_channels (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	CONSTRAINT pk_allowed_channels PRIMARY KEY (guild_id, channel_id)
);
CREATE TABLE bars (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_bars PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "bars" VALUES(16777216,5,'Lee');
CREATE TABLE champions (
	board_id BIGINT NOT NULL, 
	month TEXT NOT NULL, 
	title TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	chips INTEGER NOT NULL, 
	CONSTRAINT pk_champions PRIMARY KEY (board_id, month, title, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "champions" VALUES(16777216,'2026-12','month',4611686018427387905,'Mara',1);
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
	par TEXT, decks TEXT, claim BIGINT, 
	CONSTRAINT uq_contests_day UNIQUE (day)
);
INSERT INTO "contests" VALUES(1798619204134480,3,20832,NULL,NULL,NULL,'','en','quick','0256d8359f6256b9e6768837ad1c956a7611bc950f43a8a91631218ca4a15f0f',1799971200,1,'[10, 8, [0, 0, 0, 0, 0, 0, 0]]','2 3 5 7 11 13 17',NULL);
INSERT INTO "contests" VALUES(1798619204228616,3,20833,NULL,NULL,NULL,'','en','quick','0416bc2509a551fb5e949bbd2c447a0808c183a9979d840f67cff622dee72d3b',1800057600,0,'[10, 8, [0, 0, 0, 0, 0, 0, 0]]','2 3 5 7 11 13 17',NULL);
INSERT INTO "contests" VALUES(1798619205205359,3,NULL,16777216,4611686018427387914,3,'Sam','en','quick','228e4cdedc5e4d70a8cfb1a6e95d12cfea60e637307d2e35219aedcb1f26b16e',1800003600,0,'[10, 8, [0, 0, 0, 0, 0, 0, 0]]','2 3 5 7 11 13 17',16777216);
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
INSERT INTO "copies" VALUES('game',1798619204369070,'private',2,1798619204374070,NULL,NULL,0,1,'en');
INSERT INTO "copies" VALUES('game',1798619204412098,'public',0,1798619204417098,NULL,NULL,0,1,'en');
INSERT INTO "copies" VALUES('game',1798619204429063,'public',0,1798619204434063,NULL,NULL,0,1,'en');
INSERT INTO "copies" VALUES('game',1798619205053859,'public',0,1798619205058859,NULL,NULL,0,1,'en');
INSERT INTO "copies" VALUES('game',1798619205065271,'public',0,1798619205070271,NULL,NULL,0,1,'en');
INSERT INTO "copies" VALUES('game',1798619205171057,'public',0,1798619205176057,NULL,NULL,0,1,'en');
INSERT INTO "copies" VALUES('game',1798619205277651,'private',4,1798619205282651,NULL,NULL,0,1,'en');
CREATE TABLE deals (
	secret TEXT NOT NULL, 
	shelf TEXT NOT NULL, 
	decks TEXT NOT NULL, 
	par TEXT NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (secret)
);
INSERT INTO "deals" VALUES('c3aa2403bf463678e52bc61c0efd93c34afd9064a7160f24b1ba11af23a0130b','daily','2 3 5 7 11 13 17','[10, 8, [0, 0, 0, 0, 0, 0, 0]]');
CREATE TABLE entries (
	contest_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	game_id BIGINT NOT NULL, 
	score TEXT, 
	streak INTEGER, 
	CONSTRAINT pk_entries PRIMARY KEY (contest_id, user_id), 
	CONSTRAINT fk_entries_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1798619204134480,4611686018427387905,1798619204140002,'[6, 6, [2, 0, 1, 0, 0, 1, 0]]',1);
INSERT INTO "entries" VALUES(1798619204228616,4611686018427387905,1798619204232753,'[8, 7, [0, 0, 1, 0, 0, 0, 1]]',2);
INSERT INTO "entries" VALUES(1798619204228616,2,1798619204369070,NULL,1);
INSERT INTO "entries" VALUES(1798619205205359,3,1798619205225461,'[8, 6, [0, 0, 0, 0, 0, 2, 0]]',NULL);
INSERT INTO "entries" VALUES(1798619205205359,4,1798619205277651,NULL,NULL);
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
	closer TEXT, 
	moments TEXT, 
	stalled BOOLEAN DEFAULT 0 NOT NULL
, chosen TEXT DEFAULT '{}' NOT NULL, opened_at BIGINT DEFAULT '0' NOT NULL, since INTEGER DEFAULT '0' NOT NULL, ready TEXT DEFAULT '' NOT NULL, losses TEXT, bot_wins INTEGER DEFAULT '0' NOT NULL, called BOOLEAN DEFAULT 0 NOT NULL);
INSERT INTO "games" VALUES(1798619203902335,18,'finished',16777216,4611686018427387914,'fe5518cbe8dfe59296946bd26935a014be3a2b7c73a420c339a0f94237376d09',6,1,'1 1 1 2','[[[null,1,2,24],[null,1,2,18],[null,1,2,13],[null,1,2,21],[null,1,2,31]],[[null,null,1,12],[1,null,2,20],[null,null,1,17],[null,null,1,11],[null,null,1,12]],[[null,null,1,12],[1,null,2,15],[1,null,2,28],[null,null,1,19],[null,null,1,16]],[[null,null,1,17],[1,null,2,25],[1,null,2,14],[1,null,2,10],[null,null,1,30]]]','4C 9S 5C 8H JD KS 9H 4D JS 2C 3C QC 6D AC 2H 5H 8C 7H KH 2S 6C 6H JC AS 8S 9C KD 7C 4H 3D AD 8D 7D TS 3H 9D TH 5D KC 5S TD 3S QS QH TC 4S 2D 6S 7S QD AH JH','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw',1,1798617600,NULL,1798617600,'{"bots": "normal", "chips": 3, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": false, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',NULL,NULL,NULL,'b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0','[false, [1], 12, false]',NULL,'[["comeback", 0, 4, 21], ["bold", 0, 2, 18], ["backfire", 0, 3, 13], ["best", 0, 5, 31]]',0,'{"chips": 3}',1798617600,18,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619204009029,6,'finished',16777216,4611686018427387914,'889a1d00c7994425347aaea9cfd7239622956278262c2cf7ecb47dc2c13a1ebc',2,1,'1 3 3 3','[[[null,1,2,7]],[[null,null,1,16]],[[null,null,1,17]],[[null,null,1,19]]]','9D 7C KS 4S 8S 3C 2S AC TC 3S 6D QD 9H 4D 6S 5H TD 6C 9S AH 7D 4C AD 2D 3H 8D 8C 5D 7S TH TS QC 2H 4H 3D JD 8H JH 2C KC JS KD 6H 5C JC 9C QH AS 7H QS KH 5S','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw',1,1798617600,NULL,1798617600,'{"bots": "normal", "chips": 3, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": false, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',NULL,NULL,NULL,'b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0','[false, [0], 7, true]',NULL,'[["comeback", 0, 2, 16], ["backfire", 0, 1, 7], ["best", 0, 2, 16]]',0,'{"chips": 3}',1798617600,6,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619204044126,28,'finished',16777216,4611686018427387914,'3170875f5042c35179e227c5e1919a05a48acf4596b3247d57554acd8f22b732',10,0,'1 1 0 0','[[[null,1,2,18],[null,null,1,11],[null,1,2,16],[null,1,2,18],[null,1,2,21],[null,1,2,20],[null,1,2,13],[null,1,2,10],[null,1,2,21]],[[null,null,1,19],[null,1,2,25],[null,null,1,14],[null,null,1,15],[null,null,1,13],[1,null,2,20],[null,null,1,10],[null,null,1,34],[1,null,2,21]],[],[]]','3S 8H 6H QS 6D 8D QH 5D 3C JS JC 4S 3H AD KH 2D 8S 7D 4C 7H 4D 5S 7C 7S 9D 6S TH 3D 2H JD TD TS 5H AS AC KS 6C AH 9S TC 9H 9C JH QD QC 4H KD 8C 2C KC 5C 2S','draw,knock,draw,draw',0,1798617600,NULL,1798617600,'{"bots": "normal", "chips": 3, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": false, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',NULL,NULL,NULL,'p0 p0 b1 f0','[false, [2], 19, false]',NULL,'[["bold", 0, 7, 13], ["escape", 0, 1, 18], ["backfire", 0, 8, 10], ["best", 0, 5, 21]]',0,'{"chips": 3}',1798617600,28,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619204140002,21,'finished',16777216,4611686018427387914,'0256d8359f6256b9e6768837ad1c956a7611bc950f43a8a91631218ca4a15f0f',7,2,'6 8 8 9','[[[null,1,2,14],[null,1,2,16],[null,1,2,13],[null,1,2,27],[null,1,2,18],[null,1,2,16]],[[null,null,1,16],[1,null,2,19],[null,null,1,13],[null,null,1,8],[null,null,1,22],[1,null,2,30]],[[null,null,1,20],[1,null,2,21],[1,null,2,21],[null,null,1,9],[null,null,1,13],[1,null,2,16]],[[null,null,1,24],[1,null,2,10],[1,null,2,30],[1,null,2,25],[null,null,1,20],[1,null,2,24]]]','QD TC 5S QH 9D 9C 3H 7D KS AD 6S TS 9H 5H JH 5C 7H 4C TH KD 8H KH 2S 9S AC 7S KC JS 4D AH QC 2C 6H 7C 4S 6C 8D 5D 2H JD 8S QS 2D TD AS 3S 6D JC 3D 4H 8C 3C','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw',NULL,1799913600,NULL,1799913600,'{"bots": "normal", "chips": 10, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": true, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',1798619204134480,NULL,NULL,'b2 b2 b3 b3 p0 p0 b1 b2 b3 f0','[false, [2, 0], 16, false]',NULL,'[["bold", 0, 2, 16], ["backfire", 0, 1, 14], ["best", 0, 4, 27]]',0,'{"chips": 10, "private": true, "rules": "quick"}',1799913600,21,'','2 0 1 0 0 1 0',0,0);
INSERT INTO "games" VALUES(1798619204232753,17,'finished',16777216,4611686018427387914,'0416bc2509a551fb5e949bbd2c447a0808c183a9979d840f67cff622dee72d3b',7,2,'9 8 8 8','[[[null,1,2,27],[null,null,1,13],[null,null,1,13],[null,1,2,17],[null,1,2,19],[null,1,2,20]],[[null,null,1,13],[null,1,2,21],[null,null,1,16],[null,null,1,16],[null,null,1,11],[1,null,2,16]],[[null,null,1,12],[null,null,1,20],[null,1,2,26],[null,null,1,10],[null,null,1,15],[1,null,2,20]],[[null,null,1,16],[null,null,1,12],[null,null,1,19],[1,null,2,10],[null,null,1,17],[1,null,2,20]]]','3D QH 2S 4S TH 6C AH 4H 3S KH 7S TS AC 9C 8C 4C 8S 6S 7D 7H JD 3H 2H QC 8D 5H KC 5S 4D 2C 9S 6D AD 9D AS KD 3C 5C 7C 9H KS 8H JH JS JC 6H 2D 5D TC QS TD QD','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw',NULL,1800000000,NULL,1800000000,'{"bots": "normal", "chips": 10, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": true, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',1798619204228616,NULL,NULL,'b2 b2 b3 b3 p0 p0 b1 b2 b3 f0','[false, [1], 16, false]',NULL,'[["bold", 0, 4, 17], ["escape", 0, 2, 13], ["backfire", 0, 7, 11], ["best", 0, 1, 27]]',0,'{"chips": 10, "private": true, "rules": "quick"}',1800000000,17,'','0 0 1 0 0 0 1',0,0);
INSERT INTO "games" VALUES(1798619204369070,2,'playing',16777216,4611686018427387914,'0416bc2509a551fb5e949bbd2c447a0808c183a9979d840f67cff622dee72d3b',1,0,'10 10 10 10','[[],[],[],[]]','7S 8C 3H KS QC 5C 7H 6S QS TS 7D 2C 9D 5D 2H 3D JS QD JH AH AS 4D KH 5S 3S 8S KD TD AC 9H 7C 9S 6H TC 6D JC 3C 5H 4H 8H TH 4C AD 9C KC QH 4S 8D 2S 6C 2D JD','draw',NULL,1800000000,1800604800,NULL,'{"bots": "normal", "chips": 10, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": true, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',1798619204228616,NULL,NULL,'p0',NULL,NULL,NULL,0,'{"chips": 10, "private": true, "rules": "quick"}',1800000000,2,'','',0,0);
INSERT INTO "games" VALUES(1798619204412098,2,'playing',16777216,101,'c2ccd5ba2ea35cdf6053fc69d14a1be9f75ece8900510c8a69f19aae0a291e18',1,0,'3 3 3 3','[[],[],[],[]]','9C 4C 5D 8S QC 5H 5C AH TC KD 5S 2D 3D 7C KS JS 8C JH JC 7D AS QH 9D 3H 9S 2S QD TH 4S 3S TS AD 6H 6S 6C 6D AC 9H KH 8H JD 4D KC 8D QS 2H 4H 2C 3C 7H 7S TD','draw',NULL,1800000000,1800604800,NULL,'{"bots": "normal", "chips": 3, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": false, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',NULL,NULL,NULL,'p0',NULL,NULL,NULL,0,'{"chips": 3}',1800000000,2,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619204429063,2,'playing',16777216,102,'fe746731c92a3c902cb9b98d7efc13b3179c1cce6a6698ba0c30f943a2d1b3a9',1,0,'3 3 3 3','[[],[],[],[]]','QC 6D AC 4S QH 7S 4C 7D 5S 2H KS QD KH TH JD 9S AH JS AS KC 8C 6S 5C 9D 3D TC 3C 6H 9C 2C TD JC 8S 8H 2D 2S 5D TS AD 9H 7H QS 4D 7C KD 3S 5H 8D JH 6C 3H 4H','draw',NULL,1800000000,1800604800,NULL,'{"bots": "normal", "chips": 3, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": false, "rules": "classic", "seats": 4, "three_of_a_kind": false}','en',NULL,NULL,NULL,'p0',NULL,NULL,NULL,0,'{"chips": 3, "rules": "classic"}',1800000000,2,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619205053859,2,'playing',16777216,103,'5759a9cdc20a2c9c5b5f89af87508e16f9e222d85e18b96cebb3e855602080fd',1,0,'4 4 4 4','[[],[],[],[]]','7H AC JH 9C TS QD QS 9H KH 7S QC 9D 8H QH KD 9S AH 8C AD KC AS 7D TH TC JS 8D 7C JC 8S TD KS JD','keep,knock,take KD,discard 7S,take QH,discard JH,pass',NULL,1800000000,1800604800,NULL,'{"bots": "expert", "chips": 3, "clock": 60, "free_ride": true, "friends": false, "knock_after": 0, "practice": false, "private": false, "rules": "schwimmen", "seats": 4, "three_of_a_kind": true}','en',NULL,NULL,NULL,'b3 p0 b1 b1 b2 b2 b3',NULL,NULL,'[["backfire", 0, 1, 17], ["best", 0, 1, 17]]',0,'{"bots": "expert", "rules": "schwimmen"}',1800000000,2,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619205065271,5,'playing',16777216,104,'26abd717c03eb55c0b54dfcc9925f2684d2906cefce41f40cf70f971f35b1ab3',1,0,'3 3 3 3','[[],[],[],[]]','AC 5S 3H 2H 7C 6H 9S 9H AD 3D 8S JH 9C 5H 5C TD AH 7S 5D KD 7D QS 2S 6D 8C 6S KH JS KC 2D 3S 3C 7H 8D 4H QH JC QD 9D QC 4C 6C TC 8H 2C TH JD AS KS 4S TS 4D','draw',NULL,1800000000,1800000060,NULL,'{"bots": "normal", "chips": 3, "clock": 60, "free_ride": false, "friends": true, "knock_after": 0, "practice": false, "private": false, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',NULL,NULL,NULL,'p0',NULL,NULL,NULL,0,'{"chips": 3, "friends": true}',1800000000,4,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619205087934,14,'finished',16777216,105,'9afd0118c5f56cc137367932192b64b3aa0a8aa21495e1cb88018b4ae218f918',3,0,'1 1 0 0','[[[null,1,2,18],[null,null,1,15]],[[null,null,1,15],[null,1,2,15]],[],[]]','5D AS JD 6C KC 3D QD 5H 2D KD 7C 8S TS 2C 9S 3H JS 4D 6S 2S JH QS TD 3C TC 4H AD 9C 7D 2H 8C 4S 9H 7H TH 8D 5C QH 3S AC 6D 6H KS QC 4C 5S 7S JC 9D 8H AH KH','draw,knock,draw,draw',0,1800000000,NULL,1800000000,'{"bots": "normal", "chips": 1, "clock": 60, "free_ride": false, "friends": true, "knock_after": 0, "practice": false, "private": false, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',NULL,NULL,NULL,'p0 p0 f1 f0','[false, [3], 14, false]',NULL,'[["bold", 1, 2, 15], ["bold", 0, 1, 18], ["escape", 0, 2, 15], ["escape", 1, 2, 15], ["best", 0, 3, 27], ["best", 1, 1, 15]]',0,'{"chips": 1, "friends": true}',1800000000,13,'',NULL,0,1);
INSERT INTO "games" VALUES(1798619205171057,2,'lobby',16777216,105,'642e8df330e3b10b8f82ac9603871be7cd7f6c336687f1d34b8ec8a7b21fa5e9',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1800000000,1800000600,NULL,'{"bots": "normal", "chips": 1, "clock": 60, "free_ride": false, "friends": true, "knock_after": 0, "practice": false, "private": false, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',NULL,1798619205087934,NULL,NULL,NULL,NULL,NULL,0,'{"chips": 1, "friends": true}',1800000000,0,'',NULL,0,0);
INSERT INTO "games" VALUES(1798619205225461,21,'finished',16777216,4611686018427387914,'228e4cdedc5e4d70a8cfb1a6e95d12cfea60e637307d2e35219aedcb1f26b16e',7,2,'8 9 9 7','[[[null,1,2,13],[null,1,2,22],[null,1,2,19],[null,1,2,19],[null,1,2,13],[null,1,2,10]],[[null,null,1,20],[1,null,2,25],[null,null,1,13],[null,null,1,20],[null,null,1,18],[1,null,2,19]],[[null,null,1,10],[1,null,2,21],[1,null,2,25],[null,null,1,25],[null,null,1,14],[1,null,2,18]],[[null,null,1,14],[1,null,2,14],[1,null,2,25],[1,null,2,16],[null,null,1,11],[1,null,2,12]]]','JC KC 5H QS JS 7C KD 6D 2S 3C TD 6H 3S 3H QC 8H JD 6C AD AS 5S 6S 2C 4C KH 8S QH QD AH 4H 8C 5C 7D AC 9C 2D 4D KS 9H 9D 9S TC 3D TS 7H TH 5D 7S 2H 8D JH 4S','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw',NULL,1800000000,NULL,1800000000,'{"bots": "normal", "chips": 10, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": true, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',1798619205205359,NULL,NULL,'b2 b2 b3 b3 p0 p0 b1 b2 b3 f0','[false, [0], 10, true]',NULL,'[["bold", 0, 1, 13], ["backfire", 0, 6, 10], ["best", 0, 7, 31]]',0,'{"chips": 10, "private": true, "rules": "quick"}',1800000000,21,'','0 0 0 0 0 2 0',0,0);
INSERT INTO "games" VALUES(1798619205277651,2,'playing',16777216,4611686018427387914,'228e4cdedc5e4d70a8cfb1a6e95d12cfea60e637307d2e35219aedcb1f26b16e',1,0,'10 10 10 10','[[],[],[],[]]','JH KH 9H QH 3C TH TC 2H 6S KD 4D 8D 5D JS 2D 6D 3H AH 3D 7S 9D 7C 6H 8H 6C 5S QS TS 3S 5C QC 7H KC AD 9C QD 8C 5H JD AS 9S 4S 4C 8S JC 7D 4H 2C TD KS 2S AC','draw',NULL,1800000000,1800604800,NULL,'{"bots": "normal", "chips": 10, "clock": 60, "free_ride": false, "friends": false, "knock_after": 0, "practice": false, "private": true, "rules": "quick", "seats": 4, "three_of_a_kind": false}','en',1798619205205359,NULL,NULL,'p0',NULL,NULL,NULL,0,'{"chips": 10, "private": true, "rules": "quick"}',1800000000,2,'','',0,0);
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
CREATE TABLE months (
	board_id BIGINT NOT NULL, 
	month TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	chips INTEGER NOT NULL, 
	taken INTEGER NOT NULL, 
	days INTEGER NOT NULL, 
	username TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_months PRIMARY KEY (board_id, month, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "months" VALUES(16777216,'2027-01',4611686018427387905,'Mara',14,13,2,'mara');
CREATE TABLE names (
	board_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, username TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_names PRIMARY KEY (board_id, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "names" VALUES(16777216,3,'Sam','sam');
INSERT INTO "names" VALUES(16777216,4,'Kim','kim');
INSERT INTO "names" VALUES(16777216,4611686018427387905,'Mara','mara');
CREATE TABLE outages (
	shards TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (shards, began_at)
);
CREATE TABLE posts (
	guild_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	channel_id BIGINT NOT NULL, 
	begun_at BIGINT NOT NULL, 
	retry_at BIGINT, 
	posted_in BIGINT, 
	CONSTRAINT pk_posts PRIMARY KEY (guild_id, kind)
);
INSERT INTO "posts" VALUES(16777216,'daily',20833,5,1800000000,NULL,5);
CREATE TABLE preferences (
	user_id BIGINT NOT NULL, 
	pings BOOLEAN DEFAULT 0 NOT NULL, 
	pictures BOOLEAN DEFAULT 0 NOT NULL, 
	language TEXT, 
	CONSTRAINT pk_preferences PRIMARY KEY (user_id)
);
INSERT INTO "preferences" VALUES(2,1,0,'sv');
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
INSERT INTO "ratings" VALUES(16777216,4611686018427387905,2.30542473690744920133e+01,3.30037179330193541915e+00,3,0,92);
CREATE TABLE removals (
	contest_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	CONSTRAINT pk_removals PRIMARY KEY (contest_id, user_id, board_id), 
	CONSTRAINT fk_removals_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id) ON DELETE CASCADE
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
	streak INTEGER, place INTEGER, rivals TEXT, rating_before DOUBLE, rating DOUBLE, rated_games INTEGER, 
	CONSTRAINT pk_results PRIMARY KEY (id), 
	CONSTRAINT uq_results_game_id_user_id UNIQUE (game_id, user_id)
);
INSERT INTO "results" VALUES(1,1798619203902335,16777216,4611686018427387905,1798617600,'quick','normal',4,1,0,0,0,6,2,NULL,0,4,'[[25.0, 0.01, true], [25.0, 0.01, true], [25.0, 0.01, true]]',25.0,2.16297809727636476391e+01,1);
INSERT INTO "results" VALUES(2,1798619204009029,16777216,4611686018427387905,1798617600,'quick','normal',4,1,0,0,0,2,2,NULL,0,4,'[[25.0, 0.01, true], [25.0, 0.01, true], [25.0, 0.01, true]]',2.16297809727636476391e+01,1.93732008969694113886e+01,2);
INSERT INTO "results" VALUES(3,1798619204044126,16777216,4611686018427387905,1798617600,'quick','normal',4,1,1,1,0,9,1,1,1,1,'[[25.0, 0.01, false], [25.0, 0.01, false], [25.0, 0.01, false]]',1.93732008969694113886e+01,2.30542473690744920133e+01,3);
INSERT INTO "results" VALUES(4,1798619205087934,16777216,3,1800000000,'quick','normal',4,0,1,0,0,2,0,NULL,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(5,1798619205087934,16777216,4,1800000000,'quick','normal',4,0,0,0,0,1,0,NULL,NULL,2,NULL,NULL,NULL,NULL);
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
INSERT INTO "rounds" VALUES(1798619203902335,1,0,'3 3 3 3','[[],[],[],[]]','TS TD AH 5C 3C KH 7C 7S AC 4C 2D 8H TH 8C KD QS KC 9C 4H KS 3S 5H JH QD JD 6C JC 3D QH 7H 7D 9D 4D 9H 6H QC 2C 6D 3H TC 4S 2H JS 8D 5S AS 6S 8S AD 2S 5D 9S','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619203902335,2,1,'3 2 2 3','[[[null,1,2,24]],[[null,null,1,12]],[[null,null,1,12]],[[null,null,1,17]]]','3C 7H AD 7C 5D 5C TD 8S QS 6D 4D 6H JH 2D KH 9H JS TC 9C KS 2S 9D AC 7S QH JC 6S 8C AS KC 3H QD 7D 4C 4H AH 3S 9S KD 2C 2H 6C QC TS 5H JD 5S 4S 8H 8D TH 3D','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619203902335,3,2,'3 2 1 3','[[[null,1,2,24],[null,1,2,18]],[[null,null,1,12],[1,null,2,20]],[[null,null,1,12],[1,null,2,15]],[[null,null,1,17],[1,null,2,25]]]','8H 7S 3S 3C 9D 4H TS 7H JH 4S 4C 7D 5S KD 6H JD QH 4D 3D AS AD 6S 3H 5C TD TH AH QC 2H JC QD TC 2C 8D 9H 2D 8C 7C 5D AC 5H 9C 6C KS QS 8S KH KC 2S 6D JS 9S','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619203902335,4,3,'1 2 1 3','[[[null,1,2,24],[null,1,2,18],[null,1,2,13]],[[null,null,1,12],[1,null,2,20],[null,null,1,17]],[[null,null,1,12],[1,null,2,15],[1,null,2,28]],[[null,null,1,17],[1,null,2,25],[1,null,2,14]]]','6C 5C 9H KC JD QD 3S 9C 3C TC 2H 7S JH 7D AC 3H 6S 4D 2D JC 4C KD QC QH TS 4S 3D 9D AD 8S 5H QS 2S JS AS 8D 8H KH 9S 4H 2C AH 5D TH KS 6H 5S TD 7H 6D 7C 8C','draw,pass,draw,knock,draw,draw,draw,draw','b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619203902335,5,0,'1 2 1 2','[[[null,1,2,24],[null,1,2,18],[null,1,2,13],[null,1,2,21]],[[null,null,1,12],[1,null,2,20],[null,null,1,17],[null,null,1,11]],[[null,null,1,12],[1,null,2,15],[1,null,2,28],[null,null,1,19]],[[null,null,1,17],[1,null,2,25],[1,null,2,14],[1,null,2,10]]]','KD 2S 6H 3S 2H KS QS TC AD QH 8D AC 3H TD JH 9C JD 4H AH 6C 8S 6S 5S 4S 8H QD 5D 5C TS 3D 9S 6D KC KH 7D 7H 2C JS 4C 7S JC AS QC 9H 4D 7C 9D 3C 2D TH 5H 8C','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619203902335,6,1,'1 1 1 2','[[[null,1,2,24],[null,1,2,18],[null,1,2,13],[null,1,2,21],[null,1,2,31]],[[null,null,1,12],[1,null,2,20],[null,null,1,17],[null,null,1,11],[null,null,1,12]],[[null,null,1,12],[1,null,2,15],[1,null,2,28],[null,null,1,19],[null,null,1,16]],[[null,null,1,17],[1,null,2,25],[1,null,2,14],[1,null,2,10],[null,null,1,30]]]','4C 9S 5C 8H JD KS 9H 4D JS 2C 3C QC 6D AC 2H 5H 8C 7H KH 2S 6C 6H JC AS 8S 9C KD 7C 4H 3D AD 8D 7D TS 3H 9D TH 5D KC 5S TD 3S QS QH TC 4S 2D 6S 7S QD AH JH','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619203902335,7,2,'0 1 1 2','[[],[[null,null,1,12],[1,null,2,20],[null,null,1,17],[null,null,1,11],[null,null,1,12],[1,null,2,16]],[[null,null,1,12],[1,null,2,15],[1,null,2,28],[null,null,1,19],[null,null,1,16],[1,null,2,19]],[[null,null,1,17],[1,null,2,25],[1,null,2,14],[1,null,2,10],[null,null,1,30],[1,null,2,21]]]','7D 4C KS 5D 6D QH 6C 4S AC QS 8D KH QC 2H TH 9D 8C TC 7H 7C JC AH 3D JH QD 9H 8H 3C 9C 5S 9S 2C 3H 4H AD TD 5H 3S KC 5C 6H 2S 8S AS 4D TS JS JD 6S 2D KD 7S','draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw','b2 b2 b3 b3 b1 b1 b2 b2 b3 b3 b1 b1 b2 b3 b1');
INSERT INTO "rounds" VALUES(1798619203902335,8,3,'0 1 1 1','[[],[[null,null,1,12],[1,null,2,20],[null,null,1,17],[null,null,1,11],[null,null,1,12],[1,null,2,16],[1,2,3,30]],[[null,null,1,12],[1,null,2,15],[1,null,2,28],[null,null,1,19],[null,null,1,16],[1,null,2,19],[2,null,3,21]],[[null,null,1,17],[1,null,2,25],[1,null,2,14],[1,null,2,10],[null,null,1,30],[1,null,2,21],[2,null,3,14]]]','9C KD 5D 2H 9H TS 4S 2C 5S 3D 6H 7H 4C KS TH AC TD 5H JH JC 8S 6D 4D JD 7S 7C 3S 6S 7D 6C 9D QD AH QC 8H KC AD KH 5C 2D QH 2S 8C AS TC 3C 3H 4H JS 8D 9S QS','draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw','b3 b3 b1 b1 b2 b2 b3 b3 b1 b1 b2 b2 b3 b3 b1 b1 b2 b2 b3 b3 b1 b1 b2 b2 b3 b3 b1 b1 b2 b3 b1');
INSERT INTO "rounds" VALUES(1798619203902335,9,1,'0 1 0 1','[[],[[null,null,1,12],[1,null,2,20],[null,null,1,17],[null,null,1,11],[null,null,1,12],[1,null,2,16],[1,2,3,30],[4,5,6,24]],[],[[null,null,1,17],[1,null,2,25],[1,null,2,14],[1,null,2,10],[null,null,1,30],[1,null,2,21],[2,null,3,14],[5,null,6,24]]]','9D 9C 3D 8H 2D TS 3S 3H 4H QH KD 2S 7H 6S 2H 4D QD 4C JD 6D 7C TH 8D 6C AC QS 8S 6H 5H 5S JC 7D QC 9S 5C JS JH KC 2C KH KS AD 3C AH 5D 9H 8C 7S 4S TD AS TC','draw,pass,draw,pass,draw,pass,draw,pass,draw,knock,draw,draw','b1 b1 b3 b3 b1 b1 b3 b3 b1 b1 b3 b1');
INSERT INTO "rounds" VALUES(1798619204009029,1,0,'3 3 3 3','[[],[],[],[]]','2D TD 4H KH 5D 3S AH 8S 2C 6H 8D 5S 7H TH 9D 6S 4C QC 6C 5C QH JC QD KD 9C 7D 8H JD 2H AS 8C QS 6D JH KC JS AC 3C 9S 2S 5H AD 3H 4D TC 9H 4S 7S 7C KS TS 3D','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204009029,2,1,'1 3 3 3','[[[null,1,2,7]],[[null,null,1,16]],[[null,null,1,17]],[[null,null,1,19]]]','9D 7C KS 4S 8S 3C 2S AC TC 3S 6D QD 9H 4D 6S 5H TD 6C 9S AH 7D 4C AD 2D 3H 8D 8C 5D 7S TH TS QC 2H 4H 3D JD 8H JH 2C KC JS KD 6H 5C JC 9C QH AS 7H QS KH 5S','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204009029,3,2,'0 3 2 3','[[],[[null,null,1,16],[1,null,2,19]],[[null,null,1,17],[1,null,2,16]],[[null,null,1,19],[1,null,2,27]]]','JD 4H 5D JC TD TH 2D AH QC 7C KD 9D TC JH 3H AS 8S 4S 2S 9C 6H 8H TS 7S 3C 2H KC 9S 5S AC 7D 3D 6D 8C 6C KS 4C 5H 9H 6S 7H QD 3S JS AD 2C QS 4D KH 8D 5C QH','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw','b2 b2 b3 b3 b1 b1 b2 b2 b3 b1 b2');
INSERT INTO "rounds" VALUES(1798619204009029,4,3,'0 2 2 3','[[],[[null,null,1,16],[1,null,2,19],[1,null,2,14]],[[null,null,1,17],[1,null,2,16],[1,2,3,27]],[[null,null,1,19],[1,null,2,27],[1,null,2,25]]]','9S KS 8D TD 4C 5S AD 2S 5C 6S KC AH 2D 3D 8C 4H 2C 7H 5D QC TS 2H QH 5H TH 6C AS 9D 4S KD KH 4D QD 8H 9C 6H 7D 3H AC 7C 3S TC JS 7S JD 3C JC QS 9H JH 6D 8S','draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw','b3 b3 b1 b1 b2 b2 b3 b3 b1 b1 b2 b2 b3 b3 b1 b1 b2 b2 b3 b3 b1 b2 b3');
INSERT INTO "rounds" VALUES(1798619204009029,5,1,'0 2 1 3','[[],[[null,null,1,16],[1,null,2,19],[1,null,2,14],[3,null,4,26]],[[null,null,1,17],[1,null,2,16],[1,2,3,27],[3,null,4,18]],[[null,null,1,19],[1,null,2,27],[1,null,2,25],[3,4,5,28]]]','AD 8C 4H 6C KH 9C 8H 3S TD JD QD TS 7S 7H QH 2C AS 9H QC 7D 6D 2H 5H 7C JC 6S 9S AC 3H QS 5C KS 4C 2D KD 8D 6H KC 2S AH 8S 5S JS 4S 3C 9D 4D TC 3D TH JH 5D','draw,knock,draw,draw,draw','b1 b1 b2 b3 b1');
INSERT INTO "rounds" VALUES(1798619204009029,6,3,'0 2 0 2','[[],[[null,null,1,16],[1,null,2,19],[1,null,2,14],[3,null,4,26],[null,1,2,21]],[],[[null,null,1,19],[1,null,2,27],[1,null,2,25],[3,4,5,28],[null,null,1,10]]]','9C TH QC 5S 2S 5D AH 8D 6D JS 2D AS JH 4C 6C JD TC 3C KH 5C 5H AC KD JC 3H QS 8C 6S TS QH 9D KC 7H 2H 7D 9H 3D AD TD QD KS 7C 8H 7S 4S 4H 2C 3S 9S 6H 8S 4D','draw,pass,draw,pass,draw,pass,draw,pass,draw,pass,draw,knock,draw,draw','b3 b3 b1 b1 b3 b3 b1 b1 b3 b3 b1 b1 b3 b1');
INSERT INTO "rounds" VALUES(1798619204009029,7,1,'0 2 0 1','[[],[[null,null,1,16],[1,null,2,19],[1,null,2,14],[3,null,4,26],[null,1,2,21],[2,3,4,26]],[],[[null,null,1,19],[1,null,2,27],[1,null,2,25],[3,4,5,28],[null,null,1,10],[3,null,4,21]]]','TD 2C 7S KD 4S 4D 3H 8H 7D 7C QS 6C 8C 5S 4H TH KH TS 6D 9S 6H JS QH 9C 8S QC 5D 4C AH 8D JH 3S KC 3C 9D JD AC 7H 2D TC QD 5C 2S KS 5H AD AS JC 3D 6S 9H 2H','draw,pass,draw,pass,draw,pass,draw,pass,draw,knock,draw,draw','b1 b1 b3 b3 b1 b1 b3 b3 b1 b1 b3 b1');
INSERT INTO "rounds" VALUES(1798619204044126,1,0,'3 3 3 3','[[],[],[],[]]','7D AD AH 2D TC KC KH QD 8C AS 8D 7C 2S 8S KD QC JD QS 2H 6C 4D 6D 3C 9D TS 5D 9S 4H 8H 3H JH 5H 4S JC 5S 9C 4C TH AC QH 6S KS 9H 2C TD 6H JS 3S 5C 7S 3D 7H','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204044126,2,1,'3 3 3 2','[[[null,1,2,18]],[[null,null,1,19]],[[null,null,1,21]],[[null,null,1,17]]]','7D 3S 2D 6S 8D 5H 3C 3H AS QH 2H 5S TD 3D 4C 8H 2S 9D QS 4S KD 2C AH 8S QC TC JH 9C JS 7H KC JC KS 5D 5C 6D JD 6C AD 4H AC 8C 6H 4D QD 9H 7S 9S TS 7C TH KH','draw,knock,draw,draw,draw,draw','b1 b1 b2 b3 f0 b1');
INSERT INTO "rounds" VALUES(1798619204044126,3,2,'3 3 3 1','[[[null,1,2,18],[null,null,1,11]],[[null,null,1,19],[null,1,2,25]],[[null,null,1,21],[null,null,1,15]],[[null,null,1,17],[null,null,1,7]]]','TC 4C 3D 9S 4D 8D 6S 4H AS 9C 3C AD QH QS 9D TH 5S 5C KS JD QD 6C 2D 8S 7D AC JC KH 7H 8C 4S KD QC 8H 5H 3S TD 6H 2S JS 7C 2C 3H 5D KC AH 7S 2H JH TS 9H 6D','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204044126,4,3,'3 2 3 1','[[[null,1,2,18],[null,null,1,11],[null,1,2,16]],[[null,null,1,19],[null,1,2,25],[null,null,1,14]],[[null,null,1,21],[null,null,1,15],[1,null,2,16]],[[null,null,1,17],[null,null,1,7],[1,null,2,18]]]','JH QH AC 8C 9C 3S 4C 6H JC 7C 6S 4D JS 5H KH 9S KS 3H 3D JD 7S TS 6D QD QC TD AD 9D 8S 7D 5C 2H QS 2D 2S 7H AH 2C 4H TC 5D KC KD TH AS 4S 9H 3C 8H 5S 8D 6C','draw,pass,draw,knock,draw,draw,draw,draw','b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204044126,5,0,'3 2 2 1','[[[null,1,2,18],[null,null,1,11],[null,1,2,16],[null,1,2,18]],[[null,null,1,19],[null,1,2,25],[null,null,1,14],[null,null,1,15]],[[null,null,1,21],[null,null,1,15],[1,null,2,16],[null,null,1,9]],[[null,null,1,17],[null,null,1,7],[1,null,2,18],[1,null,2,20]]]','KD 4C 2H 3C AC 8H 2S KS TC TS QC JC AH 3S AD 2C 5S 7D 9S TH QS 8D 5H 7C 9D 3D 4H 5D 6D JS 6C QD 5C KH 4D TD AS KC 7H 9H 6S 2D 8S 4S 8C 6H 7S JH 9C QH JD 3H','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204044126,6,1,'3 2 1 1','[[[null,1,2,18],[null,null,1,11],[null,1,2,16],[null,1,2,18],[null,1,2,21]],[[null,null,1,19],[null,1,2,25],[null,null,1,14],[null,null,1,15],[null,null,1,13]],[[null,null,1,21],[null,null,1,15],[1,null,2,16],[null,null,1,9],[null,null,1,11]],[[null,null,1,17],[null,null,1,7],[1,null,2,18],[1,null,2,20],[null,null,1,15]]]','8S KD 8H AH QC KH 3D 8C 6H 5D 4H 3C 5H 8D 2C 9C KC 4C AD TD 7S 3H 9H AS 5S TH JD JC 2H 3S 4S 9S 9D 7C 6C 2D 4D TC KS 6S 6D QS 5C QD 7D TS JS JH 2S QH 7H AC','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204044126,7,2,'3 2 1 0','[[[null,1,2,18],[null,null,1,11],[null,1,2,16],[null,1,2,18],[null,1,2,21],[null,1,2,20]],[[null,null,1,19],[null,1,2,25],[null,null,1,14],[null,null,1,15],[null,null,1,13],[1,null,2,20]],[[null,null,1,21],[null,null,1,15],[1,null,2,16],[null,null,1,9],[null,null,1,11],[1,null,2,23]],[]]','4D 8S TD 2H 5H JS TS 2S 7H QC 3S 8C TH 9C KD QH 8H 9S 5D AS KS JC 5C 3D 5S 2C QS 6C 3H 7C 4H JD 6H KH 4C JH 9D 9H KC 3C QD 7S AC 8D AD 7D 4S TC AH 6D 6S 2D','draw,pass,draw,knock,draw,draw,draw','b2 b2 p0 p0 b1 b2 f0');
INSERT INTO "rounds" VALUES(1798619204044126,8,0,'3 1 1 0','[[[null,1,2,18],[null,null,1,11],[null,1,2,16],[null,1,2,18],[null,1,2,21],[null,1,2,20],[null,1,2,13]],[[null,null,1,19],[null,1,2,25],[null,null,1,14],[null,null,1,15],[null,null,1,13],[1,null,2,20],[null,null,1,10]],[[null,null,1,21],[null,null,1,15],[1,null,2,16],[null,null,1,9],[null,null,1,11],[1,null,2,23],[1,null,2,12]],[]]','5H TC 2H 6S 9C AC 4S 5C JD 4H KC QH KD 2S 9D 3C 7C 4C JH 9S 7H 5D 6D 3D AH KS 2C TS 3S AD TD KH 6H 2D 8C 8D 3H JS 4D JC 7D QC QS 6C 7S 8H 8S TH 5S 9H QD AS','draw,knock,draw,draw,draw','p0 p0 b1 b2 f0');
INSERT INTO "rounds" VALUES(1798619204044126,9,1,'1 1 1 0','[[[null,1,2,18],[null,null,1,11],[null,1,2,16],[null,1,2,18],[null,1,2,21],[null,1,2,20],[null,1,2,13],[null,1,2,10]],[[null,null,1,19],[null,1,2,25],[null,null,1,14],[null,null,1,15],[null,null,1,13],[1,null,2,20],[null,null,1,10],[null,null,1,34]],[[null,null,1,21],[null,null,1,15],[1,null,2,16],[null,null,1,9],[null,null,1,11],[1,null,2,23],[1,null,2,12],[null,null,1,12]],[]]','KS TH QC 7D 9H AH JD 8D AC 4C AS KD 4D 8S 3S 7S 3H 2C AD JC 6D KH TD 4S QS 9D 6C TS 9C 2D 8H 5H 7C 7H JS 4H 2S JH 5C TC 9S QH 6S 5D QD KC 2H 3C 6H 5S 3D 8C','draw,pass,draw,pass,draw,knock,draw,draw,draw','b1 b1 b2 b2 p0 p0 b1 b2 f0');
INSERT INTO "rounds" VALUES(1798619204044126,10,0,'1 1 0 0','[[[null,1,2,18],[null,null,1,11],[null,1,2,16],[null,1,2,18],[null,1,2,21],[null,1,2,20],[null,1,2,13],[null,1,2,10],[null,1,2,21]],[[null,null,1,19],[null,1,2,25],[null,null,1,14],[null,null,1,15],[null,null,1,13],[1,null,2,20],[null,null,1,10],[null,null,1,34],[1,null,2,21]],[],[]]','3S 8H 6H QS 6D 8D QH 5D 3C JS JC 4S 3H AD KH 2D 8S 7D 4C 7H 4D 5S 7C 7S 9D 6S TH 3D 2H JD TD TS 5H AS AC KS 6C AH 9S TC 9H 9C JH QD QC 4H KD 8C 2C KC 5C 2S','draw,knock,draw,draw','p0 p0 b1 f0');
INSERT INTO "rounds" VALUES(1798619204140002,1,0,'10 10 10 10','[[],[],[],[]]','8D 8H AS QD 4H 9D 5H KS KH 7D 9S QS TC KC JD 4S 5S 2D 6D 8C 4C 7H JS KD QC 3D 2H 5D 5C 3S 3H 6C 8S 6H 7S TH AH 2S AD AC JC 4D 3C 6S QH TD 2C JH 9C 9H 7C TS','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204140002,2,1,'8 10 10 10','[[[null,1,2,14]],[[null,null,1,16]],[[null,null,1,20]],[[null,null,1,24]]]','KH 7D 5C 8D 9H JS KD TH 7C 4D 7S 6S 9D QH 2C 4C 5D AH 7H 6H 6D TS 2S TD 2H KC 8S 5H JH QD 3H TC 8H AC 2D 9S QS 8C AS 3S 3C JD 4H KS 6C AD 3D 9C JC 4S QC 5S','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204140002,3,2,'8 10 10 9','[[[null,1,2,14],[null,1,2,16]],[[null,null,1,16],[1,null,2,19]],[[null,null,1,20],[1,null,2,21]],[[null,null,1,24],[1,null,2,10]]]','3D 9S 3H 6D AC 5D KH 4D 7S 4H 3C KS QD AS TD 3S KC JS TS 9C 9D TC 2D 4S 8S AD 5H 2S 5S JH TH 8D QH 6S AH 8C 5C JC 4C JD 6H QS QC 8H KD 6C 2H 9H 7C 2C 7H 7D','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204140002,4,3,'7 9 10 9','[[[null,1,2,14],[null,1,2,16],[null,1,2,13]],[[null,null,1,16],[1,null,2,19],[null,null,1,13]],[[null,null,1,20],[1,null,2,21],[1,null,2,21]],[[null,null,1,24],[1,null,2,10],[1,null,2,30]]]','KH 9S 7S 3H AC JS 8D 2D TS QH 4H 3D 4C 8S 5C 6H TC 7C KS JC QC 9H 7H 5D 3S TH 6D KD AS 8H TD 9C 2S 5H 2C 9D QD 2H JD AD QS 7D 8C 4S 4D 6S 6C KC 5S JH AH 3C','draw,pass,draw,knock,draw,draw,draw,draw','b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204140002,5,0,'7 8 10 9','[[[null,1,2,14],[null,1,2,16],[null,1,2,13],[null,1,2,27]],[[null,null,1,16],[1,null,2,19],[null,null,1,13],[null,null,1,8]],[[null,null,1,20],[1,null,2,21],[1,null,2,21],[null,null,1,9]],[[null,null,1,24],[1,null,2,10],[1,null,2,30],[1,null,2,25]]]','KD 3D 4C TH 2D AD 4D 2C AC 9S 8S KS 7C 8D 9D TS 5D 5S JD 7H TC 4H 8H QC JS 7D 3S 6S 7S 9C 3C 2S 4S 8C 3H JC KH AH JH 2H QH 6C TD QD 6D AS QS 5C KC 6H 5H 9H','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204140002,6,1,'7 8 9 9','[[[null,1,2,14],[null,1,2,16],[null,1,2,13],[null,1,2,27],[null,1,2,18]],[[null,null,1,16],[1,null,2,19],[null,null,1,13],[null,null,1,8],[null,null,1,22]],[[null,null,1,20],[1,null,2,21],[1,null,2,21],[null,null,1,9],[null,null,1,13]],[[null,null,1,24],[1,null,2,10],[1,null,2,30],[1,null,2,25],[null,null,1,20]]]','9H KH 5C 2S TD 5D 9C 4S JD 7C 6D TS 8S AS KC 3H QD 6H 5S 8D 7H 3D 8H 7S JS QS KS 4C 9D 6C TC KD JH QH 2C 4H 9S 3C 6S AH 2H 8C 5H TH QC 7D 2D JC AD 4D 3S AC','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204140002,7,2,'6 8 8 9','[[[null,1,2,14],[null,1,2,16],[null,1,2,13],[null,1,2,27],[null,1,2,18],[null,1,2,16]],[[null,null,1,16],[1,null,2,19],[null,null,1,13],[null,null,1,8],[null,null,1,22],[1,null,2,30]],[[null,null,1,20],[1,null,2,21],[1,null,2,21],[null,null,1,9],[null,null,1,13],[1,null,2,16]],[[null,null,1,24],[1,null,2,10],[1,null,2,30],[1,null,2,25],[null,null,1,20],[1,null,2,24]]]','QD TC 5S QH 9D 9C 3H 7D KS AD 6S TS 9H 5H JH 5C 7H 4C TH KD 8H KH 2S 9S AC 7S KC JS 4D AH QC 2C 6H 7C 4S 6C 8D 5D 2H JD 8S QS 2D TD AS 3S 6D JC 3D 4H 8C 3C','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204232753,1,0,'10 10 10 10','[[],[],[],[]]','7S 8C 3H KS QC 5C 7H 6S QS TS 7D 2C 9D 5D 2H 3D JS QD JH AH AS 4D KH 5S 3S 8S KD TD AC 9H 7C 9S 6H TC 6D JC 3C 5H 4H 8H TH 4C AD 9C KC QH 4S 8D 2S 6C 2D JD','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204232753,2,1,'10 10 9 10','[[[null,1,2,27]],[[null,null,1,13]],[[null,null,1,12]],[[null,null,1,16]]]','5C 7H TS 6S 3H 4H 5H AC TC JC 2C 9D 6C 9H 2S 4D JS QH 4C 5D KC QS 4S AD 7D JH AS 8C 3S 3C AH JD 7S 9C TD 6D KD 9S 8H QD 2D KS TH 8S QC KH 8D 7C 5S 3D 6H 2H','draw,knock,draw,draw,draw,draw','b1 b1 b2 b3 f0 b1');
INSERT INTO "rounds" VALUES(1798619204232753,3,2,'10 10 9 9','[[[null,1,2,27],[null,null,1,13]],[[null,null,1,13],[null,1,2,21]],[[null,null,1,12],[null,null,1,20]],[[null,null,1,16],[null,null,1,12]]]','3C JC 9D JH JS KD 9H 5S 6S 7S 4D QC TS 9C 4S 6H KC 4C 5H TC QH AD 7H 7D 7C TD TH QD 8D KH 2H 8S QS JD AS 5D 2C AH 4H 5C 8C AC 2S 6C 8H 3D 3S 9S 6D KS 3H 2D','draw,knock,draw,draw,draw,draw','b2 b2 b3 f0 b1 b2');
INSERT INTO "rounds" VALUES(1798619204232753,4,3,'9 10 9 9','[[[null,1,2,27],[null,null,1,13],[null,null,1,13]],[[null,null,1,13],[null,1,2,21],[null,null,1,16]],[[null,null,1,12],[null,null,1,20],[null,1,2,26]],[[null,null,1,16],[null,null,1,12],[null,null,1,19]]]','TS 9H TC 2C 5C 3H JD QH 2H 3C 9S 6C 5D 9D 6D 7S 4C 5H 8D TD TH KD 3D 2D 6H 9C JS AC AD AS 7C 7H 3S 4S 8C JC QC QD 6S 5S 8S 4D 8H KS QS 7D JH KH KC 4H 2S AH','draw,pass,draw,knock,draw,draw,draw,draw','b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204232753,5,0,'9 10 8 8','[[[null,1,2,27],[null,null,1,13],[null,null,1,13],[null,1,2,17]],[[null,null,1,13],[null,1,2,21],[null,null,1,16],[null,null,1,16]],[[null,null,1,12],[null,null,1,20],[null,1,2,26],[null,null,1,10]],[[null,null,1,16],[null,null,1,12],[null,null,1,19],[1,null,2,10]]]','KS 3C 8C 2H 9S AD 2S 7C 5D 8H TS 7D JC 4C 3S QC 9C 6H KC 5C KD QS 5H 6D QD 9D 8D JD 7S 4H KH AS 5S 8S JS 6C TH TD 4S 3H JH 4D QH 2D 2C TC AC 6S 7H AH 9H 3D','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204232753,6,1,'9 9 8 8','[[[null,1,2,27],[null,null,1,13],[null,null,1,13],[null,1,2,17],[null,1,2,19]],[[null,null,1,13],[null,1,2,21],[null,null,1,16],[null,null,1,16],[null,null,1,11]],[[null,null,1,12],[null,null,1,20],[null,1,2,26],[null,null,1,10],[null,null,1,15]],[[null,null,1,16],[null,null,1,12],[null,null,1,19],[1,null,2,10],[null,null,1,17]]]','QD TC TS TD AC QH 6S JH KS 6C QC JD 5H 4H JC 6H 5C 4C 2S 3S TH 7H KD 9C 7C AD 2H 5S 4D 8H AH KH 8D 5D 8S 2C 6D JS AS 7D QS 3C 7S 4S 9S 9H 2D 8C KC 9D 3D 3H','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619204232753,7,2,'9 8 8 8','[[[null,1,2,27],[null,null,1,13],[null,null,1,13],[null,1,2,17],[null,1,2,19],[null,1,2,20]],[[null,null,1,13],[null,1,2,21],[null,null,1,16],[null,null,1,16],[null,null,1,11],[1,null,2,16]],[[null,null,1,12],[null,null,1,20],[null,1,2,26],[null,null,1,10],[null,null,1,15],[1,null,2,20]],[[null,null,1,16],[null,null,1,12],[null,null,1,19],[1,null,2,10],[null,null,1,17],[1,null,2,20]]]','3D QH 2S 4S TH 6C AH 4H 3S KH 7S TS AC 9C 8C 4C 8S 6S 7D 7H JD 3H 2H QC 8D 5H KC 5S 4D 2C 9S 6D AD 9D AS KD 3C 5C 7C 9H KS 8H JH JS JC 6H 2D 5D TC QS TD QD','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205053859,1,0,'4 4 4 4','[[],[],[],[]]','7H AC JH 9C TS QD QS 9H KH 7S QC 9D 8H QH KD 9S AH 8C AD KC AS 7D TH TC JS 8D 7C JC 8S TD KS JD','keep,knock,take KD,discard 7S,take QH,discard JH,pass','b3 p0 b1 b1 b2 b2 b3');
INSERT INTO "rounds" VALUES(1798619205087934,1,0,'1 1 1 1','[[],[],[],[]]','TC 5C 2S 7D 7H QC AD 7C AH 7S 3C AC AS 2D 9C 3H 6S TH JH 3D JC JD 6H 3S 9S 5H 2C 4S 9H JS KS 5D 4C TD TS 6C 8C 4H 6D QS KC KD 2H 8D QD QH KH 5S 8H 8S 9D 4D','draw,knock,draw,draw,draw,draw','p0 p0 f1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205087934,2,1,'1 1 0 1','[[[null,1,2,18]],[[null,null,1,15]],[],[[null,null,1,18]]]','KH TD JC 2S 3H 6S 5H 4D 5C 7D 4C 8H 8S 3D JD QH 6C JH AC 2D KC JS AD 5S 6D 2C QS QD 7C 5D 6H 9S 7H 3C TS 4S KS 9H TC TH AS 4H 8D 9C AH 3S 7S QC KD 9D 8C 2H','draw,knock,draw,draw,draw','p1 p1 b3 f0 f1');
INSERT INTO "rounds" VALUES(1798619205087934,3,0,'1 1 0 0','[[[null,1,2,18],[null,null,1,15]],[[null,null,1,15],[null,1,2,15]],[],[]]','5D AS JD 6C KC 3D QD 5H 2D KD 7C 8S TS 2C 9S 3H JS 4D 6S 2S JH QS TD 3C TC 4H AD 9C 7D 2H 8C 4S 9H 7H TH 8D 5C QH 3S AC 6D 6H KS QC 4C 5S 7S JC 9D 8H AH KH','draw,knock,draw,draw','p0 p0 f1 f0');
INSERT INTO "rounds" VALUES(1798619205225461,1,0,'10 10 10 10','[[],[],[],[]]','JH KH 9H QH 3C TH TC 2H 6S KD 4D 8D 5D JS 2D 6D 3H AH 3D 7S 9D 7C 6H 8H 6C 5S QS TS 3S 5C QC 7H KC AD 9C QD 8C 5H JD AS 9S 4S 4C 8S JC 7D 4H 2C TD KS 2S AC','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205225461,2,1,'10 10 9 10','[[[null,1,2,13]],[[null,null,1,20]],[[null,null,1,10]],[[null,null,1,14]]]','KH 2H AH 8S TH 7S QS KD 7C 4S 4C 6C 8C JS KC 5S QC 8D 2S 9S AC KS 4H 5H QH JC TD TC 9C 6H AD 9H 3S 6D JH AS 9D 8H 7H 5C 4D 2C 7D JD QD 5D 6S 2D 3D 3C 3H TS','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205225461,3,2,'10 10 9 9','[[[null,1,2,13],[null,1,2,22]],[[null,null,1,20],[1,null,2,25]],[[null,null,1,10],[1,null,2,21]],[[null,null,1,14],[1,null,2,14]]]','7C 6D 8S 3D 6C 9D 2D 4S 3S 9H 8C TD 9C JS 8H JC 3C KD AH 5S 8D QH 4H KC TS AD 9S 6H QC 5H JD AC 2H 2C 2S QS 4C QD 3H TH JH 7H 7S TC 5D 7D KS AS 5C 4D KH 6S','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205225461,4,3,'10 9 9 9','[[[null,1,2,13],[null,1,2,22],[null,1,2,19]],[[null,null,1,20],[1,null,2,25],[null,null,1,13]],[[null,null,1,10],[1,null,2,21],[1,null,2,25]],[[null,null,1,14],[1,null,2,14],[1,null,2,25]]]','QS TD 3D 4C KC 6S 7D JH TH 8S 9S 6H 6C QH AS 9H 3H 5S 4S 3C 7H JC JS AD QC TS 3S 8H 4D 7S 5C 2D 6D 4H 9C 5H 9D 2S 8C KD KS 5D 7C 8D 2C TC AH AC 2H JD KH QD','draw,pass,draw,knock,draw,draw,draw,draw','b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205225461,5,0,'10 9 9 8','[[[null,1,2,13],[null,1,2,22],[null,1,2,19],[null,1,2,19]],[[null,null,1,20],[1,null,2,25],[null,null,1,13],[null,null,1,20]],[[null,null,1,10],[1,null,2,21],[1,null,2,25],[null,null,1,25]],[[null,null,1,14],[1,null,2,14],[1,null,2,25],[1,null,2,16]]]','5D KC 7H 2D 8H 4H 4S JH QS 8S KS 6C 5H JS 4D 9D 2S TC 3D 4C TH KH TD 5C 2H AC 7S AH AS 3H 5S QD KD AD 6H 8C 3S 9C QC 8D 7C 3C 2C 6S TS 6D 9H 9S JC JD 7D QH','draw,knock,draw,draw,draw,draw','p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205225461,6,1,'10 9 9 7','[[[null,1,2,13],[null,1,2,22],[null,1,2,19],[null,1,2,19],[null,1,2,13]],[[null,null,1,20],[1,null,2,25],[null,null,1,13],[null,null,1,20],[null,null,1,18]],[[null,null,1,10],[1,null,2,21],[1,null,2,25],[null,null,1,25],[null,null,1,14]],[[null,null,1,14],[1,null,2,14],[1,null,2,25],[1,null,2,16],[null,null,1,11]]]','TH 8D 7S 4H AS 4S 5S 9S 4C 7C 6D TC 9H KH 8H QD 9D AC 3C 2H KS KD 8S 2D 6H 6S 5H QS JH AH 2S 6C 3H JS QH JD 3D QC 7H TS TD JC AD 9C 5D KC 4D 7D 5C 2C 8C 3S','draw,pass,draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b1 b1 b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
INSERT INTO "rounds" VALUES(1798619205225461,7,2,'8 9 9 7','[[[null,1,2,13],[null,1,2,22],[null,1,2,19],[null,1,2,19],[null,1,2,13],[null,1,2,10]],[[null,null,1,20],[1,null,2,25],[null,null,1,13],[null,null,1,20],[null,null,1,18],[1,null,2,19]],[[null,null,1,10],[1,null,2,21],[1,null,2,25],[null,null,1,25],[null,null,1,14],[1,null,2,18]],[[null,null,1,14],[1,null,2,14],[1,null,2,25],[1,null,2,16],[null,null,1,11],[1,null,2,12]]]','JC KC 5H QS JS 7C KD 6D 2S 3C TD 6H 3S 3H QC 8H JD 6C AD AS 5S 6S 2C 4C KH 8S QH QD AH 4H 8C 5C 7D AC 9C 2D 4D KS 9H 9D 9S TC 3D TS 7H TH 5D 7S 2H 8D JH 4S','draw,pass,draw,pass,draw,knock,draw,draw,draw,draw','b2 b2 b3 b3 p0 p0 b1 b2 b3 f0');
CREATE TABLE scores (
	contest_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	chips INTEGER, 
	taken INTEGER, username TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (contest_id, user_id, board_id), 
	CONSTRAINT fk_scores_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(1798619204134480,4611686018427387905,16777216,'Mara',6,6,'mara');
INSERT INTO "scores" VALUES(1798619204228616,2,16777216,'Jo',NULL,NULL,'jo');
INSERT INTO "scores" VALUES(1798619204228616,4611686018427387905,16777216,'Mara',8,7,'mara');
INSERT INTO "scores" VALUES(1798619205205359,3,16777216,'Sam',8,6,'sam');
INSERT INTO "scores" VALUES(1798619205205359,4,16777216,'Kim',NULL,NULL,'kim');
CREATE TABLE seasons (
	board_id BIGINT NOT NULL, 
	month TEXT NOT NULL, 
	decided BOOLEAN DEFAULT 0 NOT NULL, 
	announced BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (board_id, month)
)
 WITHOUT ROWID

;
INSERT INTO "seasons" VALUES(16777216,'2026-12',1,1);
INSERT INTO "seasons" VALUES(16777216,'2027-01',0,0);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id BIGINT, 
	name TEXT NOT NULL, 
	chips INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	thirty_ones INTEGER NOT NULL, 
	knocks INTEGER NOT NULL, 
	backfires INTEGER NOT NULL, username TEXT DEFAULT '' NOT NULL, novice BOOLEAN DEFAULT 0 NOT NULL, settled BOOLEAN DEFAULT 0 NOT NULL, left_in INTEGER, left_at INTEGER, out_at INTEGER, claim TEXT, joined_in INTEGER, slot TEXT, unranked TEXT, wish TEXT, wins INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1798619203902335,0,4611686018427387905,'Mara',0,0,0,6,2,'mara',1,1,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619203902335,1,NULL,'Dash',1,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619203902335,2,NULL,'Sage',0,0,0,0,0,'',0,0,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619203902335,3,NULL,'Blaze',0,0,0,0,0,'',0,0,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204009029,0,4611686018427387905,'Mara',0,0,0,2,2,'mara',1,1,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204009029,1,NULL,'Dash',2,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204009029,2,NULL,'Sage',0,0,0,0,0,'',0,0,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204009029,3,NULL,'Blaze',0,0,0,0,0,'',0,0,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204044126,0,4611686018427387905,'Mara',1,0,0,9,1,'mara',0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204044126,1,NULL,'Dash',0,0,0,0,0,'',0,0,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204044126,2,NULL,'Sage',0,0,0,0,0,'',0,0,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204044126,3,NULL,'Blaze',0,0,0,0,0,'',0,0,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204140002,0,4611686018427387905,'Mara',6,0,0,7,3,'mara',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204140002,1,NULL,'Dash',7,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204140002,2,NULL,'Sage',8,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204140002,3,NULL,'Blaze',9,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204232753,0,4611686018427387905,'Mara',8,0,0,5,1,'mara',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204232753,1,NULL,'Dash',8,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204232753,2,NULL,'Sage',7,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204232753,3,NULL,'Blaze',8,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204369070,0,2,'Jo',10,0,0,0,0,'jo',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204369070,1,NULL,'Dash',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204369070,2,NULL,'Sage',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204369070,3,NULL,'Blaze',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204412098,0,4611686018427387905,'Mara',3,0,0,0,0,'mara',0,0,NULL,NULL,NULL,'own 101',NULL,'16777216 0',NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204412098,1,NULL,'Dash',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204412098,2,NULL,'Sage',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204412098,3,NULL,'Blaze',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204429063,0,2,'Jo',3,0,0,0,0,'jo',1,0,NULL,NULL,NULL,'own 102',NULL,'16777216 0',NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204429063,1,NULL,'Dash',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204429063,2,NULL,'Sage',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619204429063,3,NULL,'Blaze',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205053859,0,2,'Jo',2,0,0,1,1,'jo',1,0,NULL,NULL,NULL,'own 103',NULL,'16777216 1',NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205053859,1,NULL,'Dash',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205053859,2,NULL,'Sage',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205053859,3,NULL,'Blaze',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205065271,0,4611686018427387905,'Mara',3,0,0,0,0,'mara',0,0,NULL,NULL,NULL,'friends 104',NULL,'16777216 1',NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205065271,1,2,'Jo',3,0,0,0,0,'jo',1,0,NULL,NULL,NULL,'friends 104',NULL,'16777216 2',NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205065271,2,NULL,'Sage',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205065271,3,NULL,'Blaze',3,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205065271,100,3,'Sam',0,0,0,0,0,'sam',1,0,NULL,NULL,NULL,'friends 104',NULL,NULL,NULL,'waiting',0);
INSERT INTO "seats" VALUES(1798619205087934,0,3,'Sam',1,0,0,2,0,'sam',1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205087934,1,4,'Kim',0,0,0,1,0,'kim',1,1,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205087934,2,NULL,'Sage',0,0,0,0,0,'',0,0,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205087934,3,NULL,'Blaze',0,0,0,0,0,'',0,0,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205171057,0,3,'Sam',0,0,0,0,0,'sam',0,0,NULL,NULL,NULL,'friends 105',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205171057,1,4,'Kim',0,0,0,0,0,'kim',0,0,NULL,NULL,NULL,'friends 105',NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205171057,100,3,'Sam',0,0,0,0,0,'sam',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'nothing',1);
INSERT INTO "seats" VALUES(1798619205225461,0,3,'Sam',8,0,0,7,1,'sam',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205225461,1,NULL,'Dash',8,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205225461,2,NULL,'Sage',9,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205225461,3,NULL,'Blaze',7,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205277651,0,4,'Kim',10,0,0,0,0,'kim',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205277651,1,NULL,'Dash',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205277651,2,NULL,'Sage',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(1798619205277651,3,NULL,'Blaze',10,0,0,0,0,'',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	defaults TEXT DEFAULT '{}' NOT NULL, 
	language TEXT, 
	daily_channel BIGINT, 
	daily_language TEXT, 
	member BOOLEAN DEFAULT 0 NOT NULL, 
	removed_at BIGINT, champions_role BIGINT, 
	CONSTRAINT pk_servers PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(16777216,'{"chips": 3}',NULL,5,NULL,0,NULL,77);
CREATE TABLE shares (
	contest_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	CONSTRAINT pk_shares PRIMARY KEY (contest_id, user_id, channel_id), 
	CONSTRAINT fk_shares_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id) ON DELETE CASCADE
);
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
INSERT INTO "standings" VALUES(16777216,4611686018427387905,'2026-12',1,1,3);
INSERT INTO "standings" VALUES(16777216,4611686018427387905,'2026-W53',1,1,3);
INSERT INTO "standings" VALUES(16777216,4611686018427387905,'all',1,1,3);
CREATE TABLE tournament_counts (
	user_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	finished INTEGER NOT NULL, 
	CONSTRAINT pk_tournament_counts PRIMARY KEY (user_id, board_id)
);
CREATE TABLE tournament_wins (
	user_id BIGINT NOT NULL, 
	board_id BIGINT NOT NULL, 
	contest_id BIGINT NOT NULL, 
	CONSTRAINT pk_tournament_wins PRIMARY KEY (user_id, board_id, contest_id)
);
CREATE TABLE used_tries (
	contest_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	CONSTRAINT pk_used_tries PRIMARY KEY (contest_id, digest), 
	CONSTRAINT fk_used_tries_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id) ON DELETE CASCADE
);
CREATE TABLE wearers (
	guild_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	worn TEXT NOT NULL, 
	obstacle TEXT, 
	try_at BIGINT DEFAULT '0' NOT NULL, 
	forgotten BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_wearers PRIMARY KEY (guild_id, role_id, user_id)
);
CREATE TABLE weeks (
	board_id BIGINT NOT NULL, 
	monday INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	chips INTEGER NOT NULL, 
	taken INTEGER NOT NULL, username TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_weeks PRIMARY KEY (board_id, monday, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "weeks" VALUES(16777216,20829,4611686018427387905,'Mara',14,13,'mara');
CREATE INDEX ix_names_user_id ON names (user_id);
CREATE INDEX ix_results_board_id ON results (board_id, user_id, id);
CREATE INDEX ix_standings_board_id ON standings (board_id, period, banked, wins, user_id);
CREATE INDEX ix_seats_user_id ON seats (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_channel_id ON games (channel_id, closed_at);
CREATE INDEX ix_games_closed_at ON games (closed_at) WHERE closed_at IS NOT NULL;
CREATE UNIQUE INDEX uq_games_rematch_of ON games (rematch_of) WHERE status = 'lobby';
CREATE INDEX ix_games_closer_id ON games (closer_id) WHERE closer_id IS NOT NULL;
CREATE UNIQUE INDEX uq_seats_claim ON seats (claim, user_id) WHERE claim IS NOT NULL;
CREATE INDEX ix_copies_expires_at ON copies (expires_at) WHERE expires_at IS NOT NULL;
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
CREATE INDEX ix_bars_user_id ON bars (user_id);
CREATE INDEX ix_seasons_decided ON seasons (decided, month);
CREATE INDEX ix_champions_user_id ON champions (user_id);
CREATE INDEX ix_wearers_user_id ON wearers (user_id);
CREATE INDEX ix_removals_user_id ON removals (user_id);
CREATE INDEX ix_shares_user_id ON shares (user_id);
CREATE INDEX ix_shares_board_id ON shares (board_id);
CREATE INDEX ix_months_user_id ON months (user_id);
CREATE INDEX ix_months_board_id ON months (board_id, month, chips, taken, user_id);
CREATE INDEX ix_tournament_counts_board_id ON tournament_counts (board_id);
CREATE UNIQUE INDEX uq_contests_claim ON contests (claim, opener_id) WHERE claim IS NOT NULL;
CREATE UNIQUE INDEX uq_seats_slot ON seats (slot, user_id) WHERE slot IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1798619205277651);
INSERT INTO "sqlite_sequence" VALUES('contests',1798619205205359);
COMMIT;
