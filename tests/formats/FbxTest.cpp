// Where an FBX's meshes, lights and cameras come to lie, and which of them show.
#include "tests/formats/FbxSample.h"
#include "tests/support/Scenes.h"

#include <complex>
#include <numbers>

namespace diorama::test {
namespace {

using FbxNumbers = FbxSampleRecord::Numbers;
using FbxIndices = FbxSampleRecord::Indices;

const WorldPoints fbxTriangle{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

} // namespace

TEST_CASE("an FBX gives the same model as text and as binary, in old and new versions") {
    FbxSample file(GENERATE(from_range(fbxEncodings)));
    file.settings = {
        {"UnitScaleFactor", {2.54}}, {"UpAxis", {2}}, {"FrontAxis", {1}}, {"FrontAxisSign", {-1}}};
    const int table = file.add("Model", "Table é", "Null", 0, {{"Lcl Translation", {0, 0, 100}}});
    file.triangle("Cup", table, {{"Lcl Scaling", {100, 200, 300}}});
    const Package package = file.read();

    CHECK(outline(package.scene) == "Table é(Cup)");
    CHECK(liesAt(shownCorners(package), {{2.54, 2.54, 0}, {0, 2.54, -5.08}, {0, 10.16, 0}}));
    CHECK(noticesOf(package).empty());
}

TEST_CASE("an FBX's pivots, offsets and rotations put a mesh where the format says") {
    const auto [properties, expected] = GENERATE(table<FbxSampleProperties, WorldPoints>({
        // A quarter turn about X and then about Y, and the other way round.
        {{{"Lcl Rotation", {90, 90, 0}}}, {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}}},
        {{{"Lcl Rotation", {90, 90, 0}}, {"RotationActive", {1}}, {"RotationOrder", {3}}},
         {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}},
        {{{"Lcl Rotation", {90, 90, 0}},
          {"RotationActive", {0}},
          {"RotationOrder", {3}},
          {"PreRotation", {0, 0, 90}}},
         {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}}},
        // The order does not apply to the pre-rotation, and the post-rotation is undone first.
        {{{"PreRotation", {90, 90, 0}}, {"RotationActive", {1}}, {"RotationOrder", {5}}},
         {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}}},
        {{{"PostRotation", {90, 0, 0}}, {"Lcl Rotation", {0, 90, 0}}, {"RotationActive", {1}}},
         {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}}},
        {{{"Lcl Rotation", {0, 0, 90}}, {"RotationPivot", {1, 0, 0}}, {"RotationOffset", {0, 0, 5}}},
         {{1, 0, 5}, {0, -1, 5}, {1, -1, 6}}},
        {{{"Lcl Scaling", {3, 3, 3}},
          {"ScalingPivot", {1, 0, 0}},
          {"ScalingOffset", {0, 5, 0}},
          {"Lcl Rotation", {0, 0, 90}}},
         {{-5, 1, 0}, {-8, -2, 0}, {-5, -2, 3}}},
    }));
    FbxSample file;
    file.triangle("Vane", 0, properties);

    CHECK(liesAt(shownCorners(file.read()), expected));
}

TEST_CASE("each of FBX's rotation orders turns about its first axis first") {
    const auto [order, axes] = GENERATE(
        table<int, std::string>({{0, "xyz"}, {1, "xzy"}, {2, "yzx"}, {3, "yxz"}, {4, "zxy"}, {5, "zyx"}}));
    const glm::dvec3 degrees(20, 50, 70);
    WorldPoints expected = fbxTriangle;
    for (const char axis : axes) {
        const int about = axis - 'x';
        const std::complex<double> turn = std::polar(1.0, glm::radians(degrees[about]));
        for (glm::dvec3& point : expected) {
            const auto turned = std::complex(point[(about + 1) % 3], point[(about + 2) % 3]) * turn;
            point[(about + 1) % 3] = turned.real();
            point[(about + 2) % 3] = turned.imag();
        }
    }
    FbxSample file;
    file.triangle("Vane", 0,
                  {{"Lcl Rotation", {20, 50, 70}}, {"RotationActive", {1}}, {"RotationOrder", {order}}});

    CHECK(liesAt(shownCorners(file.read()), expected));
}

TEST_CASE("a geometric transform moves a model's own mesh, and not its child") {
    FbxSample file(GENERATE(from_range(fbxEncodings)));
    const int table = file.triangle("Table", 0,
                                    {{"GeometricTranslation", {0, 5, 0}},
                                     {"GeometricRotation", {0, 0, 90}},
                                     {"GeometricScaling", {2, 1, 1}}});
    file.triangle("Cup", table, {{"Lcl Translation", {2, 0, 0}}});

    CHECK(liesAt(shownCorners(file.read()),
                 {{0, 7, 0}, {-1, 5, 0}, {0, 5, 1}, {3, 0, 0}, {2, 1, 0}, {2, 0, 1}}));
}

TEST_CASE("a mirrored FBX mesh still faces outwards") {
    FbxSample file;
    file.triangle("Left", 0, {{"GeometricScaling", {-1, 1, 1}}},
                  {fbxSampleLayer("Normal", "AllSame", {{"Normals", {FbxNumbers{1, 0, 0}}}})});

    CHECK(liesAt(shownCorners(file.read()), {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}}));
    CHECK(firstPart(file.read()).normals.front() == glm::vec3(-1, 0, 0));
}

TEST_CASE("an FBX child takes its parent's scale in the way that it asks for") {
    const auto [inheritance, expected] = GENERATE(table<int, WorldPoints>({
        {0, {{4, 4, 0}, {3, 0, 0}, {4, 0, 1}}},
        {1, {{4, 1, 0}, {0, 0, 0}, {4, 0, 1}}},
        {2, {{4, 1, 0}, {3, 0, 0}, {4, 0, 1}}},
    }));
    FbxSample file;
    const int arm = file.add("Model", "Arm", "Null", 0, {{"Lcl Scaling", {4, 1, 1}}});
    file.triangle(
        "Hand", arm,
        {{"InheritType", {inheritance}}, {"Lcl Translation", {1, 0, 0}}, {"Lcl Rotation", {0, 0, 90}}});

    CHECK(liesAt(shownCorners(file.read()), expected));
}

TEST_CASE("an FBX model takes what it does not state from the file's template") {
    FbxSample file;
    const FbxSampleRecord defaults{
        "PropertyTemplate",
        {QByteArray("FbxNode")},
        {file.propertyList({{"RotationActive", {0}}, {"Lcl Scaling", {2, 2, 2}}})}};
    file.sections.push_back({"Definitions", {}, {{"ObjectType", {QByteArray("Model")}, {defaults}}}});
    file.triangle("Vane", 0, {{"PreRotation", {0, 90, 0}}});

    CHECK(liesAt(shownCorners(file.read()), {{2, 0, 0}, {0, 2, 0}, {0, 0, 2}}));
}

TEST_CASE("hidden FBX objects come in hidden, and a LOD group shows its first level") {
    FbxSample file(GENERATE(from_range(fbxEncodings)));
    file.triangle("Under", file.triangle("Proxy", 0, {{"Visibility", {0.0}}}));
    file.triangle("Helper", 0, {{"Show", {0}}});
    const int layered = file.triangle("Layered", 0);
    file.connect(layered, file.add("CollectionExclusive", "Layer", "DisplayLayer", 0, {{"Show", {0}}}));
    const int rig = file.triangle("Rig", 0, {{"Visibility", {0.0}}});
    file.triangle("Free", file.add("Model", "Arm", "Null", rig), {{"Visibility Inheritance", {0}}});
    file.triangle("Bound", rig);
    const int rock = file.add("Model", "Rock", "LodGroup", 0);
    for (const char* level : {"Near", "Middle", "Far"}) {
        file.triangle(level, rock);
    }
    Package package = file.read();
    QStringList shown;
    package.forEachShown([&](const Node& node, const glm::dmat4&) {
        shown += QStringList(node.kind == Kind::Mesh ? 1 : 0, node.name);
    });

    CHECK(shown.join(u' ') == "Free Near");
    CHECK(outline(package.scene) ==
          "Proxy(Under) Helper Layered Rig(Rig Arm(Free) Bound) Rock(Near Middle Far)");
}

TEST_CASE("FBX models share a geometry, and a concave polygon keeps its area") {
    FbxSample file;
    const int first = file.triangle("One", 0, {},
                                    {{"Vertices", {FbxNumbers{0, 0, 0, 2, 1, 0, 4, 0, 0, 2, 3, 0}}},
                                     {"PolygonVertexIndex", {FbxIndices{0, 1, 2, -4, 0, -2}}}});
    file.connect(first + 1, file.add("Model", "Two", "Mesh", 0, {{"Lcl Translation", {9, 0, 0}}}));
    const Package package = file.read();
    const WorldPoints corners = shownCorners(package);

    REQUIRE(corners.size() == 12);
    for (size_t corner = 0; corner < corners.size(); corner += 3) {
        CHECK(glm::cross(corners[corner + 1] - corners[corner], corners[corner + 2] - corners[corner]).z ==
              4);
    }
    CHECK(package.made.size() == 1);
    CHECK(noticesOf(package) == "not kept: points and lines");
}

TEST_CASE("an FBX mesh has the pose that its skin and blend shapes store") {
    FbxSample file;
    const int geometry = file.triangle("Arm", 0, {{"Lcl Translation", {0, 0, 7}}}) + 1;
    const int channel =
        file.add("Deformer", "Bulge", "BlendShapeChannel",
                 file.add("Deformer", "Shapes", "BlendShape", geometry), {{"DeformPercent", {50.0}}});
    file.add("Geometry", "Bulge", "Shape", channel, {},
             {{"Indexes", {FbxIndices{0}}}, {"Vertices", {FbxNumbers{2, 0, 0}}}});
    // The bone was bound where the mesh stands, and has since turned a quarter.
    const int cluster =
        file.add("Deformer", "Hold", "Cluster", file.add("Deformer", "Skin", "Skin", geometry), {},
                 {{"Indexes", {FbxIndices{0, 1}}},
                  {"Weights", {FbxNumbers{1, 1}}},
                  {"Transform", {FbxNumbers{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}}});
    file.connect(file.add("Model", "Bone", "LimbNode", 0,
                          {{"Lcl Translation", {0, 0, 7}}, {"Lcl Rotation", {0, 0, 90}}}),
                 cluster);

    CHECK(liesAt(shownCorners(file.read()), {{0, 2, 7}, {-1, 0, 7}, {0, 0, 8}}));
    CHECK(noticesOf(file.read()) == "not kept: morph targets, skins");
}

TEST_CASE("an FBX's lights and cameras come in, and face as they did") {
    FbxSample file;
    file.settings = {{"UpAxis", {2}}, {"FrontAxis", {1}}, {"FrontAxisSign", {-1}}};
    const auto addHeld = [&](const QByteArray& name, const QByteArray& kind,
                             const FbxSampleProperties& properties) {
        const int model =
            file.add("Model", name, kind, 0, {{"Lcl Translation", {0, 0, 300}}, {"Lcl Scaling", {9, 9, 9}}});
        file.add("NodeAttribute", name, kind, model, properties);
        return model;
    };
    addHeld("Sun", "Light", {{"LightType", {1}}, {"Intensity", {50.0}}});
    addHeld("Spot", "Light",
            {{"LightType", {2}},
             {"OuterAngle", {40.0}},
             {"InnerAngle", {30.0}},
             {"Color", {1, 0, 0}},
             {"DecayType", {2}},
             {"DecayStart", {200.0}}});
    addHeld("Bulb", "Light", {});
    file.add("Model", "Hood", "Null",
             addHeld("Eye", "Camera",
                     {{"ApertureMode", {3}},
                      {"FocalLength", {12.7}},
                      {"FilmWidth", {2.0}},
                      {"FilmHeight", {1.0}},
                      {"FarPlane", {5000.0}}}));
    file.connect(file.add("Model", "Target", "Null", 0, {{"Lcl Translation", {0, 800, 300}}}),
                 addHeld("Aimed", "Camera", {}), "LookAtProperty");
    file.triangle("Floor", 0, {}, {{"Vertices", {FbxNumbers{-100, -100, 0, 100, -100, 0, 0, 100, 0}}}});
    const Package package = file.read();
    const auto number = [&](const QString& name, Field field) {
        return nodeNamed(package.scene, name).get<float>(field);
    };

    CHECK(liesAt(aimOf(package, "Sun"), {{0, 3, 0}, {0, 0, 1}, {0, -1, 0}}));
    CHECK(liesAt(aimOf(package, "Eye"), {{0, 3, 0}, {1, 0, 0}, {0, 0, -1}}));
    CHECK(liesAt(aimOf(package, "Aimed"), {{0, 3, 0}, {0, 0, -1}, {0, 1, 0}}));
    CHECK(liesAt({worldMatrix(package.scene, nodeNamed(package.scene, "Hood").key)[0]}, {{9, 0, 0}}));
    CHECK(number("Sun", Field::Intensity) == Approx(std::numbers::pi / 2));
    CHECK(number("Spot", Field::Intensity) == Approx(std::numbers::pi * 2 * 2));
    CHECK(number("Bulb", Field::Intensity) == Approx(std::numbers::pi * 3 * 3));
    CHECK(number("Spot", Field::ConeAngle) == 40);
    CHECK(number("Spot", Field::ConeSoftness) == 0.25F);
    CHECK(nodeNamed(package.scene, "Spot").get<Color>(Field::Color) == Color{255, 0, 0});
    CHECK(number("Eye", Field::FieldOfView) == Approx(90));
    CHECK(number("Eye", Field::Aspect) == 2);
    CHECK(number("Eye", Field::FarClip) == 50);
}

TEST_CASE("an FBX at map coordinates keeps its millimetres, whether its vertices or its nodes are far") {
    FbxSample file;
    const int site = file.add("Model", "Site", "Null", 0);
    file.triangle("Slab", site, {},
                  {{"Vertices",
                    {FbxNumbers{500000.001, 0, 5400000, 500000.201, 0, 5400000, 500000.001, 0, 5400000.1}}}});
    file.triangle("Post", site,
                  {{"Lcl Translation", {499999.003, -0.5, 5399999.502}}, {"Lcl Scaling", {1.5, 1, 1}}});
    const Package package = file.read();

    CHECK(liesAt(shownCorners(package), {{0.001, 0, 0},
                                         {0.201, 0, 0},
                                         {0.001, 0, 0.1},
                                         {0.503, -0.5, -0.498},
                                         {-0.997, 0.5, -0.498},
                                         {-0.997, -0.5, 0.502}}));
    CHECK(mentions(noticesOf(package), "(500000, 0, 5400000)"));
    CHECK(mentions(nodeNamed(package.scene, "Site").get<Properties>(Field::Properties).toJson().toStdString(),
                   "mapOffset"));
}

TEST_CASE("an FBX's author, and a comment that names a licence, are its credit") {
    FbxSample file;
    file.header.push_back({"SceneInfo",
                           {},
                           {{"MetaData",
                             {},
                             {{"Title", {QByteArray("Vane")}},
                              {"Author", {QByteArray("Ada")}},
                              {"Comment", {QByteArray("CC BY 4.0")}}}}}});
    file.triangle("Vane", 0);

    CHECK(firstCreditOf(file.read()) == "\"Vane\", Ada, CC BY 4.0");

    for (const auto& [comment, credit] : {std::pair("© Ada", "© Ada"), {"Exported with textures", ""}}) {
        file.header = {{"SceneInfo", {}, {{"MetaData", {}, {{"Comment", {QByteArray(comment)}}}}}}};
        CHECK(firstCreditOf(file.read()) == credit);
    }
}

TEST_CASE("an FBX from before version 6 is refused with its version and what to do") {
    FbxSample file({5000, GENERATE(false, true)});
    file.triangle("Plate", 0);

    CHECK(mentions(file.error(), "a.fbx: it is an FBX of version 5.0"));
    CHECK(mentions(file.error(), "save it as FBX 2013 or later"));
}

TEST_CASE("an FBX that is cut off anywhere is refused, and one with a changed byte never crashes") {
    FbxSample file(GENERATE(from_range(fbxEncodings)));
    file.triangle("Plate", 0, {{"Lcl Rotation", {1, 2, 3}}},
                  {fbxSampleLayer("UV", "ByVertice",
                                  {{"UV", {FbxNumbers{0, 0}}}, {"UVIndex", {FbxIndices{0, 0, 0}}}})});
    const QByteArray whole = file.bytes();
    const Folder folder;
    for (qsizetype size = 0; size < whole.size() - 1; ++size) {
        CAPTURE(size);
        CHECK(errorOf(folder.write("a.fbx", whole.first(size))).starts_with("a.fbx: "));
        errorOf(folder.write("a.fbx", QByteArray(whole).replace(size, 1, size % 2 == 0 ? "9" : "\xff")));
    }
}

TEST_CASE("an inconsistent FBX is refused with the cause") {
    const auto errorWith = [](const FbxSample::Records& records, const FbxSampleProperties& properties = {}) {
        FbxSample file({7400, true});
        file.triangle("Plate", 0, properties, records);
        return file.error();
    };
    CHECK(mentions(errorWith({{"PolygonVertexIndex", {FbxIndices{0, 1, -4}}}}), "out of range"));
    CHECK(mentions(errorWith({fbxSampleLayer(
                       "UV", "ByVertice", {{"UV", {FbxNumbers{0, 0}}}, {"UVIndex", {FbxIndices{0, 0, 1}}}})}),
                   "out of range"));
    CHECK(mentions(errorWith({{"Vertices", {FbxNumbers(9, NAN)}}}), "not finite"));
    CHECK(mentions(errorWith({}, {{"Lcl Scaling", {1e300, 1, 1}}}), "not finite"));

    FbxSample cyclic;
    const int top = cyclic.triangle("Top", 0);
    cyclic.connect(top, cyclic.triangle("Bottom", top));
    CHECK(mentions(cyclic.error(), "cycle"));

    FbxSample boastful({7400, true});
    boastful.triangle("Plate", 0);
    const QByteArray huge =
        boastful.bytes().replace('d' + bytesOf<qint32>({9, 1}), 'd' + bytesOf<qint32>({2'000'000'000, 1}));
    CHECK(mentions(errorOf(Folder().write("a.fbx", huge)), "more than 300 million numbers"));
    CHECK(mentions(errorOf(Folder().write("a.fbx", QByteArray("a: {").repeated(100))),
                   "nested more than 64 deep"));
}

TEST_CASE("an FBX model that is connected to its parent twice comes in once") {
    FbxSample file(GENERATE(from_range(fbxEncodings)));
    file.connect(file.triangle("Sail", 0), 0);
    CHECK(liesAt(shownCorners(file.read()), {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}));
}

} // namespace diorama::test
