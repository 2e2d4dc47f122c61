// A street with a prefab in it, for the tests of the window.
#pragma once

#include "core/scene/Overrides.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

inline constexpr Key lampPrefab{100};
inline constexpr Key lampPost{101};
inline constexpr Key lampHead{102};
inline constexpr Key westLamp{11};
inline constexpr Key eastLamp{12};
inline constexpr Key kiosk{13};

inline Node lampAt(Key key, const QString& name, glm::vec3 position, Key parent = noKey) {
    return Node{key, Kind::Instance, name, parent, double(key), {position}}.with(Field::Prefab, lampPrefab);
}

/// `West(Post Head) East(Post Head) Kiosk`, of which the first two are instances of `Lamp`.
inline Scene lampStreet() {
    return sceneOf({{lampPrefab, Kind::Prefab, "Lamp"},
                    box(quint64(lampPost), "Post", lampPrefab, {{0, 0.5, 0}}),
                    box(quint64(lampHead), "Head", lampPrefab, {{0, 1.5, 0}}),
                    lampAt(westLamp, "West", {-3, 0, 0}),
                    lampAt(eastLamp, "East", {3, 0, 0}),
                    box(quint64(kiosk), "Kiosk", noKey, {{0, 0.5, 0}})});
}

inline Key headOf(Key lamp) {
    return partKey(lamp, {{lampHead}});
}

} // namespace diorama::test
