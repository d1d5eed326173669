import pytest

from bot.chat.connection import RESERVED_LOGINS, login_delay

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 3, 16])
def test_a_crash_loop_keeps_trying_all_day_and_never_uses_the_reserve(shards):
    now, left, starts = 0.0, 1000, []
    while (now := now + 1 + login_delay(1000, left, DAY - now, shards)) < DAY:
        left -= shards
        starts.append(now)
    assert left >= RESERVED_LOGINS
    assert starts[-1] > 0.9 * DAY


def test_ordinary_restarts_do_not_wait():
    assert login_delay(1000, 600, DAY, 4) == 0
