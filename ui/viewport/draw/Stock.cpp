#include "ui/viewport/draw/Stock.h"

#include "ui/viewport/plan/MeanColor.h"

#include <QSet>

namespace diorama::drawing {
namespace {

/// Each upload has a cost of its own, so beyond this many the whole table is quicker.
constexpr size_t maxSingleUploads = 256;

Traits traitsOf(const Mesh* mesh) {
    if (!mesh) {
        return {.hasGlass = true};
    }
    Traits traits{mesh->triangleCount()};
    for (const MeshPart& part : mesh->parts) {
        traits.hasGlass = traits.hasGlass || part.material.alphaMode == AlphaMode::Blend;
        traits.glows = traits.glows || part.material.emission != glm::vec3(0);
    }
    return traits;
}

} // namespace

Stock::Stock(Engine& engine, Instances& instances, AssetCache& assets)
    : m_instances(instances), m_assets(assets), m_gpuAssets(engine),
      m_table(engine.owner(), Texels::ExactFloats) {
    QObject::connect(&assets, &AssetCache::arrived, &m_listener, [this] {
        ++m_assetRevision;
        m_meanColors.clear();
    });
}

void Stock::update() {
    m_instances.update();
    uploadInstances();
    findMeshes();
}

glm::vec3 Stock::meanColorOfLook(quint32 look) {
    if (!m_meanColors.contains(look)) {
        m_meanColors[look] = meanColorOf(*m_meshes[look], m_instances.looks().all()[look].picture, m_assets);
    }
    return m_meanColors[look];
}

qsizetype Stock::triangleCount() const {
    qsizetype count = 0;
    for (size_t look = 0; look < m_traits.size(); ++look) {
        count += m_instances.looks().all()[look].users * m_traits[look].triangles;
    }
    return count;
}

Culling Stock::culling(const Sight& sight, const Quality& quality) const {
    return {m_instances, m_traits, sight, quality};
}

void Stock::uploadInstances() {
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

void Stock::findMeshes() {
    const std::vector<Look>& looks = m_instances.looks().all();
    m_meshes.resize(looks.size());
    m_traits.resize(looks.size());
    m_isLookUsed.resize(looks.size());
    bool hasLostLook = false;
    for (size_t index = 0; index < looks.size(); ++index) {
        const Look& look = looks[index];
        std::shared_ptr<const Mesh>& mesh = m_meshes[index];
        hasLostLook = hasLostLook || (m_isLookUsed[index] && look.users == 0);
        m_isLookUsed[index] = look.users > 0;
        if (look.users == 0) {
            mesh.reset();
        } else if (!mesh) {
            mesh = isShape(look.kind) ? m_assets.meshOf({.kind = look.kind}) : m_assets.mesh(look.mesh.name);
            m_traits[index] = traitsOf(mesh.get());
        }
    }
    if (hasLostLook) {
        freeUnused();
    }
}

void Stock::freeUnused() {
    // Stand-ins and blocks are boxes.
    QSet<const Mesh*> meshes{meshOf(Kind::Box)};
    QSet<AssetName> pictures;
    for (size_t look = 0; look < m_meshes.size(); ++look) {
        if (const Mesh* mesh = m_meshes[look].get()) {
            meshes.insert(mesh);
            pictures.insert(m_instances.looks().all()[look].picture);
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
