#include "core/net/UnsealedChannel.h"

#include "core/net/Seal.h"

namespace diorama {

void UnsealedChannel::send(const QByteArray& message) {
    if (message.size() <= maxMessageBytes) {
        inner().send(message);
    }
}

void UnsealedChannel::sendTo(PeerId peer, const QByteArray& message) {
    if (message.size() <= maxMessageBytes) {
        inner().sendTo(peer, message);
    }
}

void UnsealedChannel::filter(const QByteArray& message) {
    if (Seal::isOn(message)) {
        noteStranger(tr("The others in this room use a secret, and your link has none. "
                        "Ask for the whole link, with its part after #."));
    } else if (message.size() <= maxMessageBytes) {
        noteUnderstood();
        emit received(message);
    }
}

} // namespace diorama
