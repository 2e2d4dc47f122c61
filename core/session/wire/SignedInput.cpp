#include "core/session/wire/SignedInput.h"

#include "core/base/Bytes.h"

namespace diorama {
namespace {

constexpr char signedMark = 's';

struct SignedLayout {
    SignedInput input;
    QByteArrayView signature;
    QByteArrayView body;
};

QByteArray hashOfEdits(QByteArrayView roomId, PeerId sender, QByteArrayView body) {
    return secureHash({"diorama edits", roomId, toHex(sender).toLatin1(), body});
}

SignedLayout layoutOf(const QByteArray& input) {
    SignedLayout layout;
    const auto readFrame = [&](ByteReader& in) {
        layout.input.endorsement = {in.bytes().toByteArray(), PublicKey::read(in)};
        layout.signature = in.bytes();
        layout.body = in.bytes();
    };
    const auto readParts = [&](ByteReader& in) {
        while (!in.atEnd()) {
            layout.input.parts.append(in.bytes().toByteArray());
        }
    };
    const bool isSound =
        readBytes(QByteArrayView(input).sliced(1), readFrame) && readBytes(layout.body, readParts);
    return isSound ? layout : SignedLayout();
}

} // namespace

QByteArray signedInput(const QList<QByteArray>& parts, const QByteArray& roomId, PeerId sender,
                       const KeyPair& keys) {
    ByteWriter body;
    for (const QByteArray& part : parts) {
        body.bytes(part);
    }
    ByteWriter out;
    out.bytes(roomId);
    out.bytes(keys.publicKey().view());
    out.bytes(keys.sign(hashOfEdits(roomId, sender, body.view())));
    out.bytes(body.view());
    return QByteArray(1, signedMark).append(out.view());
}

bool isSignedInput(const QByteArray& input) {
    return input.startsWith(signedMark);
}

SignedInput checkedSignedInput(const QByteArray& input, const QByteArray& roomId, PeerId sender) {
    SignedLayout layout = layoutOf(input);
    Endorsement& endorsement = layout.input.endorsement;
    if (roomId.isEmpty() || endorsement.roomId != roomId ||
        !isSignedBy(endorsement.signer, layout.signature, hashOfEdits(roomId, sender, layout.body))) {
        endorsement = {};
    }
    return layout.input;
}

SignedInput trustedSignedInput(const QByteArray& input) {
    return layoutOf(input).input;
}

} // namespace diorama
