#include "core/formats/gltf/GltfValue.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"

#include <cmath>
#include <limits>

namespace diorama {

GltfValue GltfValue::operator[](std::string_view member) const {
    const std::optional<Json> found = isObject() ? m_json->find(member) : std::nullopt;
    return found ? GltfValue(*found) : GltfValue();
}

QList<GltfValue> GltfValue::members() const {
    QList<GltfValue> all;
    for (qsizetype index = 0; isObject() && index < m_json->memberCount(); ++index) {
        if (const GltfValue member(m_json->member(index)); member) {
            all.append(member);
        }
    }
    return all;
}

QList<GltfValue> GltfValue::items() const {
    return m_json ? m_json->toList([](const Json& item) { return GltfValue(item); }) : QList<GltfValue>();
}

int GltfValue::index() const {
    const double value = number(-1);
    if (value != std::floor(value) || std::abs(value) > std::numeric_limits<int>::max()) {
        m_json->needs(Text::tr("an index into one of the file's lists"));
    }
    return int(value);
}

GltfValue GltfValue::required(std::string_view member) const {
    const GltfValue found = (*this)[member];
    if (!found) {
        giveUp(Text::tr("\"%1\" lacks its \"%2\"").arg(toQString(name()).left(80), toQString(member)));
    }
    return found;
}

qint64 GltfValue::countOf(std::string_view member) const {
    return required(member).count(0);
}

int GltfValue::indexOf(std::string_view member) const {
    return required(member).index();
}

bool GltfValue::flag(bool fallback) const {
    if (m_json && m_json->isNumber()) {
        return m_json->toNumber() != 0;
    }
    return m_json && m_json->isBool() ? m_json->toBool() : fallback;
}

std::string_view GltfValue::view() const {
    return m_json && m_json->isString() ? m_json->toView() : std::string_view();
}

} // namespace diorama
