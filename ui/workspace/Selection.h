// The nodes that one window has selected. It may name a node that one's own waiting Edit is about to add, so
// readers of the Model pass over keys that they do not find; `changed` comes again once those have arrived.
#pragma once

#include "core/edit/Patch.h"

#include <QList>
#include <QObject>
#include <QSet>

namespace diorama {

class Selection : public QObject {
    Q_OBJECT

public:
    /// In the order in which they were selected, once each.
    const QList<Key>& keys() const { return m_keys; }
    bool isEmpty() const { return m_keys.isEmpty(); }
    bool contains(Key key) const { return m_lookup.contains(key); }
    /// The one selected last, or `noKey`.
    Key active() const { return m_keys.isEmpty() ? noKey : m_keys.last(); }

    void set(const QList<Key>& keys);
    void add(const QList<Key>& keys);
    void remove(const QList<Key>& keys);
    void toggle(Key key);
    void clear() { set({}); }

    /// What Select All chooses from, in place of the whole scene, for as long as it returns a list.
    using Scope = std::function<std::optional<QList<Key>>()>;
    void setScope(Scope scope) { m_scope = std::move(scope); }
    std::optional<QList<Key>> scope() const { return m_scope ? m_scope() : std::nullopt; }

    /// Lets go of nodes that are deleted, and takes them back if they return (by an undo or a rejoin) before
    /// something else is selected.
    void follow(const Patch& patch);

signals:
    void changed();

private:
    void assign(const QList<Key>& keys);
    QList<Key> without(const QSet<Key>& unwanted) const;

    QList<Key> m_keys;
    QSet<Key> m_lookup;
    QSet<Key> m_vanished;
    Scope m_scope;
};

} // namespace diorama
