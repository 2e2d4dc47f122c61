#include "core/geometry/terrain/TerrainBase.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama {
namespace {

// A seed is stored and its hills are not, so changing anything here would change people's scenes.
constexpr int octaves = 5;

/// One of sixteen directions, the same for a corner and a seed on every machine.
glm::dvec2 gradientAt(glm::ivec2 corner, quint32 seed) {
    static constexpr std::array<double, 16> cosines{1,  0.924,  0.707,  0.383,  0, -0.383, -0.707, -0.924,
                                                    -1, -0.924, -0.707, -0.383, 0, 0.383,  0.707,  0.924};
    quint32 bits = quint32(corner.x) * 0x9e3779b1U + quint32(corner.y) * 0x7feb352dU + seed * 0x846ca68bU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return {cosines[bits >> 28], cosines[((bits >> 28) + 12) % 16]};
}

/// Between about -0.7 and 0.7.
double gradientNoise(glm::dvec2 place, quint32 seed) {
    const glm::ivec2 cell(glm::floor(place));
    const glm::dvec2 within = place - glm::dvec2(cell);
    const glm::dvec2 eased = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    const auto from = [&](glm::ivec2 corner) {
        return glm::dot(gradientAt(cell + corner, seed), within - glm::dvec2(corner));
    };
    return glm::mix(glm::mix(from({0, 0}), from({1, 0}), eased.x),
                    glm::mix(from({0, 1}), from({1, 1}), eased.x), eased.y);
}

double hillsAt(glm::dvec2 place, int seed) {
    double sum = 0;
    double weight = 0.7;
    for (int octave = 0; octave < octaves; ++octave) {
        // Each is shifted and turned, so that no two have their zeros in one place.
        place += glm::dvec2(0.37, 0.61);
        sum += weight * gradientNoise(place, quint32(seed * octaves + octave));
        place = glm::dvec2(1.6 * place.x - 1.2 * place.y, 1.2 * place.x + 1.6 * place.y);
        weight *= 0.4;
    }
    return std::clamp(0.5 + sum, 0.0, 1.0);
}

double brightnessAt(const HeightPicture& picture, glm::dvec2 share) {
    const glm::dvec2 pixel = share * glm::dvec2(picture.size - 1);
    const glm::ivec2 low(pixel);
    const glm::ivec2 high = glm::min(low + 1, picture.size - 1);
    const glm::dvec2 within = pixel - glm::dvec2(low);
    const auto along = [&](int row) {
        const quint16* values = &picture.values[size_t(row) * size_t(picture.size.x)];
        return glm::mix(double(values[low.x]), double(values[high.x]), within.x);
    };
    return glm::mix(along(low.y), along(high.y), within.y) / 65535;
}

} // namespace

float TerrainBase::heightAt(glm::ivec2 sample) const {
    if (relief == 0) {
        return 0;
    }
    return float(relief * (picture ? brightnessAt(*picture, glm::dvec2(sample) / glm::dvec2(grid.samples - 1))
                                   : hillsAt(grid.placeOf(sample) / double(hillSize), seed)));
}

Digest TerrainBase::digest() const {
    return digestOfValues(grid.samples, grid.extent, relief, hillSize, seed,
                          picture ? picture->digest : Digest());
}

void addBase(TileReplay<HeightTile>& replay, const TerrainBase& base) {
    replay.add(base.digest(), {{base.grid.all()}}, 0,
               [base](HeightTile& tile, const TileWork& work, const TileMap<HeightTile>& /*before*/) {
                   work.samples.forEach(
                       [&](glm::ivec2 sample) { tile.values[indexInTile(sample)] = base.heightAt(sample); });
               });
}

} // namespace diorama
