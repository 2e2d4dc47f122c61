#include "core/session/participant/Publisher.h"

namespace diorama {

ModelUpdate Publisher::takeUpdate(const Model& model, PeerId self) {
    ModelUpdate update{model, {}, std::exchange(m_outcomes, {}), !m_hasLeapt};
    const Scene published = std::exchange(m_published, model.scene);
    if (std::exchange(m_hasLeapt, false)) {
        update.patch = difference(published, model.scene);
    } else {
        for (const Outcome& outcome : std::as_const(update.outcomes)) {
            update.patch.append(outcome.patch);
        }
    }
    if (!std::exchange(m_hasPublished, true)) {
        update.outcomes.removeIf([self](const Outcome& outcome) { return outcome.id.peer != self; });
    }
    return update;
}

} // namespace diorama
