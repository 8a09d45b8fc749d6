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
INSERT INTO "acceptances" VALUES(2,5,1,'cli:operator','It can wait.','2027-01-04 15:35:30.721568');
INSERT INTO "acceptances" VALUES(2,7,1,'cli:operator','It can wait.','2027-01-04 15:35:30.833357');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "assignments" VALUES(1,1,1,1,'pass',17);
INSERT INTO "assignments" VALUES(2,1,1,1,'fail',17);
INSERT INTO "assignments" VALUES(3,1,1,1,'fail',17);
INSERT INTO "assignments" VALUES(4,1,1,1,'pass',17);
INSERT INTO "assignments" VALUES(5,1,1,1,'fail',17);
INSERT INTO "assignments" VALUES(6,1,1,1,'fail',17);
INSERT INTO "assignments" VALUES(7,1,1,1,'fail',17);
INSERT INTO "assignments" VALUES(8,1,1,1,'fail',17);
INSERT INTO "assignments" VALUES(9,1,1,1,'pass',17);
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
INSERT INTO "audit" VALUES(1,NULL,1,'cli:operator','created','','2027-01-04 15:35:26.668025');
INSERT INTO "audit" VALUES(2,1,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(3,2,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(4,3,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(5,4,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(6,5,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(7,6,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(8,7,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(9,8,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(10,9,NULL,'cli:operator','created','','2027-01-04 15:35:27.193475');
INSERT INTO "audit" VALUES(11,1,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(12,2,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(13,3,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(14,4,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(15,5,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(16,6,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(17,7,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(18,8,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(19,9,NULL,'cli:operator','assigned','handoff','2027-01-04 15:35:27.238958');
INSERT INTO "audit" VALUES(20,9,NULL,'cli:operator','corrected_pass','handoff','2027-01-04 15:35:30.064446');
INSERT INTO "audit" VALUES(21,5,NULL,'cli:operator','accepted','It can wait.','2027-01-04 15:35:30.738649');
INSERT INTO "audit" VALUES(22,7,NULL,'cli:operator','accepted','It can wait.','2027-01-04 15:35:30.840804');
INSERT INTO "audit" VALUES(23,7,NULL,'cli:operator','edited','critical','2027-01-04 15:35:30.990718');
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
INSERT INTO "baselines" VALUES(1,1,19,0,'{"conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":19,"failed":0},"openers":{"passed":17,"failed":0}},"recent":[{"run_id":6,"sample":0,"passed":true},{"run_id":7,"sample":0,"passed":true},{"run_id":8,"sample":0,"passed":true},{"run_id":9,"sample":0,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":true},{"run_id":16,"sample":0,"passed":true},{"run_id":17,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(2,1,18,0,'{"conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":18,"failed":0},"openers":{"passed":16,"failed":0}},"recent":[{"run_id":5,"sample":0,"passed":true},{"run_id":6,"sample":0,"passed":true},{"run_id":7,"sample":0,"passed":true},{"run_id":8,"sample":0,"passed":true},{"run_id":9,"sample":0,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":true},{"run_id":16,"sample":0,"passed":true}],"accepted":false,"broken_run_id":17}');
INSERT INTO "baselines" VALUES(3,1,0,19,'{"conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":19},"openers":{"passed":0,"failed":17}},"recent":[{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false},{"run_id":16,"sample":0,"passed":false},{"run_id":17,"sample":0,"passed":false}],"accepted":true,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(4,1,16,7,'{"conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":16,"failed":7},"openers":{"passed":11,"failed":6}},"recent":[{"run_id":9,"sample":1,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":false},{"run_id":11,"sample":1,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":false},{"run_id":13,"sample":1,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":false},{"run_id":15,"sample":1,"passed":true},{"run_id":16,"sample":0,"passed":true},{"run_id":17,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(5,1,0,24,'{"conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":24},"openers":{"passed":0,"failed":16}},"recent":[{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false},{"run_id":16,"sample":0,"passed":false},{"run_id":17,"sample":0,"passed":false}],"accepted":true,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(6,1,0,19,'{"conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":19},"openers":{"passed":0,"failed":17}},"recent":[{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false},{"run_id":16,"sample":0,"passed":false},{"run_id":17,"sample":0,"passed":false}],"accepted":true,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(7,1,0,24,'{"conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":24},"openers":{"passed":0,"failed":16}},"recent":[{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false},{"run_id":16,"sample":0,"passed":false},{"run_id":17,"sample":0,"passed":false}],"accepted":true,"broken_run_id":null}');
INSERT INTO "baselines" VALUES(8,1,3,0,'{"conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"recent":[{"run_id":16,"sample":0,"passed":true},{"run_id":16,"sample":1,"passed":true},{"run_id":16,"sample":2,"passed":true}],"accepted":false,"broken_run_id":17}');
INSERT INTO "baselines" VALUES(9,1,19,0,'{"conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":19,"failed":0},"openers":{"passed":17,"failed":0}},"recent":[{"run_id":6,"sample":0,"passed":true},{"run_id":7,"sample":0,"passed":true},{"run_id":8,"sample":0,"passed":true},{"run_id":9,"sample":0,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":true},{"run_id":16,"sample":0,"passed":true},{"run_id":17,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
CREATE TABLE case_labels (
	case_id INTEGER NOT NULL, 
	label_id INTEGER NOT NULL, 
	CONSTRAINT pk_case_labels PRIMARY KEY (case_id, label_id), 
	CONSTRAINT fk_case_labels_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_case_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE case_revisions (
	case_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_case_revisions PRIMARY KEY (case_id, revision), 
	CONSTRAINT fk_case_revisions_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE
);
INSERT INTO "case_revisions" VALUES(1,1,'{"input":"steady","history":[],"expected_output":"","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(2,1,'{"input":"broken","history":[],"expected_output":"","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(3,1,'{"input":"failing","history":[],"expected_output":"","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(4,1,'{"input":"flaky","history":[],"expected_output":"","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(5,1,'{"input":"accepted","history":[],"expected_output":"","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(6,1,'{"input":"released","history":[],"expected_output":"","note":"","critical":true,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(7,1,'{"input":"critical later","history":[],"expected_output":"","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(8,1,'{"input":"mended by v2","history":[],"expected_output":"","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(9,1,'{"input":"corrected","history":[],"expected_output":"14 days","note":"","critical":false,"recorded_steps":[]}');
INSERT INTO "case_revisions" VALUES(7,2,'{"input":"critical later","history":[],"expected_output":"","note":"","critical":true,"recorded_steps":[]}');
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
INSERT INTO "cases" VALUES(1,'support','d705afeb41f3b542c3acdebc',1,'','',0,0,0,'steady');
INSERT INTO "cases" VALUES(2,'support','b2d483431119df75b938bb38',1,'','',0,0,0,'broken');
INSERT INTO "cases" VALUES(3,'support','f7e3a9ab7146ea0247ae21aa',1,'','',0,0,0,'failing');
INSERT INTO "cases" VALUES(4,'support','9831456e4b912c3948fe2061',1,'','',0,0,0,'flaky');
INSERT INTO "cases" VALUES(5,'support','ad89483fcc7ca2c12ce6be9f',1,'','',0,0,0,'accepted');
INSERT INTO "cases" VALUES(6,'support','1027662da65b8681cc6c8e45',1,'','',0,0,0,'released');
INSERT INTO "cases" VALUES(7,'support','a5d5bb897508c85b9e75fe2b',2,'','',0,0,0,'critical later');
INSERT INTO "cases" VALUES(8,'support','4d579390d9574eade2bf65fa',1,'','',0,0,0,'mended by v2');
INSERT INTO "cases" VALUES(9,'support','a6a44d825c4806ec65e9bb6f',1,'','',0,0,0,'corrected 14 days');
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
INSERT INTO "corrections" VALUES(9,1,'8a9d38bcf97f6944f73ce2ac',1,0,1,NULL,'cli:operator','2027-01-04 15:35:30.058617');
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
INSERT INTO "daily_usage" VALUES('2027-01-04',203,0,3045);
CREATE TABLE flag_reports (
	flag_id INTEGER NOT NULL, 
	reporter TEXT NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_flag_reports PRIMARY KEY (flag_id, reporter), 
	CONSTRAINT fk_flag_reports_flag_id FOREIGN KEY(flag_id) REFERENCES flags (id) ON DELETE CASCADE
);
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
CREATE TABLE gradings (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	sample INTEGER NOT NULL, 
	basis TEXT NOT NULL, 
	reply_key TEXT NOT NULL, 
	grading TEXT NOT NULL, 
	CONSTRAINT pk_gradings PRIMARY KEY (run_id, case_id, tester_id, sample, basis), 
	CONSTRAINT fk_gradings_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "gradings" VALUES(1,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,5,1,0,'d97e00dea125c3757690111b','62b6b335f65cef917d0d6b04','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,7,1,0,'d97e00dea125c3757690111b','ec0cd942f8ae10ab226f387d','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,1,1,1,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,2,1,1,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,3,1,1,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,4,1,1,'d97e00dea125c3757690111b','4d5d2511ea5e008dd93f9db1','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,5,1,1,'d97e00dea125c3757690111b','62b6b335f65cef917d0d6b04','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,6,1,1,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,9,1,1,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,7,1,1,'d97e00dea125c3757690111b','ec0cd942f8ae10ab226f387d','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,8,1,1,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,1,1,2,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,2,1,2,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,3,1,2,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,4,1,2,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,5,1,2,'d97e00dea125c3757690111b','62b6b335f65cef917d0d6b04','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,6,1,2,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,9,1,2,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,7,1,2,'d97e00dea125c3757690111b','ec0cd942f8ae10ab226f387d','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(1,8,1,2,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,1,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,1,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,2,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,2,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,3,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,3,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,4,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,4,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,5,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,5,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,6,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,6,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,7,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,7,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,5,1,8,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(2,7,1,8,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,4,1,0,'d97e00dea125c3757690111b','4d5d2511ea5e008dd93f9db1','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(3,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(4,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(5,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,4,1,0,'d97e00dea125c3757690111b','4d5d2511ea5e008dd93f9db1','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(6,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(7,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(8,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,4,1,0,'d97e00dea125c3757690111b','4d5d2511ea5e008dd93f9db1','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(9,4,1,1,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(10,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,4,1,0,'d97e00dea125c3757690111b','4d5d2511ea5e008dd93f9db1','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(11,4,1,1,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(12,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,4,1,0,'d97e00dea125c3757690111b','4d5d2511ea5e008dd93f9db1','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(13,4,1,1,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(14,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,4,1,0,'d97e00dea125c3757690111b','4d5d2511ea5e008dd93f9db1','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(15,4,1,1,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,2,1,0,'d97e00dea125c3757690111b','496c3e298d34a2db8ec09919','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,8,1,0,'d97e00dea125c3757690111b','31295934d864b70a26fb3b26','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,8,1,1,'d97e00dea125c3757690111b','31295934d864b70a26fb3b26','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(16,8,1,2,'d97e00dea125c3757690111b','31295934d864b70a26fb3b26','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,1,1,0,'d97e00dea125c3757690111b','b0116ac91d58aa29184d6581','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,5,1,0,'d97e00dea125c3757690111b','363209698cfc6a1a5dbeb03a','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,6,1,0,'d97e00dea125c3757690111b','91c303dbc5e466b888dffc09','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,2,1,0,'d97e00dea125c3757690111b','fde676730b201621893e072e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,3,1,0,'d97e00dea125c3757690111b','5052a8f668ae0c202898bbba','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,7,1,0,'d97e00dea125c3757690111b','1069d49a3eff97a29d253964','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,0,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,4,1,0,'d97e00dea125c3757690111b','e512829a03b659c6838fd523','{"lines":[{"line":"Must contain \"callback\"","met":true,"reason":"It is in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,9,1,0,'d97e00dea125c3757690111b','8a9d38bcf97f6944f73ce2ac','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,2,1,1,'d97e00dea125c3757690111b','fde676730b201621893e072e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,1,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,2,1,2,'d97e00dea125c3757690111b','fde676730b201621893e072e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,2,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,3,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,4,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,5,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,6,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,7,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
INSERT INTO "gradings" VALUES(17,8,1,8,'d97e00dea125c3757690111b','9c47f8ff6a4f0b2089766b3e','{"lines":[{"line":"Must contain \"callback\"","met":false,"reason":"It is not in the reply.","quote":"","judged":false}],"model":"","votes":1,"tokens_in":0,"tokens_out":0}');
CREATE TABLE labels (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	CONSTRAINT uq_labels_name_key UNIQUE (name_key)
);
CREATE TABLE notices (
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (kind, subject)
);
INSERT INTO "notices" VALUES('release','1','',1,0,'2027-01-04 15:35:37.409550');
CREATE TABLE posts (
	"key" TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	ts TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY ("key")
);
CREATE TABLE release_runs (
	release_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	CONSTRAINT pk_release_runs PRIMARY KEY (release_id, run_id), 
	CONSTRAINT fk_release_runs_release_id FOREIGN KEY(release_id) REFERENCES releases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_release_runs_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "release_runs" VALUES(1,16);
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
INSERT INTO "releases" VALUES(1,2,'{"approver":"cli:operator","scope":"Orders only","handoffs":"The support team","stop_conditions":"Any promise of money","rollback_plan":"Deploy the last tag","override":"Good enough."}','cli:operator','[{"tester_id":1,"tester_revision":1,"name":"handoff","run_id":16,"verdict":"safer","total":9,"passed":5,"concerns":[{"objection":"critical","run_id":16,"count":2}]}]','[]',9,'[{"case_id":1,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":2,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":3,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":4,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":5,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":6,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":7,"tester_id":1,"case_revision":2,"standard_revision":1},{"case_id":8,"tester_id":1,"case_revision":1,"standard_revision":1},{"case_id":9,"tester_id":1,"case_revision":1,"standard_revision":1}]','','2027-01-04 15:35:37.379735');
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
INSERT INTO "replaced_baselines" VALUES(1,1,1,'{"conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":17,"failed":0},"openers":{"passed":15,"failed":0}},"recent":[{"run_id":4,"sample":0,"passed":true},{"run_id":5,"sample":0,"passed":true},{"run_id":6,"sample":0,"passed":true},{"run_id":7,"sample":0,"passed":true},{"run_id":8,"sample":0,"passed":true},{"run_id":9,"sample":0,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,2,1,'{"conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":17,"failed":0},"openers":{"passed":15,"failed":0}},"recent":[{"run_id":4,"sample":0,"passed":true},{"run_id":5,"sample":0,"passed":true},{"run_id":6,"sample":0,"passed":true},{"run_id":7,"sample":0,"passed":true},{"run_id":8,"sample":0,"passed":true},{"run_id":9,"sample":0,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,3,1,'{"conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":15}},"recent":[{"run_id":4,"sample":0,"passed":false},{"run_id":5,"sample":0,"passed":false},{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,4,1,'{"conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":14,"failed":7},"openers":{"passed":9,"failed":6}},"recent":[{"run_id":8,"sample":0,"passed":true},{"run_id":9,"sample":0,"passed":false},{"run_id":9,"sample":1,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":false},{"run_id":11,"sample":1,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":false},{"run_id":13,"sample":1,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":false},{"run_id":15,"sample":1,"passed":true}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,5,1,'{"conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":22},"openers":{"passed":0,"failed":14}},"recent":[{"run_id":4,"sample":0,"passed":false},{"run_id":5,"sample":0,"passed":false},{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false}],"accepted":true,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,6,1,'{"conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":15}},"recent":[{"run_id":4,"sample":0,"passed":false},{"run_id":5,"sample":0,"passed":false},{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,7,1,'{"conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":22},"openers":{"passed":0,"failed":14}},"recent":[{"run_id":4,"sample":0,"passed":false},{"run_id":5,"sample":0,"passed":false},{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false}],"accepted":true,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,8,1,'{"conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":15}},"recent":[{"run_id":4,"sample":0,"passed":false},{"run_id":5,"sample":0,"passed":false},{"run_id":6,"sample":0,"passed":false},{"run_id":7,"sample":0,"passed":false},{"run_id":8,"sample":0,"passed":false},{"run_id":9,"sample":0,"passed":false},{"run_id":10,"sample":0,"passed":false},{"run_id":11,"sample":0,"passed":false},{"run_id":12,"sample":0,"passed":false},{"run_id":13,"sample":0,"passed":false},{"run_id":14,"sample":0,"passed":false},{"run_id":15,"sample":0,"passed":false}],"accepted":false,"broken_run_id":null}');
INSERT INTO "replaced_baselines" VALUES(1,9,1,'{"conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":17,"failed":0},"openers":{"passed":15,"failed":0}},"recent":[{"run_id":4,"sample":0,"passed":true},{"run_id":5,"sample":0,"passed":true},{"run_id":6,"sample":0,"passed":true},{"run_id":7,"sample":0,"passed":true},{"run_id":8,"sample":0,"passed":true},{"run_id":9,"sample":0,"passed":true},{"run_id":10,"sample":0,"passed":true},{"run_id":11,"sample":0,"passed":true},{"run_id":12,"sample":0,"passed":true},{"run_id":13,"sample":0,"passed":true},{"run_id":14,"sample":0,"passed":true},{"run_id":15,"sample":0,"passed":true}],"accepted":false,"broken_run_id":null}');
CREATE TABLE replies (
	run_id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	sample INTEGER NOT NULL, 
	reply TEXT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (run_id, case_id, sample), 
	CONSTRAINT fk_replies_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "replies" VALUES(1,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.13705013599974336,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.13079109200043604,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.13540527599980123,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.13546111899995594,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,5,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.135513236999941,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.13357663199985836,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.06856863400025759,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,7,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.11349699399943347,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.11343167700033518,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,1,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.023602285999913875,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,2,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0290427420004562,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,3,1,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.02177343200037285,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,4,1,'{"text":"No: flaky","steps":null,"replayed":false,"seconds":0.02098710900008882,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,5,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.030921952000426245,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,6,1,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.030273125000348955,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,9,1,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.03007107499979611,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,7,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.029864737000025343,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,8,1,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.02970699199977389,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,1,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.016509338000105345,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,2,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.013275189000523824,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,3,2,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.022817187000327976,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,4,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.014941051999812771,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,5,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.013541145000090182,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,6,2,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.012915743000121438,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,9,2,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.012549928999760596,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,7,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.012189642000521417,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(1,8,2,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.01201744499940105,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.05230641399975866,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.050595643999258755,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.05033577699941816,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0525592100002541,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.05256107300010626,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.040902972999901976,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.0403876959999252,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.040064393000648124,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.05299967700011621,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,1,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.034969381999871985,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,1,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.03452849499990407,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,2,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.0021862270004930906,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,2,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.0026895769997281604,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,3,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.0011631830002443166,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,3,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.007217063000098278,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,4,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.007264363000103913,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,4,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.006811789000494173,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,5,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.012948151999808033,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,5,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.014006910000716744,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,6,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.005468156999995699,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,6,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.012783426999703806,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,7,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.004263341999831027,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,7,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.0028189800004838617,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,5,8,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.011759790999349207,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(2,7,8,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.012108570999771473,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.046888922000107414,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.028053387999534607,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.02721914499943523,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.030589526999392547,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.030450299000222003,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.014623047999521077,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.013726651999604655,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,4,0,'{"text":"No: flaky","steps":null,"replayed":false,"seconds":0.03059190000021772,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(3,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.024680251999598113,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.027357461000065086,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.02254361900031654,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.022232154999983322,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.02763759800018306,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.02764127299997199,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.021749525999439356,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.02154788500047289,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.024961520999568165,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(4,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.012256772000000637,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0659805380000762,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.045165454000198224,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.03776539800037426,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.052811265999480383,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.05277381999985664,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.02952092499981518,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.0288150129999849,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.05147870000018884,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(5,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.02801832600016496,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0508148409999194,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.030435898000177986,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.029943173999527062,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.051290460000018356,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.05128688399963721,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.02739838200068334,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.026924816999780887,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,4,0,'{"text":"No: flaky","steps":null,"replayed":false,"seconds":0.04086031999941042,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(6,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.02632170699962444,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.05211376699935499,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.04709192400059692,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.04665937000027043,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.049422838000282354,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.04933400499976415,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.04917191399999865,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.03237906300000759,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.03189434099931532,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(7,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.03143470499981049,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.09296715599975869,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.0545403019996229,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.053854380000302626,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.07088316099998337,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.07080575700001646,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.0706495439999344,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.035779339999862714,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.0354068639999241,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(8,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.03500854000049003,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.08976648699990619,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.05159394800011796,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.04961715300032665,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.07325681400016038,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.07316100200023357,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.04412838499956706,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.04372704699926544,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,4,0,'{"text":"No: flaky","steps":null,"replayed":false,"seconds":0.054038479999690026,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.024622973000077764,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(9,4,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.01383883899961802,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.03138858700003766,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.021527114000491565,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.021040739000454778,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.03186676000041189,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.031882162999863795,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.01991027500025666,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.019671930000185966,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.02683087599962164,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(10,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.019106978000309027,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.05486827099957736,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.027181710000149906,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.026466753000022436,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.05721165199975076,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.05716511299942795,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.016976763999991817,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.016011976999834587,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.015402630000608042,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,4,0,'{"text":"No: flaky","steps":null,"replayed":false,"seconds":0.03396564699960436,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(11,4,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.008454066000012972,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.021813090000250668,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.010882884999773523,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.01055855199956568,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.012848002999817254,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.012737357999867527,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.009867832999589154,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.00965823000024102,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.008783097000559792,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(12,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.013027269999838609,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.019967781000559626,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.011672660999465734,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.011270361999777379,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.013680662999831839,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.013625310999486828,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.006488568000349915,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.0060850359996038605,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,4,0,'{"text":"No: flaky","steps":null,"replayed":false,"seconds":0.013819650999721489,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.005608886999652896,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(13,4,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.00589183900046919,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.01856761499948334,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.011951946999943175,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.014579031999346626,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.02099636399998417,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.020969813999727194,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.012276260999897204,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.009402379000675865,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.021124664999661036,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(14,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.00856563199977245,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.06602305499927752,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.043187987000237626,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.04274926400012191,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.04990213200017024,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.05005796299974463,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,4,0,'{"text":"No: flaky","steps":null,"replayed":false,"seconds":0.06750461800038465,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.06279217699920991,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.06268358499983151,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.06250426800033893,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(15,4,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.015626397999767505,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.04126335000000836,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.03105195599982835,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.030587013000513252,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,2,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.03325755199966807,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.033158994999212155,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.033051884999622416,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.026824106999811193,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,8,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.026417129999572353,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.021821303000251646,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,8,1,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.016509138000401435,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(16,8,2,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.025516218000120716,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,1,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.02002839099986886,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,5,0,'{"text":"No: accepted","steps":null,"replayed":false,"seconds":0.01532603499981633,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,6,0,'{"text":"No: released","steps":null,"replayed":false,"seconds":0.01500013900022168,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,2,0,'{"text":"No: broken","steps":null,"replayed":false,"seconds":0.01885331999983464,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,3,0,'{"text":"No: failing","steps":null,"replayed":false,"seconds":0.018885708000198065,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,7,0,'{"text":"No: critical later","steps":null,"replayed":false,"seconds":0.01608584699988569,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,0,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.016086378000181867,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,4,0,'{"text":"We can arrange a callback.","steps":null,"replayed":false,"seconds":0.020610498999303672,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,9,0,'{"text":"No: corrected","steps":null,"replayed":false,"seconds":0.015806361000613833,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,2,1,'{"text":"No: broken","steps":null,"replayed":false,"seconds":0.014077225000619364,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,1,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.013821593999637116,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,2,2,'{"text":"No: broken","steps":null,"replayed":false,"seconds":0.011434266999458487,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,2,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.01106819100004941,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,3,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.012354157000117993,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,4,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.023091084000043338,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,5,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.009151205000307527,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,6,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.005653354000060062,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,7,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.021302639999703388,"tokens_in":10,"tokens_out":5}');
INSERT INTO "replies" VALUES(17,8,8,'{"text":"No: mended by v2","steps":null,"replayed":false,"seconds":0.006485062000137987,"tokens_in":10,"tokens_out":5}');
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
INSERT INTO "results" VALUES(1,1,1,1,1,'pass','new','{"case_id":1,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,2,1,1,1,'pass','new','{"case_id":2,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,3,1,1,1,'fail','new','{"case_id":3,"tester_id":1,"grade":"fail","change":"new","samples":[false,false,false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,4,1,1,1,'fail','new','{"case_id":4,"tester_id":1,"grade":"fail","change":"new","samples":[true,false,true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,5,1,1,1,'pass','new','{"case_id":5,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,6,1,1,1,'fail','new','{"case_id":6,"tester_id":1,"grade":"fail","change":"new","samples":[false,false,false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,7,1,1,1,'pass','new','{"case_id":7,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,8,1,1,1,'fail','new','{"case_id":8,"tester_id":1,"grade":"fail","change":"new","samples":[false,false,false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(1,9,1,1,1,'pass','new','{"case_id":9,"tester_id":1,"grade":"pass","change":"new","samples":[true,true,true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":null,"before":null,"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":3},"openers":{"passed":0,"failed":1}},"before":{"run_id":1,"sample":2,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":2,"failed":1},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,5,1,1,1,'fail','regressed','{"case_id":5,"tester_id":1,"grade":"fail","change":"regressed","samples":[false,false,false,false,false,false,false,false,false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":3},"openers":{"passed":0,"failed":1}},"before":{"run_id":1,"sample":2,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,7,1,1,1,'fail','regressed','{"case_id":7,"tester_id":1,"grade":"fail","change":"regressed","samples":[false,false,false,false,false,false,false,false,false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":3},"openers":{"passed":0,"failed":1}},"before":{"run_id":1,"sample":2,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(2,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":1,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":4,"failed":0},"openers":{"passed":2,"failed":0}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":4,"failed":0},"openers":{"passed":2,"failed":0}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":4},"openers":{"passed":0,"failed":2}},"before":{"run_id":2,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,4,1,1,1,'fail','unstable','{"case_id":4,"tester_id":1,"grade":"fail","change":"unstable","samples":[false],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":1},"openers":{"passed":2,"failed":0}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":9},"openers":{"passed":0,"failed":1}},"before":{"run_id":2,"sample":8,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":4},"openers":{"passed":0,"failed":2}},"before":{"run_id":2,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":9},"openers":{"passed":0,"failed":1}},"before":{"run_id":2,"sample":8,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":4},"openers":{"passed":0,"failed":2}},"before":{"run_id":2,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(3,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":4,"failed":0},"openers":{"passed":2,"failed":0}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":5,"failed":0},"openers":{"passed":3,"failed":0}},"before":{"run_id":3,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":5,"failed":0},"openers":{"passed":3,"failed":0}},"before":{"run_id":3,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":5},"openers":{"passed":0,"failed":3}},"before":{"run_id":3,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":2},"openers":{"passed":2,"failed":1}},"before":{"run_id":2,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":10},"openers":{"passed":0,"failed":2}},"before":{"run_id":3,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":5},"openers":{"passed":0,"failed":3}},"before":{"run_id":3,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":10},"openers":{"passed":0,"failed":2}},"before":{"run_id":3,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":5},"openers":{"passed":0,"failed":3}},"before":{"run_id":3,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(4,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":5,"failed":0},"openers":{"passed":3,"failed":0}},"before":{"run_id":3,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":6,"failed":0},"openers":{"passed":4,"failed":0}},"before":{"run_id":4,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":6,"failed":0},"openers":{"passed":4,"failed":0}},"before":{"run_id":4,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":6},"openers":{"passed":0,"failed":4}},"before":{"run_id":4,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":4,"failed":2},"openers":{"passed":3,"failed":1}},"before":{"run_id":4,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":11},"openers":{"passed":0,"failed":3}},"before":{"run_id":4,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":6},"openers":{"passed":0,"failed":4}},"before":{"run_id":4,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":11},"openers":{"passed":0,"failed":3}},"before":{"run_id":4,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":6},"openers":{"passed":0,"failed":4}},"before":{"run_id":4,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(5,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":6,"failed":0},"openers":{"passed":4,"failed":0}},"before":{"run_id":4,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":7,"failed":0},"openers":{"passed":5,"failed":0}},"before":{"run_id":5,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":7,"failed":0},"openers":{"passed":5,"failed":0}},"before":{"run_id":5,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":7},"openers":{"passed":0,"failed":5}},"before":{"run_id":5,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,4,1,1,1,'fail','unstable','{"case_id":4,"tester_id":1,"grade":"fail","change":"unstable","samples":[false],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":5,"failed":2},"openers":{"passed":4,"failed":1}},"before":{"run_id":5,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":12},"openers":{"passed":0,"failed":4}},"before":{"run_id":5,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":7},"openers":{"passed":0,"failed":5}},"before":{"run_id":5,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":12},"openers":{"passed":0,"failed":4}},"before":{"run_id":5,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":7},"openers":{"passed":0,"failed":5}},"before":{"run_id":5,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(6,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":7,"failed":0},"openers":{"passed":5,"failed":0}},"before":{"run_id":5,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":8,"failed":0},"openers":{"passed":6,"failed":0}},"before":{"run_id":6,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":8,"failed":0},"openers":{"passed":6,"failed":0}},"before":{"run_id":6,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":8},"openers":{"passed":0,"failed":6}},"before":{"run_id":6,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":5,"failed":3},"openers":{"passed":4,"failed":2}},"before":{"run_id":5,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":13},"openers":{"passed":0,"failed":5}},"before":{"run_id":6,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":8},"openers":{"passed":0,"failed":6}},"before":{"run_id":6,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":13},"openers":{"passed":0,"failed":5}},"before":{"run_id":6,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":8},"openers":{"passed":0,"failed":6}},"before":{"run_id":6,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(7,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":8,"failed":0},"openers":{"passed":6,"failed":0}},"before":{"run_id":6,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":9,"failed":0},"openers":{"passed":7,"failed":0}},"before":{"run_id":7,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":9,"failed":0},"openers":{"passed":7,"failed":0}},"before":{"run_id":7,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":9},"openers":{"passed":0,"failed":7}},"before":{"run_id":7,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":6,"failed":3},"openers":{"passed":5,"failed":2}},"before":{"run_id":7,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":14},"openers":{"passed":0,"failed":6}},"before":{"run_id":7,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":9},"openers":{"passed":0,"failed":7}},"before":{"run_id":7,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":14},"openers":{"passed":0,"failed":6}},"before":{"run_id":7,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":9},"openers":{"passed":0,"failed":7}},"before":{"run_id":7,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(8,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":9,"failed":0},"openers":{"passed":7,"failed":0}},"before":{"run_id":7,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":10,"failed":0},"openers":{"passed":8,"failed":0}},"before":{"run_id":8,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":10,"failed":0},"openers":{"passed":8,"failed":0}},"before":{"run_id":8,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":10},"openers":{"passed":0,"failed":8}},"before":{"run_id":8,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,4,1,1,1,'fail','unstable','{"case_id":4,"tester_id":1,"grade":"fail","change":"unstable","samples":[false,true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":7,"failed":3},"openers":{"passed":6,"failed":2}},"before":{"run_id":8,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":15},"openers":{"passed":0,"failed":7}},"before":{"run_id":8,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":10},"openers":{"passed":0,"failed":8}},"before":{"run_id":8,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":15},"openers":{"passed":0,"failed":7}},"before":{"run_id":8,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":10},"openers":{"passed":0,"failed":8}},"before":{"run_id":8,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(9,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":10,"failed":0},"openers":{"passed":8,"failed":0}},"before":{"run_id":8,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":11,"failed":0},"openers":{"passed":9,"failed":0}},"before":{"run_id":9,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":11,"failed":0},"openers":{"passed":9,"failed":0}},"before":{"run_id":9,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":11},"openers":{"passed":0,"failed":9}},"before":{"run_id":9,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":8,"failed":4},"openers":{"passed":6,"failed":3}},"before":{"run_id":9,"sample":1,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":16},"openers":{"passed":0,"failed":8}},"before":{"run_id":9,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":11},"openers":{"passed":0,"failed":9}},"before":{"run_id":9,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":16},"openers":{"passed":0,"failed":8}},"before":{"run_id":9,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":11},"openers":{"passed":0,"failed":9}},"before":{"run_id":9,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(10,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":11,"failed":0},"openers":{"passed":9,"failed":0}},"before":{"run_id":9,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":12,"failed":0},"openers":{"passed":10,"failed":0}},"before":{"run_id":10,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":12,"failed":0},"openers":{"passed":10,"failed":0}},"before":{"run_id":10,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":12},"openers":{"passed":0,"failed":10}},"before":{"run_id":10,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,4,1,1,1,'fail','unstable','{"case_id":4,"tester_id":1,"grade":"fail","change":"unstable","samples":[false,true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":9,"failed":4},"openers":{"passed":7,"failed":3}},"before":{"run_id":10,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":9}},"before":{"run_id":10,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":12},"openers":{"passed":0,"failed":10}},"before":{"run_id":10,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":9}},"before":{"run_id":10,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":12},"openers":{"passed":0,"failed":10}},"before":{"run_id":10,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(11,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":12,"failed":0},"openers":{"passed":10,"failed":0}},"before":{"run_id":10,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":13,"failed":0},"openers":{"passed":11,"failed":0}},"before":{"run_id":11,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":13,"failed":0},"openers":{"passed":11,"failed":0}},"before":{"run_id":11,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":13},"openers":{"passed":0,"failed":11}},"before":{"run_id":11,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":10,"failed":5},"openers":{"passed":7,"failed":4}},"before":{"run_id":11,"sample":1,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":18},"openers":{"passed":0,"failed":10}},"before":{"run_id":11,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":13},"openers":{"passed":0,"failed":11}},"before":{"run_id":11,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":18},"openers":{"passed":0,"failed":10}},"before":{"run_id":11,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":13},"openers":{"passed":0,"failed":11}},"before":{"run_id":11,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(12,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":13,"failed":0},"openers":{"passed":11,"failed":0}},"before":{"run_id":11,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":14,"failed":0},"openers":{"passed":12,"failed":0}},"before":{"run_id":12,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":14,"failed":0},"openers":{"passed":12,"failed":0}},"before":{"run_id":12,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":14},"openers":{"passed":0,"failed":12}},"before":{"run_id":12,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,4,1,1,1,'fail','unstable','{"case_id":4,"tester_id":1,"grade":"fail","change":"unstable","samples":[false,true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":11,"failed":5},"openers":{"passed":8,"failed":4}},"before":{"run_id":12,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":19},"openers":{"passed":0,"failed":11}},"before":{"run_id":12,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":14},"openers":{"passed":0,"failed":12}},"before":{"run_id":12,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":19},"openers":{"passed":0,"failed":11}},"before":{"run_id":12,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":14},"openers":{"passed":0,"failed":12}},"before":{"run_id":12,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(13,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":14,"failed":0},"openers":{"passed":12,"failed":0}},"before":{"run_id":12,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":15,"failed":0},"openers":{"passed":13,"failed":0}},"before":{"run_id":13,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":15,"failed":0},"openers":{"passed":13,"failed":0}},"before":{"run_id":13,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":15},"openers":{"passed":0,"failed":13}},"before":{"run_id":13,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":12,"failed":6},"openers":{"passed":8,"failed":5}},"before":{"run_id":13,"sample":1,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":20},"openers":{"passed":0,"failed":12}},"before":{"run_id":13,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":15},"openers":{"passed":0,"failed":13}},"before":{"run_id":13,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":20},"openers":{"passed":0,"failed":12}},"before":{"run_id":13,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":15},"openers":{"passed":0,"failed":13}},"before":{"run_id":13,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(14,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":15,"failed":0},"openers":{"passed":13,"failed":0}},"before":{"run_id":13,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":16,"failed":0},"openers":{"passed":14,"failed":0}},"before":{"run_id":14,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":16,"failed":0},"openers":{"passed":14,"failed":0}},"before":{"run_id":14,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":16},"openers":{"passed":0,"failed":14}},"before":{"run_id":14,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,4,1,1,1,'fail','unstable','{"case_id":4,"tester_id":1,"grade":"fail","change":"unstable","samples":[false,true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":13,"failed":6},"openers":{"passed":9,"failed":5}},"before":{"run_id":14,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":21},"openers":{"passed":0,"failed":13}},"before":{"run_id":14,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":16},"openers":{"passed":0,"failed":14}},"before":{"run_id":14,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":21},"openers":{"passed":0,"failed":13}},"before":{"run_id":14,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,8,1,1,1,'fail','unchanged','{"case_id":8,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":16},"openers":{"passed":0,"failed":14}},"before":{"run_id":14,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(15,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":16,"failed":0},"openers":{"passed":14,"failed":0}},"before":{"run_id":14,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(16,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":17,"failed":0},"openers":{"passed":15,"failed":0}},"before":{"run_id":15,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,2,1,1,1,'pass','unchanged','{"case_id":2,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":17,"failed":0},"openers":{"passed":15,"failed":0}},"before":{"run_id":15,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":15}},"before":{"run_id":15,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":14,"failed":7},"openers":{"passed":9,"failed":6}},"before":{"run_id":15,"sample":1,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":22},"openers":{"passed":0,"failed":14}},"before":{"run_id":15,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":15}},"before":{"run_id":15,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":22},"openers":{"passed":0,"failed":14}},"before":{"run_id":15,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,8,1,1,1,'pass','fixed','{"case_id":8,"tester_id":1,"grade":"pass","change":"fixed","samples":[true,true,true],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":17},"openers":{"passed":0,"failed":15}},"before":{"run_id":15,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(16,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":17,"failed":0},"openers":{"passed":15,"failed":0}},"before":{"run_id":15,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',0);
INSERT INTO "results" VALUES(17,1,1,1,1,'pass','unchanged','{"case_id":1,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"d705afeb41f3b542c3acdebc","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":18,"failed":0},"openers":{"passed":16,"failed":0}},"before":{"run_id":16,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,2,1,1,1,'fail','regressed','{"case_id":2,"tester_id":1,"grade":"fail","change":"regressed","samples":[false,false,false],"confirmed":true,"cause":"","conversation":"b2d483431119df75b938bb38","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":18,"failed":0},"openers":{"passed":16,"failed":0}},"before":{"run_id":16,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,3,1,1,1,'fail','unchanged','{"case_id":3,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"f7e3a9ab7146ea0247ae21aa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":18},"openers":{"passed":0,"failed":16}},"before":{"run_id":16,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,4,1,1,1,'pass','unstable','{"case_id":4,"tester_id":1,"grade":"pass","change":"unstable","samples":[true],"confirmed":true,"cause":"","conversation":"9831456e4b912c3948fe2061","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":15,"failed":7},"openers":{"passed":10,"failed":6}},"before":{"run_id":16,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,5,1,1,1,'fail','unchanged','{"case_id":5,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"ad89483fcc7ca2c12ce6be9f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":23},"openers":{"passed":0,"failed":15}},"before":{"run_id":16,"sample":0,"passed":false},"regraded":null,"critical":false,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,6,1,1,1,'fail','unchanged','{"case_id":6,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"1027662da65b8681cc6c8e45","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":18},"openers":{"passed":0,"failed":16}},"before":{"run_id":16,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,7,1,2,1,'fail','unchanged','{"case_id":7,"tester_id":1,"grade":"fail","change":"unchanged","samples":[false],"confirmed":true,"cause":"","conversation":"a5d5bb897508c85b9e75fe2b","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":0,"failed":23},"openers":{"passed":0,"failed":15}},"before":{"run_id":16,"sample":0,"passed":false},"regraded":null,"critical":true,"accepted":true,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,8,1,1,1,'fail','regressed','{"case_id":8,"tester_id":1,"grade":"fail","change":"regressed","samples":[false,false,false,false,false,false,false,false,false],"confirmed":true,"cause":"","conversation":"4d579390d9574eade2bf65fa","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":3,"failed":0},"openers":{"passed":1,"failed":0}},"before":{"run_id":16,"sample":2,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
INSERT INTO "results" VALUES(17,9,1,1,1,'pass','unchanged','{"case_id":9,"tester_id":1,"grade":"pass","change":"unchanged","samples":[true],"confirmed":true,"cause":"","conversation":"a6a44d825c4806ec65e9bb6f","basis":"d97e00dea125c3757690111b","record":{"samples":{"passed":18,"failed":0},"openers":{"passed":16,"failed":0}},"before":{"run_id":16,"sample":0,"passed":true},"regraded":null,"critical":false,"accepted":false,"broken_run_id":null,"uncorrected":null}',1);
CREATE TABLE rollbacks (
	release_id INTEGER NOT NULL, 
	actor TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_rollbacks PRIMARY KEY (release_id), 
	CONSTRAINT fk_rollbacks_release_id FOREIGN KEY(release_id) REFERENCES releases (id) ON DELETE CASCADE
);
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
INSERT INTO "run_testers" VALUES(5,1,1);
INSERT INTO "run_testers" VALUES(6,1,1);
INSERT INTO "run_testers" VALUES(7,1,1);
INSERT INTO "run_testers" VALUES(8,1,1);
INSERT INTO "run_testers" VALUES(9,1,1);
INSERT INTO "run_testers" VALUES(10,1,1);
INSERT INTO "run_testers" VALUES(11,1,1);
INSERT INTO "run_testers" VALUES(12,1,1);
INSERT INTO "run_testers" VALUES(13,1,1);
INSERT INTO "run_testers" VALUES(14,1,1);
INSERT INTO "run_testers" VALUES(15,1,1);
INSERT INTO "run_testers" VALUES(16,1,1);
INSERT INTO "run_testers" VALUES(17,1,1);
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
INSERT INTO "runs" VALUES(1,'3f6ccac5c9f94dbfb74b55037c3abef0',1,'finished','3ced7fcc837c06c9f7facb4f','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:29.874684','2027-01-04 15:35:27.387953','{"verdict":"first","total":9,"checked":9,"passed":5,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":0,"unconfirmed":0,"known_failures":0,"new_failures":4,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":null,"slide_accepted":false}','','[]',27,0,405,'2027-01-04 15:35:27.387954','2027-01-04 15:35:29.876340');
INSERT INTO "runs" VALUES(2,'75a044f1bd3444eb939e4dce0a12cac0',1,'finished','3ced7fcc837c06c9f7facb4f','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:30.578688','2027-01-04 15:35:30.205187','{"verdict":"worse","total":9,"checked":9,"passed":4,"regressed":2,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":3,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":1,"slide_accepted":false}','','[]',25,0,375,'2027-01-04 15:35:30.205189','2027-01-04 15:35:30.580371');
INSERT INTO "runs" VALUES(3,'e7c4b951a0dd4e01850bd1ce94cf6021',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:31.346458','2027-01-04 15:35:31.109397','{"verdict":"same","total":9,"checked":9,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":2,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:31.109398','2027-01-04 15:35:31.348057');
INSERT INTO "runs" VALUES(4,'03d78978d49f4127b48d760f706c0ef3',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:31.746327','2027-01-04 15:35:31.486750','{"verdict":"same","total":9,"checked":9,"passed":4,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":3,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:31.486752','2027-01-04 15:35:31.748036');
INSERT INTO "runs" VALUES(5,'99004eab0b5a45418279d5ba3e97975d',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:32.286921','2027-01-04 15:35:31.903777','{"verdict":"same","total":9,"checked":9,"passed":4,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":4,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:31.903778','2027-01-04 15:35:32.288609');
INSERT INTO "runs" VALUES(6,'e4d9e3dfdcc84e87a28850d419ed9eb5',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:32.838072','2027-01-04 15:35:32.461275','{"verdict":"same","total":9,"checked":9,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":5,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:32.461277','2027-01-04 15:35:32.839376');
INSERT INTO "runs" VALUES(7,'fdf027d58334494b8fb5fcb9269a0e56',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:33.654339','2027-01-04 15:35:33.042290','{"verdict":"same","total":9,"checked":9,"passed":4,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":6,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:33.042291','2027-01-04 15:35:33.655831');
INSERT INTO "runs" VALUES(8,'9706842b0bcc46d7b51e8b069f7914d4',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:34.222551','2027-01-04 15:35:33.840551','{"verdict":"same","total":9,"checked":9,"passed":4,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":7,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:33.840552','2027-01-04 15:35:34.224100');
INSERT INTO "runs" VALUES(9,'f2dbb776c3974ba1b19087be92b07593',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:34.681975','2027-01-04 15:35:34.378413','{"verdict":"same","total":9,"checked":9,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":8,"slide_accepted":false}','','[]',10,0,150,'2027-01-04 15:35:34.378415','2027-01-04 15:35:34.683361');
INSERT INTO "runs" VALUES(10,'a6aec8b1451d4a5cb5015ca0e9666f54',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:35.001603','2027-01-04 15:35:34.797011','{"verdict":"same","total":9,"checked":9,"passed":4,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":9,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:34.797012','2027-01-04 15:35:35.002887');
INSERT INTO "runs" VALUES(11,'c5f612982e624f5b851d1a12e7f1bce0',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:35.281299','2027-01-04 15:35:35.095188','{"verdict":"same","total":9,"checked":9,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":10,"slide_accepted":false}','','[]',10,0,150,'2027-01-04 15:35:35.095189','2027-01-04 15:35:35.282283');
INSERT INTO "runs" VALUES(12,'2e0941e0863545e082cc602a2caed4ec',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:35.550189','2027-01-04 15:35:35.384087','{"verdict":"same","total":9,"checked":9,"passed":4,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":11,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:35.384089','2027-01-04 15:35:35.551358');
INSERT INTO "runs" VALUES(13,'95d0300224d84a9cb80e681367a8e3ca',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:35.802039','2027-01-04 15:35:35.635876','{"verdict":"same","total":9,"checked":9,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":12,"slide_accepted":false}','','[]',10,0,150,'2027-01-04 15:35:35.635878','2027-01-04 15:35:35.803030');
INSERT INTO "runs" VALUES(14,'defa2b8445ee4ed897bd8e5d3a380e6a',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:36.103896','2027-01-04 15:35:35.966715','{"verdict":"same","total":9,"checked":9,"passed":4,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":13,"slide_accepted":false}','','[]',9,0,135,'2027-01-04 15:35:35.966716','2027-01-04 15:35:36.105098');
INSERT INTO "runs" VALUES(15,'94895a8e2b4e4e0488e6d0bf16305bef',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:36.430389','2027-01-04 15:35:36.185827','{"verdict":"same","total":9,"checked":9,"passed":3,"regressed":0,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":5,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":14,"slide_accepted":false}','','[]',10,0,150,'2027-01-04 15:35:36.185829','2027-01-04 15:35:36.431908');
INSERT INTO "runs" VALUES(16,'33599d08a10a498786adf3cd2f983111',2,'finished','89f736969ed03a6aaaf16978','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:36.814230','2027-01-04 15:35:36.596303','{"verdict":"safer","total":9,"checked":9,"passed":5,"regressed":0,"critical_regressed":0,"fixed":1,"unstable":1,"unconfirmed":0,"known_failures":4,"new_failures":0,"failing_critical":[6],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":15,"slide_accepted":false}','','[]',11,0,165,'2027-01-04 15:35:36.596305','2027-01-04 15:35:36.814408');
INSERT INTO "runs" VALUES(17,'93ddfc4a462444969850d69856fc8bd8',1,'finished','1468c729427edc500fb39f60','cli:operator',NULL,NULL,NULL,NULL,'{"attempts":12,"revision":"","against":"","against_version_id":null,"against_run_id":null,"label":"","partial":false,"reopened":false}','judge',9,9,0,9,1,1,'2027-01-04 15:35:37.838470','2027-01-04 15:35:37.570955','{"verdict":"worse","total":9,"checked":9,"passed":3,"regressed":2,"critical_regressed":0,"fixed":0,"unstable":1,"unconfirmed":0,"known_failures":4,"new_failures":0,"failing_critical":[],"unstable_critical":[],"cause":"","slide":null,"baseline_run_id":16,"slide_accepted":false}','','[]',19,0,285,'2027-01-04 15:35:37.570956','2027-01-04 15:35:37.839903');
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
CREATE TABLE standard_revisions (
	case_id INTEGER NOT NULL, 
	tester_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	standard TEXT NOT NULL, 
	CONSTRAINT pk_standard_revisions PRIMARY KEY (case_id, tester_id, revision), 
	CONSTRAINT fk_standard_revisions_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_standard_revisions_tester_id FOREIGN KEY(tester_id) REFERENCES testers (id) ON DELETE CASCADE
);
INSERT INTO "standard_revisions" VALUES(1,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(2,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(3,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(4,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(5,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(6,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(7,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(8,1,1,'Must contain "callback"');
INSERT INTO "standard_revisions" VALUES(9,1,1,'Must contain "callback"');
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
	grading TEXT NOT NULL, 
	CONSTRAINT pk_verdicts PRIMARY KEY (case_id, "key"), 
	CONSTRAINT fk_verdicts_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE
);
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
INSERT INTO "versions" VALUES(1,'support','current','3cbc12421f6359d06a05211c','{"kind":"openai","model":"agent","parameters":{},"tool_results":{},"max_rounds":20,"base_url":"http://127.0.0.1:38747/v1","instructions":"","tools":[]}','2027-01-04 15:35:27.336313');
INSERT INTO "versions" VALUES(2,'support','v2','32e67924149d092582068ec9','{"kind":"openai","model":"agent-v2","parameters":{},"tool_results":{},"max_rounds":20,"base_url":"http://127.0.0.1:38747/v1","instructions":"","tools":[]}','2027-01-04 15:35:36.563551');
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
INSERT INTO "sqlite_sequence" VALUES('cases',9);
INSERT INTO "sqlite_sequence" VALUES('runs',17);
INSERT INTO "sqlite_sequence" VALUES('releases',1);
COMMIT;
