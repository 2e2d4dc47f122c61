// Remembers the angles that were typed for each node, since many triples give one rotation and a node holds
// only the rotation.
#pragma once

#include "core/scene/Node.h"

#include <QHash>

namespace diorama {

class TypedAngles {
public:
    /// As typed, if the node has a rotation that was typed lately, also after an undo.
    glm::vec3 of(const Node& node) const;

    /// A passing one, of a drag in progress, gives way to the next.
    glm::quat remember(Key key, glm::vec3 degrees, bool isPassing);

private:
    struct Typed {
        glm::quat rotation;
        glm::vec3 degrees;
        bool isPassing;
    };

    /// The newest first.
    QHash<Key, QList<Typed>> m_typed;
};

} // namespace diorama
