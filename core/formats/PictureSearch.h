// Finds a model's textures in the pack that it came in, since their paths are often right only on the
// artist's machine.
#pragma once

#include "core/base/Result.h"

#include <QMultiHash>
#include <QStringList>

#include <map>

namespace diorama {

/// A picture that is not where `findCompanion` looks is sought by its name, in this order:
///
/// 1. in the folder that the user gave, and below it;
/// 2. in the model's folder and the one above it, and in the usual folders of a pack (`textures`, `maps`,
///    `NAME.fbm` and the like) up to two levels above the model. The folders at the end of the artist's own
///    path count as usual;
/// 3. anywhere in the zip that the model came in.
///
/// Of several, one with the right suffix wins, then the one whose path ends most like the artist's, and then
/// the first.
class PictureSearch {
public:
    /// Of the files and folders that one model's search looks at.
    static constexpr qsizetype maxListed = 100'000;

    /// Either folder may be empty. Nothing is found outside `packFolder`, except in `usersFolder`.
    PictureSearch(const QString& modelPath, const QString& usersFolder, QString packFolder);

    /// `namingFile` is the model, or its MTL file.
    Result<QString> find(const QString& namingFile, const QString& reference);

private:
    struct Listing {
        /// Their file names, by `pictureKeyOf`.
        QMultiHash<QString, QString> pictures;
        QStringList folders;
    };

    const Listing& listingOf(const QString& folder);
    void appendTree(QStringList& folders, const QString& top, int depth);
    QStringList foldersToSearch(const QString& namingFile, const QString& spelling);
    QString bestMatch(const QString& namingFile, const QString& spelling);

    QString m_modelStem;
    QString m_usersFolder;
    QString m_packFolder;
    std::map<QString, Listing> m_listings;
    qsizetype m_listed = 0;
};

} // namespace diorama
