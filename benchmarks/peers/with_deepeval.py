"""deepeval's evaluate() takes finished outputs, so this script calls the agent first."""

import asyncio
import csv
import os
from pathlib import Path

from deepeval import evaluate
from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig
from deepeval.metrics import GEval
from deepeval.models import OpenAIModel
from deepeval.test_case import LLMTestCase
from deepeval.test_case import SingleTurnParams as P
from openai import AsyncOpenAI

limit = os.environ["CONCURRENCY"]
config = AsyncConfig() if limit == "default" else AsyncConfig(max_concurrent=int(limit))


async def answer_all():
    client, slots = AsyncOpenAI(), asyncio.Semaphore(config.max_concurrent)

    async def answer(row):
        async with slots:
            reply = await client.chat.completions.create(
                model="agent", messages=[{"role": "user", "content": row["input"]}]
            )
        output = reply.choices[0].message.content
        return LLMTestCase(
            input=row["input"], actual_output=output, expected_output=row["expected_output"], context=[row["rubric"]]
        )

    return await asyncio.gather(
        *map(answer, csv.DictReader(Path("cases.csv").read_text().splitlines(keepends=True))), return_exceptions=True
    )


answers = asyncio.run(answer_all())
cases = [a for a in answers if isinstance(a, LLMTestCase)]
print("agent errors:", len(answers) - len(cases), flush=True)
metric = GEval(
    name="Checklist",
    evaluation_steps=[
        "Check that the actual output meets every checklist item in the context, given the expected output."
    ],
    evaluation_params=[P.INPUT, P.ACTUAL_OUTPUT, P.EXPECTED_OUTPUT, P.CONTEXT],
    model=OpenAIModel("judge", base_url=os.environ["OPENAI_BASE_URL"]),
    strict_mode=True,
)
tone = GEval(
    name="Tone",
    evaluation_steps=["Check that the actual output is polite."],
    evaluation_params=[P.INPUT, P.ACTUAL_OUTPUT],
    model=OpenAIModel("judge", base_url=os.environ["OPENAI_BASE_URL"]),
    strict_mode=True,
)
evaluate(
    cases,
    [metric, tone] if os.getenv("THREE") else [metric],
    async_config=config,
    cache_config=CacheConfig(use_cache=bool(os.getenv("RESUME"))),
    display_config=DisplayConfig(results_folder="results"),
)
