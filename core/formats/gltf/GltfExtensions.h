// What becomes of each glTF extension: it is shown, carried through to an export, or named in a notice.
#pragma once

#include <string_view>

namespace diorama {

class GltfFile;

inline constexpr std::string_view transmissionExtension = "KHR_materials_transmission";

/// Whether it is an extension of materials that goes out as it came in. Such a one refers to nothing but
/// textures, by members whose names end in `Texture`.
bool isCarriedExtension(std::string_view name);

/// Names the extensions, and the parts of glTF itself, that the file has and a scene will not show.
void nameWhatIsNotShown(GltfFile& file);

} // namespace diorama
