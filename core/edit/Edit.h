// Every way to change the Model. An Edit carries finished numbers, worked out by its author (see
// Authoring.h), and may have gone stale by the time that it applies.
#pragma once

#include "core/edit/merge/Conflict.h"

namespace diorama {

struct Edit;
struct Model;
struct Offer;

/// Refused whole if a key is taken or a parent is missing.
struct Add {
    static constexpr std::string_view name = "add";
    QList<NodeRef> nodes;
};

struct Duplicate {
    static constexpr std::string_view name = "duplicate";
    QList<NodeRef> copies;
};

/// Takes all that lies under them too.
struct Delete {
    static constexpr std::string_view name = "delete";
    QList<Key> keys;
};

/// Keeps what it does not name, so one person can move a node while another turns it.
struct Placement {
    Key key = noKey;
    std::optional<glm::vec3> position;
    std::optional<glm::quat> rotation;
    std::optional<glm::vec3> scale;

    /// Names just what differs.
    static Placement between(Key key, const Transform& from, const Transform& to);
    Transform appliedTo(Transform transform) const;
};

struct Place {
    static constexpr std::string_view name = "place";
    QList<Placement> placements;
};

/// Passes over nodes whose kind lacks the field. Setting a field of `environmentKey` makes that node.
struct Set {
    static constexpr std::string_view name = "set";
    QList<Key> keys;
    Field field = Field::Name;
    Value value;
    /// Changes just this entry of a map. `value` is then a map that holds it, or an empty one to remove it.
    std::optional<QString> entry;
};

struct Reparent {
    static constexpr std::string_view name = "reparent";
    struct Move {
        Key key = noKey;
        double order = 0;
        /// Within the new parent. Left out for a node that only changes its order.
        std::optional<Transform> transform;
    };
    Key parent = noKey;
    QList<Move> moves;
};

/// One step. A part whose nodes are all gone is passed over; any other refusal refuses the whole.
struct Batch {
    static constexpr std::string_view name = "batch";
    /// None that moves through the history, and no Merge.
    QList<Edit> edits;
    /// What the history calls it, if not what its parts suggest.
    std::optional<Verb> verb;
};

/// Replaces the scene.
struct Open {
    static constexpr std::string_view name = "open";
    Scene scene;
    QString fileName;
    /// For seeding a room without ever replacing what it has.
    bool onlyIfEmpty = false;
};

/// Lays changes that were made to another version of the scene over this one, field by field. It deletes no
/// node that has children which it does not know of.
struct Amend {
    static constexpr std::string_view name = "amend";
    Patch patch;
    Verb verb = Verb::Change;
    /// What the merge that worked out the patch could not decide. They stay open for the author to settle.
    QList<Conflict> conflicts;
};

/// A new step that takes back an earlier one, wherever nothing has overwritten it since.
struct Revert {
    static constexpr std::string_view name = "revert";
    StepId step;
};

/// A new step that makes an undone step's changes again, over whatever has happened since.
struct Reapply {
    static constexpr std::string_view name = "reapply";
    StepId step;
};

/// Closes open conflicts. In favour of the work that was set aside, that makes a step.
struct Settle {
    static constexpr std::string_view name = "settle";
    QList<ConflictId> conflicts;
    bool usesMine = false;

    static Settle keepingTheirs(const QList<Conflict>& conflicts);
    static Settle usingMine(const QList<Conflict>& conflicts);
};

/// Refused unless the step is the current one, so two people undoing at once take back one step.
struct Undo {
    static constexpr std::string_view name = "undo";
    StepId step;
};

/// Refused unless the step follows the current one.
struct Redo {
    static constexpr std::string_view name = "redo";
    StepId step;
};

struct Jump {
    static constexpr std::string_view name = "jump";
    StepId step;
};

/// Names a step, or with an empty title unnames it. It is no step itself.
struct Checkpoint {
    static constexpr std::string_view name = "checkpoint";
    StepId step;
    QString title;
};

/// Work done apart from the session: see MakeOffer.h.
struct Merge {
    static constexpr std::string_view name = "merge";
    std::shared_ptr<const Offer> offer;
    /// In place of an offer, for a room that is blank.
    std::shared_ptr<const Model> whole;
};

using EditVariant = std::variant<Add, Duplicate, Delete, Place, Set, Reparent, Batch, Open, Amend, Revert,
                                 Reapply, Settle, Undo, Redo, Jump, Checkpoint, Merge>;

struct Edit : EditVariant {
    using EditVariant::EditVariant;

    const EditVariant& variant() const { return *this; }
    /// As scripts and the wire spell it.
    std::string_view name() const;
};

/// An Edit on its way to the Model.
struct Submission {
    EditId id;
    Person author;
    Edit edit;
    /// What its numbers were worked out from: see Premise.h. Zero if they depend on nothing.
    Digest premise{};
    /// The nodes behind the premise, as the author saw them. They stay on the author's machine.
    QList<NodeRef> basis;
    /// The number of the author's Edit that must apply first, if one was still on its way.
    quint64 follows = 0;
};

} // namespace diorama
