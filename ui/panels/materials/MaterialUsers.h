// Counts the shapes and models that use each material, as they are drawn: a prefab's part counts once for
// each instance. The scene's own index would count an instance too, if it overrides a part's material.
#pragma once

#include "core/edit/Patch.h"

#include <QHash>
#include <QObject>

namespace diorama {

class Previews;

/// The shapes and models of the shown scene that use it.
QList<Key> surfacesUsing(const Scene& shown, Key material);

class MaterialUsers : public QObject {
    Q_OBJECT

public:
    explicit MaterialUsers(const Previews& previews);

    int count(Key material) const { return m_counts.value(material); }

signals:
    void changed();

private:
    void follow(const Patch& patch);
    void add(const Node* node, int amount);

    QHash<Key, int> m_counts;
};

} // namespace diorama
