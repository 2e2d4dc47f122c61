#include "core/authoring/prefabs/StoredEdit.h"

#include "core/authoring/Authored.h"
#include "core/authoring/Clone.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/land/LandLimits.h"
#include "core/authoring/land/Riding.h"
#include "core/authoring/prefabs/MovedOverrides.h"
#include "core/authoring/prefabs/NestingLimits.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <glm/matrix.hpp>

#include <map>

namespace diorama {
namespace {

/// Translates one Edit that is no Batch.
class Translator {
public:
    Translator(const Evaluator& draft, KeySource& freshKeys)
        : m_draft(draft), m_shown(draft.shown()), m_stored(draft.stored()), m_opened(draft.opened()),
          m_freshKeys(freshKeys) {}

    Result<Edit> run(const Edit& edit) {
        std::visit(Overloaded{
                       [&](const Add& add) { m_edits.append(Add{stored(add.nodes)}); },
                       [&](const Duplicate& copies) { m_edits.append(Duplicate{stored(copies.copies)}); },
                       [&](const Set& set) { translate(set); },
                       [&](const Place& place) { translate(place); },
                       [&](const Delete& deletion) { translate(deletion); },
                       [&](const Reparent& reparent) { translate(reparent); },
                       [&](const Amend& amend) { translate(amend); },
                       [&](const auto& /*other*/) { m_edits.append(edit); },
                   },
                   edit.variant());
        if (!m_refusal.isEmpty()) {
            return failure(m_refusal);
        }
        for (const auto& [instance, overrides] : m_overrides) {
            m_edits.append(Override{instance, overrides});
        }
        if (!m_placedParts.isEmpty()) {
            // A part's transform is within its parent in the definition.
            m_verb = m_edits.size() == std::ssize(m_overrides) ? Verb::Override : Verb::Place;
            m_edits.append(Expect::asIn(m_stored, m_placedParts, Field::Parent));
        }
        if (m_edits.size() > 1) {
            return Batch{m_edits, m_verb};
        }
        return m_edits.value(0, edit);
    }

private:
    const Node* partAt(Key key) const {
        const Node* node = m_shown.find(key);
        return node && isPart(*node) ? node : nullptr;
    }

    void refuseFor(const Node& part) {
        m_refusal = Text::tr("“%1” is a part of “%2”, so that needs a change to its prefab, or Unpack")
                        .arg(displayName(part), displayName(instanceAround(m_shown, part)));
    }

    void override(const Node& part, Field field, const Value& value,
                  const std::optional<QString>& entry = {}) {
        if (const Result<> checked = check(field, value); !checked) {
            m_refusal = checked.error();
        }
        m_overrides[instanceAround(m_shown, part).key].append({pathOf(part), field, entry, value});
        if (infoOf(field).group == FieldGroup::Transform) {
            m_placedParts.append(part.get<Key>(Field::Part));
        }
    }

    Key definitionOf(Key opened) const { return m_stored.find(opened)->get<Key>(Field::Prefab); }

    /// For a node that is to be shown under this one.
    Key storedParent(Key parent) {
        if (m_opened.contains(parent)) {
            return definitionOf(parent);
        }
        const Node* part = partAt(parent);
        if (part && !m_anchorKeys.contains(parent)) {
            m_anchors.append(
                share(anchorFor(m_shown, *part, instanceAround(m_shown, *part), m_freshKeys.next())));
            m_anchorKeys.insert(parent, m_anchors.last()->key);
        }
        return m_anchorKeys.value(parent, parent);
    }

    /// For a node that was meant for the top while a prefab is opened.
    void moveIntoOpened(std::optional<Transform>& transform, double& order) {
        const glm::dmat4 intoOpened = glm::inverse(worldMatrix(m_shown, m_opened.last()));
        transform = decompose(intoOpened * transform->matrix(), *transform).transform;
        order = orderAtEnd(m_stored, definitionOf(m_opened.last())) + double(m_movedIn++);
    }

    QList<NodeRef> stored(QList<NodeRef> nodes) {
        for (NodeRef& made : nodes) {
            if (partAt(made->key)) {
                m_refusal = Text::tr("key %1 is already in use").arg(quint64(made->key));
            }
            Node node = *made;
            if (node.kind == Kind::Note && !m_opened.isEmpty() &&
                isWithin(m_shown, node.parent, m_opened.first())) {
                node.transform =
                    decompose(worldMatrix(m_shown, node.parent) * node.transform.matrix()).transform;
                node.parent = noKey;
            } else if (node.parent != noKey) {
                node.parent = storedParent(node.parent);
            } else if (!m_opened.isEmpty() && node.kind != Kind::Note && !isResource(node.kind)) {
                std::optional transform = node.transform;
                moveIntoOpened(transform, node.order);
                node.transform = *transform;
                node.parent = definitionOf(m_opened.last());
            }
            made = node.parent == made->parent ? made : share(std::move(node));
        }
        return nodes + m_anchors;
    }

    void translate(Set set) {
        const Node* lacking = nullptr;
        const qsizetype parts = set.keys.removeIf([&](Key key) {
            const Node* part = partAt(key);
            if (part && !hasField(part->kind, set.field)) {
                lacking = part;
            } else if (part) {
                setOnPart(*part, set);
            }
            return part != nullptr;
        });
        if (parts == 0 || !set.keys.isEmpty()) {
            const auto takesIt = [&](Key key) {
                return !m_shown.contains(key) || hasField(m_shown.find(key)->kind, set.field);
            };
            if (m_overrides.empty() || std::ranges::any_of(set.keys, takesIt)) {
                m_edits.append(set);
            }
        } else if (m_overrides.empty() && lacking) {
            m_refusal = lackOf(lacking->kind, set.field);
        }
    }

    void setOnPart(const Node& part, const Set& set) {
        const auto* map = std::get_if<Properties>(&set.value);
        if (!canBeOverridden(set.field)) {
            refuseFor(part);
        } else if (set.entry || !isMap(set.field) || !map) {
            override(part, set.field, set.value, set.entry);
        } else {
            // An instance with no override of its own here still gets an Edit, which changes nothing.
            m_overrides[instanceAround(m_shown, part).key];
            for (const QString& entry : part.get<Properties>(set.field).differingEntries(*map)) {
                override(part, set.field, Properties().withEntriesOf(*map, {entry}).value_or(Properties()),
                         entry);
            }
        }
    }

    void translate(Place place) {
        const qsizetype parts = place.placements.removeIf([&](const Placement& placement) {
            const Node* part = partAt(placement.key);
            const auto overrideIfNamed = [&](Field field, const auto& value) {
                if (part && value) {
                    override(*part, field, *value);
                }
            };
            overrideIfNamed(Field::Position, placement.position);
            overrideIfNamed(Field::Rotation, placement.rotation);
            overrideIfNamed(Field::Scale, placement.scale);
            return part != nullptr;
        });
        if (parts == 0 || !place.placements.isEmpty() || m_overrides.empty()) {
            m_edits.append(place);
        }
    }

    void translate(Delete deletion) {
        QList<Key> parts = topmost(m_shown, deletion.keys);
        parts.removeIf([&](Key key) { return !partAt(key); });
        const bool hasParts = deletion.keys.removeIf([&](Key key) { return partAt(key) != nullptr; }) > 0;
        for (Key key : std::as_const(parts)) {
            override(*partAt(key), Field::Removed, true);
        }
        for (qsizetype index = 0; index < parts.size(); ++index) {
            for (Key child : m_shown.children(parts[index])) {
                (partAt(child) ? parts : deletion.keys).append(child);
            }
        }
        if (!hasParts || !deletion.keys.isEmpty()) {
            m_edits.append(deletion);
            leaveAnchors(deletion.keys);
            m_verb = Verb::Delete;
        }
    }

    void translate(Reparent reparent) {
        const bool goesIntoOpened = reparent.parent == noKey && !m_opened.isEmpty();
        const Node* reordered = nullptr;
        QList<Key> leaving;
        QList<Reparent::Move> moves;
        for (Reparent::Move move : std::as_const(reparent.moves)) {
            const Node* node = m_stored.find(move.key);
            const bool isShownElsewhere =
                node && m_shown.contains(move.key) && m_shown.find(move.key)->parent != node->parent;
            if (const Node* part = partAt(move.key)) {
                // Making room among siblings moves all that follow, which a part need not do.
                move.transform ? refuseFor(*part) : void(reordered = part);
            } else if (!move.transform && (isShownElsewhere || goesIntoOpened)) {
                m_edits.append(Set{{move.key}, Field::Order, move.order});
            } else {
                if (goesIntoOpened) {
                    moveIntoOpened(move.transform, move.order);
                }
                moves.append(move);
                leaving.append(move.key);
            }
        }
        if (moves.isEmpty() && !reparent.moves.isEmpty()) {
            if (m_edits.isEmpty() && reordered) {
                refuseFor(*reordered);
            }
            m_verb = Verb::Reorder;
            return;
        }
        const Key parent = storedParent(goesIntoOpened ? m_opened.last() : reparent.parent);
        if (!m_anchors.isEmpty()) {
            m_edits.append(Add{m_anchors});
        }
        m_edits.append(Reparent{parent, moves});
        m_edits += carryingOverrides(m_draft, moves);
        leaveAnchors(leaving);
        m_verb = Verb::Reparent;
    }

    void translate(Amend amend) {
        // A Reload, and putting back what was saved, are worked out from the stored scene.
        const bool isOfShownScene = amend.verb == Verb::Replace;
        QList<Key> deleted;
        for (Change& change : amend.patch) {
            if (const Node* part = partAt(change.key()); part && isOfShownScene) {
                refuseFor(*part);
            } else if (m_opened.contains(change.key()) && change.node().kind == Kind::Group &&
                       !change.after) {
                m_refusal = Text::tr("“%1” is being edited as a prefab").arg(displayName(change.node()));
            } else if (!change.after) {
                deleted.append(change.key());
            }
            for (NodeRef* version : {&change.before, &change.after}) {
                const Node* shown = m_shown.find(change.key());
                if (*version && isOfShownScene) {
                    const bool stays =
                        shown && m_stored.contains(shown->key) && shown->parent == (*version)->parent;
                    const Key parent =
                        stays ? m_stored.find(shown->key)->parent : storedParent((*version)->parent);
                    *version = share((*version)->with(Field::Parent, parent));
                }
            }
        }
        for (const NodeRef& anchor : std::as_const(m_anchors)) {
            amend.patch.append({nullptr, anchor});
        }
        m_edits.append(amend);
        leaveAnchors(deleted);
        m_verb = amend.verb;
    }

    void leaveAnchors(const QList<Key>& leaving) {
        if (std::optional<Edit> edit = deletingAnchorsOf(m_stored, leaving)) {
            m_edits.append(std::move(*edit));
        }
    }

    const Evaluator& m_draft;
    const Scene& m_shown;
    const Scene& m_stored;
    const QList<Key>& m_opened;
    KeySource& m_freshKeys;
    QList<Edit> m_edits;
    std::optional<Verb> m_verb;
    /// By instance.
    std::map<Key, QList<PartOverride>> m_overrides;
    /// By their keys in the definitions.
    QList<Key> m_placedParts;
    QList<NodeRef> m_anchors;
    /// By the part that each stands for.
    QHash<Key, Key> m_anchorKeys;
    qsizetype m_movedIn = 0;
    QString m_refusal;
};

Result<Edit> withoutParts(const Evaluator& draft, const Edit& edit, KeySource& freshKeys) {
    if (!draft.stored().hasPrefabs()) {
        return edit;
    }
    const auto* batch = std::get_if<Batch>(&edit.variant());
    if (!batch) {
        return Translator(draft, freshKeys).run(edit);
    }
    // These commands work out a stored Edit themselves, whose nodes may have the keys that parts had.
    const bool replacesWithFile = !batch->edits.isEmpty() && batch->edits.first().name() == Amend::name;
    if (batch->verb == Verb::MakePrefab || batch->verb == Verb::LinkCopies || batch->verb == Verb::Unpack ||
        batch->verb == Verb::MakeUnique || (batch->verb == Verb::Replace && !replacesWithFile)) {
        return edit;
    }
    Batch translated{.verb = batch->verb};
    for (const Edit& part : batch->edits) {
        Result<Edit> stored = withoutParts(draft, part, freshKeys);
        if (!stored) {
            return stored;
        }
        translated.edits.append(std::move(*stored));
    }
    return translated;
}

} // namespace

Result<Edit> storedEdit(const Evaluator& draft, const Edit& edit, KeySource& freshKeys) {
    return withoutParts(draft, draft.shown().hasLand() ? withGroundOffsets(draft, edit) : edit, freshKeys);
}

Result<Edit> checkedStoredEdit(const Evaluator& draft, const Edit& edit, KeySource& freshKeys) {
    return storedEdit(draft, edit, freshKeys).and_then([&](Edit stored) {
        return checkNesting(draft, stored).and_then([&] { return checkLand(draft, stored); }).map([&] {
            return std::move(stored);
        });
    });
}

std::optional<Edit> deletingAnchorsOf(const Scene& stored, const QList<Key>& leaving) {
    std::map<Key, QSet<Key>> leavers;
    for (Key key : leaving) {
        const Node* node = stored.find(key);
        if (const Node* parent = node ? stored.find(node->parent) : nullptr;
            parent && parent->has(Field::Anchor)) {
            leavers[parent->key].insert(key);
        }
    }
    // Unlike a Delete, this spares one that still has a child when it applies.
    Amend amend{.verb = Verb::Delete};
    for (const auto& [anchor, children] : leavers) {
        if (children.size() == stored.childCount(anchor)) {
            amend.patch.append({stored.shared(anchor), nullptr});
        }
    }
    return amend.patch.isEmpty() ? std::optional<Edit>() : amend;
}

} // namespace diorama
