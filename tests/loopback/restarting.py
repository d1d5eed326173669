"""Like `launch`, but starts the bot again whenever a signal kills it, and keeps its id in the file `pid`.

Each start is a fork from before the bot opened anything, which spares a test with many kills the imports.
"""

import importlib
import os
import sys
from pathlib import Path

from bot.cli import main
from tests.loopback.launch import aim_at_loopback

if __name__ == "__main__":
    aim_at_loopback(int(sys.argv[1]))
    for module in ("bot.cli.start", "bot.cli.serve"):
        importlib.import_module(module)
    while pid := os.fork():
        Path("pid").write_text(str(pid))
        if not os.WIFSIGNALED(status := os.waitpid(pid, 0)[1]):
            sys.exit(os.waitstatus_to_exitcode(status))
    sys.exit(main([]))
