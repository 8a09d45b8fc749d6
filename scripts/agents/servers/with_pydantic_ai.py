from fasta2a.pydantic_ai import agent_to_a2a
from fastapi import FastAPI, Request
from openai import AsyncOpenAI
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.ui.ag_ui import AGUIAdapter
from pydantic_ai.ui.vercel_ai import VercelAIAdapter
from shop import MODEL_URL, find_order, instructions

provider = OpenAIProvider(openai_client=AsyncOpenAI(base_url=MODEL_URL, api_key="none", max_retries=0))
agent = Agent(OpenAIChatModel("scripted", provider=provider), tools=[find_order])
app, a2a = FastAPI(), agent_to_a2a(agent, name="support")


@app.post("/ag-ui")
async def ag_ui(request: Request):
    context = {one["description"]: one["value"] for one in (await request.json())["context"]}
    return await AGUIAdapter.dispatch_request(request, agent=agent, instructions=instructions(context))


@app.post("/api/chat")
async def vercel(request: Request):
    context = (await request.json()).get("context", {})
    return await VercelAIAdapter.dispatch_request(request, agent=agent, instructions=instructions(context))
