#include "ui/window/RememberedScene.h"

#include "ui/window/MemoryFiles.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

constexpr char viewsFolder[] = "views";

std::optional<Viewpoint> viewpointIn(const QJsonObject& object) {
    const QJsonValue target = object["target"];
    const QJsonValue turn = object["orientation"];
    const Viewpoint view{
        .target = {target[0].toDouble(), target[1].toDouble(), target[2].toDouble()},
        .orientation = {turn[3].toDouble(), turn[0].toDouble(), turn[1].toDouble(), turn[2].toDouble()},
        .distance = object["distance"].toDouble(),
        .fieldOfView = object["fieldOfView"].toDouble(),
        .isOrthographic = object["orthographic"].toBool()};
    const bool isSound = std::abs(glm::length(view.orientation) - 1) < 1e-3 && view.distance > 0 &&
                         glm::length(view.target) + view.distance < 1e30 && view.fieldOfView >= 1 &&
                         view.fieldOfView <= 179;
    return isSound ? std::optional(view) : std::nullopt;
}

/// As text, since the key of an instance's part is too large for a JSON number.
QString keyAsText(Key key) {
    return QString::number(quint64(key));
}

Key keyInText(const QJsonValue& text) {
    return Key{text.toString().toULongLong()};
}

std::optional<Export> exportIn(const QJsonObject& object) {
    Export done{.path = object["path"].toString(),
                .written = object["sha256"].toString().toLatin1(),
                .includesNotes = object["notes"].toBool()};
    for (const auto& key : object["keys"].toArray()) {
        done.keys.append(keyInText(key));
    }
    return QDir::isAbsolutePath(done.path) ? std::optional(done) : std::nullopt;
}

HiddenNodes hiddenIn(const QJsonObject& object) {
    HiddenNodes hidden{object["markers"].toBool(), object["volumes"].toBool()};
    for (const auto& type : object["types"].toArray()) {
        hidden.types.insert(keyInText(type));
    }
    return hidden;
}

QJsonObject hiddenAsJson(const HiddenNodes& hidden) {
    QJsonArray types;
    for (Key type : hidden.types.values().mid(0, maxRememberedKeys)) {
        types.append(keyAsText(type));
    }
    return {{"markers", hidden.markers}, {"volumes", hidden.volumes}, {"types", types}};
}

QJsonObject exportAsJson(const Export& done) {
    QJsonArray keys;
    for (Key key : done.keys) {
        keys.append(keyAsText(key));
    }
    return {{"path", done.path},
            {"keys", keys},
            {"sha256", QString::fromLatin1(done.written)},
            {"notes", done.includesNotes}};
}

KnownExports knownExportsIn(const QJsonObject& object) {
    KnownExports known{.last = exportIn(object["export"].toObject())};
    for (const auto& item : object["exportsOnSave"].toArray()) {
        if (const std::optional<Export> repeated = exportIn(item.toObject())) {
            known.onSave.append(*repeated);
        }
    }
    return known;
}

} // namespace

std::optional<RememberedScene> recallScene(const QString& name) {
    const QJsonObject object = readMemoryFile(viewsFolder, name);
    const std::optional<Viewpoint> viewpoint = viewpointIn(object);
    if (!viewpoint) {
        return {};
    }
    const QJsonValue cutHeight = object["cutHeight"];
    return RememberedScene{*viewpoint, keyInText(object["camera"]),
                           cutHeight.isDouble() ? std::optional(cutHeight.toDouble()) : std::nullopt,
                           knownExportsIn(object), hiddenIn(object["hidden"].toObject())};
}

void rememberScene(const QString& name, const RememberedScene& scene) {
    const Viewpoint& view = scene.viewpoint;
    const glm::dquat& turn = view.orientation;
    QJsonObject object{{"target", QJsonArray{view.target.x, view.target.y, view.target.z}},
                       {"orientation", QJsonArray{turn.x, turn.y, turn.z, turn.w}},
                       {"distance", view.distance},
                       {"fieldOfView", view.fieldOfView},
                       {"orthographic", view.isOrthographic},
                       {"hidden", hiddenAsJson(scene.hidden)},
                       {"camera", keyAsText(scene.sceneCamera)}};
    if (scene.cutHeight) {
        object["cutHeight"] = *scene.cutHeight;
    }
    if (const std::optional<Export>& done = scene.exports.last;
        done && done->keys.size() <= maxRememberedKeys) {
        object["export"] = exportAsJson(*done);
    }
    QJsonArray onSave;
    for (const Export& repeated : scene.exports.onSave) {
        onSave.append(exportAsJson(repeated));
    }
    object["exportsOnSave"] = onSave;
    writeMemoryFile(viewsFolder, name, object);
}

} // namespace diorama
