// Reads and writes every format that we know, by the file's extension. Errors name the file and the cause.
#pragma once

#include "core/formats/Package.h"
#include "core/import/FileFormats.h"

namespace diorama {

struct FormatOptions {
    /// For the formats that state neither their unit nor which way is up.
    SourceSpace space;
    /// Where a scene file's assets are, or are to go, in place of `NAME.assets`. Nothing is deleted there.
    std::optional<Blobs> assets;
    /// The files that the package was read from, which an export never replaces.
    QStringList sources;
    /// From 0 to 1, while a model is read.
    std::function<void(double)> progress = [](double) {};
    /// Where the user says that a model's missing textures are.
    QString textures;
    /// The canonical path of the unpacked zip that the model is in. It can name no file outside that.
    QString packFolder;
    PageOptions page;
};

Result<Package> readPackage(const QString& path, const FormatOptions& options = {});

Result<> checkWritable(const QString& path);
/// Adds to the package's notices what the format cannot hold.
Result<> writePackage(const QString& path, Package& package, const FormatOptions& options = {});

} // namespace diorama
