#include "core/edit/edits/Add.h"

#include "core/base/Text.h"
#include "core/edit/Checks.h"
#include "core/edit/json/JsonParts.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

Verdict addNodes(Transaction& transaction, const QList<NodeRef>& nodes) {
    if (Verdict refusal = verdictOf(checkRoomFor(transaction.scene(), nodes.size()))) {
        return refusal;
    }
    QList<Key> keys;
    for (const NodeRef& node : nodes) {
        if (transaction.scene().contains(node->key)) {
            return Refusal{Text::tr("key %1 is already in use").arg(quint64(node->key))};
        }
        if (Verdict refusal = putChecked(transaction, node)) {
            return refusal;
        }
        keys.append(node->key);
    }
    return verdictOf(transaction.checkHierarchy(keys));
}

} // namespace

Add Add::read(const Json& object) {
    return {readNodes(object)};
}

void Add::write(JsonWriter& out) const {
    writeNodes(out, nodes);
}

Verdict Add::apply(Transaction& transaction, const History& /*history*/) const {
    return addNodes(transaction, nodes);
}

Label Add::label(const Patch& /*patch*/) const {
    if (nodes.size() == 1 && nodes.first()->kind == Kind::Stroke) {
        return {nodes.first()->get<QString>(Field::Brush) == u"paint" ? Verb::Paint : Verb::Sculpt};
    }
    return {Verb::Add};
}

qsizetype Add::cost(const Model& /*model*/) const {
    return nodes.size();
}

Targets Add::targets() const {
    return {.made = nodes};
}

Duplicate Duplicate::read(const Json& object) {
    return {readNodes(object)};
}

void Duplicate::write(JsonWriter& out) const {
    writeNodes(out, copies);
}

Verdict Duplicate::apply(Transaction& transaction, const History& /*history*/) const {
    return addNodes(transaction, copies);
}

Label Duplicate::label(const Patch& /*patch*/) const {
    return {Verb::Duplicate};
}

qsizetype Duplicate::cost(const Model& /*model*/) const {
    return copies.size();
}

Targets Duplicate::targets() const {
    return {.made = copies};
}

} // namespace diorama
