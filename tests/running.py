"""Running commands as a user would."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent
BESTFIVE = [sys.executable, "-m", "bestfive"]


def script(code):
    """A `program` that runs this Python code."""
    return [sys.executable, "-c", dedent(code)]


def bestfive_after(code):
    """A `program` that runs this Python code, and then the command."""
    return script(f"{dedent(code)}\nimport runpy\nrunpy.run_module('bestfive')")


def environment(**changes):
    inherited = {k: v for k, v in os.environ.items() if k not in ("FORCE_COLOR", "NO_COLOR")}
    return inherited | {"PYTHONIOENCODING": "utf-8", "COLUMNS": "80"} | changes


def run(*arguments, stdin=b"", env=None, program=BESTFIVE, **options):
    """The finished process, with its output as text in `out` and `err`."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": ROOT} | options
    command = [*program, *map(str, arguments)]
    done = subprocess.run(
        command, input=stdin, env=environment(**env or {}), timeout=120, **options
    )
    done.out, done.err = (done.stdout or b"").decode(), done.stderr.decode()
    return done


def start(*arguments, env=None, program=BESTFIVE, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options
    command = [*program, *map(str, arguments)]
    return subprocess.Popen(command, env=environment(**env or {}), cwd=ROOT, **pipes)


def on_terminal(*arguments, keys=b"", env=None, streams=("stdin", "stdout", "stderr"), **options):
    """All that a command writes to a terminal on which `keys` are typed."""
    import pty

    ours, theirs = pty.openpty()
    others = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    settings = {"TERM": "xterm-256color"} | (env or {})
    process = start(*arguments, env=settings, **options | others | dict.fromkeys(streams, theirs))
    os.close(theirs)
    os.write(ours, keys)
    shown = b""
    try:
        while data := os.read(ours, 65536):
            shown += data
    except OSError:  # how Linux says that the other end has closed
        pass
    os.close(ours)
    process.wait(60)
    return shown.decode()
