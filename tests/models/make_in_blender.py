"""Run by Blender: builds a small scene, and saves it in each format that Blender writes, in the folder named last."""

import sys
from pathlib import Path
from typing import Any

import bpy  # type: ignore


def material(name: str, colour: tuple[float, float, float], picture: Any = None) -> Any:
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    base = made.node_tree.nodes["Principled BSDF"].inputs["Base Color"]
    base.default_value = (*colour, 1)
    if picture:
        texture = made.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = picture
        made.node_tree.links.new(texture.outputs["Color"], base)
    return made


def quarters(path: Path) -> Any:
    """A picture with a colour in each corner, so that any turn or flip of it shows."""
    colours = [(0.9, 0.1, 0.1, 1), (0.1, 0.8, 0.2, 1), (0.1, 0.2, 0.9, 1), (0.9, 0.8, 0.1, 1)]
    picture = bpy.data.images.new("quarters", 64, 64)
    picture.pixels = [part for y in range(64) for x in range(64) for part in colours[y // 32 * 2 + x // 32]]
    picture.filepath_raw = str(path)
    picture.save()
    return picture


def build(folder: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_cube_add(location=(1, 2, 1), rotation=(0.2, 0.4, 0.9))
    crate = bpy.context.object
    crate.scale = (1.5, 1.5, 1.5)
    crate.data.materials.append(material("Quarters", (1, 1, 1), quarters(folder / "quarters.png")))
    bpy.ops.mesh.primitive_cone_add(vertices=7, location=(2.5, 0, 0.5), rotation=(1, 0, 0.3))
    cone = bpy.context.object
    cone.parent = crate
    cone.scale = (-0.5, 0.8, 1.2)
    for name, colour in (("Rust", (0.6, 0.15, 0.03)), ("Teal", (0.02, 0.4, 0.45))):
        cone.data.materials.append(material(name, colour))
    for face in cone.data.polygons:
        face.material_index = face.index % 2


def paint_vertices() -> None:
    for item in bpy.data.objects:
        item.data.materials.clear()
        layer = item.data.vertex_colors.new()
        for loop in item.data.loops:
            layer.data[loop.index].color = [0.1 + 0.8 * (loop.vertex_index >> bit & 1) for bit in range(3)] + [1]


def main(folder: Path) -> None:
    build(folder)
    bpy.ops.export_scene.gltf(filepath=str(folder / "crate.glb"))
    bpy.ops.export_scene.gltf(filepath=str(folder / "crate.gltf"), export_format="GLTF_SEPARATE")
    bpy.ops.wm.obj_export(filepath=str(folder / "crate.obj"))
    bpy.ops.export_scene.fbx(filepath=str(folder / "crate.fbx"))
    bpy.ops.export_scene.fbx(filepath=str(folder / "crate-z-up.fbx"), axis_forward="Y", axis_up="Z", path_mode="COPY",
                             embed_textures=True, apply_scale_options="FBX_SCALE_ALL")
    paint_vertices()
    bpy.ops.export_scene.fbx(filepath=str(folder / "painted.fbx"))
    for name, is_text in (("painted", False), ("painted-text", True)):
        bpy.ops.export_mesh.ply(filepath=str(folder / f"{name}.ply"), use_ascii=is_text)
        bpy.ops.export_mesh.stl(filepath=str(folder / f"{name}.stl"), ascii=is_text)


# Blender 3.4's glTF add-on uses a name that Debian's NumPy no longer has.
setattr(__import__("numpy"), "bool", bool)
main(Path(sys.argv[-1]))
