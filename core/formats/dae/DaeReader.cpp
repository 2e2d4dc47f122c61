#include "core/formats/dae/DaeReader.h"

#include "core/base/Text.h"
#include "core/formats/dae/DaeLightsAndCameras.h"
#include "core/formats/dae/DaeMesh.h"
#include "core/formats/dae/DaeTransform.h"

#include <QFile>

namespace diorama {
namespace {

const XmlElement& shownDaeScene(const DaeDocument& document) {
    const XmlElement& named =
        document.find("visual_scene", document.root()["scene"]["instance_visual_scene"].attribute("url"));
    return named ? named : document.root()["library_visual_scenes"]["visual_scene"];
}

QString daeCreditOf(const XmlElement& asset) {
    QStringList authors;
    QStringList terms;
    for (const XmlElement* contributor : asset.childrenNamed("contributor")) {
        authors.append(QString::fromUtf8((*contributor)["author"].text));
        terms.append(QString::fromUtf8((*contributor)["copyright"].text));
    }
    // Blender writes this where nobody has given a name.
    authors.removeAll("Blender User");
    return creditFrom(QString::fromUtf8(asset["title"].text), authors.value(0), authors.mid(1) + terms);
}

/// Equal for elements that say the same.
void appendDaeKey(QString& key, const XmlElement& element) {
    for (const auto& [name, value] : element.attributes) {
        key += name == "name" || name == "sid" ? QString() : value + u'\n';
    }
    for (const XmlElement& child : element.children) {
        appendDaeKey(key, child);
    }
}

class DaeSceneReader {
public:
    DaeSceneReader(DaeDocument& document, PackageBuilder& builder)
        : m_document(document), m_builder(builder), m_materials(document, builder),
          m_joints(document, shownDaeScene(document)), m_scene{document.space()} {}

    ParsedScene read() {
        addChildren(shownDaeScene(m_document), ParsedNode::none, glm::dmat4(1));
        return std::move(m_scene);
    }

private:
    void addChildren(const XmlElement& element, int parent, const glm::dmat4& world) {
        for (const XmlElement& child : element.children) {
            if (child.name == "node") {
                add(child, parent, world);
            } else if (const XmlElement* node =
                           child.name == "instance_node" ? instanced(child, "node") : nullptr) {
                add(*node, parent, world);
            }
        }
    }

    void add(const XmlElement& element, int parent, const glm::dmat4& parentWorld) {
        if (std::ranges::count(m_ancestors, &element) > 0) {
            giveUp(Text::tr("its objects form a cycle: one lies under itself"));
        }
        const glm::dmat4 matrix = matrixOfDaeNode(element, m_document);
        // A node may hold several things at once, and ours are one thing each.
        QList<ParsedNode> contents = contentsOf(element, parentWorld * matrix);
        ParsedNode own = contents.isEmpty() ? ParsedNode() : contents.takeFirst();
        own.node.name = daeNameOf(element);
        const QByteArray visibility = element["extra"].descendant("visibility").text;
        own.node.set(Field::Visible, visibility != "0" && visibility != "false");
        own.parent = parent;
        own.matrix = matrix;
        const int index = m_scene.addNode(std::move(own), int(m_ancestors.size()));
        m_ancestors.push_back(&element);
        for (ParsedNode& other : contents) {
            other.node.name = daeNameOf(element);
            other.parent = index;
            m_scene.addNode(std::move(other), int(m_ancestors.size()));
        }
        addChildren(element, index, parentWorld * matrix);
        m_ancestors.pop_back();
    }

    /// Null, with a notice, for what is in another file.
    const XmlElement* instanced(const XmlElement& instance, std::string_view name) {
        const QString url = instance.attribute("url");
        if (!url.startsWith(u'#') && !m_document.find(name, url)) {
            m_builder.leaveOut(Text::tr("parts that are in other files"));
            return nullptr;
        }
        return &m_document.require(name, url);
    }

    QList<ParsedNode> contentsOf(const XmlElement& node, const glm::dmat4& world) {
        QList<ParsedNode> contents{{.mesh = meshOf(node)}};
        for (const XmlElement& instance : node.children) {
            const QString url = instance.attribute("url");
            if (instance.name == "instance_controller") {
                contents.append(controlled(instance, world));
            } else if (instance.name == "instance_camera") {
                contents.append(readDaeCamera(m_document.find("camera", url), m_scene.metresPerUnit()));
            } else if (instance.name == "instance_light") {
                const auto light = readDaeLight(m_document.find("light", url), m_scene.metresPerUnit(),
                                                m_document.isFromBlender());
                if (!light) {
                    m_builder.leaveOut(Text::tr("ambient lights"));
                }
                contents.append(light.value_or(ParsedNode()));
            }
        }
        for (ParsedNode& one : contents) {
            if (one.node.kind != Kind::Group) {
                one.contentMatrix = m_document.conversionOf(node);
            }
        }
        contents.removeIf([](const ParsedNode& one) {
            return one.node.kind == Kind::Group && one.mesh == ParsedNode::none;
        });
        return contents;
    }

    /// SketchUp writes a geometry for each patch of connected faces, so those of one node make one mesh.
    int meshOf(const XmlElement& node) {
        const std::vector<const XmlElement*> instances = node.childrenNamed("instance_geometry");
        QString key;
        for (const XmlElement* instance : instances) {
            appendDaeKey(key, *instance);
        }
        if (!m_meshes.contains(key)) {
            DaeMesh mesh(m_document, m_materials, m_builder);
            for (const XmlElement* instance : instances) {
                if (const XmlElement* geometry = instanced(*instance, "geometry")) {
                    mesh.add(*geometry, *instance);
                }
            }
            m_meshes.insert(key, m_scene.addMesh(mesh.finish()));
        }
        return m_meshes.value(key);
    }

    /// A controller is a skin or a morph of a geometry, and a skin may be of a morph.
    ParsedNode controlled(const XmlElement& instance, const glm::dmat4& world) {
        const XmlElement* controller = instanced(instance, "controller");
        if (!controller) {
            return {};
        }
        const XmlElement& skin = (*controller)["skin"];
        const XmlElement& morph =
            (skin ? m_document.find("controller", skin.attribute("source")) : *controller)["morph"];
        DaeMesh gathered(m_document, m_materials, m_builder);
        gathered.add(m_document.require("geometry", (morph ? morph : skin).attribute("source")), instance);
        ParsedMesh mesh = gathered.finish();
        ParsedNode content;
        if (morph && !mesh.faces().empty()) {
            m_builder.leaveOut(Text::tr("morph targets"));
            applyDaeMorph(mesh.model, morph, m_document);
        }
        if (skin && !mesh.faces().empty()) {
            m_builder.leaveOut(Text::tr("skins"));
            const bool isPosed = m_joints.pose(mesh.model, skin, instance, world);
            content.contentMatrix =
                isPosed && std::isnormal(glm::determinant(world)) ? glm::inverse(world) : glm::dmat4(1);
        }
        content.mesh = m_scene.addMesh(std::move(mesh));
        return content;
    }

    DaeDocument& m_document;
    PackageBuilder& m_builder;
    DaeMaterials m_materials;
    DaeJoints m_joints;
    ParsedScene m_scene;
    QHash<QString, int> m_meshes;
    std::vector<const XmlElement*> m_ancestors;
};

ParsedScene parseDaeScene(PackageBuilder& builder) {
    QFile file(builder.path());
    DaeDocument document(mapModelFile(file));
    builder.options().progress(0.4);
    if (document.root()["library_animations"].descendant("channel")) {
        builder.leaveOut(Text::tr("animation"));
    }
    builder.setCredit(daeCreditOf(document.root()["asset"]));
    return DaeSceneReader(document, builder).read();
}

} // namespace

void readDae(PackageBuilder& builder) {
    addParsedScene(parseDaeScene(builder), builder);
}

} // namespace diorama
