#include "core/evaluate/land/Paths.h"

#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/land/Riders.h"
#include "core/geometry/paths/Sweep.h"
#include "core/scene/Hierarchy.h"

#include <QSet>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// How far a road or a wall reaches into the ground, so that no gap shows under it. In metres.
constexpr double footingDepth = 0.4;

bool isShownPath(const Scene& scene, Key key) {
    return scene.find(key, Kind::Path) && prefabAround(scene, key) == noKey;
}

} // namespace

/// One path's points and line, in its own space.
class Paths::Layout {
public:
    Layout(const Scene& scene, Key key, const glm::dmat4& world, const Terrains& terrains)
        : m_path(*scene.find(key)), m_world(world), m_terrains(terrains),
          m_levels(m_path.has(Field::LevelsGround)),
          m_follows(m_path.has(Field::FollowsGround) && std::isnormal(glm::determinant(world))) {
        std::vector<glm::dvec3> places;
        const Drape onGround = drapeOn(m_levels ? GroundStage::Sculpted : GroundStage::Levelled);
        for (Key child : scene.children(key)) {
            if (const Node* point = scene.find(child, Kind::Point)) {
                places.push_back(m_follows ? onGround(point->transform.position)
                                           : glm::dvec3(point->transform.position));
                // What hangs under a point may ride on the ground, which has been worked out by now.
                const bool isMoved = m_follows && scene.childCount(child) == 0;
                m_points.push_back(isMoved ? point->with(Field::Position, glm::vec3(places.back())) : *point);
            }
        }
        if (!hasTooManyPoints()) {
            m_line =
                centrelineThrough(places, {m_path.has(Field::Smooth), m_path.has(Field::Closed), m_follows});
            m_line = m_follows && !m_levels ? m_line.draped(onGround) : m_line;
        }
    }

    const Node& path() const { return m_path; }
    bool hasTooManyPoints() const { return std::ssize(m_points) > maxPathPoints; }

    RoadBed bed() const {
        const double scale =
            std::max(glm::length(glm::dvec3(m_world[0])), glm::length(glm::dvec3(m_world[2])));
        RoadBed bed{
            {}, m_path.get<float>(Field::Width) * scale / 2, m_path.get<float>(Field::Shoulder) * scale};
        for (glm::dvec3 point : m_line.points) {
            bed.line.emplace_back(m_world * glm::dvec4(point, 1));
        }
        return bed;
    }

    Bounds footprint() const {
        if (!m_follows || m_points.empty()) {
            return {};
        }
        Bounds box;
        std::ranges::for_each(m_line.points, [&](glm::dvec3 point) { box.include(point); });
        std::ranges::for_each(m_points, [&](const Node& point) { box.include(point.transform.position); });
        // A mitre reaches up to three times as far as a straight edge.
        const double margin =
            3 * (m_path.get<float>(Field::Width) / 2 + std::abs(m_path.get<float>(Field::Sideways)));
        return Bounds{box.min - margin, box.max + margin}.transformed(m_world);
    }

    Centreline lineOfCopies() const {
        const Centreline beside = m_line.shiftedRight(m_path.get<float>(Field::Sideways));
        return m_follows ? beside.draped(drapeOn(GroundStage::Levelled)) : beside;
    }

    Repetition repetitionOf(const RepeatedPrefab& prefab) const {
        return {m_path.get<float>(Field::Spacing), m_path.get<float>(Field::Turn),
                m_path.get<bool>(Field::EndToEnd), m_path.get<bool>(Field::Upright), prefab.bounds};
    }

    void show(Scene& shown, LandProblem problem) const {
        for (const Node& point : m_points) {
            if (*shown.find(point.key) != point) {
                shown.put(share(point));
            }
        }
        const auto geometry = std::make_shared<LandGeometry>();
        geometry->line = m_line;
        geometry->triangles = m_path.has(Field::Carries) ? sweep(m_line, profile()) : Mesh();
        geometry->bounds = geometry->triangles.bounds;
        geometry->problem = problem;
        const Digest digest =
            digestOfValues(digestOfList(m_line.points), digestOfList(geometry->triangles.vertices), problem);
        if (const Node node = m_path.with(Field::Geometry, Derived{geometry, digest});
            node != *shown.find(node.key)) {
            shown.put(share(node));
        }
    }

private:
    Drape drapeOn(GroundStage stage) const {
        return [this, stage, up = glm::inverse(glm::dmat3(m_world))[1]](glm::dvec3 point) {
            const glm::dvec3 inWorld = m_world * glm::dvec4(point, 1);
            return point + up * (m_terrains.groundAt(inWorld, stage).value_or(inWorld.y) - inWorld.y);
        };
    }

    SweepProfile profile() const {
        const bool isWall = m_path.get<QString>(Field::Carries) == u"wall";
        return {m_path.get<float>(Field::Width), isWall ? m_path.get<float>(Field::Height) : roadThickness,
                m_follows || m_levels ? footingDepth : 0, isWall,
                m_follows && !m_levels && !isWall ? drapeOn(GroundStage::Levelled) : Drape()};
    }

    const Node& m_path;
    glm::dmat4 m_world;
    const Terrains& m_terrains;
    bool m_levels;
    bool m_follows;
    std::vector<Node> m_points;
    Centreline m_line;
};

bool Paths::layBeds(const Scene& scene, QSet<Key>& stale, const Regions& sculpted, const Terrains& terrains) {
    for (auto key = m_beds.keyBegin(); !sculpted.empty() && key != m_beds.keyEnd(); ++key) {
        if (touches(sculpted, m_states.value(*key).footprint)) {
            stale.insert(*key);
        }
    }
    bool hasChanged = false;
    for (Key key : std::as_const(stale)) {
        if (isShownPath(scene, key) && scene.find(key)->has(Field::LevelsGround)) {
            const RoadBed bed = Layout(scene, key, worldMatrix(scene, key), terrains).bed();
            if (!m_beds.contains(key) || m_beds.value(key) != bed) {
                m_beds.insert(key, bed);
                hasChanged = true;
            }
        } else if (m_beds.contains(key)) {
            m_beds.remove(key);
            hasChanged = true;
        }
    }
    return hasChanged;
}

void Paths::follow(const Expander& prefabs, QSet<Key> stale, const Regions& levelled,
                   const Terrains& terrains, Scene& shown) {
    const Scene& scene = prefabs.shown();
    for (const auto& [key, state] : std::as_const(m_states).asKeyValueRange()) {
        if (touches(levelled, state.footprint) || RepeatedPrefab::versionOf(prefabs, state.prefab) !=
                                                      (state.repeated ? state.repeated->version : Digest())) {
            stale.insert(key);
        }
    }
    if (stale.isEmpty()) {
        return;
    }
    std::map<Key, Layout> layouts;
    const auto layOut = [&](Key key) -> const Layout& {
        return layouts.try_emplace(key, scene, key, worldMatrix(shown, key), terrains).first->second;
    };
    for (Key key : std::as_const(stale)) {
        if (isShownPath(scene, key)) {
            m_states.insert(key, stateOf(prefabs, layOut(key)));
        } else if (m_states.remove(key) > 0) {
            showCopies(shown, key, nullptr, {});
        }
    }
    std::ranges::for_each(shareOutCopies(), layOut);
    for (const auto& [key, layout] : layouts) {
        const State state = m_states.value(key);
        layout.show(shown, layout.hasTooManyPoints()                 ? LandProblem::TooManyPoints
                           : state.nodeCount > 0 && !state.hasCopies ? LandProblem::TooManyCopies
                                                                     : LandProblem::None);
        showCopies(shown, key, state.repeated.get(),
                   state.hasCopies ? copiesAlong(layout.lineOfCopies(), layout.repetitionOf(*state.repeated))
                                   : std::vector<Transform>());
    }
}

Paths::State Paths::stateOf(const Expander& prefabs, const Layout& layout) const {
    State state{layout.footprint(), layout.path().get<Key>(Field::Repeat),
                m_states.value(layout.path().key).repeated};
    if (!state.repeated || state.repeated->version != RepeatedPrefab::versionOf(prefabs, state.prefab)) {
        state.repeated = RepeatedPrefab::of(prefabs, state.prefab);
    }
    if (state.repeated) {
        state.nodeCount = copyCountAlong(layout.lineOfCopies(), layout.repetitionOf(*state.repeated)) *
                          double(state.repeated->nodes.size());
    }
    return state;
}

QList<Key> Paths::shareOutCopies() {
    QList<Key> changed;
    double total = 0;
    for (auto state = m_states.begin(); state != m_states.end(); ++state) {
        const bool fits = state->nodeCount > 0 && state->nodeCount <= maxNodesAlongPath &&
                          total + state->nodeCount <= maxNodesAlongPaths;
        total += fits ? state->nodeCount : 0;
        if (std::exchange(state->hasCopies, fits) != fits) {
            changed.append(state.key());
        }
    }
    return changed;
}

} // namespace diorama
