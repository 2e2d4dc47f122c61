#!/usr/bin/env python3
"""Times the import of a GLB of a million triangles beside `assimp info`, and a click on it.

Usage: benchmark.py PROGRAMS
"""

import json
import math
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path

SIDE = 708
RUNS = 7


def write_hills(path: Path, attributes: list[str]) -> None:
    cells = [(x, z) for z in range(SIDE + 1) for x in range(SIDE + 1)]
    heights = array("f", (math.sin(x / 20) * math.cos(z / 30) * 40 for x, z in cells))
    corners = (z * (SIDE + 1) + x for z in range(SIDE) for x in range(SIDE))
    streams = {
        "indices": array("I", (corner + step for corner in corners for step in (0, SIDE + 1, 1, 1, SIDE + 1, SIDE + 2))),
        "POSITION": array("f", (part for (x, z), y in zip(cells, heights) for part in (x, y, z))),
        "NORMAL": array("f", (0, 1, 0)) * len(cells),
        "TEXCOORD_0": array("f", (part / SIDE for cell in cells for part in cell)),
    }
    widths = {"indices": 1, "POSITION": 3, "NORMAL": 3, "TEXCOORD_0": 2}
    buffer, views, accessors = b"", [], []
    for name in ["indices", *attributes]:
        accessors.append({"bufferView": len(views), "count": len(streams[name]) // widths[name],
                          "componentType": 5125 if name == "indices" else 5126,
                          "type": "SCALAR" if name == "indices" else f"VEC{widths[name]}"})
        views.append({"buffer": 0, "byteOffset": len(buffer), "byteLength": len(streams[name]) * 4})
        buffer += streams[name].tobytes()
    accessors[1] |= {"min": [0, min(heights), 0], "max": [SIDE, max(heights), SIDE]}
    primitive = {"indices": 0, "attributes": {name: place + 1 for place, name in enumerate(attributes)}}
    text = json.dumps({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                       "meshes": [{"primitives": [primitive]}], "accessors": accessors, "bufferViews": views,
                       "buffers": [{"byteLength": len(buffer)}]}).encode()
    text += b" " * (-len(text) % 4)
    path.write_bytes(struct.pack("<4s3I4s", b"glTF", 2, 28 + len(text) + len(buffer), len(text), b"JSON") + text
                     + struct.pack("<I4s", len(buffer), b"BIN") + buffer)


def measure(command: list[str | Path]) -> tuple[float, float]:
    """Seconds, and the peak of resident memory in megabytes."""
    start = time.perf_counter()
    # Measured by a small parent, since a child starts with its parent's peak.
    run = subprocess.run(["time", "--format", "%M", *command], capture_output=True, text=True, check=True)
    return time.perf_counter() - start, int(run.stderr.split()[-1]) * 1024 / 1e6


def compare(programs: Path, model: Path) -> bool:
    ours, theirs = [], []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as scratch:
            ours.append(measure([programs / "diorama-cli", "convert", model, Path(scratch) / "hills.diorama"]))
        theirs.append(measure(["assimp", "info", model]))
    size = model.stat().st_size / 1e6
    seconds, their_seconds = (statistics.median(run[0] for run in runs) for runs in (ours, theirs))
    memory = max(run[1] for run in ours)
    print(f"{size:.0f} MB: imported in {seconds:.2f} s (assimp info: {their_seconds:.2f} s),",
          f"in {memory:.0f} MB ({memory / size:.1f} times its size)", flush=True)
    return seconds <= their_seconds and memory < 4 * size


def main() -> int:
    programs = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch) / "hills.glb"
        results = []
        for attributes in (["POSITION"], ["POSITION", "NORMAL", "TEXCOORD_0"]):
            write_hills(model, attributes)
            results.append(compare(programs, model))
        clicks = subprocess.run([programs / "tests_formats", "[.pick]"], env=os.environ | {"DIORAMA_MODEL": str(model)})
    return 0 if all(results) and clicks.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
