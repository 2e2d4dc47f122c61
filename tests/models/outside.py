"""Has Blender and three.js read the models that Diorama has read, and compares bounds and colours.

Each of the two misreads some files, so a model passes if it agrees with either.
"""

import json
import math
import os
import subprocess
import zipfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SUFFIXES = {"Blender": {".glb", ".gltf", ".fbx", ".obj", ".ply", ".stl"},
            "three.js": {".glb", ".gltf", ".fbx", ".dae", ".3mf"}}
# As a part of the box's diagonal, and of the range from black to white.
BOUNDS_SLACK = 1e-3
COLOUR_SLACK = 0.02
# Maya shows a colour times its material's DiffuseFactor, and so do we. Both programs leave that factor out.
DIMMED_BY_FACTOR = {"phong_cube.fbx", "cubes_with_names.fbx"}


@dataclass
class Reading:
    """A model as Diorama reads it."""
    model: Path
    export: Path
    bounds: dict[str, list[float]]


def run_in_blender(script: str, *arguments: Path) -> None:
    # With the system's own path, or Blender takes the libraries of whichever Python comes first.
    run = subprocess.run(["blender", "--background", "--factory-startup", "--python-exit-code", "1", "--python",
                          HERE / script, "--", *arguments],
                         capture_output=True, text=True, errors="replace", env=os.environ | {"PATH": "/usr/bin:/bin"})
    if run.returncode != 0:
        raise RuntimeError(f"{script} failed in Blender:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")


def make_samples(folder: Path) -> None:
    """A model in each format: from Blender, and for the two that Debian's Blender lacks, from samples/."""
    folder.mkdir()
    run_in_blender("make_in_blender.py", folder)
    (folder / "shed.dae").write_bytes((HERE / "samples/shed.dae").read_bytes())
    with zipfile.ZipFile(folder / "wedges.3mf", "w") as package:
        for name, source in (("3D/3dmodel.model", "wedges.model"), ("_rels/.rels", "wedges.rels")):
            package.write(HERE / "samples" / source, name)


def models_in(folder: Path) -> list[Path]:
    known = set().union(*SUFFIXES.values())
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in known)


def measure(program: str, readings: list[Reading], scratch: Path, node_modules: Path) -> list[Any]:
    pairs, report = scratch / "pairs.json", scratch / "measured.json"
    pairs.write_text(json.dumps([[str(each.model), str(each.export)] for each in readings]), encoding="utf-8")
    if program == "Blender":
        run_in_blender("measure_in_blender.py", pairs, report)
    else:
        subprocess.run(["node", "--no-warnings", HERE / "measure_in_three.js", pairs, report], check=True,
                       stdout=subprocess.DEVNULL, env=os.environ | {"NODE_PATH": str(node_modules)})
    return list(json.loads(report.read_text(encoding="utf-8")))


def disagreement(reading: Reading, theirs: dict[str, Any]) -> str:
    box = theirs["bounds"]
    slack = BOUNDS_SLACK * math.dist(box["min"], box["max"])
    if any(math.dist(box[end], reading.bounds[end]) > slack for end in ("min", "max")):
        return f"the bounds are {[[round(part, 4) for part in box[end]] for end in box]}, and ours {reading.bounds}"
    gap = None if reading.model.name in DIMMED_BY_FACTOR else theirs["colourDifference"]
    return f"the colours differ by {gap:.0%}" if gap is not None and gap > COLOUR_SLACK else ""


def compare(readings: list[Reading], scratch: Path, node_modules: Path) -> list[str]:
    """Returns the problems."""
    verdicts: dict[Path, dict[str, str]] = {each.model: {} for each in readings}
    for program, suffixes in SUFFIXES.items():
        tried = [each for each in readings if each.model.suffix.lower() in suffixes]
        agreed: Counter[str] = Counter()
        for reading, theirs in zip(tried, measure(program, tried, scratch, node_modules)):
            if theirs:
                verdict = verdicts[reading.model][program] = disagreement(reading, theirs)
                agreed[reading.model.suffix.lower()] += 0 if verdict else 1
        print(f"{program} agrees on {agreed.total()} of {len(tried)} files:",
              ", ".join(f"{count} {suffix}" for suffix, count in sorted(agreed.items())))
    problems = []
    for model, by_program in verdicts.items():
        lines = [f"{model}: in {program}, {verdict}" for program, verdict in by_program.items() if verdict]
        if not by_program:
            print(f"  {model}: neither program reads it")
        elif len(lines) == len(by_program):
            problems += lines
        elif lines:
            print(f"  {lines[0]}; the other program agrees with us")
    return problems
