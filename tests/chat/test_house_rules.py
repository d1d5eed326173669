"""House rules through the real buttons."""

import json

import pytest

from bot.play.app import App
from engine import Deal, catalogue, get_rules, solver, spelling_of
from support.walker.searcher import InProcessSearcher


@pytest.fixture
async def app(database):
    return await App.open(database, searcher=InProcessSearcher())


async def give_up(phone):
    for label in ("More…", "Give up", "Yes, give up"):
        await phone.press(label)


async def test_the_rules_page_leads_to_a_game_that_keeps_its_rules(app, phone):
    await phone.slash("rules", game="Harp")
    await phone.press("House rules")
    for name, value in (("gap", "any"), ("passes", "4")):
        (menu,) = [menu["custom_id"] for menu in phone.parts(3) if menu["custom_id"].endswith(name)]
        await phone.actor.select(phone.message, [value], custom_id=menu)
    assert "`harp+passes=4+gap=any`" in phone.message.content

    phone.message = await phone.press("Play with these rules")
    page = (await phone.press("Rules")).content
    assert all(words in page for words in ("in 4 passes", "Takes any card", "From home, only a King"))
    assert "three passes" not in page and (await phone.session()).proved

    decks = []
    for again in (["New game"], ["More…", "Same deal again"], []):
        board = await phone.press("Draw")
        assert "**Harp** (4 passes, anything fills gaps)" in board.content
        assert "Pass 1 of 4" in board.attachments[0].description
        decks.append((await phone.session()).game.deck)
        await give_up(phone)
        assert not {"Review", "Play the coach"} & set(phone.buttons)
        for label in again:
            await phone.press(label)
    assert decks[0] != decks[1] == decks[2] and (await app.standings.stats(phone.actor.id)).tallies == []

    await phone.press("More…")
    record = await (await phone.press("Export")).attachments[0].read()
    assert json.loads(record)["game"] == "harp+passes=4+gap=any"


async def test_a_stricter_game_is_proved_afresh_and_won_by_its_hints(phone):
    await phone.slash("play", game="short-harp+passes=1+runs=none")
    await phone.press("Draw")
    await phone.press("Undo")
    while (await phone.session()).open:
        await phone.press("Hint")
        await phone.press(next(label for label, button in phone.buttons.items() if button["style"] == 3))
    assert "You won" in phone.message.content


async def test_the_board_says_so_if_no_deal_was_found(app, phone):
    app.searcher.stand_ins[solver.house_deal] = lambda rules, at: Deal(catalogue.entry(get_rules(), at).deck)
    assert "No winnable deal was found" in (await phone.slash("play", game="harp+passes=1")).content


async def test_an_open_house_game_is_replaced_by_one_with_its_rules(phone):
    spelling = "endless-harp+passes=9+draw=1+gap=any+runs=none"
    await phone.slash("play", game=spelling, deal=1)
    await phone.slash("play", game=spelling, deal=2**53 - 1)
    phone.message = await phone.press("Give it up and start a new one")
    assert spelling_of((await phone.session()).game.rules) == spelling


async def test_it_has_no_daily_and_no_challenge(phone, join):
    for command, options in (("daily", {}), ("challenge", {"player": join("rival").actor})):
        assert "With house rules" in (await phone.slash(command, game="harp+draw=3", **options)).content
    await phone.slash("rules", game="golf")
    assert "House rules" not in phone.buttons
