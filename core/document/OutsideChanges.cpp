#include "core/document/OutsideChanges.h"

#include "core/document/Baselines.h"
#include "core/os/Files.h"
#include "core/store/SceneFile.h"

#include <QFileInfo>

namespace diorama {
namespace {

// Another member may have saved it. A state from before our own save is a change: someone went back to it.
bool roomHasHad(const Model& model, Digest file, Digest saved) {
    Scene scene = model.scene;
    if (scene.digest() == file) {
        return true;
    }
    bool isFound = false;
    for (const auto* entry = model.history.find(model.history.current()); entry && scene.digest() != saved;
         entry = model.history.find(entry->parent)) {
        applyPatch(scene, inverted(entry->step->patch));
        isFound = isFound || scene.digest() == file;
    }
    return isFound && scene.digest() == saved;
}

FileState reread(const QString& path, FileState known) {
    if (!QFileInfo::exists(path)) {
        return {.saved = known.saved, .isMissing = true};
    }
    const auto bytes = readFile(path, maxSceneFileBytes);
    if (!bytes) {
        return {.saved = known.saved, .damage = bytes.error()};
    }
    const Digest digest = digestOf(*bytes);
    if (digest == known.bytes) {
        return known;
    }
    const auto scene = readSceneFile(path);
    if (!scene) {
        return {.saved = known.saved, .damage = scene.error(), .bytes = digest};
    }
    return {.saved = known.saved, .changed = *scene, .bytes = digest};
}

} // namespace

FileState inspectFile(const QString& path, const RoomAddress& room, const Model& model, FileState known) {
    FileState state = reread(path, std::move(known));
    if (!state.changed) {
        return state;
    }
    const Digest file = state.changed->digest();
    // Another window in this room may have saved it, or settled the difference.
    const auto baseline = findBaseline(path, room);
    const bool isRecorded = baseline && baseline->digest == file;
    if (isRecorded || file == state.saved.digest() || roomHasHad(model, file, state.saved.digest())) {
        // The one that is known shares its nodes with the Model.
        state.saved = file == state.saved.digest() ? state.saved : *state.changed;
        state.changed.reset();
        if (!isRecorded) {
            recordBaseline(path, room, state.saved, sceneToJson(state.saved));
        }
    }
    return state;
}

} // namespace diorama
