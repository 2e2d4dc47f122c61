#include "ui/tools/land/SculptTool.h"

#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "ui/tools/land/BrushCursor.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QTimer>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// While the button is held and the pointer rests, the brush goes on working.
constexpr std::chrono::milliseconds restingDabInterval{120};

std::optional<Ground> const& groundOfTerrain(const Scene& scene, Key key) {
    static const std::optional<Ground> none;
    const Node* terrain = scene.find(key, Kind::Terrain);
    const auto geometry = terrain ? landGeometryOf(*terrain) : nullptr;
    // The scene holds it.
    return geometry ? geometry->ground : none;
}

Brush brushMeantBy(Brush chosen, Qt::KeyboardModifiers modifiers) {
    if (chosen != Brush::Paint && modifiers.testFlag(Qt::ShiftModifier)) {
        return Brush::Smooth;
    }
    if (chosen <= Brush::Lower && modifiers.testFlag(Qt::ControlModifier)) {
        return chosen == Brush::Raise ? Brush::Lower : Brush::Raise;
    }
    return chosen;
}

} // namespace

class SculptTool::Stroking : public Gesture {
public:
    Stroking(SculptTool& tool, Node stroke, const Spot& start)
        : m_tool(tool), m_workspace(tool.m_workspace), m_stroke(std::move(stroke)) {
        m_stroke.key = m_workspace.shared().freshKeys().next();
        m_resting.setInterval(restingDabInterval);
        m_resting.callOnTimeout([this] { extend(m_aim); });
        m_aim = {start.place.x, start.place.z};
        extend(m_aim);
    }

    void move(const Pointer& pointer) override {
        m_spot = m_tool.spotAt(pointer.position, m_stroke.parent);
        if (!m_spot) {
            m_resting.stop();
            return;
        }
        m_aim = {m_spot->place.x, m_spot->place.z};
        const double spacing = dabSpacing * m_stroke.get<float>(Field::Radius);
        const glm::dvec2 last = m_points.last();
        // A whole number of spacings, so that the dabs lie evenly however fast the pointer goes.
        if (const double gap = glm::distance(last, m_aim); gap >= spacing) {
            extend(glm::mix(last, m_aim, std::floor(gap / spacing) * spacing / gap));
        }
    }

    void finish() override {
        const bool isKept = !m_workspace.submit(edit()).isNull();
        m_workspace.previews().clear();
        emit m_workspace.people().dropped(isKept);
    }

    void cancel() override {
        m_workspace.previews().clear();
        emit m_workspace.people().dropped(false);
    }

    bool hasLostItsNodes() const override { return !m_workspace.shown().contains(m_stroke.parent); }
    void draw(Overlay& overlay) const override { m_tool.drawRing(overlay, m_spot); }
    QString hint() const override { return Text::tr("Let go: keep the stroke · Esc: cancel"); }
    Qt::CursorShape cursor() const override { return m_tool.cursor(); }

private:
    /// It goes after all strokes that have come meanwhile.
    Add edit() const {
        return {{share(m_stroke.with(Field::Points, m_points)
                           .with(Field::Order, orderAtEnd(m_workspace.shown(), m_stroke.parent)))}};
    }

    void extend(glm::dvec2 place) {
        const glm::vec2 point = glm::round(place * 1e3) / 1e3 + 0.0;
        Points points = m_points;
        if (points.size() == maxStrokePoints) {
            // Submitting moves the gesture, which must not begin a third.
            m_resting.stop();
            const Add full = edit();
            points.clear();
            m_points = {point};
            m_stroke.key = m_workspace.shared().freshKeys().next();
            m_workspace.submit(full);
        }
        m_points = points << point;
        const Add add = edit();
        m_workspace.previews().show(add);
        emit m_workspace.people().stroked(*add.nodes.first());
        m_resting.start();
    }

    SculptTool& m_tool;
    Workspace& m_workspace;
    Node m_stroke;
    Points m_points;
    std::optional<Spot> m_spot;
    glm::dvec2 m_aim{0};
    QTimer m_resting;
};

void SculptTool::hover(const std::optional<Pointer>& pointer) {
    m_spot = pointer ? spotAt(pointer->position) : std::nullopt;
    if (pointer) {
        const Brush brush = brushMeantBy(m_land.settings().brush, pointer->modifiers);
        m_isReversed = brush == Brush::Lower ||
                       (brush == Brush::Paint && pointer->modifiers.testFlag(Qt::ControlModifier));
    }
}

void SculptTool::click(const Pointer& press, bool /*isDouble*/) {
    if (const std::unique_ptr<Gesture> stroking = takes(press) ? beginDrag(press) : nullptr) {
        stroking->finish();
    }
}

std::unique_ptr<Gesture> SculptTool::beginDrag(const Pointer& press) {
    const std::optional<Spot> spot = spotAt(press.position);
    const std::optional<Node> stroke = spot ? strokeFrom(*spot, press.modifiers) : std::nullopt;
    return spot && stroke ? std::make_unique<Stroking>(*this, *stroke, *spot) : nullptr;
}

void SculptTool::draw(Overlay& overlay) const {
    drawRing(overlay, m_spot);
}

void SculptTool::drawRing(Overlay& overlay, const std::optional<Spot>& spot) const {
    const Scene& scene = m_workspace.previews().scene();
    const std::optional<Ground>& ground = groundOfTerrain(scene, spot ? spot->terrain : noKey);
    if (!spot || !ground) {
        return;
    }
    const glm::dmat4 world = worldMatrix(scene, spot->terrain);
    const auto drape = [&, fromWorld = glm::inverse(world)](glm::dvec3 point) {
        glm::dvec4 local = fromWorld * glm::dvec4(point, 1);
        const glm::dvec2 half = ground->grid.extent / 2.0;
        local.y = ground->heightAt(glm::clamp(glm::dvec2(local.x, local.z), -half, half)).value_or(local.y);
        return glm::dvec3(world * local);
    };
    BrushCursor{world * glm::dvec4(spot->place, 1), glm::normalize(glm::dvec3(world[1])),
                m_land.settings().radius, m_isReversed, drape}
        .draw(overlay, m_workspace.view().camera());
}

QString SculptTool::hint() const {
    switch (m_land.settings().brush) {
    case Brush::Raise:
        return Text::tr("Drag: raise · Ctrl: lower · Shift: smooth · [ ]: radius · Esc: stop");
    case Brush::Lower:
        return Text::tr("Drag: lower · Ctrl: raise · Shift: smooth · [ ]: radius · Esc: stop");
    case Brush::Smooth:
        return Text::tr("Drag: smooth · [ ]: radius · Esc: stop");
    case Brush::Flatten:
        return Text::tr(
            "Drag: flatten to the height where you begin · Shift: smooth · [ ]: radius · Esc: stop");
    case Brush::Paint:
        break;
    }
    return Text::tr("Drag: paint · Ctrl: rub out · [ ]: radius · Esc: stop");
}

std::optional<SculptTool::Spot> SculptTool::spotAt(QPointF pixel, Key onlyOn) const {
    const Scene& shown = m_workspace.shown();
    const Ray ray = m_workspace.view().camera().rayThrough(pixel);
    std::optional<Spot> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (Key key : onlyOn == noKey ? m_workspace.evaluated().land().keys() : QList{onlyOn}) {
        const std::optional<Ground>& ground = groundOfTerrain(shown, key);
        if (!ground || !isShown(shown, key) || !m_workspace.picker().isInView(key) ||
            !isInReach(m_workspace.previews(), key)) {
            continue;
        }
        const glm::dmat4 world = worldMatrix(shown, key);
        const glm::dmat4 fromWorld = glm::inverse(world);
        if (const auto place = ground->meetRay(fromWorld * glm::dvec4(ray.origin, 1),
                                               fromWorld * glm::dvec4(ray.direction, 0))) {
            if (const double distance = glm::distance(ray.origin, glm::dvec3(world * glm::dvec4(*place, 1)));
                distance < least) {
                least = distance;
                nearest = Spot{key, *place};
            }
        }
    }
    return nearest;
}

std::optional<Node> SculptTool::strokeFrom(const Spot& spot, Qt::KeyboardModifiers modifiers) const {
    const Scene& shown = m_workspace.shown();
    const BrushSettings& settings = m_land.settings();
    const Brush brush = brushMeantBy(settings.brush, modifiers);
    const bool needsMaterial = brush == Brush::Paint && !modifiers.testFlag(Qt::ControlModifier);
    const std::optional<Ground>& ground = groundOfTerrain(shown, spot.terrain);
    const auto refuse = [&](const QString& why) {
        m_workspace.notices().post({why});
        return std::nullopt;
    };
    if (!ground || isLocked(shown, spot.terrain)) {
        return refuse(Text::tr("“%1” is locked. Unlock it to shape or paint it.")
                          .arg(displayName(*shown.find(spot.terrain))));
    }
    if (needsMaterial && !shown.find(settings.material, Kind::Material)) {
        return refuse(Text::tr("First choose a material to paint with, in the bar above the view."));
    }
    const auto paints = std::span(ground->materials).subspan(size_t(GroundLayer::FirstPaint));
    if (needsMaterial && paints.back() != noKey && std::ranges::count(paints, settings.material) == 0) {
        return refuse(Workspace::tr("Nothing was changed: %1.").arg(limitBehind(LandProblem::TooManyPaints)));
    }
    // A smaller one could fall between the samples.
    const double radius =
        std::max(settings.radius / glm::length(glm::dvec3(worldMatrix(shown, spot.terrain)[0])),
                 ground->grid.step().x);
    return Node{.kind = Kind::Stroke, .parent = spot.terrain}
        .with(Field::Brush, QString::fromUtf8(choicesOf(Field::Brush)[size_t(brush)].name))
        .with(Field::Radius,
              std::clamp(float(radius), infoOf(Field::Radius).minimum, infoOf(Field::Radius).maximum))
        .with(Field::Strength, float(settings.strength))
        .with(Field::Level, brush == Brush::Flatten ? float(std::round(spot.place.y * 1e3) / 1e3) : 0.0F)
        .with(Field::Material, needsMaterial ? settings.material : noKey);
}

} // namespace diorama
