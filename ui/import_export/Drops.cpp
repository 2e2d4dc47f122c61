#include "ui/import_export/Drops.h"

#include "core/import/materials/PictureSets.h"
#include "ui/import_export/Importing.h"
#include "ui/import_export/ImportingMaterials.h"
#include "ui/import_export/Texturing.h"
#include "ui/workspace/Picker.h"

#include <QDropEvent>
#include <QMimeData>

namespace diorama {
namespace {

QStringList droppedFiles(const QMimeData& data, const QStringList& suffixes) {
    QStringList paths = localPathsIn(data);
    paths.removeIf([&](const QString& path) { return !suffixes.contains(suffixOf(path)); });
    return paths;
}

/// Beside a model, a picture is that model's texture, swept up with it.
bool isDroppedPicture(const QMimeData& data) {
    return droppedFiles(data, importSuffixes()).isEmpty() &&
           (data.hasImage() || !droppedFiles(data, pictureSuffixes()).isEmpty());
}

/// A folder, or several pictures whose names say that they are the maps of a material.
bool isDroppedMaterial(const QMimeData& data) {
    const QStringList paths = localPathsIn(data);
    if (paths.size() > maxFilesSearchedForMaps || !droppedFiles(data, importSuffixes()).isEmpty()) {
        return false;
    }
    const auto hasSeveralMaps = [](const PictureSet& set) {
        return set.maps.size() + set.passedOver.size() + set.unreadable.size() > 1;
    };
    return std::ranges::any_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); }) ||
           std::ranges::any_of(pictureSetsAmong(paths), hasSeveralMaps);
}

} // namespace

Drops::Drops(ImportExportContext& context, QWidget* viewport) : m_context(context), m_viewport(viewport) {
    context.window->setAcceptDrops(true);
    context.window->installEventFilter(this);
}

std::optional<QPointF> Drops::pixelOf(const QDropEvent& event) const {
    const QPointF pixel = m_viewport->mapFrom(m_context.window, event.position());
    return m_viewport->rect().contains(pixel.toPoint()) ? std::optional(pixel) : std::nullopt;
}

Key Drops::surfaceUnder(const QDropEvent& event) const {
    const auto pixel = pixelOf(event);
    const Node* node =
        pixel ? m_context.workspace.shown().find(m_context.workspace.picker().nodeAt(*pixel)) : nullptr;
    return node && hasSurface(node->kind) ? node->key : noKey;
}

MaterialTarget Drops::materialTargetOf(const QDropEvent& event) const {
    const auto pixel = pixelOf(event);
    return pixel ? materialTargetAt(m_context.workspace, *pixel, event.modifiers()) : MaterialTarget();
}

bool Drops::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave) {
        m_context.workspace.view().setHover(noKey);
    }
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    const QMimeData& data = *drop.mimeData();
    if (!data.hasUrls() && !data.hasImage()) {
        return false;
    }
    if (type != QEvent::DragMove) {
        m_isMaterial = isDroppedMaterial(data);
    }
    const Key target = m_isMaterial             ? materialTargetOf(drop).under
                       : isDroppedPicture(data) ? surfaceUnder(drop)
                                                : noKey;
    m_context.workspace.view().setHover(type == QEvent::Drop ? noKey : target);
    if (type == QEvent::Drop) {
        take(drop);
    }
    // Never a move, which would have the file manager delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    return true;
}

void Drops::take(const QDropEvent& event) {
    Workspace& workspace = m_context.workspace;
    const QMimeData& data = *event.mimeData();
    if (const QStringList models = droppedFiles(data, importSuffixes()); !models.isEmpty()) {
        const auto pixel = pixelOf(event);
        importFiles(m_context, models,
                    pixel ? std::optional(workspace.picker().pointAt(*pixel)) : std::nullopt);
    } else if (m_isMaterial) {
        importMaterialsFrom(m_context, localPathsIn(data), materialTargetOf(event), ModelsBeside::Refuse);
    } else if (!isDroppedPicture(data)) {
        workspace.notices().post({tr("Drop a picture, or a model that is on this computer: %1.")
                                      .arg(u'.' + importSuffixes().join(", ."))});
    } else if (const Key key = surfaceUnder(event); key == noKey) {
        workspace.notices().post({tr("Drop a picture on a shape or a model to make it its texture.")});
    } else {
        const QStringList files = droppedFiles(data, pictureSuffixes());
        applyPicture(m_context,
                     files.isEmpty() ? GivenPicture(data.imageData().value<QImage>())
                                     : GivenPicture(files.first()),
                     workspace.picker().isSelected(key) ? selectedSurfaces(workspace) : QList{key});
    }
}

} // namespace diorama
