#include "core/base/Text.h"
#include "core/edit/Authoring.h"
#include "core/edit/Names.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/ObjectCommands.h"
#include "ui/workspace/Extent.h"
#include "ui/workspace/Motion.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

Result<Edit> arraying(Workspace& workspace, const ArraySpec& spec) {
    const Scene& scene = workspace.draft().scene;
    const QList<Key> originals = withDescendants(scene, selectedTops(workspace));
    const glm::ivec3 counts = glm::max(spec.counts, 1);
    const double cells = double(counts.x) * counts.y * counts.z;
    if ((cells - 1) * double(std::max<qsizetype>(originals.size(), 1)) > maxArrayNodes) {
        return failure(Text::tr("An array can add at most %L1 objects.").arg(maxArrayNodes));
    }
    Names names(scene);
    QHash<Key, double> nextOrder;
    Duplicate all;
    for (int cell = 1; cell < int(cells); ++cell) {
        QHash<Key, Key> copyOf;
        Duplicate one;
        for (Key key : originals) {
            Node copy = *scene.find(key);
            copy.key = copyOf[key] = workspace.shared().freshKeys().next();
            if (copyOf.contains(copy.parent)) {
                copy.parent = copyOf.value(copy.parent);
            } else {
                copy.name = names.claim(copy.name);
                copy.order = nextOrder.value(copy.parent, orderAtEnd(scene, copy.parent));
                nextOrder.insert(copy.parent, copy.order + 1);
            }
            one.copies.append(share(std::move(copy)));
        }
        const glm::ivec3 place(cell % counts.x, cell / counts.x / counts.z, cell / counts.x % counts.z);
        all.copies.append(placing(scene, one, {.offset = glm::dvec3(place) * spec.spacing}).copies);
    }
    return Batch{{all}, Verb::Array};
}

} // namespace

ArraySpec suggestedArray(const Workspace& workspace) {
    const Bounds extent = extentOf(workspace, selectedTops(workspace));
    const double step = workspace.view().settings().moveStep;
    const glm::dvec3 size = extent.isEmpty() ? glm::dvec3(1) : extent.size();
    return {.spacing = (glm::floor(size / step + 1e-4) + 1.0) * step};
}

void previewArray(Workspace& workspace, const ArraySpec& spec) {
    if (auto edit = arraying(workspace, spec)) {
        workspace.previews().show(std::move(*edit));
    } else {
        workspace.previews().clear();
    }
}

void makeArray(Workspace& workspace, const ArraySpec& spec) {
    workspace.previews().clear();
    auto edit = arraying(workspace, spec);
    if (!edit) {
        workspace.notices().post({edit.error()});
        return;
    }
    // The whole row stays selected, ready to be grouped or moved.
    const QList<Key> originals = selectedTops(workspace);
    workspace.submit(std::move(*edit));
    workspace.selection().add(originals);
    workspace.actions().setLastAction([&workspace, spec] { makeArray(workspace, spec); });
}

} // namespace diorama
