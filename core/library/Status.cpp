#include "core/library/Status.h"

#include "core/base/Text.h"

namespace diorama {

IndexFault IndexFault::newer() {
    return {Kind::Newer, Text::tr("The library was made by a newer version of Diorama, and is left as it is. "
                                  "Update Diorama to use it.")};
}

} // namespace diorama
