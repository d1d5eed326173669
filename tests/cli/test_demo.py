"""The demo as a visitor meets it: the real command, and a real browser."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


def test_without_its_extra_it_says_what_to_install(harp_bot, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    status, _, errors = harp_bot("demo")
    assert status == 1 and 'pip install ".[demo]"' in errors


@pytest.fixture
def demo(tmp_path):
    """Its address. It runs beside the settings of a real installation, and has to leave them alone."""
    (tmp_path / "temporary").mkdir()
    settings = {"HARP_DATABASE": str(tmp_path / "real.db"), "TMPDIR": str(tmp_path / "temporary")}
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", "--no-browser"],
        cwd=Path(__file__).parents[2],
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process.stdout.readline().split()[-1]
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")
    assert [path.name for path in tmp_path.rglob("*")] == ["temporary"]


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="there is no Chromium to show the page in")
@pytest.mark.skipif(not importlib.util.find_spec("playwright"), reason="needs the extras demo and browser")
def test_a_visitor_types_a_command_and_wins_a_puzzle(demo):
    from playwright.sync_api import expect, sync_playwright

    assert demo.startswith("http://127.0.0.1:")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-sandbox"])
        page = browser.new_page(viewport={"width": 390, "height": 900})
        page.goto(demo)
        page.get_by_role("button", name="Today's puzzle").click()
        expect(page.get_by_text("Only you can see this")).to_have_count(1)

        page.get_by_role("combobox", name="Viewing as").select_option(label="Friend")
        expect(page.get_by_text("Only you can see this")).to_have_count(0)
        box = page.get_by_placeholder("Message #solitaire")
        box.press_sequentially("/puzzle", delay=100)
        page.get_by_role("option", name="/puzzle").first.click()
        page.get_by_role("button", name="Send").click()
        page.get_by_role("button", name="Q♥→K♠").click()
        expect(page.get_by_role("log")).to_contain_text("Solved in 1 move", timeout=120_000)
        browser.close()
