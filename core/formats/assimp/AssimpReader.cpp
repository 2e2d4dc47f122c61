#include "core/formats/assimp/AssimpReader.h"

#include "core/base/Text.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/assimp/AssimpFiles.h"
#include "core/formats/assimp/AssimpParts.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace diorama {
namespace {

/// From an FBX file's space to ours.
glm::dmat3 statedSpace(const aiMetadata& data) {
    const auto stated = [&](const std::string& name, auto usual) {
        data.Get(name, usual);
        return usual;
    };
    glm::dmat3 turn(0);
    int ours = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        turn[std::clamp(stated(name, ours), 0, 2)][ours] = stated(name + "Sign", 1) < 0 ? -1 : 1;
        ++ours;
    }
    const double centimetres = stated("UnitScaleFactor", 1.0F);
    if (glm::determinant(turn) == 0 || !std::isnormal(centimetres)) {
        giveUp(diorama::Text::tr("the unit or the axes that it states make no sense"));
    }
    return turn * (std::abs(centimetres) / 100);
}

glm::dmat3 chosenSpace(SourceSpace space) {
    return (space.isZUp ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1)) * double{space.unit};
}

/// Triangulating would follow a bad index.
void checkFaces(const aiScene& scene, PackageBuilder& builder) {
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mFaces ? mesh->mNumFaces : 0)) {
            builder.countTriangles(std::max(qint64{face.mNumIndices} - 2, qint64{0}));
            for (unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= mesh->mNumVertices) {
                    giveUp(Text::tr("a vertex index is out of range"));
                }
            }
        }
        if (mesh->HasBones()) {
            builder.leaveOut(Text::tr("skins"));
        }
        if (mesh->mNumAnimMeshes > 0) {
            builder.leaveOut(Text::tr("morph targets"));
        }
    }
}

class NodeReader {
public:
    NodeReader(const aiScene& scene, PackageBuilder& builder, const glm::dmat3& space)
        : m_scene(scene), m_builder(builder), m_space(space) {}

    void read(const aiNode& source, Key parent, int depth) {
        if (depth > maxDepth) {
            giveUp(Text::tr("its nodes are nested more than %1 deep").arg(maxDepth));
        }
        Node node{.name = nameOf(source), .parent = parent};
        if (const MeshRef mesh = meshOf(source); !mesh.name.isNull()) {
            node.kind = Kind::Mesh;
            node.set(Field::Mesh, mesh);
        }
        // The vertices are brought into our space, so that no node is left with an odd scale or turn.
        const glm::dmat4 given(glm::transpose(glm::make_mat4(&source.mTransformation.a1)));
        node.transform =
            m_builder.transformOf(glm::dmat4(m_space) * given * glm::dmat4(glm::inverse(m_space)), node.name);
        // Assimp gives every file a root, and every OBJ group a node even if it has no faces.
        const bool isIdle = node.kind == Kind::Group && node.transform == Transform() &&
                            (depth == 0 || (source.mNumChildren == 0 && !statesItsSpace(m_builder.path())));
        const Key key = isIdle ? parent : m_builder.addNode(std::move(node));
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
            read(*child, key, depth + 1);
        }
    }

    bool hasFoundTriangles() const { return m_hasFoundTriangles; }

private:
    QString nameOf(const aiNode& source) const {
        const QString name = textFromFile(source.mName.C_Str());
        const bool isMadeUp = name.isEmpty() || name == u"defaultobject" || name.startsWith(u"<STL_");
        return isMadeUp ? QFileInfo(m_builder.path()).completeBaseName() : name;
    }

    MeshRef meshOf(const aiNode& source) {
        const auto [found, isNew] =
            m_meshes.try_emplace({source.mMeshes, source.mMeshes + source.mNumMeshes});
        if (isNew) {
            StoredMesh mesh{nameOf(source).left(maxTextLength)};
            for (unsigned index : found->first) {
                if (StoredPart part = readAssimpPart(m_scene, index, m_space, m_builder);
                    !part.indices.empty()) {
                    mesh.parts.push_back(std::move(part));
                }
            }
            if (!mesh.parts.empty()) {
                m_hasFoundTriangles = true;
                found->second = m_builder.addMesh(std::move(mesh));
                m_builder.options().progress(0.6 +
                                             0.4 * double(found->first.back() + 1) / m_scene.mNumMeshes);
            }
        }
        return found->second;
    }

    const aiScene& m_scene;
    PackageBuilder& m_builder;
    glm::dmat3 m_space;
    std::map<std::vector<unsigned>, MeshRef> m_meshes;
    bool m_hasFoundTriangles = false;
};

} // namespace

void readWithAssimp(PackageBuilder& builder) {
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    const aiScene* scene = parseWithAssimp(importer, builder);
    if (scene) {
        checkFaces(*scene, builder);
        builder.options().progress(0.5);
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    }
    if (!scene || !scene->mRootNode) {
        giveUp(Text::tr("it is damaged, or not what its extension says (%1)")
                   .arg(textFromFile(importer.GetErrorString()).simplified().left(200)));
    }
    for (const auto& [isThere, what] : {std::pair(scene->HasAnimations(), Text::tr("animation")),
                                        {scene->HasLights(), Text::tr("lights")},
                                        {scene->HasCameras(), Text::tr("cameras")}}) {
        if (isThere) {
            builder.leaveOut(what);
        }
    }
    const bool isStated = statesItsSpace(builder.path()) && scene->mMetaData;
    if (isStated) {
        // Later versions of Assimp put the stated axes here too.
        scene->mRootNode->mTransformation = {};
    }
    NodeReader reader(*scene, builder,
                      isStated ? statedSpace(*scene->mMetaData) : chosenSpace(builder.options().space));
    reader.read(*scene->mRootNode, noKey, 0);
    if (!reader.hasFoundTriangles()) {
        giveUp(Text::tr("it has no triangles"));
    }
}

} // namespace diorama
