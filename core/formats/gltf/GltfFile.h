// A glTF or GLB file: its JSON, and the bytes of its buffers. Each index is checked as it is followed.
#pragma once

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/gltf/GltfValue.h"

namespace diorama {

class GltfFile {
public:
    /// The file is valid while `read` runs.
    static void open(PackageBuilder& builder, const std::function<void(GltfFile&)>& read);

    PackageBuilder& builder() const { return m_builder; }
    GltfValue root() const { return m_root; }
    /// Of a list at the top of the file, such as `meshes`.
    GltfValue item(std::string_view list, int index) const;

    /// Decompressed, if need be.
    QByteArrayView view(int index);

private:
    GltfFile(PackageBuilder& builder, GltfValue root, QByteArrayView binaryChunk);

    QByteArray loadBuffer(int index);
    /// `window` is the view, or its compressed form.
    QByteArrayView bytesIn(GltfValue window, int view);

    PackageBuilder& m_builder;
    GltfValue m_root;
    QByteArrayView m_binaryChunk;
    /// By their paths. Buffers point into them.
    QHash<QString, QByteArray> m_files;
    QHash<int, QByteArray> m_buffers;
    QHash<int, QByteArray> m_decompressed;
    qint64 m_decompressedSize = 0;
};

/// `list` is the list's name in the file, for the error.
void checkGltfIndex(int index, qsizetype size, std::string_view list);

/// Nothing, for a URI that is not `data:`.
std::optional<QByteArray> bytesInUri(std::string_view uri);

} // namespace diorama
