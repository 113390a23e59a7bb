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
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-25 22:24:06',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',2511501);
INSERT INTO "_sqlx_migrations" VALUES(2,'workshop','2026-12-25 22:24:06',1,X'866D85F3E73F357F855CA40DFD1C15E04E4C81A610D121BBA8F8EBF70A1301F4B0C1EE995F3BECD113A52D4C64D890F7',6927425);
INSERT INTO "_sqlx_migrations" VALUES(3,'bot','2026-12-25 22:24:06',1,X'69707A3B2436CA6DFB8006D5B17EC9581707A7D10303EBCD555FC7D89A8874E3D1C6B59868449B6BC737AC4D30E3E513',3438260);
INSERT INTO "_sqlx_migrations" VALUES(4,'records','2026-12-25 22:24:06',1,X'64CD55D7F6FA0D4D9DCFBC24DD6A82C418519C07DAD6B760E53E58F90D2B3F5D6A31CE462AA634723D842CBC6A73AE53',653125);
INSERT INTO "_sqlx_migrations" VALUES(5,'pixel','2026-12-25 22:24:06',1,X'AAB0E10A0DA01BB10E8F47C400CC3D253EE6B8A5F29922ECC11BE5B671C4EDB091E56A8FD5E9EA97D93E4AD4BBE2210E',3851234);
INSERT INTO "_sqlx_migrations" VALUES(6,'arena','2026-12-25 22:24:06',1,X'BBFE9A552BCFCCA09D1994A6CCE6C5B5C210AF65011DDB47465B47A6E2D8CA5022B7F610629D0BACB1023C9141C85CE4',1892831);
CREATE TABLE arena_dues (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id)
);
CREATE TABLE arena_fights (
    id BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "arena_fights" VALUES(1,1798237476659,'{"asked":[8037191249544844394,16351205873676654889],"auras":[null,null],"began_at":1798237446462,"card":{"english":{"bonuses":[],"correct":[1],"options":["The lung","The kidney","The brain","The liver"],"points":1000,"text":"Which organ is made up of nephrons?","time_s":20},"id":16351205873676654889,"question":{"bonuses":[],"correct":[1],"options":["Лёгкое","Почка","Мозг","Печень"],"points":1000,"text":"Какой орган состоит из нефронов?","time_s":20}},"fighters":[{"aim":null,"answer":{"at_ms":33,"options":[1],"right":true,"text":null},"earned":{"experience":3,"gold":100,"points":1},"faction":"FIRE","fate":"standing","from_round":1,"has_drunk":false,"id":8665460577934377,"level":1,"monster":null,"share":416666666,"side":"attackers","stats":{"health":264,"power":154},"wounds":{"7068656575717780":154}},{"aim":null,"answer":{"at_ms":37,"options":[1],"right":true,"text":null},"earned":{"experience":0,"gold":0,"points":0},"faction":"WATER","fate":"killed","from_round":1,"has_drunk":false,"id":7068656575717780,"level":1,"monster":null,"share":0,"side":"defenders","stats":{"health":264,"power":154},"wounds":{"8665460577934377":308}}],"id":"1","kind":"plain","log":[[{"by":8665460577934377,"type":"attacked","whom":7068656575717780},{"by":7068656575717780,"type":"missed"},{"by":8665460577934377,"damage":154,"scroll":null,"type":"hit","whom":7068656575717780}],[{"by":8665460577934377,"damage":154,"scroll":null,"type":"hit","whom":7068656575717780},{"by":7068656575717780,"damage":154,"scroll":null,"type":"hit","whom":8665460577934377},{"killer":8665460577934377,"timeout":false,"type":"fell","whom":7068656575717780}]],"open":true,"peak":1,"round":2,"sector":"shore","stage":{"over":{"at":1798237476659,"winner":"attackers"}}}');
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
INSERT INTO "arena_ledger" VALUES(1,8665460577934377,1798237446395,1000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(2,7068656575717780,1798237446446,1000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(3,8665460577934377,1798237476659,100,'"kill"',NULL);
INSERT INTO "arena_ledger" VALUES(4,8665460577934377,1798237546725,-250,'{"purchase":"status_changes"}',NULL);
INSERT INTO "arena_ledger" VALUES(5,8665460577934377,1798237546730,-200,'{"purchase":"dagger"}','{"durability":10,"id":1,"kind":"dagger"}');
INSERT INTO "arena_ledger" VALUES(6,8665460577934377,1798237546735,-100,'{"purchase":"potion"}','{"durability":10,"id":2,"kind":"potion"}');
INSERT INTO "arena_ledger" VALUES(7,8665460577934377,1798237546739,-200,'{"purchase":"wolf_scroll"}','{"durability":4,"id":3,"kind":"wolf_scroll"}');
INSERT INTO "arena_ledger" VALUES(8,7068656575717780,1798237546743,-500,'{"purchase":"portal"}',NULL);
INSERT INTO "arena_ledger" VALUES(9,6055370181500148,1798237576872,1000,'"welcome"',NULL);
INSERT INTO "arena_ledger" VALUES(10,8665460577934377,1798237576887,0,'"drunk"','{"durability":10,"id":2,"kind":"potion"}');
CREATE TABLE arena_offers (
    quiz_id TEXT PRIMARY KEY REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "arena_offers" VALUES('63cdd522a372608d9d22910def5e7c04');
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
INSERT INTO "journal" VALUES('arena',0,'[{"at":1798237446394,"command":{"configure":{"rules":{"faction_change_days":30,"level_experience":10,"max_level":50,"health_base":240,"health_per_level":24,"power_base":150,"power_per_level":4,"bloodlust_start":10,"bloodlust_max":20,"bloodlust_cost":2,"bloodlust_gain":1,"kill_experience":3,"kill_points":1,"kill_gold":100,"paid_fights_a_day":20,"starting_gold":1000,"quiz_gold":100,"quiz_podium_gold":500,"quiz_min_players":4,"paid_quizzes_a_day":3,"portal_price":500,"revival_ms":60000,"prison_ms":300000,"shortest_round_ms":0,"recap_ms":0,"rounds":30,"bot_accuracy":60,"dagger":{"price":200,"strength":3,"durability":10},"sword":{"price":500,"strength":5,"durability":15},"jerkin":{"price":200,"strength":18,"durability":10},"mail":{"price":500,"strength":30,"durability":15},"potion":{"price":100,"strength":40,"durability":10},"wolf_scroll":{"price":200,"strength":10,"durability":4},"golem_scroll":{"price":400,"strength":14,"durability":5}},"guests_earn_nothing":false}}}]');
INSERT INTO "journal" VALUES('arena',1,'[{"at":1798237446395,"command":{"act":[8665460577934377,{"enter":{"name":"Лиса","faction":"FIRE"}}]}}]');
INSERT INTO "journal" VALUES('arena',2,'[{"at":1798237446427,"command":{"presence":{"node":0,"came":[8665460577934377],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',3,'[{"at":1798237446446,"command":{"act":[7068656575717780,{"enter":{"name":"Кит","faction":"WATER"}}]}}]');
INSERT INTO "journal" VALUES('arena',4,'[{"at":1798237446456,"command":{"presence":{"node":0,"came":[7068656575717780],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',5,'[{"at":1798237446462,"command":{"act":[8665460577934377,{"attack":{"victim":7068656575717780,"portal":false}}]}},{"at":1798237446462,"command":{"ask":{"fight":"1","card":{"id":8037191249544844394,"question":{"text":"Какая шахматная фигура может перепрыгнуть через пешку?","options":["Слон","Ферзь","Ладья","Конь"],"correct":[3],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Which chess piece can jump over a pawn?","options":["The bishop","The queen","The rook","The knight"],"correct":[3],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
INSERT INTO "journal" VALUES('arena',6,'[{"at":1798237446482,"command":{"act":[8665460577934377,{"answer":{"fight":"1","round":1,"options":[3],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',7,'[{"at":1798237446493,"command":{"act":[7068656575717780,{"answer":{"fight":"1","round":1,"options":[0],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',8,'[{"at":1798237446535,"command":{"presence":{"node":0,"came":[],"went":[7068656575717780,8665460577934377]}}}]');
INSERT INTO "journal" VALUES('arena',9,'[{"at":1798237446553,"command":{"set_opening":{"zone":"Europe/Moscow","hours":null}}}]');
INSERT INTO "journal" VALUES('arena',10,'[{"at":1798237476597,"command":null},{"at":1798237476597,"command":null},{"at":1798237476597,"command":null},{"at":1798237476597,"command":{"ask":{"fight":"1","card":{"id":16351205873676654889,"question":{"text":"Какой орган состоит из нефронов?","options":["Лёгкое","Почка","Мозг","Печень"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Which organ is made up of nephrons?","options":["The lung","The kidney","The brain","The liver"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
INSERT INTO "journal" VALUES('arena',11,'[{"at":1798237476601,"command":"resume"}]');
INSERT INTO "journal" VALUES('arena',12,'[{"at":1798237476630,"command":{"act":[8665460577934377,{"answer":{"fight":"1","round":2,"options":[1],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',13,'[{"at":1798237476634,"command":{"act":[7068656575717780,{"answer":{"fight":"1","round":2,"options":[1],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',14,'[{"at":1798237476659,"command":null}]');
INSERT INTO "journal" VALUES('arena',15,'[{"at":1798237546705,"command":null},{"at":1798237546705,"command":null}]');
INSERT INTO "journal" VALUES('arena',16,'[{"at":1798237546720,"command":{"act":[8665460577934377,{"go":"temple"}]}}]');
INSERT INTO "journal" VALUES('arena',17,'[{"at":1798237546725,"command":{"act":[8665460577934377,{"buy":"status_changes"}]}}]');
INSERT INTO "journal" VALUES('arena',18,'[{"at":1798237546730,"command":{"act":[8665460577934377,{"buy":"dagger"}]}}]');
INSERT INTO "journal" VALUES('arena',19,'[{"at":1798237546735,"command":{"act":[8665460577934377,{"buy":"potion"}]}}]');
INSERT INTO "journal" VALUES('arena',20,'[{"at":1798237546739,"command":{"act":[8665460577934377,{"buy":"wolf_scroll"}]}}]');
INSERT INTO "journal" VALUES('arena',21,'[{"at":1798237546743,"command":{"act":[7068656575717780,{"buy":"portal"}]}}]');
INSERT INTO "journal" VALUES('arena',22,'[{"at":1798237546751,"command":{"act":[8665460577934377,{"go":"shore"}]}}]');
INSERT INTO "journal" VALUES('arena',23,'[{"at":1798237546756,"command":{"act":[7068656575717780,{"go":"shore"}]}}]');
INSERT INTO "journal" VALUES('arena',24,'[{"at":1798237546760,"command":{"act":[8665460577934377,{"set_list":{"pvp_first":false,"hide_allies":true,"mark_fighting":true}}]}}]');
INSERT INTO "journal" VALUES('arena',25,'[{"at":1798237546784,"command":{"presence":{"node":0,"came":[8665460577934377],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',26,'[{"at":1798237546788,"command":{"presence":{"node":0,"came":[7068656575717780],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',27,'[{"at":1798237546791,"command":{"act":[7068656575717780,{"attack":{"victim":8665460577934377,"portal":false}}]}},{"at":1798237546791,"command":{"ask":{"fight":"2","card":{"id":15792592123415507213,"question":{"text":"Кто написал повесть, герой которой, Грегор Замза, стал насекомым?","options":["Франц Кафка","Томас Манн","Стефан Цвейг","Герман Гессе"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Who wrote the story in which Gregor Samsa turns into an insect?","options":["Franz Kafka","Thomas Mann","Stefan Zweig","Hermann Hesse"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
INSERT INTO "journal" VALUES('arena',28,'[{"at":1798237546794,"command":{"act":[8665460577934377,{"set_status":{"fight":"2","open":true}}]}}]');
INSERT INTO "journal" VALUES('arena',29,'[{"at":1798237546800,"command":{"act":[8665460577934377,{"use":{"fight":"2","item":3}}]}}]');
INSERT INTO "journal" VALUES('arena',30,'[{"at":1798237546807,"command":{"act":[7068656575717780,{"answer":{"fight":"2","round":1,"options":[0],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',31,'[{"at":1798237546809,"command":{"act":[8665460577934377,{"answer":{"fight":"2","round":1,"options":[1],"text":null}}]}}]');
INSERT INTO "journal" VALUES('arena',32,'[{"at":1798237546813,"command":{"stop":0}}]');
INSERT INTO "journal" VALUES('arena',33,'[{"at":1798237576849,"command":null},{"at":1798237576849,"command":null},{"at":1798237576849,"command":null},{"at":1798237576849,"command":{"ask":{"fight":"2","card":{"id":17276797069987761333,"question":{"text":"Какое растение подсказало идею застёжки-липучки?","options":["Крапива","Репейник","Шиповник","Кактус"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Which plant inspired the Velcro fastener?","options":["Nettle","Burdock","Dog rose","Cactus"],"correct":[1],"time_s":20,"points":1000,"bonuses":[]}}}}}]');
INSERT INTO "journal" VALUES('arena',34,'[{"at":1798237576853,"command":"resume"}]');
INSERT INTO "journal" VALUES('arena',35,'[{"at":1798237576872,"command":{"act":[6055370181500148,{"enter":{"name":"Сова","faction":"AIR"}}]}}]');
INSERT INTO "journal" VALUES('arena',36,'[{"at":1798237576881,"command":{"presence":{"node":0,"came":[6055370181500148],"went":[]}}}]');
INSERT INTO "journal" VALUES('arena',37,'[{"at":1798237576884,"command":{"act":[6055370181500148,{"intervene":{"fight":"2","against":7068656575717780}}]}}]');
INSERT INTO "journal" VALUES('arena',38,'[{"at":1798237576887,"command":{"act":[8665460577934377,{"use":{"fight":"2","item":2}}]}}]');
INSERT INTO "journal" VALUES('arena',39,'[{"at":1798237576891,"command":{"act":[8665460577934377,{"aim":{"fight":"2","target":7068656575717780}}]}}]');
INSERT INTO "journal" VALUES('arena',40,'[{"at":1798237576896,"command":{"act":[8665460577934377,{"answer":{"fight":"2","round":2,"options":[1],"text":null}}]}}]');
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
INSERT INTO "quizzes" VALUES('63cdd522a372608d9d22910def5e7c04',8665460577934377,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798237546766,1,256,NULL,NULL);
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
INSERT INTO "rooms" VALUES('arena','arena','{"seed":"151a3ce7fb1baeb1e00d8b1604ad16770602ad1ae8bfb8fa96956ba5a69a5cf8","created_at":1798237446390}','{"seed":"151a3ce7fb1baeb1e00d8b1604ad16770602ad1ae8bfb8fa96956ba5a69a5cf8","settings":{"rules":{"faction_change_days":30,"level_experience":10,"max_level":50,"health_base":240,"health_per_level":24,"power_base":150,"power_per_level":4,"bloodlust_start":10,"bloodlust_max":20,"bloodlust_cost":2,"bloodlust_gain":1,"kill_experience":3,"kill_points":1,"kill_gold":100,"paid_fights_a_day":20,"starting_gold":1000,"quiz_gold":100,"quiz_podium_gold":500,"quiz_min_players":4,"paid_quizzes_a_day":3,"portal_price":500,"revival_ms":60000,"prison_ms":300000,"shortest_round_ms":0,"recap_ms":0,"rounds":30,"bot_accuracy":60,"dagger":{"price":200,"strength":3,"durability":10},"sword":{"price":500,"strength":5,"durability":15},"jerkin":{"price":200,"strength":18,"durability":10},"mail":{"price":500,"strength":30,"durability":15},"potion":{"price":100,"strength":40,"durability":10},"wolf_scroll":{"price":200,"strength":10,"durability":4},"golem_scroll":{"price":400,"strength":14,"durability":5}},"guests_earn_nothing":false},"opening":{"zone":"Europe/Moscow","hours":null},"characters":{"7068656575717780":{"name":"Кит","faction":"WATER","faction_since":1798237446446,"experience":0,"points":0,"week_points":0,"kills":0,"deaths":1,"bloodlust":10,"gold":500,"status_changes":5,"portals":1,"items":[],"place":"shore","revives_at":null,"fight":"2","list":{"pvp_first":true,"hide_allies":false,"mark_fighting":true},"today":{"status_bought":0,"paid_fights":[],"victims":[],"paid_quizzes":0},"past":[{"fight":"1","kind":"plain","sector":"shore","ended_at":1798237476659,"outcome":"lost","sizes":[1,1]}]},"8665460577934377":{"name":"Лиса","faction":"FIRE","faction_since":1798237446395,"experience":3,"points":1,"week_points":1,"kills":1,"deaths":0,"bloodlust":11,"gold":350,"status_changes":9,"portals":0,"items":[{"id":1,"kind":"dagger","durability":10},{"id":2,"kind":"potion","durability":10},{"id":3,"kind":"wolf_scroll","durability":4}],"place":"shore","revives_at":null,"fight":"2","list":{"pvp_first":false,"hide_allies":true,"mark_fighting":true},"today":{"status_bought":5,"paid_fights":["1"],"victims":[7068656575717780],"paid_quizzes":0},"past":[{"fight":"1","kind":"plain","sector":"shore","ended_at":1798237476659,"outcome":"won","sizes":[1,1]}]}},"fights":{"2":{"id":"2","kind":"plain","sector":"shore","began_at":1798237546791,"open":true,"fighters":[{"id":7068656575717780,"side":"attackers","faction":"WATER","level":1,"stats":{"health":264,"power":154},"share":1000000000,"fate":"standing","from_round":1,"aim":null,"answer":{"options":[0],"text":null,"at_ms":16,"right":true},"wounds":{},"has_drunk":false,"monster":null,"earned":{"experience":0,"points":0,"gold":0}},{"id":8665460577934377,"side":"defenders","faction":"FIRE","level":1,"stats":{"health":264,"power":157},"share":1000000000,"fate":"standing","from_round":1,"aim":null,"answer":{"options":[1],"text":null,"at_ms":18,"right":false},"wounds":{},"has_drunk":false,"monster":{"scroll":"wolf_scroll","power":10,"first_hit":2},"earned":{"experience":0,"points":0,"gold":0}}],"auras":[null,null],"peak":1,"round":1,"stage":{"asking":{"opened_at":1798237546791,"limit":1798237606791}},"card":{"id":15792592123415507213,"question":{"text":"Кто написал повесть, герой которой, Грегор Замза, стал насекомым?","options":["Франц Кафка","Томас Манн","Стефан Цвейг","Герман Гессе"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]},"english":{"text":"Who wrote the story in which Gregor Samsa turns into an insect?","options":["Franz Kafka","Thomas Mann","Stefan Zweig","Hermann Hesse"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]}},"asked":[15792592123415507213],"log":[[{"type":"attacked","by":7068656575717780,"whom":8665460577934377},{"type":"status","by":8665460577934377,"open":true},{"type":"summoned","by":8665460577934377,"scroll":"wolf_scroll"}]]}},"due":[],"nodes":{},"banners":[{"week_points":1,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null},{"week_points":0,"last_week_points":0,"feed":[],"chat":null}],"paid_quizzes":[],"timers":[[1798237576791,{"status_settled":"2"}],[1798237576791,{"stage":"2"}],[1798318800000,"day"],[1798405200000,"week"]],"fight_count":2,"item_count":3,"ledger_length":8}',33,1798237606853);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL, left_at BIGINT, place BIGINT, points BIGINT, element TEXT,
    PRIMARY KEY (user_id, room_id)
);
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
INSERT INTO "tokens" VALUES('6362c5d1b4e179098f7f320ff0c453bc2632fb8a7cc70bc04cd90e4d3a46ba1d',8665460577934377,1798237446338);
INSERT INTO "tokens" VALUES('79c184686e4485d472762a3450ca10ff0ead6f388046a64e638c5970fb8301c5',7068656575717780,1798237446435);
INSERT INTO "tokens" VALUES('6db85617f34eea02a4f4bf8ccd62b8dcf0b4c21436820c0cce07a0da74afe68e',6055370181500148,1798237576866);
INSERT INTO "tokens" VALUES('fa94b6743a300a365597c5e877b90f9c9c3b4dafe6fcc14a3cd1c13fe89aa2ba',7924082569396706,1798237576899);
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
INSERT INTO "users" VALUES(8665460577934377,'Лиса',1798237446338);
INSERT INTO "users" VALUES(7068656575717780,'Кит',1798237446435);
INSERT INTO "users" VALUES(6055370181500148,'Сова',1798237576866);
INSERT INTO "users" VALUES(7924082569396706,'Последний',1798237576899);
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
COMMIT;
