#include "core/edit/merge/SideChanges.h"

#include "core/edit/merge/AlignKinds.h"
#include "core/scene/References.h"

namespace diorama {

SideChanges::SideChanges(std::optional<Scene> base, QSet<Key> doubtful, Evidence ours, Evidence other)
    : m_base(std::move(base)), m_doubtful(std::move(doubtful)), m_ours(std::move(ours)),
      m_other(std::move(other)) {}

void SideChanges::alignKinds(Scene& ours, Scene& other) {
    if (m_base) {
        diorama::alignKinds(*m_base, ours, other, [this](Key key) { return !m_doubtful.contains(key); });
    }
}

bool SideChanges::hasPutToUse(Key resource, const Node& user, MergeSide holder) const {
    const Scene* base = baseFor(user.key);
    const Node* then = base ? base->find(user.key) : nullptr;
    return then ? referencesOf(*then).count(resource) < referencesOf(user).count(resource)
                : hasTouched(user, holder);
}

SideChanges::Fate SideChanges::fateOf(const Node& node, MergeSide holder) const {
    if (const Scene* base = baseFor(node.key)) {
        const Node* then = base->find(node.key);
        if (!then) {
            return Fate::Added;
        }
        return *then == node ? Fate::Deleted : Fate::DeletedButChanged;
    }
    const Seen& known = evidenceOf(holder).known;
    const NodeStamps* own = evidenceOf(holder).news.find(node.key);
    if (own && (!known.has(own->created) || evidenceOf(holder).unapplied.contains(own->created))) {
        return Fate::Added;
    }
    return !own || own->areAllIn(known) ? Fate::Deleted : Fate::DeletedButChanged;
}

bool SideChanges::hasTransformed(const Node& node, MergeSide holder) const {
    return !changedAmong({{Field::Position, {}}, {Field::Rotation, {}}, {Field::Scale, {}}}, node, holder,
                         &Evidence::news)
                .isEmpty();
}

SideChanges::Differences SideChanges::compare(const Node& ours, const Node& other) const {
    const QList<Address> differing = differingAddresses(ours, other);
    QSet<Address> byOurs = changedAmong(differing, ours, MergeSide::Ours, &Evidence::stamps);
    QSet<Address> byOther = changedAmong(differing, other, MergeSide::Other, &Evidence::stamps);
    if (const QSet<Address> both = byOurs & byOther; !both.isEmpty()) {
        byOurs -= both - changedAmong(differing, ours, MergeSide::Ours, &Evidence::news);
        byOther -= both - changedAmong(differing, other, MergeSide::Other, &Evidence::news);
    }
    const QSet<Address> oursReplaced = m_ours.replaced.value(ours.key);
    const QSet<Address> otherReplaced = m_other.replaced.value(ours.key);
    Differences differences;
    for (const Address& address : differing) {
        if (byOurs.contains(address) != byOther.contains(address)) {
            (byOurs.contains(address) ? differences.byOurs : differences.byOther).append(address);
        } else if (oursReplaced.contains(address) != otherReplaced.contains(address)) {
            (otherReplaced.contains(address) ? differences.byOurs : differences.byOther).append(address);
        } else {
            differences.byBoth.append(address);
        }
    }
    return differences;
}

QSet<Address> SideChanges::changedAmong(const QList<Address>& addresses, const Node& node, MergeSide holder,
                                        Stamps Evidence::*stamps) const {
    QSet<Address> changed(addresses.begin(), addresses.end());
    const bool isEnvironment = node.key == environmentKey;
    if (const Scene* base = baseFor(node.key)) {
        const Node* then = isEnvironment ? &base->environment() : base->find(node.key);
        if (then && then->kind == node.kind) {
            const QList<Address> since = differingAddresses(*then, node);
            changed.intersect({since.begin(), since.end()});
        }
        return changed;
    }
    const Evidence& evidence = evidenceOf(holder);
    const NodeStamps* own = (evidence.*stamps).find(node.key);
    changed.removeIf([&](const Address& address) {
        // Each side makes the environment by its first change, which leaves the other fields unwritten.
        const bool isUnwritten = own && isEnvironment && own->of(address) == own->created &&
                                 node.value(address.field) == defaultOf(node.kind, address.field);
        return !own || isUnwritten || evidence.known.has(own->of(address));
    });
    return changed;
}

} // namespace diorama
