#include "core/formats/Summary.h"
#include "tests/formats/Reading.h"
#include "tests/support/Scenes.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama::test {
namespace {

/// The corners of every triangle in the world, to the millimetre.
std::vector<glm::vec3> posedCorners(Package package) {
    std::vector<glm::vec3> corners;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        if (const StoredMesh* mesh = package.mesh(node)) {
            for (quint32 index : mesh->parts[0].indices) {
                corners.emplace_back(
                    glm::round(world * glm::dvec4(mesh->parts[0].positions[index], 1) * 1e3) / 1e3);
            }
        }
    });
    return corners;
}

/// The first corner follows joint 0, the second joint 1, and the third both alike, through two sets.
Gltf skinnedTriangle(const glm::mat4& secondInverse = glm::mat4(1)) {
    const QByteArray joints = R"("type": "VEC4", "componentType": 5121, "count": 3)";
    const QByteArray weights = joints + R"(, "normalized": true)";
    return Gltf()
        .accessor(bytesOf<quint8>({0, 0, 0, 0, 9, 1, 0, 0, 0, 0, 0, 0}), joints)
        .accessor(bytesOf<quint8>({255, 0, 0, 0, 0, 255, 0, 0, 127, 0, 0, 0}), weights)
        .accessor(bytesOf<quint8>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}), joints)
        .accessor(bytesOf<quint8>({0, 0, 0, 0, 0, 0, 0, 0, 127, 0, 0, 0}), weights)
        .accessor(bytesOf<glm::mat4>({glm::mat4(1), secondInverse}),
                  R"("type": "MAT4", "componentType": 5126, "count": 2)")
        .accessor(bytesOf<float>({0, 0, 1, 0, 0, 1, 0, 0, 1}),
                  R"("type": "VEC3", "componentType": 5126, "count": 3)")
        .primitive(R"("attributes": {"POSITION": 0, "NORMAL": 6, "JOINTS_0": 1, "WEIGHTS_0": 2, "JOINTS_1": 3,
                                     "WEIGHTS_1": 4})")
        .set(R"("skins": [{"joints": [1, 2], "inverseBindMatrices": 5}])");
}

using Corners = std::vector<glm::vec3>;

} // namespace

TEST_CASE("a skinned mesh is where its joints hold it, whatever its own node says") {
    const QByteArray own = GENERATE(R"("translation": [7, 7, 7])", R"("scale": [0.01, 0.02, 0.01])",
                                    R"("rotation": [0.6, 0, 0, 0.8])", R"("scale": [0, 0, 0])");
    Gltf file = skinnedTriangle(glm::translate(glm::mat4(1), {-1, 0, 0}));
    file.set(R"("nodes": [{"mesh": 0, "skin": 0, )" + own +
             R"(}, {"scale": [2, 2, 2], "children": [2]}, {"translation": [1, 0, 3]}])");

    CHECK(posedCorners(readWell(file)) == Corners{{0, 0, 0}, {2, 0, 6}, {0, 2, 3}});
}

TEST_CASE("joints turn a mesh's normals, and a mirror leaves it facing outwards") {
    Gltf file = skinnedTriangle();
    const auto poseBy = [&](const QByteArray& joint) {
        return firstPart(
            readWell(file.set(R"("nodes": [{"mesh": 0, "skin": 0}, {"children": [2], )" + joint + "}, {}]")));
    };
    CHECK(glm::distance(poseBy(R"("rotation": [0.5, 0.5, 0.5, 0.5])").normals[0], {1, 0, 0}) < 1e-6);

    const StoredPart part = poseBy(R"("scale": [-1, 1, 1])");
    const auto corner = [&](size_t place) { return part.positions[part.indices[place]]; };
    CHECK(glm::cross(corner(1) - corner(0), corner(2) - corner(0)) == part.normals[0]);
}

TEST_CASE("a skin that lacks a joint is refused") {
    Gltf file = skinnedTriangle().set(R"("nodes": [{"mesh": 0, "skin": 0}, {}], "skins": [{"joints": [1]}])");
    CHECK(mentions(errorOf(Folder().write("a.glb", file.binary())), "1 into \"joints\" is out of range"));
}

TEST_CASE("morph weights apply, and a node's own take the place of its mesh's") {
    const QByteArray vectors = R"("type": "VEC3", "componentType": 5126, "count": 3)";
    Gltf file;
    file.accessor(bytesOf<float>({0, 0, 0, 0, 0, 0, 0, 2, 0}), vectors)
        .accessor(bytesOf<float>({0, 0, 4, 0, 0, 4, 0, 0, 4}), vectors)
        .set(R"("meshes": [{"weights": [0.5, 0], "primitives": [{"attributes": {"POSITION": 0},
                            "targets": [{"POSITION": 1}, {"POSITION": 2}]}]}],
                "nodes": [{"mesh": 0}, {"mesh": 0, "weights": [0, -0.25]}, {"mesh": 0, "weights": [0.5, 0]}])");
    const Package package = readWell(file);

    CHECK(posedCorners(package) == Corners{{0, 0, 0},
                                           {1, 0, 0},
                                           {0, 2, 0},
                                           {0, 0, -1},
                                           {1, 0, -1},
                                           {0, 1, -1},
                                           {0, 0, 0},
                                           {1, 0, 0},
                                           {0, 2, 0}});
    CHECK(package.made.size() == 2);
}

TEST_CASE("instances share a mesh within their node, and its children are not repeated") {
    Gltf file;
    file.accessor(bytesOf<float>({0, 0, 0, 10, 0, 0}), R"("type": "VEC3", "componentType": 5126, "count": 2)")
        .accessor(bytesOf<qint8>({0, 0, 0, 127, 0, 0, 127, 0}),
                  R"("type": "VEC4", "componentType": 5120, "normalized": true, "count": 2)")
        .accessor(bytesOf<float>({1, 1, 1, 2, 3, 1}), R"("type": "VEC3", "componentType": 5126, "count": 2)");
    const auto with = [&](const QByteArray& attributes) {
        return file.set(R"("nodes": [{"name": "Sign"}, {"name": "Tree", "mesh": 0, "translation": [0, 0, 5],
            "children": [0], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {)" +
                        attributes + "}}}}]");
    };
    const Package package = readWell(with(R"("TRANSLATION": 1, "ROTATION": 2, "SCALE": 3, "_ID": 1)"));

    CHECK(outline(package.scene) == "Tree(Tree Tree Sign)");
    CHECK(posedCorners(package) ==
          Corners{{0, 0, 5}, {1, 0, 5}, {0, 1, 5}, {10, 0, 5}, {8, 0, 5}, {10, -3, 5}});
    CHECK(package.made.size() == 1);
    CHECK(noticesOf(package) == "not kept: the attribute _ID");
    CHECK(mentions(errorOf(Folder().write("a.glb", with(R"("TRANSLATION": 1, "SCALE": 0)").binary())),
                   "differ in length"));
}

TEST_CASE("a node that its file hides comes in hidden") {
    Package package = readWell(
        Gltf().set(R"("nodes": [{"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}}}])"));
    CHECK(summarize(package).triangles == 0);
}

} // namespace diorama::test
