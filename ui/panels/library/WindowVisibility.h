// Tells whenever a window has come into view or left it: minimised, say, or on another desktop.
#pragma once

#include "core/library/Status.h"

#include <QObject>

#include <functional>

namespace diorama {

class WindowVisibility : public QObject {
public:
    WindowVisibility(QWidget& window, std::function<void(Visibility)> tell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
    std::function<void(Visibility)> m_tell;
    Visibility m_told = Visibility::Unknown;
};

} // namespace diorama
