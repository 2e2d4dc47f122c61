// Looks at a scene's file, and says whether something other than its room has changed it.
#pragma once

#include "core/edit/Model.h"
#include "core/net/RoomAddress.h"

namespace diorama {

/// What a window knows of its file.
struct FileState {
    /// What the file held when it was last in step with the room.
    Scene saved;
    /// What it holds now, if that has changes which the room has not had.
    std::optional<Scene> changed;
    /// Why it cannot be read, though it is there.
    QString damage;
    bool isMissing = false;
    /// Of the bytes that were written or looked at last, which need no parsing.
    std::optional<Digest> bytes;

    bool wouldBeLostBySaving() const { return changed || !damage.isEmpty(); }
};

/// Reads the disk, so it belongs on a worker's thread.
FileState inspectFile(const QString& path, const RoomAddress& room, const Model& model, FileState known);

} // namespace diorama
