#include "core/session/Session.h"

#include <QTimer>

namespace diorama {

// A session of one, with no channel yet.
class Session::Threads {};

PersonId storedPersonId() {
    return randomId<PersonId>();
}

Session::Session(SessionOptions options) : SharedModel(randomId<PeerId>(), options.me), m_room(options.room) {
    QTimer::singleShot(0, this, [this, seed = options.seed] {
        const Model start = seed.value_or(Model());
        publish({start, difference({}, start.scene), {}});
        m_status = {.link = Link::Local, .isJoining = false, .members = {{peer(), me(), true}}};
        m_isReady = true;
        emit statusChanged();
        emit ready(seed ? Arrival::Seeded : Arrival::Empty);
    });
}

Session::~Session() = default;

void Session::reconnect() {}

void Session::cancelTransfer() {}

void Session::noteSaved(const QString& /*file*/, Digest /*sceneDigest*/) {}

void Session::leave(Unsaved /*unsaved*/) {
    QTimer::singleShot(0, this, &Session::left);
}

void Session::send(const Submission& submission) {
    QTimer::singleShot(0, this, [this, submission] {
        Model next = model();
        Outcome outcome = update(next, submission);
        outcome.isMine = true;
        publish({next, outcome.patch, {outcome}});
    });
}

} // namespace diorama
