// How the list follows the scene and the selection, and how it looks.
#include "ui/panels/outliner/OutlineList.h"

#include "core/authoring/Renaming.h"
#include "core/edit/rules/RoomRules.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Avatar.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/CutColors.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// The name of one who drags the node, or the initial of one who has selected it.
void paintClaim(RowPainter& painter, const People& people, Key key) {
    const auto claim = people.claims().constFind(key);
    if (claim == people.claims().cend()) {
        return;
    }
    const Person& person = people.others().at(claim->other).person;
    if (claim->isDrag) {
        painter.badge(shownName(person), RowPainter::Side::Right, people.colorOf(person), Qt::white, 0.4);
        return;
    }
    QRectF disc(0, 0, 16, 16);
    disc.moveCenter(QRectF(painter.take(RowPainter::iconCell, RowPainter::Side::Right)).center());
    Avatar{shownName(person), people.colorOf(person)}.paint(painter.painter(), disc);
}

/// Whose a group is, if an owner has locked it.
void paintHolder(RowPainter& painter, const Workspace& workspace, Key key) {
    const RulesRef& rules = workspace.model().rules;
    if (!rules || !rules->locks().contains(key)) {
        return;
    }
    const PublicKey& holder = rules->locks().at(key);
    const Person person = rules->actorOf(holder).person;
    painter.badge(
        holder.isNull() ? OutlineList::tr("Owners only") : OutlineList::tr("%1 only").arg(shownName(person)),
        RowPainter::Side::Right, holder.isNull() ? warningColor : workspace.people().colorOf(person),
        holder.isNull() ? Qt::black : Qt::white, 0.45);
}

/// What has a type shows that. What comes from a prefab has the accent's colour, and a cut that of its
/// outline.
QIcon iconFor(const Scene& shown, const Node& node, const QColor& accent) {
    if (isCut(node)) {
        return icon("cut-out", hasShapeToCut(shown, node) ? cutColor : idleCutColor);
    }
    if (node.kind == Kind::Instance &&
        (shown.childCount(node.key) == 0 || !shown.contains(node.get<Key>(Field::Prefab)))) {
        return icon("warning", warningColor);
    }
    if (const Node* type = typeOf(shown, node)) {
        return iconOfType(*type);
    }
    return node.kind == Kind::Instance || isPart(node) ? icon(traitsOf(node.kind).icon, accent)
                                                       : iconOf(node.kind);
}

} // namespace

OutlineList::OutlineList(Workspace& workspace)
    : RowList(tr("Objects"), nullptr), m_workspace(workspace), m_throttle(*this, [this] { catchUp(); }) {
    setRows(m_model);
    m_model.follow(scene(), {});
    m_model.search({});
    connect(&workspace.previews(), &Previews::changed, this, [this](const Patch& patch) {
        m_model.follow(scene(), patch);
        m_throttle.request();
    });
    connect(&workspace.previews(), &Previews::openedChanged, this, [this] {
        endDrag();
        m_model.setRoot(openedInstance(m_workspace.previews()));
    });
    connect(&workspace.selection(), &Selection::changed, this, &OutlineList::followSelection);
    connect(&workspace.view(), &ViewState::hoverChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.people(), &People::claimsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::changed, this, [this, rules = RulesRef()]() mutable {
        if (std::exchange(rules, m_workspace.model().rules) != m_workspace.model().rules) {
            viewport()->update();
        }
    });
    connect(&m_model, &RowModel::reflowed, this, &OutlineList::aimDrag);
    connect(&picking(), &TargetPicking::changed, this, [this] {
        picking().isOn() ? viewport()->setCursor(Qt::CrossCursor) : viewport()->unsetCursor();
    });
    connect(&m_dragTimer, &QTimer::timeout, this, &OutlineList::tickDrag);
}

const Scene& OutlineList::scene() const {
    return m_workspace.previews().scene();
}

TargetPicking& OutlineList::picking() const {
    return TargetPicking::of(m_workspace);
}

void OutlineList::catchUp() {
    m_model.catchUp();
    if (const Key key = std::exchange(m_toReveal, noKey); key != noKey && !isTyping()) {
        m_model.reveal(key);
        // A search may leave it out, and F2 must not then take the row that was selected before.
        const int row = m_model.rows().rowOf(key);
        row >= 0 ? showRow(row) : placeCursor(-1);
    }
    viewport()->update();
}

void OutlineList::followSelection() {
    const Selection& selection = m_workspace.selection();
    const Key previous = std::exchange(m_active, selection.active());
    const bool hasLeapt =
        selection.keys().size() > std::exchange(m_selectedCount, selection.keys().size()) + 1;
    bool isAnyInSight = false;
    for (auto [row, end] = rowsInSight(); row < end; ++row) {
        isAnyInSight = isAnyInSight || selection.contains(m_model.keyAt(row));
    }
    // The list stays where it is for a deletion and its undo, which may be someone else's, and for Select
    // All.
    if (previous != noKey && !scene().contains(previous)) {
        m_vanishedActive = previous;
    } else if (m_active != previous && m_active != std::exchange(m_vanishedActive, noKey)) {
        m_anchor = m_active;
        m_toReveal = hasLeapt && isAnyInSight ? noKey : m_active;
    }
    m_throttle.request();
}

void OutlineList::select(const QList<Key>& keys) {
    const Key anchor = m_anchor;
    m_workspace.selection().set(keys);
    m_anchor = anchor;
    m_toReveal = noKey;
    viewport()->update();
}

void OutlineList::search(const QString& text) {
    m_model.search(NodeQuery(text));
    scrollToTop();
    m_toReveal = m_model.isSearching() ? noKey : m_workspace.selection().active();
    catchUp();
}

void OutlineList::selectFound() {
    m_model.catchUp();
    const QList<Key> found = m_model.found();
    if (picking().isOn()) {
        found.size() == 1 ? picking().pick(found.first()) : enter();
    } else if (!found.isEmpty()) {
        select(found);
        m_anchor = found.first();
        showRow(m_model.rows().rowOf(m_anchor));
        setFocus(Qt::TabFocusReason);
    }
}

std::optional<QList<Key>> OutlineList::found() {
    m_model.catchUp();
    return m_model.isSearching() ? std::optional(m_model.found()) : std::nullopt;
}

void OutlineList::enter() {
    m_model.catchUp();
    setFocus(Qt::TabFocusReason);
    if (m_model.rowCount() > 0) {
        const QList<Key> found = m_model.isSearching() ? m_model.found() : QList<Key>();
        goTo(found.isEmpty() ? 0 : m_model.rows().rowOf(found.first()), {});
    }
}

void OutlineList::collapseAll() {
    m_model.closeAll();
}

void OutlineList::rename(Key key) {
    const Node* node = scene().find(key);
    if (!node || isResource(node->kind) || isTyping()) {
        return;
    }
    m_model.pin(key);
    const int row = m_model.rows().rowOf(key);
    if (row < 0) {
        m_model.pin(noKey);
        return;
    }
    const QList<Key> keys =
        m_workspace.selection().contains(key) ? m_workspace.selection().keys() : QList{key};
    const auto accept = [this, keys](const QString& typed) {
        m_workspace.submit(renaming(m_workspace.shown(), keys, typed.trimmed()));
        return Result<>();
    };
    const auto closed = [this, name = displayName(*node)](bool isGone) {
        m_model.pin(noKey);
        m_throttle.request();
        if (isGone) {
            m_workspace.notices().post({tr("“%1” was deleted while you were renaming it.").arg(name)});
        }
    };
    startTyping(row,
                {node->name, labelOf(node->kind), iconLeft(row) + RowPainter::iconCell - 3, accept, closed});
}

QString OutlineList::emptyText() const {
    if (!m_model.isSearching() && m_model.rows().root() != noKey) {
        return tr("This prefab is empty. What you add now goes into it.");
    }
    return m_model.isSearching() ? tr("Nothing was found. Search by name, or as in type:Enemy or health<50.")
                                 : tr("The scene is empty. Start with a shape from the Add menu.");
}

int OutlineList::indentOf(int depth) const {
    // However deep it lies, a name keeps room to be read.
    return std::min(depth * indentStep, std::max(2 * indentStep, viewport()->width() - 180));
}

int OutlineList::iconLeft(int row) const {
    return RowPainter::margin + indentOf(m_model.rows().at(row).depth) + indentStep;
}

void OutlineList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const Node& node = m_model.nodeAt(row);
    if (m_workspace.selection().contains(node.key)) {
        painter.fill(QPalette::Highlight);
    } else if (node.key == m_workspace.view().hover()) {
        painter.fill(QPalette::AlternateBase);
    }

    const bool isPointedAt = row == hoveredRow() && !m_dragTimer.isActive();
    const auto paintSwitch = [&](bool isUnusual, const char* unusual, const char* usual) {
        painter.icon(icon(isUnusual ? unusual : isPointedAt ? usual : ""), Right, isUnusual ? Normal : Quiet);
    };
    const bool isHidden = !node.get<bool>(Field::Visible);
    const bool isLocked = node.get<bool>(Field::Locked);
    if (isHidden || isLocked || isPointedAt) {
        paintSwitch(isHidden, "hidden", "visible");
        paintSwitch(isLocked, "locked", "unlocked");
    }
    paintClaim(painter, m_workspace.people(), node.key);
    paintHolder(painter, m_workspace, node.key);

    painter.take(indentOf(m_model.rows().at(row).depth));
    const char* arrow = m_model.showsChildrenAt(row) ? "chevronDown" : "chevronRight";
    const bool hasArrow =
        m_model.isSearching() ? m_model.showsChildrenAt(row) : listedChildCount(scene(), node) > 0;
    painter.icon(icon(hasArrow ? arrow : ""), Left, Quiet, indentStep);
    const bool isFaint = !isShown(scene(), node.key) || (m_model.isSearching() && !m_model.isFound(node.key));
    painter.icon(iconFor(scene(), node, painter.color(QPalette::Link)), Left, isFaint ? Quiet : Normal);
    if (adopterOf(scene(), node)) {
        painter.icon(icon("add", goodColor), Left, Normal, 14);
    }
    painter.text(displayName(node), Left, isFaint ? Quiet : Normal);
}

void OutlineList::paintEvent(QPaintEvent* event) {
    RowList::paintEvent(event);
    if (!m_drag || !m_drag->drop) {
        return;
    }
    const Drop& drop = *m_drag->drop;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (drop.isInto) {
        RowPainter(painter, rowRect(drop.row), palette()).outline();
        return;
    }
    const QPoint start(RowPainter::margin + indentOf(drop.depth) + indentStep,
                       drop.row == 0 ? 2 : rowRect(drop.row - 1).bottom() + 1);
    painter.setPen(QPen(palette().link(), 2));
    painter.drawEllipse(start - QPoint(3, 0), 3, 3);
    painter.drawLine(start, QPoint(viewport()->width() - RowPainter::margin, start.y()));
}

} // namespace diorama
