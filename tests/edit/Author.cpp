#include "tests/edit/Author.h"

#include "core/edit/Premise.h"
#include "core/edit/json/EditJson.h"
#include "core/edit/merge/MakeOffer.h"

namespace diorama::test {

Model street() {
    return Model::startingFrom(sceneOf({box(1, "House", noKey, {.position{10, 0, 0}}), box(2, "Door", house),
                                        box(3, "Crate"), box(4, "Tree")}));
}

Submission Author::submit(Edit edit) {
    ++m_last.number;
    return {m_last, m_person, std::move(edit)};
}

Outcome Author::operator()(Model& model, Edit edit) {
    const auto send = [&](const Submission& submission) {
        const QByteArray json = toJson(submission);
        const Result<Submission> arrived = submissionFromJson(json);
        if (!arrived || toJson(*arrived) != json) {
            FAIL(json.toStdString() << " does not come back: "
                                    << (arrived ? "" : arrived.error().toStdString()));
        }
        return update(model, *arrived);
    };
    const Submission submission = submit(std::move(edit));
    const Outcome outcome = send(submission);
    return outcome.effect == Effect::Stale ? send(reworkedFor(model, submission)) : outcome;
}

Outcome Author::rejoin(Model& offline, Model& room) {
    const std::optional<Merge> merge = offerMerge(offline, room);
    Outcome outcome = merge ? (*this)(room, *merge) : Outcome();
    offline = room;
    return outcome;
}

const Node& TwoAuthors::node(Key key) const {
    REQUIRE(model.scene.contains(key));
    return *model.scene.find(key);
}

Edit adding(const Node& node) {
    return Add{{share(node)}};
}

Edit moving(Key key, glm::vec3 position) {
    return Place{{{.key = key, .position = position}}};
}

Edit naming(Key key, const QString& name) {
    return Set{{key}, Field::Name, name};
}

Result<> checkSound(const Model& model) {
    const Scene& scene = model.scene;
    Scene rebuilt;
    qsizetype children = scene.childCount(noKey) + (scene.contains(environmentKey) ? 1 : 0);
    const Scene head = model.sceneAt(model.history.head()).value();
    for (const NodeRef& node : head.nodes()) {
        if (const NodeStamps* stamps = model.stamps.find(node->key);
            !stamps || !stamps->areAllIn(model.seen)) {
            return failure(displayName(*node) + " is wrongly stamped");
        }
    }
    for (const NodeRef& node : scene.nodes()) {
        if (!check(*node)) {
            return failure(displayName(*node) + " is invalid");
        }
        children += scene.childCount(node->key);
        rebuilt.put(node);
    }
    if (rebuilt.digest() != scene.digest() || children != scene.size() ||
        model.stamps.size() != head.size() ||
        model.history.sceneAt(model.history.current()) != scene.digest()) {
        return failure("the digest, child lists or stamps are out of step");
    }
    return check(scene);
}

Result<> checkEveryStep(const Model& model) {
    for (const History::Entry& entry : model.history.entries()) {
        if (model.sceneAt(entry.step->id).map(&Scene::digest) != entry.step->sceneAfter) {
            return failure(entry.step->label.text() + " no longer leads to its scene");
        }
    }
    return {};
}

QStringList stepsOf(const History& history) {
    QStringList steps;
    for (const History::Entry& entry : history.entries()) {
        steps.append(entry.step->author.name + ": " + entry.step->label.text());
    }
    return steps;
}

Edit settingEntry(Key key, const QString& entry, const std::optional<QString>& value) {
    return Set{
        {key}, Field::Properties, value ? *Properties::fromEntries({{entry, *value}}) : Properties(), entry};
}

} // namespace diorama::test
