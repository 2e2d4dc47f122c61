#include "core/import/PartList.h"

#include "core/base/Bytes.h"
#include "core/import/ImportOrigin.h"
#include "core/scene/NodeBytes.h"

#include <glm/ext/vector_double4.hpp>

namespace diorama {

quint64 digestOfPartId(const QString& id) {
    return quint64(digestOf(id.toUtf8()));
}

PartTraits traitsOf(const Scene& scene, const Node& part) {
    const std::optional<SourceBase> base = SourceBase::of(part);
    const Node* parent = scene.find(part.parent);
    const Transform& transform = (base ? base->node : part).transform;
    const QString pose = base ? poseMarkOf(transform) : part.get<QString>(Field::SourcePose);
    // Not the asset's name, which follows the mesh's own name and its materials.
    const auto mesh = part.get<MeshRef>(Field::Mesh);
    const Node shape = Node{.kind = part.kind}.with(Field::Mesh, MeshRef{{}, mesh.min, mesh.max});
    return {.id = digestOfPartId(partIdOf(part)),
            .parent = digestOfPartId(base ? base->parentId : (parent ? partIdOf(*parent) : QString())),
            .name = quint32(digestOfPartId(nameInPartId(partIdOf(part)))),
            .shape = quint32(summaryOf(shape).digest),
            .pose = quint32(digestOf(pose.toUtf8())),
            .centre = glm::vec3(transform.matrix() * glm::dvec4((mesh.min + mesh.max) / 2.0F, 1))};
}

QString partListToText(const PartList& parts) {
    ByteWriter out;
    for (const auto& [id, parent, name, shape, pose, centre] : parts) {
        const auto write = [&](auto... numbers) { (out.fixed(numbers), ...); };
        write(id, parent, name, shape, pose, centre.x, centre.y, centre.z);
    }
    const QByteArray text = out.view().toByteArray().toBase64();
    return text.size() <= maxPartListLength ? QString::fromLatin1(text) : QString();
}

PartList partListFromText(const QString& text) {
    PartList parts;
    const Result<> read = readBytes(QByteArray::fromBase64(text.toLatin1()), [&](ByteReader& in) {
        while (!in.atEnd()) {
            parts.append({in.fixed<quint64>(),
                          in.fixed<quint64>(),
                          in.fixed<quint32>(),
                          in.fixed<quint32>(),
                          in.fixed<quint32>(),
                          {in.fixed<float>(), in.fixed<float>(), in.fixed<float>()}});
        }
    });
    return read ? parts : PartList();
}

} // namespace diorama
