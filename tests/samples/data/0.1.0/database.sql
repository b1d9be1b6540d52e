PRAGMA application_id = 1148343404;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('hpz86qrg7eey',1,'{"number":1,"seat":"A","name":"Ann","phase":3,"text":null,"phrase":"fair","notice":null}');
INSERT INTO "chat" VALUES('jbnd9bufxf22',1,'{"number":1,"seat":"A","name":"Ann","phase":7,"text":"Your turn, 龍","phrase":null,"notice":null}');
CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        lines TEXT NOT NULL,
        at INTEGER NOT NULL,
        command TEXT,
        asked TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('cq5jpmdvssq9',1,'B play troll1',1798187233,'B move-10','play troll1');
INSERT INTO "entries" VALUES('hpz86qrg7eey',1,'A cast ring 1 B C',1798187233,'A move-6','cast ring 1 B C');
INSERT INTO "entries" VALUES('hpz86qrg7eey',2,'A attack 1 knight4',1798187233,'A move-7','attack 1 knight4');
INSERT INTO "entries" VALUES('hpz86qrg7eey',3,'B attack 1 knight3',1798187233,'B move-8','attack 1 knight3');
INSERT INTO "entries" VALUES('hpz86qrg7eey',4,'A propose A=1gold B=1blue',1798187233,'A move-9','propose A=1gold B=1blue');
INSERT INTO "entries" VALUES('jbnd9bufxf22',1,'A play fire2',1798187233,'A move-0','play fire2');
INSERT INTO "entries" VALUES('jbnd9bufxf22',2,'B play knight1',1798187233,'B move-1','play knight1');
INSERT INTO "entries" VALUES('jbnd9bufxf22',3,'A play huntress2',1798187233,'A move-2','play huntress2');
INSERT INTO "entries" VALUES('jbnd9bufxf22',4,'B play petrified2',1798187233,'B move-3','play petrified2');
INSERT INTO "entries" VALUES('jbnd9bufxf22',5,'A play huntress2',1798187233,'A move-4','play huntress2');
INSERT INTO "entries" VALUES('jbnd9bufxf22',6,'B play dwarf1',1798187233,'B move-5','play dwarf1');
CREATE TABLE records (id TEXT PRIMARY KEY, touched INTEGER NOT NULL, record TEXT NOT NULL, analysis BLOB);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        status TEXT NOT NULL,
        touched INTEGER NOT NULL,
        clock_phase INTEGER,
        clock_left REAL,
        charter TEXT NOT NULL,
        opening TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('5kzhv4398x5z','lobby',1798187233,NULL,NULL,'{"format":1,"settings":{"pace":"live","turn_seconds":null,"timer_seconds":60,"memory_aids":true,"hints":false,"draw_lots":false,"bot_pace":"auto"},"origin":null,"players":[{"name":"Ann","was_person":true,"tokens":["1a298bf706238eaecd0e5ee5d620dd106a2bf41ba6f15bc2d904364e0a748aed"]},{"name":"Flint","level":"master"},{}],"host_tokens":["b953f602a10a3b45b5e082cdf775b520a1431687accf9ffc54944284f4526baa"],"chance_seed":"bOojamCBmeMX6_LBwiF4IdgzqOgfnMEg","receipts":[{"digest":"b6b3811bf58e838719d43a628a53c4bf628c7abf1252ba9bbbbc95f50bddde32","salt":"8X-osZYUdwoELYieUaSuZBKe1h98-h1Q","expires":1798187833}],"started":false,"paused":false,"resigned":null,"rematch":null}','game: dragons-gold
format: 1
seat A: Seat A
seat B: Seat B
seat C: Seat C
scoring: basic
division: negotiate
magic: on
dragons: 7/6/1 7/2/5 8/5/3 5/2/3 6/5/1 10/4/6 7/4/3 11/8/3 9/7/2 6/3/3 5/4/1 9/5/4 8/7/1 10/6/4 10/8/2 9/3/6 8/3/5 6/1/5
bag: yellow red red green gold purple purple purple gold gold blue white gold blue red yellow yellow blue purple green blue silver red silver silver yellow silver silver blue silver yellow gold red green red gold red red blue silver silver silver silver green gold yellow red silver silver gold silver black silver gold gold blue red white green silver yellow green yellow blue purple gold silver red silver blue silver gold silver silver silver yellow silver silver silver silver silver red green silver purple green gold silver silver purple purple silver white silver silver gold red red gold blue purple yellow silver gold red silver yellow white gold green gold blue blue gold white silver green green purple purple yellow purple red green white gold
spells: powder teleport blade boots ball hand draught fear ring blade stone draught stone blade ball teleport horn scale scale boots ring horn powder fear

');
INSERT INTO "tables" VALUES('jbnd9bufxf22','playing',1798187233,NULL,NULL,'{"format":1,"settings":{"pace":"slow","turn_seconds":null,"timer_seconds":86400,"memory_aids":true,"hints":false,"draw_lots":false,"bot_pace":"auto"},"origin":null,"players":[{"name":"Ann","was_person":true,"tokens":["8edf83bca3f5b85e4d5375c2fa57d59b3d245497dbada1b2916498a4104006ea"],"key":{"digest":"b41a8efa25bc580eea062b15c9cc730215ee6e71bb5581234207237f3a7e318e","expires":1798792033,"makes_host":false}},{"name":"Bo","was_person":true,"tokens":["4443c3880b5a833f73bf9064838b3386105609c14decaad85a881bdc6f64f020"]}],"host_tokens":["ceeb0bdfcc3deb26df65f81c6fb9ab51b8d765b09931d5619ab4eb611774d895"],"chance_seed":"gvekKrhyvDvJTqxss6XbQykqNjR6A5ig","receipts":[{"digest":"5a4d2de4998d28df351b0f6407d491ee0db35caaefe7ada5dfe55a0839d4fefd","salt":"OCnQ3qGjdki7NS62sh3xVomAf0eQOOiv","expires":1798187833},{"digest":"bd018afab3a5376627555b798e4eec8d30831ca9031487c237b956c832741703","salt":"q1KFEnuEOtolVGo1ePyQU-qwcRDo11tl","expires":1798187833}],"started":true,"paused":false,"resigned":null,"rematch":null}','game: dragonheart
format: 1
seat A: Seat A
seat B: Seat B
deck A: fire2 dwarf1 troll3 dwarf1 huntress2 huntress2 sorceress1 dwarf1 sorceress1 fire3 dwarf1 chest3 petrified2 ship fire3 knight1 petrified2 petrified2 fire4 huntress1 dwarf3 huntress1 petrified2 knight1 troll1 petrified2 chest2 knight1 ship huntress1 knight1 troll2 ship knight2 ship chest4 sorceress2 huntress1 dwarf2 ship dwarf2 sorceress2 dwarf1 chest1 ship dwarf2 chest2 dwarf1 chest1 chest3
deck B: dwarf2 ship knight1 dwarf3 dwarf1 petrified2 dwarf1 knight1 petrified2 knight2 chest4 troll1 sorceress2 chest1 ship sorceress1 ship huntress2 ship petrified2 huntress2 fire2 huntress1 dwarf1 petrified2 chest3 dwarf1 fire3 dwarf1 knight1 huntress1 ship knight1 fire4 troll2 petrified2 chest1 troll3 ship huntress1 dwarf2 sorceress1 chest2 dwarf1 fire3 chest3 dwarf2 huntress1 sorceress2 chest2

');
INSERT INTO "tables" VALUES('hpz86qrg7eey','playing',1798187233,3,2.9959163078299980043e+02,'{"format":1,"settings":{"pace":"live","turn_seconds":null,"timer_seconds":300.0,"memory_aids":true,"hints":false,"draw_lots":false,"bot_pace":"auto"},"origin":{"kind":"record","id":null,"lines":0},"players":[{"name":"Ann","was_person":true,"tokens":["443f3fa29d67e48fc36ff2b736bc1b5c353b4b755d037c627f51319af3b1b606"]},{"name":"Bo","was_person":true,"tokens":["14a9a26e4f7434ae9de6d08ac66bac95983af83be667af4a5eb8a186e9f33428"]},{"name":"Cy","was_person":true,"tokens":["b6d594e49dd5ffdeb0089431be472bd3b47d7631d0d510bf47c8a2a30db6fbd5"]}],"host_tokens":["06a2582b90c5ede22a1dbff01dd96c7ad61c33d4332e54af5904a4dacc65ea61"],"chance_seed":"9MECJ-YpOdawhkoaV3kX3nyTp0gW4t19","receipts":[{"digest":"a87189551a5aee60b96f377d36f75fa23fb94c26b1534114d3c76ef4c21f7579","salt":"0jlPC31hJP1lPpkPAhWBRQg_uvSX9f42","expires":1798187833},{"digest":"6496ec68099419cd62a44d302a74a17e62604ef5a4ff030701e1332348976515","salt":"AMlrHk11rzJ27ZP7yQ02uzT4oekrPUBw","expires":1798187833},{"digest":"95c6c7e989a47c22937eb95f35aeb3093ed4775cdc98da071b9640e266cc6526","salt":"AZCqwr7NuMLd6naWIj-3D-Jch586o0ut","expires":1798187833}],"started":true,"paused":false,"resigned":null,"rematch":null}','game: dragons-gold
format: 1
seat A: A
seat B: B
seat C: C
scoring: basic
division: negotiate
magic: on
dragons: 7/2/0 7/2/0 7/2/0 7/2/0
bag: gold blue silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver silver gold gold gold gold gold gold gold gold gold gold gold gold gold gold gold gold gold gold gold red red red red red red red red red red red red red red red red blue blue blue blue blue blue blue blue blue blue blue green green green green green green green green green green green green purple purple purple purple purple purple purple purple purple purple purple purple yellow yellow yellow yellow yellow yellow yellow yellow yellow yellow yellow yellow white white white white white white black
spells: ring hand ring powder powder stone stone blade blade blade boots boots draught draught teleport teleport fear fear scale scale ball ball horn horn

');
INSERT INTO "tables" VALUES('cq5jpmdvssq9','over',1798187233,NULL,NULL,'{"format":1,"settings":{"pace":"live","turn_seconds":null,"timer_seconds":60,"memory_aids":true,"hints":false,"draw_lots":false,"bot_pace":"auto"},"origin":{"kind":"record","id":null,"lines":55},"players":[{"name":"Ann","was_person":true,"tokens":["496bb61471721b9bbd85cdfd8a023466925ea3c4c333fc41da74633608fcd556"]},{"name":"Bo","was_person":true,"tokens":["ed2bfaf02c49f5d73dadc4e38f702f59e065970b453192ebf5dec4821564b4be"]}],"host_tokens":["5f63ec74c0b54aefc5336cbc341684f546990b7a8474ed0b82a743b703b2de7f"],"chance_seed":"U4e3iZgjwhqTA-kKAM4EgSBLIohYHmo3","receipts":[{"digest":"b3a3ce4564342e9fdade3627df22a36f9a795c5f308d0ba4646d515f1d634c04","salt":"qkQTtzsX4VZBg56SVb5PVWBVnIwr2MSz","expires":1798187833},{"digest":"015f2cbae378890750154370c398f8dfdb25e9367aca732aaa08630657427725","salt":"YQPTGEV-vKWpqZ7-QzFpH3S_bjvP26DR","expires":1798187833}],"started":true,"paused":false,"resigned":null,"rematch":null}','game: dragonheart
format: 1
seat A: Ann
seat B: Bo
deck A: sorceress2 ship troll1 chest2 huntress2 knight1 knight1 sorceress2 petrified2 knight1 sorceress1 dwarf1 huntress1 ship fire3 petrified2 dwarf1 chest4 ship knight1 petrified2 dwarf1 dwarf2 dwarf2 chest3 fire3 chest2 ship petrified2 fire4 huntress2 dwarf2 sorceress1 huntress1 dwarf1 chest3 ship petrified2 dwarf1 knight2 fire2 ship troll2 chest1 huntress1 dwarf1 huntress1 troll3 chest1 dwarf3
deck B: dwarf1 knight1 petrified2 huntress2 petrified2 chest3 huntress1 dwarf1 huntress1 ship fire3 dwarf1 troll3 chest3 dwarf2 ship knight1 ship chest4 ship petrified2 knight1 sorceress1 chest2 knight1 fire4 sorceress2 knight2 petrified2 sorceress1 petrified2 dwarf1 dwarf2 chest2 dwarf3 dwarf1 ship troll1 ship huntress2 dwarf2 sorceress2 chest1 huntress1 dwarf1 fire3 huntress1 fire2 troll2 chest1

A play huntress2
B play huntress2
A play chest2
B play dwarf1
A play ship
B play petrified2 petrified2
A play knight1 knight1
B play knight1
A play sorceress2 sorceress2 take petrified
B play huntress1
A play sorceress1 take petrified
B play ship
A play ship
B play dwarf1
A play knight1 take sorceress
B play huntress1
A play petrified2 petrified2
B play troll3
A play dwarf1 dwarf1
B play dwarf1 dwarf2
A play ship
B play fire3
A play chest4
B play knight1
A play knight1 take sorceress
B play chest3
A play troll1
B play ship ship
A play dwarf1 dwarf2
B play chest3 chest4
A play fire3
B play petrified2
A play chest2
B play knight1 knight1 take troll
A play huntress1
B play fire4
A play ship
B play sorceress2 take chest
A play fire4
B play petrified2
A play huntress2
B play sorceress1 sorceress1 take chest
A play chest3
B play chest2
A play dwarf2 dwarf2
B play knight2
A play dwarf1
B play petrified2
A play chest3
B play ship
A play sorceress1 take petrified
B play chest2
A play fire3
B play dwarf1
A play ship
');
CREATE INDEX tables_by_age ON tables (status, touched);
CREATE INDEX records_by_age ON records (touched);
CREATE TRIGGER review_goes_with_table AFTER DELETE ON tables BEGIN DELETE FROM records WHERE id = old.id; END;
COMMIT;
