#include "core/formats/web/PageFacts.h"

#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/evaluate/Credits.h"
#include "core/geometry/Material.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace diorama {
namespace {

/// In the terms of resources/shaders/sky.glsl.
void writePageEnvironment(JsonWriter& out, const Node& environment) {
    const auto vector = [&](std::string_view name, glm::vec3 value) {
        out.name(name).numbers({&value.x, 3});
    };
    const auto light = [&](Field color, Field intensity) {
        return linearOf(environment.get<Color>(color)) * environment.get<float>(intensity);
    };
    const auto degreesUp = environment.get<float>(Field::SunElevation);
    const float elevation = glm::radians(degreesUp);
    const float heading = glm::radians(environment.get<float>(Field::SunHeading));
    out.beginObject();
    vector("zenithLight", light(Field::SkyColor, Field::SkyIntensity));
    vector("horizonLight", light(Field::HorizonColor, Field::SkyIntensity));
    vector("groundLight", light(Field::GroundColor, Field::SkyIntensity));
    // As in the viewport, the sun sinks behind the horizon over a few degrees.
    vector("sunLight", light(Field::SunColor, Field::SunIntensity) * glm::smoothstep(-4.0F, 0.0F, degreesUp));
    vector("towardsSun", {std::sin(heading) * std::cos(elevation), std::sin(elevation),
                          std::cos(heading) * std::cos(elevation)});
    out.name("shadows").boolean(environment.get<bool>(Field::Shadows));
    out.name("exposure").number(environment.get<float>(Field::Exposure));
    out.name("fogDistance").number(environment.get<float>(Field::FogDistance));
    out.endObject();
}

void writePageWords(JsonWriter& out) {
    out.beginObject();
    out.name("orbit").text(Text::tr("Orbit", "on a web page"));
    out.name("walk").text(Text::tr("Walk", "on a web page"));
    out.name("jump").text(Text::tr("Jump", "on a web page"));
    out.name("start").text(Text::tr("Start at"));
    out.name("middle").text(Text::tr("the middle of the view"));
    out.name("markers").text(Text::tr("Markers"));
    out.name("credits").text(Text::tr("Credits"));
    out.name("close").text(Text::tr("Close"));
    out.name("note").text(Text::tr("Note"));
    out.name("yes").text(Text::tr("yes"));
    out.name("no").text(Text::tr("no"));
    out.name("none").text(Text::tr("none"));
    out.name("madeWith").text(Text::tr("Made with Diorama, and drawn by three.js."));
    out.name("loading").text(Text::tr("Loading…"));
    out.name("failed").text(
        Text::tr("The level cannot be shown. The file may be damaged, or too large for this device."));
    out.name("needsWebGl")
        .text(Text::tr(
            "This page needs WebGL, which this browser lacks or has turned off. Turn on its graphics "
            "acceleration, or try another browser."));
    out.name("orbitHint")
        .text(Text::tr(
            "Drag to orbit, right-drag or use two fingers to pan, and scroll or pinch to zoom. Click an "
            "object to see its values."));
    out.name("walkHint")
        .text(Text::tr(
            "W A S D walks, Shift runs and Space jumps. Move the mouse or drag to look around. Escape "
            "frees the mouse."));
    out.endObject();
}

} // namespace

QByteArray pageFactsOf(const Package& package, const QByteArray& skyShader) {
    JsonWriter out;
    out.beginObject();
    writePageEnvironment(out.name("environment"), package.scene.environment());
    out.name("skyShader").utf8(skyShader);
    out.name("credits").list(creditsInUse(package.scene), [&](const QString& credit) { out.text(credit); });
    out.name("notes").list(package.pageNotes, [&](const PageNote& note) {
        out.beginObject().name("text").text(note.text).name("position").beginList();
        out.number(note.position.x).number(note.position.y).number(note.position.z).endList().endObject();
    });
    writePageWords(out.name("words"));
    return out.endObject().bytes();
}

} // namespace diorama
