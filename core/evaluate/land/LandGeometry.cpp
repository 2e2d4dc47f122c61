#include "core/evaluate/land/LandGeometry.h"

#include "core/base/Text.h"

namespace diorama {

const Mesh& LandGeometry::mesh() const {
    std::call_once(m_meshIsMade, [this] {
        if (ground && chunk) {
            triangles = ground->meshOfChunk(*chunk);
        } else {
            triangles.tree = TriangleTree(triangles);
        }
    });
    return triangles;
}

std::shared_ptr<const LandGeometry> landGeometryOf(const Node& node) {
    return isLand(node.kind)
               ? std::static_pointer_cast<const LandGeometry>(node.get<Derived>(Field::Geometry).data)
               : nullptr;
}

QString landProblemOf(const Node& node) {
    const auto land = landGeometryOf(node);
    if (!land || land->problem == LandProblem::None) {
        return {};
    }
    const QString name = displayName(node).left(80);
    if (land->problem == LandProblem::NoPicture) {
        return Text::tr("The height picture of “%1” is missing, or cannot be read.").arg(name);
    }
    return Text::tr("“%1” is not shown whole: %2.").arg(name, limitBehind(land->problem));
}

QString limitBehind(LandProblem problem) {
    switch (problem) {
    case LandProblem::TooManySamples:
        return Text::tr("a scene has at most %1 terrains, with %L2 samples together")
            .arg(maxTerrains)
            .arg(maxTerrainSamples);
    case LandProblem::TooMuchWork:
        return Text::tr("a terrain's strokes cover at most %1 billion samples together; export its height "
                        "picture, and start a new terrain from that")
            .arg(maxStrokeWork / 1e9);
    case LandProblem::TooManyPaints:
        return Text::tr("at most %1 materials can be painted on one terrain").arg(maxPaints);
    case LandProblem::TooManyPoints:
        return Text::tr("a path has at most %L1 points").arg(maxPathPoints);
    case LandProblem::TooManyCopies:
        return Text::tr("the copies along a path have at most %L1 parts, and those along all paths %L2")
            .arg(maxNodesAlongPath)
            .arg(maxNodesAlongPaths);
    case LandProblem::None:
    case LandProblem::NoPicture:
        break;
    }
    return {};
}

Key generatedKey(Key owner, Kind kind, qsizetype index) {
    constexpr quint64 first = quint64(environmentKey) + 1;
    const auto start = quint64(digestOfValues(owner, kind));
    return Key{first + 2 * ((start + quint64(index)) % (first / 2))};
}

} // namespace diorama
