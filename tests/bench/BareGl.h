// The least that OpenGL needs to draw a scene of boxes with the viewport's shaders: one instanced call.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/draw/RenderParams.h"

namespace diorama::bench {

/// The median, in milliseconds. It draws in a window of its own.
double bareFrameTime(const drawing::Instances& instances, const drawing::RenderParams& params, int frames);

} // namespace diorama::bench
