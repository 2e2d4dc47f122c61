// What a list of changes or conflicts calls an address and its value. References and parts go by their names.
#pragma once

#include "core/edit/Address.h"
#include "core/scene/Scene.h"

namespace diorama {

/// `Colour`, `property "hp"`, `value "health"`, `field "health"`, `material for "Wood"`, `Colour of Bulb`
QString addressInWords(const Scene& scene, const Node& node, const Address& address);

/// The present name of the field whose value it is, or else the entry itself.
QString propertyNameOf(const Scene& scene, const Node& node, const QString& entry);

/// Of a type's field it names only what differs in the other version of the node, if one is given.
QString valueInWords(const Scene& scene, const Node& node, const Address& address,
                     const Node* otherVersion = nullptr);

} // namespace diorama
