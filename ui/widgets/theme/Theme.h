// The look of every widget: a palette for each theme, and resources/theme.qss over it.
//
// Beyond the usual roles, Mid is a hairline, Midlight a hovered row, AlternateBase a field, PlaceholderText
// quiet text, Link the accent, and BrightText an error.
#pragma once

#include <QColor>

class QWidget;

namespace diorama {

enum class Theme { Dark, Light };

void applyTheme(Theme theme);
Theme presentTheme();

enum class Role { Quiet, Heading, Title, Error, Primary };

/// Styles a label, or with Primary a button. Call it before the widget is shown.
void setRole(QWidget* widget, Role role);

/// These read on both themes.
inline constexpr QColor goodColor{0x3c, 0xb1, 0x79};
inline constexpr QColor warningColor{0xe0, 0x95, 0x1b};

} // namespace diorama
