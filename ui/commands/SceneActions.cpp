#include "ui/commands/SceneActions.h"

#include <initializer_list>

namespace diorama {

SceneActions::SceneActions(Workspace& workspace) {
    for (const auto addActions :
         {addHistoryActions, addClipboardActions, addObjectActions, addAddActions, addArrangeActions,
          addNudgeActions, addSelectActions, addViewActions, addSettingActions, addEnvironmentActions}) {
        addActions(workspace);
    }
}

} // namespace diorama
