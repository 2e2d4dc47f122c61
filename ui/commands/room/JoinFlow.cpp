#include "ui/commands/room/JoinFlow.h"

#include "core/document/Baselines.h"
#include "core/document/Hosting.h"
#include "core/document/KnownRooms.h"
#include "core/document/Preferences.h"
#include "core/net/PastedLink.h"
#include "core/session/Governing.h"
#include "core/store/StoredRooms.h"
#include "ui/commands/file/Saving.h"
#include "ui/commands/room/NearbyJoining.h"
#include "ui/commands/room/RoomCommands.h"
#include "ui/dialogs/ProxyLoginDialog.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/People.h"

#include <QPointer>

namespace diorama {
namespace {

RoomForm firstForm(Purpose purpose, Document& document, const QString& link) {
    RoomForm form{.personName = document.session().givenName(),
                  .room = link,
                  .showsMe = document.workspace().people().showsMe(),
                  .isListed = listsHostedRooms()};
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
        const auto address = RoomAddress::parse(stored.address);
        const bool isOfRoom =
            stored.storageName == room.storageName() || (address && address->isSameRoomAs(room));
        if (isOfRoom && (stored.nodes > 0 || stored.hasUnsavedWork)) {
            return stored;
        }
    }
    return std::nullopt;
}

} // namespace

JoinFlow::JoinFlow(Purpose purpose, Document& document, Saving& saving, QWidget* window, const QString& link)
    : QObject(&document), m_document(document), m_saving(saving),
      m_dialog(new RoomDialog(purpose, firstForm(purpose, document, link), window)) {
    if (purpose == Purpose::Join && link.isEmpty()) {
        m_dialog->suggest(roomsOpenHere(), recentRooms());
        new NearbyJoining(*m_dialog, document.connection().room());
    }
    connect(m_dialog, &RoomDialog::submitted, this, &JoinFlow::look);
    connect(m_dialog, &RoomDialog::edited, this, &JoinFlow::turnBack);
    connect(m_dialog, &QDialog::finished, this, [this] {
        turnBack();
        m_dialog->deleteLater();
        deleteLater();
    });
    m_dialog->open();
}

JoinFlow::~JoinFlow() = default;

Result<RoomAddress> JoinFlow::address() const {
    const RoomForm form = m_dialog->form();
    const QString text = m_dialog->purpose() == Purpose::Join ? linkIn(form.room) : form.room;
    const auto room =
        m_dialog->purpose() == Purpose::Host ? hostedAddress(text, form.port) : RoomAddress::parse(text);
    if (room && *room == m_document.connection().room()) {
        return failure(tr("This window is in that room already."));
    }
    if (const RulesRef& rules = m_document.session().model().rules;
        room && rules && isOwnRoomByAnotherSecret(*room) && hasLeftSecret(*room, *rules)) {
        return failure(tr("That link is out of date. This window is in that room already, by a newer one."));
    }
    return room;
}

bool JoinFlow::isOwnRoomByAnotherSecret(const RoomAddress& room) const {
    const RoomAddress& here = m_document.connection().room();
    return m_dialog->purpose() == Purpose::Join && room.isSameRoomAs(here) && room.secret() != here.secret();
}

void JoinFlow::look() {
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
    start({.room = *room, .isPreview = true}, *relay);
}

void JoinFlow::start(const Destination& destination, std::shared_ptr<RelayServer> relay) {
    m_connection =
        std::make_unique<RoomConnection>(destination, m_dialog->form().personName, std::move(relay));
    m_stage = Stage::Arriving;
    connect(m_connection.get(), &RoomConnection::changed, this, &JoinFlow::judge, Qt::QueuedConnection);
    m_dialog->showProgress({});
}

void JoinFlow::judge() {
    if (!m_connection || m_stage == Stage::Asking) {
        return;
    }
    const std::optional<Transfer> transfer = m_connection->session().status().transfer;
    // Whoever joins needs to know only that there is a scene, and need not fetch it twice.
    const bool knowsEnough = !m_plan && transfer && m_dialog->purpose() == Purpose::Join;
    if (m_stage == Stage::Waiting || !(m_connection->sceneOrigin() || knowsEnough)) {
        m_dialog->showProgress(transfer);
        return;
    }
    m_stage = Stage::Asking;
    if (m_plan) {
        followPlan();
    } else if (isOwnRoomByAnotherSecret(m_connection->room())) {
        judgeNewLink();
    } else {
        judgeLook();
    }
}

/// A mistyped secret would cut the window off from a room that it is in.
void JoinFlow::judgeNewLink() {
    const SessionStatus& status = m_connection->session().status();
    const Choice wait{tr("Wait There"), [this] { takeNewLink(); }};
    if (status.link == Link::Offline) {
        m_dialog->showProblem(status.linkProblem, {wait});
    } else if (m_connection->sceneOrigin() == SceneOrigin::Empty && status.members.isEmpty()) {
        m_dialog->showProblem(tr("Nobody is at that link. Is it spelled right?"), {wait});
    } else {
        takeNewLink();
    }
}

/// The window's own work is in its session and in no stored journal, so that session goes there itself.
void JoinFlow::takeNewLink() {
    const RoomAddress& link = m_connection->room();
    const bool isFounder = m_document.connection().host().rank() == HostRank::Founder;
    m_document.session().moveTo(isFounder ? asFoundedHere(link).value_or(link) : link);
    m_dialog->accept();
}

void JoinFlow::judgeLook() {
    const SessionStatus& status = m_connection->session().status();
    const std::optional<StoredRoom> stored = workStoredFor(m_connection->room());
    const bool isEmpty = m_connection->sceneOrigin() == SceneOrigin::Empty && !stored;
    // Taking up this window's own room again, with nobody in it, needs no question unless its scene then
    // differs.
    const bool resumesOwnRoom = stored && status.members.isEmpty() && !stored->needsRecovery &&
                                findBaseline(m_document.file().path(), m_connection->room());
    if (status.link == Link::Offline) {
        const Choice offline{tr("Work Offline on the Stored Scene"), [this] { takeRoomsScene(); }};
        m_dialog->showProblem(status.linkProblem, proxyLoginChoices(m_dialog, [this] { look(); }) +
                                                      (stored ? QList{offline} : QList<Choice>()));
    } else if (isEmpty && !m_connection->notices().all().isEmpty()) {
        m_dialog->showProblem(m_connection->notices().all().first().text);
    } else if (m_dialog->purpose() == Purpose::Join) {
        judgeJoining(isEmpty);
    } else if (holdsAnotherScene() ||
               (stored && !resumesOwnRoom && m_connection->session().model().isBlank())) {
        askWhichScene();
    } else {
        shareOwnScene(Plan::Share);
    }
}

void JoinFlow::judgeJoining(bool isEmpty) {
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

bool JoinFlow::holdsAnotherScene() const {
    const Model& theirs = m_connection->session().model();
    return !theirs.isBlank() && theirs.scene.digest() != m_document.session().draft().scene.digest();
}

void JoinFlow::askWhichScene() {
    m_dialog->showProblem(
        tr("That room has a scene already. Choose another name, or say which scene to keep."),
        {{tr("Take the Room's"), [this] { takeRoomsScene(); }},
         {tr("Replace It with Mine"), [this] { shareOwnScene(Plan::Replace); }}});
}

void JoinFlow::takeRoomsScene() {
    m_saving.whenFreeToLeave([self = QPointer(this), connection = QPointer(m_connection.get())] {
        if (self && connection && self->m_connection.get() == connection) {
            self->enter(Plan::TakeRoomsScene);
        }
    });
    // The person has cancelled, or their save is still being written.
    if (m_connection && m_stage == Stage::Asking) {
        m_dialog->clearMessages();
    }
}

void JoinFlow::shareOwnScene(Plan plan) {
    if (m_saving.mayCutOffGuests()) {
        enter(plan);
    } else {
        m_dialog->clearMessages();
    }
}

void JoinFlow::enter(Plan plan) {
    if (std::exchange(m_plan, plan)) {
        followPlan();
        return;
    }
    m_stage = Stage::Waiting;
    m_dialog->clearMessages();
    m_dialog->showProgress({});
    // The look leaves first, or an empty room would seem to have someone in it who does not answer.
    RoomConnection* look = m_connection.get();
    // A founder who comes back by a stand-in's address hosts again, or the room would be stored under that
    // address, and the links that were handed out would stay dead.
    const bool mayBeReturning = plan == Plan::TakeRoomsScene && look->session().status().host.isStandIn;
    const std::optional<RoomAddress> founded = mayBeReturning ? asFoundedHere(look->room()) : std::nullopt;
    if (founded) {
        // It may have moved to another secret meanwhile.
        addHostedRoom(*founded);
    }
    const RoomAddress room = founded.value_or(look->room());
    const auto replaceLook = [this, room, plan, look = QPointer(look)] {
        if (look && m_connection.get() == look) {
            start({.room = room,
                   .watches = m_dialog->form().watches,
                   .owns = plan != Plan::TakeRoomsScene && m_dialog->purpose() != Purpose::Join},
                  look->host().relay());
        }
    };
    connect(&look->session(), &Session::left, this, replaceLook, Qt::QueuedConnection);
    look->session().leave();
}

void JoinFlow::followPlan() {
    const SessionStatus& status = m_connection->session().status();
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

void JoinFlow::bringOwnScene() {
    const EditId id =
        m_connection->bring(m_document.session().draft(), m_document.file().asOpened(), m_document.title());
    m_stage = Stage::Waiting;
    m_dialog->clearMessages();
    m_dialog->showProgress({});
    connect(&m_connection->session(), &Session::settled, this, [this, id](const Outcome& outcome) {
        if (outcome.id != id || !m_connection) {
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

void JoinFlow::moveIn() {
    setPersonName(m_dialog->form().personName);
    if (m_dialog->purpose() == Purpose::Host) {
        setListsHostedRooms(m_dialog->form().isListed);
    }
    m_connection->disconnect(this);
    m_document.enter(std::move(m_connection));
    m_document.workspace().people().setShowsMe(m_dialog->form().showsMe);
    m_dialog->accept();
    if (m_dialog->purpose() == Purpose::Host) {
        showInvitation(m_document, m_dialog->parentWidget());
    }
}

void JoinFlow::turnBack() {
    if (m_connection) {
        m_connection->session().cancelTransfer();
        retire(std::move(m_connection), &m_document);
    }
}

} // namespace diorama
