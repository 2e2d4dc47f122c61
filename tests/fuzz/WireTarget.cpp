// The input is all that one member hears, a message to a line, so that fuzzing reaches the lockstep machine.
#include "core/lockstep/Lockstep.h"
#include "core/session/presence/PresenceService.h"
#include "core/session/wire/Input.h"
#include "core/session/wire/Wire.h"
#include "tests/fuzz/Targets.h"

namespace diorama::test {
namespace {

class Listener : public Lockstep::Host {
public:
    explicit Listener(PeerId self, bool watches = false)
        : m_wire(self), m_lockstep(self, "card", watches, *this),
          m_roomPresence({.send = [](PeerId, const Message&) {}, .clock = [this] { return m_now; }}, self, {},
                         [](const PresenceUpdate&) {}) {
        m_lockstep.startOver(watches, m_now);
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
        }
        const auto* sideMessage = std::get_if<SideMessage>(&message);
        return !sideMessage || sideMessage->topic == "assets" || m_roomPresence.hear(from, *sideMessage);
    }

    void send(PeerId to, const LockstepMessage& message) override { said.append(m_wire.encode(to, message)); }
    LinkDelay link() const override { return Time(); }
    void deliver(PeerId author, const QByteArray& input) override { fromInput(input, author); }
    void finishTurn(Lockstep::RunId run, Turn turns) override { m_lockstep.reportDigest(run, {turns, {}}); }
    void changeRoster() override {}
    void startOver() override {}
    void settleAlone() override {}
    void findRoomFull() override {}
    void join(PeerId /*welcomer*/, TermId /*term*/, Turn /*turns*/) override {}
    bool canWelcome() const override { return true; }
    void welcome(const QList<Lockstep::Newcomer>& /*newcomers*/, TermId /*term*/, Turn /*turns*/) override {}
    void drift(PeerId /*leader*/) override {}

    Wire m_wire;
    Time m_now{1000};
    Lockstep m_lockstep;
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
        while (heard.size() < 32 && !other.said.isEmpty()) {
            fuzzed.hear(heard.emplace_back(other.said.takeFirst()));
            for (const QByteArray& line : std::exchange(fuzzed.said, {})) {
                other.hear(line);
            }
        }
        seeds.append(heard.join('\n'));
    }
    Wire wire(PeerId{1});
    for (const Message& message :
         {Message(Welcome{TermId{1}, 0, "snapshot"}), Message(Yield{{}, fuzzedPeer, {{}, {}}}),
          Message(LeadClaim()), Message(Candidacy()), Message(Occupied()), Message(AskDigestLog()),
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
    Listener watcher(fuzzedPeer, true);
    bool isAccepted = true;
    for (const QByteArray& line : bytes.split('\n')) {
        watcher.hear(line);
        isAccepted = listener.hear(line) && isAccepted;
    }
    return isAccepted;
}

} // namespace diorama::test
