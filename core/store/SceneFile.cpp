#include "core/store/SceneFile.h"

#include "core/assets/SceneAssets.h"
#include "core/base/Text.h"
#include "core/os/Files.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeJson.h"
#include "core/scene/SourcePath.h"
#include "core/store/SourcePaths.h"

#include <QFileInfo>

namespace diorama {
namespace {

void checkHeader(const Json& root) {
    const auto format = root.find("format");
    if (!format || !format->isString() || format->toView() != "diorama") {
        root.fail(Text::tr("this is not a Diorama scene"));
    }
    const Json version = root["version"];
    if (version.toCount() > sceneFileVersion) {
        version.fail(
            Text::tr("it was saved by a newer version of Diorama (format %1; this one reads up to %2). "
                     "Update Diorama to open it")
                .arg(version.toCount())
                .arg(sceneFileVersion));
    }
}

Scene readScene(const Json& root) {
    checkHeader(root);
    const Json nodes = root["nodes"];
    Scene scene;
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        const Json object = nodes.at(index);
        Node node = readNode(object, Rotations::Normalize);
        if (scene.contains(node.key)) {
            object["key"].fail(Text::tr("key %1 is already in use").arg(quint64(node.key)));
        }
        rememberPrivatePath(node);
        scene.put(share(withoutPrivatePath(std::move(node))));
    }
    return scene;
}

int versionNeededBy(const Scene& scene) {
    int version = 1;
    for (const NodeRef& node : scene.nodes()) {
        version = std::max(version, traitsOf(node->kind).firstVersion);
        for (const FieldValue& other : node->others) {
            version = std::max(version, firstVersionWith(other.field));
        }
    }
    return version;
}

/// Fails for a scene whose text the reader would refuse, whatever its length.
Result<> checkReadable(const Scene& scene) {
    for (const NodeRef& node : scene.nodes()) {
        if (const Result<> checked = check(*node); !checked) {
            return failure(Text::tr("%1: %2").arg(displayName(*node).left(80), checked.error()));
        }
    }
    return check(scene);
}

} // namespace

QByteArray sceneToJson(const Scene& scene) {
    JsonWriter out(JsonWriter::Layout::Indented);
    out.beginObject().name("format").utf8("diorama").name("version").count(versionNeededBy(scene));
    out.name("nodes").list(scene.nodes(),
                           [&](const NodeRef& node) { writeNode(out, *node, Defaults::Write); });
    return out.endObject().raw("\n").bytes();
}

std::optional<QByteArray> sceneToJsonWithin(const Scene& scene, qint64 maxBytes) {
    // Copies share their properties in memory, so their text may be far too large even to make.
    qint64 leastBytes = 0;
    for (const NodeRef& node : scene.nodes()) {
        for (const auto& [field, value] : node->others) {
            const auto* properties = std::get_if<Properties>(&value);
            leastBytes += properties ? properties->toJson().size() : 0;
        }
        if (leastBytes > maxBytes) {
            return std::nullopt;
        }
    }
    QByteArray json = sceneToJson(scene);
    return json.size() > maxBytes ? std::nullopt : std::optional(std::move(json));
}

Result<QByteArray> sceneFileBytes(const Scene& scene, const QString& path) {
    if (const Result<> checked = checkReadable(scene); !checked) {
        return failure(cannotWrite(path, checked.error()));
    }
    if (std::optional<QByteArray> json = sceneToJsonWithin(scene, maxSceneFileBytes)) {
        return std::move(*json);
    }
    return failure(tooLargeToWrite(path, maxSceneFileBytes));
}

Result<Scene> sceneFromJson(QByteArrayView json, const QString& source) {
    Scene scene;
    std::optional<JsonError> error = readJson(json, [&](const Json& root) { scene = readScene(root); });
    if (const Result<> checked = check(scene); !checked) {
        error = {checked.error()};
    }
    if (!error) {
        return scene;
    }
    if (error->line == 0) {
        return failure(Text::tr("%1: %2").arg(source, error->reason));
    }
    return failure(Text::tr("%1, line %2: %3").arg(source, QString::number(error->line), error->reason));
}

Result<Scene> readSceneAlone(const QString& path) {
    return readFile(path, maxSceneFileBytes).and_then([&](const QByteArray& json) {
        return sceneFromJson(json, QFileInfo(path).fileName());
    });
}

Result<Scene> readSceneFile(const QString& path, const Blobs& store) {
    return readSceneAlone(path).and_then([&](const Scene& scene) {
        const Blobs beside = Blobs::readableBy(path);
        return copyAssets(assetsOf(scene, {beside}), beside, store).map([&] { return scene; });
    });
}

Result<> writeSceneFile(const QString& path, const Scene& scene, const Blobs& store) {
    return sceneFileBytes(scene, path).and_then([&](const QByteArray& json) {
        return writeSceneFile(path, scene, json, store);
    });
}

Result<> writeSceneFile(const QString& path, const Scene& scene, QByteArrayView json, const Blobs& store) {
    if (json.size() > maxSceneFileBytes) {
        return failure(tooLargeToWrite(path, maxSceneFileBytes));
    }
    // In this order, the file on disk has its assets at every moment.
    const Blobs beside = Blobs::beside(path);
    return copyAssets(assetsOf(scene, {store, beside}), store, beside)
        .and_then([&] { return replaceFile(path, json); })
        .map([&] { removeUnusedAssets(scene, beside); });
}

} // namespace diorama
