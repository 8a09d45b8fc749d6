from langchain.agents import create_agent
from langchain.agents.middleware import dynamic_prompt
from langchain_openai import ChatOpenAI
from shop import MODEL_URL, find_order, instructions


@dynamic_prompt
def prompt(request):
    return instructions(request.runtime.context or {})


model = ChatOpenAI(model="scripted", base_url=MODEL_URL, api_key="none", max_retries=0)
graph = create_agent(model, [find_order], middleware=[prompt], context_schema=dict)
