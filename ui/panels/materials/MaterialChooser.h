// A popup in which to find one material among the swatches.
#pragma once

#include "core/scene/Key.h"
#include "ui/dialogs/Choice.h"

#include <QList>

class QWidget;

namespace diorama {

class Workspace;

/// It opens under the anchor, and deletes itself when it closes. `others` are buttons below the swatches.
/// The prompt stands in the empty search field.
void chooseMaterial(Workspace& workspace, QWidget& anchor, Key current, const std::function<void(Key)>& use,
                    const QList<Choice>& others = {}, const QString& prompt = {});

} // namespace diorama
