"""It listens on this machine alone, until Ctrl-C. Example: bestfive serve --port 0."""

import gc
import os
import socket
import webbrowser
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from threading import Thread

from ..errors import PokerError
from ..loading import loading

USUAL_PORT = 8552


def configure(parser: ArgumentParser) -> None:
    about = f"{USUAL_PORT} by default; 0 picks a free one"
    parser.add_argument("--port", type=int, default=USUAL_PORT, metavar="N", help=about)
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")


def run(options: Namespace) -> None:
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise PokerError(
            "the calculator needs FastAPI and uvicorn; "
            'in bestfive\'s folder, run: pip install ".[web]"'
        )
    with loading("numpy"):
        import uvicorn

        from ..web.app import make_app
        from ..web.warm_up import WarmUp

    listener, warm_up = _listen(options.port), WarmUp()
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    config = uvicorn.Config(make_app(warm_up), log_level="error", timeout_graceful_shutdown=1)
    gc.freeze()  # or a sweep of Numba's many objects would now and then hold up an answer
    Thread(target=warm_up.run, daemon=True).start()
    print(f"The calculator is at {address} (Ctrl-C stops it)", flush=True)
    if not options.no_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    uvicorn.Server(config).run([listener])


def _listen(port: int) -> socket.socket:
    if port not in range(65536):
        raise PokerError(f"a port is from 0 to 65535, not {port}")
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        why = os.strerror(error.errno or 0).lower()
        raise PokerError(f"cannot use port {port} ({why}); --port 0 picks a free one") from None
    # Connections inherit this. Without it, the end of each answer would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
