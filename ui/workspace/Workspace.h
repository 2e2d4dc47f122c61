// One window's own state, around the Model that it shares with the room. Panels, tools and the viewport are
// built on this, and live on when the window enters another room.
#pragma once

#include "core/session/SharedModel.h"
#include "ui/assets/AssetCache.h"
#include "ui/workspace/Actions.h"
#include "ui/workspace/Previews.h"
#include "ui/workspace/Selection.h"
#include "ui/workspace/Settings.h"
#include "ui/workspace/ViewCamera.h"

namespace diorama {

class People;
class Picker;

/// Said in passing, never in a dialog. Plain text, with users' names in it.
struct QuietNotice {
    QString text;
    /// The label of a button, if there is something to offer.
    QString actionText;
    std::function<void()> action;
};

class Workspace : public QObject {
    Q_OBJECT

public:
    /// Asks a question, in plain text, whose answers are `yes` and Cancel.
    using Confirm = std::function<bool(const QString& question, const QString& yes)>;

    explicit Workspace(SharedModel& model);
    ~Workspace() override;

    /// The old one must still be alive. `changed` leads from its scene to the new one's.
    void setModel(SharedModel& model);
    SharedModel& shared() const { return *m_shared; }
    const Model& model() const { return m_shared->model(); }
    const Scene& scene() const { return model().scene; }
    /// What Edits are worked out from.
    const Model& draft() const { return m_shared->draft(); }

    /// What it adds or duplicates becomes the selection, and a refusal becomes a notice. It spares what is
    /// locked: see Locks.h. If that leaves nothing, or the window only watches, the id is null.
    EditId submit(Edit edit);

    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    ViewCamera& camera() { return m_camera; }
    const ViewCamera& camera() const { return m_camera; }
    Previews& previews() { return m_previews; }
    const Previews& previews() const { return m_previews; }
    Actions& actions() { return m_actions; }
    AssetCache& assets() const { return *m_assets; }
    Picker& picker() { return *m_picker; }
    People& people() const { return *m_people; }

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

    /// What a click would select, or `noKey`. All that lies under it is highlighted too.
    Key hover() const { return m_hover; }
    void setHover(Key key);

    /// Unless it is empty, only these nodes and those under them are drawn and picked. Lights still shine.
    const QSet<Key>& isolation() const { return m_isolation; }
    void setIsolation(const QSet<Key>& keys);

    /// What Select All chooses from, in place of the whole scene, for as long as it returns a list.
    using SelectionScope = std::function<std::optional<QList<Key>>()>;
    void setSelectionScope(SelectionScope scope) { m_selectionScope = std::move(scope); }
    std::optional<QList<Key>> selectionScope() const {
        return m_selectionScope ? m_selectionScope() : std::nullopt;
    }

    /// What the mouse and keys do just now.
    const QString& hint() const { return m_hint; }
    void setHint(const QString& hint);

    void notify(const QuietNotice& notice) { emit noticed(notice); }
    /// Until the window sets one, the answer is yes.
    void setConfirm(Confirm confirm) { m_confirm = std::move(confirm); }
    bool confirm(const QString& question, const QString& yes) const;

    /// What Repeat does: the last placing action, on whatever is selected by then. May be empty.
    const std::function<void()>& lastAction() const { return m_lastAction; }
    void setLastAction(std::function<void()> action);

signals:
    /// As SharedModel's, of whichever one is current.
    void changed(const diorama::Patch& patch);
    void settled(const diorama::Outcome& outcome);
    /// Just before the `changed` that `setModel` causes: the history is another one.
    void modelSwapped();
    void settingsChanged();
    void hoverChanged();
    void isolationChanged();
    void hintChanged();
    void noticed(const diorama::QuietNotice& notice);

private:
    void listen();
    void follow(const Patch& patch);
    void settle(const Outcome& outcome);
    void followShown(const Patch& shown);

    SharedModel* m_shared;
    Selection m_selection;
    ViewCamera m_camera;
    Previews m_previews;
    Actions m_actions;
    std::unique_ptr<AssetCache> m_assets;
    std::unique_ptr<Picker> m_picker;
    std::unique_ptr<People> m_people;
    Settings m_settings;
    Key m_hover = noKey;
    QSet<Key> m_isolation;
    QString m_hint;
    Confirm m_confirm;
    SelectionScope m_selectionScope;
    std::function<void()> m_lastAction;
};

} // namespace diorama
