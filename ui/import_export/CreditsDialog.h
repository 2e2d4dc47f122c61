// File > Credits: who made the models that a scene shows, as text to copy.
#pragma once

#include "core/scene/Scene.h"
#include "ui/dialogs/DialogFrame.h"

namespace diorama {

class CreditsDialog : public DialogFrame {
    Q_OBJECT

public:
    CreditsDialog(const Scene& scene, QWidget* parent);
};

} // namespace diorama
