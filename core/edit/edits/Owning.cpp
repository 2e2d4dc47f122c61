#include "core/edit/edits/Owning.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/edit/bytes/ModelReader.h"
#include "core/edit/bytes/ModelWriter.h"
#include "core/edit/json/JsonParts.h"
#include "core/edit/rules/Reunion.h"

namespace diorama {
namespace {

void readOwningBytes(const Json& object, const std::function<void(ByteReader&)>& read) {
    const Json base64 = object["bytes"];
    if (const Result<> done = readBytes(QByteArray::fromBase64(base64.toBytes()), read); !done) {
        base64.fail(done.error());
    }
}

void writeOwningBytes(JsonWriter& out, const ByteWriter& bytes) {
    out.name("bytes").utf8(bytes.view().toByteArray().toBase64());
}

} // namespace

Rule Rule::read(const Json& object) {
    Rule rule;
    readOwningBytes(object, [&](ByteReader& in) {
        rule.roomId = in.bytes().toByteArray();
        for (qsizetype left = in.choice(maxRulings); left > 0; --left) {
            rule.rulings.append(Ruling::read(in, rule.roomId));
        }
    });
    return rule;
}

void Rule::write(JsonWriter& out) const {
    ByteWriter bytes;
    bytes.bytes(roomId);
    bytes.count(quint64(rulings.size()));
    for (const Ruling& ruling : rulings) {
        ruling.write(bytes);
    }
    writeOwningBytes(out, bytes);
}

Label Rule::label(const Patch& /*patch*/) const {
    return {};
}

qsizetype Rule::cost(const Model& /*model*/) const {
    return rulings.size();
}

JoinRules JoinRules::read(const Json& object) {
    JoinRules join;
    readOwningBytes(object, [&](ByteReader& in) {
        ModelReader reader(in);
        OtherSide side{reader.seen(), reader.list([&] { return readEditId(in); }), {}};
        for (qsizetype left = in.size(); left > 0; --left) {
            const auto key = in.id<Key>();
            side.enclosures.insert(key, in.id<Key>());
        }
        join = {in.atEnd() ? nullptr : RoomRules::read(in), std::make_shared<const OtherSide>(side)};
    });
    return join;
}

void JoinRules::write(JsonWriter& out) const {
    ModelWriter writer;
    writer.seen(side->seen);
    writer.list(side->skipped, [&](EditId id) { writeEditId(writer.out, id); });
    writer.list(side->enclosures.keys(), [&](Key key) {
        writer.out.id(key);
        writer.out.id(side->enclosures[key]);
    });
    if (rules) {
        rules->write(writer.out);
    }
    writeOwningBytes(out, writer.out);
}

Label JoinRules::label(const Patch& /*patch*/) const {
    return {Verb::Overrule};
}

qsizetype JoinRules::cost(const Model& /*model*/) const {
    return manyNodes;
}

RevertAll RevertAll::read(const Json& object) {
    return {object["of"].toId<PersonId>(), readStep(object["since"])};
}

void RevertAll::write(JsonWriter& out) const {
    writeStep(out.name("of").id(of).name("since"), since);
}

Label RevertAll::label(const Patch& /*patch*/) const {
    return {Verb::RevertAll};
}

qsizetype RevertAll::cost(const Model& /*model*/) const {
    return manyNodes;
}

} // namespace diorama
