import json
import random
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from bot.cli import records
from engine import Game, Level, Move, Record, catalogue, get_rules, read_records, shuffle
from engine.rules.moves import cost, parse_moves
from engine.solver import Solution, Verdict
from support.loopback.process import clean_environment
from tests.engine.test_review import thrown_away
from tests.support.tables import CASES, DATA, SOLVED, case

GOOD = case("harp", "a foundation card can return", "easy").to_json()


def test_replay_answers_the_worked_examples_in_order(harp_bot):
    result = harp_bot("replay", records="\n".join(map(json.dumps, CASES)))
    for example, answer in zip(CASES, result.lines, strict=True):
        if "legal" in example["expect"]:
            assert {**answer, "legal": sorted(answer["legal"])} == example["expect"]
        else:
            assert list(answer) == ["error"]


@pytest.mark.parametrize("command", ["replay", "hint", "solve"])
def test_a_bad_record_is_answered_in_its_place(harp_bot, command):
    won = next(json.dumps(example) for example in CASES if example["expect"].get("won"))
    illegal = json.dumps({**json.loads(GOOD), "moves": "d 1-1"})
    result = harp_bot(command, records="\n".join([won, "{broken", illegal, won]))
    first, broken, refused, last = result.lines
    assert (result.status, first, "error" in first) == (1, last, False)
    assert "line 2" in broken["error"]
    assert "Move 2" in refused["error"]


@pytest.mark.parametrize(
    "saved",
    [
        f"{GOOD}\r\n\r\n".encode("utf-8-sig"),
        f"{GOOD}\r\n".encode("utf-16"),
        GOOD.encode("utf-16-be"),
        GOOD.replace("TH", "10H").lower().encode(),
        json.dumps({**json.loads(GOOD), "note": "é"}, indent=2, ensure_ascii=False).encode("cp1252"),
        GOOD.encode() + b"\n\x1a",
    ],
    ids=["BOM and CRLF", "UTF-16", "UTF-16 with no BOM", "lower case and 10H", "indented ANSI", "Ctrl-Z"],
)
def test_files_as_people_save_them(harp_bot, saved):
    assert harp_bot("replay", records=saved) == harp_bot("replay", records=GOOD)


def test_fuzzed_files_are_refused_with_a_reason_or_round_trip(harp_bot):
    chance, statuses = random.Random(2), set()
    for _ in range(300):
        data = bytearray(f"{GOOD}\n{GOOD}\n".encode(chance.choice(["utf-8"] * 3 + ["utf-16"])))
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 1)] = chance.choices(b'\0\n\r  \t"{}[],:\\-1dx\xff', k=1)
        result = harp_bot("replay", records=bytes(data))
        statuses.add(result.status)
        if result.status:
            assert result.err.strip() or any(line.get("error") for line in result.lines)
        else:
            text = records.read_text(records.Path("records"), len(data))
            again = "\n".join(record.to_json() for record in read_records(text))
            assert harp_bot("replay", records=again) == result
    assert statuses == {0, 1}


def test_files_that_cannot_be_read(harp_bot, monkeypatch):
    assert "No such file" in harp_bot("replay", "absent").err
    assert "Cannot read ." in harp_bot("replay", ".").err
    assert "not a text file" in harp_bot("replay", records=b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").err
    assert "no records" in harp_bot("replay", records="\n").err
    monkeypatch.setattr(records, "MAX_FILE_BYTES", 100)
    assert harp_bot("replay", records=GOOD) == (
        1,
        "",
        "harp-bot: Cannot read records: it is over the limit of 100 bytes.\n",
    )


def test_replay_draws_each_record(harp_bot, tmp_path):
    short = replace(Record.parse(GOOD), moves=parse_moves("d d")).to_json()
    assert harp_bot("replay", "--png", "a.png", records=f"{GOOD}\n{short}").status == 0
    assert harp_bot("replay", "--gif", "a.gif", records=short).status == 0
    with Image.open("a.png") as first, Image.open("a-2.png") as second, Image.open("a.gif") as film:
        assert (first.format, film.format, film.n_frames) == ("PNG", "GIF", 3)
        assert first.tobytes() != second.tobytes()
    assert "Cannot write" in harp_bot("replay", "--png", "absent/a.png", records=GOOD).err
    assert "name of its own" in harp_bot("replay", "--png", "records", records=GOOD).err
    assert (tmp_path / "records").read_text() == GOOD


def test_numbered_deals_are_the_plain_shuffles(harp_bot):
    dealt = list(
        read_records(harp_bot("deal", "Big Harp", "--number", 0, "--count", 3, "--level", "Hard").out)
    )
    rules = get_rules("big-harp", "hard")
    assert dealt == [Record(rules, shuffle(rules, number)) for number in range(3)]


@pytest.mark.parametrize("game", SOLVED)
def test_dealt_games_differ_and_come_with_a_win(harp_bot, game):
    dealt = list(read_records(harp_bot("deal", game, "--count", 3).out))
    assert len({record.deck for record in dealt}) == 3
    for record in dealt if catalogue.size(get_rules(game)) else ():
        game = record.replay()
        assert game.play(records.plan_of(game).moves).position.won


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("deal", "bridge"), "The games are"),
        (("deal", "harp", "--count", "0"), "from 1 to"),
        (("deal", "harp", "--number", "-1"), "from 0 to"),
        (("deal", "harp", "--number", 2**53 - 1, "--count", 2), "numbers end at"),
        (("solve", "-", "--seconds", "nan"), "must be a number"),
    ],
)
def test_bad_arguments(harp_bot, arguments, cause):
    result = harp_bot(*arguments)
    assert (bool(result.status), result.out) == (True, "")
    assert cause in result.err


@pytest.mark.parametrize(("game", "level"), [("harp", Level.HARD), ("big-harp", Level.NORMAL)])
@pytest.mark.slow
def test_following_hints_wins_a_dealt_game(harp_bot, game, level):
    record = Record.parse(harp_bot("deal", game, "--level", level).out)
    while move := harp_bot("hint", records=record.to_json()).lines[0]["move"]:
        record = replace(record, moves=(*record.moves, Move.parse(move)))
        assert len(record.moves) < 1000, record.to_json()
    assert record.replay().position.won, record.to_json()


def test_hints_keep_to_one_line_when_fresh_searches_would_circle(monkeypatch):
    start = Game.new("klondike-1", number=1)
    there_and_on = parse_moves("d d d")
    monkeypatch.setattr(
        records, "_search", lambda position, seconds: Solution(Verdict.WINNABLE, there_and_on)
    )
    assert records.plan_of(start.play("d")).moves == there_and_on[1:]


def test_solve_continues_from_the_last_move(harp_bot):
    won = Record.parse(next(json.dumps(example) for example in CASES if example["expect"].get("won")))
    nearly = replace(won, moves=won.moves[:-20])
    (answer,) = harp_bot("solve", "--seconds", 30, records=nearly.to_json()).lines
    assert answer["verdict"] == "winnable"
    assert nearly.replay().play(answer["moves"]).position.won


def test_record_commands_pipe_and_load_nothing_heavy(tmp_path):
    def run(*arguments, given=None):
        command = [sys.executable, "-X", "importtime", "-m", "bot", *arguments]
        done = subprocess.run(
            command,
            input=given,
            capture_output=True,
            check=True,
            cwd=tmp_path,
            env=clean_environment(tmp_path),
        )
        imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
        assert "engine" in imported
        assert not imported & {"discord", "numba", "numpy", "PIL", "aiohttp", "aiosqlite"}
        return done.stdout

    dealt = run("deal", "harp")
    assert json.loads(run("replay", "-", given=dealt))["won"] is False
    assert json.loads(run("hint", "-", given=dealt))["move"]
    assert list(tmp_path.iterdir()) == []


def test_progress_shows_only_on_a_terminal(harp_bot, monkeypatch):
    assert harp_bot("solve", records="{}").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert re.search("Solving: .*0/1", harp_bot("solve", records='{"format": 0}').err)


def test_a_typed_position_can_be_replayed_hinted_solved_and_drawn(harp_bot):
    start = {"columns": ["QH JS | KD", "KS", "", "QC JH", "KH QS", "KC QD", ""], "stock": "JD JC"}
    typed = json.dumps({"format": 2, "game": "klondike-1", "start": start, "moves": "d"})
    assert harp_bot("replay", "--png", "a.png", "--gif", "a.gif", records=typed).lines[0]["home"] == 40
    assert harp_bot("hint", records=typed).lines[0]["move"] == "w-f"
    assert Record.parse(typed).replay().play(harp_bot("solve", records=typed).lines[0]["moves"]).position.won


def test_a_value_that_is_not_utf_is_refused_by_its_name(harp_bot):
    (answer,) = harp_bot("replay", records=GOOD.replace("H ", "H\u00a0", 1).encode("cp1252")).lines
    assert answer["error"] == 'The record\'s "deck" holds bytes that are not UTF-8. Save the file as UTF-8.'


def test_a_proved_loss_is_called_lost(harp_bot):
    answers = harp_bot("hint", DATA / "lost.jsonl").lines
    assert [(answer["move"], answer["why"]) for answer in answers] == [
        (None, "This game can no longer be won.")
    ] * 2


def test_puzzles_are_printed_and_their_hints_keep_par(harp_bot):
    first, second = harp_bot("puzzle", "--level", "easy", "--count", 2).lines
    assert first != second and (first["format"], first["game"], first["moves"]) == (2, "harp", "")
    while move := harp_bot("hint", records=json.dumps(first)).lines[0]["move"]:
        first["moves"] += f" {move}"
    assert cost(parse_moves(first["moves"])) == first["par"] == cost(parse_moves(first["solution"]))
    assert harp_bot("replay", records=json.dumps(first)).lines[0]["won"]
    assert "has no puzzles" in harp_bot("puzzle", "spider").err


def test_the_coach_advises_and_plays_on(harp_bot):
    record = Record.of(Game.new("klondike-1", number=3).play("d"))
    (advice,), (played,) = (
        harp_bot("coach", *flags, records=record.to_json()).lines for flags in ((), ("--play",))
    )
    assert list(advice) == ["move", "why", "chance"] and played["moves"].split()[0] == advice["move"]
    assert record.replay().play(played["moves"]).position.won == played["won"]


def test_the_letter_case_of_a_key_does_not_matter_and_a_slip_is_named(harp_bot):
    deck = harp_bot("deal", "harp", "--number", 1).lines[0]["deck"]

    def answer(**more):
        return harp_bot(
            "replay", records=json.dumps({"Format": 1, "GAME": "harp", "deck": deck, **more})
        ).lines[0]

    assert answer(Level="easy", Moves="4-f") | {"legal": 0} == {
        "won": False,
        "home": 1,
        "redeals_left": None,
        "legal": 0,
    }
    assert answer(name="Ann", stars=3, notes="", label="", date="") == answer()
    for slip, more in (("levle", {}), ("levle", {"level": "hard"}), ("move", {}), ("levels", {})):
        assert f'"{slip}"' in answer(**{slip: "easy"}, **more)["error"]
    assert "twice" in answer(level="easy", Level="hard")["error"]
    start = {"Columns": ["KS", *[""] * 6], "redeals": 1}
    record = json.dumps({"format": 2, "game": "klondike-1", "START": start})
    assert '"redeals_left"' in harp_bot("replay", records=record).lines[0]["error"]


def test_a_record_is_reviewed(harp_bot):
    game, shortcut = thrown_away()
    record = Record.of(game.play(shortcut)).to_json(par=7)  # with a par, its stock is shown
    (review,) = harp_bot("review", records=record).lines
    (moment,) = review["moments"]  # the shortcut's last move is an automatic one
    assert (moment["kind"], moment["first"], moment["last"]) == ("mistake", 1, len(shortcut) - 1)
    assert (moment["before"], moment["after"]) == (1, 0) and game.play(moment["better"]) and moment["why"]
