// What drawing needs from the machine, and what it finds there.
#pragma once

#include "core/base/Result.h"

namespace diorama {

/// Call before the QApplication is made.
void prepareOpenGl();

struct OpenGl {
    /// There is no GPU: the processor draws.
    bool isSoftware = false;
};

/// Or else why nothing can be drawn here, and what to do about it.
Result<OpenGl> findOpenGl();

} // namespace diorama
