#include "ui/workspace/UsingMaterials.h"

#include "core/authoring/Texture.h"
#include "core/authoring/materials/Assigning.h"
#include "core/authoring/materials/GridMaterials.h"
#include "core/authoring/materials/Making.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/ShapeGeometry.h"
#include "core/geometry/PartAt.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

void submitAndSelect(Workspace& workspace, const Result<MadeMaterials>& made) {
    const EditId id =
        workspace.submitOrTell(made.map([](const MadeMaterials& each) { return Edit(each.edit); }));
    if (!id.isNull()) {
        workspace.selection().set({made->keys.first()});
    }
}

/// A shape's faces are one part until one of them has a material.
std::shared_ptr<const Mesh> meshWithFacesApart(const Node& shape) {
    const auto known = geometryOf(shape);
    GeometryParameters parameters =
        known ? known->parameters()
              : GeometryParameters{.solid = {.shape = {shape.kind}}, .isStretched = true};
    parameters.faces = Faces::Apart;
    const auto geometry = std::make_shared<const ShapeGeometry>(std::move(parameters));
    return {geometry, &geometry->mesh()};
}

} // namespace

MaterialTarget partUnder(Workspace& workspace, QPointF pixel, bool wantsFace) {
    const auto hit = workspace.picker().surfaceAlong(workspace.view().camera().rayThrough(pixel));
    const Scene& scene = workspace.previews().scene();
    const Node* node = hit ? scene.find(hit->key) : nullptr;
    if (!node) {
        return {};
    }
    MaterialTarget target{{node->key}, {}, node->key};
    const bool mustSplit = wantsFace && isShape(node->kind) && !node->has(Field::Materials);
    const auto mesh = mustSplit ? meshWithFacesApart(*node) : workspace.assets().meshOf(*node);
    if (mesh && mesh->parts.size() > 1) {
        const PlacedMesh placed = placedMesh(*node, worldMatrix(scene, node->key), mesh);
        if (const MeshPart* part = partAt(*mesh, placed.matrix, hit->point)) {
            target.part = part->material.name;
        }
    }
    return target;
}

MaterialTarget materialTargetAt(Workspace& workspace, QPointF pixel, Qt::KeyboardModifiers modifiers) {
    const bool wantsFace = modifiers.testFlag(Qt::ControlModifier);
    MaterialTarget target = partUnder(workspace, pixel, wantsFace);
    const Scene& scene = workspace.shown();
    const QList<Key>& opened = workspace.previews().opened();
    if (!scene.contains(target.under) ||
        (!opened.isEmpty() && !isWithin(scene, target.under, opened.last()))) {
        return {};
    }
    if (wantsFace) {
        return target;
    }
    if (workspace.selection().keys().size() > 1 && workspace.picker().isSelected(target.under)) {
        return {surfacesUnder(scene, selectedTops(workspace)), {}, target.under};
    }
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        const Key whole = workspace.picker().wholeOf(target.under);
        return {surfacesUnder(scene, {whole}), {}, whole};
    }
    if (!scene.find(target.under, Kind::Mesh)) {
        target.part.reset();
    }
    return target;
}

NodeRef offeredMaterial(const Scene& scene, Key key) {
    return scene.find(key, Kind::Material) ? scene.shared(key) : gridMaterial(key);
}

void storeGridPicture(Workspace& workspace) {
    const AssetName name = AssetName::of(gridPicture());
    const Blobs store = Blobs::ofThisMachine();
    if (const Result<> stored = store.noteUse(name) ? Result<>() : store.putChecked(name, gridPicture());
        !stored) {
        workspace.notices().post({stored.error()});
    }
    workspace.assets().noteStored(name);
}

Edit usingMaterial(Workspace& workspace, Key material, Batch edit) {
    if (const NodeRef grid = gridMaterial(material)) {
        storeGridPicture(workspace);
        return withAdded(std::move(edit), {grid});
    }
    return edit;
}

Edit assigning(Workspace& workspace, const MaterialTarget& target, Key material) {
    return usingMaterial(workspace, material,
                         assigningAndKeepingFaces(workspace.shown(), target.surfaces, material, target.part,
                                                  workspace.shared().freshKeys()));
}

void assignMaterial(Workspace& workspace, const MaterialTarget& target, Key material) {
    if (target.surfaces.isEmpty()) {
        workspace.notices().post({Text::tr("Select a shape or a model to put the material on.")});
    } else if (material != noKey && !offeredMaterial(workspace.shown(), material)) {
        workspace.notices().post({Text::tr("Nothing was changed: that material is not in this scene.")});
    } else {
        workspace.submit(assigning(workspace, target, material));
    }
}

void addNewMaterial(Workspace& workspace, const MaterialTarget& target) {
    const NodeRef material = newMaterial(workspace.shown(), workspace.shared().freshKeys().next());
    const Batch edit =
        target.surfaces.isEmpty()
            ? Batch{{AddResources{{material}}}}
            : withAdded(assigningMaterial(workspace.shown(), target.surfaces, material->key, target.part),
                        {material});
    submitAndSelect(workspace, MadeMaterials{edit, {material->key}});
}

void makeMaterialFromLook(Workspace& workspace, const QList<Key>& surfaces) {
    submitAndSelect(workspace, makingFromLooks(workspace.shown(), surfaces, meshesOf(workspace),
                                               workspace.shared().freshKeys()));
}

void shareOwnMaterial(Workspace& workspace, const QList<Key>& surfaces, const QString& name) {
    submitAndSelect(workspace, sharingOwnMaterial(workspace.draft().scene, workspace.shown(), surfaces, name,
                                                  meshesOf(workspace)));
}

} // namespace diorama
