"""A page that tells whether a network lets websockets through. It needs no kernel."""

from tornado.ioloop import IOLoop
from tornado.websocket import WebSocketHandler

from rummy_tutor.server.handlers import PoolHandler

ECHO_SECONDS = 30
MAX_ECHO_BYTES = 200_000


class CheckPage(PoolHandler):
    def get(self) -> None:
        self.write_part("opening.html", title="Network check")
        self.write_part("check.html", host=self.request.host)


class Echo(WebSocketHandler):
    """Like a kernel's socket, it refuses an `Origin` that differs from `Host`.

    So the check also fails behind a proxy that rewrites `Host`, just as the tutor would.
    """

    @property
    def max_message_size(self) -> int:
        return MAX_ECHO_BYTES

    def open(self, *args: str, **kwargs: str) -> None:
        IOLoop.current().call_later(ECHO_SECONDS, self.close)

    async def on_message(self, message: str | bytes) -> None:
        await self.write_message(message, binary=isinstance(message, bytes))
