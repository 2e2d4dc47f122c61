// A menu's text, for showing somewhere that has no mnemonics.
#pragma once

#include <QRegularExpression>

namespace diorama {

/// `&Add` gives `Add`. Japanese appends its mnemonics, so `追加(&A)` gives `追加`.
inline QString asShown(QString menuText) {
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return menuText.replace(mnemonic, "\\1");
}

} // namespace diorama
