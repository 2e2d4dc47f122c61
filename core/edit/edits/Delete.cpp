#include "core/edit/edits/Delete.h"

#include "core/edit/Checks.h"
#include "core/edit/Model.h"
#include "core/edit/json/JsonParts.h"
#include "core/scene/Hierarchy.h"

namespace diorama {

Delete Delete::read(const Json& object) {
    return {readKeys(object)};
}

void Delete::write(JsonWriter& out) const {
    writeKeys(out, keys);
}

Verdict Delete::apply(Transaction& transaction, const History& /*history*/) const {
    const QList<Key> doomed = withDescendants(transaction.scene(), keys);
    for (Key key : doomed) {
        transaction.remove(key);
    }
    return unlessAllGone(keys.size(), doomed.size());
}

Label Delete::label(const Patch& /*patch*/) const {
    return {Verb::Delete};
}

qsizetype Delete::cost(const Model& model) const {
    const auto hasChildren = [&](Key key) { return model.scene.childCount(key) > 0; };
    return std::ranges::any_of(keys, hasChildren) ? model.scene.size() : keys.size();
}

Targets Delete::targets() const {
    return {.deleted = keys};
}

} // namespace diorama
