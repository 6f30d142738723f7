"""The web application, and the guards around it."""

import json
import socket
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.trustedhost import TrustedHostMiddleware

from disambig.api import Disambiguator
from disambig.server.api import MAX_TEXT_CHARACTERS, router
from extract.errors import UserError

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 20 * MAX_TEXT_CHARACTERS  # room for a text made of \u escapes

_ROUTES = {"index.html": "/", "docs.html": "/docs"}
# Not from `mimetypes`, which on Windows may call JavaScript plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(wsd: Disambiguator) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(
        title="jawiki-wsd",
        version=version("jawiki-wsd"),
        docs_url=None,
        redoc_url=None,
        max_body_size=MAX_REQUEST_BYTES,
    )
    app.include_router(router(wsd))
    for path in (Path(__file__).parent / "static").iterdir():
        if path.suffix in _MEDIA_TYPES:
            _add_file(app, path)
    # A web page whose own name has been pointed at this machine must not read the answers.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])

    @app.exception_handler(UserError)
    def refuse(_: Request, error: UserError) -> Response:
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(RequestValidationError)
    def explain(_: Request, error: RequestValidationError) -> Response:
        """FastAPI's list of faults, less the input, which may be long or not even Unicode."""
        if isinstance(error.body, bytes):
            return JSONResponse({"detail": "Send JSON, with Content-Type: application/json."}, 415)
        faults = [{key: fault[key] for key in ("loc", "msg", "type")} for fault in error.errors()]
        return Response(json.dumps({"detail": faults}), 422, media_type="application/json")

    return app


def _add_file(app: FastAPI, path: Path) -> None:
    content = path.read_bytes()

    @app.get(_ROUTES.get(path.name, f"/{path.name}"), include_in_schema=False)
    async def file() -> Response:
        return Response(content, headers=_HEADERS, media_type=_MEDIA_TYPES[path.suffix])


def serve(wsd: Disambiguator, port: int) -> None:
    """Answer on loopback until Ctrl-C."""
    app = create_app(wsd)
    wsd.tag("準備")  # load the dictionary and the model before the first visitor waits for them
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise UserError(f"Cannot listen on port {port}: {error}. Try another --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{HOST}:{listener.getsockname()[1]}"
    print(
        f"Serving {wsd.path.name} at {address}/ (API: {address}/docs)", file=sys.stderr, flush=True
    )
    with listener, suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
