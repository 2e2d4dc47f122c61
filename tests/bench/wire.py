"""One member's line to the relay, on loopback, which delays and counts what passes."""

import contextlib
import queue
import socket
import threading
import time

from stage import Stage


class Wire:
    def __init__(self, stage: Stage, relay_port: int, delay: float = 0):
        """`delay` is in seconds, each way."""
        self.bytes_up = 0
        self.bytes_down = 0
        self._delay = delay
        self._server = stage.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.port = self._server.getsockname()[1]
        threading.Thread(target=self._accept, args=(relay_port,), daemon=True).start()

    def _accept(self, relay_port: int) -> None:
        with contextlib.suppress(OSError):
            while True:
                member = self._server.accept()[0]
                relay = socket.create_connection(("127.0.0.1", relay_port))
                for source, target in ((member, relay), (relay, member)):
                    target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    held: queue.SimpleQueue = queue.SimpleQueue()
                    threading.Thread(target=self._take, args=(source, held, source is member), daemon=True).start()
                    threading.Thread(target=self._give, args=(held, target), daemon=True).start()

    def _take(self, source: socket.socket, held: queue.SimpleQueue, is_up: bool) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                self.bytes_up += len(data) if is_up else 0
                self.bytes_down += 0 if is_up else len(data)
                held.put((time.monotonic() + self._delay, data))

    def _give(self, held: queue.SimpleQueue, target: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while True:
                due, data = held.get()
                time.sleep(max(due - time.monotonic(), 0))
                target.sendall(data)
