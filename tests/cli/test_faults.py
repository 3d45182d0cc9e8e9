import resource
import shutil
import signal
import subprocess
import sys

import pytest
from running import ROOT, bestfive_after, on_terminal, run, start

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="needs /dev/full and Linux's limits"
)
LINES = b"As Ks Qs Js Ts\n2c 2d 5h 9s Kd\n" * 40_000
ANSWER = "As Ks Qs Js Ts Straight flush\n2c 2d 5h 9s Kd Pair\n" * 40_000


@pytest.fixture
def big(tmp_path):
    (tmp_path / "big.txt").write_bytes(LINES)
    return tmp_path / "big.txt"


@pytest.fixture
def copy(tmp_path):
    """A folder with a copy of the package, and so with no cache."""
    ignored = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(ROOT / "bestfive", tmp_path / "copy" / "bestfive", ignore=ignored).parent


def test_four_first_runs_at_once_then_a_damaged_cache(big, tmp_path):
    env = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    racers = [start("classify", big, env=env) for _ in range(4)]
    assert [racer.communicate()[0].decode() == ANSWER for racer in racers] == [True] * 4
    files = sorted((tmp_path / "cache").rglob("*.*"))
    written = [file.stat().st_mtime_ns for file in files]
    assert len(files) >= 4 and run("classify", big, env=env).out == ANSWER
    assert [file.stat().st_mtime_ns for file in files] == written

    damage = [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-999] + bytes(999),
    ]
    for shift in range(2):
        for place, file in enumerate(files):
            file.write_bytes(damage[(place + shift) % 3](file.read_bytes()))
        assert run("classify", big, env=env).out == ANSWER


def test_a_cache_left_by_another_version_is_not_used(copy, tmp_path):
    options = {"cwd": copy, "env": {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}}
    command = "equity", "AcAs", "KhKd"
    first = run(*command, **options)
    assert "81.26%" in first.out and first.err.count("\n") == 1 and "compiling" in first.err
    assert run(*command, **options).err == ""
    helper = copy / "bestfive" / "native" / "pots.py"  # not the kernel's own file
    helper.write_text(helper.read_text().replace("WHOLE] += weight", "WHOLE] += 0"))
    assert "50.00%" in run(*command, **options).out


def test_no_writable_cache_folder(copy, big):
    # A file in a folder's place stops even root.
    (copy / "bestfive" / "native" / "__pycache__").touch()
    env = dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), str(big / "below"))
    done = run("classify", big, cwd=copy, env=env)
    assert (done.out == ANSWER, done.err) == (True, "")


@pytest.mark.parametrize(
    "command",
    [
        ["classify", "BIG"],
        ["play", "--rounds", "900"],
        ["play", "--rounds", "900", "--format", "json"],
    ],
)
def test_a_closed_pipe_ends_quietly(command, big):
    with start(*(big if word == "BIG" else word for word in command)) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@linux_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", [["classify"], ["play"], ["range", "AA", "--format", "json"]])
def test_a_full_disk(command, unbuffered):
    with open("/dev/full", "wb") as full:
        done = run(*command, stdin=LINES[:30], stdout=full, env={"PYTHONUNBUFFERED": unbuffered})
    assert (done.returncode, done.err) == (2, "bestfive: No space left on device\n")


@pytest.mark.parametrize(
    "name", ["examples", "nothing.txt", pytest.param("/proc/self/mem", marks=linux_only)]
)
def test_a_file_that_cannot_be_read(name):
    done = run("classify", name)
    assert (done.returncode, done.out, done.err.count("\n")) == (2, "", 1) and name in done.err


def test_nothing_is_written_if_a_later_file_is_missing():
    assert run("classify", "examples/input.txt", "nothing.txt").out == ""


def test_an_input_is_never_the_output(big):
    with big.open("ab") as same:
        done = run("classify", big, stdout=same)
    assert done.returncode == 2 and big.read_bytes() == LINES


def limited(kind, most):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (most, most))}


def test_a_failed_save_leaves_the_old_picture(tmp_path):
    (tmp_path / "old.svg").write_text("old")
    done = run(
        "range",
        "AA",
        "--svg",
        tmp_path / "old.svg",
        **limited(resource.RLIMIT_FSIZE, 999),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 2 and "old.svg" in done.err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("old.svg", "old")]


CTRL_C = """
    import signal, threading
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def press_ctrl_c():
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
"""
WHILE_COMPILING = """
    from numba.core import event

    class NeverFinish(event.Listener):
        def on_start(self, event):
            press_ctrl_c()
            threading.Event().wait()

        def on_end(self, event):
            pass

    event.register("numba:compile", NeverFinish())
"""
WHILE_WORKING = """
    from bestfive.native import threads

    def interrupted(work, chunks, most, in_order=threads.in_order):
        def work_or_interrupt(chunk):
            if chunk in chunks[3:4]:
                press_ctrl_c()
            return work(chunk)

        return in_order(work_or_interrupt, chunks, most)

    threads.in_order = interrupted
"""
LONG_RUNS = [
    ["equity", "random", "random", "random", "--exact"],
    ["equity", "AA", "--opponents", "5", "--precision", "1e-6"],
]


@pytest.mark.parametrize("command", [["classify", "BIG"], *LONG_RUNS])
def test_ctrl_c_does_not_wait_for_the_compiler(command, big, tmp_path):
    done = run(
        *(big if word == "BIG" else word for word in command),
        program=bestfive_after(CTRL_C + WHILE_COMPILING),
        env={"NUMBA_CACHE_DIR": str(tmp_path)},
    )
    assert done.returncode == 130 and "Traceback" not in done.err


@pytest.mark.parametrize("command", LONG_RUNS)
def test_ctrl_c_stops_a_long_run(command):
    done = run(*command, program=bestfive_after(CTRL_C + WHILE_WORKING))
    assert (done.returncode, done.out) == (130, "") and "Traceback" not in done.err


def test_ctrl_c_stops_the_reading_of_a_pipe():
    with start("classify", program=bestfive_after(CTRL_C), stdout=subprocess.DEVNULL) as process:
        process.stdin.write(LINES)  # more than a pipe holds, so the command has begun to read
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate()[1] and process.returncode == 130


def test_a_long_run_shows_progress_on_a_terminal_only():
    def with_a_clock(seconds_a_look):
        return bestfive_after(f"""
            import itertools
            from bestfive.display import terminal
            terminal.monotonic = itertools.count(0, {seconds_a_look}).__next__
        """)

    command = "equity", "AhKh", "--opponents", 5, "--precision", 1e-3
    assert "Dealing" in on_terminal(*command, streams=["stderr"], program=with_a_clock(1))
    assert "Dealing" not in on_terminal(*command, streams=["stderr"], program=with_a_clock(0))
    piped = run(*command, program=with_a_clock(1))
    assert piped.returncode == 0 and "Dealing" not in piped.err


@linux_only
def test_an_endless_line_is_never_held_whole():
    with start("classify", **limited(resource.RLIMIT_AS, 100 << 20)) as process:
        for _ in range(300):
            process.stdin.write(b"x" * (1 << 20))
        out, err = process.communicate(b"\nAs Ks Qs Js Ts\n")
    assert out.endswith(b"INVALID Hand!\nAs Ks Qs Js Ts Straight flush\n") and b"64 KiB" in err


@linux_only
@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["range", "AA," * 40_000], "100,000 characters"),
        (["equity", "AA", "--opponents", 10**12], "0 to 9"),
        (["equity", *["random"] * 11], "2 to 10"),
        (["equity", "AA", "KK", "--precision", "1e-30"], "precision"),
        (["equity", "random", "random", "--game", "stud", "--exact"], "too many to count"),
    ],
    ids=range(5),
)
def test_limits_refuse_under_a_cap(command, message):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

    done = run(*command, preexec_fn=cap, env={"OPENBLAS_NUM_THREADS": "1"})
    assert done.returncode == 2 and message in done.err
