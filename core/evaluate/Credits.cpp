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

bool isPartOfModel(const Node& node) {
    return !node.get<QString>(Field::SourcePart).isEmpty();
}

QString creditAt(const Scene& scene, Key key) {
    for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
        const bool isTopOfModel = !node->get<QString>(Field::Source).isEmpty() && !isPartOfModel(*node);
        if (auto credit = node->get<QString>(Field::Credit); !credit.isEmpty() || isTopOfModel) {
            return credit;
        }
    }
    return {};
}

QString inheritedCredit(const Scene& scene, const Node& part) {
    const bool lacksCredit = hasField(part.kind, Field::Credit) && part.get<QString>(Field::Credit).isEmpty();
    return lacksCredit ? creditAt(scene, part.key) : QString();
}

} // namespace diorama
