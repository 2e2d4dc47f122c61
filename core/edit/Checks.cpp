#include "core/edit/Checks.h"

#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"

namespace diorama {

Verdict verdictOf(const Result<>& checked) {
    return checked ? Verdict() : Refusal{checked.error()};
}

Verdict unlessAllGone(qsizetype named, qsizetype found) {
    if (named > 0 && found == 0) {
        return Refusal{Text::tr("what it names is not in the scene; it may have been deleted"), true};
    }
    return {};
}

Verdict putChecked(Transaction& transaction, NodeRef node) {
    return verdictOf(check(*node).and_then([&] {
        transaction.put(std::move(node));
        // At once, so that an Edit far past the limit costs no more than one just past it. Replacing one
        // scene by another passes through both.
        return transaction.scene().bytes() > 2 * maxSceneBytes ? checkRoomFor(transaction.scene())
                                                               : Result<>();
    }));
}

} // namespace diorama
