// Cut, copy and paste. The clipboard holds a scene file's text, so it travels between rooms and programs.
#include "core/base/Text.h"
#include "core/edit/Authoring.h"
#include "core/edit/Names.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "core/store/SceneFile.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Extent.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/Motion.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRectF>

namespace diorama {
namespace {

/// A paste is one Edit, and this much text always fits into one.
constexpr qint64 maxClipboardBytes = 256 << 20;

/// Returns whether the clipboard now holds it.
bool copySelection(Workspace& workspace) {
    const Scene& scene = workspace.draft().scene;
    Scene copied;
    QList<Key> distorted;
    for (Key key : withDescendants(scene, selectedTops(workspace))) {
        Node node = *scene.find(key);
        if (node.parent != noKey && !copied.contains(node.parent)) {
            const auto [transform, isExact] = decompose(worldMatrix(scene, key), node.transform);
            node.parent = noKey;
            node.transform = transform;
            if (!isExact) {
                distorted.append(key);
            }
        }
        copied.put(share(std::move(node)));
    }
    const std::optional<QByteArray> text = sceneToJsonWithin(copied, maxClipboardBytes);
    if (!text) {
        workspace.notices().post(
            {Text::tr(
                 "Nothing was copied or cut, since the clipboard takes up to %1 MiB. Select fewer objects.")
                 .arg(maxClipboardBytes >> 20)});
        return false;
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
    reportDistortion(workspace, distorted);
    return true;
}

void cutSelection(Workspace& workspace) {
    if (copySelection(workspace)) {
        workspace.submit(Batch{{Delete{selectedTops(workspace)}}, Verb::Cut});
    }
}

void paste(Workspace& workspace) {
    const auto pasted = sceneFromJson(QGuiApplication::clipboard()->text().toUtf8(), Text::tr("Clipboard"));
    if (!pasted) {
        workspace.notices().post(
            {Text::tr("Only objects copied in Diorama can be pasted. %1").arg(pasted.error())});
        return;
    }
    const Scene& scene = workspace.draft().scene;
    const QList<Key> tops = pasted->children(noKey);
    Names names(scene);
    double order = orderAtEnd(scene, noKey);
    QHash<Key, Key> freshKeyOf;
    Duplicate copies;
    for (Key key : withDescendants(*pasted, tops)) {
        Node node = *pasted->find(key);
        node.key = freshKeyOf[key] = workspace.shared().freshKeys().next();
        node.parent = freshKeyOf.value(node.parent, noKey);
        if (node.parent == noKey) {
            node.name = names.claim(node.name);
            node.order = order++;
        }
        copies.copies.append(share(std::move(node)));
    }
    // They keep their places if those are in view, and otherwise come to where one is looking.
    const Bounds extent = extentOf(*pasted, tops, &workspace.assets());
    const auto seen = workspace.view().camera().project(extent.center());
    if (!tops.isEmpty() && !(seen && QRectF({}, workspace.view().camera().size()).contains(*seen))) {
        copies = placing(scene, copies, {.offset = landingOffset(workspace, extent)});
    }
    workspace.submit(Batch{{copies}, Verb::Paste});
}

} // namespace

void addClipboardActions(Workspace& workspace) {
    const MenuGroup group{Menu::Edit, 20};
    addSelectionAction(
        workspace, {"edit.cut", Text::tr("Cut"), group, "Ctrl+X", "cut", [&] { cutSelection(workspace); }});
    addSelectionAction(workspace, {"edit.copy", Text::tr("Copy"), group, "Ctrl+C", "copy",
                                   [&] { copySelection(workspace); }});
    workspace.actions().add(
        {"edit.paste", Text::tr("Paste"), group, "Ctrl+V", "paste", [&] { paste(workspace); }});
}

} // namespace diorama
