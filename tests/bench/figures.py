"""Prints figures, as the C++ benchmarks do, and starts those."""

import subprocess

from stage import PROGRAMS, Stage, machine


def report(what: str, figure: float, unit: str = "ms") -> None:
    print(f"{what:58}{figure:10.2f} {unit}", flush=True)


def measure(stage: Stage, *arguments: object) -> None:
    # Compiled shaders are kept, as on any machine after the first start.
    environment = machine(stage.folder()) | {"XDG_CACHE_HOME": str(PROGRAMS.parent / "bench-cache")}
    subprocess.run([PROGRAMS / "benchmarks", *map(str, arguments)], env=environment, check=True)
