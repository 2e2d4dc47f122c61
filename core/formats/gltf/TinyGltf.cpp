// Debian's compiled tinygltf lacks Draco, so its implementation is built here, in a unit of its own.
#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_ENABLE_DRACO
#define TINYGLTF_USE_RAPIDJSON
#define TINYGLTF_USE_RAPIDJSON_CRTALLOCATOR
#define TINYGLTF_NO_INCLUDE_RAPIDJSON

#include <rapidjson/document.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

// tinygltf needs this even with no file system.
#include <fstream>

// It must follow those.
#include "core/formats/gltf/TinyGltf.h"
