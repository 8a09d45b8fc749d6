import csv
import os
from pathlib import Path

from openai import AsyncOpenAI
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Contains, LLMJudge
from pydantic_evals.reporting import EvaluationReportAdapter

client = AsyncOpenAI()
judge = OpenAIChatModel("judge", provider=OpenAIProvider(openai_client=client))


async def agent(text: str) -> str:
    reply = await client.chat.completions.create(model="agent", messages=[{"role": "user", "content": text}])
    return reply.choices[0].message.content


cases = [
    Case(
        inputs=row["input"],
        expected_output=row["expected_output"],
        evaluators=[LLMJudge(row["rubric"], model=judge, include_input=True, include_expected_output=True)],
    )
    for row in csv.DictReader(Path("cases.csv").read_text().splitlines(keepends=True))
]
limit = os.environ["CONCURRENCY"]
options = {} if limit == "default" else {"max_concurrency": int(limit)}
more = [LLMJudge("Is polite.", model=judge, include_input=True), Contains("e")] if os.getenv("THREE") else []
report = Dataset(name="bench", cases=cases, evaluators=more).evaluate_sync(agent, **options)
Path("report.json").write_bytes(EvaluationReportAdapter.dump_json(report))
report.print()
