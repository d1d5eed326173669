"""The stand-in's HTTP side: it sends interactions, keeps the messages, and fails on demand."""

import asyncio
import itertools
import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Self

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway
from tests.loopback.payloads import Json

TOKEN = "bG9vcGJhY2s.stand-in.not-a-real-token"
EPHEMERAL = 64
_DISCORD_EPOCH_MS = 1_420_070_400_000
_SEND, _DEFER_SEND, _DEFER_EDIT, _EDIT = 4, 5, 6, 7


@dataclass
class Exchange:
    """One interaction and what the bot made of it. Times are those of `time.perf_counter`."""

    id: int
    channel_id: int
    original: Json | None
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    #: Each message as it stood when the bot sent or edited it.
    replies: list[Json] = field(default_factory=list)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def reply(self, seconds: float = 30) -> Json:
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return self.replies[0]


@dataclass
class Fault:
    """The answer to the next request whose method and path hold `where`. Status 200 only delays it."""

    where: str
    status: int = 200
    code: int = 0
    release: asyncio.Event | None = None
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
    def __init__(self) -> None:
        self.port = 0
        self.gateway = Gateway()
        self.faults: list[Fault] = []
        self.commands: list[Json] = []
        #: What the bot posted in channels by itself.
        self.posts: list[Json] = []
        self.exchanges: dict[int, Exchange] = {}
        self._serial = itertools.count()

    async def __aenter__(self) -> Self:
        site = web.Application(middlewares=[self._guard], client_max_size=11 * 2**20)
        site.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/gateway/", self.gateway.serve),
                web.get("/api/gateway/bot", self._constant(self.gateway.description)),
                web.get("/api/users/@me", self._constant(lambda: payloads.BOT_USER)),
                web.get("/api/oauth2/applications/@me", self._constant(lambda: payloads.APPLICATION)),
                web.put("/api/applications/{app}/commands", self._register),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/webhooks/{app}/{token}", self._follow_up),
                web.patch("/api/webhooks/{app}/{token}/messages/@original", self._follow_up),
                web.post("/api/channels/{channel}/messages", self._post),
            ]
        )
        self._runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def fail(self, where: str, status: int, code: int = 0) -> Fault:
        self.faults.append(Fault(where, status, code))
        return self.faults[-1]

    async def interact(
        self, kind: int, user_id: int, guild_id: int, data: Json, message: Json | None = None
    ) -> Exchange:
        exchange = Exchange(self._snowflake(), guild_id + 1, message)
        self.exchanges[exchange.id] = exchange
        event = payloads.interaction(exchange.id, f"secret-{exchange.id}", kind, user_id, guild_id, data)
        if message:
            event["message"] = message
        await self.gateway.session_for(guild_id).dispatch("INTERACTION_CREATE", event)
        return exchange

    def _snowflake(self) -> int:
        return (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22 | next(self._serial) % 2**22

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _error(401, 0)
        try:
            if request.can_read_body:
                await request.read()
        except ConnectionError:
            return _error(400, 0)  # The bot was killed halfway through the request.
        for fault in self.faults:
            if fault.where in f"{request.method} {request.path}":
                self.faults.remove(fault)
                fault.met.set()
                if fault.release:
                    await fault.release.wait()
                if fault.status != 200:
                    return _error(fault.status, fault.code)
                break
        return await handler(request)

    @staticmethod
    def _constant(data: Callable[[], Json]) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def answer(request: web.Request) -> web.Response:
            return _json(data())

        return answer

    async def _register(self, request: web.Request) -> web.Response:
        made = {"application_id": str(payloads.APPLICATION_ID), "version": "1"}
        self.commands = [
            {**made, "id": str(self._snowflake()), **command} for command in await request.json()
        ]
        return _json(self.commands)

    async def _callback(self, request: web.Request) -> web.Response:
        exchange = self.exchanges.get(int(request.match_info["id"]))
        if exchange is None:
            return _error(404, 10062)
        if exchange.acknowledged_at is not None:
            return _error(400, 40060)
        exchange.acknowledged_at = time.perf_counter()
        payload, file_bytes = await _payload(request)
        kind, data = payload["type"], payload.get("data") or {}
        if kind in (_SEND, _DEFER_SEND) or exchange.original is None:
            exchange.original = payloads.message(self._snowflake(), exchange.channel_id)
            exchange.original["flags"] = data.get("flags", 0)
        resource: Json = {"type": kind}
        if kind not in (_DEFER_SEND, _DEFER_EDIT):
            exchange.original = self._show(exchange, exchange.original, data, file_bytes)
        if kind in (_SEND, _EDIT):
            resource["message"] = exchange.original
        return _json({"interaction": {"id": str(exchange.id), "type": 3}, "resource": resource})

    async def _follow_up(self, request: web.Request) -> web.Response:
        exchange = self.exchanges.get(int(request.match_info["token"].rpartition("-")[2]))
        if exchange is None or exchange.acknowledged_at is None or exchange.original is None:
            return _error(404, 10015)
        if request.method == "PATCH":
            exchange.original = self._show(exchange, exchange.original, *await _payload(request))
            return _json(exchange.original)
        blank = payloads.message(self._snowflake(), exchange.channel_id)
        return _json(self._show(exchange, blank, *await _payload(request)))

    async def _post(self, request: web.Request) -> web.Response:
        blank = payloads.message(self._snowflake(), int(request.match_info["channel"]))
        self.posts.append(_edited(blank, *await _payload(request)))
        return _json(self.posts[-1])

    def _show(self, exchange: Exchange, message: Json, data: Json, file_bytes: int) -> Json:
        exchange.replies.append(_edited(message, data, file_bytes))
        exchange.answered_at = exchange.answered_at or time.perf_counter()
        exchange.answered.set()
        return exchange.replies[-1]


def _edited(message: Json, data: Json, file_bytes: int) -> Json:
    edited = message | {
        key: data[key] for key in ("content", "components", "flags") if data.get(key) is not None
    }
    if "attachments" in data:
        stored = {"size": file_bytes, "url": "", "proxy_url": ""}
        edited["attachments"] = [{**stored, **attachment} for attachment in data["attachments"]]
    return edited
