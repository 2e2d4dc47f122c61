// Qt guesses whether a text is HTML, and reads & as a mnemonic. These keep users' text as it was typed.
#pragma once

#include <QString>

class QLabel;
class QWidget;

namespace diorama {

/// For `setToolTip` and Qt::ToolTipRole.
QString plainToolTip(const QString& text);

/// For the text of an action, a menu, a tab or a button.
QString withoutMnemonics(QString text);

QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

} // namespace diorama
