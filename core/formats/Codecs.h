// The reader and the writer of each format of model in the table of formats.
#pragma once

#include "core/import/FileFormats.h"

namespace diorama {

class ExportFiles;
class PackageBuilder;
struct Package;

struct Codec {
    std::string_view suffix;
    /// It throws BadInput for a file that it cannot read.
    std::optional<void (*)(PackageBuilder&)> read;
    std::optional<Result<> (*)(ExportFiles&, Package&)> write;
};

/// It has a reader if the format is read, and a writer if it is written. The scene file has no codec.
const Codec& codecOf(const FileFormat& format);

} // namespace diorama
