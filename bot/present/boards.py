"""The words around a board."""

from dataclasses import replace

from bot.play.calendar import dated, moment
from bot.play.games.extras import Outlook
from bot.play.games.scoring import earned
from bot.play.games.session import Status, Summary
from bot.play.games.snapshot import RatingRow, Snapshot
from bot.present.figures import SHORTEST_CHAIN, chain_record_text, counted, dotted, effort_text, percent
from bot.present.labels import voice_of
from bot.present.results import sum_text
from bot.present.steps import short_last_text
from engine.family import guide_of
from engine.scene import Scene
from engine.solver import Verdict
from engine.view import Draw
from engine.wording import Phrase, say


def tagged(board: Snapshot) -> Scene:
    """The scene, with the word for its occasion."""
    return replace(board.scene, tag=board.scene.tag or Phrase(f"tag.{board.game.occasion.name}"))


def _occasion_text(game: Summary) -> str:
    return say(f"occasion.{game.occasion.name}", day=game.occasion.day and dated(game.occasion.day))


def summary_text(game: Summary) -> str:
    parts = *map(say, game.goal.title(game)), _occasion_text(game), counted(game.moves, "move")
    return say("list.comma").join(filter(None, parts)).replace("**", "")


def heading_text(board: Snapshot) -> str:
    return dotted(*map(say, board.extras.heading), _occasion_text(board.game))


def status_text(board: Snapshot) -> str:
    """The one thing that most needs saying."""
    voice = voice_of(board)
    events = board.scene.events
    if board.outlook:
        return _outlook_text(board.outlook)
    if board.extras.news:
        return "\n".join(map(voice, board.extras.news))
    if not board.open:
        return "\n".join(filter(None, (_ending_text(board), _coach_text(board))))
    if board.stuck:
        why = board.hint if board.hint and not board.dead_end else Phrase("hint.dead-end")
        return voice("board.stuck", why=why)
    if board.hint:
        return voice("board.hint", why=board.hint)
    if board.preferences.text_board:
        return " ".join(filter(None, (_chain_text(board), _warning(board))))
    return _warning(board) or _chain_text(board) or short_last_text(events)


def _chain_text(board: Snapshot) -> str:
    chain = board.scene.chain
    return voice_of(board)("board.chain", n=chain) if chain >= SHORTEST_CHAIN else ""


def _warning(board: Snapshot) -> str:
    """Why Draw is grey, or what its next press uses up."""
    view = board.scene.view
    if board.no_draw and view.stock:
        return say("board.fill-gap")
    if view.redeals_left == 1 and view.can_redeal:
        return say("board.next-is-last")
    begun = view.draw is Draw.DRAW and view.stock and not view.waste and board.game.goal.priced
    return say("board.last-pass") if begun and view.redeals_left == 0 else ""


def rating_phrase(change: RatingRow) -> Phrase:
    """A change of the rating, with its cause unless that is a win."""
    told = Phrase("puzzle.rating", rating=str(change.rating), gain=f"{change.gain:+}".replace("-", "−"))
    if change.won or not change.cause:
        return told
    return Phrase("puzzle.rating-cause", rating=told, cause=Phrase(f"cause.{change.cause}"))


def notes_text(board: Snapshot) -> str:
    """The small print: what stands, and what is still to come."""
    voice = voice_of(board)
    standing = board.standing
    notes = list[Phrase]()
    if standing and (board.open or standing != board.result):
        notes.append(Phrase("puzzle.stands", stars=Phrase(f"stars.{standing.points}")))
    notes += map(rating_phrase, board.ratings)
    if board.later and board.secret_until:
        notes.append(Phrase("board.later", when=moment(board.secret_until)))
    if board.extras.missed and board.hint and board.hinted:
        notes.append(Phrase("puzzle.longer"))
    return dotted(*map(voice, notes))


def _ending_text(board: Snapshot) -> str:
    view = board.scene.view
    result = board.result
    home = result.home if result else view.home
    if board.status is Status.WON:
        headline = say("board.won", n=board.game.moves)
    else:
        when = "at-best" if home > view.home else "over"
        headline = say(f"board.{when}-{guide_of(view.rules).progress}", n=home, of=view.rules.goal)
    lines = [dotted(headline, effort_text(*board.effort), chain_record_text(board.longest_chain))]
    if result:
        lines.append(sum_text(result))
    return "\n".join(lines)


def _coach_text(board: Snapshot) -> str:
    """How the coach fared on the same cards."""
    coach = board.game.coach
    result = board.result
    cards = board.game.rules.goal
    if coach and coach.count_to_beat and result:
        return say("result.count", n=coach.count_to_beat)
    if not (result and board.game.occasion.against_coach):
        return say("sparring.also", n=coach.moves) if coach and coach.home == cards else ""
    if not coach:
        return say("sparring.playing")
    coach_won = coach.home == cards
    coachs_points = earned(coach.home, cards)
    # Points decide, and between two wins the fewer moves.
    coachs = coachs_points, -coach.moves if coach_won else 0
    own = result.points, -result.moves if result.won else 0
    if own == coachs:
        verdict = Phrase("sparring.draw")
    else:
        verdict = Phrase("sparring.you-win" if own > coachs else "sparring.it-wins")
    score = Phrase("sparring.got-in" if coach_won else "sparring.got", n=coachs_points, moves=coach.moves)
    return say("why.both", first=verdict, second=score)


def _outlook_text(outlook: Outlook) -> str:
    if outlook.chance is not None:
        return say("outlook.chance", chance=percent(outlook.chance))
    verdict = say(f"outlook.{outlook.verdict}")
    if outlook.verdict is Verdict.WINNABLE or not outlook.steps_back:
        return verdict
    return f"{verdict} {say('outlook.back', n=outlook.moves_back)}"
