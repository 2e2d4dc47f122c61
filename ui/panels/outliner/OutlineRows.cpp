#include "ui/panels/outliner/OutlineRows.h"

#include "core/evaluate/land/Strokes.h"

namespace diorama {

bool isListed(const Node& node) {
    return !isResource(node.kind) && !isStrokeOfTerrain(node) && !isGenerated(node.key);
}

qsizetype listedChildCount(const Scene& scene, const Node& parent) {
    return parent.kind != Kind::Terrain ? scene.childCount(parent.key)
                                        : std::ranges::count_if(scene.children(parent.key), [&](Key key) {
                                              return isListed(*scene.find(key));
                                          });
}

OutlineRows OutlineRows::opening(const Scene& scene, Key root, const QSet<Key>& open) {
    OpenChildren openChildren;
    for (Key key : open) {
        if (const Node* node = scene.find(key)) {
            openChildren[node->parent].emplace_back(scene.rowOf(*node), key);
        }
    }
    OutlineRows rows;
    rows.m_scene = scene;
    rows.m_root = root;
    rows.appendOpen(root, 0, openChildren);
    return rows;
}

OutlineRows OutlineRows::leadingTo(const Scene& scene, Key root, const QHash<Key, Key>& found) {
    QSet<Key> above{noKey};
    above.reserve(found.size());
    for (Key key : found) {
        for (; !above.contains(key); key = scene.find(key)->parent) {
            above.insert(key);
        }
    }
    OutlineRows rows;
    rows.m_scene = scene;
    rows.m_root = root;
    rows.appendFound(root, 0, found, above);
    return rows;
}

void OutlineRows::appendOpen(Key parent, int depth, OpenChildren& open) {
    auto children = open.take(parent);
    std::ranges::sort(children);
    int next = 0;
    for (const auto& [child, key] : children) {
        appendListed(parent, next, child + 1 - next, depth);
        appendOpen(key, depth + 1, open);
        next = child + 1;
    }
    appendListed(parent, next, int(m_scene.childCount(parent)) - next, depth);
}

void OutlineRows::appendListed(Key parent, int firstChild, int count, int depth) {
    if (!m_scene.find(parent, Kind::Terrain)) {
        append(parent, firstChild, count, depth);
        return;
    }
    for (int child = firstChild; child < firstChild + count; ++child) {
        if (isListed(*m_scene.find(m_scene.childAt(parent, child)))) {
            append(parent, child, 1, depth);
        }
    }
}

void OutlineRows::appendFound(Key parent, int depth, const QHash<Key, Key>& found, const QSet<Key>& above) {
    int child = 0;
    for (Key key : m_scene.children(parent)) {
        if (above.contains(key)) {
            append(parent, child, 1, depth);
            appendFound(key, depth + 1, found, above);
        } else if (found.contains(key)) {
            append(parent, child, 1, depth);
        }
        ++child;
    }
}

void OutlineRows::append(Key parent, int firstChild, int count, int depth) {
    if (!m_runs.empty() && m_runs.back().parent == parent &&
        m_runs.back().firstChild + m_runs.back().count == firstChild) {
        m_runs.back().count += count;
    } else if (count > 0) {
        m_runs.push_back({m_count, depth, parent, firstChild, count});
    }
    m_count += count;
}

OutlineRows::Row OutlineRows::at(int row) const {
    const Run& run = *std::prev(std::ranges::upper_bound(m_runs, row, {}, &Run::firstRow));
    return {m_scene.childAt(run.parent, run.firstChild + row - run.firstRow), run.depth};
}

int OutlineRows::rowOf(Key key) const {
    const Node* node = scene().find(key);
    if (!node || !isListed(*node)) {
        return -1;
    }
    const auto child = int(m_scene.rowOf(*node));
    const auto run = std::ranges::find_if(m_runs, [&](const Run& each) {
        return each.parent == node->parent && child >= each.firstChild &&
               child < each.firstChild + each.count;
    });
    return run == m_runs.end() ? -1 : run->firstRow + child - run->firstChild;
}

QList<Key> OutlineRows::keysBetween(int from, int to) const {
    QList<Key> keys;
    const int stride = from <= to ? 1 : -1;
    for (int row = from; row != to + stride; row += stride) {
        keys.append(at(row).key);
    }
    return keys;
}

} // namespace diorama
