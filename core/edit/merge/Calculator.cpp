#include "core/edit/merge/Calculator.h"

#include "core/scene/NodeBytes.h"

namespace diorama {

std::optional<Transform> Calculator::answer(std::initializer_list<const Node*> about,
                                            const std::function<std::optional<Transform>()>& calculate) {
    ByteWriter places;
    for (const Node* node : about) {
        writeNode(places, {.key = node->key, .parent = node->parent, .transform = node->transform});
    }
    const Digest question = digestOf(places.view());
    if (m_calculates) {
        m_answers.insert(question, calculate());
    }
    return m_answers.value(question);
}

std::optional<Transform>
Calculator::neededAnswer(std::initializer_list<const Node*> about,
                         const std::function<std::optional<Transform>()>& calculate) {
    const std::optional<Transform> found = answer(about, calculate);
    m_lacksAnswers |= !found;
    return found;
}

} // namespace diorama
