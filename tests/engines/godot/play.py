#!/usr/bin/env python3
"""Exports levels into a Godot 3 project, and has Godot import and play them with no display.

Usage: check.py FOLDER-OF-DIORAMA-CLI

What is expected is written out here by hand, from how the levels were built.
"""

import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
DUNGEON = HERE.parents[2] / "examples/dungeon.diorama"
# Packing a project imports what has changed and then ends, which the editor does not do by itself.
PRESET = """[preset.0]
name="pack"
platform="Linux/X11"
runnable=false
custom_features=""
export_filter="all_resources"
include_filter=""
exclude_filter=""
patch_list=PoolStringArray()
"""
QUARTER = math.sqrt(0.5)
failures: list[str] = []


def agrees(found: Any, expected: Any, slack: float) -> bool:
    if isinstance(expected, list):
        return (isinstance(found, list) and len(found) == len(expected)
                and all(agrees(one, other, slack) for one, other in zip(found, expected)))
    if isinstance(expected, dict):
        return (isinstance(found, dict) and found.keys() == expected.keys()
                and all(agrees(found[name], expected[name], slack) for name in expected))
    if type(expected) in (int, float) and type(found) in (int, float):
        return bool(abs(found - expected) <= slack)
    return type(found) is type(expected) and found == expected


def expect(what: str, found: Any, expected: Any, slack: float = 1e-4) -> None:
    passes = agrees(found, expected, slack)
    print(f"{'ok    ' if passes else 'FAILED'} {what}" + ("" if passes else f": {found!r}, and not {expected!r}"))
    if not passes:
        failures.append(what)


class Project:
    def __init__(self, cli: Path, folder: Path) -> None:
        self.cli = cli
        self.folder = folder
        self.game = folder / "game"
        (self.game / "levels").mkdir(parents=True)
        (self.game / "project.godot").write_text("config_version=4\n")
        (self.game / "export_presets.cfg").write_text(PRESET)
        shutil.copy(HERE / "probe.gd", self.game)

    def run(self, *command: str | Path) -> str:
        homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
        places = {name: str(self.folder / name) for name in homes}
        return subprocess.run(command, env={**os.environ, **places}, timeout=120, check=True, errors="replace",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout

    def export(self, scene: Path, name: str) -> None:
        self.run(self.cli, "convert", scene, self.game / "levels" / name)
        self.run("godot3-server", "--path", self.game, "--export-pack", "pack", self.folder / "game.pck")

    def export_nodes(self, nodes: list[dict[str, Any]], name: str) -> None:
        scene = self.folder / "level.diorama"
        scene.write_text(json.dumps({"format": "diorama", "version": 2, "nodes": nodes}))
        self.export(scene, name)

    def probe(self, name: str, **questions: Any) -> Any:
        task = {"scene": f"res://levels/{name}", "rays": [], "areas": [], "drops": [], "walks": [], **questions}
        (self.game / "task.json").write_text(json.dumps(task))
        said = self.run("godot3-server", "--path", self.game, "--fixed-fps", "60", "-s", "probe.gd")
        # Godot's stand-in for a renderer complains as it frees meshes at the end.
        lines = said[:said.index("Probed")].splitlines()
        expect(f"{name} loads and runs with no complaint",
               [line for line in lines if ("ERROR" in line or "WARNING" in line) and "locale" not in line], [])
        return json.loads((self.game / "found.json").read_text(encoding="utf-8"))


def check_dungeon(project: Project) -> None:
    project.export(DUNGEON, "dungeon.tscn")
    north = {"from": [0, 0.1, 8.5], "by": [0, 0, -20]}
    found = project.probe("dungeon.tscn", drops=[[0, 2, 8.5]], areas=[[1.4, 2.8, -4.6], [1.7, 1.9, -5.2]], walks=[
        {"from": [2.5, 0.1, 7], "by": [-2.5, 0, 0], "triggers": False},
        {"from": [-1.8, 0.1, 7], "by": [0, 0, -6], "triggers": False},
        {**north, "triggers": False}, {**north, "triggers": True}])
    nodes = found["nodes"]

    def expect_typed(key: int, godot_class: str, name: str, kind: str, place: list[float], values: Any) -> None:
        node = nodes[str(key)]
        meta = node["meta"]
        expect(f"{name} has its class, place and values",
               [node["class"], meta["name"], meta["type"], node["groups"], node["place"], meta["values"]],
               [godot_class, name, kind, [kind], place, values])

    def enemy(health: int, speed: float, weapon: str) -> Any:
        return {"health": health, "speed": {"float": speed}, "weapon": weapon, "route": {"node": "72"}}

    expect_typed(71, "Position3D", "Start", "Spawn", [0, 0, 8.5], {"team": "heroes"})
    expect_typed(80, "Position3D", "Guard", "Enemy", [-3, 0, 2.5], enemy(100, 1.5, "sword"))
    expect_typed(81, "Position3D", "Archer", "Enemy", [5.5, 0, 0], enemy(60, 1.5, "bow"))
    expect_typed(82, "Position3D", "Brute", "Enemy", [-2, 0, -2], enemy(250, 0.8, "club"))
    expect_typed(60, "MeshInstance", "Vault Door", "Door", [0, 2.1, -6.2], {"locked": True, "seconds": {"float": 1}})
    expect_typed(90, "Area", "Door Trigger", "Trigger", [0, 1.9, -5.2],
                 {"opens": {"node": "60"}, "once": True, "message": "The vault creaks open."})
    expect("nothing else has a type", sum("type" in node["meta"] for node in nodes.values()), 6)
    expect("the enemies face along their route", [nodes[key]["forward"] for key in ("80", "81", "82")],
           [[1, 0, 0], [0, 0, -1], [-1, 0, 0]])
    expect("the route is a closed path", [nodes["72"]["class"], nodes["72"]["meta"]["closed"], nodes["72"]["points"]],
           ["Path", True, [[-5.5, 0, 2.5], [5.5, 0, 2.5], [5.5, 0, -2], [-5.5, 0, -2], [-5.5, 0, 2.5]]])
    # The entrance, the hall, four pillars and the vault; then the carpet, the gold, two bands and six torches.
    meshes = [node["bodies"] for node in nodes.values() if node["class"] == "MeshInstance"]
    expect("each mesh has a body, unless it says otherwise", [meshes.count(1), meshes.count(0)],
           [6 + 7 + 4 * 3 + 6, 4 + 6 * 3])
    expect("the trigger has its size", found["areas"], [["Door Trigger"], []])
    expect("a crate lands on the floor", found["drops"], [[0, 0, 8.5]], 0.06)
    free, wall, shut, opened = found["walks"]
    expect("a player crosses the entrance", free["place"], [0, 0, 7], 0.06)
    expect("the wall beside the doorway stops a player", wall["place"], [-1.8, 0, 4.4 + 0.25], 0.06)
    expect("a player passes the doorway, climbs the stairs, and stops at the door", shut,
           {"place": [0, 0.9, -6.12 + 0.25], "opened": []}, 0.06)
    expect("the trigger opens its door, and the player reaches the chest", opened,
           {"place": [0, 0.9, -9.6 + 0.25], "opened": ["Vault Door"]}, 0.06)


NAMES = ["Wall-col", "Wall-col", "Wall", "Wall col", "gone-noimp", "Car_vehicle.001", "a$rigid b", "a.b:c/d@e%f", "..",
         'say "hi"\\\n[node]', "扉", "扉", "Tür", "Body", "static_collision", "odd", "Diorama export", " ", "12"]
TEXT = 'a "b" \\ \n; ü 扉 NodePath("x")'


def odd_level(paint: str, door_x: float) -> list[dict[str, Any]]:
    def node(key: int, kind: str, name: str, **fields: Any) -> dict[str, Any]:
        return {"key": key, "kind": kind, "name": name, **fields}

    named = [node(100 + index, "box", name, parent=1, position=[3 * index, 0.5, 20],
                  collision=["mesh", "convex", "box"][index % 3]) for index, name in enumerate(NAMES)]
    values = {"targets": [{"node": each["key"]} for each in named] + [{"node": 20}, {"node": 40}, {"node": 50}],
              "text": TEXT, "tint": "#336699", "loose": {"a b": [1, 2.5, None]}}
    return named + [
        node(1, "group", "Names-colonly"),
        node(2, "type", 'A "type"', fields={"targets": {"type": "node", "list": True}, "text": {"type": "text"},
                                            "tint": {"type": "color"}, "nobody": {"type": "node"}}),
        node(3, "material", "Paint-alpha", color=paint),
        node(5, "box", "Ghost", position=[0, 0.5, -25]),
        node(4, "box", "Door", material=3, collision="box", position=[door_x, 0.5, -20]),
        # Mirrored, and stretched along X after its child is turned.
        node(10, "group", "Stretched", scale=[-4, 1, 1], collision="convex"),
        node(11, "box", "Skewed", parent=10, rotation=[0, 0, math.sin(math.pi / 8), math.cos(math.pi / 8)]),
        node(12, "wedge", "Ramp", parent=10, position=[-3, 0, 0], collision="mesh"),
        node(20, "volume", "Lit ball", form="sphere", size=[1, 4, 2], position=[0, 0, 40], scale=[2, 2, 2]),
        node(21, "pointLight", "Lamp", parent=20, position=[0, 1, 0]),
        node(22, "volume", "Slab", position=[20, 0, 40], scale=[4, 1, 1], rotation=[0, QUARTER, 0, QUARTER],
             centre=[1, 0, 0]),
        node(23, "marker", "In the slab", parent=22, position=[1, 0, 0]),
        node(30, "terrain", "Field", position=[0, -5, 80], samples=33, extent=[20, 20], collision="convex"),
        node(40, "path", "Road", carries="road", position=[0, 0, -40], collision="box"),
        node(41, "point", "Point", parent=40),
        node(42, "point", "Point", parent=40, position=[20, 0, 0]),
        node(43, "point", "Point", parent=40, position=[20, 0, 20]),
        node(50, "marker", "Holder-col", type=2, properties=values),
        node(60, "plane", "Sheet", position=[0, 3, 60], collision="box"),
    ]


def down(x: float, z: float) -> list[list[float]]:
    return [[x, 10, z], [x, -10, z]]


def check_odd_level(project: Project) -> None:
    name = "odd level.v2.tscn"
    project.export_nodes(odd_level("#ff0000", 0), name)
    others = [down(1.4, 0), down(12, 0), down(1.3, 81.7), down(10, -40), down(5, -30), down(0, 60), down(0, -25)]
    found = project.probe(name, rays=[down(3 * index, 20) for index in range(len(NAMES))] + others,
                          areas=[[3.8, 0, 40], [3, 3, 40], [20, 0, 34.2], [20, 0, 38.2]])
    nodes = found["nodes"]
    expect("each box is there under its own name, whatever that is", found["rays"][:len(NAMES)],
           [[each, [3 * index, 1, 20]] for index, each in enumerate(NAMES)], 0.05)
    expect("each has one body", {nodes[str(100 + index)]["bodies"] for index in range(len(NAMES))}, {1})
    targets = [{"node": str(key)} for key in [*range(100, 100 + len(NAMES)), 20, 40, 50]]
    expect("values of each type, and references to any node", [nodes["50"]["groups"], nodes["50"]["meta"]["values"]],
           [['A "type"'], {"targets": targets, "text": TEXT, "tint": {"color": "336699"}, "nobody": None,
                           "loose": {"a b": [1, {"float": 2.5}, None]}}])
    expect("skewed and mirrored shapes, a terrain, a road with a free bend, a plane, and no collision",
           found["rays"][len(NAMES):],
           [["Skewed", [1.4, QUARTER - 1.4 / 4, 0]], ["Ramp", [12, 0, 0]], ["Chunk 0 0", [1.3, -5, 81.7]],
            ["Road", [10, 0.08, -40]], None, ["Sheet", [0, 3, 60]], None], 0.06)
    expect("scaled and turned volumes", found["areas"], [["Lit ball"], [], ["Slab"], []])
    expect("what hangs under a volume keeps its place", [nodes["21"]["place"], nodes["23"]["place"]],
           [[0, 2, 40], [20, 0, 36]])
    expect("a road is a path too", nodes["40"]["points"], [[0, 0, -40], [20, 0, -40], [20, 0, -20]])
    expect("a material has its colour", nodes["4"]["color"], "ff0000")

    project.export_nodes(odd_level("#0000ff", 7), name)
    again = project.probe(name, rays=[down(0, -20), down(7, -20)])
    expect("a second export moves a body, and changes a colour", [again["rays"], again["nodes"]["4"]["color"]],
           [[None, ["Door", [7, 1, -20]]], "0000ff"], 0.05)
    expect("it keeps the ids", sorted(again["nodes"]), sorted(nodes))
    expect("it leaves no other files", sorted(path.name for path in (project.game / "levels").glob("odd*")),
           ["odd level.v2.glb", "odd level.v2.glb.import", name])


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(sys.argv[1]).resolve() / "diorama-cli", Path(folder))
        try:
            check_dungeon(project)
            check_odd_level(project)
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            sys.exit(f"{error}\n{error.output}")
    print(f"Godot: {len(failures)} failed" if failures else "Godot: all passed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
