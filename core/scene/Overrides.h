// How an instance names the parts of its prefab, and what it says about them. core/evaluate/prefabs/Parts.h
// has the rules.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

/// Of a part below its instance.
inline constexpr int maxPartDepth = 100;

/// The keys that lead to a part: one for each instance inside the prefab that it lies in, and then its own.
struct PartPath {
    QList<Key> keys;

    /// `12/34`, or `/` for no key.
    static std::optional<PartPath> parse(QStringView text);
    QString toString() const;

    PartPath operator+(const PartPath& rest) const { return {keys + rest.keys}; }
    /// It must begin with the prefix.
    PartPath after(const PartPath& prefix) const { return {keys.mid(prefix.keys.size())}; }
    bool operator==(const PartPath&) const = default;
};

inline size_t qHash(const PartPath& path, size_t seed = 0) {
    return qHashRange(path.keys.begin(), path.keys.end(), seed);
}

/// The path of a node within its definition, or of a shown part within its instance.
PartPath pathOf(const Node& node);
/// What the paths of a nested instance's parts begin with.
PartPath prefixOf(const Node& instance);
/// The part that an anchor stands for. Nothing for any other node.
std::optional<PartPath> anchoredPath(const Node& node);

/// The key of a part in the shown scene, which is the same on every machine. Files come to hold it once the
/// instance is unpacked, and Edits that cross the unpacking find the part by it, so this must never change.
Key partKey(Key instance, const PartPath& path);

/// One entry of an instance's `overrides`.
struct PartOverride {
    PartPath path;
    Field field = Field::Name;
    /// For a field that is a map. The value is then a map that holds the entry, or an empty one to remove it.
    std::optional<QString> entry;
    Value value;

    /// `12/34:color`, `12/34:properties:hp`
    QString name() const;
    /// The node as this leaves it. It stays as it is if it lacks the field, or its map would grow too large.
    Node appliedTo(Node node) const;
};

/// All but those that say where a part hangs and what it is made of.
bool canBeOverridden(Field field);

Result<QList<PartOverride>> readOverrides(const Properties& map);
/// Of a node that has been checked.
QList<PartOverride> overridesOf(const Node& instance);
/// The map with these set in it. It may be too large to store, which `check` tells.
Properties withOverrides(const Properties& map, const QList<PartOverride>& overrides);

} // namespace diorama
