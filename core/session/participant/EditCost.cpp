#include "core/session/participant/EditCost.h"

#include "core/edit/Model.h"

namespace diorama {

bool isQuick(const Edit& edit, const Model& model) {
    // A step from an old one first stamps all that lies between the two.
    return model.history.current() == model.history.head() && edit.cost(model) < manyNodes;
}

} // namespace diorama
