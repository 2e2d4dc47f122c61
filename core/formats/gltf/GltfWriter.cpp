#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/Writers.h"
#include "core/formats/gltf/Carried.h"
#include "core/formats/gltf/GltfExtrasWriter.h"
#include "core/formats/gltf/GltfLights.h"
#include "core/formats/gltf/GltfMeshWriter.h"
#include "core/formats/land/GroundMeshes.h"
#include "core/scene/NodeJson.h"

#include <QUrl>
#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

int addLight(GltfDocument& document, const Node& node, bool isPhotometric) {
    const auto carried = node.get<Properties>(Field::SourceExtras);
    const auto intensity = float(node.get<float>(Field::Intensity) * (isPhotometric ? lumensPerWatt : 1));
    const glm::vec3 color = glm::min(linearOf(node.get<Color>(Field::Color)), 1.0F);
    JsonWriter out = GltfDocument::object();
    const char* lamp = node.kind == Kind::SpotLight ? "spot" : "point";
    out.name("name")
        .text(displayName(node))
        .name("type")
        .utf8(node.kind == Kind::DirectionalLight ? "directional" : lamp);
    out.name("color").numbers({&color.x, 3}).name("intensity").number(intensity);
    if (const auto range = node.get<float>(Field::Range);
        hasField(node.kind, Field::Range) && range < unlimitedRange) {
        out.name("range").number(std::max(range, 1e-6F));
    }
    if (node.kind == Kind::SpotLight) {
        const float outer = glm::radians(node.get<float>(Field::ConeAngle)) / 2;
        // glTF needs the inner cone to be the narrower.
        const float inner = outer * (1 - std::max(node.get<float>(Field::ConeSoftness), 1e-4F));
        out.name("spot").beginObject();
        out.name("innerConeAngle").number(inner).name("outerConeAngle").number(outer);
        writeCarried(out, "extras", carried, "innerExtras");
        out.endObject();
    }
    writeCarried(out, "extras", carried, "extras");
    return document.add("lights", out);
}

int addCamera(GltfDocument& document, const Node& node) {
    const auto near = node.get<float>(Field::NearClip);
    const auto far = std::max(node.get<float>(Field::FarClip), near * 1.001F);
    const float halfHeight = node.get<float>(Field::ViewHeight) / 2;
    const auto aspect = node.get<float>(Field::Aspect);
    const auto carried = node.get<Properties>(Field::SourceExtras);
    const char* type = halfHeight > 0 ? "orthographic" : "perspective";
    JsonWriter out = GltfDocument::object();
    out.name("name").text(displayName(node)).name("type").utf8(type).name(type).beginObject();
    if (halfHeight > 0) {
        out.name("xmag")
            .number(aspect > 0 ? halfHeight * aspect : halfHeight)
            .name("ymag")
            .number(halfHeight);
    } else {
        out.name("yfov").number(glm::radians(node.get<float>(Field::FieldOfView)));
        if (aspect > 0) {
            out.name("aspectRatio").number(aspect);
        }
    }
    out.name("znear").number(near);
    // A perspective camera that sees as far as ours can has no far plane.
    if (halfHeight > 0 || far < infoOf(Field::FarClip).maximum) {
        out.name("zfar").number(far);
    }
    writeCarried(out, "extras", carried, "innerExtras");
    out.endObject();
    writeCarried(out, "extras", carried, "extras");
    return document.add("cameras", out);
}

class GltfSceneWriter {
public:
    explicit GltfSceneWriter(Package& package, const GltfOutline* outline = nullptr)
        : m_package(package), m_outline(outline), m_notes(package.scene), m_document(outline),
          m_meshes(m_document, package) {
        if (!outline) {
            m_notes.setGameData(m_extras.emplace(package).ofScene());
        }
        m_roots = addChildren(noKey, glm::dmat4(1));
    }

    const QByteArray& buffer() const { return m_document.buffer(); }
    QByteArray toJson(const QByteArray& bufferUri = {}, const QByteArray& receipt = {}) const {
        return m_document.toJson(m_roots, m_notes, bufferUri, receipt);
    }

    Result<> checkTriangles(const QString& path) const {
        if (m_triangles > maxModelTriangles) {
            return failure(
                Text::tr("Cannot write %1: it would have more than %2 million triangles, which "
                         "Diorama could not read again")
                    .arg(QFileInfo(path).fileName(), QString::number(maxModelTriangles / 1'000'000)));
        }
        return {};
    }

private:
    QList<int> addChildren(Key parent, const glm::dmat4& parentWorld) {
        QList<int> indices;
        for (const Node* node : exportedChildrenOf(m_package.scene, parent)) {
            if (!m_outline || m_outline->nodeNames.contains(node->key)) {
                indices.append(addNode(*node, parentWorld * node->transform.matrix()));
            }
        }
        return indices;
    }

    int addNode(const Node& node, const glm::dmat4& world) {
        const QList<int> children = addChildren(node.key, world);
        JsonWriter out = GltfDocument::object();
        out.name("name").text(m_outline ? m_outline->nodeNames.value(node.key) : displayName(node));
        const auto& [position, rotation, scale] = node.transform;
        if (position != Transform().position) {
            writeValue(out.name("translation"), position);
        }
        if (rotation != Transform().rotation) {
            writeValue(out.name("rotation"), glm::quat(glm::normalize(glm::dquat(rotation))));
        }
        if (scale != Transform().scale) {
            writeValue(out.name("scale"), scale);
        }
        if (!children.isEmpty()) {
            out.name("children").list(children, [&](int child) { out.count(child); });
        }
        // Past the limit the file is refused, and baking more copies would only fill the memory.
        const StoredMesh* mesh = m_triangles > maxModelTriangles ? nullptr : m_package.mesh(node);
        if (mesh) {
            const bool isApart = m_outline && m_outline->keptApart.contains(node.key);
            const int index = m_meshes.add(node, *mesh, world, isApart ? " solid" : "");
            if (index == m_meshCount) {
                ++m_meshCount;
                m_triangles += mesh->triangleCount();
            }
            out.name("mesh").count(index);
        } else if (node.kind == Kind::Camera) {
            out.name("camera").count(addCamera(m_document, node));
        } else if (isLight(node.kind)) {
            m_document.extension(out.name("extensions").beginObject(), "KHR_lights_punctual").beginObject();
            out.name("light")
                .count(addLight(m_document, node, m_notes.isPhotometric()))
                .endObject()
                .endObject();
        }
        if (m_extras) {
            m_extras->write(out, node, mesh);
        }
        const int index = m_document.append("nodes", out);
        m_notes.note(node, index);
        return index;
    }

    Package& m_package;
    const GltfOutline* m_outline;
    GltfFileNotes m_notes;
    GltfDocument m_document;
    GltfMeshWriter m_meshes;
    std::optional<GltfExtrasWriter> m_extras;
    /// Of the different meshes in the file.
    int m_meshCount = 0;
    qint64 m_triangles = 0;
    QList<int> m_roots;
};

Result<QByteArray> packedGlb(const QString& path, const GltfSceneWriter& writer) {
    QByteArray json = writer.toJson();
    json.append(-json.size() & 3, ' ');
    const QByteArray& buffer = writer.buffer();
    const auto number = [](qint64 value) {
        ByteWriter out;
        out.fixed(quint32(value));
        return out.view().toByteArray();
    };
    const QByteArray bufferHead = buffer.isEmpty() ? QByteArray() : number(buffer.size()) + "BIN" + '\0';
    const qint64 size = 20 + json.size() + bufferHead.size() + buffer.size();
    return writer.checkTriangles(path).map([&]() -> QByteArray {
        return "glTF" + number(2) + number(size) + number(json.size()) + "JSON" + json + bufferHead + buffer;
    });
}

} // namespace

Result<QByteArray> glbBytes(const QString& path, Package& package) {
    makeGroundMeshes(package, GroundBlending::Either);
    return packedGlb(path, GltfSceneWriter(package));
}

Result<QByteArray> outlinedGlbBytes(const QString& path, Package& package, const GltfOutline& outline) {
    return packedGlb(path, GltfSceneWriter(package, &outline));
}

Result<> writeGlb(ExportFiles& files, Package& package) {
    return glbBytes(files.path(), package).and_then([&](const QByteArray& bytes) {
        return files.write(bytes);
    });
}

Result<> writeGltf(ExportFiles& files, Package& package) {
    makeGroundMeshes(package, GroundBlending::Either);
    const GltfSceneWriter writer(package);
    return writer.checkTriangles(files.path()).and_then([&] {
        if (writer.buffer().isEmpty()) {
            return files.write(writer.toJson());
        }
        const auto [name, receipt] = files.addSideFile(files.stem(), ".bin", writer.buffer());
        return files.write(writer.toJson(QUrl::toPercentEncoding(name), receipt));
    });
}

} // namespace diorama
