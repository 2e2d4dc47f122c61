#include "core/nearby/ListedRoom.h"

namespace diorama {

ListedRoom::ListedRoom(const Announcement& announcement)
    : m_admission([this](const QHostAddress& address) { return m_announcer.reaches(address); }),
      // A port that can be foreseen can be opened in a firewall. The one above may be the next room's.
      m_port(m_admission.listen(QHostAddress::Any, quint16(announcement.port - 1)).value_or(0)),
      m_announcer(withPort(announcement)) {}

void ListedRoom::setAnnouncement(const Announcement& announcement) {
    m_announcer.setAnnouncement(withPort(announcement));
}

Announcement ListedRoom::withPort(Announcement announcement) const {
    announcement.admissionPort = m_port;
    return announcement;
}

} // namespace diorama
