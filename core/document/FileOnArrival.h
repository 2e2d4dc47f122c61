// Chooses the file that a window saves to once it has entered a room, so that Save never puts a room's scene
// in the place of a file that has nothing to do with it.
#pragma once

#include "core/document/Destination.h"

#include <functional>

namespace diorama {

class LinkedFile;

struct FileOnArrival {
    /// The file that the window came with, if any.
    std::optional<OpenedFile> brought;
    /// Set if the room is that file's own.
    std::shared_ptr<FileClaim> claim;
    /// Whether the room's scene came from this window.
    bool hasGivenScene = false;

    /// A window that brought no file takes up the one that this machine last had in the room. A file that was
    /// brought is linked if it gave the room its scene, has been in the room before, owns the room, or holds
    /// just the scene that was `found` there. Otherwise `passedOver` hears its path.
    void link(LinkedFile& file, const Scene& found,
              const std::function<void(const QString&)>& passedOver) const;
};

} // namespace diorama
