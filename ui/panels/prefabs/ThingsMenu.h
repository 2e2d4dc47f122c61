// A menu of what a scene has to make copies of: its prefabs, and one of each model that has been imported.
#pragma once

#include "core/scene/Scene.h"

#include <functional>

class QMenu;
class QWidget;

namespace diorama {

/// Those that are chosen have a tick, and are listed whatever they are. It deletes itself when it closes.
QMenu* menuOfThings(const Scene& shown, const QList<Key>& chosen, QWidget* parent,
                    const std::function<void(Key)>& pick);

/// For the button that opens such a menu. Nothing stands for prefabs that differ.
QString prefabButtonText(const Scene& shown, std::optional<Key> key);

} // namespace diorama
