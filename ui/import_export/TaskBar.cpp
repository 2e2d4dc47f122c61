#include "ui/import_export/TaskBar.h"

#include "ui/import_export/TaskQueue.h"
#include "ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace diorama {

TaskBar::TaskBar(TaskQueue& tasks, QWidget* parent)
    : QWidget(parent), m_title(plainLabel()), m_bar(new QProgressBar) {
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(140);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setObjectName("cancelTask");
    connect(cancel, &QToolButton::clicked, &tasks, &TaskQueue::cancelCurrent);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    connect(&tasks, &TaskQueue::changed, this, [this, &tasks] { refresh(tasks); });
    refresh(tasks);
}

void TaskBar::refresh(const TaskQueue& tasks) {
    constexpr int widestTitle = 320;
    setVisible(tasks.isBusy());
    if (tasks.isBusy()) {
        m_title->setText(fontMetrics().elidedText(tasks.title(), Qt::ElideMiddle, widestTitle));
        m_bar->setRange(0, tasks.progress() ? 100 : 0);
        m_bar->setValue(int(tasks.progress().value_or(0) * 100));
    }
}

} // namespace diorama
