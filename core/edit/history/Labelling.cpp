#include "core/edit/history/Labelling.h"

#include <QSet>

namespace diorama {

Label labelFor(const Edit& edit, const Patch& patch) {
    Label label = edit.label(patch);
    QSet<Key> comingOrGoing;
    for (const Change& change : patch) {
        if (patch.size() > 1 && !(change.before && change.after)) {
            comingOrGoing.insert(change.key());
        }
    }
    const auto isActedOn = [&](const Change& change) {
        if (label.verb == Verb::Group || label.verb == Verb::Ungroup) {
            return label.verb == Verb::Group ? change.before != nullptr : change.after == nullptr;
        }
        return !comingOrGoing.contains(change.node().parent);
    };
    const Node* subject = &patch.front().node();
    for (const Change& change : patch) {
        if (isActedOn(change)) {
            subject = &change.node();
            ++label.count;
        }
    }
    if (label.count == 1 && label.subject.isEmpty()) {
        label.subject = subject->name;
        label.kind = subject->kind;
    }
    return label;
}

} // namespace diorama
