from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from neu_service.store.databases.batcher import Batcher
from tests.support.servers import eventually


@pytest.mark.parametrize("error", [None, OSError("disk")])
def test_those_who_arrive_during_a_run_share_the_next_one_and_its_fate(error):
    runs, go_on = [], Event()

    def run(items):
        runs.append(sorted(items))
        go_on.wait()
        if error and len(runs) == 2:
            raise error

    batcher = Batcher(run, shared_errors=(OSError,))
    with ThreadPoolExecutor(4) as pool:
        first = pool.submit(batcher.submit, [0])
        eventually(lambda: runs)
        others = [pool.submit(batcher.submit, [n]) for n in (1, 2, 3)]
        eventually(lambda: len(batcher._waiting) == 3)
        go_on.set()
    assert runs == [[0], [1, 2, 3]]
    assert [future.exception() for future in (first, *others)] == [None, error, error, error]


def test_an_item_that_cannot_be_run_fails_alone():
    done, error = [], ValueError("five")

    def run(items):
        if 5 in items:
            raise error
        done.extend(items)

    assert Batcher(run, shared_errors=(OSError,)).submit(list(range(8))) == [(5, error)]
    assert done == [0, 1, 2, 3, 4, 6, 7]
