// Moves a model at map coordinates to the origin.
//
// A model is *far* if its middle is more than 10 km from the origin, and more than ten times its own size.
// Floats would lose its millimetres there, both in its vertices and as it is drawn. So it is moved by a round
// amount, which a notice and the property `mapOffset` of its top nodes give.
#pragma once

#include "core/formats/PackageBuilder.h"

namespace diorama {

/// Zero unless the bounds are far. Otherwise it is whole numbers, near their middle.
glm::dvec3 farOffsetOf(const Bounds& bounds, double metresPerUnit);

/// Adds the notice, and returns the property. A file that states its unit and axes gives them as `space`, and
/// the property is then in ours, since Reload cannot know them.
Properties noticeMapOffset(glm::dvec3 offset, PackageBuilder& builder,
                           const glm::dmat3& space = glm::dmat3(1));

} // namespace diorama
