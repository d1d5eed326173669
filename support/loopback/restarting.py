"""Like `launch`, but starts the bot again whenever a signal kills it, and keeps its id in the file `pid`.

Each start is a fork from before the bot opened anything, which spares it the imports and the card art.
"""

import importlib
import os
import sys
from pathlib import Path

from bot import chance, render
from bot.cli import main
from support.loopback.launch import aim_at_loopback

if __name__ == "__main__":
    aim_at_loopback(int(sys.argv[1]))
    for module in ("bot.cli.start", "bot.admin.serve"):
        importlib.import_module(module)
    render.warm_up()
    while pid := os.fork():
        chance.source.seed(chance.source.random())  # or each start would draw the same ids
        if not os.WIFSIGNALED(status := os.waitpid(pid, 0)[1]):
            sys.exit(os.waitstatus_to_exitcode(status))
    Path("pid").write_text(str(os.getpid()))
    sys.exit(main([]))
