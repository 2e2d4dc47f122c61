// What a session tells its window about the assets that the room names.
#pragma once

#include "core/scene/AssetName.h"

#include <QList>

namespace diorama {

struct AssetProgress {
    enum class Stage {
        Arriving,
        /// In this machine's store.
        Stored,
        /// No member who is here holds them.
        Missing,
    };

    Stage stage = Stage::Arriving;
    QList<AssetName> names;
    /// From 0 to 1, while they are arriving.
    double done = 0;
};

/// Nothing that a member holds is still on its way.
struct AssetsSettled {};

} // namespace diorama
