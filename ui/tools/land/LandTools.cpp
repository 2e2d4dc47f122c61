#include "ui/tools/land/LandTools.h"

#include "core/authoring/land/PathEditing.h"
#include "core/authoring/land/Things.h"
#include "ui/tools/ToolController.h"
#include "ui/tools/land/PathTool.h"
#include "ui/tools/land/ScatterTool.h"
#include "ui/tools/land/SculptTool.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/People.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

/// The selected prefabs and objects that can be copied. An instance with no change of its own stands for its
/// prefab.
QList<Key> selectedThings(const Workspace& workspace) {
    const Scene& shown = workspace.shown();
    QList<Key> things;
    for (Key key : workspace.selection().keys()) {
        things += shown.find(key, Kind::Prefab) ? QList{key} : QList<Key>();
    }
    for (Key key : selectedTops(workspace)) {
        const Node& node = *shown.find(key);
        if (node.kind == Kind::Instance && !node.has(Field::Overrides) &&
            node.transform.scale == glm::vec3(1)) {
            key = node.get<Key>(Field::Prefab);
        }
        if (!isLand(node.kind) && roleOf(node.kind) != KindRole::Marker && node.kind != Kind::Note &&
            !node.has(Field::Scattered) && !things.contains(key)) {
            things.append(key);
        }
    }
    return things;
}

bool hasTerrain(const Workspace& workspace) {
    return std::ranges::any_of(workspace.evaluated().land().keys(), [&](Key key) {
        return workspace.shown().find(key, Kind::Terrain) != nullptr;
    });
}

} // namespace

LandTools::LandTools(Workspace& workspace, ToolController& tools) : m_workspace(workspace), m_tools(tools) {
    connect(&tools, &ToolController::toolEnded, this, [this] {
        if (std::exchange(m_mode, Mode::Off) != Mode::Off) {
            m_current.clear();
            m_workspace.previews().clear();
            m_workspace.actions().refresh();
            emit changed();
        }
    });
    // What is half drawn was worked out for the scene as it was shown.
    connect(&workspace.previews(), &Previews::openedChanged, this, [this] {
        if (m_mode != Mode::Off) {
            m_tools.resetTool();
        }
    });
    connect(&workspace, &Workspace::modelSwapped, this, [this] { m_settings.mix = {}; });
    addBrushActions();
    addToggle("land.scatter", tr("Scatter"), "Shift+X", Mode::Scatter, [this] { return makeScatterTool(); });
    addPathActions();
}

void LandTools::setSettings(const BrushSettings& settings) {
    m_settings = settings;
    m_settings.radius = std::clamp(settings.radius, smallestBrush, largestBrush);
    m_settings.strength = std::clamp(settings.strength, 0.01, 1.0);
    m_tools.refreshTool();
    emit changed();
}

bool LandTools::isBrushKey(const QKeyEvent& event) {
    return QList{Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_BraceLeft, Qt::Key_BraceRight}.contains(
        Qt::Key(event.key()));
}

void LandTools::pressBrushKey(const QKeyEvent& event) {
    BrushSettings settings = m_settings;
    const bool isUp = event.key() == Qt::Key_BracketRight || event.key() == Qt::Key_BraceRight;
    if (event.key() == Qt::Key_BraceLeft || event.key() == Qt::Key_BraceRight) {
        settings.strength = std::round(settings.strength * 10 + (isUp ? 1 : -1)) / 10;
    } else {
        settings.radius = std::round(settings.radius * (isUp ? 125 : 80)) / 100;
    }
    setSettings(settings);
}

void LandTools::addToggle(const QString& id, const QString& text, const char* shortcut, Mode mode,
                          const std::function<std::unique_ptr<Tool>()>& make) {
    const auto toggle = [this, id, mode, make] {
        if (m_current == id) {
            m_tools.resetTool();
        } else if (std::unique_ptr<Tool> tool = m_workspace.people().allowsEditing() ? make() : nullptr) {
            // Going from one brush to the next must not close the bar, and shift the view, in between.
            m_mode = Mode::Off;
            m_workspace.previews().clear();
            m_tools.setTool(std::move(tool));
            m_current = id;
            m_mode = mode;
            emit changed();
        }
        m_workspace.actions().refresh();
    };
    m_workspace.actions().add({id, text, {Menu::Tools, 16, tr("Land")}, shortcut, "", toggle, {}, [this, id] {
                                   return m_current == id;
                               }});
}

void LandTools::addBrushActions() {
    const auto add = [this](Brush brush, const QString& text, const char* shortcut) {
        const std::string_view name = choicesOf(Field::Brush)[size_t(brush)].name;
        addToggle("land." + QString::fromUtf8(name), text, shortcut, Mode::Sculpt,
                  [this, brush]() -> std::unique_ptr<Tool> {
                      if (!hasTerrain(m_workspace)) {
                          m_workspace.notices().post(
                              {tr("There is no terrain yet. Add > Terrain makes one.")});
                          return nullptr;
                      }
                      m_settings.brush = brush;
                      return std::make_unique<SculptTool>(m_workspace, *this);
                  });
    };
    add(Brush::Raise, tr("Raise the Ground"), "Shift+N");
    add(Brush::Lower, tr("Lower the Ground"), "");
    add(Brush::Smooth, tr("Smooth the Ground"), "");
    add(Brush::Flatten, tr("Flatten the Ground"), "");
    add(Brush::Paint, tr("Paint the Ground"), "Shift+M");
}

void LandTools::addPathActions() {
    const auto drawing = [this](const Node& path) {
        return [this, path] { return std::make_unique<PathTool>(m_workspace, path); };
    };
    const Node path{.kind = Kind::Path};
    addToggle("land.path", tr("Draw a Path"), "Shift+C", Mode::Path, drawing(path));
    addToggle("land.road", tr("Draw a Road"), "", Mode::Path,
              drawing(path.with(Field::Name, tr("Road"))
                          .with(Field::Carries, QString("road"))
                          .with(Field::Width, 4.0F)
                          .with(Field::Roughness, 1.0F)
                          .with(Field::Smooth, true)
                          .with(Field::LevelsGround, true)));
    addToggle("land.wall", tr("Draw a Wall along a Path"), "", Mode::Path,
              drawing(path.with(Field::Name, tr("Wall"))
                          .with(Field::Carries, QString("wall"))
                          .with(Field::Width, 0.4F)));
    addToggle("land.repeat", tr("Repeat the Selection along a Path"), "", Mode::Path,
              [this] { return makeRepeatingTool(); });

    const auto activePoint = [this] {
        return m_workspace.shown().find(m_workspace.selection().active(), Kind::Point);
    };
    m_workspace.actions().add({"object.insertPoint",
                               tr("Insert a Point"),
                               {Menu::Object, 12},
                               "Ins",
                               "point",
                               [this, activePoint] {
                                   m_workspace.submitOrTell(
                                       insertingPoint(m_workspace.shown(), activePoint()->key,
                                                      m_workspace.shared().freshKeys().next()));
                               },
                               [activePoint] { return activePoint() != nullptr; }});
}

std::unique_ptr<Tool> LandTools::makeRepeatingTool() {
    const QList<Key> things = selectedThings(m_workspace);
    if (things.size() != 1) {
        m_workspace.notices().post(
            {tr("First select the one object to repeat, such as a lamp or a piece of fence.")});
        return nullptr;
    }
    const Node& thing = *m_workspace.shown().find(things.first());
    const glm::dvec3 size = sizeOfThing(m_workspace.evaluated(), thing.key, meshesOf(m_workspace));
    const bool isPiece = isLongAndThin(size);
    const Node path =
        Node{noKey, Kind::Path, tr("Path of %1").arg(displayName(thing).left(80))}
            .with(Field::EndToEnd, isPiece)
            .with(Field::Upright, !isPiece)
            .with(Field::Spacing,
                  float(std::clamp(std::ceil(2 * std::max({size.x, size.y, size.z})), 1.0, 1000.0)));
    return std::make_unique<PathTool>(m_workspace, path, thing.key);
}

std::unique_ptr<Tool> LandTools::makeScatterTool() {
    if (const QList<Key> things = selectedThings(m_workspace); !things.isEmpty()) {
        m_settings.mix = {m_workspace.shown(), things};
    }
    return std::make_unique<ScatterTool>(m_workspace, *this);
}

} // namespace diorama
