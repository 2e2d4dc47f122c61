#include "core/evaluate/Collision.h"

#include "core/base/Text.h"
#include "core/evaluate/solids/ShapeGeometry.h"

namespace diorama {

std::string_view nameOf(Collision collision) {
    return choicesOf(Field::Collision)[size_t(collision) + 1].name;
}

QString labelOf(Collision collision) {
    return Text::tr(choicesOf(Field::Collision)[size_t(collision) + 1].label);
}

std::optional<Collision> ownCollisionOf(const Node& node) {
    if (!node.has(Field::Collision)) {
        return std::nullopt;
    }
    const auto choices = choicesOf(Field::Collision).subspan(1);
    const std::string name = node.get<QString>(Field::Collision).toStdString();
    return Collision(std::ranges::find(choices, std::string_view(name), &FieldChoice::name) -
                     choices.begin());
}

Collision collisionOf(const Scene& shown, const Node& node) {
    for (const Node* above = &node; above; above = shown.find(above->parent)) {
        if (const std::optional<Collision> own = ownCollisionOf(*above)) {
            return *own;
        }
    }
    return Collision::None;
}

Collision collisionOfSurface(const Scene& shown, const Node& node) {
    const Collision collision = hasSurface(node.kind) ? collisionOf(shown, node) : Collision::None;
    // An export turns a terrain's chunks into models.
    const bool isGround =
        isLand(node.kind) || (isGenerated(node.key) && shown.find(node.parent, Kind::Terrain));
    return isGround && collision != Collision::None ? Collision::Mesh : collision;
}

bool hasSeveralPieces(const Node& node) {
    const auto geometry = isSolid(node.kind) ? geometryOf(node) : nullptr;
    return geometry && (node.kind == Kind::Stairs || node.kind == Kind::Arch ||
                        !geometry->parameters().solid.cuts.empty());
}

} // namespace diorama
