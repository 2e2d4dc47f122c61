// The marks of what has changed: a tint in its author's colour, and a line from where it was.
#pragma once

#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/past/ChangeMarks.h"

namespace diorama {
class People;
class Workspace;
} // namespace diorama

namespace diorama::drawing {

/// For `Instances::tint`.
QHash<Key, quint8> tintsOfChanges(const ChangeMarks& changes, const People& people);

void addChangeTraces(OverlayGeometry& geometry, const Workspace& workspace);

} // namespace diorama::drawing
