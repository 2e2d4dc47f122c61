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

/// What a ruling notes as taken. It leaves out a person's latest Edits if they were refused.
Seen takenBy(const Model& model);
/// The Edits that `own` has applied, and that `other` has seen and not applied.
QList<EditId> skippedBy(const Model& other, const Model& own);

/// What one side must know of the other in order to judge its own deeds.
struct OtherSide {
    Seen seen;
    /// Edits that it has refused.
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

/// `judged` has the rules under which its deeds were done. If it had none, they count as by `bringer`, unless
/// they bear the name of someone who may not edit.
Judgement judgeDeeds(const Model& judged, const RoomRules& joined, const OtherSide& other,
                     const std::optional<Actor>& bringer = {});
/// For a Model that only this instance holds, so it does its own arithmetic. `heading` is the new step's id,
/// author and time.
Result<Model> overruled(const Model& model, const Judgement& judgement, Step heading);

/// Whether `later` has refused or taken back anyone's work that `own` may have.
bool hasTakenBackFrom(const Model& later, const Model& own);
/// Whether it has done so to work of this person's that `own` has.
bool wasOverruledIn(const Model& later, const Model& own, PersonId person);

/// Work from outside the room's rules may bear any name. Those of its steps that `bringer` made, or that bear
/// a name or an id which the room knows, become theirs as the room shows them. The steps of someone
/// who may not edit stay as they are, and are taken back.
Model withAuthorsVouchedFor(Model model, const Model& room, const Actor& bringer);

/// For `mergeModels`, where at least one has rules. `merge` joins two Models that have none.
Result<Model> mergeUnderRules(Model room, Model other, const Step& heading,
                              const std::function<Result<Model>(const Model&, const Model&)>& merge);

} // namespace diorama
