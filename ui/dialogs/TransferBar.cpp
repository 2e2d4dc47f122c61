#include "ui/dialogs/TransferBar.h"

#include "core/session/SessionStatus.h"
#include "ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>

namespace diorama {

TransferBar::TransferBar(QWidget* parent) : QWidget(parent), m_text(plainLabel()), m_bar(new QProgressBar) {
    m_bar->setTextVisible(false);
    m_bar->setMinimumWidth(120);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text);
    row->addWidget(m_bar, 1);
}

void TransferBar::setTransfer(const std::optional<Transfer>& transfer) {
    if (!transfer || transfer->totalBytes == 0) {
        m_text->setText(tr("Entering the room…"));
        m_bar->setRange(0, 0);
        return;
    }
    const QString text = transfer->direction == Transfer::Direction::Receiving
                             ? tr("Receiving the scene: %1 of %2")
                             : tr("Sending your change: %1 of %2");
    const auto sizeOf = [&](qint64 bytes) {
        return locale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    };
    m_text->setText(text.arg(sizeOf(transfer->doneBytes), sizeOf(transfer->totalBytes)));
    constexpr int steps = 1000;
    m_bar->setRange(0, steps);
    m_bar->setValue(int(transfer->doneBytes * steps / transfer->totalBytes));
}

} // namespace diorama
