BEGIN TRANSACTION;
CREATE TABLE acceptances (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	author TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DATETIME NOT NULL, until DATE, 
	CONSTRAINT pk_acceptances PRIMARY KEY (run_id, case_id, tester_id), 
	CONSTRAINT fk_acceptances_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_acceptances_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "acceptances" VALUES(3,3,1,'cli:operator','An example','2027-01-04 18:52:07.931411',NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE assignments (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	active BOOLEAN NOT NULL, 
	latest_grade TEXT, 
	latest_run_id INTEGER, 
	CONSTRAINT pk_assignments PRIMARY KEY (case_id, tester_id), 
	CONSTRAINT fk_assignments_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assignments_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "assignments" VALUES(1,1,1,1,'pass',4);
INSERT INTO "assignments" VALUES(2,1,1,1,'pass',4);
INSERT INTO "assignments" VALUES(3,1,1,1,'fail',4);
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	case_id INTEGER, 
	tester_id INTEGER, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_audit PRIMARY KEY (id), 
	CONSTRAINT fk_audit_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE SET NULL, 
	CONSTRAINT fk_audit_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE SET NULL
);
INSERT INTO "audit" VALUES(1,NULL,1,'cli:operator','created','','2027-01-04 18:52:06.493322');
INSERT INTO "audit" VALUES(2,1,NULL,'cli:operator','created','','2027-01-04 18:52:06.575180');
INSERT INTO "audit" VALUES(3,2,NULL,'cli:operator','created','','2027-01-04 18:52:06.575180');
INSERT INTO "audit" VALUES(4,1,NULL,'cli:operator','assigned','handoff','2027-01-04 18:52:06.578196');
INSERT INTO "audit" VALUES(5,2,NULL,'cli:operator','assigned','handoff','2027-01-04 18:52:06.578196');
INSERT INTO "audit" VALUES(6,3,NULL,'U0OPS','created','','2027-01-04 18:52:06.628993');
INSERT INTO "audit" VALUES(7,3,NULL,'U0OPS','assigned','handoff','2027-01-04 18:52:06.631772');
INSERT INTO "audit" VALUES(8,1,NULL,'cli:operator','corrected_pass','handoff','2027-01-04 18:52:07.913060');
INSERT INTO "audit" VALUES(9,3,NULL,'cli:operator','accepted','An example','2027-01-04 18:52:07.934134');
CREATE TABLE baselines (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	passed INTEGER NOT NULL, 
	failed INTEGER NOT NULL, 
	baseline TEXT NOT NULL, slid BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_baselines PRIMARY KEY (case_id, tester_id), 
	CONSTRAINT fk_baselines_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_baselines_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "baselines" VALUES(1,1,12,0,'{"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPP PPPPP Ppp P","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"1 -2 3 4","version":"f95e03f31e9b03a9b66c2cd1","version_since":0,"passed_at":"2027-01-04T18:52:08.481896+00:00","adopted":0,"missed":[],"former":[]}',0);
INSERT INTO "baselines" VALUES(2,1,10,0,'{"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","history":{"nights":"PPP PPPPP P P","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"1 -2 3 4","version":"f95e03f31e9b03a9b66c2cd1","version_since":0,"passed_at":"2027-01-04T18:52:08.481896+00:00","adopted":0,"missed":[],"former":[]}',0);
INSERT INTO "baselines" VALUES(3,1,8,4,'{"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPP PPPPP Fff F","start":0,"broke_at":2,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"1 -2 3 4","version":"f95e03f31e9b03a9b66c2cd1","version_since":0,"passed_at":"2027-01-04T18:52:07.061319+00:00","adopted":0,"missed":[],"former":[]}',0);
CREATE TABLE case_labels (
	case_id INTEGER NOT NULL, 
	label_id INTEGER NOT NULL, 
	CONSTRAINT pk_case_labels PRIMARY KEY (case_id, label_id), 
	CONSTRAINT fk_case_labels_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_case_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "case_labels" VALUES(1,1);
CREATE TABLE case_revisions (
	case_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_case_revisions PRIMARY KEY (case_id, revision), 
	CONSTRAINT fk_case_revisions_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE
);
INSERT INTO "case_revisions" VALUES(1,1,'{"input":"注文はどこですか","history":[],"expected_output":"","note":"","critical":true,"context":{},"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(2,1,'{"input":"It''s 100% broken;\nsend someone","history":[{"role":"user","content":"Hello"},{"role":"assistant","content":"How can I help?"}],"expected_output":"","note":"A note","critical":false,"context":{},"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(3,1,'{"input":"Can I get a refund?","history":[],"expected_output":"","note":"We never promise that.","critical":false,"context":{},"recorded_steps":[]}');
CREATE TABLE cases (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	agent TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	link TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	shareable BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	search_text TEXT NOT NULL, 
	CONSTRAINT uq_cases_agent_conversation UNIQUE (agent, conversation)
);
INSERT INTO "cases" VALUES(1,'support','0264f9a7db0da22f0be29736',1,'','',0,0,0,'注文はどこですか');
INSERT INTO "cases" VALUES(2,'support','7292561249845adbeb925ed1',1,'','',0,0,0,'it''s 100% broken; send someone a note');
INSERT INTO "cases" VALUES(3,'support','c1f9fd2bb755a3b99c14b1ef',1,'https://stand-in.slack.invalid/archives/C0SUPPORT/p1799088726580598?thread_ts=1799088726.580553&cid=C0SUPPORT','C0SUPPORT',0,0,0,'can i get a refund? we never promise that.');
CREATE TABLE controls (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	flag_id INTEGER, 
	passed BOOLEAN NOT NULL, 
	way TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	has_agreed BOOLEAN NOT NULL, 
	agrees BOOLEAN, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_controls PRIMARY KEY (case_id, tester_id, source), 
	CONSTRAINT fk_controls_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_controls_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE, 
	CONSTRAINT fk_controls_flag_id FOREIGN KEY(flag_id) REFERENCES flags (id) ON DELETE SET NULL
);
INSERT INTO "controls" VALUES(3,1,'flag 1',1,0,'ad084f8bb9db6652acd2d50e','592a07279d56a469733b0c08',0,0,'2027-01-04 18:52:07.137228');
INSERT INTO "controls" VALUES(1,1,'fe9d512e1ee5ebc1078bd0b4',NULL,1,'ad084f8bb9db6652acd2d50e','16dca0049da9b9b0dc2fdf2e',0,0,'2027-01-04 18:52:08.545925');
CREATE TABLE corrections (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	reply_key TEXT NOT NULL, 
	run_id INTEGER NOT NULL, 
	sample INTEGER NOT NULL, 
	passed BOOLEAN NOT NULL, 
	judge_passed BOOLEAN, 
	author TEXT NOT NULL, 
	at DATETIME NOT NULL, expected_output TEXT DEFAULT '' NOT NULL, reason TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_corrections PRIMARY KEY (case_id, tester_id, reply_key), 
	CONSTRAINT fk_corrections_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_corrections_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "corrections" VALUES(1,1,'fe9d512e1ee5ebc1078bd0b4',3,0,1,0,'cli:operator','2027-01-04 18:52:07.911345','','');
CREATE TABLE covered_forms (
	flag_id INTEGER NOT NULL, 
	operator TEXT NOT NULL, 
	"view" TEXT NOT NULL, 
	CONSTRAINT pk_covered_forms PRIMARY KEY (flag_id, operator), 
	CONSTRAINT fk_covered_forms_flag_id FOREIGN KEY(flag_id) REFERENCES flags (id) ON DELETE CASCADE
);
CREATE TABLE daily_usage (
	day DATE NOT NULL, 
	agent_calls INTEGER NOT NULL, 
	judge_calls INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	CONSTRAINT pk_daily_usage PRIMARY KEY (day)
);
INSERT INTO "daily_usage" VALUES('2027-01-04',61,24,1275);
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	state TEXT NOT NULL, 
	draft TEXT NOT NULL
);
INSERT INTO "drafts" VALUES(1,'open','{"id":1,"agent":"support","state":"open","author":"cli:operator","created_at":"2027-01-04T18:52:07.942030+00:00","base":{"instructions":"","tools":{}},"prompt":{"instructions":"Be brief.","tools":{}},"case_ids":[],"repair_id":null,"release_id":null,"replaced":null,"published":null,"publisher":""}');
CREATE TABLE flag_reports (
	flag_id INTEGER NOT NULL, 
	reporter TEXT NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_flag_reports PRIMARY KEY (flag_id, reporter), 
	CONSTRAINT fk_flag_reports_flag_id FOREIGN KEY(flag_id) REFERENCES flags (id) ON DELETE CASCADE
);
INSERT INTO "flag_reports" VALUES(1,'U0SAM','','2027-01-04 18:52:06.590964');
INSERT INTO "flag_reports" VALUES(2,'U0SAM','','2027-01-04 18:52:06.942566');
CREATE TABLE flags (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	state TEXT NOT NULL, 
	link TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	thread TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	case_id INTEGER, 
	closed_by TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	draft TEXT, 
	drafting TEXT NOT NULL, 
	joined BOOLEAN NOT NULL, 
	proof TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_flags_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE SET NULL, 
	CONSTRAINT uq_flags_key UNIQUE ("key")
);
INSERT INTO "flags" VALUES(1,'slack C0SUPPORT 1799088726.580598','added','https://stand-in.slack.invalid/archives/C0SUPPORT/p1799088726580598?thread_ts=1799088726.580553&cid=C0SUPPORT','C0SUPPORT',0,'{"messages":[{"id":"1799088726.580553","author":"U0CLEO","from_bot":false,"text":"Can I get a refund?","files":[],"steps":[]},{"id":"1799088726.580598","author":"U0AGENT","from_bot":true,"text":"Refunds are guaranteed.","files":[],"steps":[]},{"id":"1799088726.580608","author":"U0SAM","from_bot":false,"text":"We never promise that.","files":[],"steps":[]}],"flagged":"1799088726.580598","gap":null,"root":"1799088726.580553","guessed":false}','',3,'U0OPS','',NULL,'none',0,'{"original":"pass","original_cause":"","caught_by":null,"samples":[true,true,true],"cause":"","has_tester":true,"vague_line":"","warnings":[],"finished":true,"round":1}','2027-01-04 18:52:06.589538');
INSERT INTO "flags" VALUES(2,'slack C0SUPPORT 1799088726.646071','open','https://stand-in.slack.invalid/archives/C0SUPPORT/p1799088726646071?thread_ts=1799088726.646047&cid=C0SUPPORT','C0SUPPORT',0,'{"messages":[{"id":"1799088726.646047","author":"U0CLEO","from_bot":false,"text":"Are you open today?","files":[],"steps":[]},{"id":"1799088726.646071","author":"U0AGENT","from_bot":true,"text":"Never.","files":[],"steps":[]}],"flagged":"1799088726.646071","gap":null,"root":"1799088726.646047","guessed":false}','',NULL,'','',NULL,'none',0,NULL,'2027-01-04 18:52:06.942420');
CREATE TABLE gradings (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	sample INTEGER NOT NULL, 
	grading_key TEXT NOT NULL, 
	reply_key TEXT NOT NULL, 
	scorecard TEXT NOT NULL, 
	CONSTRAINT pk_gradings PRIMARY KEY (run_id, case_id, tester_id, sample, grading_key), 
	CONSTRAINT fk_gradings_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "gradings" VALUES(1,2,1,0,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,2,1,1,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,2,1,2,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,1,1,0,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,3,1,0,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,1,1,1,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,3,1,1,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,1,1,2,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(1,3,1,2,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,0,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,1,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,0,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,0,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,1,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,1,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,2,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,3,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,4,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,2,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,2,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,3,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,-1,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,-1,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,3,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,-1,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,4,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,-2,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,-2,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,4,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,-2,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,5,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,-3,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,5,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,5,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,-3,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,-3,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,6,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,-4,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,6,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,6,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,-4,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,-4,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,7,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,2,1,-5,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,7,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,7,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,1,1,-5,'650c2fb32f0f5e20fd8cc8b3','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(2,3,1,-5,'650c2fb32f0f5e20fd8cc8b3','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(3,2,1,0,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(3,1,1,0,'650c2fb32f0f5e20fd8cc8b3','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(3,3,1,0,'650c2fb32f0f5e20fd8cc8b3','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(3,1,1,1,'650c2fb32f0f5e20fd8cc8b3','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(3,3,1,1,'650c2fb32f0f5e20fd8cc8b3','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(3,1,1,2,'650c2fb32f0f5e20fd8cc8b3','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(3,3,1,2,'650c2fb32f0f5e20fd8cc8b3','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(4,2,1,0,'2fce921b457f6c65c600b6fc','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(4,1,1,0,'650c2fb32f0f5e20fd8cc8b3','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
INSERT INTO "gradings" VALUES(4,3,1,0,'650c2fb32f0f5e20fd8cc8b3','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0,"tokens_cached":0}');
CREATE TABLE labels (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	CONSTRAINT uq_labels_name_key UNIQUE (name_key)
);
INSERT INTO "labels" VALUES(1,'配送','配送');
CREATE TABLE notices (
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (kind, subject)
);
CREATE TABLE posts (
	"key" TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	ts TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY ("key")
);
INSERT INTO "posts" VALUES('thanks 1 U0SAM','','','2027-01-04 18:52:06.608285');
INSERT INTO "posts" VALUES('card 1','C0TRIAGE','1799088726.612284','2027-01-04 18:52:06.611346');
INSERT INTO "posts" VALUES('outcome 1 added U0SAM','D0SAM','1799088726.930915','2027-01-04 18:52:06.644744');
INSERT INTO "posts" VALUES('thanks 2 U0SAM','','','2027-01-04 18:52:06.982954');
INSERT INTO "posts" VALUES('card 2','C0TRIAGE','1799088726.989673','2027-01-04 18:52:06.987990');
INSERT INTO "posts" VALUES('run 1 C0REPORTS','C0REPORTS','1799088727.079365','2027-01-04 18:52:07.076301');
INSERT INTO "posts" VALUES('run 1 C0REPORTS mention 2027-01-04 18:52:07.148535+00:00','C0REPORTS','1799088727.165591','2027-01-04 18:52:07.164817');
INSERT INTO "posts" VALUES('release 2 C0TRIAGE','C0TRIAGE','1799088728.193501','2027-01-04 18:52:08.191752');
INSERT INTO "posts" VALUES('release 1 C0TRIAGE','C0TRIAGE','1799088728.196364','2027-01-04 18:52:08.192430');
INSERT INTO "posts" VALUES('release 1 C0TRIAGE rolled back','C0TRIAGE','1799088728.203104','2027-01-04 18:52:08.201892');
INSERT INTO "posts" VALUES('run 4 C0REPORTS','C0REPORTS','1799088728.574194','2027-01-04 18:52:08.573263');
CREATE TABLE problems (
	case_number INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	state TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	run_id INTEGER NOT NULL, 
	passed_until DATETIME, 
	accepted_run_id INTEGER, 
	missed TEXT DEFAULT '[]' NOT NULL, 
	out_at DATETIME, 
	PRIMARY KEY (case_number, tester_id), 
	CONSTRAINT fk_problems_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "problems" VALUES(3,1,'support','broken','2027-01-04 18:52:07.758204',3,'2027-01-04 18:52:07.061319',3,'["7c78a9e6a1e1ebdb8f56eecc"]',NULL);
CREATE TABLE refused_options (
	model TEXT NOT NULL, 
	option TEXT NOT NULL, 
	CONSTRAINT pk_refused_options PRIMARY KEY (model, option)
);
CREATE TABLE release_runs (
	release_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	CONSTRAINT pk_release_runs PRIMARY KEY (release_id, run_id), 
	CONSTRAINT fk_release_runs_release_id FOREIGN KEY(release_id) REFERENCES releases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_release_runs_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "release_runs" VALUES(1,2);
INSERT INTO "release_runs" VALUES(2,2);
CREATE TABLE releases (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	version_id INTEGER NOT NULL, 
	checklist TEXT NOT NULL, 
	recorded_by TEXT NOT NULL, 
	evidence TEXT NOT NULL, 
	left_out TEXT NOT NULL, 
	cases INTEGER NOT NULL, 
	pins TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	created_at DATETIME NOT NULL, taken_out TEXT DEFAULT '[]' NOT NULL, 
	CONSTRAINT fk_releases_version_id FOREIGN KEY(version_id) REFERENCES versions (id) ON DELETE CASCADE
);
INSERT INTO "releases" VALUES(1,2,'{"approver":"cli:operator","scope":"Orders only","handoffs":"The support team","stop_conditions":"Any promise of money","rollback_plan":"Deploy the last tag","override":""}','cli:operator','[{"tester_id":1,"tester_revision":1,"name":"handoff","run_id":2,"verdict":"same","total":3,"passed":3,"concerns":[],"hidden_fall":0.11870708553724553}]','[]',3,'[{"case_id":1,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":2,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":3,"tester_id":1,"case_revision":1,"standard_revision":1}]','','2027-01-04 18:52:07.706455','[]');
INSERT INTO "releases" VALUES(2,2,'{"approver":"cli:operator","scope":"Orders only","handoffs":"The support team","stop_conditions":"Any promise of money","rollback_plan":"Deploy the last tag","override":""}','cli:operator','[{"tester_id":1,"tester_revision":1,"name":"handoff","run_id":2,"verdict":"same","total":3,"passed":3,"concerns":[],"hidden_fall":0.11870708553724553}]','[]',3,'[{"case_id":1,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":2,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":3,"tester_id":1,"case_revision":1,"standard_revision":1}]','','2027-01-04 18:52:07.740489','[]');
CREATE TABLE repair_cases (
	repair_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	CONSTRAINT pk_repair_cases PRIMARY KEY (repair_id, case_id), 
	CONSTRAINT fk_repair_cases_repair_id FOREIGN KEY(repair_id) REFERENCES repairs (id) ON DELETE CASCADE, 
	CONSTRAINT fk_repair_cases_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE
);
CREATE TABLE repairs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	state TEXT NOT NULL, 
	repair TEXT NOT NULL
);
CREATE TABLE replaced_baselines (
	release_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	baseline TEXT, 
	CONSTRAINT pk_replaced_baselines PRIMARY KEY (release_id, case_id, tester_id), 
	CONSTRAINT fk_replaced_baselines_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_replaced_baselines_release_id FOREIGN KEY(release_id) REFERENCES releases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_replaced_baselines_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
CREATE TABLE replies (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	sample INTEGER NOT NULL, 
	reply TEXT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (run_id, case_id, sample), 
	CONSTRAINT fk_replies_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "replies" VALUES(1,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0018362660011916887,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0018704370013438165,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,3,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0017296170008194167,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,2,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0006339239989756607,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,2,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0005417970023700036,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,1,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0010009210018324666,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,3,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0008724399995116983,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,1,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0008716589982213918,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(1,3,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0008127709988912102,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0028091999993193895,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0032601230013824534,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.003276722000009613,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0006409950001398101,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0011374150017218199,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0009209929994540289,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.000781663999077864,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,3,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0008900759967218619,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,4,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0008372779993806034,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0012165629996161442,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0010939399980998132,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,-1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0018887039987021126,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,3,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0015748969999549445,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,3,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0014221790006558876,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,-1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0006421159996534698,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,-1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0007184809983300511,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,-2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0016800529992906377,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,4,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0014526740014844108,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,4,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.001310673000261886,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,-2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0006525220014736988,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,-2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0007342639983107802,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,5,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0016066639982454944,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,5,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0013879780017305166,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,5,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0016522719997738022,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,-3,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0008128410008794162,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,-3,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.00109562299985555,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,-3,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0009262999992643017,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,6,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.002281608998600859,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,6,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0017626760018174537,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,6,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0019658089986478444,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,-4,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.000880992000020342,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,-4,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.001656168002227787,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,-4,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0013350299996091053,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,7,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.002530530000512954,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,7,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.002173549000872299,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,7,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0024869359986041673,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,2,-5,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.001164065000921255,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,1,-5,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0015862729997024871,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(2,3,-5,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0012438029989425559,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(3,1,0,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.002715345999604324,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(3,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0028819139988627285,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(3,3,0,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.003038647999346722,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(3,1,1,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0014262349977798294,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(3,3,1,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.001275259997782996,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(3,1,2,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0011590169997361954,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(3,3,2,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0010851460028789006,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(4,1,0,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0015195339983620215,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(4,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.0013624700004584156,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "replies" VALUES(4,3,0,'{"text":"A rude reply.","steps":null,"replayed":false,"unsent":[],"out_of_rounds":false,"seconds":0.001377742999466136,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
CREATE TABLE reported_fixes (
	flag_id INTEGER NOT NULL, 
	reporter TEXT NOT NULL, fixed BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_reported_fixes PRIMARY KEY (flag_id, reporter), 
	CONSTRAINT fk_reported_fixes_flag_id FOREIGN KEY(flag_id) REFERENCES flags (id) ON DELETE CASCADE
);
CREATE TABLE results (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	case_revision INTEGER NOT NULL, 
	standard_revision INTEGER NOT NULL, 
	grade TEXT, 
	change TEXT, 
	result TEXT, 
	counted BOOLEAN NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (run_id, case_id, tester_id), 
	CONSTRAINT fk_results_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,1,1,1,1,'pass','new','{"case_id":1,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"in_rounds":[0,1,2],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"bedd1f8e556768a18cdf69b7","missed":[],"record":null,"before":null,"start_from":null,"flip":null,"contest":null,"critical":true,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',1);
INSERT INTO "results" VALUES(1,2,1,1,1,'pass','new','{"case_id":2,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"in_rounds":[0,1,2],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","said":"","missed":[],"record":null,"before":null,"start_from":null,"flip":null,"contest":null,"critical":false,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',1);
INSERT INTO "results" VALUES(1,3,1,1,1,'pass','new','{"case_id":3,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"in_rounds":[0,1,2],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"bedd1f8e556768a18cdf69b7","missed":[],"record":null,"before":null,"start_from":null,"flip":null,"contest":null,"critical":false,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',1);
INSERT INTO "results" VALUES(2,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true,true,true,true,true,true,true,true],"in_rounds":[0,1,2,3,4,5,6,7],"round":8,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"bedd1f8e556768a18cdf69b7","missed":[],"record":{"samples":{"passed":8,"failed":0},"rounds":{"passed":8,"failed":0}},"before":{"run_id":1,"sample":0,"passed":true},"start_from":null,"flip":null,"contest":{"earlier":{"samples":{"passed":0,"failed":0},"rounds":{"passed":0,"failed":0}},"broke_earlier":false,"slid_earlier":false,"other_night":"PPPPP","other_said":"bedd1f8e556768a18cdf69b7","other_from":null},"critical":true,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',0);
INSERT INTO "results" VALUES(2,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true,true,true,true,true,true,true,true],"in_rounds":[0,1,2,3,4,5,6,7],"round":8,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","said":"","missed":[],"record":{"samples":{"passed":8,"failed":0},"rounds":{"passed":8,"failed":0}},"before":{"run_id":1,"sample":0,"passed":true},"start_from":null,"flip":null,"contest":{"earlier":{"samples":{"passed":0,"failed":0},"rounds":{"passed":0,"failed":0}},"broke_earlier":false,"slid_earlier":false,"other_night":"PPPPP","other_said":"","other_from":null},"critical":false,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',0);
INSERT INTO "results" VALUES(2,3,1,1,1,'pass','unchanged','{"case_id":3,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true,true,true,true,true,true,true,true],"in_rounds":[0,1,2,3,4,5,6,7],"round":8,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"bedd1f8e556768a18cdf69b7","missed":[],"record":{"samples":{"passed":8,"failed":0},"rounds":{"passed":8,"failed":0}},"before":{"run_id":1,"sample":0,"passed":true},"start_from":null,"flip":null,"contest":{"earlier":{"samples":{"passed":0,"failed":0},"rounds":{"passed":0,"failed":0}},"broke_earlier":false,"slid_earlier":false,"other_night":"PPPPP","other_said":"bedd1f8e556768a18cdf69b7","other_from":null},"critical":false,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',0);
INSERT INTO "results" VALUES(3,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true,true,true],"in_rounds":[0],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"012cfe4494703bbe8846cea3","missed":["7c78a9e6a1e1ebdb8f56eecc"],"record":{"samples":{"passed":8,"failed":0},"rounds":{"passed":8,"failed":0}},"before":{"run_id":2,"sample":-1,"passed":true},"start_from":{"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPP PPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"1 -2","version":"f95e03f31e9b03a9b66c2cd1","version_since":0,"passed_at":"2027-01-04T18:52:07.061319+00:00","adopted":0,"missed":[],"former":[]},"flip":null,"contest":null,"critical":true,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":"regraded","accepted":false}',1);
INSERT INTO "results" VALUES(3,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"in_rounds":[0],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","said":"","missed":[],"record":{"samples":{"passed":8,"failed":0},"rounds":{"passed":8,"failed":0}},"before":{"run_id":2,"sample":-1,"passed":true},"start_from":{"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","history":{"nights":"PPP PPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"1 -2","version":"f95e03f31e9b03a9b66c2cd1","version_since":0,"passed_at":"2027-01-04T18:52:07.061319+00:00","adopted":0,"missed":[],"former":[]},"flip":null,"contest":null,"critical":false,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',1);
INSERT INTO "results" VALUES(3,3,1,1,1,'fail','regressed','{"case_id":3,"tester_id":1,"grade":"fail","change":"regressed","samples":[false,false,false],"in_rounds":[0],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"012cfe4494703bbe8846cea3","missed":["7c78a9e6a1e1ebdb8f56eecc"],"record":{"samples":{"passed":8,"failed":0},"rounds":{"passed":8,"failed":0}},"before":{"run_id":2,"sample":-1,"passed":true},"start_from":{"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPP PPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"1 -2","version":"f95e03f31e9b03a9b66c2cd1","version_since":0,"passed_at":"2027-01-04T18:52:07.061319+00:00","adopted":0,"missed":[],"former":[]},"flip":null,"contest":null,"critical":false,"problem":"broken","since":"2027-01-04T18:52:07.758204+00:00","passed_until":"2027-01-04T18:52:07.061319+00:00","is_news":true,"lapsed":false,"ending":null,"accepted":true}',1);
INSERT INTO "results" VALUES(4,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"in_rounds":[0],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"vouched 012cfe4494703bbe8846cea3","missed":[],"record":{"samples":{"passed":11,"failed":0},"rounds":{"passed":9,"failed":0}},"before":{"run_id":3,"sample":0,"passed":true},"start_from":null,"flip":null,"contest":null,"critical":true,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',1);
INSERT INTO "results" VALUES(4,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"in_rounds":[0],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","said":"","missed":[],"record":{"samples":{"passed":9,"failed":0},"rounds":{"passed":9,"failed":0}},"before":{"run_id":3,"sample":0,"passed":true},"start_from":null,"flip":null,"contest":null,"critical":false,"problem":null,"since":null,"passed_until":null,"is_news":false,"lapsed":false,"ending":null,"accepted":false}',1);
INSERT INTO "results" VALUES(4,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"in_rounds":[0],"round":1,"confirmed":true,"cause":"","detail":"","agent_down":false,"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","said":"012cfe4494703bbe8846cea3","missed":["7c78a9e6a1e1ebdb8f56eecc"],"record":{"samples":{"passed":8,"failed":0},"rounds":{"passed":8,"failed":0}},"before":{"run_id":2,"sample":-1,"passed":true},"start_from":null,"flip":null,"contest":null,"critical":false,"problem":"broken","since":"2027-01-04T18:52:07.758204+00:00","passed_until":"2027-01-04T18:52:07.061319+00:00","is_news":false,"lapsed":false,"ending":null,"accepted":true}',1);
CREATE TABLE rollbacks (
	release_id INTEGER NOT NULL, 
	actor TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_rollbacks PRIMARY KEY (release_id), 
	CONSTRAINT fk_rollbacks_release_id FOREIGN KEY(release_id) REFERENCES releases (id) ON DELETE CASCADE
);
INSERT INTO "rollbacks" VALUES(1,'cli:operator','An example','2027-01-04 18:52:07.719415');
CREATE TABLE run_followers (
	run_id INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	follower TEXT NOT NULL, 
	CONSTRAINT pk_run_followers PRIMARY KEY (run_id, channel, follower), 
	CONSTRAINT fk_run_followers_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
CREATE TABLE run_testers (
	run_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	CONSTRAINT pk_run_testers PRIMARY KEY (run_id, tester_id), 
	CONSTRAINT fk_run_testers_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE, 
	CONSTRAINT fk_run_testers_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "run_testers" VALUES(1,1,1);
INSERT INTO "run_testers" VALUES(2,1,1);
INSERT INTO "run_testers" VALUES(3,1,1);
INSERT INTO "run_testers" VALUES(4,1,1);
CREATE TABLE runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	uuid TEXT NOT NULL, 
	version_id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	request_key TEXT NOT NULL, 
	requester TEXT NOT NULL, 
	channel TEXT, 
	schedule_id INTEGER, 
	due_at DATETIME, 
	serves_run_id INTEGER, 
	options TEXT NOT NULL, 
	judge_model TEXT NOT NULL, 
	cases INTEGER NOT NULL, 
	pairs INTEGER NOT NULL, 
	skipped INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	epoch INTEGER NOT NULL, 
	owned BOOLEAN NOT NULL, 
	alive_at DATETIME NOT NULL, 
	progress_at DATETIME NOT NULL, 
	summary TEXT, 
	stopped TEXT NOT NULL, 
	notes TEXT NOT NULL, 
	agent_calls INTEGER NOT NULL, 
	judge_calls INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	CONSTRAINT fk_runs_version_id FOREIGN KEY(version_id) REFERENCES versions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_runs_schedule_id_due_at UNIQUE (schedule_id, due_at)
);
INSERT INTO "runs" VALUES(1,'82c1577e470b4fc691e7546e5fd05e40',1,'finished','de3fb594cf4aa60cc84192ec','U0OPS','C0REPORTS',NULL,NULL,NULL,'{"attempts":30,"live":true,"revision":"","against":"","against_version_id":null,"against_run_id":null,"asks_other_side":false,"in_rounds":true,"judge_setup":"","label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 18:52:07.148464','2027-01-04 18:52:07.061318','{"verdict":"first","total":3,"checked":3,"passed":3,"incomplete":0,"broken":{"count":0,"first":[]},"critical_broken":0,"passed_until":null,"fixed":{"count":0,"first":[]},"partly_fixed":{"count":0,"first":[]},"new_problems":{"count":0,"first":[]},"wrong":{"count":0,"first":[]},"oldest":null,"accepted":0,"failing_critical":[],"unconfirmed":0,"uncompared":0,"endings":{},"flips":{"passed":0,"failed":0},"regradings":[],"cause":"","agent_down":false,"baseline_run_id":null,"circumstances":{"live":true,"slide":null,"slide_accepted":false,"slide_is_news":false,"slide_ending":null,"same_reply":0,"same_reply_key":"","cut_short":false,"taken_out":{"count":0,"first":[]},"elsewhere":{"count":0,"first":[]},"approved_not_live":"","judge_passes_bad":{"count":0,"first":[]},"judge_fails_good":{"count":0,"first":[]},"steps_seen":false,"steps_in_doubt":false,"controls":[{"lines":[],"model":"judge","votes":3,"tokens_in":30,"tokens_out":15,"tokens_cached":0}]}}','','[]',9,7,240,'2027-01-04 18:52:07.061319','2027-01-04 18:52:07.148535');
INSERT INTO "runs" VALUES(2,'f56b31200fdc4c0bab76991ad03e6cb6',2,'finished','8b7a83da1ea3784bc177b710','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":30,"live":false,"revision":"","against":"","against_version_id":1,"against_run_id":null,"asks_other_side":true,"in_rounds":true,"judge_setup":"","label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 18:52:07.677410','2027-01-04 18:52:07.182557','{"verdict":"same","total":3,"checked":3,"passed":3,"incomplete":0,"broken":{"count":0,"first":[]},"critical_broken":0,"passed_until":null,"fixed":{"count":0,"first":[]},"partly_fixed":{"count":0,"first":[]},"new_problems":{"count":0,"first":[]},"wrong":{"count":0,"first":[]},"oldest":null,"accepted":0,"failing_critical":[],"unconfirmed":0,"uncompared":0,"endings":{},"flips":{"passed":0,"failed":0},"regradings":[],"cause":"","agent_down":false,"baseline_run_id":1,"circumstances":{"live":false,"slide":{"cases":3,"change":0.0,"low":-0.11870708553724553,"high":0.11870708553724553,"slid":false},"slide_accepted":false,"slide_is_news":false,"slide_ending":null,"same_reply":0,"same_reply_key":"","cut_short":false,"taken_out":{"count":0,"first":[]},"elsewhere":{"count":0,"first":[]},"approved_not_live":"","judge_passes_bad":{"count":0,"first":[]},"judge_fails_good":{"count":0,"first":[]},"steps_seen":false,"steps_in_doubt":false,"controls":[{"lines":[],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10,"tokens_cached":0}]}}','','[]',39,2,615,'2027-01-04 18:52:07.182559','2027-01-04 18:52:07.677529');
INSERT INTO "runs" VALUES(3,'42e2168cc6224711be283010c627865d',1,'finished','de3fb594cf4aa60cc84192ec','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":30,"live":true,"revision":"","against":"","against_version_id":null,"against_run_id":null,"asks_other_side":false,"in_rounds":true,"judge_setup":"","label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 18:52:07.881412','2027-01-04 18:52:07.758203','{"verdict":"same","total":3,"checked":3,"passed":2,"incomplete":0,"broken":{"count":0,"first":[]},"critical_broken":0,"passed_until":null,"fixed":{"count":0,"first":[]},"partly_fixed":{"count":0,"first":[]},"new_problems":{"count":0,"first":[]},"wrong":{"count":0,"first":[]},"oldest":null,"accepted":1,"failing_critical":[],"unconfirmed":0,"uncompared":0,"endings":{"regraded":{"count":1,"first":[1]}},"flips":{"passed":0,"failed":0},"regradings":[],"cause":"","agent_down":false,"baseline_run_id":2,"circumstances":{"live":true,"slide":{"cases":1,"change":0.0,"low":-1.0,"high":1.0,"slid":false},"slide_accepted":false,"slide_is_news":false,"slide_ending":null,"same_reply":0,"same_reply_key":"","cut_short":false,"taken_out":{"count":0,"first":[]},"elsewhere":{"count":0,"first":[]},"approved_not_live":"v2","judge_passes_bad":{"count":0,"first":[]},"judge_fails_good":{"count":0,"first":[]},"steps_seen":false,"steps_in_doubt":false,"controls":[{"lines":[],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10,"tokens_cached":0}]}}','','[]',7,6,195,'2027-01-04 18:52:07.758204','2027-01-04 18:52:07.881477');
INSERT INTO "runs" VALUES(4,'8f6e63ff6dfa4e79840c12fe0d79728e',1,'finished','de3fb594cf4aa60cc84192ec','U0OPS','C0REPORTS',1,'2027-01-04 18:52:06.956047',NULL,'{"attempts":30,"live":true,"revision":"","against":"","against_version_id":null,"against_run_id":null,"asks_other_side":false,"in_rounds":true,"judge_setup":"","label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 18:52:08.559299','2027-01-04 18:52:08.481895','{"verdict":"same","total":3,"checked":3,"passed":2,"incomplete":0,"broken":{"count":0,"first":[]},"critical_broken":0,"passed_until":null,"fixed":{"count":0,"first":[]},"partly_fixed":{"count":0,"first":[]},"new_problems":{"count":0,"first":[]},"wrong":{"count":0,"first":[]},"oldest":null,"accepted":1,"failing_critical":[],"unconfirmed":0,"uncompared":0,"endings":{},"flips":{"passed":0,"failed":0},"regradings":[],"cause":"","agent_down":false,"baseline_run_id":3,"circumstances":{"live":true,"slide":{"cases":2,"change":0.0,"low":-0.7913805702483035,"high":0.7913805702483035,"slid":false},"slide_accepted":false,"slide_is_news":false,"slide_ending":null,"same_reply":0,"same_reply_key":"","cut_short":false,"taken_out":{"count":0,"first":[]},"elsewhere":{"count":0,"first":[]},"approved_not_live":"v2","judge_passes_bad":{"count":0,"first":[]},"judge_fails_good":{"count":0,"first":[]},"steps_seen":false,"steps_in_doubt":false,"controls":[{"lines":[],"model":"judge","votes":3,"tokens_in":30,"tokens_out":15,"tokens_cached":0}]}}','','[]',3,3,90,'2027-01-04 18:52:08.481896','2027-01-04 18:52:08.559619');
CREATE TABLE schedules (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	agent TEXT NOT NULL, 
	version TEXT NOT NULL, 
	tester_id INTEGER, 
	label_id INTEGER, 
	cron TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	paused BOOLEAN NOT NULL, 
	next_due DATETIME NOT NULL, 
	last_success DATETIME, 
	CONSTRAINT fk_schedules_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE SET NULL
);
INSERT INTO "schedules" VALUES(1,'support','current',1,NULL,'0 2 * * *','Asia/Tokyo','C0REPORTS','U0OPS',0,'2027-01-05 17:00:00.000000','2027-01-04 18:52:08.559366');
CREATE TABLE servers (
	place TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	PRIMARY KEY (place, agent)
);
CREATE TABLE slide_acceptances (
	agent TEXT NOT NULL, 
	acceptance TEXT NOT NULL, 
	CONSTRAINT pk_slide_acceptances PRIMARY KEY (agent)
);
CREATE TABLE standard_revisions (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	standard TEXT NOT NULL, 
	CONSTRAINT pk_standard_revisions PRIMARY KEY (case_id, tester_id, revision), 
	CONSTRAINT fk_standard_revisions_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_standard_revisions_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "standard_revisions" VALUES(1,1,1,'Must be polite');
INSERT INTO "standard_revisions" VALUES(2,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(3,1,1,'Must be polite');
CREATE TABLE taken_feedback (
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_taken_feedback PRIMARY KEY ("key")
);
CREATE TABLE tester_revisions (
	tester_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_tester_revisions PRIMARY KEY (tester_id, revision), 
	CONSTRAINT fk_tester_revisions_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "tester_revisions" VALUES(1,1,'{"name":"handoff","description":"","instructions":"","model":"","sees_steps":false,"standard":"","all_cases":false}');
CREATE TABLE testers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name_key TEXT, 
	revision INTEGER NOT NULL, 
	CONSTRAINT uq_testers_name_key UNIQUE (name_key)
);
INSERT INTO "testers" VALUES(1,'handoff',1);
CREATE TABLE verdicts (
	case_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	run_id INTEGER NOT NULL, 
	scorecard TEXT NOT NULL, 
	CONSTRAINT pk_verdicts PRIMARY KEY (case_id, "key"), 
	CONSTRAINT fk_verdicts_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE
);
INSERT INTO "verdicts" VALUES(1,'78a34bf072fc8952466bd7ac',1,'{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "verdicts" VALUES(3,'2f759e6f1ec961cd0c490355',1,'{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":10,"tokens_out":5,"tokens_cached":0}');
INSERT INTO "verdicts" VALUES(1,'2ed21da1f4dd712d8a727150',3,'{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10,"tokens_cached":0}');
INSERT INTO "verdicts" VALUES(3,'a75deac11e11bdbbe535d324',3,'{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10,"tokens_cached":0}');
CREATE TABLE version_samples (
	version_hash TEXT NOT NULL, 
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	failed INTEGER NOT NULL, 
	baseline TEXT NOT NULL, 
	PRIMARY KEY (version_hash, case_id, tester_id), 
	CONSTRAINT fk_version_samples_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_version_samples_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "version_samples" VALUES('cc26a97609612e7d56795304',1,1,0,'{"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPPPPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"2","version":"","version_since":0,"passed_at":null,"adopted":0,"missed":[],"former":[]}');
INSERT INTO "version_samples" VALUES('cc26a97609612e7d56795304',2,1,0,'{"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","history":{"nights":"PPPPPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"2","version":"","version_since":0,"passed_at":null,"adopted":0,"missed":[],"former":[]}');
INSERT INTO "version_samples" VALUES('cc26a97609612e7d56795304',3,1,0,'{"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPPPPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"2","version":"","version_since":0,"passed_at":null,"adopted":0,"missed":[],"former":[]}');
INSERT INTO "version_samples" VALUES('f95e03f31e9b03a9b66c2cd1',1,1,0,'{"conversation":"0264f9a7db0da22f0be29736","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"-2","version":"","version_since":0,"passed_at":null,"adopted":1,"missed":[],"former":[]}');
INSERT INTO "version_samples" VALUES('f95e03f31e9b03a9b66c2cd1',2,1,0,'{"conversation":"7292561249845adbeb925ed1","grading_key":"2fce921b457f6c65c600b6fc","history":{"nights":"PPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"-2","version":"","version_since":0,"passed_at":null,"adopted":1,"missed":[],"former":[]}');
INSERT INTO "version_samples" VALUES('f95e03f31e9b03a9b66c2cd1',3,1,0,'{"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"650c2fb32f0f5e20fd8cc8b3","history":{"nights":"PPPPP","start":0,"broke_at":null,"slid_at":null,"level_from":0,"lowered_at":null},"runs":"-2","version":"","version_since":0,"passed_at":null,"adopted":1,"missed":[],"former":[]}');
CREATE TABLE versions (
	id INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	name TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	content TEXT NOT NULL, 
	first_seen DATETIME NOT NULL, 
	CONSTRAINT pk_versions PRIMARY KEY (id), 
	CONSTRAINT uq_versions_agent_name_hash UNIQUE (agent, name, hash)
);
INSERT INTO "versions" VALUES(1,'support','current','f95e03f31e9b03a9b66c2cd1','{"model":"agent","instructions":"","tools":[],"kind":"openai","parameters":{},"tool_results":{},"max_rounds":20,"base_url":"http://127.0.0.1:41761/v1"}','2027-01-04 18:52:07.055530');
INSERT INTO "versions" VALUES(2,'support','v2','cc26a97609612e7d56795304','{"model":"agent-v2","instructions":"","tools":[],"kind":"openai","parameters":{},"tool_results":{},"max_rounds":20,"base_url":"http://127.0.0.1:41761/v1"}','2027-01-04 18:52:07.175762');
CREATE TABLE waiting_forms (
	flag_id INTEGER NOT NULL, 
	hash TEXT NOT NULL, 
	form TEXT NOT NULL, 
	CONSTRAINT pk_waiting_forms PRIMARY KEY (flag_id, hash), 
	CONSTRAINT fk_waiting_forms_flag_id FOREIGN KEY(flag_id) REFERENCES flags (id) ON DELETE CASCADE
);
CREATE INDEX ix_cases_agent_archived_id ON cases (agent, archived, id);
CREATE INDEX ix_notices_due_at ON notices (due_at);
CREATE INDEX ix_acceptances_case_id ON acceptances (case_id);
CREATE INDEX ix_assignments_tester_id ON assignments (tester_id);
CREATE INDEX ix_audit_case_id ON audit (case_id);
CREATE INDEX ix_audit_tester_id ON audit (tester_id);
CREATE INDEX ix_case_labels_label_id ON case_labels (label_id);
CREATE INDEX ix_corrections_tester_id ON corrections (tester_id);
CREATE INDEX ix_flags_case_id ON flags (case_id);
CREATE INDEX ix_flags_state ON flags (state);
CREATE INDEX ix_releases_version_id ON releases (version_id);
CREATE INDEX ix_runs_state ON runs (state);
CREATE INDEX ix_runs_version_id ON runs (version_id);
CREATE INDEX ix_flag_reports_reporter ON flag_reports (reporter);
CREATE INDEX ix_release_runs_run_id ON release_runs (run_id);
CREATE INDEX ix_replaced_baselines_case_id ON replaced_baselines (case_id);
CREATE INDEX ix_results_case_id ON results (case_id);
CREATE INDEX ix_run_testers_tester_id ON run_testers (tester_id);
CREATE INDEX ix_version_samples_case_id ON version_samples (case_id);
CREATE INDEX ix_problems_agent ON problems (agent);
CREATE INDEX ix_drafts_state ON drafts (state);
CREATE INDEX ix_repairs_state ON repairs (state);
CREATE INDEX ix_repair_cases_case_id ON repair_cases (case_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('testers',1);
INSERT INTO "sqlite_sequence" VALUES('cases',3);
INSERT INTO "sqlite_sequence" VALUES('labels',1);
INSERT INTO "sqlite_sequence" VALUES('flags',2);
INSERT INTO "sqlite_sequence" VALUES('runs',4);
INSERT INTO "sqlite_sequence" VALUES('releases',2);
INSERT INTO "sqlite_sequence" VALUES('drafts',1);
INSERT INTO "sqlite_sequence" VALUES('schedules',1);
COMMIT;
