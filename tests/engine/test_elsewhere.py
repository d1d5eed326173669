"""FreeCell boards and solutions as other programs write them."""

import json
import re
from itertools import islice

import pytest

from engine import BadRecordError, Game, Move, Record, catalogue, get_rules, read_moves, read_records
from engine.building.freecell.standard import _follow
from engine.building.laws import cards_moved
from engine.notation.typed import play_typed
from engine.rules.cards import format_cards
from engine.rules.moves import Pile
from engine.wording import Language, in_language, languages, say

FIRST = Game.new("freecell", number=1)
COLUMNS = [format_cards(up) for _, up in FIRST.position.columns]
ROWS = [" ".join(column.split()[row] for column in COLUMNS if row < len(column.split())) for row in range(7)]


def read(*lines):
    (found,) = read_records("\n".join(lines))
    return found


def in_standard(game, line):
    """A line as another program would write it, with the cells used from the other end."""
    words, position, letters = [], game.position, {}
    for move in line:
        card = cards_moved(position, move)[0]
        source = letters.pop(card) if move.source is Pile.CELL else move.place + 1
        target = "h" if move.goes_home else move.column + 1 if move.column is not None else None
        if target is None:
            target = letters[card] = max(set("abcd") - set(letters.values()))
        words.append(
            f"{source}{target}" + f"v{move.size:x}" * (move.size > 1 and not position.preview(move).onto)
        )
        position = position.play(move)
    return words


@pytest.mark.parametrize(
    "lines",
    [
        COLUMNS,
        ROWS,
        ["Foundations: H-0 C-0 D-0 S-0 ", "Freecells:        ", *(f": {column}" for column in COLUMNS), ""],
        [
            "```text",
            "FC: - - - -",
            "Founds: H-0",
            *(column.lower().replace("t", "10") for column in COLUMNS),
            "```",
        ],
        [f"```{COLUMNS[0]}\r", *COLUMNS[1:-1], "", f"{COLUMNS[-1]}```"],
        ["```json", Record.of(FIRST).to_json(), "```"],
        [f"`{Record.of(FIRST).to_json()}`"],
    ],
)
def test_a_deal_is_the_same_however_it_is_written(lines):
    assert read(*lines) == Record.of(FIRST)


def test_a_position_has_its_cells_foundations_and_gaps():
    position = (
        read("Foundations: H-K C-Q D-10 S-K", "Freecells:      KC      KD", ": QD JD", *":" * 7)
        .replay()
        .position
    )
    assert [card and str(card) for card in position.cells] == [None, "KC", None, "KD"]
    assert position.foundations == (13, 13, 10, 12)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([COLUMNS[0].replace("JD", "JC"), *COLUMNS[1:]], "missing JD, too many of JC"),
        ([*ROWS[:-1], ROWS[-1][:-3]], "missing 6H"),
        (COLUMNS[:7], "this has 7"),
        (["Founds: X-1", *COLUMNS], "not a home pile"),
        ([*COLUMNS, "1a 1a"], 'Move 2, "1a": Cell a is taken'),
        ([*COLUMNS, "1a 1b 9z"], 'Move 3, "9z"'),
    ],
)
def test_a_fault_is_named(lines, cause):
    assert isinstance(error := read(*lines), BadRecordError) and cause in str(error)


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("index", range(8))
def test_a_solution_that_spells_out_every_move_wins(index, auto):
    deal = catalogue.entry(get_rules("freecell"), index)
    game = Game.start(get_rules("freecell"), deal.deck)
    words = " ".join(in_standard(game, deal.line))
    counts = "Total number of states checked is 9.\nThis scan generated 12 states."
    text = f"-=-=-=-=-\n\n{words}\nThis game is solveable.\n{counts}"
    assert play_typed(game, text, auto=auto).game.position.won
    assert read(*(format_cards(up) for _, up in game.position.columns), text).replay().position.won
    assert (
        Record.parse(json.dumps(json.loads(Record.of(game).to_json()) | {"moves": words}))
        .replay()
        .position.won
    )


@pytest.mark.parametrize("auto", [True, False])
def test_microsofts_custom_leaves_out_what_goes_home_and_takes_whole_runs_to_a_gap(auto):
    game = read(
        "Foundations: H-9 C-9 D-K S-9", ": TH QS JH TS", ": TC KS KH", ": JS JC QC", ": KC QH", *":" * 4
    ).replay()
    played = play_typed(game, "15 2a 2b 3c", auto=auto).game
    assert [str(step[0]) for step in played.steps] == ["1-5x3", "2-c", "2-c", "3-c"] and played.position.won


def test_released_meanings_stay_and_the_answer_says_how_a_word_was_read():
    game = Game.new("freecell", number=4)
    card = play_typed(game, "7d", auto=False)
    assert card.game.moves == read_moves(game.position, "7d") and "read as the 7♦" in say(card.note)
    places = play_typed(game, "7d 1a", auto=False)
    assert [step[0] for step in places.game.steps] == [Move.parse("7-c"), Move.parse("1-c")]
    assert "as a move in FreeCell notation" in say(places.note)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("6 of spades to cell, 9 of clubs to cell", "1-c 2-c"),
        ("Six of Spades from column 1 to a cell, ten of clubs in column 8 to cell", "1-c 8-c"),
        ("２ーｃ、３－ｃ", "2-c 3-c"),
    ],
)
def test_what_is_spoken_or_typed_at_full_width_is_understood(text, moves):
    assert " ".join(map(str, read_moves(FIRST.position, text))) == moves


def test_a_whole_solution_by_microsofts_custom_wins():
    """Each of the solver's moves that is still needed once Microsoft's game has sent its cards home."""
    wins = 0
    for index in range(6):
        deal = catalogue.entry(get_rules("freecell"), index)
        game = ours = Game.start(get_rules("freecell"), deal.deck)
        words = []
        for move, word in zip(deal.line, in_standard(game, deal.line), strict=True):
            card, ours = cards_moved(ours.position, move)[0], ours.play([move])
            theirs = _follow(game, words, {}, microsoft=True).game.position
            words += [word] * (theirs.foundations[card.suit] < card.rank)
        played = play_typed(game, " ".join(words), auto=index % 2 == 0)
        wins += played.game.position.won and len(words) < len(deal.line) - 20
    assert wins >= 4


ENDING = ["Foundations: H-J C-J D-J S-J", "QS KH", "QH", "KS", "", "QC", "KD", "QD", "KC"]


def test_a_blank_line_is_an_empty_column_where_that_makes_eight():
    with_colon = read(*(line or ":" for line in ENDING))
    assert read(*ENDING) == read(*ENDING, "", "") == with_colon and not with_colon.start.columns[3].up
    assert read(*ENDING, "2h").moves[0] == Move.parse("2-f")
    assert not read(ENDING[0], "", *filter(None, ENDING[1:])).start.columns[0].up
    assert not read(*filter(None, ENDING), "", "").start.columns[7].up
    assert "which blank lines are empty columns" in str(read(*ENDING[:3], "", *ENDING[3:]))


@pytest.mark.parametrize(
    "lines",
    [
        [column.replace("A", "1") for column in COLUMNS],
        ["Game #1", *COLUMNS],
        ["Game #1", "", "Freecells:", *COLUMNS],
        [f"> {column}" for column in COLUMNS],
        [line for column in COLUMNS for line in (column, "")],
        *([f"```{tag}", Record.of(FIRST).to_json(), "```"] for tag in ("js", "md", "JSON", "json5", "c++")),
        ["```js", *COLUMNS, "```"],
        [Record.of(FIRST).to_json().replace('"format": 1', '"format": "1"')],
    ],
)
def test_it_is_the_same_as_people_paste_it(lines):
    assert read(*lines) == Record.of(FIRST)


@pytest.mark.parametrize("language", languages())
def test_a_board_is_read_in_the_letters_that_its_player_is_shown(language):
    with in_language(Language(language)):
        shown = [" ".join(say(card.phrase) for card in up) for _, up in FIRST.position.columns]
        assert read(*shown) == read(*COLUMNS) == Record.of(FIRST)


def test_a_pyramid_is_no_freecell_board():
    cards = iter(map(str, FIRST.deck))
    rows = [" ".join(islice(cards, size)) for size in (1, 2, 3, 4, 5, 6, 7, 24)]
    assert "No FreeCell game can reach this board. Column 8" in str(read(*rows))


def test_any_other_text_gets_one_error_that_names_the_forms():
    position = ["Foundations: H-0 C-0 D-0 S-0", "Freecells:", *(f": {column}" for column in COLUMNS), ""]
    solvers_output = [
        "-=-=-=-=-=-=-=-=-=-=-=-",
        "",
        *[*position, "====", "", "Move a card from stack 0", ""] * 99,
    ]
    for lines in (solvers_output, ["Dear all,", "", "here is my game.", "42"]):
        assert "a game record in JSON, or one FreeCell board" in str(read(*lines))


@pytest.mark.parametrize("text", ['{"format": 1,', '{"format": 1 "game"}', "[" * 9999 + "{"])
def test_broken_json_is_explained_without_english(text):
    with in_language(Language("ru")):
        words = say(read(text).phrase).replace("JSON", "").replace('"game"', "")
    assert not re.search("[a-z]", words)


@pytest.mark.parametrize("count", ["1e30", "1000000000", "1e999"])
def test_a_count_past_its_limit_is_refused_with_the_limit(count):
    start = '{"columns": ["KS", "", "", "", "", "", ""], "redeals_left": ' + count + "}"
    assert "from 0 to 999,999,999" in str(read('{"format": 2, "game": "klondike-1", "start": ' + start + "}"))
