#include "core/edit/merge/Stamps.h"

namespace diorama {

bool Seen::has(EditId id) const {
    const quint64* highest = m_highest.find(id.peer);
    return id.number <= (highest ? *highest : 0);
}

bool Seen::hasAll(const Seen& other) const {
    return std::ranges::all_of(other.latest(), [&](EditId id) { return has(id); });
}

void Seen::add(EditId id) {
    if (!has(id)) {
        m_highest.insert(id.peer, id.number);
    }
}

void Seen::addAll(const Seen& other) {
    for (EditId id : other.latest()) {
        add(id);
    }
}

QList<EditId> Seen::latest() const {
    QList<EditId> ids;
    for (auto entry = m_highest.begin(); entry != m_highest.end(); ++entry) {
        ids.append({entry.key(), *entry});
    }
    return ids;
}

EditId NodeStamps::of(const Address& address) const {
    const auto found = std::ranges::find(values, address, &ValueStamp::address);
    if (found != values.end()) {
        return found->edit;
    }
    return address.entry ? of({address.field, {}}) : created;
}

void NodeStamps::set(const Address& address, EditId edit) {
    const auto found = std::ranges::find(values, address, &ValueStamp::address);
    if (found != values.end()) {
        found->edit = edit;
    } else if (address.entry &&
               (values.size() >= maxEntryStamps || address.entry->size() > maxStampedEntryName)) {
        values.removeIf([&](const ValueStamp& one) { return one.address.field == address.field; });
        values.append({{address.field, {}}, edit});
    } else {
        values.append({address, edit});
    }
}

bool NodeStamps::areAllIn(const Seen& seen) const {
    return seen.has(created) &&
           std::ranges::all_of(values, [&](const ValueStamp& one) { return seen.has(one.edit); });
}

void stamp(Stamps& stamps, const Patch& patch, EditId edit) {
    for (const auto& [before, after] : patch) {
        const NodeStamps* present = before && after ? stamps.find(after->key) : nullptr;
        if (!after) {
            stamps.remove(before->key);
        } else if (!present || before->kind != after->kind) {
            stamps.insert(after->key, {edit, {}});
        } else {
            NodeStamps renewed = *present;
            for (const Address& address : differingAddresses(*before, *after)) {
                renewed.set(address, edit);
            }
            stamps.insert(after->key, std::move(renewed));
        }
    }
}

} // namespace diorama
