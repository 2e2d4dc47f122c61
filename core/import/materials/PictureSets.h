// Sorts loose pictures into the materials that they are the maps of, by their names alone.
#pragma once

#include "core/base/Result.h"
#include "core/import/materials/MapNames.h"

#include <QMap>
#include <QStringList>

namespace diorama {

inline constexpr qsizetype maxFilesSearchedForMaps = 5000;
inline constexpr int maxFolderDepthForMaps = 4;
inline constexpr qsizetype maxMaterialsPerImport = 64;

struct PictureSet {
    QString name;
    /// The path of the best picture for each role. A picture with no suffix may stand in for the colour.
    QMap<MapRole, QString> maps;
    /// Height maps, previews and others that a material has no use for.
    QStringList passedOver;
    /// Maps that are only there in a format that cannot be read, such as EXR.
    QStringList unreadable;
    /// Of the pictures that were chosen, if there were several resolutions. Otherwise zero.
    int chosenResolution = 0;
};

/// The files among the paths, and those in the folders among them. Links to folders are not followed.
Result<QStringList> filesAmong(const QStringList& paths);

/// By name. Files that are no pictures are ignored. Of several resolutions, the nearest to 2K is taken.
QList<PictureSet> pictureSetsAmong(const QStringList& files);

} // namespace diorama
