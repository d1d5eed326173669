"""Launches a bot whose machine's clock is a day ahead for as long as a file named `jump` exists."""

import os
import sys

from bot.cli import main
from bot.play import calendar
from support.loopback.launch import aim_at_loopback


def jumping(true_time=calendar.system_clock):
    return true_time() + (24 * calendar.HOUR if os.path.exists("jump") else 0)


if __name__ == "__main__":
    calendar.system_clock = jumping
    aim_at_loopback(int(sys.argv[1]))
    sys.exit(main([]))
