#include "ui/viewport/draw/Lighting.h"

#include "core/geometry/Material.h"
#include "ui/viewport/batching/LampMaps.h"
#include "ui/viewport/batching/Sun.h"

namespace diorama::drawing {

void setSky(Uniforms& uniforms, const Node& environment) {
    // The sun sinks behind the horizon over a few degrees.
    const float risen = glm::smoothstep(-4.0F, 0.0F, environment.get<float>(Field::SunElevation));
    const float intensity = environment.get<float>(Field::SunIntensity) * risen;
    uniforms.set("zenithLight", skyLightOf(environment, Field::SkyColor))
        .set("horizonLight", skyLightOf(environment, Field::HorizonColor))
        .set("groundLight", skyLightOf(environment, Field::GroundColor))
        .set("sunLight", linearOf(environment.get<Color>(Field::SunColor)) * intensity)
        .set("towardsSun", glm::vec3(towardsSun(environment)));
}

void setPlainSky(Uniforms& uniforms, glm::vec3 light) {
    uniforms.set("zenithLight", light)
        .set("horizonLight", light)
        .set("groundLight", light)
        .set("sunLight", glm::vec3(0));
}

void setLamps(Uniforms& uniforms, const std::vector<Lamp>& lamps, glm::dvec3 origin) {
    std::array<glm::vec4, size_t{3} * maxLamps> values{};
    auto* next = values.begin();
    std::array<glm::vec4, maxShadowedLamps> rows{};
    size_t shadowed = 0;
    for (const Lamp& lamp : lamps) {
        if (lamp.hasShadows()) {
            rows[shadowed++].x = float(lamp.row);
        }
        // How far a direction is within the cone is its cosine times a slope, plus an offset.
        const float slope = 1 / std::max(lamp.coneCore - lamp.coneEdge, 1e-4F);
        *next++ = lamp.isDirectional ? glm::vec4(-lamp.forward, 0)
                                     : glm::vec4(lamp.position - origin, 1 / (lamp.range * lamp.range));
        *next++ = glm::vec4(-lamp.forward, -lamp.coneEdge * slope);
        *next++ = glm::vec4(lamp.light, slope);
    }
    uniforms.set("lamps", values)
        .set("lampCount", int(lamps.size()))
        .set("lampRows", rows)
        .set("shadowedLampCount", int(shadowed));
}

glm::vec3 skyLightOf(const Node& environment, Field color) {
    return linearOf(environment.get<Color>(color)) * environment.get<float>(Field::SkyIntensity);
}

} // namespace diorama::drawing
