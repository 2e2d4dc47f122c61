#include "core/formats/PictureSearch.h"

#include "core/formats/ReferencedFiles.h"
#include "core/import/FileFormats.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace diorama {
namespace {

/// The better ones first.
const QStringList readablePictureSuffixes{"png", "tga", "jpg", "jpeg", "webp", "bmp", "gif"};

/// Equal for `Old Wood.psd`, `old_wood.png` and `old_wood.psd.jpeg`, as asset sites rename them.
QString pictureKeyOf(const QString& fileName) {
    static const QRegularExpression suffixes(
        R"((\.(png|tga|jpe?g|webp|bmp|gif|psd|psb|tiff?|dds|exr|hdr|tx|ktx2?|xcf|kra|iff|pcx|rgb))+$)");
    return foldedName(fileName).remove(suffixes).replace(u' ', u'_');
}

bool isUsualPictureFolder(const QString& name) {
    static const QRegularExpression usual(
        R"(^[\d _.-]*(textur\p{L}*|tex|maps?|bitmaps|images?|img|materials?|sourceimages)$)");
    return usual.match(name).hasMatch();
}

/// In how many names the two paths end alike, before their file names.
qsizetype sharedFolderCount(const QString& one, const QString& other) {
    const QStringList ones = foldedName(one).split(u'/');
    const QStringList others = foldedName(other).split(u'/');
    const auto start = std::next(ones.rbegin());
    return std::mismatch(start, ones.rend(), std::next(others.rbegin()), others.rend()).first - start;
}

} // namespace

PictureSearch::PictureSearch(const QString& modelPath, const QString& usersFolder, QString packFolder)
    : m_modelStem(foldedName(QFileInfo(modelPath).completeBaseName())),
      m_usersFolder(QFileInfo(usersFolder).canonicalFilePath()), m_packFolder(std::move(packFolder)) {}

Result<QString> PictureSearch::find(const QString& namingFile, const QString& reference) {
    Result<QString> named = findCompanion(namingFile, reference, m_packFolder);
    if (named && readablePictureSuffixes.contains(suffixOf(*named))) {
        return named;
    }
    for (const QString& spelling : spellingsOf(reference).value_or(QStringList())) {
        if (const QString found = bestMatch(namingFile, spelling); !found.isEmpty()) {
            ReferencedFileLog::note(found);
            return checkNotLfsPointer(found).map([&] { return found; });
        }
    }
    return named;
}

const PictureSearch::Listing& PictureSearch::listingOf(const QString& folder) {
    const auto [found, isNew] = m_listings.try_emplace(folder);
    Listing& listing = found->second;
    if (isNew) {
        for (QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
             m_listed < maxListed && entries.hasNext(); ++m_listed) {
            const QFileInfo entry = entries.nextFileInfo();
            if (entry.isDir()) {
                listing.folders.append(entry.fileName());
            } else if (readablePictureSuffixes.contains(entry.suffix().toLower())) {
                listing.pictures.insert(pictureKeyOf(entry.fileName()), entry.fileName());
            }
        }
        listing.folders.sort();
    }
    return listing;
}

void PictureSearch::appendTree(QStringList& folders, const QString& top, int depth) {
    folders.append(top);
    for (const QString& name : depth > 0 ? listingOf(top).folders : QStringList()) {
        appendTree(folders, QDir(top).filePath(name), depth - 1);
    }
}

QStringList PictureSearch::foldersToSearch(const QString& namingFile, const QString& spelling) {
    constexpr int levelsUp = 2;
    constexpr int usualDepth = 2;
    constexpr int fullDepth = 8;
    QStringList folders;
    if (!m_usersFolder.isEmpty()) {
        appendTree(folders, m_usersFolder, fullDepth);
    }
    const QStringList artists = foldedName(spelling).section(u'/', -3, -2).split(u'/');
    QDir folder(QFileInfo(namingFile).absoluteDir().canonicalPath());
    for (int level = 0; level <= levelsUp; ++level) {
        if (level < levelsUp) {
            folders.append(folder.path());
        }
        for (const QString& name : listingOf(folder.path()).folders) {
            const QString folded = foldedName(name);
            const bool isModelsOwn =
                folded == m_modelStem || folded == m_modelStem + ".fbm" ||
                (folded.contains(u"textur") && (level == 0 || folded.startsWith(m_modelStem)));
            if (isModelsOwn || isUsualPictureFolder(folded) || artists.contains(folded)) {
                appendTree(folders, folder.filePath(name), usualDepth);
            }
        }
        if (folder.path() == m_packFolder || !folder.cdUp()) {
            break;
        }
    }
    if (!m_packFolder.isEmpty()) {
        appendTree(folders, m_packFolder, fullDepth);
    }
    return folders;
}

QString PictureSearch::bestMatch(const QString& namingFile, const QString& spelling) {
    const QString key = pictureKeyOf(spelling.section(u'/', -1));
    const QStringList folders = foldersToSearch(namingFile, spelling);
    // The least is the best.
    std::map<std::tuple<bool, qsizetype, qsizetype, qsizetype, QString>, QString> matches;
    for (qsizetype place = 0; place < folders.size(); ++place) {
        for (const QString& name : listingOf(folders[place]).pictures.values(key)) {
            const QString path = QDir(folders[place]).filePath(name);
            matches.try_emplace({suffixOf(name) != suffixOf(spelling), -sharedFolderCount(path, spelling),
                                 place, readablePictureSuffixes.indexOf(suffixOf(name)), name},
                                path);
        }
    }
    return matches.empty() ? QString() : QFileInfo(matches.begin()->second).canonicalFilePath();
}

} // namespace diorama
