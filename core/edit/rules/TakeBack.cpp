#include "core/edit/rules/TakeBack.h"

#include "core/edit/Address.h"
#include "core/edit/ApplyPatch.h"
#include "core/edit/Edit.h"
#include "core/edit/PlacementFields.h"
#include "core/edit/Transaction.h"
#include "core/edit/history/Labelling.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/References.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace diorama {
namespace {

bool isSameVersion(const NodeRef& one, const NodeRef& other) {
    return one == other || (one && other && *one == *other);
}

/// `node` with the values that `source` has at these addresses. A transform never leaves its parent.
NodeRef withValuesFrom(const Node& node, const Node& source, QList<Address> addresses) {
    const auto places = [](const Address& address) { return isPlacing(address.field); };
    const bool takesPlace = node.parent != source.parent && addresses.removeIf(places) > 0;
    const Node placed = takesPlace ? placedLike(node, source) : node;
    return share(withValuesOf(placed, source, addresses).value_or(placed));
}

/// One node's way through the deeds.
class NodeTrace {
public:
    void follow(const Change& change, const Deed& deed, bool isUnwanted) {
        if (!std::exchange(m_hasBegun, true)) {
            m_clean = change.before;
        }
        m_latest = change.after ? change.after : change.before;
        const NodeRef before = m_clean;
        const bool isUndo = deed.type == Deed::Type::Undone;
        const StepId undone = isUndo                                  ? deed.step->id
                              : deed.step->label.verb == Verb::Revert ? deed.step->label.reverted
                                                                      : StepId();
        if (isUnwanted) {
            taint(change);
        } else {
            m_clean = m_effects.contains(undone) ? cleanWithout(m_effects.value(undone)) : cleanAfter(change);
        }
        if (!isUndo && (!isUnwanted || deed.type == Deed::Type::Made)) {
            m_effects.insert(deed.step->id, {before, m_clean});
        }
    }

    /// What is to become of the node, which may be null.
    NodeRef wanted(const NodeRef& now) const {
        const NodeRef& clean = m_clean;
        if (!now || !clean) {
            return (now ? m_wasMade : m_wasDeleted) ? clean : now;
        }
        if (now->kind != clean->kind) {
            return m_wasReplaced ? clean : now;
        }
        QList<Address> addresses = differingAddresses(*now, *clean);
        addresses.removeIf(
            [this](const Address& address) { return !m_wasReplaced && !m_tainted.contains(address); });
        return withValuesFrom(*now, *clean, addresses);
    }

    /// A wanted deed has changed something under it. Returns its parent.
    Key noteWorkInside() {
        m_holding = m_latest;
        return m_latest ? m_latest->parent : noKey;
    }
    /// As it was then. Null if there was no such deed.
    const NodeRef& holding() const { return m_holding; }

    /// What it would come back as, if unwanted deeds both made and deleted it. Otherwise null.
    NodeRef passing() const {
        const NodeRef& version = m_holding ? m_holding : m_latest;
        return m_wasMade && m_wasDeleted ? version : nullptr;
    }

private:
    void taint(const Change& change) {
        const auto& [before, after] = change;
        m_wasMade |= !before;
        m_wasDeleted |= !after;
        if (!before || !after || before->kind != after->kind) {
            // Deleting it and bringing it back from another branch may change any of its values.
            m_wasReplaced |= after != nullptr;
            return;
        }
        for (const Address& address : differingAddresses(*before, *after)) {
            m_tainted.insert(address);
        }
    }

    NodeRef cleanAfter(const Change& change) const {
        const auto& [before, after] = change;
        const NodeRef& clean = m_clean;
        if (!before || !after || !clean || before->kind != after->kind || clean->kind != after->kind) {
            return after;
        }
        return withValuesFrom(*clean, *after, differingAddresses(*before, *after));
    }

    NodeRef cleanWithout(const Change& effect) const {
        const auto& [before, after] = effect;
        if (isSameVersion(after, m_clean)) {
            return before;
        }
        if (!before || !after || !m_clean || before->kind != after->kind || m_clean->kind != after->kind) {
            return m_clean;
        }
        const QList<Address> since = differingAddresses(*after, *m_clean);
        QList<Address> addresses = differingAddresses(*before, *after);
        addresses.removeIf([&](const Address& address) { return since.contains(address); });
        return withValuesFrom(*m_clean, *before, addresses);
    }

    bool m_hasBegun = false;
    NodeRef m_latest;
    NodeRef m_holding;
    /// As it would be without the unwanted deeds.
    NodeRef m_clean;
    /// What each step did to that.
    QHash<StepId, Change> m_effects;
    QSet<Address> m_tainted;
    bool m_wasMade = false;
    bool m_wasDeleted = false;
    bool m_wasReplaced = false;
};

/// A material or a prefab that is still in use stays whole.
Patch sparingUsedResources(const Scene& scene, Patch patch) {
    for (qsizetype spared = 1; spared > 0;) {
        Scene after = scene;
        applyPatch(after, patch);
        QList<Key> used;
        for (const Change& change : std::as_const(patch)) {
            if (!change.after && isResource(change.before->kind) && after.userCount(change.key()) > 0) {
                used.append(change.key());
            }
        }
        const QList<Key> keys = withDescendants(scene, used);
        const QSet<Key> staying(keys.begin(), keys.end());
        spared = patch.removeIf(
            [&](const Change& change) { return !change.after && staying.contains(change.key()); });
    }
    return patch;
}

void noteWorkInside(std::map<Key, NodeTrace>& traces, const Patch& wanted) {
    QSet<Key> noted;
    for (const Change& change : wanted) {
        auto trace = change.after ? traces.find(change.after->parent) : traces.end();
        while (trace != traces.end() && !noted.contains(trace->first)) {
            noted.insert(trace->first);
            trace = traces.find(trace->second.noteWorkInside());
        }
    }
}

/// A group that holds someone else's work stays as they knew it, or it could keep that work hidden or far
/// away.
Patch keepingHolders(Scene scene, Patch patch, const std::map<Key, NodeTrace>& traces) {
    applyPatch(scene, patch);
    for (bool hasKept = true; std::exchange(hasKept, false);) {
        for (Change& change : patch) {
            const NodeRef& holder = traces.at(change.key()).holding();
            if (!change.after && holder && scene.childCount(change.key()) > 0) {
                change.after = holder;
                scene.put(holder);
                hasKept = true;
            }
        }
    }
    patch.removeIf([](const Change& change) { return isSameVersion(change.before, change.after); });
    return patch;
}

/// A node that comes back may hang from, or use, one that would otherwise never have been there.
Patch withWhatItNeeds(const Scene& scene, Patch patch, const std::map<Key, NodeTrace>& traces) {
    std::map<Key, NodeRef> gone;
    std::multimap<Key, Key> children;
    for (const auto& [key, trace] : traces) {
        if (const NodeRef node = trace.passing(); node && !scene.contains(key) && !trace.wanted(nullptr)) {
            gone.emplace(key, node);
            children.emplace(node->parent, key);
        }
    }
    for (const Change& change : std::as_const(patch)) {
        gone.erase(change.key());
    }
    QSet<Key> inResources;
    const auto revive = [&](Key key, bool isInResource) {
        if (const auto found = gone.extract(key)) {
            patch.append({nullptr, found.mapped()});
            if (isInResource) {
                inResources.insert(key);
            }
        }
    };
    // The patch grows meanwhile.
    for (qsizetype next = 0; next < patch.size();) {
        const NodeRef node = patch.at(next++).after;
        if (!node) {
            continue;
        }
        revive(node->parent, false);
        for (Key resource : referencesOf(*node)) {
            revive(resource, true);
        }
        for (auto [child, end] = children.equal_range(node->key);
             child != end && inResources.contains(node->key); ++child) {
            revive(child->second, true);
        }
    }
    return patch;
}

Patch takingBack(const Scene& scene, const QList<Deed>& deeds) {
    QSet<StepId> unwantedSteps;
    std::map<Key, NodeTrace> traces;
    for (const Deed& deed : deeds) {
        if (deed.isUnwanted && deed.type == Deed::Type::Made) {
            unwantedSteps.insert(deed.step->id);
        }
        for (const Change& change : deed.isUnwanted ? deed.patch : Patch()) {
            traces[change.key()];
        }
    }
    for (const Deed& deed : deeds) {
        const bool isUnwanted =
            deed.isUnwanted || (deed.type == Deed::Type::Redone && unwantedSteps.contains(deed.step->id));
        for (const Change& change : deed.patch) {
            if (const auto trace = traces.find(change.key()); trace != traces.end()) {
                trace->second.follow(change, deed, isUnwanted);
            }
        }
        noteWorkInside(traces, isUnwanted ? Patch() : deed.patch);
    }
    Patch patch;
    for (const auto& [key, trace] : traces) {
        const NodeRef now = scene.shared(key);
        if (const NodeRef wanted = trace.wanted(now); !isSameVersion(now, wanted)) {
            patch.append({now, wanted});
        }
    }
    // What comes back may need a holder, and a holder what it hung from.
    patch = keepingHolders(scene, withWhatItNeeds(scene, patch, traces), traces);
    return sparingUsedResources(scene, withWhatItNeeds(scene, patch, traces));
}

} // namespace

Result<Model> withDeedsTakenBack(Model model, const QList<Deed>& deeds, Step step,
                                 TransformTable& transforms) {
    if (const StepId head = model.history.head(); head != model.history.current()) {
        if (const Result<Patch> back = model.travel(head, Model::Travel::Jump, step.id, step.author.name);
            !back) {
            return failure(back.error());
        }
    }
    const Patch wanted = takingBack(model.scene, deeds);
    Transaction transaction(model.scene, &transforms);
    const Result<> fits =
        overlay(transaction, wanted, LaterWork::Overwrite, {model.history, {}}).and_then([&] {
            step.patch = transaction.patch();
            step.bytes = bytesOf(step.patch);
            return checkRoomFor(model.history, step.bytes);
        });
    if (!fits) {
        return failure(fits.error());
    }
    transaction.keep();
    if (!step.patch.isEmpty()) {
        if (step.label.subject.isEmpty()) {
            step.label = labelFor(Amend{{}, step.label.verb}, step.patch);
        }
        model.seen.add(step.id);
        model.recordApplied(std::move(step));
    }
    return model;
}

} // namespace diorama
