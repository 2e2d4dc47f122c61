// What a file that one side began with says about the other side's work.
//
// A file has no history. All its values have one stamp, which the other side has not seen, and the side that
// opened it has seen none of the Edits that went into it. By the stamps alone, everything on both sides would
// be new: old values would conflict with the latest, and whatever either side has deleted would come back.
//
// If the file is the scene of one of the other side's revisions, it is *recognised*, and holds just the work
// that led there. If no side has been through its scene it is *unknown*: it was edited by hand, or saved from
// work that neither has seen. Its contents are then the only evidence.
//
// - A node that the file has was made before the file was saved. So the step that made it, and all the work
//   that led to that step, went into the file. What that work made and the file lacks was deleted.
// - A step that changed a value which the file still has as it was came after the file, and so did all the
//   work that followed. What that work made is new.
// - Any other node that the file lacks may have been deleted or may be new. It is kept, and listed as a
//   conflict. That closes by itself if someone comes whose history explains the file.
// - That doubt is not raised if the other side began with a file that has something which a step did after
//   this file was opened. That file is the newer one. Work from before the opening says nothing of their
//   order.
// - A value that the file has too is no change by the other side. A value of the file that the other side's
//   steps have been through is no change by the file.
// - If by these rules both sides or neither seem to have changed a value, one that a file brought loses if a
//   step after that file has replaced it. So a second file that has the newer value does not shield the
//   first.
#pragma once

#include "core/edit/Model.h"
#include "core/edit/merge/SideChanges.h"

namespace diorama {

struct SeedFile {
    enum class Standing {
        Recognised,
        /// Both sides have it, but only the other has the work that went into it.
        Shared,
        /// Only the side that holds it has been through its scene.
        Accounted,
        Unknown,
    };

    /// The stamp of its values.
    EditId edit;
    Digest digest{};
    MergeSide holder = MergeSide::Ours;
    Standing standing = Standing::Unknown;
    /// For the first two: the Edit that gave the other side this scene first.
    EditId source;
    /// Nothing if the history no longer leads there.
    std::optional<Scene> scene;
};

struct MeetingSide {
    const Scene& scene;
    const Seen& seen;
    SideChanges::Evidence evidence;
};

/// Whether it has this very node in some version, and not just one for which a script typed the same key.
bool holdsVersionOf(const Scene& scene, const Node& node);
bool shareANode(const Scene& one, const Scene& other);

/// Fills in each side's `news`, `perhapsDeleted` and `replaced`. `joined` has both sides' steps and
/// revisions.
void weighFiles(const QList<SeedFile>& files, const Model& joined, MeetingSide& ours, MeetingSide& other);

} // namespace diorama
