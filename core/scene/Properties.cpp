#include "core/scene/Properties.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"

#include <QSet>

namespace diorama {
namespace {

/// The text in JSON's plainest spelling, if it is JSON.
std::optional<QByteArray> asJson(QByteArrayView text) {
    QByteArray json;
    return readJson(text, [&](const Json& root) { json = root.toJson(); }) ? std::nullopt
                                                                           : std::optional(json);
}

struct JsonMembers {
    explicit JsonMembers(const Properties& properties) {
        for (const auto& [name, json] : properties.members()) {
            names.append(name);
            values.insert(name, json);
        }
    }

    QStringList names;
    QHash<QString, QByteArray> values;
};

} // namespace

Result<Properties> Properties::fromJson(QByteArrayView json, qsizetype maxBytes) {
    Properties properties;
    const auto error = readJson(json, [&](const Json& root) {
        QSet<QString> names;
        for (qsizetype index = 0; index < root.memberCount(); ++index) {
            const QString name = toQString(root.member(index).name());
            if (names.contains(name)) {
                root.fail(Text::tr("two properties are called \"%1\"").arg(name.left(80)));
            }
            names.insert(name);
        }
        properties.m_json = names.isEmpty() ? QByteArray() : root.toJson();
    });
    if (error) {
        return failure(error->reason);
    }
    // They must still be readable from inside a scene file or an Edit.
    constexpr int around = maxJsonDepth - maxPropertiesDepth;
    if (properties.m_json.size() > maxBytes ||
        !asJson(QByteArray(around, '[') + properties.m_json + QByteArray(around, ']'))) {
        return failure(Text::tr("properties can take up to %1 KiB, nested up to %2 deep")
                           .arg(maxBytes >> 10)
                           .arg(maxPropertiesDepth));
    }
    return properties;
}

Result<Properties> Properties::fromMembers(const Members& members, qsizetype maxBytes) {
    QByteArrayList texts;
    for (const auto& [name, json] : members) {
        texts.append(JsonWriter().text(name).bytes() + ':' + json);
    }
    return fromJson('{' + texts.join(',') + '}', maxBytes);
}

Result<Properties> Properties::fromEntries(const QList<Entry>& entries) {
    Members members;
    for (const auto& [name, value] : entries) {
        members.append({name, asJson(value.toUtf8()).value_or(JsonWriter().text(value).bytes())});
    }
    return fromMembers(members);
}

Properties::Members Properties::members() const {
    Members members;
    readJson(toJson(), [&](const Json& root) {
        for (qsizetype index = 0; index < root.memberCount(); ++index) {
            members.append({toQString(root.member(index).name()), root.member(index).toJson()});
        }
    });
    return members;
}

QList<Properties::Entry> Properties::entries() const {
    QList<Entry> entries;
    readJson(toJson(), [&](const Json& root) {
        for (qsizetype index = 0; index < root.memberCount(); ++index) {
            const Json member = root.member(index);
            // Text that would read as something else, such as "12", keeps its quotes.
            const bool isBare = member.isString() && !asJson(member.toBytes());
            entries.append(
                {toQString(member.name()), isBare ? member.toString() : QString::fromUtf8(member.toJson())});
        }
    });
    return entries;
}

std::optional<QByteArray> Properties::jsonOf(const QString& name) const {
    const QByteArray json = JsonMembers(*this).values.value(name);
    return json.isEmpty() ? std::nullopt : std::optional(json);
}

Result<Properties> Properties::withEntriesOf(const Properties& source, const QStringList& names,
                                             qsizetype maxBytes) const {
    JsonMembers result(*this);
    const JsonMembers given(source);
    for (const QString& name : names) {
        if (!result.values.contains(name)) {
            result.names.append(name);
        }
        result.values.insert(name, given.values.value(name));
    }
    Members members;
    for (const QString& name : std::as_const(result.names)) {
        if (const QByteArray json = result.values.value(name); !json.isEmpty()) {
            members.append({name, json});
        }
    }
    return fromMembers(members, maxBytes);
}

QStringList Properties::differingEntries(const Properties& other) const {
    const JsonMembers own(*this);
    const JsonMembers others(other);
    QStringList names = own.names;
    names.removeIf([&](const QString& name) { return own.values[name] == others.values.value(name); });
    std::ranges::copy_if(others.names, std::back_inserter(names),
                         [&](const QString& name) { return !own.values.contains(name); });
    return names;
}

} // namespace diorama
