#include "ui/workspace/Workspace.h"

#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/HistoryNotices.h"
#include "ui/workspace/Locks.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"

namespace diorama {
namespace {

/// Those that did come to be, and hang from none of the others.
QList<Key> topsOfMade(const Scene& scene, const QList<NodeRef>& nodes) {
    QSet<Key> made;
    for (const NodeRef& node : nodes) {
        made.insert(node->key);
    }
    QList<Key> tops;
    for (const NodeRef& node : nodes) {
        if (!made.contains(node->parent) && scene.contains(node->key)) {
            tops.append(node->key);
        }
    }
    return tops;
}

} // namespace

Workspace::Workspace(SharedModel& model)
    : m_shared(&model), m_assets(std::make_unique<AssetCache>()),
      m_picker(std::make_unique<Picker>(m_previews, m_view, m_selection, *m_assets)),
      m_people(std::make_unique<People>()) {
    connect(&m_previews, &Previews::changed, this, &Workspace::followShown);
    listen();
    const auto refresh = [this] { m_actions.refresh(); };
    connect(&m_selection, &Selection::changed, this, refresh);
    connect(&m_view.camera(), &ViewCamera::changed, this, refresh);
    connect(&m_view, &ViewState::settingsChanged, this, [this] {
        m_actions.setRebindings(m_view.settings().usesBlenderKeys ? blenderKeys() : Rebindings());
        m_actions.refresh();
    });
    connect(&m_view, &ViewState::isolationChanged, this, refresh);
    connect(this, &Workspace::changed, this, refresh);
}

Workspace::~Workspace() = default;

void Workspace::setModel(SharedModel& model) {
    const Patch patch = difference(scene(), model.model().scene);
    m_shared->disconnect(this);
    m_shared = &model;
    listen();
    emit modelSwapped();
    emit changed(patch);
}

EditId Workspace::submit(Edit edit) {
    if (!m_people->allowsEditing()) {
        return {};
    }
    auto [allowed, notice] = checkLocks(draft().scene, std::move(edit));
    if (!notice.isEmpty()) {
        m_notices.post({notice});
    }
    if (!allowed) {
        return {};
    }
    const QList<NodeRef> made = allowed->targets().made;
    const EditId id = m_shared->submit(std::move(*allowed));
    if (const QList<Key> tops = topsOfMade(draft().scene, made); !tops.isEmpty()) {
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
    m_previews.note(patch);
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
    m_picker->follow(shown);
    const Scene& scene = m_previews.scene();
    const bool isPreviewIsolated = !m_view.isolation().isEmpty() && m_previews.isShowing();
    m_view.follow(scene, shown,
                  isPreviewIsolated ? topsOfMade(scene, m_previews.edit()->targets().made) : QList<Key>());
    m_selection.follow(shown);
}

} // namespace diorama
