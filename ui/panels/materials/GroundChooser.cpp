#include "ui/panels/materials/GroundChooser.h"

#include "core/authoring/land/GroundMaterials.h"
#include "core/base/Text.h"
#include "ui/panels/materials/MaterialChooser.h"
#include "ui/workspace/UsingMaterials.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

void chooseGroundMaterial(Workspace& workspace, QWidget& anchor, Key current,
                          const std::function<void(Key, Batch)>& use) {
    const Scene& shown = workspace.shown();
    QList<Choice> others;
    if (current != noKey) {
        others.append({Text::tr("None"), [use] { use(noKey, {}); }});
    }
    for (const Node& plain : groundMaterials()) {
        if (std::ranges::none_of(shown.resources(Kind::Material),
                                 [&](Key key) { return shown.find(key)->name == plain.name; })) {
            others.append({plain.name, [&workspace, use, plain] {
                               Node material = plain;
                               material.key = workspace.shared().freshKeys().next();
                               use(material.key, {{AddResources{{share(material)}}}});
                           }});
        }
    }
    const auto useListed = [&workspace, use](Key key) {
        use(key, workspace.shown().contains(key) ? Batch() : Batch{{usingMaterial(workspace, key, {})}});
    };
    chooseMaterial(workspace, anchor, current, useListed, others);
}

} // namespace diorama
