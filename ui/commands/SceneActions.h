// The actions that work on a Workspace alone, with no window. Each family is declared beside its commands.
#pragma once

namespace diorama {

class Workspace;

/// Making one adds all the families below, which needs a QGuiApplication.
struct SceneActions {
    explicit SceneActions(Workspace& workspace);
};

void addHistoryActions(Workspace& workspace);
void addClipboardActions(Workspace& workspace);
void addObjectActions(Workspace& workspace);
void addAddActions(Workspace& workspace);
void addArrangeActions(Workspace& workspace);
void addNudgeActions(Workspace& workspace);
void addSelectActions(Workspace& workspace);
void addViewActions(Workspace& workspace);
void addSettingActions(Workspace& workspace);
void addEnvironmentActions(Workspace& workspace);

} // namespace diorama
