// The foot of the window: what the mouse and keys do now, a transfer under way, and what is in the scene.
#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace diorama {

class Document;
class TransferBar;

class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document);

signals:
    /// The person no longer wants to wait for the room's scene.
    void joiningCancelled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showHint();

    Document& m_document;
    QLabel* m_hint;
    TransferBar* m_transfer;
    QToolButton* m_cancel;
    QLabel* m_summary;
};

} // namespace diorama
