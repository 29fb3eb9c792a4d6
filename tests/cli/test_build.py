"""The command as a process: what it prints, and what it leaves when it is cut short."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from site_samples import GAME, tree

BUILD = ("build", "--paper", "a4", "--jobs", "2")


@pytest.fixture(autouse=True)
def game(write_game):
    write_game(GAME)


@pytest.fixture(scope="module")
def clean_sites():
    return []


@pytest.fixture
def assert_recovers(run, tmp_path, clean_sites):
    def check():
        assert not list((tmp_path / "output").rglob("*partial"))
        run(*BUILD)
        if not clean_sites:
            run(*BUILD, "--out", "clean")
            clean_sites.append(tree(tmp_path / "clean/site"))
        assert tree(tmp_path / "output/site") == clean_sites[0]

    return check


@contextmanager
def building(folder, **settings):
    command = [sys.executable, "-m", "playsheets", *BUILD]
    with psutil.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        **settings,
    ) as process:
        yield process


def is_a_worker(process):
    """A program that a worker runs has its command line too, for a moment."""
    with suppress(psutil.NoSuchProcess):
        return "-P" in process.cmdline() and process.cpu_times().user > 0.05


def workers_at_work(process, folder):
    """Holds one worker still until the other has made a PDF, so that the build is half done."""
    while len(workers := list(filter(is_a_worker, process.children(True)))) < 2:
        assert process.poll() is None
        time.sleep(0.01)
    workers[0].suspend()
    while not list((folder / "output/.playsheets/cache").glob("[0-9a-f]*")):
        assert process.poll() is None
        time.sleep(0.01)
    workers[0].resume()
    return workers


def finish(process, workers=()):
    output, _ = process.communicate(timeout=120)
    assert "Traceback" not in output
    # Workers share the build's standard error, so its end means that they have all let go.
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            while worker.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.01)
    return output


def test_it_ends_by_saying_what_to_open_and_print(run, tmp_path):
    done = run(*BUILD)
    assert "Laying out sheets" in done.stderr
    assert f"Open\n  {Path('output/site/index.html')}" in done.stdout
    assert "kit.pdf  (A4, 5 pages, with the GM's secrets)" in done.stdout
    assert "players-kit.pdf  (A4, 3 pages, no secrets)" in done.stdout

    report = json.loads(run(*BUILD, "--json").stdout)
    assert (report["games"], report["written"], report["warnings"]) == (["demo"], [], [])
    assert {tmp_path / pdf["path"] for pdf in report["pdfs"]} == set(tmp_path.rglob("*.pdf"))

    unchanged = run(*BUILD, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert unchanged.stdout.startswith("Up to date.")
    assert not [name for name in ("pydantic", "jinja2", "weasyprint") if name in unchanged.stderr]


@pytest.mark.parametrize("address", ["example.org", "javascript:x", "https://x.org/?a", "http://["])
def test_a_bad_address_is_refused(run, address):
    assert "https://example.org/games/" in run("build", "--base-url", address, status=1).stderr


def test_ctrl_c(tmp_path, assert_recovers):
    default_handler = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with building(tmp_path, preexec_fn=default_handler) as process:
        workers = workers_at_work(process, tmp_path)
        os.killpg(process.pid, signal.SIGINT)
        assert "Aborted" in finish(process, workers)
    assert_recovers()


def test_a_killed_worker(tmp_path, assert_recovers):
    with building(tmp_path) as process:
        workers = workers_at_work(process, tmp_path)
        for worker in workers:
            worker.kill()
        assert "stopped unexpectedly" in finish(process, workers)
    assert process.returncode == 1
    assert_recovers()


def test_a_killed_build_leaves_no_worker_and_no_lock(tmp_path, assert_recovers):
    with building(tmp_path, env={**os.environ, "TMPDIR": str(tmp_path)}) as process:
        workers = workers_at_work(process, tmp_path)
        process.kill()
        finish(process, workers)
    assert_recovers()


@pytest.mark.parametrize("largest_file", [20_000, 1_000_000])
def test_a_disk_that_fills(tmp_path, assert_recovers, largest_file):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

    with building(tmp_path, preexec_fn=limit) as process:
        assert "File too large" in finish(process)
    assert process.returncode == 1
    assert_recovers()


def test_two_builds_at_once(tmp_path, assert_recovers):
    with building(tmp_path) as first, building(tmp_path) as second:
        outputs = sorted([finish(first), finish(second)])
    assert (first.returncode, second.returncode) == (0, 0)
    assert "Built" in outputs[0] and "Up to date" in outputs[1]
    assert_recovers()


def test_without_pango_the_pages_are_still_built(run, tmp_path, assert_recovers):
    (tmp_path / "hooks").mkdir()
    (tmp_path / "hooks/sitecustomize.py").write_text(
        "import cffi\n"
        "def dlopen(self, name, *flags): raise OSError(f'cannot load library {name}')\n"
        "cffi.FFI.dlopen = dlopen\n"
    )
    done = run(*BUILD, "--json", status=1, env={"PYTHONPATH": str(tmp_path / "hooks")})
    assert done.stdout == ""
    assert done.stderr.count("PDFs need the Pango library") == 1
    assert "Roll and hope" in (tmp_path / "output/site/demo/rules.html").read_text()
    assert not list(tmp_path.rglob("*.pdf"))
    assert_recovers()


def test_a_script_can_build_without_guarding_its_main(tmp_path):
    (tmp_path / "script.py").write_text(
        "import multiprocessing\n"
        "from playsheets.commands.build import build\n"
        "from playsheets.commands.building.options import BuildOptions\n"
        "multiprocessing.set_start_method('spawn')\n"
        "print(len(build([], None, BuildOptions(paper='a4')).pdfs))\n"
    )
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("8\n", "")


def test_it_needs_no_standard_streams(tmp_path, assert_recovers):
    with building(tmp_path, preexec_fn=lambda: os.closerange(0, 3)) as process:
        assert process.wait() == 0
    assert (tmp_path / "output/site/demo/pdf/a4/kit.pdf").exists()
    assert_recovers()


def test_it_says_when_it_fetches_the_runtime(run, tmp_path):
    nothing = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PLAYSHEETS_PYODIDE": "missing.tgz"}
    nothing["PLAYSHEETS_MINISEARCH"] = "missing.tgz"
    assert "Fetching Pyodide" in run("build", "--no-pdf", env=nothing).stderr


def test_the_summary_lists_only_what_was_made(run, write_game):
    deck = "{title: Omens, cards: [Crow, {name: Owl, secret: true}]}"
    write_game({"game.yaml": GAME["game.yaml"], "cards/omens.yaml": deck}, "omens")
    assert run(*BUILD, "omens").stdout.endswith("a4:\n  On one side: cards.pdf, gm-cards.pdf.\n")


def test_the_summary_says_on_which_edge_each_file_flips(run, write_game):
    write_game({"cards/omens.yaml": "{title: Omens, cards: [Crow]}"})
    said = run(*BUILD, "--duplex").stdout
    assert "Print on both sides, flipped on the long edge. A kit" in said
    assert "long edge: each sheet alone." in said
    assert "short edge: booklet-duplex.pdf, cards-duplex.pdf, gm-booklet-duplex.pdf." in said
