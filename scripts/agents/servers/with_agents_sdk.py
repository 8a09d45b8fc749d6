import agents
from fastapi import FastAPI
from openai import AsyncOpenAI
from shop import MODEL_URL, find_order, instructions

agents.set_tracing_disabled(True)
model = agents.OpenAIChatCompletionsModel("scripted", AsyncOpenAI(base_url=MODEL_URL, api_key="none", max_retries=0))
app = FastAPI()


@app.post("/chat")
async def chat(body: dict):
    tools = [agents.function_tool(find_order)]
    agent = agents.Agent(name="support", model=model, tools=tools, instructions=instructions(body["context"]))
    try:
        result = await agents.Runner.run(agent, body["messages"])
    except Exception as error:
        return {"reply": "Sorry, something went wrong.", "error": str(error)}
    items = [item.to_input_item() for item in result.new_items]
    results = {one["call_id"]: one["output"] for one in items if one["type"] == "function_call_output"}
    steps = [{**one, "result": results[one["call_id"]]} for one in items if one["type"] == "function_call"]
    return {"reply": result.final_output, "steps": steps}
