// The meshes and pictures that any commit of a repository has had, for when the work tree lacks them.
#pragma once

#include "core/assets/Blobs.h"

#include <QHash>
#include <QSet>

namespace diorama {

class CommittedAssets {
public:
    /// Of the repository that `folder` is in. Its history is searched once, and only if an asset is wanted.
    explicit CommittedAssets(QString folder) : m_folder(std::move(folder)) {}

    /// Copies those that `to` lacks or has in a damaged state. One that no commit has is passed over.
    Result<> copy(const QSet<AssetName>& names, const Blobs& to);

private:
    struct GitObject {
        QString id;
        QString path;
    };

    void search();

    QString m_folder;
    std::optional<QMultiHash<AssetName, GitObject>> m_objects;
};

} // namespace diorama
