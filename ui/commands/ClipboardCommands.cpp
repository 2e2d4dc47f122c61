// Cut, copy and paste. The clipboard holds a scene file's text, so it travels between rooms and programs.
#include "core/authoring/Clone.h"
#include "core/authoring/Excerpt.h"
#include "core/authoring/Extent.h"
#include "core/base/Text.h"
#include "core/store/SceneFile.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/PastView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRectF>

namespace diorama {
namespace {

/// A paste is one Edit, and this much text always fits into one.
constexpr qint64 maxClipboardBytes = 256 << 20;

/// Returns whether the clipboard now holds it.
bool copySelection(Workspace& workspace) {
    const auto [copied, distorted] = flatExcerptOf(workspace.shown(), selectedTops(workspace));
    const std::optional<QByteArray> text =
        sceneToJsonWithin(withResources(copied, workspace.evaluated().stored()), maxClipboardBytes);
    if (!text) {
        workspace.notices().post(
            {Text::tr(
                 "Nothing was copied or cut, since the clipboard takes up to %1 MiB. Select fewer objects.")
                 .arg(maxClipboardBytes >> 20)});
        return false;
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
    if (!distorted.isEmpty()) {
        workspace.notices().post({distortionNotice(distorted.size())});
    }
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
    // One has copied from an earlier step, to have it again now.
    workspace.pastView().end();
    const QList<Key> tops = pasted->children(noKey);
    // They keep their places if those are in view, and otherwise come to where one is looking.
    const Bounds extent = extentOf(shownScene(*pasted), tops, meshesOf(workspace));
    const auto seen = workspace.view().camera().project(extent.center());
    const bool isInView = seen && QRectF({}, workspace.view().camera().size()).contains(*seen);
    const glm::dvec3 offset = tops.isEmpty() || isInView ? glm::dvec3(0) : landingOffset(workspace, extent);
    const Adoption adoption = adopting(workspace.evaluated().stored(), *pasted);
    const EditId id =
        workspace.submit(pasting(workspace.shown(), adoption, offset, workspace.shared().freshKeys()));
    if (!id.isNull() && !adoption.differing.isEmpty()) {
        workspace.notices().post({ownVersionsNotice(workspace.shown(), adoption.differing)});
    }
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
