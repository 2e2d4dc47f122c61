#include "core/authoring/Authored.h"

#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "core/evaluate/land/Strokes.h"
#include "core/scene/Hierarchy.h"

namespace diorama {

QString distortionNotice(qsizetype count) {
    return Text::tr("%n object(s) changed shape: keeping it would take shear, because a parent "
                    "is stretched unevenly or flattened.",
                    nullptr, int(count));
}

QList<Key> objectsAmong(const Scene& scene, const QList<Key>& keys) {
    QList<Key> objects = keys;
    objects.removeIf([&](Key key) {
        const Node* node = scene.find(key);
        return !node || isResource(node->kind) || isStrokeOfTerrain(*node) || isGenerated(key);
    });
    return topmost(scene, objects);
}

void applyIfItFits(Scene& scene, const History& history, const Edit& edit) {
    Transaction transaction(scene);
    if (!change(transaction, history, edit)) {
        transaction.keep();
    }
}

} // namespace diorama
