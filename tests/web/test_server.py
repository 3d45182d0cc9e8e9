import json
import signal
import socket
import sys

import pytest
from running import bestfive_after, run, start
from serving import serving

from bestfive import Range, blockers, breakdown, equity, flop_report, hotness, showdown
from bestfive.web.answers import ANSWERS

FLOP = "Kh 8h 3c"
LONG = {"players": [{"hand": f"{n}%,7h2c"} for n in (90, 80, 70)], "exact": True}


def table(*hands, **more):
    return {"players": [{"hand": hand} for hand in hands], **more}


@pytest.mark.parametrize(
    ("name", "question", "make"),
    [
        ("equity", table("AK", "QQ", board=FLOP), lambda: equity(["AK", "QQ"], FLOP)),
        (
            "equity",
            table("AA", "JT98ds", game="plo8", seed=1),
            lambda: equity(["AA", "JT98ds"], game="plo8", seed=1, precision=1e-3),
        ),
        ("combos", table("AK", "QQ", player=1), lambda: equity(["AK", "QQ"]).combos(1)),
        ("curves", table("AK", "QQ"), lambda: equity(["AK", "QQ"]).curves()),
        ("hotness", table("AK", "QQ", board=FLOP), lambda: hotness(["AK", "QQ"], FLOP)),
        ("flops", table("AK", "QQ"), lambda: flop_report(["AK", "QQ"])),
        ("showdown", table("AsKs", "QsQd", board=FLOP), lambda: showdown(["AsKs", "QsQd"], FLOP)),
        (
            "breakdown",
            {
                "player": {"hand": "20%", "narrowed": [{"filter": "pair", "board": FLOP}]},
                "board": FLOP,
            },
            lambda: breakdown(Range("20%").where("pair", FLOP), FLOP),
        ),
        (
            "blockers",
            {"player": {"hand": "20%"}, "board": FLOP, "filter": "pair"},
            lambda: blockers("20%", "pair", FLOP),
        ),
    ],
)
def test_an_answer_is_the_librarys(server, name, question, make):
    assert server.ask(name, question) == (200, json.loads(json.dumps(make().to_dict())))


def test_every_answer_is_described(server):
    described = json.load(server.send("/openapi.json").getresponse())
    assert {f"/api/{name}" for name in ANSWERS} < set(described["paths"])
    assert "precision" in described["components"]["schemas"]["EquityQuestion"]["properties"]


@pytest.mark.parametrize(
    ("name", "question", "words"),
    [
        ("equity", table("AhKh", "AhQh"), "Ah appears twice"),
        ("equity", table("AK", "QQ", game="bridge"), "no game is named"),
        ("equity", table(*["random"] * 11), "players: List should have at most 10"),
        ("equity", table("AK", "QQ", precision=1e-6), "precision: "),
        ("equity", table("AK", "QQ", ordering="a.txt"), "ordering: Extra inputs"),
        ("equity", table(*["random"] * 5, exact=True), "too many to count"),
        # These are refused before the equity is begun, which would find too many deals.
        ("combos", table(*["random"] * 5, exact=True, player=5), "players are 0 to 4, not 5"),
        ("combos", table(*["random"] * 5, exact=True, game="omaha"), "by combo is for Hold'em"),
        ("curves", table(*["random"] * 5, exact=True, game="stud"), "by combo is for Hold'em"),
        ("equity", b"{", "JSON decode error"),
        ("hand", {"text": "AKx+"}, "at character 1"),
        ("weights", {"weights": {"AhKh": 2}}, "runs from 0 to 1"),
        ("range", {"player": {"hand": "Ah ?"}}, "needs a range"),
    ],
)
def test_a_bad_question_gets_a_message(server, name, question, words):
    status, answer = server.ask(name, question)
    assert status == 422 and words in answer["detail"]


def test_other_sites_and_large_requests_are_refused(server):
    assert server.ask("games", Host=f"localhost:{server.port}")[0] == 200
    assert server.ask("games", Origin=server.address[:-1])[0] == 200
    for host in "example.invalid", f"127.0.0.1.example.invalid:{server.port}":
        assert server.ask("games", Host=host)[0] == 403
    for origin in "http://example.invalid", "null", f"http://127.0.0.1:{server.port + 1}":
        assert server.ask("equity", table("AK", "QQ"), Origin=origin)[0] == 403
    assert server.ask("hand", b"", **{"Content-Length": "1000001"})[0] == 413
    # A form on another site can post plain text, which is not read as a question.
    assert server.ask("hand", {"text": "AA"}, **{"Content-Type": "text/plain"})[0] == 422
    policy = server.send("/").getresponse().headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';") and "unsafe" not in policy


def wait_until_running(server, jobs):
    """Each look is a round trip, so this needs no clock. A long job would outlast them all."""
    assert any(server.ask("status")[1]["running"] == jobs for _ in range(5000))


def test_a_long_job_holds_up_no_other_and_stops_when_it_is_abandoned(server):
    assert server.ask("equity", LONG | {"board": "2c3c4c5d6d"})[0] == 200  # compiles it
    wait_until_running(server, 0)
    long = server.send("/api/equity", LONG)
    wait_until_running(server, 1)
    assert server.ask("equity", table("AhKh", "QsQd"))[0] == 200
    assert server.ask("status")[1]["running"] == 1
    long.close()
    wait_until_running(server, 0)


@pytest.mark.parametrize(
    ("limit", "status", "words"),
    [("MOST_AT_ONCE = 0", 429, "at once"), ("MOST_SECONDS = -1", 422, "seconds of work")],
)
def test_work_past_a_limit_is_refused(limit, status, words):
    program = bestfive_after(f"from bestfive.web import jobs; jobs.{limit}")
    with serving(program=program) as limited:
        found, answer = limited.ask("equity", table("AK", "QQ", "20%", exact=False))
    assert found == status and words in answer["detail"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_it_opens_the_browser_listens_on_loopback_and_stops_on_ctrl_c():
    program = bestfive_after(
        """
        import signal, socket, webbrowser
        signal.signal(signal.SIGINT, signal.default_int_handler)
        webbrowser.open = lambda address: print("opened", address, flush=True)
        real = socket.create_server
        socket.create_server = lambda where: print(where[0], flush=True) or real(where)
        """
    )
    with start("serve", "--port", 0, program=program) as process:
        host, said, opened = (process.stdout.readline().decode().split() for _ in range(3))
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130 and b"Traceback" not in process.stderr.read()
    assert host == ["127.0.0.1"] and opened[1] in said


def test_what_stops_it_from_starting_is_named():
    without = bestfive_after("import sys; sys.modules['fastapi'] = None")
    assert 'pip install ".[web]"' in run("serve", program=without).err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port 0 picks a free one" in run("serve", "--port", taken.getsockname()[1]).err
