// What a file held when this machine last opened or saved it in a room. Whatever differs from that was done
// outside the room. Baselines also say which room a file came from. These may be called on any thread.
#pragma once

#include "core/net/RoomAddress.h"
#include "core/scene/Scene.h"
#include "core/store/BaselineFiles.h"

#include <QDateTime>

namespace diorama {

struct Baseline {
    QString file;
    RoomAddress room;
    Digest digest{};
    QDateTime recorded;
    /// Where its scene is kept.
    QString copy;

    Result<Scene> scene() const;
};

/// `json` is the scene's.
Result<> recordBaseline(const QString& file, const RoomAddress& room, const Scene& scene,
                        QByteArrayView json);

/// These two have the newest first.
QList<Baseline> baselinesOf(const QString& file);
QList<Baseline> baselinesIn(const QString& storageName);
std::optional<Baseline> findBaseline(const QString& file, const RoomAddress& room);

void forgetBaselines(const QString& storageName);
/// Removes those of rooms that are neither stored nor in use.
void pruneBaselines(const QDateTime& now);

} // namespace diorama
