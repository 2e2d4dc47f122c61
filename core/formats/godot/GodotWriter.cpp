// A Godot scene with bodies, areas, markers and paths. GodotTree.h says how it joins its GLB.
#include "core/base/Text.h"
#include "core/formats/Writers.h"
#include "core/formats/godot/GodotNames.h"
#include "core/formats/godot/GodotResources.h"
#include "core/formats/godot/GodotTree.h"
#include "core/formats/land/GroundMeshes.h"
#include "core/scene/types/TypedValues.h"

#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// Otherwise Godot 3 saves each material as a file, and keeps that whatever a later export says.
constexpr auto godot3ImportSettings = "[remap]\n\nimporter=\"scene\"\n\n[params]\n\nmaterials/storage=0\n";

QByteArray godotClassOf(Kind kind) {
    if (kind == Kind::Marker || kind == Kind::Point) {
        return "Marker3D";
    }
    return kind == Kind::Volume ? "Area3D" : kind == Kind::Path ? "Path3D" : "Node3D";
}

class GodotSceneWriter {
public:
    GodotSceneWriter(Package& package, const GodotTree& tree, GodotVersion version)
        : m_package(package), m_game(package), m_tree(tree), m_text(version), m_resources(m_text) {
        for (qsizetype row = 0; row < tree.nodes().size(); ++row) {
            writeNode(row);
        }
    }

    /// With no GLB if nothing is drawn.
    QByteArray bytes(const QString& rootName, const std::optional<ExportFiles::SideFile>& glb) const {
        QByteArray text = m_text.isFour() ? "[gd_scene format=3]\n\n" : "[gd_scene format=2]\n\n";
        text += "; Each export from Diorama replaces this file. Add to it in a scene that inherits or "
                "instances it.\n";
        QByteArray root = "type=\"" + m_text.className("Node3D") + '"';
        if (glb) {
            text += "; Diorama receipt " + glb->receipt +
                    "\n\n[ext_resource type=\"PackedScene\" path=" + GodotText::text(glb->name) +
                    " id=" + m_text.id(1) + "]\n";
            root = "instance=ExtResource(" + m_text.id(1) + ')';
        }
        return text + '\n' + m_resources.sections() + "[node name=" + GodotText::text(rootName) + ' ' + root +
               "]\n" + m_nodes;
    }

private:
    /// A node with no class is one of the GLB's.
    void beginNode(const QString& name, const QByteArray& className, const QStringList& parent,
                   const Node* type = nullptr) {
        m_nodes += "\n[node name=" + GodotText::text(name);
        if (!className.isEmpty()) {
            m_nodes += " type=\"" + m_text.className(className) + '"';
        }
        m_nodes += " parent=" + GodotText::text(parent.isEmpty() ? QString(".") : parent.join(u'/'));
        if (type) {
            m_nodes += " groups=[" + GodotText::text(displayName(*type)) + ']';
        }
        m_nodes += "]\n";
    }

    void writeNode(qsizetype row) {
        const GodotNode& entry = m_tree.nodes()[row];
        const Node& node = *entry.node;
        const bool isArea = node.kind == Kind::Volume && hasRoom(entry);
        const glm::dmat4 world = isArea ? rigidPartOf(entry.world) : entry.world;
        m_worlds.append(entry.isImported ? entry.world : world);

        const bool isStandIn = entry.needsStandIn();
        if (isStandIn) {
            beginNode(entry.name, {}, m_tree.pathOf(entry.parent));
            m_nodes += m_text.metadataLines({{"name", GodotText::text(displayName(node))}});
        }
        const QString name = isStandIn ? entry.standInName() : entry.name;
        const QStringList parent = m_tree.pathOf(isStandIn ? row : entry.parent);
        const bool isNew = isStandIn || !entry.isImported;
        beginNode(name, isNew ? godotClassOf(node.kind) : QByteArray(), parent,
                  typeOf(m_package.scene, node));
        if (isNew) {
            const glm::dmat4 above = isStandIn          ? entry.world
                                     : entry.parent < 0 ? glm::dmat4(1)
                                                        : m_worlds[entry.parent];
            const glm::dmat4 own = isStandIn ? glm::dmat4(1) : node.transform.matrix();
            m_nodes += m_text.transformLine(
                std::isnormal(glm::determinant(above)) ? glm::inverse(above) * world : own);
        }
        if (node.kind == Kind::Path) {
            m_nodes += m_resources.curveOf(node);
        }
        m_nodes += m_text.metadataLines(metadataOf(row));
        if (isArea) {
            beginNode(entry.freeChildName("Shape"), "CollisionShape3D", parent + QStringList{name});
            m_nodes += m_resources.shapeOfVolume(node, glm::inverse(world) * entry.world);
        }
        if (entry.collider && hasRoom(entry)) {
            writeBody(entry, m_tree.pathOf(row));
        }
    }

    void writeBody(const GodotNode& entry, const QStringList& path) {
        const QString name = entry.freeChildName("Body");
        const glm::dmat4 world = rigidPartOf(entry.world);
        beginNode(name, "StaticBody3D", path);
        m_nodes += m_text.transformLine(glm::inverse(entry.world) * world);
        const QByteArrayList shapes = m_resources.shapesOf(*entry.collider, glm::inverse(world));
        for (qsizetype index = 0; index < shapes.size(); ++index) {
            beginNode(index == 0 ? QString("Shape") : "Shape " + QString::number(index + 1),
                      "CollisionShape3D", path + QStringList{name});
            m_nodes += shapes[index];
        }
    }

    bool hasRoom(const GodotNode& entry) {
        if (std::isnormal(glm::determinant(entry.world))) {
            return true;
        }
        m_package.notice(Text::tr("\"%1\" has a scale of zero, so Godot gets no collision shape for it")
                             .arg(displayName(*entry.node).left(80)));
        return false;
    }

    GodotText::Members metadataOf(qsizetype row) const {
        const Node& node = *m_tree.nodes()[row].node;
        GodotText::Members metadata{{"id", GodotText::text(exportIdOf(node.key))},
                                    {"name", GodotText::text(displayName(node))}};
        const Node* type = typeOf(m_package.scene, node);
        if (type) {
            metadata.append({"type", GodotText::text(displayName(*type))});
        }
        if (node.kind == Kind::Marker || node.kind == Kind::Volume) {
            metadata.append({"color", GodotText::color(markerColorOf(m_package.scene, node))});
        }
        if (node.kind == Kind::Path) {
            metadata.append({"closed", QByteArray(node.get<bool>(Field::Closed) ? "true" : "false")});
        }
        GodotText::Members values;
        for (const ExportedValue& value : m_game.valuesOf(node)) {
            values.append({value.name, GodotText::value(value, [&](const QString& id) {
                               return m_tree.pathBetween(row, id);
                           })});
        }
        if (type || !values.isEmpty()) {
            metadata.append({"values", GodotText::dictionary(values)});
        }
        return metadata;
    }

    Package& m_package;
    GameData m_game;
    const GodotTree& m_tree;
    GodotText m_text;
    GodotResources m_resources;
    /// Where each row is in Godot. An area has lost its scale there, which its children must make up for.
    QList<glm::dmat4> m_worlds;
    QByteArray m_nodes;
};

} // namespace

Result<> writeGodot(ExportFiles& files, Package& package) {
    const std::optional<GodotVersion> found = godotVersionAround(files.path());
    const GodotVersion version = found.value_or(GodotVersion::Four);
    if (!found) {
        package.notice(Text::tr("it is in no Godot project's folder, so it is written for Godot 4"));
    }
    makeGroundMeshes(package, GroundBlending::Either);
    const GodotTree tree(package, version);
    std::optional<ExportFiles::SideFile> glb;
    if (const GltfOutline outline = tree.outline(); !outline.nodeNames.isEmpty()) {
        const Result<QByteArray> bytes = outlinedGlbBytes(files.path(), package, outline);
        if (!bytes) {
            return failure(bytes.error());
        }
        glb = files.addSideFile(files.stem(), ".glb", *bytes);
        if (version == GodotVersion::Three) {
            files.addIfAbsent(glb->name + ".import", godot3ImportSettings);
        }
    }
    const QString rootName = harmlessInGodot(files.stem());
    return files.write(GodotSceneWriter(package, tree, version)
                           .bytes(rootName.isEmpty() ? QString("Level") : rootName, glb));
}

} // namespace diorama
