// One note with its replies, and a box to add another. What it shows on screen counts as read.
#pragma once

#include "core/scene/Conversation.h"

#include <QHash>
#include <QSet>
#include <QWidget>

class QBoxLayout;
class QLineEdit;
class QScrollArea;

namespace diorama {

class Workspace;

class ConversationView : public QWidget {
    Q_OBJECT

public:
    enum class Height { Scrolls, Grows };

    ConversationView(Workspace& workspace, Height height);

    /// Returns whether that is a note. A reply that was begun stays with its note.
    bool follow(Key key);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QWidget* makeMessage(const NoteMessage& message);
    void send();

    Workspace& m_workspace;
    QBoxLayout* m_column;
    QScrollArea* m_scroller = nullptr;
    QLineEdit* m_reply;
    Key m_key = noKey;
    NodeRef m_note;
    QList<NoteMessage> m_messages;
    /// The ids of those that were unread. They stay marked for as long as this note is shown.
    QSet<QString> m_new;
    QHash<Key, QString> m_unsent;
};

} // namespace diorama
