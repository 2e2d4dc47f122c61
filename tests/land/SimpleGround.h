// A terrain's strokes as docs/file-format.md states them, on one plain array, with no tiles and nothing kept.
#pragma once

#include "core/geometry/terrain/TerrainBase.h"
#include "core/scene/Scene.h"

#include <glm/geometric.hpp>

namespace diorama::test {

class SimpleGround {
public:
    SimpleGround(const Scene& stored, Key key) {
        const Node& terrain = *stored.find(key);
        grid = TerrainGrid::of(terrain.get<glm::vec2>(Field::Extent), terrain.get<int>(Field::Samples));
        const TerrainBase base{grid, terrain.get<float>(Field::Relief), terrain.get<float>(Field::HillSize),
                               terrain.get<int>(Field::Seed)};
        grid.all().forEach([&](glm::ivec2 sample) { heights.push_back(base.heightAt(sample)); });
        for (Key child : stored.children(key)) {
            if (const Node* stroke = stored.find(child, Kind::Stroke);
                stroke && stroke->get<bool>(Field::Visible)) {
                apply(*stroke);
            }
        }
    }

    TerrainGrid grid;
    std::vector<double> heights;
    /// How much of each sample a material covers.
    std::map<Key, std::vector<double>> paint;

private:
    static std::vector<glm::dvec2> dabsOf(const Points& points, double radius) {
        std::vector<glm::dvec2> dabs;
        for (glm::dvec2 point : points) {
            const glm::dvec2 from = dabs.empty() ? point : dabs.back();
            const int count = std::max(1, int(std::ceil(4 * glm::distance(from, point) / radius - 0.1)));
            for (int dab = 1; dab <= count; ++dab) {
                dabs.push_back(from + (point - from) * double(dab) / double(count));
            }
        }
        return dabs;
    }

    double meanAround(const std::vector<double>& values, glm::ivec2 sample, int reach) const {
        double sum = 0;
        const GridRect square{sample - reach, sample + reach};
        square.forEach([&](glm::ivec2 other) {
            sum += values[grid.all().indexOf(glm::clamp(other, glm::ivec2(0), grid.samples - 1))];
        });
        return sum / double(square.count());
    }

    void apply(const Node& stroke) {
        const auto brush = stroke.get<QString>(Field::Brush);
        const double radius = stroke.get<float>(Field::Radius);
        const double strength = stroke.get<float>(Field::Strength);
        const auto material = stroke.get<Key>(Field::Material);
        const std::vector<glm::dvec2> dabs = dabsOf(stroke.get<Points>(Field::Points), radius);
        const std::vector<double> before = heights;
        const int reach = std::clamp(int(std::lround(radius / grid.step().x / 3)), 1, 16);
        if (brush == u"paint" && material != noKey) {
            paint.try_emplace(material, heights.size());
        }
        grid.all().forEach([&](glm::ivec2 sample) {
            const size_t index = grid.all().indexOf(sample);
            std::optional<double> mean;
            for (glm::dvec2 dab : dabs) {
                const double away = glm::distance(grid.placeOf(sample), dab) / radius;
                if (away >= 1) {
                    continue;
                }
                const double weight = strength * std::pow(1 - away * away, 2);
                if (brush == u"raise" || brush == u"lower") {
                    heights[index] += (brush == u"raise" ? 1 : -1) * weight * radius / 20;
                } else if (brush == u"paint") {
                    for (auto& [key, amounts] : paint) {
                        amounts[index] += ((key == material ? 1 : 0) - amounts[index]) * weight;
                    }
                } else {
                    mean = mean                 ? mean
                           : brush == u"smooth" ? meanAround(before, sample, reach)
                                                : stroke.get<float>(Field::Level);
                    heights[index] += (*mean - heights[index]) * weight;
                }
            }
        });
    }
};

} // namespace diorama::test
