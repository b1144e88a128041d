from functools import partial
from queue import SimpleQueue
from threading import Event

import pytest

from neu_service.usecases.background import Background, Jobs
from tests.support.servers import PATIENCE


@pytest.fixture
def background():
    yield (background := Background(Event()))
    background.stopping.set()
    background.join()


def test_a_failure_is_logged_once_for_as_long_as_it_lasts_and_the_loop_goes_on(background, caplog):
    causes = ["down", "down", "full", None, "full"]

    def work():
        if not causes:
            background.stopping.set()
        elif cause := causes.pop(0):
            raise OSError(cause)

    background.repeat(work, 0, "No sweep")
    background.join()
    assert caplog.messages == ["No sweep: down", "No sweep: full", "No sweep: full"]


def test_a_pause_is_ended_by_the_work_itself_or_by_a_wake_up(background):
    pauses, calls, wake = [None, None, 0], SimpleQueue(), Event()
    background.repeat(lambda: calls.put(len(pauses)) or pauses.pop(), 10**6, "No sweep", wake)
    assert [calls.get(timeout=PATIENCE) for _ in range(2)] == [3, 2]
    wake.set()
    assert calls.get(timeout=PATIENCE) == 1
    background.stopping.set()
    wake.set()


def test_owners_take_turns_however_many_jobs_each_has(background):
    jobs, may_start, done = Jobs(background, threads=1), Event(), []
    jobs.add("ada", "first", may_start.wait)
    for owner, count in [("ada", 4), ("bob", 2), ("eve", 1)]:
        for number in range(count):
            jobs.add(owner, f"{owner}{number}", partial(done.append, owner))
    assert len(jobs.ids()) == 8
    may_start.set()
    jobs.wait()
    assert done == ["bob", "eve", "ada", "bob", "ada", "ada", "ada"]
    assert not jobs.ids()


def test_a_long_job_holds_up_only_its_owners_and_a_waiting_one_is_not_added_twice(background):
    jobs, may_end, done = Jobs(background, threads=3), Event(), SimpleQueue()
    jobs.add("ada", "long", may_end.wait)
    for _ in range(2):
        jobs.add("ada", "next", partial(done.put, "ada"))
    jobs.add("bob", "short", partial(done.put, "bob"))
    assert (done.get(timeout=PATIENCE), done.empty()) == ("bob", True)
    may_end.set()
    jobs.wait()
    assert (done.get_nowait(), done.empty()) == ("ada", True)


def test_no_job_starts_once_the_service_stops(background):
    jobs, may_end, done = Jobs(background, threads=1), Event(), []
    jobs.add("ada", "running", may_end.wait)
    jobs.add("bob", "waiting", partial(done.append, "bob"))
    background.stopping.set()
    may_end.set()
    background.join()
    assert not done


def test_a_wait_can_leave_out_a_job_that_was_running_before(background):
    jobs, may_end, done = Jobs(background, threads=2), Event(), []
    jobs.add("ada", "long", may_end.wait)
    earlier = jobs.ids()
    jobs.add("bob", "short", partial(done.append, "bob"))
    jobs.wait(but=earlier)
    assert (done, jobs.ids()) == (["bob"], {"long"})
    may_end.set()
