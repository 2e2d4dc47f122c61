#include "ui/panels/types/TypeList.h"

#include "core/authoring/Authored.h"
#include "ui/commands/AddCommands.h"
#include "ui/commands/prefabs/PrefabActions.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/commands/types/TypeEditing.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <QMenu>

namespace diorama {

TypeList::TypeList(Workspace& workspace)
    : RowList(tr("Types"), nullptr), m_workspace(workspace), m_throttle(*this, [this] { catchUp(); }) {
    setRows(m_model);
    connect(&workspace.previews(), &Previews::changed, &m_throttle, &Throttle::request);
    connect(&workspace.selection(), &Selection::changed, this, &TypeList::followSelection);
    m_throttle.request();
}

void TypeList::catchUp() {
    m_model.show(m_workspace.previews().scene(), m_query);
}

void TypeList::followSelection() {
    if (!m_workspace.shown().find(m_workspace.selection().active(), Kind::Type)) {
        m_objects = m_workspace.selection().keys();
    }
    viewport()->update();
}

void TypeList::search(const QString& text) {
    m_query = Query(text);
    catchUp();
}

void TypeList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const Node& type = m_model.at(row);
    if (m_workspace.selection().contains(type.key)) {
        painter.fill(QPalette::Highlight);
    }
    const int count = m_model.countAt(row);
    painter.icon(iconOfType(type));
    painter.text(count == 0 ? tr("unused") : tr("%Ln object(s)", nullptr, count), Right, Quiet, 0.5);
    painter.text(displayName(type));
}

QString TypeList::emptyText() const {
    return m_query.isEmpty()
               ? tr("No types yet. A type, such as Enemy or Door, gives objects their values for "
                    "the game. Make one with the plus.")
               : tr("No type has that name.");
}

void TypeList::goTo(int row, Qt::KeyboardModifiers /*modifiers*/) {
    showRow(row);
    m_workspace.selection().set({m_model.at(row).key});
}

bool TypeList::takesKey(const QKeyEvent& key) const {
    const bool isForRow = key.key() == Qt::Key_F2 || key.key() == Qt::Key_Delete ||
                          key.keyCombination() == (Qt::CTRL | Qt::Key_D);
    return RowList::takesKey(key) ||
           (isForRow && cursorRow() >= 0 && m_workspace.selection().contains(m_model.at(cursorRow()).key));
}

void TypeList::actOnKey(const QKeyEvent& key, int row) {
    const Key type = m_model.at(row).key;
    if (isEnter(key)) {
        addNode(m_workspace, Kind::Marker, {}, type);
    } else if (key.key() == Qt::Key_D) {
        duplicateType(m_workspace, type);
    } else if (key.key() == Qt::Key_Delete) {
        deleteType(m_workspace, type);
    } else if (key.key() == Qt::Key_F2) {
        rename(type);
    }
}

void TypeList::press(int row, const QMouseEvent& event) {
    if (row >= 0) {
        event.type() == QEvent::MouseButtonDblClick
            ? addNode(m_workspace, Kind::Marker, {}, m_model.at(row).key)
            : goTo(row, {});
    }
}

void TypeList::openMenu(int row, QPoint onScreen) {
    if (row < 0) {
        return;
    }
    goTo(row, {});
    const Key type = m_model.at(row).key;
    const QList<Key> objects = objectsAmong(m_workspace.shown(), m_objects);
    const bool mayEdit = !m_workspace.people().isReadOnly();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const char* iconName, const QString& text, bool isEnabled, auto run) {
        menu->addAction(icon(iconName), text, this, run)->setEnabled(isEnabled);
    };
    add("marker", tr("Place a Marker"), mayEdit,
        [this, type] { addNode(m_workspace, Kind::Marker, {}, type); });
    add("volume", tr("Place a Volume"), mayEdit,
        [this, type] { addNode(m_workspace, Kind::Volume, {}, type); });
    add("type", tr("Assign to Selection"), mayEdit && !objects.isEmpty(), [this, type, all = m_objects] {
        assignType(m_workspace, all, type);
        m_workspace.selection().set(all);
    });
    add("prefab", tr("Use Selection as Its Model"), mayEdit && objects.size() == 1,
        [this, type, thing = objects.value(0)] { giveModel(m_workspace, type, thing); });
    add("select", tr("Select Objects That Use It"), m_model.countAt(row) > 0,
        [this, type] { m_workspace.selection().set(objectsOfType(m_workspace.shown(), type)); });
    addLibraryItems(*menu, m_workspace.actions());
    menu->addSeparator();
    add("duplicate", tr("Duplicate"), mayEdit, [this, type] { duplicateType(m_workspace, type); });
    add("rename", tr("Rename"), mayEdit, [this, type] { rename(type); });
    add("delete", tr("Delete"), mayEdit, [this, type] { deleteType(m_workspace, type); });
    menu->popup(onScreen);
}

void TypeList::rename(Key type) {
    const auto accept = [this, type](const QString& typed) {
        m_workspace.submit(Set{{type}, Field::Name, typed.trimmed()});
        return Result<>();
    };
    if (const int row = m_model.rowOfId({quint64(type), 0}); row >= 0) {
        startTyping(row, {m_model.at(row).name, labelOf(Kind::Type),
                          RowPainter::margin + RowPainter::iconCell, accept, [](bool /*isGone*/) {}});
    }
}

} // namespace diorama
