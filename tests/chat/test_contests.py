import pytest

from bot.chat.features.posts import announce
from bot.chat.markup import name_text
from bot.play.games.actions import Do
from support.phone import word_count
from tests.support.world import do, play_line


async def win_daily(phone):
    await phone.slash("daily")
    await play_line(phone.app, await phone.session())
    return await phone.slash("daily")


async def test_the_daily_stays_private_and_its_card_spoils_nothing(phone, join, channel):
    assert (await phone.slash("daily")).ephemeral
    assert "secret" in (await phone.slash("board", private=False)).content
    assert (await phone.slash("move", moves="d")).ephemeral
    await phone.press("Undo")
    await win_daily(phone)
    assert (
        not {"Review", "More…"} & set(phone.buttons)
        and "replay open <t:1772676000:R>" in phone.message.content
    )
    assert channel.history() == []
    card = await phone.press("Share")
    assert not card.ephemeral and "149 points" in card.content and "streak: 1 day" in card.content
    assert not set(card.content + card.attachments[0].description) & set("♠♥♦♣")
    friend = join("friend")
    friend.message = card
    board = await friend.press("Play it too")
    assert board.ephemeral and "daily of 2026-03-04" in board.content


async def test_a_closed_daily_can_be_brought_back_and_posted(app, phone):
    await win_daily(phone)
    app.clock.set("2026-03-05 02:00")
    await phone.slash("board", ended=True)
    await phone.press("More…")
    assert not (await phone.press("Post replay")).ephemeral


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", r"\@everyone"),
        ("**x**", r"\*\*x\*\*"),
        ("https://a.example", r"https\:/\/a\.example"),
        ("[a](b) <@1> `c`", r"\[a\](b) \<\@1\> \`c\`"),
        ("مريم\u202e\n", "مريم"),
        ("さくら", "さくら"),
        ("/forget", r"\/forget"),
    ],
)
def test_a_name_shows_as_it_is(name, shown):
    assert name_text(name) == f"\u2068{shown}\u2069"


async def test_stats_show_wins_streaks_and_the_calendar(phone, join):
    await win_daily(phone)
    stats = await join("friend").slash("stats", player=phone.actor)
    assert "**Harp** Normal: 1 game, 1 won · best 0:00, 266 moves" in stats.content
    assert "Streak: **1 day**" in stats.content and "4 won" in stats.attachments[0].description


async def test_a_challenge_is_compared_when_the_second_finishes(app, env, phone, join, channel):
    rival = join("rival")
    invitation = rival.message = await phone.slash("challenge", player=rival.actor)
    assert "Only the challenged" in (await phone.press("Accept")).content
    rival.message = await rival.press("Accept")
    assert f"<@{phone.actor.id}>" in channel.last_message.content
    phone.message = await phone.press("Play")
    assert rival.message.ephemeral and phone.message.ephemeral
    await play_line(app, await rival.session())
    for label in ("More…", "Give up", "Yes, give up"):
        assert len(channel.history()) == 2
        await phone.press(label)
    comparison = channel.last_message
    assert f"<@{rival.actor.id}> wins" in comparison.content
    (sent,) = [r for r in env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    assert sent.json["allowed_mentions"] == {"parse": [], "users": [rival.actor.id]}
    phone.message = invitation
    assert (await phone.press("Play")).content == comparison.content.replace(
        f"<@{rival.actor.id}>", name_text("rival")
    )


async def test_an_admin_features_a_game_and_hides_a_player(admin, phone):
    await admin.slash("server game", game="big harp")
    assert "Big Harp" in (await win_daily(phone)).content
    assert "player" in (await admin.slash("leaderboard")).content
    await admin.slash("server hide", player=phone.actor)
    assert "Be the first" in (await admin.slash("leaderboard")).content


async def test_a_deleted_channel_is_told_to_the_admin_once(app, env, guild, admin):
    news = guild.create_text_channel("news")
    await admin.slash("server announce", channel=news)
    await env.bot.get_channel(news.id).delete()
    for moment in ("2026-03-05 13:00", "2026-03-06 13:00"):
        app.clock.set(moment)
        await announce(env.bot, app)
    (told,) = admin.actor.user.dm_channel.history()
    assert "no longer exists" in told.content
    assert "no longer exists" in (await admin.slash("server show")).content


async def test_the_longest_results_and_the_help_are_short(app, phone):
    assert word_count((await phone.slash("help")).content) <= 80
    await phone.slash("daily", game="klondike")
    for label in ("Draw", "Undo", "Draw"):
        assert word_count((await phone.press(label)).content) <= 25
    await do(app, await phone.session(), Do.RESTART, Do.HINT)
    app.clock.now += 4_000_000
    await play_line(app, await phone.session())
    assert word_count((await phone.slash("daily", game="klondike")).content) <= 40
