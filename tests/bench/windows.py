"""Benchmarks of the editor. They need a display."""

import subprocess
import time
from pathlib import Path

from figures import measure, report
from stage import PROGRAMS, Stage, machine, processor_seconds

DEEP = 100


def idle(stage: Stage) -> None:
    room = stage.room_on_each_channel()["relay"]
    editors = [stage.start([PROGRAMS / "diorama", "--room", room], env=machine(stage.folder())) for _ in range(2)]
    time.sleep(10)
    before = processor_seconds(editors[0])
    time.sleep(20)
    report("an editor in a quiet room of two", (processor_seconds(editors[0]) - before) / 20 * 100, "% of a core")


def drawing(stage: Stage) -> None:
    for boxes in (1000, 10_000, 100_000):
        print(f"## {boxes:,} boxes", flush=True)
        measure(stage, "drawing", boxes)


def lamps(stage: Stage) -> None:
    for count in (0, 1, 8, 32):
        print(f"## {count} lamps", flush=True)
        measure(stage, "lamps", count)


def markers(stage: Stage) -> None:
    for count in (0, 10_000):
        print(f"## {count} markers", flush=True)
        measure(stage, "markers", count)


def prefabs(stage: Stage) -> None:
    measure(stage, "prefabs")


def problems(stage: Stage) -> None:
    measure(stage, "problems", 100_000)


def town(stage: Stage, models: Path) -> None:
    measure(stage, "town", models)


def walking(stage: Stage, models: Path) -> None:
    measure(stage, "walking", models)


def work_in(stage: Stage, nodes: int, depth: int) -> None:
    print(f"## {nodes:,} nodes, {depth} deep", flush=True)
    scene = stage.folder() / "crates.diorama"
    measure(stage, "write", scene, nodes, depth)
    measure(stage, "window", time.monotonic(), scene)


def window(stage: Stage) -> None:
    for depth in (1, DEEP):
        for nodes in (1000, 100_000):
            work_in(stage, nodes, depth)


def million(stage: Stage) -> None:
    for depth in (1, DEEP):
        work_in(stage, 1_000_000, depth)


def library(stage: Stage) -> None:
    measure(stage, "library")


def solids(stage: Stage) -> None:
    measure(stage, "solids")


def land(stage: Stage) -> None:
    for strokes in (50, 5000):
        print(f"## {strokes:,} strokes", flush=True)
        measure(stage, "land", strokes)


def indexing(stage: Stage, models: Path) -> None:
    environment = machine(stage.folder())
    for what in ("from nothing", "again, with nothing changed"):
        start = time.monotonic()
        command = [PROGRAMS / "diorama-cli", "library", "index", models]
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
        report(what, (time.monotonic() - start) * 1000)
