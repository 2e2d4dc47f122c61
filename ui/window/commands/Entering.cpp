#include "ui/window/commands/Entering.h"

#include "core/net/Invitation.h"
#include "core/store/StoredRooms.h"
#include "ui/dialogs/InvitationDialog.h"
#include "ui/window/Preferences.h"
#include "ui/window/commands/Saving.h"
#include "ui/window/document/Baselines.h"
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

/// What this machine would bring into the room, if anything.
std::optional<StoredRoom> workStoredFor(const RoomAddress& room) {
    for (const StoredRoom& stored : storedRooms()) {
        if (stored.storageName == room.storageName() && (stored.nodes > 0 || stored.hasUnsavedWork)) {
            return stored;
        }
    }
    return std::nullopt;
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
    m_plan.reset();
    start({.room = *room, .isLook = true}, *relay);
}

void Entering::start(const Destination& destination, std::shared_ptr<RelayServer> relay) {
    m_visit = std::make_unique<Visit>(destination, m_dialog->form().personName, std::move(relay));
    m_stage = Stage::Arriving;
    connect(m_visit.get(), &Visit::changed, this, &Entering::judge, Qt::QueuedConnection);
    m_dialog->showProgress({});
}

void Entering::judge() {
    if (!m_visit || m_stage == Stage::Asking) {
        return;
    }
    const std::optional<Transfer> transfer = m_visit->session().status().transfer;
    // Whoever joins needs to know only that there is a scene, and need not fetch it twice.
    const bool knowsEnough = !m_plan && transfer && m_dialog->purpose() == Purpose::Join;
    if (m_stage == Stage::Waiting || !(m_visit->arrival() || knowsEnough)) {
        m_dialog->showProgress(transfer);
        return;
    }
    m_stage = Stage::Asking;
    m_plan ? followPlan() : judgeLook();
}

void Entering::judgeLook() {
    const SessionStatus& status = m_visit->session().status();
    const std::optional<StoredRoom> stored = workStoredFor(m_visit->room());
    const bool isEmpty = m_visit->arrival() == Arrival::Empty && !stored;
    // Taking up this window's own room again, with nobody in it, needs no question unless its scene then
    // differs.
    const bool resumesOwnRoom = stored && status.members.isEmpty() && !stored->needsRecovery &&
                                findBaseline(m_document.file().path(), m_visit->room());
    if (status.link == Link::Offline) {
        const Choice offline{tr("Work Offline on the Stored Scene"), [this] { takeRoomsScene(); }};
        m_dialog->showProblem(status.linkProblem, stored ? QList{offline} : QList<Choice>());
    } else if (isEmpty && !m_visit->notices().isEmpty()) {
        m_dialog->showProblem(m_visit->notices().first().text);
    } else if (m_dialog->purpose() == Purpose::Join) {
        judgeJoining(isEmpty);
    } else if (holdsAnotherScene() || (stored && !resumesOwnRoom && m_visit->session().model().isBlank())) {
        askWhichScene();
    } else {
        shareOwnScene(Plan::Share);
    }
}

void Entering::judgeJoining(bool isEmpty) {
    if (!isEmpty) {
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
                          {{tr("Share My Scene There"), [this] { shareOwnScene(Plan::Share); }},
                           {tr("Enter It Empty"), [this] { takeRoomsScene(); }}});
}

bool Entering::holdsAnotherScene() const {
    const Model& theirs = m_visit->session().model();
    return !theirs.isBlank() && theirs.scene.digest() != m_document.session().draft().scene.digest();
}

void Entering::askWhichScene() {
    m_dialog->showProblem(
        tr("That room has a scene already. Choose another name, or say which scene to keep."),
        {{tr("Take the Room's"), [this] { takeRoomsScene(); }},
         {tr("Replace It with Mine"), [this] { shareOwnScene(Plan::Replace); }}});
}

void Entering::takeRoomsScene() {
    m_saving.whenFreeToLeave([self = QPointer(this), visit = QPointer(m_visit.get())] {
        if (self && visit && self->m_visit.get() == visit) {
            self->enter(Plan::TakeRoomsScene);
        }
    });
    // The person has cancelled, or their save is still being written.
    if (m_visit && m_stage == Stage::Asking) {
        m_dialog->clearMessages();
    }
}

void Entering::shareOwnScene(Plan plan) {
    if (m_saving.mayCutOffGuests()) {
        enter(plan);
    } else {
        m_dialog->clearMessages();
    }
}

void Entering::enter(Plan plan) {
    if (std::exchange(m_plan, plan)) {
        followPlan();
        return;
    }
    m_stage = Stage::Waiting;
    m_dialog->clearMessages();
    m_dialog->showProgress({});
    // The look leaves first, or an empty room would seem to have someone in it who does not answer.
    Visit* look = m_visit.get();
    const auto replaceLook = [this, look = QPointer(look)] {
        if (look && m_visit.get() == look) {
            start({.room = look->room(), .watches = m_dialog->form().watches}, look->relay());
        }
    };
    connect(&look->session(), &Session::left, this, replaceLook, Qt::QueuedConnection);
    look->session().leave();
}

void Entering::followPlan() {
    const SessionStatus& status = m_visit->session().status();
    if (m_plan == Plan::TakeRoomsScene) {
        moveIn();
    } else if (status.link == Link::Offline) {
        m_dialog->showProblem(status.linkProblem);
    } else if (m_plan == Plan::Share && holdsAnotherScene()) {
        // It is not what the look had led to expect.
        askWhichScene();
    } else {
        bringOwnScene();
    }
}

void Entering::bringOwnScene() {
    const EditId id =
        m_visit->bring(m_document.session().draft(), m_document.file().asOpened(), m_document.title());
    m_stage = Stage::Waiting;
    m_dialog->clearMessages();
    m_dialog->showProgress({});
    connect(&m_visit->session(), &Session::settled, this, [this, id](const Outcome& outcome) {
        if (outcome.id != id || !m_visit) {
            return;
        }
        m_stage = Stage::Asking;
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
