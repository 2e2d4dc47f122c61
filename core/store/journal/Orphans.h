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
    };

    Model model;
    /// Of the newest orphan.
    JournalNote note;
    /// To be deleted once `model` is in another journal.
    std::vector<Orphan> orphans;
    /// Those that have nothing in common with `model`. They must be stored elsewhere before the orphans go.
    QList<Model> otherProjects;
    /// What was torn, damaged or too new, as sentences.
    QStringList problems;
};

/// `prefersCrashed` passes over those that were closed on purpose, if there are any others.
OrphanedJournals takeUpOrphans(const QString& storageName, const Person& heir, bool prefersCrashed);

/// Deletes the journals of instances that crashed in the room and knew nothing that `model` lacks.
void removeCoveredOrphans(const QString& storageName, const Model& model);

} // namespace diorama
