#include "tests/formats/Placed.h"
#include "tests/support/Scenes.h"

#include <zip.h>

namespace diorama::test {
namespace {

/// An object with the corners (1,0,0), (0,1,0) and (0,0,1), and a triangle of them for each text of
/// attributes.
QByteArray threeMfObject(const QByteArray& attributes, const QByteArrayList& triangles = {""}) {
    QByteArray object = "<object " + attributes +
                        "><mesh><vertices><vertex x='1' y='0' z='0'/><vertex x='0' y='1' z='0'/>"
                        "<vertex x='0' y='0' z='1e0'/></vertices><triangles>";
    for (const QByteArray& more : triangles) {
        object += "<triangle v1='0' v2='1' v3='2' " + more + "/>";
    }
    return object + "</triangles></mesh></object>";
}

struct ThreeMfSample {
    QByteArray attributes = "unit='meter'";
    QByteArray metadata;
    QByteArray resources = threeMfObject("id='1' name='Sail'");
    QByteArray build = "<item objectid='1'/>";
    QMap<QByteArray, QByteArray> otherFiles;

    QByteArray model() const {
        return "<model xmlns='http://schemas.microsoft.com/3dmanufacturing/core/2015/02' "
               "xmlns:m='http://schemas.microsoft.com/3dmanufacturing/material/2015/02' "
               "xmlns:p='http://schemas.microsoft.com/3dmanufacturing/production/2015/06' " +
               attributes + '>' + metadata + "<resources>" + resources + "</resources><build>" + build +
               "</build></model>";
    }

    QString write(const Folder& folder) const {
        QMap<QByteArray, QByteArray> files{
            {"3D/main part.model", model()},
            {"_rels/.rels",
             "<Relationships><Relationship Target='/a.png' Type='thumbnail'/><Relationship "
             "Target='/3D/main%20part.model' "
             "Type='http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/></Relationships>"}};
        files.insert(otherFiles);
        zip_t* archive = zip_open(qPrintable(folder.path("a.3mf")), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            zip_file_add(archive, path.constData(),
                         zip_source_buffer(archive, bytes.constData(), zip_uint64_t(bytes.size()), 0), 0);
        }
        REQUIRE(zip_close(archive) == 0);
        return folder.path("a.3mf");
    }

    Package read() const { return readWell(write(Folder())); }
    std::string error() const { return errorOf(write(Folder())); }
};

} // namespace

TEST_CASE("a 3MF comes in at its stated unit, with Z up") {
    const auto [attribute, metres] = GENERATE(table<QByteArray, double>({{"", 0.001},
                                                                         {"unit='micron'", 1e-6},
                                                                         {"unit='millimeter'", 0.001},
                                                                         {"unit='centimeter'", 0.01},
                                                                         {"unit='inch'", 0.0254},
                                                                         {"unit='foot'", 0.3048},
                                                                         {"unit='meter'", 1.0}}));

    CHECK(liesAt(shownCorners(ThreeMfSample{attribute}.read()),
                 {{metres, 0, 0}, {0, 0, -metres}, {0, metres, 0}}, metres * 1e-6));
}

TEST_CASE("a 3MF shows what its build lists, through its components' transforms") {
    ThreeMfSample file{.build = "<item objectid='2' transform='1 0 0 0 1 0 0 0 1 10 0 0'/><item objectid='1' "
                                "transform='1 0 0 2 1 0 0 0 1 0 0 0'/>"};
    file.resources += threeMfObject("id='3' name='Spare'") +
                      "<object id='2' name='Boat'><components><component objectid='1' transform='0 1 0 -1 0 "
                      "0 0 0 1 0 0 5'/></components></object>";
    const Package package = file.read();

    CHECK(outline(package.scene) == "Boat(Sail) Sail");
    CHECK(liesAt(shownCorners(package),
                 {{10, 5, -1}, {9, 5, 0}, {10, 6, 0}, {1, 0, 0}, {2, 0, -1}, {0, 1, 0}}));
}

TEST_CASE("a slicer's 3MF has its meshes in other parts, and its modifiers do not show") {
    const ThreeMfSample other{.attributes = "unit='centimeter'",
                              .resources = threeMfObject("id='1' name='Body'") +
                                           threeMfObject("id='2' name='Blocker'")};
    const ThreeMfSample file{
        .attributes = "unit='millimeter' requiredextensions='p'",
        .resources = "<object id='1'><components><component p:path='/3D/Objects/a.model' objectid='1' "
                     "transform='1 0 0 0 1 0 0 0 1 5 0 0'/>"
                     "<component p:path='/3D/Objects/a.model' objectid='2'/></components></object>",
        .otherFiles = {
            {"3D/Objects/a.model", other.model()},
            {"Metadata/model_settings.config",
             "<config><object id='1'><metadata key='name' value='Lid'/><part id='1' subtype='normal_part'/>"
             "<part id='2' subtype='support_blocker'/></object></config>"}}};

    CHECK(outline(file.read().scene) == "Lid(Body Blocker)");
    CHECK(liesAt(shownCorners(file.read()), {{0.015, 0, 0}, {0.005, 0, -0.01}, {0.005, 0.01, 0}}));
}

TEST_CASE("PrusaSlicer's modifiers and painted colours are left out, with a notice") {
    const ThreeMfSample file{
        .resources = threeMfObject("id='1'", {"slic3rpe:mmu_segmentation='4'", "", ""}),
        .otherFiles = {
            {"Metadata/Slic3r_PE_model.config",
             "<config><object id='1'><volume firstid='1' lastid='2'>"
             "<metadata key='volume_type' value='ParameterModifier'/></volume></object></config>"}}};

    CHECK(shownCorners(file.read()).size() == 3);
    CHECK(noticesOf(file.read()) == "not kept: colours painted in a slicer, a slicer's modifiers");
}

TEST_CASE("a 3MF triangle has its own material or colours, or else its object's") {
    const ThreeMfSample file{
        .resources =
            "<basematerials id='5'><base name='Red' displaycolor='#FF0000'/><base name='Glass' "
            "displaycolor='#00800040'/></basematerials>"
            "<m:colorgroup id='6'><m:color color='#0000FF'/><m:color color='#808080FF'/></m:colorgroup>" +
            threeMfObject("id='1' name='Sail' pid='5' pindex='1'", {"", "p1='0'", "pid='6' p1='0' p2='1'"})};
    const std::vector<StoredPart> parts = partsNamed(file.read(), "Sail");

    REQUIRE(parts.size() == 3);
    CHECK(hasColor(parts[0].material, {0, 0.2158, 0, 0.251}));
    CHECK(parts[0].material.alphaMode == AlphaMode::Blend);
    CHECK(parts[1].material.name == "Red");
    CHECK(hasColor(parts[2].material, glm::vec4(1)));
    REQUIRE(parts[2].colors.size() == 3);
    CHECK(parts[2].colors[1].r == Approx(0.2158 * 65535).margin(10));
    CHECK(parts[2].colors[2] == glm::u16vec4(0, 0, 65535, 65535));
}

TEST_CASE("a 3MF's one colour, mix or top layer becomes its material's colour") {
    const QByteArray group =
        GENERATE("<m:colorgroup id='7'><m:color color='#BC00BC'/></m:colorgroup>",
                 "<m:compositematerials id='7' matid='5' matindices='0 1'><m:composite values='0.2 "
                 "0.2'/></m:compositematerials>",
                 "<m:multiproperties id='7' pids='5 6'><m:multi pindices='1'/></m:multiproperties>");
    const ThreeMfSample file{.resources = "<basematerials id='5'><base displaycolor='#FF0000'/><base "
                                          "displaycolor='#0000FF'/></basematerials>"
                                          "<m:colorgroup id='6'><m:color color='#BC00BC'/></m:colorgroup>" +
                                          group + threeMfObject("id='1' pid='7' pindex='0'")};

    CHECK(glm::distance(firstPart(file.read()).material.color, {0.5, 0, 0.5, 1}) < 0.01F);
}

TEST_CASE("a 3MF's texture comes from its package") {
    ThreeMfSample file{
        .resources =
            "<m:texture2d id='4' path='/3D/Textures/red.png' tilestyleu='mirror' tilestylev='clamp'/>"
            "<m:texture2dgroup id='5' texid='4'><m:tex2coord u='0' v='0'/><m:tex2coord u='0.5' "
            "v='0.25'/></m:texture2dgroup>" +
            threeMfObject("id='1'", {"pid='5' p1='0' p2='1' p3='1'"})};
    CHECK(mentions(noticesOf(file.read()), "\"/3D/Textures/red.png\" is left out"));

    file.otherFiles = {{"3D/Textures/red.png", redPng()}};
    const StoredPart part = firstPart(file.read());
    CHECK(part.material.texture(Slot::Color) ==
          Texture{.picture = AssetName::of(redPng()), .wrapU = Wrap::Mirror, .wrapV = Wrap::Clamp});
    CHECK(part.uvs == std::vector<glm::vec2>{{0, 1}, {0.5, 0.75}, {0.5, 0.75}});
}

TEST_CASE("a 3MF's designer and licence are its credit") {
    const ThreeMfSample file{
        .metadata = "<metadata name='Title'>Sail</metadata><metadata name='Designer'>Ada</metadata>"
                    "<metadata name='Copyright'/><metadata name='LicenseTerms'>CC BY-SA</metadata>"};

    CHECK(firstCreditOf(file.read()) == "\"Sail\", Ada, CC BY-SA");
    CHECK(
        firstCreditOf(ThreeMfSample{.metadata = "<metadata name='Title'>Sail</metadata>"}.read()).isEmpty());
}

TEST_CASE("a broken 3MF is refused with its name and the cause") {
    const auto errorWith = [](const QByteArray& resources) {
        return ThreeMfSample{.resources = resources}.error();
    };
    CHECK(mentions(errorWith(threeMfObject("id='1'").replace("v3='2'", "v3='3'")),
                   "a.3mf: a vertex index is out of range"));
    CHECK(mentions(errorWith(threeMfObject("id='1'").replace("z='1e0'", "")), "lacks a number"));
    CHECK(mentions(errorWith(threeMfObject("id='2'")), "the object \"1\""));
    CHECK(mentions(errorWith("<object id='1'><components><component objectid='1'/></components></object>"),
                   "cycle"));
    CHECK(mentions(errorWith("<m:multiproperties id='2' pids='2'><m:multi/></m:multiproperties>" +
                             threeMfObject("id='1' pid='2'")),
                   "cycle"));
    CHECK(mentions(errorWith("<m:colorgroup id='2'><m:color color='#000000'/></m:colorgroup>" +
                             threeMfObject("id='1' pid='2' pindex='1'")),
                   "out of range"));
    CHECK(mentions(ThreeMfSample{.attributes = "unit='cubit'"}.error(), "the unit"));
    CHECK(mentions(ThreeMfSample{.attributes = "xmlns:b='urn:beams' requiredextensions='p b'"}.error(),
                   "(urn:beams)"));
    CHECK(mentions(ThreeMfSample{.build = "<item objectid='1' p:path='/gone.model'/>"}.error(),
                   "\"/gone.model\" is missing"));
    CHECK(mentions(ThreeMfSample{.build = "<item objectid='1' transform='1 0 0'/>"}.error(), "needs 12"));
    CHECK(mentions(
        ThreeMfSample{.otherFiles = {{"3D/main part.model", ThreeMfSample().model().left(450)}}}.error(),
        "cut off"));
    const Folder folder;
    ThreeMfSample().write(folder);
    CHECK(mentions(errorOf(folder.write("b.3mf", folder.read("a.3mf").chopped(30))), "b.3mf: "));
}

TEST_CASE("a 3MF may have decimal commas") {
    const ThreeMfSample file{.resources = "<m:texture2d id='2' path='/a.png'/><m:texture2dgroup id='3' "
                                          "texid='2'><m:tex2coord u='0,5' v='0,25'/></m:texture2dgroup>" +
                                          threeMfObject("id='1' pid='3'").replace("x='1'", "x='1,5'"),
                             .otherFiles = {{"a.png", redPng()}}};
    const StoredPart part = firstPart(file.read());

    CHECK(part.positions[0] == glm::vec3(1.5, 0, 0));
    CHECK(part.uvs[0] == glm::vec2(0.5, 0.75));
}

TEST_CASE("a 3MF's groups cannot mix each other without end") {
    const ThreeMfSample file{.resources =
                                 "<basematerials id='2' matid='3' matindices='0'><composite/></basematerials>"
                                 "<m:colorgroup id='3' matid='2' matindices='0'><composite/></m:colorgroup>" +
                                 threeMfObject("id='1' pid='2'")};
    CHECK(mentions(noticesOf(file.read()), "of an unknown kind"));
}

TEST_CASE("a notice says that a slicer's filaments give no colours") {
    const QByteArray path = GENERATE("Metadata/Slic3r_PE.config", "Metadata/project_settings.config");
    CHECK(noticesOf(ThreeMfSample{.otherFiles = {{path, "filament_colour"}}}.read()) ==
          "not kept: the colours of a slicer's filaments");
}

} // namespace diorama::test
