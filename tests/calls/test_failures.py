"""Providers' errors, in the shapes that they publish, and what each makes a run do."""

import json

import pytest

from bot.calls.failures import Fault, refusal


def error(message, **more):
    return {"error": {"message": message, **more}}


@pytest.mark.parametrize(
    ("status", "body", "fault"),
    [
        (429, error("You exceeded your current quota.", code="insufficient_quota"), Fault.FATAL),
        (429, [error("You exceeded your current quota, check your billing details.", code=429)], Fault.THROTTLED),
        (429, error("Rate limit reached on tokens per minute. See billing.", type="tokens"), Fault.THROTTLED),
        (429, error("Request too large for this model"), Fault.REJECTED),
        (400, error("Your credit balance is too low."), Fault.FATAL),
        (400, [error("API key not valid. Please pass a valid API key.")], Fault.FATAL),
        (403, error("Forbidden"), Fault.FATAL),
        (403, error("m requires moderation on P. Your input was flagged.", code=403), Fault.REJECTED),
        (400, error("The response was filtered.", code="content_filter"), Fault.REJECTED),
        (403, error("Project p does not have access to model m", code="model_not_found"), Fault.NO_MODEL),
        (404, {"object": "error", "message": "The model `my model` does not exist."}, Fault.NO_MODEL),
        (404, {"error": "model 'm' not found"}, Fault.NO_MODEL),
        (404, [error("models/m is not found for API version v1")], Fault.NO_MODEL),
        (400, error("For model m, the parameter response_format does not exist"), Fault.REJECTED),
        (400, error("Bad JSON", failed_generation="Your credit balance: model X not found"), Fault.REJECTED),
        (422, {"detail": [{"msg": "Too long", "input": "Why insufficient balance?"}]}, Fault.REJECTED),
        (500, error("response_format type must be text or json_object"), Fault.REJECTED),
        (500, error("It broke."), Fault.PASSING),
    ],
)
def test_what_an_error_means(status, body, fault):
    assert refusal("The judge", status, {}, json.dumps(body)).fault is fault


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after-ms": "250", "retry-after": "1"}, 0.25),
        ({"retry-after-ms": "soon", "retry-after": "2"}, 2),
        ({"retry-after": "soon"}, None),
    ],
)
def test_the_finest_wait_is_used(headers, seconds):
    assert refusal("The judge", 429, headers, "").retry_after == seconds
