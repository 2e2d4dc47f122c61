// A merge sometimes needs a transform that neither side holds, such as that of a node which one side moved
// and the other put into a group. `update` does no arithmetic, so the newcomer works these out in a trial run
// and sends the answers along, and the members only look them up.
#pragma once

#include "core/base/Ids.h"
#include "core/scene/Node.h"

#include <QMap>

#include <functional>

namespace diorama {

class Calculator {
public:
    /// Nothing where the question has no good answer.
    using Answers = QMap<Digest, std::optional<Transform>>;

    /// It works out whatever it is asked.
    Calculator() = default;
    /// It only looks things up.
    explicit Calculator(Answers answers) : m_answers(std::move(answers)), m_calculates(false) {}

    /// The question is named by the places of the nodes that it is about.
    std::optional<Transform> answer(std::initializer_list<const Node*> about,
                                    const std::function<std::optional<Transform>()>& calculate);

    /// The same for a question that the merge cannot do without.
    std::optional<Transform> neededAnswer(std::initializer_list<const Node*> about,
                                          const std::function<std::optional<Transform>()>& calculate);

    const Answers& answers() const { return m_answers; }
    /// Whether it needed an answer that the trial run had not foreseen.
    bool lacksAnswers() const { return m_lacksAnswers; }

private:
    Answers m_answers;
    bool m_calculates = true;
    bool m_lacksAnswers = false;
};

} // namespace diorama
