#include "core/formats/gltf/Carried.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"

#include <QRegularExpression>

namespace diorama {
namespace {

QByteArray withoutFoldersInStrings(const QByteArray& json) {
    static const QRegularExpression strings(R"("(?:[^"\\]++|\\.)*+")");
    if (json.size() > maxPropertiesBytes || !(json.contains('/') || json.contains('\\'))) {
        return json;
    }
    const QString text = QString::fromUtf8(json);
    QByteArray cleaned;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : strings.globalMatch(text)) {
        readJson(match.captured().toUtf8(), [&](const Json& string) {
            cleaned += text.sliced(copied, match.capturedStart() - copied).toUtf8() +
                       JsonWriter().text(withoutFoldersInText(string.toString())).bytes();
            copied = match.capturedEnd();
        });
    }
    return cleaned + text.sliced(copied).toUtf8();
}

} // namespace

void carry(Properties& carried, const QString& name, const QByteArray& json, PackageBuilder& builder) {
    if (json.isEmpty()) {
        return;
    }
    const Result<Properties> more =
        Properties::fromJson('{' + JsonWriter().text(name).bytes() + ':' + withoutFoldersInStrings(json) +
                             '}')
            .and_then([&](const Properties& one) { return carried.withEntriesOf(one, {name}); });
    if (more) {
        carried = *more;
    } else {
        builder.notice(Text::tr("some extras are left out: %1").arg(more.error()));
    }
}

void carryOnNode(Node& node, const QString& name, const QByteArray& json, PackageBuilder& builder) {
    auto carried = node.get<Properties>(Field::SourceExtras);
    carry(carried, name, json, builder);
    node.set(Field::SourceExtras, carried);
}

void writeCarried(JsonWriter& out, std::string_view member, const Properties& carried, const QString& name) {
    if (const std::optional<QByteArray> json = carried.isEmpty() ? std::nullopt : carried.jsonOf(name)) {
        out.name(member).raw(*json);
    }
}

Properties carriedObject(const Properties& carried, const QString& name) {
    const std::optional<QByteArray> json = carried.isEmpty() ? std::nullopt : carried.jsonOf(name);
    return json ? Properties::fromJson(*json).value_or(Properties()) : Properties();
}

} // namespace diorama
