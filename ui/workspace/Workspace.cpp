#include "ui/workspace/Workspace.h"

#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/HistoryNotices.h"
#include "ui/workspace/Locks.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/notes/ReadMarks.h"
#include "ui/workspace/past/Comparison.h"
#include "ui/workspace/past/PastView.h"

namespace diorama {
namespace {

/// Those that did come to be, and hang from none of the others.
QList<Key> topsOfMade(const Scene& scene, const QList<NodeRef>& nodes) {
    QList<Key> made(nodes.size());
    std::ranges::transform(nodes, made.begin(), &Node::key);
    return objectsAmong(scene, made);
}

/// Of the opened prefab, those with an override for a part that is gone.
qsizetype instancesWithLeftOverrides(const Evaluator& draft) {
    if (draft.opened().isEmpty()) {
        return 0;
    }
    const QList<Key> users =
        draft.stored().usersOf(draft.stored().find(draft.opened().last())->get<Key>(Field::Prefab));
    Evaluator closed = draft;
    closed.open({});
    return std::ranges::count_if(users, [&](Key user) {
        return std::ranges::any_of(overridesAt(closed, user),
                                   [](const ListedOverride& each) { return !each.original; });
    });
}

} // namespace

Workspace::Workspace(SharedModel& model)
    : m_shared(&model), m_assets(std::make_unique<AssetCache>()),
      m_picker(std::make_unique<Picker>(m_previews, m_view, m_selection, *m_assets)),
      m_people(std::make_unique<People>()), m_pastView(std::make_unique<PastView>(*this)),
      m_comparison(std::make_unique<Comparison>(*this)), m_readMarks(std::make_unique<ReadMarks>(*this)) {
    connect(&m_previews, &Previews::drawnChanged, this,
            [this](const Patch& patch) { m_picker->follow(patch); });
    connect(&m_previews, &Previews::changed, this, &Workspace::followShown);
    for (const auto signal : {&ViewState::settingsChanged, &ViewState::aidsChanged}) {
        connect(&m_view, signal, this, [this] {
            m_previews.setDrawing(m_view.hidden(), m_view.settings().showsMarkers && !m_view.walkerHeight());
        });
    }
    const auto readHeights = [this] {
        m_previews.readHeightsFrom(std::bind_front(&AssetCache::heightPicture, m_assets.get()));
    };
    readHeights();
    connect(m_assets.get(), &AssetCache::arrived, this, [this, readHeights](const AssetName& name) {
        if (std::ranges::any_of(evaluated().land().keys(), [&](Key key) {
                return shown().find(key)->get<AssetName>(Field::HeightPicture) == name;
            })) {
            readHeights();
        }
    });
    watchOpenedPrefabs(*this);
    listen();
    const auto refresh = [this] { m_actions.refresh(); };
    connect(&m_selection, &Selection::changed, this, refresh);
    connect(&m_view.camera(), &ViewCamera::changed, this, refresh);
    connect(&m_view.camera(), &ViewCamera::changed, this, [this, size = QSizeF()]() mutable {
        // A scene camera's frame has to be fitted into a view of another shape.
        if (std::exchange(size, m_view.camera().size()) != m_view.camera().size()) {
            m_view.follow(m_previews.scene(), {}, {});
        }
    });
    connect(&m_view, &ViewState::settingsChanged, this, [this] {
        m_actions.setRebindings(m_view.settings().usesBlenderKeys ? blenderKeys() : Rebindings());
        m_actions.refresh();
    });
    connect(&m_view, &ViewState::isolationChanged, this, refresh);
    connect(&m_view, &ViewState::aidsChanged, this, refresh);
    connect(this, &Workspace::changed, this, refresh);
}

Workspace::~Workspace() = default;

void Workspace::setModel(SharedModel& model) {
    m_pastView->end();
    m_previews.open({});
    const Patch patch = difference(scene(), model.model().scene);
    m_shared->disconnect(this);
    m_shared = &model;
    listen();
    emit modelSwapped();
    emit changed(patch);
}

EditId Workspace::submit(Edit edit) {
    if (m_pastView->isShowing()) {
        // Naming a step and changing the rules read nothing of the scene.
        if ((edit.name() == Checkpoint::name || edit.name() == Rule::name) && !m_people->isWatching()) {
            return m_shared->submit(std::move(edit));
        }
        emit m_people->refusedInPast();
        return {};
    }
    if (!(isAboutNotes(shown(), edit) ? m_people->allowsNotes() : m_people->allowsEditing())) {
        return {};
    }
    auto [allowed, notice] = checkLocks(shown(), std::move(edit));
    if (!notice.isEmpty()) {
        m_notices.post({notice});
    }
    if (!allowed) {
        return {};
    }
    const QList<NodeRef> made = allowed->targets().made;
    Result<Edit> stored = checkedStoredEdit(evaluated(), *allowed, m_shared->freshKeys());
    if (!stored) {
        return submitOrTell(std::move(stored));
    }
    const bool deletes = !allowed->targets().deleted.isEmpty();
    const qsizetype leftBefore = deletes ? instancesWithLeftOverrides(evaluated()) : 0;
    const EditId id = m_shared->submit(std::move(*stored));
    if (const qsizetype left = deletes ? instancesWithLeftOverrides(evaluated()) - leftBefore : 0; left > 0) {
        m_notices.post({tr("%Ln instance(s) had changed that part. Undo brings those changes back, but a "
                           "pasted copy does not get them.",
                           nullptr, int(left))});
    }
    if (const QList<Key> tops = topsOfMade(shown(), made); !tops.isEmpty()) {
        if (!m_view.isolation().isEmpty()) {
            m_view.setIsolation(m_view.isolation() + QSet(tops.begin(), tops.end()));
        }
        m_selection.set(tops);
    }
    return id;
}

EditId Workspace::submit(Authored authored) {
    const EditId id = submit(std::move(authored.edit));
    if (!id.isNull() && !authored.distorted.isEmpty()) {
        m_notices.post({distortionNotice(authored.distorted.size())});
    }
    return id;
}

EditId Workspace::submitOrTell(Result<Edit> edit) {
    if (!edit) {
        m_notices.post({tr("Nothing was changed: %1.").arg(edit.error())});
        return {};
    }
    return submit(std::move(*edit));
}

void Workspace::listen() {
    connect(m_shared, &SharedModel::changed, this, &Workspace::follow);
    connect(m_shared, &SharedModel::settled, this, &Workspace::settle);
    connect(m_shared, &SharedModel::submitted, this, [this] {
        m_previews.refresh();
        m_actions.refresh();
    });
    m_previews.start(*m_shared);
}

void Workspace::follow(const Patch& patch) {
    // Panels hear first, so that they know the Model's nodes by the time that the selection names them.
    emit changed(patch);
    m_previews.refresh();
    const auto bringsSelected = [&](const Change& change) {
        return !change.before && m_selection.contains(change.key());
    };
    if (std::ranges::any_of(patch, bringsSelected)) {
        emit m_selection.changed();
    }
}

void Workspace::settle(const Outcome& outcome) {
    reportOutcome(*this, outcome);
    emit settled(outcome);
}

void Workspace::followShown(const Patch& shown) {
    const Scene& scene = m_previews.scene();
    const bool isPreviewIsolated = !m_view.isolation().isEmpty() && m_previews.isShowing();
    m_view.follow(scene, shown,
                  isPreviewIsolated ? topsOfMade(scene, m_previews.edit()->targets().made) : QList<Key>());
    m_selection.follow(shown);
}

} // namespace diorama
