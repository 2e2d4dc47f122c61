// The drawings in resources/icons, in the colours of the present theme and sharp at any scale.
#pragma once

#include "core/scene/Kind.h"

#include <QColor>
#include <QIcon>

namespace diorama {

/// `name` is the file's, without its extension. With no colour it follows the theme, also after a change.
QIcon icon(const QString& name, const QColor& color = {});

QIcon iconOf(Kind kind);

} // namespace diorama
