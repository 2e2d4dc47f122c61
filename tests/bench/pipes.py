"""Processes that speak the lines of docs/scripting.md, all served by one thread.

The trials' Peer parses each event as it comes, which in a burst would take a core from those that are measured.
Here events are only counted while the clock runs.
"""

import json
import os
import selectors
import subprocess
import time
from collections.abc import Callable

from peer import Event
from stage import Command, Stage, expect, machine

PATIENCE_SECONDS = 300
PIPE_BYTES = 1 << 16


def marker(name: str) -> bytes:
    return f'{{"event":"{name}"'.encode()


class PipedPeer:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self.process = process
        self.input = process.stdin.fileno()
        self.output = process.stdout.fileno()
        os.set_blocking(self.input, False)
        self.applied = 0
        self.unsent = bytearray()
        self._partial = bytearray()
        self._lines = bytearray()

    def queue(self, line: Event) -> None:
        """The line is written when the Pipes next wait."""
        self.unsent += json.dumps(line).encode() + b"\n"

    def write(self) -> None:
        try:
            del self.unsent[: os.write(self.input, self.unsent[:PIPE_BYTES])]
        except BlockingIOError:
            pass

    def read(self) -> None:
        data = os.read(self.output, PIPE_BYTES)
        expect(data, f"{self.process.args!r} has ended")
        whole, newline, rest = data.rpartition(b"\n")
        if newline:
            lines = self._partial + whole + newline
            self._partial.clear()
            self._lines += lines
            self.applied += lines.count(marker("applied"))
            if marker("rejected") in lines:
                expect(False, f"an Edit was rejected: {self.take('rejected')}")
        self._partial += rest

    def has(self, name: str) -> bool:
        return marker(name) in self._lines

    def take(self, name: str) -> Event:
        """Returns the first such event, and forgets all up to it."""
        start = self._lines.index(marker(name))
        end = self._lines.index(b"\n", start)
        event: Event = json.loads(self._lines[start:end])
        del self._lines[:end]
        return event


class Pipes:
    def __init__(self, stage: Stage) -> None:
        self.peers: list[PipedPeer] = []
        self._stage = stage
        self._selector = stage.enter_context(selectors.DefaultSelector())

    def start(self, command: Command) -> PipedPeer:
        """Starts a peer with folders of its own, as on another machine, and waits until it has the room's scene."""
        environment = machine(self._stage.folder())
        peer = PipedPeer(self._stage.start(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        self.peers.append(peer)
        self._selector.register(peer.output, selectors.EVENT_READ, peer)
        self.until(lambda: peer.has("ready"), "a peer is ready")
        return peer

    def stop(self, peer: PipedPeer) -> None:
        self.peers.remove(peer)
        self._selector.unregister(peer.output)
        peer.process.terminate()
        peer.process.communicate()

    def ask(self, peer: PipedPeer, question: str) -> Event:
        peer.queue({"ask": question})
        self.until(lambda: peer.has(question), f"a peer tells its {question}")
        return peer.take(question)

    def until(self, is_done: Callable[[], bool], what: str) -> float:
        """Returns the milliseconds that it took."""
        start = time.perf_counter()
        while not is_done():
            expect(time.perf_counter() < start + PATIENCE_SECONDS, f"gave up waiting until {what}")
            self._pump(0.05)
        return (time.perf_counter() - start) * 1000

    def rest(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self._pump(left)

    def _pump(self, seconds: float) -> None:
        for peer in self.peers:
            if peer.unsent:
                peer.write()
        is_writing = any(peer.unsent for peer in self.peers)
        for key, _ in self._selector.select(min(seconds, 0.001) if is_writing else seconds):
            key.data.read()
