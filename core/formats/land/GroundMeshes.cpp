#include "core/formats/land/GroundMeshes.h"

#include "core/evaluate/land/LandGeometry.h"
#include "core/formats/land/ChunkCover.h"

#include <bit>

namespace diorama {
namespace {

/// A chunk's parts are numbered as the layers are, and then come these two.
constexpr size_t coloredPart = groundLayerCount;
constexpr size_t bakedPart = groundLayerCount + 1;

class GroundMesher {
public:
    GroundMesher(Package& package, const Node& terrain, GroundBlending blending)
        : m_package(package), m_terrain(terrain), m_palette(package.scene, terrain), m_blending(blending) {}

    /// With those around them that their pictures cover too.
    qint64 cellsToBake() const {
        qint64 count = 0;
        grid().chunks().forEach([&](glm::ivec2 chunk) {
            count += qint64(areaOf(cellsByPart(ChunkCover(m_palette, chunk))[bakedPart]).count());
        });
        return count;
    }

    void replaceChunks(int pixelsPerCell) {
        m_pixelsPerCell = pixelsPerCell;
        m_palette.readPictures(m_package, grid().step() / double(pixelsPerCell));
        for (Key key : m_package.scene.drawnChildren(m_terrain.key)) {
            const Node& node = *m_package.scene.find(key);
            if (const auto land = landGeometryOf(node); land && land->chunk) {
                m_package.scene.put(share(asMeshNode(node, *land)));
            }
        }
    }

private:
    using Cells = std::vector<glm::ivec2>;

    const TerrainGrid& grid() const { return m_palette.ground().grid; }

    static GridRect areaOf(const Cells& cells) {
        GridRect area;
        for (glm::ivec2 cell : cells) {
            area = area | GridRect{cell, cell};
        }
        return area;
    }

    std::array<Cells, bakedPart + 1> cellsByPart(const ChunkCover& cover) const {
        std::array<Cells, bakedPart + 1> parts;
        cover.cells().forEach([&](glm::ivec2 cell) {
            const LayerSet layers = cover.layersIn(cell);
            if (layers.count() == 1) {
                parts[size_t(std::countr_zero(layers.to_ulong()))].push_back(cell);
            } else {
                const bool isBaked = m_blending == GroundBlending::Pictures ||
                                     (m_blending == GroundBlending::Either && m_palette.hasPicture(layers));
                parts[isBaked ? bakedPart : coloredPart].push_back(cell);
            }
        });
        return parts;
    }

    Node asMeshNode(const Node& chunk, const LandGeometry& land) {
        const ChunkCover cover(m_palette, *land.chunk);
        const auto parts = cellsByPart(cover);
        StoredMesh mesh{.name = displayName(m_terrain) + u' ' + chunk.name};
        Properties::Members materials;
        for (size_t index = 0; index < parts.size(); ++index) {
            if (parts[index].empty()) {
                continue;
            }
            StoredPart& part = mesh.parts.emplace_back();
            const Cells samples = addTriangles(part, cover, parts[index]);
            if (index == bakedPart) {
                part.material = blendAt(cover, samples, mesh.name);
                addBakedPicture(part, cover, samples, parts[index]);
            } else if (index == coloredPart) {
                part.material = blendAt(cover, samples, displayName(m_terrain) + " blend");
                addColors(part, cover, samples);
            } else {
                giveLayer(part, index, materials);
            }
        }
        const MeshRef stored{m_package.addMesh(std::move(mesh)), land.bounds.min, land.bounds.max};
        return Node{chunk.key, Kind::Mesh, chunk.name, chunk.parent, chunk.order}
            .with(Field::Mesh, stored)
            .with(Field::Materials, Properties::fromMembers(materials).value_or(Properties()));
    }

    /// They are those of `Ground::meshOfChunk`. It returns the sample of each vertex.
    Cells addTriangles(StoredPart& part, const ChunkCover& cover, const Cells& cells) const {
        constexpr auto unused = std::numeric_limits<quint32>::max();
        constexpr std::array<glm::ivec2, 6> corners{{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};
        std::vector<quint32> vertices(cover.samples().count(), unused);
        Cells samples;
        for (glm::ivec2 cell : cells) {
            for (glm::ivec2 corner : corners) {
                const glm::ivec2 sample = cell + corner;
                quint32& vertex = vertices[cover.samples().indexOf(sample)];
                if (vertex == unused) {
                    vertex = quint32(samples.size());
                    samples.push_back(sample);
                    const glm::vec2 place = grid().placeOf(sample);
                    part.positions.emplace_back(place.x, m_palette.ground().height(sample), place.y);
                    part.normals.push_back(m_palette.ground().normal(sample) + 0.0F);
                    part.uvs.push_back(place);
                }
                part.indices.push_back(vertex);
            }
        }
        return samples;
    }

    /// A material node is named, and not copied, so that the ground shares it with whatever else has it.
    void giveLayer(StoredPart& part, size_t layer, Properties::Members& materials) const {
        const ResolvedMaterial& look = m_palette.look(layer);
        if (look.key != noKey && (layer != size_t(GroundLayer::Own) || !m_terrain.has(Field::Color))) {
            part.material = {.name = QString::number(layer), .metresPerUv = 1};
            materials.append({part.material.name, QByteArray::number(quint64(look.key))});
            return;
        }
        part.material = look.material;
        part.material.name = displayName(m_terrain);
        for (glm::vec2& uv : part.uvs) {
            uv = look.uvTransform * glm::vec3(uv, 1);
        }
    }

    Material blendAt(const ChunkCover& cover, const Cells& samples, const QString& name) const {
        LayerWeights shares{};
        for (glm::ivec2 sample : samples) {
            std::ranges::transform(shares, cover.weights(sample), shares.begin(), std::plus());
        }
        Material material = m_palette.blendOf(shares);
        material.name = name;
        return material;
    }

    void addColors(StoredPart& part, const ChunkCover& cover, const Cells& samples) const {
        for (glm::ivec2 sample : samples) {
            const glm::vec3 color = glm::min(m_palette.meanColor(cover.weights(sample)), 1.0F);
            part.colors.emplace_back(glm::round(glm::vec4(color, 1) * 65535.0F));
        }
    }

    void addBakedPicture(StoredPart& part, const ChunkCover& cover, const Cells& samples,
                         const Cells& cells) {
        // Between plain colours, filtering gives nearly all that more pixels would.
        constexpr int enoughForColors = 2;
        const bool hasPicture = std::ranges::any_of(
            cells, [&](glm::ivec2 cell) { return m_palette.hasPicture(cover.layersIn(cell)); });
        const int pixelsPerCell = hasPicture ? m_pixelsPerCell : std::min(m_pixelsPerCell, enoughForColors);
        const GridRect area = areaOf(cells);
        const QByteArray picture = cover.bake(area, pixelsPerCell);
        const AssetName name = AssetName::of(picture);
        m_package.made.insert(name, picture);
        part.material.texture(Slot::Color) = {.picture = name, .wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp};
        std::ranges::transform(samples, part.uvs.begin(), [&](glm::ivec2 sample) {
            return ChunkCover::uvOf(sample, area, pixelsPerCell);
        });
    }

    Package& m_package;
    Node m_terrain;
    GroundPalette m_palette;
    GroundBlending m_blending;
    int m_pixelsPerCell = 1;
};

} // namespace

void makeGroundMeshes(Package& package, GroundBlending blending) {
    std::vector<Node> terrains;
    package.forEachShown([&](const Node& node, const glm::dmat4&) {
        if (const auto land = landGeometryOf(node); land && land->ground && !land->chunk) {
            terrains.push_back(node);
        }
    });
    qint64 cells = 1;
    for (const Node& terrain : terrains) {
        cells += GroundMesher(package, terrain, blending).cellsToBake();
    }
    const auto affordable = int(std::sqrt(double(maxBakedGroundPixels) / double(cells)));
    for (const Node& terrain : terrains) {
        GroundMesher(package, terrain, blending)
            .replaceChunks(std::clamp(affordable, 1, maxBakedPixelsPerCell));
    }
}

} // namespace diorama
