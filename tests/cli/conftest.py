import json
from typing import NamedTuple

import pytest

from bot.cli import main
from bot.settings import NAMES


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def harp_bot(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, with no token and a database of its own."""
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HARP_DATABASE", str(tmp_path / "harp.db"))

    def run(*arguments, records=None):
        if records is not None:
            (tmp_path / "records").write_bytes(records if isinstance(records, bytes) else records.encode())
            arguments = (arguments[0], "records", *arguments[1:])
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
