"""Run by Blender: reads models and Diorama's GLB of each, and writes their bounds and how their colours differ.

Both are drawn with no lighting, from two opposite corners of the model's box, so a colour counts only in its place.
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import bpy  # type: ignore
from mathutils import Matrix, Vector  # type: ignore

SIDE = 64
DIRECTIONS = ((0.5, -0.7, 0.45), (-0.55, 0.65, -0.4))


def load(path: str) -> list[Any]:
    """Returns the meshes that show. Formats with no stated axes have Y up, as they do for Diorama."""
    for collection in (bpy.data.objects, bpy.data.meshes, bpy.data.materials, bpy.data.images):
        bpy.data.batch_remove(list(collection))
    suffix = Path(path).suffix.lower()
    readers = {".fbx": bpy.ops.import_scene.fbx, ".obj": bpy.ops.wm.obj_import, ".ply": bpy.ops.import_mesh.ply,
               ".stl": bpy.ops.import_mesh.stl}
    readers.get(suffix, bpy.ops.import_scene.gltf)(filepath=path)
    shown = [item for item in bpy.context.scene.objects if item.type == "MESH" and item.visible_get()]
    for item in bpy.data.objects:
        item.hide_render = item not in shown
        item.animation_data_clear()
        if suffix in (".ply", ".stl"):
            item.matrix_world = Matrix.Rotation(math.pi / 2, 4, "X")
    bpy.context.view_layer.update()
    return shown


def corners_of(shown: list[Any]) -> list[Any]:
    corners = []
    for item in shown:
        mesh = item.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
        corners += [item.matrix_world @ mesh.vertices[loop.vertex_index].co for loop in mesh.loops]
    return corners


def show_base_colour(material: Any) -> None:
    nodes, links = material.node_tree.nodes, material.node_tree.links
    for node in [node for node in nodes if node.type == "BSDF_PRINCIPLED"]:
        base, glow = node.inputs["Base Color"], nodes.new("ShaderNodeEmission")
        glow.inputs["Color"].default_value = base.default_value
        for link in base.links:
            links.new(link.from_socket, glow.inputs["Color"])
        # Cut out or solid, since a pixel that is partly clear is not compared.
        solid, mix = nodes.new("ShaderNodeMath"), nodes.new("ShaderNodeMixShader")
        solid.operation = "GREATER_THAN"
        solid.inputs[0].default_value = 1
        for link in node.inputs["Alpha"].links:
            links.new(link.from_socket, solid.inputs[0])
        for source, target in zip((solid, nodes.new("ShaderNodeBsdfTransparent"), glow), mix.inputs):
            links.new(source.outputs[0], target)
        links.new(mix.outputs[0], next(node for node in nodes if node.type == "OUTPUT_MATERIAL").inputs["Surface"])


def show_vertex_colours(mesh: Any) -> None:
    """Blender reads the vertex colours of an OBJ, FBX or PLY, but does not show them."""
    material = bpy.data.materials.new("Vertex colours")
    material.use_nodes = True
    nodes = material.node_tree.nodes
    colours = nodes.new("ShaderNodeVertexColor")
    colours.layer_name = mesh.color_attributes[0].name
    material.node_tree.links.new(colours.outputs["Color"], nodes["Principled BSDF"].inputs["Base Color"])
    mesh.materials.clear()
    mesh.materials.append(material)


def draw(low: Any, high: Any, name: str) -> list[float]:
    """Returns sRGB and alpha. What has no colour in its file is black, as each program has its own default."""
    for material in bpy.data.materials:
        if material.use_nodes:
            show_base_colour(material)
    scene, reach = bpy.context.scene, (high - low).length
    scene.camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
    scene.collection.objects.link(scene.camera)
    lens = scene.camera.data
    lens.type, lens.ortho_scale, lens.clip_start, lens.clip_end = "ORTHO", reach, reach / 10, reach * 3
    pixels: list[float] = []
    for number, direction in enumerate(map(Vector, DIRECTIONS)):
        scene.camera.location = (low + high) / 2 + direction * reach
        scene.camera.rotation_euler = direction.to_track_quat("Z", "Y").to_euler()
        scene.render.filepath = f"{name}.{number}.png"
        bpy.ops.render.render(write_still=True)
        pixels += bpy.data.images.load(scene.render.filepath).pixels[:]
    return pixels


def difference(theirs: list[float], ours: list[float]) -> float | None:
    """The mean, from 0 to 1, over the pixels that have a colour in the first picture."""
    gaps = [max(abs(theirs[at + part] - ours[at + part]) for part in range(4)) for at in range(0, len(theirs), 4)
            if theirs[at + 3] == 1 and max(theirs[at:at + 3]) > 0.02]
    return sum(gaps) / len(gaps) if gaps else None


def measure(model: str, export: str) -> dict[str, Any] | None:
    try:
        shown = load(model)
    except RuntimeError:
        return None
    corners = corners_of(shown)
    if not corners:
        return None
    low, high = (Vector(map(end, zip(*corners))) for end in (min, max))
    for mesh in (item.data for item in shown if item.data.color_attributes):
        if model.lower().endswith(".obj") or not any(mesh.materials):
            show_vertex_colours(mesh)
    theirs = draw(low, high, f"{export}.theirs")
    load(export)
    ours = draw(low, high, f"{export}.ours")
    return {"bounds": {"min": [low.x, low.z, -high.y], "max": [high.x, high.z, -low.y]},
            "colourDifference": difference(theirs, ours)}


def main(pairs: Path, report: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine, scene.render.film_transparent, scene.render.dither_intensity = "CYCLES", True, 0
    scene.render.resolution_x = scene.render.resolution_y = SIDE
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 2, 0, False
    scene.view_settings.view_transform = "Standard"
    found = [measure(model, export) for model, export in json.loads(pairs.read_text(encoding="utf-8"))]
    report.write_text(json.dumps(found), encoding="utf-8")


# Blender 3.4's glTF add-on uses a name that Debian's NumPy no longer has.
setattr(__import__("numpy"), "bool", bool)
if __name__ == "__main__":
    main(*map(Path, sys.argv[-2:]))
