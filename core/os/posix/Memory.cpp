#include "core/os/Memory.h"

#include <malloc.h>

namespace diorama {

void returnFreeMemory() {
    ::malloc_trim(0);
}

} // namespace diorama
