#include "ui/workspace/Previews.h"

#include "core/edit/Changes.h"
#include "core/session/SharedModel.h"

namespace diorama {
namespace {

void appendKeys(QList<Key>& keys, const Patch& patch) {
    for (const Change& change : patch) {
        keys.append(change.key());
    }
}

QList<Key> keysTouchedByWaiting(const SharedModel& shared) {
    const Model& model = shared.model();
    const Model& draft = shared.draft();
    QList<Key> keys;
    if (shared.waitingCount() == 0) {
        return keys;
    }
    const StepId confirmed = model.history.current();
    const bool leadsToModel =
        draft.history.contains(confirmed) && draft.history.sceneAt(confirmed) == model.scene.digest();
    // Pruning or a merge may have cut the way back.
    appendKeys(keys, leadsToModel ? draft.history.patchBetween(confirmed, draft.history.current())
                                  : difference(model.scene, draft.scene));
    return keys;
}

} // namespace

void Previews::show(Edit edit) {
    m_edit = std::move(edit);
    refresh();
}

void Previews::clear() {
    if (m_edit) {
        m_edit.reset();
        refresh();
    }
}

void Previews::start(const SharedModel& model) {
    m_model = &model;
    m_edit.reset();
    note(difference(m_scene, model.model().scene));
    refresh();
}

void Previews::note(const Patch& patch) {
    appendKeys(m_overlaid, patch);
}

void Previews::refresh() {
    QList<Key> keys = m_overlaid;
    const Scene old = std::exchange(m_scene, overlaid());
    keys.append(m_overlaid);
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());

    Patch shown;
    for (Key key : std::as_const(keys)) {
        Change change{old.shared(key), m_scene.shared(key)};
        if (change.before != change.after &&
            !(change.before && change.after && *change.before == *change.after)) {
            shown.append(std::move(change));
        }
    }
    if (!shown.isEmpty()) {
        emit changed(shown);
    }
}

Scene Previews::overlaid() {
    const Model& draft = m_model->draft();
    m_overlaid = keysTouchedByWaiting(*m_model);
    Scene scene = draft.scene;
    if (m_layer) {
        appendKeys(m_overlaid, m_layer(scene));
    }
    if (m_edit) {
        Transaction transaction(scene);
        if (!change(transaction, draft.history, *m_edit)) {
            appendKeys(m_overlaid, transaction.commit());
        }
    }
    return scene;
}

} // namespace diorama
