#include "core/edit/Changes.h"

#include "core/base/Json.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"

namespace diorama {

Verdict change(Transaction& transaction, const History& history, const Edit& edit) {
    return std::visit(Overloaded{
                          [&](const SceneEdit auto& each) { return each.apply(transaction, history); },
                          [](const ModelEdit auto& each) -> Verdict {
                              return Refusal{
                                  Text::tr("a batch cannot hold \"%1\"").arg(toQString(each.name))};
                          },
                      },
                      edit.variant());
}

} // namespace diorama
