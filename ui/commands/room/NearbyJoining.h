// Fills a Join dialog with the rooms on this network, and asks the host of the one that is clicked for its
// link.
#pragma once

#include "core/base/JobRunner.h"
#include "core/nearby/RoomBrowser.h"
#include "core/net/RoomAddress.h"

namespace diorama {

class AdmissionRequest;
class RoomDialog;

class NearbyJoining : public QObject {
    Q_OBJECT

public:
    /// It belongs to the dialog. `present` is the room that the window is in.
    NearbyJoining(RoomDialog& dialog, RoomAddress present);
    ~NearbyJoining() override;

private:
    void tagKnownRooms();
    void refresh();
    void choose(const NearbyRoom& room);
    void ask(const NearbyRoom& room);
    void withdraw();

    RoomDialog& m_dialog;
    RoomAddress m_present;
    RoomBrowser m_browser;
    AdmissionRequest* m_request = nullptr;
    QByteArray m_askedId;
    /// Someone who has been in a room has its secret, and need not ask. A tag takes a tenth of a second.
    QHash<QByteArray, RoomAddress> m_knownByTag;
    bool m_hasBegunTagging = false;
    JobRunner m_jobs;
};

} // namespace diorama
