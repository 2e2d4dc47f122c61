// Terrains, strokes and paths written out in a test. Its user links core_evaluate.
#pragma once

#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/land/LandGeometry.h"

namespace diorama::test {

inline constexpr Key meadow{500};

/// Flat, with a sample at each whole metre, and several tiles each way.
inline Node flatTerrain(float side = 160) {
    return Node{meadow, Kind::Terrain, "Meadow"}
        .with(Field::Extent, glm::vec2(side))
        .with(Field::Samples, int(side) + 1);
}

/// Of full strength. Its key is also its order.
inline Node strokeOn(quint64 key, const char* brush, const diorama::Points& points, float radius = 10) {
    return Node{Key{key}, Kind::Stroke, {}, meadow, double(key)}
        .with(Field::Brush, QString(brush))
        .with(Field::Points, points)
        .with(Field::Radius, radius)
        .with(Field::Strength, 1.0F);
}

/// Its points have the keys that follow its own.
inline QList<NodeRef> pathThrough(const Node& path, const QList<glm::vec3>& points) {
    QList<NodeRef> nodes{share(path)};
    for (glm::vec3 point : points) {
        nodes.append(share({Key{quint64(path.key) + quint64(nodes.size())},
                            Kind::Point,
                            "Point",
                            path.key,
                            double(nodes.size()),
                            {point}}));
    }
    return nodes;
}

inline Ground groundIn(const Scene& shown, Key terrain = meadow) {
    return landGeometryOf(*shown.find(terrain))->ground.value();
}

inline double heightIn(const Scene& shown, double x, double z) {
    return groundIn(shown).heightAt({x, z}).value();
}

/// The world matrix of each copy along the path.
inline QList<glm::dmat4> copiesIn(const Scene& shown, Key path) {
    QList<glm::dmat4> copies;
    for (Key key : shown.drawnChildren(path)) {
        if (isGenerated(key)) {
            copies.append(worldMatrix(shown, key));
        }
    }
    return copies;
}

} // namespace diorama::test
