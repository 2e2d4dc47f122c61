#include "ui/workspace/past/Departure.h"

#include "core/edit/Transaction.h"
#include "ui/workspace/People.h"
#include "ui/workspace/past/Authorship.h"

namespace diorama {
namespace {

/// Steps are pruned oldest first, but checkpoints stay. So the first step that is none came after all that
/// were pruned.
std::optional<EarlierScene> oldestSceneKept(const Model& model) {
    const QList<const History::Entry*> line = model.history.route({}, model.history.current()).redone;
    const auto first = std::ranges::find(line, QString(), &History::Entry::checkpoint);
    if (first == line.end()) {
        return std::nullopt;
    }
    Result<Scene> scene = model.sceneAt((*first)->step->id);
    if (!scene || !applyChecked(*scene, inverted((*first)->step->patch))) {
        return std::nullopt;
    }
    return EarlierScene{*scene, (*first)->parent, false};
}

} // namespace

std::optional<EarlierScene> sceneLeftAt(const Model& model, const Departure& departure) {
    const History& history = model.history;
    const bool isKept =
        history.contains(departure.step) && history.sceneAt(departure.step) == departure.scene;
    if (const std::optional<StepId> step = isKept ? departure.step : history.stepWithScene(departure.scene)) {
        const Result<Scene> scene = model.sceneAt(*step);
        return scene ? std::optional(EarlierScene{*scene, *step}) : std::nullopt;
    }
    if (departure.step.isNull() && departure.scene == Scene().digest()) {
        return EarlierScene();
    }
    const EditId origin = departure.step.isNull() ? Model::stampOfFile(departure.scene) : departure.step;
    return model.seen.has(origin) ? oldestSceneKept(model) : std::nullopt;
}

OthersChanges changesByOthers(const Model& model, const EarlierScene& earlier, const Person& me) {
    Authorship authorship;
    authorship.follow(model.history, earlier.step);
    OthersChanges changes;
    for (const Change& change : difference(earlier.scene, model.scene)) {
        QList<Person> authors = authorship.of(change.key());
        const bool isKnown = !authors.isEmpty();
        // The history has only the name of whoever undid a step.
        authors.removeIf([&](const Person& author) {
            return author.name == me.name && (author.id == me.id || author.id == PersonId{});
        });
        changes.count += isKnown && authors.isEmpty() ? 0 : 1;
        for (const Person& author : std::as_const(authors)) {
            if (const QString name = shownName(author); !changes.names.contains(name)) {
                changes.names.append(name);
            }
        }
    }
    changes.names.sort(Qt::CaseInsensitive);
    return changes;
}

} // namespace diorama
