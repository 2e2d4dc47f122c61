#include "ui/viewport/draw/GpuScene.h"

#include <QSet>

namespace diorama::drawing {
namespace {

/// Each upload has a cost of its own, so beyond this many the whole table is quicker.
constexpr size_t maxSingleUploads = 256;

MeshTraits traitsOf(const Mesh* mesh, std::span<const ResolvedMaterial> materials) {
    if (!mesh) {
        return {.hasGlass = true};
    }
    MeshTraits traits{.triangles = mesh->triangleCount(), .isAllGlass = true};
    for (const ResolvedMaterial& part : materials) {
        const bool isBlended = part.material.alphaMode == AlphaMode::Blend;
        traits.hasGlass = traits.hasGlass || isBlended;
        traits.isAllGlass = traits.isAllGlass && isBlended && part.material.color.a < 0.99F;
        traits.glows = traits.glows || part.material.emission != glm::vec3(0);
    }
    return traits;
}

} // namespace

GpuScene::GpuScene(Engine& engine, Instances& instances, AssetCache& assets)
    : m_engine(engine), m_instances(instances), m_assets(assets), m_gpuAssets(engine),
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
    followTerrains();
}

MeanColor GpuScene::meanColorOfBatch(quint32 keyIndex) {
    if (!m_meanColors.contains(keyIndex)) {
        m_meanColors[keyIndex] = meanColorOf(*m_meshes[keyIndex], m_materials[keyIndex], m_assets);
    }
    return m_meanColors[keyIndex];
}

qsizetype GpuScene::triangleCount() const {
    qsizetype count = 0;
    for (size_t keyIndex = 0; keyIndex < m_traits.size(); ++keyIndex) {
        count += m_instances.batchKeys().all()[keyIndex].users * m_traits[keyIndex].triangles;
    }
    for (const auto& [key, terrain] : m_terrains) {
        // A view seldom takes more of its triangles than this.
        count += qsizetype(terrain.levels().grid().all().count()) / 4;
    }
    return count;
}

Culling GpuScene::culling(const Frustum& frustum, const Quality& quality) const {
    return {m_instances, m_traits, frustum, quality};
}

ChunkBatches GpuScene::chunksInView(const Frustum& frustum, const Quality& quality, const TerrainTags& tagOf,
                                    TerrainDetail detail, ChunkBatches batches) const {
    std::vector<TerrainInPass> wanted;
    for (const auto& [key, terrain] : m_terrains) {
        if (const std::optional<quint8> tag = tagOf(terrain.placed().marks)) {
            wanted.push_back({key, &terrain.levels(), terrain.placed().world, *tag});
        }
    }
    addChunksInView(batches, wanted, frustum, quality, detail);
    return batches;
}

void GpuScene::followTerrains() {
    const QSet<AssetName> pictures = picturesOfTerrains();
    for (auto held = m_terrains.begin(); held != m_terrains.end();) {
        if (m_instances.terrains().contains(held->first)) {
            ++held;
        } else {
            held->second.freeTextures();
            held = m_terrains.erase(held);
            ++m_terrainRevision;
        }
    }
    for (const auto& [key, placed] : m_instances.terrains()) {
        GpuTerrain& terrain = m_terrains.try_emplace(key, m_engine).first->second;
        m_terrainRevision += terrain.follow(placed, m_instances.scene(), m_materialRevision) ? 1 : 0;
    }
    if (!picturesOfTerrains().contains(pictures)) {
        freeUnused();
    }
}

QSet<AssetName> GpuScene::picturesOfTerrains() const {
    QSet<AssetName> pictures;
    for (const auto& [key, terrain] : m_terrains) {
        for (const ResolvedMaterial& look : terrain.looks()) {
            pictures.insert(look.material.texture(Slot::Color).picture);
        }
    }
    return pictures;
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
    m_materials.resize(keys.size());
    m_traits.resize(keys.size());
    m_isBatchUsed.resize(keys.size());
    const bool haveMaterialsChanged =
        std::exchange(m_materialRevision, m_instances.materialRevision()) != m_instances.materialRevision();
    bool hasLostBatch = false;
    for (size_t index = 0; index < keys.size(); ++index) {
        const BatchKey& key = keys[index];
        std::shared_ptr<const Mesh>& mesh = m_meshes[index];
        // A dropped shape's index may already be another's.
        if (m_isBatchUsed[index] && (key.users == 0 || (key.shape && key.shape != mesh))) {
            hasLostBatch = true;
            mesh.reset();
            m_meanColors.remove(quint32(index));
        }
        m_isBatchUsed[index] = key.users > 0;
        if (key.users > 0 && !mesh) {
            mesh = key.shape ? key.shape : m_assets.mesh(key.mesh.name);
            findMaterials(index);
        } else if (mesh && haveMaterialsChanged && key.namesMaterials()) {
            findMaterials(index);
        }
    }
    if (hasLostBatch || haveMaterialsChanged) {
        freeUnused();
    }
}

void GpuScene::findMaterials(size_t keyIndex) {
    const Mesh* mesh = m_meshes[keyIndex].get();
    const Node node = m_instances.batchKeys().all()[keyIndex].asNode();
    std::vector<ResolvedMaterial>& materials = m_materials[keyIndex];
    materials.clear();
    for (size_t part = 0; mesh && part < mesh->parts.size(); ++part) {
        materials.push_back(resolveMaterial(m_instances.scene(), node, mesh->parts[part].material));
        materials.back().material = asDrawn(materials.back().material);
    }
    m_traits[keyIndex] = traitsOf(mesh, materials);
    m_meanColors.remove(quint32(keyIndex));
}

void GpuScene::freeUnused() {
    // Stand-ins and blocks are boxes.
    QSet<const Mesh*> meshes{meshOf(Kind::Box)};
    QSet<AssetName> pictures = picturesOfTerrains();
    for (size_t keyIndex = 0; keyIndex < m_meshes.size(); ++keyIndex) {
        if (const Mesh* mesh = m_meshes[keyIndex].get()) {
            meshes.insert(mesh);
            for (const ResolvedMaterial& part : m_materials[keyIndex]) {
                for (const Texture& texture : part.material.textures) {
                    pictures.insert(texture.picture);
                }
            }
        }
    }
    m_gpuAssets.keepOnly(meshes, pictures);
}

} // namespace diorama::drawing
