// Where the notes' pins are on screen. A pin that would cover another steps aside, so that each can be seen
// and picked.
#pragma once

#include "core/scene/Scene.h"

#include <QPointF>

namespace diorama {

class ViewState;

/// The nearest ones in view have a pin.
inline constexpr qsizetype maxNotePins = 250;
/// In pixels, from the middle of one pin to that of the next.
inline constexpr double notePinSpacing = 30;

struct NotePin {
    Key key = noKey;
    /// Where the note is.
    QPointF spot;
    /// Where its pin is.
    QPointF center;
    double depth = 0;
};

/// For those of the notes that are in view, the nearest first.
QList<NotePin> pinsOfNotes(const Scene& shown, const QList<Key>& notes, const ViewState& view);

} // namespace diorama
