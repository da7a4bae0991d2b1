"""A small Discord on 127.0.0.1: a gateway and REST, with permissions, tokens, limits and faults."""

import asyncio
import contextlib
import itertools
import json
import re
import time
import traceback
from dataclasses import dataclass, field
from email.utils import formatdate

from aiohttp import web
from discord import Permissions

from cogs.cards.permissions import INVITE_PERMISSIONS
from tests.limits import assert_fits, assert_no_form_id_repeats

APP, TOKEN = 4242, "a-token-that-must-stay-secret"
BOT = {"id": str(APP), "username": "goat", "discriminator": "0", "avatar": None, "bot": True}
OWNER = 77
PROPER_INSTALL = {
    "scopes": ["bot", "applications.commands"],
    "permissions": str(INVITE_PERMISSIONS),
}


class Refused(Exception):
    """Takes the status, Discord's code, and any more of the body."""


@dataclass
class Pending:
    channel_id: int
    clicked: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Future = field(default_factory=asyncio.Future)
    seconds: float = 0
    message: dict | None = None
    follow_ups: list = field(default_factory=list)
    deferred: bool = False
    finished_in: float = 0
    """When the real answer came, if the first only asked for time."""


class FakeDiscord:
    def __init__(self, guilds=(), tls=None):
        self.guilds, self._tls = list(guilds), tls
        """Those that the bot is a member of. Channels are numbered from the guild's id plus 1."""
        self.ids = itertools.count(10**18)
        self.messages, self.interactions, self.commands = {}, {}, []
        self.requests, self.refused, self.faults, self.broken = [], [], [], []
        self.denied = {}
        """What the bot is denied, by channel."""
        self.archived, self.locked = set(), set()
        """Channels that behave as threads in these states."""
        self.strips_follow_ups = False
        """The docs promise embeds and files only to a first answer, so a test may assume less."""
        self.forms = []
        self.installs = {"0": {"oauth2_install_params": PROPER_INSTALL}, "1": {}}
        self.skew = self.limited_until = 0
        self.loses_replies_to_posts = False
        self.gateway_is_down, self.closes_with, self.rejects = False, None, None
        self.connected, self.may_resume = asyncio.Event(), asyncio.Event()
        self.may_resume.set()
        self._nonces, self._socket, self._sequence = {}, None, itertools.count(1)

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.add_routes(
            [web.get("/gateway", self._gateway), web.route("*", "/api{path:.*}", self._rest)]
        )
        app.add_routes([web.get("/upload", self._download)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert self.broken == [], self.broken

    def fail(self, method, pattern, *statuses):
        self.faults += [(method, pattern, status) for status in statuses]

    def limit_globally(self, seconds):
        self.limited_until = time.monotonic() + seconds

    def attach(self, data):
        self._upload, url = data, f"http://127.0.0.1:{self.port}/upload"
        return {
            "1": {"id": "1", "filename": "roster", "size": len(data), "url": url, "proxy_url": url}
        }

    async def _download(self, request):
        return web.Response(body=self._upload)

    def expire_tokens(self):
        for pending in self.interactions.values():
            pending.sent_at -= 15 * 60

    def permissions(self, channel_id):
        return Permissions(INVITE_PERMISSIONS & ~self.denied.get(int(channel_id), 0))

    async def deny(self, channel_id, *names):
        """With no names, it allows everything again."""
        self.denied[channel_id] = Permissions(**dict.fromkeys(names, True)).value
        if self.connected.is_set():
            guild_id = channel_id // 1000 * 1000
            await self.dispatch(
                "CHANNEL_UPDATE", self._channel(channel_id) | {"guild_id": str(guild_id)}
            )

    async def give_role(self, channel_id):
        """The bot is given a role that lifts whatever it was denied, and hears only of the role."""
        self.denied.pop(channel_id)
        guild_id = channel_id // 1000 * 1000
        member = {"user": BOT, "roles": [str(guild_id + 20)], "flags": 0, "guild_id": str(guild_id)}
        await self.dispatch("GUILD_MEMBER_UPDATE", member)

    async def drop_gateway(self, code=4000):
        self.connected.clear()
        await self._socket.close(code=code)

    async def dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        if self.gateway_is_down:
            return web.Response(status=403)
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                op = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                if op == 1:
                    await socket.send_json({"op": 11})
                elif op in (2, 6) and self.closes_with:
                    await socket.close(code=self.closes_with)
                elif op in (2, 6):
                    await self.may_resume.wait()
                    await (self._ready() if op == 2 else self.dispatch("RESUMED", {}))
                    self.connected.set()
        return socket

    def _channel(self, id):
        denial = {"id": str(APP), "type": 1, "allow": "0", "deny": str(self.denied.get(id, 0))}
        name = f"room-{id % 1000}" if self.permissions(id).view_channel else "___hidden___"
        named = {"id": str(id), "type": 0, "name": name, "position": 0}
        return named | {"permission_overwrites": [denial] * (id in self.denied)}

    async def _ready(self):
        again = f"ws://127.0.0.1:{self.port}/gateway"
        guilds = [{"id": str(id), "unavailable": True} for id in self.guilds]
        ready = {"user": BOT, "guilds": guilds, "session_id": "s", "resume_gateway_url": again}
        await self.dispatch("READY", ready | {"application": {"id": str(APP), "flags": 0}})
        for id in self.guilds:
            # A club's server, for an honest figure on memory.
            guild = {
                "id": str(id),
                "name": "club",
                "unavailable": False,
                "owner_id": str(OWNER),
                "channels": [self._channel(id + n) for n in range(1, 16)],
                "roles": [role(id + 20 * n) for n in range(5)],
                "members": [{"user": BOT, "roles": [], "flags": 0}],
                "member_count": 20,
            }
            await self.dispatch("GUILD_CREATE", guild)

    def _reply(self, body, status=200, **headers):
        # discord.py wants the content type with no charset.
        headers |= {
            "Content-Type": "application/json",
            "Date": formatdate(time.time() + self.skew, usegmt=True),
        }
        return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)

    async def _rest(self, request):
        method, path = request.method, request.match_info["path"]
        try:
            if request.content_type.startswith("multipart"):
                body = json.loads((await request.post())["payload_json"])
            else:
                body = await request.json() if request.can_read_body else {}
        except (ConnectionError, ValueError):  # the bot was killed in mid-sentence
            return self._reply({}, 400)
        self.requests.append((method, path))
        for fault in self.faults:
            if fault[0] == method and re.fullmatch(fault[1], path):
                self.faults.remove(fault)
                return self._reply(
                    {"message": "fault", "code": 0, "retry_after": 0.05}, fault[2], Via="1.1"
                )
        # A global limit spares interactions and their tokens.
        if path.startswith("/channels") and (left := self.limited_until - time.monotonic()) > 0:
            return self._reply(
                {"message": "limited", "retry_after": left, "global": True}, 429, Via="1.1"
            )
        if path == "/users/@me" and request.headers["Authorization"] != f"Bot {TOKEN}":
            return self._reply({"message": "401: Unauthorized", "code": 0}, 401)
        try:
            return self._reply(self._route(method, path.split("/")[1:], body))
        except Refused as refusal:
            status, code, *more = refusal.args
            self.refused.append((method, path, code))
            return self._reply({"message": "Refused", "code": code, **dict(more)}, status)
        except Exception as error:
            self.broken.append(f"{method} {path}: {traceback.format_exception(error)[-2:]}")
            return self._reply({"message": "Invalid Form Body", "code": 50035}, 400)

    def _route(self, method, path, body):
        if self.rejects and self.rejects in json.dumps(body, ensure_ascii=False):
            fault = {"_errors": [{"code": "BAD", "message": "Not allowed"}]}
            raise Refused(400, 50035, ("errors", {"embeds": {"0": {"description": fault}}}))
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
                    "integration_types_config": self.installs,
                }
            case _, "applications", _, "commands":
                if method == "PUT":
                    assert all(
                        str(n) in self.installs for c in body for n in c["integration_types"]
                    )
                    self.commands = [
                        {"description": "", "id": str(next(self.ids)), "application_id": str(APP)}
                        | c
                        for c in body
                    ]
                return self.commands
            case "POST", "interactions", id, token, "callback":
                return self._answer(id, self.interactions[token], body)
            case _, "webhooks", _, token, *rest:
                return self._through_a_token(self.interactions[token], rest, body)
            case _, "channels", channel, "messages", *id:
                return self._as_the_bot(method, int(channel), id, body)
        raise LookupError("no such route")

    def _through_a_token(self, pending, path, body):
        age = time.perf_counter() - pending.sent_at
        if age > 15 * 60:
            raise Refused(401, 50027)
        if not pending.answered.done():
            raise Refused(404, 10015)
        if path and pending.channel_id in self.archived:
            raise Refused(400, 50083)
        whole = not self.strips_follow_ups
        if path == ["messages", "@original"]:
            pending.finished_in = pending.finished_in or age
            return self._write(pending.message, body, whole)
        if path:
            own = [message for message in pending.follow_ups if message["id"] == path[1]]
            if not own:
                raise Refused(404, 10008)
            return self._write(own[0], body, whole)
        if len(pending.follow_ups) == 5:
            raise Refused(400, 40094)
        pending.follow_ups.append(self._create(pending.channel_id, body, whole))
        return pending.follow_ups[-1]

    def _as_the_bot(self, method, channel_id, message_id, body):
        may = self.permissions(channel_id)
        is_member = channel_id % 1000 and channel_id // 1000 * 1000 in self.guilds
        if not (is_member and may.view_channel):
            raise Refused(403, 50001)
        if (method == "POST" and not may.send_messages) or (
            body.get("attachments") and not may.attach_files
        ):
            raise Refused(403, 50013)
        if method == "POST" and channel_id in self.locked:
            raise Refused(403, 160005)
        if method != "POST" and channel_id in self.archived:
            raise Refused(400, 50083)
        if method == "DELETE":
            if message_id[0] not in self.messages:  # a kill may come before a deletion is noted
                raise Refused(404, 10008)
            return self.messages.pop(message_id[0])
        if method == "PATCH":
            (id,) = message_id
            return self._write(self.messages.setdefault(id, self._blank(channel_id, id)), body)
        if body["nonce"] not in self._nonces:
            self._nonces[body["nonce"]] = self._create(channel_id, body)
        if self.loses_replies_to_posts:
            raise Refused(503, 0)
        return self._nonces[body["nonce"]]

    def _answer(self, id, pending, body):
        pending.seconds = time.perf_counter() - pending.sent_at
        kind, data = body["type"], body.get("data") or {}
        answer, pending.deferred = {"interaction": {"id": id, "type": 2}}, kind == 5
        if kind == 9:
            assert_fits(data)
            self.forms.append(data)
            assert_no_form_id_repeats(self.forms)
        if kind in (4, 5, 7):
            pending.message = (
                self._write(pending.clicked, data, whole=True)
                if kind == 7
                else self._create(pending.channel_id, data, whole=True)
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

    def _create(self, channel_id, body, whole=False):
        self.archived.discard(channel_id)  # a post opens a thread again
        id = str(next(self.ids))
        self.messages[id] = self._write(self._blank(channel_id, id), body, whole)
        return self.messages[id]

    def _write(self, message, body, whole=False):
        """A reply to an interaction stays `whole`, whatever the bot may do in that channel."""
        assert_fits(body)
        may = Permissions.all() if whole else self.permissions(message["channel_id"])
        for key, empty in (("content", ""), ("embeds", []), ("components", []), ("flags", 0)):
            if key in body:
                message[key] = body[key] or empty
        # Discord drops these and says nothing.
        if not may.embed_links:
            message["embeds"] = []
        if "attachments" in body:
            message["files"] = [
                file["filename"] for file in body["attachments"] if may.attach_files
            ]
            blank = {"id": "1", "size": 1, "url": "", "proxy_url": ""}
            message["attachments"] = [blank | {"filename": name} for name in message["files"]]
        # An edit works out anew whom the message highlights.
        message["highlights"] = [
            int(id) for id in body.get("allowed_mentions", {}).get("users", [])
        ]
        return message

    def public(self, channel_id):
        return [
            m
            for m in self.messages.values()
            if m["channel_id"] == str(channel_id) and not m["flags"] & 64
        ]


def role(id):
    """The one with a server's own id is everyone's."""
    held = INVITE_PERMISSIONS if id % 1000 == 0 else 0
    named = {"id": str(id), "name": f"role-{id % 1000}", "permissions": str(held)}
    return named | {"colors": {"primary_color": 0}}
