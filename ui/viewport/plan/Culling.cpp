#include "ui/viewport/plan/Culling.h"

namespace diorama::drawing {
namespace {

struct Seen {
    Batch::Form form;
    quint32 member;
    /// Any measure that grows with the distance.
    float depth;
};

Level levelFor(double pixels, qsizetype triangles, const Quality& quality) {
    if (pixels < quality.speckBelow) {
        return Level::Dot;
    }
    for (Level level : {Level::Coarse, Level::Medium, Level::Fine}) {
        const int cells = cellsOf(level);
        if (pixels < quality.coarseBelow * double(cells) / cellsOf(Level::Coarse)) {
            return triangles >= qsizetype{2} * cells * cells ? level : Level::Full;
        }
    }
    return Level::Full;
}

template <typename Wants, typename Take>
void forEachSeen(const Culling& culling, Wants wants, Take take) {
    const std::array<glm::dvec4, 6> planes = culling.sight.planes();
    const glm::dvec4 divisorRow = glm::transpose(culling.sight.matrix())[3];
    const double pixelsPerRadius = 2 * culling.sight.pixelsPerMetre();
    const std::vector<Footprint>& footprints = culling.instances.footprints();
    for (quint32 slot = 0; slot < footprints.size(); ++slot) {
        const Footprint& shape = footprints[slot];
        if (shape.radius == 0 || !wants(shape)) {
            continue;
        }
        const auto along = [&](const glm::dvec4& row) {
            return row.x * shape.center.x + row.y * shape.center.y + row.z * shape.center.z + row.w;
        };
        bool isInside = true;
        for (size_t side = 0; isInside && side < planes.size(); ++side) {
            isInside = along(planes[side]) > -shape.radius;
        }
        if (isInside) {
            const double pixels = shape.radius * pixelsPerRadius / std::max(along(divisorRow), 1e-30);
            const Level level = levelFor(pixels, culling.traits[shape.look].triangles, culling.quality);
            take(shape, Seen{{shape.look, level, shape.isMirrored && level != Level::Dot, shape.isFaded},
                             slot | quint32(shape.marks.outline) << 24,
                             float(along(planes[4]))});
        }
    }
}

class Gatherer {
public:
    explicit Gatherer(const Culling& culling) : m_numbers(culling.traits.size() * levelCount * 4) {}

    void add(const Seen& seen) {
        const Batch::Form& form = seen.form;
        quint32& number =
            m_numbers[(form.look * levelCount + size_t(form.level)) * 4 + form.isMirrored * 2 + form.isFaded];
        if (number == 0) {
            m_batches.push_back({form, {}});
            number = quint32(m_batches.size());
        }
        m_batches[number - 1].members.push_back(seen.member);
    }

    Batches take() { return std::move(m_batches); }

private:
    /// For each form, its place in the batches counting from 1.
    std::vector<quint32> m_numbers;
    Batches m_batches;
};

Batches backToFront(const Culling& culling, std::vector<Seen> glass) {
    std::stable_sort(glass.begin(), glass.end(),
                     [](const Seen& a, const Seen& b) { return a.depth > b.depth; });
    Batches inOrder;
    Gatherer byLook(culling);
    for (const Seen& seen : glass) {
        byLook.add(seen);
        if (inOrder.size() <= maxGlassBatches) {
            if (inOrder.empty() || inOrder.back().form != seen.form) {
                inOrder.push_back({seen.form, {}});
            }
            inOrder.back().members.push_back(seen.member);
        }
    }
    return inOrder.size() <= maxGlassBatches ? inOrder : byLook.take();
}

} // namespace

Visible Culling::visible() const {
    Gatherer solid(*this);
    std::vector<Seen> glass;
    bool glows = false;
    forEachSeen(
        *this, [](const Footprint&) { return true; },
        [&](const Footprint& shape, const Seen& seen) {
            glows = glows || shape.glows || traits[shape.look].glows;
            if (shape.isFaded || traits[shape.look].hasGlass) {
                glass.push_back(seen);
            }
            if (!shape.isFaded) {
                solid.add(seen);
            }
        });
    return {solid.take(), backToFront(*this, std::move(glass)), glows};
}

Batches Culling::shadowCasters() const {
    Gatherer casters(*this);
    forEachSeen(
        *this, [](const Footprint& shape) { return shape.castsShadow; },
        [&](const Footprint&, const Seen& seen) {
            // A dot's shadow would be lost in the blur.
            if (seen.form.level != Level::Dot) {
                casters.add(seen);
            }
        });
    return casters.take();
}

Batches Culling::marked(Mark mark, Bounds& bounds) const {
    Gatherer found(*this);
    forEachSeen(
        *this, [mark](const Footprint& shape) { return shape.marks.has(mark); },
        [&](const Footprint& shape, const Seen& seen) {
            bounds.include(Bounds{shape.center - shape.halfSize, shape.center + shape.halfSize});
            found.add(seen);
        });
    return found.take();
}

} // namespace diorama::drawing
