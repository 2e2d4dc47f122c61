#include "core/net/SealedChannel.h"
#include "tests/net/Member.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// A relay's end of a link, with which a test decides what arrives, and when.
class Wire : public Channel {
public:
    void open() override {}
    void send(const QByteArray& message) override { sent.append(message); }
    bool isAlone() const override { return false; }
    std::unique_ptr<Channel> sideChannel(quint64 /*token*/) const override {
        return std::make_unique<Wire>();
    }

    void deliver(const QByteArrayList& messages) {
        for (const QByteArray& message : messages) {
            emit received(message);
        }
    }

    QByteArrayList sent;
};

struct WiredMember : Member {
    WiredMember()
        : WiredMember(
              std::make_unique<SealedChannel>(std::make_unique<Wire>(), "hush", "studio", PeerId{1})) {}
    explicit WiredMember(std::unique_ptr<Channel> sealed)
        : Member(std::move(sealed)), wire(static_cast<Wire*>(channel->findChild<Channel*>())) {
        emit wire->up();
    }

    Wire* wire;
};

// Each gets all that the other has ever sent, several times over.
void exchangeAll(const WiredMember& one, const WiredMember& other) {
    for (int round = 0; round < 3; ++round) {
        one.wire->deliver(other.wire->sent);
        other.wire->deliver(one.wire->sent);
    }
}

} // namespace

TEST_CASE("a sealed message is taken once, even if it is replayed after a reconnect or to its writer") {
    const WiredMember ada;
    const WiredMember ben;
    ada.channel->send("one");
    ada.channel->send("two");
    exchangeAll(ada, ben);
    CHECK(ben.messages == QByteArrayList{"one", "two"});

    emit ben.wire->up();
    ben.channel->send("back");
    exchangeAll(ada, ben);
    ada.wire->deliver(ada.wire->sent);
    CHECK(ben.messages == QByteArrayList{"one", "two"});
    CHECK(ada.messages == QByteArrayList{"back"});
}

TEST_CASE("a member's own messages from before a reconnect are not taken for another's") {
    const WiredMember ada;
    ada.channel->send("one");
    emit ada.wire->up();
    for (int round = 0; round < 3; ++round) {
        ada.wire->deliver(QByteArrayList(ada.wire->sent));
    }
    CHECK(ada.messages.isEmpty());
}

TEST_CASE("a recording of yesterday's room is not believed") {
    const WiredMember ada;
    const WiredMember ben;
    ada.channel->send("delete everything");
    exchangeAll(ada, ben);
    REQUIRE(ben.messages.size() == 1);

    const WiredMember today;
    today.wire->deliver(ada.wire->sent + ben.wire->sent);
    CHECK(today.messages.isEmpty());
}

TEST_CASE("a sealed message with any bit changed, or cut short, is refused") {
    const WiredMember ada;
    const WiredMember ben;
    exchangeAll(ada, ben);
    ada.channel->send("move");
    const QByteArray sealed = ada.wire->sent.last();

    for (qsizetype bit = 0; bit < sealed.size() * 8; ++bit) {
        QByteArray changed = sealed;
        changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << (bit % 8)));
        ben.wire->deliver({changed, sealed.left(bit / 8)});
    }
    CHECK(ben.messages.isEmpty());
    ben.wire->deliver({sealed});
    CHECK(ben.messages == QByteArrayList{"move"});
}

TEST_CASE("what was sealed for one side room opens in no other") {
    const WiredMember ada;
    const WiredMember writer(ada.channel->sideChannel(1));
    const WiredMember reader(ada.channel->sideChannel(1));
    const WiredMember other(ada.channel->sideChannel(2));
    writer.channel->send("snapshot");
    exchangeAll(writer, reader);
    exchangeAll(writer, other);
    CHECK(reader.messages == QByteArrayList{"snapshot"});
    CHECK(other.messages.isEmpty());
}

TEST_CASE(
    "a wrong, missing or needless secret is explained to the newcomer, until someone understands them") {
    const auto [theirs, mine, words] = GENERATE(table<QString, QString, QString>({
        {"#maple", "#marble", "another secret"},
        {"#maple", "", "your link has none"},
        {"", "#maple", "without a secret"},
    }));
    const TestRelay relay;
    const Member ada(linkTo(relay.port) + theirs);
    const Member ben(linkTo(relay.port) + theirs);
    REQUIRE((ada.comesUp() && ben.comesUp()));
    ada.channel->send("{}");
    ben.channel->send("{}");
    REQUIRE((ada.hears("{}") && ben.hears("{}")));

    const Member newcomer(linkTo(relay.port) + mine);
    REQUIRE(newcomer.comesUp());
    newcomer.channel->send("{\"hello\"}");
    ada.channel->send("{\"heartbeat\"}");
    REQUIRE(eventually([&] { return !newcomer.mismatches.isEmpty(); }));
    CHECK(newcomer.mismatches.first().contains(words));
    CHECK(newcomer.messages.isEmpty());
    CHECK(ada.mismatches.isEmpty());
    CHECK(ada.messages.size() == 1);

    const Member likeMinded(linkTo(relay.port) + mine);
    REQUIRE(likeMinded.comesUp());
    likeMinded.channel->send("{}");
    REQUIRE(newcomer.hears("{}"));
    CHECK(newcomer.mismatches.last().isEmpty());
}

TEST_CASE("a newcomer's typo is told to the newcomer, and not to the one who was waiting alone") {
    const auto [waiting, typed] =
        GENERATE(table<QString, QString>({{"#maple", "#marble"}, {"#maple", ""}, {"", "#maple"}}));
    const TestRelay relay;
    const Member ada(linkTo(relay.port) + waiting);
    REQUIRE(ada.comesUp());
    // Both would have warned Ada before the second is warned.
    for (int round = 0; round < 2; ++round) {
        const Member newcomer(linkTo(relay.port) + typed);
        REQUIRE(newcomer.comesUp());
        newcomer.channel->send("{}");
        ada.channel->send("{}");
        REQUIRE(eventually([&] { return !newcomer.mismatches.isEmpty(); }));
    }
    CHECK(ada.mismatches.isEmpty());
}
