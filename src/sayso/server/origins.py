"""Keep other sites out: by the name that a request is addressed to, and by where it comes from."""

import re
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.types import Scope

from sayso.server.problems import RefusedError

LOOPBACK = ("localhost", "127.0.0.1", "::1")

GUARDING_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d+)?")


def host_name(host: str) -> str | None:
    """Without its port or brackets."""
    found = _HOST.fullmatch(host.lower())
    return found[1] or found[2] if found else None


def refuse_foreign_host(scope: Scope, headers: Headers, allowed: Collection[str]) -> None:
    """A page that points its own name at this machine still sends that name."""
    reached_at = (scope.get("server") or ("",))[0]
    if host_name(headers.get("host", "")) not in (*LOOPBACK, reached_at, *allowed):
        raise RefusedError(
            "foreign_host", "This server does not go by that name. See `--allow-host`."
        )


def refuse_cross_site(headers: Headers) -> None:
    host = headers.get("host", "").lower()
    own = (None, f"http://{host}", f"https://{host}")
    site = headers.get("sec-fetch-site", "none")
    if headers.get("origin") not in own or site not in ("same-origin", "none"):
        raise RefusedError("cross_site", "Requests from another site's pages are refused.")
