#include "core/edit/edits/Open.h"

#include "core/base/Text.h"
#include "core/edit/Checks.h"
#include "core/edit/history/History.h"
#include "core/edit/json/JsonParts.h"
#include "core/scene/Hierarchy.h"

namespace diorama {

Open Open::read(const Json& object) {
    Open open{{}, object["file"].toString(), object["onlyIfEmpty"].toBool()};
    for (const NodeRef& node : readNodes(object)) {
        open.scene.put(node);
    }
    return open;
}

void Open::write(JsonWriter& out) const {
    out.name("file").text(fileName).name("onlyIfEmpty").boolean(onlyIfEmpty);
    writeNodes(out, scene.nodes());
}

Verdict Open::apply(Transaction& transaction, const History& history) const {
    if (onlyIfEmpty && (!transaction.scene().isEmpty() || history.current() != history.head())) {
        return Refusal{Text::tr("the room already has a scene")};
    }
    if (Verdict refusal = verdictOf(check(scene))) {
        return refusal;
    }
    for (const auto& [before, after] : difference(transaction.scene(), scene)) {
        if (!after) {
            transaction.remove(before->key);
        } else if (Verdict refusal = putChecked(transaction, after)) {
            return refusal;
        }
    }
    return {};
}

Label Open::label(const Patch& /*patch*/) const {
    return {Verb::Open, fileName.left(maxTextLength)};
}

qsizetype Open::cost(const Model& /*model*/) const {
    return manyNodes;
}

Targets Open::targets() const {
    return {};
}

} // namespace diorama
