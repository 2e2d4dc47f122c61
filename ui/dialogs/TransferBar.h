// How far a scene has come on its way to or from the room.
#pragma once

#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;

namespace diorama {

struct Transfer;

class TransferBar : public QWidget {
    Q_OBJECT

public:
    explicit TransferBar(QWidget* parent = nullptr);

    /// With no transfer, it shows that the room is still being looked for.
    void setTransfer(const std::optional<Transfer>& transfer);

private:
    QLabel* m_text;
    QProgressBar* m_bar;
};

} // namespace diorama
