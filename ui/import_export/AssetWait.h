// Holds back a save or an export until the assets that are on their way have come.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace diorama {

class Session;

/// Calls `then` at once if nothing is lacking, and never if the person cancels. `goOn` is the label of the
/// button that stops the waiting.
void whenAssetsHaveCome(Session& session, QWidget* parent, const QString& goOn,
                        const std::function<void()>& then);

} // namespace diorama
