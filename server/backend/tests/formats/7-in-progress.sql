PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-29 18:19:32',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',1585810);
INSERT INTO "_sqlx_migrations" VALUES(2,'workshop','2026-12-29 18:19:32',1,X'866D85F3E73F357F855CA40DFD1C15E04E4C81A610D121BBA8F8EBF70A1301F4B0C1EE995F3BECD113A52D4C64D890F7',4121223);
INSERT INTO "_sqlx_migrations" VALUES(3,'bot','2026-12-29 18:19:32',1,X'69707A3B2436CA6DFB8006D5B17EC9581707A7D10303EBCD555FC7D89A8874E3D1C6B59868449B6BC737AC4D30E3E513',1913478);
INSERT INTO "_sqlx_migrations" VALUES(4,'records','2026-12-29 18:19:32',1,X'64CD55D7F6FA0D4D9DCFBC24DD6A82C418519C07DAD6B760E53E58F90D2B3F5D6A31CE462AA634723D842CBC6A73AE53',388058);
INSERT INTO "_sqlx_migrations" VALUES(5,'pixel','2026-12-29 18:19:32',1,X'AAB0E10A0DA01BB10E8F47C400CC3D253EE6B8A5F29922ECC11BE5B671C4EDB091E56A8FD5E9EA97D93E4AD4BBE2210E',2064090);
INSERT INTO "_sqlx_migrations" VALUES(6,'arena','2026-12-29 18:19:32',1,X'BBFE9A552BCFCCA09D1994A6CCE6C5B5C210AF65011DDB47465B47A6E2D8CA5022B7F610629D0BACB1023C9141C85CE4',1047245);
INSERT INTO "_sqlx_migrations" VALUES(7,'events','2026-12-29 18:19:32',1,X'EC4DE115E64C3FAE9CC3D1592006E812BA4A97AE4824FDDB65119277DF131498F062C49D275588B4C2596AB3F7A3EA8E',768853);
CREATE TABLE arena_dues (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id)
);
CREATE TABLE arena_fights (
    id BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE arena_ledger (
    number BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    moved_at BIGINT NOT NULL,
    -- In hundredths, and negative if it was spent.
    gold BIGINT NOT NULL,
    -- JSON, like the item that came or went with it.
    reason TEXT NOT NULL,
    item TEXT
);
CREATE TABLE arena_offers (
    quiz_id TEXT PRIMARY KEY REFERENCES quizzes (id) ON DELETE CASCADE
);
CREATE TABLE chats (
    id BIGINT PRIMARY KEY,
    lang TEXT,
    -- 1 once someone has chosen the language, which a guess then never replaces.
    lang_chosen BIGINT NOT NULL DEFAULT 0,
    -- The supergroup that this group became.
    moved_to BIGINT UNIQUE
);
INSERT INTO "chats" VALUES(900,'ru',0,NULL);
INSERT INTO "chats" VALUES(5000000000,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999992081,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999984162,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999968324,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999960405,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999952486,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999936648,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999928729,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999920810,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999904972,'ru',0,NULL);
INSERT INTO "chats" VALUES(4999897053,'ru',0,NULL);
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    ended_at BIGINT
);
INSERT INTO "codes" VALUES('464101','7aec9a6722e66f839a96e66ac3e64c9e',NULL);
INSERT INTO "codes" VALUES('460813','383983db429bb8ae45f449e73a81ed06',NULL);
CREATE TABLE congratulations (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    reach TEXT NOT NULL,
    mentioned BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (room_id, user_id)
);
CREATE TABLE endings (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    host_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    aborted BIGINT NOT NULL,
    player_count BIGINT NOT NULL
);
CREATE TABLE game_pictures (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    picture_id TEXT NOT NULL REFERENCES pictures (id),
    PRIMARY KEY (room_id, picture_id)
);
CREATE TABLE hook_scores (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    escapes BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (user_id, chat_id)
);
CREATE TABLE journal (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    page BIGINT NOT NULL,
    -- A JSON array of the entries that were committed together.
    entries TEXT NOT NULL,
    PRIMARY KEY (room_id, page)
);
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',0,'[{"at":1798568372803,"command":{"by":{"id":5000000000},"action":{"join":{"name":"Player 0"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',1,'[{"at":1798568372811,"command":{"by":{"id":5000000000},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',2,'[{"at":1798568372824,"command":{"by":{"id":4999992081},"action":{"join":{"name":"Player 1"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',3,'[{"at":1798568372833,"command":{"by":{"id":4999992081},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',4,'[{"at":1798568372843,"command":{"by":{"id":4999984162},"action":{"join":{"name":"Player 2"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',5,'[{"at":1798568372850,"command":{"by":{"id":4999984162},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',6,'[{"at":1798568372866,"command":{"by":{"id":7772656830757791},"action":{"join":{"name":"Guest 3"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',7,'[{"at":1798568372870,"command":{"by":{"id":7772656830757791},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',8,'[{"at":1798568372878,"command":{"by":{"id":4999968324},"action":{"join":{"name":"Player 4"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',9,'[{"at":1798568372881,"command":{"by":{"id":4999968324},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',10,'[{"at":1798568372889,"command":{"by":{"id":4999960405},"action":{"join":{"name":"Player 5"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',11,'[{"at":1798568372892,"command":{"by":{"id":4999960405},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',12,'[{"at":1798568372899,"command":{"by":{"id":4999952486},"action":{"join":{"name":"Player 6"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',13,'[{"at":1798568372902,"command":{"by":{"id":4999952486},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',14,'[{"at":1798568372913,"command":{"by":{"id":8013192371742691},"action":{"join":{"name":"Guest 7"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',15,'[{"at":1798568372917,"command":{"by":{"id":8013192371742691},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',16,'[{"at":1798568372927,"command":{"by":{"id":4999936648},"action":{"join":{"name":"Player 8"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',17,'[{"at":1798568372930,"command":{"by":{"id":4999936648},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',18,'[{"at":1798568372938,"command":{"by":{"id":4999928729},"action":{"join":{"name":"Player 9"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',19,'[{"at":1798568372942,"command":{"by":{"id":4999928729},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',20,'[{"at":1798568372953,"command":{"by":{"id":4999920810},"action":{"join":{"name":"Player 10"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',21,'[{"at":1798568372958,"command":{"by":{"id":4999920810},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',22,'[{"at":1798568372968,"command":{"by":{"id":8851683759219456},"action":{"join":{"name":"Guest 11"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',23,'[{"at":1798568372971,"command":{"by":{"id":8851683759219456},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',24,'[{"at":1798568372980,"command":{"by":{"id":4999904972},"action":{"join":{"name":"Player 12"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',25,'[{"at":1798568372983,"command":{"by":{"id":4999904972},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',26,'[{"at":1798568372989,"command":{"by":{"id":4999897053},"action":{"join":{"name":"Player 13"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',27,'[{"at":1798568372993,"command":{"by":{"id":4999897053},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',28,'[{"at":1798568372997,"command":{"by":{"id":900},"action":"start"}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',29,'[{"at":1798568373009,"command":{"by":{"id":5000000000},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',30,'[{"at":1798568373011,"command":{"by":{"id":4999992081},"action":"confirm"}},{"at":1798568373012,"command":{"by":{"id":4999984162},"action":"confirm"}},{"at":1798568373015,"command":{"by":{"id":8851683759219456},"action":"confirm"}},{"at":1798568373015,"command":{"by":{"id":7772656830757791},"action":"confirm"}},{"at":1798568373016,"command":{"by":{"id":4999968324},"action":"confirm"}},{"at":1798568373016,"command":{"by":{"id":4999960405},"action":"confirm"}},{"at":1798568373016,"command":{"by":{"id":4999952486},"action":"confirm"}},{"at":1798568373016,"command":{"by":{"id":8013192371742691},"action":"confirm"}},{"at":1798568373017,"command":{"by":{"id":4999936648},"action":"confirm"}},{"at":1798568373017,"command":{"by":{"id":4999928729},"action":"confirm"}},{"at":1798568373017,"command":{"by":{"id":4999920810},"action":"confirm"}},{"at":1798568373017,"command":{"by":{"id":4999897053},"action":"confirm"}},{"at":1798568373017,"command":{"by":{"id":4999904972},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',31,'[{"at":1798568378018,"command":null}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',32,'[{"at":1798568378062,"command":{"by":{"id":5000000000},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',33,'[{"at":1798568378067,"command":{"by":{"id":4999992081},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',34,'[{"at":1798568378071,"command":{"by":{"id":4999984162},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',35,'[{"at":1798568378074,"command":{"by":{"id":7772656830757791},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',36,'[{"at":1798568378078,"command":{"by":{"id":4999968324},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',37,'[{"at":1798568378082,"command":{"by":{"id":4999960405},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',38,'[{"at":1798568378086,"command":{"by":{"id":4999952486},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',39,'[{"at":1798568378090,"command":{"by":{"id":8013192371742691},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',40,'[{"at":1798568378094,"command":{"by":{"id":4999936648},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',41,'[{"at":1798568378098,"command":{"by":{"id":4999928729},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',42,'[{"at":1798568378102,"command":{"by":{"id":4999920810},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',43,'[{"at":1798568378105,"command":{"by":{"id":8851683759219456},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',44,'[{"at":1798568378109,"command":{"by":{"id":4999904972},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',45,'[{"at":1798568378113,"command":{"by":{"id":4999897053},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',46,'[{"at":1798568378117,"command":{"by":{"id":900},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',47,'[{"at":1798568378122,"command":{"by":{"id":5000000000},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',48,'[{"at":1798568378127,"command":{"by":{"id":5000000000},"action":{"skill":{"index":1,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',49,'[{"at":1798568378131,"command":{"by":{"id":4999992081},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',50,'[{"at":1798568378135,"command":{"by":{"id":4999992081},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',51,'[{"at":1798568378139,"command":{"by":{"id":4999984162},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',52,'[{"at":1798568378143,"command":{"by":{"id":4999984162},"action":{"skill":{"index":1,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',53,'[{"at":1798568378147,"command":{"by":{"id":7772656830757791},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',54,'[{"at":1798568378150,"command":{"by":{"id":7772656830757791},"action":{"skill":{"index":1,"skill":"FOG"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',55,'[{"at":1798568378154,"command":{"by":{"id":4999968324},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',56,'[{"at":1798568378157,"command":{"by":{"id":4999968324},"action":{"skill":{"index":1,"skill":"BOOST"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',57,'[{"at":1798568378162,"command":{"by":{"id":4999960405},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',58,'[{"at":1798568378169,"command":{"by":{"id":4999952486},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',59,'[{"at":1798568378172,"command":{"by":{"id":4999952486},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',60,'[{"at":1798568378176,"command":{"by":{"id":8013192371742691},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',61,'[{"at":1798568378179,"command":{"by":{"id":8013192371742691},"action":{"skill":{"index":1,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',62,'[{"at":1798568378183,"command":{"by":{"id":4999936648},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',63,'[{"at":1798568378186,"command":{"by":{"id":4999936648},"action":{"skill":{"index":1,"skill":"FOG"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',64,'[{"at":1798568378189,"command":{"by":{"id":4999928729},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',65,'[{"at":1798568378192,"command":{"by":{"id":4999928729},"action":{"skill":{"index":1,"skill":"BOOST"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',66,'[{"at":1798568378195,"command":{"by":{"id":4999920810},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',67,'[{"at":1798568378198,"command":{"by":{"id":4999920810},"action":{"skill":{"index":1,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',68,'[{"at":1798568378201,"command":{"by":{"id":8851683759219456},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',69,'[{"at":1798568378204,"command":{"by":{"id":8851683759219456},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',70,'[{"at":1798568378206,"command":{"by":{"id":4999904972},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',71,'[{"at":1798568378209,"command":{"by":{"id":4999904972},"action":{"skill":{"index":1,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',72,'[{"at":1798568378212,"command":{"by":{"id":4999897053},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',73,'[{"at":1798568378215,"command":{"by":{"id":4999897053},"action":{"skill":{"index":1,"skill":"FOG"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',0,'[{"at":1798568378234,"command":{"by":{"id":5000000000},"action":{"join":{"name":"Player 0"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',1,'[{"at":1798568378237,"command":{"by":{"id":5000000000},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',2,'[{"at":1798568378244,"command":{"by":{"id":4999992081},"action":{"join":{"name":"Player 1"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',3,'[{"at":1798568378246,"command":{"by":{"id":4999992081},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',4,'[{"at":1798568378252,"command":{"by":{"id":4999984162},"action":{"join":{"name":"Player 2"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',5,'[{"at":1798568378254,"command":{"by":{"id":4999984162},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',6,'[{"at":1798568378261,"command":{"by":{"id":8639246044308848},"action":{"join":{"name":"Guest 3"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',7,'[{"at":1798568378263,"command":{"by":{"id":8639246044308848},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',8,'[{"at":1798568378269,"command":{"by":{"id":4999968324},"action":{"join":{"name":"Player 4"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',9,'[{"at":1798568378272,"command":{"by":{"id":4999968324},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',10,'[{"at":1798568378277,"command":{"by":{"id":4999960405},"action":{"join":{"name":"Player 5"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',11,'[{"at":1798568378280,"command":{"by":{"id":4999960405},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',12,'[{"at":1798568378292,"command":{"by":{"id":4999952486},"action":{"join":{"name":"Player 6"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',13,'[{"at":1798568378295,"command":{"by":{"id":4999952486},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',14,'[{"at":1798568378302,"command":{"by":{"id":7779984495617748},"action":{"join":{"name":"Guest 7"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',15,'[{"at":1798568378305,"command":{"by":{"id":7779984495617748},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',16,'[{"at":1798568378312,"command":{"by":{"id":4999936648},"action":{"join":{"name":"Player 8"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',17,'[{"at":1798568378314,"command":{"by":{"id":4999936648},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',18,'[{"at":1798568378321,"command":{"by":{"id":4999928729},"action":{"join":{"name":"Player 9"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',19,'[{"at":1798568378325,"command":{"by":{"id":4999928729},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',20,'[{"at":1798568378333,"command":{"by":{"id":4999920810},"action":{"join":{"name":"Player 10"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',21,'[{"at":1798568378337,"command":{"by":{"id":4999920810},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',22,'[{"at":1798568378346,"command":{"by":{"id":8238895235139722},"action":{"join":{"name":"Guest 11"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',23,'[{"at":1798568378350,"command":{"by":{"id":8238895235139722},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',24,'[{"at":1798568378357,"command":{"by":{"id":4999904972},"action":{"join":{"name":"Player 12"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',25,'[{"at":1798568378361,"command":{"by":{"id":4999904972},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',26,'[{"at":1798568378372,"command":{"by":{"id":4999897053},"action":{"join":{"name":"Player 13"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',27,'[{"at":1798568378376,"command":{"by":{"id":4999897053},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',28,'[{"at":1798568378381,"command":{"by":{"id":900},"action":"start"}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',29,'[{"at":1798568378388,"command":{"by":{"id":5000000000},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('7aec9a6722e66f839a96e66ac3e64c9e',74,'[{"at":1798568378423,"command":null}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',30,'[{"at":1798568378390,"command":{"by":{"id":4999992081},"action":"confirm"}},{"at":1798568378391,"command":{"by":{"id":4999984162},"action":"confirm"}},{"at":1798568378391,"command":{"by":{"id":8639246044308848},"action":"confirm"}},{"at":1798568378391,"command":{"by":{"id":4999968324},"action":"confirm"}},{"at":1798568378392,"command":{"by":{"id":4999960405},"action":"confirm"}},{"at":1798568378393,"command":{"by":{"id":4999952486},"action":"confirm"}},{"at":1798568378394,"command":{"by":{"id":7779984495617748},"action":"confirm"}},{"at":1798568378394,"command":{"by":{"id":4999936648},"action":"confirm"}},{"at":1798568378394,"command":{"by":{"id":4999928729},"action":"confirm"}},{"at":1798568378395,"command":{"by":{"id":4999920810},"action":"confirm"}},{"at":1798568378395,"command":{"by":{"id":8238895235139722},"action":"confirm"}},{"at":1798568378395,"command":{"by":{"id":4999904972},"action":"confirm"}},{"at":1798568378396,"command":{"by":{"id":4999897053},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',31,'[{"at":1798568383397,"command":null}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',32,'[{"at":1798568383408,"command":{"by":{"id":5000000000},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',33,'[{"at":1798568383413,"command":{"by":{"id":4999992081},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',34,'[{"at":1798568383416,"command":{"by":{"id":4999984162},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',35,'[{"at":1798568383419,"command":{"by":{"id":8639246044308848},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',36,'[{"at":1798568383426,"command":{"by":{"id":4999968324},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',37,'[{"at":1798568383431,"command":{"by":{"id":4999960405},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',38,'[{"at":1798568383436,"command":{"by":{"id":4999952486},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',39,'[{"at":1798568383439,"command":{"by":{"id":7779984495617748},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',40,'[{"at":1798568383443,"command":{"by":{"id":4999936648},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',41,'[{"at":1798568383448,"command":{"by":{"id":4999928729},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',42,'[{"at":1798568383454,"command":{"by":{"id":4999920810},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',43,'[{"at":1798568383457,"command":{"by":{"id":8238895235139722},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',44,'[{"at":1798568383461,"command":{"by":{"id":4999904972},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',45,'[{"at":1798568383464,"command":{"by":{"id":4999897053},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',46,'[{"at":1798568383466,"command":{"by":{"id":900},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',47,'[{"at":1798568383472,"command":{"by":{"id":5000000000},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',48,'[{"at":1798568383475,"command":{"by":{"id":5000000000},"action":{"skill":{"index":1,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',49,'[{"at":1798568383478,"command":{"by":{"id":4999992081},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',50,'[{"at":1798568383480,"command":{"by":{"id":4999992081},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',51,'[{"at":1798568383482,"command":{"by":{"id":4999984162},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',52,'[{"at":1798568383485,"command":{"by":{"id":4999984162},"action":{"skill":{"index":1,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',53,'[{"at":1798568383486,"command":{"by":{"id":8639246044308848},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',54,'[{"at":1798568383488,"command":{"by":{"id":8639246044308848},"action":{"skill":{"index":1,"skill":"FOG"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',55,'[{"at":1798568383491,"command":{"by":{"id":4999968324},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',56,'[{"at":1798568383494,"command":{"by":{"id":4999968324},"action":{"skill":{"index":1,"skill":"BOOST"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',57,'[{"at":1798568383496,"command":{"by":{"id":4999960405},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',58,'[{"at":1798568383498,"command":{"by":{"id":4999960405},"action":{"skill":{"index":1,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',59,'[{"at":1798568383500,"command":{"by":{"id":4999952486},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',60,'[{"at":1798568383502,"command":{"by":{"id":4999952486},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',61,'[{"at":1798568383504,"command":{"by":{"id":7779984495617748},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',62,'[{"at":1798568383506,"command":{"by":{"id":7779984495617748},"action":{"skill":{"index":1,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',63,'[{"at":1798568383508,"command":{"by":{"id":4999936648},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',64,'[{"at":1798568383510,"command":{"by":{"id":4999936648},"action":{"skill":{"index":1,"skill":"FOG"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',65,'[{"at":1798568383512,"command":{"by":{"id":4999928729},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',66,'[{"at":1798568383514,"command":{"by":{"id":4999928729},"action":{"skill":{"index":1,"skill":"BOOST"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',67,'[{"at":1798568383516,"command":{"by":{"id":4999920810},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',68,'[{"at":1798568383517,"command":{"by":{"id":4999920810},"action":{"skill":{"index":1,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',69,'[{"at":1798568383519,"command":{"by":{"id":8238895235139722},"action":{"write":{"index":1,"text":"остров Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',70,'[{"at":1798568383521,"command":{"by":{"id":8238895235139722},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',71,'[{"at":1798568383523,"command":{"by":{"id":4999904972},"action":{"write":{"index":1,"text":"Исландия"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',72,'[{"at":1798568383525,"command":{"by":{"id":4999904972},"action":{"skill":{"index":1,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('383983db429bb8ae45f449e73a81ed06',73,'[{"at":1798568383527,"command":{"by":{"id":4999897053},"action":{"write":{"index":1,"text":"Ирландия"}}}}]');
CREATE TABLE managers (
    user_id BIGINT PRIMARY KEY REFERENCES users (id),
    appointed_at BIGINT NOT NULL
);
CREATE TABLE outbox (
    id TEXT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    -- Letters go in order of weight, and then of position.
    weight BIGINT NOT NULL,
    position BIGINT NOT NULL,
    letter_key TEXT,
    errand TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE TABLE paces (
    chat_id BIGINT PRIMARY KEY,
    -- JSON: what was sent lately, and any wait that Telegram has asked for.
    pace TEXT NOT NULL,
    free_at BIGINT NOT NULL
);
CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- Empty for none.
    username TEXT NOT NULL
);
CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    -- A picture outlives its uploader's account while someone else's copy of a quiz shows it.
    uploader_id BIGINT REFERENCES users (id) ON DELETE SET NULL,
    bytes BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When a quiz last held it. A picture that nothing holds is kept for a while after this.
    held_at BIGINT NOT NULL,
    jpeg BYTEA NOT NULL
);
CREATE TABLE pixel_entries (
    id TEXT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    author_id BIGINT NOT NULL,
    -- One on each line.
    titles TEXT NOT NULL,
    -- 1 once played in this pass through the library, and 2 for the one played last.
    used BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);
CREATE TABLE pixel_groups (
    chat_id BIGINT PRIMARY KEY,
    -- 0 for none.
    topic BIGINT NOT NULL,
    title TEXT NOT NULL,
    is_on BIGINT NOT NULL
);
CREATE TABLE pixel_ledger (
    chat_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    moved_at BIGINT NOT NULL,
    from_account BIGINT NOT NULL,
    to_account BIGINT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (chat_id, number)
);
CREATE TABLE pixel_members (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, chat_id)
);
CREATE TABLE pixel_peeks (
    entry_id TEXT NOT NULL REFERENCES pixel_entries (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (entry_id, user_id)
);
CREATE TABLE pixel_points (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    scored_at BIGINT NOT NULL,
    points BIGINT NOT NULL
);
CREATE TABLE pixel_shots (
    id TEXT PRIMARY KEY,
    uploader_id BIGINT NOT NULL,
    chat_id BIGINT,
    entry_id TEXT,
    -- In its entry, or among those that wait for their sender to choose a group.
    position BIGINT NOT NULL DEFAULT 0,
    -- Of one that waits so: the message or album that it came in, and its caption.
    batch BIGINT,
    caption TEXT,
    -- 1 while a round or its set-up has it.
    held BIGINT NOT NULL DEFAULT 0,
    touched_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    jpeg BYTEA NOT NULL
);
CREATE TABLE posts (
    chat_id BIGINT NOT NULL,
    letter_key TEXT NOT NULL,
    -- The chat's id when the message was sent. Message ids do not survive an upgrade.
    address BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    posted_at BIGINT NOT NULL,
    PRIMARY KEY (chat_id, letter_key)
);
CREATE TABLE quiz_menus (
    id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT,
    host_id BIGINT NOT NULL,
    search TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE TABLE quiz_pictures (
    quiz_id TEXT NOT NULL REFERENCES quizzes (id) ON DELETE CASCADE,
    picture_id TEXT NOT NULL REFERENCES pictures (id),
    PRIMARY KEY (quiz_id, picture_id)
);
CREATE TABLE quizzes (
    id TEXT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    body TEXT NOT NULL,
    updated_at BIGINT NOT NULL
, revision BIGINT NOT NULL DEFAULT 1, bytes BIGINT NOT NULL DEFAULT 0, share_key TEXT, deleted_at BIGINT);
INSERT INTO "quizzes" VALUES('0ba334cdc781c1602175a1f59b52f683',900,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Where?","options":[],"correct":[],"answers":["Исландия"],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS","TOP_THREE"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798568372767,1,521,NULL,NULL);
INSERT INTO "quizzes" VALUES('521e0602d2a9d89a246d9e05b9932c1c',900,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Where?","options":[],"correct":[],"answers":["Исландия"],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS","TOP_THREE"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798568378220,1,521,NULL,NULL);
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    setup TEXT NOT NULL,
    -- The game as of the journal's first snapshot_pages pages, which then need no replay.
    snapshot TEXT,
    snapshot_pages BIGINT NOT NULL DEFAULT 0,
    -- The next deadline, by which an unloaded room is woken.
    wake_at BIGINT
);
INSERT INTO "rooms" VALUES('7aec9a6722e66f839a96e66ac3e64c9e','quiz','{"id":"7aec9a6722e66f839a96e66ac3e64c9e","code":"464101","host":{"id":900,"name":"Host"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Where?","options":[],"correct":[],"answers":["Исландия"],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS","TOP_THREE"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"3be1e459aa7672e5ee4d09416bc123b9fac72b2673a85f53a8fd193c72cdf4bf","link_seed":"4dfd9ab0a8ba7ec1bcc99ac20aefad45edb54d4c8d60327863464333719a5026","created_at":1798568372787,"merging":{"ms_per_member":20,"large_room_ms":2500}}',NULL,0,1798568978117);
INSERT INTO "rooms" VALUES('383983db429bb8ae45f449e73a81ed06','quiz','{"id":"383983db429bb8ae45f449e73a81ed06","code":"460813","host":{"id":900,"name":"Host"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Where?","options":[],"correct":[],"answers":["Исландия"],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS","TOP_THREE"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"balanced","check_in_ms":45000,"start_card_ms":5000,"hall_cap":16,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":1}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":25,"loss":24,"streak_cut":0}},"earth":{"streak_step":7,"streak_cap":44,"lucky":12,"drawback":{"chance":15,"loss":9,"streak_cut":2}},"air":{"streak_step":5,"streak_cap":40,"lucky":20,"drawback":{"chance":19,"loss":18,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":17,"loss":25,"streak_cut":1}}},"perks":{"fire_speed":9,"fire_spark":6,"water_flow":8,"water_empathy":1,"earth_patience":13,"gust_chance":37,"gust":12,"double_gust_chance":20,"double_gust":24},"boosted_perks":{"fire_speed":16,"fire_spark":9,"water_flow":12,"water_empathy":2,"earth_patience":6,"gust_chance":55,"gust":15,"double_gust_chance":25,"double_gust":30},"ash_chance":14,"whirlpool_pool":18,"avatar":{"aura":5,"first":14,"presence":1},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"54d2643a46dc30f1f417a774dfd985048788d9391d5ff17cab855bc1674e7afb","link_seed":"1dee3202e8518de96b1ad591a7a5c48059c12d31968f0b3e1d2a4bdc4f9c56b9","created_at":1798568378225,"merging":{"ms_per_member":20,"large_room_ms":2500}}',NULL,0,1798568383772);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL, left_at BIGINT, place BIGINT, points BIGINT, element TEXT,
    PRIMARY KEY (user_id, room_id)
);
INSERT INTO "seats" VALUES(900,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372787,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000000,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372803,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999992081,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372824,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999984162,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372843,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7772656830757791,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372866,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999968324,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372878,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999960405,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372889,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999952486,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372899,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8013192371742691,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372913,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999936648,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372927,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999928729,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372938,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999920810,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372953,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8851683759219456,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372968,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999904972,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372980,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999897053,'7aec9a6722e66f839a96e66ac3e64c9e',1798568372989,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(900,'383983db429bb8ae45f449e73a81ed06',1798568378225,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000000,'383983db429bb8ae45f449e73a81ed06',1798568378234,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999992081,'383983db429bb8ae45f449e73a81ed06',1798568378244,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999984162,'383983db429bb8ae45f449e73a81ed06',1798568378252,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8639246044308848,'383983db429bb8ae45f449e73a81ed06',1798568378261,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999968324,'383983db429bb8ae45f449e73a81ed06',1798568378269,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999960405,'383983db429bb8ae45f449e73a81ed06',1798568378277,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999952486,'383983db429bb8ae45f449e73a81ed06',1798568378292,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7779984495617748,'383983db429bb8ae45f449e73a81ed06',1798568378302,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999936648,'383983db429bb8ae45f449e73a81ed06',1798568378312,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999928729,'383983db429bb8ae45f449e73a81ed06',1798568378321,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999920810,'383983db429bb8ae45f449e73a81ed06',1798568378333,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8238895235139722,'383983db429bb8ae45f449e73a81ed06',1798568378346,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999904972,'383983db429bb8ae45f449e73a81ed06',1798568378357,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4999897053,'383983db429bb8ae45f449e73a81ed06',1798568378372,NULL,NULL,NULL,NULL);
CREATE TABLE tickets (
    -- SHA-256 in hex, like a token's.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE TABLE tokens (
    -- SHA-256 in hex. The token itself is never stored.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES('5515ff592c24d9d0a5588e03873ea554b128b666007f303ab87cbefc663f5211',900,1798568372747);
INSERT INTO "tokens" VALUES('311ea07f38dd43bdae18bab70db0cc21751783af20477dfe6fc45b2bcd08f7c4',5000000000,1798568372796);
INSERT INTO "tokens" VALUES('376d7c4f3d872b94d10d48f6b510bf3bf94941a540bfa429c126b3c5bb1c52ae',4999992081,1798568372816);
INSERT INTO "tokens" VALUES('cfce717b2f50d014272d86c8062c83b48fe80f7816c9d8b5c2864a6e1ad8db8c',4999984162,1798568372838);
INSERT INTO "tokens" VALUES('9980a91a453bb63c98c6dd64b834496249bd151264a2ac0feedfaaebc3816c18',7772656830757791,1798568372854);
INSERT INTO "tokens" VALUES('5259177f4cecbe320eacd840567c630884cd766ad89c50aef46c21a42c469874',4999968324,1798568372874);
INSERT INTO "tokens" VALUES('35e31b46022034f473fa80fc0ec6bf5cdcfdc16a50bc74e0253c9eceabbab577',4999960405,1798568372885);
INSERT INTO "tokens" VALUES('42869ed72963af93af7a4f425c7c75a3b7b2c6fa6ebd6cffff6a7465de9f9283',4999952486,1798568372896);
INSERT INTO "tokens" VALUES('26f9128b0b7978d8c01e2140f1c03979ad8e68f679d59dd8002af2ecebebe75b',8013192371742691,1798568372907);
INSERT INTO "tokens" VALUES('90c206de345a22bdd6eaec8fb7137264dc482baf2993ab9a5d3d7b7ef6911962',4999936648,1798568372922);
INSERT INTO "tokens" VALUES('ce95bb116b77f442ece7c612401b1b9ce71c03de9b9a448184a38c40f7f24d9c',4999928729,1798568372934);
INSERT INTO "tokens" VALUES('406267efe4d35697697f69a4d4546516ba08c2169a1f3ca2809ed21c2471d81a',4999920810,1798568372948);
INSERT INTO "tokens" VALUES('c6f83f2e24fd13010ecde951e33bffe7b6975ac7fa83fbc1994de50f0124ea8d',8851683759219456,1798568372961);
INSERT INTO "tokens" VALUES('399a1894d803480c2cdcd4ed60b68338a21b52435edbb279dddc99957820e2b0',4999904972,1798568372976);
INSERT INTO "tokens" VALUES('ad66fa8f0a4a440f04f488fa137ca702c6131b9913d3d23924cf4db3d927ec52',4999897053,1798568372986);
INSERT INTO "tokens" VALUES('0c53c96b1e2447631b02a5e78ea5ec6651e7aee995e35653baa55fc27f296e50',900,1798568378217);
INSERT INTO "tokens" VALUES('062e3e9fb1552d4b8ee39c8bde734d44b22733e0a5a2edf23f7636e53b83372b',5000000000,1798568378230);
INSERT INTO "tokens" VALUES('15a20e6de62e231cf6e8b4e679213ec0a8e6ea0c713b8ee7783fe3f1f2683c45',4999992081,1798568378240);
INSERT INTO "tokens" VALUES('4ca40f9fdd762fd0e3e146ed18682f6b141f93286628f0df7f5af575134868d3',4999984162,1798568378249);
INSERT INTO "tokens" VALUES('5cd871590a48df555bf6ccafc90ddda53515131b4f64bcecc7dbe9a84ff0563b',8639246044308848,1798568378257);
INSERT INTO "tokens" VALUES('63db1ec5778286b9081878e39e7195e149662b1190aba9adaa0a8bd2362987ee',4999968324,1798568378266);
INSERT INTO "tokens" VALUES('c484ea5d2943f428aa22a8186026d646a3e0cb1e750c9909d54e2e61fed86e0a',4999960405,1798568378275);
INSERT INTO "tokens" VALUES('a90cbad19fb7f82f4a922582b8a26dff511601f3e24f3f1d3cd9f69354af2a39',4999952486,1798568378282);
INSERT INTO "tokens" VALUES('4795d4386005aca43dcd318b54b9f5c7668b09afd9fdcd4ba00e294661a6e317',7779984495617748,1798568378298);
INSERT INTO "tokens" VALUES('cdf5122a8adcac9d7206ab15e95e748bb39146c4f3d810d8a6f80c6ee98f1c62',4999936648,1798568378309);
INSERT INTO "tokens" VALUES('df32d42af81f93fa805176694e5b3fac42502fb0456d2a8f4b837da25839b885',4999928729,1798568378317);
INSERT INTO "tokens" VALUES('d72def3df05a4ba020ac1ef83d95811a8d5201435e7fc5c72c70da9411c9d666',4999920810,1798568378329);
INSERT INTO "tokens" VALUES('99001a3339ed4fc2d8e63e74bacfe70ce7a791e46c79bbc93dbdd79e3f1166aa',8238895235139722,1798568378340);
INSERT INTO "tokens" VALUES('21389dad658fb523e26c005fa52afda5865e40c426c827902657d913ca56c6ca',4999904972,1798568378353);
INSERT INTO "tokens" VALUES('46282fcfb8c8c1586faae4317e73773d0737c0c03fd2b90cf684e8758a6d43f3',4999897053,1798568378365);
CREATE TABLE tournament_players (
    event_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (event_id, number, user_id)
);
CREATE TABLE tournaments (
    event_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    -- JSON, like the body, but with few players and no feed.
    brief TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (event_id, number)
);
CREATE TABLE unlisted_games (room_id TEXT PRIMARY KEY);
CREATE TABLE updates (
    id BIGINT PRIMARY KEY,
    -- The chat's id as the update gives it.
    address BIGINT NOT NULL,
    received_at BIGINT NOT NULL,
    -- Set once a try has failed. Later updates go ahead meanwhile.
    retry_at BIGINT,
    -- Telegram's JSON, until it has taken effect. The row stays for a while, to catch a repeat.
    body TEXT
);
CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "users" VALUES(900,'Host',1798568372747);
INSERT INTO "users" VALUES(5000000000,'Player 0',1798568372796);
INSERT INTO "users" VALUES(4999992081,'Player 1',1798568372816);
INSERT INTO "users" VALUES(4999984162,'Player 2',1798568372838);
INSERT INTO "users" VALUES(7772656830757791,'Guest 3',1798568372854);
INSERT INTO "users" VALUES(4999968324,'Player 4',1798568372874);
INSERT INTO "users" VALUES(4999960405,'Player 5',1798568372885);
INSERT INTO "users" VALUES(4999952486,'Player 6',1798568372896);
INSERT INTO "users" VALUES(8013192371742691,'Guest 7',1798568372907);
INSERT INTO "users" VALUES(4999936648,'Player 8',1798568372922);
INSERT INTO "users" VALUES(4999928729,'Player 9',1798568372934);
INSERT INTO "users" VALUES(4999920810,'Player 10',1798568372948);
INSERT INTO "users" VALUES(8851683759219456,'Guest 11',1798568372961);
INSERT INTO "users" VALUES(4999904972,'Player 12',1798568372976);
INSERT INTO "users" VALUES(4999897053,'Player 13',1798568372986);
INSERT INTO "users" VALUES(8639246044308848,'Guest 3',1798568378257);
INSERT INTO "users" VALUES(7779984495617748,'Guest 7',1798568378298);
INSERT INTO "users" VALUES(8238895235139722,'Guest 11',1798568378340);
CREATE INDEX rooms_by_wake_at ON rooms (kind, wake_at);
CREATE INDEX quizzes_by_owner ON quizzes (owner_id);
CREATE UNIQUE INDEX quizzes_by_share_key ON quizzes (share_key);
CREATE INDEX pictures_by_uploader ON pictures (uploader_id);
CREATE INDEX quiz_pictures_by_picture ON quiz_pictures (picture_id);
CREATE INDEX game_pictures_by_picture ON game_pictures (picture_id);
CREATE INDEX tokens_by_user ON tokens (user_id);
CREATE INDEX updates_waiting ON updates (address) WHERE body IS NOT NULL;
CREATE INDEX outbox_by_chat ON outbox (chat_id, weight, position);
CREATE INDEX congratulations_by_user ON congratulations (user_id);
CREATE INDEX people_by_username ON people (LOWER(username));
CREATE INDEX pixel_members_by_chat ON pixel_members (chat_id, seen_at);
CREATE INDEX pixel_points_by_chat ON pixel_points (chat_id, scored_at);
CREATE INDEX pixel_entries_by_chat ON pixel_entries (chat_id);
CREATE INDEX pixel_shots_by_entry ON pixel_shots (entry_id, position, bytes);
CREATE INDEX pixel_shots_by_chat ON pixel_shots (chat_id, held);
CREATE INDEX pixel_shots_by_uploader ON pixel_shots (uploader_id);
CREATE INDEX arena_ledger_by_user ON arena_ledger (user_id, number);
CREATE INDEX tournament_players_by_user ON tournament_players (user_id, ended_at);
COMMIT;
