// What PrusaSlicer, Bambu Studio and OrcaSlicer say of a 3MF's objects, in files of their own in the package.
#pragma once

#include "core/formats/zip/ZipArchive.h"

#include <QHash>

namespace diorama {

struct SlicerObject {
    struct Range {
        quint32 first = 0;
        quint32 last = 0;
    };

    QString name;
    /// A modifier is a shape that only changes how others are printed. PrusaSlicer stores it as a range of
    /// the object's own triangles, and the other two as a component, which is given here by its object's id.
    QList<Range> modifierTriangles;
    QList<quint32> modifierComponents;
};

/// By the objects' ids in the package's main part.
QHash<quint32, SlicerObject> readSlicerSettings(const ZipArchive& zip);

/// Whether it has the settings of a print, which give its filaments their colours.
bool hasFilamentColors(const ZipArchive& zip);

} // namespace diorama
