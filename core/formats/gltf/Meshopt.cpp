#include "core/formats/gltf/Meshopt.h"

#include "core/base/Text.h"

#include <meshoptimizer.h>

namespace diorama {
namespace {

// The library asserts on sizes that these two turn down.

decltype(&meshopt_decodeVertexBuffer) meshoptDecoder(std::string_view mode, qint64 count, qint64 stride) {
    if (mode == "ATTRIBUTES") {
        return stride > 0 && stride <= 256 && stride % 4 == 0 ? meshopt_decodeVertexBuffer : nullptr;
    }
    if (stride != 2 && stride != 4) {
        return nullptr;
    }
    if (mode == "TRIANGLES" && count % 3 == 0) {
        return meshopt_decodeIndexBuffer;
    }
    if (mode == "INDICES") {
        return meshopt_decodeIndexSequence;
    }
    return nullptr;
}

decltype(&meshopt_decodeFilterExp) meshoptFilter(std::string_view name, qint64 stride) {
    if (name.empty() || name == "NONE") {
        return [](void*, size_t, size_t) {};
    }
    if (name == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        return meshopt_decodeFilterOct;
    }
    if (name == "QUATERNION" && stride == 8) {
        return meshopt_decodeFilterQuat;
    }
    return name == "EXPONENTIAL" && stride % 4 == 0 ? meshopt_decodeFilterExp : nullptr;
}

} // namespace

GltfValue meshoptFormOf(GltfValue view) {
    const GltfValue first = view.extension("EXT_meshopt_compression");
    return first ? first : view.extension("KHR_meshopt_compression");
}

Result<QByteArray> decodeMeshopt(GltfValue form, QByteArrayView bytes, qint64 room) {
    const qint64 count = form.countOf("count");
    const qint64 stride = form.countOf("byteStride");
    const auto decode = meshoptDecoder(form["mode"].view(), count, stride);
    const auto filter = meshoptFilter(form["filter"].view(), stride);
    const auto unreadable = [&] {
        const bool isNewer = form["filter"].view() == "COLOR" || bytes.startsWith('\xa1');
        return failure(isNewer ? Text::tr("it is of a newer kind than Diorama reads; export the model with "
                                          "EXT_meshopt_compression, with Draco or uncompressed")
                               : Text::tr("it is damaged"));
    };
    if (!decode || !filter) {
        return unreadable();
    }
    if (count > room / stride) {
        return failure(Text::tr("the file would unpack to 2 GiB or more"));
    }
    QByteArray plain(count * stride, Qt::Uninitialized);
    if (decode(plain.data(), size_t(count), size_t(stride),
               reinterpret_cast<const unsigned char*>(bytes.data()), size_t(bytes.size())) != 0) {
        return unreadable();
    }
    filter(plain.data(), size_t(count), size_t(stride));
    return plain;
}

} // namespace diorama
