// The input is all that one member hears, a message to a line, so that fuzzing reaches the lockstep machine.
#include "core/lockstep/Lockstep.h"
#include "core/lockstep/LockstepWatcher.h"
#include "core/session/presence/PresenceService.h"
#include "core/session/wire/Input.h"
#include "core/session/wire/Wire.h"
#include "tests/fuzz/Targets.h"

namespace diorama::test {
namespace {

/// It is a member and a watcher at once.
class Listener : public Lockstep::Host, public LockstepWatcher::Host {
public:
    explicit Listener(PeerId self)
        : m_self(self), m_wire(self), m_lockstep(self, "card", *this), m_lockstepWatcher(self, *this, m_now),
          m_roomPresence({.send = [](PeerId, const Message&) {}, .clock = [this] { return m_now; }}, self, {},
                         [](const PresenceUpdate&) {}) {
        m_lockstep.startOver(m_now);
        m_lockstep.stopSeeking();
    }

    bool hear(const QByteArray& line) {
        m_now += Time(50);
        const Result<Envelope> envelope = m_wire.decode(line);
        const bool isAccepted = envelope && take(envelope->from, envelope->message);
        if (++m_heard % 4 == 0) {
            m_lockstep.submit("input");
        }
        m_lockstep.advance(m_now);
        m_roomPresence.advance();
        return isAccepted;
    }

    QByteArrayList said;

private:
    bool take(PeerId from, const Message& message) {
        if (const auto* turnTaking = std::get_if<LockstepMessage>(&message)) {
            m_lockstep.receive(from, *turnTaking, m_now);
            m_lockstepWatcher.receive(from, *turnTaking, m_now);
            if (m_lockstepWatcher.wants(from, m_lockstepWatcher.roster().id)) {
                m_lockstepWatcher.followFrom(0);
            }
        }
        const auto* sideMessage = std::get_if<SideMessage>(&message);
        return !sideMessage || sideMessage->topic == "assets" || m_roomPresence.hear(from, *sideMessage);
    }

    void send(PeerId to, const LockstepMessage& message) override { said.append(m_wire.encode(to, message)); }
    void deliver(PeerId author, const QByteArray& input) override { fromInput(input, author); }
    void finishTurn(RosterId roster, Turn turns) override { m_lockstep.reportDigest(roster, {turns, {}}); }
    void enter(const Roster& /*roster*/, Lockstep::Entry /*entry*/) override {}
    void settleAlone() override {}
    void drift(PeerId /*leader*/) override {}
    void findRoomFull() override {}
    void findDrift() override {}
    void announce(const Watch& /*watch*/) override {}
    void finishTurn(LockstepWatcher::RunId runId, Turn turns) override {
        m_lockstepWatcher.reportDigest(runId, {turns, {}});
    }
    void loseTrack() override {}
    void findNobody() override {}

    const PeerId m_self;
    Wire m_wire;
    Time m_now{1000};
    Lockstep m_lockstep;
    LockstepWatcher m_lockstepWatcher;
    PresenceService m_roomPresence;
    int m_heard = 0;
};

constexpr PeerId fuzzedPeer{2};

} // namespace

QByteArrayList wireSeeds() {
    QByteArrayList seeds;
    // With a lower id the other leads, and with a higher one it joins.
    for (PeerId otherPeer : {PeerId{1}, PeerId{3}}) {
        Listener fuzzed(fuzzedPeer);
        Listener other(otherPeer);
        QByteArrayList heard;
        while (heard.size() < 16 && !other.said.isEmpty()) {
            fuzzed.hear(heard.emplace_back(other.said.takeFirst()));
            for (const QByteArray& line : std::exchange(fuzzed.said, {})) {
                other.hear(line);
            }
        }
        seeds.append(heard.join('\n'));
    }
    Wire wire(PeerId{1});
    for (const Message& message :
         {Message(Welcome{RosterId{1}, 0, "snapshot"}), Message(AskDigestLog()),
          Message(DigestLog{{{"edit", Digest{1}}}}), Message(SideMessage{"assets", "{\"a\":[1.5]}"})}) {
        seeds.append(wire.encode(everyone, message));
    }
    const QList<SideMessage> sideMessages{
        {"presence",
         R"({"who":"0000000000000001 Ada","watches":false,"ask":true,"away":true,"selection":[1,3,2,1],)"
         R"("gaze":{"target":[0,1,2],"rotation":[0,0,0,1],"distance":3,"fieldOfView":45},)"
         R"("grip":{"keys":[1,1],"duplicates":false,"after":2},"motion":{"turn":[0,1,0,90]}})"},
        {"patch", R"({"entries":[{"key":"title","value":[1],"version":2,"writer":"0000000000000001"}]})"},
        {"nav", R"({"camera":5})"},
        {"cmd", R"({"name":"point","arguments":{"at":[0,0,0]}})"},
    };
    QByteArrayList lines;
    for (const SideMessage& sideMessage : sideMessages) {
        lines.append(wire.encode(everyone, sideMessage));
    }
    return seeds << lines.join('\n');
}

bool runWire(const QByteArray& bytes) {
    Listener listener(fuzzedPeer);
    bool isAccepted = true;
    for (const QByteArray& line : bytes.split('\n')) {
        isAccepted = listener.hear(line) && isAccepted;
    }
    return isAccepted;
}

} // namespace diorama::test
