#include "core/hosting/SharedRelay.h"

#include "core/net/RelayServer.h"

#include <QHash>

#include <mutex>

namespace diorama {

Result<std::shared_ptr<RelayServer>> relayOnPort(quint16 port) {
    static QHash<quint16, std::weak_ptr<RelayServer>> running;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (auto relay = running.value(port).lock()) {
        return relay;
    }
    auto relay = std::make_shared<RelayServer>();
    relay->sayHosted();
    return relay->listen(QHostAddress::Any, port).map([&](quint16) {
        running.insert(port, relay);
        return relay;
    });
}

} // namespace diorama
