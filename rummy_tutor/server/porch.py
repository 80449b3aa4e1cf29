"""Where requests wait until the application is up. A browser is shown the loading page."""

import asyncio
from collections.abc import Awaitable

from tornado import httputil
from tornado.web import Application, RequestHandler

from rummy_tutor.server.parts import part


class _LoadingPage(RequestHandler):
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.write(part("opening.html") + part("loading.html", is_early=True))


class Porch(httputil.HTTPServerConnectionDelegate):
    def __init__(self) -> None:
        self._meanwhile = Application([("/", _LoadingPage)], log_function=lambda _handler: None)
        self._application = asyncio.Future[Application]()

    def open(self, application: Application) -> None:
        self._application.set_result(application)

    def start_request(
        self, server_conn: object, request_conn: httputil.HTTPConnection
    ) -> httputil.HTTPMessageDelegate:
        return _Request(self, server_conn, request_conn)

    async def application_for(self, target: str, accepts: str) -> Application:
        if not self._application.done() and target.split("?")[0] == "/" and "text/html" in accepts:
            return self._meanwhile
        return await asyncio.shield(self._application)


class _Request(httputil.HTTPMessageDelegate):
    def __init__(self, porch: Porch, server: object, connection: httputil.HTTPConnection) -> None:
        self._porch, self._server, self._connection = porch, server, connection
        self._served = httputil.HTTPMessageDelegate()

    async def headers_received(
        self,
        start_line: httputil.RequestStartLine | httputil.ResponseStartLine,
        headers: httputil.HTTPHeaders,
    ) -> None:
        assert isinstance(start_line, httputil.RequestStartLine)
        application = await self._porch.application_for(start_line.path, headers.get("Accept", ""))
        self._served = application.start_request(self._server, self._connection)
        if pending := self._served.headers_received(start_line, headers):
            await pending

    def data_received(self, chunk: bytes) -> Awaitable[None] | None:
        return self._served.data_received(chunk)

    def finish(self) -> None:
        self._served.finish()

    def on_connection_close(self) -> None:
        self._served.on_connection_close()
