#include "ui/import_export/TaskBar.h"

#include "ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace diorama {

TaskBar::TaskBar(QWidget* parent) : QWidget(parent), m_title(plainLabel()), m_bar(new QProgressBar) {
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(140);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setObjectName("cancelTask");
    connect(cancel, &QToolButton::clicked, this, [this] { m_thread.request_stop(); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    hide();
}

TaskBar::~TaskBar() {
    if (!isBusy()) {
        return;
    }
    cancelAllButExports();
    m_thread.join();
    m_tasks.pop_front();
    for (const Task& waiting : m_tasks) {
        waiting.work({[](double /*done*/) {}, {}});
    }
}

void TaskBar::cancelAllButExports() {
    if (!isBusy()) {
        return;
    }
    if (!m_tasks.front().isExport) {
        m_thread.request_stop();
    }
    m_tasks.erase(
        std::remove_if(m_tasks.begin() + 1, m_tasks.end(), [](const Task& task) { return !task.isExport; }),
        m_tasks.end());
}

bool TaskBar::isImporting() const {
    const bool isFirstCancelled = isBusy() && m_thread.get_stop_token().stop_requested();
    return !std::all_of(m_tasks.begin() + (isFirstCancelled ? 1 : 0), m_tasks.end(),
                        [](const Task& task) { return task.isExport; });
}

void TaskBar::run(Task task) {
    m_tasks.push_back(std::move(task));
    if (m_tasks.size() == 1) {
        startNext();
    }
}

void TaskBar::startNext() {
    constexpr int widestTitle = 320;
    setVisible(isBusy());
    if (!isBusy()) {
        return;
    }
    m_title->setText(fontMetrics().elidedText(m_tasks.front().title, Qt::ElideMiddle, widestTitle));
    m_bar->setRange(0, 0);
    const auto showProgress = [this](double done) {
        QMetaObject::invokeMethod(this, [this, done] {
            m_bar->setRange(0, 100);
            m_bar->setValue(int(done * 100));
        });
    };
    m_thread = std::jthread([this, showProgress, work = m_tasks.front().work](const std::stop_token& stop) {
        QMetaObject::invokeMethod(this, [this, then = work({showProgress, stop})] { finish(then); });
    });
}

void TaskBar::finish(const Finish& then) {
    const bool isCancelled = m_thread.get_stop_token().stop_requested();
    m_tasks.pop_front();
    startNext();
    if (!isCancelled) {
        then();
    }
}

} // namespace diorama
