// Joins requests to bring a panel up to date, so that a flood of Edits costs a small share of the time, and
// nothing at all while the panel is hidden. Input never meets a panel that is behind: it catches up first.
#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

class QWidget;

namespace diorama {

class Throttle : public QObject {
    Q_OBJECT

public:
    /// Whether the panel catches up before a click too, as it does before a key. A list does not, because the
    /// click means the row that is seen there.
    enum class Clicks { MeetWhatIsShown, CatchUp };

    Throttle(QWidget& panel, std::function<void()> work, Clicks clicks = Clicks::MeetWhatIsShown);

    /// The work is done on the next turn of the event loop, unless it has only just been done.
    void request();
    /// Does requested work now.
    void flush();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool needsFreshPanel(const QEvent& event) const;

    QWidget& m_panel;
    std::function<void()> m_work;
    Clicks m_clicks;
    QTimer m_timer;
    QDeadlineTimer m_rest;
    bool m_isRequested = false;
};

} // namespace diorama
