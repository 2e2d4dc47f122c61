#include "ui/workspace/Owners.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/edit/rules/RoomRules.h"
#include "ui/workspace/Workspace.h"

#include <algorithm>

namespace diorama {

bool ownsRoom(const Workspace& workspace) {
    return workspace.shared().role() == RoomRole::Owner;
}

bool isHeldToWatching(const Workspace& workspace) {
    return workspace.shared().role().value_or(RoomRole::Editor) > RoomRole::Editor;
}

bool isUndoOwnOnly(const Workspace& workspace) {
    return workspace.model().rules && workspace.model().rules->isUndoOwnOnly();
}

bool isAboutNotes(const Scene& scene, const Edit& edit) {
    const auto areNotes = [&](const QList<Key>& keys) {
        return std::ranges::all_of(keys, [&](Key key) { return scene.find(key, Kind::Note) != nullptr; });
    };
    return std::visit(
        Overloaded{
            [](const Add& add) { return add.nodes.size() == 1 && add.nodes.first()->kind == Kind::Note; },
            [&](const Set& set) { return areNotes(set.keys); },
            [&](const Delete& deletion) { return areNotes(deletion.keys); },
            [](const auto& /*other*/) { return false; },
        },
        edit.variant());
}

QString roleInWords(RoomRole role) {
    const std::array words{Text::tr("Owner"), Text::tr("Editor", "a role"), Text::tr("Watcher"),
                           Text::tr("Removed", "a role")};
    return words.at(size_t(role));
}

} // namespace diorama
