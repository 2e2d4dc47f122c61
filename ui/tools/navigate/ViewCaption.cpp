#include "ui/tools/navigate/ViewCaption.h"

#include "core/base/Text.h"
#include "core/geometry/RayCast.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/measure/LengthText.h"
#include "ui/workspace/CameraFrame.h"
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

/// Empty if nothing is hidden by type.
QString hiddenInWords(const HiddenNodes& hidden, const Scene& shown) {
    constexpr qsizetype maxNamed = 4;
    QStringList names;
    for (Key key : hidden.types) {
        if (const Node* type = shown.find(key, Kind::Type)) {
            names.append(displayName(*type).simplified().left(24));
        }
    }
    names.sort();
    if (hidden.volumes) {
        names.prepend(Text::tr("Volumes"));
    }
    if (hidden.markers) {
        names.prepend(Text::tr("Markers"));
    }
    return (names.size() > maxNamed ? names.first(maxNamed) << QStringLiteral("…") : names).join(u", ");
}

} // namespace

void drawViewCaption(Overlay& overlay, const ViewState& view, const Scene& shown, bool isSteering) {
    const ViewCamera& camera = view.camera();
    QStringList words;
    if (const Node* node = shown.find(camera.sceneCamera())) {
        const QString caption = isSteering ? Text::tr("Steering %1: Ctrl+0 stops")
                                           : Text::tr("Looking through %1: Ctrl+0 steers it");
        words.append(caption.arg(displayName(*node).simplified().left(60)));
    }
    if (camera.viewpoint().isOrthographic) {
        words.append(orthographicName(camera.viewpoint().forward()));
    }
    if (!view.isolation().isEmpty()) {
        words.append(Text::tr("Isolated: I shows everything again"));
    }
    if (const QString hidden = hiddenInWords(view.hidden(), shown); !hidden.isEmpty()) {
        words.append(Text::tr("Hidden by type: %1").arg(hidden));
    }
    if (const std::optional<double> height = view.cutHeight()) {
        words.append(Text::tr("Cut away above %1: U shows everything again").arg(lengthText(*height)));
    }
    if (!words.isEmpty()) {
        overlay.labels.append({{camera.size().width() / 2, 22},
                               words.join(u" · "),
                               isSteering ? highlightColor : neutralColor,
                               plateColor});
    }
}

void drawCameraFrame(Overlay& overlay, const ViewState& view, const Scene& shown, bool isSteering) {
    const Node* node = shown.find(view.camera().sceneCamera());
    if (!node) {
        return;
    }
    const QRectF whole({}, view.camera().size());
    QRectF frame({}, QSizeF(frameAspectOf(*node), 1).scaled(whole.size(), Qt::KeepAspectRatio));
    frame.moveCenter(whole.center());
    const bool hasBarsAbove = frame.top() > frame.left();
    for (const QRectF& bar :
         {QRectF(whole.topLeft(), hasBarsAbove ? frame.topRight() : frame.bottomLeft()),
          QRectF(hasBarsAbove ? frame.bottomLeft() : frame.topRight(), whole.bottomRight())}) {
        if (std::min(bar.width(), bar.height()) >= 1) {
            fillPolygon(overlay, QList{bar.topLeft(), bar.topRight(), bar.bottomRight(), bar.bottomLeft()},
                        QColor(0, 0, 0, 140));
        }
    }
    frame.adjust(1, 1, -1, -1);
    outlinePolygon(overlay, QList{frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()},
                   isSteering ? highlightColor : faded(neutralColor, 0.6), isSteering ? 2.5 : 1);
}

} // namespace diorama
