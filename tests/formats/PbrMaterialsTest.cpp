#include "core/formats/pbr/PbrMaterials.h"
#include "core/authoring/materials/GridMaterials.h"
#include "core/formats/TexturePixels.h"
#include "tests/support/SampleModels.h"

namespace diorama::test {
namespace {

using Rgba = std::array<int, 4>;

TexturePixels filledWith(glm::u8vec4 value, int side = 2) {
    return {{side, side}, std::vector(size_t(side) * size_t(side), value)};
}

TexturePixels greyOf(int value, int side = 2) {
    return filledWith({value, value, value, 255}, side);
}

/// A round hill. In glTF's convention green is brightest on the side that faces the top of the picture.
TexturePixels hillNormals(bool isDirectX) {
    constexpr int side = 32;
    TexturePixels pixels{{side, side}};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::vec2 outwards = glm::vec2(column - side / 2, side / 2 - row) / 6.0F;
            const glm::vec3 normal =
                glm::normalize(glm::vec3(outwards * std::exp(-glm::dot(outwards, outwards)) * 2.0F, 1));
            const glm::u8vec3 value(glm::round(normal * 127.5F + 127.5F));
            pixels.values.emplace_back(value.r, isDirectX ? 255 - value.g : value.g, value.b, 255);
        }
    }
    return pixels;
}

struct TexturePack {
    AssetName add(const QString& name, const TexturePixels& pixels) const {
        folder.write("Pack/" + name + ".png", pixels.toPng());
        return AssetName::of(pixels.toPng());
    }

    Result<ImportedMaterials> readAll() {
        const auto store = [this](QByteArrayView picture) -> Result<AssetName> {
            stored.insert(AssetName::of(picture), picture.toByteArray());
            return AssetName::of(picture);
        };
        return readPbrMaterials({folder.path("Pack")}, store, [](double) {});
    }

    void read() {
        const Result<ImportedMaterials> made = readAll();
        REQUIRE(made);
        REQUIRE(made->materials.size() == 1);
        material = *made->materials.first();
        notices = made->notices.join(u'\n');
        CHECK(check(material));
    }

    TexturePixels pixelsOf(Field field) const {
        return TexturePixels::decode(stored.value(material.get<AssetName>(field))).value();
    }

    Rgba lastPixelOf(Field field) const {
        const glm::u8vec4 value = pixelsOf(field).values.back();
        return {value.r, value.g, value.b, value.a};
    }

    Folder folder;
    QHash<AssetName, QByteArray> stored;
    Node material;
    QString notices;
};

} // namespace

TEST_CASE_METHOD(TexturePack, "separate maps of any size go into green for roughness and blue for metal") {
    const AssetName color = add("Iron_Color", greyOf(90));
    const AssetName occlusion = add("Iron_AO", greyOf(220));
    GENERATE(true, false) ? add("Iron_Roughness", greyOf(55)) : add("Iron_Gloss", greyOf(200));
    add("Iron_Metalness", greyOf(240, 4));
    add("Iron_Displacement", greyOf(1));
    read();

    CHECK(material.name == "Iron");
    CHECK(material.get<AssetName>(Field::Texture) == color);
    CHECK(material.get<AssetName>(Field::OcclusionTexture) == occlusion);
    CHECK(lastPixelOf(Field::MetallicRoughnessTexture) == Rgba{255, 55, 240, 255});
    CHECK(pixelsOf(Field::MetallicRoughnessTexture).size == QSize(4, 4));
    CHECK(material.get<Color>(Field::Color) == Color::fromRgb(0xffffff));
    CHECK(material.get<float>(Field::Metallic) == 1);
    CHECK(material.get<float>(Field::Roughness) == 1);
    CHECK(material.get<QString>(Field::Tiling) == "metre");
    CHECK(notices.contains("Iron_Displacement.png"));
}

TEST_CASE_METHOD(TexturePack, "a picture that is packed as glTF's is used as it is") {
    const auto [suffix, metallic] = GENERATE(table<QString, float>({{"ORM", 1}, {"arm", 1}, {"ORDp", 0}}));
    add("Iron_diff", greyOf(90));
    const AssetName packed = add("Iron_" + suffix, filledWith({10, 20, 30, 255}));
    read();

    CHECK(material.get<AssetName>(Field::MetallicRoughnessTexture) == packed);
    CHECK(material.get<AssetName>(Field::OcclusionTexture) == packed);
    CHECK(material.get<float>(Field::Metallic) == metallic);
}

TEST_CASE_METHOD(TexturePack, "pictures that are packed in another order are repacked") {
    const auto [suffix, wanted] = GENERATE(table<QString, Rgba>({
        {"MetallicSmoothness", {255, 215, 10, 255}},
        {"MaskMap", {20, 215, 10, 255}},
        {"RMA", {30, 10, 20, 255}},
        {"MRAO", {30, 20, 10, 255}},
    }));
    add("Iron_" + suffix, filledWith({10, 20, 30, 40}));
    read();

    CHECK(lastPixelOf(Field::MetallicRoughnessTexture) == wanted);
    CHECK(material.has(Field::OcclusionTexture) == (wanted[0] != 255));
}

TEST_CASE_METHOD(TexturePack, "a normal map ends up as OpenGL's, whether its name or only its slopes tell") {
    const auto [suffix, isDirectX] = GENERATE(table<QString, bool>({{"NormalGL", false},
                                                                    {"nor_dx", true},
                                                                    {"Normal", false},
                                                                    {"Normal", true},
                                                                    {"N", false},
                                                                    {"N", true}}));
    CAPTURE(suffix, isDirectX);
    add("Hill_" + suffix, hillNormals(isDirectX));
    read();

    CHECK((pixelsOf(Field::NormalTexture).values == hillNormals(false).values));
}

TEST_CASE_METHOD(TexturePack, "the OpenGL normal map is preferred") {
    add("Hill_NormalDX", greyOf(3));
    const AssetName wanted = add("Hill_NormalGL", hillNormals(false));
    read();

    CHECK(material.get<AssetName>(Field::NormalTexture) == wanted);
    CHECK(stored.size() == 1);
}

TEST_CASE_METHOD(TexturePack, "opacity goes into the colour's alpha") {
    const auto [last, others, mode] =
        GENERATE(table<int, int, QString>({{0, 255, "mask"}, {100, 100, "blend"}, {255, 255, "opaque"}}));
    TexturePixels opacity = greyOf(others);
    opacity.values.back() = {last, last, last, 255};
    add("Leaf_Color", filledWith({1, 200, 3, 255}));
    add("Leaf_Opacity", opacity);
    read();

    CHECK(lastPixelOf(Field::Texture) == Rgba{1, 200, 3, last});
    CHECK(material.get<QString>(Field::AlphaMode) == mode);
}

TEST_CASE_METHOD(TexturePack,
                 "a damaged picture is named and left out, and with no other there is no material") {
    folder.write("Pack/Iron_Roughness.png", greyOf(1).toPng().left(50));
    CHECK(readAll().error().contains("Iron_Roughness.png"));

    add("Iron_Color", greyOf(90));
    read();
    CHECK(notices.contains("Iron_Roughness.png"));
    CHECK_FALSE(material.has(Field::MetallicRoughnessTexture));
    CHECK_FALSE(material.has(Field::Roughness));
}

TEST_CASE_METHOD(TexturePack, "a folder of too many materials is refused") {
    for (int number = 0; number < 65; ++number) {
        add(QString("Tile%1_Color").arg(number), greyOf(number));
    }
    CHECK(readAll().error().contains("the limit is 64"));
    CHECK(stored.isEmpty());
}

TEST_CASE("the grid picture has the name that scene files know it by, and lines where the manual says") {
    CHECK(AssetName::of(gridPicture()).toString() == "f0ac730426457426ac067ee35cacaeff8d8243c357340952");
    const TexturePixels grid = TexturePixels::decode(gridPicture()).value();
    REQUIRE(grid.size == QSize(400, 400));
    const auto shadeAt = [&](size_t centimetres) { return grid.values[20 * 400 + centimetres * 4].r; };
    CHECK(shadeAt(0) < shadeAt(10));
    CHECK(shadeAt(10) < shadeAt(55));
    CHECK(shadeAt(55) < shadeAt(5));
}

} // namespace diorama::test
