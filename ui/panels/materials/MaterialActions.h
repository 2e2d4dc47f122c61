// What can be done with materials: the actions of Object > Material, and the commands for one material.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

void addMaterialActions(ImportExportContext& context);

/// The id of the action that chooses the picture in this field of the selected material. Its colour
/// picture is chosen as an object's texture is.
QString pictureActionId(Field field);

void duplicateMaterial(Workspace& workspace, Key material);
/// It asks first if the material is in use.
void deleteMaterial(Workspace& workspace, Key material);
/// Also where prefabs use it.
void replaceMaterial(Workspace& workspace, Key material, Key replacement);
void selectUsersOfMaterial(Workspace& workspace, Key material);

} // namespace diorama
