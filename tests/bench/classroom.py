"""A whole class in one sealed room: what it costs when idle, and how long an Edit takes while five people edit."""

import statistics
import time
from pathlib import Path

from figures import report
from peer import Peer
from rooms import ELSEWHERE, link
from stage import Stage, free_port, processor_seconds, wait_until
from wire import Wire

SIZES = (8, 40, 64, 200)
EDITORS = 5
IDLE_SECONDS = 20
SECRET = "#a-sealed-room"


def bytes_written(process_id: int) -> int:
    return int(Path(f"/proc/{process_id}/io").read_text().split("wchar:")[1].split()[0])


def report_idle(size: int, wires: list[Wire], relay_id: int) -> None:
    """One of the editors leads, and it downloads the most."""
    before, sent = [wire.bytes_down for wire in wires], bytes_written(relay_id)
    time.sleep(IDLE_SECONDS)
    rates = [(wire.bytes_down - bytes) / 1000 / IDLE_SECONDS for wire, bytes in zip(wires, before)]
    report(f"{size} idle: the leader downloads", max(rates), "kB/s")
    report(f"{size} idle: another member downloads", statistics.median(rates), "kB/s")
    report(f"{size} idle: the relay sends", (bytes_written(relay_id) - sent) / 1000 / IDLE_SECONDS, "kB/s")


def report_editing(size: int, editors: list[Peer], moves: int = 250) -> None:
    """Each editor makes five moves a second. A move's time runs until it has applied on all five."""
    for editor in editors:
        editor.events.clear()
    starts = []
    for number in range(moves):
        starts.append(time.monotonic())
        editors[number % len(editors)].send(edit="place", placements=[{"key": number + 1, "position": [size, 1, 0]}])
        time.sleep(0.04)
    wait_until(lambda: all(len(editor.named("applied")) == moves for editor in editors), "all moves have applied")
    ends = [{event["keys"][0]: event["at"] for event in editor.named("applied")} for editor in editors]
    times = [(max(end[number + 1] for end in ends) - start) * 1000 for number, start in enumerate(starts)]
    report(f"{size} members, five editing: median", statistics.median(times))
    report(f"{size} members, five editing: p95", statistics.quantiles(times, n=20)[-1])


def classroom(stage: Stage) -> None:
    relay = stage.relay(port := free_port())
    wires = [Wire(stage, port) for _ in range(EDITORS)]
    editors = [Peer(stage, link(wire.port, SECRET)) for wire in wires]
    editors[0].edit(edit="batch", edits=[{"edit": "add", "kind": "box", "key": key} for key in range(1, 1001)])
    present = len(editors)
    for size in SIZES:
        while present < size:
            present += 1
            start = time.monotonic()
            Peer(stage, link(port, SECRET), via=ELSEWHERE, is_heard=False)
            wait_until(lambda: editors[0].ask("status")["members"] == present, f"{present} members are in")
        report(f"the last of {size} is in after", (time.monotonic() - start) * 1000)
        wait_until(lambda: editors[0].ask("status")["checkedEqual"], "all hold the scene")
        before = processor_seconds(relay)
        report_editing(size, editors)
        report(f"{size} members, five editing: the relay's time for an Edit", (processor_seconds(relay) - before) * 4)
        time.sleep(3)
        report_idle(size, wires, relay.pid)
        status = editors[0].ask("status")
        if (status["members"], status["checkedEqual"]) != (size, True):
            raise RuntimeError(f"the room of {size} did not hold: {status}")
