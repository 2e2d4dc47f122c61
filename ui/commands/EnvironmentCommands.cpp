// Ready-made skies. Each sets all of the environment's light, as one step.
#include "core/base/Text.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

struct EnvironmentPreset {
    quint32 sky;
    quint32 horizon;
    quint32 ground;
    float skyIntensity;
    quint32 sun;
    float sunIntensity;
    float sunElevation;
    float exposure;

    QList<FieldValue> values() const {
        return {{Field::SkyColor, Color::fromRgb(sky)},       {Field::HorizonColor, Color::fromRgb(horizon)},
                {Field::GroundColor, Color::fromRgb(ground)}, {Field::SkyIntensity, skyIntensity},
                {Field::SunColor, Color::fromRgb(sun)},       {Field::SunIntensity, sunIntensity},
                {Field::SunElevation, sunElevation},          {Field::Exposure, exposure}};
    }
};

void addPreset(Workspace& workspace, const char* id, const QString& text, const QList<FieldValue>& values) {
    Batch batch;
    for (const auto& [field, value] : values) {
        batch.edits.append(Set{{environmentKey}, field, value});
    }
    const auto isInUse = [&workspace, values] {
        return std::ranges::all_of(values, [&](const FieldValue& entry) {
            return workspace.shown().environment().value(entry.field) == entry.value;
        });
    };
    workspace.actions().add({id,
                             text,
                             {Menu::Add, 50, Text::tr("Environment")},
                             "",
                             "",
                             [&workspace, batch] { workspace.submit(batch); },
                             {},
                             isInUse});
}

} // namespace

void addEnvironmentActions(Workspace& workspace) {
    const EnvironmentPreset studio{0xb4b7bd, 0x8f9298, 0x55575c, 1.3F, 0xffffff, 2.2F, 55, 0};
    const EnvironmentPreset sunset{0x7482cc, 0xf7b494, 0x524668, 0.9F, 0xffb878, 4.2F, 15, 0.2F};
    const EnvironmentPreset night{0x141f45, 0x2c3c66, 0x161926, 1.2F, 0xa9beff, 0.45F, 40, 0.5F};
    QList<FieldValue> daylight = studio.values();
    for (FieldValue& entry : daylight) {
        entry.value = defaultOf(Kind::Environment, entry.field);
    }
    addPreset(workspace, "environment.studio", Text::tr("Studio"), studio.values());
    addPreset(workspace, "environment.daylight", Text::tr("Daylight"), daylight);
    addPreset(workspace, "environment.sunset", Text::tr("Sunset"), sunset.values());
    addPreset(workspace, "environment.night", Text::tr("Night"), night.values());
}

} // namespace diorama
