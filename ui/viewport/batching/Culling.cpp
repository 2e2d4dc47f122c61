#include "ui/viewport/batching/Culling.h"

#include "ui/viewport/batching/LampMaps.h"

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

/// Dots are thinned out once there is more than one shape in view for this many of a quality's triangles.
constexpr qsizetype trianglesPerDot = 4;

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

/// A dot fills a pixel however small its shape is. So a crowd keeps its true cover if each dot's chance to be
/// drawn is the share that its shape would fill. The same ones are drawn in every frame.
bool survivesThinning(const InView& dot, double dotBelow) {
    const double lot = double(dot.slot * 2654435769U) / std::numeric_limits<quint32>::max();
    return dot.pixels * dot.pixels >= lot * dotBelow * dotBelow;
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
            found.push_back(
                {slot, float(shape.isAlwaysWhole ? 1e9 : std::min(pixels, 1e9)), float(along(planes[4]))});
        }
    }
    return found;
}

/// Returns about how many triangles they come to.
template <typename Wants, typename Take>
qsizetype forEachSeen(const Culling& culling, Wants wants, Take take) {
    std::vector<InView> inView = findInView(culling, wants);
    const std::vector<Footprint>& footprints = culling.instances.footprints();
    const auto trianglesOf = [&](const InView& each) {
        return culling.traits[footprints[each.slot].keyIndex].triangles;
    };
    const double dotBelow = culling.quality.dotBelow;
    qsizetype budget = culling.quality.triangles;
    if (std::ssize(inView) * trianglesPerDot > budget) {
        std::erase_if(inView, [&](const InView& each) { return !survivesThinning(each, dotBelow); });
        // So many dots are a load of their own.
        budget -= std::min<qsizetype>(std::ssize(inView), budget / 2);
    }
    const auto costWith = [&](double haste) {
        qsizetype cost = 0;
        for (const InView& each : inView) {
            cost += costOf(levelFor(each.pixels, trianglesOf(each), dotBelow, haste), trianglesOf(each));
        }
        return cost;
    };
    double haste = 1;
    qsizetype cost = costWith(haste);
    while (cost > budget && haste < maxHaste) {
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

void merge(Batches& batches, const Batches& more) {
    for (const Batch& batch : more) {
        if (const auto same = std::ranges::find(batches, batch.form, &Batch::form); same != batches.end()) {
            same->members.insert(same->members.end(), batch.members.begin(), batch.members.end());
        } else {
            batches.push_back(batch);
        }
    }
}

Visible Culling::visible() const {
    Gatherer solid(*this);
    std::vector<Seen> glass;
    bool glows = false;
    const qsizetype triangles = forEachSeen(
        *this, [](const Footprint&) { return true; },
        [&](const Footprint& shape, Seen seen) {
            seen.member |= instances.isDimmed(shape.marks) ? 0xffU << 24 : 0;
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

Batches Culling::lampCasters(const Lamp& lamp, quint8 square) const {
    Gatherer casters(*this);
    forEachSeen(
        *this, [&](const Footprint& shape) { return shadesLamp(instances, shape, lamp); },
        [&](const Footprint&, Seen seen) {
            if (seen.form.level != Level::Dot) {
                seen.member = (seen.member & 0xffffff) | quint32(square) << 24;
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
            seen.member = (seen.member & 0xffffff) | quint32(shape.marks.tint | shape.marks.wash) << 24;
            found.add(seen);
        });
    return found.take();
}

} // namespace diorama::drawing
