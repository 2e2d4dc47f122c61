#include "ui/viewport/batching/Figures.h"

#include "ui/workspace/OnScreen.h"
#include "ui/workspace/People.h"
#include "ui/workspace/ViewState.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama::drawing {
namespace {

constexpr QRgb scaleFigureColor = 0xe8622c;

/// In metres, of a figure of the usual height that faces -Z.
struct Limb {
    Kind kind;
    glm::dvec3 middle;
    glm::dvec3 size;
    bool isDark = false;
};

const std::array<Limb, 12> limbs{{{Kind::Sphere, {0, 1.675, 0}, {0.21, 0.25, 0.23}},
                                  {Kind::Sphere, {0, 1.685, -0.07}, {0.17, 0.08, 0.12}, true},
                                  {Kind::Cylinder, {0, 1.53, 0}, {0.1, 0.1, 0.1}},
                                  {Kind::Sphere, {0, 1.42, 0}, {0.5, 0.19, 0.23}},
                                  {Kind::Cylinder, {0, 1.15, 0}, {0.34, 0.56, 0.22}},
                                  {Kind::Sphere, {0, 0.88, 0}, {0.35, 0.2, 0.225}},
                                  {Kind::Cylinder, {-0.21, 1.11, 0}, {0.08, 0.62, 0.09}},
                                  {Kind::Cylinder, {0.21, 1.11, 0}, {0.08, 0.62, 0.09}},
                                  {Kind::Cylinder, {-0.09, 0.46, 0}, {0.14, 0.84, 0.15}},
                                  {Kind::Cylinder, {0.09, 0.46, 0}, {0.14, 0.84, 0.15}},
                                  {Kind::Box, {-0.09, 0.03, -0.05}, {0.13, 0.06, 0.26}, true},
                                  {Kind::Box, {0.09, 0.03, -0.05}, {0.13, 0.06, 0.26}, true}}};

struct ColoredFigure {
    Figure figure;
    QColor color;
};

/// A figure that moves costs a whole picture each time, so those that cannot be seen are left out.
QList<ColoredFigure> figuresInView(const ViewState& view, const People& people) {
    const OnScreen onScreen(view.camera());
    QList<ColoredFigure> figures;
    const auto add = [&](const std::optional<Figure>& figure, const QColor& color) {
        if (!figure || figures.size() == maxFigures || view.isAboveCut(figure->feet.y)) {
            return;
        }
        const Viewpoint& viewpoint = view.camera().viewpoint();
        const glm::dvec3 middle = figure->feet + glm::dvec3(0, figure->height / 2, 0);
        const glm::dvec3 fromEye = glm::abs(middle - viewpoint.eye()) / figure->height;
        const bool isAroundEye = std::hypot(fromEye.x, fromEye.z) < 0.2 && fromEye.y < 0.6;
        const bool isAhead = viewpoint.isOrthographic ||
                             glm::dot(middle - viewpoint.eye(), viewpoint.forward()) > -figure->height / 2;
        if (!isAroundEye && isAhead &&
            onScreen({middle - figure->height, middle + figure->height})
                .intersects({{}, view.camera().size()})) {
            figures.append({*figure, color});
        }
    };
    add(view.figure(), scaleFigureColor);
    for (const Other& other : people.others()) {
        add(other.peer == people.followed() ? std::nullopt : other.figure, people.colorOf(other.person));
    }
    return figures;
}

Node nodeOf(const Limb& limb, const ColoredFigure& shown, Key key) {
    const glm::dquat turn = facing(shown.figure.heading, 0);
    const double scale = shown.figure.height / usualFigureHeight;
    const Node node{.key = key,
                    .kind = limb.kind,
                    .transform = {shown.figure.feet + turn * limb.middle * scale, turn, limb.size * scale}};
    return node.with(Field::Color,
                     Color::fromRgb(shown.color.darker(limb.isDark ? 350 : 100).rgb() & 0xffffff));
}

} // namespace

Patch Figures::follow(const ViewState& view, const People& people) {
    const QList<NodeRef> old = std::exchange(m_nodes, {});
    for (const ColoredFigure& shown : figuresInView(view, people)) {
        for (const Limb& limb : limbs) {
            m_nodes.append(share(nodeOf(limb, shown, keyAt(m_nodes.size()))));
        }
    }
    Patch patch;
    for (qsizetype index = 0; index < std::max(old.size(), m_nodes.size()); ++index) {
        const Change change{old.value(index), m_nodes.value(index)};
        if (!change.before || !change.after || *change.before != *change.after) {
            patch.append(change);
        }
    }
    return patch;
}

Scene Figures::addedTo(Scene scene) const {
    for (const NodeRef& node : m_nodes) {
        scene.put(node);
    }
    for (const NodeRef& node : m_ghosts.nodes()) {
        scene.put(node);
    }
    return scene;
}

QSet<Key> Figures::keys() const {
    return {m_keys.begin(), m_keys.end()};
}

Key Figures::keyAt(qsizetype index) {
    if (index == m_keys.size()) {
        m_keys.append(m_freshKeys.next());
    }
    return m_keys[index];
}

} // namespace diorama::drawing
