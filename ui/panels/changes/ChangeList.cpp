#include "ui/panels/changes/ChangeList.h"

#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <QMenu>

namespace diorama {

ChangeList::ChangeList(Workspace& workspace)
    : RowList(tr("Changes since the last save"), nullptr), m_workspace(workspace),
      m_throttle(*this, [this] { m_model.catchUp(m_workspace.scene()); }) {
    setRows(m_model);
    setSaved({});
    connect(&workspace, &Workspace::changed, this, [this](const Patch& patch) {
        m_model.follow(patch);
        m_throttle.request();
    });
    connect(&workspace.selection(), &Selection::changed, viewport(), qOverload<>(&QWidget::update));
}

void ChangeList::setSaved(const Scene& saved) {
    m_model.setSaved(saved);
    m_throttle.request();
}

QString ChangeList::emptyText() const {
    return tr("Nothing has changed since the last save.");
}

void ChangeList::goTo(int row, Qt::KeyboardModifiers /*modifiers*/) {
    showRow(row);
    const Key key = m_model.at(row).key;
    // With nothing selected, the inspector shows the environment.
    const bool isThere = key != environmentKey && m_workspace.draft().scene.contains(key);
    m_workspace.selection().set(isThere ? QList<Key>{key} : QList<Key>());
}

void ChangeList::frame(int row) {
    goTo(row, {});
    if (!m_workspace.selection().isEmpty()) {
        m_workspace.actions().find("view.frameSelection")->trigger();
    }
}

bool ChangeList::takesKey(const QKeyEvent& key) const {
    return RowList::takesKey(key) || key.key() == Qt::Key_Delete;
}

void ChangeList::actOnKey(const QKeyEvent& key, int row) {
    if (isEnter(key)) {
        frame(row);
    } else if (key.key() == Qt::Key_Delete) {
        m_workspace.submit(Amend{m_model.restoring(row)});
    }
}

void ChangeList::press(int row, const QMouseEvent& event) {
    if (row >= 0) {
        event.type() == QEvent::MouseButtonDblClick ? frame(row) : goTo(row, {});
    }
}

void ChangeList::openMenu(int row, QPoint onScreen) {
    if (row >= 0) {
        goTo(row, {});
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(icon("reset"), tr("Put Back as Saved"), Qt::Key_Delete, this,
                        [this, patch = m_model.restoring(row)] { m_workspace.submit(Amend{patch}); });
        menu->popup(onScreen);
    }
}

void ChangeList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const auto [key, field, fate, entry] = m_model.at(row);
    if (!field) {
        if (m_workspace.selection().contains(key)) {
            painter.fill(QPalette::Highlight);
        }
        const bool isDeleted = fate == ChangeModel::Fate::Deleted;
        if (fate != ChangeModel::Fate::Changed) {
            const QColor tint = isDeleted ? painter.color(QPalette::BrightText) : goodColor;
            painter.badge(m_model.describeChangeAt(row), Right, {tint.red(), tint.green(), tint.blue(), 64},
                          painter.color(QPalette::Text));
        }
        painter.icon(iconOf(m_model.nodeAt(row).kind), Left, isDeleted ? Quiet : Normal);
        painter.text(displayName(m_model.nodeAt(row)), Left, isDeleted ? Struck : Normal);
        return;
    }
    painter.take(RowPainter::iconCell);
    painter.text(m_model.subjectAt(row), Left, Quiet, entry ? 0.5 : 1);
    const auto [before, after] = m_model.valuesAt(row);
    // Either may be a model's own colour, which has no swatch.
    if (std::holds_alternative<Color>(before) && std::holds_alternative<Color>(after)) {
        painter.swatch(std::get<Color>(before).rgb());
        painter.text("→");
        painter.swatch(std::get<Color>(after).rgb());
    } else {
        painter.text(m_model.describeChangeAt(row));
    }
}

} // namespace diorama
