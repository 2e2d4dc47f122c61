#include "core/edit/json/EditJson.h"

#include "core/base/Text.h"
#include "core/edit/bytes/OfferBytes.h"
#include "core/edit/json/JsonParts.h"

#include <map>

namespace diorama {
namespace {

template <typename... Edits>
std::map<std::string_view, Edit (*)(const Json&)>
readersOf(std::type_identity<std::variant<Edits...>> /*kinds*/) {
    return {{Edits::name, [](const Json& object) -> Edit { return Edits::read(object); }}...};
}

} // namespace

QByteArray toJson(const Submission& submission) {
    JsonWriter out;
    out.beginObject().name("peer").id(submission.id.peer).name("number").count(qint64(submission.id.number));
    out.name("person").id(submission.author.id).name("by").text(submission.author.name);
    if (submission.time != WallTime()) {
        out.name("time").count(qint64(submission.time));
    }
    if (submission.premise != Digest()) {
        out.name("premise").id(submission.premise);
    }
    if (submission.follows != 0) {
        out.name("follows").count(qint64(submission.follows));
    }
    if (!submission.answers.isEmpty()) {
        out.name("answers").utf8(answersToBytes(submission.answers).toBase64());
    }
    writeEdit(out, submission.edit);
    return out.endObject().bytes();
}

Result<Submission> submissionFromJson(QByteArrayView json) {
    Submission submission;
    const auto error = readJson(json, [&](const Json& object) {
        submission = {{object["peer"].toId<PeerId>(), quint64(object["number"].toCount())},
                      {object["person"].toId<PersonId>(), object["by"].toString().left(maxPersonNameLength)},
                      readEdit(object)};
        if (const auto time = object.find("time")) {
            submission.time = std::min(WallTime{time->toCount()}, latestWallTime);
        }
        if (const auto premise = object.find("premise")) {
            submission.premise = premise->toId<Digest>();
        }
        if (const auto follows = object.find("follows")) {
            submission.follows = quint64(follows->toCount());
        }
        if (const auto answers = object.find("answers")) {
            submission.answers = readPacked(*answers, answersFromBytes);
        }
    });
    if (error) {
        return failure(error->reason);
    }
    return submission;
}

Edit readEdit(const Json& object) {
    static const auto readers = readersOf(std::type_identity<EditVariant>());
    const Json name = object["edit"];
    const auto reader = readers.find(name.toView());
    if (reader == readers.end()) {
        name.fail(Text::tr("there is no Edit \"%1\"").arg(name.toString().left(80)));
    }
    return reader->second(object);
}

void writeEdit(JsonWriter& out, const Edit& edit) {
    out.name("edit").utf8(edit.name());
    std::visit([&](const auto& each) { each.write(out); }, edit.variant());
}

} // namespace diorama
