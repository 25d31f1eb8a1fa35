"""Serve the web app, which the build puts beside this module."""

from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from tenu.core.listening import NO_TELEMETRY

BUILT = Path(__file__).with_name("static")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self';"
    " connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self';"
    " base-uri 'none'; frame-ancestors 'none'"
)


def create_pages() -> ASGIApp:
    """Return the application that serves the web app's files.

    It can reach no workspace, so it needs no token.
    """
    pages = FastAPI(openapi_url=None, telemetry=NO_TELEMETRY)
    pages.frontend("/", directory=BUILT, fallback="index.html")
    return GZipMiddleware(pages, compresslevel=6)


def page_headers(path: str) -> dict[str, str]:
    """Return the caching and security headers for one of the web app's files."""
    # The name of an asset holds a digest of its content.
    kept = "max-age=31536000, immutable" if path.startswith("/assets/") else "no-cache"
    return {"Cache-Control": kept, "Content-Security-Policy": _POLICY}
