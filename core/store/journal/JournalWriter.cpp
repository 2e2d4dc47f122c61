#include "core/store/journal/JournalWriter.h"

#include "core/os/BusyFiles.h"
#include "core/os/Files.h"

#include <QFileInfo>

namespace diorama {

JournalWriter::JournalWriter(JournalPlace place, OrphanedJournals orphaned)
    : m_place(std::move(place)),
      m_superseded(std::move(orphaned.orphans)), m_note{m_place.address, orphaned.note.file,
                                                        orphaned.note.savedDigest} {}

void JournalWriter::noteBegunBlind(bool isBegunBlind) {
    m_note.isBegunBlind = isBegunBlind;
}

void JournalWriter::noteSaved(const QString& file, Digest sceneDigest) {
    m_note.file = file.isEmpty() ? m_note.file : file;
    m_note.savedDigest = sceneDigest;
    // What has been saved as a file is a project of its own, whatever the room holds.
    m_note.isBegunBlind &= file.isEmpty();
}

Result<> JournalWriter::write(const JournalNews& news) {
    // Another machine that shares this home, but not its locks, may have taken the journal for an orphan.
    if (m_files && !QFile::exists(m_files->journal())) {
        m_encoder.forgetWritten();
    }
    const auto putIt = [this](const JournalEncoder::Writing& writing) { return put(writing); };
    Result<> written = m_encoder.write(news).and_then(putIt);
    // Only now, so that the Edits did not wait for the snapshot.
    if (written && m_encoder.isOvergrown()) {
        written = m_encoder.write({}).and_then(putIt);
    }
    if (!written) {
        m_encoder.forgetWritten();
        return written;
    }
    return updateNote();
}

void JournalWriter::end(JournalEnding ending) {
    if (!m_preconditions.isEmpty()) {
        return;
    }
    if (m_files && ending == JournalEnding::Deleted) {
        m_files->remove();
    } else {
        m_note.isClosed = ending == JournalEnding::Closed;
        m_nextRecount = {};
        updateNote();
    }
    if (const std::optional<Model>& model = m_encoder.model();
        model && m_superseded.empty() && ending != JournalEnding::Interrupted) {
        removeCoveredOrphans(m_place.storageName, *model);
    }
}

Result<> JournalWriter::put(const JournalEncoder::Writing& writing) {
    for (; !m_preconditions.isEmpty(); m_preconditions.removeFirst()) {
        if (Result<> met = m_preconditions.first()(); !met) {
            return met;
        }
    }
    if (writing.bytes.isEmpty()) {
        return {};
    }
    return ownFiles().and_then([&](const JournalFiles& files) -> Result<> {
        if (!writing.startsAfresh) {
            return appendToFile(files.journal(), writing.bytes);
        }
        if (QFile::exists(files.journal())) {
            std::ignore = moveFile(files.journal(), files.previous());
        }
        // The note first, so that no journal is without the address of its room.
        return updateNote().and_then([&] { return replaceFile(files.journal(), writing.bytes); }).map([&] {
            for (const OrphanedJournals::Orphan& orphan : std::exchange(m_superseded, {})) {
                if (orphan.hasBeenWrittenSince()) {
                    continue;
                }
                // Its records hold the same as our snapshot, and a torn end costs only the last of them.
                QFile::rename(orphan.files.journal(), files.previous());
                orphan.files.remove();
            }
        });
    });
}

Result<JournalFiles> JournalWriter::ownFiles() {
    if (m_files && m_lock && QFileInfo::exists(m_lock->path())) {
        return *m_files;
    }
    m_writtenNote.reset();
    m_lock.reset();
    return JournalFiles::folderOf(m_place.storageName).and_then([&](const QString& folder) {
        const JournalFiles files(folder, toHex(m_place.peer));
        return files.lock().map([&](FileLock lock) {
            m_lock = std::move(lock);
            return m_files.emplace(files);
        });
    });
}

Result<> JournalWriter::updateNote() {
    const std::optional<Model>& model = m_encoder.model();
    if (!m_files || !model) {
        return {};
    }
    m_note.hasUnsavedWork =
        m_encoder.hasWaiting() || (!model->scene.isEmpty() && model->scene.digest() != m_note.savedDigest);
    // The count is only for showing, so it is not worth a second file with every Edit.
    if (m_nextRecount.hasExpired()) {
        m_note.nodes = model->scene.size();
    }
    if (m_note == m_writtenNote) {
        return {};
    }
    m_nextRecount.setRemainingTime(std::chrono::seconds(1));
    return m_files->writeNote(m_note).map([&] { m_writtenNote = m_note; });
}

} // namespace diorama
