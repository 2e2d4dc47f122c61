#include "tests/formats/PlainModels.h"

namespace diorama::test {
namespace {

using Texels = std::vector<glm::u8vec4>;

/// A tile, and the pictures that its material may name.
struct MtlFolder : Folder {
    MtlFolder() {
        write("leaf.png", pngRow({{10, 200, 30, 255}, {20, 100, 40, 255}}));
        write("cut leaf.png", pngRow({{10, 200, 30, 0}, {20, 100, 40, 255}}));
        write("mask.png", pngRow({{0, 0, 0, 255}, {255, 255, 255, 255}}));
        write("grey.png", pngRow({{128, 128, 128, 255}}));
        write("normals.png", pngRow({{128, 128, 255, 255}, {180, 128, 240, 255}}));
    }

    Package read(const QByteArray& statements, const QByteArray& title = {}) const {
        write("m.mtl", title + "\nnewmtl m\n" + statements);
        return readWell(write("tile.obj", tileObj));
    }

    Material material(const QByteArray& statements, const QByteArray& title = {}) const {
        return firstPart(read(statements, title)).material;
    }
};

} // namespace

TEST_CASE("a texture is tiled and offset as its options say, wherever they stand") {
    const QByteArray statement = GENERATE(
        "map_Kd -s 4 2 1 -o 0.25 0.5 0 cut leaf.png", "map_Kd -o 0.25 0.5 -s 4 2 cut leaf.png",
        "MAP_KD cut leaf.png -s 4 2 -o .25 .5", "map_Kd -s 4,0 2,0 -o 0,25 0,5 \"cut leaf.png\" # the leaf",
        "map_Kd -blendu on -mm 0 1 -s 4 2 -t 0 0 0 -texres 512 -o 0.25 0.5 -cc off \\\n cut leaf.png");
    CAPTURE(statement);
    const Texture texture = MtlFolder().material(statement).texture(Slot::Color);

    CHECK_FALSE(texture.picture.isNull());
    // The file's (0.5, 0.25) goes to (2.25, 1), counted from the bottom. We count from the top.
    CHECK(texture.matrix() * glm::vec3(0.5, 0.75, 1) == glm::vec3(2.25, 0, 1));
    CHECK(texture.scale == glm::vec2(4, 2));
    CHECK(texture.wrapU == Wrap::Repeat);
}

TEST_CASE("a texture may be clamped, and tiled in one direction") {
    const Texture texture = MtlFolder().material("map_Kd -clamp on -s 3 leaf.png").texture(Slot::Color);

    CHECK(texture.scale == glm::vec2(3, 1));
    CHECK(texture.wrapU == Wrap::Clamp);
    CHECK(texture.wrapV == Wrap::Clamp);
}

TEST_CASE("an opacity map becomes the alpha of the colour texture") {
    const MtlFolder folder;
    const QByteArray statements =
        GENERATE("map_Kd leaf.png\nmap_d mask.png", "map_Kd leaf.png\nmap_d cut leaf.png",
                 "map_Kd cut leaf.png\nmap_d cut leaf.png", "map_Kd leaf.png\nmap_d -imfchan g mask.png");
    CAPTURE(statements);

    CHECK(texelsOf(folder.read(statements)) == Texels{{10, 200, 30, 0}, {20, 100, 40, 255}});
    CHECK(folder.material(statements).alphaMode == AlphaMode::Mask);
    CHECK(folder.read(statements).made.size() == 2);
}

TEST_CASE("an opacity map may be alone, soft, of another size, or tiled differently") {
    const MtlFolder folder;
    CHECK(texelsOf(folder.read("Kd 1 0 0\nmap_d mask.png")) ==
          Texels{{255, 255, 255, 0}, {255, 255, 255, 255}});
    CHECK(folder.material("Kd 1 0 0\nmap_d mask.png").color == glm::vec4(1, 0, 0, 1));

    CHECK(texelsOf(folder.read("map_Kd leaf.png\nmap_d grey.png")) ==
          Texels{{10, 200, 30, 128}, {20, 100, 40, 128}});
    CHECK(folder.material("map_Kd leaf.png\nmap_d grey.png").alphaMode == AlphaMode::Blend);

    const QByteArray tiled = "map_Kd -s 2 1 leaf.png\nmap_d mask.png";
    CHECK(texelsOf(folder.read(tiled)) ==
          Texels{{10, 200, 30, 0}, {20, 100, 40, 0}, {10, 200, 30, 255}, {20, 100, 40, 255}});
    CHECK(folder.material(tiled).texture(Slot::Color).scale == glm::vec2(1));

    CHECK(folder.material("map_Kd leaf.png\nmap_d leaf.png").alphaMode == AlphaMode::Opaque);
    CHECK(folder.material("map_Kd leaf.png\nmap_d gone.png").alphaMode == AlphaMode::Opaque);
}

TEST_CASE("a normal map is found under any of its keywords") {
    const QByteArray keyword =
        GENERATE("norm", "map_Kn", "map_normal", "bump", "map_Bump", "map_bump", "map_Disp");
    CAPTURE(keyword);
    const Package package = MtlFolder().read(keyword + " -bm 0.5 normals.png");

    CHECK(texelsOf(package, Slot::Normal) == Texels{{128, 128, 255, 255}, {180, 128, 240, 255}});
    CHECK(firstPart(package).material.normalScale == 0.5F);
    CHECK(noticesOf(package).empty());
}

TEST_CASE("a map of heights is not taken for one of normals") {
    const Package package =
        MtlFolder().read(QByteArray("bump ") + GENERATE("grey.png", "mask.png", "leaf.png"));

    CHECK(texelsOf(package, Slot::Normal).empty());
    CHECK(noticesOf(package) == "not kept: height maps");
}

TEST_CASE("maps of roughness and metallic become the green and blue of one texture") {
    const MtlFolder folder;
    const Texels both{{255, 0, 128, 255}, {255, 255, 128, 255}};

    CHECK(texelsOf(folder.read("map_Pr mask.png\nmap_Pm grey.png"), Slot::MetallicRoughness) == both);
    CHECK(texelsOf(folder.read("map_Ns mask.png\nmap_refl grey.png", "# Blender 3.4.1 MTL File: 'None'"),
                   Slot::MetallicRoughness) == both);
    CHECK(folder.material("Pr 0.2\nPm 0.25\nmap_Pr mask.png").roughness == 1);
    CHECK(folder.material("Pr 0.2\nPm 0.25\nmap_Pr mask.png").metallic == 0.25F);
    CHECK(noticesOf(folder.read("map_Ns mask.png")) == "not kept: specular maps");
}

TEST_CASE("a material's numbers are read as each exporter means them") {
    const MtlFolder folder;
    const auto [statements, opacity] =
        GENERATE(table<QByteArray, float>({{"d 0.25", 0.25F},
                                           {"Tr 0.75", 0.25F},
                                           {"d 0.25\nTr 0.25", 0.25F},
                                           {"d -halo 0.25", 0.25F},
                                           {"illum 4\nTf 0.25 0.25 0.25", 0.25F},
                                           {"illum 4\nTf 1 1 1", 1.0F},
                                           {"Tr 1", 1.0F}}));
    CAPTURE(statements);
    CHECK(folder.material(statements + "\nKd 0.5 # grey").color == glm::vec4(0.5, 0.5, 0.5, opacity));

    // Blender writes 1000 (1 - roughness)², and a metal's share as the ambient colour.
    const Material metal =
        folder.material("Ns 250\nKa 0.75 0.75 0.75\nillum 3", "# Blender MTL File: 'a.blend'");
    CHECK(metal.roughness == 0.5F);
    CHECK(metal.metallic == 0.75F);
}

TEST_CASE("an OBJ may name several MTL files, and their textures lie beside them") {
    const Folder folder;
    folder.write("first one.mtl", "newmtl other\n");
    folder.write("looks/deep/second.mtl", "newmtl M\nmap_Kd red.png\n");
    folder.write("looks/deep/red.png", redPng());
    const QByteArray obj = QByteArray(tileObj).replace("m.mtl", "first one.mtl looks\\deep\\second.mtl");
    const Package package = readWell(folder.write("a.obj", obj));

    CHECK(firstPart(package).material.texture(Slot::Color).picture == AssetName::of(redPng()));
    CHECK(noticesOf(package).empty());
}

TEST_CASE("a missing picture leaves a material neither black nor glowing") {
    const MtlFolder folder;
    CHECK(folder.material("Kd 0 0 0\nmap_Kd gone.png").color.r > 0.5F);
    CHECK(folder.material("Kd 0 0 0").color.r == 0);
    CHECK(folder.material("Ke 1 1 1\nmap_Ke gone.png").emission == glm::vec3(0));
    CHECK(folder.material("Ke 1 1 1").emission == glm::vec3(1));
}

TEST_CASE("one picture may hold roughness and metallic in the channels that an MTL names") {
    CHECK(texelsOf(MtlFolder().read("map_Pr -imfchan r leaf.png\nmap_Pm -imfchan g leaf.png"),
                   Slot::MetallicRoughness) == Texels{{255, 10, 200, 255}, {255, 20, 100, 255}});
}

} // namespace diorama::test
