"""The answers of the games that clear: their starts, typed moves, choices, guesses and reasons."""

import re
from collections import Counter
from collections.abc import Mapping

from engine.clearing.rules import free_cards
from engine.errors import AmbiguousMoveError, BadRecordError, IllegalMoveError, MalformedMoveError, quoted
from engine.family import Choice, Family, Held, Lapse, Reading, stopped
from engine.game import Game
from engine.notation.captions import caption
from engine.notation.records import redeals_of, text_of, with_keys
from engine.rules.cards import Card, parse_cards
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position, automatic_move, some_of
from engine.rules.spec import Rules
from engine.wording import Phrase

_CARD = r"(?:10|[2-9atjqk])[shdc♠♥♦♣♤♡♢♧]"
_LONGEST_RUN = 6


def _read_start(rules: Rules, start: Mapping[str, object]) -> Position:
    start = with_keys(start, ("layout", "stock", "waste", "redeals_left"))
    places = text_of(start, "layout").replace(",", " ").split()
    if len(places) != rules.goal:
        raise BadRecordError(Phrase("position.places", game=rules, n=rules.goal, found=len(places)))
    layout = tuple(None if word == "-" else Card.parse(word) for word in places)
    stock, waste = (parse_cards(text_of(start, name, "")) for name in ("stock", "waste"))
    if surplus := Counter(filter(None, layout + stock + waste)) - Counter(rules.pack):
        raise BadRecordError(Phrase("position.surplus", game=rules, cards=some_of(surplus)))
    position = Position(rules, (), (), stock, waste, redeals_left=redeals_of(rules, start), layout=layout)
    for at, card in enumerate(layout):
        if not (card or position.is_free(at)):
            raise BadRecordError(Phrase("position.hollow", n=at + 1))
    if not (waste or rules.pairs):
        raise BadRecordError(Phrase("position.needs-waste", game=rules))
    return position


def _write_start(position: Position) -> dict[str, object]:
    return {"layout": " ".join(str(card or "-") for card in position.layout)}


def _follow(game: Game, text: str, auto: bool) -> Reading:
    """`7h+6d`, `7h 6d`, `d d 8s`; and in Pyramid `7h` alone, if it has one partner."""
    text = re.sub(r"\(redeal\)|\bthen\b", " ", text)
    text = re.sub(rf"(?<=[^\s,;.])\s*(?:[+&]|\band\b|\bwith\b)\s*(?={_CARD})", "+", text)
    text = re.sub(r"\bd{2,}\b", lambda draws: " ".join(draws[0]), text)
    waiting = re.findall(r"[^\s,;.]+", text)[::-1]
    number = 0
    unshown = game.unshown
    if not waiting:
        raise MalformedMoveError(Phrase("typed.empty"))
    for at, word in enumerate(reversed(waiting), 1):
        if not re.fullmatch(rf"d|draw|redeal|{_CARD}(?:\+{_CARD})?", word):
            key = "typed.not-a-pair" if game.rules.pairs else "typed.not-a-card"
            raise MalformedMoveError(Phrase(key, number=at, text=quoted(word)))
    made: list[str] = []
    while waiting:
        word = waiting.pop()
        number = number + 1
        # A list may spell out what followed automatically: those moves are not made twice.
        if made and made.pop() == word:
            continue
        try:
            game = game.play([_meant(game.position, word, waiting, game.unshown < unshown)], auto=auto)
            made = [str(move).lower() for move in game.steps[-1][:0:-1]]
        except (IllegalMoveError, AmbiguousMoveError) as error:
            return stopped(game, error, word, number if number > 1 or waiting else 0)
    return Reading(game)


def _meant(position: Position, word: str, waiting: list[str], blind: bool) -> Move:
    if word in ("d", "draw", "redeal"):
        return DRAW
    cards = parse_cards(word.replace("+", " "))
    rules = position.rules
    if not rules.pairs or len(cards) == 2 or cards[0].rank == rules.ranks:
        return Move.clearing(*cards)
    if (
        waiting
        and re.fullmatch(_CARD, waiting[-1])
        and Card.parse(waiting[-1]).rank + cards[0].rank == rules.ranks
    ):
        return Move.clearing(*cards, Card.parse(waiting.pop()))
    if len(pairs := [move for move in position.legal_moves() if cards[0] in move.cards]) > 1:
        listed = tuple(map(str, pairs))
        raise AmbiguousMoveError(
            Phrase("typed.ambiguous-unseen" if blind else "typed.ambiguous", moves=listed)
        )
    if not pairs:
        raise IllegalMoveError(Phrase("typed.no-move"))
    return pairs[0]


def _plays(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if move != DRAW]


def _choices(position: Position, unseen: int, held: Held, wanted: Move | None) -> dict[Choice, Moves]:
    return {
        Choice(str(move).lower().replace("+", "."), position.preview(move)): (move,)
        for move in _plays(position)
    }


def _is_dead_end(position: Position, unseen: int, effort: float) -> bool:
    if position.won or min(unseen, len(position.stock)):
        return False
    while not _plays(position):
        if not position.allows(DRAW):
            return True
        position = position.play(DRAW)
    return False


def _freed(position: Position, move: Move) -> list[Card]:
    """The cards of the places that a move leaves free."""
    after = position.play(move)
    return [card for card in free_cards(after) if card in after.layout and card not in free_cards(position)]


def _guess(position: Position, unseen: int) -> Moves:
    if position.won or _is_dead_end(position, unseen, 0):
        return ()

    def promise(move: Move) -> tuple[int, int]:
        return sum(card in position.layout for card in move.cards), len(_freed(position, move))

    return (automatic_move(position) or max(_plays(position), key=promise),)


def _explain(position: Position, plan: Moves, unseen: int, other: Move | None) -> Phrase:
    move = plan[0]
    rules = position.rules
    others = [
        play for play in _plays(position) if play != move and (other not in _plays(position) or play == other)
    ]
    if move == DRAW:
        draw = Phrase("draw.draw" if position.stock else "draw.redeal")
        if not others:
            return Phrase("clears.nothing", draw=draw)
        return Phrase("clears.keep", draw=draw, move=caption(position.preview(others[0])))
    gain = _gain(position, plan)
    rivals = [play for play in others if play not in position.play(move).legal_moves()]
    if not rivals or position.play(move).won:
        return gain
    freed = tuple(_freed(position, rivals[0]))
    label = caption(position.preview(rivals[0]))
    key = "frees-none" if not freed else "frees-other" if rules.all_face_up else "turns-fewer"
    if key == "turns-fewer" and len(freed) >= len(_freed(position, move)):
        return gain
    shown = freed if rules.all_face_up else ()
    return Phrase("why.both", first=gain, second=Phrase(f"clears.{key}", move=label, cards=shown))


def _gain(position: Position, plan: Moves) -> Phrase:
    move = plan[0]
    rules = position.rules
    after = position.play(plan[0])
    label = caption(position.preview(move))
    freed = _freed(position, move)
    if after.won:
        return Phrase("clears.wins", move=label)
    if rules.pairs and len(move.cards) == 1:
        return Phrase("clears.king", move=label)
    shown = set(position.layout if rules.all_face_up else free_cards(position))
    run = list[Card]()
    # The plan's own run; or where the plan ends, any that the player can see.
    while not rules.pairs and len(run) < _LONGEST_RUN:
        later = plan[len(run) + 1 :][:1] or _plays(after)
        if not (step := next((play for play in later if play.cards and play.cards[0] in shown), None)):
            break
        run = [*run, *step.cards]
        after = after.play(step)
    if run:
        return Phrase("clears.run", move=label, cards=tuple(run))
    if freed:
        cards = tuple(freed) if rules.all_face_up else ()
        return Phrase("clears.frees" if cards else "clears.turns-up", move=label, cards=cards, n=len(freed))
    laid = sum(card in position.layout for card in move.cards)
    return Phrase("clears.clears" if laid else "clears.thins", move=label, n=laid)


def _lapse(position: Position, played: Move, plan: Moves) -> Lapse:
    return Lapse.DREW_EARLY if played == DRAW else Lapse.GRABBED if plan[0] == DRAW else Lapse.WRONG_CARD


FAMILY = Family(
    _read_start, _write_start, _follow, _choices, _is_dead_end, _guess, _explain, _lapse,
    "engine.solver.clearing", "engine.clearing.dealing", "engine.clearing.coach",
)  # fmt: skip
