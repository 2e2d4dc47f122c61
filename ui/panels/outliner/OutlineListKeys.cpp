// What the keyboard and the context menu do in the list.
#include "core/scene/Hierarchy.h"
#include "ui/commands/ObjectCommands.h"
#include "ui/commands/prefabs/PrefabActions.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/panels/outliner/OutlineList.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <QMenu>

namespace diorama {

void OutlineList::choose(int row, Qt::KeyboardModifiers modifiers) {
    const Key key = m_model.keyAt(row);
    QList<Key> keys = modifiers.testFlag(Qt::ControlModifier) ? m_workspace.selection().keys() : QList<Key>();
    if (const int from = m_model.rows().rowOf(m_anchor); from >= 0 && modifiers.testFlag(Qt::ShiftModifier)) {
        QList<Key> range = m_model.rows().keysBetween(from, row);
        range.removeIf([&](Key each) { return m_model.isSearching() && !m_model.isFound(each); });
        keys.append(range);
    } else {
        m_anchor = key;
        if (!keys.removeOne(key)) {
            keys.append(key);
        }
    }
    select(keys);
}

void OutlineList::goTo(int row, Qt::KeyboardModifiers modifiers) {
    showRow(row);
    if (!picking().isOn() &&
        (modifiers.testFlag(Qt::ShiftModifier) || !modifiers.testFlag(Qt::ControlModifier))) {
        choose(row, modifiers);
    }
}

bool OutlineList::takesKey(const QKeyEvent& key) const {
    return RowList::takesKey(key) || key.key() == Qt::Key_Left || key.key() == Qt::Key_Right ||
           key.key() == Qt::Key_Space || (key.key() == Qt::Key_F2 && cursorRow() >= 0) ||
           (key.key() == Qt::Key_Escape && (m_drag || picking().isOn()));
}

void OutlineList::keyPressEvent(QKeyEvent* event) {
    // This needs no row under the cursor.
    event->key() == Qt::Key_Escape&& picking().isOn() ? picking().cancel() : RowList::keyPressEvent(event);
}

void OutlineList::actOnKey(const QKeyEvent& key, int row) {
    const bool isMove = key.modifiers().testFlag(Qt::AltModifier);
    if (key.key() == Qt::Key_Escape) {
        endDrag();
    } else if (picking().isOn() && (isEnter(key) || key.key() == Qt::Key_Space)) {
        picking().pick(m_model.keyAt(row));
    } else if (key.key() == Qt::Key_Space) {
        choose(row, Qt::ControlModifier);
    } else if (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down) {
        moveSelection(key.key() == Qt::Key_Up ? Direction::Up : Direction::Down);
    } else if (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right) {
        const bool isInwards = key.key() == Qt::Key_Right;
        isMove ? moveSelection(isInwards ? Direction::In : Direction::Out)
               : stepSideways(row, isInwards, key.modifiers());
    } else if (isEnter(key) || key.key() == Qt::Key_F2) {
        rename(m_model.keyAt(row));
    }
}

void OutlineList::setOpen(int row, bool isOpen, bool isAllInside) {
    const QList<Key> keys{m_model.keyAt(row)};
    m_model.setOpen(isAllInside ? withDescendants(scene(), keys) : keys, isOpen);
}

void OutlineList::stepSideways(int row, bool isInwards, Qt::KeyboardModifiers modifiers) {
    const bool isAllInside = modifiers.testFlag(Qt::ShiftModifier);
    const bool isOpen = m_model.showsChildrenAt(row);
    const Node& node = m_model.nodeAt(row);
    if (!m_model.isSearching() && scene().childCount(node.key) > 0 && (isOpen != isInwards || isAllInside)) {
        setOpen(row, isInwards, isAllInside);
    } else if (const int next = isInwards ? (isOpen ? row + 1 : -1) : m_model.rows().rowOf(node.parent);
               next >= 0) {
        goTo(next, modifiers & Qt::ControlModifier);
    }
}

void OutlineList::moveSelection(Direction direction) {
    const QList<Key> keys = topsInOrder(m_workspace.shown(), m_workspace.selection().keys());
    if (const auto point = pointTowards(m_workspace.shown(), keys, direction)) {
        moveTo(keys, *point);
    }
}

void OutlineList::moveTo(const QList<Key>& keys, InsertionPoint point) {
    const Key root = m_model.rows().root();
    if (!keys.isEmpty() && (root == noKey || isWithin(scene(), point.parent, root))) {
        reparent(m_workspace, keys, point.parent, point.before);
        m_toReveal = keys.first();
        catchUp();
    }
}

void OutlineList::openMenu(int row, QPoint onScreen) {
    endDrag();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QStringList ids{"edit.paste", "", "select.all", "object.showAll", "object.unlockAll"};
    if (row >= 0) {
        const Key key = m_model.keyAt(row);
        placeCursor(row);
        if (!m_workspace.selection().contains(key)) {
            choose(row, {});
        }
        menu->addAction(icon("rename"), tr("Rename"), Qt::Key_F2, this, [this, key] { rename(key); });
        ids = {"edit.duplicate",
               "edit.delete",
               "",
               "edit.cut",
               "edit.copy",
               "edit.paste",
               "",
               "object.group",
               "object.ungroup",
               "object.settle",
               "select.children",
               "",
               "object.hide",
               "object.lock",
               "view.isolate",
               "view.frameSelection"};
        if (m_workspace.shared().role() == RoomRole::Owner) {
            ids << ""
                << "owners.lock";
        }
    } else {
        QMenu* adding = menu->addMenu(icon("add"), tr("Add"));
        for (const Actions::Entry& entry : m_workspace.actions().entries()) {
            if (entry.spec.id.startsWith("add.")) {
                adding->addAction(entry.action);
            }
        }
        listTypesInAddMenu(*adding, m_workspace);
    }
    for (const QString& id : std::as_const(ids)) {
        if (id.isEmpty()) {
            menu->addSeparator();
        } else if (QAction* action = m_workspace.actions().find(id)) {
            menu->addAction(action);
        }
    }
    if (row >= 0) {
        menu->addSeparator();
        addPrefabItems(*menu, m_workspace.actions());
    }
    menu->popup(onScreen);
}

} // namespace diorama
