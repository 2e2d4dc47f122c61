// A merge sometimes needs a transform that neither side holds, such as that of a node which one side moved
// and the other put into a group. So does an Edit that lays old changes over the scene. `update` does no
// arithmetic, so the author works these out in a trial run and sends the answers along, and the members only
// look them up. If an answer is missing, the Edit is stale, and its author makes another trial run.
#pragma once

#include "core/base/Ids.h"
#include "core/scene/Node.h"

#include <QMap>

#include <functional>

namespace diorama {

class TransformTable {
public:
    /// Nothing where the question has no good answer.
    using Answers = QMap<Digest, std::optional<Transform>>;

    /// It works out whatever it is asked.
    TransformTable() = default;
    /// It only looks things up.
    explicit TransformTable(Answers answers) : m_answers(std::move(answers)), m_calculates(false) {}

    /// The question is named by the places of the nodes that it is about.
    std::optional<Transform> answer(const QList<const Node*>& about,
                                    const std::function<std::optional<Transform>()>& calculate);

    /// The same for a question that the merge cannot do without.
    std::optional<Transform> neededAnswer(const QList<const Node*>& about,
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
