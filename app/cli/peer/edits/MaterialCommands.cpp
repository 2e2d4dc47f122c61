#include "app/cli/peer/edits/MaterialCommands.h"

#include "core/assets/Blobs.h"
#include "core/authoring/DeletingResources.h"
#include "core/authoring/Texture.h"
#include "core/authoring/materials/Assigning.h"
#include "core/authoring/materials/GridMaterials.h"
#include "core/authoring/materials/Making.h"
#include "core/base/Text.h"
#include "core/import/materials/ImportMaterials.h"

namespace diorama {
namespace {

QList<Key> readSurfaces(EditReader& reader, const Json& line) {
    QList<Key> surfaces = surfacesUnder(reader.scene(), reader.objects(line));
    if (surfaces.isEmpty()) {
        line["keys"].needs(Text::tr("a shape or a model"));
    }
    return surfaces;
}

std::optional<QString> readOptionalText(const Json& line, std::string_view name) {
    const auto member = line.find(name);
    return member ? std::optional(std::get<QString>(readValue(*member, Field::Name, Rotations::Exact)))
                  : std::nullopt;
}

/// By its key or its name. A grid material need not be in the scene, and its picture is stored.
NodeRef readMaterial(EditReader& reader, const Json& json) {
    const Scene& scene = reader.stored();
    QList<NodeRef> found;
    for (Key key : json.isString() ? scene.resources(Kind::Material) : QList{readKey(json)}) {
        if (const Node* node = scene.find(key, Kind::Material);
            node && (!json.isString() || node->name == json.toString())) {
            found.append(scene.shared(key));
        }
    }
    for (const NodeRef& grid : gridMaterials()) {
        if (found.isEmpty() &&
            (json.isString() ? grid->name == json.toString() : grid->key == readKey(json))) {
            valueOrFail(json, Blobs::ofThisMachine().put(gridPicture()));
            found.append(grid);
        }
    }
    if (found.size() != 1) {
        json.needs(Text::tr("the key of a material, or a name that just one has"));
    }
    return found.first();
}

/// For an Edit that makes nodes use the material that `json` names, or none for null.
Edit usingMaterial(EditReader& reader, const Json& json, const std::function<Batch(Key)>& editFor) {
    if (json.isNull()) {
        return editFor(noKey);
    }
    const NodeRef material = readMaterial(reader, json);
    const NodeRef grid = gridMaterial(material->key);
    return grid ? withAdded(editFor(grid->key), {grid}) : editFor(material->key);
}

} // namespace

Edit readAssignMaterial(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "material", "part"});
    const std::optional<QString> part = readOptionalText(line, "part");
    QList<Key> surfaces = readSurfaces(reader, line);
    if (part) {
        surfaces = surfacesWithPart(reader.scene(), surfaces, *part, reader.meshes());
    }
    if (surfaces.isEmpty()) {
        line["part"].needs(Text::tr("the name of a model's own material, or of a shape's face"));
    }
    return usingMaterial(reader, line["material"], [&](Key key) {
        return assigningAndKeepingFaces(reader.scene(), surfaces, key, part, reader.freshKeys());
    });
}

Edit readMakeMaterial(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "name"});
    return valueOrFail(line, makingFromLooks(reader.scene(), readSurfaces(reader, line), reader.meshes(),
                                             reader.freshKeys(), readOptionalText(line, "name")))
        .edit;
}

Edit readShareMaterial(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "part"});
    return valueOrFail(line, sharingOwnMaterial(reader.stored(), reader.scene(), readSurfaces(reader, line),
                                                line["part"].toString(), reader.meshes()))
        .edit;
}

Edit readImportMaterials(EditReader& reader, const Json& line) {
    allowOnly(line, {"path", "keys"});
    if (reader.copyCount()) {
        return Add();
    }
    const Json path = line["path"];
    const QStringList paths =
        path.isList() ? path.toList(std::mem_fn(&Json::toString)) : QStringList{path.toString()};
    if (paths.isEmpty()) {
        path.needs(Text::tr("a picture or a folder"));
    }
    const QList<Key> surfaces = line.find("keys") ? readSurfaces(reader, line) : QList<Key>();
    const ImportedMaterials imported = valueOrFail(line, importMaterials(paths));
    for (const QString& text : imported.notices) {
        reader.tell({"import", text});
    }
    return addingImported(reader.scene(), imported.materials, surfaces);
}

Edit readDuplicateMaterial(EditReader& reader, const Json& line) {
    allowOnly(line, {"material", "key", "name"});
    Node original = *readMaterial(reader, line["material"]);
    original.name = readOptionalText(line, "name").value_or(original.name);
    return Duplicate{{copyOfMaterial(reader.stored(), original, reader.newKey(line))}};
}

Edit readReplaceMaterial(EditReader& reader, const Json& line) {
    allowOnly(line, {"material", "with"});
    const Key replaced = readMaterial(reader, line["material"])->key;
    return usingMaterial(reader, line["with"], [&](Key key) {
        return Batch{{swappingResources(reader.stored(), {replaced}, key)}};
    });
}

Edit readDeleteMaterial(EditReader& reader, const Json& line) {
    allowOnly(line, {"material"});
    return deletingResources(reader.stored(), {readMaterial(reader, line["material"])->key},
                             FateOfInstances::Unpacked);
}

} // namespace diorama
