#include "ui/tools/navigate/ViewCaption.h"

#include "core/base/Text.h"
#include "core/geometry/RayCast.h"
#include "ui/tools/Drawing.h"
#include "ui/workspace/ViewState.h"

namespace diorama {
namespace {

QString orthographicName(glm::dvec3 forward) {
    const int axis = longestAxis(forward);
    if (std::abs(forward[axis]) < 0.9999) {
        return Text::tr("Orthographic");
    }
    const std::array names{Text::tr("Right View"), Text::tr("Top View"),    Text::tr("Front View"),
                           Text::tr("Left View"),  Text::tr("Bottom View"), Text::tr("Back View")};
    return names[size_t(axis) + (forward[axis] < 0 ? 0 : 3)];
}

} // namespace

void drawViewCaption(Overlay& overlay, const ViewState& view, const Scene& shown) {
    const ViewCamera& camera = view.camera();
    QStringList words;
    if (const Node* node = shown.find(camera.sceneCamera())) {
        words.append(Text::tr("Looking through %1").arg(displayName(*node).simplified().left(60)));
    }
    if (camera.viewpoint().isOrthographic) {
        words.append(orthographicName(camera.viewpoint().forward()));
    }
    if (!view.isolation().isEmpty()) {
        words.append(Text::tr("Isolated: I shows everything again"));
    }
    if (!words.isEmpty()) {
        overlay.labels.append(
            {{camera.size().width() / 2, 22}, words.join(u" · "), neutralColor, plateColor});
    }
}

} // namespace diorama
