#include "core/authoring/land/PathEditing.h"

#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/PrefabOfThing.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"

#include <glm/geometric.hpp>

namespace diorama {
namespace {

glm::vec3 toMillimetres(glm::dvec3 position) {
    return glm::round(position * 1e3) / 1e3 + 0.0;
}

/// How far along the line it comes nearest to the point, from `start` on.
double distanceAlong(const Centreline& line, glm::dvec3 point, double start) {
    std::pair nearest(std::numeric_limits<double>::infinity(), start);
    for (size_t index = 0; index < line.points.size(); ++index) {
        if (line.distances[index] > start) {
            nearest = std::min(nearest, {glm::distance(line.points[index], point), line.distances[index]});
        }
    }
    return nearest.second;
}

} // namespace

Add addingPath(const Scene& shown, Node path, const QList<glm::dvec3>& points, KeySource& freshKeys) {
    Names names(shown);
    path.key = freshKeys.next();
    path.name = names.claim(displayName(path));
    path.order = orderAtEnd(shown, noKey);
    path.transform.position = toMillimetres(points.first());
    Add add{{share(path)}};
    for (glm::dvec3 point : points) {
        add.nodes.append(share({freshKeys.next(),
                                Kind::Point,
                                names.claim(labelOf(Kind::Point)),
                                path.key,
                                double(add.nodes.size()),
                                {toMillimetres(point - glm::dvec3(path.transform.position))}}));
    }
    return add;
}

Result<Edit> insertingPoint(const Scene& shown, Key after, Key key) {
    const Node* point = shown.find(after, Kind::Point);
    const Node* path = point ? shown.find(point->parent, Kind::Path) : nullptr;
    const auto geometry = path ? landGeometryOf(*path) : nullptr;
    if (!geometry) {
        return failure(Text::tr("that is not a point of a path"));
    }
    QList<Key> points = shown.children(path->key);
    points.removeIf([&](Key child) { return !shown.find(child, Kind::Point); });
    const qsizetype index = points.indexOf(after);
    const auto placeOf = [&](qsizetype row) {
        return glm::dvec3(shown.find(points[row % points.size()])->transform.position);
    };
    const Centreline& line = geometry->line;
    glm::dvec3 place = placeOf(index) + glm::dvec3(1, 0, 0);
    if (index + 1 < points.size() || line.isClosed) {
        const double from = distanceAlong(line, placeOf(index), -1);
        place =
            line.points.empty() ? place : line.at((from + distanceAlong(line, placeOf(index + 1), from)) / 2);
    } else if (index > 0) {
        place = 2.0 * placeOf(index) - placeOf(index - 1);
    }
    return Add{{share({key,
                       Kind::Point,
                       Names(shown).claim(labelOf(Kind::Point)),
                       path->key,
                       orderAfter(shown, *point),
                       {toMillimetres(place)}})}};
}

Result<Edit> repeatingAlong(const Evaluator& draft, const QList<Key>& paths, Key what,
                            const MeshLookup& meshes, KeySource& freshKeys) {
    if (const std::optional<Edit> edit =
            settingPrefabOf(draft, paths, Field::Repeat, what, meshes, freshKeys)) {
        return *edit;
    }
    return failure(Text::tr("a path repeats a prefab, a model, a shape or a group"));
}

} // namespace diorama
