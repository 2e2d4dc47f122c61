// The values that the inspector shows for some nodes: one for each field that all their types have.
#pragma once

#include "core/authoring/types/Values.h"
#include "ui/panels/inspector/InspectedNodes.h"

namespace diorama {

struct SharedValue {
    /// As the first node's type has it.
    TypeField field;
    FieldIds ids;
    /// Nothing where the nodes differ.
    std::optional<QByteArray> json;
    /// On any of them.
    bool isSet = false;
};

/// Two types have a field in common if its name, its kind of value and its choices are the same. There is at
/// least one node.
QList<SharedValue> sharedValuesOf(const Scene& shown, const Nodes& nodes);

} // namespace diorama
