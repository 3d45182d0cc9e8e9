"""Where a process may be when it calls the library: exiting, forking, or short of packages."""

import os
import sys
import threading
from textwrap import dedent

import pytest
from running import bestfive_after, run, script

from bestfive.native.threads import aside, in_order

# The second runs in many chunks, and so on every core.
ANSWER = """
    def answer():
        hands = bestfive.equity(["AcAs", "KhKd"]), bestfive.equity(["AcAs", "random"])
        print(*(f"{result.players[0].equity:.2%}" for result in hands), flush=True)
"""


@pytest.mark.parametrize("cold", [False, True])
@pytest.mark.parametrize(
    "last_line",
    [
        "threading.Thread(target=lambda: (threading.main_thread().join(), answer())).start()",
        "atexit.register(answer)",
        "atexit.register(answer); bestfive.equity",
    ],
)
def test_a_call_while_python_exits(last_line, cold, tmp_path):
    code = f"import atexit, threading, bestfive\n{dedent(ANSWER)}\n{last_line}"
    done = run(program=script(code), env={"NUMBA_CACHE_DIR": tmp_path} if cold else {})
    assert (done.out, done.err) == ("81.26% 85.20%\n", "")


@pytest.fixture(params=["threads", "no threads"])
def can_start(request, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't create new thread at interpreter shutdown")

    if request.param == "no threads":
        monkeypatch.setattr(threading.Thread, "start", refuse)
    return request.param == "threads"


def test_a_call_aside_gives_its_result_or_its_error(can_start):
    assert aside(divmod, 7, 2)() == (3, 1)
    assert (aside(threading.get_ident)() != threading.get_ident()) == can_start
    with pytest.raises(ZeroDivisionError):
        aside(divmod, 7, 0)()


def test_chunks_come_in_order(can_start):
    assert list(in_order(lambda chunk: -chunk, range(50), 4)) == list(range(0, -50, -1))


# A thread's first call stops in the function that is named, until the main thread begins to fork.
FORK = """
    import os, signal, sys, threading, warnings
    {imports}
    warnings.simplefilter("ignore", DeprecationWarning)  # of forks beside threads
    reached, forking = threading.Event(), threading.Event()
    os.register_at_fork(before=forking.set)

    def stop_there(frame, event, _):
        place = f"{{frame.f_globals.get('__name__')}}:{{frame.f_code.co_name}}"
        if place == "{place}":
            reached.set()
            forking.wait()

    def answer():
        os.write(1, b"%.4f " % bestfive.equity(["AcAs", "KhKd"]).players[0].equity)

    threading.settrace(stop_there)
    first = threading.Thread(target=answer)
    first.start()
    assert reached.wait(100)
    threading.settrace(None)
    if not os.fork():
        signal.alarm(100)  # a child that hangs must not outlive the test
        for _ in range(3):  # else a new thread takes a lost one's id, and with it its locks
            threading.Thread(target=threading.Event().wait).start()
        answer()
        os._exit(0)
    os.wait()
    first.join()
    last = threading.Thread(target=lambda: sys.modules["logging"].getLogger("its lock is free"))
    last.start()
    last.join()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize(
    ("imports", "place", "cold"),
    [
        ("import bestfive", "numpy:<module>", False),
        ("import bestfive", "logging:<module>", False),
        ("import bestfive", "numba.core.compiler:<module>", False),
        ("import bestfive", "numpy.ma.core:<module>", False),
        ("import bestfive", "numba.core.compiler:_rebuild", False),
        ("import bestfive", "bestfive.rules:rank_five", True),
        ("import bestfive, logging", "numba.core.dispatcher:_compile_core", True),
        ("import logging, bestfive", "numba.core.dispatcher:_compile_core", True),
        ("import bestfive, logging", "numba:<module>", False),
    ],
)
def test_a_fork_during_another_threads_first_call(imports, place, cold, tmp_path):
    if not cold:
        run("equity", "AcAs", "KhKd")
    program = script(FORK.format(imports=imports, place=place))
    done = run(program=program, env={"NUMBA_CACHE_DIR": tmp_path} if cold else {})
    assert (done.out, done.err) == ("0.8126 0.8126 ", "")


def test_no_call_imports_where_a_fork_would_not_wait():
    done = run(
        program=script("""
            import sys, bestfive
            from bestfive.loading import LOADING

            def note(event, details):
                if event == "import" and not LOADING._is_owned():
                    print(details[0])

            sys.addaudithook(note)
            bestfive.equity(["AA", "KK"], "2c3d9h").combos(0)
            bestfive.equity(["AA", "KK", "random"], precision=0.01, exact=False)
            bestfive.equity_many([[0, 1]], [[2, 3, 20]])
            bestfive.category_many(bestfive.parse_many(["As Ks Qs Js Ts"]))
            bestfive.category_odds("AsKs", "2c3d9h")
            bestfive.outs(["AsKs", "QdQh"], "2c3d9h")
            next(bestfive.holdem.deal_rounds()).showdown()
        """)
    )
    assert (done.out, done.err) == ("", "")


def bare(code, **options):
    return run("-S", "-c", code, program=[sys.executable], **options)  # -S hides what is installed


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_game_is_the_same_in_a_bare_clone(encoding):
    code = "from bestfive import holdem; holdem.play_poker(seed=1, hide=True)"
    env = {"PYTHONIOENCODING": encoding}
    done = bare(code, env=env)
    assert (done.out, done.err) == (run(program=script(code), env=env).out, "")
    assert "You win!" in done.out
    assert "Round 2 of 2" in bare(code.replace("hide=True", "rounds=2"), env=env).out


@pytest.mark.parametrize(
    "use",
    [
        "equity",
        "equity_many",
        "outs(['AhKh', 'QsQd'], '2h7h9c').equities()",
        "category_odds",
        "score_many",
        "holdem.play_poker(odds=True)",
    ],
)
def test_a_bare_clone_says_what_to_install(use):
    assert bare(f"import bestfive; bestfive.{use}").err.endswith(
        "\nModuleNotFoundError: this needs numpy, which is not installed; "
        "in bestfive's folder, run: pip install .\n"
    )


def test_a_bare_clone_has_decks_and_ranges():
    assert (
        bare("from bestfive import Deck, Range; print(len(Deck()), len(Range('QQ+')))").out
        == "52 18\n"
    )


TELL_THE_ERROR = """
    import bestfive
    try:
        bestfive.equity
    except ImportError as error:
        print(type(error).__name__, error.name, error)
"""


@pytest.mark.parametrize("package", ["numba", "numpy"])
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("raise ImportError('needs another\\nversion')", "ImportError: needs another version"),
        ("raise OSError('no libllvmlite.so')", "OSError: no libllvmlite.so"),
        ("import its_lost_part", "ModuleNotFoundError: No module named 'its_lost_part'"),
    ],
)
def test_a_broken_package_is_named_with_its_cause(package, fault, cause, tmp_path):
    (tmp_path / f"{package}.py").write_text(fault)
    done = run(program=script(TELL_THE_ERROR), env={"PYTHONPATH": tmp_path})
    assert done.out.startswith(f"ImportError {package} {package} is installed but fails to import")
    assert cause in done.out and done.out.count("\n") == 1


def test_a_missing_numba_is_not_called_broken():
    done = run(program=script(f"import sys; sys.modules['numba'] = None\n{dedent(TELL_THE_ERROR)}"))
    assert done.out.startswith("ModuleNotFoundError numba this needs numba")


def test_kernels_compile_while_the_jit_is_off_for_others(tmp_path):
    at_exit = """
        import atexit, numba
        atexit.register(lambda: print(type(numba.njit(lambda: 0)).__name__))
    """
    env = {"NUMBA_DISABLE_JIT": "1", "NUMBA_CACHE_DIR": tmp_path}
    done = run("equity", "AcAs", "KhKd", program=bestfive_after(at_exit), env=env)
    assert "81.26%" in done.out and done.out.endswith("\nfunction\n")
