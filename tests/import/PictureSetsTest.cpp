// The file names here are spelled as the makers of texture packs spell them.
#include "core/import/materials/PictureSets.h"
#include "tests/support/SampleModels.h"

namespace diorama::test {
namespace {

using Maps = QMap<MapRole, QString>;

/// Their paths are cut back to the names that were given.
QList<PictureSet> setsOf(const QString& names) {
    const QString folder = "/packs/Download/";
    QStringList paths;
    for (const QString& name : names.split(u' ')) {
        paths.append(folder + name);
    }
    QList<PictureSet> sets = pictureSetsAmong(paths);
    for (PictureSet& set : sets) {
        std::ranges::for_each(set.maps, [&](QString& path) { path.remove(folder); });
        set.passedOver.replaceInStrings(folder, QString()).sort();
        set.unreadable.replaceInStrings(folder, QString());
    }
    return sets;
}

PictureSet onlySetOf(const QString& names) {
    const QList<PictureSet> sets = setsOf(names);
    REQUIRE(sets.size() == 1);
    return sets.first();
}

QStringList namesOf(const QList<PictureSet>& sets) {
    QStringList names;
    std::ranges::transform(sets, std::back_inserter(names), &PictureSet::name);
    return names;
}

} // namespace

TEST_CASE("a download from ambientCG is one material, without its preview and its height") {
    using enum MapRole;
    const PictureSet set = onlySetOf(
        "Road015A.png Road015A_1K-JPG.usdc Road015A_1K-JPG_AmbientOcclusion.jpg Road015A_1K-JPG_Color.jpg "
        "Road015A_1K-JPG_Displacement.jpg Road015A_1K-JPG_NormalDX.jpg Road015A_1K-JPG_NormalGL.jpg "
        "Road015A_1K-JPG_Metalness.jpg Road015A_1K-JPG_Opacity.jpg Road015A_1K-JPG_Roughness.jpg");
    CHECK(set.name == "Road015A");
    CHECK(set.maps.keys() ==
          QList{Color, Opacity, NormalOpenGl, NormalDirectX, Roughness, Metallic, Occlusion});
    CHECK(set.maps[Color] == "Road015A_1K-JPG_Color.jpg");
    CHECK(set.passedOver == QStringList{"Road015A.png", "Road015A_1K-JPG_Displacement.jpg"});
    CHECK(set.chosenResolution == 0);
}

TEST_CASE("a word of a Poly Haven texture's name is not taken for its suffix") {
    using enum MapRole;
    const PictureSet set = onlySetOf("textures/rusty_metal_diff_4k.jpg textures/rusty_metal_rough_4k.jpg "
                                     "textures/rusty_metal_arm_4k.jpg textures/rusty_metal_nor_gl_4k.exr");
    CHECK(set.name == "rusty metal");
    CHECK(set.maps.keys() == QList{Color, Roughness, OcclusionRoughnessMetallic});
    CHECK(set.unreadable == QStringList{"textures/rusty_metal_nor_gl_4k.exr"});
}

TEST_CASE("the names of Substance, Quixel, Unity and Unreal are known") {
    using enum MapRole;
    const auto [names, name, roles] = GENERATE(table<QString, QString, QList<MapRole>>({
        {"Lamp_Base_Color.png Lamp_Normal_DirectX.png Lamp_Mixed_AO.png Lamp_Height.png Lamp_Emissive.png",
         "Lamp",
         {Color, Emission, NormalDirectX, Occlusion}},
        {"Lamp_Base_Color.png Lamp_Base_Normal_OpenGL.png Lamp_Base_Metallic.png",
         "Lamp Base",
         {Color, NormalOpenGl, Metallic}},
        {"Lamp_BaseColor.png Lamp_Normal.png Lamp_OcclusionRoughnessMetallic.png",
         "Lamp",
         {Color, Normal, OcclusionRoughnessMetallic}},
        {"vgvlbhqn_2K_Albedo.jpg vgvlbhqn_2K_Gloss.jpg vgvlbhqn_2K_Normal_LOD0.jpg vgvlbhqn_2K_Cavity.jpg "
         "previews/vgvlbhqn_Preview.png",
         "vgvlbhqn",
         {Color, Normal, Gloss}},
        {"low_AlbedoTransparency.png low_MetallicSmoothness.png low_AO.png",
         "low",
         {Color, Occlusion, MetallicSmoothness}},
        {"RockBaseMap.tga RockMaskMap.tga", "Rock", {Color, MetallicOcclusionDetailSmoothness}},
        {"T_Sand_4K_D.TGA T_Sand_4K_N.TGA T_Sand_4K_ORDp.TGA",
         "Sand",
         {Color, NormalOfUnreal, OcclusionRoughnessHeight}},
        {"Moss/2K/albedo.png Moss/2K/normal-ogl.png", "Moss", {Color, NormalOpenGl}},
        {"wood.png wood_normal.png", "wood", {Color, Normal}},
    }));
    CAPTURE(names);
    const PictureSet set = onlySetOf(names);
    CHECK(set.name == name);
    CHECK(set.maps.keys() == roles);
}

TEST_CASE("plain pictures are a material each, whatever letter or word they end in") {
    CHECK(namesOf(setsOf("wall_a.png wall_b.png wall_c.png scrap_metal.jpg notes.txt")) ==
          QStringList{"scrap metal", "wall a", "wall b", "wall c"});
}

TEST_CASE("several materials in a folder are kept apart, and of several resolutions one is taken") {
    using enum MapRole;
    const QList<PictureSet> sets =
        setsOf("1K/Oak_Color.png 2K/Oak_Color.jpg 8K/Oak_Color.png 8K/Oak_AO.png "
               "tile_diff_1k.jpg tile_diff_4k.jpg tile_diff_4k.png Old/Oak_Color.png");
    REQUIRE(namesOf(sets) == QStringList{"Oak", "Oak", "tile"});
    CHECK(sets[0].maps == Maps{{Color, "2K/Oak_Color.jpg"}, {Occlusion, "8K/Oak_AO.png"}});
    CHECK(sets[0].chosenResolution == 2048);
    CHECK(sets[2].maps == Maps{{Color, "tile_diff_4k.png"}});
}

TEST_CASE("the search for pictures stays within its depth, follows no link to a folder, and names what is "
          "missing",
          "[posix]") {
    const Folder folder;
    const QString shallow = folder.write("Pack/1/2/3/4/a.png", "x");
    folder.write("Pack/1/2/3/4/5/b.png", "x");
    REQUIRE(QFile::link(folder.path("Pack"), folder.path("Pack/loop")));

    CHECK(filesAmong({folder.path("Pack")}).value() == QStringList{shallow});
    CHECK(filesAmong({folder.path("Gone")}).error().contains("Gone"));
    CHECK(filesAmong(QStringList(maxFilesSearchedForMaps + 1, shallow)).error().contains("more than"));
}

} // namespace diorama::test
