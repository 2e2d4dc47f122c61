// A room whose link has no secret. Messages pass as they are; a sealed one says that a secret is missing.
#pragma once

#include "core/net/FilteredChannel.h"

namespace diorama {

class UnsealedChannel : public FilteredChannel {
    Q_OBJECT

public:
    explicit UnsealedChannel(std::unique_ptr<Channel> inner) : FilteredChannel(std::move(inner)) {}

    void send(const QByteArray& message) override;
    void sendTo(PeerId peer, const QByteArray& message) override;
    std::unique_ptr<Channel> sideChannel(quint64 token) const override { return inner().sideChannel(token); }

private:
    void filter(const QByteArray& message) override;
};

} // namespace diorama
