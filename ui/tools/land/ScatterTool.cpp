#include "ui/tools/land/ScatterTool.h"

#include "core/base/Text.h"
#include "ui/tools/land/BrushCursor.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

class ScatterTool::Strewing : public Gesture {
public:
    Strewing(ScatterTool& tool, bool erases)
        : m_tool(tool), m_workspace(tool.m_workspace), m_radius(tool.m_land.settings().radius) {
        const BrushSettings& settings = tool.m_land.settings();
        if (erases) {
            m_erasing.emplace(m_workspace.evaluated(), settings.mix);
        } else {
            m_adding.emplace(m_workspace.evaluated(), settings.mix, settings.rules, tool.m_seed,
                             meshesOf(m_workspace), m_workspace.shared().freshKeys());
        }
    }

    void move(const Pointer& pointer) override {
        constexpr double mostDabsAtOnce = 64;
        const std::optional<NodeHit> spot = m_spot = m_tool.surfaceAt(pointer.position);
        const double gap = spot && m_last ? glm::distance(spot->point, *m_last) : 0;
        if (!spot || m_isFull || (m_last && gap < dabSpacing * m_radius)) {
            return;
        }
        const qsizetype before = count();
        // The dabs in between follow the pointer's way on the screen, and so stay on the surfaces.
        const auto dabs = int(std::clamp(gap / (dabSpacing * m_radius), 1.0, mostDabsAtOnce));
        for (int index = 1; index <= dabs && !m_isFull; ++index) {
            const auto between =
                index == dabs
                    ? spot
                    : m_tool.surfaceAt(m_lastPixel + (pointer.position - m_lastPixel) * index / dabs);
            between ? dab(*between) : void();
        }
        m_last = spot->point;
        m_lastPixel = pointer.position;
        if (count() != before) {
            m_workspace.previews().show(edit());
        }
    }

    void finish() override {
        // Hundreds of outlines would hide what the next stroke is aimed at.
        const QList<Key> selected = m_workspace.selection().keys();
        if (count() > 0) {
            m_workspace.submit(edit());
        }
        m_workspace.previews().clear();
        m_workspace.selection().set(m_adding ? selected : m_workspace.selection().keys());
    }

    void cancel() override { m_workspace.previews().clear(); }
    void draw(Overlay& overlay) const override { m_tool.drawRing(overlay, m_spot); }
    QString hint() const override { return Text::tr("Let go: keep the stroke · Esc: cancel"); }
    Qt::CursorShape cursor() const override { return m_tool.cursor(); }

private:
    qsizetype count() const {
        return m_adding ? m_adding->count() : m_erasing ? m_erasing->keys().size() : 0;
    }
    Edit edit() const {
        return m_adding ? m_adding->edit() : Delete{m_erasing ? m_erasing->keys() : QList<Key>()};
    }

    void dab(const NodeHit& hit) {
        if (m_erasing) {
            m_erasing->dab(hit.point, m_radius);
        } else if (const Result<> done =
                       m_adding ? m_adding->dab(hit, m_radius, m_tool.surfaces()) : Result<>();
                   !done) {
            m_isFull = true;
            m_workspace.notices().post({Text::tr("The stroke ends here: %1.").arg(done.error())});
        }
    }

    ScatterTool& m_tool;
    Workspace& m_workspace;
    double m_radius;
    std::optional<Scattering> m_adding;
    std::optional<Unscattering> m_erasing;
    std::optional<NodeHit> m_spot;
    std::optional<glm::dvec3> m_last;
    QPointF m_lastPixel;
    bool m_isFull = false;
};

void ScatterTool::hover(const std::optional<Pointer>& pointer) {
    m_spot = pointer ? surfaceAt(pointer->position) : std::nullopt;
    m_erases = pointer ? pointer->modifiers.testFlag(Qt::ControlModifier) : m_erases;
}

void ScatterTool::click(const Pointer& press, bool /*isDouble*/) {
    if (const std::unique_ptr<Gesture> strewing = takes(press) ? beginDrag(press) : nullptr) {
        strewing->finish();
    }
}

std::unique_ptr<Gesture> ScatterTool::beginDrag(const Pointer& press) {
    m_erases = press.modifiers.testFlag(Qt::ControlModifier);
    if (!m_erases && m_land.settings().mix.keys.isEmpty()) {
        m_workspace.notices().post({Text::tr("First choose what to scatter, in the bar above the view.")});
        return nullptr;
    }
    auto strewing = std::make_unique<Strewing>(*this, m_erases);
    strewing->move(press);
    return strewing;
}

void ScatterTool::draw(Overlay& overlay) const {
    drawRing(overlay, m_spot);
}

void ScatterTool::drawRing(Overlay& overlay, const std::optional<NodeHit>& spot) const {
    if (!spot) {
        return;
    }
    BrushCursor cursor{spot->point, spot->normal, m_land.settings().radius, m_erases};
    if (m_workspace.shown().find(spot->key, Kind::Terrain)) {
        cursor.normal = {0, 1, 0};
        cursor.drape = [this](glm::dvec3 point) {
            return glm::dvec3(point.x, m_workspace.evaluated().land().groundAt(point).value_or(point.y),
                              point.z);
        };
    }
    cursor.draw(overlay, m_workspace.view().camera());
}

QString ScatterTool::hint() const {
    return Text::tr("Drag on a surface: scatter · Ctrl: take away · [ ]: radius · Esc: stop");
}

SurfaceLookup ScatterTool::surfaces() const {
    return [this](const Ray& ray, const QSet<Key>& ignored) {
        return m_workspace.picker().surfaceAlong(ray, ignored);
    };
}

std::optional<NodeHit> ScatterTool::surfaceAt(QPointF pixel) const {
    QSet<Key> lookedThrough;
    return surfaceUnderScatter(m_workspace.shown(), m_workspace.view().camera().rayThrough(pixel), surfaces(),
                               lookedThrough);
}

} // namespace diorama
