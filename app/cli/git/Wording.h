// Changes and conflicts between versions of a scene, each as one line for a terminal.
#pragma once

#include "core/edit/merge/Conflict.h"

#include <QSet>
#include <QStringList>

namespace diorama {

/// A name in someone's file must not break the line, nor steer the terminal.
QString withoutControls(QString text);

/// Says what nodes are called: `Crate`, or `Door (in House)` where several have one name.
class NodeNamer {
public:
    explicit NodeNamer(const Scene& scene);

    const Scene& scene() const { return m_scene; }
    QString operator()(const Node& node) const;

private:
    Scene m_scene;
    QSet<QString> m_ambiguous;
};

/// `Crate: position 0, 1, 0 → 2, 1, 0`
QStringList describeChanges(const Scene& before, const Scene& after);

/// For a conflict from `mergeScenes`.
QString describeConflict(const Conflict& conflict, const NodeNamer& ours, const NodeNamer& theirs);

} // namespace diorama
