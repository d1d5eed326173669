"""A long walk of random players through the real client, in slices with a cap on memory and time."""

import argparse
import asyncio
import multiprocessing
import resource
import sys
import tempfile
import time
from pathlib import Path

from support.walker.walk import Report, walk

_SLICE_SECONDS = 600
_SLICE_BYTES = 4 * 2**30


def one_slice(seed: int, presses: int) -> Report:
    resource.setrlimit(resource.RLIMIT_AS, (_SLICE_BYTES, _SLICE_BYTES))
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(walk(Path(folder), seed, presses))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=200_000)
    parser.add_argument("--slice", type=int, default=10_000, help="the presses of one installation")
    parser.add_argument("--seed", type=int, default=1, help="that of the first slice")
    args = parser.parse_args()

    presses = 0
    failures = 0
    seed = args.seed
    while presses < args.presses:
        start = time.monotonic()
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            report = pool.apply_async(one_slice, (seed, args.slice)).get(_SLICE_SECONDS)
        for failure in report.failures:
            print(f"seed {seed}, {failure}\n")
        seconds = time.monotonic() - start
        print(f"seed {seed}: {report.presses:,} presses, {len(report.failures)} failures, {seconds:.0f} s")
        sys.stdout.flush()
        presses += report.presses
        failures += len(report.failures)
        seed += 1
    print(f"In all: {presses:,} presses, {failures} failures.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
