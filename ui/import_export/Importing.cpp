#include "ui/import_export/Importing.h"

#include "core/authoring/materials/Assigning.h"
#include "core/base/Text.h"
#include "core/import/LibraryFiles.h"
#include "core/import/Replace.h"
#include "ui/import_export/ReadingFiles.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/UsingMaterials.h"

#include <QAction>

namespace diorama {
namespace {

/// A material that is dropped on an object goes onto that. Otherwise it is selected, for the inspector to
/// show.
void landMaterial(Workspace& workspace, const ImportedFile& file, std::optional<glm::dvec3> spot) {
    const Adoption adoption = adopting(workspace.evaluated().stored(), file.scene);
    const Key material = adoption.keys.value(resourceOfLibraryFile(file.scene));
    const auto pixel = spot ? workspace.view().camera().project(*spot) : std::nullopt;
    const MaterialTarget target = pixel ? materialTargetAt(workspace, *pixel, {}) : MaterialTarget();
    workspace.submit(withAdded(assigningMaterial(workspace.shown(), target.surfaces, material, target.part),
                               markedAsUnchanged(adoption).nodes));
    if (target.surfaces.isEmpty()) {
        workspace.selection().set({material});
        workspace.notices().post({Text::tr("“%1” is in the Materials panel.").arg(file.root().name)});
    }
}

void land(Workspace& workspace, const ImportedFiles& models, std::optional<glm::dvec3> spot) {
    if (models.size() == 1 && isMaterialFile(*models[0])) {
        landMaterial(workspace, *models[0], spot);
        return;
    }
    QList<PlacedImport> landings;
    for (const auto& model : models) {
        if (model) {
            landings.append({model.get(), model->root()});
        }
    }
    const Bounds extent = layOutInRows(landings);
    const glm::dvec3 foot(extent.center().x, extent.min.y, extent.center().z);
    glm::dvec3 offset =
        spot ? glm::round((*spot - foot) * 1000.0) / 1000.0 : landingOffset(workspace, extent);
    if (spot && workspace.view().settings().snapsToSteps) {
        offset = snappedOnGround(offset, workspace.view().settings().moveStep);
    }
    for (PlacedImport& landing : landings) {
        landing.root.transform.position += glm::vec3(offset);
    }
    workspace.submit(importing(workspace.evaluated(), landings, workspace.shared().freshKeys()));
    // A speck, or something that swallows the camera, would look as if nothing had come.
    const double share = glm::length(extent.size()) / workspace.view().camera().viewpoint().distance;
    if (share > 1 || (share > 0 && share < 0.02)) {
        workspace.actions().find("view.frameSelection")->trigger();
    }
}

} // namespace

void importFiles(ImportExportContext& context, const QStringList& paths, std::optional<glm::dvec3> spot) {
    if (!paths.isEmpty()) {
        readNewModels(context, paths, [&context, spot](const ImportedFiles& models) {
            land(context.workspace, models, spot);
        });
    }
}

void replaceSelection(ImportExportContext& context, const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    readNewModels(context, {path},
                  [&workspace = context.workspace,
                   keys = selectedTops(context.workspace)](const ImportedFiles& models) {
                      workspace.submit(replacingWithFile(workspace.evaluated(), keys, *models[0],
                                                         workspace.shared().freshKeys()));
                  });
}

} // namespace diorama
