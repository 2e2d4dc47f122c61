#include "tests/sim/Storm.h"
#include "tests/sim/HistoryStorm.h"
#include "tests/sim/OwnerStorm.h"
#include "tests/support/Catch.h"

namespace diorama::test {

TEST_CASE("after any storm everyone has the same Model, and no Edit is lost or doubled", "[storm]") {
    const QStringList range = qEnvironmentVariable("DIORAMA_SEEDS", "1-300").split('-');
    for (quint32 seed = range.front().toUInt(); seed <= range.back().toUInt(); ++seed) {
        INFO("replay it with: ./dev simulate " << seed);
        CHECK(Storm(seed).run().join(", ") == QString());
    }
}

TEST_CASE("whoever parts and meets in whatever order, what they agree on is what they meant",
          "[storm][oracle]") {
    const QStringList range = qEnvironmentVariable("DIORAMA_SEEDS", "1-300").split('-');
    for (quint32 seed = range.front().toUInt(); seed <= range.back().toUInt(); ++seed) {
        HistoryStorm storm(seed);
        const QStringList faults = storm.run();
        INFO((range.size() == 1 ? storm.diary.join('\n').toStdString() : ""));
        INFO("replay it with: ./dev simulate " << seed);
        CHECK(faults.join(", ") == QString());
    }
}

TEST_CASE("whatever befalls a room with owners, what they forbid is out and all else is kept",
          "[storm][owners]") {
    const QStringList range = qEnvironmentVariable("DIORAMA_SEEDS", "1-100").split('-');
    for (quint32 seed = range.front().toUInt(); seed <= range.back().toUInt(); ++seed) {
        OwnerStorm storm(seed);
        const QStringList faults = storm.run();
        INFO((range.size() == 1 ? storm.diary.join('\n').toStdString() : ""));
        INFO("replay it with: ./dev simulate " << seed);
        CHECK(faults.join(", ") == QString());
    }
}

TEST_CASE("a file's move and its undoing are no conflict, though the room's first Edit was applied twice") {
    CHECK(HistoryStorm(896).run().join(", ") == QString());
}

TEST_CASE("two who go back past a merge and work on have no conflict over what only one of them changed") {
    CHECK(HistoryStorm(1049).run().join(", ") == QString());
}

TEST_CASE("a forbidden step takes no other with it, though two sides applied both in different orders") {
    CHECK(OwnerStorm(4432).run().join(", ") == QString());
}

TEST_CASE("a watcher's earlier work reaches a room that was begun from nothing, and has refused them since") {
    CHECK(OwnerStorm(7183).run().join(", ") == QString());
}

TEST_CASE("the storms catch a broken rule: a follower that passes over what is in a turn") {
    int turns = 0;
    const auto withoutTurns = [&](PeerId /*to*/, const QByteArray& bytes) {
        Result<Envelope> envelope = Wire({}).decode(bytes);
        auto* message = envelope ? std::get_if<LockstepMessage>(&envelope->message) : nullptr;
        auto* packet = message ? std::get_if<Packet>(message) : nullptr;
        if (!packet || packet->author != envelope->from || ++turns % 50 != 0) {
            return bytes;
        }
        packet->parcel = {};
        return Wire(envelope->from).encode(envelope->to, envelope->message);
    };
    QStringList faults;
    for (quint32 seed = 2; seed < 100 && faults.isEmpty(); ++seed) {
        Storm storm(seed);
        storm.room.network.meddle = withoutTurns;
        faults = storm.run();
    }
    CHECK(faults.contains("a member drifted"));
}

} // namespace diorama::test
