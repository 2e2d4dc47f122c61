// The colours of a cut's outline in the viewport, and of its icon in the outliner.
#pragma once

#include <QColor>

namespace diorama {

inline constexpr QColor cutColor(0x1f, 0x9c, 0xe8);
/// Of one that has no shape to cut.
inline constexpr QColor idleCutColor(0xf0, 0x3c, 0x3c);

} // namespace diorama
