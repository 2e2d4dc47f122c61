"""A painted terrain with a road and a fence, as Blender draws it, against colours that are worked out here."""

import hashlib
import json
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy

import outside

RADIUS = 24
# Clay is a plain colour. Tiles have a picture of two colours, side by side, that repeats every 8 m.
CLAY_AT, TILES_AT = (-30, -20), (10, -10)
GRASS, CLAY, TILES, ROAD = (0x50, 0x90, 0x40), (0xC0, 0x50, 0x30), [(0xE0, 0xD0, 0xA0), (0x30, 0x40, 0x90)], (60,) * 3


def png_of(width: int, depth: int, colour_type: int, rows: list[bytes]) -> bytes:
    chunks = [b"IHDR" + struct.pack(">2I5B", width, len(rows), depth, colour_type, 0, 0, 0),
              b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)


def script_for(scene: Path) -> list[dict[str, Any]]:
    def named(colour: tuple[int, ...]) -> str:
        return "#" + bytes(colour).hex()

    tiles, slope = scene.with_name("tiles.png"), scene.with_name("slope.png")
    tiles.write_bytes(png_of(64, 8, 2, [bytes(TILES[0]) * 32 + bytes(TILES[1]) * 32] * 64))
    slope.write_bytes(png_of(2, 16, 0, [struct.pack(">2H", 1000, 9001)] * 2))
    dabs = [{"edit": "add", "kind": "stroke", "parent": 1, "brush": "paint", "material": material, "radius": RADIUS,
             "strength": 1, "points": [place] * 3} for material, place in ((2, CLAY_AT), (3, TILES_AT))]
    return [
        {"edit": "add", "kind": "box", "key": 9, "name": "Post", "position": [0, -9, 0]},
        {"edit": "add", "kind": "box", "key": 8, "visible": False},
        {"edit": "texture", "keys": [8], "path": str(tiles)},
        {"edit": "add", "kind": "material", "key": 2, "name": "Clay", "color": named(CLAY)},
        {"edit": "add", "kind": "material", "key": 3, "name": "Tiles", "color": "#ffffff",
         "textureScale": [0.125, 0.125], "texture": hashlib.blake2b(tiles.read_bytes(), digest_size=24).hexdigest()},
        {"edit": "add", "kind": "terrain", "key": 1, "extent": [128, 128], "samples": 129, "color": named(GRASS)},
        {"edit": "heightPicture", "keys": [1], "path": str(slope)},
        *dabs,
        {"edit": "add", "kind": "path", "key": 5, "carries": "road", "width": 6, "color": named(ROAD),
         "followsGround": True, "levelsGround": True, "sideways": 5, "spacing": 10},
        *({"edit": "add", "kind": "point", "parent": 5, "position": [x, 0, 40]} for x in (-50, 50)),
        {"edit": "repeat", "keys": [5], "of": 9},
        {"ask": "save", "path": str(scene)},
    ]


def linear(colour: Any) -> Any:
    return ((numpy.array(colour) / 255 + 0.055) / 1.055) ** 2.4


def worst_colour(drawn: Any) -> float:
    z, x = (numpy.mgrid[:len(drawn), :len(drawn)] + 0.5) * 128 / len(drawn) - 64
    expected = numpy.zeros_like(drawn[..., :3]) + linear(GRASS)
    for place, colour in ((CLAY_AT, linear(CLAY)), (TILES_AT, linear(TILES)[(x % 8 >= 4).astype(int)])):
        weight = numpy.maximum(1 - ((x - place[0]) ** 2 + (z - place[1]) ** 2) / RADIUS ** 2, 0) ** 2
        expected += (colour - expected) * (1 - (1 - weight) ** 3)[..., None]
    is_road = (abs(z - 40) < 2.5) & (abs(x) < 49)
    expected[is_road] = linear(ROAD)
    # Not on the edges of the road and of the picture's stripes, or where the fence is.
    counts = (is_road | (abs(z - 41) > 6)) & (abs(x % 4 - 2) < 1.7)
    return float(abs(drawn[..., :3] - expected)[counts].max())


def check(cli: Callable[..., str], scratch: Path) -> list[str]:
    """Leaves land.glb in the folder, and returns what is wrong."""
    scene, report = scratch / "land.diorama", scratch / "ground.npy"
    answers = cli("peer", "land", lines="".join(json.dumps(line) + "\n" for line in script_for(scene)))
    problems = [line for line in answers.splitlines() if '"rejected"' in line]
    heights = json.loads(cli("heights", scene, scratch / "heights.png", "--json"))
    if abs(heights["lowest"] - 30 * 1000 / 65535) > 1e-4 or abs(heights["relief"] - 30 * 8001 / 65535) > 1e-4:
        problems.append(f"the terrain's heights are {heights}")
    for export in (scene.with_suffix(".glb"), scene.with_suffix(".obj")):
        cli("convert", scene, export)
        outside.run_in_blender("ground_in_blender.py", export, report)
        worst = worst_colour(numpy.load(report))
        print(f"the ground of {export.name} drawn in Blender: no colour is off by more than {worst:.3f}")
        problems += [f"in Blender, the ground of {export.name} has other colours"] if worst > 0.04 else []
    return problems
