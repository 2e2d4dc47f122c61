#include "ui/panels/changes/ChangeList.h"

#include "core/authoring/Extent.h"
#include "core/evaluate/prefabs/ShownKeys.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/Comparison.h"

#include <QKeyEvent>
#include <QMenu>

namespace diorama {

ChangeList::ChangeList(Workspace& workspace)
    : RowList(tr("Changes"), nullptr), m_workspace(workspace), m_throttle(*this, [this] {
          m_model.catchUp(m_workspace.scene(), m_workspace.comparison().authorship());
      }) {
    setRows(m_model);
    const auto followBase = [this] {
        m_model.setBase(m_workspace.comparison().scene());
        m_throttle.request();
    };
    followBase();
    connect(&workspace.people(), &People::claimsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.comparison(), &Comparison::sceneChanged, this, followBase);
    connect(&workspace, &Workspace::changed, this, [this](const Patch& patch) {
        m_model.follow(patch);
        m_throttle.request();
    });
    connect(&workspace.selection(), &Selection::changed, viewport(), qOverload<>(&QWidget::update));
}

QString ChangeList::emptyText() const {
    return tr("Nothing has changed.");
}

void ChangeList::goTo(int row, Qt::KeyboardModifiers /*modifiers*/) {
    showRow(row);
    const Key key = m_model.at(row).key;
    // With nothing selected, the inspector shows the environment.
    m_workspace.selection().set(key == environmentKey ? QList<Key>()
                                                      : shownKeysOf(m_workspace.shown(), {key}));
}

void ChangeList::frame(int row) {
    goTo(row, {});
    if (!m_workspace.selection().isEmpty()) {
        m_workspace.actions().find("view.frameSelection")->trigger();
    } else if (m_model.at(row).fate == ChangeModel::Fate::Deleted) {
        // All that there is to look at is its ghost.
        Comparison& comparison = m_workspace.comparison();
        const Bounds extent =
            extentOf(shownScene(comparison.scene()), {m_model.at(row).key}, meshesOf(m_workspace));
        if (!extent.isEmpty()) {
            comparison.setMarked(true);
            m_workspace.view().camera().frame(extent);
        }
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
        const bool isSaved = m_workspace.comparison().base() == Comparison::Base::Saved;
        menu->addAction(icon("reset"), isSaved ? tr("Put Back as Saved") : tr("Put Back as It Was"),
                        Qt::Key_Delete, this,
                        [this, patch = m_model.restoring(row)] { m_workspace.submit(Amend{patch}); });
        menu->popup(onScreen);
    }
}

void ChangeList::paintAuthors(RowPainter& painter, int row) const {
    const QList<Person> authors = m_model.authorsAt(row);
    if (authors.isEmpty()) {
        return;
    }
    const QString name = shownName(authors.first());
    painter.badge(authors.size() == 1 ? name : tr("%1 +%L2").arg(name).arg(authors.size() - 1),
                  RowPainter::Side::Right, m_workspace.people().colorOf(authors.first()), Qt::white, 0.36);
}

void ChangeList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const auto [key, field, fate, entry] = m_model.at(row);
    if (!field) {
        if (m_workspace.selection().contains(key)) {
            painter.fill(QPalette::Highlight);
        }
        paintAuthors(painter, row);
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
