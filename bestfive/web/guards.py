"""What is refused before any question is read, and the headers that every answer has."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 1_000_000
# Any other name that leads here belongs to a site that has pointed it at this machine.
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1)(:[0-9]+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # so that an upgrade never mixes old and new files
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = _refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)


def _refusal(headers: Headers) -> JSONResponse | None:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return error(403, "the calculator answers only at localhost and 127.0.0.1")
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return error(403, "the calculator answers only its own page")
    if "transfer-encoding" in headers:
        return error(411, "a request must give its Content-Length")
    if int(headers.get("content-length", 0)) > MOST_BYTES:
        return error(413, f"a request is limited to {MOST_BYTES:,} bytes")
    return None


def error(status: int, message: str) -> JSONResponse:
    """Half of a surrogate pair may be quoted in a message, and has no UTF-8."""
    return JSONResponse({"detail": message.encode(errors="backslashreplace").decode()}, status)
