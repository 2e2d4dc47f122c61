#include "core/evaluate/Credits.h"

#include "core/evaluate/WorldTransform.h"

namespace diorama {

QStringList creditsInUse(const Scene& scene) {
    QStringList credits;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4&) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (const QString credit = node.get<QString>(Field::Credit).simplified();
            isVisible && !credit.isEmpty()) {
            credits.append(credit);
        }
        return isVisible;
    });
    credits.removeDuplicates();
    return credits;
}

QString inheritedCredit(const Scene& scene, const Node& part) {
    if (!hasField(part.kind, Field::Credit)) {
        return {};
    }
    for (const Node* node = &part; node; node = scene.find(node->parent)) {
        if (const auto credit = node->get<QString>(Field::Credit); !credit.isEmpty()) {
            return node == &part ? QString() : credit;
        }
    }
    return {};
}

} // namespace diorama
