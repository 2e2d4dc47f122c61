#include "core/formats/gltf/GltfExtrasReader.h"

#include "core/formats/gltf/Carried.h"
#include "core/scene/types/TypeField.h"

namespace diorama {
namespace {

/// Absent unless it has an id as we write them. It may have been through another program since.
GltfValue gameDataIn(GltfValue extras) {
    const GltfValue data = extras.isObject() ? extras["diorama"] : GltfValue();
    return data.isObject() && data["id"].text().toULongLong() != 0 ? data : GltfValue();
}

void restoreCollision(GltfValue data, Node& node) {
    // One hull around a model would close the openings that a shape's pieces left.
    const QString collision = data["hulls"] ? QString("mesh") : data["collision"].text();
    if (hasField(node.kind, Field::Collision) && check(Field::Collision, collision)) {
        node.set(Field::Collision, collision);
    }
}

} // namespace

GltfExtrasReader::GltfExtrasReader(GltfFile& file) : m_builder(file.builder()) {
    for (const GltfValue& node : file.root()["nodes"].items()) {
        if (const GltfValue data = gameDataIn(node["extras"])) {
            m_names.insert(R"({"node":)" + data["id"].json() + '}', jsonOfText(node["name"].text()));
        }
    }
}

void GltfExtrasReader::read(GltfValue extras, Node& node) const {
    if (!extras.isObject()) {
        carryOnNode(node, "hasBareExtras", "true", m_builder);
    }
    QByteArray json = extras.isObject() ? extras.json() : R"({"extras":)" + extras.json() + '}';
    if (const GltfValue data = gameDataIn(extras)) {
        json = withoutGameData(extras);
        restoreCollision(data, node);
        if (data["type"] || data["kind"]) {
            m_builder.leaveOut(Text::tr("types, markers, volumes and routes (only a scene file keeps them)"));
        }
    }
    if (const auto properties = Properties::fromJson(json)) {
        node.set(Field::Properties, *properties);
    } else {
        m_builder.notice(Text::tr("an object's extras are left out: %1").arg(properties.error()));
    }
}

QByteArray GltfExtrasReader::withoutGameData(GltfValue extras) const {
    const auto named = [&](const QByteArray& item) { return m_names.value(item, item); };
    JsonWriter out;
    out.beginObject();
    // Not `members`, which leaves out those that are null.
    readJson(extras.json(), [&](const Json& object) {
        for (qsizetype index = 0; index < object.memberCount(); ++index) {
            if (const Json member = object.member(index); member.name() != "diorama") {
                out.userName(toQString(member.name())).raw(withItemsMapped(member.toJson(), named));
            }
        }
    });
    return out.endObject().bytes();
}

} // namespace diorama
