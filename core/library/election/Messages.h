// What passes between the keeper and its readers: a JSON object on each line, over a local socket.
#pragma once

#include "core/library/Status.h"

#include <optional>

namespace diorama {

inline constexpr qint64 maxLibraryMessageBytes = 4 << 20;
inline constexpr auto keeperSocketName = "keeper.socket";

/// With no news, it only shows that the keeper is not frozen.
struct KeeperMessage {
    Visibility visibility = Visibility::Unknown;
    std::optional<LibraryNews> news;
};

QByteArray lineOf(const KeeperMessage& message);
QByteArray lineOf(const LibraryRequest& request);

/// Empty for what this version does not understand.
std::optional<KeeperMessage> keeperMessageFrom(QByteArrayView line);
std::optional<LibraryRequest> libraryRequestFrom(QByteArrayView line);

} // namespace diorama
