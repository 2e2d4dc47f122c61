// A script's commands for what the Materials panel does.
#pragma once

#include "app/cli/peer/edits/EditReader.h"

namespace diorama {

Edit readAssignMaterial(EditReader& reader, const Json& line);
Edit readMakeMaterial(EditReader& reader, const Json& line);
Edit readShareMaterial(EditReader& reader, const Json& line);
/// It blocks until the pictures have been read.
Edit readImportMaterials(EditReader& reader, const Json& line);
Edit readDuplicateMaterial(EditReader& reader, const Json& line);
Edit readReplaceMaterial(EditReader& reader, const Json& line);
Edit readDeleteMaterial(EditReader& reader, const Json& line);

} // namespace diorama
