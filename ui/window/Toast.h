// Shows the latest quiet notice at the foot of the viewport, for as long as it takes to read.
#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;
class QPushButton;

namespace diorama {

struct QuietNotice;

class Toast : public QFrame {
    Q_OBJECT

public:
    /// It lies over the bottom of `stage`, which must be in its window already.
    explicit Toast(QWidget* stage);

    void announce(const QuietNotice& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* m_stage;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
    QTimer m_end;
};

} // namespace diorama
