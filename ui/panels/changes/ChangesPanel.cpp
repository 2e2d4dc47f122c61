#include "ui/panels/changes/ChangesPanel.h"

#include "ui/panels/changes/ChangeList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"

#include <QLabel>

namespace diorama {

ChangesPanel::ChangesPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_list(new ChangeList(workspace)) {
    QLabel* summary = plainLabel();
    setRole(summary, Role::Quiet);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layOutPanel(*this, {summary}, *m_list);
    connect(&m_list->changes(), &RowModel::reflowed, summary,
            [this, summary] { summary->setText(m_list->changes().summary()); });
}

void ChangesPanel::setSaved(const Scene& saved) {
    m_list->setSaved(saved);
}

} // namespace diorama
