#include "core/evaluate/solids/ShapeGeometry.h"

#include "core/base/Bytes.h"
#include "core/geometry/Edges.h"

namespace diorama {
namespace {

void writeSolid(ByteWriter& out, const Solid& solid) {
    const auto& [kind, size, steps, arch] = solid.shape;
    for (int number : {int(kind), steps, arch.segments, int(arch.hasFlatTop), int(solid.cuts.size())}) {
        out.count(quint64(number));
    }
    for (float length : {size.x, size.y, size.z, arch.thickness, arch.rise}) {
        out.fixed(length);
    }
    for (int index = 0; index < 12; ++index) {
        out.fixed(solid.placement[index / 3][index % 3]);
    }
    for (const Solid& cut : solid.cuts) {
        writeSolid(out, cut);
    }
}

} // namespace

std::optional<GeometryParameters> GeometryParameters::of(const Node& shape, std::vector<Solid> cuts) {
    const bool hasFields = shape.kind == Kind::Stairs || shape.kind == Kind::Arch;
    // A cut needs its outline.
    if (cuts.empty() && !hasFields && !shape.has(Field::Materials) && !shape.has(Field::Cut)) {
        return {};
    }
    GeometryParameters parameters{{.shape = shapeOf(shape), .cuts = std::move(cuts)}};
    parameters.faces = shape.has(Field::Materials) ? Faces::Apart : Faces::Joined;
    // An arch's thickness is in metres, whatever its size.
    parameters.isStretched = parameters.solid.cuts.empty() && shape.kind != Kind::Arch;
    if (parameters.isStretched) {
        parameters.solid.shape.size = glm::vec3(1);
    }
    return parameters;
}

Digest GeometryParameters::digest() const {
    ByteWriter out;
    out.count(quint64(faces));
    out.count(hasTooManyCuts ? 1 : 0);
    writeSolid(out, solid);
    return digestOf(out.view());
}

const Mesh& ShapeGeometry::mesh() const {
    std::call_once(m_meshIsMade, [this] {
        const Solid& solid = m_parameters.solid;
        if (m_parameters.isStretched) {
            m_mesh = stretchableMesh(solid.shape, m_parameters.faces);
            return;
        }
        std::optional<Mesh> carved = meshOfSolid(solid);
        m_isTooIntricate = !carved;
        m_mesh = carved ? std::move(*carved) : meshOfSolid({solid.shape}).value_or(Mesh());
        if (m_parameters.faces == Faces::Joined) {
            joinFaces(m_mesh);
        }
    });
    return m_mesh;
}

bool ShapeGeometry::isTooIntricate() const {
    mesh();
    return m_isTooIntricate;
}

const std::vector<glm::vec3>& ShapeGeometry::outline() const {
    std::call_once(m_outlineIsMade, [this] {
        for (quint32 index : outlineOf(mesh())) {
            m_outline.push_back(m_mesh.vertices[index].position);
        }
    });
    return m_outline;
}

std::shared_ptr<const ShapeGeometry> geometryOf(const Node& node) {
    if (!isShape(node.kind)) {
        return nullptr;
    }
    if (node.has(Field::Geometry)) {
        return std::static_pointer_cast<const ShapeGeometry>(node.get<Derived>(Field::Geometry).data);
    }
    auto parameters = GeometryParameters::of(node);
    return parameters ? std::make_shared<const ShapeGeometry>(std::move(*parameters)) : nullptr;
}

} // namespace diorama
