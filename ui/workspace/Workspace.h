// One window's own state, around the Model that it shares with the room. It holds the parts of that state,
// keeps them in step with the Model, and is the window's one way to submit an Edit. Code that needs a single
// part takes that part. A Workspace lives on when the window enters another room.
#pragma once

#include "core/authoring/Authored.h"
#include "core/session/SharedModel.h"
#include "ui/assets/AssetCache.h"
#include "ui/workspace/Actions.h"
#include "ui/workspace/Notices.h"
#include "ui/workspace/Previews.h"
#include "ui/workspace/Selection.h"
#include "ui/workspace/ViewState.h"

namespace diorama {

class Comparison;
class PastView;
class People;
class Picker;
class ReadMarks;

class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(SharedModel& model);
    ~Workspace() override;

    /// The old one must still be alive. `changed` leads from its scene to the new one's.
    void setModel(SharedModel& model);
    SharedModel& shared() const { return *m_shared; }
    const Model& model() const { return m_shared->model(); }
    /// These two hold stored scenes, as a file does.
    const Scene& scene() const { return model().scene; }
    const Model& draft() const { return m_shared->draft(); }
    /// The draft as it is shown, which is what Edits are worked out from. While the window looks at an
    /// earlier step it is that step's scene, and `submit` refuses.
    const Evaluator& evaluated() const { return m_previews.draft(); }
    const Scene& shown() const { return evaluated().shown(); }

    /// What it adds or duplicates becomes the selection, and a refusal becomes a notice. It spares what is
    /// locked: see Locks.h. If that leaves nothing, or the window only watches, the id is null. It may name
    /// parts of instances: see StoredEdit.h.
    EditId submit(Edit edit);
    /// The same, with a notice if it distorts any node.
    EditId submit(Authored authored);
    /// The same for a command that may have failed, which becomes a notice.
    EditId submitOrTell(Result<Edit> edit);

    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    ViewState& view() { return m_view; }
    const ViewState& view() const { return m_view; }
    Previews& previews() { return m_previews; }
    const Previews& previews() const { return m_previews; }
    Notices& notices() { return m_notices; }
    const Notices& notices() const { return m_notices; }
    Actions& actions() { return m_actions; }
    AssetCache& assets() const { return *m_assets; }
    Picker& picker() { return *m_picker; }
    People& people() const { return *m_people; }
    PastView& pastView() const { return *m_pastView; }
    Comparison& comparison() const { return *m_comparison; }
    ReadMarks& readMarks() const { return *m_readMarks; }

signals:
    /// As SharedModel's, of whichever one is current.
    void changed(const diorama::Patch& patch);
    void settled(const diorama::Outcome& outcome);
    /// Just before the `changed` that `setModel` causes: the history is another one.
    void modelSwapped();

private:
    void listen();
    void follow(const Patch& patch);
    void settle(const Outcome& outcome);
    void followShown(const Patch& shown);

    SharedModel* m_shared;
    Selection m_selection;
    ViewState m_view;
    Previews m_previews;
    Notices m_notices;
    Actions m_actions;
    std::unique_ptr<AssetCache> m_assets;
    std::unique_ptr<Picker> m_picker;
    std::unique_ptr<People> m_people;
    std::unique_ptr<PastView> m_pastView;
    std::unique_ptr<Comparison> m_comparison;
    std::unique_ptr<ReadMarks> m_readMarks;
};

} // namespace diorama
