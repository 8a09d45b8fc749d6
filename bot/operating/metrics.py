"""Prometheus metrics. Most are read from the database, so they survive a restart and agree between replicas."""

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Gauge, ProcessCollector, generate_latest

from storage.records.work import Vitals

CONTENT_TYPE = CONTENT_TYPE_PLAIN_0_0_4


def exposition(vitals: Vitals | None, *, healthy: bool, ready: bool) -> bytes:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)

    def gauge(name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"codeer_{name}", meaning, labels, registry=registry)

    gauge("healthy", "1 unless background work has failed in the last minute.").set(healthy)
    gauge("ready", "1 while the database, the queue and Slack are connected.").set(ready)
    if vitals:
        gauge("runs_in_progress", "Runs that are being executed, or wait for a server.").set(vitals.runs_in_progress)
        gauge("messages_waiting", "Messages that have not reached Slack yet.").set(vitals.waiting)
        gauge("messages_stuck", "Messages whose delivery keeps failing.").set(vitals.stuck)
        gauge("tokens_today", "Tokens used since midnight UTC.").set(vitals.today.tokens)
        calls = gauge("calls_today", "Model calls since midnight UTC.", "role")
        calls.labels("agent").set(vitals.today.agent_calls)
        calls.labels("judge").set(vitals.today.judge_calls)
        success = gauge(
            "schedule_last_success_timestamp_seconds", "When its run last checked every case; 0 if never.", "schedule"
        )
        due = gauge("schedule_next_due_timestamp_seconds", "When it is next due; absent while paused.", "schedule")
        for schedule in vitals.schedules:
            success.labels(schedule.id).set(schedule.last_success.timestamp() if schedule.last_success else 0)
            if not schedule.paused:
                due.labels(schedule.id).set(schedule.next_due.timestamp())
    return generate_latest(registry)
