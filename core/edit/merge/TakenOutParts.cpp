#include "core/edit/merge/TakenOutParts.h"

#include "core/edit/Address.h"
#include "core/edit/edits/Override.h"
#include "core/edit/history/History.h"
#include "core/evaluate/prefabs/Expander.h"

namespace diorama {

QList<Conflict> passOverridesToCopies(Transaction& merged, const QList<Key>& instances, const Scene* base) {
    Scene scene = merged.scene();
    for (Key instance : instances) {
        Transaction passing(scene);
        if (!Override{instance}.apply(passing, {})) {
            passing.keep();
        }
    }
    const Patch patch = difference(merged.scene(), scene);
    Expander then(Definitions::LeftOut);
    if (base && !patch.isEmpty()) {
        then.follow(*base, {});
    }
    QList<Conflict> conflicts;
    for (const auto& [copy, changed] : patch) {
        if (!changed) {
            merged.remove(copy->key);
            continue;
        }
        const Node* part = then.shown().find(copy->key);
        QList<Address> disputed =
            instances.contains(copy->key) ? QList<Address>() : differingAddresses(*copy, *changed);
        const QList<Address> since = part ? differingAddresses(part->as(copy->kind), *copy) : disputed;
        disputed.removeIf([&](const Address& address) { return !since.contains(address); });
        const NodeRef kept = share(withValuesOf(*changed, *copy, disputed).value_or(*copy));
        for (const auto& [field, entry] : std::as_const(disputed)) {
            conflicts.append({Conflict::Cause::BothChanged, kept, changed, field, entry});
        }
        merged.put(kept);
    }
    return conflicts;
}

} // namespace diorama
