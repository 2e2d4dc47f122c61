#include "core/store/journal/JournalFiles.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/os/BusyFiles.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"

#include <QDir>
#include <QSet>

namespace diorama {

Result<QString> JournalFiles::folderOf(const QString& storageName) {
    return dataFolder(storageName.isEmpty() ? "journals" : "journals/" + storageName);
}

QList<JournalFiles> JournalFiles::listIn(const QString& folder) {
    QList<JournalFiles> found;
    QSet<QString> names;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.journal", "*.previous"}, QDir::Files, QDir::Time)) {
        if (!names.contains(file.completeBaseName())) {
            names.insert(file.completeBaseName());
            found.emplace_back(folder, file.completeBaseName());
        }
    }
    return found;
}

QDateTime JournalFiles::lastWritten() const {
    return QFileInfo(QFile::exists(journal()) ? journal() : previous()).lastModified();
}

JournalNote JournalFiles::readNote() const {
    constexpr qint64 maxNoteBytes = 1 << 20;
    JournalNote note;
    readJson(readFile(notePath(), maxNoteBytes).value_or(QByteArray()), [&](const Json& json) {
        note = {json["address"].toString(), json["file"].toString(),  json["savedDigest"].toId<Digest>(),
                json["nodes"].toCount(),    json["unsaved"].toBool(), json["closed"].toBool()};
        note.isBegunBlind = json.find("blind").has_value();
    });
    return note;
}

Result<> JournalFiles::writeNote(const JournalNote& note) const {
    JsonWriter out(JsonWriter::Layout::Indented);
    out.beginObject().name("address").text(note.address).name("file").text(note.file);
    out.name("savedDigest").id(note.savedDigest).name("nodes").count(note.nodes);
    out.name("unsaved").boolean(note.hasUnsavedWork).name("closed").boolean(note.isClosed);
    if (note.isBegunBlind) {
        out.name("blind").boolean(true);
    }
    return replaceFile(notePath(), out.endObject().bytes());
}

Result<> JournalFiles::remove() const {
    // In this order, whatever a crash leaves is still a whole journal or none.
    for (const QString& path : {previous(), journal(), notePath(), lockPath()}) {
        if (const Result<> removed = removeFile(path); !removed) {
            return failure(
                Text::tr("Cannot delete %1: %2").arg(QDir::toNativeSeparators(path), removed.error()));
        }
    }
    return {};
}

} // namespace diorama
