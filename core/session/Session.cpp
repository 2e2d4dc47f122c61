#include "core/session/Session.h"

#include "core/base/Overloaded.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"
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

PersonId storedPersonId() {
    const Result<QString> path =
        dataFolder("people").map([](const QString& folder) { return folder + "/me"; });
    const QByteArray stored = path ? readFile(*path, 64).value_or(QByteArray()) : QByteArray();
    if (const auto id = fromHex<PersonId>(QString::fromLatin1(stored))) {
        return *id;
    }
    const auto id = randomId<PersonId>();
    if (path) {
        replaceFile(*path, toHex(id).toLatin1());
    }
    return id;
}

Session::Session(SessionOptions options)
    : SharedModel(randomId<PeerId>(), {options.me.id, options.me.name.left(maxPersonNameLength)}),
      m_room(options.room),
      m_roomPresence([this](PresenceRequest request) { m_threads->tell(std::move(request)); }),
      m_threads(std::make_unique<Threads>(*this, std::move(options))) {}

Session::~Session() {
    leave();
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
                   [this](PresenceUpdate& news) { m_roomPresence.take(std::move(news)); },
                   [this](CaughtUp) { emit caughtUp(); },
                   [this](SessionEnded) { emit left(); },
               },
               event);
}

} // namespace diorama
