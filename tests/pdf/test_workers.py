import os
import time
from concurrent.futures import wait
from contextlib import suppress

import psutil
import pytest

from playsheets.pdf.workers import Workers, WorkerStoppedError

MEET = """
import os, time
(folder / str(os.getpid())).touch()
while len(os.listdir(folder)) < 3:
    time.sleep(0.01)
"""


def test_a_worker_is_reused_survives_an_error_and_is_replaced_if_it_dies():
    with Workers(1) as workers:
        first = workers.submit(os.getpid).result()
        workers.submit(print, "noise that must not reach the pipe", flush=True).result()
        with pytest.raises(ValueError, match="invalid literal"):
            workers.submit(int, "x").result()
        assert workers.submit(os.getpid).result() == first != os.getpid()
        with pytest.raises(WorkerStoppedError):
            workers.submit(os._exit, 1).result()
        second = workers.submit(os.getpid).result()
        unfinished = [workers.submit(time.sleep, 600) for _ in range(2)]
    assert second != first and not psutil.pid_exists(second)
    assert all(task.done() for task in unfinished)


def test_a_task_goes_to_a_worker_that_is_free_before_a_new_one_is_ready(monkeypatch):
    with Workers(2) as workers:
        first = workers.submit(os.getpid).result()
        monkeypatch.setattr("playsheets.pdf.worker_family._PROGRAM", "input()")
        workers.submit(time.sleep, 0.2)
        time.sleep(0.05)
        assert workers.submit(os.getpid).result(timeout=30) == first


def test_a_task_that_waits_for_a_worker_is_not_overtaken(monkeypatch):
    with Workers(2) as workers:
        workers.submit(os.getpid).result()
        monkeypatch.setattr("playsheets.pdf.worker_family._PROGRAM", "input()")
        tasks = []
        for task in [(time.sleep, 0.5), (time.monotonic_ns,), (time.monotonic_ns,)]:
            tasks.append(workers.submit(*task))
            time.sleep(0.1)
        assert tasks[1].result(timeout=30) <= tasks[2].result(timeout=30)


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("forks", [True, False])
def test_workers_that_start_together_work_and_die_apart_and_all_end(forks, tmp_path, monkeypatch):
    monkeypatch.setattr("playsheets.pdf.workers.can_fork", lambda: forks)
    with Workers(3) as workers:
        workers.warm_up()
        tasks = [workers.submit(exec, MEET, {"folder": tmp_path}) for _ in range(3)]
        assert not wait(tasks, timeout=60).not_done
        pids = {int(path.name) for path in tmp_path.iterdir()}
        interpreters = [pid for pid in pids if psutil.Process(pid).ppid() == os.getpid()]
        assert (len(pids), len(interpreters)) == (3, 1 if forks else 3)
        for _ in range(2):
            with pytest.raises(WorkerStoppedError):
                workers.submit(os._exit, 1).result(timeout=60)
        assert workers.submit(os.getpid).result(timeout=60) in pids
        workers.submit(time.sleep, 600)
    for pid in pids:
        while is_running(pid):  # Its pipes close a moment before it is listed as gone.
            time.sleep(0.01)
