// Shows the link to a room, ready to copy. Where this machine hosts it, the person chooses the link's
// address.
#pragma once

#include "core/net/OwnAddresses.h"
#include "core/net/RoomAddress.h"
#include "ui/dialogs/DialogFrame.h"

class QLineEdit;

namespace diorama {

class InvitationDialog : public DialogFrame {
    Q_OBJECT

public:
    /// `ownAddresses` is nothing if another machine hosts the room, and empty if this one has none for a
    /// link.
    InvitationDialog(const RoomAddress& room, const std::optional<QList<OwnAddress>>& ownAddresses,
                     bool isListed, QWidget* parent);

signals:
    void addressChosen(const diorama::OwnAddress& address);

private:
    void addAddressChoice(const RoomAddress& room, const QList<OwnAddress>& addresses);
    void showLink(const RoomAddress& room);

    QLineEdit* m_link;
};

} // namespace diorama
