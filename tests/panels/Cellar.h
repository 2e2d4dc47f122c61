// A scene with types, for the panels that show them.
#pragma once

#include "core/scene/types/TypedValues.h"
#include "tests/panels/PanelDesk.h"

#include <QComboBox>

namespace diorama::test {

inline constexpr Key enemyType{20};
inline constexpr Key chestType{21};
inline constexpr Key orc{6};
inline constexpr Key troll{7};
inline constexpr Key chest{8};

inline Properties parsedMap(const QByteArray& json) {
    return Properties::fromJson(json).value();
}

/// The street, with `Orc`, who guards the door, `Troll` and `Gold`.
inline Scene cellar() {
    Scene scene = street();
    const auto put = [&](Key key, const QString& name, Key type, const QByteArray& values) {
        scene.put(share(Node{key, Kind::Marker, name, noKey, double(quint64(key))}
                            .with(Field::Type, type)
                            .with(Field::Properties, parsedMap(values))));
    };
    scene.put(share(Node{enemyType, Kind::Type, "Enemy"}.with(Field::Fields, parsedMap(R"({
        "hp": {"name": "health", "type": "integer", "default": 100, "min": 0, "help": "Dies at <b>0</b>"},
        "mood": {"type": "choice", "choices": ["calm", {"id": "mad", "name": "angry"}]},
        "guards": {"type": "node"}})"))));
    scene.put(share(Node{chestType, Kind::Type, "Chest"}.with(Field::Fields, parsedMap(R"({
        "health": {"type": "integer", "default": 5}, "open": {"type": "boolean"}, "glow": {"type": "color"},
        "loot": {"type": "text", "list": true}, "keys": {"type": "node", "list": true}})"))));
    put(orc, "Orc", enemyType, R"({"hp": 30, "guards": {"node": 2}, "team": "red"})");
    put(troll, "Troll", enemyType, R"({"mood": "mad"})");
    put(chest, "Gold", chestType, "{}");
    return scene;
}

/// As it is stored. Empty if it is not.
inline QByteArray storedIn(const Node& node, const QString& entry, Field map = Field::Properties) {
    return node.get<Properties>(map)
        .jsonOf(entry)
        .value_or(QByteArray())
        .replace(", ", ",")
        .replace(": ", ":");
}

inline QComboBox& comboOf(const PanelDesk& desk, const QString& name) {
    auto* box = qobject_cast<QComboBox*>(desk.find(name));
    REQUIRE(box);
    return *box;
}

inline void chooseIn(PanelDesk& desk, const QString& name, const QString& text) {
    QComboBox& box = comboOf(desk, name);
    const int index = box.findText(text);
    REQUIRE(index >= 0);
    box.setCurrentIndex(index);
    emit box.activated(index);
    desk.settle();
}

inline void clickOn(PanelDesk& desk, const QString& name) {
    CAPTURE(name);
    desk.click(desk.find(name));
    desk.settle();
}

} // namespace diorama::test
