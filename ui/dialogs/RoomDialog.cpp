#include "ui/dialogs/RoomDialog.h"

#include "core/session/SessionStatus.h"
#include "ui/dialogs/AskingPanel.h"
#include "ui/dialogs/NearbyRoomList.h"
#include "ui/dialogs/TransferBar.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace diorama {
namespace {

struct Wording {
    QString heading;
    QString explanation;
    QString placeholder;
    QString button;
};

Wording wordingFor(Purpose purpose) {
    const QString nameOrLink = RoomDialog::tr("A name, or a link such as ws://host:4325/studio");
    if (purpose == Purpose::Join) {
        return {RoomDialog::tr("Join a Room"),
                RoomDialog::tr(
                    "This window will show the room's scene. Click a room on this network to ask its host "
                    "to let you in, or paste a link."),
                nameOrLink, RoomDialog::tr("Join")};
    }
    if (purpose == Purpose::Share) {
        return {RoomDialog::tr("Share This Scene"),
                RoomDialog::tr("Puts this scene and its history in a new room. A name is for windows on this "
                               "computer. To reach other computers, give a link to a relay, or host a room."),
                nameOrLink, RoomDialog::tr("Share")};
    }
    return {RoomDialog::tr("Host a Room"),
            RoomDialog::tr("People on your network can edit this scene with you. You get a link to send "
                           "them, which stays the same from day to day."),
            RoomDialog::tr("A name, such as studio"), RoomDialog::tr("Host")};
}

} // namespace

RoomDialog::RoomDialog(Purpose purpose, const RoomForm& form, QWidget* parent)
    : DialogFrame(wordingFor(purpose).heading, wordingFor(purpose).explanation, parent), m_purpose(purpose),
      m_name(new QLineEdit(form.personName)), m_room(new QLineEdit(form.room)), m_port(new QSpinBox),
      m_showsMe(new QCheckBox(tr("&Show others what I select and where I look"))),
      m_watches(new QCheckBox(tr("Only &watch, without editing"))),
      m_isListed(new QCheckBox(tr("&List it on this network, so that people can ask to come in"))),
      m_asking(new AskingPanel), m_progress(new TransferBar), m_problem(paragraph()), m_ways(new QWidget) {
    m_name->setMaxLength(maxPersonNameLength);
    m_room->setObjectName("room");
    m_room->setPlaceholderText(wordingFor(purpose).placeholder);
    m_port->setRange(1, std::numeric_limits<quint16>::max());
    m_port->setValue(form.port);
    QFormLayout* fields = addForm();
    fields->addRow(tr("Your &name"), m_name);
    fields->addRow(tr("&Room"), m_room);
    fields->addRow(tr("&Port"), m_port);
    fields->setRowVisible(m_port, purpose == Purpose::Host);

    m_problem->setObjectName("problem");
    setRole(m_problem, Role::Error);
    auto* ways = new QHBoxLayout(m_ways);
    ways->setContentsMargins({});
    ways->setAlignment(Qt::AlignLeft);
    m_showsMe->setObjectName("showsMe");
    m_showsMe->setChecked(form.showsMe);
    m_watches->setObjectName("watches");
    m_watches->setChecked(form.watches);
    contents().addSpacing(4);
    contents().addWidget(m_showsMe);
    contents().addWidget(m_watches);
    m_watches->setVisible(purpose == Purpose::Join);
    m_isListed->setObjectName("isListed");
    m_isListed->setChecked(form.isListed);
    contents().addWidget(m_isListed);
    m_isListed->setVisible(purpose == Purpose::Host);
    contents().addWidget(m_asking);
    m_asking->hide();
    contents().addWidget(m_progress);
    contents().addWidget(m_problem);
    contents().addWidget(m_ways);

    addCancelButton();
    m_submit = addDefaultButton(wordingFor(purpose).button);
    connect(m_submit, &QPushButton::clicked, this, &RoomDialog::submit);
    connect(m_name, &QLineEdit::textChanged, this, &RoomDialog::edited);
    connect(m_room, &QLineEdit::textChanged, this, &RoomDialog::edited);
    connect(m_port, &QSpinBox::valueChanged, this, &RoomDialog::edited);
    connect(m_watches, &QCheckBox::toggled, this, &RoomDialog::edited);
    connect(this, &RoomDialog::edited, this, [this, room = form.room]() mutable {
        // A request to come in stands while the person sees to the rest of the form.
        if (std::exchange(room, m_room->text()) != m_room->text() || m_asking->isHidden()) {
            clearMessages();
        }
    });
    clearMessages();
    // Selected backwards, so that a long invitation shows where it leads rather than its secret.
    m_room->setSelection(int(form.room.size()), -int(form.room.size()));
    m_room->setFocus();
}

RoomForm RoomDialog::form() const {
    return {m_name->text().simplified(), m_room->text(),         quint16(m_port->value()),
            m_showsMe->isChecked(),      m_watches->isChecked(), m_isListed->isChecked()};
}

void RoomDialog::suggest(const QList<RoomAddress>& openHere, const QList<RoomAddress>& recent) {
    if (openHere.isEmpty() && recent.isEmpty()) {
        return;
    }
    QTreeWidget* list = makeRoomList(tr("Other rooms"));
    list->setObjectName("suggestions");
    const auto add = [&](const RoomAddress& room, const QString& note) {
        QTreeWidgetItem* item = addRoomRow(*list, room.isLink() ? "link" : "computer");
        item->setText(0, room.toDisplayString());
        item->setText(1, note);
        item->setData(0, Qt::UserRole, room.toString());
    };
    for (const RoomAddress& room : openHere) {
        add(room, tr("Open on this computer"));
    }
    for (const RoomAddress& room : recent) {
        if (!openHere.contains(room)) {
            add(room, tr("Recent"));
        }
    }
    connect(list, &QTreeWidget::itemSelectionChanged, this, [this, list] {
        for (const QTreeWidgetItem* item : list->selectedItems()) {
            m_room->setText(item->data(0, Qt::UserRole).toString());
        }
    });
    connect(list, &QTreeWidget::itemDoubleClicked, m_submit, &QPushButton::click);
    contents().insertWidget(1, listUnderHeading(list));
    setTabOrder(m_room, list);
}

NearbyRoomList& RoomDialog::nearbyRooms() {
    if (!m_nearby) {
        m_nearby = new NearbyRoomList;
        connect(m_nearby, &NearbyRoomList::chosen, this, &RoomDialog::chooseNearby);
        contents().insertWidget(1, m_nearby);
        setTabOrder(m_room, m_nearby);
    }
    return *m_nearby;
}

void RoomDialog::chooseNearby(const NearbyRoom& room) {
    if (checkName()) {
        emit nearbyRoomChosen(room);
    }
}

void RoomDialog::showAsking(const QString& hostName, const QString& code) {
    if (m_asking->isHidden()) {
        m_room->clear();
        emit edited();
    }
    m_asking->showRequest(hostName, code);
    m_submit->setEnabled(false);
}

void RoomDialog::submitLink(const QString& link) {
    m_room->setText(link);
    m_room->setCursorPosition(0);
    submit();
}

void RoomDialog::showProgress(const std::optional<Transfer>& transfer) {
    m_progress->setTransfer(transfer);
    m_progress->show();
    m_submit->setEnabled(false);
}

void RoomDialog::showProblem(const QString& problem, const QList<Choice>& ways) {
    clearMessages();
    m_problem->setText(problem);
    m_problem->show();
    for (const Choice& way : ways) {
        auto* button = new QPushButton(way.text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, way.run);
        m_ways->layout()->addWidget(button);
    }
    m_ways->setVisible(!ways.isEmpty());
    m_room->setFocus();
}

void RoomDialog::clearMessages() {
    if (!m_asking->isHidden()) {
        m_asking->hide();
        emit askingEnded();
    }
    m_progress->hide();
    m_problem->hide();
    m_problem->clear();
    m_ways->hide();
    for (QPushButton* button : m_ways->findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
    m_submit->setEnabled(true);
}

bool RoomDialog::checkName() {
    if (form().personName.isEmpty()) {
        showProblem(tr("Give your name, so that the others can see who did what."));
        m_name->setFocus();
        return false;
    }
    return true;
}

void RoomDialog::submit() {
    clearMessages();
    if (checkName()) {
        emit submitted();
    }
}

} // namespace diorama
