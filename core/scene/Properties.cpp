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

} // namespace

Result<Properties> Properties::fromJson(QByteArrayView json) {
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
    if (properties.m_json.size() > maxPropertiesBytes ||
        !asJson(QByteArray(around, '[') + properties.m_json + QByteArray(around, ']'))) {
        return failure(Text::tr("properties can take up to %1 KiB, nested up to %2 deep")
                           .arg(maxPropertiesBytes >> 10)
                           .arg(maxPropertiesDepth));
    }
    return properties;
}

Result<Properties> Properties::fromEntries(const QList<Entry>& entries) {
    QByteArrayList members;
    for (const auto& [name, value] : entries) {
        members.append(JsonWriter().text(name).bytes() + ':' +
                       asJson(value.toUtf8()).value_or(JsonWriter().text(value).bytes()));
    }
    return fromJson('{' + members.join(',') + '}');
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

} // namespace diorama
