#include "core/evaluate/Evaluator.h"
#include "core/formats/TexturePixels.h"
#include "core/formats/land/HeightDecoder.h"
#include "core/formats/thumbnail/Thumbnail.h"
#include "core/import/land/HeightPictures.h"
#include "core/import/land/LandAround.h"
#include "tests/formats/Placed.h"
#include "tests/support/Land.h"
#include "tests/support/Scenes.h"

#include <glm/gtc/color_space.hpp>

#include <set>

namespace diorama::test {
namespace {

constexpr Key clayKey{1};
constexpr Key laneKey{600};

/// A green meadow of four chunks, with a dab of red clay in the middle of it.
struct PaintedMeadow {
    PaintedMeadow() {
        put(Node{clayKey, Kind::Material, "Clay"}.with(Field::Color, Color::fromRgb(0xff0000)));
        put(flatTerrain(128).with(Field::Color, Color::fromRgb(0x00ff00)));
        put(strokeOn(501, "paint", {{0, 0}}, 20).with(Field::Material, clayKey));
    }

    void put(const Node& node) { package.scene.put(share(node)); }
    void set(Key key, Field field, const Value& value) { put(package.scene.find(key)->with(field, value)); }
    AssetName store(const QByteArray& picture) {
        package.made.insert(AssetName::of(picture), picture);
        return AssetName::of(picture);
    }
    void addRoad() {
        const Node road = Node{laneKey, Kind::Path, "Lane"}
                              .with(Field::Carries, QString("road"))
                              .with(Field::FollowsGround, true)
                              .with(Field::LevelsGround, true);
        for (const NodeRef& node : pathThrough(road, {{-50, 0, 3}, {50, 0, 3}})) {
            put(*node);
        }
    }
    Package exported(const QString& name) {
        Package copy = package;
        REQUIRE(writePackage(folder.path(name), copy));
        notices = copy.notices;
        return readWell(folder.path(name));
    }

    Folder folder;
    Package package;
    QStringList notices;
};

/// Calls `visit(place, linearColor)` for each vertex, with the nearest texel of its picture.
void forEachGroundColor(Package package, const std::function<void(glm::vec3, glm::vec3)>& visit) {
    package.forEachShown([&](const Node& node, const glm::dmat4&) {
        const StoredMesh* mesh = package.mesh(node);
        for (const StoredPart& part : mesh ? mesh->parts : std::vector<StoredPart>()) {
            const AssetName picture = part.material.texture(Slot::Color).picture;
            const TexturePixels pixels = picture.isNull()
                                             ? TexturePixels{{1, 1}, {glm::u8vec4(255)}}
                                             : TexturePixels::decode(package.picture(picture)).value();
            const glm::vec2 size(pixels.size.width(), pixels.size.height());
            for (size_t index = 0; index < part.positions.size(); ++index) {
                const glm::uvec2 texel(glm::fract(picture.isNull() ? glm::vec2(0) : part.uvs[index]) * size);
                const glm::vec3 texelColor(pixels.values.at(texel.y * size_t(size.x) + texel.x));
                visit(part.positions[index],
                      glm::vec3(part.material.color) * glm::convertSRGBToLinear(texelColor / 255.0F) *
                          (part.colors.empty() ? glm::vec3(1) : glm::vec3(part.colors[index]) / 65535.0F));
            }
        }
    });
}

std::set<std::array<long, 3>> millimetresOf(const WorldPoints& points) {
    std::set<std::array<long, 3>> rounded;
    for (glm::dvec3 point : points) {
        rounded.insert({std::lround(point.x * 1e3), std::lround(point.y * 1e3), std::lround(point.z * 1e3)});
    }
    return rounded;
}

} // namespace

TEST_CASE("exported ground has the colours of its paint, as vertex colours or as a picture") {
    const QString name = GENERATE("a.glb", "a.obj");
    const bool hasPicture = GENERATE(false, true);
    CAPTURE(name, hasPicture);
    PaintedMeadow field;
    // The picture is half as bright as white.
    const float clay = hasPicture ? 0.503F : 1;
    if (hasPicture) {
        field.set(clayKey, Field::Texture,
                  field.store(TexturePixels{{1, 1}, {{188, 188, 188, 255}}}.toPng()));
    }
    const Package read = field.exported(name);

    float worst = 0;
    forEachGroundColor(read, [&](glm::vec3 place, glm::vec3 color) {
        const float within = std::max(1 - (place.x * place.x + place.z * place.z) / 400, 0.0F);
        const float share = within * within;
        worst = std::max(worst, glm::distance(color, glm::vec3(clay * share, 1 - share, 0)));
    });
    CHECK(worst < (hasPicture ? 0.04F : 0.01F));
    CHECK(shownCorners(read).size() == size_t{128} * 128 * 6);
    CHECK(field.notices.isEmpty());
}

TEST_CASE("ground that one material covers goes out with that material itself") {
    PaintedMeadow field;
    field.set(clayKey, Field::Texture, field.store(redPng()));
    field.set(clayKey, Field::TextureScale, glm::vec2(0.25));
    field.set(meadow, Field::HighMaterial, clayKey);
    field.set(meadow, Field::HighAbove, -10.0F);
    field.put(box(700, "Brick").with(Field::Material, clayKey));
    const Package read = field.exported("a.gltf");

    const QJsonDocument json = QJsonDocument::fromJson(field.folder.read("a.gltf"));
    CHECK(json["materials"].toArray().size() == 1);
    CHECK(json["images"].toArray().size() == 1);
    const StoredPart part = partsNamed(read, "Chunk 1 0").at(0);
    CHECK(part.material.name == "Clay");
    CHECK(std::ranges::equal(part.positions, part.uvs, [](glm::vec3 place, glm::vec2 uv) {
        return uv == glm::vec2(place.x, place.z) / 4.0F;
    }));
}

TEST_CASE("every format has the same land, and no word of strokes") {
    PaintedMeadow field;
    field.put(strokeOn(502, "raise", {{0, 0}, {20, 0}}, 20));
    field.put(strokeOn(503, "lower", {{0, 0}}).with(Field::Visible, false));
    field.addRoad();
    const WorldPoints plain = shownCorners(field.exported("a.stl"));
    const auto volumeUnder = [](const WorldPoints& corners) {
        double sum = 0;
        for (size_t first = 0; first < corners.size(); first += 3) {
            sum += glm::dot(corners[first], glm::cross(corners[first + 1], corners[first + 2])) / 6;
        }
        return sum;
    };
    for (const char* name : {"a.glb", "a.obj"}) {
        const WorldPoints corners = shownCorners(field.exported(name));
        CHECK(corners.size() == plain.size());
        CHECK(std::abs(volumeUnder(corners) / volumeUnder(plain) - 1) < 1e-5);
        CHECK(field.notices.isEmpty());
    }
    CHECK(!field.folder.read("a.glb").contains("Stroke"));
}

TEST_CASE("a terrain or a road that is exported alone keeps the shape that the other gave it") {
    PaintedMeadow field;
    field.put(strokeOn(502, "raise", {{0, 0}, {20, 0}}, 20));
    field.addRoad();
    const Scene whole = field.package.scene;
    const WorldPoints together = shownCorners(field.exported("a.glb"));

    WorldPoints apart;
    for (Key key : {meadow, laneKey}) {
        field.package.scene = selectionToExport(shownScene(whole), whole, {key});
        std::ranges::copy(shownCorners(field.exported("b.glb")), std::back_inserter(apart));
        CHECK(field.notices.isEmpty());
    }
    CHECK(apart.size() == together.size());
    CHECK((millimetresOf(apart) == millimetresOf(together)));
}

TEST_CASE("a thumbnail shows a terrain's paint") {
    PaintedMeadow field;
    field.package.evaluate();
    const TexturePixels pixels = TexturePixels::decode(thumbnailOf(field.package, 64)).value();
    const auto has = [&](int channel) {
        return std::ranges::any_of(pixels.values, [&](glm::u8vec4 value) {
            return value.a == 255 && value[channel] > value[1 - channel] + 50;
        });
    };
    CHECK(has(0));
    CHECK(has(1));
}

TEST_CASE("a terrain that is made from another's height picture has its heights") {
    PaintedMeadow field;
    field.set(meadow, Field::Extent, glm::vec2(128, 70));
    const Node bare = *field.package.scene.find(meadow);
    field.set(meadow, Field::Relief, 12.0F);
    field.put(strokeOn(502, "lower", {{-40, 0}, {20, 9}}, 60));
    field.addRoad();
    const Scene shown = shownScene(field.package.scene);
    const ExportedHeights heights = exportedHeightsOf(*shown.find(meadow)).value();

    field.package.scene = sceneOf(
        {bare.with(Field::HeightPicture, field.store(heights.png)).with(Field::Relief, heights.relief)});
    field.package.evaluate();
    const Ground before = groundIn(shown);
    const Ground after = groundIn(field.package.scene);
    float worst = 0;
    before.grid.all().forEach([&](glm::ivec2 sample) {
        worst = std::max(worst, std::abs(after.height(sample) + heights.lowest - before.height(sample)));
    });
    CHECK(heights.lowest < 0);
    CHECK(worst < heights.relief / 65535);
    CHECK(decodeHeights(heights.png).value().size == glm::ivec2(129, 71));
}

TEST_CASE("a height picture that cannot be read is an error, and is never exported as flat ground") {
    PaintedMeadow field;
    const QByteArray png = exportedHeightsOf(*shownScene(field.package.scene).find(meadow)).value().png;
    QByteArray flipped = png;
    flipped[png.size() - 18] = char(~png[png.size() - 18]);
    const auto errorFor = [](const QByteArray& bytes) {
        const Result<HeightPicture> picture = decodeHeights(bytes);
        return picture ? "no error" : picture.error().toStdString();
    };
    CHECK(mentions(errorFor(flipped), "damaged"));
    CHECK(mentions(errorFor(png.chopped(20)), "cut off"));
    CHECK(mentions(errorFor("heights"), "not a PNG"));
    CHECK(
        mentions(errorFor(TexturePixels{{8194, 1}, std::vector<glm::u8vec4>(8194)}.toPng()), "at most 8193"));

    field.set(meadow, Field::HeightPicture, field.store(flipped));
    field.package.evaluate();
    CHECK(!exportedHeightsOf(*field.package.scene.find(meadow)));
}

} // namespace diorama::test
