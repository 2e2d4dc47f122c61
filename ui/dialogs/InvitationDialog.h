// Shows the link to a hosted room, ready to copy.
#pragma once

#include "ui/dialogs/Sheet.h"

namespace diorama {

class InvitationDialog : public Sheet {
    Q_OBJECT

public:
    InvitationDialog(const QString& link, bool reachesNetwork, QWidget* parent);
};

} // namespace diorama
