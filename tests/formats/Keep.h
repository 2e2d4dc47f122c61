// A small level with each kind of game data, for the tests of what exports carry.
#pragma once

#include "tests/formats/Reading.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

inline Properties valuesFrom(const QByteArray& json) {
    return Properties::fromJson(json).value();
}

inline Node ofType(const Node& node, quint64 type, const QByteArray& values) {
    return node.with(Field::Type, Key{type}).with(Field::Properties, valuesFrom(values));
}

/// `Keep(Wall(Doorway) Door Banner) Trigger Orc Patrol(A B C)`. The keep is convex, and its banner does not
/// collide. The wall is 4 by 3 m, with a doorway of 1 by 2 m in its middle.
inline Scene keep() {
    const auto type = [](quint64 key, const QString& name, const QByteArray& fields) {
        return Node{Key{key}, Kind::Type, name}.with(Field::Fields, valuesFrom(fields));
    };
    const auto point = [](quint64 key, const QString& name, glm::vec3 place) {
        return box(key, name, Key{8}, {place}).as(Kind::Point);
    };
    return sceneOf({
        type(20, "Enemy", R"({"hp": {"name": "health", "type": "integer", "default": 100, "min": 0},
                              "speed": {"type": "number", "default": 2},
                              "mood": {"type": "choice", "choices": [{"id": "c", "name": "calm"}, "angry"]},
                              "tint": {"type": "color"},
                              "guards": {"type": "node", "list": true}})")
            .with(Field::Color, Color{255, 0, 0}),
        type(21, "Trigger", R"({"opens": {"type": "node"}})"),
        type(22, "Unused", "{}"),
        box(1, "Keep").as(Kind::Group).with(Field::Collision, QString("convex")),
        box(2, "Wall", Key{1}, {{0, 1.5, 0}}).with(Field::Size, glm::vec3(4, 3, 0.2)),
        box(3, "Doorway", Key{2}, {{0, -0.5, 0}})
            .with(Field::Size, glm::vec3(1, 2, 1))
            .with(Field::Cut, true),
        box(4, "Door", Key{1}, {{7, 0, 0}}).with(Field::Collision, QString("box")),
        box(5, "Banner", Key{1}).with(Field::Collision, QString("none")),
        ofType(box(6, "Trigger").as(Kind::Volume), 21, R"({"opens": {"node": 4}})")
            .with(Field::Size, glm::vec3(2, 3, 4))
            .with(Field::Centre, glm::vec3(0, 1, 0)),
        ofType(box(7, "Orc").as(Kind::Marker), 20, R"({"guards": [{"node": 4}, {"node": 8}], "loot": [1]})"),
        box(8, "Patrol").as(Kind::Path).with(Field::Closed, true).with(Field::Smooth, false),
        point(9, "A", {0, 0, 0}),
        point(10, "B", {4, 0, 0}),
        point(11, "C", {4, 0, 3}),
    });
}

inline Scene changed(Scene scene, quint64 key, Field field, const Value& value) {
    scene.put(share(scene.find(Key{key})->with(field, value)));
    return scene;
}

} // namespace diorama::test
