from google.adk.agents import Agent
from google.adk.models.lite_llm import LiteLlm
from shop import MODEL_URL, find_order, instructions


def prompt(context):
    over_a2a = (context.run_config.custom_metadata or {}).get("a2a_metadata", {})
    return instructions({**context.state, **over_a2a})


model = LiteLlm(model="openai/scripted", api_base=MODEL_URL, api_key="none", num_retries=0)
root_agent = Agent(name="support", model=model, instruction=prompt, tools=[find_order])
