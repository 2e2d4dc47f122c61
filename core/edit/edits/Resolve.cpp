#include "core/edit/edits/Resolve.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"

namespace diorama {

Resolve Resolve::keepingTheirs(const QList<Conflict>& conflicts) {
    Resolve resolve;
    std::ranges::transform(conflicts, std::back_inserter(resolve.conflicts), &Conflict::id);
    return resolve;
}

Resolve Resolve::usingMine(const QList<Conflict>& conflicts) {
    return {keepingTheirs(conflicts).conflicts, true};
}

Resolve Resolve::read(const Json& object) {
    return {object["conflicts"].toList(std::mem_fn(&Json::toId<ConflictId>)), object["usesMine"].toBool()};
}

void Resolve::write(JsonWriter& out) const {
    out.name("usesMine").boolean(usesMine);
    out.name("conflicts").list(conflicts, [&](ConflictId id) { out.id(id); });
}

Label Resolve::label(const Patch& /*patch*/) const {
    return {Verb::UseMine};
}

qsizetype Resolve::cost(const Model& /*model*/) const {
    return manyNodes;
}

} // namespace diorama
