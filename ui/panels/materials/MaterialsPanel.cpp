#include "ui/panels/materials/MaterialsPanel.h"

#include "core/authoring/Texture.h"
#include "ui/import_export/ImportingMaterials.h"
#include "ui/panels/materials/MaterialActions.h"
#include "ui/panels/materials/MaterialChooser.h"
#include "ui/panels/materials/MaterialListModel.h"
#include "ui/panels/materials/SwatchGrid.h"
#include "ui/tools/ToolController.h"
#include "ui/tools/eyedropper/EyedropperTool.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/People.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

const QStringList makingActions{"material.new", "material.fromLook", "material.import"};

} // namespace

MaterialsPanel::MaterialsPanel(ImportExportContext& context, ToolController& tools, QWidget* viewport)
    : m_context(context), m_workspace(context.workspace), m_tools(tools), m_users(m_workspace.previews()),
      m_drops(m_workspace, context.window, viewport), m_grid(new SwatchGrid(m_workspace)),
      m_search(new SearchField(tr("Find a material"), [this](QKeyEvent& key) { steer(key); })),
      m_throttle(new Throttle(
          *this, [this] { refresh(); }, Throttle::Clicks::CatchUp)) {
    addMaterialActions(context);
    addEyedropper();
    QToolButton* add = iconButton("add", tr("Make or remove materials"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    fillMenu(*add->menu(), noKey);
    QToolButton* pick = iconButton("eyedropper", tr("Pick Material from Object"));
    pick->setDefaultAction(m_workspace.actions().find("material.pick"));
    layOutPanel(*this, {m_search, pick, add}, *m_grid)->addWidget(makeFooter());
    setAcceptDrops(true);

    m_grid->setCaptions([this](Key material) { return captionOf(material); });
    m_grid->setOwnKeys({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space, Qt::Key_F2, Qt::Key_Delete,
                        Qt::Key_Backspace, Qt::CTRL | Qt::Key_D});
    connect(m_search, &QLineEdit::textChanged, m_grid, &SwatchGrid::search);
    connect(m_grid, &SwatchGrid::chosen, this, &MaterialsPanel::inspect);
    connect(m_grid, &SwatchGrid::doubleChosen, this, &MaterialsPanel::assign);
    connect(m_grid, &SwatchGrid::keyPressed, this, &MaterialsPanel::actOnKey);
    connect(m_grid, &SwatchGrid::menuRequested, this, [this](Key material, QPoint position) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu, material);
        menu->popup(position);
    });
    connect(m_grid, &SwatchGrid::cursorMoved, m_throttle, &Throttle::request);
    connect(&m_users, &MaterialUsers::changed, m_throttle, &Throttle::request);
    connect(&m_workspace, &Workspace::changed, m_throttle, &Throttle::request);
    connect(&m_workspace.people(), &People::readOnlyChanged, m_throttle, &Throttle::request);
    connect(&m_workspace.selection(), &Selection::changed, this, &MaterialsPanel::followSelection);
    followSelection();
}

void MaterialsPanel::addEyedropper() {
    const auto picked = [this](Key material) {
        inspect(material);
        QMetaObject::invokeMethod(
            this, [this] { m_tools.resetTool(); }, Qt::QueuedConnection);
    };
    const auto toggle = [this, picked] {
        const bool wasPicking = m_isPicking;
        wasPicking ? m_tools.resetTool()
                   : m_tools.setTool(std::make_unique<EyedropperTool>(m_workspace, picked));
        m_isPicking = !wasPicking;
        m_workspace.actions().refresh();
    };
    m_workspace.actions().add({.id = "material.pick",
                               .text = tr("Pick Material from Object"),
                               .group = {Menu::Tools, 45},
                               .icon = "eyedropper",
                               .run = toggle,
                               .isChecked = [this] { return m_isPicking; }});
    connect(&m_tools, &ToolController::toolEnded, this, [this] {
        m_isPicking = false;
        m_workspace.actions().refresh();
    });
}

QWidget* MaterialsPanel::makeFooter() {
    auto* footer = new QWidget;
    auto* line = new QHBoxLayout(footer);
    line->setContentsMargins(8, 4, 8, 6);
    m_assign = new QPushButton;
    m_assign->setAccessibleName(tr("Assign to Selection"));
    m_assign->setFocusPolicy(Qt::TabFocus);
    m_assign->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line->addWidget(m_assign);
    connect(m_assign, &QPushButton::clicked, this, [this] { assign(m_grid->current()); });
    return footer;
}

void MaterialsPanel::steer(QKeyEvent& key) {
    m_grid->setFocus();
    if (key.key() == Qt::Key_Escape) {
        m_search->clear();
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        inspect(m_grid->current());
    }
}

void MaterialsPanel::actOnKey(QKeyCombination key) {
    const Key material = m_grid->current();
    if (material == noKey) {
        return;
    }
    switch (key.key()) {
    case Qt::Key_Space:
        return inspect(material);
    case Qt::Key_F2:
        return startRenaming();
    case Qt::Key_D:
        return duplicateMaterial(m_workspace, material);
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return deleteMaterial(m_workspace, material);
    default:
        return assign(material);
    }
}

void MaterialsPanel::addActionsTo(QMenu& menu, const QStringList& ids) {
    menu.addSeparator();
    for (const QString& id : ids) {
        if (QAction* action = m_workspace.actions().find(id)) {
            menu.addAction(action);
        }
    }
}

void MaterialsPanel::fillMenu(QMenu& menu, Key material) {
    if (material == noKey) {
        addActionsTo(menu, makingActions);
        addActionsTo(menu, {"material.removeUnused"});
        return;
    }
    // The library's actions are for what is selected.
    inspect(material);
    const auto add = [&](const QString& text, const QString& iconName, bool isEnabled, auto run) {
        menu.addAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this, run)->setEnabled(isEnabled);
    };
    const bool mayEdit = !m_workspace.people().isReadOnly();
    const bool isInScene = m_workspace.shown().contains(material);
    refresh();
    add(m_assign->text(), "material", m_assign->isEnabled(), [this, material] { assign(material); });
    add(tr("Select Objects That Use It"), "select", m_users.count(material) > 0,
        [this, material] { selectUsersOfMaterial(m_workspace, material); });
    add(tr("Replace With…"), "", mayEdit && m_workspace.draft().scene.userCount(material) > 0,
        [this, material] {
            chooseMaterial(
                m_workspace, *m_search, noKey,
                [this, material](Key other) { replaceMaterial(m_workspace, material, other); }, {},
                tr("Replace With…"));
        });
    menu.addSeparator();
    add(tr("Duplicate"), "duplicate", mayEdit,
        [this, material] { duplicateMaterial(m_workspace, material); });
    add(tr("Rename"), "rename", mayEdit && isInScene, [this] { startRenaming(); });
    add(tr("Delete"), "delete", mayEdit && isInScene,
        [this, material] { deleteMaterial(m_workspace, material); });
    if (isInScene) {
        addActionsTo(menu, {"library.saveResource", "library.updateResource"});
    }
}

void MaterialsPanel::followSelection() {
    const Key active = m_workspace.selection().active();
    if (!m_workspace.shown().find(active, Kind::Material)) {
        m_objects = m_workspace.selection().keys();
    } else if (active != m_grid->current()) {
        m_grid->setCurrent(active);
        if (m_grid->current() == noKey) {
            m_search->clear();
            m_grid->setCurrent(active);
        }
    }
    m_throttle->request();
}

void MaterialsPanel::refresh() {
    const Node* only = m_objects.size() == 1 ? m_workspace.shown().find(m_objects.first()) : nullptr;
    const bool hasObjects = m_objects.size() > 1 || (only && !isResource(only->kind));
    const QString name =
        only ? fontMetrics().elidedText(displayName(*only), Qt::ElideMiddle, width() / 2) : "";
    m_assign->setText(!hasObjects ? tr("Assign to Selection")
                      : only      ? tr("Assign to %1").arg(withoutMnemonics(name))
                                  : tr("Assign to %Ln Object(s)", nullptr, int(m_objects.size())));
    m_assign->setEnabled(hasObjects && m_grid->current() != noKey && !m_workspace.people().isReadOnly());
    m_grid->viewport()->update();
}

QString MaterialsPanel::captionOf(Key material) const {
    if (const int count = m_users.count(material); count > 0) {
        return tr("%Ln object(s)", nullptr, count);
    }
    const Scene& stored = m_workspace.draft().scene;
    if (stored.userCount(material) > 0 && stored.find(stored.firstUserOf(material), Kind::Stroke)) {
        return tr("painted");
    }
    return !stored.contains(material)       ? tr("built in")
           : stored.userCount(material) > 0 ? tr("in a prefab")
                                            : tr("unused");
}

void MaterialsPanel::inspect(Key material) {
    if (m_workspace.shown().find(material, Kind::Material)) {
        m_workspace.selection().set({material});
    } else if (m_workspace.shown().find(m_workspace.selection().active(), Kind::Material)) {
        // A grid material that is not in the scene yet has nothing to edit, and the last one is not meant.
        m_workspace.selection().set(objectsAmong(m_workspace.shown(), m_objects));
    }
}

void MaterialsPanel::assign(Key material) {
    const QList<Key> objects = objectsAmong(m_workspace.shown(), m_objects);
    assignMaterial(m_workspace, {surfacesUnder(m_workspace.shown(), objects)}, material);
    if (!objects.isEmpty()) {
        m_workspace.selection().set(objects);
    }
}

void MaterialsPanel::startRenaming() {
    if (m_workspace.shown().contains(m_grid->current()) && m_workspace.people().allowsEditing()) {
        m_grid->startRenaming([this](Key material, const QString& name) {
            m_workspace.submit(Set{{material}, Field::Name, name});
        });
    }
}

void MaterialsPanel::dragEnterEvent(QDragEnterEvent* event) {
    // Models are left to the window, which imports them.
    const QStringList paths = localPathsIn(*event->mimeData());
    const QStringList models = importSuffixes();
    if (!paths.isEmpty() &&
        std::ranges::none_of(paths, [&](const QString& path) { return models.contains(suffixOf(path)); })) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MaterialsPanel::dropEvent(QDropEvent* event) {
    importMaterialsFrom(m_context, localPathsIn(*event->mimeData()), {}, ModelsBeside::Ignore);
    // Never a move, which would have the file manager delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace diorama
