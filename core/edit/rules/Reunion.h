// What the rules mean for two copies of a room that have been apart. See docs/merging.md, "Rooms with
// owners".
//
// The rules are joined first. Each side then takes back, by a step of its own, what was done on it that the
// other side never took, that its own rules allowed, and that the joined rules forbid. Only then are the
// scenes merged. Both sides are judged alike, so it does not matter which of them is "the room".
#pragma once

#include "core/edit/rules/Deeds.h"
#include "core/edit/rules/Rights.h"

namespace diorama {

/// Whose rules hold afterwards. Either may have none.
enum class Prevailing {
    Room,
    Newcomer,
    /// They are one room's.
    Both,
    /// Neither side's work may come under the other's rules, so the newcomer's is another project.
    Neither,
};

Prevailing prevailingRules(const Model& newcomer, const Model& room);
/// The room's own part of that, which holds against a newcomer who lies.
bool mayReplaceRules(const Model& room);

/// What one side must know of the other in order to judge its own deeds.
struct OtherSide {
    Seen seen;
    /// Edits that it has seen and not applied.
    QList<EditId> skipped;
    Enclosures enclosures;

    static OtherSide of(const Model& other, const Model& judged, const RoomRules& joined);
};

struct Judgement {
    /// Empty if none is unwanted.
    QList<Deed> deeds;
    /// Why the first is.
    QString reason;
};

/// `judged` has the rules under which its deeds were done. If it had none, they count as by `bringer`.
Judgement judgeDeeds(const Model& judged, const RoomRules& joined, const OtherSide& other,
                     const std::optional<Actor>& bringer = {});
/// For a Model that only this instance holds, so it does its own arithmetic. `heading` is the new step's id,
/// author and time.
Result<Model> overruled(const Model& model, const Judgement& judgement, Step heading);

/// Whether that step, which was made for the rules' sake, took back work of this person's that `own` has.
bool hasOverruled(const Step& step, const Model& own, PersonId person);

/// The same for any step of `later` that `own` has not seen.
bool wasOverruledIn(const Model& later, const Model& own, PersonId person);

/// Work from outside the room's rules may bear any name. Those of its steps that `bringer` made, or that bear
/// a name or an id which the room knows, become theirs as the room shows them.
Model withAuthorsVouchedFor(Model model, const Model& room, const Actor& bringer);

/// For `mergeModels`, where at least one has rules. `merge` joins two Models that have none.
Result<Model> mergeUnderRules(Model room, Model other, const Step& heading,
                              const std::function<Result<Model>(const Model&, const Model&)>& merge);

} // namespace diorama
