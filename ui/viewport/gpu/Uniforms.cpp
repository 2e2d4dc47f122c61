#include "ui/viewport/gpu/Uniforms.h"

#include "core/base/Json.h"

#include <QMatrix4x4>
#include <QVector2D>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QParameter>

namespace diorama::drawing {

Uniforms& Uniforms::set(std::string_view name, int value) {
    return put(name, value);
}

Uniforms& Uniforms::set(std::string_view name, double value) {
    return put(name, float(value));
}

Uniforms& Uniforms::set(std::string_view name, glm::vec2 value) {
    return put(name, QVector2D(value.x, value.y));
}

Uniforms& Uniforms::set(std::string_view name, glm::vec3 value) {
    return put(name, QVector3D(value.x, value.y, value.z));
}

Uniforms& Uniforms::set(std::string_view name, glm::vec4 value) {
    return put(name, QVector4D(value.x, value.y, value.z, value.w));
}

Uniforms& Uniforms::set(std::string_view name, const glm::dmat4& value) {
    const glm::mat4 rows(glm::transpose(value));
    return put(name, QMatrix4x4(&rows[0][0]));
}

Uniforms& Uniforms::set(std::string_view name, std::span<const glm::vec4> values) {
    QVariantList list;
    for (const glm::vec4& value : values) {
        list.append(QVector4D(value.x, value.y, value.z, value.w));
    }
    return put(std::string(name) + "[0]", list);
}

Uniforms& Uniforms::set(std::string_view name, GpuTexture* texture) {
    return put(name, QVariant::fromValue(texture));
}

Uniforms& Uniforms::put(std::string_view name, const QVariant& value) {
    if (const auto found = m_parameters.find(name); found != m_parameters.end()) {
        found->second->setValue(value);
    } else {
        auto* parameter = new Qt3DRender::QParameter(toQString(name), value);
        m_parameters.emplace(name, parameter);
        m_adopt(parameter);
    }
    return *this;
}

} // namespace diorama::drawing
