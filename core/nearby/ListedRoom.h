// A hosted room as its network sees it: announced, and taking requests to come in, for as long as this lives.
#pragma once

#include "core/nearby/RoomAnnouncer.h"
#include "core/nearby/admission/AdmissionServer.h"

namespace diorama {

class ListedRoom {
public:
    /// It fills in the port for requests. Those are taken only from the networks that hear the announcement.
    explicit ListedRoom(const Announcement& announcement);

    void setAnnouncement(const Announcement& announcement);
    AdmissionServer& admission() { return m_admission; }

private:
    Announcement withPort(Announcement announcement) const;

    AdmissionServer m_admission;
    quint16 m_port;
    RoomAnnouncer m_announcer;
};

} // namespace diorama
