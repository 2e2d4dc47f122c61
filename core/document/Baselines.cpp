#include "core/document/Baselines.h"

#include "core/base/Compression.h"
#include "core/document/FileClaim.h"
#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "core/store/StoredRooms.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace diorama {
namespace {

QList<Baseline> baselinesNamed(const QString& pattern) {
    QList<Baseline> baselines;
    const auto folder = baselineFolder();
    if (!folder) {
        return baselines;
    }
    for (const QFileInfo& entry : QDir(*folder).entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        QFile copy(entry.filePath());
        copy.open(QIODevice::ReadOnly);
        const QJsonDocument note = QJsonDocument::fromJson(copy.readLine());
        const auto room = RoomAddress::parse(note["room"].toString());
        const auto digest = fromHex<Digest>(note["digest"].toString());
        if (room && digest) {
            baselines.append(
                {note["file"].toString(), *room, *digest, entry.lastModified(), entry.filePath()});
        }
    }
    return baselines;
}

} // namespace

Result<Scene> Baseline::scene() const {
    return readFile(copy, maxSceneFileBytes)
        .and_then([](const QByteArray& bytes) { return decompress(bytes.sliced(bytes.indexOf('\n') + 1)); })
        .and_then([this](const QByteArray& json) { return sceneFromJson(json, copy); });
}

Result<> recordBaseline(const QString& file, const RoomAddress& room, const Scene& scene,
                        QByteArrayView json) {
    const QJsonObject note{{"file", file}, {"room", room.toString()}, {"digest", toHex(scene.digest())}};
    return baselineFolder().and_then([&](const QString& folder) {
        return replaceFile(folder + "/" + baselineFileName(idOfFile(file), room.storageName()),
                           QJsonDocument(note).toJson(QJsonDocument::Compact) + '\n' + compress(json));
    });
}

QList<Baseline> baselinesOf(const QString& file) {
    return baselinesNamed(baselineFileName(idOfFile(file), "*"));
}

QList<Baseline> baselinesIn(const QString& storageName) {
    return baselinesNamed(baselineFileName("*", storageName));
}

std::optional<Baseline> findBaseline(const QString& file, const RoomAddress& room) {
    const QList<Baseline> found = baselinesNamed(baselineFileName(idOfFile(file), room.storageName()));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

void forgetBaselines(const QString& storageName) {
    for (const Baseline& baseline : baselinesIn(storageName)) {
        QFile::remove(baseline.copy);
    }
}

void pruneBaselines(const QDateTime& now) {
    QSet<QString> wanted;
    for (const RoomAddress& room : claimedRooms()) {
        wanted.insert(room.storageName());
    }
    for (const StoredRoom& room : storedRooms()) {
        wanted.insert(room.storageName);
    }
    for (const Baseline& baseline : baselinesNamed(baselineFileName("*", "*"))) {
        // A named room may be open without this file. A private one may have been entered just now.
        const QDateTime expiry = baseline.room.isPrivate() ? baseline.recorded.addSecs(60)
                                                           : baseline.recorded.addDays(storedRoomDays);
        if (expiry < now && !wanted.contains(baseline.room.storageName())) {
            QFile::remove(baseline.copy);
        }
    }
}

} // namespace diorama
