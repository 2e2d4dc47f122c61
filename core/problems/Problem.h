// One mistake in a scene. It is about a stored node, so a mistake in a prefab is one problem however many
// instances show it.
#pragma once

#include "core/evaluate/ResourceProblems.h"
#include "core/scene/Overrides.h"

#include <array>

namespace diorama {

/// Of the objects that one problem names. The rest of a larger heap of doubles comes up once these are gone.
inline constexpr qsizetype maxObjectsInProblem = 1000;

struct Problem {
    /// In the order in which they are listed.
    enum class Cause : quint8 {
        BrokenReference,
        BadValue,
        MissingResource,
        MissingAsset,
        StaleOverride,
        Double,
        Nesting,
        Cut,
        Land,
    };

    /// Tells it from all others, and gives the order.
    struct Id {
        Cause cause = Cause::BrokenReference;
        Key key = noKey;
        QString detail;

        bool operator==(const Id&) const = default;
        std::strong_ordering operator<=>(const Id& other) const;
    };

    Cause cause = Cause::BrokenReference;
    /// The stored node that it is about, or the resource that is missing.
    Key key = noKey;
    /// Where that node is an instance, and the mistake is in what it says about this part.
    PartPath part;
    /// The id of a type's field, the name of an asset, or the prefab in which doubles lie.
    QString detail;
    /// All the doubles, the users of an asset, or a shown node that has the trouble with its cuts or its
    /// land.
    QList<Key> objects;
    /// Of an asset's users, which may be more than `objects` names.
    qsizetype userCount = 0;
    /// Whether the asset is there, and only pictures that it uses are not.
    bool lacksOnlyPictures = false;
    ResourceProblem::Cause resourceCause = {};

    // These are about a value.
    QString partName;
    Key type = noKey;
    QByteArray value;
    /// Which of its items point at nothing.
    QList<qsizetype> brokenItems;

    static Problem of(const ResourceProblem& problem);
    /// For the causes MissingResource and Nesting.
    ResourceProblem ofResource() const { return {resourceCause, key}; }

    Id id() const;
    bool operator==(const Problem&) const = default;
};

inline constexpr std::array allProblemCauses{
    Problem::Cause::BrokenReference, Problem::Cause::BadValue,      Problem::Cause::MissingResource,
    Problem::Cause::MissingAsset,    Problem::Cause::StaleOverride, Problem::Cause::Double,
    Problem::Cause::Nesting,         Problem::Cause::Cut,           Problem::Cause::Land,
};

/// As scripts and `diorama-cli check` spell it.
std::string_view nameOf(Problem::Cause cause);
/// A heading, such as `Broken references`.
QString labelOf(Problem::Cause cause);

} // namespace diorama
