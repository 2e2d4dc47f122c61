#include "app/cli/peer/edits/FileCommands.h"

#include "core/assets/Blobs.h"
#include "core/assets/PictureBlob.h"
#include "core/assets/SceneAssets.h"
#include "core/authoring/Texture.h"
#include "core/base/Text.h"
#include "core/formats/UprightPicture.h"
#include "core/formats/land/HeightDecoder.h"
#include "core/import/LibraryFiles.h"
#include "core/import/ReloadFiles.h"
#include "core/import/Replace.h"
#include "core/import/land/HeightPictures.h"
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

bool mayOverwrite(const Json& line) {
    const auto overwrite = line.find("overwrite");
    return overwrite && overwrite->toBool();
}

ImportedFile importAndTell(EditReader& reader, const Json& line, const ImportSource& source) {
    ImportedFile model = valueOrFail(line, importModel(source));
    for (const QString& text : std::as_const(model.notices)) {
        reader.tell({"import", text});
    }
    if (const QList<Key> differing = adopting(reader.stored(), model.scene).differing; !differing.isEmpty()) {
        reader.tell({"import", ownVersionsNotice(reader.stored(), differing), differing});
    }
    return model;
}

template <typename Check>
Result<AssetName> storePictureFile(const QString& path, Check check) {
    return readFile(path, maxAssetBytes).and_then([&](const QByteArray& bytes) {
        return uprightPicture(bytes, suffixOf(path))
            .and_then([&](const QByteArray& blob) {
                return check(blob).and_then([&](const auto&) { return Blobs::ofThisMachine().put(blob); });
            })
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
    return importing(reader.evaluated(), {{&model, root}}, reader.freshKeys());
}

Edit readReplace(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "path", "unit", "up", "textures"});
    const QList<Key> keys = reader.objects(line);
    if (std::ranges::none_of(keys, [&](Key key) { return canBeReplaced(*reader.scene().find(key)); })) {
        line["keys"].needs(Text::tr("a shape or a model"));
    }
    const ImportedFile model = importAndTell(reader, line, readImportSource(line));
    return replacingWithFile(reader.evaluated(), keys, model, reader.freshKeys());
}

Edit readReload(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "folder"});
    Model draft = reader.draft();
    draft.scene = reader.stored();
    const auto folder = line.find("folder");
    const QList<Origin> origins =
        originsToReload(draft.scene, line.find("keys") ? storedKeysUnder(reader.scene(), reader.objects(line))
                                                       : QList<Key>());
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

Edit readSaveToLibrary(EditReader& reader, const Json& line) {
    allowOnly(line, {"key", "path", "overwrite"});
    const QString path = line["path"].toString();
    const Key resource = resourceBehind(reader.scene(), readKey(line["key"]));
    const LibrarySave save = valueOrFail(line, savingToLibrary(reader.stored(), resource, path));
    if (const QString lacking = whatLacksAssets(save.file, Blobs::ofThisMachine()); !lacking.isEmpty()) {
        line.fail(Text::tr("assets are missing for %1").arg(lacking));
    }
    if (save.overwritesWork && !mayOverwrite(line)) {
        line.fail(Text::tr("the file holds work that this scene does not have; \"overwrite\" replaces it"));
    }
    if (const Result<> written = reader.copyCount() ? Result<>() : writeSceneFile(path, save.file);
        !written) {
        line.fail(written.error());
    }
    return save.marking;
}

Edit readUpdateFromLibrary(EditReader& reader, const Json& line) {
    allowOnly(line, {"key", "path", "overwrite"});
    const Node* resource = reader.stored().find(resourceBehind(reader.scene(), readKey(line["key"])));
    if (!resource) {
        line["key"].needs(Text::tr("a prefab, a material or a type"));
    }
    const auto given = line.find("path");
    const QString path = given ? given->toString() : rememberedPathOf(SourceFile::of(*resource));
    if (path.isEmpty()) {
        line.fail(Text::tr("this machine knows no file for it; give the \"path\""));
    }
    const Scene file = valueOrFail(line, readSceneFile(path));
    const LibraryUpdate update = valueOrFail(
        line, updatingFromLibrary(reader.stored(), resource->key, file, QFileInfo(path).fileName()));
    if (!update.overwritten.isEmpty() && !mayOverwrite(line)) {
        line.fail(Text::tr("this scene has changed %1; \"overwrite\" replaces that")
                      .arg(namesInBrief(reader.stored(), update.overwritten)));
    }
    if (!update.kept.isEmpty()) {
        reader.tell({"import", ownVersionsNotice(reader.stored(), update.kept), update.kept});
    }
    return update.edit.value_or(Batch());
}

Edit readTexture(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "path"});
    const QList<Key> surfaces = surfacesUnder(reader.scene(), reader.objects(line));
    if (surfaces.isEmpty()) {
        line["keys"].needs(Text::tr("a shape or a model"));
    }
    return texturing(reader.scene(), surfaces,
                     valueOrFail(line, storePictureFile(line["path"].toString(), sizeOfPicture)));
}

Edit readHeightPicture(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "path"});
    QList<Key> terrains = reader.presentKeys(line);
    terrains.removeIf([&](Key key) { return !reader.scene().find(key, Kind::Terrain); });
    if (terrains.isEmpty()) {
        line["keys"].needs(Text::tr("a terrain"));
    }
    return settingHeightPicture(reader.scene(), terrains,
                                valueOrFail(line, storePictureFile(line["path"].toString(), decodeHeights)));
}

} // namespace diorama
