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

    void notice(const QString& text);
    void noteMissingTexture(const QString& fileName);
    /// With no metadata. Empty, with a notice, if it is missing or no sound picture.
    QByteArray picture(const AssetName& name);
    /// Of a shape or a mesh node, read once. Null for other kinds and, with a notice, if it is missing.
    const StoredMesh* mesh(const Node& node);

    /// Calls `visit(node, worldMatrix)` for what is not hidden, parents first.
    void forEachShown(const std::function<void(const Node&, const glm::dmat4&)>& visit) const;

private:
    Result<QByteArray> blob(const AssetName& name) const;

    std::map<std::pair<Kind, AssetName>, Result<StoredMesh>> m_meshes;
};

} // namespace diorama
