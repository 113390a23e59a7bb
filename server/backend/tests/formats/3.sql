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
INSERT INTO "_sqlx_migrations" VALUES(1,'first format','2026-12-25 16:31:12',1,X'B368DB7FD5F51B6310CE66163BAFBD853C24F040CDD94B81C1B420CB28930B4915BE2582404DAA082E163307E6F1BC22',1582799);
INSERT INTO "_sqlx_migrations" VALUES(2,'workshop','2026-12-25 16:31:12',1,X'866D85F3E73F357F855CA40DFD1C15E04E4C81A610D121BBA8F8EBF70A1301F4B0C1EE995F3BECD113A52D4C64D890F7',8826932);
INSERT INTO "_sqlx_migrations" VALUES(3,'bot','2026-12-25 16:31:12',1,X'69707A3B2436CA6DFB8006D5B17EC9581707A7D10303EBCD555FC7D89A8874E3D1C6B59868449B6BC737AC4D30E3E513',11208648);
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
INSERT INTO "chats" VALUES(5000000004,'ru',0,NULL);
INSERT INTO "chats" VALUES(-1001000000001,'en',1,NULL);
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    ended_at BIGINT
);
INSERT INTO "codes" VALUES('402243','db71d0230b048b8cef8d45c499d66c67',1798216278543);
INSERT INTO "codes" VALUES('836367','cbdd794842e8540192a649913a9c6342',NULL);
CREATE TABLE congratulations (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    reach TEXT NOT NULL,
    mentioned BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (room_id, user_id)
);
INSERT INTO "congratulations" VALUES('db71d0230b048b8cef8d45c499d66c67',5010289366721260,'"guest"',0);
INSERT INTO "congratulations" VALUES('db71d0230b048b8cef8d45c499d66c67',5000000004,'"sending"',0);
INSERT INTO "congratulations" VALUES('db71d0230b048b8cef8d45c499d66c67',5000000002,'"delivered"',0);
INSERT INTO "congratulations" VALUES('db71d0230b048b8cef8d45c499d66c67',5000000003,'"blocked"',1);
CREATE TABLE endings (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    host_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    aborted BIGINT NOT NULL,
    player_count BIGINT NOT NULL
);
INSERT INTO "endings" VALUES('db71d0230b048b8cef8d45c499d66c67',5000000001,'Pantry',1798216278543,0,4);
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
INSERT INTO "hook_scores" VALUES(5000000005,-1001000000001,1,0);
INSERT INTO "hook_scores" VALUES(5000000006,-1001000000001,1,0);
INSERT INTO "hook_scores" VALUES(5000000007,-1001000000001,1,0);
INSERT INTO "hook_scores" VALUES(5000000008,-1001000000001,0,1);
INSERT INTO "hook_scores" VALUES(5000000009,-1001000000001,1,0);
CREATE TABLE journal (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    page BIGINT NOT NULL,
    -- A JSON array of the entries that were committed together.
    entries TEXT NOT NULL,
    PRIMARY KEY (room_id, page)
);
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',0,'[{"at":1798216273320,"command":{"by":{"id":5000000002},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',1,'[{"at":1798216273333,"command":{"by":{"id":5000000003},"action":{"join":{"name":"Кит"}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',2,'[{"at":1798216273347,"command":{"by":{"id":5000000004},"action":{"join":{"name":"Сова"}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',3,'[{"at":1798216273357,"command":{"by":{"id":5010289366721260},"action":{"join":{"name":"Барсук"}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',4,'[{"at":1798216273370,"command":{"by":{"id":5000000001},"action":"start"}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',5,'[{"at":1798216273400,"command":{"by":{"id":5000000002},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',6,'[{"at":1798216273413,"command":{"by":{"id":5000000003},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',7,'[{"at":1798216273414,"command":{"by":{"id":5000000004},"action":"confirm"}},{"at":1798216273422,"command":{"by":{"id":5010289366721260},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',8,'[{"at":1798216278424,"command":null}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',9,'[{"at":1798216278524,"command":{"by":{"id":5000000002},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',10,'[{"at":1798216278526,"command":{"by":{"id":5000000003},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',11,'[{"at":1798216278528,"command":{"by":{"id":5000000004},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',12,'[{"at":1798216278540,"command":{"by":{"id":5010289366721260},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',13,'[{"at":1798216278541,"command":{"by":{"id":5000000001},"action":{"close":{"index":0}}}}]');
INSERT INTO "journal" VALUES('db71d0230b048b8cef8d45c499d66c67',14,'[{"at":1798216278543,"command":{"by":{"id":5000000001},"action":{"next":{"index":0}}}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',0,'[{"at":1798216281740,"command":{"by":{"id":5000000002},"action":{"join":{"name":"Лиса"}}}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',1,'[{"at":1798216281747,"command":{"by":{"id":5000000003},"action":{"join":{"name":"Кит"}}}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',2,'[{"at":1798216281750,"command":{"by":{"id":5000000004},"action":{"join":{"name":"Сова"}}}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',3,'[{"at":1798216281760,"command":{"by":{"id":5000000001},"action":"start"}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',4,'[{"at":1798216281764,"command":{"by":{"id":5000000002},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',5,'[{"at":1798216281765,"command":{"by":{"id":5000000003},"action":"confirm"}},{"at":1798216281765,"command":{"by":{"id":5000000004},"action":"confirm"}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',6,'[{"at":1798216286766,"command":null}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',7,'[{"at":1798216286803,"command":{"by":{"id":5000000002},"action":{"answer":{"index":0,"options":[1]}}}}]');
INSERT INTO "journal" VALUES('cbdd794842e8540192a649913a9c6342',8,'[{"at":1798216286805,"command":{"by":{"id":5000000001},"action":{"next":{"index":0}}}}]');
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
INSERT INTO "outbox" VALUES('b801af32c731d63cf07c94b2f6a59b14',5000000004,1,1,NULL,'{"post":{"congratulates":"db71d0230b048b8cef8d45c499d66c67","en":{"buttons":[[{"label":"See the results","press":{"open_app":{"start":"g-db71d0230b048b8cef8d45c499d66c67"}}}]],"html":"🥈 Congratulations! You took 2nd place in <b>Pantry</b>.\n\n1,098 points · 1 of 1 right\nAsk the host about your prize: Филин"},"reply_to":null,"ru":{"buttons":[[{"label":"Открыть итоги","press":{"open_app":{"start":"g-db71d0230b048b8cef8d45c499d66c67"}}}]],"html":"🥈 Поздравляем! У вас 2-е место в квизе <b>Pantry</b>.\n\n1 098 очков · верно 1 из 1\nО призе расскажет ведущий: Филин"},"target":"earlier_or_new","topic":null}}',1798216278543,1798302678543);
INSERT INTO "outbox" VALUES('e4c6073d6d8aaf5772f96cb7c84bcc8a',-1001000000001,2,1,'said:Some(5000000001):None:None:Help','{"post":{"congratulates":null,"en":{"buttons":[],"html":"<b>Quiz</b>\n/quiz — pick a quiz and invite the group; words after it search your own. At the end I post the podium and congratulate the winners in private.\n\n<b>Hook</b>\n/hook — a 53% chance to slip off the hook. Fail, and you are muted for 5 min. There are 5 min between tries.\n/hookstats — your statistics\n<code>/hook off</code>, <code>/hook on</code> — turn the game off and on (admins)\n/mod, /unmod in a reply — name or dismiss a moderator (admins)\n/unmute in a reply — lift any mute but Hook''s (moderators too)\n\n<b>Settings</b>\n/lang — the chat''s language (in a group, for admins)"},"reply_to":{"address":-1001000000001,"id":14},"ru":{"buttons":[],"html":"<b>Квиз</b>\n/quiz — выбрать квиз и позвать группу; слова после команды ищут среди ваших. В конце я покажу подиум и поздравлю призёров лично.\n\n<b>Крюк</b>\n/hook или «!Крюк» — шанс сорваться с крюка 53%. Не вышло — мут на 5 мин. Между попытками 5 мин.\n/hookstats или «Стата крюк» — ваша статистика\n<code>/hook off</code>, <code>/hook on</code> — выключить и включить игру (администраторам)\n/mod, /unmod в ответ на сообщение — назначить и снять модератора (администраторам)\n/unmute в ответ на сообщение — снять любой мут, кроме мута за «Крюк» (и модераторам)\n\n<b>Настройки</b>\n/lang — язык чата (в группе меняет администратор)"},"target":"new","topic":null}}',1798216286815,1798216586815);
INSERT INTO "outbox" VALUES('d270cf8283cb0f5757ea397a93f6879e',-1001000000001,2,2,'pressed:13','{"erase":{"message":{"address":-1001000000001,"id":13}}}',1798216286827,1798216586827);
INSERT INTO "outbox" VALUES('d6de0372689fe85d427858ca947c27af',-1001000000001,1,1,'hook:1','{"post":{"congratulates":null,"en":{"buttons":[],"html":"🎉 <b>Игрок 0</b> slips off the hook. Free!\n▓▓▓▓▓ 100%\nNext try in 5 min."},"reply_to":{"address":-1001000000001,"id":15},"ru":{"buttons":[],"html":"🎉 <b>Игрок 0</b> срывается с крюка. Свобода!\n▓▓▓▓▓ 100%\nСледующая попытка через 5 мин."},"target":"earlier_or_new","topic":null}}',1798216290025,1798302690025);
INSERT INTO "outbox" VALUES('94f3d2d5de7d0581f9701e4a2ab2fc4a',-1001000000001,1,2,'hook:2','{"post":{"congratulates":null,"en":{"buttons":[],"html":"🎉 <b>Игрок 1</b> slips off the hook. Free!\n▓▓▓▓▓ 100%\nNext try in 5 min."},"reply_to":{"address":-1001000000001,"id":16},"ru":{"buttons":[],"html":"🎉 <b>Игрок 1</b> срывается с крюка. Свобода!\n▓▓▓▓▓ 100%\nСледующая попытка через 5 мин."},"target":"earlier_or_new","topic":null}}',1798216290028,1798302690028);
INSERT INTO "outbox" VALUES('e15c2d35b335f8633452d0f4888760f4',-1001000000001,1,3,'hook:3','{"post":{"congratulates":null,"en":{"buttons":[],"html":"🎉 <b>Игрок 2</b> slips off the hook. Free!\n▓▓▓▓▓ 100%\nNext try in 5 min."},"reply_to":{"address":-1001000000001,"id":17},"ru":{"buttons":[],"html":"🎉 <b>Игрок 2</b> срывается с крюка. Свобода!\n▓▓▓▓▓ 100%\nСледующая попытка через 5 мин."},"target":"earlier_or_new","topic":null}}',1798216290028,1798302690028);
INSERT INTO "outbox" VALUES('3cb45fdb724cc8fca8cadbad95eaa5d2',-1001000000001,1,4,'hook:4','{"post":{"congratulates":null,"en":{"buttons":[],"html":"💀 <b>Игрок 3</b> stays on the hook.\n▓▓▓▓▓ 100%"},"reply_to":{"address":-1001000000001,"id":18},"ru":{"buttons":[],"html":"💀 <b>Игрок 3</b> остаётся на крюке.\n▓▓▓▓▓ 100%"},"target":"earlier_or_new","topic":null}}',1798216290028,1798302690028);
INSERT INTO "outbox" VALUES('e0988bf5047e67f3abb1fc3ea63b0dc7',-1001000000001,0,1,NULL,'{"hook_mute":{"attempt":4,"until":1798216590000,"user":5000000008}}',1798216290028,1798302690028);
INSERT INTO "outbox" VALUES('71e7efc2d954b439c4d171bef6692d4a',-1001000000001,1,5,'hook:5','{"post":{"congratulates":null,"en":{"buttons":[],"html":"🎉 <b>Игрок 4</b> slips off the hook. Free!\n▓▓▓▓▓ 100%\nNext try in 5 min."},"reply_to":{"address":-1001000000001,"id":19},"ru":{"buttons":[],"html":"🎉 <b>Игрок 4</b> срывается с крюка. Свобода!\n▓▓▓▓▓ 100%\nСледующая попытка через 5 мин."},"target":"earlier_or_new","topic":null}}',1798216290028,1798302690028);
INSERT INTO "outbox" VALUES('96ce70c4a55623570bdadabf15a74a1d',-1001000000001,3,1,'hook:6','{"post":{"congratulates":null,"en":{"buttons":[],"html":"🪝 <b>Ёж</b> is on the hook, and wriggling…\n▓▓░░░ 40%"},"reply_to":{"address":-1001000000001,"id":20},"ru":{"buttons":[],"html":"🪝 <b>Ёж</b> висит на крюке и рвётся на волю…\n▓▓░░░ 40%"},"target":"earlier_or_new","topic":null}}',1798216291238,1798216301238);
CREATE TABLE paces (
    chat_id BIGINT PRIMARY KEY,
    -- JSON: what was sent lately, and any wait that Telegram has asked for.
    pace TEXT NOT NULL,
    free_at BIGINT NOT NULL
);
INSERT INTO "paces" VALUES(-1001000000001,'{"held_until":0,"latest":[1798216281675,1798216281494,1798216281450,1798216280636,1798216278709,1798216278669,1798216273241,1798216273203,1798216273157],"paid_until":1798216284669}',1798216282669);
INSERT INTO "paces" VALUES(5000000002,'{"held_until":0,"latest":[1798216278589],"paid_until":1798216279589}',1798216277589);
INSERT INTO "paces" VALUES(5000000003,'{"held_until":0,"latest":[1798216278629],"paid_until":1798216279629}',1798216277629);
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
INSERT INTO "posts" VALUES(-1001000000001,'invitation:db71d0230b048b8cef8d45c499d66c67',-1001000000001,4,1798216273203);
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
INSERT INTO "quizzes" VALUES('aba3c7398dbec486237aebe52a175d7c',5000000001,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798216273052,1,144,NULL,NULL);
INSERT INTO "quizzes" VALUES('e02a40c58378ef781ee2db4782588d2e',5000000001,'{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]}',1798216281714,1,256,NULL,NULL);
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
INSERT INTO "rooms" VALUES('db71d0230b048b8cef8d45c499d66c67','quiz','{"id":"db71d0230b048b8cef8d45c499d66c67","code":"402243","host":{"id":5000000001,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"467cab79560001301e69d753cad764fb1cce5095e5faaa669959f7d9f514b0f8","created_at":1798216273184,"merging":{"ms_per_member":20,"large_room_ms":2500},"venue":{"chat":-1001000000001,"topic":null}}','{"setup":{"id":"db71d0230b048b8cef8d45c499d66c67","code":"402243","host":{"id":5000000001,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"467cab79560001301e69d753cad764fb1cce5095e5faaa669959f7d9f514b0f8","created_at":1798216273184,"merging":{"ms_per_member":20,"large_room_ms":2500},"venue":{"chat":-1001000000001,"topic":null}},"ending":{"aborted":false,"winners":[5010289366721260,5000000004,5000000002],"random_winner":5000000003},"active_at":1798216278543,"seq":10,"prize_places":[1,2,3],"opened":1,"reveals":[{"correct":[1],"stats":{"right":4,"wrong":0,"abstained":0},"votes":[0,4,0],"lucky":{"winner":{"id":5010289366721260,"name":"Барсук","element":null},"points":120}}],"people":[{"id":5000000002,"name":"Лиса","element":null},{"id":5000000003,"name":"Кит","element":null},{"id":5000000004,"name":"Сова","element":null,"avatar":true},{"id":5010289366721260,"name":"Барсук","element":null}],"players":[[5000000002,{"confirmed":true,"total":1000,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":100,"correct":true},"effects":[{"id":"speed","points":1000}]}]}],[5000000003,{"confirmed":true,"total":1000,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":102,"correct":true},"effects":[{"id":"speed","points":1000}]}]}],[5000000004,{"confirmed":true,"total":1098,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":104,"correct":true},"effects":[{"id":"speed","points":1000},{"id":"avatar_aura","points":70},{"id":"avatar_presence","points":28}]}]}],[5010289366721260,{"confirmed":true,"total":1120,"streak":1,"previous_rank":null,"history":[{"index":0,"answer":{"options":[1],"at_ms":116,"correct":true},"effects":[{"id":"speed","points":1000},{"id":"lucky_bonus","points":120}]}]}]],"observers":[],"absent":{},"renamed":[],"erased":[],"settings":{"shuffle_questions":false,"shuffle_options":false,"telegram_only":false,"sealed":false,"auto_advance":false,"locked":false},"next_game":null}',15,NULL);
INSERT INTO "rooms" VALUES('hook-1001000000001','hook','{"seed":"756cf0865cc6c7da70639caf8e03814aa677a96ec8c64002d94c18fb5bb6ac5b"}','{"seed":"756cf0865cc6c7da70639caf8e03814aa677a96ec8c64002d94c18fb5bb6ac5b","on":true,"moderators":[5000000002],"attempts":6,"struggles":[{"attempt":{"number":6,"player":{"id":5000000010,"name":"Ёж"},"cue":{"venue":{"chat":-1001000000001,"topic":null},"message":{"address":-1001000000001,"id":20}}},"escapes":true,"step":2,"next_at":1798216292038}],"rests":{"5000000005":{"since":1798216290025,"mute_until":null,"spared":false,"unsettled":null},"5000000006":{"since":1798216290028,"mute_until":null,"spared":false,"unsettled":null},"5000000007":{"since":1798216290028,"mute_until":null,"spared":false,"unsettled":null},"5000000008":{"since":1798216290028,"mute_until":1798216590000,"spared":false,"unsettled":{"number":4,"player":{"id":5000000008,"name":"Игрок 3"},"cue":{"venue":{"chat":-1001000000001,"topic":null},"message":{"address":-1001000000001,"id":18}}}},"5000000009":{"since":1798216290028,"mute_until":null,"spared":false,"unsettled":null}},"refused_at":{}}',19,1798216292038);
INSERT INTO "rooms" VALUES('cbdd794842e8540192a649913a9c6342','quiz','{"id":"cbdd794842e8540192a649913a9c6342","code":"836367","host":{"id":5000000001,"name":"Филин"},"quiz":{"title":"Pantry","questions":[{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]},{"text":"Which one?","options":["Salt","Pepper","Sugar"],"correct":[1],"time_s":600,"points":1000,"bonuses":[]}]},"rules":{"name":"classic","check_in_ms":45000,"start_card_ms":5000,"hall_cap":null,"full_speed_ms":3000,"speed_floor":30,"leaders":3,"random_prize_share":55,"kits":{"plain":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":null},"fire":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":17,"loss":13,"streak_cut":2}},"water":{"streak_step":5,"streak_cap":35,"lucky":12,"drawback":{"chance":16,"loss":18,"streak_cut":0}},"earth":{"streak_step":6,"streak_cap":45,"lucky":12,"drawback":{"chance":17,"loss":15,"streak_cut":2}},"air":{"streak_step":4,"streak_cap":42,"lucky":24,"drawback":{"chance":18,"loss":14,"streak_cut":1}},"avatar":{"streak_step":6,"streak_cap":36,"lucky":18,"drawback":{"chance":16,"loss":25,"streak_cut":2}}},"perks":{"fire_speed":15,"fire_spark":10,"water_flow":5,"water_empathy":5,"earth_patience":17,"gust_chance":40,"gust":7,"double_gust_chance":20,"double_gust":14},"boosted_perks":{"fire_speed":22,"fire_spark":13,"water_flow":8,"water_empathy":7,"earth_patience":15,"gust_chance":55,"gust":9,"double_gust_chance":25,"double_gust":18},"ash_chance":15,"whirlpool_pool":27,"avatar":{"aura":7,"first":8,"presence":7},"skills":{"boost_right":12,"boost_miss":6,"shield_bonus":30,"theft":8,"gambit":25,"tide_step_tenths":15,"tide_cap":15,"attack_min_players":4},"bonuses":{"top_three":10,"bottom_three":12,"bottom_two":15,"lucky_plus":5,"reverse_right_loss":5,"reverse_miss_gain":10,"progressive_base":1,"progressive_step":2}},"seed":"42013e97c60cd0f2bac0494f3d07f624ac3bdd3d716caf530d516682ea5d92f2","created_at":1798216281727,"merging":{"ms_per_member":20,"large_room_ms":2500}}',NULL,0,1798216886805);
CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL, left_at BIGINT, place BIGINT, points BIGINT, element TEXT,
    PRIMARY KEY (user_id, room_id)
);
INSERT INTO "seats" VALUES(5000000001,'db71d0230b048b8cef8d45c499d66c67',1798216273184,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000002,'db71d0230b048b8cef8d45c499d66c67',1798216273320,NULL,3,1000,NULL);
INSERT INTO "seats" VALUES(5000000003,'db71d0230b048b8cef8d45c499d66c67',1798216273333,NULL,4,1000,NULL);
INSERT INTO "seats" VALUES(5000000004,'db71d0230b048b8cef8d45c499d66c67',1798216273347,NULL,2,1098,NULL);
INSERT INTO "seats" VALUES(5010289366721260,'db71d0230b048b8cef8d45c499d66c67',1798216273357,NULL,1,1120,NULL);
INSERT INTO "seats" VALUES(5000000001,'cbdd794842e8540192a649913a9c6342',1798216281727,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000002,'cbdd794842e8540192a649913a9c6342',1798216281740,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000003,'cbdd794842e8540192a649913a9c6342',1798216281747,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5000000004,'cbdd794842e8540192a649913a9c6342',1798216281750,NULL,NULL,NULL,NULL);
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
INSERT INTO "tokens" VALUES('628cc7fe63b1fafd4e769582a255daef00aef31faf64e46d2f4d83c8410ad992',5000000001,1798216272941);
INSERT INTO "tokens" VALUES('2a1784abc799edbc329bea7a201933cde1104db1a0633bdcb907807f8f923cdf',5000000002,1798216273237);
INSERT INTO "tokens" VALUES('30b67139907ff772f864662d56d7652c77ac07950fc3e012152c61f18dcdf1d8',5000000003,1798216273241);
INSERT INTO "tokens" VALUES('81287222bb9d68739177d9622dc80f37fa12e47533468ff15b8a2a1e2e923f0a',5000000004,1798216273248);
INSERT INTO "tokens" VALUES('79c21cbef9bdd4915b72f10d5a7b57ff87cbd10bce0a9a2865677978b904f8ca',5010289366721260,1798216273265);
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
INSERT INTO "updates" VALUES(500000,-1001000000001,1798216273119,NULL,NULL);
INSERT INTO "updates" VALUES(500001,-1001000000001,1798216273181,NULL,NULL);
INSERT INTO "updates" VALUES(500002,-1001000000001,1798216281442,NULL,NULL);
INSERT INTO "updates" VALUES(500003,-1001000000001,1798216281469,NULL,NULL);
INSERT INTO "updates" VALUES(500004,-1001000000001,1798216281521,NULL,NULL);
INSERT INTO "updates" VALUES(500005,-1001000000001,1798216286813,NULL,NULL);
INSERT INTO "updates" VALUES(500006,-1001000000001,1798216286813,NULL,NULL);
INSERT INTO "updates" VALUES(500007,-1001000000001,1798216286813,NULL,NULL);
INSERT INTO "updates" VALUES(500008,-1001000000001,1798216286813,NULL,NULL);
INSERT INTO "updates" VALUES(500009,-1001000000001,1798216286813,NULL,NULL);
INSERT INTO "updates" VALUES(500010,-1001000000001,1798216286813,NULL,NULL);
INSERT INTO "updates" VALUES(500011,-1001000000001,1798216286813,NULL,NULL);
INSERT INTO "updates" VALUES(500012,-1001000000001,1798216290435,NULL,NULL);
CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "users" VALUES(5000000001,'Филин',1798216272941);
INSERT INTO "users" VALUES(5000000002,'Лиса',1798216273237);
INSERT INTO "users" VALUES(5000000003,'Кит',1798216273241);
INSERT INTO "users" VALUES(5000000004,'Сова',1798216273248);
INSERT INTO "users" VALUES(5010289366721260,'Барсук',1798216273265);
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
