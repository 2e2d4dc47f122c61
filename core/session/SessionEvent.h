// What a session's thread tells the thread that owns the Session.
#pragma once

#include "core/session/SessionStatus.h"
#include "core/session/SharedModel.h"
#include "core/session/assets/AssetProgress.h"
#include "core/session/presence/RoomPresence.h"

namespace diorama {

struct CaughtUp {};
struct SessionEnded {};

using SessionEvent = std::variant<ModelUpdate, SceneOrigin, SessionStatus, MergeReport, Notice, AssetProgress,
                                  AssetsSettled, PresenceUpdate, CaughtUp, SessionEnded>;

} // namespace diorama
