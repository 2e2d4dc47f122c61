// Reads COLLADA's lights and cameras, which face along their -Z as ours do.
#pragma once

#include "core/formats/dae/DaeDocument.h"
#include "core/formats/parsed/ParsedScene.h"

namespace diorama {

/// An ambient light, for which we have no kind, gives none.
std::optional<ParsedNode> readDaeLight(const XmlElement& light, double metresPerUnit, bool isFromBlender);
ParsedNode readDaeCamera(const XmlElement& camera, double metresPerUnit);

} // namespace diorama
