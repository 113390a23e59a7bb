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
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-25 13:10:11',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',2497614);
INSERT INTO "_sqlx_migrations" VALUES(2,'workshop','2026-12-25 13:10:11',1,X'866D85F3E73F357F855CA40DFD1C15E04E4C81A610D121BBA8F8EBF70A1301F4B0C1EE995F3BECD113A52D4C64D890F7',5642971);
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    ended_at BIGINT
);
INSERT INTO "codes" VALUES('566567','86efa40f329799e89f4c7069d64d1675',NULL);
CREATE TABLE endings (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    host_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    aborted BIGINT NOT NULL,
    player_count BIGINT NOT NULL
);
INSERT INTO "endings" VALUES('078f73e8127fe092c929fe16895d9fb2',7898388884307217,'Горы',1798204216924,0,4);
CREATE TABLE game_pictures (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    picture_id TEXT NOT NULL REFERENCES pictures (id),
    PRIMARY KEY (room_id, picture_id)
);
INSERT INTO "game_pictures" VALUES('86efa40f329799e89f4c7069d64d1675','0b8f202aab9b14f886ca83b461b086ba');
CREATE TABLE journal (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    page BIGINT NOT NULL,
    -- A JSON array of the entries that were committed together.
    entries TEXT NOT NULL,
    PRIMARY KEY (room_id, page)
);
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',0,'[{"at":1798204211315,"command":{"by":{"id":6349823721589312},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',1,'[{"at":1798204211328,"command":{"by":{"id":8085994289897231},"action":{"join":{"name":"Кит"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',2,'[{"at":1798204211337,"command":{"by":{"id":5679229199972357},"action":{"join":{"name":"Сова"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',3,'[{"at":1798204211344,"command":{"by":{"id":6377192929277634},"action":{"join":{"name":"—"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',4,'[{"at":1798204211347,"command":{"by":{"id":6349823721589312},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',5,'[{"at":1798204211350,"command":{"by":{"id":7898388884307217},"action":{"set":{"setting":"sealed","on":true}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',6,'[{"at":1798204211353,"command":{"by":{"id":7898388884307217},"action":{"set":{"setting":"shuffle_options","on":true}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',7,'[{"at":1798204211355,"command":{"by":{"id":7898388884307217},"action":{"set":{"setting":"locked","on":true}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',8,'[{"at":1798204211358,"command":{"by":{"id":7898388884307217},"action":"start"}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',9,'[{"at":1798204211361,"command":{"by":{"id":6349823721589312},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',10,'[{"at":1798204211364,"command":{"by":{"id":8085994289897231},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',11,'[{"at":1798204211366,"command":{"by":{"id":6377192929277634},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',12,'[{"at":1798204211369,"command":{"by":{"id":7898388884307217},"action":"begin"}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',13,'[{"at":1798204216370,"command":null}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',14,'[{"at":1798204216476,"command":{"by":{"id":7898388884307217},"action":{"admit":{"user":5679229199972357}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',15,'[{"at":1798204216480,"command":{"by":{"id":7898388884307217},"action":{"rename":{"user":8085994289897231,"name":"Кашалот 1"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',16,'[{"at":1798204216483,"command":{"by":{"id":6349823721589312},"action":{"write":{"index":0,"text":"эверест"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',17,'[{"at":1798204216486,"command":{"by":{"id":7898388884307217},"action":"pause"}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',18,'[{"at":1798204216781,"command":null}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',19,'[{"at":1798204216890,"command":{"by":{"id":7898388884307217},"action":"resume"}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',20,'[{"at":1798204216894,"command":{"by":{"id":8085994289897231},"action":{"write":{"index":0,"text":"Джомолунгма"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',21,'[{"at":1798204216897,"command":{"by":{"id":7898388884307217},"action":{"extend":{"index":0,"time_s":35}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',22,'[{"at":1798204216900,"command":{"by":{"id":7898388884307217},"action":{"accept":{"index":0,"text":"джомолунгма","accepted":true}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',23,'[{"at":1798204216903,"command":{"by":{"id":7898388884307217},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',24,'[{"at":1798204216906,"command":{"by":{"id":5679229199972357},"action":{"write":{"index":1,"text":"1600"}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',25,'[{"at":1798204216908,"command":{"by":{"id":7898388884307217},"action":{"next":{"index":1}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',26,'[{"at":1798204216911,"command":{"by":{"id":6349823721589312},"action":{"answer":{"index":2,"options":[2,0,1]}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',27,'[{"at":1798204216914,"command":{"by":{"id":8085994289897231},"action":{"answer":{"index":2,"options":[1,2,0]}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',28,'[{"at":1798204216916,"command":{"by":{"id":7898388884307217},"action":{"close":{"index":2}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',29,'[{"at":1798204216919,"command":{"by":{"id":7898388884307217},"action":{"next":{"index":2}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',30,'[{"at":1798204216922,"command":{"by":{"id":6349823721589312},"action":{"answer":{"index":3,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',31,'[{"at":1798204216924,"command":{"by":{"id":7898388884307217},"action":{"next":{"index":3}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',32,'[{"at":1798204216934,"command":{"by":{"id":7898388884307217},"action":{"again":{"game":"86efa40f329799e89f4c7069d64d1675"}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',0,'[{"at":1798204216937,"command":{"by":{"id":7898388884307217},"action":"start"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',1,'[{"at":1798204216940,"command":{"by":{"id":6349823721589312},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',2,'[{"at":1798204216943,"command":{"by":{"id":8085994289897231},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',3,'[{"at":1798204216946,"command":{"by":{"id":6377192929277634},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',4,'[{"at":1798204216949,"command":{"by":{"id":7898388884307217},"action":"begin"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',5,'[{"at":1798204221950,"command":null}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',6,'[{"at":1798204222070,"command":{"by":{"id":7898388884307217},"action":{"admit":{"user":5679229199972357}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',7,'[{"at":1798204222074,"command":{"by":{"id":7898388884307217},"action":{"rename":{"user":8085994289897231,"name":"Кашалот 2"}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',8,'[{"at":1798204222077,"command":{"by":{"id":6349823721589312},"action":{"write":{"index":0,"text":"эверест"}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',9,'[{"at":1798204222085,"command":{"by":{"id":7898388884307217},"action":"pause"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',10,'[{"at":1798204222375,"command":null}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',11,'[{"at":1798204222489,"command":{"by":{"id":7898388884307217},"action":"resume"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',12,'[{"at":1798204222493,"command":{"by":{"id":8085994289897231},"action":{"write":{"index":0,"text":"Джомолунгма"}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',13,'[{"at":1798204222498,"command":{"by":{"id":7898388884307217},"action":{"extend":{"index":0,"time_s":35}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',14,'[{"at":1798204222502,"command":{"by":{"id":7898388884307217},"action":{"accept":{"index":0,"text":"джомолунгма","accepted":true}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',15,'[{"at":1798204222506,"command":{"by":{"id":7898388884307217},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',16,'[{"at":1798204222510,"command":{"by":{"id":5679229199972357},"action":{"write":{"index":1,"text":"1600"}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',17,'[{"at":1798204222514,"command":{"by":{"id":7898388884307217},"action":{"next":{"index":1}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',18,'[{"at":1798204222519,"command":{"by":{"id":6349823721589312},"action":{"answer":{"index":2,"options":[2,0,1]}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',19,'[{"at":1798204222524,"command":{"by":{"id":8085994289897231},"action":{"answer":{"index":2,"options":[1,2,0]}}}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',20,'[{"at":1798204222528,"command":{"by":{"id":7898388884307217},"action":{"close":{"index":2}}}}]');
INSERT INTO "journal" VALUES('078f73e8127fe092c929fe16895d9fb2',33,'[{"at":1798204222533,"command":{"by":{"id":6377192929277634},"action":"forget"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',21,'[{"at":1798204222538,"command":{"by":{"id":6377192929277634},"action":"forget"}}]');
INSERT INTO "journal" VALUES('86efa40f329799e89f4c7069d64d1675',22,'[{"at":1798204222839,"command":null}]');
CREATE TABLE managers (
    user_id BIGINT PRIMARY KEY REFERENCES users (id),
    appointed_at BIGINT NOT NULL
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
INSERT INTO "pictures" VALUES('0b8f202aab9b14f886ca83b461b086ba',7898388884307217,713,1798204211250,1798204211250,X'FFD8FFE000104A46494600010200000100010000FFC00011080008000C03011100021101031101FFDB00430006040506050406060506070706080A100A0A09090A140E0F0C1017141818171416161A1D251F1A1B231C1616202C20232627292A29191F2D302D283025282928FFDB0043010707070A080A130A0A13281A161A2828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00E0AFB50D0AD242B6F673EA0AD19C3C6C6008FDB3B90961D72303B735EAD29E264AF3D3F13B6BD6C341A549A6683C9E15711B43753460C685925B772CAFB46E1F2AE3EF671ED8AC156C72D1C7F1FBBA9BC67816AEE697DE7FFFD9');
CREATE TABLE quiz_pictures (
    quiz_id TEXT NOT NULL REFERENCES quizzes (id) ON DELETE CASCADE,
    picture_id TEXT NOT NULL REFERENCES pictures (id),
    PRIMARY KEY (quiz_id, picture_id)
);
INSERT INTO "quiz_pictures" VALUES('0f1ad17acb03f970073521731275b46b','0b8f202aab9b14f886ca83b461b086ba');
CREATE TABLE quizzes (
    id TEXT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    body TEXT NOT NULL,
    updated_at BIGINT NOT NULL
, revision BIGINT NOT NULL DEFAULT 1, bytes BIGINT NOT NULL DEFAULT 0, share_key TEXT, deleted_at BIGINT);
INSERT INTO "quizzes" VALUES('0f1ad17acb03f970073521731275b46b',7898388884307217,'{"title":"Горы","questions":[{"kind":"text","text":"Высочайшая гора?","options":[],"correct":[],"answers":["Эверест"],"exact":true,"time_s":20,"points":1000,"bonuses":[],"explanation":"8 849 м","picture":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}},{"kind":"number","text":"Глубина Байкала?","options":[],"correct":[],"answers":["1642"],"tolerance":"50","time_s":20,"points":1000,"bonuses":[]},{"kind":"order","text":"От Солнца?","options":["Венера","Земля","Марс"],"correct":[],"time_s":20,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды","options":["Правда","Ложь"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]}],"cover":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}}',1798204211258,1,814,'7d659e132ae100f2937b7d9dfa53e214',NULL);
INSERT INTO "quizzes" VALUES('428f9a49395e9bcb14d8d36a7c431bdc',7898388884307217,'{"title":"","questions":[{"text":"","options":[],"correct":[],"time_s":20,"points":1000,"bonuses":[]}]}',1798204211290,1,103,NULL,NULL);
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
INSERT INTO "rooms" VALUES('078f73e8127fe092c929fe16895d9fb2','quiz','{"id":"078f73e8127fe092c929fe16895d9fb2","code":"566567","host":{"id":7898388884307217,"name":"Филин"},"quiz":{"title":"Горы","questions":[{"kind":"text","text":"Высочайшая гора?","options":[],"correct":[],"answers":["Эверест"],"exact":true,"time_s":20,"points":1000,"bonuses":[],"explanation":"8 849 м","picture":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}},{"kind":"number","text":"Глубина Байкала?","options":[],"correct":[],"answers":["1642"],"tolerance":"50","time_s":20,"points":1000,"bonuses":[]},{"kind":"order","text":"От Солнца?","options":["Венера","Земля","Марс"],"correct":[],"time_s":20,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды","options":["Правда","Ложь"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]}],"cover":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"21caf76dce075f2bb696574b1fc74ac8dd38699de1a3ecc946cba0b35bae72eb","created_at":1798204211301}','{"setup":{"id":"078f73e8127fe092c929fe16895d9fb2","code":"566567","host":{"id":7898388884307217,"name":"Филин"},"quiz":{"title":"Горы","questions":[{"kind":"text","text":"Высочайшая гора?","options":[],"correct":[],"answers":["Эверест"],"exact":true,"time_s":20,"points":1000,"bonuses":[],"explanation":"8 849 м","picture":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}},{"kind":"number","text":"Глубина Байкала?","options":[],"correct":[],"answers":["1642"],"tolerance":"50","time_s":20,"points":1000,"bonuses":[]},{"kind":"order","text":"От Солнца?","options":["Земля","Венера","Марс"],"correct":[1,0,2],"time_s":20,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды","options":["Правда","Ложь"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]}],"cover":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"21caf76dce075f2bb696574b1fc74ac8dd38699de1a3ecc946cba0b35bae72eb","created_at":1798204211301},"ending":{"aborted":false,"winners":[6349823721589312,5679229199972357,8085994289897231],"random_winner":null},"active_at":1798204216924,"seq":32,"prize_places":[1,2,3],"opened":4,"reveals":[{"correct":[],"stats":{"right":2,"wrong":0,"abstained":1},"votes":[],"lucky":null,"answers":["Эверест"],"explanation":"8 849 м"},{"correct":[],"stats":{"right":1,"wrong":0,"abstained":3},"votes":[],"lucky":null,"answers":["1642 ± 50"]},{"correct":[1,0,2],"stats":{"right":0,"wrong":2,"abstained":2},"votes":[1,1,0],"lucky":null},{"correct":[0],"stats":{"right":1,"wrong":0,"abstained":3},"votes":[1,0],"lucky":null}],"people":[{"id":5679229199972357,"name":"Сова","element":null},{"id":6349823721589312,"name":"Лиса","element":"FIRE"},{"id":6377192929277634,"name":"—","element":null,"avatar":true},{"id":8085994289897231,"name":"Кашалот 1","element":null}],"players":[[6349823721589312,{"confirmed":true,"total":2500,"streak":1,"previous_rank":1,"history":[{"index":0,"answer":{"options":[],"text":"эверест","at_ms":113,"correct":true},"effects":[{"id":"speed","points":1000},{"id":"fire_speed","points":150},{"id":"fire_spark","points":100}]},{"index":1,"effects":[]},{"index":2,"answer":{"options":[2,0,1],"at_ms":3,"correct":false},"effects":[]},{"index":3,"answer":{"options":[0],"at_ms":3,"correct":true},"effects":[{"id":"speed","points":1000},{"id":"fire_speed","points":150},{"id":"fire_spark","points":100}]}]}],[8085994289897231,{"confirmed":true,"total":1000,"streak":0,"previous_rank":3,"history":[{"index":0,"answer":{"options":[],"text":"Джомолунгма","at_ms":120,"correct":true},"effects":[{"id":"speed","points":1000}]},{"index":1,"effects":[]},{"index":2,"answer":{"options":[1,2,0],"at_ms":6,"correct":false},"effects":[]},{"index":3,"effects":[]}]}],[6377192929277634,{"confirmed":true,"total":28,"streak":0,"previous_rank":4,"history":[{"index":0,"effects":[{"id":"avatar_presence","points":14}]},{"index":1,"effects":[{"id":"avatar_presence","points":7}]},{"index":2,"effects":[]},{"index":3,"effects":[{"id":"avatar_presence","points":7}]}]}],[5679229199972357,{"confirmed":true,"total":1000,"streak":0,"previous_rank":2,"history":[{"index":1,"answer":{"options":[],"text":"1600","at_ms":3,"correct":true},"effects":[{"id":"speed","points":1000}]},{"index":2,"effects":[]},{"index":3,"effects":[]}]}]],"observers":[],"absent":{},"renamed":[8085994289897231],"erased":[6377192929277634],"settings":{"shuffle_questions":false,"shuffle_options":true,"telegram_only":false,"sealed":true,"auto_advance":false,"locked":true},"next_game":"86efa40f329799e89f4c7069d64d1675"}',34,NULL);
INSERT INTO "rooms" VALUES('86efa40f329799e89f4c7069d64d1675','quiz','{"id":"86efa40f329799e89f4c7069d64d1675","code":"566567","host":{"id":7898388884307217,"name":"Филин"},"quiz":{"title":"Горы","questions":[{"kind":"text","text":"Высочайшая гора?","options":[],"correct":[],"answers":["Эверест"],"exact":true,"time_s":20,"points":1000,"bonuses":[],"explanation":"8 849 м","picture":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}},{"kind":"number","text":"Глубина Байкала?","options":[],"correct":[],"answers":["1642"],"tolerance":"50","time_s":20,"points":1000,"bonuses":[]},{"kind":"order","text":"От Солнца?","options":["Венера","Земля","Марс"],"correct":[],"time_s":20,"points":1000,"bonuses":[]},{"kind":"true_false","text":"Лёд легче воды","options":["Правда","Ложь"],"correct":[0],"time_s":20,"points":1000,"bonuses":[]}],"cover":{"id":"0b8f202aab9b14f886ca83b461b086ba","alt":"Гора"}},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"2424dd5697738507ad9ecfe51dd583b6dbf94c05b5c83321209dab7099a9d338","created_at":1798204216930,"company":{"people":[{"id":6349823721589312,"name":"Лиса","element":"FIRE"},{"id":8085994289897231,"name":"Кашалот 1","element":null},{"id":6377192929277634,"name":"—","element":null,"avatar":true},{"id":5679229199972357,"name":"Сова","element":null}],"seated":4,"kicked":[],"renamed":[8085994289897231],"settings":{"shuffle_questions":false,"shuffle_options":true,"telegram_only":false,"sealed":true,"auto_advance":false,"locked":true},"prize_places":[1,2,3],"screen_key":"6ae02c283f35f38ea8ccad2fc42917cd"}}',NULL,0,1798809022538);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL, left_at BIGINT, place BIGINT, points BIGINT, element TEXT,
    PRIMARY KEY (user_id, room_id)
);
INSERT INTO "seats" VALUES(7898388884307217,'078f73e8127fe092c929fe16895d9fb2',1798204211301,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6349823721589312,'078f73e8127fe092c929fe16895d9fb2',1798204211315,NULL,1,2500,'"FIRE"');
INSERT INTO "seats" VALUES(8085994289897231,'078f73e8127fe092c929fe16895d9fb2',1798204211328,NULL,3,1000,NULL);
INSERT INTO "seats" VALUES(5679229199972357,'078f73e8127fe092c929fe16895d9fb2',1798204211337,NULL,2,1000,NULL);
INSERT INTO "seats" VALUES(6349823721589312,'86efa40f329799e89f4c7069d64d1675',1798204216930,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8085994289897231,'86efa40f329799e89f4c7069d64d1675',1798204216930,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5679229199972357,'86efa40f329799e89f4c7069d64d1675',1798204216930,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7898388884307217,'86efa40f329799e89f4c7069d64d1675',1798204216930,NULL,NULL,NULL,NULL);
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
INSERT INTO "tokens" VALUES('ded6ecbcfc2f49bc345beb17fe77f673f69d6aa3392a06976a191a80bc13b773',7898388884307217,1798204211209);
INSERT INTO "tokens" VALUES('525745ff2e841fd478f84dcb99af2561888a62566ed399f3c9e43711797399ae',6349823721589312,1798204211309);
INSERT INTO "tokens" VALUES('dd10132bc1ff7b7cc5481c004d2177ef4e2cfec4d56732fb970e1698ebbd0521',8085994289897231,1798204211321);
INSERT INTO "tokens" VALUES('928a4a9745c8d616e420271c88115ef3538d897393a3c1b9b11b252bf82f26a6',5679229199972357,1798204211332);
CREATE TABLE unlisted_games (room_id TEXT PRIMARY KEY);
CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "users" VALUES(7898388884307217,'Филин',1798204211209);
INSERT INTO "users" VALUES(6349823721589312,'Лиса',1798204211309);
INSERT INTO "users" VALUES(8085994289897231,'Кит',1798204211321);
INSERT INTO "users" VALUES(5679229199972357,'Сова',1798204211332);
CREATE INDEX rooms_by_wake_at ON rooms (kind, wake_at);
CREATE INDEX quizzes_by_owner ON quizzes (owner_id);
CREATE UNIQUE INDEX quizzes_by_share_key ON quizzes (share_key);
CREATE INDEX pictures_by_uploader ON pictures (uploader_id);
CREATE INDEX quiz_pictures_by_picture ON quiz_pictures (picture_id);
CREATE INDEX game_pictures_by_picture ON game_pictures (picture_id);
CREATE INDEX tokens_by_user ON tokens (user_id);
COMMIT;
