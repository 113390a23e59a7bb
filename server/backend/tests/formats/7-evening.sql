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
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-31 07:06:19',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',3623943);
INSERT INTO "_sqlx_migrations" VALUES(2,'workshop','2026-12-31 07:06:19',1,X'866D85F3E73F357F855CA40DFD1C15E04E4C81A610D121BBA8F8EBF70A1301F4B0C1EE995F3BECD113A52D4C64D890F7',14931909);
INSERT INTO "_sqlx_migrations" VALUES(3,'bot','2026-12-31 07:06:19',1,X'69707A3B2436CA6DFB8006D5B17EC9581707A7D10303EBCD555FC7D89A8874E3D1C6B59868449B6BC737AC4D30E3E513',2635633);
INSERT INTO "_sqlx_migrations" VALUES(4,'records','2026-12-31 07:06:19',1,X'64CD55D7F6FA0D4D9DCFBC24DD6A82C418519C07DAD6B760E53E58F90D2B3F5D6A31CE462AA634723D842CBC6A73AE53',652021);
INSERT INTO "_sqlx_migrations" VALUES(5,'pixel','2026-12-31 07:06:19',1,X'AAB0E10A0DA01BB10E8F47C400CC3D253EE6B8A5F29922ECC11BE5B671C4EDB091E56A8FD5E9EA97D93E4AD4BBE2210E',7970680);
INSERT INTO "_sqlx_migrations" VALUES(6,'arena','2026-12-31 07:06:20',1,X'BBFE9A552BCFCCA09D1994A6CCE6C5B5C210AF65011DDB47465B47A6E2D8CA5022B7F610629D0BACB1023C9141C85CE4',1505959);
INSERT INTO "_sqlx_migrations" VALUES(7,'events','2026-12-31 07:06:20',1,X'EC4DE115E64C3FAE9CC3D1592006E812BA4A97AE4824FDDB65119277DF131498F062C49D275588B4C2596AB3F7A3EA8E',1239340);
CREATE TABLE arena_dues (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id)
);
CREATE TABLE arena_fights (
    id BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "arena_fights" VALUES(1,1798700820278,'{"asked":[5280991076075057200,17276797069987761333],"auras":[null,null],"began_at":1798700786037,"card":null,"fighters":[{"aim":null,"answer":null,"earned":{"experience":0,"gold":0,"points":0},"faction":"FIRE","fate":"surrendered","from_round":1,"has_drunk":false,"id":5000000002,"level":1,"monster":null,"share":1000000000,"side":"attackers","stats":{"health":264,"power":44},"wounds":{}},{"aim":null,"answer":null,"earned":{"experience":0,"gold":0,"points":0},"faction":"WATER","fate":"standing","from_round":1,"has_drunk":false,"id":5000000003,"level":1,"monster":null,"share":1000000000,"side":"defenders","stats":{"health":264,"power":44},"wounds":{}}],"id":"1","kind":"plain","log":[[{"by":5000000002,"type":"attacked","whom":5000000003},{"by":5000000002,"type":"missed"},{"by":5000000003,"type":"missed"}],[{"by":5000000002,"type":"surrendered"}]],"open":true,"peak":1,"round":2,"sector":"shore","stage":{"over":{"at":1798700820278,"winner":"defenders"}}}');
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
INSERT INTO "arena_ledger" VALUES(1,5000000002,1798700785962,1000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(2,5000000003,1798700786012,1000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(3,5000000002,1798700825639,600,'"quiz"',NULL);
INSERT INTO "arena_ledger" VALUES(4,5000000003,1798700825639,600,'"quiz"',NULL);
CREATE TABLE arena_offers (
    quiz_id TEXT PRIMARY KEY REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "arena_offers" VALUES('ea6256745366bf9b27f10d1cc9bec78a');
CREATE TABLE chats (
    id BIGINT PRIMARY KEY,
    lang TEXT,
    -- 1 once someone has chosen the language, which a guess then never replaces.
    lang_chosen BIGINT NOT NULL DEFAULT 0,
    -- The supergroup that this group became.
    moved_to BIGINT UNIQUE
);
INSERT INTO "chats" VALUES(5000000001,'ru',0,NULL);
INSERT INTO "chats" VALUES(5000000002,'ru',0,NULL);
INSERT INTO "chats" VALUES(5000000003,'ru',0,NULL);
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    ended_at BIGINT
);
INSERT INTO "codes" VALUES('149029','20a8b8bd11301080cf540e21d3024439',1798700825636);
INSERT INTO "codes" VALUES('872178','efbfc1b44b5e26fc4fc6bfd71da09558',NULL);
CREATE TABLE congratulations (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    reach TEXT NOT NULL,
    mentioned BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (room_id, user_id)
);
INSERT INTO "congratulations" VALUES('20a8b8bd11301080cf540e21d3024439',5000000002,'"delivered"',0);
INSERT INTO "congratulations" VALUES('20a8b8bd11301080cf540e21d3024439',5000000003,'"never_started"',0);
INSERT INTO "congratulations" VALUES('20a8b8bd11301080cf540e21d3024439',6447306874301666,'"guest"',0);
CREATE TABLE endings (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    host_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    aborted BIGINT NOT NULL,
    player_count BIGINT NOT NULL
);
INSERT INTO "endings" VALUES('20a8b8bd11301080cf540e21d3024439',5000000001,'Pantry',1798700825636,0,4);
CREATE TABLE game_pictures (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    picture_id TEXT NOT NULL REFERENCES pictures (id),
    PRIMARY KEY (room_id, picture_id)
);
INSERT INTO "game_pictures" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558','3bef71b30cfd19bdc46ee34e930673ec');
CREATE TABLE hook_scores (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    escapes BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (user_id, chat_id)
);
INSERT INTO "hook_scores" VALUES(5000000003,-1001000000004,1,0);
CREATE TABLE journal (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    page BIGINT NOT NULL,
    -- A JSON array of the entries that were committed together.
    entries TEXT NOT NULL,
    PRIMARY KEY (room_id, page)
);
INSERT INTO "journal" VALUES('arena',0,'[{"at":1798700785961,"command":{"configure":{"rules":{"faction_change_days":30,"level_experience":10,"max_level":50,"health_base":240,"health_per_level":24,"power_base":40,"power_per_level":4,"bloodlust_start":10,"bloodlust_max":20,"bloodlust_cost":2,"bloodlust_gain":1,"kill_experience":3,"kill_points":1,"kill_gold":100,"paid_fights_a_day":20,"starting_gold":1000,"quiz_gold":100,"quiz_podium_gold":500,"quiz_min_players":4,"paid_quizzes_a_day":3,"event_fee":5000,"portal_price":500,"revival_ms":60000,"prison_ms":300000,"shortest_round_ms":8000,"recap_ms":4000,"rounds":30,"bot_accuracy":60,"dagger":{"price":200,"strength":3,"durability":10},"sword":{"price":500,"strength":5,"durability":15},"jerkin":{"price":200,"strength":18,"durability":10},"mail":{"price":500,"strength":30,"durability":15},"potion":{"price":100,"strength":40,"durability":10},"wolf_scroll":{"price":200,"strength":10,"durability":4},"golem_scroll":{"price":400,"strength":14,"durability":5}},"guests_earn_nothing":true,"events_off":false}}}]');
INSERT INTO "journal" VALUES('arena',1,'[{"at":1798700785962,"command":{"act":[5000000002,{"enter":{"name":"Аня","faction":"FIRE"}}]}}]');
INSERT INTO "journal" VALUES('arena',2,'[{"at":1798700785997,"command":{"presence":{"node":0,"came":[5000000002],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',3,'[{"at":1798700786012,"command":{"act":[5000000003,{"enter":{"name":"Боря","faction":"WATER"}}]}}]');
INSERT INTO "journal" VALUES('arena',4,'[{"at":1798700786021,"command":{"presence":{"node":0,"came":[5000000003],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',5,'[{"at":1798700786037,"command":{"act":[5000000002,{"attack":{"victim":5000000003,"portal":false}}]}},{"at":1798700786037,"command":{"ask":{"fight":"1","card":{"id":5280991076075057200,"question":{"text":"Какого цвета майка лидера общего зачёта «Тур де Франс»?","options":["Белая","Розовая","Зелёная","Жёлтая"],"correct":[3],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"What colour jersey does the overall leader of the Tour de France wear?","options":["White","Pink","Green","Yellow"],"correct":[3],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
INSERT INTO "journal" VALUES('arena',6,'[{"at":1798700786059,"command":{"act":[5000000002,{"answer":{"fight":"1","round":1,"options":[0],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',7,'[{"at":1798700786068,"command":{"act":[5000000003,{"answer":{"fight":"1","round":1,"options":[0],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',8,'[{"at":1798700789026,"command":{"presence":{"node":0,"came":[],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',9,'[{"at":1798700798033,"command":{"presence":{"node":0,"came":[],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',10,'[{"at":1798700807037,"command":{"presence":{"node":0,"came":[],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',11,'[{"at":1798700816038,"command":null},{"at":1798700816038,"command":null}]');
INSERT INTO "journal" VALUES('arena',12,'[{"at":1798700816042,"command":{"presence":{"node":0,"came":[],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',13,'[{"at":1798700820039,"command":null},{"at":1798700820039,"command":{"ask":{"fight":"1","card":{"id":17276797069987761333,"question":{"text":"Какое растение подсказало идею застёжки-липучки?","options":["Шиповник","Репейник","Кактус","Крапива"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Which plant inspired the Velcro fastener?","options":["Dog rose","Burdock","Cactus","Nettle"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
INSERT INTO "journal" VALUES('arena',14,'[{"at":1798700820278,"command":{"act":[5000000002,{"surrender":"1"}]}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',0,'[{"at":1798700820288,"command":{"by":{"id":5000000001},"action":{"set":{"setting":"shuffle_options","on":true}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',1,'[{"at":1798700820293,"command":{"by":{"id":5000000002},"action":{"join":{"name":"Аня"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',2,'[{"at":1798700820296,"command":{"by":{"id":5000000003},"action":{"join":{"name":"Боря"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',3,'[{"at":1798700820315,"command":{"by":{"id":6447306874301666},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',4,'[{"at":1798700820325,"command":{"by":{"id":7474799611196370},"action":{"join":{"name":"Вера"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',5,'[{"at":1798700820328,"command":{"by":{"id":5000000002},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',6,'[{"at":1798700820330,"command":{"by":{"id":5000000003},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',7,'[{"at":1798700820333,"command":{"by":{"id":6447306874301666},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',8,'[{"at":1798700820338,"command":{"by":{"id":7474799611196370},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',9,'[{"at":1798700820341,"command":{"by":{"id":5000000001},"action":"start"}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',10,'[{"at":1798700820347,"command":{"by":{"id":5000000002},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',11,'[{"at":1798700820351,"command":{"by":{"id":5000000003},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',12,'[{"at":1798700820353,"command":{"by":{"id":6447306874301666},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',13,'[{"at":1798700820354,"command":{"by":{"id":7474799611196370},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('arena',15,'[{"at":1798700825043,"command":{"presence":{"node":0,"came":[],"went":[]}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',14,'[{"at":1798700825355,"command":null}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',15,'[{"at":1798700825545,"command":{"by":{"id":5000000002},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',16,'[{"at":1798700825548,"command":{"by":{"id":5000000003},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',17,'[{"at":1798700825550,"command":{"by":{"id":6447306874301666},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',18,'[{"at":1798700825552,"command":{"by":{"id":5000000002},"action":{"skill":{"index":0,"skill":"BOOST"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',19,'[{"at":1798700825555,"command":{"by":{"id":5000000001},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',20,'[{"at":1798700825559,"command":{"by":{"id":5000000002},"action":{"answer":{"index":1,"options":[1,2]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',21,'[{"at":1798700825561,"command":{"by":{"id":5000000003},"action":{"answer":{"index":1,"options":[1,2]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',22,'[{"at":1798700825564,"command":{"by":{"id":6447306874301666},"action":{"answer":{"index":1,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',23,'[{"at":1798700825567,"command":{"by":{"id":5000000003},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',24,'[{"at":1798700825570,"command":{"by":{"id":5000000001},"action":{"next":{"index":1}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',25,'[{"at":1798700825574,"command":{"by":{"id":5000000002},"action":{"answer":{"index":2,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',26,'[{"at":1798700825577,"command":{"by":{"id":5000000003},"action":{"answer":{"index":2,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',27,'[{"at":1798700825579,"command":{"by":{"id":6447306874301666},"action":{"answer":{"index":2,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',28,'[{"at":1798700825591,"command":{"by":{"id":5000000001},"action":{"next":{"index":2}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',29,'[{"at":1798700825597,"command":{"by":{"id":5000000002},"action":{"write":{"index":3,"text":"Ладога"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',30,'[{"at":1798700825600,"command":{"by":{"id":5000000003},"action":{"write":{"index":3,"text":"байкалл"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',31,'[{"at":1798700825602,"command":{"by":{"id":6447306874301666},"action":{"write":{"index":3,"text":"Ладога"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',32,'[{"at":1798700825604,"command":{"by":{"id":7474799611196370},"action":{"skill":{"index":3,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',33,'[{"at":1798700825606,"command":{"by":{"id":5000000001},"action":{"next":{"index":3}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',34,'[{"at":1798700825609,"command":{"by":{"id":5000000002},"action":{"write":{"index":4,"text":"1 962"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',35,'[{"at":1798700825612,"command":{"by":{"id":5000000003},"action":{"write":{"index":4,"text":"1 962"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',36,'[{"at":1798700825614,"command":{"by":{"id":6447306874301666},"action":{"write":{"index":4,"text":"1970"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',37,'[{"at":1798700825616,"command":{"by":{"id":5000000002},"action":{"skill":{"index":4,"skill":"TIDE"}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',38,'[{"at":1798700825617,"command":{"by":{"id":5000000001},"action":{"next":{"index":4}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',39,'[{"at":1798700825628,"command":{"by":{"id":5000000002},"action":{"answer":{"index":5,"options":[0,2,1]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',40,'[{"at":1798700825631,"command":{"by":{"id":5000000003},"action":{"answer":{"index":5,"options":[0,2,1]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',41,'[{"at":1798700825633,"command":{"by":{"id":6447306874301666},"action":{"answer":{"index":5,"options":[1,2,0]}}}}]');
INSERT INTO "journal" VALUES('20a8b8bd11301080cf540e21d3024439',42,'[{"at":1798700825636,"command":{"by":{"id":5000000001},"action":{"next":{"index":5}}}}]');
INSERT INTO "journal" VALUES('arena',16,'[{"at":1798700825639,"command":{"quiz_ended":{"game":"20a8b8bd11301080cf540e21d3024439","players":4,"placings":[{"user":5000000002,"rank":1},{"user":5000000003,"rank":2}]}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',0,'[{"at":1798700825858,"command":{"by":{"id":5000000001},"action":{"set":{"setting":"shuffle_options","on":true}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',1,'[{"at":1798700825868,"command":{"by":{"id":5000000002},"action":{"join":{"name":"Аня"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',2,'[{"at":1798700825919,"command":{"by":{"id":5000000003},"action":{"join":{"name":"Боря"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',3,'[{"at":1798700825931,"command":{"by":{"id":7107909184754154},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',4,'[{"at":1798700825937,"command":{"by":{"id":6902333923101662},"action":{"join":{"name":"Вера"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',5,'[{"at":1798700825940,"command":{"by":{"id":5000000002},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',6,'[{"at":1798700825942,"command":{"by":{"id":5000000003},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',7,'[{"at":1798700825944,"command":{"by":{"id":7107909184754154},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',8,'[{"at":1798700825945,"command":{"by":{"id":6902333923101662},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',9,'[{"at":1798700825948,"command":{"by":{"id":5000000001},"action":"start"}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',10,'[{"at":1798700825951,"command":{"by":{"id":5000000002},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',11,'[{"at":1798700825954,"command":{"by":{"id":5000000003},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',12,'[{"at":1798700825955,"command":{"by":{"id":7107909184754154},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',13,'[{"at":1798700825958,"command":{"by":{"id":6902333923101662},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',14,'[{"at":1798700830959,"command":null}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',15,'[{"at":1798700831106,"command":{"by":{"id":5000000002},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',16,'[{"at":1798700831108,"command":{"by":{"id":5000000003},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',17,'[{"at":1798700831111,"command":{"by":{"id":7107909184754154},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',18,'[{"at":1798700831113,"command":{"by":{"id":5000000002},"action":{"skill":{"index":0,"skill":"BOOST"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',19,'[{"at":1798700831115,"command":{"by":{"id":5000000001},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',20,'[{"at":1798700831118,"command":{"by":{"id":5000000002},"action":{"answer":{"index":1,"options":[0,2]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',21,'[{"at":1798700831120,"command":{"by":{"id":5000000003},"action":{"answer":{"index":1,"options":[0,2]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',22,'[{"at":1798700831122,"command":{"by":{"id":7107909184754154},"action":{"answer":{"index":1,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',23,'[{"at":1798700831127,"command":{"by":{"id":5000000003},"action":{"skill":{"index":1,"skill":"SHIELD"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',24,'[{"at":1798700831135,"command":{"by":{"id":5000000001},"action":{"next":{"index":1}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',25,'[{"at":1798700831138,"command":{"by":{"id":5000000002},"action":{"answer":{"index":2,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',26,'[{"at":1798700831140,"command":{"by":{"id":5000000003},"action":{"answer":{"index":2,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',27,'[{"at":1798700831142,"command":{"by":{"id":7107909184754154},"action":{"answer":{"index":2,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',28,'[{"at":1798700831143,"command":{"by":{"id":7107909184754154},"action":{"skill":{"index":2,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',29,'[{"at":1798700831150,"command":{"by":{"id":5000000001},"action":{"next":{"index":2}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',30,'[{"at":1798700831154,"command":{"by":{"id":5000000002},"action":{"write":{"index":3,"text":"Ладога"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',31,'[{"at":1798700831157,"command":{"by":{"id":5000000003},"action":{"write":{"index":3,"text":"байкалл"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',32,'[{"at":1798700831160,"command":{"by":{"id":7107909184754154},"action":{"write":{"index":3,"text":"Ладога"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',33,'[{"at":1798700831161,"command":{"by":{"id":6902333923101662},"action":{"skill":{"index":3,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558',34,'[{"at":1798700831163,"command":{"by":{"id":5000000001},"action":{"close":{"index":3}}}}]');
INSERT INTO "journal" VALUES('arena',17,'[{"at":1798700832729,"command":{"stop":0}}]');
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
INSERT INTO "outbox" VALUES('1f4ef2f4ab2b9f15bb5e7d3fbd72a80f',-1001000000000,2,1,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 1."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":9},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 1."},"target":"earlier_or_new","topic":2}}',1798700831212,1798701131212);
INSERT INTO "outbox" VALUES('3eef4d1224a65d8c56608942ef5f8719',-1001000000000,2,2,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 2."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":11},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 2."},"target":"earlier_or_new","topic":2}}',1798700831218,1798701131218);
INSERT INTO "outbox" VALUES('1a3ce06192b4ac11a946cd3ede18317f',-1001000000000,2,3,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 1."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":12},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 1."},"target":"earlier_or_new","topic":2}}',1798700831220,1798701131220);
INSERT INTO "outbox" VALUES('8693ed0e04326effd0b813d4e09dbee6',-1001000000000,2,4,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 3."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":14},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 3."},"target":"earlier_or_new","topic":2}}',1798700831232,1798701131232);
INSERT INTO "outbox" VALUES('2f518d52d5bf7e999e1b86efea911003',-1001000000000,2,5,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 2."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":15},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 2."},"target":"earlier_or_new","topic":2}}',1798700831234,1798701131234);
INSERT INTO "outbox" VALUES('d9bb520d0596a4affc368ed75b1a963f',-1001000000000,2,6,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 1."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":16},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 1."},"target":"earlier_or_new","topic":2}}',1798700831235,1798701131235);
INSERT INTO "outbox" VALUES('e9d528b455abe15bd3c361fd4c3cbd95',-1001000000000,2,7,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 4."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":18},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 4."},"target":"earlier_or_new","topic":2}}',1798700831239,1798701131239);
INSERT INTO "outbox" VALUES('f236f6488ed5f8ea786cdfb9267710ba',-1001000000000,2,8,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 3."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":19},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 3."},"target":"earlier_or_new","topic":2}}',1798700831240,1798701131240);
INSERT INTO "outbox" VALUES('7b6eceec3150999a8afa3230d5277e52',-1001000000000,2,9,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 2."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":20},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 2."},"target":"earlier_or_new","topic":2}}',1798700831244,1798701131244);
INSERT INTO "outbox" VALUES('389d74789f924a0957b2a721491c33ee',-1001000000000,2,10,NULL,'{"post":{"congratulates":null,"en":{"buttons":[],"html":"❌ No. Tries left at this stage: 1."},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":21},"ru":{"buttons":[],"html":"❌ Мимо. Осталось попыток на этом этапе: 1."},"target":"earlier_or_new","topic":2}}',1798700831246,1798701131246);
INSERT INTO "outbox" VALUES('d1c671122fa2bf85793775de8f0cc327',-1001000000000,1,5,NULL,'{"post":{"congratulates":null,"en":{"buttons":[[{"label":"🎬 Set a round","press":{"write_to_bot":{"start":"pixel-1001000000000"}}}]],"html":"🤷 The last try has missed, and nobody wins.\nThe answer: <b>Шёпот сердца</b>\n\n🔓 The turn is open: anyone may start the next round."},"media":{"reveal":{"blocks":72,"shot":"b2b7f9ce163ca8acb82e81695acb83e1","winner":null}},"pinned":true,"receipt":null,"reply_to":null,"ru":{"buttons":[[{"label":"🎬 Загадать","press":{"write_to_bot":{"start":"pixel-1001000000000"}}}]],"html":"🤷 Последняя попытка мимо: никто не угадал.\nОтвет: <b>Шёпот сердца</b>\n\n🔓 Очередь открыта: следующий раунд может начать любой."},"target":"earlier_or_new","topic":2}}',1798700831252,1798787231252);
INSERT INTO "outbox" VALUES('6e90fb666e59559064192be543550afa',-1001000000000,2,11,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 15")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":23},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831259,1798701131259);
INSERT INTO "outbox" VALUES('ee81b13d6f6754874a04a53881abaad0',-1001000000000,2,12,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 16")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":24},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831261,1798701131261);
INSERT INTO "outbox" VALUES('405fce03aa60657d52fc37389508219b',-1001000000000,2,13,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 17")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":25},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831263,1798701131263);
INSERT INTO "outbox" VALUES('3e4fcf009c9293eb5b8c67df99264ea7',-1001000000000,2,14,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 18")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":26},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831267,1798701131267);
INSERT INTO "outbox" VALUES('44966977003741daacf6890aa0ad2b2a',-1001000000000,2,15,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 19")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":27},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831268,1798701131268);
INSERT INTO "outbox" VALUES('ff19d34cc0ed1eac1074c726043c2876',-1001000000000,2,16,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 20")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":28},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831270,1798701131270);
INSERT INTO "outbox" VALUES('0c8c03d392b111246ba010e424279daf',-1001000000000,2,17,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 21")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":29},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831275,1798701131275);
INSERT INTO "outbox" VALUES('15a704df7e3cf9614a5c342edd97ea34',-1001000000000,2,18,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 22")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":30},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831276,1798701131276);
INSERT INTO "outbox" VALUES('829a1e20d9034442a2b5c99eb050c349',-1001000000000,2,19,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 23")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":31},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831278,1798701131278);
INSERT INTO "outbox" VALUES('72712e0330ef51d21a394731d5e43c8e',-1001000000000,2,20,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 24")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":32},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831279,1798701131279);
INSERT INTO "outbox" VALUES('165e235bac9d8604a264e163618051c6',-1001000000000,2,21,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 25")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":33},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831280,1798701131280);
INSERT INTO "outbox" VALUES('c087d658525a5bf67870789846e46c8c',-1001000000000,2,22,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 26")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":34},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831281,1798701131281);
INSERT INTO "outbox" VALUES('e8cecc1ce064f805c5b07ee9a0885a05',-1001000000000,2,23,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 27")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":35},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831284,1798701131284);
INSERT INTO "outbox" VALUES('a8fb6c8bc0e603cdbaa963d7e11fca32',-1001000000000,2,24,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 28")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":36},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831285,1798701131285);
INSERT INTO "outbox" VALUES('c712193470ca5984b182c62969d18fa2',-1001000000000,2,25,'said:Some(5000000003):None:Some(2):Pixel(Play(Guess("не то 29")))','{"post":{"congratulates":null,"en":{"buttons":[],"html":"There is no round now. To see who is next: /status"},"media":null,"pinned":false,"receipt":null,"reply_to":{"address":-1001000000000,"id":37},"ru":{"buttons":[],"html":"Сейчас раунда нет. Кто загадывает: /status"},"target":"new","topic":2}}',1798700831286,1798701131286);
CREATE TABLE paces (
    chat_id BIGINT PRIMARY KEY,
    -- JSON: what was sent lately, and any wait that Telegram has asked for.
    pace TEXT NOT NULL,
    free_at BIGINT NOT NULL
);
INSERT INTO "paces" VALUES(-1001000000000,'{"held_until":0,"latest":[1798700832599,1798700831694,1798700831567,1798700831403,1798700782659,1798700781675],"paid_until":1798700835403}',1798700833403);
INSERT INTO "paces" VALUES(5000000002,'{"held_until":0,"latest":[1798700825651,1798700782484,1798700782402,1798700782397],"paid_until":1798700826651}',1798700824651);
INSERT INTO "paces" VALUES(-1001000000004,'{"held_until":0,"latest":[1798700785889,1798700785095,1798700784284,1798700783481,1798700782689],"paid_until":1798700787689}',1798700785689);
INSERT INTO "paces" VALUES(5000000003,'{"held_until":0,"latest":[1798700825686],"paid_until":1798700826686}',1798700824686);
CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- Empty for none.
    username TEXT NOT NULL
);
INSERT INTO "people" VALUES(5000000001,'Филин','');
INSERT INTO "people" VALUES(5000000002,'Аня','anya');
INSERT INTO "people" VALUES(5000000003,'Боря','');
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
INSERT INTO "pictures" VALUES('3bef71b30cfd19bdc46ee34e930673ec',5000000001,635,1798700785908,1798700785908,X'FFD8FFE000104A46494600010200000100010000FFC00011080010001003011100021101031101FFDB00430006040506050406060506070706080A100A0A09090A140E0F0C1017141818171416161A1D251F1A1B231C1616202C20232627292A29191F2D302D283025282928FFDB0043010707070A080A130A0A13281A161A2828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00A75ED1F4214005001401FFD9');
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
INSERT INTO "pixel_entries" VALUES('f26d2161b5a034c91a0a620db5328abc',-1001000000000,5000000001,'Тоторо
Totoro',0,1798700781869);
CREATE TABLE pixel_groups (
    chat_id BIGINT PRIMARY KEY,
    -- 0 for none.
    topic BIGINT NOT NULL,
    title TEXT NOT NULL,
    is_on BIGINT NOT NULL
);
INSERT INTO "pixel_groups" VALUES(-1001000000000,2,'Киноклуб',1);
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
INSERT INTO "pixel_ledger" VALUES(-1001000000000,1,1798700782434,0,5000000002,50,'welcome');
INSERT INTO "pixel_ledger" VALUES(-1001000000000,2,1798700831210,0,5000000003,50,'welcome');
CREATE TABLE pixel_members (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, chat_id)
);
INSERT INTO "pixel_members" VALUES(5000000001,-1001000000000,1798700400000);
INSERT INTO "pixel_members" VALUES(5000000002,-1001000000000,1798700400000);
INSERT INTO "pixel_members" VALUES(5000000003,-1001000000000,1798700400000);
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
INSERT INTO "pixel_shots" VALUES('498df72b9c4a2fefae7647caa9a897c7',5000000001,-1001000000000,'f26d2161b5a034c91a0a620db5328abc',0,NULL,NULL,0,1798700781830,971,X'FFD8FFE000104A46494600010200000100010000FFC00011080064007803011100021101031101FFDB0043000302020302020303030304030304050805050404050A070706080C0A0C0C0B0A0B0B0D0E12100D0E110E0B0B1016101113141515150C0F171816141812141514FFDB00430103040405040509050509140D0B0D1414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F07AFDCCFCB02800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A00FFFD9');
INSERT INTO "pixel_shots" VALUES('06afc906dc1c92a8e7269d3b08e90317',5000000001,-1001000000000,'f26d2161b5a034c91a0a620db5328abc',1,NULL,NULL,0,1798700781848,970,X'FFD8FFE000104A46494600010200000100010000FFC00011080064007803011100021101031101FFDB0043000302020302020303030304030304050805050404050A070706080C0A0C0C0B0A0B0B0D0E12100D0E110E0B0B1016101113141515150C0F171816141812141514FFDB00430103040405040509050509140D0B0D1414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F27AFD8CF082800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A00FFD9');
INSERT INTO "pixel_shots" VALUES('b2b7f9ce163ca8acb82e81695acb83e1',5000000002,-1001000000000,NULL,0,NULL,NULL,0,1798700831252,970,X'FFD8FFE000104A46494600010200000100010000FFC00011080064007803011100021101031101FFDB0043000302020302020303030304030304050805050404050A070706080C0A0C0C0B0A0B0B0D0E12100D0E110E0B0B1016101113141515150C0F171816141812141514FFDB00430103040405040509050509140D0B0D1414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414141414FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00E1EBF503D80A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002800A002803FFD9');
CREATE TABLE posts (
    chat_id BIGINT NOT NULL,
    letter_key TEXT NOT NULL,
    -- The chat's id when the message was sent. Message ids do not survive an upgrade.
    address BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    posted_at BIGINT NOT NULL,
    PRIMARY KEY (chat_id, letter_key)
);
INSERT INTO "posts" VALUES(-1001000000000,'pinned',-1001000000000,41,1798700832604);
INSERT INTO "posts" VALUES(-1001000000004,'hook:1',-1001000000004,3,1798700782688);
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
INSERT INTO "quiz_pictures" VALUES('be22606db9191dff73b3202b0908fdae','3bef71b30cfd19bdc46ee34e930673ec');
CREATE TABLE quizzes (
    id TEXT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    body TEXT NOT NULL,
    updated_at BIGINT NOT NULL
, revision BIGINT NOT NULL DEFAULT 1, bytes BIGINT NOT NULL DEFAULT 0, share_key TEXT, deleted_at BIGINT);
INSERT INTO "quizzes" VALUES('be22606db9191dff73b3202b0908fdae',5000000001,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS"],"explanation":"Перец.","picture":{"id":"3bef71b30cfd19bdc46ee34e930673ec","alt":"Квадрат"}},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[0,2],"time_s":600,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды.","options":["Да","Нет"],"correct":[0],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Озеро?","options":["лишнее"],"correct":[],"answers":["Байкал"],"time_s":600,"points":1000,"bonuses":[]},{"kind":"number","text":"Год?","options":[],"correct":[],"answers":["1961"],"tolerance":"2","time_s":600,"points":1000,"bonuses":[]},{"kind":"order","text":"По порядку","options":["а","б","в"],"correct":[],"time_s":600,"points":1000,"bonuses":[]}]}',1798700785919,1,920,'f225496b00d9119cdb899567ef3ac286',NULL);
INSERT INTO "quizzes" VALUES('ea6256745366bf9b27f10d1cc9bec78a',5000000001,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798700786024,1,256,NULL,NULL);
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
INSERT INTO "rooms" VALUES('pixel-1001000000000','pixel','{"seed":"ec44566a6f70e3dbf7dd90c14f17f6c0926f3bc2ff2a60a4b08cff7899441bf5","venue":{"chat":-1001000000000,"topic":null}}','{"seed":"ec44566a6f70e3dbf7dd90c14f17f6c0926f3bc2ff2a60a4b08cff7899441bf5","on":true,"venue":{"chat":-1001000000000,"topic":2},"group":"Киноклуб","rules":{"blocks":[12,20,32,48,72],"tries":[1,2,3,4,5],"prizes":[40,30,25,20,15],"points":[5,4,3,2,1],"hard_factor":2,"host_bonus":15,"host_points":1,"paid_wins":3,"start":50,"min_bounty":30,"last_letter":60,"first_letter":100,"shape":120,"screenshots":[150,225,300]},"own_rounds":false,"clock":{"schedule":{"zone":"UTC","quiet":null},"now":1798700831252,"at":1798700831252},"numbered":4,"transfers":2,"turn":{"number":4,"holder":null,"since":1798700831252,"reminded":false,"nameless":false},"phase":"idle","players":{"5000000002":{"balance":50,"hosted":1,"achievements":[],"guessed_at":null,"active_at":1798700831252},"5000000003":{"balance":50,"hosted":0,"achievements":[],"guessed_at":1798701296000,"active_at":1798700831252}},"purchases":[],"paid_wins":[]}',18,NULL);
INSERT INTO "rooms" VALUES('hook-1001000000004','hook','{"seed":"1d5bb69b4d73a9fb026e29d9c57f76b56144be60725281ee07ab7fcb896f7573"}','{"seed":"1d5bb69b4d73a9fb026e29d9c57f76b56144be60725281ee07ab7fcb896f7573","on":true,"moderators":[],"attempts":1,"struggles":[],"rests":{"5000000003":{"since":1798700785879,"mute_until":null,"spared":false,"unsettled":null}},"refused_at":{}}',5,NULL);
INSERT INTO "rooms" VALUES('arena','arena','{"seed":"ce8e653ba6b4389deef6ef3ec47fa2c656607c57324f2e46878468d694f39a24","created_at":1798700785959}','{"seed":"ce8e653ba6b4389deef6ef3ec47fa2c656607c57324f2e46878468d694f39a24","settings":{"rules":{"faction_change_days":30,"level_experience":10,"max_level":50,"health_base":240,"health_per_level":24,"power_base":40,"power_per_level":4,"bloodlust_start":10,"bloodlust_max":20,"bloodlust_cost":2,"bloodlust_gain":1,"kill_experience":3,"kill_points":1,"kill_gold":100,"paid_fights_a_day":20,"starting_gold":1000,"quiz_gold":100,"quiz_podium_gold":500,"quiz_min_players":4,"paid_quizzes_a_day":3,"event_fee":5000,"portal_price":500,"revival_ms":60000,"prison_ms":300000,"shortest_round_ms":8000,"recap_ms":4000,"rounds":30,"bot_accuracy":60,"dagger":{"price":200,"strength":3,"durability":10},"sword":{"price":500,"strength":5,"durability":15},"jerkin":{"price":200,"strength":18,"durability":10},"mail":{"price":500,"strength":30,"durability":15},"potion":{"price":100,"strength":40,"durability":10},"wolf_scroll":{"price":200,"strength":10,"durability":4},"golem_scroll":{"price":400,"strength":14,"durability":5}},"guests_earn_nothing":true,"events_off":false},"opening":{"zone":"UTC","hours":null},"characters":{"5000000002":{"name":"Аня","faction":"FIRE","faction_since":1798700785962,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":0,"bloodlust":10,"gold":1600,"status_changes":5,"portals":0,"items":[],"place":"shore","revives_at":null,"fight":null,"list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":1},"past":[{"fight":"1","kind":"plain","sector":"shore","ended_at":1798700820278,"outcome":"lost","sizes":[1,1]}]},"5000000003":{"name":"Боря","faction":"WATER","faction_since":1798700786012,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":0,"bloodlust":10,"gold":1600,"status_changes":5,"portals":0,"items":[],"place":"shore","revives_at":null,"fight":null,"list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":1},"past":[{"fight":"1","kind":"plain","sector":"shore","ended_at":1798700820278,"outcome":"won","sizes":[1,1]}]}},"fights":{"1":{"id":"1","kind":"plain","sector":"shore","began_at":1798700786037,"open":true,"fighters":[{"id":5000000002,"side":"attackers","faction":"FIRE","level":1,"stats":{"health":264,"power":44},"share":1000000000,"fate":"surrendered","from_round":1,"aim":null,"answer":null,"wounds":{},"has_drunk":false,"monster":null,"earned":{"experience":0,"points":0,"gold":0}},{"id":5000000003,"side":"defenders","faction":"WATER","level":1,"stats":{"health":264,"power":44},"share":1000000000,"fate":"standing","from_round":1,"aim":null,"answer":null,"wounds":{},"has_drunk":false,"monster":null,"earned":{"experience":0,"points":0,"gold":0}}],"auras":[null,null],"peak":1,"round":2,"stage":{"over":{"at":1798700820278,"winner":"defenders"}},"card":null,"asked":[5280991076075057200,17276797069987761333],"log":[[{"type":"attacked","by":5000000002,"whom":5000000003},{"type":"missed","by":5000000002},{"type":"missed","by":5000000003}],[{"type":"surrendered","by":5000000002}]]}},"due":[],"nodes":{},"banners":[{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null}],"paid_quizzes":["20a8b8bd11301080cf540e21d3024439"],"events":{"series":{},"running":{},"sectors":{},"estates":{},"quizzes":[],"event_count":0,"sector_count":0},"timers":[[1798700880278,{"archive":"1"}],[1798761600000,"day"],[1799020800000,"week"]],"fight_count":1,"item_count":0,"ledger_length":4}',18,1798700880278);
INSERT INTO "rooms" VALUES('20a8b8bd11301080cf540e21d3024439','quiz','{"id":"20a8b8bd11301080cf540e21d3024439","code":"149029","host":{"id":5000000001,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS"],"explanation":"Перец.","picture":{"id":"3bef71b30cfd19bdc46ee34e930673ec","alt":"Квадрат"}},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[0,2],"time_s":600,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды.","options":["Да","Нет"],"correct":[0],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Озеро?","options":["лишнее"],"correct":[],"answers":["Байкал"],"time_s":600,"points":1000,"bonuses":[]},{"kind":"number","text":"Год?","options":[],"correct":[],"answers":["1961"],"tolerance":"2","time_s":600,"points":1000,"bonuses":[]},{"kind":"order","text":"По порядку","options":["а","б","в"],"correct":[],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"7c219f447e14b9b6590ecf57e39faa7986d8a63cc3a62f0d89fb9a96292d4d6f","link_seed":"54e445f46bb1375451621cf071694640fc2e58ea5fc78dbb54e68e0aa9c7944b","created_at":1798700820283,"merging":{"ms_per_member":20,"large_room_ms":2500}}','{"setup":{"id":"20a8b8bd11301080cf540e21d3024439","code":"149029","host":{"id":5000000001,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS"],"explanation":"Перец.","picture":{"id":"3bef71b30cfd19bdc46ee34e930673ec","alt":"Квадрат"}},{"text":"Which one?","options":["Pepper","Sugar","Salt"],"correct":[1,2],"time_s":600,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды.","options":["Да","Нет"],"correct":[0],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Озеро?","options":["лишнее"],"correct":[],"answers":["Байкал"],"time_s":600,"points":1000,"bonuses":[]},{"kind":"number","text":"Год?","options":[],"correct":[],"answers":["1961"],"tolerance":"2","time_s":600,"points":1000,"bonuses":[]},{"kind":"order","text":"По порядку","options":["а","в","б"],"correct":[0,2,1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"7c219f447e14b9b6590ecf57e39faa7986d8a63cc3a62f0d89fb9a96292d4d6f","link_seed":"54e445f46bb1375451621cf071694640fc2e58ea5fc78dbb54e68e0aa9c7944b","created_at":1798700820283,"merging":{"ms_per_member":20,"large_room_ms":2500}},"ending":{"aborted":false,"winners":[5000000002,5000000003,6447306874301666],"random_winner":null},"active_at":1798700825636,"seq":25,"prize_places":[1,2,3],"opened":6,"reveals":[{"correct":[1],"stats":{"right":2,"wrong":1,"abstained":1},"votes":[1,2,0],"lucky":null,"explanation":"Перец."},{"correct":[1,2],"stats":{"right":2,"wrong":1,"abstained":1},"votes":[1,2,2],"lucky":null},{"correct":[0],"stats":{"right":1,"wrong":2,"abstained":1},"votes":[1,2],"lucky":null},{"correct":[],"stats":{"right":1,"wrong":2,"abstained":1},"votes":[],"lucky":null,"answers":["Байкал"]},{"correct":[],"stats":{"right":2,"wrong":1,"abstained":1},"votes":[],"lucky":null,"answers":["1961 ± 2"]},{"correct":[0,2,1],"stats":{"right":2,"wrong":1,"abstained":1},"votes":[2,2,3],"lucky":null}],"people":[{"id":5000000002,"name":"Аня","element":"FIRE","avatar":true},{"id":5000000003,"name":"Боря","element":"WATER"},{"id":6447306874301666,"name":"Гость","element":"EARTH"},{"id":7474799611196370,"name":"Вера","element":"AIR"}],"players":[[5000000002,{"confirmed":true,"total":5885,"streak":1,"previous_rank":1,"history":[{"index":0,"answer":{"options":[1],"at_ms":190,"correct":true,"arrival":0},"skill":{"skill":"BOOST","target":null,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"avatar_aura","points":70},{"id":"avatar_first","points":80},{"id":"skill_boost","points":120},{"id":"avatar_presence","points":14}]},{"index":1,"answer":{"options":[1,2],"at_ms":4,"correct":true,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":60},{"id":"avatar_aura","points":70},{"id":"avatar_first","points":80},{"id":"avatar_presence","points":14}]},{"index":2,"answer":{"options":[0],"at_ms":4,"correct":true,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":120},{"id":"avatar_aura","points":70},{"id":"avatar_first","points":80},{"id":"avatar_presence","points":7}]},{"index":3,"answer":{"options":[],"text":"Ладога","at_ms":6,"correct":false,"arrival":0},"effects":[{"id":"avatar_presence","points":7}]},{"index":4,"answer":{"options":[],"text":"1 962","at_ms":3,"correct":true,"arrival":0},"skill":{"skill":"TIDE","target":null,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"avatar_aura","points":70},{"id":"avatar_first","points":80},{"id":"avatar_rift","points":-250},{"id":"avatar_presence","points":14},{"id":"skill_tide","points":15}]},{"index":5,"answer":{"options":[0,2,1],"at_ms":11,"correct":true,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"avatar_aura","points":70},{"id":"avatar_first","points":80},{"id":"avatar_presence","points":14}]}]}],[5000000003,{"confirmed":true,"total":5580,"streak":3,"previous_rank":2,"history":[{"index":0,"answer":{"options":[1],"at_ms":193,"correct":true,"arrival":1},"effects":[{"id":"speed","points":1000},{"id":"water_flow","points":50},{"id":"water_empathy","points":20}]},{"index":1,"answer":{"options":[1,2],"at_ms":6,"correct":true,"arrival":1},"skill":{"skill":"SHIELD","target":null,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":50},{"id":"water_flow","points":50},{"id":"water_empathy","points":20},{"id":"skill_shield_bonus","points":30}]},{"index":2,"answer":{"options":[1],"at_ms":7,"correct":false,"arrival":1},"effects":[]},{"index":3,"answer":{"options":[],"text":"байкалл","at_ms":9,"correct":true,"arrival":1},"effects":[{"id":"speed","points":1000},{"id":"water_flow","points":50},{"id":"water_empathy","points":20}]},{"index":4,"answer":{"options":[],"text":"1 962","at_ms":6,"correct":true,"arrival":1},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":50},{"id":"water_flow","points":50},{"id":"water_empathy","points":20}]},{"index":5,"answer":{"options":[0,2,1],"at_ms":14,"correct":true,"arrival":1},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":100},{"id":"water_flow","points":50},{"id":"water_empathy","points":20}]}]}],[6447306874301666,{"confirmed":true,"total":-150,"streak":0,"previous_rank":3,"history":[{"index":0,"answer":{"options":[0],"at_ms":195,"correct":false,"arrival":2},"effects":[]},{"index":1,"answer":{"options":[0],"at_ms":9,"correct":false,"arrival":2},"effects":[]},{"index":2,"answer":{"options":[1],"at_ms":9,"correct":false,"arrival":2},"effects":[{"id":"earth_collapse","points":-150}]},{"index":3,"answer":{"options":[],"text":"Ладога","at_ms":11,"correct":false,"arrival":2},"effects":[]},{"index":4,"answer":{"options":[],"text":"1970","at_ms":8,"correct":false,"arrival":2},"effects":[]},{"index":5,"answer":{"options":[1,2,0],"at_ms":16,"correct":false,"arrival":2},"effects":[]}]}],[7474799611196370,{"confirmed":true,"total":-210,"streak":0,"previous_rank":4,"history":[{"index":0,"effects":[]},{"index":1,"effects":[{"id":"air_draft","points":-140}]},{"index":2,"effects":[]},{"index":3,"skill":{"skill":"GAMBIT","target":null,"arrival":0},"effects":[{"id":"air_gust_double","points":140},{"id":"air_draft","points":-140}]},{"index":4,"effects":[{"id":"air_gust","points":70},{"id":"air_draft","points":-140}]},{"index":5,"effects":[]}]}]],"observers":[],"absent":{},"renamed":[],"erased":[],"settings":{"shuffle_questions":false,"shuffle_options":true,"telegram_only":false,"sealed":false,"auto_advance":false,"locked":false},"next_game":null,"starters":[5000000002,5000000003,6447306874301666,7474799611196370],"benched":{}}',43,NULL);
INSERT INTO "rooms" VALUES('efbfc1b44b5e26fc4fc6bfd71da09558','quiz','{"id":"efbfc1b44b5e26fc4fc6bfd71da09558","code":"872178","host":{"id":5000000001,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["LUCKY_PLUS"],"explanation":"Перец.","picture":{"id":"3bef71b30cfd19bdc46ee34e930673ec","alt":"Квадрат"}},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[0,2],"time_s":600,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды.","options":["Да","Нет"],"correct":[0],"time_s":600,"points":1000,"bonuses":[]},{"kind":"text","text":"Озеро?","options":["лишнее"],"correct":[],"answers":["Байкал"],"time_s":600,"points":1000,"bonuses":[]},{"kind":"number","text":"Год?","options":[],"correct":[],"answers":["1961"],"tolerance":"2","time_s":600,"points":1000,"bonuses":[]},{"kind":"order","text":"По порядку","options":["а","б","в"],"correct":[],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"f2a5f8ddfb820f062d08afaac73e5836726ec3a6880620cfb5ef05027ccbae8a","link_seed":"3b54e56731c029de1dc6121213d7df6356b733851757c2e460a93f50ec89da34","created_at":1798700825819,"merging":{"ms_per_member":20,"large_room_ms":2500}}',NULL,0,1799305631163);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL, left_at BIGINT, place BIGINT, points BIGINT, element TEXT,
    PRIMARY KEY (user_id, room_id)
);
INSERT INTO "seats" VALUES(5000000001,'20a8b8bd11301080cf540e21d3024439',1798700820283,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000002,'20a8b8bd11301080cf540e21d3024439',1798700820293,NULL,1,5885,'"FIRE"');
INSERT INTO "seats" VALUES(5000000003,'20a8b8bd11301080cf540e21d3024439',1798700820296,NULL,2,5580,'"WATER"');
INSERT INTO "seats" VALUES(6447306874301666,'20a8b8bd11301080cf540e21d3024439',1798700820315,NULL,3,-150,'"EARTH"');
INSERT INTO "seats" VALUES(7474799611196370,'20a8b8bd11301080cf540e21d3024439',1798700820325,NULL,4,-210,'"AIR"');
INSERT INTO "seats" VALUES(5000000001,'efbfc1b44b5e26fc4fc6bfd71da09558',1798700825819,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000002,'efbfc1b44b5e26fc4fc6bfd71da09558',1798700825868,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000003,'efbfc1b44b5e26fc4fc6bfd71da09558',1798700825919,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7107909184754154,'efbfc1b44b5e26fc4fc6bfd71da09558',1798700825931,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6902333923101662,'efbfc1b44b5e26fc4fc6bfd71da09558',1798700825937,NULL,NULL,NULL,NULL);
CREATE TABLE tickets (
    -- SHA-256 in hex, like a token's.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "tickets" VALUES('055fc17b148c6360f253aa73844ac493ff05d83013f957bbbfedae5ff385b79d',5000000001,'{"record":{"game":"20a8b8bd11301080cf540e21d3024439","lang":"en"}}',1798701425775);
CREATE TABLE tokens (
    -- SHA-256 in hex. The token itself is never stored.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES('4e3bfb00047594f7416e1d3201aee6bde2eaa88a4c3178a52cfb721193c1344f',5000000001,1798700781777);
INSERT INTO "tokens" VALUES('8e41cb8dd644c16c0e6a86779c8938b1a10cfe9f16288ffd3f8c2083e11a510c',5000000001,1798700785894);
INSERT INTO "tokens" VALUES('7d56d7d5e7cdd344ef859058dfec5370637a1c3ddaeb17bb629e3d74e15f4dff',5000000002,1798700785937);
INSERT INTO "tokens" VALUES('2e52a0a811282ffd0a6650d8a4ad65dbe1cf11b0bc2e3c3174e08bccfe5cf255',5000000003,1798700786007);
INSERT INTO "tokens" VALUES('4ce131926c177d0f440e02a2590360f5fc62dcf37fc213d58ed8715fb8998ff0',6447306874301666,1798700820299);
INSERT INTO "tokens" VALUES('1b421fc2a3ec2ffb4cd310ad3caa11e631b0728d372189b2ab4680afd2736f5e',7474799611196370,1798700820318);
INSERT INTO "tokens" VALUES('28c4e8db10a7b9b976e689ea7d0212a9f7f1756b2a47b508797e681545ff3859',7107909184754154,1798700825926);
INSERT INTO "tokens" VALUES('190f5686600e8be125e9bd889b9596e7b209f5d12f243029c19bac8e86f9f112',6902333923101662,1798700825933);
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
INSERT INTO "updates" VALUES(500000,-1001000000000,1798700781652,NULL,NULL);
INSERT INTO "updates" VALUES(500003,5000000002,1798700781892,NULL,NULL);
INSERT INTO "updates" VALUES(500004,5000000002,1798700782427,NULL,NULL);
INSERT INTO "updates" VALUES(500005,-1001000000004,1798700782659,NULL,NULL);
INSERT INTO "updates" VALUES(500006,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500007,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500008,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500009,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500010,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500011,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500012,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500013,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500014,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500015,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500016,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500017,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500018,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500019,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500020,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500021,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500022,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500023,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500024,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500025,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500026,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500027,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500028,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500029,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500030,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500031,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500032,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500033,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500034,-1001000000000,1798700831198,NULL,NULL);
INSERT INTO "updates" VALUES(500035,-1001000000000,1798700831198,NULL,NULL);
CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "users" VALUES(5000000001,'Филин',1798700781777);
INSERT INTO "users" VALUES(5000000002,'Аня',1798700785937);
INSERT INTO "users" VALUES(5000000003,'Боря',1798700786007);
INSERT INTO "users" VALUES(6447306874301666,'Гость',1798700820299);
INSERT INTO "users" VALUES(7474799611196370,'Вера',1798700820318);
INSERT INTO "users" VALUES(7107909184754154,'Гость',1798700825926);
INSERT INTO "users" VALUES(6902333923101662,'Вера',1798700825933);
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
