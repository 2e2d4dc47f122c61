#include "ui/viewport/draw/GpuScene.h"

#include "ui/viewport/batching/MeanColor.h"

#include <QSet>

namespace diorama::drawing {
namespace {

/// Each upload has a cost of its own, so beyond this many the whole table is quicker.
constexpr size_t maxSingleUploads = 256;

MeshTraits traitsOf(const Mesh* mesh) {
    if (!mesh) {
        return {.hasGlass = true};
    }
    MeshTraits traits{mesh->triangleCount()};
    for (const MeshPart& part : mesh->parts) {
        traits.hasGlass = traits.hasGlass || part.material.alphaMode == AlphaMode::Blend;
        traits.glows = traits.glows || part.material.emission != glm::vec3(0);
    }
    return traits;
}

} // namespace

GpuScene::GpuScene(Engine& engine, Instances& instances, AssetCache& assets)
    : m_instances(instances), m_assets(assets), m_gpuAssets(engine),
      m_table(engine.owner(), Texels::ExactFloats) {
    QObject::connect(&assets, &AssetCache::arrived, &m_listener, [this] {
        ++m_assetRevision;
        m_meanColors.clear();
    });
}

void GpuScene::update() {
    m_instances.update();
    uploadInstances();
    findMeshes();
}

glm::vec3 GpuScene::meanColorOfBatch(quint32 keyIndex) {
    if (!m_meanColors.contains(keyIndex)) {
        m_meanColors[keyIndex] =
            meanColorOf(*m_meshes[keyIndex], m_instances.batchKeys().all()[keyIndex].picture, m_assets);
    }
    return m_meanColors[keyIndex];
}

qsizetype GpuScene::triangleCount() const {
    qsizetype count = 0;
    for (size_t keyIndex = 0; keyIndex < m_traits.size(); ++keyIndex) {
        count += m_instances.batchKeys().all()[keyIndex].users * m_traits[keyIndex].triangles;
    }
    return count;
}

Culling GpuScene::culling(const Frustum& frustum, const Quality& quality) const {
    return {m_instances, m_traits, frustum, quality};
}

void GpuScene::uploadInstances() {
    const std::vector<Instance>& all = m_instances.all();
    const size_t bytes = all.size() * sizeof(Instance);
    const QByteArrayView whole(reinterpret_cast<const char*>(all.data()), qsizetype(bytes));
    const std::vector<quint32> written = m_instances.takeWritten();
    if (m_table.reserve(bytes) || written.size() > maxSingleUploads) {
        m_table.write(whole, 0, bytes);
        m_uploaded += std::ssize(all);
        return;
    }
    for (quint32 slot : written) {
        m_table.write(whole, slot * sizeof(Instance), sizeof(Instance));
    }
    m_uploaded += std::ssize(written);
}

void GpuScene::findMeshes() {
    const std::vector<BatchKey>& keys = m_instances.batchKeys().all();
    m_meshes.resize(keys.size());
    m_traits.resize(keys.size());
    m_isBatchUsed.resize(keys.size());
    bool hasLostBatch = false;
    for (size_t index = 0; index < keys.size(); ++index) {
        const BatchKey& key = keys[index];
        std::shared_ptr<const Mesh>& mesh = m_meshes[index];
        hasLostBatch = hasLostBatch || (m_isBatchUsed[index] && key.users == 0);
        m_isBatchUsed[index] = key.users > 0;
        if (key.users == 0) {
            mesh.reset();
        } else if (!mesh) {
            mesh = isShape(key.kind) ? m_assets.meshOf({.kind = key.kind}) : m_assets.mesh(key.mesh.name);
            m_traits[index] = traitsOf(mesh.get());
        }
    }
    if (hasLostBatch) {
        freeUnused();
    }
}

void GpuScene::freeUnused() {
    // Stand-ins and blocks are boxes.
    QSet<const Mesh*> meshes{meshOf(Kind::Box)};
    QSet<AssetName> pictures;
    for (size_t keyIndex = 0; keyIndex < m_meshes.size(); ++keyIndex) {
        if (const Mesh* mesh = m_meshes[keyIndex].get()) {
            meshes.insert(mesh);
            pictures.insert(m_instances.batchKeys().all()[keyIndex].picture);
            for (const MeshPart& part : mesh->parts) {
                for (const Texture& texture : part.material.textures) {
                    pictures.insert(texture.picture);
                }
            }
        }
    }
    m_gpuAssets.keepOnly(meshes, pictures);
}

} // namespace diorama::drawing
