#include "core/scene/Overrides.h"

#include "core/base/Text.h"
#include "core/scene/NodeJson.h"

#include <QSet>
#include <QtEndian>

#include <limits>

namespace diorama {
namespace {

constexpr qsizetype anySize = std::numeric_limits<qsizetype>::max();

std::optional<PartPath> pathIn(const Node& node, Field field) {
    return node.has(field) ? PartPath::parse(node.get<QString>(field)) : std::nullopt;
}

PartOverride readOverride(const Json& member) {
    const QString name = toQString(member.name());
    const auto path = PartPath::parse(name.section(u':', 0, 0));
    const auto field = fieldNamed(name.section(u':', 1, 1).toStdString());
    if (!path || path->keys.isEmpty() || !field || !canBeOverridden(*field) ||
        isMap(*field) != (name.count(u':') > 1)) {
        member.fail(Text::tr("\"%1\" names no part and field that can be overridden").arg(name.left(80)));
    }
    if (!isMap(*field)) {
        return {*path, *field, {}, readValue(member, *field, Rotations::Exact)};
    }
    const QString entry = name.section(u':', 2);
    const auto map = member.isNull() ? Properties() : Properties::fromMembers({{entry, member.toJson()}});
    if (const Result<> checked = map.and_then([&](const Properties& one) { return check(*field, one); });
        !checked) {
        member.fail(checked.error());
    }
    return {*path, *field, entry, *map};
}

QByteArray jsonOf(const PartOverride& override) {
    if (override.entry) {
        return std::get<Properties>(override.value).jsonOf(*override.entry).value_or("null");
    }
    JsonWriter out;
    writeValue(out, override.value);
    return out.bytes();
}

} // namespace

std::optional<PartPath> PartPath::parse(QStringView text) {
    PartPath path;
    for (QStringView step : text == u"/" ? QList<QStringView>() : text.split(u'/')) {
        const Key key{step.toULongLong()};
        // One spelling for each path, since entries are told apart by their names.
        if (key == noKey || key >= environmentKey || QString::number(quint64(key)) != step) {
            return std::nullopt;
        }
        path.keys.append(key);
    }
    return path;
}

QString PartPath::toString() const {
    QStringList steps;
    for (Key key : keys) {
        steps.append(QString::number(quint64(key)));
    }
    return steps.isEmpty() ? QStringLiteral("/") : steps.join(u'/');
}

PartPath pathOf(const Node& node) {
    const auto path = pathIn(node, Field::PartPath);
    return path && !path->keys.isEmpty() ? *path : PartPath{{node.key}};
}

PartPath prefixOf(const Node& instance) {
    return pathIn(instance, Field::PartPrefix).value_or(pathOf(instance));
}

std::optional<PartPath> anchoredPath(const Node& node) {
    return pathIn(node, Field::Anchor);
}

Key partKey(Key instance, const PartPath& path) {
    constexpr quint64 keyCount = quint64(environmentKey) - 1;
    auto key = quint64(instance);
    for (Key step : path.keys) {
        // The step is added and not hashed, so that parts whose keys count up stay together in the scene.
        const quint64 bytes = qToLittleEndian(key);
        const auto start = quint64(digestOf({reinterpret_cast<const char*>(&bytes), sizeof(bytes)}));
        key = (start % keyCount + quint64(step)) % keyCount + 1;
    }
    return Key{key};
}

QString PartOverride::name() const {
    const QString start = path.toString() + u':' + toQString(infoOf(field).name);
    return entry ? start + u':' + *entry : start;
}

Node PartOverride::appliedTo(Node node) const {
    if (!hasField(node.kind, field)) {
        return node;
    }
    if (!entry) {
        node.set(field, value);
    } else if (const auto map =
                   node.get<Properties>(field).withEntriesOf(std::get<Properties>(value), {*entry})) {
        node.set(field, *map);
    }
    return node;
}

bool canBeOverridden(Field field) {
    const Section section = infoOf(field).section;
    return section != Section::Hierarchy && section != Section::Model && section != Section::Prefab &&
           field != Field::Repeat;
}

Result<QList<PartOverride>> readOverrides(const Properties& map) {
    QList<PartOverride> overrides;
    if (map.isEmpty()) {
        return overrides;
    }
    const auto error = readJson(map.toJson(), [&](const Json& root) {
        for (qsizetype index = 0; index < root.memberCount(); ++index) {
            overrides.append(readOverride(root.member(index)));
        }
    });
    if (error) {
        return failure(error->reason);
    }
    return overrides;
}

QList<PartOverride> overridesOf(const Node& instance) {
    return readOverrides(instance.get<Properties>(Field::Overrides)).value_or(QList<PartOverride>());
}

Properties withOverrides(const Properties& map, const QList<PartOverride>& overrides) {
    Properties::Members members = map.members();
    QHash<QString, qsizetype> rows;
    for (const auto& [name, json] : std::as_const(members)) {
        rows.insert(name, rows.size());
    }
    for (const PartOverride& override : overrides) {
        const QString name = override.name();
        if (!rows.contains(name)) {
            rows.insert(name, members.size());
            members.append({name, {}});
        }
        members[rows.value(name)].second = jsonOf(override);
    }
    return Properties::fromMembers(members, anySize).value_or(map);
}

} // namespace diorama
