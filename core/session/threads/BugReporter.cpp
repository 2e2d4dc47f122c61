#include "core/session/threads/BugReporter.h"

#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/net/RoomAddress.h"
#include "core/session/threads/Reports.h"

#include <QCoreApplication>
#include <QFile>

namespace diorama {
namespace {

/// Returns the copy's path, or nothing if there is no journal or no room for a copy.
QString copyIntoOwnRoom(const JournalPlace& place) {
    const QString name = toHex(place.peer);
    const JournalFiles original(JournalFiles::folderOf(place.storageName).value_or(QString()), name);
    if (!QFile::exists(original.journal())) {
        return {};
    }
    const RoomAddress room = RoomAddress::untitled();
    const Result<QString> folder = JournalFiles::folderOf(room.storageName());
    if (!folder) {
        return {};
    }
    const JournalFiles copy(*folder, name);
    // Closed, so that it is listed and not offered as a recovery: the session's own journal has more.
    const JournalNote note{.address = room.toString(), .nodes = original.readNote().nodes, .isClosed = true};
    // The journal's thread may be appending, which at worst leaves the copy a torn end, as a crash would.
    return copy.writeNote(note) && QFile::copy(original.journal(), copy.journal()) ? copy.journal()
                                                                                   : QString();
}

} // namespace

BugReporter::BugReporter(JournalPlace journal, std::function<void(const Notice&)> tell)
    : m_journal(std::move(journal)), m_tell(std::move(tell)) {}

void BugReporter::report(const char* rule) {
    if (std::exchange(m_hasReported, true)) {
        return;
    }
    const QString kept = copyIntoOwnRoom(m_journal);
    // People pass the report on, so it holds neither the room's link nor anything of the scene.
    JsonWriter out;
    out.beginObject().name("brokenInvariant").text(QString(rule));
    out.name("version").text(QCoreApplication::applicationVersion()).name("qt").text(QString(qVersion()));
    out.name("isJournalKept").boolean(!kept.isEmpty()).endObject();
    const Result<QString> path = fileReport("bug", out.bytes());

    QStringList sentences{Text::tr(
        "Diorama has found a bug in itself. Save your scene under a new name, and start Diorama again.")};
    if (!kept.isEmpty()) {
        sentences.append(
            Text::tr("The work from before the bug is kept as an untitled scene under Room > Stored Rooms."));
    }
    sentences.append(path ? Text::tr("The report is in %1.").arg(*path) : path.error());
    m_tell({Notice::Topic::Bug, sentences.join(u' '), path.value_or(QString())});
}

} // namespace diorama
