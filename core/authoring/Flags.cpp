#include "core/authoring/Flags.h"

namespace diorama {

Set settingOnAll(const Scene& scene, Field field, bool isOn) {
    Set edit{{}, field, isOn};
    for (const NodeRef& node : scene.nodes()) {
        if (node->get<bool>(field) != isOn) {
            edit.keys.append(node->key);
        }
    }
    return edit;
}

} // namespace diorama
