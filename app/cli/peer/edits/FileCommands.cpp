#include "app/cli/peer/edits/FileCommands.h"

#include "core/assets/Blobs.h"
#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/authoring/Texture.h"
#include "core/base/Text.h"
#include "core/import/ReloadFiles.h"
#include "core/import/Replace.h"
#include "core/os/Files.h"
#include "core/scene/NodeJson.h"
#include "core/store/SceneFile.h"

#include <QFileInfo>

#include <deque>

namespace diorama {
namespace {

ImportSource readImportSource(const Json& line) {
    const auto option = [&](std::string_view name, const QString& usual) {
        const auto member = line.find(name);
        return !member ? usual
                       : (member->isString() ? member->toString() : QString::number(member->toNumber()));
    };
    const SourceSpace space = valueOrFail(line, parseSourceSpace(option("unit", "m"), option("up", "y")));
    return {line["path"].toString(), space, option("textures", {})};
}

ImportedFile importAndTell(EditReader& reader, const Json& line, const ImportSource& source) {
    ImportedFile model = valueOrFail(line, importModel(source));
    for (const QString& text : std::as_const(model.notices)) {
        reader.tell({"import", text});
    }
    return model;
}

Result<AssetName> storePictureFile(const QString& path) {
    return readFile(path, maxAssetBytes).and_then([&](const QByteArray& bytes) {
        // Measured first, as taking its metadata off would make one that is cut off look whole.
        return sizeOfPicture(bytes)
            .and_then([&](QSize) { return Blobs::ofThisMachine().put(withoutMetadata(bytes)); })
            .map_error([&](const QString& reason) {
                return Text::tr("%1: %2").arg(QFileInfo(path).fileName(), reason);
            });
    });
}

} // namespace

Edit readOpen(EditReader& /*reader*/, const Json& line) {
    const QString path = line["path"].toString();
    return Open{valueOrFail(line, readSceneFile(path)), QFileInfo(path).fileName()};
}

Edit readImport(EditReader& reader, const Json& line) {
    if (reader.copyCount()) {
        return Add();
    }
    const ImportedFile model = importAndTell(reader, line, readImportSource(line));
    Node root = model.root();
    readFields(line, root, Rotations::Normalize, {"edit", "id", "path", "unit", "up", "textures"});
    return importing(reader.scene(), {{&model, root}}, reader.freshKeys());
}

Edit readReplace(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "path", "unit", "up", "textures"});
    const QList<Key> keys = reader.objects(line);
    if (std::ranges::none_of(keys, [&](Key key) { return canBeReplaced(*reader.scene().find(key)); })) {
        line["keys"].needs(Text::tr("a shape or a model"));
    }
    const ImportedFile model = importAndTell(reader, line, readImportSource(line));
    return Amend{replacing(reader.scene(), keys, model, reader.freshKeys()), Verb::Replace};
}

Edit readReload(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "folder"});
    Model draft = reader.draft();
    draft.scene = reader.scene();
    const auto folder = line.find("folder");
    const QList<Origin> origins =
        originsToReload(draft.scene, line.find("keys") ? reader.objects(line) : QList<Key>());
    if (origins.isEmpty()) {
        line.fail(Text::tr("Only imported models can be reloaded."));
    }
    std::deque<ImportedFile> models;
    QList<NewVersion> versions;
    for (const Origin& origin : origins) {
        const QString path = findModelFile(draft.scene, origin.file, {folder ? folder->toString() : "."});
        if (path.isEmpty()) {
            line.fail(Text::tr("%1 was not found on this machine; give the \"folder\" that holds it")
                          .arg(origin.file.name));
        }
        versions.append({origin, &models.emplace_back(importAndTell(reader, line, {path, origin.space}))});
    }
    Amend edit = valueOrFail(line, reloadAll(draft, versions, reader.freshKeys()));
    for (Conflict& conflict : edit.conflicts) {
        conflict.source = Verb::Reload;
        reader.tell({"conflict", conflict.text(), {conflict.node().key}});
    }
    return edit;
}

Edit readTexture(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "path"});
    const QList<Key> surfaces = surfacesUnder(reader.scene(), reader.objects(line));
    if (surfaces.isEmpty()) {
        line["keys"].needs(Text::tr("a shape or a model"));
    }
    return texturing(reader.scene(), surfaces, valueOrFail(line, storePictureFile(line["path"].toString())));
}

} // namespace diorama
