"""A scripted member, whose events are noted with the time at which they came."""

import itertools
import json
import queue
import subprocess
import threading
import time
from pathlib import Path
from typing import Any

from stage import PROGRAMS, Command, Stage, expect, machine, wait_until

Event = dict[str, Any]


# For every peer that does not only watch.
USUAL_FLAGS: list[str] = []


class Peer:
    def __init__(
        self, stage: Stage, room: str, *flags: str | Path, home: Path | None = None, via: Command = (), is_heard: bool = True
    ):
        """`home` is its machine's folder, and `via` a command to run it under."""
        self.home = home or stage.folder()
        self.events: list[Event] = []
        self._answers: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._ids = itertools.count(1)
        self._errors = stage.folder() / "errors"
        output = subprocess.PIPE if is_heard else subprocess.DEVNULL
        with self._errors.open("w") as errors:
            self.process = stage.start(
                [*via, PROGRAMS / "diorama-cli", "peer", room, *flags, *([] if "--watch" in flags else USUAL_FLAGS)],
                env=machine(self.home), stdin=subprocess.PIPE, stdout=output, stderr=errors, text=True,
            )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self.process.stdout or ():
            # A kill may cut the last line short.
            if line.endswith("\n"):
                event = json.loads(line) | {"at": time.monotonic()}
                if event["event"] in ("status", "scene") or "id" in event:
                    self._answers.put(event)
                else:
                    self.events.append(event)

    def errors(self) -> str:
        return self._errors.read_text()

    def named(self, name: str) -> list[Event]:
        return [event for event in self.events if event["event"] == name]

    def send(self, **line: Any) -> None:
        print(json.dumps(line), file=self.process.stdin, flush=True)

    def ask(self, question: str) -> Event:
        self.send(ask=question)
        return self._answers.get(timeout=120)

    def edit(self, **line: Any) -> float:
        """Returns the seconds until it applied."""
        start = time.monotonic()
        self.send(id=next(self._ids), **line)
        answer = self._answers.get(timeout=120)
        expect(answer["event"] == "applied", str(answer))
        return answer["at"] - start

    def add(self) -> float:
        return self.edit(edit="add", kind="box")

    def crash(self) -> None:
        self.process.kill()
        self.process.wait()
        self._reader.join()


def meet(peers: list[Peer], nodes: int | None = None) -> float:
    """Waits until they, and no others, are in one room with one scene. Returns the seconds that it took."""

    def agree() -> bool:
        statuses = [peer.ask("status") for peer in peers]
        return len({status["digest"] for status in statuses}) == 1 and all(
            status["members"] == len(peers) and nodes in (None, status["nodes"]) for status in statuses
        )

    return wait_until(agree, f"{len(peers)} members hold one scene" + (f" of {nodes} nodes" if nodes else ""))
