// The parts of one version of a model's file, each with just enough to know it again in the next version. A
// model's root keeps the list, so that even a part that was deleted from the scene is known.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

struct PartTraits {
    /// Digests of its part id and its parent's.
    quint64 id = 0;
    quint64 parent = 0;
    /// Digests of its name, of its kind with its mesh's box, and of its transform.
    quint32 name = 0;
    quint32 shape = 0;
    quint32 pose = 0;
    /// Of its box, within its parent.
    glm::vec3 centre{0};
};

using PartList = QList<PartTraits>;

quint64 digestOfPartId(const QString& id);

/// As its file had it, whatever people have done to it since.
PartTraits traitsOf(const Scene& scene, const Node& part);

/// For the field `sourceParts`. Empty if the list does not fit.
QString partListToText(const PartList& parts);
/// Empty if the text is no such list.
PartList partListFromText(const QString& text);

} // namespace diorama
