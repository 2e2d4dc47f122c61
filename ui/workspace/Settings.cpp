#include "ui/workspace/Settings.h"

#include <QSettings>

namespace diorama {
namespace {

void forEachPreference(auto& settings, const auto& visit) {
    visit("view/grid", settings.showsGrid);
    visit("view/references", settings.showsReferences);
    visit("view/markers", settings.showsMarkers);
    visit("view/notes", settings.showsNotes);
    visit("view/collision", settings.showsColliders);
    visit("tools/localAxes", settings.usesLocalAxes);
    visit("tools/ownOrigins", settings.usesOwnOrigins);
    visit("tools/snapToSteps", settings.snapsToSteps);
    visit("tools/snapToSurface", settings.snapsToSurface);
    visit("tools/moveStep", settings.moveStep);
    visit("tools/turnStep", settings.turnStep);
    visit("tools/scaleStep", settings.scaleStep);
    visit("tools/blenderKeys", settings.usesBlenderKeys);
    visit("walk/height", settings.walker.height);
    visit("walk/radius", settings.walker.radius);
    visit("walk/stepHeight", settings.walker.stepHeight);
    visit("walk/speed", settings.walker.speed);
    visit("walk/onCollision", settings.walksOnColliders);
    visit("history/undoOnlyMine", settings.undoesOnlyMine);
}

void readPreference(const QVariant& stored, bool& isOn) {
    isOn = stored.toBool();
}

void readPreference(const QVariant& stored, double& step) {
    if (const double read = stored.toDouble(); read > 0 && std::isfinite(read)) {
        step = read;
    }
}

} // namespace

Settings Settings::load(const QSettings& store) {
    Settings settings;
    forEachPreference(
        settings, [&](const char* name, auto& value) { readPreference(store.value(name, value), value); });
    return settings;
}

void Settings::save(QSettings& store) const {
    forEachPreference(*this, [&](const char* name, auto value) { store.setValue(name, value); });
}

} // namespace diorama
