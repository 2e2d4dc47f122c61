#include "ui/workspace/notes/ReadMarks.h"

#include "core/authoring/Replying.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

Digest readMarkOf(const NoteMessage& message) {
    return digestOf(QStringList{message.id, message.by, message.time, message.text}.join(u'\n').toUtf8());
}

} // namespace

ReadMarks::ReadMarks(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::modelSwapped, this, [this] { m_counts.clear(); });
}

bool ReadMarks::isUnread(const NoteMessage& message) const {
    return !message.text.isEmpty() && !isWrittenBy(message, m_workspace.shared().me()) &&
           !m_lookup.contains(readMarkOf(message));
}

int ReadMarks::unreadCount(const NodeRef& note) const {
    auto& [counted, count] = m_counts[note->key];
    if (std::exchange(counted, note) != note) {
        count = int(std::ranges::count_if(conversationOf(*note),
                                          [this](const NoteMessage& message) { return isUnread(message); }));
    }
    return count;
}

void ReadMarks::markRead(const Node& note) {
    QList<Digest> marks;
    for (const NoteMessage& message : conversationOf(note)) {
        if (isUnread(message)) {
            marks.append(readMarkOf(message));
        }
    }
    add(marks);
}

void ReadMarks::add(const QList<Digest>& marks) {
    const qsizetype before = m_marks.size();
    for (Digest mark : marks) {
        if (!m_lookup.contains(mark)) {
            m_lookup.insert(mark);
            m_marks.append(mark);
        }
    }
    if (m_marks.size() == before) {
        return;
    }
    while (m_marks.size() > maxReadMarks) {
        m_lookup.remove(m_marks.takeFirst());
    }
    m_counts.clear();
    emit changed();
}

} // namespace diorama
