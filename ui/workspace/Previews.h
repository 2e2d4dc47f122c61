// What a window draws: the Model, with its own waiting Edits and the drag in progress laid over it. So a
// change shows in the next frame on any link, and stays until its Edit is settled.
#pragma once

#include "core/edit/Edit.h"

#include <QObject>

#include <functional>

namespace diorama {

class SharedModel;

class Previews : public QObject {
    Q_OBJECT

public:
    const Scene& scene() const { return m_scene; }

    /// Shows what the Edit would do to the draft, in place of the last one shown. To keep it, submit it to
    /// the Workspace and then `clear`.
    void show(Edit edit);
    void clear();
    bool isShowing() const { return m_edit.has_value(); }
    const std::optional<Edit>& edit() const { return m_edit; }

    /// Lays other people's drags over the scene that it is given, and returns what it has changed. It is
    /// asked at each `refresh`, and one's own drag comes on top.
    using Layer = std::function<Patch(Scene&)>;
    void setLayer(Layer layer) { m_layer = std::move(layer); }

    /// For the Workspace: the model was swapped, or has changed. The next `refresh` takes the change in.
    void start(const SharedModel& model);
    void note(const Patch& patch);
    void refresh();

signals:
    /// Leads from the last `scene()` to this one, also when the window has entered another room.
    void changed(const diorama::Patch& patch);

private:
    Scene overlaid();

    const SharedModel* m_model = nullptr;
    Scene m_scene;
    std::optional<Edit> m_edit;
    Layer m_layer;
    /// The nodes in which the scene may differ from the Model's.
    QList<Key> m_overlaid;
};

} // namespace diorama
