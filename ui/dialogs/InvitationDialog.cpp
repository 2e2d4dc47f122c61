#include "ui/dialogs/InvitationDialog.h"

#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace diorama {
namespace {

QString describeAddress(const OwnAddress& own) {
    QString medium = InvitationDialog::tr("Cable");
    if (own.medium == OwnAddress::Medium::Wireless) {
        medium = InvitationDialog::tr("Wi-Fi");
    } else if (own.medium == OwnAddress::Medium::Vpn) {
        medium = InvitationDialog::tr("VPN");
    }
    return QString("%1 (%2): %3").arg(medium, own.interface, own.address.toString());
}

} // namespace

InvitationDialog::InvitationDialog(const RoomAddress& room,
                                   const std::optional<QList<OwnAddress>>& ownAddresses, bool isListed,
                                   QWidget* parent)
    : DialogFrame(
          tr("Your Room Is Open"),
          tr("Send this link to the others, who paste it into Room > Join a Room. Anyone on your network who "
             "has it can edit the scene."),
          parent),
      m_link(new QLineEdit) {
    m_link->setAccessibleName(tr("Link"));
    m_link->setReadOnly(true);
    showLink(room);
    contents().addWidget(m_link);
    if (ownAddresses && ownAddresses->isEmpty()) {
        QLabel* warning = paragraph(
            tr("This computer has no network address that a link can hold, so the link works only here."));
        // A cable between two laptops gives no such address, but a click in the list works over it.
        setRole(warning, isListed ? Role::Quiet : Role::Error);
        contents().addWidget(warning);
    } else if (ownAddresses && ownAddresses->size() > 1) {
        addAddressChoice(room, *ownAddresses);
    }
    if (isListed) {
        contents().addWidget(
            paragraph(tr("The room is listed on this network, so people with no link can click it in "
                         "Room > Join a Room. They come in only if you admit them.")));
    }
    QLabel* afterwards =
        paragraph(tr("When you leave, a guest takes over as the host, and the room goes on."));
    setRole(afterwards, Role::Quiet);
    contents().addWidget(afterwards);
    connect(addButton(tr("Close")), &QPushButton::clicked, this, &QDialog::reject);
    connect(addDefaultButton(tr("Copy Link")), &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_link->text());
        accept();
    });
}

void InvitationDialog::addAddressChoice(const RoomAddress& room, const QList<OwnAddress>& addresses) {
    auto* choice = new QComboBox;
    for (const OwnAddress& own : addresses) {
        choice->addItem(describeAddress(own));
        if (own.address == QHostAddress(room.relayUrl().host())) {
            choice->setCurrentIndex(choice->count() - 1);
        }
    }
    addForm()->addRow(tr("Guests come by"), choice);
    connect(choice, &QComboBox::currentIndexChanged, this, [this, room, addresses](int index) {
        QUrl relay = room.relayUrl();
        relay.setHost(addresses[index].address.toString());
        showLink(room.movedTo(relay));
        emit addressChosen(addresses[index]);
    });
}

void InvitationDialog::showLink(const RoomAddress& room) {
    const int width = std::min(m_link->fontMetrics().horizontalAdvance(room.toString()) + 30, 760);
    m_link->setText(room.toString());
    m_link->setMinimumWidth(std::max(m_link->minimumWidth(), width));
    m_link->setCursorPosition(0);
}

} // namespace diorama
