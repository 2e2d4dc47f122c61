#include "core/session/presence/PresenceJson.h"

#include "core/base/Text.h"
#include "core/evaluate/prefabs/Nesting.h"
#include "core/scene/NodeJson.h"

#include <glm/gtc/type_ptr.hpp>

namespace diorama {
namespace {

/// Far beyond any scene, and far short of what would overflow on the way to the screen.
constexpr double farthest = 1e12;
constexpr double tallestWalker = 100;

/// As 32-bit floats, which are half as long to write and as exact as the Model.
template <size_t count>
void writeNumbers(JsonWriter& out, const double* numbers) {
    std::array<float, count> floats{};
    std::transform(numbers, numbers + count, floats.begin(), [](double number) {
        return std::isnan(number) ? 0 : float(std::clamp(number, -farthest / 2, farthest / 2));
    });
    out.numbers(floats);
}

double readBetween(const Json& json, double lowest, double highest) {
    const double number = json.toNumber();
    if (number < lowest || number > highest) {
        json.needs(Text::tr("a number from %1 to %2").arg(lowest).arg(highest));
    }
    return number;
}

template <size_t count>
std::array<double, count> readNumbers(const Json& list) {
    if (list.size() != count) {
        list.needs(Text::tr("%n number(s)", nullptr, count));
    }
    std::array<double, count> numbers{};
    for (size_t index = 0; index < count; ++index) {
        numbers.at(index) = readBetween(list.at(qsizetype(index)), -farthest, farthest);
    }
    return numbers;
}

glm::dvec3 readVector(const Json& list) {
    return glm::make_vec3(readNumbers<3>(list).data());
}

template <typename Direction>
Direction normalized(const Direction& direction, const Json& json) {
    if (glm::length(direction) < 1e-6) {
        json.needs(Text::tr("a length above zero"));
    }
    return glm::normalize(direction);
}

/// Keys count up, so many come to few runs: the gap before each, and its length.
void writeKeyRuns(JsonWriter& out, QList<Key> keys) {
    keys.resize(std::min(keys.size(), maxShownKeys));
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    out.beginList();
    quint64 end = 0;
    for (qsizetype index = 0; index < keys.size();) {
        const auto first = quint64(keys[index]);
        out.count(qint64(first - end));
        for (end = first; index < keys.size() && keys[index] == Key{end}; ++index) {
            ++end;
        }
        out.count(qint64(end - first));
    }
    out.endList();
}

QList<Key> readKeyRuns(const Json& list) {
    QList<Key> keys;
    quint64 next = 0;
    for (qsizetype index = 0; index + 1 < list.size(); index += 2) {
        next += quint64(list.at(index).toCount());
        const qint64 length = list.at(index + 1).toCount();
        if (keys.size() + length > maxShownKeys || Key{next + quint64(length) - 1} > environmentKey) {
            list.fail(QStringLiteral("the keys are out of bounds"));
        }
        std::generate_n(std::back_inserter(keys), length, [&] { return Key{next++}; });
    }
    return keys;
}

DragState readDragState(const Json& object) {
    return {readKeyRuns(object["keys"]), object["duplicates"].toBool(), quint64(object["after"].toCount())};
}

LiveStroke readLiveStroke(const Json& object) {
    const Node node = readNode(object["node"], Rotations::Exact);
    if (node.kind != Kind::Stroke) {
        object.fail(QStringLiteral("it is no stroke"));
    }
    return {node, quint64(object["after"].toCount())};
}

QString readWord(const Json& json) {
    const QString word = json.toString();
    if (word.isEmpty() || word.size() > maxWordLength) {
        json.needs(Text::tr("from 1 to %1 characters").arg(maxWordLength));
    }
    return word;
}

QByteArray readSmallValue(const Json& json) {
    const QByteArray value = json.toJson();
    if (value.size() > maxValueBytes) {
        json.needs(Text::tr("%1 bytes at most").arg(maxValueBytes));
    }
    return value;
}

} // namespace

void writeMotion(JsonWriter& out, const Motion& motion) {
    out.beginObject();
    if (motion.offset != Motion().offset) {
        writeNumbers<3>(out.name("offset"), glm::value_ptr(motion.offset));
    }
    if (motion.degrees != 0) {
        writeNumbers<4>(out.name("turn"), glm::value_ptr(glm::dvec4(motion.turnAxis, motion.degrees)));
    }
    if (motion.stretch != Motion().stretch) {
        writeNumbers<3>(out.name("stretch"), glm::value_ptr(motion.stretch));
        if (motion.stretchAxes != Motion().stretchAxes) {
            writeNumbers<9>(out.name("axes"), glm::value_ptr(motion.stretchAxes));
        }
    }
    if (motion.pivot && (motion.degrees != 0 || motion.stretch != Motion().stretch)) {
        writeNumbers<3>(out.name("pivot"), glm::value_ptr(*motion.pivot));
    }
    out.endObject();
}

Motion readMotion(const Json& object) {
    Motion motion;
    if (const auto offset = object.find("offset")) {
        motion.offset = readVector(*offset);
    }
    if (const auto turn = object.find("turn")) {
        const auto [x, y, z, degrees] = readNumbers<4>(*turn);
        motion.turnAxis = normalized(glm::dvec3(x, y, z), *turn);
        motion.degrees = degrees;
    }
    if (const auto stretch = object.find("stretch")) {
        motion.stretch = readVector(*stretch);
    }
    if (const auto axes = object.find("axes")) {
        motion.stretchAxes = glm::make_mat3(readNumbers<9>(*axes).data());
    }
    if (const auto pivot = object.find("pivot")) {
        motion.pivot = readVector(*pivot);
    }
    return motion;
}

CameraPose readCameraPose(const Json& object) {
    CameraPose cameraPose{readVector(object["target"])};
    if (const auto rotation = object.find("rotation")) {
        const auto [x, y, z, w] = readNumbers<4>(*rotation);
        cameraPose.orientation = normalized(glm::dquat(w, x, y, z), *rotation);
    }
    if (const auto distance = object.find("distance")) {
        cameraPose.distance = readBetween(*distance, 1e-9, farthest);
    }
    if (const auto fieldOfView = object.find("fieldOfView")) {
        cameraPose.fieldOfView = readBetween(*fieldOfView, 0.01, 179.99);
    }
    const auto isOrthographic = object.find("orthographic");
    cameraPose.isOrthographic = isOrthographic && isOrthographic->toBool();
    if (const auto walkerHeight = object.find("walking")) {
        cameraPose.walkerHeight = readBetween(*walkerHeight, 0, tallestWalker);
    }
    return cameraPose;
}

void writePresence(JsonWriter& out, const Presence& before, const Presence& now) {
    if (now.asksToEdit != before.asksToEdit) {
        out.name("asksToEdit").boolean(now.asksToEdit);
    }
    if (now.followed != before.followed) {
        out.name("follows").id(now.followed);
    }
    if (now.isAway != before.isAway) {
        out.name("away").boolean(now.isAway);
    }
    if (now.cameraPose && now.cameraPose != before.cameraPose) {
        writeCameraPose(out.name("gaze").beginObject(), *now.cameraPose);
        out.endObject();
    } else if (now.cameraPose != before.cameraPose) {
        out.name("gaze").null();
    }
    if (now.selection != before.selection) {
        writeKeyRuns(out.name("selection"), now.selection);
    }
    if (now.dragState && now.dragState != before.dragState) {
        writeKeyRuns(out.name("grip").beginObject().name("keys"), now.dragState->keys);
        out.name("duplicates").boolean(now.dragState->duplicates);
        out.name("after").count(qint64(now.dragState->afterEdit)).endObject();
    } else if (now.dragState != before.dragState) {
        out.name("grip").null();
    }
    if (now.motion != before.motion) {
        writeMotion(out.name("motion"), now.motion);
    }
    if (now.stroke && now.stroke != before.stroke) {
        writeNode(out.name("stroke").beginObject().name("node"), now.stroke->node, Defaults::Omit);
        out.name("after").count(qint64(now.stroke->afterEdit)).endObject();
    } else if (now.stroke != before.stroke) {
        out.name("stroke").null();
    }
    if (now.opened != before.opened) {
        out.name("opened").beginList();
        for (Key instance : now.opened.mid(0, maxNesting)) {
            writeKey(out, instance);
        }
        out.endList();
    }
}

Presence readPresence(const Json& body, Presence presence) {
    if (const auto asksToEdit = body.find("asksToEdit")) {
        presence.asksToEdit = asksToEdit->toBool();
    }
    if (const auto followed = body.find("follows")) {
        presence.followed = followed->toId<PeerId>();
    }
    if (const auto isAway = body.find("away")) {
        presence.isAway = isAway->toBool();
    }
    if (const auto cameraPose = body.find("gaze")) {
        presence.cameraPose =
            cameraPose->isNull() ? std::nullopt : std::optional(readCameraPose(*cameraPose));
    }
    if (const auto selection = body.find("selection")) {
        presence.selection = readKeyRuns(*selection);
    }
    if (const auto dragState = body.find("grip")) {
        presence.dragState = dragState->isNull() ? std::nullopt : std::optional(readDragState(*dragState));
    }
    if (const auto motion = body.find("motion")) {
        presence.motion = readMotion(*motion);
    }
    if (const auto stroke = body.find("stroke")) {
        presence.stroke = stroke->isNull() ? std::nullopt : std::optional(readLiveStroke(*stroke));
    }
    if (const auto opened = body.find("opened")) {
        presence.opened.resize(std::min<qsizetype>(opened->size(), maxNesting));
        for (qsizetype index = 0; index < presence.opened.size(); ++index) {
            presence.opened[index] = readKey(opened->at(index));
        }
    }
    return presence;
}

void writeBoardEntry(JsonWriter& out, const BoardEntry& entry) {
    out.beginObject().name("key").text(entry.key).name("value").raw(entry.value);
    out.name("version").count(entry.version).name("writer").id(entry.writer).endObject();
}

BoardEntry readBoardEntry(const Json& json) {
    return {json["version"].toCount(), json["writer"].toId<PeerId>(), readWord(json["key"]),
            readSmallValue(json["value"])};
}

void writeCameraPose(JsonWriter& out, const CameraPose& cameraPose) {
    const glm::dquat& rotation = cameraPose.orientation;
    writeNumbers<3>(out.name("target"), glm::value_ptr(cameraPose.target));
    writeNumbers<4>(out.name("rotation"),
                    glm::value_ptr(glm::dvec4(rotation.x, rotation.y, rotation.z, rotation.w)));
    out.name("distance")
        .number(float(cameraPose.distance))
        .name("fieldOfView")
        .number(float(cameraPose.fieldOfView));
    if (cameraPose.isOrthographic) {
        out.name("orthographic").boolean(true);
    }
    if (cameraPose.walkerHeight > 0) {
        out.name("walking").number(float(cameraPose.walkerHeight));
    }
}

void writeNav(JsonWriter& out, const Nav& nav) {
    nav.camera == noKey ? writeCameraPose(out, nav.cameraPose) : writeKey(out.name("camera"), nav.camera);
}

Nav readNav(const Json& object) {
    const auto camera = object.find("camera");
    return camera ? Nav{readKey(*camera), {}} : Nav{noKey, readCameraPose(object)};
}

void writeCommand(JsonWriter& out, const Command& command) {
    out.name("name").text(command.name).name("arguments").raw(command.arguments);
}

Command readCommand(const Json& object) {
    const auto arguments = object.find("arguments");
    return {readWord(object["name"]), arguments ? readSmallValue(*arguments) : Command().arguments};
}

} // namespace diorama
