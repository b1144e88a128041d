from concurrent.futures import ThreadPoolExecutor

from greenlet import greenlet

from neu_service.usecases.processor_time import own_time


def test_a_greenlets_time_stands_still_while_another_runs(monkeypatch):
    used = []
    monkeypatch.setattr("neu_service.usecases.processor_time.thread_time", lambda: sum(used))

    def request():
        started = own_time()
        used.append(1)
        greenlet(lambda: used.append(100)).switch()
        used.append(2)
        return own_time() - started

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(request).result() == 3
