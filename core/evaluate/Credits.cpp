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

} // namespace diorama
