// A line of text that shows a value of the scene. What is being typed into it is never overwritten.
#pragma once

#include "core/base/Result.h"

#include <QLineEdit>

#include <functional>
#include <utility>

namespace diorama {

class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// Is given what was typed, on Enter or when the keyboard moves on.
    using Accept = std::function<Result<>(const QString&)>;

    explicit TextField(Accept accept, QWidget* parent = nullptr);

    /// What it shows whenever nothing is being typed.
    void present(const QString& text);

    /// Whether it holds something that has been neither accepted nor given up.
    virtual bool isBusy() const { return isModified(); }
    virtual void abandon();
    /// Accepts what was typed, or gives it up if it is refused.
    void finish();

signals:
    void refused(const QString& reason);
    /// By Enter, Escape, or the keyboard moving on.
    void finished();
    void escaped();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    /// False if the text is refused, and then it stays to be mended.
    bool submit();
    /// True once after a click has brought the keyboard here.
    bool takeFocusingClick() { return std::exchange(m_isFocusedByClick, false); }

private:
    void showPresented();

    Accept m_accept;
    QString m_presented;
    bool m_isRefused = false;
    bool m_isFocusedByClick = false;
};

/// Accepts what is being typed in any of the window's fields, also while another window has the keyboard.
void finishTyping(const QWidget& window);

} // namespace diorama
