#include "core/formats/fbx/FbxReader.h"

#include "core/base/Text.h"
#include "core/formats/fbx/FbxDeformers.h"
#include "core/formats/fbx/FbxLightsAndCameras.h"
#include "core/formats/fbx/FbxMesh.h"
#include "core/formats/fbx/FbxTransform.h"

#include <QFile>
#include <QRegularExpression>
#include <glm/gtc/matrix_transform.hpp>

namespace diorama {
namespace {

bool isFbxLodGroup(const FbxObject& model) {
    const FbxObject* attribute = model.sourceOf("NodeAttribute");
    return model.subclass == "LodGroup" || (attribute && attribute->subclass == "LodGroup");
}

/// By its own properties, or by those of a display layer that it is in.
bool isFbxModelHidden(const FbxObject& model) {
    const auto isHiddenLayer = [](const FbxObject* target) {
        return target->subclass == "DisplayLayer" && target->properties.number("Show", 1) == 0;
    };
    return model.properties.number("Visibility", 1) == 0 || model.properties.number("Show", 1) == 0 ||
           std::ranges::any_of(model.targets, isHiddenLayer);
}

bool inheritsFbxVisibility(const FbxObject& model) {
    return model.properties.number("Visibility Inheritance", 1) != 0;
}

/// Whether anything under the model shows even while the model is hidden.
bool holdsIndependentFbxModel(const FbxObject& model) {
    return std::ranges::any_of(model.sourcesOf("Model"), [](const FbxObject* child) {
        return (!inheritsFbxVisibility(*child) && !isFbxModelHidden(*child)) ||
               holdsIndependentFbxModel(*child);
    });
}

class FbxSceneReader {
public:
    FbxSceneReader(const FbxDocument& document, PackageBuilder& builder)
        : m_document(document), m_builder(builder),
          m_materials(document, builder), m_scene{spaceOfFbx(document.settings())} {}

    ParsedScene read() {
        poseChildren(m_document.root(), FbxPose(), 0);
        for (const FbxObject* model : m_document.root().sourcesOf("Model")) {
            add(*model, ParsedNode::none, isFbxModelHidden(*model), false, 0);
        }
        return std::move(m_scene);
    }

private:
    /// All are posed first, since a mesh may come before its bones, and a camera before its target.
    void poseChildren(const FbxObject& parent, const FbxPose& parentPose, int depth) {
        for (const FbxObject* model : parent.sourcesOf("Model")) {
            if (depth >= maxDepth) {
                giveUp(Text::tr("its objects are nested more than %1 deep").arg(maxDepth));
            }
            const FbxPose pose = poseOfFbxModel(model->properties, parentPose);
            if (!m_worlds.emplace(model, pose.world).second) {
                giveUp(Text::tr("\"%1\" has two parents, or is part of a cycle").arg(model->name.left(80)));
            }
            m_locals[model] = pose.local;
            poseChildren(*model, pose, depth + 1);
        }
    }

    void add(const FbxObject& model, int parent, bool isHidden, bool isLevel, int depth) {
        const std::vector<const FbxObject*> children = model.sourcesOf("Model");

        // We hide all that lies under a hidden node. So if something there is to stay, each of the others is
        // hidden instead.
        const bool isSplit = isHidden && !isLevel && holdsIndependentFbxModel(model);
        ParsedNode content = contentOf(model);
        content.node.name = model.name;
        content.node.set(Field::Visible, !isHidden);
        ParsedNode own = isSplit ? ParsedNode{{.name = model.name}} : content;
        own.parent = parent;
        own.matrix = m_locals.at(&model);
        const int index = m_scene.addNode(std::move(own), depth);
        if (isSplit && (content.mesh != ParsedNode::none || content.node.kind != Kind::Group)) {
            content.parent = index;
            m_scene.addNode(std::move(content), depth + 1);
        }
        const bool isLodGroup = isFbxLodGroup(model);
        for (const FbxObject* child : children) {
            const bool isChildHidden = isLodGroup ? child != children.front() : isFbxModelHidden(*child);
            add(*child, index, isChildHidden || (isSplit && inheritsFbxVisibility(*child)), isLodGroup,
                depth + 1);
        }
    }

    ParsedNode contentOf(const FbxObject& model) {
        // Before version 7, a model may hold all that its geometry, light or camera would.
        const FbxObject* geometry = model.record["Vertices"] ? &model : model.sourceOf("Geometry");
        const FbxObject* attribute = model.sourceOf("NodeAttribute");
        const FbxObject& holder = attribute ? *attribute : model;
        ParsedNode content;
        if (geometry) {
            content.mesh = meshOf(*geometry, model);
        } else if (holder.subclass == "Light") {
            content = readFbxLight(holder.properties, m_scene.metresPerUnit(), m_document.isFromBlender(),
                                   m_builder);
        } else if (holder.subclass == "Camera") {
            content = readFbxCamera(holder.properties, m_scene.metresPerUnit(), m_document.isFromBlender());
        }
        content.contentMatrix = geometricTransformOf(model.properties) * content.contentMatrix;
        if (content.node.kind != Kind::Group) {
            content.contentMatrix = turnToTarget(model).value_or(content.contentMatrix);
        }
        return content;
    }

    /// For a light or a camera that is aimed at another model, whatever its own rotation says.
    std::optional<glm::dmat4> turnToTarget(const FbxObject& model) const {
        const auto target = m_worlds.find(model.sourceOf("Model", "LookAtProperty"));
        const auto above = m_worlds.find(model.sourceOf("Model", "UpVectorProperty"));
        if (target == m_worlds.end()) {
            return {};
        }
        const glm::dmat4& world = m_worlds.at(&model);
        const glm::dvec3 eye = world[3];
        const glm::dvec3 ahead = glm::dvec3(target->second[3]) - eye;
        const glm::dmat3 ourAxes = glm::transpose(m_scene.space);
        for (const glm::dvec3 up :
             {above == m_worlds.end() ? ourAxes[1] : glm::dvec3(above->second[3]) - eye, -ourAxes[2]}) {
            const glm::dmat4 turn = glm::inverse(glm::lookAt(eye, eye + ahead, up) * world);
            if (std::isnormal(glm::determinant(turn))) {
                return turn;
            }
        }
        return {};
    }

    int meshOf(const FbxObject& geometry, const FbxObject& model) {
        if (!geometry.record["Vertices"]) {
            m_builder.leaveOut(geometry.subclass == "Line" ? Text::tr("points and lines")
                                                           : Text::tr("curves and NURBS surfaces"));
            return ParsedNode::none;
        }
        // Models share a mesh if nothing of theirs goes into it but the same materials.
        std::vector<const FbxObject*> key = model.sourcesOf("Material");
        const bool isModelsOwn = geometry.sourceOf("Deformer") || model.sourceOf("Texture");
        key.insert(key.end(), {&geometry, isModelsOwn ? &model : nullptr});
        const auto [found, isNew] = m_meshes.try_emplace(key);
        if (isNew) {
            ParsedMesh mesh = readFbxMesh(geometry, model, m_materials, m_builder);
            applyFbxDeformers(mesh, geometry, model, m_worlds, m_builder);
            found->second = m_scene.addMesh(std::move(mesh));
            m_builder.options().progress(
                0.1 + 0.5 * std::min(double(m_scene.nodes.size()) / double(m_worlds.size()), 1.0));
        }
        return found->second;
    }

    const FbxDocument& m_document;
    PackageBuilder& m_builder;
    FbxMaterials m_materials;
    ParsedScene m_scene;
    FbxWorldMatrices m_worlds;
    std::unordered_map<const FbxObject*, glm::dmat4> m_locals;
    std::map<std::vector<const FbxObject*>, int> m_meshes;
};

/// The format has no field for a licence, so people put it in the comment, which programs fill with other
/// things too.
QString fbxCreditOf(const FbxRecord& metadata) {
    static const QRegularExpression terms(R"(licen[cs]|copyright|rights|public domain|©|\(c\)|\bCC[- 0])",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto stated = [&](std::string_view name) { return textFromFbx(metadata[name].text()); };
    const bool isCommentOfUse = !stated("Author").isEmpty() || stated("Comment").contains(terms);
    return creditFrom(stated("Title"), stated("Author"), {isCommentOfUse ? stated("Comment") : QString()});
}

ParsedScene parseFbxScene(PackageBuilder& builder) {
    QFile file(builder.path());
    const FbxDocument document(mapModelFile(file));
    if (document.hasAnimation()) {
        builder.leaveOut(Text::tr("animation"));
    }
    builder.setCredit(fbxCreditOf(document.metadata()));
    return FbxSceneReader(document, builder).read();
}

} // namespace

void readFbx(PackageBuilder& builder) {
    addParsedScene(parseFbxScene(builder), builder);
}

} // namespace diorama
