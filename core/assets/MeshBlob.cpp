#include "core/assets/MeshBlob.h"

#include "core/assets/MaterialBytes.h"
#include "core/base/Text.h"
#include "core/geometry/MaterialTextures.h"

#include <bit>
#include <cstring>

namespace diorama {
namespace {

static_assert(std::endian::native == std::endian::little, "a blob's arrays are copied as they are");

constexpr std::string_view firstSignature = "DIOMESH1";
/// Only a mesh that needs the second layout has it, so any other keeps the name that it always had.
constexpr std::string_view secondSignature = "DIOMESH2";
constexpr qsizetype headStart = std::ssize(firstSignature) + qsizetype{sizeof(quint32)};

/// In the order in which a blob holds them.
template <typename Part, typename Visit>
void forEachArray(Part& part, bool isSecondLayout, Visit visit) {
    visit(part.positions);
    visit(part.normals);
    visit(part.uvs);
    visit(part.secondUvs);
    visit(part.colors);
    visit(part.indices);
    if (isSecondLayout) {
        visit(part.tangents);
    }
}

bool needsSecondLayout(const StoredMesh& mesh) {
    return !mesh.carried.isEmpty() || std::ranges::any_of(mesh.parts, [](const StoredPart& part) {
        return !part.tangents.empty() || !part.carried.isEmpty() || hasAdditions(part.material);
    });
}

template <typename Vector>
bool areFinite(const std::vector<Vector>& vectors) {
    // Only an infinity or a NaN is anything but zero when multiplied by zero.
    return std::ranges::all_of(vectors, [](Vector vector) { return vector * 0.0F == Vector(0); });
}

Result<> checkPart(const StoredPart& part) {
    const size_t count = part.positions.size();
    for (size_t size : {part.normals.size(), part.uvs.size(), part.secondUvs.size(), part.colors.size(),
                        part.tangents.size()}) {
        if (size != 0 && size != count) {
            return failure(Text::tr("a mesh's attributes differ in length"));
        }
    }
    if (part.indices.empty() || part.indices.size() % 3 != 0) {
        return failure(Text::tr("a mesh's indices make no whole number of triangles"));
    }
    if (std::ranges::max(part.indices) >= count) {
        return failure(Text::tr("a vertex index is out of range"));
    }
    if (!areFinite(part.positions) || !areFinite(part.normals) || !areFinite(part.uvs) ||
        !areFinite(part.secondUvs) || !areFinite(part.tangents)) {
        return failure(Text::tr("a vertex holds a number that is not finite"));
    }
    return {};
}

/// Without arrays, the parts get only their materials.
Result<StoredMesh> readMeshBlob(QByteArrayView blob, bool withArrays) {
    const bool isSecondLayout = blob.startsWith(secondSignature);
    const qsizetype headSize = blob.size() >= headStart && (isSecondLayout || blob.startsWith(firstSignature))
                                   ? qFromLittleEndian<quint32>(blob.data() + firstSignature.size())
                                   : blob.size();
    if (headSize > blob.size() - headStart) {
        return failure(Text::tr("it is not a mesh that this version of Diorama can read"));
    }
    QByteArrayView rest = blob.sliced(headStart + headSize);
    StoredMesh mesh;
    const auto read = [&](ByteReader& head) {
        mesh.name = head.text();
        if (isSecondLayout) {
            mesh.carried = readCarried(head);
        }
        for (qsizetype left = head.choice(maxMeshParts); left > 0; --left) {
            StoredPart& part = mesh.parts.emplace_back(StoredPart{readMaterial(head)});
            if (isSecondLayout) {
                readAdditions(head, part.material);
                part.carried = readCarried(head);
            }
            forEachArray(part, isSecondLayout, [&](auto& array) {
                const quint64 count = head.count();
                ByteReader::require(count <= size_t(rest.size()) / sizeof(array[0]));
                const size_t size = count * sizeof(array[0]);
                if (withArrays && count > 0) {
                    array.resize(count);
                    std::memcpy(array.data(), rest.data(), size);
                }
                rest = rest.sliced(qsizetype(size));
            });
        }
        ByteReader::require(rest.isEmpty());
    };
    return readBytes(blob.sliced(headStart, headSize), read).map([&] { return std::move(mesh); });
}

} // namespace

Bounds StoredMesh::bounds(const glm::dmat4& matrix) const {
    Bounds bounds;
    for (const StoredPart& part : parts) {
        for (glm::vec3 position : part.positions) {
            bounds.include(glm::dvec3(matrix * glm::dvec4(position, 1)));
        }
    }
    return bounds;
}

qsizetype StoredMesh::triangleCount() const {
    qsizetype count = 0;
    for (const StoredPart& part : parts) {
        count += std::ssize(part.indices) / 3;
    }
    return count;
}

Result<> check(const StoredMesh& mesh) {
    if (mesh.parts.empty() || std::ssize(mesh.parts) > maxMeshParts) {
        return failure(Text::tr("a mesh needs from 1 to %1 parts").arg(maxMeshParts));
    }
    for (const StoredPart& part : mesh.parts) {
        if (Result<> checked = checkPart(part); !checked) {
            return checked;
        }
    }
    return {};
}

Result<QByteArray> meshToBlob(const StoredMesh& mesh) {
    if (const Result<> checked = check(mesh); !checked) {
        return failure(checked.error());
    }
    const bool isSecondLayout = needsSecondLayout(mesh);
    ByteWriter head;
    head.text(mesh.name);
    if (isSecondLayout) {
        writeCarried(head, mesh.carried);
    }
    head.count(mesh.parts.size());
    qsizetype size = headStart;
    for (const StoredPart& part : mesh.parts) {
        writeMaterial(head, part.material);
        if (isSecondLayout) {
            writeAdditions(head, part.material);
            writeCarried(head, part.carried);
        }
        forEachArray(part, isSecondLayout, [&](const auto& array) {
            head.count(array.size());
            size += qsizetype(std::span(array).size_bytes());
        });
    }
    size += head.view().size();
    if (size > maxAssetBytes) {
        return failure(Text::tr("a mesh is larger than %1 MiB").arg(maxAssetBytes >> 20));
    }
    ByteWriter headSize;
    headSize.fixed(quint32(head.view().size()));
    QByteArray blob;
    blob.reserve(size);
    blob.append(QByteArrayView(isSecondLayout ? secondSignature : firstSignature))
        .append(headSize.view())
        .append(head.view());
    for (const StoredPart& part : mesh.parts) {
        forEachArray(part, isSecondLayout, [&](const auto& array) {
            blob.append(QByteArrayView(std::as_bytes(std::span(array))));
        });
    }
    if (!readMeshBlob(blob, false)) {
        return failure(Text::tr("a material holds a number that is out of range"));
    }
    return blob;
}

Result<StoredMesh> meshFromBlob(QByteArrayView blob) {
    Result<StoredMesh> mesh = readMeshBlob(blob, true);
    if (const Result<> checked = mesh ? check(*mesh) : Result<>(); !checked) {
        return failure(checked.error());
    }
    return mesh;
}

Result<QList<AssetName>> picturesOfMeshBlob(QByteArrayView blob) {
    return readMeshBlob(blob, false).map([](const StoredMesh& mesh) {
        QList<AssetName> pictures;
        for (const StoredPart& part : mesh.parts) {
            forEachTexture(part.material, [&](const Texture& texture) { pictures.append(texture.picture); });
        }
        return pictures;
    });
}

} // namespace diorama
