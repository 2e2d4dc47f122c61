// Whether a value fits its field.
#include "core/scene/Field.h"

#include "core/base/Json.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/scene/Conversation.h"
#include "core/scene/Overrides.h"
#include "core/scene/References.h"
#include "core/scene/types/TypeField.h"

#include <glm/common.hpp>

#include <array>
#include <cmath>

namespace diorama {
namespace {

bool isFinite(glm::vec3 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

using Need = std::optional<QString>;

Need unmetNeedOfText(Field field, const QString& text) {
    QStringList choices;
    for (const FieldChoice& choice : choicesOf(field)) {
        choices.append(toQString(choice.name));
    }
    if (!choices.isEmpty() && !choices.contains(text)) {
        return Text::tr("one of these: %1").arg(choices.join(", "));
    }
    const bool isPath = field == Field::Anchor || field == Field::PartPath || field == Field::PartPrefix;
    if (isPath && !text.isEmpty() && !PartPath::parse(text)) {
        return Text::tr("the keys that lead to a part, such as \"12/34\"");
    }
    if (field == Field::Person || field == Field::Time) {
        return field == Field::Person ? unmetNeedOfPerson(text) : unmetNeedOfTime(text);
    }
    const qsizetype limit = field == Field::SourceParts ? maxPartListLength : maxTextLength;
    return text.size() <= limit ? Need() : Text::tr("at most %1 characters").arg(limit);
}

Need unmetNeedOfMap(Field field, const Properties& map) {
    if (map.toJson().size() > maxBytesOf(field)) {
        return Text::tr("at most %1 KiB").arg(maxBytesOf(field) >> 10);
    }
    if (field == Field::Materials && !readMaterials(map)) {
        return Text::tr("the key of a material in each entry");
    }
    if (const auto replies = readReplies(field == Field::Replies ? map : Properties()); !replies) {
        return Text::tr("other entries (%1)").arg(replies.error());
    }
    if (const auto fields = readTypeFields(field == Field::Fields ? map : Properties()); !fields) {
        return Text::tr("other entries (%1)").arg(fields.error());
    }
    if (const auto overrides = readOverrides(field == Field::Overrides ? map : Properties()); !overrides) {
        return Text::tr("other entries (%1)").arg(overrides.error());
    }
    return {};
}

/// What the value lacks, if anything.
Need unmetNeed(const FieldInfo& info, const Value& value) {
    const auto isInRange = [&](float amount) { return amount >= info.minimum && amount <= info.maximum; };
    const auto unless = [&](bool isMet, const QString& need) {
        return isMet ? Need() : need.arg(info.minimum).arg(info.maximum);
    };
    return std::visit(
        Overloaded{
            [&](float amount) -> Need {
                return isInRange(amount) ? Need() : unless(false, Text::tr("a number from %1 to %2"));
            },
            [&](int count) {
                return unless(isInRange(float(count)), Text::tr("a whole number from %1 to %2"));
            },
            [&](glm::vec2 pair) {
                return unless(isInRange(pair.x) && isInRange(pair.y), Text::tr("two numbers from %1 to %2"));
            },
            [&](const Points& points) -> Need {
                if (points.size() > maxStrokePoints) {
                    return Text::tr("at most %L1 points").arg(maxStrokePoints);
                }
                const auto fits = [&](glm::vec2 pair) { return isInRange(pair.x) && isInRange(pair.y); };
                return unless(std::ranges::all_of(points, fits), Text::tr("pairs of numbers from %1 to %2"));
            },
            [&](glm::vec3 vector) -> Need {
                if (info.maximum > 0) {
                    return unless(isInRange(vector.x) && isInRange(vector.y) && isInRange(vector.z),
                                  Text::tr("three numbers from %1 to %2"));
                }
                return isFinite(vector) ? Need() : Text::tr("three finite numbers");
            },
            [](glm::quat turn) -> Need {
                // The largest part of a unit quaternion is between a half and one.
                const std::array parts{turn.x, turn.y, turn.z, turn.w};
                const bool isUnit =
                    std::ranges::all_of(parts, [](float part) { return std::abs(part) < 1.01F; }) &&
                    std::ranges::any_of(parts, [](float part) { return std::abs(part) > 0.49F; });
                return isUnit ? Need() : Text::tr("a quaternion of length 1, not of zero length");
            },
            [&](const QString& text) { return unmetNeedOfText(info.field, text); },
            [](Key key) -> Need {
                return key < environmentKey ? Need() : Text::tr("the key of an object, or null");
            },
            [](double order) -> Need { return std::isfinite(order) ? Need() : Text::tr("a finite number"); },
            [](const MeshRef& mesh) -> Need {
                const bool isBox =
                    isFinite(mesh.min) && isFinite(mesh.max) && glm::min(mesh.min, mesh.max) == mesh.min;
                return isBox ? Need() : Text::tr("a finite box whose \"min\" is not above its \"max\"");
            },
            [](bool) -> Need { return {}; },
            [](Color) -> Need { return {}; },
            [](FromMesh) -> Need { return {}; },
            [](const AssetName&) -> Need { return {}; },
            [&](const Properties& map) { return unmetNeedOfMap(info.field, map); },
            [](const Derived&) -> Need { return {}; },
        },
        value);
}

} // namespace

Result<> check(Field field, const Value& value) {
    if (std::holds_alternative<FromMesh>(value) && value == defaultOf(Kind::Mesh, field)) {
        return {};
    }
    const FieldInfo& info = infoOf(field);
    const auto need = value.index() == info.usual.index() ? unmetNeed(info, value) : Text::tr("another type");
    if (need) {
        return failure(Text::tr("\"%1\" needs %2").arg(toQString(info.name), *need));
    }
    return {};
}

} // namespace diorama
