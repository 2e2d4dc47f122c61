#include "app/cli/peer/Script.h"

#include "core/base/Text.h"

#include <map>

namespace diorama {
namespace {

Question readQuestion(const Json& line) {
    using Topic = Question::Topic;
    static const std::map<std::string_view, Topic> topics{
        {"status", Topic::Status},    {"scene", Topic::Scene}, {"history", Topic::History},
        {"save", Topic::Save},        {"board", Topic::Board}, {"people", Topic::People},
        {"problems", Topic::Problems}};
    const Json name = line["ask"];
    const auto topic = topics.find(name.toView());
    if (topic == topics.end()) {
        name.fail(Text::tr("there is no question \"%1\"").arg(name.toString().left(80)));
    }
    return {topic->second, topic->second == Topic::Save ? line["path"].toString() : QString()};
}

} // namespace

ScriptLine readScriptLine(QByteArrayView line, SharedModel& model, Evaluator& evaluator,
                          const MeshLookup& meshes) {
    ScriptLine result;
    const auto error = readJson(line, [&](const Json& json) {
        if (const auto id = json.find("id")) {
            result.id = id->toJson();
        }
        if (json.find("ask")) {
            result.request = readQuestion(json);
        } else if (const std::optional<OwnerLine> owners = readOwnerLine(json)) {
            result.request = *owners;
        } else if (json.find("send")) {
            result.request = readSending(json);
        } else {
            result.request = EditReader::readLine(json, model, evaluator, meshes);
        }
    });
    if (error) {
        result.request = Rejection{error->reason};
    }
    return result;
}

} // namespace diorama
