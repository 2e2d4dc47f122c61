#include "ui/window/ToolBar.h"

#include "core/base/Text.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/widgets/MenuText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/window/Menus.h"
#include "ui/workspace/Workspace.h"

#include <QEvent>
#include <QLayout>
#include <QLocale>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace diorama {
namespace {

/// Where room is short, Qt would hide the last buttons: the room and Invite. So first one button loses its
/// word, and then those go that are the least missed. The window cannot be too narrow for the rest.
class FittingToolBar : public QToolBar {
public:
    explicit FittingToolBar(QToolButton& worded) : QToolBar(Actions::tr("Toolbar")), m_worded(worded) {}

    /// The last one is the first to go.
    void addDispensable(QAction* action) { m_dispensable.prepend(action); }

private:
    bool event(QEvent* event) override {
        const bool isHandled = QToolBar::event(event);
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            fit();
        }
        return isHandled;
    }

    int widthOf(QAction* action) const {
        return widgetForAction(action)->sizeHint().width() + layout()->spacing();
    }

    void fit() {
        const int button = m_worded.sizeHint().width();
        (m_worded.toolButtonStyle() == Qt::ToolButtonIconOnly ? m_bareWidth : m_wordedWidth) = button;
        int excess = layout()->sizeHint().width() - button + m_wordedWidth - width();
        for (QAction* action : std::as_const(m_dispensable)) {
            excess += action->isVisible() ? 0 : widthOf(action);
        }
        // Its width without the word is known from the layout that this brings about.
        m_worded.setToolButtonStyle(excess > 0 ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        excess -= m_wordedWidth - m_bareWidth;
        for (QAction* action : std::as_const(m_dispensable)) {
            action->setVisible(excess <= 0);
            excess -= widthOf(action);
        }
        // What is left when all those have gone.
        setMinimumWidth(width() + excess);
    }

    QToolButton& m_worded;
    int m_wordedWidth = 0;
    int m_bareWidth = 0;
    QList<QAction*> m_dispensable;
};

/// It follows all but the action's text. A change to any action of a toolbar lays out the whole window anew,
/// and the texts of Undo and Redo change with every step. It can also be hidden, while the menus keep theirs.
QAction* addStandIn(QToolBar& bar, QAction* action) {
    auto* standIn = new QAction(action->iconText(), &bar);
    standIn->setCheckable(action->isCheckable());
    const auto follow = [standIn, action] {
        standIn->setChecked(action->isChecked());
        standIn->setEnabled(action->isEnabled());
        standIn->setToolTip(action->toolTip());
        if (standIn->icon().cacheKey() != action->icon().cacheKey()) {
            standIn->setIcon(action->icon());
        }
    };
    follow();
    QObject::connect(action, &QAction::changed, standIn, follow);
    QObject::connect(standIn, &QAction::triggered, action, &QAction::trigger);
    QObject::connect(standIn, &QAction::triggered, standIn, follow);
    bar.addAction(standIn);
    return standIn;
}

/// It looks pressed while one of its tools is on.
QToolButton* makeDrawButton(const Actions& actions) {
    auto* button = new QToolButton;
    button->setText(Text::tr("Draw"));
    button->setToolTip(Text::tr("Draw shapes, rooms, walls and openings"));
    button->setIcon(icon("draw"));
    button->setCheckable(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMenu(new QMenu(button));
    for (const auto& [spec, action] : actions.entries()) {
        if (spec.id.startsWith("draw.") || spec.id.startsWith("land.")) {
            if (spec.id == u"land.raise" || spec.id == u"land.path") {
                button->menu()->addSeparator();
            }
            button->menu()->addAction(action);
            QObject::connect(action, &QAction::changed, button, [button] {
                button->setChecked(std::ranges::any_of(button->menu()->actions(), &QAction::isChecked));
            });
        }
    }
    return button;
}

/// It shows the move step, and its menu changes that.
QToolButton* makeStepButton(Workspace& workspace) {
    const Actions& actions = workspace.actions();
    auto* button = new QToolButton;
    button->setObjectName("snapStep");
    button->setAccessibleName(Text::tr("Snap step"));
    button->setToolTip(
        Text::tr("Snap step (%1 halves it, %2 doubles it)")
            .arg(actions.find("tool.halveStep")->shortcut().toString(QKeySequence::NativeText),
                 actions.find("tool.doubleStep")->shortcut().toString(QKeySequence::NativeText)));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    button->setMenu(new QMenu(button));
    addByIds(*button->menu(), actions, "tool.halveStep tool.doubleStep - tool.snapSteps");
    const auto follow = [button, &workspace] {
        button->setText(
            Text::tr("%1 m").arg(QLocale().toString(workspace.view().settings().moveStep, 'g', 5)));
    };
    follow();
    QObject::connect(&workspace.view(), &ViewState::settingsChanged, button, follow);
    return button;
}

} // namespace

QToolBar* makeToolBar(Workspace& workspace, const QList<QWidget*>& trailing) {
    const Actions& actions = workspace.actions();
    auto* add = new QToolButton;
    auto* bar = new FittingToolBar(*add);
    // Its name in the stored layout.
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const auto addButtons = [&](const QString& ids) {
        for (const QString& id : ids.split(u' ')) {
            bar->addDispensable(id == "-" ? bar->addSeparator() : addStandIn(*bar, actions.find(id)));
        }
    };
    addButtons("edit.undo edit.redo - tool.select tool.move tool.rotate tool.scale - tool.local "
               "tool.ownOrigins tool.snap");
    bar->addDispensable(bar->addWidget(makeStepButton(workspace)));
    addButtons("tool.surface");
    bar->addSeparator();
    add->setText(asShown(titleOf(Menu::Add)));
    add->setToolTip(add->text());
    add->setIcon(icon("add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setFocusPolicy(Qt::NoFocus);
    add->setMenu(new QMenu(add));
    fillFromActions(*add->menu(), Menu::Add, actions);
    listTypesInAddMenu(*add->menu(), workspace);
    bar->addWidget(add);
    bar->addWidget(makeDrawButton(actions));
    addButtons("- view.frameSelection view.isolate view.orthographic view.grid view.walk help.palette");
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    for (QWidget* widget : trailing) {
        bar->addWidget(widget);
    }
    return bar;
}

} // namespace diorama
