#include "ui/panels/outliner/OutlineMoves.h"

#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

/// `noKey` beyond either end.
Key siblingOf(const Scene& scene, const Node& node, int offset) {
    const qsizetype row = scene.rowOf(node) + offset;
    return row >= 0 && row < scene.childCount(node.parent) ? scene.childAt(node.parent, row) : noKey;
}

InsertionPoint pointBehind(const Scene& scene, const Node& node) {
    return {node.parent, siblingOf(scene, node, 1)};
}

} // namespace

Drop dropAt(const OutlineRows& rows, double height, int depth) {
    constexpr double edge = 0.28;
    const Scene& scene = rows.scene();
    height = std::max(0.0, height);
    const int row = int(height);
    if (row < rows.count() && height - row > edge && height - row < 1 - edge) {
        return {{rows.at(row).key}, row, rows.at(row).depth, true};
    }
    const int gap = std::min(int(std::lround(height)), rows.count());
    const OutlineRows::Row below = gap < rows.count() ? rows.at(gap) : OutlineRows::Row{noKey, 0};
    const OutlineRows::Row above = gap > 0 ? rows.at(gap - 1) : below;
    depth = height > rows.count() + 0.5 ? 0 : std::min(depth, above.depth);
    if (depth <= below.depth) {
        return {
            {below.key == noKey ? rows.root() : scene.find(below.key)->parent, below.key}, gap, below.depth};
    }
    const Node* node = scene.find(above.key);
    for (int level = above.depth; level > depth; --level) {
        node = scene.find(node->parent);
    }
    return {pointBehind(scene, *node), gap, depth};
}

bool canInsert(const Scene& scene, const QSet<Key>& moving, Key parent) {
    for (const Node* node = scene.find(parent); node; node = scene.find(node->parent)) {
        if (moving.contains(node->key)) {
            return false;
        }
    }
    return parent == noKey || scene.contains(parent);
}

std::optional<InsertionPoint> pointTowards(const Scene& scene, const QList<Key>& moving,
                                           Direction direction) {
    if (moving.isEmpty()) {
        return {};
    }
    const Node& node = *scene.find(direction == Direction::Down ? moving.last() : moving.first());
    const Node* neighbour = scene.find(direction == Direction::Out
                                           ? node.parent
                                           : siblingOf(scene, node, direction == Direction::Down ? 1 : -1));
    if (!neighbour) {
        return {};
    }
    switch (direction) {
    case Direction::Up:
        return InsertionPoint{node.parent, neighbour->key};
    case Direction::In:
        return InsertionPoint{neighbour->key};
    default:
        return pointBehind(scene, *neighbour);
    }
}

QList<Key> topsInOrder(const Scene& scene, const QList<Key>& keys) {
    using Path = std::vector<std::pair<double, Key>>;
    std::vector<Path> paths;
    for (Key key : topmost(scene, keys)) {
        Path& path = paths.emplace_back();
        for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
            path.emplace_back(node->order, node->key);
        }
        std::ranges::reverse(path);
    }
    std::ranges::sort(paths);
    QList<Key> ordered;
    for (const Path& path : paths) {
        ordered.append(path.back().second);
    }
    return ordered;
}

} // namespace diorama
