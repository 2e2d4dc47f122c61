#include "core/session/Session.h"

#include "core/base/Overloaded.h"
#include "core/edit/WallClock.h"
#include "core/session/threads/Runner.h"

#include <QPointer>

namespace diorama {

class Session::Threads {
public:
    Threads(Session& session, SessionOptions options)
        : m_reader(m_events, [&session](SessionEvent event) { session.take(std::move(event)); }),
          m_thread([this, peer = session.peer(), options = std::move(options)]() mutable {
              Runner(peer, std::move(options), m_requests, m_events).run();
              m_events.post(SessionEnded());
          }) {}

    void ask(std::function<void(Runner&)> action) { m_requests.post(std::move(action)); }

    void submit(const Submission& submission) {
        m_requests.post(QList{submission}, [](QList<Submission>& last, QList<Submission> next) {
            last.append(std::move(next));
        });
    }

    void tell(PresenceRequest request) { m_requests.post(std::move(request)); }

    bool isLeaving = false;

private:
    Mailbox<Runner::Request> m_requests;
    Mailbox<SessionEvent> m_events;
    Mailbox<SessionEvent>::Reader m_reader;
    std::jthread m_thread;
};

Session::Session(SessionOptions options)
    : SharedModel(randomId<PeerId>(), {options.me.id, options.me.name.left(maxPersonNameLength)},
                  options.keys),
      m_room(options.room),
      m_roomPresence([this](PresenceRequest request) { m_threads->tell(std::move(request)); },
                     std::bind_front(&Session::checkBoardKey, this)),
      m_threads(std::make_unique<Threads>(*this, std::move(options))) {}

Session::~Session() {
    leave();
}

PublicKey Session::keyOf(PeerId peer) const {
    return peer == this->peer() && model().rules ? keys()->publicKey() : m_keysOfPeers.value(quint64(peer));
}

void Session::moveTo(const RoomAddress& room) {
    m_threads->ask([room](Runner& runner) { runner.moveTo(room); });
}

void Session::setWatching(bool watches) {
    if (!m_threads->isLeaving) {
        m_threads->ask([watches](Runner& runner) { runner.setWatching(watches); });
    }
}

void Session::catchUp() {
    m_threads->ask([](Runner& runner) { runner.catchUp(); });
}

void Session::reconnect() {
    m_threads->ask([](Runner& runner) { runner.participant().reconnect(); });
}

void Session::cancelTransfer() {
    m_threads->ask([](Runner& runner) { runner.participant().cancelTransfer(); });
}

void Session::noteSaved(const QString& file, Digest sceneDigest) {
    m_threads->ask([file, sceneDigest](Runner& runner) { runner.noteSaved(file, sceneDigest); });
}

void Session::awaitAssets() {
    m_threads->ask([](Runner& runner) { runner.awaitAssets(); });
}

void Session::cutHandoverShort() {
    m_threads->ask([](Runner& runner) {
        runner.assets().cutHandoverShort();
        runner.participant().hurry();
    });
}

void Session::leave(Unsaved unsaved) {
    if (!std::exchange(m_threads->isLeaving, true)) {
        // Being ready is judged here: what the user has not yet been shown, they cannot have given up.
        m_threads->ask(
            [unsaved = m_isReady ? unsaved : Unsaved::Keep](Runner& runner) { runner.leave(unsaved); });
    }
}

void Session::send(const Submission& submission) {
    m_threads->submit(submission);
}

WallTime Session::wallTime() const {
    return presentWallTime();
}

void Session::takePresence(PresenceUpdate news) {
    if (const auto* others = std::get_if<QList<PeerPresence>>(&news); others && model().rules) {
        for (const PeerPresence& other : *others) {
            m_keysOfPeers.insert(quint64(other.peer), other.key);
        }
    }
    m_roomPresence.take(std::move(news));
}

Result<> Session::checkBoardKey(const QString& key) const {
    const auto isOwnerHere = [this](PeerId peer) {
        return m_roomPresence.find(peer) && model().rules->roleOf(keyOf(peer)) == RoomRole::Owner;
    };
    const bool isGuest = role() && role() != RoomRole::Owner;
    return isGuest ? checkGuestWrites(key, m_roomPresence.board(), isOwnerHere) : Result<>();
}

void Session::take(SessionEvent event) {
    std::visit(Overloaded{
                   [this](ModelUpdate& update) {
                       update.patch = compacted(update.patch);
                       const Patch leap = update.isContinuous || !m_isReady ? Patch() : update.patch;
                       const QPointer<Session> alive(this);
                       publish(std::move(update));
                       if (alive && !leap.isEmpty()) {
                           emit rejoined(leap);
                       }
                   },
                   [this](SceneOrigin sceneOrigin) {
                       m_isReady = true;
                       emit ready(sceneOrigin);
                   },
                   [this](SessionStatus& status) {
                       m_status = std::move(status);
                       emit statusChanged();
                   },
                   [this](MergeReport& report) { emit merged(report); },
                   [this](Notice& notice) { emit noticed(notice); },
                   [this](AssetProgress& progress) { emit assetsProgressed(progress); },
                   [this](AssetsSettled) { emit assetsSettled(); },
                   [this](PresenceUpdate& news) { takePresence(std::move(news)); },
                   [this](RoomMoved& move) {
                       m_room = move.room;
                       emit moved();
                   },
                   [this](CaughtUp) { emit caughtUp(); },
                   [this](SessionEnded) { emit left(); },
               },
               event);
}

} // namespace diorama
