import platform
import subprocess
import sys

import pytest

_THREAD_ALLOCATES = """
import ctypes, sys, threading
from bot.admin import serve
if sys.argv[1] == "tuned":
    serve._tune_interpreter()
thread = threading.Thread(target=bytearray, args=(50_000,))
thread.start()
thread.join()
ctypes.CDLL(None).malloc_stats()
"""


def heaps(kind):
    command = [sys.executable, "-c", _THREAD_ALLOCATES, kind]
    env = {"PYTHONPATH": ":".join(sys.path)}  # without any MALLOC_ setting of this machine
    return subprocess.run(command, env=env, capture_output=True, check=True, timeout=60).stderr.count(
        b"Arena"
    )


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators are left alone")
@pytest.mark.slow
def test_the_bots_threads_share_one_heap():
    assert heaps("tuned") == 1 < heaps("plain")
