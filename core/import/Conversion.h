// Runs `diorama-cli convert` in a child process, so that a parser's crash costs nothing. These block: a
// window calls them on another thread.
#pragma once

#include "core/import/FileFormats.h"
#include "core/scene/Scene.h"

#include <stop_token>

namespace diorama {

/// A parser that hangs is ended after this long.
inline constexpr std::chrono::minutes maxConversionTime{10};

struct ConversionWatch {
    /// From 0 to 1.
    std::function<void(double)> progress = [](double) {};
    std::stop_token stop;
};

/// A file on this machine, and how to read it.
struct ImportSource {
    QString path;
    SourceSpace space;
    /// A folder in which to look for missing textures. This machine remembers it for the file, and uses it
    /// whenever this is empty.
    QString textures;

    bool operator==(const ImportSource&) const = default;
};

struct ImportedFile {
    ImportSource source;
    /// Under one top-level node, at the origin, with the resources that it uses. Its assets are in this
    /// machine's store.
    Scene scene;
    /// Each names the file.
    QStringList notices;
    /// The file names of the textures that were not found.
    QStringList missingTextures;
    /// The suffix of what was read. For a zip it is that of the models inside.
    QString format;

    /// Whether its format says what its unit is and which way is up. If not, `source.space` was used.
    bool statesItsSpace() const { return diorama::statesItsSpace(u'.' + format); }
    const Node& root() const { return *scene.find(scene.childAt(noKey, 0)); }
};

Result<ImportedFile> importModel(const ImportSource& source, const ConversionWatch& watch = {});

/// Returns the notices.
Result<QStringList> exportScene(const Scene& scene, const QString& path, const ConversionWatch& watch = {},
                                const PageOptions& page = {});

} // namespace diorama
