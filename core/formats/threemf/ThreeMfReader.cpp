#include "core/formats/threemf/ThreeMfReader.h"

#include "core/base/Text.h"
#include "core/formats/parsed/ParsedScene.h"
#include "core/formats/threemf/SlicerSettings.h"
#include "core/formats/threemf/ThreeMfProperties.h"

#include <QFile>
#include <glm/gtc/color_space.hpp>

namespace diorama {
namespace {

QString mainThreeMfPath(const ZipArchive& zip) {
    const ZipEntry* entry = zip.find("_rels/.rels");
    const XmlElement relationships = entry ? parseXml(zip.read(*entry)) : XmlElement();
    for (const XmlElement& relationship : relationships.children) {
        if (relationship.attribute("Type").endsWith("/3dmodel")) {
            return relationship.attribute("Target");
        }
    }
    return "/3D/3dmodel.model";
}

QString threeMfCreditOf(const XmlElement& model) {
    QHash<QString, QString> stated;
    for (const XmlElement* entry : model.childrenNamed("metadata")) {
        stated.insert(entry->attribute("name"), QString::fromUtf8(entry->text));
    }
    // Bambu Studio writes an empty list where there is no copyright, and has its own name for the licence.
    const QString copyright = stated.value("Copyright") == u"[]" ? QString() : stated.value("Copyright");
    return creditFrom(stated.value("Title"), stated.value("Designer"),
                      {copyright, stated.value("LicenseTerms"), stated.value("License")});
}

class ThreeMfMeshReader {
public:
    ThreeMfMeshReader(const XmlElement& object, ThreeMfProperties& properties, PackageBuilder& builder)
        : m_properties(properties), m_builder(builder),
          m_group(object.indexAttribute("pid", ThreeMfTriangle::unset)),
          m_property(object.indexAttribute("pindex", 0)) {}

    ParsedMesh read(const ThreeMfMesh& source, const QList<SlicerObject::Range>& modifiers) {
        m_mesh.model.positions = source.vertices;
        for (size_t index = 0; index < source.triangles.size(); ++index) {
            const auto holds = [&](SlicerObject::Range range) {
                return index >= range.first && index <= range.last;
            };
            if (std::ranges::any_of(modifiers, holds)) {
                m_builder.leaveOut(Text::tr("a slicer's modifiers"));
            } else {
                add(source.triangles[index]);
            }
        }
        return std::move(m_mesh);
    }

private:
    /// A corner with no property has the first corner's, and a triangle with none has the object's.
    void add(const ThreeMfTriangle& triangle) {
        const auto orElse = [](quint32 stated, quint32 usual) {
            return stated == ThreeMfTriangle::unset ? usual : stated;
        };
        const bool hasItsOwn = triangle.properties[0] != ThreeMfTriangle::unset;
        const quint32 group = orElse(triangle.group, m_group);
        const quint32 first = hasItsOwn ? triangle.properties[0] : (group == m_group ? m_property : 0);
        for (size_t place = 0; place < 3; ++place) {
            const ThreeMfProperty& property =
                m_properties.at(group, orElse(triangle.properties[place], first));
            const auto [found, isNew] = m_corners.try_emplace(&property);
            if (isNew) {
                found->second = cornerWith(property);
            }
            found->second.position = triangle.vertices[place];
            m_mesh.addCorner(found->second);
        }
        const Material* material = m_properties.at(group, first).material;
        const auto [found, isNew] = m_materials.try_emplace(material, quint32(m_mesh.materials.size()));
        if (isNew) {
            m_mesh.materials.push_back(*material);
        }
        m_mesh.closeFace(found->second, m_builder);
    }

    IndexedCorner cornerWith(const ThreeMfProperty& property) {
        IndexedCorner corner;
        if (property.uv) {
            corner.uv = quint32(m_mesh.model.uvs.size());
            m_mesh.model.uvs.push_back(*property.uv);
        }
        if (property.color) {
            corner.color = quint32(m_mesh.model.colors.size());
            m_mesh.model.colors.emplace_back(glm::convertLinearToSRGB(*property.color, 2.4F), 1);
        }
        return corner;
    }

    ThreeMfProperties& m_properties;
    PackageBuilder& m_builder;
    quint32 m_group;
    quint32 m_property;
    std::unordered_map<const ThreeMfProperty*, IndexedCorner> m_corners;
    std::unordered_map<const Material*, quint32> m_materials;
    ParsedMesh m_mesh;
};

class ThreeMfSceneReader {
public:
    ThreeMfSceneReader(const ZipArchive& zip, PackageBuilder& builder)
        : m_zip(zip), m_builder(builder), m_slicerObjects(readSlicerSettings(zip)),
          m_main(open(mainThreeMfPath(zip))) {}

    ParsedScene read() {
        m_builder.setCredit(threeMfCreditOf(m_main.part.model()));
        if (hasFilamentColors(m_zip)) {
            m_builder.leaveOut(Text::tr("the colours of a slicer's filaments"));
        }
        for (const XmlElement* item : m_main.part.model()["build"].childrenNamed("item")) {
            add(m_main, *item, ParsedNode::none, false);
        }
        return std::move(m_scene);
    }

private:
    struct OpenPart {
        OpenPart(const ZipArchive& zip, const QString& path, PackageBuilder& builder)
            : part(zip, path), properties(zip, part, builder) {}

        ThreeMfPart part;
        ThreeMfProperties properties;
    };

    OpenPart& open(const QString& path) {
        const auto [found, isNew] =
            m_parts.try_emplace(findThreeMfEntry(m_zip, path), m_zip, path, m_builder);
        OpenPart& opened = found->second;
        if (opened.part.isPainted()) {
            m_builder.leaveOut(Text::tr("colours painted in a slicer"));
        }
        if (isNew && opened.part.model()["resources"]["color"]) {
            m_builder.leaveOut(Text::tr("the colours of a 3MF from before version 1.0"));
        }
        return opened;
    }

    /// From a part's unit to the main part's.
    double scaleOf(const OpenPart& other) const {
        return other.part.metresPerUnit() / m_main.part.metresPerUnit();
    }

    /// The reference is a build item or a component. With the production extension, it may name another part.
    void add(OpenPart& from, const XmlElement& reference, int parent, bool isModifier) {
        OpenPart& home = reference.attribute("path").isEmpty() ? from : open(reference.attribute("path"));
        const quint32 id = reference.indexAttribute("objectid", 0);
        const XmlElement* object = home.part.resource(id);
        if (!object || object->name != "object") {
            giveUp(Text::tr("it refers to the %1 \"%2\", which it does not have").arg("object").arg(id));
        }
        if (std::ranges::count(m_ancestors, object) > 0) {
            giveUp(Text::tr("its objects form a cycle: one lies under itself"));
        }
        const SlicerObject slicers = &home == &m_main ? m_slicerObjects.value(id) : SlicerObject();
        ParsedNode node{.parent = parent, .matrix = threeMfTransformOf(reference)};
        node.matrix[3] = {glm::dvec3(node.matrix[3]) * scaleOf(from), 1};
        node.contentMatrix = glm::dmat3(scaleOf(home));
        node.node.name = object->attribute("name").isEmpty() ? slicers.name : object->attribute("name");
        node.node.set(Field::Visible, !isModifier);
        node.mesh = meshOf(home, *object, slicers, node.node.name);
        const int index = m_scene.addNode(std::move(node), int(m_ancestors.size()));
        m_ancestors.push_back(object);
        for (const XmlElement* component : (*object)["components"].childrenNamed("component")) {
            add(home, *component, index,
                slicers.modifierComponents.contains(component->indexAttribute("objectid", 0)));
        }
        m_ancestors.pop_back();
    }

    int meshOf(OpenPart& home, const XmlElement& object, const SlicerObject& slicers, const QString& name) {
        const auto [found, isNew] = m_meshes.try_emplace(&object, ParsedNode::none);
        const ThreeMfMesh* source = home.part.meshOf(object.indexAttribute("id", 0));
        if (isNew && source) {
            ParsedMesh mesh = ThreeMfMeshReader(object, home.properties, m_builder)
                                  .read(*source, slicers.modifierTriangles);
            mesh.name = name;
            found->second = m_scene.addMesh(std::move(mesh));
        }
        if (object["mesh"]["beamlattice"]) {
            m_builder.leaveOut(Text::tr("beam lattices"));
        }
        return found->second;
    }

    const ZipArchive& m_zip;
    PackageBuilder& m_builder;
    QHash<quint32, SlicerObject> m_slicerObjects;
    std::map<const ZipEntry*, OpenPart> m_parts;
    OpenPart& m_main;
    /// Z is up in every 3MF.
    ParsedScene m_scene{glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) * m_main.part.metresPerUnit()};
    std::map<const XmlElement*, int> m_meshes;
    std::vector<const XmlElement*> m_ancestors;
};

ParsedScene parseThreeMfScene(PackageBuilder& builder) {
    QFile file(builder.path());
    const ZipArchive zip(mapModelFile(file));
    return ThreeMfSceneReader(zip, builder).read();
}

} // namespace

void readThreeMf(PackageBuilder& builder) {
    addParsedScene(parseThreeMfScene(builder), builder);
}

} // namespace diorama
