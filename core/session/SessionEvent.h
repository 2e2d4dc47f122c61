// What a session's thread tells the thread that owns the Session.
#pragma once

#include "core/net/RoomAddress.h"
#include "core/session/SessionStatus.h"
#include "core/session/SharedModel.h"
#include "core/session/assets/AssetProgress.h"
#include "core/session/presence/RoomPresence.h"

namespace diorama {

struct CaughtUp {};
struct SessionEnded {};
struct RoomMoved {
    RoomAddress room;
};

using SessionEvent = std::variant<ModelUpdate, SceneOrigin, SessionStatus, MergeReport, Notice, AssetProgress,
                                  AssetsSettled, PresenceUpdate, CaughtUp, RoomMoved, SessionEnded>;

} // namespace diorama
