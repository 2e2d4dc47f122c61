#include "core/edit/Premise.h"

#include "core/base/Overloaded.h"
#include "core/edit/Changes.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"

#include <QSet>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

template <typename T, typename... Others>
concept OneOf = (std::same_as<T, Others> || ...);

/// They are listed, so that a new Edit does not compile until it is here or has a case below.
template <typename T>
concept WithoutPremise =
    OneOf<T, Add, Duplicate, Delete, Open, Amend, Revert, Reapply, Resolve, Undo, Redo, Jump, Checkpoint,
          Merge, Override, Unpack, AddResources, DeleteUnused, Expect, Rule, JoinRules, RevertAll>;

bool setsTransform(const Set& set) {
    return set.field == Field::Position || set.field == Field::Rotation || set.field == Field::Scale;
}

struct Dependencies {
    /// The Edit's numbers are within the parents of these.
    QList<Key> placed;
    /// They follow from where these are in the world.
    QList<Key> located;
    /// The parents of new nodes, into which a later part of a Batch may move others.
    QList<Key> parentsOfAdded;

    void collect(const Edit& edit) {
        std::visit(Overloaded{
                       [&](const Place& place) {
                           std::ranges::transform(place.placements, std::back_inserter(placed),
                                                  &Placement::key);
                       },
                       [&](const Set& set) { placed += setsTransform(set) ? set.keys : QList<Key>(); },
                       [&](const Reparent& reparent) { collectMoves(reparent); },
                       [&](const Batch& batch) { collectParts(batch); },
                       [&](const Pack& pack) { located.append(pack.group); },
                       [](const WithoutPremise auto& /*edit*/) {},
                   },
                   edit.variant());
    }

    void collectMoves(const Reparent& reparent) {
        const qsizetype before = located.size();
        for (const Reparent::Move& move : reparent.moves) {
            if (move.transform) {
                located.append(move.key);
            }
        }
        if (located.size() > before) {
            located.append(reparent.parent);
            located.append(std::exchange(parentsOfAdded, {}));
        }
    }

    void collectParts(const Batch& batch) {
        for (const Edit& part : batch.edits) {
            if (const auto* add = std::get_if<Add>(&part.variant())) {
                std::ranges::transform(add->nodes, std::back_inserter(parentsOfAdded), &Node::parent);
            }
            collect(part);
        }
    }
};

QList<NodeRef> withAncestors(const Scene& scene, const QList<Key>& keys) {
    QList<NodeRef> nodes;
    QSet<Key> taken;
    for (Key key : keys) {
        for (NodeRef node = scene.shared(key);
             node && node->key != environmentKey && !taken.contains(node->key);
             node = scene.shared(node->parent)) {
            taken.insert(node->key);
            nodes.append(node);
        }
    }
    return nodes;
}

Digest premiseFrom(const Dependencies& dependencies, const Scene& scene) {
    ByteWriter out;
    for (Key key : dependencies.placed) {
        const Node* node = scene.find(key);
        out.id(node ? node->parent : noKey);
    }
    for (const NodeRef& node : withAncestors(scene, dependencies.located)) {
        writeNode(out, {.key = node->key, .parent = node->parent, .transform = node->transform});
    }
    // Zero stands for no premise.
    return Digest{quint64(digestOf(out.view())) | 1};
}

/// Goes through an Edit's parts, and gives each the numbers for the scene as the parts before leave it.
class Reworker {
public:
    Reworker(Scene scene, const QList<NodeRef>& basis) : m_scene(std::move(scene)) {
        for (const NodeRef& node : basis) {
            m_basis.put(node);
        }
    }

    Edit rework(const Edit& edit) {
        return std::visit(Overloaded{
                              [&](const Place& place) -> Edit { return reworkPlace(place); },
                              [&](const Set& set) -> Edit { return reworkSet(set); },
                              [&](const Reparent& reparent) -> Edit { return reworkReparent(reparent); },
                              [&](const Batch& batch) -> Edit { return reworkBatch(batch); },
                              [&](const Pack& pack) -> Edit { return pack.framedIn(m_scene); },
                              [&](const WithoutPremise auto& /*edit*/) { return edit; },
                          },
                          edit.variant());
    }

private:
    bool hasNewParent(Key key) const {
        const Node* then = m_basis.find(key);
        const Node* now = m_scene.find(key);
        return then && now && then->parent != now->parent;
    }

    /// The node goes where its author saw it go in the world. What the placement does not name stays.
    Place reworkPlace(Place place) const {
        for (Placement& placement : place.placements) {
            if (!hasNewParent(placement.key)) {
                continue;
            }
            const Node& now = *m_scene.find(placement.key);
            const Node& then = *m_basis.find(placement.key);
            const glm::dmat4 intoNewParent =
                glm::inverse(worldMatrix(m_scene, now.parent)) * worldMatrix(m_basis, then.parent);
            const Transform meant =
                decompose(intoNewParent * placement.appliedTo(then.transform).matrix(), now.transform)
                    .transform;
            placement.position = placement.position ? std::optional(meant.position) : std::nullopt;
            placement.rotation = placement.rotation ? std::optional(meant.rotation) : std::nullopt;
            placement.scale = placement.scale ? std::optional(meant.scale) : std::nullopt;
        }
        return place;
    }

    Edit reworkSet(const Set& set) const {
        if (!setsTransform(set) || !check(set.field, set.value) ||
            std::ranges::none_of(set.keys, [&](Key key) { return hasNewParent(key); })) {
            return set;
        }
        const Transform value = Node().with(set.field, set.value).transform;
        Place place;
        for (Key key : set.keys) {
            place.placements.append(
                {key, set.field == Field::Position ? std::optional(value.position) : std::nullopt,
                 set.field == Field::Rotation ? std::optional(value.rotation) : std::nullopt,
                 set.field == Field::Scale ? std::optional(value.scale) : std::nullopt});
        }
        return reworkPlace(place);
    }

    Reparent reworkReparent(Reparent reparent) const {
        const glm::dmat4 intoParent = glm::inverse(worldMatrix(m_scene, reparent.parent));
        for (Reparent::Move& move : reparent.moves) {
            if (const Node* node = m_scene.find(move.key); node && move.transform) {
                move.transform =
                    node->parent == reparent.parent
                        ? node->transform
                        : decompose(intoParent * worldMatrix(m_scene, move.key), node->transform).transform;
            }
        }
        return reparent;
    }

    Batch reworkBatch(Batch batch) {
        for (Edit& part : batch.edits) {
            const Edit original = std::exchange(part, rework(part));
            // A nested Batch has applied its own parts.
            if (!std::holds_alternative<Batch>(part.variant())) {
                applyTo(m_scene, part);
                applyTo(m_basis, original);
            }
        }
        return batch;
    }

    static void applyTo(Scene& scene, const Edit& edit) {
        Transaction transaction(scene);
        if (!change(transaction, History(), edit)) {
            transaction.commit();
        }
    }

    Scene m_scene;
    Scene m_basis;
};

bool laysPatchOverScene(const Edit& edit) {
    const EditVariant& held = edit.variant();
    if (const auto* batch = std::get_if<Batch>(&held)) {
        return std::ranges::any_of(batch->edits, laysPatchOverScene);
    }
    return std::holds_alternative<Amend>(held) || std::holds_alternative<Revert>(held) ||
           std::holds_alternative<Reapply>(held) || std::holds_alternative<Resolve>(held) ||
           std::holds_alternative<RevertAll>(held) || std::holds_alternative<JoinRules>(held);
}

} // namespace

bool hasPremise(const Edit& edit) {
    Dependencies dependencies;
    dependencies.collect(edit);
    return !dependencies.placed.isEmpty() || !dependencies.located.isEmpty();
}

Digest premiseOf(const Edit& edit, const Scene& scene) {
    Dependencies dependencies;
    dependencies.collect(edit);
    return premiseFrom(dependencies, scene);
}

Submission basedOn(const Scene& scene, Submission submission) {
    Dependencies dependencies;
    dependencies.collect(submission.edit);
    submission.premise = premiseFrom(dependencies, scene);
    submission.basis =
        withAncestors(scene, dependencies.placed + dependencies.located + dependencies.parentsOfAdded);
    return submission;
}

Submission reworkedFor(const Model& model, Submission submission) {
    submission.follows = 0;
    if (submission.premise != Digest() && submission.premise != premiseOf(submission.edit, model.scene)) {
        submission.edit = Reworker(model.scene, submission.basis).rework(submission.edit);
        submission = basedOn(model.scene, std::move(submission));
    }
    if (laysPatchOverScene(submission.edit)) {
        submission.answers = answersFor(model, submission);
    }
    return submission;
}

Outcome updateReworking(Model& model, const Submission& submission) {
    const Outcome outcome = update(model, submission);
    return outcome.effect == Outcome::Effect::Stale ? update(model, reworkedFor(model, submission)) : outcome;
}

} // namespace diorama
