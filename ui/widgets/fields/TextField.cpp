#include "ui/widgets/fields/TextField.h"

#include "core/scene/Field.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPointer>

namespace diorama {
namespace {

/// A menu or another window borrows the keyboard, and gives it back.
bool isBorrowed(const QFocusEvent& event) {
    return event.reason() == Qt::PopupFocusReason || event.reason() == Qt::ActiveWindowFocusReason;
}

} // namespace

TextField::TextField(Accept accept, QWidget* parent) : QLineEdit(parent), m_accept(std::move(accept)) {
    setMaxLength(int(maxTextLength));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textChanged, this, [this] { m_isRefused = false; });
}

void TextField::present(const QString& text) {
    m_presented = text;
    if (!isModified() && text != this->text()) {
        showPresented();
    }
}

void TextField::abandon() {
    showPresented();
}

void TextField::finish() {
    submit();
    abandon();
    emit finished();
}

void TextField::showPresented() {
    setText(m_presented);
    setCursorPosition(0);
    if (hasFocus()) {
        selectAll();
    }
}

bool TextField::submit() {
    if (isModified()) {
        setModified(false);
        if (const Result<> accepted = m_accept(text()); !accepted) {
            setModified(true);
            m_isRefused = true;
            update();
            emit refused(accepted.error());
            return false;
        }
        showPresented();
    }
    return true;
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, Undo means the scene's.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
        if (key->key() == Qt::Key_Escape || key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) {
            key->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (submit()) {
            emit finished();
        }
    } else if (event->key() == Qt::Key_Escape) {
        const bool wasBusy = isBusy();
        abandon();
        emit escaped();
        emit finished();
        if (!wasBusy) {
            clearFocus();
        }
    } else {
        QLineEdit::keyPressEvent(event);
        // The list that this lies in must not move its cursor meanwhile.
        event->setAccepted(event->isAccepted() || event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    }
}

void TextField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    m_isFocusedByClick = event->reason() == Qt::MouseFocusReason;
    if (!isModified()) {
        selectAll();
    }
}

void TextField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (!isBorrowed(*event)) {
        finish();
    }
}

void TextField::mousePressEvent(QMouseEvent* event) {
    // The first click leaves all selected, ready to be typed over.
    if (!takeFocusingClick()) {
        QLineEdit::mousePressEvent(event);
    }
}

void TextField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (m_isRefused) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::BrightText));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

void finishTyping(const QWidget& window) {
    const QList<TextField*> fields = window.findChildren<TextField*>();
    // Accepting one may take others away.
    for (const auto& field : QList<QPointer<TextField>>(fields.begin(), fields.end())) {
        if (field && field->isModified()) {
            field->finish();
        }
    }
}

} // namespace diorama
