#include "core/edit/edits/Merge.h"

#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/OfferBytes.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {

Merge Merge::read(const Json& object) {
    const auto named = object.find("rulings");
    const Digest rulings = named ? named->toId<Digest>() : Digest();
    if (const auto whole = object.find("whole")) {
        return {.whole = std::make_shared<const Model>(readPacked(*whole, fromSnapshot)), .rulings = rulings};
    }
    return {.offer = std::make_shared<const Offer>(readPacked(object["offer"], offerFromBytes)),
            .rulings = rulings};
}

void Merge::write(JsonWriter& out) const {
    // What is too large to be read again goes out as nothing, which every member refuses.
    const Result<QByteArray> bytes = whole ? toSnapshot(*whole) : offerToBytes(*offer);
    out.name(whole ? "whole" : "offer").utf8(bytes.value_or(QByteArray()).toBase64());
    if (rulings != Digest()) {
        out.name("rulings").id(rulings);
    }
}

Label Merge::label(const Patch& /*patch*/) const {
    return {Verb::Merge};
}

qsizetype Merge::cost(const Model& /*model*/) const {
    return manyNodes;
}

} // namespace diorama
