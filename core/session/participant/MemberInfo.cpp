#include "core/session/participant/MemberInfo.h"

namespace diorama {
namespace {

QByteArray hashOfPeer(PeerId peer) {
    return secureHash({"diorama member", toHex(peer).toLatin1()});
}

} // namespace

QByteArray memberInfoOf(const Person& person, const QByteArray& card) {
    return toHex(person.id).toLatin1() + (card.isEmpty() ? QByteArray() : QByteArray(':' + card)) + ' ' +
           person.name.left(maxPersonNameLength).toUtf8();
}

Person personOf(const QByteArray& info) {
    const QString text = QString::fromUtf8(info);
    return {fromHex<PersonId>(text.section(' ', 0, 0).section(':', 0, 0)).value_or(PersonId()),
            text.section(' ', 1).left(maxPersonNameLength)};
}

QByteArray cardIn(const QByteArray& info) {
    const QByteArray head = info.left(info.indexOf(' '));
    return head.contains(':') ? head.sliced(head.indexOf(':') + 1) : QByteArray();
}

QByteArray cardFor(PeerId peer, const std::optional<KeyPair>& keys) {
    return keys ? keys->sign(hashOfPeer(peer)).append(keys->publicKey().view()).toBase64() : QByteArray();
}

PublicKey keyOnCard(PeerId peer, const QByteArray& card) {
    const QByteArray bytes = QByteArray::fromBase64(card);
    const PublicKey key = PublicKey::fromBytes(bytes.mid(signatureBytes));
    return !key.isNull() && isSignedBy(key, bytes.left(signatureBytes), hashOfPeer(peer)) ? key : PublicKey();
}

} // namespace diorama
