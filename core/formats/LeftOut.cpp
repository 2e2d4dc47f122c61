#include "core/formats/LeftOut.h"

#include "core/assets/SceneAssets.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/import/land/LandAround.h"

namespace diorama {

void noticeHiddenAndSun(Package& package, bool keepsSun) {
    const Scene& scene = package.scene;
    QList<Key> hidden;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4&) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (!isVisible && node.kind != Kind::Stroke && node.key != landAroundKey) {
            hidden.append(node.key);
        }
        return isVisible;
    });
    // A model has no sun. Only a scene file keeps its assets in a folder.
    const bool hasSun =
        !keepsSun && package.folder && scene.environment().get<float>(Field::SunIntensity) > 0;
    if (hidden.isEmpty()) {
        if (hasSun) {
            package.notices.append(Text::tr("the sun and the sky are left out"));
        }
        return;
    }
    const QString words = hasSun ? Text::tr("the sun, the sky and hidden objects are left out: %1")
                                 : Text::tr("hidden objects are left out: %1");
    // First, since the window shows only the first notice until it is asked for all.
    package.notices.prepend(words.arg(namesInBrief(scene, hidden)));
}

} // namespace diorama
