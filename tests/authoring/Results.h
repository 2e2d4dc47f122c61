// Applies a command's Edit, and says where the nodes then are.
#pragma once

#include "core/edit/Changes.h"
#include "core/evaluate/WorldTransform.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

inline Scene after(Scene scene, const Edit& edit) {
    Transaction transaction(scene);
    REQUIRE(!change(transaction, {}, edit));
    transaction.keep();
    return scene;
}

/// To the millimetre: `1 0.5 0`.
inline QString inMetres(glm::dvec3 vector) {
    const glm::dvec3 round = glm::round(vector * 1000.0) / 1000.0 + 0.0;
    return QString("%1 %2 %3").arg(round.x).arg(round.y).arg(round.z);
}

inline QString originOf(const Scene& scene, quint64 key) {
    REQUIRE(scene.contains(Key{key}));
    return inMetres(worldMatrix(scene, Key{key})[3]);
}

/// A box that is turned by 45 degrees inside a parent that is stretched along X, and so has a skew.
inline Scene skewedBox() {
    Node parent = box(1, "Stretched", noKey, {.scale = {3, 1, 1}});
    parent.kind = Kind::Group;
    return sceneOf(
        {parent, box(2, "Skewed", Key{1}, {{1, 0, 0}, rotationFromDegrees({0, 45, 0})}), box(3, "Plain")});
}

} // namespace diorama::test
