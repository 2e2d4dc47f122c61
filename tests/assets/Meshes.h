// Mesh blobs, and nodes that name them.
#pragma once

#include "core/assets/MeshBlob.h"
#include "core/scene/Node.h"
#include "tests/support/SampleModels.h"

#include <QRandomGenerator>

namespace diorama::test {

/// Random, so that it does not compress. Its texture is `redPng`.
inline StoredMesh scatteredTriangles(quint32 count, quint32 seed = 1) {
    QRandomGenerator random(seed);
    StoredPart part;
    part.material.texture(Slot::Color).picture = AssetName::of(redPng());
    for (quint32 index = 0; index < count * 3; ++index) {
        const glm::dvec3 near = index % 3 == 0 ? glm::dvec3(0) : glm::dvec3(part.positions.back());
        const glm::dvec3 step{random.generateDouble(), random.generateDouble(), random.generateDouble()};
        part.positions.emplace_back(near + (step - 0.5) * (index % 3 == 0 ? 10.0 : 1.0));
        part.indices.push_back(index);
    }
    return {"Scatter", {part}};
}

inline Node meshNode(quint64 key, const QString& name, const AssetName& mesh) {
    return Node{Key{key}, Kind::Mesh, name}.with(Field::Mesh, MeshRef{mesh});
}

} // namespace diorama::test
