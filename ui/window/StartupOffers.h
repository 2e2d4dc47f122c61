// What this machine remembers and offers unasked: work that a crash left, and the room that a file came from.
#pragma once

#include "core/base/JobRunner.h"
#include "core/store/StoredRooms.h"
#include "ui/window/Banners.h"

namespace diorama {

class Document;
class Opening;

class StartupOffers : public QObject {
    Q_OBJECT

public:
    /// It also prunes what has been stored for too long, and adds the action that lists the stored rooms.
    StartupOffers(Document& document, Opening& opening, Banners& banners);

private:
    /// Lets the person enter a stored room, or forget one.
    void showStoredRooms();
    void follow();
    void offerRecovery();
    void offerRejoining();
    void enter(const StoredRoom& room);

    Document& m_document;
    Opening& m_opening;
    Banners& m_banners;
    /// The room and the file that the offers were made for.
    QString m_place;
    JobRunner m_jobs;
};

} // namespace diorama
