#include "ui/workspace/Workspace.h"

#include "core/base/Overloaded.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/HistoryNotices.h"
#include "ui/workspace/Locks.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"

namespace diorama {
namespace {

QList<NodeRef> nodesMadeBy(const Edit& edit) {
    return std::visit(Overloaded{
                          [](const Add& add) { return add.nodes; },
                          [](const Duplicate& duplicate) { return duplicate.copies; },
                          [](const Batch& batch) {
                              QList<NodeRef> nodes;
                              for (const Edit& part : batch.edits) {
                                  nodes.append(nodesMadeBy(part));
                              }
                              return nodes;
                          },
                          [](const auto&) { return QList<NodeRef>(); },
                      },
                      edit.variant());
}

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
    : m_shared(&model), m_assets(std::make_unique<AssetCache>()), m_picker(std::make_unique<Picker>(*this)),
      m_people(std::make_unique<People>()) {
    connect(&m_previews, &Previews::changed, this, &Workspace::followShown);
    listen();
    const auto refresh = [this] { m_actions.refresh(); };
    connect(&m_selection, &Selection::changed, this, refresh);
    connect(&m_camera, &ViewCamera::changed, this, refresh);
    connect(this, &Workspace::settingsChanged, this, refresh);
    connect(this, &Workspace::isolationChanged, this, refresh);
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
        notify({notice});
    }
    if (!allowed) {
        return {};
    }
    const QList<NodeRef> made = nodesMadeBy(*allowed);
    const EditId id = m_shared->submit(std::move(*allowed));
    if (const QList<Key> tops = topsOfMade(draft().scene, made); !tops.isEmpty()) {
        if (!m_isolation.isEmpty()) {
            setIsolation(m_isolation + QSet(tops.begin(), tops.end()));
        }
        m_selection.set(tops);
    }
    return id;
}

void Workspace::setSettings(const Settings& settings) {
    if (std::exchange(m_settings, settings) != settings) {
        m_actions.setRebindings(settings.usesBlenderKeys ? blenderKeys() : Rebindings());
        emit settingsChanged();
    }
}

void Workspace::setHover(Key key) {
    if (std::exchange(m_hover, key) != key) {
        emit hoverChanged();
    }
}

void Workspace::setIsolation(const QSet<Key>& keys) {
    if (keys != m_isolation) {
        m_isolation = keys;
        emit isolationChanged();
    }
}

void Workspace::setHint(const QString& hint) {
    if (hint != m_hint) {
        m_hint = hint;
        emit hintChanged();
    }
}

bool Workspace::confirm(const QString& question, const QString& yes) const {
    return !m_confirm || m_confirm(question, yes);
}

void Workspace::setLastAction(std::function<void()> action) {
    m_lastAction = std::move(action);
    m_actions.refresh();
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
    QSet<Key> isolation = m_isolation;
    for (const Change& change : shown) {
        if (!change.after) {
            isolation.remove(change.key());
        }
    }
    if (!isolation.isEmpty() && m_previews.isShowing()) {
        // Otherwise one would place copies without seeing them. They leave it again with their preview.
        const QList<Key> tops = topsOfMade(scene, nodesMadeBy(*m_previews.edit()));
        isolation += QSet(tops.begin(), tops.end());
    }
    setIsolation(isolation);
    if (!scene.contains(m_hover)) {
        setHover(noKey);
    }
    if (const Node* camera = scene.find(m_camera.sceneCamera())) {
        m_camera.setViewpoint(Viewpoint::through(scene, *camera, m_camera.viewpoint().distance), camera->key);
    } else if (m_camera.sceneCamera() != noKey) {
        m_camera.moveBy(glm::dvec3(0));
    }
    m_selection.follow(shown);
}

} // namespace diorama
