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
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-26 11:36:21',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',1554832);
INSERT INTO "_sqlx_migrations" VALUES(2,'workshop','2026-12-26 11:36:21',1,X'866D85F3E73F357F855CA40DFD1C15E04E4C81A610D121BBA8F8EBF70A1301F4B0C1EE995F3BECD113A52D4C64D890F7',3919548);
INSERT INTO "_sqlx_migrations" VALUES(3,'bot','2026-12-26 11:36:21',1,X'69707A3B2436CA6DFB8006D5B17EC9581707A7D10303EBCD555FC7D89A8874E3D1C6B59868449B6BC737AC4D30E3E513',1934994);
INSERT INTO "_sqlx_migrations" VALUES(4,'records','2026-12-26 11:36:21',1,X'64CD55D7F6FA0D4D9DCFBC24DD6A82C418519C07DAD6B760E53E58F90D2B3F5D6A31CE462AA634723D842CBC6A73AE53',593763);
INSERT INTO "_sqlx_migrations" VALUES(5,'pixel','2026-12-26 11:36:21',1,X'AAB0E10A0DA01BB10E8F47C400CC3D253EE6B8A5F29922ECC11BE5B671C4EDB091E56A8FD5E9EA97D93E4AD4BBE2210E',2115338);
INSERT INTO "_sqlx_migrations" VALUES(6,'arena','2026-12-26 11:36:21',1,X'BBFE9A552BCFCCA09D1994A6CCE6C5B5C210AF65011DDB47465B47A6E2D8CA5022B7F610629D0BACB1023C9141C85CE4',1402515);
INSERT INTO "_sqlx_migrations" VALUES(7,'events','2026-12-26 11:36:21',1,X'EC4DE115E64C3FAE9CC3D1592006E812BA4A97AE4824FDDB65119277DF131498F062C49D275588B4C2596AB3F7A3EA8E',953858);
CREATE TABLE arena_dues (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id)
);
CREATE TABLE arena_fights (
    id BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "arena_fights" VALUES(1,1798285016508,'{"asked":[17143485442519420483],"auras":[null,null],"began_at":1798284986451,"card":{"english":{"bonuses":[],"correct":[2],"options":["The iris","The lens","The retina","The cornea"],"points":1000,"text":"Which part of the eye holds the rods and cones?","time_s":20},"id":17143485442519420483,"question":{"bonuses":[],"correct":[2],"options":["В радужке","В хрусталике","В сетчатке","В роговице"],"points":1000,"text":"В какой части глаза находятся палочки и колбочки?","time_s":20}},"event":"1","fighters":[{"aim":null,"answer":{"at_ms":6,"options":[2],"right":true,"text":null},"earned":{"experience":0,"gold":0,"points":0},"faction":"FIRE","fate":"standing","from_round":1,"has_drunk":false,"id":4975812634642944,"level":1,"monster":null,"share":1000000000,"side":"attackers","stats":{"health":294,"power":1009},"team":{"color":1,"tag":"RED"},"wounds":{}},{"aim":null,"answer":{"at_ms":8,"options":[0],"right":false,"text":null},"earned":{"experience":0,"gold":0,"points":0},"faction":"FIRE","fate":"killed","from_round":1,"has_drunk":false,"id":6739057655564630,"level":1,"monster":null,"share":0,"side":"defenders","stats":{"health":264,"power":1004},"team":{"color":2,"tag":"SEA"},"wounds":{"4975812634642944":1009}}],"id":"1","kind":"tdm","log":[[{"by":4975812634642944,"type":"attacked","whom":6739057655564630},{"by":6739057655564630,"type":"missed"},{"by":4975812634642944,"damage":1009,"scroll":null,"type":"hit","whom":6739057655564630},{"killer":4975812634642944,"timeout":false,"type":"fell","whom":6739057655564630}]],"open":true,"peak":1,"round":1,"sector":"2","stage":{"over":{"at":1798285016508,"winner":"attackers"}}}');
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
INSERT INTO "arena_ledger" VALUES(1,6105537633219217,1798284981153,10000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(2,6105537633219217,1798284981172,-5000,'"event"',NULL);
INSERT INTO "arena_ledger" VALUES(3,4975812634642944,1798284981195,10000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(4,5047877653785170,1798284981214,10000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(5,6739057655564630,1798284981241,10000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(6,6711023186370710,1798284981260,10000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(7,6105537633219217,1798284981305,-500,'{"purchase":"sword"}','{"durability":15,"id":1,"kind":"sword"}');
INSERT INTO "arena_ledger" VALUES(8,6105537633219217,1798284981308,0,'"put_in_chest"','{"durability":15,"id":1,"kind":"sword"}');
INSERT INTO "arena_ledger" VALUES(9,6105537633219217,1798284981313,-500,'{"purchase":"mail"}','{"durability":15,"id":2,"kind":"mail"}');
INSERT INTO "arena_ledger" VALUES(10,6105537633219217,1798284981317,0,'"put_in_chest"','{"durability":15,"id":2,"kind":"mail"}');
INSERT INTO "arena_ledger" VALUES(11,4975812634642944,1798284986438,600,'"quiz"',NULL);
INSERT INTO "arena_ledger" VALUES(12,5047877653785170,1798284986438,100,'"quiz"',NULL);
INSERT INTO "arena_ledger" VALUES(13,6739057655564630,1798284986438,600,'"quiz"',NULL);
INSERT INTO "arena_ledger" VALUES(14,6711023186370710,1798284986438,600,'"quiz"',NULL);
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
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    ended_at BIGINT
);
INSERT INTO "codes" VALUES('405088','631766fbf6fed87df11420c5866ea46c',1798284986433);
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
INSERT INTO "endings" VALUES('631766fbf6fed87df11420c5866ea46c',6105537633219217,'Pantry',1798284986433,0,4);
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
INSERT INTO "journal" VALUES('arena',0,'[{"at":1798284981152,"command":{"configure":{"rules":{"faction_change_days":30,"level_experience":10,"max_level":50,"health_base":240,"health_per_level":24,"power_base":1000,"power_per_level":4,"bloodlust_start":10,"bloodlust_max":20,"bloodlust_cost":2,"bloodlust_gain":1,"kill_experience":3,"kill_points":1,"kill_gold":100,"paid_fights_a_day":20,"starting_gold":10000,"quiz_gold":100,"quiz_podium_gold":500,"quiz_min_players":4,"paid_quizzes_a_day":3,"event_fee":5000,"portal_price":500,"revival_ms":60000,"prison_ms":300000,"shortest_round_ms":8000,"recap_ms":4000,"rounds":30,"bot_accuracy":60,"dagger":{"price":200,"strength":3,"durability":10},"sword":{"price":500,"strength":5,"durability":15},"jerkin":{"price":200,"strength":18,"durability":10},"mail":{"price":500,"strength":30,"durability":15},"potion":{"price":100,"strength":40,"durability":10},"wolf_scroll":{"price":200,"strength":10,"durability":4},"golem_scroll":{"price":400,"strength":14,"durability":5}},"guests_earn_nothing":false,"events_off":false}}}]');
INSERT INTO "journal" VALUES('arena',1,'[{"at":1798284981153,"command":{"act":[6105537633219217,{"enter":{"name":"Филин","faction":"AIR"}}]}}]');
INSERT INTO "journal" VALUES('arena',2,'[{"at":1798284981167,"command":{"presence":{"node":0,"came":[6105537633219217],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',3,'[{"at":1798284981172,"command":{"organise":[{"id":6105537633219217},{"create":{"name":"Кубок стихий"}}]}}]');
INSERT INTO "journal" VALUES('arena',4,'[{"at":1798284981176,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"plan":{"name":"Финал","mode":"tdm"}}]}]}}]');
INSERT INTO "journal" VALUES('arena',5,'[{"at":1798284981181,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"add_team":{"tag":"RED","color":1,"name":"Рыжие лисы"}}]}]}}]');
INSERT INTO "journal" VALUES('arena',6,'[{"at":1798284981195,"command":{"act":[4975812634642944,{"enter":{"name":"Лиса","faction":"FIRE"}}]}}]');
INSERT INTO "journal" VALUES('arena',7,'[{"at":1798284981199,"command":{"presence":{"node":0,"came":[4975812634642944],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',8,'[{"at":1798284981204,"command":{"organise":[{"id":4975812634642944},{"event":["1",{"apply":"RED"}]}]}}]');
INSERT INTO "journal" VALUES('arena',9,'[{"at":1798284981207,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"accept":4975812634642944}]}]}}]');
INSERT INTO "journal" VALUES('arena',10,'[{"at":1798284981214,"command":{"act":[5047877653785170,{"enter":{"name":"Рысь","faction":"FIRE"}}]}}]');
INSERT INTO "journal" VALUES('arena',11,'[{"at":1798284981221,"command":{"presence":{"node":0,"came":[5047877653785170],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',12,'[{"at":1798284981225,"command":{"organise":[{"id":5047877653785170},{"event":["1",{"apply":"RED"}]}]}}]');
INSERT INTO "journal" VALUES('arena',13,'[{"at":1798284981228,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"accept":5047877653785170}]}]}}]');
INSERT INTO "journal" VALUES('arena',14,'[{"at":1798284981231,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"add_team":{"tag":"SEA","color":2,"name":"Морские киты"}}]}]}}]');
INSERT INTO "journal" VALUES('arena',15,'[{"at":1798284981241,"command":{"act":[6739057655564630,{"enter":{"name":"Кит","faction":"FIRE"}}]}}]');
INSERT INTO "journal" VALUES('arena',16,'[{"at":1798284981248,"command":{"presence":{"node":0,"came":[6739057655564630],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',17,'[{"at":1798284981251,"command":{"organise":[{"id":6739057655564630},{"event":["1",{"apply":"SEA"}]}]}}]');
INSERT INTO "journal" VALUES('arena',18,'[{"at":1798284981253,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"accept":6739057655564630}]}]}}]');
INSERT INTO "journal" VALUES('arena',19,'[{"at":1798284981260,"command":{"act":[6711023186370710,{"enter":{"name":"Нерпа","faction":"FIRE"}}]}}]');
INSERT INTO "journal" VALUES('arena',20,'[{"at":1798284981264,"command":{"presence":{"node":0,"came":[6711023186370710],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',21,'[{"at":1798284981266,"command":{"organise":[{"id":6711023186370710},{"event":["1",{"apply":"SEA"}]}]}}]');
INSERT INTO "journal" VALUES('arena',22,'[{"at":1798284981269,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"accept":6711023186370710}]}]}}]');
INSERT INTO "journal" VALUES('arena',23,'[{"at":1798284981272,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"describe":"По пятницам"}]}]}}]');
INSERT INTO "journal" VALUES('arena',24,'[{"at":1798284981276,"command":{"organise":[{"id":6105537633219217},{"estate":{"make_sector":"Нора"}}]}}]');
INSERT INTO "journal" VALUES('arena',25,'[{"at":1798284981279,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"org":{"tag":"RED","org":"Стая"}}]}]}}]');
INSERT INTO "journal" VALUES('arena',26,'[{"at":1798284981281,"command":{"organise":[{"id":6105537633219217},{"estate":{"org_sector":{"org":"Стая","sector":"Нора","on":true}}}]}}]');
INSERT INTO "journal" VALUES('arena',27,'[{"at":1798284981284,"command":{"organise":[{"id":6105537633219217},{"estate":{"org_post":{"org":"Стая","text":"Сбор"}}}]}}]');
INSERT INTO "journal" VALUES('arena',28,'[{"at":1798284981288,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"add_chest":{"tag":"RED","chest":"Ларь"}}]}]}}]');
INSERT INTO "journal" VALUES('arena',29,'[{"at":1798284981291,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"respawn_count":{"tag":"SEA","count":1}}]}]}}]');
INSERT INTO "journal" VALUES('arena',30,'[{"at":1798284981295,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"respawn_region":{"tag":"SEA","sector":"marsh"}}]}]}}]');
INSERT INTO "journal" VALUES('arena',31,'[{"at":1798284981298,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"end_region":"ruins"}]}]}}]');
INSERT INTO "journal" VALUES('arena',32,'[{"at":1798284981302,"command":{"act":[6105537633219217,{"go":"temple"}]}}]');
INSERT INTO "journal" VALUES('arena',33,'[{"at":1798284981305,"command":{"act":[6105537633219217,{"buy":"sword"}]}}]');
INSERT INTO "journal" VALUES('arena',34,'[{"at":1798284981308,"command":{"organise":[{"id":6105537633219217},{"estate":{"put":{"chest":"Ларь","item":"sword","row":null}}}]}}]');
INSERT INTO "journal" VALUES('arena',35,'[{"at":1798284981313,"command":{"act":[6105537633219217,{"buy":"mail"}]}}]');
INSERT INTO "journal" VALUES('arena',36,'[{"at":1798284981317,"command":{"organise":[{"id":6105537633219217},{"estate":{"put":{"chest":"Ларь","item":"mail","row":null}}}]}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',0,'[{"at":1798284981333,"command":{"by":{"id":6105537633219217},"action":{"teams":{"lineup":{"event":"1","name":"Кубок стихий","teams":[{"mark":{"tag":"RED","color":1},"name":"Рыжие лисы","members":[4975812634642944,5047877653785170]},{"mark":{"tag":"SEA","color":2},"name":"Морские киты","members":[6739057655564630,6711023186370710]}]}}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',1,'[{"at":1798284981340,"command":{"by":{"id":4975812634642944},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',2,'[{"at":1798284981345,"command":{"by":{"id":5047877653785170},"action":{"join":{"name":"Рысь"}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',3,'[{"at":1798284981349,"command":{"by":{"id":6739057655564630},"action":{"join":{"name":"Кит"}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',4,'[{"at":1798284981352,"command":{"by":{"id":6711023186370710},"action":{"join":{"name":"Нерпа"}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',5,'[{"at":1798284981356,"command":{"by":{"id":6105537633219217},"action":"start"}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',6,'[{"at":1798284981360,"command":{"by":{"id":4975812634642944},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',7,'[{"at":1798284981361,"command":{"by":{"id":5047877653785170},"action":"confirm"}},{"at":1798284981362,"command":{"by":{"id":6739057655564630},"action":"confirm"}},{"at":1798284981362,"command":{"by":{"id":6711023186370710},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',8,'[{"at":1798284986364,"command":null}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',9,'[{"at":1798284986412,"command":{"by":{"id":4975812634642944},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',10,'[{"at":1798284986418,"command":{"by":{"id":5047877653785170},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',11,'[{"at":1798284986421,"command":{"by":{"id":6739057655564630},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',12,'[{"at":1798284986424,"command":{"by":{"id":6711023186370710},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',13,'[{"at":1798284986427,"command":{"by":{"id":6105537633219217},"action":{"close":{"index":0}}}}]');
INSERT INTO "journal" VALUES('631766fbf6fed87df11420c5866ea46c',14,'[{"at":1798284986433,"command":{"by":{"id":6105537633219217},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('arena',37,'[{"at":1798284986438,"command":{"quiz_held":{"game":"631766fbf6fed87df11420c5866ea46c","result":{"event":"1","title":"Pantry","ended_at":1798284986433,"observers":0,"teams":[{"tag":"SEA","color":2,"name":"Морские киты","score":1000,"players":2},{"tag":"RED","color":1,"name":"Рыжие лисы","score":586,"players":2}],"players":[{"id":4975812634642944,"tag":"RED","points":1171},{"id":6739057655564630,"tag":"SEA","points":1000},{"id":6711023186370710,"tag":"SEA","points":1000},{"id":5047877653785170,"tag":"RED","points":0}]}}}},{"at":1798284986438,"command":{"quiz_ended":{"game":"631766fbf6fed87df11420c5866ea46c","players":4,"placings":[{"user":4975812634642944,"rank":1},{"user":5047877653785170,"rank":4},{"user":6739057655564630,"rank":3},{"user":6711023186370710,"rank":2}]}}}]');
INSERT INTO "journal" VALUES('arena',38,'[{"at":1798284986447,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"start":{"minutes":null}}]}]}}]');
INSERT INTO "journal" VALUES('arena',39,'[{"at":1798284986451,"command":{"act":[4975812634642944,{"attack":{"victim":6739057655564630,"portal":false}}]}},{"at":1798284986451,"command":{"ask":{"fight":"1","card":{"id":17143485442519420483,"question":{"text":"В какой части глаза находятся палочки и колбочки?","options":["В радужке","В хрусталике","В сетчатке","В роговице"],"correct":[2],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Which part of the eye holds the rods and cones?","options":["The iris","The lens","The retina","The cornea"],"correct":[2],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
INSERT INTO "journal" VALUES('arena',40,'[{"at":1798284986457,"command":{"act":[4975812634642944,{"answer":{"fight":"1","round":1,"options":[2],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',41,'[{"at":1798284986459,"command":{"act":[6739057655564630,{"answer":{"fight":"1","round":1,"options":[0],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',42,'[{"at":1798285016508,"command":null},{"at":1798285016508,"command":null},{"at":1798285016508,"command":null}]');
INSERT INTO "journal" VALUES('arena',43,'[{"at":1798285016522,"command":{"presence":{"node":0,"came":[4975812634642944],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',44,'[{"at":1798285016527,"command":{"presence":{"node":0,"came":[5047877653785170],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',45,'[{"at":1798285016531,"command":{"presence":{"node":0,"came":[6739057655564630],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',46,'[{"at":1798285016534,"command":{"presence":{"node":0,"came":[6711023186370710],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',47,'[{"at":1798285016537,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"disqualify":6711023186370710}]}]}}]');
INSERT INTO "journal" VALUES('arena',48,'[{"at":1798285016540,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"win":"RED"}]}]}}]');
INSERT INTO "journal" VALUES('arena',49,'[{"at":1798285016544,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"plan":{"name":"Реванш","mode":"tdm"}}]}]}}]');
INSERT INTO "journal" VALUES('arena',50,'[{"at":1798285016547,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"start":{"minutes":null}}]}]}}]');
INSERT INTO "journal" VALUES('arena',51,'[{"at":1798285016550,"command":{"stop":0}}]');
INSERT INTO "journal" VALUES('arena',52,'[{"at":1798285016599,"command":{"presence":{"node":0,"came":[4975812634642944],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',53,'[{"at":1798285016604,"command":{"presence":{"node":0,"came":[5047877653785170],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',54,'[{"at":1798285016609,"command":{"presence":{"node":0,"came":[6739057655564630],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',55,'[{"at":1798285016613,"command":{"presence":{"node":0,"came":[6711023186370710],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',56,'[{"at":1798285016616,"command":{"organise":[{"id":6105537633219217},{"event":["1","watch"]}]}}]');
INSERT INTO "journal" VALUES('arena',57,'[{"at":1798285016619,"command":{"organise":[{"id":6105537633219217},{"event":["1",{"disqualify":5047877653785170}]}]}}]');
INSERT INTO "journal" VALUES('arena',58,'[{"at":1798285016621,"command":{"act":[4975812634642944,{"attack":{"victim":6711023186370710,"portal":false}}]}},{"at":1798285016621,"command":{"ask":{"fight":"2","card":{"id":7088852274866593861,"question":{"text":"За чем аргонавты плыли в Колхиду?","options":["За поясом Ипполиты","За золотым руном","За головой Медузы","За яблоками Гесперид"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"What did the Argonauts sail to Colchis to fetch?","options":["Hippolyta''s belt","The Golden Fleece","Medusa''s head","The Hesperides'' apples"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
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
INSERT INTO "quizzes" VALUES('b81de092269466914f528bd9602ce453',6105537633219217,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798284981321,1,144,NULL,NULL);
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
INSERT INTO "rooms" VALUES('arena','arena','{"seed":"38a60764f7a39a9f964b301a81d2bfad66e8b6fff8a6994012628cb66baab52f","created_at":1798284981151}','{"seed":"38a60764f7a39a9f964b301a81d2bfad66e8b6fff8a6994012628cb66baab52f","settings":{"rules":{"faction_change_days":30,"level_experience":10,"max_level":50,"health_base":240,"health_per_level":24,"power_base":1000,"power_per_level":4,"bloodlust_start":10,"bloodlust_max":20,"bloodlust_cost":2,"bloodlust_gain":1,"kill_experience":3,"kill_points":1,"kill_gold":100,"paid_fights_a_day":20,"starting_gold":10000,"quiz_gold":100,"quiz_podium_gold":500,"quiz_min_players":4,"paid_quizzes_a_day":3,"event_fee":5000,"portal_price":500,"revival_ms":60000,"prison_ms":300000,"shortest_round_ms":8000,"recap_ms":4000,"rounds":30,"bot_accuracy":60,"dagger":{"price":200,"strength":3,"durability":10},"sword":{"price":500,"strength":5,"durability":15},"jerkin":{"price":200,"strength":18,"durability":10},"mail":{"price":500,"strength":30,"durability":15},"potion":{"price":100,"strength":40,"durability":10},"wolf_scroll":{"price":200,"strength":10,"durability":4},"golem_scroll":{"price":400,"strength":14,"durability":5}},"guests_earn_nothing":false,"events_off":false},"opening":{"zone":"UTC","hours":null},"characters":{"4975812634642944":{"name":"Лиса","faction":"FIRE","faction_since":1798284981195,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":0,"bloodlust":10,"gold":10600,"status_changes":5,"portals":0,"items":[],"place":"2","revives_at":null,"fight":null,"list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":1},"past":[{"fight":"1","kind":"tdm","sector":"2","ended_at":1798285016508,"outcome":"won","sizes":[1,1]}],"entry":{"event":"1","team":{"tag":"RED","color":1},"kit":[{"id":1,"kind":"sword","durability":8},{"id":2,"kind":"mail","durability":8}]}},"5047877653785170":{"name":"Рысь","faction":"FIRE","faction_since":1798284981214,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":0,"bloodlust":10,"gold":10100,"status_changes":5,"portals":0,"items":[],"place":"2","revives_at":null,"fight":null,"list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":1},"past":[],"entry":{"event":"1","team":{"tag":"RED","color":1},"kit":[]}},"6105537633219217":{"name":"Филин","faction":"AIR","faction_since":1798284981153,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":0,"bloodlust":10,"gold":4000,"status_changes":5,"portals":0,"items":[],"place":"temple","revives_at":null,"fight":null,"list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":0},"past":[]},"6711023186370710":{"name":"Нерпа","faction":"FIRE","faction_since":1798284981260,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":0,"bloodlust":10,"gold":10600,"status_changes":5,"portals":0,"items":[],"place":"2","revives_at":null,"fight":null,"list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":1},"past":[],"entry":{"event":"1","team":{"tag":"SEA","color":2},"kit":[]}},"6739057655564630":{"name":"Кит","faction":"FIRE","faction_since":1798284981241,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":0,"bloodlust":10,"gold":10600,"status_changes":5,"portals":0,"items":[],"place":"2","revives_at":null,"fight":null,"list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":1},"past":[{"fight":"1","kind":"tdm","sector":"2","ended_at":1798285016508,"outcome":"lost","sizes":[1,1]}],"entry":{"event":"1","team":{"tag":"SEA","color":2},"kit":[]}}},"fights":{"1":{"id":"1","kind":"tdm","sector":"2","event":"1","began_at":1798284986451,"open":true,"fighters":[{"id":4975812634642944,"side":"attackers","faction":"FIRE","team":{"tag":"RED","color":1},"level":1,"stats":{"health":294,"power":1009},"share":1000000000,"fate":"standing","from_round":1,"aim":null,"answer":{"options":[2],"text":null,"at_ms":6,"right":true},"wounds":{},"has_drunk":false,"monster":null,"earned":{"experience":0,"points":0,"gold":0}},{"id":6739057655564630,"side":"defenders","faction":"FIRE","team":{"tag":"SEA","color":2},"level":1,"stats":{"health":264,"power":1004},"share":0,"fate":"killed","from_round":1,"aim":null,"answer":{"options":[0],"text":null,"at_ms":8,"right":false},"wounds":{"4975812634642944":1009},"has_drunk":false,"monster":null,"earned":{"experience":0,"points":0,"gold":0}}],"auras":[null,null],"peak":1,"round":1,"stage":{"over":{"at":1798285016508,"winner":"attackers"}},"card":{"id":17143485442519420483,"question":{"text":"В какой части глаза находятся палочки и колбочки?","options":["В радужке","В хрусталике","В сетчатке","В роговице"],"correct":[2],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Which part of the eye holds the rods and cones?","options":["The iris","The lens","The retina","The cornea"],"correct":[2],"time_s":20,"points":1000,"bonuses":[]}},"asked":[17143485442519420483],"log":[[{"type":"attacked","by":4975812634642944,"whom":6739057655564630},{"type":"missed","by":6739057655564630},{"type":"hit","by":4975812634642944,"whom":6739057655564630,"damage":1009,"scroll":null},{"type":"fell","whom":6739057655564630,"killer":4975812634642944,"timeout":false}]]}},"due":[],"nodes":{},"banners":[{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null}],"paid_quizzes":["631766fbf6fed87df11420c5866ea46c"],"events":{"series":{"1":{"name":"Кубок стихий","about":"По пятницам","creator":6105537633219217,"teams":[{"mark":{"tag":"RED","color":1},"name":"Рыжие лисы","camp":{"respawns":0,"respawn_in":null,"org":"Стая","chests":["Ларь"]}},{"mark":{"tag":"SEA","color":2},"name":"Морские киты","camp":{"respawns":1,"respawn_in":"marsh","org":null,"chests":[]}}],"solo":{"respawns":0,"respawn_in":null,"org":null,"chests":[]},"roster":[{"user":4975812634642944,"tag":"RED","accepted":true},{"user":5047877653785170,"tag":"RED","accepted":true},{"user":6739057655564630,"tag":"SEA","accepted":true},{"user":6711023186370710,"tag":"SEA","accepted":true}],"region":"2","end_region":"ruins","chat":null,"plan":{"name":"Реванш","mode":"tdm"},"tournament_count":3,"last":{"event":"1","event_name":"Кубок стихий","tournament":2,"name":"Финал","mode":"tdm","started_at":1798284986447,"ends_at":1798285016540,"over":true,"winner":"RED","participants":4,"spectators":0,"teams":[{"tag":"RED","color":1,"name":"Рыжие лисы","score":1,"players":2},{"tag":"SEA","color":2,"name":"Морские киты","score":0,"players":2}],"players":[{"id":4975812634642944,"tag":"RED","score":1,"deaths":0,"penalty_ms":14,"exit":null},{"id":5047877653785170,"tag":"RED","score":0,"deaths":0,"penalty_ms":19,"exit":null},{"id":6711023186370710,"tag":"SEA","score":0,"deaths":0,"penalty_ms":26,"exit":"disqualified"},{"id":6739057655564630,"tag":"SEA","score":0,"deaths":1,"penalty_ms":23,"exit":null}],"feed":[{"at":1798285016540,"type":"ended"},{"at":1798285016537,"type":"out","who":6711023186370710,"exit":"disqualified"},{"at":1798285016508,"type":"fell","whom":6739057655564630,"killer":4975812634642944},{"at":1798284986447,"type":"started"}]}}},"running":{"1":{"number":3,"name":"Реванш","mode":"tdm","region":"2","started_at":1798285016547,"ends_at":1798295816547,"entrants":{"4975812634642944":{"tag":"RED","kit":[{"id":1,"kind":"sword","durability":8},{"id":2,"kind":"mail","durability":8}],"kills":0,"deaths":0,"penalty":{"counted_ms":0,"counted_to":1798285016550,"attendance":"away","input_at":1798285016550},"exit":null},"5047877653785170":{"tag":"RED","kit":[],"kills":0,"deaths":0,"penalty":{"counted_ms":0,"counted_to":1798285016550,"attendance":"away","input_at":1798285016550},"exit":null},"6711023186370710":{"tag":"SEA","kit":[],"kills":0,"deaths":0,"penalty":{"counted_ms":0,"counted_to":1798285016550,"attendance":"away","input_at":1798285016550},"exit":null},"6739057655564630":{"tag":"SEA","kit":[],"kills":0,"deaths":0,"penalty":{"counted_ms":0,"counted_to":1798285016550,"attendance":"away","input_at":1798285016550},"exit":null}},"spectators":[],"feed":[{"at":1798285016547,"type":"started"}]}},"sectors":{"1":{"name":"Нора","owner":6105537633219217},"2":{"name":"Кубок стихий","owner":6105537633219217}},"estates":{"6105537633219217":{"chests":[{"name":"Ларь","rows":[{"items":[{"id":1,"kind":"sword","durability":8},{"id":2,"kind":"mail","durability":8}],"lent":"1"}]}],"orgs":[{"name":"Стая","sectors":["1"],"chests":[],"feed":[{"at":1798284981284,"text":"Сбор"}]}],"granted":[]}},"quizzes":["631766fbf6fed87df11420c5866ea46c"],"event_count":1,"sector_count":2},"timers":[[1798285076508,{"archive":"1"}],[1798295816547,{"tournament":"1"}],[1798329600000,"day"],[1798416000000,"week"]],"fight_count":1,"item_count":2,"ledger_length":14}',52,1798285046613);
INSERT INTO "rooms" VALUES('631766fbf6fed87df11420c5866ea46c','quiz','{"id":"631766fbf6fed87df11420c5866ea46c","code":"405088","host":{"id":6105537633219217,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"c8ee917fc9d54aa817a184dcb8d46e2fdd6e92410f20c8f7800db402d33c8661","link_seed":"2730c641f1bd89a662ae0cc47c4630300b9caf197ddbcef7da340972eda80c92","created_at":1798284981328,"merging":{"ms_per_member":20,"large_room_ms":2500}}','{"setup":{"id":"631766fbf6fed87df11420c5866ea46c","code":"405088","host":{"id":6105537633219217,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"c8ee917fc9d54aa817a184dcb8d46e2fdd6e92410f20c8f7800db402d33c8661","link_seed":"2730c641f1bd89a662ae0cc47c4630300b9caf197ddbcef7da340972eda80c92","created_at":1798284981328,"merging":{"ms_per_member":20,"large_room_ms":2500},"lineup":{"event":"1","name":"Кубок стихий","teams":[{"mark":{"tag":"RED","color":1},"name":"Рыжие лисы","members":[4975812634642944,5047877653785170]},{"mark":{"tag":"SEA","color":2},"name":"Морские киты","members":[6739057655564630,6711023186370710]}]}},"ending":{"aborted":false,"winners":[4975812634642944,6711023186370710,6739057655564630],"random_winner":null},"active_at":1798284986433,"seq":10,"prize_places":[1,2,3],"opened":1,"reveals":[{"correct":[1],"stats":{"right":3,"wrong":1,"abstained":0},"votes":[1,3,0],"lucky":null}],"people":[{"id":4975812634642944,"name":"Лиса","element":null,"avatar":true},{"id":5047877653785170,"name":"Рысь","element":null},{"id":6711023186370710,"name":"Нерпа","element":null},{"id":6739057655564630,"name":"Кит","element":null}],"players":[[4975812634642944,{"confirmed":true,"total":1171,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":48,"correct":true,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"avatar_aura","points":70},{"id":"avatar_first","points":80},{"id":"avatar_presence","points":21}]}]}],[5047877653785170,{"confirmed":true,"total":0,"streak":0,"previous_rank":null,"history":[{"index":0,"answer":{"options":[0],"at_ms":54,"correct":false,"arrival":1},"effects":[]}]}],[6739057655564630,{"confirmed":true,"total":1000,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":57,"correct":true,"arrival":2},"effects":[{"id":"speed","points":1000}]}]}],[6711023186370710,{"confirmed":true,"total":1000,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":60,"correct":true,"arrival":3},"effects":[{"id":"speed","points":1000}]}]}]],"observers":[],"absent":{},"renamed":[],"erased":[],"settings":{"shuffle_questions":false,"shuffle_options":false,"telegram_only":false,"sealed":false,"auto_advance":false,"locked":false},"next_game":null,"starters":[4975812634642944,5047877653785170,6711023186370710,6739057655564630],"benched":{}}',15,NULL);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL, left_at BIGINT, place BIGINT, points BIGINT, element TEXT,
    PRIMARY KEY (user_id, room_id)
);
INSERT INTO "seats" VALUES(6105537633219217,'631766fbf6fed87df11420c5866ea46c',1798284981328,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4975812634642944,'631766fbf6fed87df11420c5866ea46c',1798284981340,NULL,1,1171,NULL);
INSERT INTO "seats" VALUES(5047877653785170,'631766fbf6fed87df11420c5866ea46c',1798284981345,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(6739057655564630,'631766fbf6fed87df11420c5866ea46c',1798284981349,NULL,3,1000,NULL);
INSERT INTO "seats" VALUES(6711023186370710,'631766fbf6fed87df11420c5866ea46c',1798284981352,NULL,2,1000,NULL);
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
INSERT INTO "tokens" VALUES('963f35da5300179adb1de193b1292fbc8e6ce3f5e3db693fa7016b2323508974',6105537633219217,1798284981116);
INSERT INTO "tokens" VALUES('2d8a3c25bc63f8eec3eb9add7ca9cb90ea490e2312239dd4dcf56731019546e4',4975812634642944,1798284981184);
INSERT INTO "tokens" VALUES('a9aa0d8ca22005dd0c430888607362f4c6ad6282fc43bfe275da4506e1e913fe',5047877653785170,1798284981210);
INSERT INTO "tokens" VALUES('7e17bd9233bddff2458841ce05c70fb684f880284e72e9fe66c0599b5e131a59',6739057655564630,1798284981236);
INSERT INTO "tokens" VALUES('9fee3bb581eb07bf74e9b493f7bf22c9241fab6a3aa4ccaad18654f0bae611ca',6711023186370710,1798284981256);
INSERT INTO "tokens" VALUES('bbdd4adec4b02f1b51944a3a54c6156b08714669ce1c4387b46cf9808669ab2f',6070896629288698,1798285016624);
CREATE TABLE tournament_players (
    event_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (event_id, number, user_id)
);
INSERT INTO "tournament_players" VALUES(1,1,4975812634642944,1798284986433,'{"ended_at":1798284986433,"event":"1","event_name":"Кубок стихий","exit":null,"mode":"quiz","name":"Pantry","outcome":"lost","penalty_ms":0,"result":[586,1000],"score":1171,"team":{"color":1,"tag":"RED"},"tournament":1}');
INSERT INTO "tournament_players" VALUES(1,1,6739057655564630,1798284986433,'{"ended_at":1798284986433,"event":"1","event_name":"Кубок стихий","exit":null,"mode":"quiz","name":"Pantry","outcome":"won","penalty_ms":0,"result":[1000,586],"score":1000,"team":{"color":2,"tag":"SEA"},"tournament":1}');
INSERT INTO "tournament_players" VALUES(1,1,6711023186370710,1798284986433,'{"ended_at":1798284986433,"event":"1","event_name":"Кубок стихий","exit":null,"mode":"quiz","name":"Pantry","outcome":"won","penalty_ms":0,"result":[1000,586],"score":1000,"team":{"color":2,"tag":"SEA"},"tournament":1}');
INSERT INTO "tournament_players" VALUES(1,1,5047877653785170,1798284986433,'{"ended_at":1798284986433,"event":"1","event_name":"Кубок стихий","exit":null,"mode":"quiz","name":"Pantry","outcome":"lost","penalty_ms":0,"result":[586,1000],"score":0,"team":{"color":1,"tag":"RED"},"tournament":1}');
INSERT INTO "tournament_players" VALUES(1,2,4975812634642944,1798285016540,'{"ended_at":1798285016540,"event":"1","event_name":"Кубок стихий","exit":null,"mode":"tdm","name":"Финал","outcome":"won","penalty_ms":14,"result":[1,0],"score":1,"team":{"color":1,"tag":"RED"},"tournament":2}');
INSERT INTO "tournament_players" VALUES(1,2,5047877653785170,1798285016540,'{"ended_at":1798285016540,"event":"1","event_name":"Кубок стихий","exit":null,"mode":"tdm","name":"Финал","outcome":"won","penalty_ms":19,"result":[1,0],"score":0,"team":{"color":1,"tag":"RED"},"tournament":2}');
INSERT INTO "tournament_players" VALUES(1,2,6711023186370710,1798285016540,'{"ended_at":1798285016540,"event":"1","event_name":"Кубок стихий","exit":"disqualified","mode":"tdm","name":"Финал","outcome":"lost","penalty_ms":26,"result":[0,1],"score":0,"team":{"color":2,"tag":"SEA"},"tournament":2}');
INSERT INTO "tournament_players" VALUES(1,2,6739057655564630,1798285016540,'{"ended_at":1798285016540,"event":"1","event_name":"Кубок стихий","exit":null,"mode":"tdm","name":"Финал","outcome":"lost","penalty_ms":23,"result":[0,1],"score":0,"team":{"color":2,"tag":"SEA"},"tournament":2}');
CREATE TABLE tournaments (
    event_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    -- JSON, like the body, but with few players and no feed.
    brief TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (event_id, number)
);
INSERT INTO "tournaments" VALUES(1,1,'{"ends_at":1798284986433,"event":"1","event_name":"Кубок стихий","feed":[],"mode":"quiz","name":"Pantry","over":true,"participants":4,"players":[{"deaths":0,"exit":null,"id":4975812634642944,"penalty_ms":0,"score":1171,"tag":"RED"},{"deaths":0,"exit":null,"id":6739057655564630,"penalty_ms":0,"score":1000,"tag":"SEA"}],"spectators":0,"started_at":1798284986433,"teams":[{"color":2,"name":"Морские киты","players":2,"score":1000,"tag":"SEA"},{"color":1,"name":"Рыжие лисы","players":2,"score":586,"tag":"RED"}],"tournament":1,"winner":"SEA"}','{"ends_at":1798284986433,"event":"1","event_name":"Кубок стихий","feed":[],"mode":"quiz","name":"Pantry","over":true,"participants":4,"players":[{"deaths":0,"exit":null,"id":4975812634642944,"penalty_ms":0,"score":1171,"tag":"RED"},{"deaths":0,"exit":null,"id":6739057655564630,"penalty_ms":0,"score":1000,"tag":"SEA"},{"deaths":0,"exit":null,"id":6711023186370710,"penalty_ms":0,"score":1000,"tag":"SEA"},{"deaths":0,"exit":null,"id":5047877653785170,"penalty_ms":0,"score":0,"tag":"RED"}],"spectators":0,"started_at":1798284986433,"teams":[{"color":2,"name":"Морские киты","players":2,"score":1000,"tag":"SEA"},{"color":1,"name":"Рыжие лисы","players":2,"score":586,"tag":"RED"}],"tournament":1,"winner":"SEA"}');
INSERT INTO "tournaments" VALUES(1,2,'{"ends_at":1798285016540,"event":"1","event_name":"Кубок стихий","feed":[],"mode":"tdm","name":"Финал","over":true,"participants":4,"players":[{"deaths":0,"exit":null,"id":4975812634642944,"penalty_ms":14,"score":1,"tag":"RED"},{"deaths":0,"exit":null,"id":5047877653785170,"penalty_ms":19,"score":0,"tag":"RED"}],"spectators":0,"started_at":1798284986447,"teams":[{"color":1,"name":"Рыжие лисы","players":2,"score":1,"tag":"RED"},{"color":2,"name":"Морские киты","players":2,"score":0,"tag":"SEA"}],"tournament":2,"winner":"RED"}','{"ends_at":1798285016540,"event":"1","event_name":"Кубок стихий","feed":[{"at":1798285016540,"type":"ended"},{"at":1798285016537,"exit":"disqualified","type":"out","who":6711023186370710},{"at":1798285016508,"killer":4975812634642944,"type":"fell","whom":6739057655564630},{"at":1798284986447,"type":"started"}],"mode":"tdm","name":"Финал","over":true,"participants":4,"players":[{"deaths":0,"exit":null,"id":4975812634642944,"penalty_ms":14,"score":1,"tag":"RED"},{"deaths":0,"exit":null,"id":5047877653785170,"penalty_ms":19,"score":0,"tag":"RED"},{"deaths":0,"exit":"disqualified","id":6711023186370710,"penalty_ms":26,"score":0,"tag":"SEA"},{"deaths":1,"exit":null,"id":6739057655564630,"penalty_ms":23,"score":0,"tag":"SEA"}],"spectators":0,"started_at":1798284986447,"teams":[{"color":1,"name":"Рыжие лисы","players":2,"score":1,"tag":"RED"},{"color":2,"name":"Морские киты","players":2,"score":0,"tag":"SEA"}],"tournament":2,"winner":"RED"}');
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
INSERT INTO "users" VALUES(6105537633219217,'Филин',1798284981116);
INSERT INTO "users" VALUES(4975812634642944,'Лиса',1798284981184);
INSERT INTO "users" VALUES(5047877653785170,'Рысь',1798284981210);
INSERT INTO "users" VALUES(6739057655564630,'Кит',1798284981236);
INSERT INTO "users" VALUES(6711023186370710,'Нерпа',1798284981256);
INSERT INTO "users" VALUES(6070896629288698,'Сова',1798285016624);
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
