#include "core/authoring/Renaming.h"

#include "core/authoring/Names.h"

#include <map>
#include <vector>

namespace diorama {

Edit renaming(const Scene& scene, const QList<Key>& keys, const QString& name) {
    using Path = std::vector<std::pair<double, Key>>;
    std::map<Path, Key> ordered;
    // Their old names must not use up any numbers.
    Scene unnamed = scene;
    for (Key key : keys) {
        Path path;
        for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
            path.emplace_back(node->order, node->key);
        }
        if (!path.empty()) {
            ordered.emplace(Path(path.rbegin(), path.rend()), key);
            unnamed.put(share(scene.find(key)->with(Field::Name, QString())));
        }
    }
    if (ordered.size() < 2 || name.isEmpty()) {
        return Set{keys, Field::Name, name};
    }
    Names names(unnamed);
    Batch batch;
    for (const auto& [path, key] : ordered) {
        batch.edits.append(Set{{key}, Field::Name, names.claim(name)});
    }
    return batch;
}

} // namespace diorama
