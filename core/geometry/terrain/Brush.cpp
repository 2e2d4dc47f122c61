#include "core/geometry/terrain/Brush.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama {
namespace {

using TileFloats = std::array<float, samplesInTile>;

/// What a dab costs whatever its size, in samples.
constexpr double workOfAnyDab = 2000;
constexpr int widestBlur = 16;

double dabsUpTo(const Stroke& stroke, qsizetype point) {
    const double gap =
        point == 0 ? 0
                   : glm::distance(glm::dvec2(stroke.points[point - 1]), glm::dvec2(stroke.points[point]));
    // A gap that is a little too wide, through rounding, gets no dab in its middle.
    return std::max(std::ceil(gap / (dabSpacing * stroke.radius) - 0.1), 1.0);
}

class Dabs {
public:
    Dabs(const Stroke& stroke, const TerrainGrid& grid)
        : m_grid(grid), m_radius(stroke.radius), m_strength(stroke.strength) {
        for (qsizetype point = 0; point < stroke.points.size(); ++point) {
            const glm::dvec2 from = stroke.points[std::max<qsizetype>(point - 1, 0)];
            const auto count = int(dabsUpTo(stroke, point));
            for (int dab = 1; dab <= count; ++dab) {
                m_places.push_back(glm::mix(from, glm::dvec2(stroke.points[point]), double(dab) / count));
            }
        }
    }

    std::vector<TileMark> marks() const {
        std::vector<TileMark> marks;
        marks.reserve(m_places.size());
        for (glm::dvec2 place : m_places) {
            marks.push_back({samplesUnder(place), digestOfValues(place)});
        }
        return marks;
    }

    /// For each sample, the sum of the dabs' weights.
    TileFloats summed(const TileWork& work) const {
        return combined(work, [](float sum, float weight) { return sum + weight; });
    }

    /// For each sample, how far it gets if each dab takes it its weight's share of the rest of the way.
    TileFloats compounded(const TileWork& work) const {
        return combined(work, [](float share, float weight) { return share + (1 - share) * weight; });
    }

private:
    GridRect samplesUnder(glm::dvec2 place) const {
        return m_grid.within(place - m_radius, place + m_radius);
    }

    template <typename Combine>
    TileFloats combined(const TileWork& work, Combine combine) const {
        TileFloats effect{};
        // In radii.
        const glm::vec2 step = m_grid.step() / m_radius;
        for (size_t mark : work.marks) {
            const GridRect samples = samplesUnder(m_places[mark]) & work.samples;
            const glm::vec2 first = (m_grid.placeOf(samples.min) - m_places[mark]) / m_radius;
            const glm::ivec2 size = samples.size();
            for (int row = 0; row < size.y; ++row) {
                const float z = first.y + float(row) * step.y;
                float* values = &effect[indexInTile(samples.min + glm::ivec2(0, row))];
                for (int column = 0; column < size.x; ++column) {
                    const float x = first.x + float(column) * step.x;
                    const float inside = std::max(1 - x * x - z * z, 0.0F);
                    values[column] = combine(values[column], m_strength * inside * inside);
                }
            }
        }
        return effect;
    }

    TerrainGrid m_grid;
    double m_radius;
    float m_strength;
    std::vector<glm::dvec2> m_places;
};

int blurReachOf(const Stroke& stroke, const TerrainGrid& grid) {
    return int(std::clamp(std::round(stroke.radius / grid.step().x / 3), 1.0, double(widestBlur)));
}

/// The mean of the square that reaches that far around each sample. Past the terrain's edge, the edge counts.
class BoxBlur {
public:
    BoxBlur(const TileMap<HeightTile>& heights, const TerrainGrid& grid, const GridRect& samples, int reach)
        : m_reach(reach), m_area{samples.min - reach - 1, samples.max + reach}, m_sums(m_area.count()) {
        const auto width = size_t(m_area.size().x);
        for (int z = m_area.min.y + 1; z <= m_area.max.y; ++z) {
            double row = 0;
            size_t index = m_area.indexOf({m_area.min.x + 1, z});
            for (int x = m_area.min.x + 1; x <= m_area.max.x; ++x, ++index) {
                row += heights.value(glm::clamp(glm::ivec2(x, z), glm::ivec2(0), grid.samples - 1));
                m_sums[index] = m_sums[index - width] + row;
            }
        }
    }

    float at(glm::ivec2 sample) const {
        const glm::ivec2 low = sample - m_reach - 1;
        const glm::ivec2 high = sample + m_reach;
        const auto upTo = [&](int x, int z) { return m_sums[m_area.indexOf({x, z})]; };
        const double side = 2 * m_reach + 1;
        return float((upTo(high.x, high.y) - upTo(low.x, high.y) - upTo(high.x, low.y) + upTo(low.x, low.y)) /
                     (side * side));
    }

private:
    int m_reach;
    GridRect m_area;
    /// Of all samples up to each.
    std::vector<double> m_sums;
};

template <typename Target>
void pullTowards(HeightTile& tile, const TileWork& work, const TileFloats& shares, Target targetAt) {
    work.samples.forEach([&](glm::ivec2 sample) {
        const size_t index = indexInTile(sample);
        tile.values[index] += (targetAt(sample) - tile.values[index]) * shares[index];
    });
}

} // namespace

double workOf(const Stroke& stroke, const TerrainGrid& grid) {
    double dabs = 0;
    for (qsizetype point = 0; point < stroke.points.size(); ++point) {
        dabs += dabsUpTo(stroke, point);
    }
    const glm::dvec2 sides = glm::min(2.0 * stroke.radius / grid.step() + 1.0, glm::dvec2(grid.samples));
    return dabs * (sides.x * sides.y + workOfAnyDab);
}

void addStroke(TileReplay<HeightTile>& replay, const Stroke& stroke, const TerrainGrid& grid) {
    const Dabs dabs(stroke, grid);
    const int reach = stroke.brush == Brush::Smooth ? blurReachOf(stroke, grid) : 0;
    const auto apply = [=](HeightTile& tile, const TileWork& work, const TileMap<HeightTile>& before) {
        if (stroke.brush == Brush::Flatten) {
            pullTowards(tile, work, dabs.compounded(work),
                        [&](glm::ivec2 /*sample*/) { return stroke.level; });
        } else if (stroke.brush == Brush::Smooth) {
            const BoxBlur blur(before, grid, work.samples, reach);
            pullTowards(tile, work, dabs.compounded(work),
                        [&](glm::ivec2 sample) { return blur.at(sample); });
        } else {
            const auto rise =
                float(dabRise * (stroke.brush == Brush::Raise ? stroke.radius : -stroke.radius));
            const TileFloats sums = dabs.summed(work);
            for (size_t index = 0; index < samplesInTile; ++index) {
                tile.values[index] += rise * sums[index];
            }
        }
    };
    replay.add(digestOfValues(stroke.brush, stroke.radius, stroke.strength, stroke.level), dabs.marks(),
               reach, apply);
}

void addStroke(TileReplay<PaintTile>& replay, const Stroke& stroke, const TerrainGrid& grid,
               std::optional<size_t> paint) {
    const Dabs dabs(stroke, grid);
    const size_t own = paint.value_or(maxPaints);
    const auto apply = [=](PaintTile& tile, const TileWork& work, const TileMap<PaintTile>& /*before*/) {
        const TileFloats shares = dabs.compounded(work);
        work.samples.forEach([&](glm::ivec2 sample) {
            const size_t index = indexInTile(sample);
            for (size_t each = 0; each < maxPaints && shares[index] > 0; ++each) {
                quint8& amount = tile.values[index][each];
                amount = quint8(
                    glm::floor(glm::mix(float(amount), each == own ? 255.0F : 0.0F, shares[index]) + 0.5F));
            }
        });
    };
    replay.add(digestOfValues(grid.samples, grid.extent, stroke.radius, stroke.strength, own), dabs.marks(),
               0, apply);
}

} // namespace diorama
