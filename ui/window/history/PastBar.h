// Says that the window shows an earlier step, and holds the controls of the time-lapse.
#pragma once

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;
class QToolButton;

namespace diorama {

class Workspace;

class PastBar : public QFrame {
    Q_OBJECT

public:
    PastBar(Workspace& workspace, QWidget* parent);

private:
    QString description() const;
    void refresh();

    Workspace& m_workspace;
    QLabel* m_text;
    QToolButton* m_play;
    QSlider* m_slider;
    QLabel* m_count;
    QComboBox* m_speed;
    QPushButton* m_jump;
};

} // namespace diorama
