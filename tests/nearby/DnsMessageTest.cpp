#include "core/nearby/mdns/ServiceRecords.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

/// Avahi 0.8's answer, after `avahi-publish -s "Any name" _diorama._tcp 99 txtvers=1 "TITLE=Zoë's attic"
/// ...`.
const QByteArray fromAvahi = QByteArray::fromHex(
    "000084000000000400000000085f64696f72616d61045f746370056c6f63616c00000c000100001194000b08416e79206e"
    "616d65c00cc02b0010800100001194002f09747874766572733d31125449544c453d5a6fc3ab277320617474696308686f"
    "73743d42656e0861736b3d35303030c02b0021800100000078000e000000000063056e65617232c01ac083000180010000"
    "007800040a4d0003");

QByteArray txtOf(const QByteArrayList& entries) {
    return dnsName(entries).chopped(1);
}

} // namespace

TEST_CASE("an announcement of Avahi's is read, compressed names and all") {
    const DnsMessage message = readDnsMessage(fromAvahi).value();
    const DnsName instance = dnsName({"Any name", "_diorama", "_tcp", "local"});
    const DnsName host = dnsName({"near2", "local"});

    REQUIRE(message.answers.size() == 4);
    CHECK(message.answers[0] == DnsRecord{roomServiceName(), DnsType::Ptr, instance, 4500});
    CHECK(message.answers[2] ==
          DnsRecord{instance, DnsType::Srv, QByteArray::fromHex("000000000063") + host, 120, true});
    CHECK(readAnnouncement(message.answers[2].data, message.answers[1].data) ==
          Announcement{"Zoë's attic", "Ben", 99, 5000});
    CHECK(message.answers[3].name == host);
    CHECK(readAddress(message.answers[3]) == QHostAddress("10.77.0.3"));
}

TEST_CASE("a message that is cut short anywhere is ignored") {
    for (qsizetype size = 0; size < fromAvahi.size(); ++size) {
        CHECK_FALSE(readDnsMessage(QByteArrayView(fromAvahi).first(size)));
    }
}

TEST_CASE("a message with a bad name or a bad head is ignored") {
    const auto asking = [](const QByteArray& name, const char* flags = "0000") {
        return readDnsMessage(QByteArray::fromHex(QByteArray("0000") + flags + "0001000000000000") + name +
                              QByteArray::fromHex("000c0001"));
    };
    const QByteArray label(63, 'a');
    CHECK(asking(dnsName({label, label, label, label.left(61)})));
    CHECK_FALSE(asking(dnsName({label, label, label, label.left(62)})));
    CHECK_FALSE(asking(dnsName({label + 'a'})));
    // A pointer to itself, a loop through a label, and a pointer past the end.
    for (const char* name : {"c00c", "0161c00c", "ffff"}) {
        CHECK_FALSE(asking(QByteArray::fromHex(name)));
    }
    // An update, and an error.
    for (const char* flags : {"2800", "8403"}) {
        CHECK_FALSE(asking(roomServiceName(), flags));
    }
}

TEST_CASE("an announcement that makes no sense is ignored") {
    const QByteArray srv = QByteArray::fromHex("00000000006300");
    const QByteArrayList good{"txtvers=1", "title=studio", "host=Ada"};
    CHECK(readAnnouncement(srv, txtOf(good + QByteArrayList{"title=second", "new=1", "flag"})) ==
          Announcement{"studio", "Ada", 99});

    for (const QByteArray& entry :
         QByteArrayList{"txtvers=2", "title=", "title=\n\t", "title=\xff", "host=", "ask=65536", "ask=x",
                        "tag=xy", "tag=" + QByteArray(130, 'a')}) {
        CAPTURE(entry);
        CHECK_FALSE(readAnnouncement(srv, txtOf(QByteArrayList{entry} + good)));
    }
    CHECK_FALSE(readAnnouncement(srv, txtOf(good).chopped(1)));
    CHECK_FALSE(readAnnouncement(QByteArray(7, '\0'), txtOf(good)));
}

} // namespace diorama::test
