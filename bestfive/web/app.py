"""The server: an address for each answer, and the page."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from .. import __version__
from ..errors import PokerError
from ..games import GAMES
from ..odds.typed import game_to_dict
from .answers import ANSWERS, Answer
from .guards import Guards, error
from .jobs import Jobs
from .warm_up import WarmUp

_REFUSED: dict[int | str, Any] = {422: {"description": "Refused; `detail` says why."}}


def make_app(warm_up: WarmUp) -> FastAPI:
    # FastAPI's own pages of documentation would fetch their scripts from elsewhere.
    app = FastAPI(title="bestfive", version=__version__, docs_url=None, redoc_url=None)
    app.state.jobs = Jobs()
    app.add_middleware(Guards)
    app.add_exception_handler(PokerError, lambda request, fault: error(422, str(fault)))
    app.add_exception_handler(RequestValidationError, _misshapen)

    @app.get("/api/games", summary="The games, with their decks and charts")
    async def games() -> Response:
        return JSONResponse([*map(game_to_dict, GAMES.values())])

    @app.get("/api/status", summary="How far the compiling at the start has got")
    async def status() -> Response:
        return JSONResponse(warm_up.to_dict() | {"running": app.state.jobs.running})

    for name, answer in ANSWERS.items():
        _add(app, name, answer)
    mimetypes.add_type("text/javascript", ".js")  # Windows may have another in its registry
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return app


def _add(app: FastAPI, name: str, answer: Answer) -> None:
    def respond(question: Any, as_picture: bool) -> Response:
        result = answer.work(question)
        if as_picture:
            return Response(result.svg(question.title), media_type="image/svg+xml")
        return JSONResponse(answer.plain(result))

    def add(path: str, summary: str, as_picture: bool) -> None:
        async def route(request: Request, question: answer.question) -> Response:  # type: ignore[name-defined]
            jobs: Jobs = app.state.jobs
            return await jobs.run(request, lambda: respond(question, as_picture))

        kind = "image/svg+xml" if as_picture else "application/json"
        responses = {**_REFUSED, 200: {"content": {kind: {}}}}
        app.post(
            f"/api/{path}",
            summary=summary,
            operation_id=path,
            responses=responses,
            response_class=Response,
        )(route)

    add(name, answer.summary, as_picture=False)
    if answer.has_picture:
        add(f"{name}.svg", f"{answer.summary}, as a picture", as_picture=True)


def _misshapen(request: Request, fault: Any) -> Response:
    """One line, as for any other refusal."""
    first = fault.errors()[0]
    return error(422, f"{'.'.join(map(str, first['loc'][1:])) or 'the body'}: {first['msg']}")
