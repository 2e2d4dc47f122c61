#include "core/os/Memory.h"

#include <malloc.h>

namespace diorama {

void returnFreeMemory() {
    ::_heapmin();
}

} // namespace diorama
