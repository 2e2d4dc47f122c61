// Whether taking the keyboard away would cut typing short: in a field, or in a list's rename box.
#pragma once

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>

namespace diorama {

inline bool isTypingAnywhere() {
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const QWidget* around = field ? field->parentWidget() : nullptr;
    return around && (field->isModified() || qobject_cast<QAbstractItemView*>(around->parentWidget()));
}

} // namespace diorama
