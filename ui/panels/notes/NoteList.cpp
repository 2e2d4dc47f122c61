#include "ui/panels/notes/NoteList.h"

#include "core/authoring/Replying.h"
#include "core/base/Text.h"
#include "ui/panels/notes/NoteDialog.h"
#include "ui/presence/Following.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/notes/ReadMarks.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace diorama {
namespace {

constexpr int doneBoxCell = 28;

void paintDoneBox(RowPainter& painter, bool isDone) {
    QRect box(0, 0, 15, 15);
    box.moveCenter(painter.take(doneBoxCell).center());
    QPainter& pen = painter.painter();
    pen.setPen(painter.color(isDone ? QPalette::Link : QPalette::Dark));
    pen.setBrush(isDone ? QBrush(painter.color(QPalette::Link)) : QBrush());
    pen.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (isDone) {
        icon("check", Qt::white).paint(&pen, box);
    }
}

} // namespace

NoteList::NoteList(Workspace& workspace, Following& following)
    : RowList(tr("Notes"), nullptr), m_workspace(workspace), m_following(following),
      m_model(workspace.previews().scene()), m_throttle(*this, [this] { m_model.catchUp(); }) {
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 14);
    setRows(m_model);
    connect(&workspace.previews(), &Previews::changed, this, [this](const Patch& patch) {
        if (m_model.follow(patch)) {
            m_throttle.request();
        }
        viewport()->update();
    });
    connect(&workspace.selection(), &Selection::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.readMarks(), &ReadMarks::changed, viewport(), qOverload<>(&QWidget::update));
    m_throttle.request();
}

void NoteList::setShowsDone(bool showsDone) {
    m_model.setShowsDone(showsDone);
    m_model.catchUp();
}

void NoteList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const Node& note = m_model.at(row);
    const bool isDone = note.get<bool>(Field::Done);
    if (m_workspace.selection().contains(note.key)) {
        painter.fill(QPalette::Highlight);
    }
    const QRect inside = rowRect(row).adjusted(0, 5, 0, -5);
    RowPainter upper(painter.painter(), inside.adjusted(0, 0, 0, -inside.height() / 2), palette());
    paintDoneBox(upper, isDone);
    if (const int unread = m_workspace.readMarks().unreadCount(m_model.sharedAt(row)); unread > 0) {
        // A badge needs the height of a whole row of one line.
        RowPainter tall(painter.painter(), inside.adjusted(0, -4, 0, 4 - inside.height() / 2), palette());
        const int room = tall.room();
        tall.badge(tr("%Ln new", nullptr, unread), Right, painter.color(QPalette::Link), Qt::white);
        upper.take(room - tall.room(), Right);
    }
    upper.text(m_model.textAt(row), Left, isDone ? Struck : Normal);

    RowPainter lower(painter.painter(), inside.adjusted(doneBoxCell, inside.height() / 2, 0, 0), palette());
    const Node* parent = m_workspace.previews().scene().find(note.parent);
    if (const auto replies = int(note.get<Properties>(Field::Replies).members().size()); replies > 0) {
        lower.text(Text::tr("%n reply(s)", nullptr, replies), Right, Quiet);
    }
    if (const QString author = note.get<QString>(Field::Author); !author.isEmpty()) {
        lower.text(author, Left, Quiet, parent ? 0.5 : 1);
    }
    if (parent) {
        lower.text(tr("on %1").arg(displayName(*parent)), Left, Quiet);
    }
}

QString NoteList::emptyText() const {
    return m_model.doneCount() > 0
               ? tr("All notes are done.")
               : tr("No notes yet. Point at a spot in the scene and press N. A note stays "
                    "in the scene for whoever comes later.");
}

bool NoteList::takesKey(const QKeyEvent& key) const {
    return RowList::takesKey(key) || (key.key() == Qt::Key_Space && !key.modifiers());
}

void NoteList::actOnKey(const QKeyEvent& key, int row) {
    isEnter(key) ? visit(m_model.at(row).key) : toggleDone(m_model.at(row).key);
}

void NoteList::press(int row, const QMouseEvent& event) {
    if (row < 0) {
        return;
    }
    placeCursor(row);
    const Key key = m_model.at(row).key;
    if (event.pos().x() < RowPainter::margin + doneBoxCell) {
        toggleDone(key);
    } else if (event.type() == QEvent::MouseButtonDblClick) {
        askToReword(m_workspace, key, {}, window());
    } else {
        visit(key);
    }
}

void NoteList::openMenu(int row, QPoint onScreen) {
    if (row < 0) {
        return;
    }
    const Key key = m_model.at(row).key;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("frame"), tr("Go to Its View"), this, [this, key] { visit(key); });
    const NoteMessage words = conversationOf(m_model.at(row)).first();
    const bool mayEdit = !m_workspace.people().isReadOnly() || m_workspace.people().mayLeaveNotes();
    menu->addAction(icon("rename"), tr("Edit…"), this,
                    [this, key] { askToReword(m_workspace, key, {}, window()); })
        ->setEnabled(mayEdit && mayReword(words, m_workspace.shared().me()));
    menu->addAction(icon("delete"), tr("Delete"), this, [this, key] { m_workspace.submit(Delete{{key}}); })
        ->setEnabled(mayEdit && mayDelete(m_workspace, words));
    menu->popup(onScreen);
}

void NoteList::visit(Key key) {
    const Scene& scene = m_workspace.previews().scene();
    if (const Node* note = scene.find(key)) {
        m_following.goTo(viewOfNote(scene, *note, m_workspace.view().camera().viewpoint()));
        m_workspace.selection().set({key});
    }
}

void NoteList::toggleDone(Key key) {
    if (const Node* note = m_workspace.shown().find(key)) {
        m_workspace.submit(Set{{key}, Field::Done, !note->get<bool>(Field::Done)});
    }
}

} // namespace diorama
