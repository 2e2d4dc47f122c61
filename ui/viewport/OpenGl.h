// What drawing needs from the machine, and what it finds there.
#pragma once

#include "core/base/Result.h"

namespace diorama {

/// Call before the QApplication is made.
void prepareOpenGl();

/// The side of the largest texture that cannot be made smaller: a shadow map, a picture, or a table's row.
inline constexpr int neededTextureSide = 4096;

struct OpenGl {
    /// There is no GPU: the processor draws.
    bool isSoftware = false;
    /// Of a texture that can be drawn into.
    int maxSide = neededTextureSide;

    /// From what a driver says of itself, or else why that is too little.
    static Result<OpenGl> of(const QString& renderer, int maxSide);
};

/// Or else why nothing can be drawn here, and what to do about it.
Result<OpenGl> findOpenGl();

} // namespace diorama
