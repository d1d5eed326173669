"""Checks requests against Discord's own OpenAPI description, if HARP_TEST_OPENAPI names a copy."""

import json
import lzma
import os
import re
from functools import cache
from pathlib import Path

import jsonschema

from support.loopback.payloads import Json

COPY = os.environ.get("HARP_TEST_OPENAPI", "")


@cache
def _description() -> Json:
    found: Json = json.loads(lzma.decompress(Path(COPY).read_bytes()))
    # It names one form of each id and permission, where Discord takes numbers and text alike.
    schemas = found["components"]["schemas"]
    schemas["SnowflakeType"]["type"] = ["string", "integer"]
    schemas["ApplicationCommandUpdateRequest"]["properties"]["default_member_permissions"]["type"].append(
        "string"
    )
    return found


@cache
def _patterns() -> list[tuple[re.Pattern[str], Json]]:
    """Those with the fewest blanks come first."""
    paths = sorted(_description()["paths"].items(), key=lambda path: path[0].count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), methods) for path, methods in paths]


def misfit(method: str, path: str, body: object) -> str | None:
    """How a request departs from the description, if it does and there is one."""
    if not COPY:
        return None
    operation = next(
        (methods.get(method.lower()) for pattern, methods in _patterns() if pattern.fullmatch(path)), None
    )
    if not operation:
        return f"{method} {path} is not in the API"
    if "requestBody" not in operation:
        return None
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    validator = jsonschema.Draft202012Validator({**schema, "components": _description()["components"]})
    error = jsonschema.exceptions.best_match(validator.iter_errors(body))
    return f"{method} {path}: {error.json_path}: {error.message[:300]}" if error else None
