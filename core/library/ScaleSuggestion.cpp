#include "core/library/ScaleSuggestion.h"

#include "core/library/KitScales.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// In metres, or 0. Kits name their files in English, whatever the user's language.
double usualHeightOf(const QString& name) {
    static const QHash<QString, double> heights{
        {"barrel", 0.9}, {"bed", 0.7},    {"bench", 0.8},  {"bookcase", 1.9},  {"building", 8},
        {"bus", 3.2},    {"car", 1.5},    {"chair", 0.9},  {"character", 1.8}, {"desk", 0.75},
        {"door", 2.1},   {"fence", 1.1},  {"fridge", 1.7}, {"house", 7},       {"human", 1.8},
        {"man", 1.8},    {"person", 1.8}, {"sedan", 1.5},  {"sofa", 0.85},     {"stool", 0.6},
        {"table", 0.75}, {"tree", 6},     {"truck", 3},    {"van", 2.1},       {"wall", 2.7},
        {"woman", 1.7}};
    static const QRegularExpression word("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        const QString lower = match.captured().toLower();
        const double height = heights.value(lower.endsWith(u's') ? lower.chopped(1) : lower, heights[lower]);
        if (height > 0) {
            return height;
        }
    }
    return 0;
}

struct SampleMeasure {
    double value;
    qsizetype sample;
};

SampleMeasure medianMeasure(QList<SampleMeasure> measures) {
    std::ranges::stable_sort(measures, {}, &SampleMeasure::value);
    return measures[(measures.size() - 1) / 2];
}

float roundedScale(double scale) {
    constexpr double nearness = 1.5;
    for (float unit : {1.0F, 0.01F, 0.001F, 100.0F, 0.0254F}) {
        if (scale > unit / nearness && scale < unit * nearness) {
            return unit;
        }
    }
    const double power = std::pow(10, std::floor(std::log10(scale)));
    return float(std::clamp(std::round(scale / power) * power, minKitScale, maxKitScale));
}

float believableUnit(double longestSide) {
    return longestSide > 1000 ? 0.001F : longestSide > 40 ? 0.01F : longestSide < 0.04 ? 100 : 1;
}

} // namespace

ScaleSuggestion suggestScale(const QList<LibraryEntry>& models) {
    QList<SampleMeasure> scales;
    QList<SampleMeasure> sides;
    for (qsizetype index = 0; index < models.size(); ++index) {
        const std::array<double, 3>& size = models[index].findings.size;
        sides.append({std::ranges::max(size), index});
        if (const double usual = usualHeightOf(models[index].name()); usual > 0 && size[1] > 0) {
            scales.append({usual / size[1], index});
        }
    }
    const auto [value, sample] = medianMeasure(scales.isEmpty() ? sides : scales);
    return {scales.isEmpty() ? believableUnit(value) : roundedScale(value), sample};
}

} // namespace diorama
