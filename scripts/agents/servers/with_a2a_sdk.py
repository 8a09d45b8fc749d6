from adk_agents.support.agent import root_agent
from google.adk.a2a.utils.agent_to_a2a import to_a2a

app = to_a2a(root_agent, host="127.0.0.1", port=28401)
