#include "core/problems/ShownChecks.h"

#include "core/evaluate/land/LandGeometry.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeGeometry.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

bool hasCutTrouble(const Scene& shown, const Node& node) {
    if (isCut(node)) {
        return node.get<bool>(Field::Visible) && !hasShapeToCut(shown, node);
    }
    // Asking makes the mesh, which a shape with no cuts can be spared.
    const auto geometry = isShape(node.kind) && node.has(Field::Geometry) ? geometryOf(node) : nullptr;
    return geometry && !geometry->parameters().solid.cuts.empty() && !cutProblemOf(shown, node).isEmpty();
}

LandProblem landTroubleOf(const Node& node) {
    const auto land = landGeometryOf(node);
    return land ? land->problem : LandProblem::None;
}

QSet<Key> keysToCheck(const Scene& before, const Scene& now) {
    QSet<Key> keys;
    QList<Key> rehung;
    const auto mayHaveTrouble = [](const NodeRef* node) {
        return node && !isGenerated((*node)->key) && (isCut(**node) || (*node)->has(Field::Geometry));
    };
    before.nodes().forEachDifference(now.nodes(), [&](const NodeRef* old, const NodeRef* node) {
        const Key key = (node ? *node : *old)->key;
        if (mayHaveTrouble(old) || mayHaveTrouble(node)) {
            keys.insert(key);
        }
        if (old && node && !isGenerated(key) &&
            ((*old)->parent != (*node)->parent || (*old)->kind != (*node)->kind)) {
            rehung.append(key);
        }
    });
    for (Key key : withDescendants(now, rehung)) {
        if (isCut(*now.find(key))) {
            keys.insert(key);
        }
    }
    return keys;
}

} // namespace

void ShownChecks::follow(ProblemList& list, const AssetChecks& assets) {
    QSet<Key> origins;
    for (Key key :
         keysToCheck(std::exchange(m_shown, list.shown), list.shown) + std::exchange(m_pictureless, {})) {
        if (const Key origin = m_origins.take(key); origin != noKey) {
            m_troubled.erase({origin, key});
            origins.insert(origin);
        }
        const Node* node = m_shown.find(key);
        LandProblem land = node ? landTroubleOf(*node) : LandProblem::None;
        if (land == LandProblem::NoPicture) {
            m_pictureless.insert(key);
            land = assets.lacks(node->get<AssetName>(Field::HeightPicture)) ? LandProblem::None : land;
        }
        if (node && (land != LandProblem::None || hasCutTrouble(m_shown, *node))) {
            const Key origin = isPart(*node) ? node->get<Key>(Field::Part) : key;
            m_origins.insert(key, origin);
            m_troubled.insert({origin, key});
            origins.insert(origin);
        }
    }
    for (Key origin : std::as_const(origins)) {
        list.remove(Problem{Problem::Cause::Cut, origin}.id());
        list.remove(Problem{Problem::Cause::Land, origin}.id());
        if (const auto first = m_troubled.lower_bound({origin, noKey});
            first != m_troubled.end() && first->first == origin) {
            const bool isOfLand = isLand(m_shown.find(first->second)->kind);
            list.put({.cause = isOfLand ? Problem::Cause::Land : Problem::Cause::Cut,
                      .key = origin,
                      .objects = {first->second}});
        }
    }
}

} // namespace diorama
