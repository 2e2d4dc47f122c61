#include "core/edit/bytes/OfferBytes.h"

#include "core/base/Compression.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/ModelReader.h"

namespace diorama {
namespace {

void writeAnswers(ModelWriter& writer, const TransformTable::Answers& answers, QList<NodeRef>& carriers) {
    writer.list(answers.keys(), [&](Digest question) {
        writer.out.id(question);
        // A node carries the transform, so that it is checked as any other is.
        const std::optional<Transform> answer = answers[question];
        const Node carrier{.key = Key{1}, .transform = answer.value_or(Transform())};
        writer.node(carriers.emplace_back(answer && check(carrier) ? share(carrier) : nullptr));
    });
}

TransformTable::Answers readAnswers(ModelReader& reader) {
    TransformTable::Answers answers;
    for (qsizetype left = reader.in.size(); left > 0; --left) {
        const auto question = reader.in.id<Digest>();
        const NodeRef carrier = reader.node();
        answers.insert(question, carrier ? std::optional(carrier->transform) : std::nullopt);
    }
    return answers;
}

Offer readOffer(ModelReader& reader) {
    ByteReader& in = reader.in;
    Offer offer{reader.seen(), in.choice(true), in.choice(true)};
    if (in.choice(true)) {
        offer.earlierStart = {in.id<Digest>(), readEditId(in)};
    }
    offer.steps = reader.list([&] { return Offer::OfferedStep{reader.entry(), in.id<Digest>()}; });
    offer.annotations = reader.list([&] {
        return Offer::Annotation{readEditId(in), readEditId(in), reader.namings(), reader.optionalText()};
    });
    offer.revisions = reader.list([&] { return reader.revision(); });
    offer.tip = in.id<RevisionId>();
    offer.head = {readEditId(in), in.id<Digest>()};
    offer.headBridge = reader.patch();
    offer.position = reader.position();
    offer.stamps = reader.stamps();
    offer.conflicts = reader.openConflicts();
    offer.answers = readAnswers(reader);
    return offer;
}

template <typename Read>
auto unpack(QByteArrayView packed, qsizetype limit, Read read) {
    std::invoke_result_t<Read, ModelReader&> result;
    const auto readAll = [&](const QByteArray& bytes) {
        return readBytes(bytes, [&](ByteReader& in) {
            ModelReader reader(in);
            result = read(reader);
        });
    };
    return decompress(packed, limit).and_then(readAll).map([&] { return result; });
}

} // namespace

Result<QByteArray> offerToBytes(const Offer& offer) {
    ModelWriter writer;
    ByteWriter& out = writer.out;
    writer.seen(offer.seen);
    out.count(offer.isUnrelated ? 1 : 0);
    out.count(offer.isProvisional ? 1 : 0);
    out.count(offer.earlierStart ? 1 : 0);
    if (offer.earlierStart) {
        out.id(offer.earlierStart->scene);
        writeEditId(out, offer.earlierStart->savedFrom);
    }
    writer.list(offer.steps, [&](const Offer::OfferedStep& offered) {
        writer.entry(offered.entry);
        out.id(offered.parentScene);
    });
    writer.list(offer.annotations, [&](const Offer::Annotation& annotation) {
        writeEditId(out, annotation.step);
        writeEditId(out, annotation.redo);
        writer.namings(annotation.namings);
        writer.optionalText(annotation.undoneBy);
    });
    writer.list(offer.revisions, [&](const Revision& revision) { writer.revision(revision); });
    out.id(offer.tip);
    writeEditId(out, offer.head.step);
    out.id(offer.head.scene);
    writer.patch(offer.headBridge);
    writer.position(offer.position);
    writer.stamps(offer.stamps);
    writer.openConflicts(offer.conflicts);
    // The writer knows nodes by their addresses, so these must outlive it.
    QList<NodeRef> carriers;
    writeAnswers(writer, offer.answers, carriers);
    return packedIfReadable(out.view());
}

Result<Offer> offerFromBytes(QByteArrayView bytes) {
    return unpack(bytes, maxSnapshotBytes, readOffer);
}

QByteArray answersToBytes(const TransformTable::Answers& answers) {
    ModelWriter writer;
    QList<NodeRef> carriers;
    writeAnswers(writer, answers, carriers);
    return compress(writer.out.view());
}

Result<TransformTable::Answers> answersFromBytes(QByteArrayView bytes) {
    return unpack(bytes, maxUnpackedBytes, readAnswers);
}

QByteArray conflictsToBytes(const QList<Conflict>& conflicts) {
    ModelWriter writer;
    writer.list(conflicts, [&](const Conflict& conflict) { writer.conflict(conflict); });
    return compress(writer.out.view());
}

Result<QList<Conflict>> conflictsFromBytes(QByteArrayView bytes) {
    return unpack(bytes, maxUnpackedBytes,
                  [](ModelReader& reader) { return reader.list([&] { return reader.conflict(); }); });
}

} // namespace diorama
