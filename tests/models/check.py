#!/usr/bin/env python3
"""Checks import and export against other people's files and programs: see docs/models.md.

Usage: check.py PROGRAMS NODE_MODULES MODELS [MORE_MODELS...]
"""

import hashlib
import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import land
import outside

HERE = Path(__file__).resolve().parent
Json = dict[str, Any]


class Check:
    def __init__(self, models: Path, programs: Path, scratch: Path) -> None:
        self.models = models
        self.programs = programs
        self.scratch = scratch
        self.problems: list[str] = []
        self.exports: list[Path] = []

    def cli(self, *arguments: str | Path, lines: str = "") -> str:
        own = {f"XDG_{name}": str(self.scratch) for name in ("DATA_HOME", "RUNTIME_DIR")}
        command = [self.programs / "diorama-cli", *arguments]
        run = subprocess.run(command, input=lines, capture_output=True, text=True, env=os.environ | own)
        if run.returncode != 0:
            self.problems.append(run.stderr.strip())
        return run.stdout

    def compare(self, label: str, path: Path, expected: Json) -> None:
        found = json.loads(self.cli("info", "--json", path) or "{}")
        for name, value in expected.items():
            if not (same_box(found.get(name), value) if name == "bounds" else found.get(name) == value):
                self.problems.append(f"{label}: {name} is {found.get(name)}, not {value}")

    def round_trips(self) -> None:
        """Each file as it is, as a scene file, and in each format that is exported from that."""
        expectations = json.loads((self.models / "expected.json").read_text(encoding="utf-8"))
        for number, (name, expected) in enumerate(expectations.items()):
            self.compare(name, self.models / name, expected)
            scene = self.scratch / f"{number} {Path(name).stem}.diorama"
            self.cli("convert", self.models / name, scene)
            self.compare(f"{name} as .diorama", scene, expected)
            flattened = {key: expected[key] for key in ("triangles", "bounds") if key in expected}
            for suffix in (".glb", ".gltf", ".obj", ".stl"):
                export = scene.with_suffix(suffix)
                self.cli("convert", scene, export)
                self.compare(f"{name} as {suffix}", export, expected if "gl" in suffix else flattened)
                self.exports += [export] if "gl" in suffix else []
        print(f"{len(expectations)} files compared with expected.json, each in six forms")

    def build_town(self) -> tuple[Path, list[Json]]:
        """The kit, four times over, in a turned and scaled district, with every other kind of node."""
        lines: list[Json] = [{"edit": "add", "kind": "group", "key": 1, "name": "District", "position": [3, 1, -2],
                              "rotation": [0, 0.3, 0, 1], "scale": [2, 2, 2]}]
        for number, piece in enumerate(sorted((self.models / "kit").glob("*.glb")) * 4):
            turn = [0, math.sin(number * math.pi / 4), 0, math.cos(number * math.pi / 4)]
            lines.append({"edit": "import", "path": str(piece), "parent": 1, "rotation": turn,
                          "position": [number % 8, 0, number // 8]} | ({"color": "#cc8844"} if number == 3 else {}))
        kinds = "box sphere cylinder cone torus plane pointLight spotLight directionalLight camera".split()
        lines += [{"edit": "add", "kind": kind, "position": [place, 4, 0], "properties": {"place": place}}
                  for place, kind in enumerate(kinds)]
        town = self.scratch / "town.diorama"
        lines += [{"ask": "save", "path": str(town)}, {"ask": "scene"}]
        events = self.cli("peer", "town", lines="".join(json.dumps(line) + "\n" for line in lines))
        self.cli("convert", town, town.with_suffix(".glb"))
        self.exports.append(town.with_suffix(".glb"))
        return town, next(event for event in map(json.loads, events.splitlines()) if event["event"] == "scene")["nodes"]

    def town_in_blender(self) -> None:
        town, nodes = self.build_town()
        report = self.scratch / "blender.json"
        outside.run_in_blender("list_in_blender.py", town.with_suffix(".glb"), report)
        seen = json.loads(report.read_text(encoding="utf-8"))
        by_key = {node["key"]: node for node in nodes}
        for node in nodes:
            there = seen["objects"].get(node["name"])
            if not there or math.dist(there["position"], world_position(node, by_key)) > 1e-4:
                self.problems.append(f"in Blender, {node['name']} is {there}")
            elif there["properties"] != node.get("properties", {}):
                self.problems.append(f"in Blender, {node['name']} has the properties {there['properties']}")
        self.compare("the town in Blender", town, {name: seen[name] for name in ("meshNodes", "triangles", "bounds")})
        print(f"{len(nodes)} objects compared in Blender, which sees {seen['meshes']} different meshes")

    def build_walls(self) -> Path:
        """Sized, scaled, turned and mirrored solids of one brick, which has five pictures and tiles by the metre."""
        lines: list[Json] = [{"edit": "add", "kind": "box", "key": 1, "visible": False}]
        brick: Json = {"edit": "add", "kind": "material", "key": 2, "name": "Brick", "metallic": 1, "emission": 2,
                       "tiling": "metre", "textureScale": [2.5, 2.5], "textureRotation": 20}
        for number, slot in enumerate("texture normalTexture metallicRoughnessTexture emissionTexture "
                                      "occlusionTexture".split()):
            picture = self.scratch / f"{slot}.png"
            picture.write_bytes(one_pixel_png(bytes([120 + number, 100, 250])))
            # This is what puts a picture into the store.
            lines.append({"edit": "texture", "keys": [1], "path": str(picture)})
            brick[slot] = hashlib.blake2b(picture.read_bytes(), digest_size=24).hexdigest()
        lines.append(brick)
        for number, kind in enumerate("box wedge stairs cylinder plane".split() * 2):
            lines.append({"edit": "add", "kind": kind, "material": 2, "position": [4.3 * number, 1, -number],
                          "size": [2, 3, 2], "rotation": [0.05 * number, 0.3, 0, 1],
                          "scale": [1.5 if number < 5 else -1.5, 0.7, 1.5]})
        walls = self.scratch / "walls.diorama"
        lines.append({"ask": "save", "path": str(walls)})
        self.cli("peer", "walls", lines="".join(json.dumps(line) + "\n" for line in lines))
        return walls

    def walls_in_blender(self) -> None:
        walls, report = self.build_walls(), self.scratch / "tiling.json"
        # Blender has no use for an OBJ's occlusion, and there metal and roughness are two pictures.
        for export in (walls.with_suffix(".glb"), walls.with_suffix(".obj")):
            self.cli("convert", walls, export)
            outside.run_in_blender("tiling_in_blender.py", export, report)
            seen = json.loads(report.read_text(encoding="utf-8"))
            if seen["pictures"] != {"Brick": 5} or any(abs(each - 2.5) > 0.01 for each in seen["repeats"]):
                self.problems.append(f"in Blender, {export.name} has {seen}")
        self.exports.append(walls.with_suffix(".glb"))
        print("a material that tiles by the metre measured in Blender, from a GLB and an OBJ")

    def land_in_blender(self) -> None:
        self.problems += land.check(self.cli, self.scratch)
        self.exports.append(self.scratch / "land.glb")

    def compare_outside(self, folders: list[Path], node_modules: Path) -> None:
        outside.make_samples(self.scratch / "samples")
        models = [model for folder in [self.scratch / "samples", *folders] for model in outside.models_in(folder)]
        readings = []
        for number, model in enumerate(models):
            export = self.scratch / f"outside {number} {model.stem}.glb"
            if bounds := json.loads(self.cli("info", "--json", model) or "{}").get("bounds"):
                self.cli("convert", model, export)
                self.exports.append(export)
                readings.append(outside.Reading(model, export, bounds))
        self.problems += outside.compare(readings, self.scratch, node_modules)

    def validate_exports(self, node_modules: Path) -> None:
        run = subprocess.run(["node", HERE / "validate.js", *self.exports], stdout=subprocess.PIPE, text=True,
                             env=os.environ | {"NODE_PATH": str(node_modules)}, check=True)
        self.problems += run.stdout.splitlines()
        print(f"{len(self.exports)} exports put through the Khronos validator")


def one_pixel_png(rgb: bytes) -> bytes:
    return land.png_of(1, 8, 2, [rgb])


def same_box(found: Json | None, expected: Json) -> bool:
    slack = 1e-5 * max(abs(number) for number in expected["min"] + expected["max"])
    return found is not None and all(math.dist(found[end], expected[end]) <= slack for end in ("min", "max"))


def cross(a: list[float], b: list[float]) -> list[float]:
    return [a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3] for axis in range(3)]


def world_position(node: Json, by_key: dict[int, Json]) -> list[float]:
    point: list[float] = node["position"]
    while node["parent"] is not None:
        node = by_key[node["parent"]]
        point = [part * scale for part, scale in zip(point, node["scale"])]
        *axis, real = node["rotation"]
        swept = [2 * part for part in cross(axis, point)]
        point = [p + real * s + c + t for p, s, c, t in zip(point, swept, cross(axis, swept), node["position"])]
    return point


def main() -> int:
    programs, node_modules, models, *more = (Path(argument).resolve() for argument in sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        check = Check(models, programs, Path(scratch))
        check.round_trips()
        check.town_in_blender()
        check.walls_in_blender()
        check.land_in_blender()
        check.compare_outside([models, *more], node_modules)
        check.validate_exports(node_modules)
    print("\n".join(check.problems) or "No problems.")
    return 1 if check.problems else 0


if __name__ == "__main__":
    sys.exit(main())
