#include "ui/import_export/ImportingMaterials.h"

#include "core/base/Text.h"
#include "core/import/materials/ImportMaterials.h"
#include "core/import/materials/PictureSets.h"
#include "core/scene/References.h"
#include "ui/dialogs/Questions.h"
#include "ui/workspace/People.h"

#include <QMimeData>
#include <QUrl>

namespace diorama {
namespace {

bool holdsModels(const QStringList& paths) {
    const QStringList suffixes = importSuffixes();
    return std::ranges::any_of(filesAmong(paths).value_or(QStringList()), [&](const QString& file) {
        // A pack of pictures is often unpacked beside its zip.
        return suffixOf(file) != u"zip" && suffixes.contains(suffixOf(file));
    });
}

void landMaterials(ImportExportContext& context, const ImportedMaterials& imported, MaterialTarget target) {
    Workspace& workspace = context.workspace;
    int added = 0;
    for (const NodeRef& material : imported.materials) {
        added += workspace.shown().contains(material->key) ? 0 : 1;
        for (const AssetName& picture : assetsNamedBy(*material)) {
            workspace.assets().noteStored(picture);
        }
    }
    target.surfaces.removeIf([&](Key key) { return !workspace.shown().contains(key); });
    if (workspace.submit(addingImported(workspace.shown(), imported.materials, target.surfaces, target.part))
            .isNull()) {
        return;
    }
    const Node* first = workspace.shown().find(imported.materials.first()->key);
    if (!first) {
        return;
    }
    const QString summary = imported.materials.size() > 1 ? Text::tr("%n new material(s).", nullptr, added)
                            : added > 0
                                ? Text::tr("Made the material “%1”.").arg(first->name)
                                : Text::tr("The scene has this material already, as “%1”.").arg(first->name);
    if (target.surfaces.isEmpty()) {
        workspace.selection().set({first->key});
    }
    context.report(summary, imported.notices);
}

} // namespace

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

void importMaterialsFrom(ImportExportContext& context, const QStringList& paths, const MaterialTarget& target,
                         ModelsBeside models) {
    if (paths.isEmpty() || !context.workspace.people().allowsEditing()) {
        return;
    }
    const auto refuse = [&context, paths, target] {
        context.workspace.notices().post(
            {Text::tr("This folder holds models. Drop them here, or drop the folder on the Library panel."),
             Text::tr("Make Materials of Its Pictures"), [&context, paths, target] {
                 importMaterialsFrom(context, paths, target, ModelsBeside::Ignore);
             }});
    };
    context.tasks.run(
        {Text::tr("Making materials"), [=, &context](const ConversionWatch& watch) -> TaskQueue::Finish {
             if (models == ModelsBeside::Refuse && holdsModels(paths)) {
                 return refuse;
             }
             return [&context, target, imported = importMaterials(paths, watch)] {
                 imported ? landMaterials(context, *imported, target)
                          : tell(context.window, Text::tr("No material could be made"), imported.error());
             };
         }});
}

} // namespace diorama
