"""Discord's limits on a request, written apart from the bot's own code for keeping to them."""

from collections.abc import Iterator

from support.loopback.payloads import Json


def excess(data: Json) -> str | None:
    """The first limit that a message, a box or a list of suggestions breaks, if it breaks any."""
    return next(_broken_limits(data), None)


def _broken_limits(data: Json) -> Iterator[str]:
    yield from _length(data, "content", 2000, least=0)
    yield from _length(data, "title", 45)
    yield from _length(data, "custom_id", 100)
    for file in data.get("attachments") or []:
        yield from _length(file, "description", 1024, least=0)

    choices = data.get("choices") or []
    if len(choices) > 25:
        yield "over 25 choices"
    for choice in choices:
        yield from _length(choice, "name", 100)
        yield from _length(choice, "value", 100)

    rows = data.get("components") or []
    if len(rows) > 5:
        yield "over 5 rows"
    custom_ids = []
    for row in rows:
        yield from _length(row, "label", 45)
        controls = row["components"] if "components" in row else [row["component"]]
        if not 0 < len(controls) <= 5:
            yield f"a row of {len(controls)}"
        for control in controls:
            custom_ids.append(control["custom_id"])
            yield from _broken_by_control(control)
    if len(set(custom_ids)) < len(custom_ids):
        yield "a custom id twice"


def _broken_by_control(control: Json) -> Iterator[str]:
    yield from _length(control, "custom_id", 100)
    yield from _length(control, "label", 80)
    yield from _length(control, "placeholder", 150 if "options" in control else 100)
    if "options" not in control:
        return
    values = [option["value"] for option in control["options"]]
    if not 0 < len(values) <= 25:
        yield f"a menu of {len(values)}"
    if len(set(values)) < len(values):
        yield "a menu's value twice"
    for option in control["options"]:
        for field in ("label", "value", "description"):
            yield from _length(option, field, 100)


def _length(data: Json, field: str, most: int, least: int = 1) -> Iterator[str]:
    text = data.get(field)
    if isinstance(text, str) and not least <= len(text) <= most:
        yield f"a {field} of {len(text)} characters: {text[:120]!r}"
