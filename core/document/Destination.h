// A room that a window is about to enter, and what it brings along.
#pragma once

#include "core/edit/Model.h"
#include "core/net/RoomAddress.h"

namespace diorama {

class FileClaim;

struct OpenedFile {
    /// Absolute.
    QString path;
    Scene scene;
};

/// May be called on any thread.
Result<OpenedFile> openFile(const QString& path);

struct Destination {
    RoomAddress room = RoomAddress::untitled();
    /// Used only if the room has no scene.
    std::optional<Model> seed;
    /// The file that the seed belongs to, as it was last read or saved.
    std::optional<OpenedFile> file;
    /// Held from before the room is entered, so that a window which opens the file meanwhile finds it.
    std::shared_ptr<FileClaim> claim;
    bool watches = false;
    /// Only to see what is there. It watches, and leaves what this machine has stored of the room untouched.
    bool isPreview = false;
    /// As in SessionOptions.
    bool owns = false;

    /// With no room: the one in which another window has the file, or else a private one.
    static Destination of(const OpenedFile& file, const std::optional<RoomAddress>& room = {});
};

} // namespace diorama
