"""/leaderboard: a first page that tells the story at a glance, and further pages with every place."""

from datetime import date
from typing import NamedTuple

from discord import app_commands

from bot import render
from bot.chat.board import daily_button, look_of
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import BLUE, Button, Menu, Option, Row, UnknownButtonError, Upload, button_id
from bot.chat.features.listing import listing_buttons
from bot.chat.markup import medal, shown_name, small, stacked
from bot.chat.options import series_named, slash, worded
from bot.chat.pages import Page
from bot.chat.rows import rows_of
from bot.play import RefusedError
from bot.play.calendar import ONE_DAY, dated
from bot.play.contests.leaderboards import Reader, Tie
from bot.play.contests.series import LEADERBOARDS, PUZZLES, ROUND, Series
from bot.play.contests.standings import EVERYONE, Ranking
from bot.play.periods import Period, days_of, live_periods, monday_of, parse_day
from bot.present.figures import dotted
from bot.present.leaderboards import details_text, names_phrase, spread_of, spread_text
from bot.present.results import score_text
from bot.present.rounds import spoken_week_lines, week_lines
from engine.wording import say

_FEW = 12  # players, up to whom a week is a table of names by days
_NAMES_OF_A_TIE = 25  # on one page
_TOP_GROUPS = 3  # on the first page
_GROUPS = 8  # on the others
_NAMES = 3  # of each group
_FIRST_PAGE = 0


class _Wanted(NamedTuple):
    """Which page is meant, as a button's id has it."""

    series: str
    period: str
    """A period's value, or a date."""
    scope: str
    place: int = _FIRST_PAGE
    """The place with which a further page begins."""


@app_commands.choices(
    period=[app_commands.Choice(name=worded(f"period.{period}"), value=period.value) for period in Period],
    scope=[
        app_commands.Choice(name=worded(f"scope.{scope}"), value=scope) for scope in ("server", "everyone")
    ],
)
@slash("leaderboard")
async def leaderboard(
    call: Call, game: str | None = None, period: str = "today", scope: str | None = None
) -> None:
    if scope == "server" and not call.server:
        raise RefusedError("refused.no-server")
    series = series_named(game) if game else ROUND
    async with call.publicly():
        page = await _page(call, _Wanted(series.key, period, scope or "server"))
    await call.reply.send(page, private=False)


async def post_for_all(call: Call, series: str, period: str, scope: str) -> None:
    async with call.publicly():
        page = await _page(call, _Wanted(series, period, scope))
    await call.post(page)


async def open_today(call: Call, series: str) -> None:
    await call.reply.send(
        await _page(call, _Wanted(series, Period.TODAY, "server"), is_private=True), private=True
    )


async def open_played(call: Call, game_id: int, _revision: int) -> None:
    """The leaderboard of the day that this game was played for."""
    result = (await call.app.boards.look(call.player, game_id)).result
    if not (result and result.day):
        raise RefusedError("refused.nothing-to-share")
    period = Period.TODAY if result.day == str((await call.today()).day) else result.day
    in_round = (await call.app.servers.schedule(call.server)).game(result.day)
    series = ROUND.key if result.series in (PUZZLES.key, in_round and in_round.key) else result.series
    await call.reply.send(await _page(call, _Wanted(series, period, "server"), is_private=True), private=True)


async def turn(
    call: Call, _button: str, owner: int, series: str, period: str, scope: str, place: int
) -> None:
    """Whoever asked turns the page for all. Anyone else gets a copy with their own place."""
    is_own = owner == call.player
    is_public = is_own and call.reply.on_public_message
    async with call.publicly(is_public):
        page = await _page(call, _Wanted(series, period, scope, place), is_private=not is_public)
    if is_own:
        await call.reply.edit(page)
    else:
        await call.reply.send(page, private=True)


async def choose_series(call: Call, owner: int, period: str, scope: str, series: str) -> None:
    await turn(call, "", owner, series, period, scope, _FIRST_PAGE)


async def choose_period(call: Call, owner: int, series: str, scope: str, period: str) -> None:
    await turn(call, "", owner, series, period, scope, _FIRST_PAGE)


async def open_tie(call: Call, series: str, period: str, scope: str, place: int) -> None:
    """The names of those who share a score, from this place on."""
    _, ranking, reader, title = await _ranking_of(call, _Wanted(series, period, scope))
    listed = await call.app.leaderboards.names_from(ranking, reader, max(place, 1), _NAMES_OF_A_TIE + 1)
    tied = [one for one in listed if one.score == listed[0].score]
    lines = [f"**{title}**", say("leaderboard.empty")]
    if tied:
        names = say("list.comma").join(shown_name(one.name) for one in tied[:_NAMES_OF_A_TIE])
        lines[1] = f"{score_text(LEADERBOARDS[series], tied[0].score.points)} {names}"
    onward = Button(say("leaderboard.next"), button_id("tie", series, period, scope, place + _NAMES_OF_A_TIE))
    await call.reply.send(
        Page(stacked(*lines), [[onward] if len(tied) > _NAMES_OF_A_TIE else []]), private=True
    )


async def drop_strangers(call: Call) -> None:
    """In a server without the app, take off those who have not asked to be on its leaderboards."""
    if call.server and call.who.guest:
        await call.app.members.keep_only_sharers(call.server)


def _name(player: int, name: str | None, call: Call) -> str:
    """The caller's own is marked."""
    return f"{call.name} ◀" if player == call.player else shown_name(name)


def _group_text(group: Tie, series: Series, call: Call) -> str:
    names = [_name(player, name, call) for player, name in list(group.named.items())[:_NAMES]]
    place = medal(group.place, won=group.won)
    line = f"{place} {score_text(series, group.score.points)} {say(names_phrase(names, group.size))}"
    return stacked(line, small(details_text(group)))


def _group_lines(groups: list[Tie], own: Tie | None, series: Series, call: Call) -> list[str]:
    """The reader is named first in their own group, which is added if it is not among these."""
    by_place = {group.place: group for group in groups}
    if own:
        group = by_place.get(own.place, own)
        by_place[own.place] = group._replace(named=own.named | group.named)
    return [_group_text(by_place[place], series, call) for place in sorted(by_place)]


async def _page(call: Call, wanted: _Wanted, *, is_private: bool = False) -> Page:
    wanted, ranking, reader, title = await _ranking_of(call, wanted)
    if wanted.place == _FIRST_PAGE:
        return await _first_page(call, wanted, ranking, reader, title, is_private=is_private)
    return await _further_page(call, wanted, ranking, reader, title)


async def _ranking_of(call: Call, wanted: _Wanted) -> tuple[_Wanted, Ranking, Reader, str]:
    """The page that can be had here, with its ranking, its reader and its title."""
    series = LEADERBOARDS.get(wanted.series)
    if not series:
        raise UnknownButtonError
    wanted = wanted._replace(scope="server" if call.server and wanted.scope == "server" else "everyone")
    today = (await call.today()).day
    key, period_name = _period(wanted.period, today)
    server = call.server or EVERYONE
    ranking = Ranking(server if wanted.scope == "server" else EVERYONE, series.key, key)
    reader = Reader(call.player, server, today)
    await drop_strangers(call)
    name = say(f"leaderboard.title-{series.goal}", game=series.rules)
    return wanted, ranking, reader, dotted(name, period_name, say(f"scope.{wanted.scope}"))


def _period(text: str, today: date) -> tuple[str, str]:
    """The stored key and the name of a period or a date."""
    if text in tuple(Period):
        return Period(text).key(today), say(f"period.{text}")
    day = parse_day(text, today)
    return day.isoformat(), say(dated(day))


def _button(call: Call, name: str, label: str, wanted: _Wanted) -> Button:
    return Button(label, button_id("places", name, call.player, *wanted))


async def _week_table(call: Call, ranking: Ranking, reader: Reader) -> list[str]:
    """Names by days, for the week of a ranking in which a server has only a few players."""
    first, last = days_of(ranking.period)
    if ranking.scope == EVERYONE or not (first == last or ranking.period.startswith(Period.WEEK)):
        return []
    monday = monday_of(date.fromisoformat(first))
    week = ranking._replace(period=Period.WEEK.key(monday))
    listed = await call.app.leaderboards.names_from(week, reader, 1, _FEW + 1)
    if not 0 < len(listed) <= _FEW:
        return []
    points = await call.app.leaderboards.points_by_day(week, listed)
    days = [day for day in (monday + count * ONE_DAY for count in range(7)) if day <= reader.today]
    rows = [
        (
            _name(one.player, one.name, call),
            one.score.points,
            {day: points[one.player, str(day)] for day in days if (one.player, str(day)) in points},
        )
        for one in listed
    ]
    lines = spoken_week_lines(rows) if call.preferences.text_board else week_lines(rows, days)
    return [small(say("leaderboard.week")), *lines]


async def _first_page(
    call: Call, wanted: _Wanted, ranking: Ranking, reader: Reader, title: str, *, is_private: bool = False
) -> Page:
    series = LEADERBOARDS[wanted.series]
    boards = call.app.leaderboards
    overview = await boards.overview(ranking, reader)
    top = await boards.groups(ranking, reader, 1, _TOP_GROUPS, _NAMES)
    table = await _week_table(call, ranking, reader)
    says_it_all = bool(table) and ranking.period.startswith(Period.WEEK)
    lines = [f"**{title}**", *([] if says_it_all else _group_lines(top, overview.own, series, call))]
    if not top:
        is_kept = ranking.period in live_periods((await call.app.calendar.today()).day)
        lines.append(say("leaderboard.empty" if is_kept else "leaderboard.not-kept"))

    buttons = [daily_button("daily.today", PUZZLES if series is ROUND else series, "")]
    if table and is_private and call.server:
        buttons.append(Button(say("leaderboard.post"), button_id("post-ranks", *wanted[:3]), BLUE))
    if call.server and await call.app.champions.of_weeks(call.server):
        buttons.append(Button(say("champion.button"), button_id("champions")))
    is_cut = any(group.size > _NAMES for group in top)
    if top and (is_cut or top[-1].place + top[-1].size <= await boards.size(ranking)) and not says_it_all:
        buttons.append(_button(call, "all", say("leaderboard.all"), wanted._replace(place=1)))
    if call.server:
        other = "everyone" if wanted.scope == "server" else "server"
        buttons.append(_button(call, "scope", say(f"leaderboard.to-{other}"), wanted._replace(scope=other)))
    buttons += await listing_buttons(call)
    rows = [*await _menus(call, wanted, ranking), *rows_of(buttons)]
    if table or not overview.played:
        return Page(stacked(*lines, *table), rows)

    spread = spread_of(overview, series, title)
    facts = spread_text(spread)
    in_words = Page(stacked(*lines, facts), rows)
    if call.preferences.text_board:
        return in_words
    picture = render.spread_png(spread, look_of(call.preferences))
    upload = Upload("leaderboard.png", picture, facts)
    return Page(stacked(*lines), rows, upload, as_text=lambda: in_words)


async def _menus(call: Call, wanted: _Wanted, ranking: Ranking) -> list[Row]:
    """One for the series that have been played here, the most played first, and one for the periods."""
    sizes = await call.app.leaderboards.sizes(ranking.scope, ranking.period)
    ever = await call.app.leaderboards.sizes(ranking.scope, Period.ALL)
    played = [key for key in sizes if ever[key] or key in (ROUND.key, wanted.series)]
    games = []
    for key in sorted(played, key=lambda key: (key != ROUND.key, -sizes[key])):
        players = say("leaderboard.players", n=sizes[key]) if sizes[key] else ""
        label = dotted(say(LEADERBOARDS[key].phrase), players)
        games.append(Option(label, key, chosen=key == wanted.series))
    periods = [Option(say(f"period.{one}"), one.value, chosen=one == wanted.period) for one in Period]
    return [
        Menu(say("start.other-game"), button_id("ranks-of", call.player, wanted.period, wanted.scope), games),
        Menu(
            say("leaderboard.period"),
            button_id("ranks-in", call.player, wanted.series, wanted.scope),
            periods,
        ),
    ]


async def _further_page(call: Call, wanted: _Wanted, ranking: Ranking, reader: Reader, title: str) -> Page:
    series = LEADERBOARDS[wanted.series]
    boards = call.app.leaderboards
    size = await boards.size(ranking)
    groups = await boards.groups(ranking, reader, max(min(wanted.place, size), 1), _GROUPS, _NAMES)
    if not groups:
        return await _first_page(call, wanted._replace(place=_FIRST_PAGE), ranking, reader, title)
    first = groups[0].place
    after = groups[-1].place + groups[-1].size
    own = await boards.own_group(ranking, reader)
    lines = [f"**{title}**", *_group_lines(groups, own, series, call), small(say(f"ranking.{series.goal}"))]

    places = {}
    if first > 1:
        places["previous"] = await boards.place_before(ranking, first, _GROUPS)
    if after <= size:
        places["next"] = after
    if own and not first <= own.place < after:
        places["own"] = own.place
    places["overview"] = _FIRST_PAGE
    buttons = [
        _button(call, name, say(f"leaderboard.{name}"), wanted._replace(place=place))
        for name, place in places.items()
    ]
    ties = [
        Option(say("leaderboard.tie", place=group.place, n=group.size), str(group.place))
        for group in groups
        if group.size > _NAMES
    ]
    menu = Menu(say("leaderboard.ties"), button_id("tie", *wanted[:3]), ties)
    return Page(stacked(*lines), [menu, *rows_of(buttons)])


COMMANDS: Commands = (leaderboard,)
ROUTES: Routes = {
    "leaderboard": open_today,
    "ranks": open_played,
    "places": turn,
    "tie": open_tie,
    "post-ranks": post_for_all,
    "ranks-of": choose_series,
    "ranks-in": choose_period,
}
