// What one window hides by kind or by type. It is never in the Model.
#pragma once

#include "core/scene/Node.h"

#include <QSet>

namespace diorama {

struct HiddenNodes {
    bool markers = false;
    bool volumes = false;
    QSet<Key> types;

    /// What hangs under such a node is hidden with it.
    bool includes(const Node& node) const {
        return (markers && node.kind == Kind::Marker) || (volumes && node.kind == Kind::Volume) ||
               (!types.isEmpty() && node.has(Field::Type) && types.contains(node.get<Key>(Field::Type)));
    }

    bool operator==(const HiddenNodes&) const = default;
};

} // namespace diorama
