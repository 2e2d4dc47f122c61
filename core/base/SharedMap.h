// A sorted map that is a value: a copy costs one reference, and a change copies only the chunks on its path.
// It is a B+ tree whose chunks know their size, so it also finds the n-th entry in logarithmic time.
#pragma once

#include <QExplicitlySharedDataPointer>

#include <algorithm>
#include <vector>

namespace diorama {

template <typename K, typename V>
class SharedMap {
    struct Chunk;
    using Link = QExplicitlySharedDataPointer<Chunk>;

    struct Chunk : QSharedData {
        /// In a branch, keys[i] is at most the lowest key under children[i]; keys[0] is never consulted.
        std::vector<K> keys;
        std::vector<V> values;
        std::vector<Link> children;
        qsizetype size = 0;

        bool isLeaf() const { return children.empty(); }
        qsizetype slotFor(const K& key) const { return std::ranges::lower_bound(keys, key) - keys.begin(); }
        qsizetype childFor(const K& key) const {
            return std::upper_bound(keys.begin() + 1, keys.end(), key) - keys.begin() - 1;
        }
        bool holds(qsizetype slot, const K& key) const { return slot < size && keys[slot] == key; }
    };

public:
    /// Yields values, in the order of their keys. Any change to the map ends its validity.
    class Iterator {
    public:
        Iterator(const Chunk* root, qsizetype rank) : m_root(root), m_rank(rank) { descend(); }

        const K& key() const { return m_leaf->keys[m_slot]; }
        const V& operator*() const { return m_leaf->values[m_slot]; }
        const V* operator->() const { return &**this; }
        bool operator==(const Iterator& other) const { return m_rank == other.m_rank; }

        Iterator& operator++() {
            ++m_rank;
            if (++m_slot == m_leaf->size) {
                descend();
            }
            return *this;
        }

    private:
        void descend() {
            if (!m_root || m_rank >= m_root->size) {
                return;
            }
            m_slot = m_rank;
            for (m_leaf = m_root; !m_leaf->isLeaf();) {
                auto child = m_leaf->children.begin();
                for (; m_slot >= (*child)->size; ++child) {
                    m_slot -= (*child)->size;
                }
                m_leaf = child->data();
            }
        }

        const Chunk* m_root;
        qsizetype m_rank;
        const Chunk* m_leaf = nullptr;
        qsizetype m_slot = 0;
    };

    qsizetype size() const { return m_root ? m_root->size : 0; }
    bool isEmpty() const { return !m_root; }

    Iterator begin() const { return at(0); }
    Iterator end() const { return at(size()); }
    Iterator at(qsizetype rank) const { return {m_root.data(), rank}; }

    const V* find(const K& key) const {
        const Chunk* chunk = m_root.data();
        if (!chunk) {
            return nullptr;
        }
        while (!chunk->isLeaf()) {
            chunk = chunk->children[chunk->childFor(key)].data();
        }
        const qsizetype slot = chunk->slotFor(key);
        return chunk->holds(slot, key) ? &chunk->values[slot] : nullptr;
    }

    /// How many keys are lower than this one.
    qsizetype rankOf(const K& key) const {
        qsizetype rank = 0;
        const Chunk* chunk = m_root.data();
        while (chunk && !chunk->isLeaf()) {
            const qsizetype slot = chunk->childFor(key);
            for (qsizetype earlier = 0; earlier < slot; ++earlier) {
                rank += chunk->children[earlier]->size;
            }
            chunk = chunk->children[slot].data();
        }
        return chunk ? rank + chunk->slotFor(key) : 0;
    }

    /// Adds the entry, or replaces its value.
    void insert(const K& key, V value) {
        if (!m_root) {
            m_root = new Chunk;
        }
        if (Link sibling = insertInto(m_root, key, value)) {
            Link root(new Chunk);
            root->keys = {m_root->keys.front(), sibling->keys.front()};
            root->size = m_root->size + sibling->size;
            root->children = {m_root, sibling};
            m_root = root;
        }
    }

    void remove(const K& key) {
        if (!find(key)) {
            return;
        }
        removeFrom(m_root, key);
        while (m_root->children.size() == 1) {
            m_root = Link(m_root->children.front());
        }
        if (m_root->size == 0) {
            m_root.reset();
        }
    }

    /// Calls `visit(own, others)` for each key whose values differ, in order, with null for a value that a
    /// map lacks. It passes over the chunks that the two share, so for a changed copy it costs what the
    /// change did.
    template <typename Visit>
    void forEachDifference(const SharedMap& other, Visit visit) const {
        Cursor own(m_root.data());
        Cursor others(other.m_root.data());
        while (Cursor::advanceBoth(own, others)) {
            const bool takesOwn = own.isAtEntry() && !(others.isAtEntry() && others.key() < own.key());
            const bool takesOthers = others.isAtEntry() && !(own.isAtEntry() && own.key() < others.key());
            const V* first = takesOwn ? own.take() : nullptr;
            const V* second = takesOthers ? others.take() : nullptr;
            if (!first || !second || *first != *second) {
                visit(first, second);
            }
        }
    }

private:
    static constexpr qsizetype capacity = 32;

    /// Goes through a map in order, and opens each chunk as late as it can.
    class Cursor {
    public:
        explicit Cursor(const Chunk* root) : m_ahead(root ? 1 : 0, root) {}

        bool isAtEntry() const { return m_leaf && m_slot < m_leaf->size; }
        const K& key() const { return m_leaf->keys[m_slot]; }
        const V* take() { return &m_leaf->values[m_slot++]; }

        /// Brings each to an entry, if it has one left, and returns whether either has.
        static bool advanceBoth(Cursor& one, Cursor& other) {
            while (one.canOpen() && other.canOpen()) {
                if (one.m_ahead.back() == other.m_ahead.back()) {
                    one.m_ahead.pop_back();
                    other.m_ahead.pop_back();
                } else {
                    (one.m_ahead.back()->size > other.m_ahead.back()->size ? one : other).open();
                }
            }
            for (Cursor* cursor : {&one, &other}) {
                while (cursor->canOpen()) {
                    cursor->open();
                }
            }
            return one.isAtEntry() || other.isAtEntry();
        }

    private:
        bool canOpen() const { return !isAtEntry() && !m_ahead.empty(); }

        void open() {
            const Chunk* chunk = m_ahead.back();
            m_ahead.pop_back();
            m_leaf = chunk->isLeaf() ? chunk : nullptr;
            m_slot = 0;
            for (auto child = chunk->children.rbegin(); child != chunk->children.rend(); ++child) {
                m_ahead.push_back(child->data());
            }
        }

        /// The next one is last.
        std::vector<const Chunk*> m_ahead;
        const Chunk* m_leaf = nullptr;
        qsizetype m_slot = 0;
    };

    static Chunk& owned(Link& link) {
        // Acquiring orders our writes after the reads of another thread that has just let go of its copy.
        if (link->ref.loadAcquire() != 1) {
            link = new Chunk(*link);
        }
        return *link;
    }

    template <typename T>
    static void moveTail(std::vector<T>& from, qsizetype keep, std::vector<T>& to) {
        if (!from.empty()) {
            to.assign(std::make_move_iterator(from.begin() + keep), std::make_move_iterator(from.end()));
            from.resize(keep);
            from.shrink_to_fit();
        }
    }

    static Link split(Chunk& chunk, bool grewAtEnd) {
        // Keys mostly count up, and then the left half would stay half empty for ever.
        const qsizetype keep = grewAtEnd ? capacity : capacity / 2;
        Link sibling(new Chunk);
        moveTail(chunk.keys, keep, sibling->keys);
        moveTail(chunk.values, keep, sibling->values);
        moveTail(chunk.children, keep, sibling->children);
        sibling->size = std::ssize(sibling->values);
        for (const Link& child : sibling->children) {
            sibling->size += child->size;
        }
        chunk.size -= sibling->size;
        return sibling;
    }

    /// Returns the chunk's new right-hand sibling, if it had to split.
    static Link insertInto(Link& link, const K& key, V& value) {
        Chunk& chunk = owned(link);
        qsizetype slot = 0;
        if (chunk.isLeaf()) {
            slot = chunk.slotFor(key);
            if (chunk.holds(slot, key)) {
                chunk.values[slot] = std::move(value);
                return {};
            }
            chunk.keys.insert(chunk.keys.begin() + slot, key);
            chunk.values.insert(chunk.values.begin() + slot, std::move(value));
            ++chunk.size;
        } else {
            slot = chunk.childFor(key);
            chunk.size -= chunk.children[slot]->size;
            const Link sibling = insertInto(chunk.children[slot], key, value);
            chunk.size += chunk.children[slot]->size;
            if (sibling) {
                ++slot;
                chunk.keys.insert(chunk.keys.begin() + slot, sibling->keys.front());
                chunk.children.insert(chunk.children.begin() + slot, sibling);
                chunk.size += sibling->size;
            }
        }
        return std::ssize(chunk.keys) > capacity ? split(chunk, slot == capacity) : Link();
    }

    static void removeFrom(Link& link, const K& key) {
        Chunk& chunk = owned(link);
        --chunk.size;
        if (chunk.isLeaf()) {
            const qsizetype slot = chunk.slotFor(key);
            chunk.keys.erase(chunk.keys.begin() + slot);
            chunk.values.erase(chunk.values.begin() + slot);
            return;
        }
        const qsizetype slot = chunk.childFor(key);
        removeFrom(chunk.children[slot], key);
        if (chunk.children[slot]->size == 0) {
            chunk.keys.erase(chunk.keys.begin() + slot);
            chunk.children.erase(chunk.children.begin() + slot);
        }
    }

    Link m_root;
};

} // namespace diorama
