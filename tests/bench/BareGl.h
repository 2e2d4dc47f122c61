// The least that OpenGL needs to draw a scene of boxes with the viewport's shaders: one instanced call.
#pragma once

#include "ui/viewport/draw/Shot.h"
#include "ui/viewport/plan/Instances.h"

namespace diorama::bench {

/// The median, in milliseconds. It draws in a window of its own.
double bareFrameTime(const drawing::Instances& instances, const drawing::Shot& shot, int frames);

} // namespace diorama::bench
