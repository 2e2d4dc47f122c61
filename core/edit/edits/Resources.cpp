#include "core/edit/edits/Resources.h"

#include "core/base/Text.h"
#include "core/edit/Checks.h"
#include "core/edit/edits/Add.h"
#include "core/edit/edits/Delete.h"
#include "core/edit/json/JsonParts.h"

#include <QSet>

namespace diorama {

AddResources AddResources::read(const Json& object) {
    return {readNodes(object)};
}

void AddResources::write(JsonWriter& out) const {
    writeNodes(out, nodes);
}

Verdict AddResources::apply(Transaction& transaction, const History& history) const {
    QSet<Key> passedOver;
    Add add;
    for (const NodeRef& node : nodes) {
        if (isResource(node->kind) ? transaction.scene().find(node->key, node->kind) != nullptr
                                   : passedOver.contains(node->parent)) {
            passedOver.insert(node->key);
        } else {
            add.nodes.append(node);
        }
    }
    return add.apply(transaction, history);
}

Label AddResources::label(const Patch& /*patch*/) const {
    return {Verb::Add};
}

qsizetype AddResources::cost(const Model& /*model*/) const {
    return nodes.size();
}

Targets AddResources::targets() const {
    return {};
}

DeleteUnused DeleteUnused::read(const Json& object) {
    return {readKeys(object)};
}

void DeleteUnused::write(JsonWriter& out) const {
    writeKeys(out, keys);
}

Verdict DeleteUnused::apply(Transaction& transaction, const History& history) const {
    const Scene before = transaction.scene();
    Verdict refusal = Delete{keys}.apply(transaction, history);
    for (Key key : keys) {
        if (!refusal && before.contains(key) && transaction.scene().userCount(key) > 0) {
            refusal = Refusal{Text::tr("%1 is in use, by %2")
                                  .arg(displayName(*before.find(key)),
                                       displayName(*before.find(transaction.scene().firstUserOf(key))))};
        }
    }
    return refusal;
}

Label DeleteUnused::label(const Patch& /*patch*/) const {
    return {Verb::Delete};
}

qsizetype DeleteUnused::cost(const Model& model) const {
    return Delete{keys}.cost(model);
}

Targets DeleteUnused::targets() const {
    return {};
}

} // namespace diorama
