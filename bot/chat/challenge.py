"""/challenge: the invitation, the two private games, and the comparison."""

import discord
from discord import app_commands

from bot.chat import ids, options, wording
from bot.chat.call import Call, Commands, Handler, answered
from bot.chat.pages import GREEN, Button, Page
from bot.play.challenges import Comparison
from bot.play.errors import RefusedError
from bot.play.session import Session
from bot.store.challenges import DONE
from bot.store.games import CHALLENGE
from engine import GAMES, find_game


@app_commands.command(description="Challenge somebody to the same deal")
@app_commands.describe(player="Who to challenge", game=options.GAME_HELP)
@app_commands.autocomplete(game=options.games)
@answered
async def challenge(call: Call, player: discord.User, game: str | None = None) -> None:
    if player.bot:
        raise RefusedError("Bots do not play. Pick a person.")
    rules = find_game(game or await call.app.servers.featured(call.server))
    row = await call.app.challenges.offer(call.player, player.id, rules.id, call.interaction.channel_id or 0)
    text = (
        f"<@{call.player}> challenges {player.mention} to **{rules.name}**: the same deal, played privately. "
        f"The offer ends {wording.timestamp(row.closes_at)}."
    )
    await call.reply.send(
        Page(text, [[Button("Accept", ids.encode("accept", row.id), GREEN)]]), private=False
    )


async def accept(call: Call, challenge_id: int) -> None:
    row = await call.app.challenges.accept(challenge_id, call.player)
    text = (
        f"<@{row.challenger}> and <@{row.opponent}> are playing **{GAMES[row.game].name}** on the same deal. "
        f"Your clock starts when you first see it. The challenge ends {wording.timestamp(row.closes_at)}."
    )
    await call.reply.edit(Page(text, [[Button("Play", ids.encode("duel", row.id), GREEN)]]))
    await duel(call, row.id)


async def duel(call: Call, challenge_id: int) -> None:
    challenges = call.app.challenges
    row = await challenges.get(challenge_id)
    if row.status == DONE and (comparison := await challenges.comparison(row)):
        await call.reply.edit(comparison_page(comparison))
    else:
        session = await challenges.enter(challenge_id, call.player)
        await call.show(session, private=True)
        await settle_contest(call, session)  # in case the last press failed before it got that far


def comparison_page(comparison: Comparison) -> Page:
    winner = comparison.winner
    verdict = f"<@{winner}> wins" if winner else "a draw"
    lines = [f"**{GAMES[comparison.challenge.game].name} challenge**: {verdict}."]
    for player, result in comparison.results.items():
        if result:
            effort = wording.effort(result.moves, result.millis, result.hints, result.undos)
            lines.append(f"<@{player}>: {wording.outcome(result)} · {effort}")
        else:
            lines.append(f"<@{player}> did not play.")
    return Page("\n".join(lines))


async def post_comparison(client: discord.Client, comparison: Comparison) -> bool:
    try:
        await client.get_partial_messageable(comparison.challenge.channel).send(
            **comparison_page(comparison).as_new()
        )
    except discord.HTTPException:
        return False
    return True


async def settle_contest(call: Call, session: Session) -> None:
    """Post the comparison if this game was the second of a challenge to end."""
    if session.open or session.row.origin != CHALLENGE:
        return
    comparison = await call.app.challenges.conclude(int(session.row.ref))
    # Where the bot is only installed for a user, it can speak through the interaction alone.
    if comparison and not await post_comparison(call.interaction.client, comparison):
        await call.reply.send(comparison_page(comparison), private=False)


COMMANDS: Commands = (challenge,)
ACTIONS: dict[str, Handler] = {"accept": accept, "duel": duel}
