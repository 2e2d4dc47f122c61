// The input is all that one member hears, a message to a line, so that fuzzing reaches the lockstep machine.
#include "core/lockstep/Lockstep.h"
#include "core/session/wire/Input.h"
#include "core/session/wire/Wire.h"
#include "tests/fuzz/Targets.h"

namespace diorama::test {
namespace {

class Listener : public Lockstep::Host {
public:
    explicit Listener(PeerId self) : m_self(self), m_wire(self), m_lockstep(self, "card", *this) {
        m_lockstep.startOver(m_now);
        m_lockstep.stopSeeking();
    }

    bool hear(const QByteArray& line) {
        m_now += Time(50);
        const Result<Envelope> envelope = m_wire.decode(line);
        if (const auto* message = envelope ? std::get_if<LockstepMessage>(&envelope->message) : nullptr) {
            m_lockstep.receive(envelope->from, *message, m_now);
        }
        if (++m_heard % 4 == 0) {
            m_lockstep.submit("input");
        }
        m_lockstep.advance(m_now);
        return envelope.has_value();
    }

    QByteArrayList said;

private:
    void send(PeerId to, const LockstepMessage& message) override { said.append(m_wire.encode(to, message)); }
    void deliver(PeerId author, const QByteArray& input) override { fromInput(input, author); }
    void finishTurn(RosterId roster, Turn turns) override { m_lockstep.vouch(roster, {turns, {}}); }
    void enter(const Roster& /*roster*/, Lockstep::Entry /*entry*/) override {}
    void settleAlone() override {}
    void drift(PeerId /*leader*/) override {}
    void findRoomFull() override {}

    const PeerId m_self;
    Wire m_wire;
    Lockstep m_lockstep;
    Time m_now{1000};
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
         {Message(Welcome{RosterId{1}, "snapshot"}), Message(AskTrail()),
          Message(Trail{{{"edit", Digest{1}}}}), Message(Aside{"topic", "{\"a\":[1.5]}"})}) {
        seeds.append(wire.encode(everyone, message));
    }
    return seeds;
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
