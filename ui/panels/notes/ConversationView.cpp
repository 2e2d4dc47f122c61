#include "ui/panels/notes/ConversationView.h"

#include "core/authoring/Replying.h"
#include "core/base/IsoTime.h"
#include "core/edit/WallClock.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/panels/notes/NoteDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/notes/ReadMarks.h"
#include "ui/workspace/past/TimeWords.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace diorama {
namespace {

QLabel* boldLabelIn(const QColor& color, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setStyleSheet(QString("color: %1; font-weight: bold").arg(color.name()));
    return label;
}

QToolButton* messageButton(const QString& iconName, const QString& name) {
    QToolButton* button = iconButton(iconName, name);
    button->setIconSize({13, 13});
    button->setFixedSize(20, 20);
    return button;
}

/// A word that is wider than the panel, such as a web address, would be cut off.
QString breakable(const QString& text) {
    constexpr int longestWord = 24;
    constexpr QChar zeroWidthSpace(0x200b);
    QString broken;
    int run = 0;
    for (const QChar letter : text) {
        run = letter.isSpace() ? 0 : run + 1;
        if (run > longestWord && !letter.isLowSurrogate() && !letter.isMark()) {
            broken += zeroWidthSpace;
            run = 1;
        }
        broken += letter;
    }
    return broken;
}

} // namespace

ConversationView::ConversationView(Workspace& workspace, Height height)
    : m_workspace(workspace), m_column(new QVBoxLayout), m_reply(new QLineEdit) {
    auto* messages = new QWidget;
    messages->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(10);
    m_column->addStretch();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(8);
    if (height == Height::Scrolls) {
        m_scroller = new QScrollArea;
        m_scroller->setWidgetResizable(true);
        m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_scroller->setWidget(messages);
        // The newest is in sight, unless one has scrolled up to read.
        QScrollBar* bar = m_scroller->verticalScrollBar();
        connect(bar, &QScrollBar::rangeChanged, bar, [bar, last = 0](int /*least*/, int most) mutable {
            if (bar->value() >= std::exchange(last, most)) {
                bar->setValue(most);
            }
        });
    }
    whole->addWidget(m_scroller ? m_scroller : messages, 1);
    whole->addWidget(m_reply);
    m_reply->setPlaceholderText(tr("Reply, and press Enter"));
    m_reply->setAccessibleName(tr("Reply", "a noun"));
    connect(m_reply, &QLineEdit::returnPressed, this, &ConversationView::send);
    connect(&workspace.previews(), &Previews::changed, this, &ConversationView::refresh);
    connect(&workspace, &Workspace::changed, this, [this, wasOwner = ownsRoom(workspace)]() mutable {
        // An owner has more buttons.
        if (std::exchange(wasOwner, ownsRoom(m_workspace)) != ownsRoom(m_workspace)) {
            m_messages.clear();
            m_note.reset();
            refresh();
        }
    });
    connect(&workspace, &Workspace::modelSwapped, this, [this] { m_unsent.clear(); });
}

bool ConversationView::follow(Key key) {
    const bool isNote = m_workspace.previews().scene().find(key, Kind::Note) != nullptr;
    if (const Key next = isNote ? key : noKey; next != m_key) {
        m_reply->text().isEmpty() ? void(m_unsent.remove(m_key))
                                  : void(m_unsent.insert(m_key, m_reply->text()));
        m_key = next;
        m_reply->setText(m_unsent.value(m_key));
        m_new.clear();
        m_messages.clear();
        m_note.reset();
    }
    refresh();
    return isNote;
}

void ConversationView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

/// Only a widget that is really in sight is painted, and not one in a tab that lies behind another.
void ConversationView::paintEvent(QPaintEvent* /*event*/) {
    if (m_note && m_workspace.readMarks().unreadCount(m_note) > 0) {
        QMetaObject::invokeMethod(
            this, [this, note = m_note] { m_workspace.readMarks().markRead(*note); }, Qt::QueuedConnection);
    }
}

void ConversationView::refresh() {
    const NodeRef note = m_workspace.previews().scene().shared(m_key);
    if (!isVisible() || !note || std::exchange(m_note, note) == note) {
        return;
    }
    const QList<NoteMessage> messages = conversationOf(*note);
    // Most often one has been added at the end, and the rest can stay.
    const qsizetype kept = std::ranges::mismatch(messages, std::as_const(m_messages)).in1 - messages.begin();
    while (m_column->count() > kept + 1) {
        const std::unique_ptr<QLayoutItem> item(m_column->takeAt(int(kept)));
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_messages = messages;
    for (const NoteMessage& message : messages.mid(kept)) {
        if (m_workspace.readMarks().isUnread(message)) {
            m_new.insert(message.id);
        }
        m_column->insertWidget(m_column->count() - 1, makeMessage(message));
    }
    update();
}

QWidget* ConversationView::makeMessage(const NoteMessage& message) {
    const Person author{fromHex<PersonId>(message.person).value_or(PersonId{}), message.by};
    const QString name = fontMetrics().elidedText(shownName(author), Qt::ElideRight, 90);
    QLabel* time = plainLabel(momentInWords(WallTime{secondsOfIsoTime(message.time).value_or(0)}));
    setRole(time, Role::Quiet);
    time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(boldLabelIn(m_workspace.people().colorOf(author), name));
    heading->addWidget(time, 1);
    if (m_new.contains(message.id)) {
        heading->addWidget(boldLabelIn(palette().link().color(), tr("New", "unread")));
    }
    const bool isReply = !message.id.isEmpty();
    if (mayReword(message, m_workspace.shared().me())) {
        QToolButton* edit = messageButton("rename", isReply ? tr("Edit the Reply") : tr("Edit the Note"));
        connect(edit, &QToolButton::clicked, this,
                [this, id = message.id] { askToReword(m_workspace, m_key, id, window()); });
        heading->addWidget(edit);
    }
    if (isReply && mayDelete(m_workspace, message)) {
        QToolButton* remove = messageButton("delete", tr("Delete the Reply"));
        connect(remove, &QToolButton::clicked, this,
                [this, id = message.id] { m_workspace.submit(deletingReply(m_key, id)); });
        heading->addWidget(remove);
    }
    QLabel* words = paragraph(breakable(message.text));
    words->setMinimumWidth(1);
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addLayout(heading);
    column->addWidget(words);
    return widget;
}

void ConversationView::send() {
    const Node* note = m_workspace.shown().find(m_key, Kind::Note);
    const QString text = m_reply->text().simplified();
    if (note && !text.isEmpty() &&
        !m_workspace.submitOrTell(replying(*note, text, m_workspace.shared().me(), presentWallTime()))
             .isNull()) {
        m_reply->clear();
    }
}

} // namespace diorama
