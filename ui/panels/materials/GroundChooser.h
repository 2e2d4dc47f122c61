// The popup for a material to cover the ground with.
#pragma once

#include "core/edit/Edit.h"

class QWidget;

namespace diorama {

class Workspace;

/// Beside the scene's own it offers a few plain ones. `use` is given the key, or `noKey` for none, and the
/// Edit that brings the material into the scene, which is empty if it is there.
void chooseGroundMaterial(Workspace& workspace, QWidget& anchor, Key current,
                          const std::function<void(Key, Batch)>& use);

} // namespace diorama
