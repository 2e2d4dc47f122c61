#include "core/import/materials/PictureSets.h"

#include "core/base/Text.h"
#include "core/import/FileFormats.h"

#include <QDirIterator>
#include <QSet>

#include <cmath>

namespace diorama {
namespace {

struct Picture {
    QString path;
    QList<MapName> readings;
    /// With the resolution left out, so that `Brick/1K` and `Brick/2K` are one place.
    QString place;
    int resolution = 0;

    QString setOf(const MapName& reading) const { return reading.stem.toLower() + u'\n' + place; }
};

/// Those that can be read come first, and the lossless before the lossy.
const QStringList& pictureFormats() {
    static const QStringList suffixes{"png", "tga", "bmp",  "webp", "jpg", "jpeg",
                                      "exr", "tif", "tiff", "dds",  "psd", "hdr"};
    return suffixes;
}

bool isReadable(const QString& path) {
    return pictureFormats().indexOf(suffixOf(path)) < pictureFormats().indexOf("exr");
}

/// Its last folder is the nearest that says more than what kind of files it holds.
QString placeOf(const QFileInfo& file) {
    static const QStringList general{"", "textures", "texture", "maps", "previews", "thumbs"};
    QStringList folders = file.path().split(u'/');
    std::ranges::transform(folders, folders.begin(), withoutVariant);
    folders.removeIf([](const QString& folder) { return general.contains(folder, Qt::CaseInsensitive); });
    return folders.join(u'/');
}

QList<Picture> picturesAmong(const QStringList& files) {
    QList<Picture> pictures;
    for (const QString& path : files) {
        if (const QFileInfo file(path); pictureFormats().contains(suffixOf(path))) {
            const int resolution = resolutionIn(file.completeBaseName());
            pictures.append({path, readingsOf(file.completeBaseName()), placeOf(file),
                             resolution > 0 ? resolution : resolutionIn(file.dir().dirName())});
        }
    }
    return pictures;
}

/// Takes for each picture the reading that puts it with the most others. A doubtful suffix counts only beside
/// one that is not.
QList<MapName> chosenReadings(const QList<Picture>& pictures) {
    QHash<QString, QSet<MapRole>> roles;
    QSet<QString> certain;
    for (const Picture& picture : pictures) {
        for (const MapName& reading : picture.readings) {
            roles[picture.setOf(reading)].insert(reading.role);
            if (!reading.isDoubtful && reading.role != MapRole::Unnamed) {
                certain.insert(picture.setOf(reading));
            }
        }
    }
    QList<MapName> chosen;
    for (const Picture& picture : pictures) {
        chosen.append(std::ranges::max(picture.readings, {}, [&](const MapName& reading) {
            const QString set = picture.setOf(reading);
            return reading.isDoubtful && !certain.contains(set) ? 0 : roles.value(set).size();
        }));
    }
    return chosen;
}

struct Candidate {
    const Picture* picture;
    MapName reading;

    /// Lower is better.
    auto rank() const {
        constexpr double wanted = 2048;
        const int resolution = picture->resolution;
        const double steps = resolution > 0 ? std::abs(std::log2(resolution / wanted)) : INFINITY;
        // Of Unreal's letters, D and C always mean the colour, where A and B may be alpha and bump.
        const bool isEarlyLetter = QFileInfo(picture->path).completeBaseName().endsWith("_A") ||
                                   QFileInfo(picture->path).completeBaseName().endsWith("_B");
        return std::tuple(!isReadable(picture->path), reading.isDoubtful, isEarlyLetter, steps, -resolution,
                          pictureFormats().indexOf(suffixOf(picture->path)), picture->path);
    }
};

PictureSet setOf(QList<Candidate> candidates) {
    std::ranges::sort(candidates, {}, &Candidate::rank);
    const Candidate& best = candidates.first();
    PictureSet set{best.reading.stem.isEmpty() ? best.picture->place.section(u'/', -1) : best.reading.stem};
    const bool hasColor = std::ranges::any_of(
        candidates, [](const Candidate& each) { return each.reading.role == MapRole::Color; });
    QSet<MapRole> seen;
    QSet<int> resolutions;
    for (const auto& [picture, reading] : std::as_const(candidates)) {
        const MapRole unnamed = hasColor ? MapRole::Preview : MapRole::Color;
        const MapRole role = reading.role == MapRole::Unnamed ? unnamed : reading.role;
        resolutions.insert(picture->resolution);
        if (role == MapRole::Height || role == MapRole::Preview || role == MapRole::Other) {
            set.passedOver.append(picture->path);
        } else if (!seen.contains(role) && isReadable(picture->path)) {
            set.maps.insert(role, picture->path);
        } else if (!seen.contains(role)) {
            set.unreadable.append(picture->path);
        }
        seen.insert(role);
    }
    resolutions.remove(0);
    set.chosenResolution = resolutions.size() > 1 ? best.picture->resolution : 0;
    return set;
}

/// False once there are too many.
bool collectFiles(const QString& folder, int depth, QStringList& files, qsizetype& seen) {
    for (QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const bool goesDown = entry.isDir() && !entry.isSymLink() && depth < maxFolderDepthForMaps;
        if (++seen > maxFilesSearchedForMaps ||
            (goesDown && !collectFiles(entry.filePath(), depth + 1, files, seen))) {
            return false;
        }
        if (entry.isFile()) {
            files.append(entry.filePath());
        }
    }
    return true;
}

} // namespace

Result<QStringList> filesAmong(const QStringList& paths) {
    QStringList files;
    qsizetype seen = paths.size();
    for (const QString& path : paths) {
        const QFileInfo given(path);
        if (!given.exists()) {
            return failure(Text::tr("%1: there is no such file or folder").arg(path));
        }
        if (given.isFile()) {
            files.append(given.absoluteFilePath());
        }
        if (seen > maxFilesSearchedForMaps ||
            (given.isDir() && !collectFiles(QDir::cleanPath(given.absoluteFilePath()), 0, files, seen))) {
            return failure(Text::tr("%1: there are more than %L2 files to look through")
                               .arg(given.fileName())
                               .arg(maxFilesSearchedForMaps));
        }
    }
    return files;
}

QList<PictureSet> pictureSetsAmong(const QStringList& files) {
    const QList<Picture> pictures = picturesAmong(files);
    const QList<MapName> readings = chosenReadings(pictures);
    QMap<QString, QList<Candidate>> bySet;
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        bySet[pictures[index].setOf(readings[index])].append({&pictures[index], readings[index]});
    }
    QList<PictureSet> sets;
    std::ranges::transform(bySet, std::back_inserter(sets), setOf);
    return sets;
}

} // namespace diorama
