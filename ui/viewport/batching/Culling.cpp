#include "ui/viewport/batching/Culling.h"

namespace diorama::drawing {
namespace {

struct Seen {
    Batch::Form form;
    quint32 member;
    /// Any measure that grows with the distance.
    float depth;
};

/// What an instance costs beside its triangles, in triangles.
constexpr qsizetype instanceOverhead = 8;
constexpr qsizetype blockTriangles = 12;
constexpr double coarsePerDot = 8;
/// Beyond this a slow frame is better than a picture of squares.
constexpr double maxHaste = 40;

struct InView {
    quint32 slot;
    float pixels;
    float depth;
};

qsizetype costOf(Level level, qsizetype triangles) {
    if (level == Level::Dot) {
        return 0;
    }
    if (level == Level::Block) {
        return instanceOverhead + blockTriangles;
    }
    const qsizetype cells = cellsOf(level);
    return instanceOverhead + (level == Level::Full ? triangles : std::min(triangles, 3 * cells * cells));
}

/// `haste` is how many times its due size a shape must have for a level.
Level levelFor(double pixels, qsizetype triangles, double dotBelow, double haste) {
    if (pixels < dotBelow * std::max(haste / 2.5, 1.0)) {
        return Level::Dot;
    }
    if (pixels < dotBelow * haste && triangles > blockTriangles) {
        return Level::Block;
    }
    for (Level level : {Level::Coarse, Level::Medium, Level::Fine}) {
        const int cells = cellsOf(level);
        if (pixels < dotBelow * haste * coarsePerDot * cells / cellsOf(Level::Coarse)) {
            return isWorthCoarsening(triangles, level) ? level : Level::Full;
        }
    }
    return Level::Full;
}

template <typename Wants>
std::vector<InView> findInView(const Culling& culling, Wants wants) {
    const std::array<glm::dvec4, 6> planes = culling.frustum.planes();
    const glm::dvec4 divisorRow = glm::transpose(culling.frustum.matrix())[3];
    const double pixelsPerRadius = 2 * culling.frustum.pixelsPerMetre();
    const std::vector<Footprint>& footprints = culling.instances.footprints();
    std::vector<InView> found;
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
            const double pixels = shape.radius * pixelsPerRadius / std::max(along(divisorRow), 1e-9);
            found.push_back({slot, float(std::min(pixels, 1e9)), float(along(planes[4]))});
        }
    }
    return found;
}

/// Returns about how many triangles they come to.
template <typename Wants, typename Take>
qsizetype forEachSeen(const Culling& culling, Wants wants, Take take) {
    const std::vector<InView> inView = findInView(culling, wants);
    const std::vector<Footprint>& footprints = culling.instances.footprints();
    const auto trianglesOf = [&](const InView& each) {
        return culling.traits[footprints[each.slot].keyIndex].triangles;
    };
    const double dotBelow = culling.quality.dotBelow;
    const auto costWith = [&](double haste) {
        qsizetype cost = 0;
        for (const InView& each : inView) {
            cost += costOf(levelFor(each.pixels, trianglesOf(each), dotBelow, haste), trianglesOf(each));
        }
        return cost;
    };
    double haste = 1;
    qsizetype cost = costWith(haste);
    while (cost > culling.quality.triangles && haste < maxHaste) {
        haste *= 1.4;
        cost = costWith(haste);
    }
    for (const InView& each : inView) {
        const Footprint& shape = footprints[each.slot];
        const Level level = levelFor(each.pixels, trianglesOf(each), dotBelow, haste);
        take(shape, Seen{{shape.keyIndex, level, shape.isMirrored && level != Level::Dot, shape.isFaded},
                         each.slot | quint32(shape.marks.outline) << 24,
                         each.depth});
    }
    return cost;
}

class Gatherer {
public:
    explicit Gatherer(const Culling& culling) : m_numbers(culling.traits.size() * levelCount * 4) {}

    void add(const Seen& seen) {
        const Batch::Form& form = seen.form;
        quint32& number = m_numbers[(form.keyIndex * levelCount + size_t(form.level)) * 4 +
                                    form.isMirrored * 2 + form.isFaded];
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
    Gatherer byBatchKey(culling);
    for (const Seen& seen : glass) {
        byBatchKey.add(seen);
        if (inOrder.size() <= maxGlassBatches) {
            if (inOrder.empty() || inOrder.back().form != seen.form) {
                inOrder.push_back({seen.form, {}});
            }
            inOrder.back().members.push_back(seen.member);
        }
    }
    return inOrder.size() <= maxGlassBatches ? inOrder : byBatchKey.take();
}

} // namespace

Batches sliceOf(const Batches& batches, int index, int count) {
    Batches slice;
    size_t turn = 0;
    for (const Batch& batch : batches) {
        Batch part{batch.form, {}};
        std::ranges::copy_if(batch.members, std::back_inserter(part.members),
                             [&](quint32) { return int(turn++ % size_t(count)) == index; });
        if (!part.members.empty()) {
            slice.push_back(std::move(part));
        }
    }
    return slice;
}

Visible Culling::visible() const {
    Gatherer solid(*this);
    std::vector<Seen> glass;
    bool glows = false;
    const qsizetype triangles = forEachSeen(
        *this, [](const Footprint&) { return true; },
        [&](const Footprint& shape, const Seen& seen) {
            glows = glows || shape.glows || traits[shape.keyIndex].glows;
            if (shape.isFaded || traits[shape.keyIndex].hasGlass) {
                glass.push_back(seen);
            }
            if (!shape.isFaded) {
                solid.add(seen);
            }
        });
    return {solid.take(), backToFront(*this, std::move(glass)), glows, triangles};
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

Batches Culling::tinted(Bounds& bounds) const {
    Gatherer found(*this);
    forEachSeen(
        *this, [](const Footprint& shape) { return shape.marks.tint != 0; },
        [&](const Footprint& shape, Seen seen) {
            bounds.include(Bounds{shape.center - shape.halfSize, shape.center + shape.halfSize});
            seen.member = (seen.member & 0xffffff) | quint32(shape.marks.tint) << 24;
            found.add(seen);
        });
    return found.take();
}

} // namespace diorama::drawing
