#include "core/evaluate/solids/Cuts.h"

#include "core/base/Text.h"
#include "core/evaluate/solids/ShapeGeometry.h"

namespace diorama {
namespace {

QString shortNameOf(const Node& node) {
    return displayName(node).left(80);
}

} // namespace

const Node* shapeAbove(const Scene& scene, const Node& node) {
    const Node* above = scene.find(node.parent);
    while (above && !isShape(above->kind)) {
        above = scene.find(above->parent);
    }
    return above;
}

bool hasShapeToCut(const Scene& scene, const Node& cut) {
    const Node* shape = shapeAbove(scene, cut);
    return shape && isSolid(shape->kind);
}

QString cutProblemOf(const Scene& shown, const Node& node) {
    if (isCut(node)) {
        const Node* shape = shapeAbove(shown, node);
        if (!shape) {
            return Text::tr("“%1” cuts nothing. Put it under the shape that it should cut.")
                .arg(shortNameOf(node));
        }
        if (!isSolid(shape->kind)) {
            return Text::tr("“%1” cuts nothing, because “%2” above it is a plane or a torus.")
                .arg(shortNameOf(node), shortNameOf(*shape));
        }
        return cutProblemOf(shown, *shape);
    }
    const auto geometry = node.has(Field::Geometry) ? geometryOf(node) : nullptr;
    if (geometry && geometry->isTooIntricate()) {
        return Text::tr(
                   "“%1” is left uncut, because its cuts are too intricate. Split it into several shapes.")
            .arg(shortNameOf(node));
    }
    if (geometry && geometry->parameters().hasTooManyCuts) {
        return Text::tr("Only %1 of the cuts in “%2” are taken out. Split it into several shapes.")
            .arg(QString::number(maxCutsInShape), shortNameOf(node));
    }
    return {};
}

} // namespace diorama
