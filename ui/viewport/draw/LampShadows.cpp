#include "ui/viewport/draw/LampShadows.h"

#include "ui/viewport/OpenGl.h"

#include <glm/ext/matrix_transform.hpp>

#include <bit>

namespace diorama::drawing {
namespace {

static_assert(std::max(cubeFaces, maxShadowedLamps) * lampMapSide <= neededTextureSide);

/// For each face. It is the same in every frame, so that a change of quality draws no map again.
constexpr Quality lampMapQuality{.triangles = 200'000};

} // namespace

LampShadows::LampShadows(Engine& engine, GpuScene& gpuScene)
    : m_gpuScene(gpuScene), m_pass(engine, gpuScene, nullptr, makeTexture(engine.owner(), Texels::Shadows)) {}

void LampShadows::prepare(const std::vector<Lamp>& lamps, glm::dvec3 origin, Uniforms& uniforms) {
    if (const auto rows = size_t(std::ranges::max(lamps, {}, &Lamp::row).row) + 1; rows > m_rows.size()) {
        // A texture that grows loses what it held.
        m_rows.assign(std::bit_ceil(rows), {});
    }
    std::array<glm::vec4, maxShadowedLamps> places{};
    std::vector<Lamp> stale;
    for (const Lamp& lamp : lamps) {
        if (lamp.hasShadows()) {
            places[size_t(lamp.row)] = {lamp.position - origin, nearLimitOf(lamp)};
            if (catchUp(lamp)) {
                stale.push_back(lamp);
            }
        }
    }
    const glm::vec3 square = 1.0F / glm::vec3(cubeFaces, m_rows.size(), lampMapSide);
    uniforms.set("lampShadows", m_pass.depth()).set("mappedLamps", places).set("lampSquare", square);
    if (!stale.empty()) {
        m_pass.uniforms().set("mappedLamps", places).set("lampSquare", square);
        redraw(stale, origin);
    }
}

bool LampShadows::catchUp(const Lamp& lamp) {
    Row& row = m_rows[size_t(lamp.row)];
    const std::bitset<cubeFaces> faces = litFacesOf(lamp);
    const bool isSameLamp = row.position == lamp.position && row.range == lamp.range && row.faces == faces;
    if (isSameLamp && row.revision == m_gpuScene.revision()) {
        return false;
    }
    const Row old =
        std::exchange(row, {lamp.position, lamp.range, faces, castersOf(lamp), m_gpuScene.revision()});
    return !isSameLamp || old.casters != row.casters;
}

std::vector<LampShadows::Caster> LampShadows::castersOf(const Lamp& lamp) const {
    const Instances& instances = m_gpuScene.instances();
    const auto isOpaque = [](const ResolvedMaterial& part) {
        return part.material.alphaMode == AlphaMode::Opaque;
    };
    std::vector<Caster> casters;
    for (size_t slot = 0; slot < instances.footprints().size(); ++slot) {
        const Footprint& shape = instances.footprints()[slot];
        if (shadesLamp(instances, shape, lamp)) {
            const bool isPlain = std::ranges::all_of(m_gpuScene.materialsOfBatch(shape.keyIndex), isOpaque);
            casters.push_back({instances.all()[slot].rows, m_gpuScene.meshOfBatch(shape.keyIndex),
                               isPlain ? 0 : m_gpuScene.lookRevision()});
        }
    }
    for (const auto& [key, terrain] : m_gpuScene.terrains()) {
        const glm::dmat4& world = terrain.placed().world;
        for (const TerrainLevels::Chunk& chunk : terrain.levels().chunks()) {
            const Bounds box = chunk.bounds.transformed(world);
            if (glm::distance(lamp.position, glm::clamp(lamp.position, box.min, box.max)) < lamp.range) {
                const glm::dmat4 toBox =
                    glm::scale(glm::translate(world, chunk.bounds.min), chunk.bounds.size());
                casters.push_back({glm::mat3x4(glm::transpose(toBox)), nullptr, 0, chunk.hash});
            }
        }
    }
    return casters;
}

void LampShadows::redraw(const std::vector<Lamp>& lamps, glm::dvec3 origin) {
    m_pass.begin({.size = glm::dvec2(cubeFaces, m_rows.size()) * double{lampMapSide}}, origin, false);
    const float rowHeight = 2 / float(m_rows.size());
    Batches casters;
    ChunkBatches chunks;
    for (const Lamp& lamp : lamps) {
        const float bottom = float(lamp.row) * rowHeight - 1;
        m_pass.fill({.fragment = "clear.frag", .depth = Depth::Replaced},
                    {-1, bottom, 1, bottom + rowHeight});
        for (int face = 0; face < cubeFaces; ++face) {
            if (m_rows[size_t(lamp.row)].faces[size_t(face)]) {
                const Frustum frustum = faceFrustumOf(lamp, face);
                const auto square = quint8(lamp.row * cubeFaces + face);
                merge(casters, m_gpuScene.culling(frustum, lampMapQuality).lampCasters(lamp, square));
                chunks = m_gpuScene.chunksInView(
                    frustum, lampMapQuality, [&](Marks) { return square; }, TerrainDetail::Surface,
                    std::move(chunks));
            }
        }
    }
    m_pass.drawLampDepths(casters);
    m_pass.drawLampDepths(chunks);
    m_pass.finish();
    m_mapsDrawn += std::ssize(lamps);
}

} // namespace diorama::drawing
