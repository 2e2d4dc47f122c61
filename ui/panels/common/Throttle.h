// Joins requests to bring a panel up to date, so that a flood of Edits costs a small share of the time, and
// nothing at all while the panel is hidden.
#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

class QWidget;

namespace diorama {

class Throttle : public QObject {
    Q_OBJECT

public:
    Throttle(QWidget& panel, std::function<void()> work);

    /// The work is done on the next turn of the event loop, unless it has only just been done.
    void request();
    /// Does requested work now.
    void flush();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget& m_panel;
    std::function<void()> m_work;
    QTimer m_timer;
    QDeadlineTimer m_rest;
    bool m_isRequested = false;
};

} // namespace diorama
