// Keeps on this machine which notes and replies the window's person has read.
#pragma once

#include <QTimer>

namespace diorama {

class Workspace;

class ReadNotes : public QObject {
public:
    explicit ReadNotes(Workspace& workspace);
    ~ReadNotes() override;

private:
    void recall();
    void store();

    Workspace& m_workspace;
    QString m_name;
    QTimer m_pause;
};

} // namespace diorama
