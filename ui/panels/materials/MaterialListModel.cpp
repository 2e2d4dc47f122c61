#include "ui/panels/materials/MaterialListModel.h"

#include "core/authoring/materials/GridMaterials.h"
#include "core/scene/References.h"
#include "ui/assets/RenderSwatch.h"
#include "ui/widgets/PlainText.h"
#include "ui/workspace/UsingMaterials.h"
#include "ui/workspace/Workspace.h"

#include <QCollator>

namespace diorama {

MaterialListModel::MaterialListModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), m_workspace(workspace) {
    connect(&workspace.previews(), &Previews::changed, this, &MaterialListModel::notePatch);
    connect(&workspace.assets(), &AssetCache::arrived, this, &MaterialListModel::noteArrival);
}

void MaterialListModel::notePatch(const Patch& patch) {
    bool touchesMaterial = false;
    for (const Change& change : patch) {
        const auto& [before, after] = change;
        if ((before && before->kind == Kind::Material) || (after && after->kind == Kind::Material)) {
            touchesMaterial = true;
            m_mustSort |= !before || !after || before->name != after->name || before->kind != after->kind;
        }
    }
    if (touchesMaterial) {
        emit outdated();
    }
}

void MaterialListModel::noteArrival(const AssetName& picture) {
    for (Key key : m_swatches.keys()) {
        if (assetsNamedBy(*m_swatches[key]->material).contains(picture)) {
            m_swatches.remove(key);
            emit outdated();
        }
    }
}

void MaterialListModel::search(const QString& words) {
    m_query = Query(words);
    m_mustSort = true;
    refresh();
}

void MaterialListModel::refresh() {
    if (!std::exchange(m_mustSort, false)) {
        return;
    }
    // A grid material keeps its place when it enters the scene, so that nothing moves under the pointer.
    QList<NodeRef> grids;
    for (const NodeRef& grid : gridMaterials()) {
        if (material(grid->key)->name == grid->name) {
            grids.append(grid);
        }
    }
    const Scene& scene = m_workspace.previews().scene();
    QList<NodeRef> materials;
    for (Key key : scene.resources(Kind::Material)) {
        if (std::ranges::count(grids, key, &Node::key) == 0) {
            materials.append(scene.shared(key));
        }
    }
    // The C locale's collator knows no numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(materials, std::ref(collator), &Node::name);
    QList<Key> rows;
    for (const NodeRef& each : materials + grids) {
        if (m_query.matches(displayName(*each))) {
            rows.append(each->key);
        }
    }
    if (rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }
}

NodeRef MaterialListModel::material(Key key) const {
    return offeredMaterial(m_workspace.previews().scene(), key);
}

QPixmap MaterialListModel::swatch(Key key, int side, qreal pixelRatio) const {
    const NodeRef shown = material(key);
    const int pixels = qRound(side * pixelRatio);
    const Swatch* known = m_swatches[key];
    if (!shown || (known && known->material == shown && known->pixmap.width() == pixels)) {
        return known ? known->pixmap : QPixmap();
    }
    if (gridMaterial(key)) {
        storeGridPicture(m_workspace);
    }
    QPixmap pixmap = QPixmap::fromImage(renderSwatch(*shown, m_workspace.assets(), pixels));
    pixmap.setDevicePixelRatio(pixelRatio);
    m_swatches.insert(key, new Swatch{shown, pixmap});
    return pixmap;
}

int MaterialListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant MaterialListModel::data(const QModelIndex& index, int role) const {
    const NodeRef shown = material(keyAt(index));
    if (!shown || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    return role == Qt::DisplayRole ? displayName(*shown) : plainToolTip(displayName(*shown));
}

} // namespace diorama
