#include "core/formats/Codecs.h"

#include "core/formats/Writers.h"
#include "core/formats/dae/DaeReader.h"
#include "core/formats/fbx/FbxReader.h"
#include "core/formats/gltf/GltfReader.h"
#include "core/formats/obj/ObjReader.h"
#include "core/formats/ply/PlyReader.h"
#include "core/formats/stl/StlReader.h"
#include "core/formats/threemf/ThreeMfReader.h"
#include "core/formats/web/WebPage.h"
#include "core/formats/zip/ZipReader.h"

#include <algorithm>

namespace diorama {
namespace {

// clang-format off
constexpr std::array codecs{
    Codec{"glb", readGltf, writeGlb},
    Codec{"gltf", readGltf, writeGltf},
    Codec{"tscn", std::nullopt, writeGodot},
    Codec{"obj", readObj, writeObj},
    Codec{"fbx", readFbx},
    Codec{"dae", readDae},
    Codec{"3mf", readThreeMf},
    Codec{"stl", readStl, writeStl},
    Codec{"ply", readPly},
    Codec{"zip", readZip},
    Codec{"html", std::nullopt, writeWebPage},
};
// clang-format on

constexpr bool hasItsCodec(const FileFormat& format) {
    return format.isScene || std::ranges::any_of(codecs, [&](const Codec& codec) {
               return codec.suffix == format.suffix && codec.read.has_value() == format.isRead &&
                      codec.write.has_value() == format.isWritten;
           });
}

static_assert(std::ranges::all_of(fileFormats, hasItsCodec),
              "Each model format needs a codec that reads and writes as core/import/FileFormats.h says.");
static_assert(std::ranges::count(fileFormats, false, &FileFormat::isScene) == std::ssize(codecs),
              "Each codec needs a format in core/import/FileFormats.h.");

} // namespace

const Codec& codecOf(const FileFormat& format) {
    return *std::ranges::find(codecs, format.suffix, &Codec::suffix);
}

} // namespace diorama
