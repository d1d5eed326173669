"""The time that the bot goes by: this machine's, unless Discord's contradicts it.

A day that has closed cannot be opened again, so a clock that jumps for a few seconds would do lasting harm.
"""

import asyncio
import logging
import time
from email.utils import parsedate_to_datetime

import aiohttp

from bot.play import calendar

log = logging.getLogger(__name__)

_TOLERANCE_MILLIS = 120_000


class CheckedClock:
    """Milliseconds since 1970. It learns Discord's time from the Date header of each of Discord's answers."""

    def __init__(self) -> None:
        self.checked = asyncio.Event()
        """Set once Discord has told its time."""
        self.contradicted = False
        self.trace = aiohttp.TraceConfig()
        """For the client's HTTP session."""
        self.trace.on_request_end.append(self._note_answer)
        self._last_header = ""
        self._discord_minus_monotonic = 0

    def __call__(self) -> int:
        own = calendar.system_clock()
        if not self.checked.is_set():
            return own
        discords = _monotonic_millis() + self._discord_minus_monotonic
        contradicted = abs(own - discords) > _TOLERANCE_MILLIS
        if contradicted and not self.contradicted:
            log.warning(
                "This machine's clock is %d minutes %s Discord's, so the bot goes by Discord's.",
                round(abs(own - discords) / 60_000),
                "ahead of" if own > discords else "behind",
            )
        elif self.contradicted and not contradicted:
            log.info("This machine's clock agrees with Discord's again.")
        self.contradicted = contradicted
        return discords if contradicted else own

    async def _note_answer(
        self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        header = end.response.headers.get("Date")
        if header and header != self._last_header:
            self._last_header = header
            discords = round(parsedate_to_datetime(header).timestamp() * 1000)
            self._discord_minus_monotonic = discords - _monotonic_millis()
            self.checked.set()


def _monotonic_millis() -> int:
    return round(time.monotonic() * 1000)
