#include "ui/panels/prefabs/PrefabPictures.h"

#include "core/authoring/prefabs/Specimen.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/NodeMaterial.h"
#include "core/evaluate/WorldTransform.h"
#include "core/geometry/Raster.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama {
namespace {

/// Enough for a screen of twice the usual density.
constexpr int side = 96;
/// What comes after these is left out of the picture.
constexpr qsizetype maxPieces = 5000;
constexpr qsizetype maxTriangles = 5'000'000;

/// The triangles of a mesh that have one material.
struct PaintedPart {
    PlacedMesh placed;
    const MeshPart* part = nullptr;
    glm::vec3 color{1};
    glm::vec3 glow{0};
    QImage picture;
    glm::mat3 toPicture{1};
};

glm::vec3 texelOf(const QImage& picture, glm::vec2 place) {
    const glm::vec2 pixel = glm::fract(place) * glm::vec2(picture.width(), picture.height());
    if (!(pixel.x < float(picture.width()) && pixel.y < float(picture.height()))) {
        return glm::vec3(1);
    }
    return linearOf(Color::fromRgb(picture.pixel(int(pixel.x), int(pixel.y))));
}

void drawPiece(Raster& raster, const PaintedPart& piece, const glm::dmat4& toPixels) {
    const Mesh& mesh = *piece.placed.mesh;
    const glm::dmat4 matrix = toPixels * piece.placed.matrix;
    for (quint32 done = 0; done < piece.part->indexCount; done += 3) {
        std::array<glm::vec3, 3> corners{};
        glm::mat3x2 uvs(0);
        for (int corner = 0; corner < 3; ++corner) {
            const Vertex& vertex = mesh.vertices[mesh.indices[piece.part->firstIndex + done + corner]];
            corners.at(corner) = matrix * glm::dvec4(vertex.position, 1);
            uvs[corner] = vertex.uv;
        }
        const float light = Raster::lightOn(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        raster.draw(corners, [&](glm::vec3 weights) {
            const glm::vec3 texel = texelOf(piece.picture, piece.toPicture * glm::vec3(uvs * weights, 1));
            return std::optional(piece.color * texel * light + piece.glow);
        });
    }
}

/// Null if there is nothing to see.
QImage pictureFrom(const QList<PaintedPart>& pieces) {
    Bounds seen;
    for (const PaintedPart& piece : pieces) {
        seen.include(piece.placed.mesh->bounds.transformed(Raster::view() * piece.placed.matrix));
    }
    Raster raster(2 * side);
    const std::optional<glm::dmat4> toPixels = raster.framing(seen);
    if (!toPixels) {
        return {};
    }
    for (const PaintedPart& piece : pieces) {
        drawPiece(raster, piece, *toPixels);
    }
    const auto pixels = raster.halved();
    return QImage(pixels.front().data(), side, side, QImage::Format_RGBA8888).copy();
}

} // namespace

PrefabPictures::PrefabPictures(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::changed, this, [this](const Patch& patch) {
        for (const Change& change : patch) {
            if (change.node().kind == Kind::Material) {
                ++m_generation;
                emit outdated();
            } else if (!change.after) {
                m_entries.remove(change.key());
            }
        }
    });
    // An earlier step may have had other materials.
    connect(&workspace.people(), &People::readOnlyChanged, this, [this] {
        ++m_generation;
        emit outdated();
    });
    connect(&workspace.assets(), &AssetCache::arrived, this, [this] {
        for (Entry& entry : m_entries) {
            if (std::exchange(entry.lacksAssets, false)) {
                entry.version = {};
                emit outdated();
            }
        }
    });
}

QImage PrefabPictures::pictureOf(Key prefab) {
    const Evaluator& draft = m_workspace.evaluated();
    const std::pair version(draft.prefabs().nesting().measures().value(prefab).version, m_generation);
    Entry& entry = m_entries[prefab];
    if (entry.version != version && !entry.isBeingDrawn) {
        entry.version = version;
        entry.isBeingDrawn = true;
        m_jobs.run([stored = draft.stored(), prefab] { return specimenOf(stored, prefab); },
                   [this, prefab](const Scene& specimen) { draw(prefab, specimen); });
    }
    return entry.picture;
}

void PrefabPictures::draw(Key prefab, const Scene& specimen) {
    AssetCache& assets = m_workspace.assets();
    QList<PaintedPart> pieces;
    qsizetype triangles = 0;
    bool lacksAssets = false;
    walk(specimen, noKey, [&](const Node& node, const glm::dmat4& world) {
        if (!node.get<bool>(Field::Visible) || pieces.size() >= maxPieces || triangles >= maxTriangles) {
            return false;
        }
        if (!hasSurface(node.kind)) {
            return true;
        }
        const std::shared_ptr<const Mesh> mesh = assets.meshOf(node);
        const PlacedMesh placed = placedMesh(node, world, mesh);
        lacksAssets = lacksAssets || !mesh;
        triangles += placed.mesh->triangleCount();
        for (const MeshPart& part : placed.mesh->parts) {
            const ResolvedMaterial resolved = resolveMaterial(specimen, node, part.material);
            const Material& material = resolved.material;
            const Texture& texture = material.texture(Slot::Color);
            const bool glowsAllOver = material.texture(Slot::Emission).picture.isNull();
            pieces.append({placed, &part, material.color, glowsAllOver ? material.emission : glm::vec3(0),
                           texture.picture.isNull() ? QImage() : assets.picture(texture.picture),
                           resolved.toPicture(texture)});
            lacksAssets = lacksAssets || pieces.last().picture.isNull() != texture.picture.isNull();
        }
        return true;
    });
    m_entries[prefab].lacksAssets = lacksAssets;
    m_jobs.run([pieces] { return pictureFrom(pieces); },
               [this, prefab](const QImage& picture) {
                   m_entries[prefab].picture = picture;
                   m_entries[prefab].isBeingDrawn = false;
                   emit drawn();
               });
}

} // namespace diorama
