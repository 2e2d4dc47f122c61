#include "core/problems/Problem.h"

#include "core/base/Text.h"

namespace diorama {
namespace {

struct CauseWords {
    std::string_view name;
    const char* label;
};

constexpr std::array<CauseWords, allProblemCauses.size()> causeWords{{
    {"brokenReference", QT_TRANSLATE_NOOP("diorama::Text", "Broken references")},
    {"badValue", QT_TRANSLATE_NOOP("diorama::Text", "Values that do not fit")},
    {"missingResource", QT_TRANSLATE_NOOP("diorama::Text", "Missing prefabs, materials and types")},
    {"missingAsset", QT_TRANSLATE_NOOP("diorama::Text", "Missing models and pictures")},
    {"staleOverride", QT_TRANSLATE_NOOP("diorama::Text", "Overrides whose part is gone")},
    {"double", QT_TRANSLATE_NOOP("diorama::Text", "Objects on top of each other")},
    {"nesting", QT_TRANSLATE_NOOP("diorama::Text", "Prefabs that are left empty")},
    {"cut", QT_TRANSLATE_NOOP("diorama::Text", "Cuts that are not taken out")},
    {"land", QT_TRANSLATE_NOOP("diorama::Text", "Land that is not shown whole")},
}};

} // namespace

std::strong_ordering Problem::Id::operator<=>(const Id& other) const {
    const auto order = std::pair(cause, key) <=> std::pair(other.cause, other.key);
    return std::is_neq(order) ? order : detail.compare(other.detail) <=> 0;
}

Problem Problem::of(const ResourceProblem& problem) {
    return {.cause = problem.isMissingResource() ? Cause::MissingResource : Cause::Nesting,
            .key = problem.key,
            .resourceCause = problem.cause};
}

Problem::Id Problem::id() const {
    return {cause, key, part.toString() + u':' + detail};
}

std::string_view nameOf(Problem::Cause cause) {
    return causeWords[size_t(cause)].name;
}

QString labelOf(Problem::Cause cause) {
    return Text::tr(causeWords[size_t(cause)].label);
}

} // namespace diorama
