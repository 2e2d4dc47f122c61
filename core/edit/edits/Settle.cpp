#include "core/edit/edits/Settle.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"

namespace diorama {

Settle Settle::keepingTheirs(const QList<Conflict>& conflicts) {
    Settle settle;
    std::ranges::transform(conflicts, std::back_inserter(settle.conflicts), &Conflict::id);
    return settle;
}

Settle Settle::usingMine(const QList<Conflict>& conflicts) {
    return {keepingTheirs(conflicts).conflicts, true};
}

Settle Settle::read(const Json& object) {
    return {object["conflicts"].toList(std::mem_fn(&Json::toId<ConflictId>)), object["usesMine"].toBool()};
}

void Settle::write(JsonWriter& out) const {
    out.name("usesMine").boolean(usesMine);
    out.name("conflicts").list(conflicts, [&](ConflictId id) { out.id(id); });
}

Label Settle::label(const Patch& /*patch*/) const {
    return {Verb::UseMine};
}

qsizetype Settle::cost(const Model& /*model*/) const {
    return manyNodes;
}

} // namespace diorama
