#include "ui/viewport/draw/GpuAssets.h"

#include "ui/viewport/batching/Edges.h"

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
    return attributes;
}

std::shared_ptr<const Mesh> atLevel(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level) {
    if (level == Level::Full) {
        return mesh;
    }
    if (isShape(kind)) {
        return {mesh, meshOf(kind, Detail::Coarse)};
    }
    return {mesh, &static_cast<const MeshWithLevels&>(*mesh).at(level)};
}

} // namespace

DrawRange GpuAssets::part(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level, size_t part) {
    const Uploaded& held = uploaded(mesh, kind, level);
    const MeshPart& run = held.mesh->parts[part];
    return {held.triangles, int(run.indexCount), int(run.firstIndex)};
}

DrawRange GpuAssets::edges(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level) {
    Uploaded& held = uploaded(mesh, kind, level);
    if (!held.edges.geometry) {
        const std::vector<quint32> lines = edgesOf(*held.mesh);
        held.edges = {makeGeometry(held.owner, held.attributes, makeBuffer(held.owner, bytesOf(lines))),
                      int(lines.size()), 0, Primitive::Lines};
    }
    return held.edges;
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
