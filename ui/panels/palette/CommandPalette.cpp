#include "ui/panels/palette/CommandPalette.h"

#include "ui/panels/palette/CommandList.h"
#include "ui/widgets/Controls.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace diorama {

CommandPalette::CommandPalette(Actions& actions, QWidget* window)
    : QFrame(window, Qt::Popup),
      m_search(new SearchField(
          tr("Type a command"),
          [this](QKeyEvent& key) { key.key() == Qt::Key_Escape ? hide() : m_list->steer(key); })),
      m_list(new CommandList(actions)) {
    setObjectName("commandPalette");
    setStyleSheet("#commandPalette { border: 1px solid palette(light); }");
    layOutPanel(*this, {m_search}, *m_list)->setContentsMargins(2, 4, 2, 6);
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::search);
}

void CommandPalette::open(std::shared_ptr<const Actions> passing) {
    m_list->setPassing(std::move(passing));
    const QWidget& window = *parentWidget();
    setFixedWidth(std::min(560, window.width() - 32));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, window.height() / 9)));
    m_search->clear();
    search({});
    show();
    m_search->setFocus();
}

void CommandPalette::search(const QString& text) {
    constexpr int rowsForNoMatch = 2;
    constexpr int mostRows = 14;
    m_list->search(text);
    const int rows = m_list->model()->rowCount();
    m_list->setFixedHeight((rows == 0 ? rowsForNoMatch : std::min(rows, mostRows)) *
                           m_list->rowRect(0).height());
    layout()->activate();
    adjustSize();
}

} // namespace diorama
