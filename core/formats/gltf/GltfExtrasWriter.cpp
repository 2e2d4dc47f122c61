#include "core/formats/gltf/GltfExtrasWriter.h"

#include "core/base/Text.h"
#include "core/evaluate/Collision.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/NodeJson.h"
#include "core/scene/types/FreeName.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {
namespace {

/// Extras that were no object came in as the one property `extras`, and go out as they were.
void writePlainExtras(JsonWriter& out, const Node& node) {
    const auto properties = node.get<Properties>(Field::Properties);
    if (properties.isEmpty()) {
        return;
    }
    const bool isBare =
        node.get<Properties>(Field::SourceExtras).jsonOf("hasBareExtras") && properties.entries().size() == 1;
    out.name("extras").raw(
        (isBare ? properties.jsonOf("extras") : std::nullopt).value_or(properties.toJson()));
}

void writePointList(JsonWriter& out, const std::vector<glm::vec3>& points) {
    out.list(points, [&](const glm::vec3& point) { out.numbers({&point.x, 3}); });
}

void writeVolume(JsonWriter& out, const Node& volume) {
    const auto form = volume.get<QString>(Field::Form);
    const auto size = volume.get<glm::vec3>(Field::Size);
    out.name("volume").beginObject().name("form").text(form);
    writeValue(out.name("size"), form == u"sphere" ? glm::vec3(std::max({size.x, size.y, size.z})) : size);
    writeValue(out.name("centre"), volume.value(Field::Centre));
    out.endObject();
}

/// As the type stores it, but by names alone, and with its default even if nobody gave one.
void writeExportedField(JsonWriter& out, const Scene& scene, const TypeField& field) {
    out.beginObject().name("name").text(field.name).name("type").utf8(nameOf(field.type));
    out.name("list").boolean(field.isList);
    out.name("default").raw(namedValue(scene, field, field.defaultValue()));
    if (!field.choices.isEmpty()) {
        out.name("choices").list(field.choices, [&](const TypeChoice& choice) { out.text(choice.name); });
    }
    if (field.minimum) {
        out.name("min").raw(jsonOfNumber(*field.minimum));
    }
    if (field.maximum) {
        out.name("max").raw(jsonOfNumber(*field.maximum));
    }
    if (!field.help.isEmpty()) {
        out.name("help").text(field.help);
    }
    out.endObject();
}

} // namespace

void GltfExtrasWriter::write(JsonWriter& out, const Node& node, const StoredMesh* mesh) {
    if (m_game.isEmpty()) {
        writePlainExtras(out, node);
        return;
    }
    const Scene& scene = m_package.scene;
    writeValues(out.name("extras").beginObject(), node);
    out.userName(gameDataMember.toString()).beginObject().name("id").text(exportIdOf(node.key));
    if (const Node* type = typeOf(scene, node)) {
        out.name("type").text(displayName(*type));
    }
    if (const std::string_view kind = gameKindOf(node); !kind.empty()) {
        out.name("kind").utf8(kind);
    }
    if (mesh) {
        writeCollision(out, node, *mesh);
    }
    if (node.kind == Kind::Volume) {
        writeVolume(out, node);
    }
    if (node.kind == Kind::Path) {
        writePointList(out.name("route").beginObject().name("points"), routeOf(node));
        out.name("closed").boolean(node.get<bool>(Field::Closed)).endObject();
    }
    if (node.kind == Kind::Marker || node.kind == Kind::Volume) {
        out.name("color").text(markerColorOf(scene, node).toString());
    }
    out.endObject().endObject();
}

void GltfExtrasWriter::writeValues(JsonWriter& out, const Node& node) {
    const QList<ExportedValue> values = m_game.valuesOf(node);
    for (const ExportedValue& value : values) {
        QString name = value.name;
        if (name == gameDataMember) {
            name = freeValueName(name, [&](const QString& each) {
                return std::ranges::count(values, each, &ExportedValue::name) > 0;
            });
            m_package.notice(Text::tr("the property \"%1\" of \"%2\" goes out as \"%3\"")
                                 .arg(value.name, displayName(node).left(80), name));
        }
        out.userName(name).raw(value.json);
    }
}

void GltfExtrasWriter::writeCollision(JsonWriter& out, const Node& node, const StoredMesh& mesh) {
    const Collision collision = collisionOfSurface(m_package.scene, node);
    if (collision == Collision::None) {
        return;
    }
    out.name("collision").utf8(nameOf(collision));
    if (collision != Collision::Convex || !hasSeveralPieces(node)) {
        return;
    }
    if (!m_hulls.contains(&mesh)) {
        JsonWriter list;
        if (const auto hulls = hullsOfShape(node); hulls && hulls->size() > 1) {
            list.list(*hulls, [&](const std::vector<glm::vec3>& hull) { writePointList(list, hull); });
        }
        m_hulls.insert(&mesh, list.bytes());
    }
    if (const QByteArray hulls = m_hulls.value(&mesh); !hulls.isEmpty()) {
        out.name("hulls").raw(hulls);
    }
}

QByteArray GltfExtrasWriter::ofScene() const {
    if (m_game.isEmpty()) {
        return {};
    }
    JsonWriter out;
    out.beginObject().name("types").list(m_game.usedTypes(), [&](const Node* type) {
        out.beginObject().name("name").text(displayName(*type));
        out.name("color").text(type->get<Color>(Field::Color).toString());
        out.name("icon").text(type->get<QString>(Field::Icon));
        out.name("fields").list(fieldsOfType(*type), [&](const TypeField& field) {
            writeExportedField(out, m_package.scene, field);
        });
        out.endObject();
    });
    return out.endObject().bytes();
}

} // namespace diorama
