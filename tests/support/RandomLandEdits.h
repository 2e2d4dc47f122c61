// A seeded author of what people do with terrains, paths and the things on them. Its user links
// core_authoring.
#pragma once

#include "core/authoring/Clone.h"
#include "core/authoring/Reparenting.h"
#include "core/scene/Hierarchy.h"

#include <QRandomGenerator>

namespace diorama::test {

/// It evaluates nothing, and names only stored nodes.
class RandomLandEdits {
public:
    explicit RandomLandEdits(quint32 seed)
        : m_random(seed), m_keys(Key{(quint64{seed} + 1) << 21 | 3 << 18}) {}

    Edit next(const Scene& stored) {
        const Key terrain = anyOf(stored, Kind::Terrain);
        const Key path = anyOf(stored, Kind::Path);
        const Key any = anyOf(stored, pick(std::array{Kind::Terrain, Kind::Path, Kind::Point, Kind::Point,
                                                      Kind::Box, Kind::Box, Kind::Group}));
        const qsizetype roll = terrain == noKey ? 0 : below(16);
        // No Edit names a key of nothing.
        if ((any == noKey && roll >= 8 && roll <= 11) || (path == noKey && roll == 5)) {
            return adding(stored, newStroke(stored, terrain));
        }
        switch (roll) {
        case 0:
            return terrain == noKey || oneIn(4) ? adding(stored, newTerrain()) : settingUp(stored, terrain);
        case 1:
            return adding(stored, {.kind = oneIn(2) ? Kind::Material : Kind::Prefab});
        case 2:
            return oneIn(3) || path == noKey ? adding(stored, {.kind = Kind::Path})
                                             : settingUpPath(stored, path);
        case 3:
        case 4:
            return adding(stored, {.kind = Kind::Point, .parent = path, .transform = {position()}});
        case 5:
            return settingUpPath(stored, path);
        case 6:
        case 7:
            return adding(stored, Node{.kind = oneIn(3) ? Kind::Group : Kind::Box,
                                       .parent = oneIn(2)   ? noKey
                                                 : oneIn(3) ? anyOf(stored, Kind::Prefab)
                                                            : any,
                                       .transform = {position()}}
                                      .with(Field::OnGround, !oneIn(4))
                                      .with(Field::GroundOffset, number(0, 2)));
        case 8:
            return Place{{{any, position(), rotationFromDegrees({oneIn(12) ? 20 : 0, number(0, 360), 0})}}};
        case 9:
            return oneIn(2)   ? reparenting(stored, {any}, oneIn(3) ? noKey : anyOf(stored, Kind::Group)).edit
                   : oneIn(2) ? Edit(Delete{{any}})
                              : Set{{any}, Field::OnGround, oneIn(2)};
        case 10:
            return changingStroke(stored);
        case 11:
            return oneIn(2) && stored.size() < 150
                       ? Edit(duplicating(stored, {any}, m_keys))
                       : adding(stored, Node{.kind = Kind::Instance}.with(Field::Prefab,
                                                                          anyOf(stored, Kind::Prefab)));
        default:
            return adding(stored, newStroke(stored, terrain));
        }
    }

    /// A stroke more often than not, or else a change to one or to its terrain.
    Edit sculpting(const Scene& stored) {
        const Key terrain = anyOf(stored, Kind::Terrain);
        if (terrain == noKey || stored.resources().size() < 3) {
            return adding(stored, terrain == noKey ? newTerrain() : Node{.kind = Kind::Material});
        }
        return oneIn(15)  ? settingUp(stored, terrain)
               : oneIn(4) ? changingStroke(stored)
                          : adding(stored, newStroke(stored, terrain));
    }

    qsizetype below(qsizetype bound) { return m_random.bounded(int(bound)); }
    bool oneIn(int times) { return below(times) == 0; }

private:
    template <typename Items>
    typename Items::value_type pick(const Items& items) {
        return items[size_t(below(std::ssize(items)))];
    }

    float number(float low, float high) { return low + (high - low) * float(below(1001)) / 1000; }
    glm::vec3 position() { return {number(-30, 30), number(-2, 6), number(-30, 30)}; }

    /// `noKey` if there is none.
    Key anyOf(const Scene& scene, Kind kind) {
        QList<Key> keys;
        for (const NodeRef& node : scene.nodes()) {
            keys += node->kind == kind ? QList{node->key} : QList<Key>();
        }
        return keys.isEmpty() ? noKey : pick(keys);
    }

    Edit adding(const Scene& stored, Node node) {
        node.key = m_keys.next();
        node.order = isResource(node.kind) ? 0 : orderAtEnd(stored, node.parent);
        return Add{{share(std::move(node))}};
    }

    /// Some have a last tile that is one sample wide, and some are less than a tile.
    int samples() { return pick(std::array{9, 65, 66, 100, 130}); }

    Node newTerrain() {
        return Node{.kind = Kind::Terrain}
            .with(Field::Extent, glm::vec2{number(50, 100), number(50, 100)})
            .with(Field::Samples, samples())
            .with(Field::Relief, oneIn(3) ? 0 : number(1, 20));
    }

    Edit settingUp(const Scene& stored, Key terrain) {
        const std::array<Set, 5> choices{{{{terrain}, Field::Samples, samples()},
                                          {{terrain}, Field::Relief, number(0, 20)},
                                          {{terrain}, Field::Extent, glm::vec2(number(50, 100))},
                                          {{terrain}, Field::SlopeMaterial, anyOf(stored, Kind::Material)},
                                          {{terrain}, Field::Name, QString::number(below(9))}}};
        return pick(choices);
    }

    Edit settingUpPath(const Scene& stored, Key path) {
        const Field flag = pick(std::array{Field::Smooth, Field::Closed, Field::EndToEnd, Field::Upright});
        return Batch{{Set{{path}, flag, oneIn(2)}, Set{{path}, Field::FollowsGround, !oneIn(3)},
                      Set{{path}, Field::LevelsGround, oneIn(2)},
                      Set{{path}, Field::Carries, QString(pick(std::array{"nothing", "road", "wall"}))},
                      Set{{path}, Field::Repeat, anyOf(stored, Kind::Prefab)},
                      Set{{path}, Field::Spacing, number(10, 30)},
                      Set{{path}, Field::Sideways, number(-5, 5)}}};
    }

    Node newStroke(const Scene& stored, Key terrain) {
        Points points{{number(-55, 55), number(-55, 55)}};
        for (qsizetype left = below(3); left > 0; --left) {
            points.append(points.last() + glm::vec2{number(-8, 8), number(-8, 8)});
        }
        const std::string_view brush = pick(choicesOf(Field::Brush)).name;
        return Node{.kind = Kind::Stroke, .parent = terrain}
            .with(Field::Brush, QString::fromUtf8(brush))
            .with(Field::Points, points)
            .with(Field::Radius, number(3, 25))
            .with(Field::Strength, number(0.1F, 1))
            .with(Field::Level, number(-5, 15))
            .with(Field::Material, brush == "paint" && !oneIn(5) ? anyOf(stored, Kind::Material) : noKey);
    }

    Edit changingStroke(const Scene& stored) {
        const Key stroke = anyOf(stored, Kind::Stroke);
        if (stroke == noKey) {
            return Batch();
        }
        const std::array<Edit, 4> choices{
            Delete{{stroke}}, Set{{stroke}, Field::Order, double{number(0, 30)}},
            Set{{stroke}, Field::Visible, oneIn(2)}, Set{{stroke}, Field::Radius, number(3, 25)}};
        return pick(choices);
    }

    QRandomGenerator m_random;
    KeySource m_keys;
};

} // namespace diorama::test
