#include "ui/panels/history/CheckpointItems.h"

#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/past/TimeWords.h"

#include <QMenu>

namespace diorama {

void addCheckpointItems(QMenu& menu, const History& history, const std::function<void(StepId)>& choose) {
    constexpr qsizetype maxListed = 100;
    qsizetype left = std::min(maxListed, history.checkpointCount());
    for (qsizetype row = history.size() - 1; row >= 0 && left > 0; --row) {
        if (const History::Entry& entry = history.at(row); !entry.checkpoint.isEmpty()) {
            QString title = menu.fontMetrics().elidedText(entry.checkpoint.simplified(), Qt::ElideRight, 320);
            if (entry.step->time != WallTime()) {
                // What follows a tab stands at the right, as a shortcut does.
                title += u'\t' + momentInWords(entry.step->time);
            }
            menu.addAction(icon("checkpoint"), withoutMnemonics(title), &menu,
                           [choose, step = entry.step->id] { choose(step); });
            --left;
        }
    }
}

} // namespace diorama
