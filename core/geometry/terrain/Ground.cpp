#include "core/geometry/terrain/Ground.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// How far to each side of its limit a layer fades, in metres and in degrees.
constexpr float heightFade = 0.75F;
constexpr float slopeFade = 4;

/// A normal needs the samples on each side.
GridRect tilesAround(const TerrainGrid& grid, glm::ivec2 chunk) {
    return TerrainGrid::tilesOf(grid.samplesOfChunk(chunk).grownBy(1) & grid.all());
}

} // namespace

glm::vec3 Ground::normal(glm::ivec2 sample) const {
    const glm::ivec2 low = glm::max(sample - 1, 0);
    const glm::ivec2 high = glm::min(sample + 1, grid.samples - 1);
    const glm::vec2 rise(heights.value({high.x, sample.y}) - heights.value({low.x, sample.y}),
                         heights.value({sample.x, high.y}) - heights.value({sample.x, low.y}));
    const glm::vec2 slope = rise / glm::vec2(glm::dvec2(high - low) * grid.step());
    return glm::normalize(glm::vec3(-slope.x, 1, -slope.y));
}

LayerWeights Ground::weights(glm::ivec2 sample) const {
    LayerWeights shares{1};
    const auto cover = [&](GroundLayer layer, const auto& shareOf) {
        if (materials[size_t(layer)] != noKey) {
            const float share = shareOf();
            std::for_each_n(shares.begin(), size_t(layer), [&](float& below) { below *= 1 - share; });
            shares[size_t(layer)] = share;
        }
    };
    const auto past = [](float beyond, float fade) { return glm::smoothstep(-fade, fade, beyond); };
    cover(GroundLayer::Low, [&] { return past(lowBelow - height(sample), heightFade); });
    cover(GroundLayer::High, [&] { return past(height(sample) - highAbove, heightFade); });
    cover(GroundLayer::Slope, [&] {
        return past(glm::degrees(std::acos(std::min(normal(sample).y, 1.0F))) - slopeAngle, slopeFade);
    });

    const std::array<quint8, maxPaints> amounts = paint.value(sample);
    float painted = 0;
    for (quint8 amount : amounts) {
        painted += float(amount);
    }
    const float whole = std::max(painted, 255.0F);
    constexpr auto firstPaint = size_t(GroundLayer::FirstPaint);
    for (size_t layer = 0; layer < groundLayerCount; ++layer) {
        shares[layer] = layer < firstPaint ? shares[layer] * (1 - painted / whole)
                                           : float(amounts[layer - firstPaint]) / whole;
    }
    return shares;
}

std::optional<double> Ground::heightAt(glm::dvec2 place) const {
    constexpr double rounding = 1e-4;
    const glm::dvec2 sample = grid.sampleAt(place);
    const glm::dvec2 inside = glm::clamp(sample, glm::dvec2(0), glm::dvec2(grid.samples - 1));
    if (!(glm::distance(sample, inside) < rounding)) {
        return std::nullopt;
    }
    const glm::ivec2 cell = glm::min(glm::ivec2(inside), grid.samples - 2);
    const glm::dvec2 within = inside - glm::dvec2(cell);
    const double first = heights.value(cell);
    const double middle = heights.value(cell + (within.x > within.y ? glm::ivec2(1, 0) : glm::ivec2(0, 1)));
    return first + (middle - first) * std::max(within.x, within.y) +
           (heights.value(cell + 1) - middle) * std::min(within.x, within.y);
}

std::optional<glm::dvec3> Ground::meetRay(glm::dvec3 origin, glm::dvec3 direction) const {
    const glm::dvec2 start(origin.x, origin.z);
    // One that goes straight down is given the least tilt, and so is no special case.
    const glm::dvec2 heading(direction.x == 0 ? 1e-12 : direction.x, direction.z == 0 ? 1e-12 : direction.z);
    const glm::dvec2 one = (-grid.extent / 2.0 - start) / heading;
    const glm::dvec2 other = (grid.extent / 2.0 - start) / heading;
    const double entry = std::max({std::min(one.x, other.x), std::min(one.y, other.y), 0.0});
    const double exit = std::min(std::max(one.x, other.x), std::max(one.y, other.y));
    if (!(entry < exit)) {
        return std::nullopt;
    }
    const auto isAbove = [&](double distance) {
        const glm::dvec2 place =
            glm::clamp(start + heading * distance, -grid.extent / 2.0, grid.extent / 2.0);
        return origin.y + direction.y * distance > heightAt(place).value_or(0);
    };
    const int steps = int(std::min(2 * glm::length(heading * (exit - entry) / grid.step()), 1e4)) + 1;
    bool wasAbove = isAbove(entry);
    for (int step = 1; step <= steps; ++step) {
        double below = glm::mix(entry, exit, double(step) / steps);
        if (!std::exchange(wasAbove, isAbove(below)) || wasAbove) {
            continue;
        }
        double above = glm::mix(entry, exit, double(step - 1) / steps);
        for (int halving = 0; halving < 64; ++halving) {
            const double middle = (above + below) / 2;
            (isAbove(middle) ? above : below) = middle;
        }
        return origin + direction * below;
    }
    return std::nullopt;
}

Ground Ground::aroundChunk(glm::ivec2 chunk) const {
    const GridRect tiles = tilesAround(grid, chunk);
    return {grid, heights.part(tiles), paint.part(tiles), materials, lowBelow, highAbove, slopeAngle};
}

Digest Ground::digestOfChunk(glm::ivec2 chunk) const {
    return digestOfValues(chunk, heights.digestOf(tilesAround(grid, chunk)),
                          paint.digestOf(TerrainGrid::tilesOf(grid.samplesOfChunk(chunk))), materials,
                          lowBelow, highAbove, slopeAngle);
}

Bounds Ground::boundsOfChunk(glm::ivec2 chunk) const {
    const GridRect samples = grid.samplesOfChunk(chunk);
    float lowest = height(samples.min);
    float highest = lowest;
    TerrainGrid::tilesOf(samples).forEach([&](glm::ivec2 tile) {
        const auto& values = heights.at(tile)->values;
        (grid.samplesOfTile(tile) & samples).forEach([&](glm::ivec2 sample) {
            lowest = std::min(lowest, values[indexInTile(sample)]);
            highest = std::max(highest, values[indexInTile(sample)]);
        });
    });
    const glm::vec2 low = grid.placeOf(samples.min);
    const glm::vec2 high = grid.placeOf(samples.max);
    return {{low.x, lowest, low.y}, {high.x, highest, high.y}};
}

Mesh Ground::meshOfChunk(glm::ivec2 chunk) const {
    const GridRect samples = grid.samplesOfChunk(chunk);
    Mesh mesh{.bounds = boundsOfChunk(chunk)};
    mesh.vertices.reserve(samples.count());
    samples.forEach([&](glm::ivec2 sample) {
        const glm::vec2 place = grid.placeOf(sample);
        mesh.vertices.push_back({{place.x, height(sample), place.y}, normal(sample), place});
    });
    const auto width = quint32(samples.size().x);
    GridRect{samples.min, samples.max - 1}.forEach([&](glm::ivec2 cell) {
        const auto first = quint32(samples.indexOf(cell));
        const quint32 last = first + width + 1;
        mesh.indices.insert(mesh.indices.end(), {first, last - 1, last, first, last, first + 1});
    });
    mesh.parts = {{0, quint32(mesh.indices.size()), {.metresPerUv = 1}}};
    mesh.tree = TriangleTree(mesh);
    return mesh;
}

} // namespace diorama
