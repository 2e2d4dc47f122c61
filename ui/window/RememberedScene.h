// What this user's machine keeps of a scene beside its file: a small file for each, in the data folder.
#pragma once

#include "core/evaluate/markers/HiddenNodes.h"
#include "ui/import_export/Exporting.h"

namespace diorama {

struct RememberedScene {
    Viewpoint viewpoint;
    Key sceneCamera = noKey;
    std::optional<double> cutHeight;
    KnownExports exports;
    HiddenNodes hidden;
};

/// Nothing if there is none, or it is damaged.
std::optional<RememberedScene> recallScene(const QString& name);
/// No work is lost if this fails, so nobody is told.
void rememberScene(const QString& name, const RememberedScene& scene);

} // namespace diorama
