#include "core/assets/MeshAssembly.h"
#include "core/evaluate/Credits.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/formats/BakedTiling.h"
#include "core/formats/ExportMaterials.h"
#include "core/formats/Writers.h"
#include "core/formats/land/GroundMeshes.h"
#include "core/formats/obj/MtlWriter.h"
#include "core/formats/obj/ObjText.h"

#include <glm/gtc/color_space.hpp>

namespace diorama {
namespace {

class ObjWriter {
public:
    ObjWriter(ExportFiles& files, Package& package)
        : m_files(files), m_stem(QString::fromUtf8(asObjWord(files.stem()))), m_package(package) {}

    void add(const Node& node, const StoredMesh& mesh, const glm::dmat4& world) {
        // Readers join objects that have one name.
        const QByteArray name = asObjWord(displayName(node));
        const int earlier = m_objectNames[name]++;
        m_obj += "o " + name + (earlier > 0 ? '.' + QByteArray::number(earlier) : "") + '\n';
        for (const StoredPart& stored : mesh.parts) {
            const ResolvedMaterial resolved = m_resolver.resolve(node, stored);
            const BakedPart baked = m_baker.bake(stored, resolved, node, world);
            const StoredPart& part = baked.part;
            m_obj += "usemtl " + m_mtl.add(resolved) + '\n';
            const Texture& texture = leadingTextureOf(resolved);
            const std::vector<glm::vec2> uvs = texture.usesSecondUvs      ? part.secondUvs
                                               : baked.isBaked()          ? baked.uvs
                                               : texture.picture.isNull() ? part.uvs
                                                                          : uvsOf(part, boundsOf(node));
            addVertices(part, world);
            const glm::mat3 intoPicture = texture.matrix();
            for (glm::vec2 uv : uvs) {
                const glm::vec3 place = intoPicture * glm::vec3(uv, 1);
                appendLine(m_obj, "vt", {place.x, 1 - place.y});
            }
            addFaces(part, uvs.size(), world);
        }
    }

    Result<> save() {
        const auto [name, receipt] = m_files.addSideFile(m_stem, ".mtl", m_mtl.text());
        QByteArray head = "mtllib " + name.toUtf8() + "\n# Diorama receipt " + receipt + '\n';
        for (const QString& credit : creditsInUse(m_package.scene)) {
            // A backslash at the end would join the next line to the comment.
            head += "# Credit: " + credit.toUtf8() + (credit.endsWith(u'\\') ? " .\n" : "\n");
        }
        return m_files.write(m_obj.prepend(head));
    }

private:
    void addVertices(const StoredPart& part, const glm::dmat4& world) {
        for (size_t index = 0; index < part.positions.size(); ++index) {
            const glm::vec3 point(world * glm::dvec4(part.positions[index], 1));
            if (part.colors.empty()) {
                appendLine(m_obj, "v", {point.x, point.y, point.z});
            } else {
                const glm::vec3 color = glm::convertLinearToSRGB(glm::vec3(part.colors[index]) / 65535.0F);
                appendLine(m_obj, "v", {point.x, point.y, point.z, color.r, color.g, color.b});
            }
        }
        const glm::dmat3 turn = glm::transpose(glm::inverse(glm::dmat3(world)));
        for (glm::vec3 own : part.normals) {
            // A flattened node's matrix has no inverse.
            const glm::vec3 turned = glm::normalize(turn * glm::dvec3(own));
            const glm::vec3 normal = std::isfinite(turned.x + turned.y + turned.z) ? turned : own;
            appendLine(m_obj, "vn", {normal.x, normal.y, normal.z});
        }
    }

    void addFaces(const StoredPart& part, size_t uvCount, const glm::dmat4& world) {
        const auto order = cornerOrder(world);
        for (size_t first = 0; first < part.indices.size(); first += 3) {
            m_obj += 'f';
            for (size_t corner : order) {
                const quint64 index = part.indices[first + corner] + 1;
                m_obj += ' ' + QByteArray::number(m_positions + index);
                if (uvCount > 0) {
                    m_obj += '/' + QByteArray::number(m_uvs + index);
                }
                if (!part.normals.empty()) {
                    m_obj += (uvCount > 0 ? "/" : "//") + QByteArray::number(m_normals + index);
                }
            }
            m_obj += '\n';
        }
        m_positions += part.positions.size();
        m_uvs += uvCount;
        m_normals += part.normals.size();
    }

    ExportFiles& m_files;
    QString m_stem;
    Package& m_package;
    QByteArray m_obj;
    ExportMaterials m_resolver{m_package};
    TilingBaker m_baker;
    MtlWriter m_mtl{m_files, m_package, m_stem};
    QHash<QByteArray, int> m_objectNames;
    /// How many of each the file has so far.
    quint64 m_positions = 0;
    quint64 m_uvs = 0;
    quint64 m_normals = 0;
};

} // namespace

Result<> writeObj(ExportFiles& files, Package& package) {
    makeGroundMeshes(package, GroundBlending::Pictures);
    return countFlattened(files.path(), package).and_then([&](qint64) {
        ObjWriter writer(files, package);
        package.forEachShown([&](const Node& node, const glm::dmat4& world) {
            if (const StoredMesh* mesh = package.mesh(node)) {
                writer.add(node, *mesh, world);
            }
        });
        return writer.save();
    });
}

} // namespace diorama
