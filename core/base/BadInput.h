// How a reader gives up from deep inside. It never leaves `readJson` or `readBytes`, which return a Result.
#pragma once

#include <QString>

namespace diorama {

struct BadInput {
    QString reason;
    /// Where in the text being read, if that is known.
    const char* position = nullptr;
};

} // namespace diorama
