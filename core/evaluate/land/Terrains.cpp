#include "core/evaluate/land/Terrains.h"

#include "core/evaluate/WorldTransform.h"
#include "core/geometry/terrain/TileChanges.h"
#include "core/scene/Hierarchy.h"

#include <QSet>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

TerrainGrid gridOf(const Node& terrain) {
    return TerrainGrid::of(terrain.get<glm::vec2>(Field::Extent), terrain.get<int>(Field::Samples));
}

bool standsUpright(const glm::dmat4& world) {
    const auto isLevel = [](glm::dvec3 axis) { return std::abs(axis.y) < 1e-4 * glm::length(axis); };
    return isLevel(world[0]) && isLevel(world[2]) && std::hypot(world[1].x, world[1].z) < 1e-4 * world[1].y &&
           std::isnormal(glm::determinant(world));
}

Ground groundOf(const Node& terrain, const Sculpted& sculpted) {
    Ground ground{gridOf(terrain),
                  sculpted.heights,
                  sculpted.paint,
                  {noKey, terrain.get<Key>(Field::LowMaterial), terrain.get<Key>(Field::HighMaterial),
                   terrain.get<Key>(Field::SlopeMaterial)},
                  terrain.get<float>(Field::LowBelow),
                  terrain.get<float>(Field::HighAbove),
                  terrain.get<float>(Field::SlopeAngle)};
    std::ranges::copy(sculpted.paints, &ground.materials[size_t(GroundLayer::FirstPaint)]);
    return ground;
}

void removeChunksFrom(Scene& shown, Key terrain, qsizetype index) {
    for (; shown.contains(generatedKey(terrain, Kind::Terrain, index)); ++index) {
        shown.remove(generatedKey(terrain, Kind::Terrain, index));
    }
}

} // namespace

bool touches(const Regions& regions, const Bounds& box) {
    return std::ranges::any_of(regions, [&](const Bounds& region) {
        return region.min.x <= box.max.x && box.min.x <= region.max.x && region.min.z <= box.max.z &&
               box.min.z <= region.max.z;
    });
}

Regions Terrains::sculpt(const Scene& scene, StaleTerrains stale, const HeightPictureSource& pictures) {
    if (stale.isEmpty()) {
        return {};
    }
    const QMap<Key, StateRef> before = m_states;
    for (auto key = stale.keyBegin(); key != stale.keyEnd(); ++key) {
        if (!scene.find(*key, Kind::Terrain) || prefabAround(scene, *key) != noKey) {
            m_states.remove(*key);
        } else if (!m_states.contains(*key)) {
            m_states.insert(*key, nullptr);
        }
    }
    static const StateRef leftOut =
        std::make_shared<const State>(State{.problem = LandProblem::TooManySamples});
    const QSet<Key> past = pastTheLimit(scene);
    m_upright.clear();
    for (Key key : m_states.keys()) {
        const StateRef state = m_states.value(key);
        if (past.contains(key)) {
            m_states[key] = stale.contains(key) ? std::make_shared<const State>(*leftOut) : leftOut;
        } else if (stale.contains(key) || !state->isShown()) {
            m_states[key] = std::make_shared<const State>(sculpted(scene, key, stale.value(key), pictures));
        }
        if (m_states[key]->isUpright) {
            m_upright.append(m_states[key]);
        }
    }
    Regions regions;
    for (Key key : QSet(before.keyBegin(), before.keyEnd()) + QSet(m_states.keyBegin(), m_states.keyEnd())) {
        addDifferences(regions, before.value(key).get(), m_states.value(key).get(), GroundStage::Sculpted);
    }
    return regions;
}

Regions Terrains::level(const Scene& scene, const QMap<Key, RoadBed>& beds, bool areBedsNew, Scene& shown) {
    if (!areBedsNew && m_states.isSharedWith(m_levelled)) {
        return {};
    }
    Regions regions;
    for (const auto& [key, state] : std::as_const(m_levelled).asKeyValueRange()) {
        if (!m_states.contains(key)) {
            addDifferences(regions, state.get(), nullptr, GroundStage::Levelled);
            removeChunksFrom(shown, key, 0);
        }
    }
    m_upright.clear();
    for (Key key : m_states.keys()) {
        const StateRef old = m_levelled.value(key);
        if (m_states.value(key) != old || (areBedsNew && old->isUpright)) {
            State state = *m_states.value(key);
            state.levelled = state.sculpted;
            if (state.isUpright && !beds.isEmpty()) {
                TileReplay<HeightTile> replay(state.sculpted.grid, state.sculpted.heights);
                for (const RoadBed& bed : beds) {
                    addRoadBed(replay, bed, state.sculpted.grid, state.toWorld);
                }
                replay.keepIn(state.levelled.heights);
                replay.run(m_caches->heights);
            }
            addDifferences(regions, old.get(), &state, GroundStage::Levelled);
            show(shown, *scene.find(key), state);
            m_states[key] = std::make_shared<const State>(std::move(state));
        }
        if (m_states.value(key)->isUpright) {
            m_upright.append(m_states.value(key));
        }
    }
    m_levelled = m_states;
    return regions;
}

std::optional<double> Terrains::groundAt(glm::dvec3 point, GroundStage stage) const {
    std::optional<double> nearest;
    for (const StateRef& state : m_upright) {
        const glm::dvec4 local = state->fromWorld * glm::dvec4(point, 1);
        if (const auto height = state->at(stage).heightAt({local.x, local.z})) {
            const double found = (state->toWorld * glm::dvec4(local.x, *height, local.z, 1)).y;
            nearest = nearest && std::abs(*nearest - point.y) <= std::abs(found - point.y) ? nearest : found;
        }
    }
    return nearest;
}

/// Those with the highest keys are the ones left out.
QSet<Key> Terrains::pastTheLimit(const Scene& scene) const {
    QSet<Key> past;
    qsizetype count = 0;
    qsizetype samples = 0;
    for (auto key = m_states.keyBegin(); key != m_states.keyEnd(); ++key) {
        samples += qsizetype(gridOf(*scene.find(*key)).all().count());
        if (++count > maxTerrains || samples > maxTerrainSamples) {
            past.insert(*key);
        }
    }
    return past;
}

Terrains::State Terrains::sculpted(const Scene& scene, Key key, qsizetype firstChangedRow,
                                   const HeightPictureSource& pictures) const {
    const Node& terrain = *scene.find(key);
    const StateRef old = m_states.value(key);
    State state = old ? *old : State();
    state.toWorld = worldMatrix(scene, key);
    state.isUpright = standsUpright(state.toWorld);
    state.fromWorld = state.isUpright ? glm::inverse(state.toWorld) : glm::dmat4(1);
    const auto name = terrain.get<AssetName>(Field::HeightPicture);
    // One that is missing is asked for again only when the terrain itself has changed, and not for a stroke.
    if (std::exchange(state.pictureName, name) != name ||
        (!state.picture && firstChangedRow == noChangedRow)) {
        state.picture = name.isNull() || !pictures ? nullptr : pictures(name);
    }
    const bool lacksPicture = !name.isNull() && !state.picture;
    const TerrainBase base{gridOf(terrain), lacksPicture ? 0 : terrain.get<float>(Field::Relief),
                           terrain.get<float>(Field::HillSize), terrain.get<int>(Field::Seed), state.picture};
    state.strokes.follow(scene, key, base, firstChangedRow, *m_caches);
    const Sculpted& result = state.strokes.result();
    state.sculpted = groundOf(terrain, result);
    state.problem =
        lacksPicture && result.problem == LandProblem::None ? LandProblem::NoPicture : result.problem;
    return state;
}

void Terrains::addDifferences(Regions& regions, const State* before, const State* after, GroundStage stage) {
    const auto add = [&](const State& state, const GridRect& samples) {
        const glm::dvec2 low = state.sculpted.grid.placeOf(samples.min - 1);
        const glm::dvec2 high = state.sculpted.grid.placeOf(samples.max + 1);
        regions.push_back(Bounds{{low.x, 0, low.y}, {high.x, 0, high.y}}.transformed(state.toWorld));
    };
    if (before == after) {
        return;
    }
    if (!before || !after || !before->isUpright || !after->isUpright || before->toWorld != after->toWorld ||
        before->sculpted.grid != after->sculpted.grid) {
        for (const State* state : {before, after}) {
            if (state && state->isUpright) {
                add(*state, state->sculpted.grid.all());
            }
        }
        return;
    }
    const TerrainGrid& grid = after->sculpted.grid;
    grid.tiles().forEach([&](glm::ivec2 tile) {
        const GridRect changed =
            changedWithin(grid, tile, before->at(stage).heights, after->at(stage).heights);
        if (!changed.isEmpty()) {
            add(*after, changed);
        }
    });
}

void Terrains::show(Scene& shown, const Node& terrain, const State& state) {
    const Ground& ground = state.levelled;
    const GridRect chunks = state.isShown() ? ground.grid.chunks() : GridRect();
    Digest whole = digestOfValues(state.problem);
    chunks.forEach([&](glm::ivec2 chunk) {
        const Key key = generatedKey(terrain.key, Kind::Terrain, qsizetype(chunks.indexOf(chunk)));
        const Digest digest = ground.digestOfChunk(chunk);
        whole = digestOfValues(whole, digest);
        if (const Node* old = shown.find(key); old && old->get<Derived>(Field::Geometry).digest == digest) {
            return;
        }
        const auto geometry = std::make_shared<LandGeometry>();
        geometry->ground = ground.aroundChunk(chunk);
        geometry->chunk = chunk;
        geometry->bounds = ground.boundsOfChunk(chunk);
        const QString name = QStringLiteral("Chunk %1 %2").arg(chunk.x).arg(chunk.y);
        shown.put(share(
            Node{key, Kind::Terrain, name, terrain.key}.with(Field::Geometry, Derived{geometry, digest})));
    });
    removeChunksFrom(shown, terrain.key, qsizetype(chunks.count()));
    const auto geometry = std::make_shared<LandGeometry>();
    geometry->ground = state.isShown() ? std::optional(ground) : std::nullopt;
    geometry->problem = state.problem;
    shown.put(share(terrain.with(Field::Geometry, Derived{geometry, whole})));
}

} // namespace diorama
