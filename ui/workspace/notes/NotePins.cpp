#include "ui/workspace/notes/NotePins.h"

#include "core/evaluate/WorldTransform.h"
#include "ui/workspace/ViewState.h"

#include <QRectF>

#include <span>

namespace diorama {
namespace {

/// Pins line up in columns, since each has its text at its side.
constexpr int pinsInColumn = 9;

/// 0, -1, 1, -2, 2 and so on.
double alternating(int index) {
    const int distance = (index + 1) / 2;
    return index % 2 == 0 ? distance : -distance;
}

QPointF freePlaceNear(QPointF spot, std::span<const NotePin> placed, const QRectF& view) {
    for (int attempt = 0; attempt < 2 * maxNotePins; ++attempt) {
        const QPointF offset(-alternating(attempt / pinsInColumn), alternating(attempt % pinsInColumn));
        const QPointF place = spot + offset * notePinSpacing;
        const auto covers = [&](const NotePin& pin) {
            const QPointF gap = pin.center - place;
            return QPointF::dotProduct(gap, gap) < notePinSpacing * notePinSpacing - 1;
        };
        if (view.contains(place) && std::ranges::none_of(placed, covers)) {
            return place;
        }
    }
    return spot;
}

} // namespace

QList<NotePin> pinsOfNotes(const Scene& shown, const QList<Key>& notes, const ViewState& view) {
    const ViewCamera& camera = view.camera();
    const QRectF screen({}, camera.size());
    QList<NotePin> pins;
    for (Key key : notes) {
        const glm::dvec3 place(worldMatrix(shown, key)[3]);
        const std::optional<QPointF> spot = camera.project(place);
        if (spot && screen.contains(*spot) && !view.isAboveCut(place.y)) {
            pins.append({key, *spot, *spot, glm::distance(place, camera.viewpoint().eye())});
        }
    }
    const auto nearness = [](const NotePin& pin) { return std::pair(pin.depth, pin.key); };
    std::ranges::sort(pins, {}, nearness);
    pins.resize(std::min(pins.size(), maxNotePins));
    // By key, so that two do not change places as the camera moves.
    std::ranges::sort(pins, {}, &NotePin::key);
    for (qsizetype index = 0; index < pins.size(); ++index) {
        pins[index].center = freePlaceNear(pins[index].spot, {pins.constData(), size_t(index)}, screen);
    }
    std::ranges::sort(pins, {}, nearness);
    return pins;
}

} // namespace diorama
