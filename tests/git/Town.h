// The scene that the tests of diffs and merges start from.
#pragma once

#include "tests/support/Scenes.h"

namespace diorama::test {

inline constexpr Key house{1};
inline constexpr Key door{2};
inline constexpr Key crate{3};

/// `House(Door) Crate`, with the house ten metres along X.
inline Scene town() {
    return sceneOf({box(1, "House", noKey, {.position = {10, 0, 0}}), box(2, "Door", house),
                    box(3, "Crate", noKey, {.position = {0, 1, 0}})});
}

inline Scene with(Scene scene, const Node& node) {
    scene.put(share(node));
    return scene;
}

inline Scene with(const Scene& scene, Key key, Field field, const Value& value) {
    return with(scene, (key == environmentKey ? scene.environment() : *scene.find(key)).with(field, value));
}

inline Scene without(Scene scene, Key key) {
    for (Key each : withDescendants(scene, {key})) {
        scene.remove(each);
    }
    return scene;
}

inline Node noteSaying(quint64 key, const QString& text) {
    return Node{.key = Key{key}, .kind = Kind::Note}.with(Field::Text, text);
}

} // namespace diorama::test
