// The strip above the viewport that says whom a change reaches: all instances of an opened prefab, or only
// the one that is selected. It stays for as long as the scene has prefabs, so that no click moves the
// viewport.
#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace diorama {

class Workspace;

class Breadcrumb : public QFrame {
    Q_OBJECT

public:
    /// An Escape that reaches the window leads up.
    Breadcrumb(Workspace& workspace, QWidget& window, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showTrail(const QStringList& names);
    void showRemark();
    QString aboutOpened() const;
    QString aboutSelection() const;

    Workspace& m_workspace;
    QHBoxLayout* m_trail;
    QLabel* m_remark;
    QPushButton* m_edit;
    QPushButton* m_done;
    QStringList m_names;
    QString m_remarkText;
};

} // namespace diorama
