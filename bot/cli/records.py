"""The commands that read or write game records, with one JSON line for each."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from bot import chance
from bot.admin import CommandError, print_all, progress
from bot.text_files import read_text
from engine import (
    BadRecordError,
    EngineError,
    Game,
    Position,
    Record,
    Rules,
    catalogue,
    coach,
    find_game,
    read_records,
    shuffle,
    solver,
)
from engine.coach import Moment, MomentKind
from engine.games import house_rules_of, listed
from engine.hints import HINT_SECONDS, Basis, Plan, plan_for, proved_plan, words_of
from engine.known_lines import line_being_followed, rest_of_line
from engine.puzzles import Theme, cheapest_line, has_puzzles
from engine.puzzles.shelf import made
from engine.rules.moves import format_moves
from engine.rules.shuffles import MAX_DEAL_NUMBER
from engine.scene import Scene
from engine.solver import Budget, Solution, Verdict
from engine.wording import Phrase, say


def plan_of(game: Game, *, puzzle: bool = False) -> Plan:
    """What a hint follows in a record, where no line is stored from one hint to the next."""
    if puzzle and has_puzzles(game.rules) and (cheapest := cheapest_line(game.position).moves):
        return Plan(Basis.PROVED, cheapest)
    entry = catalogue.find(game.rules, game.deck) if game.deck else None
    known = rest_of_line(game, entry.line) if entry else ()
    if known or game.position.won:
        return plan_for(game.position, game.unseen, known)
    proved = proved_plan(_search(game.position, HINT_SECONDS))
    if not proved:
        return plan_for(game.position, game.unseen)
    if not proved.moves:
        return proved
    # Lines that are found afresh after each move could lead back and forth.
    deadline = time.monotonic() + HINT_SECONDS
    followed = line_being_followed(
        game, lambda position: _search(position, deadline - time.monotonic()).moves
    )
    return proved._replace(moves=followed or proved.moves)


def _search(position: Position, seconds: float) -> Solution:
    return solver.solve(position, Budget(seconds=seconds)) if seconds > 0 else Solution(Verdict.UNKNOWN)


MAX_FILE_BYTES = 100_000_000
# Short enough to type into /play.
_RANDOM_NUMBERS = 10**9

JsonLine = dict[str, object]


def deal(args: Namespace) -> int:
    rules = find_game(args.game, args.level)
    if args.number is None:
        lines = _handed_out(rules, args.count)
    elif args.number + args.count - 1 > MAX_DEAL_NUMBER:
        raise CommandError(f"Deal numbers end at {MAX_DEAL_NUMBER}. Lower --number or --count.")
    else:
        lines = (_plain_shuffle(rules, args.number + offset) for offset in range(args.count))
    print_all("Dealing", lines, args.count)
    return 0


def _plain_shuffle(rules: Rules, number: int) -> str:
    return Record(rules, shuffle(rules, number)).to_json(number=number)


def _handed_out(rules: Rules, count: int) -> Iterator[str]:
    """Proved deals in random order, none twice before all have come; plain shuffles where there are none."""
    size = catalogue.size(listed(rules))
    if not size:
        yield from (
            _plain_shuffle(rules, number) for number in chance.source.sample(range(_RANDOM_NUMBERS), count)
        )
        return
    for start in range(0, count, size):
        for index in chance.source.sample(range(size), min(size, count - start)):
            found = (
                catalogue.entry(rules, index) if catalogue.size(rules) else solver.house_deal(rules, index)
            )
            yield Record(rules, found.deck).to_json()


def puzzle(args: Namespace) -> int:
    rules = find_game(args.game, args.level)
    print_all(
        "Making puzzles",
        (
            made(rules, chance.source.randbytes(16), args.theme and Theme(args.theme)).to_json()
            for _ in range(args.count)
        ),
        args.count,
    )
    return 0


def replay(args: Namespace) -> int:
    def answer(record: Record, number: int) -> JsonLine:
        game = record.replay()
        if args.png or args.gif:
            from bot import render  # only pictures pay for Pillow

            if args.png:
                _write(args.png, number, render.board_png(Scene.of(game, record.par)))
            if args.gif:
                with progress("Drawing frames") as show:
                    _write(args.gif, number, render.replay_gif(render.scenes_of(game), progress=show))
        position = game.position
        return {
            "won": position.won,
            "home": position.home,
            "redeals_left": position.redeals_left,
            "legal": [str(move) for move in position.legal_moves()],
        }

    for picture in filter(None, (args.png, args.gif)):
        if picture.is_dir() or (picture.exists() and picture.resolve() == Path(args.file).resolve()):
            raise CommandError(f"Cannot write the picture to {picture}: give it a file name of its own.")
    return _answer_each(args.file, answer, "Replaying")


def _write(path: Path, number: int, picture: bytes) -> None:
    path = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None


def hint(args: Namespace) -> int:
    def answer(record: Record, number: int) -> JsonLine:
        game = record.replay()
        plan = plan_of(game, puzzle=record.par is not None)
        reason = words_of(game.position, plan, game.unseen)
        return {"move": str(plan.moves[0]) if plan.moves else None, "why": say(reason)}

    return _answer_each(args.file, answer, "Finding hints")


def advise_blind(args: Namespace) -> int:
    def answer(record: Record, number: int) -> JsonLine:
        game = record.replay()
        if args.play:
            ended = coach.play(game)
            return {"won": ended.position.won, "moves": format_moves(ended.moves[game.move_count :])}
        found = coach.counsel(coach.Sight.of(game))
        return {"move": str(found.move) if found.move else None, "why": found.why, "chance": found.chance}

    return _answer_each(args.file, answer, "Coaching")


def review(args: Namespace) -> int:
    def answer(record: Record, number: int) -> JsonLine:
        if house_rules_of(record.rules):
            raise EngineError(Phrase("house.unranked", game=record.rules))
        found = coach.review(record.replay())
        moments = list(map(_moment_data, found.moments))
        return {"ending": found.ending.value, "drawn_past": found.drawn_past, "moments": moments}

    return _answer_each(args.file, answer, "Reviewing")


def _moment_data(moment: Moment) -> JsonLine:
    has_better = moment.kind in (MomentKind.MISTAKE, MomentKind.STOPPED)
    return {
        "kind": moment.kind.value,
        "first": moment.first,
        "last": moment.last,
        "before": round(moment.before, 2),
        "after": round(moment.after, 2),
        "better": format_moves(moment.reason.press.moves) if has_better and moment.reason else None,
        "why": say(moment.why),
        "line": format_moves(moment.line) or None,
    }


def solve(args: Namespace) -> int:
    def answer(record: Record, number: int) -> JsonLine:
        game = record.replay()
        solution = solver.solve(game.position, solver.Budget(seconds=args.seconds))
        return {"verdict": solution.verdict.value, "moves": format_moves(solution.moves)}

    return _answer_each(args.file, answer, "Solving")


def _answer_each(file: str, answer: Callable[[Record, int], JsonLine], label: str) -> int:
    """Print the answer to each record, or its fault in its place. Returns the exit status."""
    text = read_text(None if file == "-" else Path(file), MAX_FILE_BYTES)
    faults = []
    if not text.strip():
        print(f"harp-bot: {'standard input' if file == '-' else file} holds no records.", file=sys.stderr)

    def answers() -> Iterator[JsonLine]:
        for number, record in enumerate(read_records(text), 1):
            try:
                if isinstance(record, BadRecordError):
                    raise record
                yield answer(record, number)
            except EngineError as error:
                faults.append(number)
                yield {"error": str(error)}

    print_all(label, map(json.dumps, answers()), text.count('"format"'))
    return 1 if faults else 0
