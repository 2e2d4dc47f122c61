#include "core/formats/game/GameData.h"

#include "core/base/Text.h"
#include "core/evaluate/Collision.h"
#include "core/evaluate/land/LandGeometry.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {

QString exportIdOf(Key key) {
    return QString::number(quint64(key));
}

QList<const Node*> exportedChildrenOf(const Scene& shown, Key parent) {
    QList<const Node*> children;
    for (Key key : shown.drawnChildren(parent)) {
        const Node* node = shown.find(key);
        if (node->get<bool>(Field::Visible) && node->kind != Kind::Stroke) {
            children.append(node);
        }
    }
    return children;
}

std::string_view gameKindOf(const Node& node) {
    if (node.kind == Kind::Path) {
        return "route";
    }
    const bool isKnown = node.kind == Kind::Marker || node.kind == Kind::Volume || node.kind == Kind::Point;
    return isKnown ? nameOf(node.kind) : std::string_view();
}

std::vector<glm::vec3> routeOf(const Node& path) {
    const auto land = landGeometryOf(path);
    if (!land || land->line.points.empty()) {
        return {};
    }
    return {land->line.points.begin(), land->line.points.end() - (land->line.isClosed ? 1 : 0)};
}

GameData::GameData(Package& package)
    : m_package(package), m_isEmpty(package.scene.resources(Kind::Type).isEmpty()) {
    gather(noKey);
}

void GameData::gather(Key parent) {
    for (const Node* node : exportedChildrenOf(m_package.scene, parent)) {
        m_exported.insert(node->key);
        if (const Node* type = typeOf(m_package.scene, *node)) {
            m_types.insert(type->key, type);
        }
        m_isEmpty = m_isEmpty && gameKindOf(*node).empty() &&
                    ownCollisionOf(*node).value_or(Collision::None) == Collision::None;
        gather(node->key);
    }
}

QList<const Node*> GameData::usedTypes() const {
    return m_types.values();
}

QList<ExportedValue> GameData::valuesOf(const Node& node) const {
    if (!node.has(Field::Properties) && !node.has(Field::Type)) {
        return {};
    }
    const Scene& scene = m_package.scene;
    const QList<TypedValue> typed = typedValuesOf(scene, node);
    QList<ExportedValue> values;
    for (const auto& [name, json] : namedPropertiesOf(scene, node, UnsetValues::Defaults)) {
        const auto held =
            std::ranges::find(typed, name, [](const TypedValue& each) { return each.field.name; });
        if (held == typed.end()) {
            values.append({name, json, std::nullopt});
            continue;
        }
        const TypeField& field = held->field;
        ExportedValue value = field.type == ValueType::Node ? referenceValue(node, field, json)
                                                            : ExportedValue{name, json, field.type};
        if (const std::optional<QString> need = field.unmetNeed(held->json)) {
            m_package.notice(Text::tr("\"%1\" of \"%2\" does not fit its field, which needs %3")
                                 .arg(name, displayName(node).left(80), *need));
            value.type = field.type == ValueType::Node ? value.type : std::nullopt;
        }
        values.append(value);
    }
    return values;
}

ExportedValue GameData::referenceValue(const Node& node, const TypeField& field,
                                       const QByteArray& json) const {
    const QByteArray exported = withItemsMapped(json, [&](const QByteArray& item) -> QByteArray {
        const std::optional<NodeReference> reference = NodeReference::fromJson(item);
        if (reference && m_exported.contains(reference->target())) {
            return R"({"node":)" + jsonOfText(exportIdOf(reference->target())) + '}';
        }
        if (reference) {
            m_package.notice(Text::tr("\"%1\" of \"%2\" points at an object that is not exported")
                                 .arg(field.name, displayName(node).left(80)));
        }
        return "null";
    });
    return {field.name, exported, ValueType::Node};
}

} // namespace diorama
