#include "ui/panels/materials/MaterialUsers.h"

#include "core/scene/References.h"
#include "ui/workspace/Previews.h"

namespace diorama {
namespace {

bool namesMaterials(const Node* node) {
    return node && hasSurface(node->kind) &&
           (node->has(Field::Material) || node->has(Field::Materials) || node->kind == Kind::Terrain);
}

} // namespace

QList<Key> surfacesUsing(const Scene& shown, Key material) {
    QList<Key> users = shown.usersOf(material);
    for (Key& key : users) {
        key = shown.find(key, Kind::Stroke) ? shown.find(key)->parent : key;
    }
    users.removeIf([&](Key key) { return !shown.contains(key) || !hasSurface(shown.find(key)->kind); });
    std::ranges::sort(users);
    users.erase(std::unique(users.begin(), users.end()), users.end());
    return users;
}

MaterialUsers::MaterialUsers(const Previews& previews) {
    for (const NodeRef& node : previews.scene().nodes()) {
        add(node.get(), 1);
    }
    connect(&previews, &Previews::changed, this, &MaterialUsers::follow);
}

void MaterialUsers::follow(const Patch& patch) {
    bool hasChanged = false;
    for (const auto& [before, after] : patch) {
        const bool did = namesMaterials(before.get());
        const bool does = namesMaterials(after.get());
        if (did != does || (does && !haveSameReferences(*before, *after))) {
            add(before.get(), -1);
            add(after.get(), 1);
            hasChanged = true;
        }
    }
    if (hasChanged) {
        emit changed();
    }
}

void MaterialUsers::add(const Node* node, int amount) {
    const QList<Key> keys = namesMaterials(node) ? referencesOf(*node) : QList<Key>();
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (keys.indexOf(keys[index]) == index) {
            m_counts[keys[index]] += amount;
        }
    }
}

} // namespace diorama
