// The table of file formats. Dialogs, drops, the library and the command line all read it. It is apart from
// the readers and writers in core/formats, which the editor runs in a child process and does not link.
#pragma once

#include "core/base/Result.h"

#include <QFileInfo>

#include <array>
#include <optional>
#include <string_view>

namespace diorama {

/// How to read a file that does not say what its unit is, or which way is up.
struct SourceSpace {
    /// In metres.
    float unit = 1;
    bool isZUp = false;

    bool operator==(const SourceSpace&) const = default;
};

/// What only a web page takes.
struct PageOptions {
    QString title;
    /// Notes are the team's private talk, so they go out only if someone asks.
    bool includesNotes = false;
};

/// One format of file. Its reader and its writer are listed in core/formats/Codecs.cpp, which does not
/// compile unless it agrees with this table.
struct FileFormat {
    /// In lower case, with no dot.
    std::string_view suffix;
    /// As people write it.
    const char* name = nullptr;
    bool isRead = false;
    bool isWritten = false;
    /// Its line in the Export dialog, not yet translated. Every format of model that is written has one.
    const char* exportFilter = nullptr;
    /// Only for a format whose files do not state their unit and which way is up: what most of them mean.
    std::optional<SourceSpace> usualSpace;
    /// Whether it is Diorama's own scene file, and not a model.
    bool isScene = false;
};

// clang-format off
/// In the order in which dialogs and messages list them.
inline constexpr std::array fileFormats{
    FileFormat{.suffix = "glb", .name = "GLB", .isRead = true, .isWritten = true,
               .exportFilter = QT_TRANSLATE_NOOP("diorama::Text", "GLB: one file, for Blender, Godot and the web (*.glb)")},
    FileFormat{.suffix = "gltf", .name = "glTF", .isRead = true, .isWritten = true,
               .exportFilter = QT_TRANSLATE_NOOP("diorama::Text", "glTF: text, with a .bin file beside it (*.gltf)")},
    FileFormat{.suffix = "tscn", .name = "Godot", .isWritten = true,
               .exportFilter = QT_TRANSLATE_NOOP("diorama::Text", "Godot: a scene with bodies, areas and markers (*.tscn)")},
    FileFormat{.suffix = "obj", .name = "OBJ", .isRead = true, .isWritten = true,
               .exportFilter = QT_TRANSLATE_NOOP("diorama::Text", "OBJ: triangles and colours (*.obj)"),
               .usualSpace = SourceSpace()},
    FileFormat{.suffix = "fbx", .name = "FBX", .isRead = true},
    FileFormat{.suffix = "dae", .name = "DAE", .isRead = true},
    FileFormat{.suffix = "3mf", .name = "3MF", .isRead = true},
    FileFormat{.suffix = "stl", .name = "STL", .isRead = true, .isWritten = true,
               .exportFilter = QT_TRANSLATE_NOOP("diorama::Text", "STL: triangles alone (*.stl)"),
               .usualSpace = SourceSpace{.unit = 0.001F, .isZUp = true}},
    FileFormat{.suffix = "ply", .name = "PLY", .isRead = true, .usualSpace = SourceSpace()},
    FileFormat{.suffix = "zip", .name = "zip", .isRead = true},
    FileFormat{.suffix = "html", .name = "HTML", .isWritten = true,
               .exportFilter = QT_TRANSLATE_NOOP("diorama::Text", "Web page: one file, to orbit or walk in a browser (*.html)")},
    FileFormat{.suffix = "diorama", .name = "Diorama", .isRead = true, .isWritten = true, .isScene = true},
};
// clang-format on

/// In lower case, with no dot.
inline QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// By the file's suffix. Null if the table does not have it.
const FileFormat* fileFormatOf(const QString& path);

QStringList importSuffixes();
QStringList exportSuffixes();
bool isSceneFile(const QString& path);

inline bool isWebPage(const QString& path) {
    return suffixOf(path) == u"html";
}

/// Whether the format says what its unit is and which way is up.
bool statesItsSpace(const QString& path);
/// What to offer first for a file that does not.
SourceSpace usualSpaceOf(const QString& path);
/// The formats that do not, for a sentence: `OBJ, STL or PLY`.
QString namesOfFormatsWithoutSpace();

/// The formats of model that the Export dialog offers. The two lists run in step.
struct ExportChoices {
    QStringList suffixes;
    /// In the user's language.
    QStringList filters;

    /// For a sentence: `.glb, .gltf, .obj or .stl`.
    QString suffixesInWords() const;
};

ExportChoices exportChoices();

struct LengthUnit {
    const char* symbol;
    float metres;
};

inline constexpr std::array<LengthUnit, 5> lengthUnits{
    {{"m", 1}, {"cm", 0.01F}, {"mm", 0.001F}, {"in", 0.0254F}, {"ft", 0.3048F}}};

/// The unit is one of those symbols or a length in metres, and up is `y` or `z`.
Result<SourceSpace> parseSourceSpace(QString unit, const QString& up);

} // namespace diorama
