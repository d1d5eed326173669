"""Discord's limits on a bot's own requests. Replies to interactions are exempt."""

import time
from collections import defaultdict, deque

_IN_ALL = 50, 1.0  # requests, and seconds
_IN_A_CHANNEL = 5, 5.0


class RateLimits:
    def __init__(self) -> None:
        self.refused = 0
        self.most_in_a_second = 0
        self._times: dict[str, deque[float]] = defaultdict(deque)

    def allow(self, path: str) -> bool:
        if "/interactions/" in path or "/webhooks/" in path:
            return True
        channel = path.partition("/channels/")[2].partition("/")[0]
        allowed = self._takes("", *_IN_ALL) and (not channel or self._takes(channel, *_IN_A_CHANNEL))
        self.most_in_a_second = max(self.most_in_a_second, len(self._times[""]))
        self.refused += not allowed
        return allowed

    def _takes(self, bucket: str, most: int, seconds: float) -> bool:
        now = time.monotonic()
        times = self._times[bucket]
        while times and times[0] <= now - seconds:
            times.popleft()
        if len(times) == most:
            return False
        times.append(now)
        return True
