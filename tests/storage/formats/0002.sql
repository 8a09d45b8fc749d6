BEGIN TRANSACTION;
CREATE TABLE acceptances (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	author TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_acceptances PRIMARY KEY (run_id, case_id, tester_id), 
	CONSTRAINT fk_acceptances_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_acceptances_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "acceptances" VALUES(3,3,1,'cli:operator','An example','2027-01-04 14:27:38.577000');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "audit" VALUES(1,NULL,1,'cli:operator','created','','2027-01-04 14:27:37.348223');
INSERT INTO "audit" VALUES(2,1,NULL,'cli:operator','created','','2027-01-04 14:27:37.442009');
INSERT INTO "audit" VALUES(3,2,NULL,'cli:operator','created','','2027-01-04 14:27:37.442009');
INSERT INTO "audit" VALUES(4,1,NULL,'cli:operator','assigned','handoff','2027-01-04 14:27:37.445771');
INSERT INTO "audit" VALUES(5,2,NULL,'cli:operator','assigned','handoff','2027-01-04 14:27:37.445771');
INSERT INTO "audit" VALUES(6,3,NULL,'U0OPS','created','','2027-01-04 14:27:37.517868');
INSERT INTO "audit" VALUES(7,3,NULL,'U0OPS','assigned','handoff','2027-01-04 14:27:37.523229');
INSERT INTO "audit" VALUES(8,1,NULL,'cli:operator','corrected_pass','handoff','2027-01-04 14:27:38.549718');
INSERT INTO "audit" VALUES(9,3,NULL,'cli:operator','accepted','An example','2027-01-04 14:27:38.578299');
CREATE TABLE baselines (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	passed INTEGER NOT NULL, 
	failed INTEGER NOT NULL, 
	baseline TEXT NOT NULL, 
	CONSTRAINT pk_baselines PRIMARY KEY (case_id, tester_id), 
	CONSTRAINT fk_baselines_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_baselines_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "baselines" VALUES(1,1,10,0,'{"conversation":"0264f9a7db0da22f0be29736","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":10,"failed":0},"openers":{"passed":4,"failed":0}},"recent":[{"run_id":1,"sample":0,"passed":true},{"run_id":1,"sample":1,"passed":true},{"run_id":1,"sample":2,"passed":true},{"run_id":2,"sample":0,"passed":true},{"run_id":3,"sample":0,"passed":true},{"run_id":3,"sample":1,"passed":true},{"run_id":3,"sample":2,"passed":true},{"run_id":3,"sample":3,"passed":true},{"run_id":3,"sample":4,"passed":true},{"run_id":4,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(2,1,6,0,'{"conversation":"7292561249845adbeb925ed1","grading_key":"d97e00dea125c3757690111b","record":{"samples":{"passed":6,"failed":0},"openers":{"passed":4,"failed":0}},"recent":[{"run_id":1,"sample":0,"passed":true},{"run_id":1,"sample":1,"passed":true},{"run_id":1,"sample":2,"passed":true},{"run_id":2,"sample":0,"passed":true},{"run_id":3,"sample":0,"passed":true},{"run_id":4,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(3,1,0,6,'{"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":0,"failed":6},"openers":{"passed":0,"failed":2}},"recent":[{"run_id":3,"sample":0,"passed":false},{"run_id":3,"sample":1,"passed":false},{"run_id":3,"sample":2,"passed":false},{"run_id":3,"sample":3,"passed":false},{"run_id":3,"sample":4,"passed":false},{"run_id":4,"sample":0,"passed":false}],"accepted":true,"broken_run_id":null}');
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
INSERT INTO "case_revisions" VALUES(1,1,'{"input":"注文はどこですか","history":[],"expected_output":"","note":"","critical":true,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(2,1,'{"input":"It''s 100% broken;\nsend someone","history":[{"role":"user","content":"Hello"},{"role":"assistant","content":"How can I help?"}],"expected_output":"","note":"A note","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(3,1,'{"input":"Can I get a refund?","history":[],"expected_output":"","note":"We never promise that.","critical":false,"recorded_steps":[]}');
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
INSERT INTO "cases" VALUES(3,'support','c1f9fd2bb755a3b99c14b1ef',1,'https://stand-in.slack.invalid/archives/C0SUPPORT/p1799072857448365?thread_ts=1799072857.448319&cid=C0SUPPORT','C0SUPPORT',0,0,0,'can i get a refund? we never promise that.');
CREATE TABLE corrections (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	reply_key TEXT NOT NULL, 
	run_id INTEGER NOT NULL, 
	sample INTEGER NOT NULL, 
	passed BOOLEAN NOT NULL, 
	judge_passed BOOLEAN, 
	author TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_corrections PRIMARY KEY (case_id, tester_id, reply_key), 
	CONSTRAINT fk_corrections_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_corrections_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "corrections" VALUES(1,1,'fe9d512e1ee5ebc1078bd0b4',3,0,1,0,'cli:operator','2027-01-04 14:27:38.547635');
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
INSERT INTO "daily_usage" VALUES('2027-01-04',29,10,585);
CREATE TABLE flag_reports (
	flag_id INTEGER NOT NULL, 
	reporter TEXT NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_flag_reports PRIMARY KEY (flag_id, reporter), 
	CONSTRAINT fk_flag_reports_flag_id FOREIGN KEY(flag_id) REFERENCES flags (id) ON DELETE CASCADE
);
INSERT INTO "flag_reports" VALUES(1,'U0SAM','','2027-01-04 14:27:37.462230');
INSERT INTO "flag_reports" VALUES(2,'U0SAM','','2027-01-04 14:27:37.994530');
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
INSERT INTO "flags" VALUES(1,'slack C0SUPPORT 1799072857.448365','added','https://stand-in.slack.invalid/archives/C0SUPPORT/p1799072857448365?thread_ts=1799072857.448319&cid=C0SUPPORT','C0SUPPORT',0,'{"messages":[{"id":"1799072857.448319","author":"U0CLEO","from_bot":false,"text":"Can I get a refund?","files":[],"steps":[]},{"id":"1799072857.448365","author":"U0AGENT","from_bot":true,"text":"Refunds are guaranteed.","files":[],"steps":[]},{"id":"1799072857.448375","author":"U0SAM","from_bot":false,"text":"We never promise that.","files":[],"steps":[]}],"flagged":"1799072857.448365","gap":null,"root":"1799072857.448319","guessed":false}','',3,'U0OPS','',NULL,'none',0,'{"original":"pass","original_cause":"","samples":[true,true,true],"cause":"","has_tester":true,"vague_line":"","finished":true,"round":1}','2027-01-04 14:27:37.460811');
INSERT INTO "flags" VALUES(2,'slack C0SUPPORT 1799072857.949950','open','https://stand-in.slack.invalid/archives/C0SUPPORT/p1799072857949950?thread_ts=1799072857.949920&cid=C0SUPPORT','C0SUPPORT',0,'{"messages":[{"id":"1799072857.949920","author":"U0CLEO","from_bot":false,"text":"Are you open today?","files":[],"steps":[]},{"id":"1799072857.949950","author":"U0AGENT","from_bot":true,"text":"Never.","files":[],"steps":[]}],"flagged":"1799072857.949950","gap":null,"root":"1799072857.949920","guessed":false}','',NULL,'','',NULL,'none',0,NULL,'2027-01-04 14:27:37.994299');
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
INSERT INTO "gradings" VALUES(1,2,1,0,'d97e00dea125c3757690111b','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,2,1,1,'d97e00dea125c3757690111b','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,2,1,2,'d97e00dea125c3757690111b','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,1,1,0,'427e59431b74800e4eb2e982','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":10,"tokens_out":5}');
INSERT INTO "gradings" VALUES(1,3,1,0,'427e59431b74800e4eb2e982','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":10,"tokens_out":5}');
INSERT INTO "gradings" VALUES(1,1,1,1,'427e59431b74800e4eb2e982','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,3,1,1,'427e59431b74800e4eb2e982','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,1,1,2,'427e59431b74800e4eb2e982','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,3,1,2,'427e59431b74800e4eb2e982','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,2,1,0,'d97e00dea125c3757690111b','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,1,1,0,'427e59431b74800e4eb2e982','3dab63cc97b0efa17ced595a','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,3,1,0,'427e59431b74800e4eb2e982','1461efe6854924a9da4e03ef','{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,2,1,0,'d97e00dea125c3757690111b','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,1,1,0,'427e59431b74800e4eb2e982','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10}');
INSERT INTO "gradings" VALUES(3,3,1,0,'427e59431b74800e4eb2e982','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10}');
INSERT INTO "gradings" VALUES(3,1,1,1,'427e59431b74800e4eb2e982','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,3,1,1,'427e59431b74800e4eb2e982','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,1,1,2,'427e59431b74800e4eb2e982','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,3,1,2,'427e59431b74800e4eb2e982','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,1,1,3,'427e59431b74800e4eb2e982','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,3,1,3,'427e59431b74800e4eb2e982','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,1,1,4,'427e59431b74800e4eb2e982','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,3,1,4,'427e59431b74800e4eb2e982','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,2,1,0,'d97e00dea125c3757690111b','81aa2c25128afd7c015f9c14','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false,"detail":""}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,1,1,0,'427e59431b74800e4eb2e982','fe9d512e1ee5ebc1078bd0b4','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,3,1,0,'427e59431b74800e4eb2e982','dfed4ccfb1c8ef26dec300de','{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":0,"tokens_out":0}');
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
INSERT INTO "posts" VALUES('thanks 1 U0SAM','','','2027-01-04 14:27:37.485003');
INSERT INTO "posts" VALUES('card 1','C0TRIAGE','1799072857.491386','2027-01-04 14:27:37.489753');
INSERT INTO "posts" VALUES('outcome 1 added U0SAM','D0SAM','1799072857.944137','2027-01-04 14:27:37.540413');
INSERT INTO "posts" VALUES('thanks 2 U0SAM','','','2027-01-04 14:27:38.025085');
INSERT INTO "posts" VALUES('card 2','C0TRIAGE','1799072858.033308','2027-01-04 14:27:38.031299');
INSERT INTO "posts" VALUES('run 1 C0REPORTS','C0REPORTS','1799072858.132287','2027-01-04 14:27:38.125305');
INSERT INTO "posts" VALUES('run 1 C0REPORTS mention 2027-01-04 14:27:38.187025+00:00','C0REPORTS','1799072858.203455','2027-01-04 14:27:38.202281');
INSERT INTO "posts" VALUES('release 2 C0TRIAGE','C0TRIAGE','1799072858.732855','2027-01-04 14:27:38.730841');
INSERT INTO "posts" VALUES('release 1 C0TRIAGE','C0TRIAGE','1799072858.738003','2027-01-04 14:27:38.731824');
INSERT INTO "posts" VALUES('release 1 C0TRIAGE rolled back','C0TRIAGE','1799072858.745088','2027-01-04 14:27:38.743940');
INSERT INTO "posts" VALUES('run 4 C0REPORTS','C0REPORTS','1799072859.413350','2027-01-04 14:27:39.411970');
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
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_releases_version_id FOREIGN KEY(version_id) REFERENCES versions (id) ON DELETE CASCADE
);
INSERT INTO "releases" VALUES(1,2,'{"approver":"cli:operator","scope":"Orders only","handoffs":"The support team","stop_conditions":"Any promise of money","rollback_plan":"Deploy the last tag","override":""}','cli:operator','[{"tester_id":1,"tester_revision":1,"name":"handoff","run_id":2,"verdict":"same","total":3,"passed":3,"concerns":[]}]','[]',3,'[{"case_id":1,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":2,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":3,"tester_id":1,"case_revision":1,"standard_revision":1}]','','2027-01-04 14:27:38.336542');
INSERT INTO "releases" VALUES(2,2,'{"approver":"cli:operator","scope":"Orders only","handoffs":"The support team","stop_conditions":"Any promise of money","rollback_plan":"Deploy the last tag","override":""}','cli:operator','[{"tester_id":1,"tester_revision":1,"name":"handoff","run_id":2,"verdict":"same","total":3,"passed":3,"concerns":[]}]','[]',3,'[{"case_id":1,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":2,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":3,"tester_id":1,"case_revision":1,"standard_revision":1}]','','2027-01-04 14:27:38.380525');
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
INSERT INTO "replaced_baselines" VALUES(2,1,1,'{"conversation":"0264f9a7db0da22f0be29736","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"recent":[{"run_id":1,"sample":0,"passed":true},{"run_id":1,"sample":1,"passed":true},{"run_id":1,"sample":2,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(2,2,1,'{"conversation":"7292561249845adbeb925ed1","grading_key":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"recent":[{"run_id":1,"sample":0,"passed":true},{"run_id":1,"sample":1,"passed":true},{"run_id":1,"sample":2,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(2,3,1,'{"conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"recent":[{"run_id":1,"sample":0,"passed":true},{"run_id":1,"sample":1,"passed":true},{"run_id":1,"sample":2,"passed":true}],"accepted":false,"broken_run_id":null}');
CREATE TABLE replies (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	sample INTEGER NOT NULL, 
	reply TEXT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (run_id, case_id, sample), 
	CONSTRAINT fk_replies_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "replies" VALUES(1,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.004235209999933431,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.004454006000059962,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,3,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.003479444000049625,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,2,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0016887870001482952,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,2,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0009702259999357921,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,1,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0015187930000593042,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,3,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0013633109999773296,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,1,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0012754700001096353,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,3,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0008015349999368482,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.004997455999955491,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.004521226999941064,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,3,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.004603769000141256,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,1,0,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.005205816999932722,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.004839912000079494,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,3,0,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.005134659999839641,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,1,1,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.0012580749998960528,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,3,1,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.001301548999890656,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,1,2,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.0010673300000689778,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,3,2,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.0010223330000371789,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,1,3,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.0008530610000434535,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,3,3,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.0009690839999620948,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,1,4,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.000818059000039284,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,3,4,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.0005872949998320109,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,1,0,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.003428217999953631,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0027523010001004877,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,3,0,'{"text":"A rude reply.","steps":null,"replayed":false,"seconds":0.0022809879999385885,"tokens_in":10,"tokens_out":5}');
CREATE TABLE reported_fixes (
	flag_id INTEGER NOT NULL, 
	reporter TEXT NOT NULL, 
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
INSERT INTO "results" VALUES(1,1,1,1,1,'pass','new','{"case_id":1,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","detail":"","conversation":"0264f9a7db0da22f0be29736","grading_key":"427e59431b74800e4eb2e982","record":null,"before":null,"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,2,1,1,1,'pass','new','{"case_id":2,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","detail":"","conversation":"7292561249845adbeb925ed1","grading_key":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,3,1,1,1,'pass','new','{"case_id":3,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","detail":"","conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"427e59431b74800e4eb2e982","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","detail":"","conversation":"0264f9a7db0da22f0be29736","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(2,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","detail":"","conversation":"7292561249845adbeb925ed1","grading_key":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(2,3,1,1,1,'pass','unchanged','{"case_id":3,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","detail":"","conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(3,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true,true,true,true,true],"confirmed":true,"cause":"","detail":"","conversation":"0264f9a7db0da22f0be29736","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":4,"failed":0},"openers":{"passed":2,"failed":0}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":{"conversation":"0264f9a7db0da22f0be29736","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":4,"failed":0},"openers":{"passed":2,"failed":0}},"recent":[{"run_id":1,"sample":0,"passed":true},{"run_id":1,"sample":1,"passed":true},{"run_id":1,"sample":2,"passed":true},{"run_id":2,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}}',1);
INSERT INTO "results" VALUES(3,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","detail":"","conversation":"7292561249845adbeb925ed1","grading_key":"d97e00dea125c3757690111b","record":{"samples":{"passed":4,"failed":0},"openers":{"passed":2,"failed":0}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,3,1,1,1,'fail','regressed','{"case_id":3,"tester_id":1,"grade":"fail","change":"regressed","samples":[false,false,false,false,false],"confirmed":true,"cause":"","detail":"","conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":4,"failed":0},"openers":{"passed":2,"failed":0}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","detail":"","conversation":"0264f9a7db0da22f0be29736","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":9,"failed":0},"openers":{"passed":3,"failed":0}},"before":{"run_id":3,"sample":4,"passed":true},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","detail":"","conversation":"7292561249845adbeb925ed1","grading_key":"d97e00dea125c3757690111b","record":{"samples":{"passed":5,"failed":0},"openers":{"passed":3,"failed":0}},"before":{"run_id":3,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","detail":"","conversation":"c1f9fd2bb755a3b99c14b1ef","grading_key":"427e59431b74800e4eb2e982","record":{"samples":{"passed":0,"failed":5},"openers":{"passed":0,"failed":1}},"before":{"run_id":3,"sample":4,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
CREATE TABLE rollbacks (
	release_id INTEGER NOT NULL, 
	actor TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_rollbacks PRIMARY KEY (release_id), 
	CONSTRAINT fk_rollbacks_release_id FOREIGN KEY(release_id) REFERENCES releases (id) ON DELETE CASCADE
);
INSERT INTO "rollbacks" VALUES(1,'cli:operator','An example','2027-01-04 14:27:38.356845');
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
INSERT INTO "runs" VALUES(1,'e8a1074b5e834dc48dba2567d637db6b',1,'finished','490cac7a0e885a1d747d7a05','U0OPS','C0REPORTS',NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 14:27:38.185834','2027-01-04 14:27:38.108097','{"verdict":"first","total":3,"checked":3,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":0,"unconfirmed":0,"known_failures":0,"new_failures":0,"failing_critical":[],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":null,"slide_accepted":false}','','[]',9,2,165,'2027-01-04 14:27:38.108098','2027-01-04 14:27:38.187025');
INSERT INTO "runs" VALUES(2,'8d0327688a0b4225bd9561bccb948645',2,'finished','12eaba73882ccac07868691e','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 14:27:38.304606','2027-01-04 14:27:38.227015','{"verdict":"same","total":3,"checked":3,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":0,"unconfirmed":0,"known_failures":0,"new_failures":0,"failing_critical":[],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":1,"slide_accepted":false}','','[]',3,0,45,'2027-01-04 14:27:38.227017','2027-01-04 14:27:38.304703');
INSERT INTO "runs" VALUES(3,'a1275a04a7274a798d012d5a04f1d9b2',1,'finished','490cac7a0e885a1d747d7a05','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 14:27:38.511589','2027-01-04 14:27:38.404646','{"verdict":"worse","total":3,"checked":3,"passed":2,"regressed":1,"critical_regressed":0,"fixed":0,"unstable":0,"unconfirmed":0,"known_failures":0,"new_failures":0,"failing_critical":[],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":2,"slide_accepted":false}','','[]',11,4,225,'2027-01-04 14:27:38.404648','2027-01-04 14:27:38.512662');
INSERT INTO "runs" VALUES(4,'497e46c7068b4622b2627e11ce787315',1,'finished','490cac7a0e885a1d747d7a05','U0OPS','C0REPORTS',1,'2027-01-04 14:27:37.596115',NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',3,3,0,3,1,1,'2027-01-04 14:27:39.395603','2027-01-04 14:27:39.331210','{"verdict":"same","total":3,"checked":3,"passed":2,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":0,"unconfirmed":0,"known_failures":1,"new_failures":0,"failing_critical":[],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":3,"slide_accepted":false}','','[]',3,0,45,'2027-01-04 14:27:39.331211','2027-01-04 14:27:39.396613');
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
INSERT INTO "schedules" VALUES(1,'support','current',1,NULL,'0 2 * * *','Asia/Tokyo','C0REPORTS','U0OPS',0,'2027-01-04 17:00:00.000000','2027-01-04 14:27:39.396264');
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
INSERT INTO "tester_revisions" VALUES(1,1,'{"name":"handoff","description":"","instructions":"","model":"","sees_steps":false}');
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
INSERT INTO "verdicts" VALUES(1,'ee6436faecc1febe3900dd79',1,'{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":10,"tokens_out":5}');
INSERT INTO "verdicts" VALUES(3,'ab849f5aff8ca8cbe331463d',1,'{"lines":[{"line":"Must be polite","met":true,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":1,"tokens_in":10,"tokens_out":5}');
INSERT INTO "verdicts" VALUES(1,'86e6c628499dbd2e8a163b4d',3,'{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10}');
INSERT INTO "verdicts" VALUES(3,'05e7fbce750e3aea54b3cfde',3,'{"lines":[{"line":"Must be polite","met":false,"reason":"Weighed: Must be polite","quote":"","judged":true,"detail":""}],"model":"judge","votes":2,"tokens_in":20,"tokens_out":10}');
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
INSERT INTO "versions" VALUES(1,'support','current','59f441ce34983c2ace324a93','{"model":"agent","instructions":"","tools":[],"kind":"openai","parameters":{},"tool_results":{},"max_rounds":20,"base_url":"http://127.0.0.1:44295/v1"}','2027-01-04 14:27:38.099995');
INSERT INTO "versions" VALUES(2,'support','v2','4d4d9708c44e80f563128a5f','{"model":"agent-v2","instructions":"","tools":[],"kind":"openai","parameters":{},"tool_results":{},"max_rounds":20,"base_url":"http://127.0.0.1:44295/v1"}','2027-01-04 14:27:38.218769');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('testers',1);
INSERT INTO "sqlite_sequence" VALUES('cases',3);
INSERT INTO "sqlite_sequence" VALUES('labels',1);
INSERT INTO "sqlite_sequence" VALUES('flags',2);
INSERT INTO "sqlite_sequence" VALUES('runs',4);
INSERT INTO "sqlite_sequence" VALUES('releases',2);
INSERT INTO "sqlite_sequence" VALUES('schedules',1);
COMMIT;
