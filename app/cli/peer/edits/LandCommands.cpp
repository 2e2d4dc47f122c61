#include "app/cli/peer/edits/LandCommands.h"

#include "core/authoring/land/PathEditing.h"
#include "core/authoring/land/Scatter.h"
#include "core/base/Text.h"
#include "core/edit/json/JsonParts.h"
#include "core/physics/settle/Settling.h"

namespace diorama {
namespace {

double readWithin(const Json& json, double lowest, double highest) {
    const double number = json.toNumber();
    if (number < lowest || number > highest) {
        json.needs(Text::tr("a number from %1 to %2").arg(lowest).arg(highest));
    }
    return number;
}

double readOption(const Json& line, std::string_view name, double usual, double lowest, double highest) {
    const auto member = line.find(name);
    return member ? readWithin(*member, lowest, highest) : usual;
}

glm::dvec2 readRange(const Json& line, std::string_view name, glm::dvec2 usual, double lowest,
                     double highest) {
    const auto member = line.find(name);
    if (member && (!member->isList() || member->size() != 2)) {
        member->needs(diorama::Text::tr("two numbers"));
    }
    return member ? glm::dvec2(readWithin(member->at(0), lowest, highest),
                               readWithin(member->at(1), lowest, highest))
                  : usual;
}

ScatterRules readRules(const Json& line) {
    const ScatterRules usual;
    const auto flag = [&](std::string_view name, bool isOn) {
        return line.find(name) ? line[name].toBool() : isOn;
    };
    return {readOption(line, "density", usual.density, 0.001, 100'000),
            readOption(line, "spacing", usual.leastSpacing, 0, 1000),
            readOption(line, "slope", usual.maxSlope, 0, 180),
            readRange(line, "turn", usual.turn, -360, 360),
            readRange(line, "size", usual.size, 0.001, 1000),
            flag("leans", usual.leansWithSurface),
            flag("onGround", usual.staysOnGround)};
}

ScatterMix readMix(const EditReader& reader, const Json& list) {
    return {reader.scene(), list.toList([&](const Json& json) {
                const Key key = readKey(json);
                const Node* node = reader.scene().find(key);
                if (!node || (node->kind != Kind::Prefab && objectsAmong(reader.scene(), {key}).isEmpty()) ||
                    isLand(node->kind)) {
                    list.needs(Text::tr("the keys of prefabs or objects"));
                }
                return key;
            })};
}

/// Calls `dab(hit, radius)` along the line's points, for the highest surface at each.
void dabAlong(const Json& line, const std::function<std::optional<NodeHit>(const Ray&)>& surfaceAlong,
              const std::function<void(const NodeHit&, double)>& dab) {
    constexpr double skyHigh = 1e6;
    constexpr double maxDabs = 10'000;
    const auto points = std::get<Points>(readValue(line["points"], Field::Points, Rotations::Exact));
    const double radius = std::get<float>(readValue(line["radius"], Field::Radius, Rotations::Exact));
    double dabs = 0;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const glm::dvec2 from = points[std::max<qsizetype>(index - 1, 0)];
        const glm::dvec2 to = points[index];
        const double count = std::max(std::ceil(glm::distance(from, to) / (dabSpacing * radius)), 1.0);
        if (dabs += count; dabs > maxDabs) {
            line["points"].needs(Text::tr("a line that is at most %L1 radii long").arg(maxDabs * dabSpacing));
        }
        for (int step = 1; step <= int(count); ++step) {
            const glm::dvec2 place = glm::mix(from, to, step / count);
            if (const auto hit = surfaceAlong({{place.x, skyHigh, place.y}, {0, -1, 0}})) {
                dab(*hit, radius);
            }
        }
    }
}

} // namespace

Edit readInsertPoint(EditReader& reader, const Json& line) {
    allowOnly(line, {"after", "key"});
    return valueOrFail(line, insertingPoint(reader.scene(), readKey(line["after"]), reader.newKey(line)));
}

Edit readRepeat(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "of"});
    return valueOrFail(line, repeatingAlong(reader.evaluated(), reader.presentKeys(line), readKey(line["of"]),
                                            reader.meshes(), reader.freshKeys()));
}

Edit readScatter(EditReader& reader, const Json& line) {
    allowOnly(line, {"of", "points", "radius", "density", "spacing", "slope", "turn", "size", "leans",
                     "onGround", "seed"});
    const ScatterMix mix = readMix(reader, line["of"]);
    if (mix.keys.isEmpty()) {
        line["of"].needs(Text::tr("the keys of prefabs or objects"));
    }
    const auto seed = quint64(line.find("seed") ? line["seed"].toCount() : 1);
    Scattering stroke(reader.evaluated(), mix, readRules(line), seed, reader.meshes(), reader.freshKeys());
    const SurfaceLookup surfaces = surfacesOf(reader.scene(), reader.meshes());
    dabAlong(
        line, [&](const Ray& ray) { return stroke.surfaceAlong(ray, surfaces); },
        [&](const NodeHit& hit, double radius) {
            if (const Result<> done = stroke.dab(hit, radius, surfaces); !done) {
                line.fail(done.error());
            }
        });
    return stroke.edit();
}

Edit readUnscatter(EditReader& reader, const Json& line) {
    allowOnly(line, {"of", "points", "radius"});
    Unscattering stroke(reader.evaluated(), line.find("of") ? readMix(reader, line["of"]) : ScatterMix());
    const SurfaceLookup surfaces = surfacesOf(reader.scene(), reader.meshes());
    QSet<Key> lookedThrough;
    dabAlong(
        line,
        [&](const Ray& ray) { return surfaceUnderScatter(reader.scene(), ray, surfaces, lookedThrough); },
        [&](const NodeHit& hit, double radius) { stroke.dab(hit.point, radius); });
    return Delete{stroke.keys()};
}

Edit readSettle(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    const QList<Key> keys = reader.objects(line);
    Settling settling = valueOrFail(line, Settling::begin(reader.scene(), keys, reader.meshes()));
    if (const Result<> done = settling.run(); !done) {
        line.fail(done.error());
    }
    if (!settling.isAtRest()) {
        reader.tell({"unsettled", Settling::unfinishedNotice(), keys});
    }
    return settling.edit(reader.evaluated());
}

} // namespace diorama
