#include "core/edit/edits/Expect.h"

#include "core/base/Text.h"
#include "core/edit/Transaction.h"
#include "core/edit/json/JsonParts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"

namespace diorama {

Expect Expect::asIn(const Scene& stored, const QList<Key>& keys, std::optional<Field> field) {
    quint64 sum = 0;
    for (Key key : field ? keys : withDescendants(stored, keys)) {
        if (const Node* node = stored.find(key)) {
            sum += quint64(
                summaryOf(field ? Node{key, node->kind}.with(*field, node->value(*field)) : *node).digest);
        }
    }
    return {keys, field, Digest{sum}};
}

Expect Expect::read(const Json& object) {
    const auto field = object.find("field");
    return {readKeys(object), field ? std::optional(readField(*field)) : std::nullopt,
            object["digest"].toId<Digest>()};
}

void Expect::write(JsonWriter& out) const {
    writeKeys(out, keys);
    if (field) {
        out.name("field").utf8(infoOf(*field).name);
    }
    out.name("digest").id(digest);
}

Verdict Expect::apply(Transaction& transaction, const History& /*history*/) const {
    if (asIn(transaction.scene(), keys, field).digest != digest) {
        return Refusal{Text::tr("someone has just changed what it depends on; try again")};
    }
    return {};
}

Label Expect::label(const Patch& /*patch*/) const {
    return {};
}

qsizetype Expect::cost(const Model& /*model*/) const {
    return field ? keys.size() : manyNodes;
}

Targets Expect::targets() const {
    return {};
}

} // namespace diorama
