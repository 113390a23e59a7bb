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
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-25 18:13:15',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',9177957);
INSERT INTO "_sqlx_migrations" VALUES(2,'workshop','2026-12-25 18:13:15',1,X'866D85F3E73F357F855CA40DFD1C15E04E4C81A610D121BBA8F8EBF70A1301F4B0C1EE995F3BECD113A52D4C64D890F7',15140993);
INSERT INTO "_sqlx_migrations" VALUES(3,'bot','2026-12-25 18:13:15',1,X'69707A3B2436CA6DFB8006D5B17EC9581707A7D10303EBCD555FC7D89A8874E3D1C6B59868449B6BC737AC4D30E3E513',9428366);
INSERT INTO "_sqlx_migrations" VALUES(4,'records','2026-12-25 18:13:15',1,X'64CD55D7F6FA0D4D9DCFBC24DD6A82C418519C07DAD6B760E53E58F90D2B3F5D6A31CE462AA634723D842CBC6A73AE53',901090);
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
INSERT INTO "codes" VALUES('450387','69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222401580);
INSERT INTO "codes" VALUES('585188','7c6da7fa64a8c765a1507b4012b6c6e0',NULL);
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
INSERT INTO "endings" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',7480925532651552,'Pantry',1798222401580,0,6);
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
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',0,'[{"at":1798222396143,"command":{"by":{"id":6172220755316574},"action":{"join":{"name":"P0"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',1,'[{"at":1798222396154,"command":{"by":{"id":8190969729523029},"action":{"join":{"name":"P6"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',2,'[{"at":1798222396249,"command":{"by":{"id":7741986964647499},"action":{"join":{"name":"P1"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',3,'[{"at":1798222396261,"command":{"by":{"id":4652530661526967},"action":{"join":{"name":"P4"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',4,'[{"at":1798222396267,"command":{"by":{"id":8558350193658889},"action":{"join":{"name":"P5"}}}},{"at":1798222396275,"command":{"by":{"id":5041290095935147},"action":{"join":{"name":"P3"}}}},{"at":1798222396276,"command":{"by":{"id":8754336091216062},"action":{"join":{"name":"P2"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',5,'[{"at":1798222396345,"command":{"by":{"id":4652530661526967},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',6,'[{"at":1798222396398,"command":{"by":{"id":5041290095935147},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',7,'[{"at":1798222396405,"command":{"by":{"id":6172220755316574},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',8,'[{"at":1798222396411,"command":{"by":{"id":7741986964647499},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',9,'[{"at":1798222396421,"command":{"by":{"id":8190969729523029},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',10,'[{"at":1798222396427,"command":{"by":{"id":8558350193658889},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',11,'[{"at":1798222396432,"command":{"by":{"id":8754336091216062},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',12,'[{"at":1798222396437,"command":{"by":{"id":7480925532651552},"action":{"rules":{"rules":{"name":"balanced","check_in_ms":45000,"start_card_ms":5000,"hall_cap":16,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":1}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":25,"loss":24,"streak_cut":0}},"earth":{"streak_step":7,"streak_cap":44,"lucky":12,"drawback":{"chance":15,"loss":9,"streak_cut":2}},"air":{"streak_step":5,"streak_cap":40,"lucky":20,"drawback":{"chance":19,"loss":18,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":17,"loss":25,"streak_cut":1}}},"perks":{"fire_speed":9,"fire_spark":6,"water_flow":8,"water_empathy":1,"earth_patience":13,"gust_chance":37,"gust":12,"double_gust_chance":20,"double_gust":24},"boosted_perks":{"fire_speed":16,"fire_spark":9,"water_flow":12,"water_empathy":2,"earth_patience":6,"gust_chance":55,"gust":15,"double_gust_chance":25,"double_gust":30},"ash_chance":14,"whirlpool_pool":18,"avatar":{"aura":5,"first":14,"presence":1},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}}}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',13,'[{"at":1798222396442,"command":{"by":{"id":7480925532651552},"action":"start"}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',14,'[{"at":1798222396450,"command":{"by":{"id":4652530661526967},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',15,'[{"at":1798222396454,"command":{"by":{"id":8754336091216062},"action":"confirm"}},{"at":1798222396455,"command":{"by":{"id":5041290095935147},"action":"confirm"}},{"at":1798222396456,"command":{"by":{"id":6172220755316574},"action":"confirm"}},{"at":1798222396456,"command":{"by":{"id":7741986964647499},"action":"confirm"}},{"at":1798222396456,"command":{"by":{"id":8190969729523029},"action":"confirm"}},{"at":1798222396456,"command":{"by":{"id":8558350193658889},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',16,'[{"at":1798222401458,"command":null}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',17,'[{"at":1798222401495,"command":{"by":{"id":8190969729523029},"action":{"skill":{"index":0,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',18,'[{"at":1798222401501,"command":{"by":{"id":4652530661526967},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',19,'[{"at":1798222401506,"command":{"by":{"id":5041290095935147},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',20,'[{"at":1798222401511,"command":{"by":{"id":6172220755316574},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',21,'[{"at":1798222401515,"command":{"by":{"id":7741986964647499},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',22,'[{"at":1798222401519,"command":{"by":{"id":8190969729523029},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',23,'[{"at":1798222401524,"command":{"by":{"id":8558350193658889},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',24,'[{"at":1798222401528,"command":{"by":{"id":8754336091216062},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',25,'[{"at":1798222401532,"command":{"by":{"id":8754336091216062},"action":"leave"}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',26,'[{"at":1798222401540,"command":{"by":{"id":7480925532651552},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',27,'[{"at":1798222401548,"command":{"by":{"id":4652530661526967},"action":{"answer":{"index":1,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',28,'[{"at":1798222401554,"command":{"by":{"id":5041290095935147},"action":{"answer":{"index":1,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',29,'[{"at":1798222401558,"command":{"by":{"id":6172220755316574},"action":{"answer":{"index":1,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',30,'[{"at":1798222401563,"command":{"by":{"id":7741986964647499},"action":{"answer":{"index":1,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',31,'[{"at":1798222401567,"command":{"by":{"id":8190969729523029},"action":{"answer":{"index":1,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',32,'[{"at":1798222401575,"command":{"by":{"id":8558350193658889},"action":{"answer":{"index":1,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac',33,'[{"at":1798222401580,"command":{"by":{"id":7480925532651552},"action":{"next":{"index":1}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',0,'[{"at":1798222401639,"command":{"by":{"id":4508004452696451},"action":{"join":{"name":"P0"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',1,'[{"at":1798222401656,"command":{"by":{"id":8052416070401622},"action":{"join":{"name":"P5"}}}},{"at":1798222401679,"command":{"by":{"id":8740310710679392},"action":{"join":{"name":"P2"}}}},{"at":1798222401680,"command":{"by":{"id":6824134847139416},"action":{"join":{"name":"P4"}}}},{"at":1798222401680,"command":{"by":{"id":8403089244377508},"action":{"join":{"name":"P1"}}}},{"at":1798222401680,"command":{"by":{"id":7332299122251357},"action":{"join":{"name":"P3"}}}},{"at":1798222401684,"command":{"by":{"id":8261123438323803},"action":{"join":{"name":"P6"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',2,'[{"at":1798222401737,"command":{"by":{"id":4508004452696451},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',3,'[{"at":1798222401786,"command":{"by":{"id":6824134847139416},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',4,'[{"at":1798222401800,"command":{"by":{"id":7332299122251357},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',5,'[{"at":1798222401804,"command":{"by":{"id":8052416070401622},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',6,'[{"at":1798222401814,"command":{"by":{"id":8261123438323803},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',7,'[{"at":1798222401825,"command":{"by":{"id":8403089244377508},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',8,'[{"at":1798222401835,"command":{"by":{"id":8740310710679392},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',9,'[{"at":1798222401848,"command":{"by":{"id":6619021721964977},"action":{"rules":{"rules":{"name":"balanced","check_in_ms":45000,"start_card_ms":5000,"hall_cap":16,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":1}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":25,"loss":24,"streak_cut":0}},"earth":{"streak_step":7,"streak_cap":44,"lucky":12,"drawback":{"chance":15,"loss":9,"streak_cut":2}},"air":{"streak_step":5,"streak_cap":40,"lucky":20,"drawback":{"chance":19,"loss":18,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":17,"loss":25,"streak_cut":1}}},"perks":{"fire_speed":9,"fire_spark":6,"water_flow":8,"water_empathy":1,"earth_patience":13,"gust_chance":37,"gust":12,"double_gust_chance":20,"double_gust":24},"boosted_perks":{"fire_speed":16,"fire_spark":9,"water_flow":12,"water_empathy":2,"earth_patience":6,"gust_chance":55,"gust":15,"double_gust_chance":25,"double_gust":30},"ash_chance":14,"whirlpool_pool":18,"avatar":{"aura":5,"first":14,"presence":1},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}}}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',10,'[{"at":1798222401859,"command":{"by":{"id":6619021721964977},"action":"start"}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',11,'[{"at":1798222401877,"command":{"by":{"id":4508004452696451},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',12,'[{"at":1798222401879,"command":{"by":{"id":6824134847139416},"action":"confirm"}},{"at":1798222401879,"command":{"by":{"id":8740310710679392},"action":"confirm"}},{"at":1798222401880,"command":{"by":{"id":7332299122251357},"action":"confirm"}},{"at":1798222401880,"command":{"by":{"id":8052416070401622},"action":"confirm"}},{"at":1798222401881,"command":{"by":{"id":8261123438323803},"action":"confirm"}},{"at":1798222401881,"command":{"by":{"id":8403089244377508},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',13,'[{"at":1798222406881,"command":null}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',14,'[{"at":1798222407036,"command":{"by":{"id":4508004452696451},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',15,'[{"at":1798222407043,"command":{"by":{"id":6824134847139416},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',16,'[{"at":1798222407048,"command":{"by":{"id":7332299122251357},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',17,'[{"at":1798222407053,"command":{"by":{"id":8052416070401622},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',18,'[{"at":1798222407059,"command":{"by":{"id":8261123438323803},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',19,'[{"at":1798222407064,"command":{"by":{"id":8403089244377508},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',20,'[{"at":1798222407070,"command":{"by":{"id":8740310710679392},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0',21,'[{"at":1798222407126,"command":{"by":{"id":6619021721964977},"action":{"close":{"index":0}}}}]');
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
INSERT INTO "quizzes" VALUES('f4490a3dbab061644bfe2f606637176a',7480925532651552,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798222396034,1,275,NULL,NULL);
INSERT INTO "quizzes" VALUES('a28c44c992f55ddf14f51a2ee26e823b',6619021721964977,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798222401595,1,275,NULL,NULL);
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
INSERT INTO "rooms" VALUES('69ce7d6c3075fd55ff165b7bd5f5d0ac','quiz','{"id":"69ce7d6c3075fd55ff165b7bd5f5d0ac","code":"450387","host":{"id":7480925532651552,"name":"Host"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"07ed4780e6768452d97fea5a6f203aef51a1f04b6f881728a52e364bad84112e","link_seed":"fd16fdfa4bff189b0d9e2acb8067fd4796f6c3631577be73c66d7e520ffa0884","created_at":1798222396064,"merging":{"ms_per_member":20,"large_room_ms":2500}}','{"setup":{"id":"69ce7d6c3075fd55ff165b7bd5f5d0ac","code":"450387","host":{"id":7480925532651552,"name":"Host"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"balanced","check_in_ms":45000,"start_card_ms":5000,"hall_cap":16,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":1}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":25,"loss":24,"streak_cut":0}},"earth":{"streak_step":7,"streak_cap":44,"lucky":12,"drawback":{"chance":15,"loss":9,"streak_cut":2}},"air":{"streak_step":5,"streak_cap":40,"lucky":20,"drawback":{"chance":19,"loss":18,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":17,"loss":25,"streak_cut":1}}},"perks":{"fire_speed":9,"fire_spark":6,"water_flow":8,"water_empathy":1,"earth_patience":13,"gust_chance":37,"gust":12,"double_gust_chance":20,"double_gust":24},"boosted_perks":{"fire_speed":16,"fire_spark":9,"water_flow":12,"water_empathy":2,"earth_patience":6,"gust_chance":55,"gust":15,"double_gust_chance":25,"double_gust":30},"ash_chance":14,"whirlpool_pool":18,"avatar":{"aura":5,"first":14,"presence":1},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"07ed4780e6768452d97fea5a6f203aef51a1f04b6f881728a52e364bad84112e","link_seed":"fd16fdfa4bff189b0d9e2acb8067fd4796f6c3631577be73c66d7e520ffa0884","created_at":1798222396064,"merging":{"ms_per_member":20,"large_room_ms":2500}},"ending":{"aborted":false,"winners":[4652530661526967,7741986964647499,8558350193658889],"random_winner":6172220755316574},"active_at":1798222401580,"seq":16,"prize_places":[1,2,3],"opened":2,"reveals":[{"correct":[1],"stats":{"right":6,"wrong":1,"abstained":0},"votes":[1,6,0],"lucky":{"winner":{"id":7741986964647499,"name":"P1","element":"AIR"},"points":200}},{"correct":[1],"stats":{"right":5,"wrong":1,"abstained":0},"votes":[1,5,0],"lucky":{"winner":{"id":6172220755316574,"name":"P0","element":"EARTH"},"points":120}}],"people":[{"id":4652530661526967,"name":"P4","element":"FIRE","avatar":true},{"id":5041290095935147,"name":"P3","element":"WATER"},{"id":6172220755316574,"name":"P0","element":"EARTH"},{"id":7741986964647499,"name":"P1","element":"AIR"},{"id":8190969729523029,"name":"P6","element":"FIRE"},{"id":8558350193658889,"name":"P5","element":"WATER"},{"id":8754336091216062,"name":"P2","element":"EARTH"}],"players":[[6172220755316574,{"confirmed":true,"total":2240,"streak":2,"previous_rank":5,"history":[{"index":0,"answer":{"options":[1],"at_ms":53,"correct":true,"arrival":2},"effects":[{"id":"speed","points":1000},{"id":"q_progressive_bonus","points":50}]},{"index":1,"answer":{"options":[1],"at_ms":18,"correct":true,"arrival":2},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":70},{"id":"lucky_bonus","points":120}]}]}],[8190969729523029,{"confirmed":true,"total":2332,"streak":2,"previous_rank":4,"history":[{"index":0,"answer":{"options":[1],"at_ms":61,"correct":true,"arrival":4},"skill":{"skill":"THIEF","target":5041290095935147,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"fire_speed","points":90},{"id":"q_progressive_bonus","points":98}]},{"index":1,"answer":{"options":[1],"at_ms":27,"correct":true,"arrival":4},"effects":[{"id":"speed","points":1000},{"id":"fire_speed","points":90},{"id":"streak_bonus","points":54}]}]}],[7741986964647499,{"confirmed":true,"total":2440,"streak":2,"previous_rank":1,"history":[{"index":0,"answer":{"options":[1],"at_ms":57,"correct":true,"arrival":3},"effects":[{"id":"speed","points":1000},{"id":"q_progressive_bonus","points":70},{"id":"lucky_bonus","points":200}]},{"index":1,"answer":{"options":[1],"at_ms":23,"correct":true,"arrival":3},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":50},{"id":"air_gust","points":120}]}]}],[4652530661526967,{"confirmed":true,"total":2486,"streak":2,"previous_rank":2,"history":[{"index":0,"answer":{"options":[1],"at_ms":43,"correct":true,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"avatar_aura","points":50},{"id":"avatar_first","points":140},{"id":"q_progressive_bonus","points":35},{"id":"avatar_presence","points":6}]},{"index":1,"answer":{"options":[1],"at_ms":8,"correct":true,"arrival":0},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":60},{"id":"avatar_aura","points":50},{"id":"avatar_first","points":140},{"id":"avatar_presence","points":5}]}]}],[8558350193658889,{"confirmed":true,"total":2342,"streak":2,"previous_rank":3,"history":[{"index":0,"answer":{"options":[1],"at_ms":66,"correct":true,"arrival":5},"effects":[{"id":"speed","points":1000},{"id":"water_flow","points":80},{"id":"water_empathy","points":7},{"id":"q_progressive_bonus","points":119}]},{"index":1,"answer":{"options":[1],"at_ms":35,"correct":true,"arrival":5},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":50},{"id":"water_flow","points":80},{"id":"water_empathy","points":6}]}]}],[5041290095935147,{"confirmed":true,"total":0,"streak":0,"previous_rank":6,"history":[{"index":0,"answer":{"options":[0],"at_ms":48,"correct":false,"arrival":1},"effects":[]},{"index":1,"answer":{"options":[0],"at_ms":14,"correct":false,"arrival":1},"effects":[]}]}]],"observers":[],"absent":{},"renamed":[],"erased":[],"settings":{"shuffle_questions":false,"shuffle_options":false,"telegram_only":false,"sealed":false,"auto_advance":false,"locked":false},"next_game":null,"starters":[4652530661526967,5041290095935147,6172220755316574,7741986964647499,8190969729523029,8558350193658889,8754336091216062],"benched":{"8754336091216062":{"confirmed":true,"total":1260,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":70,"correct":true,"arrival":6},"effects":[{"id":"speed","points":1000},{"id":"q_progressive_bonus","points":130},{"id":"earth_patience","points":130}]}]}}}',34,NULL);
INSERT INTO "rooms" VALUES('7c6da7fa64a8c765a1507b4012b6c6e0','quiz','{"id":"7c6da7fa64a8c765a1507b4012b6c6e0","code":"585188","host":{"id":6619021721964977,"name":"Host"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"8d7d9457b25aa21b7f72747ed4ff5ed9f5171d19a41fdec110a9e093877b8198","link_seed":"717dc8d30f88cdfc9db6d29c70b18c56761a87448a66f97decc22c6d6d6e50fa","created_at":1798222401605,"merging":{"ms_per_member":20,"large_room_ms":2500}}',NULL,0,1798827207126);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL, left_at BIGINT, place BIGINT, points BIGINT, element TEXT,
    PRIMARY KEY (user_id, room_id)
);
INSERT INTO "seats" VALUES(7480925532651552,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396064,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6172220755316574,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396143,NULL,5,2240,'"EARTH"');
INSERT INTO "seats" VALUES(8190969729523029,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396154,NULL,4,2332,'"FIRE"');
INSERT INTO "seats" VALUES(7741986964647499,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396249,NULL,2,2440,'"AIR"');
INSERT INTO "seats" VALUES(4652530661526967,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396261,NULL,1,2486,'"FIRE"');
INSERT INTO "seats" VALUES(8558350193658889,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396276,NULL,3,2342,'"WATER"');
INSERT INTO "seats" VALUES(5041290095935147,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396276,NULL,6,0,'"WATER"');
INSERT INTO "seats" VALUES(8754336091216062,'69ce7d6c3075fd55ff165b7bd5f5d0ac',1798222396276,1798222401532,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6619021721964977,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401605,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4508004452696451,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401639,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8052416070401622,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401684,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8740310710679392,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401684,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6824134847139416,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401684,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8403089244377508,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401684,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7332299122251357,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401684,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8261123438323803,'7c6da7fa64a8c765a1507b4012b6c6e0',1798222401684,NULL,NULL,NULL,NULL);
CREATE TABLE tickets (
    -- SHA-256 in hex, like a token's.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "tickets" VALUES('d509352c00e080685d7ceee34f01f231978cca6f80a7970b19f60beb550524e1',4652530661526967,'{"record":{"game":"69ce7d6c3075fd55ff165b7bd5f5d0ac","lang":"en"}}',1798223007164);
CREATE TABLE tokens (
    -- SHA-256 in hex. The token itself is never stored.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES('c9477fdcb240e53524beeb2759021ee6dc71669603ead751f6d407cf7f8bc6e5',7480925532651552,1798222395957);
INSERT INTO "tokens" VALUES('d54fcce213765e14fb931e08e2534c14102047b730c9f56bafbe7201e902f849',6172220755316574,1798222396100);
INSERT INTO "tokens" VALUES('cb912db167b02ec6d6ada0c874b6dd3cab20413b2130121f88f9000e49662380',7741986964647499,1798222396104);
INSERT INTO "tokens" VALUES('9aef0da3bbf9ca0486dd48be0e73943cd10fa060de7ae9fda9af24558941648a',4652530661526967,1798222396116);
INSERT INTO "tokens" VALUES('c9db0327dec9848675878d49b74bed7bc9281c7375b92b0eb8adee330d088410',8754336091216062,1798222396116);
INSERT INTO "tokens" VALUES('d31fc4e82238639e6fa7f0e0642f175611053875c4188167819b33f85558b0a0',5041290095935147,1798222396117);
INSERT INTO "tokens" VALUES('983287fc17e558a20ea8be789c09d7f77d9b1580dc78f9d5c3ff58084ce0969b',8558350193658889,1798222396121);
INSERT INTO "tokens" VALUES('93071bda94cda4ee00d518de1e61625fe24cfa4e11c8c3f3ec1918e64140157d',8190969729523029,1798222396123);
INSERT INTO "tokens" VALUES('16e93c39233913b4f40063f93a889dd2b1d98e40517a7358bcef0854a6b7cbe6',6619021721964977,1798222401588);
INSERT INTO "tokens" VALUES('098300deeb1efbace737055194f031754f90cdea9257a309187ddbcfa7daf20d',4508004452696451,1798222401620);
INSERT INTO "tokens" VALUES('d31fc4370a82cc4f701c27c6b0534557bcb42d3e6023d21b3504265607322afc',8403089244377508,1798222401627);
INSERT INTO "tokens" VALUES('4a614aa01a7ac2f37536f1d3da1952403a6a0eaa774af80d98878cc40f80874f',8261123438323803,1798222401628);
INSERT INTO "tokens" VALUES('7dbdf38333b83dc123a9a463109446481f84b5b52b826be915cd3fd8c7cd2d0d',8740310710679392,1798222401628);
INSERT INTO "tokens" VALUES('36b2c2399eb1e0535373107ee3eb573c7884a040a67bb06c02e030d533003741',7332299122251357,1798222401629);
INSERT INTO "tokens" VALUES('e31f7bf6ba95b5db785afb0425777c53cb98275062e5711bc7795e7a4e8aa0c4',6824134847139416,1798222401629);
INSERT INTO "tokens" VALUES('1bd711ad63944c155ea3c60cc132e44802247d05f42cc946897760a01ac6f192',8052416070401622,1798222401635);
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
INSERT INTO "users" VALUES(7480925532651552,'Host',1798222395957);
INSERT INTO "users" VALUES(6172220755316574,'P0',1798222396100);
INSERT INTO "users" VALUES(7741986964647499,'P1',1798222396104);
INSERT INTO "users" VALUES(4652530661526967,'P4',1798222396116);
INSERT INTO "users" VALUES(8754336091216062,'P2',1798222396116);
INSERT INTO "users" VALUES(5041290095935147,'P3',1798222396117);
INSERT INTO "users" VALUES(8558350193658889,'P5',1798222396121);
INSERT INTO "users" VALUES(8190969729523029,'P6',1798222396123);
INSERT INTO "users" VALUES(6619021721964977,'Host',1798222401588);
INSERT INTO "users" VALUES(4508004452696451,'P0',1798222401620);
INSERT INTO "users" VALUES(8403089244377508,'P1',1798222401627);
INSERT INTO "users" VALUES(8261123438323803,'P6',1798222401628);
INSERT INTO "users" VALUES(8740310710679392,'P2',1798222401628);
INSERT INTO "users" VALUES(7332299122251357,'P3',1798222401629);
INSERT INTO "users" VALUES(6824134847139416,'P4',1798222401629);
INSERT INTO "users" VALUES(8052416070401622,'P5',1798222401635);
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
COMMIT;
