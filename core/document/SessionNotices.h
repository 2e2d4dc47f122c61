// What the session has said and the person has not yet dismissed: the latest notice on each topic.
#pragma once

#include "core/session/Session.h"

namespace diorama {

class SessionNotices : public QObject {
    Q_OBJECT

public:
    explicit SessionNotices(Session& session);

    /// The oldest first.
    const QList<Notice>& all() const { return m_notices; }
    void dismiss(Notice::Topic topic);

signals:
    void changed();

private:
    /// A notice with no text only takes back the one before it.
    void replace(const Notice& notice);

    QList<Notice> m_notices;
};

} // namespace diorama
