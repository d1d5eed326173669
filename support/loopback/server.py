"""The stand-in's HTTP side: it sends interactions, keeps the messages, and fails on demand."""

import asyncio
import itertools
import json
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Self

from aiohttp import web

from engine.wording import say
from support.loopback import payloads
from support.loopback.description import misfit
from support.loopback.gateway import Gateway
from support.loopback.limits import excess
from support.loopback.payloads import Json
from support.loopback.rate_limits import RateLimits

TOKEN = "bG9vcGJhY2s.stand-in.not-a-real-token"
EPHEMERAL = 64
DROPPED = 599
"""As a fault's status: the connection breaks."""
_DISCORD_EPOCH_MS = 1_420_070_400_000
_SEND, _DEFER_SEND, _DEFER_EDIT, _EDIT, _SUGGEST, _MODAL = 4, 5, 6, 7, 8, 9
_ENTRY_POINT = 4
_PLACEHOLDER = say("discord.coming")


@dataclass
class Exchange:
    """One interaction and what the bot made of it. Times are those of `time.perf_counter`."""

    id: int
    guild_id: int
    channel_id: int
    original: Json | None
    installer: int
    """Under a user install, whose app answers. That is the owner of the message that was pressed."""
    sent_at: float = field(default_factory=time.perf_counter)
    token_seconds: float = 15 * 60
    acknowledged_at: float | None = None
    answered_at: float | None = None
    #: Each message as it stood when the bot sent or edited it.
    replies: list[Json] = field(default_factory=list)
    follow_ups: dict[str, Json] = field(default_factory=dict)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def reply(self, seconds: float = 30) -> Json:
        """The first that is no placeholder."""
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return next(reply for reply in self.replies if reply.get("content") != _PLACEHOLDER)

    async def nth_reply(self, count: int, seconds: float = 30) -> Json:
        async with asyncio.timeout(seconds):
            while len(self.replies) < count:
                await asyncio.sleep(0.01)
        return self.replies[count - 1]


@dataclass
class Fault:
    """The answer to the next request whose method and path hold `where`. Status 200 only delays it."""

    where: str
    status: int = 200
    code: int = 0
    release: asyncio.Event | None = None
    arrives: bool = False
    """The request is carried out before it is held or fails, as when only the answer is lost."""
    met: asyncio.Event = field(default_factory=asyncio.Event)


def _json(data: Any, status: int = 200) -> web.Response:
    # discord.py wants no charset, and takes a 429 without Via for a ban by Cloudflare.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status: int, code: int) -> web.Response:
    return _json({"code": code, "message": "Refused by the stand-in", "retry_after": 0.05}, status)


async def _payload(request: web.Request) -> tuple[Json, int]:
    """The JSON of a request, and the bytes that came beside it."""
    body = await request.read()
    if not request.content_type.startswith("multipart/"):
        return json.loads(body), 0
    start = body.index(b"\r\n\r\n", body.index(b"payload_json")) + 4
    end = body.index(b"\r\n--", start)
    return json.loads(body[start:end]), len(body) - end


class Discord:
    def __init__(self, *, checking: bool = True, by_description: bool = True) -> None:
        """A benchmark turns `checking` off, since the checks would be timed as the bot's delay.

        Without `by_description` requests are held to the limits alone, which is many times quicker.
        """
        self.by_description = by_description
        self.port = 0
        self.gateway = Gateway()
        self.application: Json = dict(payloads.APPLICATION)
        self.faults: list[Fault] = []
        self.commands: list[Json] = []
        #: What the bot posted in channels by itself.
        self.posts: list[Json] = []
        #: Every message as it stands now.
        self.messages: dict[str, Json] = {}
        self.exchanges: dict[int, Exchange] = {}
        self.locales: dict[int, str] = {}
        #: Requests that Discord would have refused as malformed.
        self.misfits: list[str] = []
        self.deadline = 3.0
        self.rate_limits: RateLimits | None = None
        #: Each edit of a post, as its channel and the time by `time.monotonic`.
        self.edits: list[tuple[int, float]] = []
        #: Servers in which every reply is made private, and those in which no file is taken.
        self.muted: set[int] = set()
        self.no_uploads: set[int] = set()
        self.departed: set[int] = set()
        #: For a user who cannot be sent DMs, the error: 50007 or 50278.
        self.no_dms: dict[int, int] = {}
        #: Numbers the bot's starts, each of which has its own seed.
        self.starts = itertools.count()
        self.checking, self._serial = checking, itertools.count()

    async def __aenter__(self) -> Self:
        site = web.Application(middlewares=[self._guard], client_max_size=11 * 2**20)
        site.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/gateway/", self.gateway.serve),
                web.get("/api/gateway/bot", self._constant(self.gateway.description)),
                web.get("/api/users/@me", self._constant(lambda: payloads.BOT_USER)),
                web.post("/api/users/@me/channels", self._open_dm),
                web.get("/api/oauth2/applications/@me", self._constant(lambda: self.application)),
                web.get("/api/applications/{app}/commands", self._constant(lambda: self.commands)),
                web.put("/api/applications/{app}/commands", self._register),
                web.get("/api/guilds/{guild}/members/{user}", self._member),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/webhooks/{app}/{token}", self._follow_up),
                web.patch("/api/webhooks/{app}/{token}/messages/{message}", self._follow_up),
                web.post("/api/channels/{channel}/messages", self._post),
                web.patch("/api/channels/{channel}/messages/{message}", self._edit_post),
                web.post("/api/channels/{channel}/messages/{message}/threads", self._open_thread),
            ]
        )
        self._runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    @staticmethod
    def _constant(data: Callable[[], object]) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def answer(request: web.Request) -> web.Response:
            return _json(data())

        return answer

    def _snowflake(self) -> int:
        return (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22 | next(self._serial) % 2**22

    def fail(self, where: str, status: int, code: int = 0, *, arrives: bool = False) -> Fault:
        self.faults.append(Fault(where, status, code, arrives=arrives))
        return self.faults[-1]

    def hold(self, where: str, *, arrives: bool = False) -> Fault:
        self.faults.append(Fault(where, release=asyncio.Event(), arrives=arrives))
        return self.faults[-1]

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def enable_activities(self) -> None:
        self.commands.append(
            {
                "id": "7",
                "application_id": str(payloads.APPLICATION_ID),
                "version": "1",
                "type": _ENTRY_POINT,
                "name": "launch",
                "description": "Launch an activity",
                "handler": 2,
            }
        )

    async def interact(
        self, kind: int, user_id: int, guild_id: int, data: Json, message: Json | None = None, name: str = ""
    ) -> Exchange:
        installer = message.get("installer", user_id) if message else user_id
        event = payloads.interaction(self._snowflake(), kind, user_id, guild_id, data, name, installer)
        event["locale"] = self.locales.get(user_id, "en-GB")
        exchange = Exchange(int(event["id"]), guild_id, int(event["channel_id"]), message, installer)
        self.exchanges[exchange.id] = exchange
        await self.gateway.session_for(guild_id).dispatch(
            "INTERACTION_CREATE", event | ({"message": message} if message else {})
        )
        return exchange

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _error(401, 0)
        try:
            body = (await _payload(request))[0] if request.can_read_body else None
        except ConnectionError:
            return _error(400, 0)  # The bot was killed halfway through the request.
        if self.checking and request.path.startswith("/api/"):
            message = (body.get("data") or body) if isinstance(body, dict) else {}
            found = excess(message)
            if self.by_description and not found:
                found = misfit(request.method, request.path.removeprefix("/api"), body)
            if found:
                self.misfits.append(found)
                return _error(400, 50035)
        if (
            self.rate_limits
            and "Authorization" in request.headers
            and not self.rate_limits.allow(request.path)
        ):
            return _error(429, 0)
        for fault in self.faults:
            if fault.where in f"{request.method} {request.path}":
                self.faults.remove(fault)
                done = await handler(request) if fault.arrives else None
                fault.met.set()
                if fault.release:
                    await fault.release.wait()
                if fault.status == DROPPED and request.transport:
                    request.transport.abort()
                if fault.status != 200:
                    return _error(fault.status, fault.code)
                return await handler(request) if done is None else done
        return await handler(request)

    async def _register(self, request: web.Request) -> web.Response:
        commands = await request.json()
        if any(old["type"] == _ENTRY_POINT for old in self.commands) and all(
            new["type"] != _ENTRY_POINT for new in commands
        ):
            return _error(400, 50240)
        if any(
            str(kind) not in self.application["integration_types_config"]
            for new in commands
            for kind in new.get("integration_types", [])
        ):
            return _error(400, 50035)
        made = {"application_id": str(payloads.APPLICATION_ID), "version": "1"}
        self.commands = [{**made, "id": str(self._snowflake()), **command} for command in commands]
        return _json(self.commands)

    async def _member(self, request: web.Request) -> web.Response:
        user_id = int(request.match_info["user"])
        if int(request.match_info["guild"]) not in self.gateway.guilds:
            return _error(404, 10004)
        return _error(404, 10007) if user_id in self.departed else _json(payloads.member(user_id))

    async def _open_dm(self, request: web.Request) -> web.Response:
        return _json(payloads.dm_channel(int((await request.json())["recipient_id"])))

    async def _callback(self, request: web.Request) -> web.Response:
        exchange = self.exchanges.get(int(request.match_info["id"]))
        if exchange and exchange.acknowledged_at is not None:
            return _error(400, 40060)
        if exchange is None or time.perf_counter() - exchange.sent_at > self.deadline:
            return _error(404, 10062)
        payload, file_bytes = await _payload(request)
        kind, data = payload["type"], payload.get("data") or {}
        if data.get("attachments") and exchange.guild_id in self.no_uploads:
            return _error(403, 400001)
        exchange.acknowledged_at = time.perf_counter()
        if kind in (_SEND, _DEFER_SEND):
            exchange.original = self._blank(exchange, data)
        resource: Json = {"type": kind}
        if kind in (_SUGGEST, _MODAL):
            self._tell(exchange, data)
        elif kind in (_SEND, _EDIT) and exchange.original:
            resource["message"] = exchange.original = self._show(
                exchange, exchange.original, data, file_bytes
            )
        private = bool(exchange.original and exchange.original["flags"] & EPHEMERAL)
        return _json(
            {
                "interaction": {
                    "id": str(exchange.id),
                    "type": 3,
                    "response_message_id": exchange.original and exchange.original["id"],
                    "response_message_ephemeral": private,
                },
                "resource": resource,
            }
        )

    async def _follow_up(self, request: web.Request) -> web.Response:
        exchange = self.exchanges.get(int(request.match_info["token"].rpartition("-")[2]))
        if exchange is None or exchange.acknowledged_at is None:
            return _error(404, 10015)
        if time.perf_counter() - exchange.sent_at > exchange.token_seconds:
            return _error(401, 50027)
        (data, file_bytes), wanted = await _payload(request), request.match_info.get("message")
        if data.get("attachments") and exchange.guild_id in self.no_uploads:
            return _error(403, 400001)
        if wanted is None:
            message = self._blank(exchange, data)
            exchange.follow_ups[message["id"]] = message
        elif wanted == "@original" and exchange.original:
            message = self.messages.get(exchange.original["id"], exchange.original)
        elif wanted in exchange.follow_ups:
            message = self.messages.get(wanted, exchange.follow_ups[wanted])
        else:
            return _error(404, 10008)
        return _json(self._show(exchange, message, data, file_bytes))

    async def _post(self, request: web.Request) -> web.Response:
        channel = int(request.match_info["channel"])
        if channel >> 22 and channel - 1 not in self.gateway.guilds:
            return _error(403, 50001)
        for user_id, code in self.no_dms.items():
            if payloads.dm_channel(user_id)["id"] == str(channel):
                return _error(403, code)
        data, file_bytes = await _payload(request)
        for earlier in self.posts if data.get("enforce_nonce") else ():
            if earlier["nonce"] == data["nonce"]:
                return _json(earlier)
        blank = payloads.message(self._snowflake(), channel) | {"nonce": data.get("nonce")}
        self.posts.append(_edited(blank, data, file_bytes, new=True))
        self.messages[self.posts[-1]["id"]] = self.posts[-1]
        return _json(self.posts[-1])

    async def _open_thread(self, request: web.Request) -> web.Response:
        message = self.messages[request.match_info["message"]]
        if "thread" in message:
            return _error(400, 160004)
        message["thread"] = payloads.thread(message, (await request.json())["name"])
        return _json(message["thread"])

    async def _edit_post(self, request: web.Request) -> web.Response:
        if int(request.match_info["channel"]) - 1 not in self.gateway.guilds:
            return _error(403, 50001)
        message = self.messages.get(request.match_info["message"])
        if not message:
            return _error(404, 10008)
        self.messages[message["id"]] = _edited(message, *await _payload(request), new=False)
        self.edits.append((int(request.match_info["channel"]), time.monotonic()))
        return _json(self.messages[message["id"]])

    def _blank(self, exchange: Exchange, data: Json) -> Json:
        flags = data.get("flags", 0) | EPHEMERAL * (exchange.guild_id in self.muted)
        return payloads.message(self._snowflake(), exchange.channel_id) | {
            "flags": flags,
            "installer": exchange.installer,
        }

    def _show(self, exchange: Exchange, message: Json, data: Json, file_bytes: int) -> Json:
        shown = _edited(message, data, file_bytes, new=not message["content"])
        if self.checking:
            self.messages[shown["id"]] = shown
        return self._tell(exchange, shown)

    def _tell(self, exchange: Exchange, reply: Json) -> Json:
        exchange.replies.append(reply)
        if reply.get("content") != _PLACEHOLDER:
            exchange.answered_at = exchange.answered_at or time.perf_counter()
            exchange.answered.set()
        return reply


def _edited(message: Json, data: Json, file_bytes: int, *, new: bool) -> Json:
    """`pinged` is ours: the ids that the message notified. An edit notifies nobody."""
    edited = message | {key: data[key] for key in ("content", "components") if data.get(key) is not None}
    allowed = data.get("allowed_mentions") or {"parse": ["users", "roles"]}
    named = {str(one) for kind in ("users", "roles") for one in allowed.get(kind, [])}
    mentioned = re.findall(r"<@&?(\d+)>", edited["content"]) if new else []
    edited["pinged"] = sorted({int(one) for one in mentioned if allowed.get("parse") or one in named})
    if "attachments" in data:
        stored = {"size": file_bytes, "url": "", "proxy_url": ""}
        edited["attachments"] = [{**stored, **attachment} for attachment in data["attachments"]]
    return edited
