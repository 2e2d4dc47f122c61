#include "ui/panels/prefabs/ThingsMenu.h"

#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"

#include <QMenu>
#include <QSet>

namespace diorama {
namespace {

QList<Key> oneOfEachModel(const Scene& shown, const QList<Key>& chosen) {
    const auto fileOf = [](const Node& node) -> QString {
        return node.get<QString>(Field::Source) + node.get<QString>(Field::SourceId);
    };
    QSet<QString> files;
    for (Key key : chosen) {
        files.insert(shown.contains(key) ? fileOf(*shown.find(key)) : QString());
    }
    QList<Key> models;
    walk(shown, noKey, [&](const Node& node, const glm::dmat4& /*world*/) {
        if (node.has(Field::Source) && !files.contains(fileOf(node))) {
            files.insert(fileOf(node));
            models.append(node.key);
        }
        return node.kind == Kind::Group && !node.has(Field::Source) && !node.has(Field::Scattered);
    });
    return models;
}

} // namespace

QString prefabButtonText(const Scene& shown, std::optional<Key> key) {
    const Node* prefab = shown.find(key.value_or(noKey), Kind::Prefab);
    return prefab          ? withoutMnemonics(displayName(*prefab).simplified())
           : !key          ? Text::tr("Mixed")
           : *key == noKey ? Text::tr("Choose…")
                           : Text::tr("Deleted");
}

QMenu* menuOfThings(const Scene& shown, const QList<Key>& chosen, QWidget* parent,
                    const std::function<void(Key)>& pick) {
    constexpr qsizetype maxListed = 200;
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QList<Key> others = shown.resources(Kind::Prefab) + oneOfEachModel(shown, chosen);
    others.removeIf([&](Key key) { return chosen.contains(key); });
    std::ranges::stable_sort(others, {},
                             [&](Key key) { return displayName(*shown.find(key)).toCaseFolded(); });
    for (Key key : QList(chosen + others).mid(0, maxListed)) {
        const Node* node = shown.find(key);
        const QString name = node ? displayName(*node).simplified().left(80) : Text::tr("Deleted");
        QAction* action = menu->addAction(withoutMnemonics(name), [pick, key] { pick(key); });
        action->setIcon(chosen.contains(key) ? QIcon() : iconOf(node->kind));
        action->setCheckable(chosen.contains(key));
        action->setChecked(true);
    }
    if (menu->isEmpty()) {
        menu->addAction(Text::tr("First make a prefab of an object, or import a model"))->setEnabled(false);
    }
    return menu;
}

} // namespace diorama
