#include "core/store/journal/Orphans.h"

#include "core/base/Invariant.h"
#include "core/base/Text.h"
#include "core/edit/WallClock.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/edit/rules/Reunion.h"
#include "core/os/FileStatus.h"
#include "core/os/Files.h"
#include "core/store/journal/Records.h"

#include <QDir>

namespace diorama {
namespace {

using JournalState = JournalContents::State;

std::vector<OrphanedJournals::Orphan> claimOrphans(const QString& storageName) {
    std::vector<OrphanedJournals::Orphan> orphans;
    const Result<QString> folder = JournalFiles::folderOf(storageName);
    for (const JournalFiles& files : folder ? JournalFiles::listIn(*folder) : QList<JournalFiles>()) {
        if (Result<FileLock> lock = files.lock(); lock && files.lastWritten().isNull()) {
            // Another heir had it between our listing and our lock, which has made the lock file anew.
            files.remove();
        } else if (lock || !files.isInUse()) {
            orphans.push_back({files, lock ? std::optional(std::move(*lock)) : std::nullopt,
                               fingerprintOf(files.journal())});
        }
    }
    return orphans;
}

JournalContents replayFile(const QString& path) {
    return replayJournal(readFile(path, maxJournalBytes).value_or(QByteArray()));
}

JournalContents replayOrphan(const JournalFiles& files) {
    JournalContents contents = replayFile(files.journal());
    if (contents.state == JournalState::Damaged) {
        contents = replayFile(files.previous());
        if (contents.state == JournalState::Whole && QFile::exists(files.journal())) {
            contents.state = JournalState::TornTail;
        }
    }
    return contents;
}

/// Returns whether there is a Model to take up.
bool diagnose(const JournalFiles& files, JournalState state, QStringList& problems) {
    const QString path = QDir::toNativeSeparators(files.journal());
    if (state == JournalState::TornTail) {
        problems << Text::tr("The end of this room's autosave was damaged, so the last changes in it are "
                             "lost. All before them has been restored.");
    } else if (state == JournalState::NewerVersion) {
        problems << Text::tr(
                        "The autosave %1 is from a newer version of Diorama, and has been left as it is.")
                        .arg(path);
    } else if (state == JournalState::Damaged) {
        QFile::rename(files.journal(), files.journal() + ".damaged");
        problems << Text::tr(
                        "An autosave of this room is damaged and cannot be restored. It has been kept as %1.")
                        .arg(path + ".damaged");
    }
    return state == JournalState::Whole || state == JournalState::TornTail;
}

enum class Unrelated { IsKeptApart, IsLeft };

void takeUp(OrphanedJournals::Orphan orphan, const Person& heir, Unrelated unrelated,
            OrphanedJournals& orphaned) {
    JournalContents contents = replayOrphan(orphan.files);
    if (!diagnose(orphan.files, contents.state, orphaned.problems)) {
        return;
    }
    const JournalNote note = orphan.files.readNote();
    Model& found = contents.model;
    found.isProvisional &= note.isBegunBlind || found.isBlank();
    const Prevailing prevailing = prevailingRules(found, orphaned.model);
    const bool isUnrelated =
        !found.isProvisional && !orphaned.model.isProvisional && !areRelated(found, orphaned.model);
    if (prevailing == Prevailing::Neither || (isUnrelated && prevailing != Prevailing::Both)) {
        if (unrelated == Unrelated::IsLeft) {
            return;
        }
        orphaned.otherProjects.append(std::exchange(found, {}));
    }
    if (orphaned.orphans.empty()) {
        orphaned.note = note;
    }
    Result<Model> merged =
        mergeModels(orphaned.model, found, heir, {randomId<PeerId>(), 1}, presentWallTime());
    if (!merged) {
        // It stays an orphan, since this is its only copy.
        orphaned.problems
            << Text::tr("The autosave %1 could not be merged, because %2. It has been left as it is.")
                   .arg(QDir::toNativeSeparators(orphan.files.journal()), merged.error());
        return;
    }
    for (const Model* side : {&orphaned.model, &found}) {
        if (merged->rules && wasOverruledIn(*merged, *side, heir.id)) {
            orphaned.overruled.append(*side);
        }
    }
    if (contents.refused) {
        orphaned.overruled.append(*contents.refused);
    }
    orphaned.model = std::move(*merged);
    const bool isCovered = isCoveredBy(found, orphaned.model);
    checkInvariant(isCovered, "an old journal is deleted only once all its Edits are in another");
    if (isCovered) {
        orphaned.orphans.push_back(std::move(orphan));
    }
}

/// A room with owners may have seen an Edit and refused it, which leaves this journal its only copy.
bool hasRefusedWork(const JournalContents& contents, const Model& room) {
    return contents.refused || (room.rules && !skippedBy(room, contents.model).isEmpty());
}

} // namespace

bool OrphanedJournals::Orphan::hasBeenWrittenSince() const {
    const quint64 now = fingerprintOf(files.journal());
    return now != 0 && now != fingerprint;
}

OrphanedJournals takeUpOrphans(const QString& storageName, const Person& heir, bool prefersCrashed,
                               const QStringList& otherNames) {
    std::vector<OrphanedJournals::Orphan> orphans = claimOrphans(storageName);
    const auto isClosed = [](const OrphanedJournals::Orphan& orphan) {
        return orphan.files.readNote().isClosed;
    };
    if (prefersCrashed && !std::ranges::all_of(orphans, isClosed)) {
        std::erase_if(orphans, isClosed);
    }

    OrphanedJournals orphaned;
    for (OrphanedJournals::Orphan& orphan : orphans) {
        takeUp(std::move(orphan), heir, Unrelated::IsKeptApart, orphaned);
    }
    const bool hadNothing = orphaned.model.isBlank();
    for (const QString& name : otherNames) {
        const size_t before = orphaned.orphans.size();
        for (OrphanedJournals::Orphan& orphan : claimOrphans(name)) {
            takeUp(std::move(orphan), heir, Unrelated::IsLeft, orphaned);
        }
        if (orphaned.orphans.size() > before) {
            orphaned.borrowedFrom.append(name);
        }
    }
    orphaned.isAllBorrowed = hadNothing && !orphaned.borrowedFrom.isEmpty();
    return orphaned;
}

void removeCoveredOrphans(const QString& storageName, const Model& model) {
    for (const OrphanedJournals::Orphan& orphan : claimOrphans(storageName)) {
        const JournalFiles& files = orphan.files;
        if (!orphan.lock || files.readNote().isClosed) {
            continue;
        }
        const JournalContents contents = replayOrphan(files);
        if (contents.state == JournalState::Whole && contents.model.history.size() > 0 &&
            model.seen.hasAll(contents.model.seen) && !hasRefusedWork(contents, model) &&
            !orphan.hasBeenWrittenSince()) {
            files.remove();
        }
    }
}

} // namespace diorama
