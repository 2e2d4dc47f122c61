"""One room on Diorama, Yjs or Loro, beside a record of the scene that each of its members must end with."""

import json
import math
import os
import random
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from peer import USUAL_FLAGS, Event
from pipes import PipedPeer, Pipes
from stage import PROGRAMS, ROOT, Command, Stage, expect, free_port
from wire import Wire

OURS = "Diorama"
RIVALS = ("Yjs", "Loro")
SOURCES = Path(__file__).with_name("rivals")
INSTALLED = ROOT / "build/rivals"
NODES_PER_BATCH = 1000
# Positions have three decimals, and Diorama rounds them to single precision.
TOLERANCE = 1e-4


def install_rivals() -> str:
    """Returns the versions. The scripts are copied too, since Node.js looks for packages beside a script."""
    expect(shutil.which("node") and shutil.which("npm"), "the rivals need Node.js and npm")
    shutil.copytree(SOURCES, INSTALLED, dirs_exist_ok=True)
    pinned = json.loads((SOURCES / "package.json").read_text())["dependencies"]

    def is_installed(name: str) -> bool:
        manifest = INSTALLED / "node_modules" / name / "package.json"
        return manifest.exists() and json.loads(manifest.read_text())["version"] == pinned[name]

    if not all(map(is_installed, pinned)):
        flags = ["--loglevel=error", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
        expect(subprocess.call(["npm", "install", *flags], cwd=INSTALLED) == 0, "npm could not install the rivals")
    node = subprocess.check_output(["node", "--version"], text=True).strip()
    return ", ".join([f"Node.js {node}", *(f"{name} {version}" for name, version in pinned.items())])


def commands(engine: str, port: int) -> tuple[Command, Command]:
    """Those of its server and of a peer."""
    if engine == OURS:
        return [PROGRAMS / "diorama-relay", "--port", str(port)], [PROGRAMS / "diorama-cli", "peer", *USUAL_FLAGS]
    if engine == "Yjs":
        return ["node", INSTALLED / "node_modules/y-websocket/bin/server.js"], ["node", INSTALLED / "yjs.mjs"]
    return ["node", INSTALLED / "relay.mjs"], ["node", INSTALLED / "loro.mjs"]


class Room(Pipes):
    def __init__(self, stage: Stage, engine: str) -> None:
        super().__init__(stage)
        self._engine = engine
        self._port = free_port()
        server, self._peer_command = commands(engine, self._port)
        stage.serve(server, self._port, env=os.environ | {"HOST": "127.0.0.1", "PORT": str(self._port)})
        # Every engine gets the same positions.
        self._random = random.Random(1)
        self._positions: dict[str, list[float]] = {}
        self._keys: dict[str, object] = {}
        # How many Edits have been asked for since each peer joined.
        self._due: dict[PipedPeer, int] = {}

    def join(self, round_trip_ms: int = 0) -> PipedPeer:
        """The round trip is that between the new peer and the server."""
        port = Wire(self._stage, self._port, round_trip_ms / 2000).port if round_trip_ms else self._port
        peer = self.start([*self._peer_command, f"ws://127.0.0.1:{port}/bench"])
        self._due[peer] = 0
        return peer

    def fill(self, author: PipedPeer, count: int) -> None:
        for first in range(0, count, NODES_PER_BATCH):
            names = [f"Crate {number}" for number in range(first, min(count, first + NODES_PER_BATCH))]
            adds = [{"edit": "add", "kind": "box", "name": name, "position": self._place(name)} for name in names]
            self._queue(author, {"edit": "batch", "edits": adds})
            self.settle()

    def learn_keys(self) -> None:
        """Each engine makes up its own keys, and a move has to name one."""
        self._keys = {node["name"]: node["key"] for node in self.ask(self.peers[0], "scene")["nodes"]}

    def queue_move(self, author: PipedPeer, number: int) -> None:
        name = f"Crate {number % len(self._keys)}"
        self._queue(author, {"edit": "place", "placements": [{"key": self._keys[name], "position": self._place(name)}]})

    def settle(self, peers: Sequence[PipedPeer] = ()) -> float:
        """Sends the queued Edits. Returns the milliseconds until all have applied on these peers, or on every one."""
        awaited = peers or self.peers
        return self.until(lambda: all(peer.applied >= self._due[peer] for peer in awaited), "the Edits have applied")

    def verify(self, peers: Sequence[PipedPeer] = ()) -> None:
        """Ends the run unless these peers, or all, have applied each Edit once and hold the right scene."""
        self.settle()
        for peer in peers or self.peers:
            who = f"peer {self.peers.index(peer) + 1} of {self._engine}"
            nodes = self.ask(peer, "scene")["nodes"]
            expect(peer.applied == self._due[peer], f"{who} applied {peer.applied} Edits of {self._due[peer]}")
            expect(sorted(node["name"] for node in nodes) == sorted(self._positions), f"{who} holds the wrong nodes")
            for node in nodes:
                position = self._positions[node["name"]]
                if node["kind"] != "box" or math.dist(node["position"], position) > TOLERANCE:
                    expect(False, f"{who} holds {node}, which should be a box at {position}")
            if self._engine == OURS:
                # A room that had dropped its slow member would seem faster than it is.
                members = self.ask(peer, "status")["members"]
                expect(members == len(self.peers), f"{who} counts {members} members of {len(self.peers)}")

    def _place(self, name: str) -> list[float]:
        self._positions[name] = [round(self._random.uniform(-100, 100), 3) for _ in range(3)]
        return self._positions[name]

    def _queue(self, author: PipedPeer, edit: Event) -> None:
        author.queue(edit)
        for peer in self.peers:
            self._due[peer] += 1
