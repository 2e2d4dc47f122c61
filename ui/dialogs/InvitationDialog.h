// Shows the link to a hosted room, ready to copy.
#pragma once

#include "ui/dialogs/DialogFrame.h"

namespace diorama {

class InvitationDialog : public DialogFrame {
    Q_OBJECT

public:
    InvitationDialog(const QString& link, bool reachesNetwork, QWidget* parent);
};

} // namespace diorama
