// Responders and a querier on a network that is only a list, with a clock that is only a number.
#include "core/nearby/mdns/MdnsQuerier.h"
#include "core/nearby/mdns/MdnsResponder.h"
#include "core/nearby/mdns/ReadingBudget.h"
#include "core/nearby/mdns/ServiceRecords.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

using namespace std::chrono_literals;

const QHostAddress guestAddress("10.0.0.1");
const Announcement studio{"studio", "Ada", 4325, 5000, "\1\2\xff"};

Network classroom() {
    Network network{7, "wlan0"};
    for (const char* subnet : {"10.0.0.1/24", "fe80::1/64"}) {
        QNetworkAddressEntry& entry = network.entries.emplace_back();
        entry.setIp(QHostAddress(QString(subnet).section(u'/', 0, 0)));
        entry.setPrefixLength(QString(subnet).section(u'/', 1).toInt());
    }
    return network;
}

class Lan {
public:
    MdnsResponder& host(int number, const Announcement& announcement) {
        MdnsResponder& responder = hosts.try_emplace(number, number).first->second;
        responder.setRecords(serviceRecords(announcement, QByteArray::number(number), {addressOf(number)}),
                             now);
        return responder;
    }

    void browse() { querier.emplace(classroom(), now); }

    void multicast(const DnsMessage& message, const QHostAddress& sender) {
        const QByteArray bytes = writeDnsMessage(message);
        REQUIRE(bytes.size() <= 1232);
        ++(message.isResponse ? responses : queries);
        const DnsMessage heard = readDnsMessage(bytes).value();
        for (auto& entry : hosts) {
            entry.second.hear(heard, now);
        }
        if (querier && !isDeaf) {
            querier->hear(heard, sender, now);
        }
    }

    void pass(MdnsTime time) {
        for (const MdnsTime end = now + time; now < end; now += 10ms) {
            for (auto& entry : hosts) {
                if (const auto response = entry.second.advance(now)) {
                    multicast(*response, addressOf(entry.first));
                }
            }
            if (const auto query = querier ? querier->advance(now) : std::nullopt) {
                multicast(*query, guestAddress);
            }
        }
    }

    QStringList titles() const {
        QStringList titles;
        for (const NearbyRoom& room : querier->rooms()) {
            titles.append(room.announcement.title);
        }
        titles.sort();
        return titles;
    }

    static QHostAddress addressOf(int number) { return QHostAddress(QString("10.0.0.%1").arg(number)); }

    MdnsTime now = 1h;
    std::map<int, MdnsResponder> hosts;
    std::optional<MdnsQuerier> querier;
    bool isDeaf = false;
    int queries = 0;
    int responses = 0;
};

DnsMessage announcing(const QList<DnsRecord>& records) {
    return {.isResponse = true, .answers = records};
}

} // namespace

TEST_CASE("a room that was hosted long ago is listed a moment after the search begins") {
    Lan lan;
    lan.host(2, studio);
    lan.pass(10min);
    CHECK(lan.responses == 3);

    lan.browse();
    lan.pass(140ms);

    REQUIRE(lan.titles() == QStringList{"studio"});
    CHECK(lan.querier->rooms().first().announcement == studio);
    CHECK(lan.querier->rooms().first().addresses == QList{Lan::addressOf(2)});
    CHECK(lan.querier->state(lan.now) == MulticastState::Working);
}

TEST_CASE("a room stays listed while its host is there, at little cost, and goes when the host does") {
    Lan lan;
    lan.browse();
    lan.pass(1min);
    lan.host(2, studio);
    lan.host(3, {"attic", "Ben", 4325});
    for (int second = 0; second < 600; ++second) {
        lan.pass(1s);
        REQUIRE(lan.titles() == QStringList{"attic", "studio"});
    }
    CHECK(lan.queries + lan.responses < 130);

    lan.multicast(lan.hosts.extract(2).mapped().goodbye(), Lan::addressOf(2));
    lan.pass(1100ms);
    CHECK(lan.titles() == QStringList{"attic"});

    lan.hosts.clear();
    lan.pass(31s);
    CHECK(lan.titles().isEmpty());
}

TEST_CASE("a change of title, host or address replaces what was announced") {
    Lan lan;
    lan.browse();
    MdnsResponder& host = lan.host(2, studio);
    lan.pass(5s);

    const Announcement changed{GENERATE("studio", "attic"), "Ben", 9};
    host.setRecords(serviceRecords(changed, "2", {QHostAddress("fe80::9"), QHostAddress("10.0.0.9")}),
                    lan.now);
    lan.pass(2200ms);

    REQUIRE(lan.querier->rooms().size() == 1);
    const NearbyRoom room = lan.querier->rooms().first();
    CHECK(room.announcement == changed);
    REQUIRE(room.addresses.size() == 2);
    CHECK(room.addresses[0].toString() == "10.0.0.9");
    CHECK(room.addresses[1].toString() == "fe80::9%wlan0");
}

TEST_CASE("a forged goodbye does not take a room off the list for long") {
    Lan lan;
    const MdnsResponder& host = lan.host(2, studio);
    lan.browse();
    lan.pass(100s);
    lan.multicast(host.goodbye(), Lan::addressOf(66));
    lan.pass(2s);
    CHECK(lan.titles() == QStringList{"studio"});
}

TEST_CASE("records that an answer leaves out are asked for") {
    Lan lan;
    lan.browse();
    lan.isDeaf = true;
    lan.host(2, studio);
    lan.pass(70s);
    lan.isDeaf = false;

    lan.multicast(announcing({serviceRecords(studio, "2", {})[1]}), Lan::addressOf(2));
    lan.pass(300ms);

    CHECK(lan.titles() == QStringList{"studio"});
}

TEST_CASE("a host does not repeat what the asker knows, and answers a flood once a second") {
    Lan lan;
    lan.host(2, studio);
    lan.pass(10s);
    lan.responses = 0;
    DnsMessage query{.questions = {{dnsName({"_DIORAMA", "_tcp", "Local"}), DnsType::Ptr}},
                     .answers = {serviceRecords(studio, "2", {})[1]}};
    lan.multicast(query, guestAddress);
    lan.pass(2s);
    CHECK(lan.responses == 0);

    query.answers.first().seconds /= 3;
    for (int round = 0; round < 1000; ++round) {
        lan.multicast(query, guestAddress);
        lan.pass(10ms);
    }
    CHECK(lan.responses == 10);
}

TEST_CASE("a host says which addresses it has not, and answers a plain resolver directly") {
    Lan lan;
    MdnsResponder& host = lan.host(2, studio);
    const DnsName name = dnsName({"diorama-2", "local"});
    const DnsMessage query{.id = 77, .questions = {{name, DnsType::Aaaa}}};

    const DnsMessage answer = host.answerDirectly(query, lan.now).value();

    CHECK(answer.id == 77);
    CHECK(answer.questions == query.questions);
    CHECK(answer.answers == QList{DnsRecord{name, DnsType::Nsec, name + QByteArray::fromHex("000140"), 10}});
    CHECK_FALSE(host.answerDirectly(query, lan.now + 1ms));
}

TEST_CASE("an announcement cannot point beyond its network") {
    Lan lan;
    lan.browse();
    const QHostAddress elsewhere(GENERATE("127.0.0.1", "10.0.1.2", "::1", "2001:db8::1", "::ffff:10.0.0.2"));
    lan.multicast(announcing(serviceRecords(studio, "2", {elsewhere})), Lan::addressOf(2));
    CHECK(lan.titles().isEmpty());
}

TEST_CASE("a flood of announcements crowds out no room") {
    Lan lan;
    lan.host(2, studio);
    lan.browse();
    lan.pass(1s);
    const auto flood = [&lan](const std::function<int(int)>& sender) {
        for (int number = 1000; number < 2000; ++number) {
            const auto records =
                serviceRecords({"junk", "Eve", 1}, QByteArray::number(number), {guestAddress});
            lan.multicast(announcing(records), QHostAddress(quint32(sender(number))));
        }
    };

    flood([](int) { return 66; });
    lan.host(3, {"attic", "Ben", 4325});
    lan.pass(1s);
    CHECK(lan.titles().contains("attic"));
    CHECK(lan.titles().size() == 2 + maxCachedRecordsPerSender / 4);

    flood([](int number) { return number; });
    CHECK(lan.titles().size() == maxCachedRecords / 4);
    lan.pass(40s);
    CHECK(lan.titles() == QStringList{"attic", "studio"});
}

TEST_CASE("only so much is read each second, and a loud sender leaves some for the others") {
    ReadingBudget budget;
    const auto readOf = [&](int senders, MdnsTime now) {
        int read = 0;
        for (int count = 0; count < 10'000; ++count) {
            read += budget.take(QHostAddress(quint32(count % senders)), 12, now) ? 1 : 0;
        }
        return read;
    };
    CHECK(readOf(1, 1h) == 256);
    CHECK(budget.take(guestAddress, maxDnsMessageBytes, 1h));
    CHECK(readOf(10'000, 1h + 1s) == 2048);
}

TEST_CASE("a search tells a machine that blocks multicast from a network on which nobody answers") {
    Lan lan;
    lan.isDeaf = GENERATE(true, false);
    lan.browse();
    lan.pass(3s);
    CHECK(lan.querier->state(lan.now) == MulticastState::Searching);
    lan.pass(1s);
    CHECK(lan.querier->state(lan.now) == (lan.isDeaf ? MulticastState::Blocked : MulticastState::Silent));

    lan.pass(1h);
    CHECK(lan.queries == 12);
}

TEST_CASE("the longest title and name are cut between letters, and all fits into one packet") {
    Lan lan;
    lan.browse();
    const QString letter = QString::fromUtf8("町");
    const Announcement large{letter.repeated(200), letter.repeated(80), 1, 65535, QByteArray(64, 'x')};
    QList<QHostAddress> addresses;
    while (addresses.size() < 20) {
        addresses.append(QHostAddress(QString("fe80::%1").arg(addresses.size() + 2)));
    }
    lan.multicast(announcing(serviceRecords(large, "0123456789abcdef", addresses)), Lan::addressOf(2));
    CHECK(lan.titles() == QStringList{letter.repeated(53)});
}

} // namespace diorama::test
