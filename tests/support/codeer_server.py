"""A loopback Codeer, written from the contract that its published client and documentation describe.

It begins with v1 archived, v2 published and v3 a draft, and with one Tester.
"""

import itertools
import json
import uuid

from aiohttp import web
from aiohttp.test_utils import TestServer

EXTERNAL = "/api/v1/external"
EVAL = f"{EXTERNAL}/eval"


def ok(data, pagination=None):
    return web.json_response({"error_code": 0, "message": None, "data": data, "pagination": pagination})


def error(status, code, message="Refused"):
    return web.json_response({"error_code": code, "message": message, "data": None}, status=status)


class CodeerServer:
    key = "codeer-admin-key"
    agent_id = "agent-1"
    workspace_id = "workspace-1"

    def __init__(self):
        # What the agent does: (version number, the customer's turns) -> (text or None, [(tool, args, result)]).
        self.answer = lambda version, turns: (f"v{version} heard: {' / '.join(turns)}", [])
        self.page_limit = 3  # The server may lower a limit.
        self.knows_feedback_filter = True
        self.stamps_versions = True
        self.allowlist = None
        self.eval_result = {}  # Overrides for the row of a finished eval run.
        self.broken_streams = 0
        self.faults = {}  # By the end of a path: responses to give first. None lets a request through.
        self.requests = []
        self.versions, self.histories, self.cases, self.evaluators, self.labels = [], {}, {}, [], []
        self.assignments, self.results, self.created_cases = {}, {}, []
        self._ids = itertools.count(100)
        for _ in range(3):
            self.add_version()
        self.publish(2)
        self.add_evaluator("Content Compliance", "Does {output} meet {rubric}?")

    async def __aenter__(self):
        app = web.Application(middlewares=[self._gate])
        agent = f"{EXTERNAL}/agents/{self.agent_id}"
        app.add_routes(
            [
                web.get(f"{EXTERNAL}/me", self._me),
                web.get(agent, self._agent),
                web.get(f"{agent}/versions", self._versions),
                web.get(agent + "/versions/{id}", self._version),
                web.post("/api/v2/chats", self._open_chat),
                web.post("/api/v2/chats/{id}/messages", self._chat),
                web.get("/api/v2/chats/{id}/messages", self._chat_parts),
                web.get(f"{EXTERNAL}/histories", self._histories),
                web.get(EXTERNAL + "/histories/{id}/messages", self._export),
                web.get(f"{EVAL}/agents/{self.agent_id}/cases", self._cases),
                web.post(f"{EVAL}/cases", self._create_case),
                web.delete(EVAL + "/cases/{id}", self._delete_case),
                web.get(f"{EVAL}/evaluators", self._evaluators),
                web.get(f"{EVAL}/case-labels", self._labels),
                web.post(f"{EVAL}/case-evaluator-infos:batch", self._assignments),
                web.post(f"{EVAL}/runs", self._run),
                web.post(f"{EVAL}/results:batch", self._results),
            ]
        )
        self._server = TestServer(app)
        await self._server.start_server()
        self.url = str(self._server.make_url("")).rstrip("/")
        self.table = {"kind": "codeer", "base_url": self.url, "agent_id": self.agent_id, "retries": 0}
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    def add_version(self):
        number = len(self.versions) + 1
        self.versions.append({"id": str(uuid.uuid4()), "version_number": number, "status": "draft"})

    def publish(self, number):
        """None unpublishes the agent."""
        self.live = self.versions[number - 1] if number else None
        for version in self.versions[:number]:
            version["status"] = "published" if version is self.live else "archived"

    def add_evaluator(self, name, template, description=None):
        row = {"id": str(uuid.uuid4()), "name": name, "description": description, "system_prompt_template": template}
        self.evaluators.append({**row, "judge_llm_model_id": None})
        return row["id"]

    def add_case(self, input, standards=None, labels=(), **fields):
        """`standards` maps a Tester's id to its Standard."""
        known = {label["name"] for label in self.labels}
        self.labels += [{"id": next(self._ids), "name": name, "color": "#336699"} for name in set(labels) - known]
        case_id, mine = str(uuid.uuid4()), [label for label in self.labels if label["name"] in labels]
        blank = {"expected_output": None, "note": None, "meta": None, "rubric": "Not the Standard", "attachments": []}
        self.cases[case_id] = {**blank, "id": case_id, "input": input, "labels": mine, **fields}
        self.assignments[case_id] = dict(standards or {})
        return case_id

    def add_history(self, *exchanges, user="customer-1", name="A chat"):
        """Each exchange is (prompt, reply) or (prompt, reply, steps). Returns the conversation's id."""
        history_id = next(self._ids)
        self.histories[history_id] = {"id": history_id, "name": name, "external_user_id": user, "parts": []}
        for exchange in exchanges:
            self._store(history_id, *exchange)
        return history_id

    def add_feedback(self, history_id, comment, reply=-1, type="sys_improve"):
        """Feedback changes neither a conversation's place in the list nor its `updated_at`."""
        part = self.parts(history_id, "text")[reply]
        part["feedbacks"].append({"id": next(self._ids), "tag": "system", "type": type, "content": comment})

    def parts(self, history_id, kind):
        return [part for part in self.histories[history_id]["parts"] if part["part_kind"] == kind]

    def _store(self, history_id, prompt, text, steps=()):
        group, parts = str(uuid.uuid4()), self.histories[history_id]["parts"]
        asked, answered = next(self._ids), next(self._ids)
        made = [("system-prompt", asked, {"content": "Hidden"}), ("user-prompt", asked, {"content": prompt})]
        for name, args, result in steps:
            call = {"tool_name": name, "tool_call_id": "k1"}
            made.append(("tool-call", answered, {**call, "args": json.dumps(args)}))
            made.append(("tool-return", answered, {**call, "content": result, "outcome": "success"}))
        if text is not None:
            made.append(("text", answered, {"content": text}))
        metadata = {"agent_history_id": self.live["id"]} if self.stamps_versions else None
        for kind, message, content in made:
            part = {"id": next(self._ids), "conversation_group_id": group, "conversation_id": message}
            parts.append({**part, "part_kind": kind, "content": content, "metadata": metadata, "feedbacks": []})

    @web.middleware
    async def _gate(self, request, handler):
        self.requests.append(request)
        if request.headers.get("x-api-key") != self.key:
            return error(400, 10001, "Invalid API key")
        for ending, waiting in self.faults.items():
            if request.path.endswith(ending) and waiting and (fault := waiting.pop(0)) is not None:
                return fault
        try:
            return await handler(request)
        except (web.HTTPNotFound, KeyError):
            return error(404, 10003, "Not found")

    def _page(self, request, rows):
        offset, limit = int(request.query.get("offset", 0)), min(int(request.query.get("limit", 50)), self.page_limit)
        return rows[offset : offset + limit], {"limit": limit, "offset": offset, "total_records": len(rows)}

    async def _me(self, request):
        return ok({"email": "admin@example.com", "profile": {"default_workspace_id": self.workspace_id}})

    async def _agent(self, request):
        return ok({"id": self.agent_id, "name": "Support", "publish_history_id": self.live and self.live["id"]})

    async def _versions(self, request):
        return ok([{**version, "version_note": None} for version in self.versions])

    async def _version(self, request):
        version = {version["id"]: version for version in self.versions}[request.match_info["id"]]
        tools = [{"type": "http_request", "headers": {"Authorization": "tool-credential"}}]
        prompt = f"Prompt {version['version_number']}"
        return ok({**version, "llm_model": "model-a", "system_prompt": prompt, "unified_tools": tools})

    async def _open_chat(self, request):
        body = await request.json()
        if not body.get("name") or body.get("agent_id") != self.agent_id:
            return error(422, 10006, "Invalid request")
        if self.allowlist is not None and body.get("external_user_id") not in self.allowlist:
            return error(403, 14103)
        return ok({"id": self.add_history(user=body.get("external_user_id"), name=body["name"]), "name": body["name"]})

    async def _chat(self, request):
        body, chat = await request.json(), int(request.match_info["id"])
        turns = [part["content"]["content"] for part in self.parts(chat, "user-prompt")]
        text, steps = self.answer(self.live["version_number"], [*turns, body["message"]])
        self._store(chat, body["message"], text, steps)
        events = [{"type": "response.part.delta", "part_kind": "text", "delta": text or ""}]
        if self.broken_streams:
            self.broken_streams -= 1
        else:
            events.append({"type": "response.completed"})
        frames = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        return web.Response(text=f": ping\n\n{frames}data: [DONE]\n\n", content_type="text/event-stream")

    async def _chat_parts(self, request):
        history = self.histories[int(request.match_info["id"])]
        if request.query.get("external_user_id") != history["external_user_id"]:
            return error(403, 10001)
        return ok({"chat_id": history["id"], "messages": self._page(request, history["parts"])[0]})

    async def _histories(self, request):
        wanted = request.query.get("feedback_filter")
        if wanted and not (self.knows_feedback_filter and wanted == "improve_feedback"):
            return error(422, 10006, "Invalid feedback_filter")
        rows = []
        for history in reversed(self.histories.values()):
            given = [{feedback["type"] for feedback in part["feedbacks"]} for part in history["parts"]]
            counts = {kind: sum(kind in types for types in given) for kind in ("sys_improve", "sys_helpful")}
            if counts["sys_improve"] or not wanted:
                row = {key: history[key] for key in ("id", "name", "external_user_id")} | {"agent_id": self.agent_id}
                rows.append({**row, "updated_at": "2026-01-01T00:00:00Z", "feedback_conversation_counts": counts})
        return ok(*self._page(request, rows))

    async def _export(self, request):
        history = self.histories[int(request.match_info["id"])]
        messages, page = self._page(request, history["parts"])
        revision = f"rev-{len(json.dumps(history['parts']))}"
        return ok({"chat_id": history["id"], "part_revision": revision, "page": page, "messages": messages})

    async def _cases(self, request):
        return ok(list(self.cases.values()))

    async def _create_case(self, request):
        body = await request.json()
        standards = {pair["evaluator_id"]: pair["rubric"] for pair in body.get("evaluators", ())}
        case = self.cases[self.add_case(body["input"], standards, note=body.get("note"), meta=body.get("meta"))]
        self.created_cases.append(case)
        return ok(case)

    async def _delete_case(self, request):
        del self.cases[request.match_info["id"]]
        return ok(None)

    async def _evaluators(self, request):
        return ok(self.evaluators)

    async def _labels(self, request):
        return ok(self.labels)

    async def _assignments(self, request):
        def pairs(case_id):
            return [{"evaluator_id": key, "rubric": rubric} for key, rubric in self.assignments[case_id].items()]

        return ok([{"case_id": case, "evaluators": pairs(case)} for case in (await request.json())["case_ids"]])

    async def _run(self, request):
        body, created, skipped = await request.json(), [], []
        version = {version["id"]: version for version in self.versions}[body["version_id"]]
        for case, evaluator in itertools.product(body["case_ids"], body["evaluator_ids"]):
            if evaluator not in self.assignments[case]:
                skipped.append({"case_id": case, "evaluator_id": evaluator, "reason": "not_assigned"})
                continue
            text, steps = self.answer(version["version_number"], [self.cases[case]["input"]])
            shown = [{"type": f"consultant_{name}", "args": args, "result": result} for name, args, result in steps]
            row = {"id": str(uuid.uuid4()), "evaluation_case_id": case, "agent_history_id": version["id"], "score": 1}
            running = {**row, "status": "RUNNING", "output": "Stale"}
            finished = {**row, "status": "FINISHED", "output": text, "reasoning_steps": shown, **self.eval_result}
            self.results[case, evaluator, version["id"]] = itertools.chain([running], itertools.repeat(finished))
            created.append(row["id"])
        return ok({"created_results": created, "skipped_pairs": skipped})

    async def _results(self, request):
        body = await request.json()
        rows = [next(self.results[case, body["evaluator_id"], body["version_id"]]) for case in body["case_ids"]]
        asked = {"output": body.get("include_output"), "reasoning_steps": body.get("include_reasoning_steps")}
        return ok([{key: value for key, value in row.items() if asked.get(key, True)} for row in rows])
