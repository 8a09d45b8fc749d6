import os

from inspect_ai import Task, task
from inspect_ai.dataset import Sample, csv_dataset
from inspect_ai.scorer import model_graded_qa, pattern
from inspect_ai.solver import generate


def to_sample(row):
    return Sample(input=row["input"], target=f"Expected: {row['expected_output']}\nChecklist: {row['rubric']}")


@task
def bench():
    more = [model_graded_qa(instructions="Is it polite? End with GRADE: C or GRADE: I."), pattern("(e)")]
    scorers = [model_graded_qa(), *(more if os.getenv("THREE") else [])]
    return Task(dataset=csv_dataset("cases.csv", to_sample), solver=generate(), scorer=scorers)
