// What a game needs of an export beside its triangles: ids, types, values, references and routes. Every
// format that carries these reads them here, so that all agree.
#pragma once

#include "core/formats/Package.h"
#include "core/scene/types/TypeField.h"

#include <QMap>
#include <QSet>

namespace diorama {

/// The member of a glTF node's `extras` that holds all but the user's own values.
inline constexpr QStringView gameDataMember = u"diorama";

/// It follows from the key, so it is the same in every export. It is text, since keys pass 2^53.
QString exportIdOf(Key key);

/// The children that an export has, in order: all but strokes and those that are hidden.
QList<const Node*> exportedChildrenOf(const Scene& shown, Key parent);

/// `marker`, `volume`, `route` or `point`, and empty for any other node.
std::string_view gameKindOf(const Node& node);

/// The line of a path in its own space, as it really runs. A closed one does not repeat its first point.
std::vector<glm::vec3> routeOf(const Node& path);

struct ExportedValue {
    QString name;
    /// A choice is its name, and a reference is `{"node": ID}` or null.
    QByteArray json;
    /// Nothing for a loose property, and for a value that does not fit its field.
    std::optional<ValueType> type;
};

class GameData {
public:
    /// For a package that has been evaluated.
    explicit GameData(Package& package);

    /// Whether the scene has no type, and the export no marker, volume, path or collision.
    bool isEmpty() const { return m_isEmpty; }
    /// Those of the exported nodes, by key.
    QList<const Node*> usedTypes() const;

    /// With the defaults and the loose properties. What is wrong with them becomes notices.
    QList<ExportedValue> valuesOf(const Node& node) const;

private:
    void gather(Key parent);
    ExportedValue referenceValue(const Node& node, const TypeField& field, const QByteArray& json) const;

    Package& m_package;
    QSet<Key> m_exported;
    QMap<Key, const Node*> m_types;
    bool m_isEmpty = true;
};

} // namespace diorama
