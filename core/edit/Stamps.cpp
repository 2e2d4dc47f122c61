#include "core/edit/Stamps.h"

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

QList<EditId> Seen::latest() const {
    QList<EditId> ids;
    for (auto entry = m_highest.begin(); entry != m_highest.end(); ++entry) {
        ids.append({entry.key(), *entry});
    }
    return ids;
}

EditId NodeStamps::of(Field field) const {
    const auto found = std::ranges::find(fields, field, &FieldStamp::field);
    return found == fields.end() ? created : found->edit;
}

void NodeStamps::set(Field field, EditId edit) {
    const auto found = std::ranges::find(fields, field, &FieldStamp::field);
    if (found == fields.end()) {
        fields.append({field, edit});
    } else {
        found->edit = edit;
    }
}

bool NodeStamps::areAllIn(const Seen& seen) const {
    return seen.has(created) &&
           std::ranges::all_of(fields, [&](const FieldStamp& one) { return seen.has(one.edit); });
}

void stamp(Stamps& stamps, const Patch& patch, EditId edit) {
    for (const auto& [before, after] : patch) {
        if (!after) {
            stamps.remove(before->key);
        } else if (!before || before->kind != after->kind) {
            stamps.insert(after->key, {edit, {}});
        } else {
            NodeStamps renewed = *stamps.find(after->key);
            for (Field field : differingFields(*before, *after)) {
                renewed.set(field, edit);
            }
            stamps.insert(after->key, std::move(renewed));
        }
    }
}

} // namespace diorama
