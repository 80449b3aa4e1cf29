"""Nobody's work holds up the class."""

import asyncio
from pathlib import Path

import pytest

from rummy_tutor.server.hub import workers
from rummy_tutor.server.hub.identities import Identity
from rummy_tutor.server.hub.workers import Answer, TooSlow, Worker, Workers
from rummy_tutor.service.settings import Hub

GREEDY, MODEST = Identity("greedy", False), Identity("modest", False)


def logins_served(monkeypatch, jobs, seconds_each):
    """The order in which one worker does the jobs that are not held back."""
    order = []

    async def do(worker, job):
        async with worker._turn:
            await asyncio.sleep(0)
            order.append(job["login"])
            return Answer(200, seconds_each, b"{}")

    async def scenario():
        team = Workers(Path(), Hub.OWN, 1)
        tasks = [asyncio.create_task(team.do(who, "drill", {})) for who in jobs]
        for _ in range(200):
            await asyncio.sleep(0)
        return tasks

    monkeypatch.setattr(Worker, "do", do)
    asyncio.run(scenario())
    return order


def test_a_flood_from_one_student_is_served_in_turn_with_the_others(monkeypatch):
    order = logins_served(monkeypatch, [GREEDY] * 10 + [MODEST], 0.001)
    assert (order.index("modest"), len(order)) == (1, 11)


def test_a_student_who_has_spent_their_share_waits_and_nobody_else_does(monkeypatch):
    order = logins_served(monkeypatch, [GREEDY] * 10 + [MODEST], workers.SAVINGS_SECONDS * 0.6)
    assert order == ["greedy", "modest", "greedy"]


def test_a_job_that_runs_too_long_is_stopped(served, monkeypatch):
    job = {"login": "", "is_teacher": True, "request": {"address": "teach/students"}}

    async def scenario():
        worker = Worker(served.folder, Hub.OWN)
        with monkeypatch.context() as patch, pytest.raises(TooSlow):
            patch.setattr(workers, "JOB_SECONDS", 0)
            await worker.do(job | {"request": {"address": "rules/nordic"}})
        answer = await worker.do(job)
        await worker.stop()
        return answer

    assert b'"kind":"students"' in asyncio.run(scenario()).body
