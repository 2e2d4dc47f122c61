#include "core/document/SessionNotices.h"

namespace diorama {

SessionNotices::SessionNotices(Session& session) {
    connect(&session, &Session::noticed, this, &SessionNotices::replace);
}

void SessionNotices::dismiss(Notice::Topic topic) {
    replace({topic, {}, {}});
}

void SessionNotices::replace(const Notice& notice) {
    m_notices.removeIf([&](const Notice& earlier) { return earlier.topic == notice.topic; });
    if (!notice.text.isEmpty()) {
        m_notices.append(notice);
    }
    emit changed();
}

} // namespace diorama
