// A glTF or GLB file, parsed and with its buffers loaded. None of its indices has been checked yet.
#pragma once

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/gltf/TinyGltf.h"

namespace diorama {

struct GltfFile {
    tinygltf::Model model;
    /// Each node's `extras`, which tinygltf would reorder and round.
    QList<Properties> properties;
};

GltfFile loadGltf(PackageBuilder& builder);

/// `list` is the list's name in the file, for the error.
template <typename Item>
const Item& itemOf(const std::vector<Item>& items, int index, const char* list) {
    if (index < 0 || index >= std::ssize(items)) {
        giveUp(Text::tr("the index %1 into \"%2\" is out of range").arg(index).arg(QLatin1String(list)));
    }
    return items[size_t(index)];
}

QByteArrayView bytesOfView(const tinygltf::Model& model, int view);

/// These read what an extension holds. They give a null value, or the fallback, for what is not there.
const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, const char* name);
const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* name);
double numberOf(const tinygltf::Value& object, const char* name, double fallback);
std::vector<double> numbersOf(const tinygltf::Value& object, const char* name);

template <int Size>
glm::vec<Size, float> vectorOf(const std::vector<double>& numbers, glm::vec<Size, float> fallback) {
    for (int index = 0; index < Size && std::ssize(numbers) >= Size; ++index) {
        fallback[index] = float(numbers[size_t(index)]);
    }
    return fallback;
}

} // namespace diorama
