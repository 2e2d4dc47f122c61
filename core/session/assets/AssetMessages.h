// What members say to each other about assets, beside the turns. See docs/protocol.md.
#pragma once

#include "core/scene/AssetName.h"
#include "core/session/participant/SessionContext.h"

namespace diorama {

using AssetNames = QList<AssetName>;

/// A longer list takes several messages.
inline constexpr qsizetype maxNamesInMessage = 512;

/// The member answers at once, and again whenever it gets one of these assets that it lacked.
struct WhoHolds {
    AssetNames names;
};

struct Holdings {
    AssetNames held;
    AssetNames lacked;
};

struct SendMe {
    AssetNames names;
};

/// Some of what was asked for waits in the side room with this token. With no sizes, none could be read.
struct BundleReady {
    quint64 token = 0;
    qint64 packedSize = 0;
    /// Of each blob, once unpacked.
    QList<qint64> sizes;
    AssetNames names;
};

using AssetMessage = std::variant<WhoHolds, Holdings, SendMe, BundleReady>;

void sendAssetMessage(const SessionContext& context, PeerId to, const AssetMessage& message);
void askWhoHolds(const SessionContext& context, PeerId to, const AssetNames& names);
/// Empty for another topic, or a malformed message.
std::optional<AssetMessage> readAssetMessage(const SideMessage& sideMessage);

} // namespace diorama
