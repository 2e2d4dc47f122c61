// Ada's Workspace with no window, in a room where the test plays Ben. Nodes go by their names.
#pragma once

#include "core/evaluate/WorldTransform.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoloModel.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

namespace diorama::test {

/// To the millimetre: `1 0.5 0`.
inline QString spelled(glm::dvec3 vector) {
    const glm::dvec3 round = glm::round(vector * 1000.0) / 1000.0 + 0.0;
    return QString("%1 %2 %3").arg(round.x).arg(round.y).arg(round.z);
}

inline Node boxAt(quint64 key, const QString& name, glm::vec3 position, Key parent = noKey) {
    return box(key, name, parent, {position});
}

inline Node ofKind(Kind kind, Node node) {
    node.kind = kind;
    return node;
}

/// Three crates on the ground, in a row along X.
inline Scene crates() {
    return sceneOf(
        {boxAt(1, "Left", {-3, 0.5, 0}), boxAt(2, "Middle", {0, 0.5, 0}), boxAt(3, "Right", {3, 0.5, 0})});
}

struct Desk {
    explicit Desk(const Scene& scene = crates()) : room(scene) {
        QObject::connect(&workspace.notices(), &Notices::posted,
                         [this](const QuietNotice& notice) { notices.append(notice); });
    }

    const Scene& scene() const { return workspace.scene(); }
    const Scene& shown() const { return workspace.previews().scene(); }
    ViewCamera& camera() { return workspace.view().camera(); }
    qsizetype steps() const { return workspace.model().history.size(); }
    QString lastNotice() const { return notices.isEmpty() ? QString() : notices.last().text; }

    const Node& node(const QString& name) const {
        for (const NodeRef& node : shown().nodes()) {
            if (node->name == name) {
                return *node;
            }
        }
        throw std::out_of_range("nothing is called " + name.toStdString());
    }

    Key key(const QString& name) const { return node(name).key; }
    /// In the world, as it is drawn.
    glm::dmat4 matrix(const QString& name) const { return worldMatrix(shown(), key(name)); }
    QString where(const QString& name) const { return spelled(matrix(name)[3]); }
    QString sizeOf(const QString& name) const { return spelled(extentOf(workspace, {key(name)}).size()); }
    QPointF pixelOf(glm::dvec3 point) const { return workspace.view().camera().project(point).value(); }
    QPointF pixelOf(const QString& name) const { return pixelOf(glm::dvec3(matrix(name)[3])); }

    void select(const QStringList& names) {
        QList<Key> keys;
        for (const QString& name : names) {
            keys.append(key(name));
        }
        workspace.selection().set(keys);
    }

    /// In the order of the alphabet.
    QString selected() const {
        QStringList names;
        for (Key key : workspace.selection().keys()) {
            names.append(shown().find(key)->name);
        }
        names.sort();
        return names.join(", ");
    }

    QAction& action(const QString& id) {
        QAction* found = workspace.actions().find(id);
        INFO(id.toStdString());
        REQUIRE(found);
        return *found;
    }

    /// Triggers the action, and lets its Edit apply.
    void run(const QString& id) {
        action(id).trigger();
        room.settle();
    }

    SoloModel room;
    Workspace workspace{room};
    SceneActions sceneActions{workspace};
    QList<QuietNotice> notices;
};

} // namespace diorama::test
