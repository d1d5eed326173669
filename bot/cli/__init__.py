"""The `harp-bot` command."""

import io
import os
import sys
from collections.abc import Sequence

from bot.admin import INTERRUPTED, PIPE_CLOSED, CommandError
from bot.cli.arguments import parse_arguments
from bot.text_files import UnreadableFileError
from engine import EngineError

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every console or pipe can show suit signs.
        sys.stdout.reconfigure(errors="replace")
    args = parse_arguments(sys.argv[1:] if argv is None else argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except (CommandError, EngineError, UnreadableFileError) as error:
        print(f"harp-bot: {error}", file=sys.stderr)
        return error.status if isinstance(error, CommandError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # `| head` has all it wants; keep Python from flushing to the pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status
