// A node's one identity, in every session, file and git branch.
#pragma once

#include <QHashFunctions>

namespace diorama {

enum class Key : quint64 {};

/// The parent of a top-level node.
inline constexpr Key noKey{0};

/// The highest key that every JSON reader keeps exact. It belongs to the scene's environment.
inline constexpr Key environmentKey{(quint64{1} << 53) - 1};

/// Whether evaluation made the node, as it does the pieces of a terrain and the copies along a path. Nothing
/// stored can have such a key, and no Edit names one.
constexpr bool isGenerated(Key key) {
    return key > environmentKey;
}

inline size_t qHash(Key key, size_t seed = 0) {
    return ::qHash(static_cast<quint64>(key), seed);
}

/// Counts up from a random start, so that keys made apart do not collide.
class KeySource {
public:
    KeySource();
    explicit KeySource(Key first) : m_next(static_cast<quint64>(first)) {}

    Key next() { return Key{m_next++}; }

private:
    quint64 m_next;
};

} // namespace diorama
