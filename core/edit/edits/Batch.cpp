#include "core/edit/edits/Batch.h"

#include "core/edit/Changes.h"
#include "core/edit/Checks.h"
#include "core/edit/json/EditJson.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {

Batch Batch::read(const Json& object) {
    const auto verb = object.find("verb");
    return {object["edits"].toList(readEdit), verb ? std::optional(readVerb(*verb)) : std::nullopt};
}

void Batch::write(JsonWriter& out) const {
    if (verb) {
        out.name("verb").utf8(nameOf(*verb));
    }
    out.name("edits").list(edits, [&](const Edit& part) {
        out.beginObject();
        writeEdit(out, part);
        out.endObject();
    });
}

Verdict Batch::apply(Transaction& transaction, const History& history) const {
    qsizetype fitting = 0;
    for (const Edit& part : edits) {
        Verdict refusal = change(transaction, history, part);
        if (refusal && !refusal->isTargetGone) {
            return refusal;
        }
        fitting += refusal || (part.name() == Expect::name && edits.size() > 1) ? 0 : 1;
    }
    return unlessAllGone(edits.size(), fitting);
}

Label Batch::label(const Patch& patch) const {
    if (edits.isEmpty()) {
        return {};
    }
    const auto acts = [](const Edit& part) { return part.name() != Expect::name; };
    const auto firstActing = std::ranges::find_if(edits, acts);
    const Edit& first = firstActing == edits.end() ? edits.front() : *firstActing;
    const auto isLikeFirst = [&](const Edit& part) {
        const auto* set = std::get_if<Set>(&part);
        return !acts(part) ||
               (part.index() == first.index() && (!set || set->field == std::get<Set>(first).field));
    };
    Label shared = std::ranges::all_of(edits, isLikeFirst) ? first.label(patch) : Label();
    shared.verb = verb.value_or(shared.verb);
    return shared;
}

qsizetype Batch::cost(const Model& model) const {
    qsizetype sum = 0;
    for (const Edit& part : edits) {
        sum += 1 + part.cost(model);
    }
    return sum;
}

Targets Batch::targets() const {
    Targets all;
    for (const Edit& part : edits) {
        const auto [made, moved, deleted] = part.targets();
        all.made += made;
        all.moved += moved;
        all.deleted += deleted;
    }
    return all;
}

} // namespace diorama
