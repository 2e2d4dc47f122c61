#include "core/scene/References.h"

#include "core/scene/NodeJson.h"
#include "core/scene/Overrides.h"

namespace diorama {
namespace {

bool holdsReferences(Field field) {
    return field == Field::Overrides || kindNamedBy(field);
}

Value mapped(Field field, const Value& value, const std::function<Key(Key)>& map) {
    if (const auto* key = std::get_if<Key>(&value)) {
        return *key == noKey ? noKey : map(*key);
    }
    const auto& held = std::get<Properties>(value);
    if (field == Field::Overrides) {
        QList<PartOverride> changed = readOverrides(held).value_or(QList<PartOverride>());
        changed.removeIf([](const PartOverride& each) { return !holdsReferences(each.field); });
        for (PartOverride& each : changed) {
            each.value = mapped(each.field, each.value, map);
        }
        return withOverrides(held, changed);
    }
    Properties::Members members = held.members();
    const QMap<QString, Key> materials = readMaterials(held).value_or(QMap<QString, Key>());
    for (auto& [name, json] : members) {
        json = QByteArray::number(quint64(map(materials.value(name))));
    }
    members.removeIf([](const auto& member) { return member.second == "0"; });
    return Properties::fromMembers(members).value_or(held);
}

template <typename Visit>
void forEachReference(const Node& node, Visit visit) {
    const auto collect = [&](Field field, const Value& value) {
        if (field == Field::Materials) {
            for (Key key : readMaterials(std::get<Properties>(value)).value_or(QMap<QString, Key>())) {
                visit(field, key);
            }
        } else if (kindNamedBy(field) && std::get<Key>(value) != noKey) {
            visit(field, std::get<Key>(value));
        }
    };
    for (const auto& [field, value] : node.others) {
        collect(field, value);
        for (const PartOverride& each :
             field == Field::Overrides ? overridesOf(node) : QList<PartOverride>()) {
            collect(each.field, each.value);
        }
    }
}

} // namespace

QList<Key> referencesOf(const Node& node) {
    QList<Key> keys;
    forEachReference(node, [&](Field /*field*/, Key key) { keys.append(key); });
    return keys;
}

Kind kindExpectedAt(const Node& user, Key key) {
    Kind kind = Kind::Material;
    forEachReference(user, [&](Field field, Key named) { kind = named == key ? *kindNamedBy(field) : kind; });
    return kind;
}

bool haveSameReferences(const Node& one, const Node& other) {
    const auto hasAllOf = [](const Node& first, const Node& second) {
        return std::ranges::all_of(second.others, [&](const FieldValue& held) {
            return !holdsReferences(held.field) || first.others.contains(held);
        });
    };
    return hasAllOf(one, other) && hasAllOf(other, one);
}

Node withReferencesMapped(Node node, const std::function<Key(Key)>& map) {
    const QList<FieldValue> held = node.others;
    for (const auto& [field, value] : held) {
        if (holdsReferences(field)) {
            node.set(field, mapped(field, value, map));
        }
    }
    return node;
}

QList<AssetName> assetsNamedBy(const Node& node) {
    QList<AssetName> names;
    const auto collect = [&](const Value& value) {
        const auto* mesh = std::get_if<MeshRef>(&value);
        if (const AssetName* name = mesh ? &mesh->name : std::get_if<AssetName>(&value);
            name && !name->isNull()) {
            names.append(*name);
        }
    };
    for (const auto& [field, value] : node.others) {
        collect(value);
        for (const PartOverride& each :
             field == Field::Overrides ? overridesOf(node) : QList<PartOverride>()) {
            collect(each.value);
        }
    }
    return names;
}

Node withAssetsMapped(Node node, const std::function<AssetName(const AssetName&)>& map) {
    const auto rename = [&](Value& value) {
        auto* mesh = std::get_if<MeshRef>(&value);
        AssetName* name = mesh ? &mesh->name : std::get_if<AssetName>(&value);
        if (!name || name->isNull() || map(*name) == *name) {
            return false;
        }
        *name = map(*name);
        return true;
    };
    QList<PartOverride> renamed;
    for (PartOverride& each : overridesOf(node)) {
        if (rename(each.value)) {
            renamed.append(each);
        }
    }
    node.set(Field::Overrides, withOverrides(node.get<Properties>(Field::Overrides), renamed));
    for (FieldValue& other : node.others) {
        rename(other.value);
    }
    return node;
}

std::optional<QMap<QString, Key>> readMaterials(const Properties& map) {
    QMap<QString, Key> materials;
    if (map.isEmpty()) {
        return materials;
    }
    const auto error = readJson(map.toJson(), [&](const Json& root) {
        for (qsizetype index = 0; index < root.memberCount(); ++index) {
            materials.insert(toQString(root.member(index).name()), readKey(root.member(index)));
        }
    });
    return error ? std::nullopt : std::optional(materials);
}

Properties materialsEntry(const QString& name, Key material) {
    const Properties::Members members{{name, QByteArray::number(quint64(material))}};
    return material == noKey ? Properties() : Properties::fromMembers(members).value_or(Properties());
}

} // namespace diorama
