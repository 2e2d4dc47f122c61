// The script's Edits that read a file. Each blocks until it has been read.
#pragma once

#include "app/cli/peer/edits/EditReader.h"

namespace diorama {

Edit readOpen(EditReader& reader, const Json& line);
Edit readImport(EditReader& reader, const Json& line);
Edit readReplace(EditReader& reader, const Json& line);
Edit readReload(EditReader& reader, const Json& line);
Edit readSaveToLibrary(EditReader& reader, const Json& line);
Edit readUpdateFromLibrary(EditReader& reader, const Json& line);
Edit readTexture(EditReader& reader, const Json& line);
Edit readHeightPicture(EditReader& reader, const Json& line);

} // namespace diorama
