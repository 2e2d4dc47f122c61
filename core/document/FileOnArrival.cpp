#include "core/document/FileOnArrival.h"

#include "core/document/LinkedFile.h"

namespace diorama {

void FileOnArrival::link(LinkedFile& file, const Scene& found,
                         const std::function<void(const QString&)>& passedOver) const {
    if (!brought) {
        file.relink({}, [](bool) {});
        return;
    }
    if (hasGivenScene) {
        file.link(brought->path, brought->scene);
        return;
    }
    const bool isSameScene = brought->scene.digest() == found.digest();
    // The claim is held until the LinkedFile has one of its own.
    file.relink(brought->path,
                [&file, opened = *brought, held = claim, isSameScene, passedOver](bool isLinked) {
                    if (!isLinked && (held || isSameScene)) {
                        file.link(opened.path, opened.scene);
                    } else if (!isLinked) {
                        passedOver(opened.path);
                    }
                });
}

} // namespace diorama
