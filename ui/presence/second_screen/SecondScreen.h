// Opens the second screen, and steers it: with this window's view, or from one scene camera to the next.
#pragma once

#include "core/scene/Key.h"

#include <QTimer>

class QScreen;
class QWidget;

namespace diorama {

class PresenceTracker;
class ScreenWindow;

class SecondScreen : public QObject {
    Q_OBJECT

public:
    /// Adds its own actions to the workspace's.
    SecondScreen(PresenceTracker& presenceTracker, QWidget& window);
    ~SecondScreen() override;

    /// Null while it is closed.
    ScreenWindow* screen() const { return m_screen; }
    /// A sentence on what it shows.
    QString describe() const;

signals:
    void changed();

private:
    void addActions();
    void ask();
    void open(QScreen& monitor);
    void close();
    /// `noKey` for this window's view.
    void show(Key camera);
    void step(int by);
    void steer();

    PresenceTracker& m_presenceTracker;
    QWidget& m_window;
    ScreenWindow* m_screen = nullptr;
    Key m_camera = noKey;
    /// A `nav` is lost on a screen that is just rejoining.
    QTimer m_repeat;
};

} // namespace diorama
