// Lists the changes that Reload kept although the model's file changed the same things.
#pragma once

#include "core/edit/Conflict.h"

class QWidget;

namespace diorama {

/// Returns those for which the person wants the file's version after all.
QList<Conflict> askAboutReloadConflicts(const Scene& scene, const QList<Conflict>& conflicts,
                                        QWidget* parent);

} // namespace diorama
