// What a window draws: the shown scene of the Model, with its own waiting Edits and the drag in progress laid
// over it. So a change shows in the next frame on any link, and stays until its Edit is settled.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"
#include "core/evaluate/markers/DrawnScene.h"

#include <QObject>

#include <functional>

namespace diorama {

class SharedModel;

class Previews : public QObject {
    Q_OBJECT

public:
    const Scene& scene() const { return m_scene; }
    /// The same for drawing and picking: see DrawnScene.h.
    const Scene& drawn() const { return m_drawn.scene(); }
    /// Of the draft, with no drag.
    const Evaluator& draft() const;

    /// The instances whose prefabs this window is editing in place: see `Evaluator::open`.
    const QList<Key>& opened() const { return m_opened; }
    void open(const QList<Key>& instances);

    /// Shows what the Edit would do to the draft, in place of the last one shown. To keep it, submit it to
    /// the Workspace and then `clear`.
    void show(Edit edit);
    void clear();
    bool isShowing() const { return m_edit.has_value(); }
    const std::optional<Edit>& edit() const { return m_edit; }

    /// Makes the evaluator show other people's drags. It is asked at each `refresh`, and one's own drag comes
    /// on top.
    using Layer = std::function<void(Evaluator&)>;
    void setLayer(Layer layer) { m_layer = std::move(layer); }

    /// For the PastView: this stored scene takes the draft's place, with nobody's drag over it.
    void showPast(std::optional<Scene> stored);

    /// For the Workspace: the model was swapped, or has changed.
    void start(const SharedModel& model);
    /// See `Evaluator::readHeightsFrom`.
    void readHeightsFrom(HeightPictureSource source);
    void setDrawing(const HiddenNodes& hidden, bool showsModels);
    void refresh();

signals:
    /// Leads from the last `scene()` to this one, also when the window has entered another room.
    void changed(const diorama::Patch& patch);
    /// The same for `drawn()`. It comes first.
    void drawnChanged(const diorama::Patch& patch);
    /// After `changed`. An instance that someone deletes or unpacks is closed too.
    void openedChanged();

private:
    const SharedModel* m_model = nullptr;
    Scene m_scene;
    DrawnScene m_drawn;
    HiddenNodes m_hidden;
    bool m_showsModels = true;
    std::optional<Scene> m_past;
    std::optional<Edit> m_edit;
    Layer m_layer;
    /// It catches up when it is asked for.
    mutable Evaluator m_draft;
    /// Of the last preview. The next begins from it, so that each dab of a long stroke costs only itself.
    std::optional<Evaluator> m_previewed;
    QList<Key> m_opened;
};

} // namespace diorama
