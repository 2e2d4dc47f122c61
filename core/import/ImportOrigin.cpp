#include "core/import/ImportOrigin.h"

#include "core/evaluate/WorldTransform.h"
#include "core/scene/NodeBytes.h"
#include "core/scene/NodeJson.h"

namespace diorama {

Origin Origin::of(const Node& node) {
    return {SourceFile::of(node), {node.get<float>(Field::SourceUnit), node.get<bool>(Field::SourceZUp)}};
}

bool isModelRoot(const Node& node) {
    return !node.get<QString>(Field::Source).isEmpty() && partIdOf(node).isEmpty();
}

QString partIdOf(const Node& node) {
    return node.get<QString>(Field::SourcePart);
}

QString nameInPartId(const QString& id) {
    return id.left(id.lastIndexOf(u'#'));
}

QList<const Node*> ownPartsOf(const Scene& scene, const Node& top) {
    const Origin origin = Origin::of(top);
    QList<const Node*> parts;
    walk(scene, top.key, [&](const Node& node, const glm::dmat4&) {
        if (!origin.file.name.isEmpty() && Origin::of(node) == origin && !isModelRoot(node)) {
            parts.append(&node);
        }
        return !isModelRoot(node);
    });
    return parts;
}

void retireParts(Scene& scene, QList<Key> parts) {
    while (!parts.isEmpty()) {
        const Node part = *scene.find(parts.takeLast());
        if (scene.childCount(part.key) == 0) {
            scene.remove(part.key);
        } else {
            const Node group{part.key, Kind::Group, part.name, part.parent, part.order, part.transform};
            scene.put(share(group.with(Field::Visible, part.value(Field::Visible))
                                .with(Field::Locked, part.value(Field::Locked))));
        }
    }
}

std::optional<SourceBase> SourceBase::of(const Node& node) {
    const auto stored = node.get<Properties>(Field::SourceBase);
    if (stored.isEmpty()) {
        return {};
    }
    SourceBase base{{.key = node.key, .kind = node.kind}};
    const auto error = readJson(stored.toJson(), [&](const Json& object) {
        readFields(object, base.node, Rotations::Exact, {"parent"});
        if (const auto parent = object.find("parent")) {
            base.parentId = parent->toString();
        }
    });
    return error ? std::nullopt : std::optional(base);
}

Properties SourceBase::toValue() const {
    JsonWriter out;
    // The name even if it is empty, as no members at all would mean that there is no base.
    out.beginObject().name("name").text(node.name);
    if (!parentId.isEmpty()) {
        out.name("parent").text(parentId);
    }
    node.forEachUnusual([&](Field field, const Value& value) {
        const Section section = infoOf(field).section;
        if (field != Field::Name && section != Section::Hierarchy && section != Section::Model) {
            writeValue(out.name(infoOf(field).name), value);
        }
    });
    const Result<Properties> value = Properties::fromJson(out.endObject().bytes());
    if (value || node.get<Properties>(Field::Properties).isEmpty()) {
        return value.value_or(Properties());
    }
    return SourceBase{node.with(Field::Properties, Properties()), parentId}.toValue();
}

QString poseMarkOf(const Transform& transform) {
    return toHex(summaryOf(Node{.transform = transform}).digest);
}

} // namespace diorama
