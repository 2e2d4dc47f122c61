"""Run by Blender: draws a GLB or an OBJ from straight above, with no lighting, and saves the linear colours."""

import sys
from pathlib import Path

import bpy  # type: ignore
import numpy

sys.path.append(str(Path(__file__).parent))
import measure_in_blender as measuring  # noqa: E402

METRES, PIXELS = 128, 512

model, report = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
measuring.load(model)
for material in bpy.data.materials:
    measuring.show_base_colour(material)
scene = bpy.context.scene
scene.render.engine, scene.render.image_settings.file_format = "CYCLES", "OPEN_EXR"
scene.render.resolution_x = scene.render.resolution_y = PIXELS
scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 1, 0, False
scene.cycles.filter_width = 0.01
scene.camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
scene.collection.objects.link(scene.camera)
scene.camera.data.type, scene.camera.data.ortho_scale, scene.camera.location = "ORTHO", METRES, (0, 0, 60)
scene.render.filepath = f"{report}.exr"
bpy.ops.render.render(write_still=True)
# The first row is the one towards -Z.
numpy.save(report, numpy.reshape(bpy.data.images.load(scene.render.filepath).pixels[:], (PIXELS, PIXELS, 4))[::-1])
