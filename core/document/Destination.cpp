#include "core/document/Destination.h"

#include "core/document/FileClaim.h"
#include "core/store/SceneFile.h"

#include <QFileInfo>

namespace diorama {

Result<OpenedFile> openFile(const QString& path) {
    return readSceneFile(path).map([&](const Scene& scene) {
        return OpenedFile{QFileInfo(path).absoluteFilePath(), scene};
    });
}

Destination Destination::of(const OpenedFile& file, const std::optional<RoomAddress>& room) {
    const auto claim = room ? nullptr : std::make_shared<FileClaim>(file.path);
    return {room ? *room : claim->room(), Model::startingFrom(file.scene), file, claim};
}

} // namespace diorama
