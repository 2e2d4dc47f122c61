#include "ui/viewport/draw/GpuAssets.h"

#include "core/geometry/Edges.h"
#include "core/geometry/MetreTiling.h"
#include "core/geometry/terrain/TerrainGrid.h"

#include <Qt3DRender/QAbstractTexture>

namespace diorama::drawing {
namespace {

template <typename T>
Qt3DCore::QBuffer* borrowingBuffer(Qt3DCore::QNode* owner, const std::vector<T>& items) {
    const auto* bytes = reinterpret_cast<const char*>(items.data());
    return makeBuffer(owner, QByteArray::fromRawData(bytes, std::ssize(items) * qsizetype{sizeof(T)}));
}

std::vector<Attribute> attributesOf(Qt3DCore::QNode* owner, const Mesh& mesh) {
    Qt3DCore::QBuffer* vertices = borrowingBuffer(owner, mesh.vertices);
    std::vector<Attribute> attributes{
        {"vertexPosition", vertices, 3, offsetof(Vertex, position), sizeof(Vertex)},
        {"vertexNormal", vertices, 3, offsetof(Vertex, normal), sizeof(Vertex)},
        {"vertexUv", vertices, 2, offsetof(Vertex, uv), sizeof(Vertex)},
        {"vertexSecondUv", vertices, 2, offsetof(Vertex, uv), sizeof(Vertex)}};
    if (!mesh.secondUvs.empty()) {
        attributes.back() = {"vertexSecondUv", borrowingBuffer(owner, mesh.secondUvs), 2, 0,
                             sizeof(glm::vec2)};
    }
    if (!mesh.colors.empty()) {
        attributes.push_back(
            {"vertexColor", borrowingBuffer(owner, mesh.colors), 4, 0, sizeof(glm::u16vec4), true});
    }
    if (!mesh.uvAxes.empty()) {
        Qt3DCore::QBuffer* axes = borrowingBuffer(owner, mesh.uvAxes);
        attributes.push_back({"vertexAcross", axes, 3, offsetof(UvAxes, across), sizeof(UvAxes)});
        attributes.push_back({"vertexUp", axes, 3, offsetof(UvAxes, up), sizeof(UvAxes)});
    }
    return attributes;
}

std::shared_ptr<const Mesh> atLevel(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level) {
    if (level == Level::Full) {
        return mesh;
    }
    if (kind != Kind::Mesh) {
        return {mesh, mesh.get() == meshOf(kind) ? meshOf(kind, Detail::Coarse) : mesh.get()};
    }
    return {mesh, &static_cast<const MeshWithLevels&>(*mesh).at(level)};
}

DrawRange linesBetween(Qt3DCore::QNode* owner, std::span<const Attribute> attributes,
                       const std::vector<quint32>& ends) {
    return {makeGeometry(owner, attributes, makeBuffer(owner, bytesOf(ends))), int(ends.size()), 0,
            Primitive::Lines};
}

DrawRange makeChunkGrid(Qt3DCore::QNode* owner, int level, Primitive primitive) {
    const GridRect corners{{0, 0}, glm::ivec2(tileSide >> level)};
    const auto width = quint32(corners.size().x);
    std::vector<glm::vec3> positions;
    std::vector<quint32> indices;
    corners.forEach([&](glm::ivec2 corner) {
        const auto first = quint32(positions.size());
        const quint32 last = first + width + 1;
        const glm::bvec2 hasNext = glm::lessThan(corner, corners.max);
        positions.emplace_back(corner.x << level, 0, corner.y << level);
        if (primitive == Primitive::Triangles && glm::all(hasNext)) {
            indices.insert(indices.end(), {first, last - 1, last, first, last, first + 1});
        }
        for (int axis = 0; primitive == Primitive::Lines && axis < 2; ++axis) {
            if (hasNext[axis]) {
                indices.insert(indices.end(), {first, first + (axis == 0 ? 1 : width)});
            }
        }
    });
    const Attribute position{"vertexPosition", makeBuffer(owner, bytesOf(positions)), 3, 0,
                             sizeof(glm::vec3)};
    return {makeGeometry(owner, {&position, 1}, makeBuffer(owner, bytesOf(indices))), int(indices.size()), 0,
            primitive};
}

} // namespace

DrawRange GpuAssets::part(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level, size_t part) {
    const Uploaded& held = uploaded(mesh, kind, level);
    const MeshPart& run = held.mesh->parts[part];
    return {held.triangles, int(run.indexCount), int(run.firstIndex)};
}

DrawRange GpuAssets::guidedPart(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level,
                                size_t part) {
    Uploaded& held = uploaded(mesh, kind, level);
    if (!held.guidedTriangles) {
        GuidedTriangles guided = guideTriangles(held.mesh->vertices, held.mesh->indices);
        held.guidedMesh = {.vertices = guided.spread(held.mesh->vertices),
                           .indices = std::move(guided.indices),
                           .colors = guided.spread(held.mesh->colors)};
        std::vector<Attribute> attributes = attributesOf(held.owner, held.guidedMesh);
        attributes.push_back(
            {"vertexGuide", makeBuffer(held.owner, bytesOf(guided.guides)), 4, 0, sizeof(TilingGuide)});
        held.guidedTriangles =
            makeGeometry(held.owner, attributes, borrowingBuffer(held.owner, held.guidedMesh.indices));
    }
    const MeshPart& run = held.mesh->parts[part];
    return {held.guidedTriangles, int(run.indexCount), int(run.firstIndex)};
}

DrawRange GpuAssets::edges(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level) {
    Uploaded& held = uploaded(mesh, kind, level);
    if (!held.edges.geometry) {
        held.edges = linesBetween(held.owner, held.attributes, edgesOf(*held.mesh));
    }
    return held.edges;
}

DrawRange GpuAssets::outline(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level) {
    Uploaded& held = uploaded(mesh, kind, level);
    if (!held.outline.geometry && held.mesh->triangleCount() <= maxTidiedTriangles) {
        held.outline = linesBetween(held.owner, held.attributes, outlineOf(*held.mesh));
    }
    return held.outline;
}

DrawRange GpuAssets::chunkGrid(int level, Primitive primitive) {
    DrawRange& grid = m_chunkGrids[{level, primitive}];
    if (!grid.geometry) {
        grid = makeChunkGrid(m_engine.owner(), level, primitive);
    }
    return grid;
}

GpuTexture* GpuAssets::texture(const QImage& picture, const Texture& use, Slot slot) {
    const bool holdsColors = slot == Slot::Color || slot == Slot::Emission;
    GpuTexture*& texture = m_textures[{use.picture, holdsColors, use.wrapU, use.wrapV, use.isPixelated}];
    if (!texture) {
        texture = makePictureTexture(m_engine.owner(), picture, use, holdsColors);
    }
    return texture;
}

void GpuAssets::keepOnly(const QSet<const Mesh*>& meshes, const QSet<AssetName>& pictures) {
    std::erase_if(m_meshes, [&](const auto& entry) {
        const bool isUnused = !meshes.contains(entry.first);
        if (isUnused) {
            m_engine.forgetCalls();
            for (const auto& level : entry.second) {
                delete level.second.owner;
            }
        }
        return isUnused;
    });
    std::erase_if(m_textures, [&](const auto& entry) {
        const bool isUnused = !pictures.contains(std::get<AssetName>(entry.first));
        if (isUnused) {
            m_engine.forgetCalls();
            delete entry.second;
        }
        return isUnused;
    });
}

GpuAssets::Uploaded& GpuAssets::uploaded(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level) {
    std::map<Level, Uploaded>& levels = m_meshes[mesh.get()];
    // The original stays alive for as long as its address names it.
    levels[Level::Full].mesh = mesh;
    Uploaded& held = levels[level];
    if (!held.owner) {
        held.mesh = atLevel(mesh, kind, level);
        held.owner = new Qt3DCore::QNode(m_engine.owner());
        held.attributes = attributesOf(held.owner, *held.mesh);
        held.triangles =
            makeGeometry(held.owner, held.attributes, borrowingBuffer(held.owner, held.mesh->indices));
    }
    return held;
}

} // namespace diorama::drawing
