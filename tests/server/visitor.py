"""A visitor without a browser: it loads the page and speaks to its kernel over the websocket."""

import asyncio
import json
import re
import uuid
from urllib.parse import urlsplit

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

PATIENCE_SECONDS = 120
CONNECTIONS = 6  # As many as a browser keeps open to one host.


class Visitor:
    def __init__(self, url, token=""):
        self.url, self.token = url, token
        self.page = {}
        self.traffic = []  # All that the kernel has sent.
        self._news = asyncio.Condition()
        self._answered = set()

    async def arrive(self, scripts=()):
        """Do what a browser does before it asks for the first page."""
        http = AsyncHTTPClient(force_instance=True, defaults={"request_timeout": PATIENCE_SECONDS})
        html = (await http.fetch(self.url)).body.decode()
        http.close()
        shares = [scripts[first::CONNECTIONS] for first in range(CONNECTIONS)]
        await asyncio.gather(*map(self._download, filter(None, shares)))
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', html)[1]
        self.widget = re.search(r'"model_id": "(\w+)"', html)[1]
        self._session = uuid.uuid4().hex
        address = f"ws{self.url[4:]}api/kernels/{self.kernel}/channels?session_id={self._session}"
        self._socket = await websocket_connect(address)
        self._reader = asyncio.create_task(self._read())
        await self.to_widget({"method": "request_state"})
        await self.until(lambda: any('"_esm"' in frame for frame in self.traffic))
        return self

    async def send(self, kind, content, channel="shell"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        message = {"header": header | {"version": "5.3"}, "parent_header": {}, "metadata": {}}
        self._socket.write_message(json.dumps(message | {"content": content, "channel": channel}))

    async def to_widget(self, data):
        await self.send("comm_msg", {"comm_id": self.widget, "data": data})

    async def ask(self, address, action="", /, **args):
        request = {"id": uuid.uuid4().hex, "address": address, "action": action, "args": args}
        await self.to_widget({"method": "custom", "content": request | {"token": self.token}})
        await self.until(lambda: request["id"] in self._answered)
        return self.page

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS), self._news:
            await self._news.wait_for(condition)

    async def leave(self):
        self._reader.cancel()
        self._socket.close()

    async def _download(self, paths):
        """Over one kept connection, which Tornado's client cannot do."""
        server = urlsplit(self.url)
        reader, writer = await asyncio.open_connection(server.hostname, server.port)
        headers = f"Host: {server.netloc}\r\nAccept-Encoding: gzip\r\n\r\n"
        for path in paths:
            writer.write(f"GET /{path} HTTP/1.1\r\n{headers}".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
        writer.close()

    async def _read(self):
        while (frame := await self._socket.read_message()) is not None:
            if isinstance(frame, bytes):
                continue
            self.traffic.append(frame)
            data = json.loads(frame)["content"].get("data", {})
            if data.get("method") == "update" and data["state"].get("page_json"):
                answer = json.loads(data["state"]["page_json"])
                self.page = answer["page"]
                self._answered.add(answer["answers"])
                self.token = self.page.get("token", self.token)
            async with self._news:
                self._news.notify_all()
