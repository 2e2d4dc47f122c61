#include "ui/window/commands/Entering.h"

#include "core/net/Invitation.h"
#include "ui/dialogs/InvitationDialog.h"
#include "ui/window/Preferences.h"
#include "ui/window/commands/Saving.h"
#include "ui/window/document/Document.h"
#include "ui/window/document/Hosting.h"
#include "ui/workspace/People.h"

#include <QPointer>

namespace diorama {
namespace {

RoomForm firstForm(Purpose purpose, Document& document, const QString& link) {
    RoomForm form{.personName = document.session().me().name,
                  .room = link,
                  .showsMe = document.workspace().people().showsMe()};
    if (purpose == Purpose::Join) {
        return form;
    }
    const bool hasFile = !document.file().path().isEmpty();
    form.room = hasFile ? document.title().section(u'.', 0, 0) : QString();
    if (const QList<RoomAddress> hosted = hostedRooms(); purpose == Purpose::Host && !hosted.isEmpty()) {
        form.room = hasFile ? form.room : hosted.first().name();
        form.port = quint16(hosted.first().relayUrl().port());
    }
    return form;
}

QList<RoomAddress> roomsOpenHere() {
    QList<RoomAddress> rooms;
    for (const QString& name : openLocalRooms()) {
        if (const auto room = RoomAddress::parse(name)) {
            rooms.append(*room);
        }
    }
    return rooms;
}

} // namespace

Entering::Entering(Purpose purpose, Document& document, Saving& saving, QWidget* window, const QString& link)
    : QObject(&document), m_document(document), m_saving(saving),
      m_dialog(new RoomDialog(purpose, firstForm(purpose, document, link), window)) {
    if (purpose == Purpose::Join && link.isEmpty()) {
        m_dialog->suggest(roomsOpenHere(), recentRooms());
    }
    connect(m_dialog, &RoomDialog::submitted, this, &Entering::look);
    connect(m_dialog, &RoomDialog::edited, this, &Entering::turnBack);
    connect(m_dialog, &QDialog::finished, this, [this] {
        turnBack();
        m_dialog->deleteLater();
        deleteLater();
    });
    m_dialog->open();
}

Entering::~Entering() = default;

Result<RoomAddress> Entering::address() const {
    const RoomForm form = m_dialog->form();
    const auto room = m_dialog->purpose() == Purpose::Host ? hostedAddress(form.room, form.port)
                                                           : RoomAddress::parse(form.room);
    if (room && *room == m_document.visit().room()) {
        return failure(tr("This window is in that room already."));
    }
    return room;
}

void Entering::look() {
    turnBack();
    const auto room = address();
    const auto relay = room.and_then([this](const RoomAddress& hosted) {
        return m_dialog->purpose() == Purpose::Host ? startRelayFor(hosted) : std::shared_ptr<RelayServer>();
    });
    if (!relay) {
        m_dialog->showProblem(relay.error());
        return;
    }
    // It brings nothing, so a look leaves no trace in a room that turns out to be the wrong one.
    m_visit = std::make_unique<Visit>(Destination{.room = *room, .watches = m_dialog->form().watches},
                                      m_dialog->form().personName, *relay);
    m_isJudged = false;
    m_isBringing = false;
    connect(m_visit.get(), &Visit::changed, this, &Entering::judge, Qt::QueuedConnection);
    m_dialog->showProgress({});
}

void Entering::judge() {
    if (!m_visit || (m_isJudged && !m_isBringing)) {
        return;
    }
    const SessionStatus& status = m_visit->session().status();
    if (!m_visit->arrival() || m_isBringing) {
        m_dialog->showProgress(status.transfer);
        return;
    }
    m_isJudged = true;
    const bool isStored = m_visit->arrival() == Arrival::Resumed;
    if (status.link == Link::Offline) {
        const Choice offline{tr("Work Offline on the Stored Scene"), [this] { takeRoomsScene(); }};
        m_dialog->showProblem(status.linkProblem, isStored ? QList{offline} : QList<Choice>());
    } else if (m_visit->arrival() == Arrival::Empty && !m_visit->notices().isEmpty()) {
        m_dialog->showProblem(m_visit->notices().first().text);
    } else if (m_dialog->purpose() == Purpose::Join) {
        judgeJoining();
    } else {
        judgeSharing();
    }
}

void Entering::judgeJoining() {
    if (m_visit->arrival() != Arrival::Empty) {
        takeRoomsScene();
        return;
    }
    if (m_dialog->form().watches) {
        m_dialog->showProblem(
            tr("Nobody is in that room, so there is nothing to watch yet. Is it spelled right?"),
            {{tr("Wait There"), [this] { takeRoomsScene(); }}});
        return;
    }
    m_dialog->showProblem(tr("Nobody is in that room, and it has no scene. Is it spelled right?"),
                          {{tr("Share My Scene There"), [this] { bringOwnScene(); }},
                           {tr("Enter It Empty"), [this] { takeRoomsScene(); }}});
}

void Entering::judgeSharing() {
    const Model& theirs = m_visit->session().model();
    if (theirs.isBlank() || theirs.scene.digest() == m_document.session().draft().scene.digest()) {
        bringOwnScene();
        return;
    }
    m_dialog->showProblem(
        tr("That room has a scene already. Choose another name, or say which scene to keep."),
        {{tr("Take the Room's"), [this] { takeRoomsScene(); }},
         {tr("Replace It with Mine"), [this] { bringOwnScene(); }}});
}

void Entering::takeRoomsScene() {
    m_saving.whenFreeToLeave([self = QPointer(this), visit = QPointer(m_visit.get())] {
        if (self && visit && self->m_visit.get() == visit) {
            self->moveIn();
        }
    });
}

void Entering::bringOwnScene() {
    if (!m_saving.mayCutOffGuests()) {
        return;
    }
    const EditId id =
        m_visit->bring(m_document.session().draft(), m_document.file().asOpened(), m_document.title());
    m_isBringing = true;
    m_dialog->clearMessages();
    m_dialog->showProgress({});
    connect(&m_visit->session(), &Session::settled, this, [this, id](const Outcome& outcome) {
        if (outcome.id != id || !m_visit) {
            return;
        }
        m_isBringing = false;
        if (outcome.effect == Outcome::Effect::Refused) {
            m_dialog->showProblem(tr("The scene was not shared: %1.").arg(outcome.refusal));
        } else {
            moveIn();
        }
    });
}

void Entering::moveIn() {
    setPersonName(m_dialog->form().personName);
    m_visit->disconnect(this);
    m_document.enter(std::move(m_visit));
    m_document.workspace().people().setShowsMe(m_dialog->form().showsMe);
    m_dialog->accept();
    if (m_dialog->purpose() == Purpose::Host) {
        auto* invitation = new InvitationDialog(m_document.visit().invitation(),
                                                !localNetworkHost().isEmpty(), m_dialog->parentWidget());
        invitation->setAttribute(Qt::WA_DeleteOnClose);
        invitation->open();
    }
}

void Entering::turnBack() {
    if (m_visit) {
        m_visit->session().cancelTransfer();
        retire(std::move(m_visit), &m_document);
    }
}

} // namespace diorama
