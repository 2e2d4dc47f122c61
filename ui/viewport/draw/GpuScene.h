// The scene as the GPU holds it: a table of instances, the mesh and materials of each BatchKey, and the
// terrains.
#pragma once

#include "ui/assets/AssetCache.h"
#include "ui/viewport/batching/Culling.h"
#include "ui/viewport/batching/MeanColor.h"
#include "ui/viewport/batching/TerrainCulling.h"
#include "ui/viewport/draw/GpuAssets.h"
#include "ui/viewport/draw/GpuTerrain.h"

#include <QHash>

namespace diorama::drawing {

class GpuScene {
public:
    GpuScene(Engine& engine, Instances& instances, AssetCache& assets);

    /// Brings the instances up to date, and sends up those that have changed.
    void update();

    const Instances& instances() const { return m_instances; }
    AssetCache& assets() { return m_assets; }
    GpuAssets& gpuAssets() { return m_gpuAssets; }
    GpuTexture* table() const { return m_table.texture(); }
    /// Null until it has come.
    const std::shared_ptr<const Mesh>& meshOfBatch(quint32 keyIndex) const { return m_meshes[keyIndex]; }
    /// One for each part of its mesh, as it is drawn. An instance's own colour and finish go over them.
    std::span<const ResolvedMaterial> materialsOfBatch(quint32 keyIndex) const {
        return m_materials[keyIndex];
    }
    const MeshTraits& traitsOfBatch(quint32 keyIndex) const { return m_traits[keyIndex]; }
    MeanColor meanColorOfBatch(quint32 keyIndex);
    Culling culling(const Frustum& frustum, const Quality& quality) const;

    const std::map<Key, GpuTerrain>& terrains() const { return m_terrains; }
    /// Gives a terrain's tag, or nothing to leave it out.
    using TerrainTags = std::function<std::optional<quint8>(Marks)>;
    /// Adds to `batches`, and returns them.
    ChunkBatches chunksInView(const Frustum& frustum, const Quality& quality, const TerrainTags& tagOf,
                              TerrainDetail detail = TerrainDetail::Surface, ChunkBatches batches = {}) const;

    /// What is above this height is not drawn, and does not stop the sun.
    std::optional<double> cutAway() const { return m_cutAway; }
    void setCutAway(std::optional<double> height) {
        m_cutRevision += std::exchange(m_cutAway, height) != height ? 1 : 0;
    }

    /// Of all instances, in full.
    qsizetype triangleCount() const;
    /// Changes whenever the shadows may have.
    quint64 revision() const {
        return m_instances.revision() + m_materialRevision + m_assetRevision + m_cutRevision +
               m_terrainRevision;
    }
    /// Changes whenever a material or one of its pictures may have.
    quint64 lookRevision() const { return m_materialRevision + m_assetRevision; }
    /// In all.
    qint64 uploadedInstances() const { return m_uploaded; }

private:
    void uploadInstances();
    void followTerrains();
    QSet<AssetName> picturesOfTerrains() const;
    void findMeshes();
    void findMaterials(size_t keyIndex);
    void freeUnused();

    Engine& m_engine;
    Instances& m_instances;
    AssetCache& m_assets;
    GpuAssets m_gpuAssets;
    TexelTable m_table;
    std::vector<std::shared_ptr<const Mesh>> m_meshes;
    std::vector<std::vector<ResolvedMaterial>> m_materials;
    std::vector<MeshTraits> m_traits;
    std::vector<bool> m_isBatchUsed;
    QHash<quint32, MeanColor> m_meanColors;
    std::map<Key, GpuTerrain> m_terrains;
    quint64 m_terrainRevision = 0;
    quint64 m_materialRevision = 0;
    quint64 m_assetRevision = 0;
    std::optional<double> m_cutAway;
    quint64 m_cutRevision = 0;
    qint64 m_uploaded = 0;
    /// Ends the connection to the assets.
    QObject m_listener;
};

} // namespace diorama::drawing
