// Suggests a scale for a kit, from the heights of those of its models whose names say what they are.
#pragma once

#include "core/library/index/Entry.h"

#include <QList>

namespace diorama {

/// Enough to judge a kit by, and few enough to choose among.
inline constexpr int maxKitSamples = 300;

struct ScaleSuggestion {
    float scale = 1;
    /// The model that shows it best, as a place in the list.
    qsizetype sample = 0;
};

/// The scale is that of a usual unit if one is near, and else a round number. Where no name helps, it is the
/// unit that gives the models a believable size. There must be a model.
ScaleSuggestion suggestScale(const QList<LibraryEntry>& models);

} // namespace diorama
