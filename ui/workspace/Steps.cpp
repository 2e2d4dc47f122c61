#include "ui/workspace/Steps.h"

#include "ui/workspace/Workspace.h"

#include <QLocale>

#include <map>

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

QList<const Step*> stepsTakenBack(const History& history, StepId from, StepId to) {
    // The rows that are still to be visited, and whether each has led to `to`.
    std::map<qsizetype, bool> stays{{-1, true}};
    const auto reach = [&](StepId step, bool isKept) { stays[history.rowOf(step)] |= isKept; };
    reach(from, false);
    reach(to, true);
    QList<const Step*> steps;
    QList<const Step*> merges;
    while (!std::ranges::all_of(stays, [](const auto& row) { return row.second; })) {
        const auto [row, isKept] = *stays.rbegin();
        stays.erase(row);
        const History::Entry& entry = history.at(row);
        if (!isKept) {
            (joinsLines(entry) ? merges : steps).append(entry.step.get());
        }
        reach(entry.parent, isKept);
        reach(entry.otherParent, isKept);
    }
    return steps.isEmpty() ? merges : steps;
}

QString authorsOf(const QList<const Step*>& steps) {
    QStringList names;
    for (const Step* step : steps) {
        names.append(step->author.name);
    }
    names.removeDuplicates();
    return QLocale().createSeparatedList(names);
}

} // namespace diorama
