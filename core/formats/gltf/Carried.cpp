#include "core/formats/gltf/Carried.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"

namespace diorama {

void carry(Properties& carried, const QString& name, const QByteArray& json, PackageBuilder& builder) {
    if (json.isEmpty()) {
        return;
    }
    const Result<Properties> more =
        Properties::fromJson('{' + JsonWriter().text(name).bytes() + ':' + json + '}')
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
