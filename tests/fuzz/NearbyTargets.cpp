// What strangers on a network can send: multicast DNS, a request to come in, and the answer to one.
#include "core/nearby/admission/Handshake.h"
#include "core/nearby/mdns/MdnsQuerier.h"
#include "core/nearby/mdns/MdnsResponder.h"
#include "core/nearby/mdns/ServiceRecords.h"
#include "tests/fuzz/Targets.h"

namespace diorama::test {
namespace {

using namespace std::chrono_literals;

/// Between the datagrams of one input.
constexpr char datagramEnd = '\xfe';
const QHostAddress ownAddress("10.0.0.1");
const QHostAddress otherAddress("10.0.0.2");
const HandshakeSecrets guestSecrets{QByteArray(32, 'g'), QByteArray(32, 'G')};
const HandshakeSecrets hostSecrets{QByteArray(32, 'h'), QByteArray(32, 'H')};
const QString sealedLink = "ws://10.0.0.2:4325/studio#secret";

void demand(bool isTrue, const char* what) {
    if (!isTrue) {
        qFatal("%s", what);
    }
}

Network ownNetwork() {
    QNetworkAddressEntry entry;
    entry.setIp(ownAddress);
    entry.setPrefixLength(24);
    return {1, "eth0", {entry}};
}

void checkSent(const std::optional<DnsMessage>& message) {
    if (message) {
        const QByteArray bytes = writeDnsMessage(*message);
        demand(bytes.size() <= 1400 && readDnsMessage(bytes) == message, "a bad message would be sent");
    }
}

/// All that the guest says, and all that the host says.
std::pair<QByteArray, QByteArray> conversation(const std::optional<QString>& link) {
    GuestHandshake guest("Ben", guestSecrets);
    HostHandshake host(hostSecrets);
    QByteArray asked;
    QByteArray answered;
    for (int round = 0; round < 2; ++round) {
        const QByteArray said = guest.takeOutput();
        host.receive(said);
        host.reveal();
        host.answer(link);
        const QByteArray reply = host.takeOutput();
        guest.receive(reply);
        asked += said;
        answered += reply;
    }
    return {asked, answered};
}

} // namespace

QByteArrayList mdnsSeeds() {
    const QList<DnsRecord> records =
        serviceRecords({"studio", "Ada", 4325, 5000, "tag"}, "2", {otherAddress});
    const QByteArray response = writeDnsMessage({.isResponse = true, .answers = records});
    const QByteArray query = writeDnsMessage(
        {.questions = {{roomServiceName(), DnsType::Ptr}, {dnsName({"diorama-1", "local"}), DnsType::Aaaa}},
         .answers = {records[1]}});
    const QByteArray compressed = QByteArray::fromHex("000084000000000100000000") + roomServiceName() +
                                  QByteArray::fromHex("000c00010000007800040161c00c");
    return {response, query, compressed + datagramEnd + query + datagramEnd + response};
}

bool runMdns(const QByteArray& bytes) {
    MdnsTime now = 1h;
    MdnsQuerier querier(ownNetwork(), now);
    MdnsResponder responder(1);
    responder.setRecords(serviceRecords({"attic", "Ben", 4325}, "1", {ownAddress}), now);
    bool isAccepted = true;
    for (const QByteArray& datagram : bytes.split(datagramEnd)) {
        const std::optional<DnsMessage> message = readDnsMessage(datagram);
        isAccepted = isAccepted && message;
        if (message) {
            querier.hear(*message, otherAddress, now);
            responder.hear(*message, now);
            checkSent(responder.answerDirectly(*message, now));
        }
        now += 1500ms;
        checkSent(querier.advance(now));
        checkSent(responder.advance(now));
        demand(querier.due() > now, "the querier would spin");
        for (const NearbyRoom& room : querier.rooms()) {
            demand(ownNetwork().holds(room.addresses.first()), "a room is on another network");
            demand(room.announcement.title == fitToShow(room.announcement.title), "a title is unfit to show");
        }
    }
    querier.advance(now + 1h);
    demand(querier.rooms().isEmpty(), "a room stays for ever");
    return isAccepted;
}

QByteArrayList requestSeeds() {
    return {conversation(sealedLink).first};
}

bool runRequest(const QByteArray& bytes) {
    HostHandshake host(hostSecrets);
    host.receive(bytes.left(bytes.size() / 2));
    host.receive(bytes.mid(bytes.size() / 2));
    demand(!host.takeOutput().contains(hostSecrets.nonce), "the host has revealed its nonce unasked");
    host.reveal();
    return host.stage() == HostHandshake::Stage::Comparing && !host.guestName().isEmpty() &&
           host.code().size() == 7;
}

QByteArrayList answerSeeds() {
    return {conversation(sealedLink).second, conversation(std::nullopt).second};
}

bool runAnswer(const QByteArray& bytes) {
    GuestHandshake guest("Ben", guestSecrets);
    guest.receive(bytes.left(bytes.size() / 2));
    guest.receive(bytes.mid(bytes.size() / 2));
    demand(guest.link().isEmpty() || guest.link() == sealedLink, "a changed answer was accepted");
    return guest.stage() == GuestHandshake::Stage::Admitted ||
           guest.stage() == GuestHandshake::Stage::Declined;
}

} // namespace diorama::test
