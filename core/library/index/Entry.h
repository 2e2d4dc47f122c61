// What the index holds of one model.
#pragma once

#include <QMap>
#include <QString>

#include <array>

namespace diorama {

inline constexpr int thumbnailSide = 128;

/// Made from the path, so it is the same in every index.
using LibraryEntryId = qint64;

LibraryEntryId entryIdOf(const QString& path);

/// What parsing a file has shown.
struct Findings {
    qint64 triangles = 0;
    /// Width, height and depth: in metres, or in the file's own unit if it states none.
    std::array<double, 3> size{};
    /// A PNG; empty if there is nothing to see.
    QByteArray thumbnail;
    /// Why it is broken; empty if it is not.
    QString error;
    /// The other files that it was read from or lacks, such as textures, with their fingerprints.
    QMap<QString, quint64> referencedFiles;
    /// For a zip, the suffix of the models that are read from it.
    QString formatInZip;
};

struct LibraryEntry {
    QString path;
    /// From the library's folder down, such as `Kit/Walls`.
    QString folder;
    qint64 bytes = 0;
    /// Its drive is unplugged, say.
    bool isAway = false;
    Findings findings;

    QString name() const { return path.section(u'/', -1).section(u'.', 0, -2); }
    /// The suffix of what is read: for a zip, that of the models inside.
    QString format() const;
    /// Whether that format says what its unit is and which way is up.
    bool statesItsSpace() const;
};

} // namespace diorama
