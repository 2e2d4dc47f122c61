"""Run by Blender: imports a GLB or an OBJ, and writes its materials, and how its pictures lie, as JSON."""

import json
import sys
from pathlib import Path

import bpy  # type: ignore
import numpy

# Blender 3.4's importer uses a name that Debian's NumPy no longer has.
setattr(numpy, "bool", bool)

model, report = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
if model.endswith(".obj"):
    bpy.ops.wm.obj_import(filepath=model)
else:
    bpy.ops.import_scene.gltf(filepath=model)
bpy.context.view_layer.update()
repeats = []
for item in (each for each in bpy.data.objects if each.type == "MESH"):
    for face in item.data.polygons:
        places = [item.matrix_world @ item.data.vertices[index].co for index in face.vertices]
        uvs = [item.data.uv_layers[0].data[index].uv for index in face.loop_indices]
        repeats += [(uvs[end] - uvs[end - 1]).length / (places[end] - places[end - 1]).length for end in range(3)]
pictures = {material.name: len({node.image.name for node in material.node_tree.nodes if node.type == "TEX_IMAGE"})
            for material in bpy.data.materials}
Path(report).write_text(json.dumps({"pictures": pictures, "repeats": [min(repeats), max(repeats)]}), encoding="utf-8")
