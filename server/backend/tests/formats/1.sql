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
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-25 09:56:02',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',2214255);
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    ended_at BIGINT
);
INSERT INTO "codes" VALUES('196946','390e5b78b250f7ee5fd43bac1b148a6b',1798192567837);
INSERT INTO "codes" VALUES('672182','9ad71f3f82d0f290caf5f919cc07c9d7',NULL);
CREATE TABLE journal (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    page BIGINT NOT NULL,
    -- A JSON array of the entries that were committed together.
    entries TEXT NOT NULL,
    PRIMARY KEY (room_id, page)
);
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',0,'[{"at":1798192562540,"command":{"by":{"id":2},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',1,'[{"at":1798192562548,"command":{"by":{"id":2},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',2,'[{"at":1798192562555,"command":{"by":{"id":3},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',3,'[{"at":1798192562564,"command":{"by":{"id":3},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',4,'[{"at":1798192562570,"command":{"by":{"id":4},"action":{"join":{"name":"Кит"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',5,'[{"at":1798192562575,"command":{"by":{"id":4},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',6,'[{"at":1798192562582,"command":{"by":{"id":6,"staff":true},"action":{"join":{"name":"Сова"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',7,'[{"at":1798192562587,"command":{"by":{"id":6,"staff":true},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',8,'[{"at":1798192562608,"command":{"by":{"id":5542560819017011},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',9,'[{"at":1798192562612,"command":{"by":{"id":1},"action":{"kick":{"user":5542560819017011}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',10,'[{"at":1798192562617,"command":{"by":{"id":1},"action":{"readmit":{"user":5542560819017011}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',11,'[{"at":1798192562621,"command":{"by":{"id":5542560819017011},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',12,'[{"at":1798192562626,"command":{"by":{"id":5542560819017011},"action":"leave"}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',13,'[{"at":1798192562631,"command":{"by":{"id":1},"action":{"prizes":{"places":[1]}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',14,'[{"at":1798192562635,"command":{"by":{"id":1},"action":"start"}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',15,'[{"at":1798192562642,"command":{"by":{"id":2},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',16,'[{"at":1798192562644,"command":{"by":{"id":4},"action":"confirm"}},{"at":1798192562644,"command":{"by":{"id":6,"staff":true},"action":"confirm"}},{"at":1798192562645,"command":{"by":{"id":3},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',17,'[{"at":1798192567647,"command":null}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',18,'[{"at":1798192567802,"command":{"by":{"id":5542560819017011},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',19,'[{"at":1798192567806,"command":{"by":{"id":6,"staff":true},"action":{"skill":{"index":0,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',20,'[{"at":1798192567809,"command":{"by":{"id":2},"action":{"skill":{"index":0,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',21,'[{"at":1798192567814,"command":{"by":{"id":2},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',22,'[{"at":1798192567817,"command":{"by":{"id":3},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',23,'[{"at":1798192567821,"command":{"by":{"id":4},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',24,'[{"at":1798192567824,"command":{"by":{"id":6,"staff":true},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',25,'[{"at":1798192567827,"command":{"by":{"id":1},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',26,'[{"at":1798192567831,"command":{"by":{"id":2},"action":{"answer":{"index":1,"options":[0,2]}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',27,'[{"at":1798192567834,"command":{"by":{"id":3},"action":{"answer":{"index":1,"options":[0,2]}}}}]');
INSERT INTO "journal" VALUES('390e5b78b250f7ee5fd43bac1b148a6b',28,'[{"at":1798192567837,"command":{"by":{"id":1},"action":{"next":{"index":1}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',0,'[{"at":1798192567855,"command":{"by":{"id":2},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',1,'[{"at":1798192567858,"command":{"by":{"id":2},"action":{"element":{"element":"FIRE"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',2,'[{"at":1798192567862,"command":{"by":{"id":3},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',3,'[{"at":1798192567865,"command":{"by":{"id":3},"action":{"element":{"element":"WATER"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',4,'[{"at":1798192567871,"command":{"by":{"id":4},"action":{"join":{"name":"Кит"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',5,'[{"at":1798192567876,"command":{"by":{"id":4},"action":{"element":{"element":"EARTH"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',6,'[{"at":1798192567880,"command":{"by":{"id":6,"staff":true},"action":{"join":{"name":"Сова"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',7,'[{"at":1798192567884,"command":{"by":{"id":6,"staff":true},"action":{"element":{"element":"AIR"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',8,'[{"at":1798192567891,"command":{"by":{"id":4962970461256972},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',9,'[{"at":1798192567894,"command":{"by":{"id":1},"action":{"kick":{"user":4962970461256972}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',10,'[{"at":1798192567898,"command":{"by":{"id":1},"action":{"readmit":{"user":4962970461256972}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',11,'[{"at":1798192567902,"command":{"by":{"id":4962970461256972},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',12,'[{"at":1798192567905,"command":{"by":{"id":4962970461256972},"action":"leave"}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',13,'[{"at":1798192567908,"command":{"by":{"id":1},"action":{"prizes":{"places":[1]}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',14,'[{"at":1798192567911,"command":{"by":{"id":1},"action":"start"}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',15,'[{"at":1798192567916,"command":{"by":{"id":2},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',16,'[{"at":1798192567917,"command":{"by":{"id":3},"action":"confirm"}},{"at":1798192567918,"command":{"by":{"id":6,"staff":true},"action":"confirm"}},{"at":1798192567918,"command":{"by":{"id":4},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',17,'[{"at":1798192572919,"command":null}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',18,'[{"at":1798192573065,"command":{"by":{"id":4962970461256972},"action":{"join":{"name":"Гость"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',19,'[{"at":1798192573071,"command":{"by":{"id":6,"staff":true},"action":{"skill":{"index":0,"skill":"THIEF"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',20,'[{"at":1798192573076,"command":{"by":{"id":2},"action":{"skill":{"index":0,"skill":"GAMBIT"}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',21,'[{"at":1798192573079,"command":{"by":{"id":2},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',22,'[{"at":1798192573083,"command":{"by":{"id":3},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',23,'[{"at":1798192573087,"command":{"by":{"id":4},"action":{"answer":{"index":0,"options":[0]}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',24,'[{"at":1798192573091,"command":{"by":{"id":6,"staff":true},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',25,'[{"at":1798192573097,"command":{"by":{"id":1},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',26,'[{"at":1798192573103,"command":{"by":{"id":2},"action":{"answer":{"index":1,"options":[0,2]}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',27,'[{"at":1798192573108,"command":{"by":{"id":3},"action":{"answer":{"index":1,"options":[0,2]}}}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',28,'[{"at":1798192573112,"command":{"by":{"id":6,"staff":true},"action":"observe"}}]');
INSERT INTO "journal" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7',29,'[{"at":1798192573115,"command":{"by":{"id":1},"action":{"close":{"index":1}}}}]');
CREATE TABLE managers (
    user_id BIGINT PRIMARY KEY REFERENCES users (id),
    appointed_at BIGINT NOT NULL
);
INSERT INTO "managers" VALUES(6,1798192562519);
CREATE TABLE quizzes (
    id TEXT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    body TEXT NOT NULL,
    updated_at BIGINT NOT NULL
);
INSERT INTO "quizzes" VALUES('44f70a8ab207f6f99279254025de4f7e',1,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["TOP_THREE","PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[0,2],"time_s":600,"points":1000,"bonuses":[]}]}',1798192562524);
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
INSERT INTO "rooms" VALUES('390e5b78b250f7ee5fd43bac1b148a6b','quiz','{"id":"390e5b78b250f7ee5fd43bac1b148a6b","code":"196946","host":{"id":1,"name":"Ведущий"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["TOP_THREE","PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[0,2],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"3e56a423ce2faeaa9ddf70cf9ed3edaf916207e6af20af1b30d3424e2603b29d","created_at":1798192562531}','{"setup":{"id":"390e5b78b250f7ee5fd43bac1b148a6b","code":"196946","host":{"id":1,"name":"Ведущий"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["TOP_THREE","PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[0,2],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"3e56a423ce2faeaa9ddf70cf9ed3edaf916207e6af20af1b30d3424e2603b29d","created_at":1798192562531},"ending":{"aborted":false,"winners":[2],"random_winner":3},"active_at":1798192567837,"seq":13,"prize_places":[1],"opened":2,"reveals":[{"correct":[1],"stats":{"right":3,"wrong":1,"abstained":0},"votes":[1,3,0],"lucky":null},{"correct":[0,2],"stats":{"right":2,"wrong":0,"abstained":2},"votes":[2,0,2],"lucky":null}],"people":[{"id":2,"name":"Лиса","element":"FIRE"},{"id":3,"name":"Лиса","namesake":2,"element":"WATER"},{"id":4,"name":"Кит","element":"EARTH"},{"id":6,"name":"Сова","element":"AIR","avatar":true},{"id":5542560819017011,"name":"Гость","element":null}],"players":[[2,{"confirmed":true,"total":2590,"streak":1,"previous_rank":1,"history":[{"index":0,"answer":{"options":[1],"at_ms":167,"correct":true},"skill":{"skill":"GAMBIT","target":null},"effects":[{"id":"speed","points":1000},{"id":"fire_speed","points":150},{"id":"fire_spark","points":100},{"id":"q_progressive_bonus","points":37},{"id":"fire_burn","points":-130},{"id":"q_top_three","points":115},{"id":"skill_gambit","points":318}]},{"index":1,"answer":{"options":[0,2],"at_ms":4,"correct":true},"effects":[{"id":"speed","points":1000},{"id":"fire_speed","points":150},{"id":"fire_spark","points":100},{"id":"fire_ash","points":-250}]}]}],[3,{"confirmed":true,"total":2355,"streak":2,"previous_rank":3,"history":[{"index":0,"answer":{"options":[1],"at_ms":170,"correct":true},"effects":[{"id":"speed","points":1000},{"id":"water_flow","points":50},{"id":"water_empathy","points":20},{"id":"q_progressive_bonus","points":53},{"id":"q_top_three","points":112}]},{"index":1,"answer":{"options":[0,2],"at_ms":7,"correct":true},"effects":[{"id":"speed","points":1000},{"id":"streak_bonus","points":50},{"id":"water_flow","points":50},{"id":"water_empathy","points":20}]}]}],[4,{"confirmed":true,"total":0,"streak":0,"previous_rank":4,"history":[{"index":0,"answer":{"options":[0],"at_ms":174,"correct":false},"effects":[]},{"index":1,"effects":[]}]}],[6,{"confirmed":true,"total":1043,"streak":0,"previous_rank":2,"history":[{"index":0,"answer":{"options":[1],"at_ms":177,"correct":true},"skill":{"skill":"THIEF","target":4},"effects":[{"id":"speed","points":1000},{"id":"avatar_aura","points":70},{"id":"q_progressive_bonus","points":74},{"id":"q_top_three","points":114},{"id":"avatar_presence","points":21}]},{"index":1,"effects":[{"id":"avatar_rift","points":-250},{"id":"avatar_presence","points":14}]}]}]],"observers":[5542560819017011],"absent":{}}',29,NULL);
INSERT INTO "rooms" VALUES('9ad71f3f82d0f290caf5f919cc07c9d7','quiz','{"id":"9ad71f3f82d0f290caf5f919cc07c9d7","code":"672182","host":{"id":1,"name":"Ведущий"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":["TOP_THREE","PROGRESSIVE_BONUS"]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[0,2],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"72ddb711c6effb9b901550b79f0aa43a77c6187eeeae18a958d710582158dfdc","created_at":1798192567848}',NULL,0,1798797373115);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, room_id)
);
INSERT INTO "seats" VALUES(1,'390e5b78b250f7ee5fd43bac1b148a6b',1798192562531);
INSERT INTO "seats" VALUES(2,'390e5b78b250f7ee5fd43bac1b148a6b',1798192562540);
INSERT INTO "seats" VALUES(3,'390e5b78b250f7ee5fd43bac1b148a6b',1798192562555);
INSERT INTO "seats" VALUES(4,'390e5b78b250f7ee5fd43bac1b148a6b',1798192562570);
INSERT INTO "seats" VALUES(6,'390e5b78b250f7ee5fd43bac1b148a6b',1798192562582);
INSERT INTO "seats" VALUES(5542560819017011,'390e5b78b250f7ee5fd43bac1b148a6b',1798192567802);
INSERT INTO "seats" VALUES(1,'9ad71f3f82d0f290caf5f919cc07c9d7',1798192567848);
INSERT INTO "seats" VALUES(2,'9ad71f3f82d0f290caf5f919cc07c9d7',1798192567855);
INSERT INTO "seats" VALUES(3,'9ad71f3f82d0f290caf5f919cc07c9d7',1798192567862);
INSERT INTO "seats" VALUES(4,'9ad71f3f82d0f290caf5f919cc07c9d7',1798192567871);
INSERT INTO "seats" VALUES(6,'9ad71f3f82d0f290caf5f919cc07c9d7',1798192567880);
INSERT INTO "seats" VALUES(4962970461256972,'9ad71f3f82d0f290caf5f919cc07c9d7',1798192573065);
CREATE TABLE tokens (
    -- SHA-256 in hex. The token itself is never stored.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES('574213517bae835880ed6f37ce7367310bcc006c5ab00c0313aa3707446325b7',5,1798192562466);
INSERT INTO "tokens" VALUES('f6166e26340bbd345a906970a6fb5871c380f6bac693aca5e53615996753459a',1,1798192562482);
INSERT INTO "tokens" VALUES('6f361bbb7e5fd1a19935558c0e29a73ab1f0cee8c3054658b6918f8fe84d9b47',2,1798192562490);
INSERT INTO "tokens" VALUES('bd1cbd81f6613649676b5e0329a1be7b0aa7b9af5b2e1d7a6b798984b9a36ace',3,1798192562497);
INSERT INTO "tokens" VALUES('0385a002d5d28208688c2583ecd69ad7ced2becf65aecea8a608a94ed32687d6',4,1798192562504);
INSERT INTO "tokens" VALUES('d5bdd362312764b030948e1e3ee4b43320ead601032477b495cdb0f3f1413a11',6,1798192562512);
INSERT INTO "tokens" VALUES('a9a8687b4a2330f9c16fae461e63a3af19a286edb1f42b304cabfae9fb17e519',5542560819017011,1798192562592);
INSERT INTO "tokens" VALUES('177c7a6e79cdfbae272926a46a58a9c1983f4bca7a9b4b337fc87f5b47efcdb2',4962970461256972,1798192567887);
CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "users" VALUES(5,'Админ',1798192562466);
INSERT INTO "users" VALUES(1,'Ведущий',1798192562482);
INSERT INTO "users" VALUES(2,'Лиса',1798192562490);
INSERT INTO "users" VALUES(3,'Лиса',1798192562497);
INSERT INTO "users" VALUES(4,'Кит',1798192562504);
INSERT INTO "users" VALUES(6,'Сова',1798192562512);
INSERT INTO "users" VALUES(5542560819017011,'Гость',1798192562592);
INSERT INTO "users" VALUES(4962970461256972,'Гость',1798192567887);
CREATE INDEX rooms_by_wake_at ON rooms (kind, wake_at);
COMMIT;
