"""/leaderboard: a first page that tells the story at a glance, and further pages with every place."""

from datetime import date
from typing import NamedTuple

from discord import app_commands

from bot import render
from bot.chat.board import daily_button, look_of
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import Button, Menu, Option, Row, UnknownButtonError, Upload, button_id
from bot.chat.features.listing import listing_buttons
from bot.chat.markup import name_text, small, stacked
from bot.chat.options import series_named, slash, worded
from bot.chat.pages import Page
from bot.chat.rows import rows_of
from bot.play import RefusedError
from bot.play.calendar import dated
from bot.play.contests.leaderboards import Reader, Tie
from bot.play.contests.series import SERIES, Series
from bot.play.contests.standings import EVERYONE, Ranking
from bot.play.periods import Period, live_periods, parse_day
from bot.present.figures import dotted
from bot.present.leaderboards import details_text, names_phrase, spread_of, spread_text
from bot.present.results import score_text
from engine.wording import Phrase, say

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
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
    series = series_named(game) if game else await call.app.servers.featured(call.server)
    if not series:
        among = EVERYONE if scope == "everyone" else call.server or EVERYONE
        series = SERIES[await call.app.leaderboards.most_played(among, (await call.today()).day)]
    async with call.publicly():
        page = await _page(call, _Wanted(series.key, period, scope or "server"))
    await call.reply.send(page, private=False)


async def open_today(call: Call, series: str) -> None:
    await call.reply.send(await _page(call, _Wanted(series, Period.TODAY, "server")), private=True)


async def open_played(call: Call, game_id: int, _revision: int) -> None:
    """The leaderboard of the day that this game was played for."""
    result = (await call.app.boards.look(call.player, game_id)).result
    if not (result and result.day):
        raise RefusedError("refused.nothing-to-share")
    period = Period.TODAY if result.day == str((await call.today()).day) else result.day
    await call.reply.send(await _page(call, _Wanted(result.series, period, "server")), private=True)


async def turn(
    call: Call, _button: str, owner: int, series: str, period: str, scope: str, place: int
) -> None:
    """Whoever asked turns the page for all. Anyone else gets a copy with their own place."""
    is_own = owner == call.player
    async with call.publicly(is_own and call.reply.on_public_message):
        page = await _page(call, _Wanted(series, period, scope, place))
    if is_own:
        await call.reply.edit(page)
    else:
        await call.reply.send(page, private=True)


async def choose_series(call: Call, owner: int, period: str, scope: str, series: str) -> None:
    await turn(call, "", owner, series, period, scope, _FIRST_PAGE)


async def choose_period(call: Call, owner: int, series: str, scope: str, period: str) -> None:
    await turn(call, "", owner, series, period, scope, _FIRST_PAGE)


async def drop_strangers(call: Call) -> None:
    """In a server without the app, take off those who have not asked to be on its leaderboards."""
    if call.server and call.who.guest:
        await call.app.members.keep_only_sharers(call.server)


def names_of(group: Tie, most: int = _NAMES, caller: Call | None = None) -> Phrase:
    """At most so many names of a group, and how many more it has. The caller's own is marked."""
    names = []
    for player, name in list(group.named.items())[:most]:
        if caller and player == caller.player:
            names.append(f"{caller.name} ◀")
        else:
            names.append(name_text(name) if name else say("leaderboard.somebody"))
    return names_phrase(names, group.size)


def _group_text(group: Tie, series: Series, call: Call) -> str:
    place = _MEDALS[group.place] if group.won and group.place in _MEDALS else f"`{group.place}.`"
    line = f"{place} {score_text(series, group.score.points)} {say(names_of(group, caller=call))}"
    return stacked(line, small(details_text(group)))


def _group_lines(groups: list[Tie], own: Tie | None, series: Series, call: Call) -> list[str]:
    """The reader is named first in their own group, which is added if it is not among these."""
    by_place = {group.place: group for group in groups}
    if own:
        group = by_place.get(own.place, own)
        by_place[own.place] = group._replace(named=own.named | group.named)
    return [_group_text(by_place[place], series, call) for place in sorted(by_place)]


async def _page(call: Call, wanted: _Wanted) -> Page:
    series = SERIES.get(wanted.series)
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
    title = dotted(name, period_name, say(f"scope.{wanted.scope}"))
    if wanted.place == _FIRST_PAGE:
        return await _first_page(call, wanted, ranking, reader, title)
    return await _further_page(call, wanted, ranking, reader, title)


def _period(text: str, today: date) -> tuple[str, str]:
    """The stored key and the name of a period or a date."""
    if text in tuple(Period):
        return Period(text).key(today), say(f"period.{text}")
    day = parse_day(text, today)
    return day.isoformat(), say(dated(day))


def _button(call: Call, name: str, label: str, wanted: _Wanted) -> Button:
    return Button(label, button_id("places", name, call.player, *wanted))


async def _first_page(call: Call, wanted: _Wanted, ranking: Ranking, reader: Reader, title: str) -> Page:
    series = SERIES[wanted.series]
    boards = call.app.leaderboards
    overview = await boards.overview(ranking, reader)
    top = await boards.groups(ranking, reader, 1, _TOP_GROUPS, _NAMES)
    lines = [f"**{title}**", *_group_lines(top, overview.own, series, call)]
    if not top:
        is_kept = ranking.period in live_periods((await call.app.calendar.today()).day)
        lines.append(say("leaderboard.empty" if is_kept else "leaderboard.not-kept"))

    buttons = [daily_button("daily.today", series, "")]
    if top and top[-1].place + top[-1].size <= await boards.size(ranking):
        buttons.append(_button(call, "all", say("leaderboard.all"), wanted._replace(place=1)))
    if call.server:
        other = "everyone" if wanted.scope == "server" else "server"
        buttons.append(_button(call, "scope", say(f"leaderboard.to-{other}"), wanted._replace(scope=other)))
    buttons += await listing_buttons(call)
    rows = [*await _menus(call, wanted, ranking), *rows_of(buttons)]
    if not overview.played:
        return Page(stacked(*lines), rows)

    spread = spread_of(overview, series, title)
    facts = spread_text(spread)
    in_words = Page(stacked(*lines, facts), rows)
    if call.preferences.text_board:
        return in_words
    picture = render.spread_png(spread, look_of(call.preferences))
    upload = Upload("leaderboard.png", picture, facts)
    return Page(stacked(*lines), rows, upload, as_text=lambda: in_words)


async def _menus(call: Call, wanted: _Wanted, ranking: Ranking) -> list[Row]:
    """One for every series, the most played first, and one for the periods."""
    sizes = await call.app.leaderboards.sizes(ranking.scope, ranking.period)
    games = []
    for key in sorted(sizes, key=lambda key: -sizes[key]):
        label = dotted(
            say(SERIES[key].phrase), say("leaderboard.players", n=sizes[key]) if sizes[key] else ""
        )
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
    series = SERIES[wanted.series]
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
    return Page(stacked(*lines), rows_of(buttons))


COMMANDS: Commands = (leaderboard,)
ROUTES: Routes = {
    "leaderboard": open_today,
    "ranks": open_played,
    "places": turn,
    "ranks-of": choose_series,
    "ranks-in": choose_period,
}
