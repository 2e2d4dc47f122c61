#include "core/edit/merge/TransformTable.h"

#include "core/scene/NodeBytes.h"

namespace diorama {
namespace {

Digest questionAbout(const QList<const Node*>& nodes) {
    ByteWriter places;
    for (const Node* node : nodes) {
        writeNode(places, {.key = node->key, .parent = node->parent, .transform = node->transform});
    }
    return digestOf(places.view());
}

} // namespace

std::optional<Transform> TransformTable::answer(const QList<const Node*>& about,
                                                const std::function<std::optional<Transform>()>& calculate) {
    const Digest question = questionAbout(about);
    // Those who look it up will find one answer for each question.
    if (m_calculates && !m_answers.contains(question)) {
        m_answers.insert(question, calculate());
    }
    return m_answers.value(question);
}

std::optional<Transform>
TransformTable::neededAnswer(const QList<const Node*>& about,
                             const std::function<std::optional<Transform>()>& calculate) {
    const std::optional<Transform> found = answer(about, calculate);
    m_lacksAnswers |= !found && !m_answers.contains(questionAbout(about));
    return found;
}

} // namespace diorama
