#include "ui/viewport/draw/GpuTerrain.h"

#include "core/evaluate/land/GroundLooks.h"
#include "core/evaluate/land/LandGeometry.h"
#include "core/geometry/terrain/TileChanges.h"

#include <Qt3DRender/QAbstractTexture>
#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

constexpr auto firstPaintLayer = size_t(GroundLayer::FirstPaint);

/// A gap among the paints stays, so that a new paint moves no other's weights.
std::vector<size_t> layersInUse(const Ground& ground) {
    std::vector<size_t> layers{0};
    for (size_t layer = 1; layer < groundLayerCount; ++layer) {
        const size_t count = layer < firstPaintLayer ? 1 : groundLayerCount - layer;
        if (std::ranges::any_of(std::span(ground.materials).subspan(layer, count),
                                [](Key material) { return material != noKey; })) {
            layers.push_back(layer);
        }
    }
    return layers;
}

/// Whether equal tiles give both the same weights.
bool haveSameRules(const Ground& one, const Ground& other) {
    return std::equal(one.materials.begin(), one.materials.begin() + firstPaintLayer,
                      other.materials.begin()) &&
           one.lowBelow == other.lowBelow && one.highAbove == other.highAbove &&
           one.slopeAngle == other.slopeAngle;
}

QRect texelsOf(const GridRect& samples) {
    return {samples.min.x, samples.min.y, samples.size().x, samples.size().y};
}

} // namespace

bool GpuTerrain::follow(const PlacedTerrain& placed, const Scene& scene, quint64 materialRevision) {
    const PlacedTerrain old = std::exchange(m_placed, placed);
    const bool hasMoved = old.world != placed.world;
    if (std::exchange(m_materialRevision, materialRevision) == materialRevision && old.node == placed.node) {
        return hasMoved;
    }
    const Ground& ground = placed.ground();
    const std::vector<size_t> layers = layersInUse(ground);
    const auto looks = looksOfLayers(scene, *placed.node, ground);
    m_looks.clear();
    for (size_t layer : layers) {
        m_looks.push_back(looks[layer]);
    }
    const int pages = int(layers.size()) / 4 + 1;
    if (!m_written || m_written->grid != ground.grid || m_pages != pages) {
        makeTextures(ground, pages);
    }
    writeSurface(ground, layers);
    return writeHeights(ground) || hasMoved;
}

void GpuTerrain::freeTextures() {
    if (m_heights) {
        m_engine.forgetCalls();
    }
    for (GpuTexture** texture : {&m_heights, &m_errors, &m_surface}) {
        delete std::exchange(*texture, nullptr);
    }
    m_levels = {};
    m_written.reset();
}

void GpuTerrain::addShapeTo(Uniforms& uniforms, glm::dvec3 origin) const {
    const TerrainGrid& grid = m_levels.grid();
    uniforms.set("heights", m_heights)
        .set("cellErrors", m_errors)
        .set("sampleGrid", glm::vec4(grid.step(), -grid.extent / 2.0))
        .set("toPlace", glm::translate(glm::dmat4(1), -origin) * m_placed.world);
}

void GpuTerrain::makeTextures(const Ground& ground, int pages) {
    freeTextures();
    const QSize size = texelsOf(ground.grid.all()).size();
    const glm::ivec2 chunks = ground.grid.chunks().size();
    m_heights = makeTexture(m_engine.owner(), Texels::OneFloat, size);
    m_errors =
        makeTexture(m_engine.owner(), Texels::TwoFloats, {chunks.x * tileSide, chunks.y * tileSide / 2});
    m_surface = makePagedTexture(m_engine.owner(), size, pages);
    m_pages = pages;
}

bool GpuTerrain::writeHeights(const Ground& ground) {
    bool hasChanged = false;
    m_levels.follow(
        ground, [&](glm::ivec2 chunk, const std::vector<float>& heights, const CellErrors& errors) {
            writeTexels(m_heights, texelsOf(ground.grid.samplesOfChunk(chunk)), bytesOf(heights));
            writeTexels(m_errors, {chunk.x * tileSide, chunk.y * tileSide / 2, tileSide, tileSide / 2},
                        {reinterpret_cast<const char*>(errors.data()), qsizetype{sizeof(errors)}});
            hasChanged = true;
        });
    return hasChanged;
}

void GpuTerrain::writeSurface(const Ground& ground, const std::vector<size_t>& layers) {
    const TerrainGrid& grid = ground.grid;
    const bool isAllStale = !m_written || !haveSameRules(*m_written, ground);
    grid.tiles().forEach([&](glm::ivec2 tile) {
        GridRect stale = grid.samplesOfTile(tile);
        if (!isAllStale) {
            stale = changedWithin(grid, tile, m_written->paint, ground.paint);
            if (const GridRect moved = changedWithin(grid, tile, m_written->heights, ground.heights);
                !moved.isEmpty()) {
                // A height tilts the normals beside it.
                stale = stale | (moved.grownBy(1) & grid.all());
            }
        }
        if (!stale.isEmpty()) {
            writeSurfaceWithin(stale, ground, layers);
        }
    });
    m_written = ground;
}

void GpuTerrain::writeSurfaceWithin(const GridRect& samples, const Ground& ground,
                                    const std::vector<size_t>& layers) {
    const size_t pageBytes = 4 * samples.count();
    std::vector<quint8> bytes(pageBytes * size_t(m_pages));
    size_t texel = 0;
    const auto put = [&](size_t channel, float value) {
        bytes[channel / 4 * pageBytes + texel + channel % 4] = quint8(int(2 * value + 1) / 2);
    };
    samples.forEach([&](glm::ivec2 sample) {
        // Level ground gets a whole number.
        const glm::vec3 normal = 127.0F * ground.normal(sample) + 127.0F;
        put(0, normal.x);
        put(1, normal.z);
        if (layers.size() > 1) {
            const LayerWeights weights = ground.weights(sample);
            for (size_t index = 1; index < layers.size(); ++index) {
                put(index + 1, 255 * weights[layers[index]]);
            }
        }
        texel += 4;
    });
    for (int page = 0; page < m_pages; ++page) {
        writeTexels(m_surface, texelsOf(samples), {&bytes[size_t(page) * pageBytes], qsizetype(pageBytes)},
                    page);
    }
}

} // namespace diorama::drawing
