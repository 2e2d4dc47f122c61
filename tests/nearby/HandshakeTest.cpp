#include "core/nearby/admission/Handshake.h"
#include "tests/support/Catch.h"

#include <QRandomGenerator>
#include <QSet>

namespace diorama::test {
namespace {

using GuestStage = GuestHandshake::Stage;
using HostStage = HostHandshake::Stage;

const QString invitation = "ws://10.0.0.2:4325/studio#maple-otter";

HandshakeSecrets seeded(quint32 seed) {
    QRandomGenerator random(seed);
    HandshakeSecrets secrets;
    while (secrets.nonce.size() < 32) {
        secrets.keySeed.append(char(random.generate()));
        secrets.nonce.append(char(random.generate()));
    }
    return secrets;
}

/// A guest and a host, with all that passes between them on record.
struct Meeting {
    explicit Meeting(quint32 seed, const QString& name = "Ben")
        : guest(name, seeded(2 * seed)), host(seeded(2 * seed + 1)) {}

    /// A byte at a time, as a stream may deliver it.
    template <typename From, typename To>
    void pass(From& from, To& to) {
        for (char byte : from.takeOutput()) {
            byte = char(byte ^ (overheard.size() == spoiledByte ? 1 : 0));
            overheard.append(byte);
            to.receive(QByteArrayView(&byte, 1));
        }
    }

    void reachCode() {
        for (int round = 0; round < 2; ++round) {
            pass(guest, host);
            host.reveal();
            pass(host, guest);
        }
    }

    void answer(const std::optional<QString>& link) {
        host.answer(link);
        pass(host, guest);
    }

    GuestHandshake guest;
    HostHandshake host;
    QByteArray overheard;
    qsizetype spoiledByte = -1;
};

} // namespace

TEST_CASE("guest and host come to one code, and the link travels only when the host admits, sealed") {
    Meeting meeting(1);
    meeting.reachCode();
    CHECK(meeting.host.guestName() == "Ben");
    CHECK(meeting.guest.code().size() == 7);
    CHECK(meeting.guest.code() == meeting.host.code());
    CHECK(meeting.guest.stage() == GuestStage::AwaitingAnswer);

    SECTION("admitted") {
        meeting.answer(invitation);
        CHECK(meeting.guest.stage() == GuestStage::Admitted);
        CHECK(meeting.guest.link() == invitation);
        CHECK_FALSE(meeting.overheard.contains("otter"));
    }
    SECTION("declined") {
        meeting.answer(std::nullopt);
        CHECK(meeting.guest.stage() == GuestStage::Declined);
        meeting.host.answer(invitation);
        CHECK(meeting.host.takeOutput().isEmpty());
    }
}

TEST_CASE("someone in the middle who plays both parts leaves two different codes") {
    QSet<QString> codes;
    for (quint32 seed = 0; seed < 300; ++seed) {
        // Eve is the host of the first, and the guest of the second. She even passes on Ben's nonce.
        Meeting withBen(2 * seed);
        withBen.reachCode();
        Meeting withAda(2 * seed + 1);
        withAda.guest = GuestHandshake("Ben", {seeded(seed + 9000).keySeed, seeded(4 * seed).nonce});
        withAda.reachCode();

        REQUIRE(withAda.host.guestName() == "Ben");
        REQUIRE(withBen.guest.code() != withAda.host.code());
        codes.insert(withBen.guest.code());
    }
    CHECK(codes.size() == 300);
}

TEST_CASE("someone in the middle who picks her nonce once she has the guest's is found out") {
    Meeting meeting(1);
    const QByteArray hello = meeting.guest.takeOutput();
    meeting.host.receive(hello);
    meeting.pass(meeting.host, meeting.guest);
    const QByteArray bensNonce = meeting.guest.takeOutput();

    // With the same key and the right nonce she could show Ben any code, such as the one that Ada sees.
    const HandshakeSecrets committed = seeded(3);
    const bool cheats = GENERATE(true, false);
    HostHandshake eve({committed.keySeed, cheats ? seeded(77).nonce : committed.nonce});
    eve.receive(hello + bensNonce);
    eve.takeOutput();
    eve.reveal();
    meeting.pass(eve, meeting.guest);

    CHECK(meeting.guest.stage() == (cheats ? GuestStage::Broken : GuestStage::AwaitingAnswer));
    CHECK(meeting.guest.code().isEmpty() == cheats);
}

TEST_CASE("a host keeps its nonce until it has the guest's, and takes no second one") {
    Meeting meeting(1);
    meeting.pass(meeting.guest, meeting.host);
    meeting.host.reveal();
    meeting.host.answer(invitation);
    meeting.pass(meeting.host, meeting.guest);
    CHECK_FALSE(meeting.overheard.contains(seeded(3).nonce));
    CHECK(meeting.guest.stage() == GuestStage::AwaitingReveal);

    QByteArray nonce = meeting.guest.takeOutput();
    meeting.host.receive(nonce);
    meeting.host.reveal();
    CHECK(meeting.host.takeOutput().contains(seeded(3).nonce));
    ++nonce.back();
    meeting.host.receive(nonce);
    CHECK(meeting.host.stage() == HostStage::Broken);
}

TEST_CASE("whichever byte is changed on the way, the guest gets no link") {
    Meeting clean(1);
    clean.reachCode();
    const qsizetype bytesBeforeAnswer = clean.overheard.size();
    clean.answer(invitation);

    for (qsizetype position = 0; position < clean.overheard.size(); ++position) {
        CAPTURE(position);
        Meeting meeting(1);
        meeting.spoiledByte = position;
        meeting.reachCode();
        CHECK((meeting.guest.code() == meeting.host.code()) == (position >= bytesBeforeAnswer));
        meeting.answer(invitation);
        CHECK(meeting.guest.link().isEmpty());
    }
}

TEST_CASE("someone who replays a guest's words cannot open the answer, and gets another code") {
    Meeting first(1);
    GuestHandshake ben = first.guest;
    first.reachCode();

    Meeting second(2);
    second.guest = ben;
    second.reachCode();
    CHECK(second.host.code() != first.host.code());
    second.host.answer(invitation);
    second.pass(second.host, first.guest);
    CHECK(first.guest.stage() == GuestStage::Broken);
}

TEST_CASE("a bad request is refused before the host says anything") {
    const QByteArray key = GuestHandshake("Ben", seeded(1)).takeOutput().sliced(3, 32);
    const auto hello = [](const QByteArray& parts) {
        return QByteArray(1, char((parts.size() + 1) >> 8)) + char(parts.size() + 1) + '\1' + parts;
    };
    const QByteArrayList requests{"GET / HTTP/1.1\r\n",
                                  QByteArray(2, '\0'),
                                  hello(key),
                                  hello(key + " \n "),
                                  hello(key + "\xff"),
                                  hello(key + QByteArray(241, 'x')),
                                  hello(QByteArray(32, '\0') + "Eve")};
    for (const QByteArray& request : requests) {
        CAPTURE(request.toHex());
        HostHandshake host;
        host.receive(request);
        CHECK(host.stage() == HostStage::Broken);
        CHECK(host.takeOutput().isEmpty());
    }
}

TEST_CASE("a guest's name cannot break its line or turn the text around") {
    Meeting meeting(1, QString("Ben\n\a") + QChar(0x202e) + "Ada");
    meeting.reachCode();
    CHECK(meeting.host.guestName() == "Ben Ada");
}

} // namespace diorama::test
