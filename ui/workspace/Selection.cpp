#include "ui/workspace/Selection.h"

namespace diorama {

void Selection::set(const QList<Key>& keys) {
    if (keys != m_keys) {
        m_vanished.clear();
        assign(keys);
    }
}

void Selection::add(const QList<Key>& keys) {
    set(m_keys + keys);
}

void Selection::remove(const QList<Key>& keys) {
    set(without({keys.begin(), keys.end()}));
}

void Selection::toggle(Key key) {
    contains(key) ? remove({key}) : add({key});
}

void Selection::follow(const Patch& patch) {
    QList<Key> returned;
    bool isAnyGone = false;
    for (const Change& change : patch) {
        if (!change.after && contains(change.key())) {
            m_vanished.insert(change.key());
            isAnyGone = true;
        } else if (!change.before && m_vanished.remove(change.key())) {
            returned.append(change.key());
        }
    }
    if (isAnyGone || !returned.isEmpty()) {
        assign(without(m_vanished) + returned);
    }
}

void Selection::assign(const QList<Key>& keys) {
    QList<Key> unique;
    m_lookup.clear();
    m_lookup.reserve(keys.size());
    for (Key key : keys) {
        if (key != noKey && !isGenerated(key) && !m_lookup.contains(key)) {
            m_lookup.insert(key);
            unique.append(key);
        }
    }
    if (std::exchange(m_keys, unique) != unique) {
        emit changed();
    }
}

QList<Key> Selection::without(const QSet<Key>& unwanted) const {
    QList<Key> kept = m_keys;
    kept.removeIf([&](Key key) { return unwanted.contains(key); });
    return kept;
}

} // namespace diorama
