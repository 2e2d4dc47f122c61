// An orphan is a journal whose instance has ended. Whoever next enters its room on this machine takes it up.
#pragma once

#include "core/edit/Update.h"
#include "core/store/journal/JournalFiles.h"

namespace diorama {

struct OrphanedJournals {
    struct Orphan {
        JournalFiles files;
        /// None on a read-only disk.
        std::optional<FileLock> lock;
        /// Of the journal, from before it was read.
        quint64 fingerprint = 0;

        /// Where a home's server does not share locks, an instance on another machine may be alive after all.
        bool hasBeenWrittenSince() const;
    };

    Model model;
    /// Of the newest orphan.
    JournalNote note;
    /// To be deleted once `model` is in another journal.
    std::vector<Orphan> orphans;
    /// Those that have nothing in common with `model`. They must be stored elsewhere before the orphans go.
    QList<Model> otherProjects;
    /// So must those with work of this person's that newer rules forbid.
    QList<Model> overruled;
    /// The storage names of the room's other addresses, as far as their journals are in `model`.
    QStringList borrowedFrom;
    /// Nothing was stored under this address itself.
    bool isAllBorrowed = false;
    /// What was torn, damaged or too new, as sentences.
    QStringList problems;
};

/// `prefersCrashed` passes over those that were closed on purpose, if there are any others.
///
/// `otherNames` are the storage names of the same room's other addresses. Their journals are taken up too,
/// except those that hold another project: two teams may have chosen one name and one secret, and each
/// team's project then stays under its own address.
OrphanedJournals takeUpOrphans(const QString& storageName, const Person& heir, bool prefersCrashed,
                               const QStringList& otherNames = {});

/// Deletes the journals of instances that crashed in the room and knew nothing that `model` lacks.
void removeCoveredOrphans(const QString& storageName, const Model& model);

} // namespace diorama
