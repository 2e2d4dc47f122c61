#include "core/authoring/prefabs/PreviewedEdit.h"

#include "core/authoring/Authored.h"
#include "core/authoring/prefabs/StoredEdit.h"

namespace diorama {

Scene previewedScene(const Evaluator& evaluator, const History& history, const Edit& edit) {
    KeySource anchorKeys;
    Scene scene = evaluator.stored();
    if (const Result<Edit> stored = storedEdit(evaluator, edit, anchorKeys)) {
        applyIfItFits(scene, history, *stored);
    }
    return scene;
}

void previewEdit(Evaluator& evaluator, const History& history, const Edit& edit) {
    evaluator.follow(previewedScene(evaluator, history, edit));
}

} // namespace diorama
