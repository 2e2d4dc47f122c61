#include "ui/workspace/Steps.h"

#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

constexpr qsizetype maxShownLabelLength = 60;

} // namespace

const Step* stepAt(const History& history, StepId id) {
    const History::Entry* entry = history.find(id);
    return entry ? entry->step.get() : nullptr;
}

bool isOwn(const Workspace& workspace, const Step& step) {
    return step.author == workspace.shared().me();
}

QString shortLabel(const Step& step) {
    const QString text = step.label.text();
    return text.size() > maxShownLabelLength ? text.left(maxShownLabelLength - 1) + u'…' : text;
}

} // namespace diorama
