#include "ui/viewport/gpu/Geometry.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>

namespace diorama::drawing {
namespace {

using Qt3DCore::QAttribute;
using Qt3DCore::QGeometry;

QGeometry* geometryOf(Qt3DCore::QNode* owner, std::span<const Attribute> attributes, uint divisor) {
    auto* geometry = new QGeometry(owner);
    for (const Attribute& each : attributes) {
        const auto type = each.isFractions ? QAttribute::UnsignedShort : QAttribute::Float;
        auto* attribute =
            new QAttribute(each.buffer, each.name, type, each.count, 0, uint(each.offset), uint(each.stride));
        attribute->setDivisor(divisor);
        geometry->addAttribute(attribute);
    }
    // Qt3D would measure every vertex whenever a draw call changes. All that it needs is a middle to sort by.
    const std::vector<float> ends{-1, 0, 0, 1, 0, 0};
    auto* bounds = new QAttribute(makeBuffer(geometry, bytesOf(ends)), "bounds", QAttribute::Float, 3, 2);
    geometry->addAttribute(bounds);
    geometry->setBoundingVolumePositionAttribute(bounds);
    return geometry;
}

} // namespace

Qt3DCore::QBuffer* makeBuffer(Qt3DCore::QNode* owner, const QByteArray& bytes) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(bytes);
    return buffer;
}

QGeometry* makeGeometry(Qt3DCore::QNode* owner, std::span<const Attribute> attributes,
                        Qt3DCore::QBuffer* indices) {
    QGeometry* geometry = geometryOf(owner, attributes, 0);
    if (indices) {
        auto* attribute = new QAttribute(indices, QAttribute::UnsignedInt, 1, 0);
        attribute->setAttributeType(QAttribute::IndexAttribute);
        geometry->addAttribute(attribute);
    }
    return geometry;
}

QGeometry* makeDotGeometry(Qt3DCore::QNode* owner) {
    const Attribute origin{"vertexPosition", makeBuffer(owner, QByteArray(12, 0)), 3, 0, 12};
    return geometryOf(owner, {&origin, 1}, 1);
}

} // namespace diorama::drawing
