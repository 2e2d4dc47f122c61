// A folder of meshes and pictures, each in a file named by its hash: this machine's store, or a scene's
// `NAME.assets`. Any thread and any process may use one at the same time.
#pragma once

#include "core/base/Result.h"
#include "core/scene/AssetName.h"

#include <QList>

namespace diorama {

/// Whether the bytes are a sound mesh or picture.
Result<> checkBlob(QByteArrayView blob);

/// `.mesh`, `.png` or `.jpg`, by how the blob begins.
QString suffixOfBlob(QByteArrayView blob);

class Blobs {
public:
    /// The folder is made when the first blob is put in it.
    explicit Blobs(QString folder) : m_folder(std::move(folder)) {}
    /// This user's store, which all their windows and scripts share.
    static Blobs ofThisMachine();
    /// The folder that belongs to this file and to no other: `town.assets` for `town.diorama` or a link to
    /// it, and `town.v2.diorama-assets` for `town.v2`. What is put in it is open to whoever may use the file.
    static Blobs beside(const QString& sceneFile);
    /// For reading alone. It also looks in `town.assets` for `town.v2`, and beside a link, where earlier
    /// versions saved them.
    static Blobs readableBy(const QString& sceneFile);

    const QString& folder() const { return m_folder; }
    /// Empty if it is not there.
    QString pathOf(const AssetName& name) const;
    bool contains(const AssetName& name) const { return !pathOf(name).isEmpty(); }
    QList<AssetName> names() const;
    /// Keeps it from being pruned for a while, and says whether it is there.
    bool noteUse(const AssetName& name) const;

    /// Fails unless the bytes have that hash.
    Result<QByteArray> read(const AssetName& name) const;
    /// The pictures that a mesh uses; none for a picture, or for what is not there.
    QList<AssetName> neededBy(const AssetName& name) const;

    /// Takes only what passes `checkBlob`.
    Result<AssetName> put(QByteArrayView blob) const;
    /// For a blob that has been hashed and checked already.
    Result<> putChecked(const AssetName& name, QByteArrayView blob) const;
    void remove(const AssetName& name) const;

private:
    QString m_folder;
    QString m_formerFolder;
    QString m_sceneFile;
};

} // namespace diorama
