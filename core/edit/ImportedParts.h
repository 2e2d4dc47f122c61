// A Replace or a Reload changes a model's root, deletes its old parts and adds new ones. Those changes make
// sense only together, and only for the version of the model that their author saw.
#pragma once

#include "core/edit/Patch.h"
#include "core/edit/history/Label.h"

namespace diorama {

/// For any other verb it is the patch as it is. It leaves out the new parts of a model that has been deleted,
/// which would otherwise lie loose at the top level. It fails if someone has replaced or reloaded one of the
/// models since, as that model would then get the parts of both versions.
Result<Patch> fitToImportedModels(const Patch& patch, Verb verb, const Scene& scene);

} // namespace diorama
