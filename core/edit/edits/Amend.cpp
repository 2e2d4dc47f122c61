#include "core/edit/edits/Amend.h"

#include "core/base/Text.h"
#include "core/edit/ApplyPatch.h"
#include "core/edit/Checks.h"
#include "core/edit/ImportedParts.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/OfferBytes.h"
#include "core/edit/json/JsonParts.h"

#include <array>

namespace diorama {

Amend Amend::read(const Json& object) {
    const auto readChange = [](const Json& pair) {
        const auto side = [&](qsizetype index) {
            return pair.at(index).isNull() ? nullptr : readSharedNode(pair.at(index));
        };
        Change change{side(0), side(1)};
        if (change.before && change.after ? change.before->key != change.after->key
                                          : change.before == change.after) {
            pair.fail(Text::tr("the data is damaged"));
        }
        return change;
    };
    const auto conflicts = object.find("conflicts");
    return {object["changes"].toList(readChange), readVerb(object["verb"]),
            conflicts ? readPacked(*conflicts, conflictsFromBytes) : QList<Conflict>()};
}

void Amend::write(JsonWriter& out) const {
    out.name("verb").utf8(nameOf(verb));
    out.name("changes").list(patch, [&](const Change& change) {
        out.list(std::array{change.before, change.after}, [&](const NodeRef& node) {
            if (node) {
                writeNode(out, *node, Defaults::Omit);
            } else {
                out.null();
            }
        });
    });
    if (!conflicts.isEmpty()) {
        out.name("conflicts").utf8(conflictsToBytes(conflicts).toBase64());
    }
}

Verdict Amend::apply(Transaction& transaction, const History& history) const {
    return verdictOf(
        fitToImportedModels(patch, verb, transaction.scene()).and_then([&](const Patch& fitting) {
            return overlay(transaction, fitting, LaterWork::Overwrite, {history, {}});
        }));
}

Label Amend::label(const Patch& /*patch*/) const {
    return {verb};
}

qsizetype Amend::cost(const Model& /*model*/) const {
    return manyNodes;
}

Targets Amend::targets() const {
    // A Reload moves what the file moves, and not what its author chose.
    if (verb == Verb::Reload) {
        return {};
    }
    Targets named;
    for (const auto& [before, after] : patch) {
        // It deletes no child that it does not name, so a deleted node counts only as moved.
        if (before && !(after && before->parent == after->parent && before->transform == after->transform)) {
            named.moved.append(before->key);
        }
    }
    return named;
}

} // namespace diorama
