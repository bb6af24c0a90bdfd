"""What every request passes first: the checks on Host and Origin, who the visitor is, and the headers."""

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fabletop.core import FabletopError, quoted
from fabletop.hall import log
from fabletop.hall.hall import Hall
from fabletop.hall.refusal import Refused
from fabletop.hall.visitors import Visitor, digest, is_token, new_token
from fabletop.server.addresses import is_loopback
from fabletop.server.network import OWN_NAMES, Network, name_in
from fabletop.server.replies import FAILED, refusal

COOKIE = "fabletop"
COOKIE_SECONDS = 400 * 86_400
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_FORWARDED = ("forwarded", "x-forwarded-for", "x-real-ip")


class Caller:
    """A request's visitor, and the server as that visitor reached it."""

    def __init__(self, request: HTTPConnection, hall: Hall, network: Network) -> None:
        self.hall, self.network = hall, network
        headers, peer = request.headers, request.client.host if request.client else ""
        scheme = "https" if request.scope["scheme"] in ("https", "wss") else "http"
        self.origin = f"{scheme}://{headers.get('host', '').lower()}"
        self._check(request)
        kind, _, bearer = headers.get("authorization", "").partition(" ")
        self.by_cookie = kind.lower() != "bearer"
        token = request.cookies.get(COOKIE, "") if self.by_cookie else bearer.strip()
        self.is_new = not is_token(token)
        if self.is_new and not self.by_cookie:
            raise Refused("forbidden", "That is not a visitor's token. POST /api/v1/visitors gives one.")
        self.token = new_token() if self.is_new else token
        direct = is_loopback(peer) and not any(name in headers for name in _FORWARDED)
        owner = network.personal and direct and name_in(self.origin) in OWN_NAMES
        self.visitor = Visitor(digest(self.token), owner, peer)

    def link(self, table: str) -> str:
        return f"{self.network.base(self.origin)}/t/{table}"

    def cookie(self) -> str:
        secure = "; Secure" if self.origin.startswith("https") else ""
        return f"{COOKIE}={self.token}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"

    def _check(self, request: HTTPConnection) -> None:
        name, sender = name_in(self.origin), request.headers.get("origin")
        if not self.network.answers_to(name):
            hint = "Its host can allow that name with --allow-host."
            raise Refused("forbidden", f"This server does not answer to {quoted(name)}. {hint}")
        public = self.network.public_url
        if public and name == name_in(public):
            self.origin = public
        foreign = sender is not None and sender.partition("://")[2] != self.origin.partition("://")[2]
        embedded = request.headers.get("sec-fetch-site") == "cross-site" and _is_api(request.scope)
        if (foreign and sender != public) or embedded:
            raise Refused("forbidden", "Pages from other sites cannot use this server.")


def caller_of(request: HTTPConnection) -> Caller:
    caller: Caller = request.scope["fabletop.caller"]
    return caller


class Door:
    def __init__(self, app: ASGIApp, hall: Hall, network: Network) -> None:
        self._app, self._hall, self._network = app, hall, network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
            return
        try:
            scope["fabletop.caller"] = Caller(HTTPConnection(scope), self._hall, self._network)
        except Refused:
            await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        cookie, started = None, False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, headers = True, MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if cookie:
                    headers.append("Set-Cookie", cookie)
            await send(message)

        try:
            if scope["path"] != "/healthz":
                caller = scope["fabletop.caller"] = Caller(HTTPConnection(scope), self._hall, self._network)
                cookie = caller.cookie() if _sets_cookie(caller, scope) else None
                if _is_api(scope):
                    self._hall.rates.messages.spend(
                        caller.visitor.address if caller.is_new else caller.visitor.id
                    )
            await self._app(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        except Exception as error:
            if not isinstance(error, FabletopError):
                log.failure("request_failed", error, method=scope["method"])
            if not started:
                known = error if isinstance(error, FabletopError) else Refused("failed", FAILED)
                await refusal(known)(scope, receive, send_with_headers)


def _is_api(scope: Scope) -> bool:
    return bool(scope["path"].startswith("/api/"))


def _sets_cookie(caller: Caller, scope: Scope) -> bool:
    """Each page renews it, so that a regular's never expires."""
    if not caller.by_cookie or scope["path"].startswith(("/static/", "/favicon")):
        return False
    return caller.is_new or not _is_api(scope)
