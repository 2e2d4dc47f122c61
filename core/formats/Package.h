// A scene with its assets, on the way from one format to another.
#pragma once

#include "core/assets/Blobs.h"
#include "core/assets/MeshBlob.h"
#include "core/scene/Scene.h"

#include <QHash>
#include <QStringList>

#include <functional>
#include <map>

#include <QHash>

namespace diorama {

struct PageNote {
    QString text;
    /// In the world.
    glm::dvec3 position{0};
};

struct Package {
    Scene scene;
    /// A model's assets are made in memory, and a scene file's stay in their folder.
    QHash<AssetName, QByteArray> made;
    std::optional<Blobs> folder;
    /// What was left out or could not be found, once each.
    QStringList notices;
    /// The file names of the textures that were not found, once each.
    QStringList missingTextures;
    /// For a zip, the suffix of the models that were read from it.
    QString formatInZip;
    /// Of a model's different meshes, however often each is placed.
    qint64 storedTriangles = 0;
    /// These two are for a web page. No writer finds a note in the scene.
    QString pageTitle;
    QList<PageNote> pageNotes;

    /// Makes `scene` the shown one, for all that does not write a scene file. Its problems become notices.
    void evaluate();

    void notice(const QString& text);
    void noteMissingTexture(const QString& fileName);
    /// With no metadata. Empty, with a notice, if it is missing or no sound picture.
    QByteArray picture(const AssetName& name);
    /// Of a shape or a mesh node, read once. Null for other kinds, for a cut, where cuts leave nothing and,
    /// with a notice, if it is missing. A shape has its size in it.
    const StoredMesh* mesh(const Node& node);

    /// For mesh nodes to name. It has no blob, so it cannot go into a scene file.
    AssetName addMesh(StoredMesh mesh);

    /// Calls `visit(node, worldMatrix)` for what is not hidden, parents first.
    void forEachShown(const std::function<void(const Node&, const glm::dmat4&)>& visit) const;

private:
    Result<QByteArray> blob(const AssetName& name) const;
    const StoredMesh* shape(const Node& node);

    std::map<AssetName, Result<StoredMesh>> m_meshes;
    /// By their mesh, and what that is stretched and shifted by.
    std::map<std::pair<std::shared_ptr<const Mesh>, std::array<float, 6>>, StoredMesh> m_shapes;
};

} // namespace diorama
