"""A small Discord on 127.0.0.1: a gateway and REST, with group DMs, nonces and faults."""

import asyncio
import contextlib
import itertools
import json
import re
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.limits import assert_fits

APP, TOKEN = 4242, "a-token-that-must-stay-secret"
BOT = {"id": str(APP), "username": "goat", "discriminator": "0", "avatar": None, "bot": True}


def reply(body, status=200, **headers):
    # discord.py wants the content type with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


@dataclass
class Pending:
    channel_id: int
    clicked: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Future = field(default_factory=asyncio.Future)
    seconds: float = 0
    message: dict | None = None
    follow_ups: int = 0


class FakeDiscord:
    def __init__(self, guilds=()):
        self.guilds = list(guilds)
        self.ids = itertools.count(10**18)
        self.messages, self.interactions, self.commands = {}, {}, []
        self.requests, self.faults, self.broken = [], [], []
        self.connected = asyncio.Event()
        self._nonces, self._socket, self._sequence = {}, None, itertools.count(1)

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.add_routes(
            [web.get("/gateway", self._gateway), web.route("*", "/api{path:.*}", self._rest)]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert self.broken == []

    def fail(self, method, pattern, *statuses):
        self.faults += [(method, pattern, status) for status in statuses]

    async def drop_gateway(self):
        self.connected.clear()
        await self._socket.close(code=4000)

    async def dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                op = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                if op == 1:
                    await socket.send_json({"op": 11})
                elif op in (2, 6):
                    await (self._ready() if op == 2 else self.dispatch("RESUMED", {}))
                    self.connected.set()
        return socket

    async def _ready(self):
        again = f"ws://127.0.0.1:{self.port}/gateway"
        guilds = [{"id": str(id), "unavailable": True} for id in self.guilds]
        ready = {"user": BOT, "guilds": guilds, "session_id": "s", "resume_gateway_url": again}
        await self.dispatch("READY", ready | {"application": {"id": str(APP), "flags": 0}})
        for id in self.guilds:
            # A club's server, for an honest figure on memory.
            channels = [
                {"id": str(id + n), "type": 0, "name": f"room-{n}", "position": n}
                for n in range(1, 16)
            ]
            roles = [
                {"id": str(id + 20 * n), "name": f"role-{n}", "colors": {"primary_color": 0}}
                for n in range(5)
            ]
            await self.dispatch(
                "GUILD_CREATE",
                {
                    "id": str(id),
                    "name": "club",
                    "unavailable": False,
                    "channels": channels,
                    "roles": roles,
                    "member_count": 20,
                },
            )

    async def _rest(self, request):
        method, path = request.method, request.match_info["path"]
        try:
            if request.content_type.startswith("multipart"):
                body = json.loads((await request.post())["payload_json"])
            else:
                body = await request.json() if request.can_read_body else {}
        except (ConnectionError, ValueError):  # the bot was killed in mid-sentence
            return reply({}, 400)
        self.requests.append((method, path))
        for fault in self.faults:
            if fault[0] == method and re.fullmatch(fault[1], path):
                self.faults.remove(fault)
                return reply(
                    {"message": "fault", "code": 0, "retry_after": 0.05}, fault[2], Via="1.1"
                )
        if path == "/users/@me" and request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        try:
            return reply(self._route(method, path.split("/")[1:], body))
        except Exception as error:
            self.broken.append(f"{method} {path}: {error!r}")
            return reply({"message": "Invalid Form Body", "code": 50035}, 400)

    def _route(self, method, path, body):
        match method, *path:
            case "GET", "users", "@me":
                return BOT
            case "GET", "oauth2", "applications", "@me":
                return {
                    "id": str(APP),
                    "name": "goat",
                    "description": "",
                    "icon": None,
                    "owner": BOT,
                    "verify_key": "",
                    "bot_public": True,
                    "bot_require_code_grant": False,
                }
            case _, "applications", _, "commands":
                if method == "PUT":
                    self.commands = [
                        c | {"id": str(next(self.ids)), "application_id": str(APP)} for c in body
                    ]
                return self.commands
            case "POST", "interactions", id, token, "callback":
                return self._answer(id, self.interactions[token], body)
            case "PATCH", "webhooks", _, token, "messages", "@original":
                return self._write(self.interactions[token].message, body)
            case "POST", "webhooks", _, token:
                pending = self.interactions[token]
                pending.follow_ups += 1
                assert pending.follow_ups <= 5
                return self._create(pending.channel_id, body)
            case "POST", "channels", channel, "messages":
                if body["nonce"] not in self._nonces:
                    self._nonces[body["nonce"]] = self._create(channel, body)
                return self._nonces[body["nonce"]]
            case "PATCH", "channels", _, "messages", id:
                return self._write(self.messages.setdefault(id, self._blank(path[1], id)), body)
        raise LookupError("no such route")

    def _answer(self, id, pending, body):
        pending.seconds = time.perf_counter() - pending.sent_at
        kind, data = body["type"], body.get("data") or {}
        answer = {"interaction": {"id": id, "type": 2}}
        if kind in (4, 5, 7):
            pending.message = (
                self._write(pending.clicked, data)
                if kind == 7
                else self._create(pending.channel_id, data)
            )
            answer["interaction"]["response_message_id"] = pending.message["id"]
            answer["resource"] = {"type": kind} | (
                {} if kind == 5 else {"message": pending.message}
            )
        if not pending.answered.done():
            pending.answered.set_result(pending.message or data)
        return answer

    def _blank(self, channel_id, id):
        empty = {
            key: [] for key in ("embeds", "components", "attachments", "mentions", "mention_roles")
        }
        return empty | {
            "id": id,
            "channel_id": str(channel_id),
            "author": BOT,
            "content": "",
            "flags": 0,
            "type": 0,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "edited_timestamp": None,
        }

    def _create(self, channel_id, body):
        id = str(next(self.ids))
        self.messages[id] = self._write(self._blank(channel_id, id), body)
        return self.messages[id]

    def _write(self, message, body):
        assert_fits(body)
        for key, empty in (("content", ""), ("embeds", []), ("components", []), ("flags", 0)):
            if key in body:
                message[key] = body[key] or empty
        return message

    def public(self, channel_id):
        return [
            m
            for m in self.messages.values()
            if m["channel_id"] == str(channel_id) and not m["flags"] & 64
        ]
