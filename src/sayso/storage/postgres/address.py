"""Read a postgresql:// URL. No error made here repeats any of it: it may hold a password."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from sayso.errors import InvalidInputError

_OWN_OPTIONS = {"schema": "sayso", "pool_size": "16", "reconnect_timeout": "30"}
_LIBPQ_DEFAULTS = {
    "fallback_application_name": "sayso",
    "connect_timeout": "10",
    # A peer that vanishes is noticed within a minute, and not after the system's two hours.
    "keepalives_idle": "30",
    "keepalives_interval": "10",
    "keepalives_count": "3",
    "tcp_user_timeout": "60000",
}

# As libpq reads it. A stray "@" would have part of a password looked up as a host, and echoed.
_URL = re.compile(r"(postgres(?:ql)?://(?:[^@/]*@)?[^@?]*)(?:\?([^@]*))?")
_SCHEMA = re.compile(r"[a-z_][a-z0-9_]{0,62}")
_PORTS = re.compile(r"[0-9,]*")


@dataclass(frozen=True)
class Address:
    libpq: dict[str, str] = field(repr=False)
    schema: str
    pool_size: int
    reconnect_timeout: int


def parse_address(url: str) -> Address:
    parts = _URL.fullmatch(url)
    if parts is None:
        raise _malformed()
    own, others = dict(_OWN_OPTIONS), []
    for pair in filter(None, (parts[2] or "").split("&")):
        name, _, value = pair.partition("=")
        if name in own:
            own[name] = unquote(value)
        else:
            others.append(pair)
    if not _SCHEMA.fullmatch(own["schema"]):
        raise InvalidInputError("schema must be up to 63 small letters, digits and underscores.")
    return Address(
        libpq={**_LIBPQ_DEFAULTS, **_libpq_options(f"{parts[1]}?{'&'.join(others)}")},
        schema=own["schema"],
        pool_size=_number(own, "pool_size"),
        reconnect_timeout=_number(own, "reconnect_timeout"),
    )


def _libpq_options(url: str) -> dict[str, str]:
    # libpq's complaint quotes the URL, so it must not even be the context of ours.
    with suppress(psycopg.Error, UnicodeError):
        options = {name: str(value) for name, value in conninfo_to_dict(url).items()}
        if _PORTS.fullmatch(options.get("port", "")):
            return {**options, "client_encoding": "UTF8"}
    raise _malformed()


def _number(options: dict[str, str], name: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,3}", options[name]):
        raise InvalidInputError(f"{name} must be a whole number from 1 to 9,999.")
    return int(options[name])


def _malformed() -> InvalidInputError:
    return InvalidInputError(
        "The store's URL is malformed, or has an unknown option. Its form is "
        "postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE, with any @ / ? & % or space "
        "inside a part percent-encoded (@ is %40)."
    )
