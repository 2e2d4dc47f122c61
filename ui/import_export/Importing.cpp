#include "ui/import_export/Importing.h"

#include "core/import/Replace.h"
#include "ui/import_export/ReadingFiles.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/SelectedNodes.h"

#include <QAction>

namespace diorama {
namespace {

void land(Workspace& workspace, const ImportedFiles& models, std::optional<glm::dvec3> spot) {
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
    workspace.submit(importing(workspace.draft().scene, landings, workspace.shared().freshKeys()));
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
                      workspace.submit(Amend{replacing(workspace.draft().scene, keys, *models[0],
                                                       workspace.shared().freshKeys()),
                                             Verb::Replace});
                  });
}

} // namespace diorama
