// Turns a request to stop into a Qt signal while it lives: SIGTERM and SIGINT, or on Windows Ctrl+C,
// Ctrl+Break, closing the console and `QProcess::terminate`. It also has SIGPIPE ignored. One to a process.
#pragma once

#include <QObject>

#include <memory>

namespace diorama {

class StopSignals : public QObject {
    Q_OBJECT

public:
    explicit StopSignals(QObject* parent = nullptr);
    ~StopSignals() override;

signals:
    void stopRequested();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace diorama
