// The values that shaders read by name, for one pass or one draw call. They stay until they are set again.
#pragma once

#include <glm/mat4x4.hpp>

#include <functional>
#include <map>
#include <span>
#include <string>

class QVariant;

namespace Qt3DRender {
class QAbstractTexture;
class QParameter;
} // namespace Qt3DRender

namespace diorama::drawing {

using GpuTexture = Qt3DRender::QAbstractTexture;

class Uniforms {
public:
    /// `adopt` takes over each new parameter.
    explicit Uniforms(std::function<void(Qt3DRender::QParameter*)> adopt) : m_adopt(std::move(adopt)) {}

    Uniforms& set(std::string_view name, int value);
    Uniforms& set(std::string_view name, double value);
    Uniforms& set(std::string_view name, glm::vec2 value);
    Uniforms& set(std::string_view name, glm::vec3 value);
    Uniforms& set(std::string_view name, glm::vec4 value);
    Uniforms& set(std::string_view name, const glm::dmat4& value);
    Uniforms& set(std::string_view name, std::span<const glm::vec4> values);
    Uniforms& set(std::string_view name, GpuTexture* texture);

private:
    Uniforms& put(std::string_view name, const QVariant& value);

    std::function<void(Qt3DRender::QParameter*)> m_adopt;
    std::map<std::string, Qt3DRender::QParameter*, std::less<>> m_parameters;
};

} // namespace diorama::drawing
