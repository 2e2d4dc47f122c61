// A trigger that opens a door, an orc, and two people who edit them.
#pragma once

#include "core/authoring/Adoption.h"
#include "core/authoring/Clone.h"
#include "core/authoring/Excerpt.h"
#include "core/authoring/types/Types.h"
#include "core/authoring/types/Values.h"
#include "tests/prefabs/Street.h"

namespace diorama::test {

inline constexpr Key enemyType{20};
inline constexpr Key triggerType{21};
inline constexpr Key gate{1};
inline constexpr Key door{2};
inline constexpr Key trigger{3};
inline constexpr Key orc{4};

inline Properties mapOf(const QByteArray& json) {
    return Properties::fromJson(json).value();
}

inline Node typed(Node node, Key type, const QByteArray& values) {
    return node.with(Field::Type, type).with(Field::Properties, mapOf(values));
}

/// `Gate(Door Trigger) Orc`. The trigger opens the door, and the orc guards it.
inline Scene dungeon() {
    const auto type = [](Key key, const QString& name, const QByteArray& fields) {
        return Node{key, Kind::Type, name}.with(Field::Fields, mapOf(fields));
    };
    return sceneOf(
        {type(enemyType, "Enemy", R"({"health": {"type": "integer", "default": 100, "min": 0},
                                                 "mood": {"type": "choice", "choices": ["calm", "angry"]},
                                                 "guards": {"type": "node", "list": true}})"),
         type(triggerType, "Trigger", R"({"opens": {"type": "node"}})"),
         {gate, Kind::Group, "Gate", noKey, 1},
         box(2, "Door", gate, {{7, 0, 0}}),
         typed({trigger, Kind::Volume, "Trigger", gate, 3}, triggerType, R"({"opens": {"node": 2}})"),
         typed({orc, Kind::Marker, "Orc", noKey, 4}, enemyType, R"({"guards": [{"node": 2}]})")});
}

struct Dungeon : Street {
    Dungeon() {
        ada.model = Model::startingFrom(dungeon());
        part();
    }

    static const Node& enemyOf(const Builder& person) { return *person.model.scene.find(enemyType); }

    static TypeField fieldOf(const Builder& person, const QString& name, Key type = enemyType) {
        const QList<TypeField> fields = fieldsOfType(*person.model.scene.find(type));
        REQUIRE(fieldCalled(fields, name));
        return *fieldCalled(fields, name);
    }

    static Edit renaming(const Builder& person, const QString& from, const QString& to) {
        TypeField field = fieldOf(person, from);
        field.name = to;
        return changingField(enemyOf(person), field).value();
    }

    static Edit setting(const Builder& person, const QString& names, const QString& name,
                        const QByteArray& json) {
        const Node node = person.at(names);
        const TypeField field = fieldOf(person, name, node.get<Key>(Field::Type));
        return settingValue({node.key}, field, storedValue(person.shown(), field, json)).value();
    }

    /// As an export has them.
    QByteArray valuesOf(const QString& names) const {
        return Properties::fromMembers(namedPropertiesOf(ada.shown(), ada.at(names), UnsetValues::Defaults))
            ->toJson();
    }

    /// As in `Gate/Door`, or `gone`.
    QString targetOf(const QString& names) const {
        const Scene shown = ada.shown();
        const QList<HeldReference> held = referencesFrom(shown, ada.at(names));
        REQUIRE(held.size() == 1);
        QStringList path;
        for (const Node* node = shown.find(held.first().target); node; node = shown.find(node->parent)) {
            path.prepend(node->name);
        }
        return path.isEmpty() ? "gone" : path.join('/');
    }

    void duplicate(const QString& names) { ada(duplicating(ada.shown(), {ada.at(names).key}, ada.keys)); }

    Scene copy(const QList<Key>& keys) const {
        return withResources(flatExcerptOf(ada.shown(), keys).scene, ada.model.scene);
    }

    void paste(const Scene& copied) {
        ada(pasting(ada.shown(), adopting(ada.model.scene, copied), {}, ada.keys));
    }
};

} // namespace diorama::test
