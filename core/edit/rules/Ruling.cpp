#include "core/edit/rules/Ruling.h"

#include "core/base/Bytes.h"

namespace diorama {
namespace {

constexpr quint64 lastRulingVersion = quint64{1} << 52;

void writeDecision(ByteWriter& out, const Ruling& ruling) {
    out.count(quint64(ruling.topic));
    out.bytes(ruling.person.view());
    out.count(quint64(ruling.role));
    out.count(ruling.isOn ? 1 : 0);
    out.id(ruling.group);
    out.id(ruling.leftSecret);
    out.count(quint64(ruling.secrets.size()));
    for (const SealedSecret& secret : ruling.secrets) {
        out.bytes(secret.reader.view());
        out.bytes(secret.bytes);
    }
    out.count(ruling.version);
    out.count(ruling.heard);
    out.bytes(ruling.owner.view());
}

} // namespace

std::string_view nameOf(RoomRole role) {
    static constexpr std::array<std::string_view, 4> names{"owner", "editor", "watcher", "removed"};
    return names.at(size_t(role));
}

QByteArray Ruling::hashFor(QByteArrayView roomId) const {
    ByteWriter out;
    writeDecision(out, *this);
    return secureHash({"diorama ruling", roomId, out.view()});
}

void Ruling::write(ByteWriter& out) const {
    writeDecision(out, *this);
    out.bytes(signature);
}

Ruling Ruling::read(ByteReader& in, QByteArrayView roomId) {
    // Braces evaluate from left to right.
    Ruling ruling{in.choice(Topic::Secret), PublicKey::read(in), in.choice(RoomRole::Removed),
                  in.choice(true),          in.id<Key>(),        in.id<Digest>()};
    for (qsizetype left = in.size(); left > 0; --left) {
        ruling.secrets.append({PublicKey::read(in), in.bytes().toByteArray()});
    }
    ruling.version = in.choice(lastRulingVersion);
    ruling.heard = in.count();
    ruling.owner = PublicKey::read(in);
    ruling.signature = in.bytes().toByteArray();
    const bool fitsNewcomers = ruling.role == RoomRole::Editor || ruling.role == RoomRole::Watcher;
    ByteReader::require(ruling.topic != Topic::Newcomers || fitsNewcomers);
    ByteReader::require(isSignedBy(ruling.owner, ruling.signature, ruling.hashFor(roomId)));
    return ruling;
}

} // namespace diorama
