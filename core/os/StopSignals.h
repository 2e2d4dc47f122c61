// Turns SIGTERM and SIGINT into a Qt signal while it lives, and has SIGPIPE ignored. One to a process.
#pragma once

#include "core/os/Descriptor.h"

#include <QObject>

namespace diorama {

class StopSignals : public QObject {
    Q_OBJECT

public:
    explicit StopSignals(QObject* parent = nullptr);
    ~StopSignals() override;

signals:
    void stopRequested();

private:
    Descriptor m_counter;
};

} // namespace diorama
