"""The search process: it answers pickled calls from its parent, and dies with it.

Its first message says that it is ready, and whether it had to compile the solver.
"""

import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any

from engine import solver
from engine.solver.core.jit import filled_cache

_Call = tuple[Callable[..., object], tuple[Any, ...]]


def _listen(calls: "queue.SimpleQueue[_Call]") -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # the parent is gone: stop even in the middle of a search


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # moves come first
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: queue.SimpleQueue[_Call] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    solver.warm_up()
    answer: object = filled_cache()
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        function, args = calls.get()
        answer = function(*args)


if __name__ == "__main__":
    try:
        main()
    except Exception:
        traceback.print_exc()
        os._exit(1)  # an ordinary exit would abort on the thread that holds stdin
