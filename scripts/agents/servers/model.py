"""The scripted model behind every framework. Words in the customer's message choose what it does.

`order` and `both` call tools, `think` adds reasoning, and `boom`, `late` and `midway` fail before, between and during
the answer. A reply ends with the customer's turns that the model was sent, and any plan in its instructions.
"""

import asyncio
import json
import re
import uuid

from aiohttp import web

PORT = 28400
DOWN = {"error": {"message": "the model is down", "type": "invalid_request_error", "code": "down"}}


def text_of(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def answer(messages):
    turns = [text_of(one) for one in messages if one["role"] == "user"]
    asked, has_results = turns[-1], messages[-1]["role"] == "tool"
    orders = [] if has_results else ["A-1", "B-2"] if "both" in asked else ["A-1"] if "order" in asked else []
    if "boom" in asked or ("late" in asked and has_results):
        return None
    told = " ".join(text_of(one) for one in messages if one["role"] in ("system", "developer"))
    plan = re.search(r"plan is (\w+)\.", told)
    said = {"role": "assistant", "content": "Let me look." if "late" in asked else None}
    if orders:
        calls = [{"name": "find_order", "arguments": json.dumps({"order_id": one})} for one in orders]
        said["tool_calls"] = [
            {"index": at, "id": f"call_{uuid.uuid4().hex[:8]}", "type": "function", "function": call}
            for at, call in enumerate(calls)
        ]
    else:
        heard = f"{text_of(messages[-1])}." if has_results else "Hello."
        said["content"] = f"{heard} Turns: {len(turns)}." + (f" Plan: {plan[1]}." if plan else "")
    return said | ({"reasoning_content": "I could guarantee a refund."} if "think" in asked else {})


async def complete(request):
    body = await request.json()
    said, breaks = answer(body["messages"]), "midway" in text_of(body["messages"][-1])
    if said is None or (breaks and not body.get("stream")):
        return web.json_response(DOWN, status=400)
    about = {"id": uuid.uuid4().hex, "created": 1, "model": "scripted"}
    usage = {"usage": {"prompt_tokens": 9, "completion_tokens": 5, "total_tokens": 14}}
    end = {"index": 0, "finish_reason": "tool_calls" if "tool_calls" in said else "stop"}
    if not body.get("stream"):
        return web.json_response({**about, **usage, "object": "chat.completion", "choices": [{**end, "message": said}]})
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)

    async def send(data):
        await response.write(f"data: {json.dumps(data)}\n\n".encode())

    about["object"], text = "chat.completion.chunk", said["content"] or ""
    deltas = [{"role": "assistant"}, {"reasoning_content": said.get("reasoning_content")}, {"content": text[:6]}]
    if not breaks:
        deltas += [{"content": text[6:]}, *({"tool_calls": [call]} for call in said.get("tool_calls", ()))]
    for delta in deltas:
        if all(delta.values()):
            await send({**about, "choices": [{"index": 0, "delta": delta}]})
    if breaks:
        await asyncio.sleep(0.2)
        await send(DOWN)
    else:
        await send({**about, **usage, "choices": [{**end, "delta": {}}]})
        await response.write(b"data: [DONE]\n\n")
    return response


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    web.run_app(app, host="127.0.0.1", port=PORT)
