// Meshes and pictures on the GPU: one copy of each, however many nodes use it.
#pragma once

#include "ui/assets/LevelOfDetail.h"
#include "ui/viewport/gpu/Engine.h"
#include "ui/viewport/gpu/Textures.h"

#include <QSet>

namespace diorama::drawing {

class GpuAssets {
public:
    explicit GpuAssets(Engine& engine) : m_engine(engine), m_dots(makeDotGeometry(engine.owner())) {}

    /// These three send the mesh up when it is first asked for.
    DrawRange part(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level, size_t part);
    /// With the guides for tiling by the metre.
    DrawRange guidedPart(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level, size_t part);
    DrawRange edges(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level);
    /// Only the sharp ones. None, for a mesh that is too large to search for them.
    DrawRange outline(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level);
    /// The cells of a terrain's chunk at that level, as triangles or as lines.
    DrawRange chunkGrid(int level, Primitive primitive);
    DrawRange dots(int count) const { return {m_dots, count, 0, Primitive::Dots}; }
    GpuTexture* texture(const QImage& picture, const Texture& use, Slot slot);

    void keepOnly(const QSet<const Mesh*>& meshes, const QSet<AssetName>& pictures);
    qsizetype meshCount() const { return std::ssize(m_meshes); }

private:
    struct Uploaded {
        /// The buffers read its memory.
        std::shared_ptr<const Mesh> mesh;
        Qt3DCore::QNode* owner = nullptr;
        std::vector<Attribute> attributes;
        Qt3DCore::QGeometry* triangles = nullptr;
        DrawRange edges;
        DrawRange outline;
        /// With its vertices split by their guides. Buffers read its memory too.
        Mesh guidedMesh;
        Qt3DCore::QGeometry* guidedTriangles = nullptr;
    };

    /// A picture, whether it holds colours, and how it is sampled.
    using TextureName = std::tuple<AssetName, bool, Wrap, Wrap, bool>;

    Uploaded& uploaded(const std::shared_ptr<const Mesh>& mesh, Kind kind, Level level);

    Engine& m_engine;
    Qt3DCore::QGeometry* m_dots;
    std::map<const Mesh*, std::map<Level, Uploaded>> m_meshes;
    std::map<std::pair<int, Primitive>, DrawRange> m_chunkGrids;
    std::map<TextureName, GpuTexture*> m_textures;
};

} // namespace diorama::drawing
