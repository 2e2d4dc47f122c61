#include "core/edit/history/Labelling.h"

#include <QSet>

namespace diorama {

Label labelFor(const Edit& edit, const Patch& patch) {
    Label label = edit.label(patch);
    QSet<Key> comingOrGoing;
    for (const Change& change : patch) {
        if (patch.size() > 1 && !(change.before && change.after) && !change.node().has(Field::Anchor)) {
            comingOrGoing.insert(change.key());
        }
    }
    const bool hasObjects = std::ranges::any_of(patch, [&](const Change& change) {
        return !isResource(change.node().kind) && !comingOrGoing.contains(change.node().parent);
    });
    const auto isResourceItself = [&](const Change& change) {
        return isResource(change.node().kind) &&
               (label.verb == Verb::Update || (label.verb == Verb::Delete && !change.after));
    };
    const bool isAboutResources = std::ranges::any_of(patch, isResourceItself);
    const auto isActedOn = [&](const Change& change) {
        const auto& [before, after] = change;
        if (isAboutResources) {
            return isResourceItself(change);
        }
        // A material or a prefab that came along with an object is not what was asked for.
        if (hasObjects && isResource(change.node().kind) && !(before && after)) {
            return false;
        }
        if (label.verb == Verb::MakePrefab || label.verb == Verb::LinkCopies) {
            return after && after->kind == Kind::Instance && (!before || before->kind != after->kind);
        }
        if (label.verb == Verb::Unpack) {
            return before && before->kind == Kind::Instance;
        }
        if (label.verb == Verb::MakeUnique || label.verb == Verb::ApplyOverride) {
            return before && after && after->kind == Kind::Instance;
        }
        if (change.node().has(Field::Anchor)) {
            return false;
        }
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
    label.count = std::max<qsizetype>(label.count, 1);
    if (label.count == 1 && label.subject.isEmpty()) {
        label.subject = subject->name;
        label.kind = subject->kind;
    }
    return label;
}

} // namespace diorama
