"""Run by Blender: imports a GLB, and writes what it then holds as JSON, in glTF's axes."""

import json
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

# Blender 3.4's importer uses a name that Debian's NumPy no longer has.
numpy.bool = bool


def y_up(point: Vector) -> list[float]:
    return [point.x, point.z, -point.y]


model, report = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=model)
bpy.context.view_layer.update()
shapes = [item for item in bpy.data.objects if item.type == "MESH"]
points = [y_up(item.matrix_world @ vertex.co) for item in shapes for vertex in item.data.vertices]
seen = {
    "objects": {item.name: {"position": y_up(item.matrix_world.translation), "properties": dict(item.items())}
                for item in bpy.data.objects},
    "meshNodes": len(shapes),
    "meshes": len(bpy.data.meshes),
    "triangles": sum(len(item.data.polygons) for item in shapes),
    "bounds": {"min": list(map(min, zip(*points))), "max": list(map(max, zip(*points)))},
}
Path(report).write_text(json.dumps(seen), encoding="utf-8")
