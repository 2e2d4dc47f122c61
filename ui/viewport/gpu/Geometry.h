// Vertices on the GPU, and which of them one draw call uses.
#pragma once

#include <QByteArray>

#include <span>
#include <vector>

namespace Qt3DCore {
class QBuffer;
class QGeometry;
class QNode;
} // namespace Qt3DCore

namespace diorama::drawing {

enum class Primitive : quint8 { Triangles, Lines, Dots };

struct DrawRange {
    Qt3DCore::QGeometry* geometry = nullptr;
    /// Of indices, or without those of vertices.
    int count = 0;
    int firstIndex = 0;
    Primitive primitive = Primitive::Triangles;
};

/// One input of a vertex shader, made of floats or of 16-bit fractions.
struct Attribute {
    const char* name;
    Qt3DCore::QBuffer* buffer;
    uint count;
    size_t offset;
    size_t stride;
    bool isFractions = false;
};

template <typename T>
QByteArray bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), std::ssize(items) * qsizetype{sizeof(T)}};
}

Qt3DCore::QBuffer* makeBuffer(Qt3DCore::QNode* owner, const QByteArray& bytes);

/// `indices` are 32 bits each, and may be null.
Qt3DCore::QGeometry* makeGeometry(Qt3DCore::QNode* owner, std::span<const Attribute> attributes,
                                  Qt3DCore::QBuffer* indices = nullptr);

/// Any number of vertices at the origin.
Qt3DCore::QGeometry* makeDotGeometry(Qt3DCore::QNode* owner);

} // namespace diorama::drawing
