"""A TCP proxy on loopback that fails on request, and can put TLS in front of a plain server."""

import asyncio
import ssl
from contextlib import suppress
from dataclasses import replace

import trustme


class Proxy:
    def __init__(self, target, tls=None):
        self.target = target
        self.tls = tls
        self.hung = False
        self.down = False
        self.to_client = self.to_server = lambda data: data
        self.heard = bytearray()
        self.idling = set()
        self._clients = []
        self._tasks = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self.tls)
        self.account = replace(self.target, port=self._server.sockets[0].getsockname()[1])
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.drop()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def say(self, words):
        for client in self._clients:
            if not client.is_closing():
                client.write(words)

    def drop(self):
        for client in self._clients:
            client.close()
        self._clients.clear()

    async def _serve(self, reader, writer):
        if self.down:
            writer.close()
            return
        self._tasks.add(asyncio.current_task())
        self._clients.append(writer)
        answers, server = await asyncio.open_connection(self.target.host, self.target.port)

        def upstream(data):
            self.heard += data
            (self.idling.add if data.endswith(b"IDLE\r\n") else self.idling.discard)(writer)
            return self.to_server(data)

        await asyncio.gather(
            self._pump(reader, server, upstream),
            self._pump(answers, writer, lambda data: self.to_client(data)),
        )

    async def _pump(self, reader, writer, edit):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if not self.hung:
                    writer.write(edit(data))
        writer.close()


def certified(folder, name="127.0.0.1"):
    """A server's TLS context, and the file of the made-up authority behind it."""
    authority = trustme.CA()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(context)
    authority.cert_pem.write_to_path(folder / "ca.pem")
    return context, folder / "ca.pem"
