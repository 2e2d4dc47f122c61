#include "tests/formats/Placed.h"
#include "tests/support/Scenes.h"

#include <numbers>
#include <random>

namespace diorama::test {
namespace {

QByteArray daeSource(const QByteArray& id, const QByteArray& numbers, int stride = 3) {
    return "<source id='" + id + "'><float_array id='" + id + "-array'>" + numbers +
           "</float_array><technique_common><accessor source='#" + id + "-array' stride='" +
           QByteArray::number(stride) + "'/></technique_common></source>";
}

QByteArray daeFaces(const QByteArray& kind, const QByteArray& lists, const QByteArray& symbol = "front") {
    return '<' + kind + " material='" + symbol +
           "'><input offset='0' semantic='VERTEX' source='#vertices'/>" + lists + "</" + kind + '>';
}

QByteArray daeMaterial(const QByteArray& id, const QByteArray& lambert, const QByteArray& parameters = {}) {
    return "<library_materials><material id='" + id + "'><instance_effect url='#" + id +
           "-effect'/></material></library_materials>"
           "<library_effects><effect id='" +
           id + "-effect'><profile_COMMON>" + parameters + "<technique><lambert>" + lambert +
           "</lambert></technique></profile_COMMON></effect></library_effects>";
}

const QByteArray daeSail =
    "<instance_geometry url='#sail'><bind_material><technique_common><instance_material symbol='front' "
    "target='#paint'>"
    "<bind_vertex_input semantic='UVSET1' input_semantic='TEXCOORD' input_set='5'/></instance_material>"
    "<instance_material symbol='back' "
    "target='#lining'/></technique_common></bind_material></instance_geometry>";

/// It begins as one node with the triangle (1,0,0), (0,1,0), (0,0,1).
struct DaeSample {
    QByteArray asset;
    QByteArray positions = "1 0 0 0 1 0 0 0 1";
    QByteArray faces = daeFaces("triangles", "<p>0 1 2</p>");
    QByteArray libraries;
    QByteArray nodes = "<node name='Sail'>" + daeSail + "</node>";

    QByteArray bytes() const {
        return "\n<?xml version='1.0'?>\n<COLLADA xmlns='http://www.collada.org/2005/11/COLLADASchema' "
               "version='1.4.1'><asset>" +
               asset + "</asset><library_visual_scenes><visual_scene id='other'/><visual_scene id='shown'>" +
               nodes +
               "</visual_scene></library_visual_scenes><library_geometries><geometry id='sail'><mesh>" +
               daeSource("positions", positions) +
               "<vertices id='vertices'><input semantic='POSITION' source='#positions'/></vertices>" + faces +
               "</mesh></geometry></library_geometries>" + libraries +
               "<scene><instance_visual_scene url='#shown'/></scene></COLLADA>";
    }

    Package read(const Folder& folder = Folder()) const { return readWell(folder.write("a.dae", bytes())); }
    std::string error() const { return errorOf(Folder().write("a.dae", bytes())); }
};

QByteArray daeTool(const QByteArray& name) {
    return "<contributor><authoring_tool>" + name + "</authoring_tool></contributor>";
}

/// Twice the area of the triangles that face +Z, and of those that face away.
std::pair<double, double> areasAlongZ(const WorldPoints& corners) {
    std::pair<double, double> areas;
    for (size_t corner = 0; corner < corners.size(); corner += 3) {
        const double area =
            glm::cross(corners[corner + 1] - corners[corner], corners[corner + 2] - corners[corner]).z;
        (area > 0 ? areas.first : areas.second) += std::abs(area);
    }
    return areas;
}

} // namespace

TEST_CASE("a DAE comes in at its stated unit, with its stated axis up") {
    const auto [asset, expected] = GENERATE(table<QByteArray, WorldPoints>({
        {"", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        {"<unit meter='0.0254' name='inch'/><up_axis>Z_UP</up_axis>",
         {{0.0254, 0, 0}, {0, 0, -0.0254}, {0, 0.0254, 0}}},
        {"<unit meter='0,5'/><up_axis> X_UP </up_axis>", {{0, 0.5, 0}, {-0.5, 0, 0}, {0, 0, 0.5}}},
    }));

    CHECK(liesAt(shownCorners(DaeSample{asset}.read()), expected));
}

TEST_CASE("a DAE node's transforms apply in their order, and a skew is kept") {
    const auto [transforms, expected] = GENERATE(table<QByteArray, WorldPoints>({
        {"<translate>5 0 0</translate><rotate>0 0 2 90</rotate><scale>2 1 1</scale>",
         {{5, 2, 0}, {4, 0, 0}, {5, 0, 1}}},
        {"<matrix>0 -1 0 5  1 0 0 6  0 0 1 7  0 0 0 1</matrix>", {{5, 7, 7}, {4, 6, 7}, {5, 6, 8}}},
        {"<matrix>1 2 0 0  0 1 0 0  0 0 1 0  0 0 0 1</matrix>", {{1, 0, 0}, {2, 1, 0}, {0, 0, 1}}},
        {"<skew>45 0 1 0 1 0 0</skew>", {{1, 0, 0}, {1, 1, 0}, {0, 0, 1}}},
        {"<lookat>3 0 0 0 0 0 0 1 0</lookat>", {{3, 0, -1}, {3, 1, 0}, {4, 0, 0}}},
    }));
    const QByteArray content = GENERATE(false, true) ? "<node>" + daeSail + "</node>" : daeSail;
    const Package package = DaeSample{.nodes = "<node>" + transforms + content + "</node>"}.read();

    CHECK(liesAt(shownCorners(package), expected));
    CHECK(noticesOf(package).empty());
}

TEST_CASE("SketchUp's components are instances of one mesh, and its edges are left out") {
    const auto instance = [](const QByteArray& name, const QByteArray& of, const QByteArray& shift) {
        return "<node name='" + name + "'><translate>" + shift + "</translate><instance_node url='#" + of +
               "'/></node>";
    };
    DaeSample file{.libraries = "<library_nodes><node id='row' name='Row'>" +
                                instance("Left", "chair", "0 0 0") + instance("Right", "chair", "2 0 0") +
                                "</node><node id='chair' name='Chair'>" + daeSail + "</node></library_nodes>",
                   .nodes = instance("Front", "row", "0 0 0") + instance("Back", "row", "0 0 5")};
    file.faces += daeFaces("lines", "<p>0 1</p>");
    Package package = file.read();

    CHECK(outline(package.scene) ==
          "Front(Row(Left(Chair) Right(Chair))) Back(Row(Left(Chair) Right(Chair)))");
    CHECK(summarize(package).bounds.max == glm::dvec3(3, 1, 6));
    CHECK(package.made.size() == 1);
    CHECK(noticesOf(package) == "not kept: points and lines");
}

TEST_CASE("each kind of a DAE's faces covers its polygon once") {
    const QByteArray faces = GENERATE(
        daeFaces("triangles", "<p>0 1 2 0 2 3</p>"), daeFaces("polylist", "<vcount>4</vcount><p>0 1 2 3</p>"),
        daeFaces("polygons", "<p>0 1 2</p><p>0 2 3</p>"), daeFaces("trifans", "<p>0 1 2 3</p>"),
        daeFaces("tristrips", "<p>0 1 3 2</p>"));

    CHECK(
        areasAlongZ(shownCorners(DaeSample{.positions = "0 0 0 3 0 0 3 2 0 0 2 0", .faces = faces}.read())) ==
        std::pair(12.0, 0.0));
}

TEST_CASE("a DAE wall keeps its windows open, wherever they are and however they are wound") {
    std::mt19937 random(GENERATE(range(0U, 60U)));
    DaeSample file{.positions = "0 0 0 13 0 0 13 13 0 0 13 0"};
    QByteArray loops = "<p>0 1 2 3</p>";
    int corners = 4;
    double area = 13 * 13;
    for (int cell = 0; cell < 16; ++cell) {
        const int width = int(random() % 3);
        const int height = 1 + int(random() % 2);
        QByteArrayList indices;
        for (int corner = 0; width > 0 && corner < 4; ++corner) {
            const int x = 1 + cell % 4 * 3 + (corner == 1 || corner == 2 ? width : 0);
            file.positions +=
                QString(" %1 %2 0").arg(x).arg(1 + cell / 4 * 3 + corner / 2 * height).toLatin1();
            indices.insert(cell % 2 == 0 ? 0 : indices.size(), QByteArray::number(corners++));
        }
        loops += "<h>" + indices.join(' ') + "</h>";
        area -= width * height;
    }
    file.faces = daeFaces("polygons", "<ph>" + loops + "</ph>");

    CHECK(areasAlongZ(shownCorners(file.read())) == std::pair(2 * area, 0.0));
}

TEST_CASE("a DAE's colour is as on screen, and its transparency follows its mode") {
    const auto transparent = [](const QByteArray& mode, const QByteArray& color,
                                const QByteArray& amount) -> QByteArray {
        return "<transparent" + mode + "><color>" + color + "</color></transparent><transparency><float>" +
               amount + "</float></transparency>";
    };
    const auto [tool, elements, opacity] = GENERATE_COPY(table<QByteArray, QByteArray, float>({
        {"SketchUp 23.1", "", 1.0F},
        {"SketchUp 23.1", transparent(" opaque='RGB_ZERO'", "0.75 0.75 0.75 1", "1"), 0.25F},
        {"Google SketchUp 8.0", transparent(" opaque='A_ONE'", "0 0 0 0.5", "0.5"), 0.25F},
        {"Google SketchUp 6.4.112", transparent("", "1 1 1 1", "0.75"), 0.25F},
        {"Google SketchUp 6.4.112", transparent("", "1 1 1 1", "0"), 1.0F},
        {"", transparent(" opaque='A_ZERO'", "0 0 0 0.75", "1"), 0.25F},
        {"", "<transparency><float>0.25</float></transparency>", 0.25F},
    }));
    const DaeSample file{.asset = daeTool(tool),
                         .libraries =
                             daeMaterial("paint", "<diffuse><color>1 0.5 0 1</color></diffuse>" + elements)};
    const Material material = firstPart(file.read()).material;

    CHECK(hasColor(material, {1, 0.214, 0, opacity}));
    CHECK(material.alphaMode == (opacity < 1 ? AlphaMode::Blend : AlphaMode::Opaque));
}

TEST_CASE("a DAE face shows from both sides, unless the file has its other side too") {
    DaeSample file{.libraries = daeMaterial("paint", "<diffuse><color>1 0 0 1</color></diffuse>") +
                                daeMaterial("lining", "<diffuse><color>0 0 1 1</color></diffuse>")};
    CHECK(firstPart(file.read()).material.isDoubleSided);

    file.positions += ' ' + file.positions;
    file.faces += daeFaces("triangles", "<p>4 3 5</p>", "back");
    const std::vector<StoredPart> parts = partsNamed(file.read(), "Sail");
    REQUIRE(parts.size() == 2);
    CHECK(hasColor(parts[1].material, {0, 0, 1, 1}));
    CHECK(!parts[0].material.isDoubleSided);
    CHECK(!parts[1].material.isDoubleSided);
}

TEST_CASE("a DAE texture is found through its sampler, and uses the set that it is bound to") {
    const Folder folder;
    folder.write("house/red brick.png", pngRow({{200, 0, 0, 255}, {0, 0, 0, 0}}));
    const QByteArray sampler = GENERATE("<source>surface</source>", "<instance_image url='#picture'/>");
    const DaeSample file{
        .asset = daeTool("SketchUp 23.1"),
        .faces =
            daeSource("first", "0 0", 2) + daeSource("second", "9 9 0.5 0.25", 2) +
            daeFaces(
                "triangles",
                "<input offset='1' semantic='TEXCOORD' source='#first' set='2'/>"
                "<input offset='2' semantic='TEXCOORD' source='#second' set='5'/><p>0 0 1 1 0 1 2 0 1</p>"),
        .libraries = "<library_images><image "
                     "id='picture'><init_from>house/red%20brick.png</init_from></image></library_images>" +
                     daeMaterial("paint", "<diffuse><texture texture='sampler' texcoord='UVSET1'/></diffuse>",
                                 "<newparam "
                                 "sid='surface'><surface><init_from>picture</init_from></surface></"
                                 "newparam><newparam sid='sampler'><sampler2D>" +
                                     sampler + "<wrap_s>MIRROR</wrap_s></sampler2D></newparam>")};
    const StoredPart part = firstPart(file.read(folder));

    CHECK(texelsOf(file.read(folder)).front() == glm::u8vec4(200, 0, 0, 255));
    CHECK(hasColor(part.material, glm::vec4(1)));
    CHECK(part.material.alphaMode == AlphaMode::Mask);
    CHECK(part.material.texture(Slot::Color).wrapU == Wrap::Mirror);
    CHECK(part.material.texture(Slot::Color).usesSecondUvs);
    CHECK(part.secondUvs.front() == glm::vec2(0.5, 0.75));
}

TEST_CASE("a skinned DAE mesh lies where its joints hold it") {
    const DaeSample file{
        .libraries = "<library_controllers><controller id='skin'><skin source='#sail'><bind_shape_matrix>2 0 "
                     "0 0 0 2 0 0 0 0 2 0 0 0 0 1</bind_shape_matrix>"
                     "<source id='names'><Name_array>elbow</Name_array></source>" +
                     daeSource("inverses", "1 0 0 0 0 1 0 -1 0 0 1 0 0 0 0 1", 16) +
                     daeSource("weights", "1", 1) +
                     "<joints><input semantic='JOINT' source='#names'/><input semantic='INV_BIND_MATRIX' "
                     "source='#inverses'/></joints>"
                     "<vertex_weights><input semantic='JOINT' source='#names' offset='0'/><input "
                     "semantic='WEIGHT' source='#weights' offset='1'/>"
                     "<vcount>1 1 1</vcount><v>0 0 0 0 -1 "
                     "0</v></vertex_weights></skin></controller></library_controllers>",
        .nodes = "<node><translate>9 9 9</translate><instance_controller "
                 "url='#skin'><skeleton>#bone</skeleton></instance_controller></node>"
                 "<node id='bone' sid='elbow'><translate>0 4 0</translate></node>"};

    CHECK(liesAt(shownCorners(file.read()), {{2, 3, 0}, {0, 5, 0}, {0, 0, 2}}));
}

TEST_CASE("a DAE's lights, cameras and credit come in") {
    DaeSample file{
        .asset = "<contributor><author>Ada &amp; Ben</author><copyright>CC0</copyright></contributor><unit "
                 "meter='0.5'/><up_axis>Z_UP</up_axis>",
        .libraries =
            "<library_cameras><camera "
            "id='lens'><optics><technique_common><perspective><xfov>90</xfov><aspect_ratio>2</aspect_ratio>"
            "<znear>1</znear><zfar>100</zfar></perspective></technique_common></optics></camera></"
            "library_cameras>"
            "<library_lights><light id='sun'><technique_common><directional><color>2 0 "
            "0</color></directional></technique_common></light></library_lights>"};
    file.nodes += "<node name='Eye'><translate>0 0 8</translate><instance_camera url='#lens'/></node><node "
                  "name='Sun'><instance_light url='#sun'/></node>";
    const Package package = file.read();

    CHECK(liesAt(aimOf(package, "Eye"), {{0, 4, 0}, {0, -1, 0}, {0, 0, -1}}));
    CHECK(nodeNamed(package.scene, "Eye").get<float>(Field::FieldOfView) == Approx(53.1301));
    CHECK(nodeNamed(package.scene, "Eye").get<float>(Field::FarClip) == 50);
    CHECK(nodeNamed(package.scene, "Sun").get<float>(Field::Intensity) == Approx(2 * std::numbers::pi));
    CHECK(firstCreditOf(package) == "Ada & Ben, CC0");
}

TEST_CASE("a DAE at map coordinates keeps its millimetres") {
    const Package package =
        DaeSample{.asset = "<up_axis>Z_UP</up_axis>",
                  .positions = "500000.001 5400000 0 500000.201 5400000 0 500000 5400000.1 0"}
            .read();

    CHECK(liesAt(shownCorners(package), {{0.001, 0, 0}, {0.201, 0, 0}, {0, 0, -0.1}}));
}

TEST_CASE("a broken DAE is refused with its name and the cause") {
    const QByteArray whole = DaeSample().bytes();
    const Folder folder;
    for (qsizetype size = 1; size < whole.size(); size += 7) {
        CHECK(mentions(errorOf(folder.write("a.dae", whole.first(size))), "a.dae: it is cut off"));
    }
    CHECK(mentions(DaeSample{.faces = daeFaces("triangles", "<p>0 1 3</p>")}.error(), "out of range"));
    CHECK(mentions(DaeSample{.faces = daeFaces("triangles", "<p>0 1 -1</p>")}.error(), "out of range"));
    CHECK(mentions(DaeSample{.faces = daeFaces("polylist", "<vcount>3 3</vcount><p>0 1 2</p>")}.error(),
                   "fewer indices"));
    CHECK(mentions(DaeSample{.positions = "1 0 0 0 one 0 0 0 1"}.error(), "\"one\""));
    CHECK(mentions(DaeSample{.asset = "<unit meter='0'/>"}.error(), "the unit or the axes"));
    CHECK(mentions(DaeSample{.nodes = "<node id='a'><instance_node url='#a'/></node>"}.error(), "cycle"));
    CHECK(mentions(DaeSample{.nodes = "<node><instance_geometry url='#gone'/></node>"}.error(), "\"#gone\""));
    CHECK(mentions(DaeSample{.nodes = QByteArray("<node>").repeated(2000)}.error(),
                   "nested more than 1000 deep"));
}

TEST_CASE("a DAE's node or geometry may have a unit and an up axis of its own") {
    const QByteArray own = "<asset><unit meter='0.5'/><up_axis>Z_UP</up_axis></asset>";
    const DaeSample file{.asset = "<unit meter='2'/>",
                         .nodes = "<node>" + own +
                                  "<translate>2 0 4</translate><node><translate>0 2 0</translate>" + daeSail +
                                  "</node></node>"};
    CHECK(liesAt(shownCorners(file.read()), {{3, 2, -1}, {1, 4, -1}, {1, 2, 1}}));

    const QByteArray both = file.bytes().replace("<mesh>", own + "<mesh>");
    CHECK(liesAt(shownCorners(readWell(Folder().write("a.dae", both))),
                 {{1.5, 2, -1}, {1, 2, -1.5}, {1, 2.5, -1}}));
}

TEST_CASE("a DAE's names may be in Latin-1, though it does not say so") {
    const QByteArray name = GENERATE("T\xfcr", "T\xc3\xbcr");
    CHECK(outline(DaeSample{.nodes = "<node name='" + name + "'>" + daeSail + "</node>"}.read().scene) ==
          "Tür");
}

TEST_CASE("a credit keeps no folders from the author's machine") {
    const auto [stated, kept] = GENERATE(table<QByteArray, QString>({
        {R"(C:\Users\Ada Byron\ship.max CC BY/SA)", "ship.max CC BY/SA"},
        {"from /home/ada/work/ship.blend", "from ship.blend"},
        {"file:///D:/clients/ship.ma", "ship.ma"},
        {R"(\\studio\jobs\ship.ma)", "ship.ma"},
        {"see https://example.org/home/ada/licence", "see https://example.org/home/ada/licence"},
    }));
    CHECK(firstCreditOf(DaeSample{"<contributor><copyright>" + stated + "</copyright></contributor>"}.read())
              .toStdString() == kept.toStdString());
}

} // namespace diorama::test
