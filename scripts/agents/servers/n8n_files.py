"""Writes the credentials and the two workflows that n8n imports: one answers at the end, and one streams."""

import json
from pathlib import Path

from shop import MODEL_URL


def node(name, kind, version, parameters, **more):
    kind = f"@n8n/n8n-nodes-langchain.{kind}"
    return {
        "id": name,
        "name": name,
        "type": kind,
        "typeVersion": version,
        "parameters": parameters,
        "position": [0, 0],
    } | more


def workflow(name, mode):
    prompt = "=The customer's plan is {{ $json.metadata?.plan ?? '' }}."
    tool = {"description": "Look up an order.", "jsCode": "return query.order_id + ' shipped'"}
    tool |= {"specifyInputSchema": True, "jsonSchemaExample": '{"order_id": "A-1"}'}
    model = {"model": {"__rl": True, "mode": "id", "value": "scripted"}, "options": {"maxRetries": 0}}
    trigger = {"public": True, "mode": "webhook", "options": {"responseMode": mode}}
    nodes = [
        node("Chat", "chatTrigger", 1.3, trigger, webhookId=name),
        node("Agent", "agent", 3.1, {"options": {"returnIntermediateSteps": True, "systemMessage": prompt}}),
        node("Model", "lmChatOpenAi", 1.2, model, credentials={"openAiApi": {"id": "model", "name": "model"}}),
        node("Memory", "memoryBufferWindow", 1.3, {}),
        node("find_order", "toolCode", 1.3, tool),
    ]
    ports = {"Chat": "main", "Model": "ai_languageModel", "Memory": "ai_memory", "find_order": "ai_tool"}
    links = {source: {port: [[{"node": "Agent", "type": port, "index": 0}]]} for source, port in ports.items()}
    settings = {"executionOrder": "v1"}
    return {"id": name, "name": name, "active": False, "settings": settings, "nodes": nodes, "connections": links}


credentials = {"id": "model", "name": "model", "type": "openAiApi", "data": {"apiKey": "none", "url": MODEL_URL}}
Path("credentials.json").write_text(json.dumps([credentials]))
Path("workflows.json").write_text(json.dumps([workflow("plain", "lastNode"), workflow("stream", "streaming")]))
