#include "ui/workspace/Previews.h"

#include "core/authoring/prefabs/PreviewedEdit.h"
#include "core/session/SharedModel.h"

namespace diorama {

const Evaluator& Previews::draft() const {
    m_draft.follow(m_past ? *m_past : m_model->draft().scene);
    return m_draft;
}

void Previews::open(const QList<Key>& instances) {
    draft();
    m_draft.open(instances);
    m_edit.reset();
    refresh();
}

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

void Previews::showPast(std::optional<Scene> stored) {
    m_past = std::move(stored);
    m_edit.reset();
    refresh();
}

void Previews::start(const SharedModel& model) {
    m_model = &model;
    open({});
}

void Previews::readHeightsFrom(HeightPictureSource source) {
    m_draft.readHeightsFrom(std::move(source));
    m_previewed.reset();
    if (m_model) {
        refresh();
    }
}

void Previews::setDrawing(const HiddenNodes& hidden, bool showsModels) {
    if (hidden != m_hidden || showsModels != m_showsModels) {
        m_hidden = hidden;
        m_showsModels = showsModels;
        refresh();
    }
}

void Previews::refresh() {
    Evaluator overlaid = draft();
    if (m_layer && !m_past) {
        m_layer(overlaid);
    }
    if (m_edit && !m_past) {
        const Scene stored = previewedScene(overlaid, m_model->draft().history, *m_edit);
        if (m_previewed && m_previewed->opened() == overlaid.opened()) {
            overlaid = std::move(*m_previewed);
        }
        overlaid.follow(stored);
    }
    m_previewed = m_edit ? std::optional(overlaid) : std::nullopt;
    const Scene old = std::exchange(m_scene, overlaid.shown());
    const bool isOpenedOther = std::exchange(m_opened, m_draft.opened()) != m_draft.opened();
    const Patch patch = difference(old, m_scene);
    const Scene oldDrawn = drawn();
    const bool wasPlain = m_drawn.isPlain();
    m_drawn.follow(overlaid, m_hidden, m_showsModels);
    if (const Patch drawnPatch = wasPlain && m_drawn.isPlain() ? patch : difference(oldDrawn, drawn());
        !drawnPatch.isEmpty()) {
        emit drawnChanged(drawnPatch);
    }
    if (!patch.isEmpty()) {
        emit changed(patch);
    }
    if (isOpenedOther) {
        emit openedChanged();
    }
}

} // namespace diorama
