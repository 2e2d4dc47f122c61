// The scene as the GPU holds it: a table of instances, and the mesh of each BatchKey.
#pragma once

#include "ui/assets/AssetCache.h"
#include "ui/viewport/batching/Culling.h"
#include "ui/viewport/draw/GpuAssets.h"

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
    glm::vec3 meanColorOfBatch(quint32 keyIndex);
    Culling culling(const Frustum& frustum, const Quality& quality) const;

    /// Of all instances, in full.
    qsizetype triangleCount() const;
    /// Changes whenever the shadows may have.
    quint64 revision() const { return m_instances.revision() + m_assetRevision; }
    /// In all.
    qint64 uploadedInstances() const { return m_uploaded; }

private:
    void uploadInstances();
    void findMeshes();
    void freeUnused();

    Instances& m_instances;
    AssetCache& m_assets;
    GpuAssets m_gpuAssets;
    TexelTable m_table;
    std::vector<std::shared_ptr<const Mesh>> m_meshes;
    std::vector<MeshTraits> m_traits;
    std::vector<bool> m_isBatchUsed;
    QHash<quint32, glm::vec3> m_meanColors;
    quint64 m_assetRevision = 0;
    qint64 m_uploaded = 0;
    /// Ends the connection to the assets.
    QObject m_listener;
};

} // namespace diorama::drawing
