// Which notes and replies this person has read. A mark is a digest of the words, their author and their time,
// so it holds in any room or file, and words that are changed are unread again.
#pragma once

#include "core/scene/Conversation.h"

#include <QHash>
#include <QObject>
#include <QSet>

namespace diorama {

class Workspace;

/// Beyond this, the oldest are forgotten.
inline constexpr qsizetype maxReadMarks = 20'000;

class ReadMarks : public QObject {
    Q_OBJECT

public:
    explicit ReadMarks(Workspace& workspace);

    /// One's own words never are.
    bool isUnread(const NoteMessage& message) const;
    /// Of its own words and its replies.
    int unreadCount(const NodeRef& note) const;
    void markRead(const Node& note);

    /// The oldest first.
    const QList<Digest>& marks() const { return m_marks; }
    void add(const QList<Digest>& marks);

signals:
    void changed();

private:
    const Workspace& m_workspace;
    QList<Digest> m_marks;
    QSet<Digest> m_lookup;
    /// Every frame asks, and replies are stored as JSON.
    mutable QHash<Key, std::pair<NodeRef, int>> m_counts;
};

} // namespace diorama
