"""Reading a PostgreSQL URL: the options that asyncpg lacks, and how the server has to prove who it is.

Left to itself asyncpg takes any certificate, or none, and never uses those that the system trusts.
"""

import ipaddress
import os
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from bot.store.driver import StoreError

_CONNECT_SECONDS = 5.0
_URL = re.compile(r"(?P<base>\w+://(?:[^@/?#]*@)?(?P<place>[^@?#]*))(?:\?(?P<query>[^#@]*))?")
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_FILE_OPTIONS = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_NEED_AN_AUTHORITY = ("sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version")
_SYSTEM = "system"
_USERS_OWN_AUTHORITY = "~/.postgresql/root.crt"


class Address(NamedTuple):
    name: str
    """Fit for a log: it has no password."""
    dsn: str
    """The URL without the options that asyncpg would not understand."""
    tls: ssl.SSLContext | str
    connect_seconds: float


def malformed_url() -> StoreError:
    return StoreError(
        "The PostgreSQL URL is malformed. Write it as postgresql://user:password@host:5432/database, "
        "with any @ / ? # in the password as %40 %2F %3F %23."
    )


def read_url(url: str) -> Address:
    """Raises StoreError, naming the option, for one that cannot be honoured."""
    parts = _URL.fullmatch(url)
    if not parts:
        raise malformed_url()
    options = dict(parse_qsl(parts["query"] or ""))
    connect_seconds = _connect_seconds(options.pop("connect_timeout", ""))
    _refuse_if_required(options, "channel_binding")
    _refuse_if_required(options, "gssencmode")
    hosts = parts["place"].partition("/")[0] or options.get("host") or os.environ.get("PGHOST", "")
    try:
        is_local = all(map(_is_local, hosts.split(",")))
    except ValueError:
        raise malformed_url() from None
    _translate_ssl(options, is_local)
    tls = _tls(options, is_local)
    dsn = f"{parts['base']}?{urlencode(options)}" if options else parts["base"]
    return Address(f"postgresql://{parts['place']}", dsn, tls, connect_seconds)


def _connect_seconds(text: str) -> float:
    if text and not re.fullmatch("[0-9]{1,6}", text):
        raise StoreError("In HARP_DATABASE, connect_timeout must be a whole number of seconds.")
    return int(text or 0) or _CONNECT_SECONDS


def _refuse_if_required(options: dict[str, str], name: str) -> None:
    if options.pop(name, "disable") not in ("disable", "prefer"):
        raise StoreError(
            f"The bot's PostgreSQL driver cannot do {name}=require. Take that out of HARP_DATABASE, and set "
            "sslmode=verify-full, with which the server has to prove who it is."
        )


def _translate_ssl(options: dict[str, str], is_local: bool) -> None:
    """Other drivers write `ssl=true` where libpq has `sslmode`."""
    wanted = options.pop("ssl", "").lower()
    if wanted in ("true", "1"):
        options.setdefault("sslmode", "require" if is_local else "verify-full")
    elif wanted in ("false", "0"):
        options.setdefault("sslmode", "disable")
    elif wanted:
        options.setdefault("sslmode", wanted)


def _is_local(host: str) -> bool:
    name = urlsplit(f"//{host}").hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(name).is_loopback
    return name in ("", "localhost") or unquote(host).startswith("/")


def _option(options: dict[str, str], name: str) -> str:
    """As libpq takes it: from the URL, or else from a variable such as PGSSLMODE."""
    return options.get(name) or os.environ.get(f"PG{name.upper()}", "")


def _tls(options: dict[str, str], is_local: bool) -> ssl.SSLContext | str:
    """asyncpg's `ssl`: a mode for it to carry out, or a context that has the system's trust."""
    authority = _option(options, "sslrootcert")
    mode = _option(options, "sslmode") or ("prefer" if is_local and not authority else "verify-full")
    if mode not in _MODES:
        raise StoreError(f"In HARP_DATABASE, sslmode must be one of {', '.join(_MODES)}.")
    if mode == "disable":
        return mode
    for name in _FILE_OPTIONS:
        path = _option(options, name)
        if path not in ("", _SYSTEM) and not (os.path.isfile(path) and os.access(path, os.R_OK)):
            raise StoreError(f"The {name} of HARP_DATABASE, {path}, is missing or cannot be read.")

    if authority == _SYSTEM:
        return _trusting_the_system(options)
    if authority or not mode.startswith("verify"):
        return mode
    # As in libpq, a mode that is asked for goes by the user's own authority, if there is one.
    if _option(options, "sslmode") and os.path.isfile(os.path.expanduser(_USERS_OWN_AUTHORITY)):
        return mode
    return _trusting_the_system(options)


def _trusting_the_system(options: dict[str, str]) -> ssl.SSLContext:
    """It checks the host's name in any mode, since anybody can get a certificate that the system trusts."""
    for name in _NEED_AN_AUTHORITY:
        if name in options:
            raise StoreError(f"In HARP_DATABASE, {name} works only beside a file in sslrootcert.")
    context = ssl.create_default_context()
    if certificate := _option(options, "sslcert"):
        try:
            context.load_cert_chain(
                certificate, _option(options, "sslkey") or None, options.get("sslpassword", "")
            )
        except ssl.SSLError as error:
            raise StoreError(f"The sslcert and sslkey of HARP_DATABASE cannot be used. ({error})") from None
    return context


@contextmanager
def explained_tls(name: str) -> Iterator[None]:
    """Turn a connection that failed for want of a good certificate into StoreError."""
    try:
        yield
    except OSError as error:
        if isinstance(error, ssl.SSLCertVerificationError) or "SSL upgrade" in str(error):
            raise StoreError(
                f"The database {name} did not show a certificate that the bot trusts. ({error}) Set "
                "sslrootcert=/path/to/its/ca.pem in HARP_DATABASE; or, on a network that you trust, "
                "sslmode=prefer."
            ) from None
        if isinstance(error, ssl.SSLError):
            raise StoreError(
                f"No encrypted connection to the database {name} could be made. Check the files in "
                f"sslrootcert, sslcert and sslkey. ({error})"
            ) from None
        raise
