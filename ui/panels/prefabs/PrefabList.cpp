#include "ui/panels/prefabs/PrefabList.h"

#include "ui/commands/prefabs/PrefabActions.h"
#include "ui/commands/prefabs/PrefabCommands.h"
#include "ui/commands/prefabs/PrefabDialogs.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace diorama {
namespace {

constexpr int pictureSide = 44;
constexpr int pictureCell = pictureSide + 6;

} // namespace

PrefabList::PrefabList(Workspace& workspace, ToolController& tools, QWidget& viewport)
    : RowList(tr("Prefabs"), nullptr), m_workspace(workspace), m_pictures(workspace),
      m_placement(workspace, tools, viewport), m_throttle(*this, [this] { catchUp(); }) {
    verticalHeader()->setDefaultSectionSize(std::max(pictureCell, 2 * fontMetrics().height() + 14));
    setRows(m_model);
    const auto request = [this] { m_throttle.request(); };
    connect(&workspace.previews(), &Previews::changed, this, request);
    // A change to a prefab that has no instance changes nothing that is drawn.
    connect(&workspace, &Workspace::changed, this, request);
    const auto repaint = [this] { this->viewport()->update(); };
    connect(&workspace.selection(), &Selection::changed, this, repaint);
    connect(&workspace.people(), &People::claimsChanged, this, repaint);
    connect(&m_pictures, &PrefabPictures::drawn, this, repaint);
    connect(&m_pictures, &PrefabPictures::outdated, this, repaint);
    connect(&m_placement, &PrefabPlacement::stampedChanged, this, repaint);
    // A click that stamps hands the keyboard to the viewport, and the prefab is still what is selected.
    takeOver("edit.rename", [this](Key prefab) { rename(prefab); });
    takeOver("edit.delete", [this](Key prefab) { askToDeletePrefab(m_workspace, prefab, window()); });
    m_throttle.request();
}

void PrefabList::takeOver(const QString& actionId, const std::function<void(Key)>& run) {
    if (const QAction* action = m_workspace.actions().find(actionId)) {
        connect(action, &QAction::triggered, this, [this, run] {
            const QList<Key>& keys = m_workspace.selection().keys();
            if (keys.size() == 1 && m_workspace.shown().find(keys.first(), Kind::Prefab) && isVisible()) {
                run(keys.first());
            }
        });
    }
}

void PrefabList::catchUp() {
    m_model.show(m_workspace.shown(), m_query);
}

void PrefabList::search(const QString& text) {
    m_query = Query(text);
    catchUp();
}

void PrefabList::paintPicture(RowPainter& painter, Key prefab) const {
    QRect square(0, 0, pictureSide, pictureSide);
    square.moveCenter(painter.take(pictureCell).center());
    QPainter& pen = painter.painter();
    // A middle grey, on which both a black and a white prefab show.
    pen.setPen(Qt::NoPen);
    pen.setBrush(QColor(150, 157, 168));
    pen.drawRoundedRect(square, 4, 4);
    if (const QImage picture = m_pictures.pictureOf(prefab); picture.isNull()) {
        icon("prefab", Qt::white).paint(&pen, square.adjusted(11, 11, -11, -11));
    } else {
        pen.setRenderHint(QPainter::SmoothPixmapTransform);
        pen.drawImage(square.adjusted(1, 1, -1, -1), picture);
    }
}

void PrefabList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const Key prefab = m_model.at(row).key;
    if (m_workspace.selection().contains(prefab) || m_placement.stamped() == prefab) {
        painter.fill(QPalette::Highlight);
    }
    paintPicture(painter, prefab);
    const QRect inside = rowRect(row).adjusted(pictureCell, 5, 0, -5);
    RowPainter upper(painter.painter(), inside.adjusted(0, 0, 0, -inside.height() / 2), palette());
    RowPainter lower(painter.painter(), inside.adjusted(0, inside.height() / 2, 0, 0), palette());
    upper.text(m_model.textAt(row));
    const auto count = int(instanceCount(m_workspace, prefab));
    lower.text(count == 0 ? tr("No instances") : tr("%Ln instance(s)", nullptr, count), Left, Quiet);

    const People& people = m_workspace.people();
    for (const Other& other : people.others()) {
        if (const Node* edited = prefabEditedBy(m_workspace, other); edited && edited->key == prefab) {
            lower.badge(tr("%1 is editing").arg(shownName(other.person)), Right, people.colorOf(other.person),
                        Qt::white);
        }
    }
    const Node* opened = prefabOfOpened(m_workspace, openedInstance(m_workspace.previews()));
    if (opened && opened->key == prefab) {
        upper.badge(tr("Editing"), Right, upper.color(QPalette::Link), Qt::white);
    }
}

QString PrefabList::emptyText() const {
    return m_query.isEmpty() ? tr("No prefabs yet. Select some objects, and choose Object > Prefab > Make "
                                  "Prefab. Change the prefab later, and all its instances follow.")
                             : tr("No prefab has that name.");
}

void PrefabList::goTo(int row, Qt::KeyboardModifiers /*modifiers*/) {
    showRow(row);
    m_workspace.selection().set({m_model.at(row).key});
}

bool PrefabList::takesKey(const QKeyEvent& key) const {
    const bool isForRow = key.key() == Qt::Key_F2 || key.key() == Qt::Key_Delete ||
                          (key.key() == Qt::Key_Space && !key.modifiers());
    return RowList::takesKey(key) ||
           (isForRow && cursorRow() >= 0 && m_workspace.selection().contains(m_model.at(cursorRow()).key)) ||
           (key.key() == Qt::Key_Escape && m_placement.isDragging());
}

void PrefabList::actOnKey(const QKeyEvent& key, int row) {
    const Key prefab = m_model.at(row).key;
    if (key.key() == Qt::Key_Escape) {
        m_placement.cancelDrag();
        viewport()->unsetCursor();
    } else if (key.key() == Qt::Key_F2) {
        rename(prefab);
    } else if (key.key() == Qt::Key_Delete) {
        askToDeletePrefab(m_workspace, prefab, window());
    } else if (key.key() == Qt::Key_Space) {
        m_placement.stamp(prefab);
    } else if (isEnter(key)) {
        placePrefab(m_workspace, prefab);
    }
}

void PrefabList::press(int row, const QMouseEvent& event) {
    m_press.reset();
    if (row < 0) {
        return;
    }
    placeCursor(row);
    if (event.type() == QEvent::MouseButtonDblClick) {
        m_placement.stopStamping();
        placePrefab(m_workspace, m_model.at(row).key);
    } else {
        m_press = {m_model.at(row).key, event.pos()};
    }
}

void PrefabList::mouseMoveEvent(QMouseEvent* event) {
    if (m_press && (event->pos() - m_press->start).manhattanLength() >= QApplication::startDragDistance()) {
        m_placement.beginDrag(std::exchange(m_press, std::nullopt)->prefab);
    }
    if (m_placement.isDragging()) {
        // A floating panel may lie over the viewport.
        const bool isHere = viewport()->rect().contains(event->pos());
        const QPointF nowhere(-1e6, -1e6);
        const bool canDrop = m_placement.drag(isHere ? nowhere : event->globalPosition(), event->modifiers());
        viewport()->setCursor(canDrop ? Qt::CrossCursor : Qt::ClosedHandCursor);
    }
}

void PrefabList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    viewport()->unsetCursor();
    if (m_placement.isDragging()) {
        m_placement.drop();
    } else if (const std::optional<Press> click = std::exchange(m_press, std::nullopt)) {
        m_workspace.selection().set({click->prefab});
        m_placement.stamp(click->prefab);
    }
}

void PrefabList::openMenu(int row, QPoint onScreen) {
    m_press.reset();
    m_placement.cancelDrag();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addEdit = [&](const char* iconName, const QString& text, auto run) {
        menu->addAction(icon(iconName), text, this, run)->setEnabled(!m_workspace.people().isReadOnly());
    };
    if (row >= 0) {
        const Key prefab = m_model.at(row).key;
        m_placement.stopStamping();
        goTo(row, {});
        addEdit("add", tr("Place One"), [this, prefab] { placePrefab(m_workspace, prefab); });
        addEdit("open", tr("Edit Prefab"), [this, prefab] { editPrefab(m_workspace, prefab); });
        menu->addAction(icon("select"), tr("Select Instances"), this,
                        [this, prefab] { selectInstances(m_workspace, {prefab}); });
        addLibraryItems(*menu, m_workspace.actions());
        menu->addSeparator();
        addEdit("rename", tr("Rename"), [this, prefab] { rename(prefab); });
        addEdit("delete", tr("Delete"), [this, prefab] { askToDeletePrefab(m_workspace, prefab, window()); });
    }
    addEdit("", tr("Remove Unused Prefabs"), [this] { removeUnusedPrefabs(m_workspace); });
    menu->popup(onScreen);
}

void PrefabList::rename(Key prefab) {
    const int row = m_model.rowOfId({quint64(prefab), 0});
    if (row < 0) {
        return;
    }
    const auto accept = [this, prefab](const QString& typed) {
        renamePrefab(m_workspace, prefab, typed.trimmed());
        return Result<>();
    };
    startTyping(row, {m_model.at(row).name, labelOf(Kind::Prefab), RowPainter::margin + pictureCell, accept,
                      [](bool /*isGone*/) {}});
}

} // namespace diorama
