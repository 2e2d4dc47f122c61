#include "ui/panels/materials/MaterialActions.h"

#include "core/authoring/DeletingResources.h"
#include "core/authoring/materials/Assigning.h"
#include "core/authoring/materials/Making.h"
#include "core/base/Text.h"
#include "ui/import_export/ImportingMaterials.h"
#include "ui/import_export/TerrainPictures.h"
#include "ui/import_export/Texturing.h"
#include "ui/panels/materials/MaterialUsers.h"
#include "ui/workspace/People.h"

#include <QFileDialog>

namespace diorama {
namespace {

/// These two are asked after every change, so they do not go through the selection.
bool isMaterialActive(const Workspace& workspace) {
    return workspace.shown().find(workspace.selection().active(), Kind::Material) != nullptr;
}

bool isObjectActive(const Workspace& workspace) {
    const Node* node = workspace.shown().find(workspace.selection().active());
    return node && !isResource(node->kind);
}

void removeUnusedMaterials(Workspace& workspace) {
    const QList<Key> unused = unusedResources(workspace.draft().scene, Kind::Material);
    if (unused.isEmpty()) {
        workspace.notices().post({Text::tr("The scene has no unused material.")});
    } else if (!workspace.submit(DeleteUnused{unused}).isNull()) {
        workspace.notices().post({Text::tr("Removed %n unused material(s).", nullptr, int(unused.size()))});
    }
}

void chooseMaterialFolder(ImportExportContext& context) {
    const QString folder = QFileDialog::getExistingDirectory(
        context.window, Text::tr("Choose a Folder of Pictures"), context.folder);
    if (!folder.isEmpty()) {
        context.folder = QFileInfo(folder).path();
        importMaterialsFrom(context, {folder}, {}, ModelsBeside::Ignore);
    }
}

void addPictureActions(ImportExportContext& context) {
    Workspace& workspace = context.workspace;
    const MenuGroup group{Menu::Object, 42, Text::tr("Pictures of the Material")};
    for (Field field : fieldsOf(Kind::Material)) {
        const auto choose = [&context, &workspace, field] {
            QList<Key> materials = workspace.selection().keys();
            materials.removeIf([&](Key key) { return !workspace.shown().find(key, Kind::Material); });
            for (const QString& path :
                 context.chooseFiles(labelOf(field), Text::tr("Pictures"), pictureSuffixes())) {
                applyPicture(context, path, materials, field);
            }
        };
        if (std::holds_alternative<AssetName>(infoOf(field).usual) && field != Field::Texture) {
            workspace.actions().add({pictureActionId(field), labelOf(field) + u'…', group, "", "", choose,
                                     [&workspace] { return isMaterialActive(workspace); }});
        }
    }
}

} // namespace

void addMaterialActions(ImportExportContext& context) {
    Workspace& workspace = context.workspace;
    Actions& actions = workspace.actions();
    const MenuGroup group{Menu::Object, 41, labelOf(Kind::Material)};
    const auto hasObjects = [&workspace] { return isObjectActive(workspace); };
    actions.add({"material.new", Text::tr("New Material"), group, "", "add",
                 [&workspace] { addNewMaterial(workspace); }});
    actions.add({"material.fromLook", Text::tr("Make Material from Object"), group, "", "material",
                 [&workspace] { makeMaterialFromLook(workspace, selectedSurfaces(workspace)); }, hasObjects});
    actions.add({"material.import", Text::tr("Make Material from a Folder of Pictures…"), group, "",
                 "picture", [&context] { chooseMaterialFolder(context); }});
    actions.add({"material.takeOff", Text::tr("Take Material Off"), group, "", "",
                 [&workspace] { assignMaterial(workspace, {selectedSurfaces(workspace)}, noKey); },
                 hasObjects});
    actions.add({"material.removeUnused", Text::tr("Remove Unused Materials"), group, "", "",
                 [&workspace] { removeUnusedMaterials(workspace); }});
    addPictureActions(context);
}

QString pictureActionId(Field field) {
    return field == Field::HeightPicture ? heightPictureActionId
                                         : "material." + QString::fromUtf8(infoOf(field).name);
}

void duplicateMaterial(Workspace& workspace, Key material) {
    const NodeRef original = offeredMaterial(workspace.shown(), material);
    if (!original) {
        return;
    }
    const NodeRef copy = copyOfMaterial(workspace.shown(), *original, workspace.shared().freshKeys().next());
    if (!workspace.submit(Duplicate{{copy}}).isNull()) {
        workspace.selection().set({copy->key});
    }
}

void deleteMaterial(Workspace& workspace, Key material) {
    const NodeRef node = workspace.shown().shared(material);
    if (!node || !workspace.people().allowsEditing()) {
        return;
    }
    // Worked out before the question, so that it is refused if someone puts the material to a new use
    // meanwhile.
    const Edit edit = deletingResources(workspace.draft().scene, {material}, FateOfInstances::Unpacked);
    const auto users = int(surfacesUsing(workspace.shown(), material).size());
    const QString question =
        users > 0 ? Text::tr("“%1” is on %Ln object(s), which will be left without it.", nullptr, users)
                  : Text::tr("“%1” is used in a prefab, which will be left without it.");
    if (workspace.draft().scene.userCount(material) == 0 ||
        workspace.notices().confirm(question.arg(displayName(*node)), Text::tr("Delete Material"))) {
        workspace.submit(edit);
    }
}

void replaceMaterial(Workspace& workspace, Key material, Key replacement) {
    workspace.submit(usingMaterial(workspace, replacement,
                                   {{swappingResources(workspace.draft().scene, {material}, replacement)}}));
}

void selectUsersOfMaterial(Workspace& workspace, Key material) {
    workspace.selection().set(surfacesUsing(workspace.shown(), material));
}

} // namespace diorama
