#include "core/scene/types/NodeReference.h"

#include "core/scene/NodeJson.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {
namespace {

bool mentionsNode(QByteArrayView json) {
    return json.contains(QByteArrayView(R"("node":)"));
}

bool mentionsNode(const Node& node, Field map) {
    return node.has(map) && mentionsNode(node.get<Properties>(map).toJson());
}

bool ownValuesMayPoint(const Node& node) {
    return node.has(Field::Type) && mentionsNode(node, Field::Properties);
}

/// A map that would grow too large stays as it is.
void mapEntries(Node& node, Field field, const std::function<bool(const QString&)>& isReference,
                const NodeReferenceMap& map) {
    const auto held = node.get<Properties>(field);
    const Properties::Members before = held.members();
    Properties::Members members = before;
    for (auto& [name, json] : members) {
        json = mentionsNode(json) && isReference(name) ? withReferencesIn(json, map) : json;
    }
    if (members != before) {
        node.set(field, Properties::fromMembers(members, maxBytesOf(field)).value_or(held));
    }
}

Node withEntriesMapped(Node node, const std::function<bool(const QString&)>& isReference,
                       const NodeReferenceMap& map) {
    if (ownValuesMayPoint(node)) {
        mapEntries(node, Field::Properties, isReference, map);
    }
    if (mentionsNode(node, Field::Overrides)) {
        const auto isProperty = [](const QString& name) { return name.section(u':', 1, 1) == u"properties"; };
        mapEntries(node, Field::Overrides, isProperty, map);
    }
    return node;
}

/// In a copy along a path it is a generated node's. Those keys are even, so a double holds them exactly.
Key readTargetKey(const Json& json) {
    constexpr auto firstGenerated = double(quint64(environmentKey) + 1);
    const double number = json.toNumber();
    return number >= firstGenerated && number < 2 * firstGenerated ? Key{quint64(number)} : readKey(json);
}

} // namespace

std::optional<NodeReference> NodeReference::fromJson(QByteArrayView json) {
    if (!json.startsWith('{')) {
        return std::nullopt;
    }
    std::optional<NodeReference> reference;
    readJson(json, [&](const Json& object) {
        const auto part = object.find("part");
        const auto name = object.find("name");
        const Key key = readTargetKey(object["node"]);
        const auto path = part ? PartPath::parse(part->toString()) : PartPath();
        if (path && path->keys.size() <= maxPartDepth && key != environmentKey &&
            object.memberCount() == 1 + (part ? 1 : 0) + (name ? 1 : 0)) {
            reference = {key, *path, name ? name->toString() : QString()};
        }
    });
    return reference;
}

QByteArray NodeReference::toJson() const {
    JsonWriter out;
    writeKey(out.beginObject().name("node"), node);
    if (!part.keys.isEmpty()) {
        out.name("part").text(part.toString());
    }
    if (!name.isEmpty()) {
        out.name("name").text(name);
    }
    return out.endObject().bytes();
}

QList<NodeReference> NodeReference::spellings() const {
    QList<NodeReference> all;
    for (qsizetype length = part.keys.size(); length >= 0; --length) {
        const PartPath start{part.keys.first(length)};
        all.append({partKey(node, start), part.after(start)});
    }
    return all;
}

QList<NodeReference> nodeReferencesIn(QByteArrayView json) {
    QList<NodeReference> references;
    for (const QByteArray& item : mentionsNode(json) ? itemsOf(json) : QByteArrayList()) {
        if (const auto reference = NodeReference::fromJson(item)) {
            references.append(*reference);
        }
    }
    return references;
}

QByteArray withReferencesIn(const QByteArray& json, const NodeReferenceMap& map) {
    return withItemsMapped(json, [&](const QByteArray& item) {
        const auto reference = NodeReference::fromJson(item);
        const auto changed = reference ? std::optional(map(*reference)) : std::nullopt;
        return changed == reference ? item : changed->toJson();
    });
}

Node withNodeReferencesMapped(const Scene& scene, Node node, const NodeReferenceMap& map) {
    const QList<TypeField> fields = ownValuesMayPoint(node) ? typeFieldsOf(scene, node) : QList<TypeField>();
    const auto isReference = [&](const QString& id) {
        const TypeField* field = fieldWithId(fields, id);
        return field && field->type == ValueType::Node;
    };
    return withEntriesMapped(std::move(node), isReference, map);
}

Node withNodeReferencesMapped(Node node, const NodeReferenceMap& map) {
    return withEntriesMapped(
        std::move(node), [](const QString& /*id*/) { return true; }, map);
}

QList<Key> possibleTargetsOf(const Node& node) {
    QList<Key> targets;
    if (ownValuesMayPoint(node)) {
        for (const auto& [name, json] : node.get<Properties>(Field::Properties).members()) {
            std::ranges::transform(nodeReferencesIn(json), std::back_inserter(targets),
                                   &NodeReference::target);
        }
    }
    return targets;
}

bool mayHoldNodeReferences(const Node& node) {
    return ownValuesMayPoint(node) || mentionsNode(node, Field::Overrides);
}

} // namespace diorama
