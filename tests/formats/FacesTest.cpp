#include "core/formats/Summary.h"
#include "core/formats/faces/Triangulation.h"
#include "tests/formats/PlainModels.h"
#include "tests/support/Scenes.h"

#include <QtEndian>
#include <glm/gtc/quaternion.hpp>

#include <numbers>
#include <random>

namespace diorama::test {
namespace {

Package readText(const QString& name, const QByteArray& bytes, const FormatOptions& options = {}) {
    return readWell(Folder().write(name, bytes), options);
}

/// The attribute at each corner of each triangle.
template <typename Value>
std::vector<Value> atEachCorner(const StoredPart& part, const std::vector<Value>& values) {
    std::vector<Value> corners;
    for (quint32 index : part.indices) {
        corners.push_back(values.at(index));
    }
    return corners;
}

const QByteArray roofVertices = "v -1 0 0\nv -1 0 1\nv 0 1 1\nv 0 1 0\nv 1 0 1\nv 1 0 0\n";
const QByteArray squarePlyStart =
    "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n";
const QByteArray squarePlyVertices = "end_header\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
constexpr glm::u16vec4 fullRed(65535, 0, 0, 65535);
constexpr glm::u16vec4 fullBlue(0, 0, 65535, 65535);

} // namespace

TEST_CASE("the triangles of a concave face cover it once, and none is turned over") {
    std::mt19937 random(GENERATE(range(0U, 40U)));
    const int count = 4 + int(random() % 40);
    // A star about the origin, whose area is that of its slices.
    std::vector<double> radii;
    std::vector<glm::dvec3> corners;
    const double slice = 2 * std::numbers::pi / count;
    const glm::dquat turn = glm::normalize(glm::dquat(1, int(random() % 9) - 4, int(random() % 9) - 4, 0));
    double area = 0;
    for (int index = 0; index < count; ++index) {
        radii.push_back(1 + double(random() % 9));
        corners.push_back(turn * glm::dvec3(std::cos(index * slice), std::sin(index * slice), 0) *
                          radii.back());
    }
    for (size_t index = 0; index < radii.size(); ++index) {
        area += radii[index] * radii[(index + 1) % radii.size()] * std::sin(slice) / 2;
    }

    std::vector<quint32> indices;
    triangulate(corners, indices);

    REQUIRE(indices.size() == size_t(count - 2) * 3);
    for (size_t first = 0; first < indices.size(); first += 3) {
        const auto at = [&](size_t corner) { return corners[indices[first + corner]]; };
        area -= glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
    }
    CHECK(std::abs(area) < 1e-9);
}

TEST_CASE("a wall's window stays open where one face runs round both") {
    const StoredPart part =
        firstPart(readText("a.obj", "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\n"
                                    "f 1 2 3 4 1 5 6 7 8 5\n"));
    const std::vector<glm::vec3> corners = atEachCorner(part, part.positions);
    float area = 0;
    for (size_t first = 0; first < corners.size(); first += 3) {
        area += glm::length(
                    glm::cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first])) /
                2;
    }
    CHECK(area == 8);
}

TEST_CASE("faces of one smoothing group share their normals, and others keep an edge") {
    const auto ridgeNormals = [](const QByteArray& faces) {
        const StoredPart part = firstPart(readText("a.obj", roofVertices + faces));
        QSet<QString> normals;
        for (size_t index = 0; index < part.normals.size(); ++index) {
            if (const glm::ivec3 normal = glm::round(part.normals[index] * 100.0F);
                part.positions[index].y == 1) {
                normals.insert(QString("%1 %2 %3").arg(normal.x).arg(normal.y).arg(normal.z));
            }
        }
        return normals;
    };
    const QSet<QString> up{"0 100 0"};
    const QSet<QString> slopes{"-71 71 0", "71 71 0"};

    CHECK(ridgeNormals("s 1\nf 1 2 3 4\nf 4 3 5 6\n") == up);
    CHECK(ridgeNormals("s on\nf 1 2 3\nf 1 3 4\nf 4 3 5 6\n") == up);
    CHECK(ridgeNormals("s 2\nusemtl a\nf 1 2 3 4\ns off\ns 2\ng other\nusemtl b\nf 4 3 5 6\n") == up);
    CHECK(ridgeNormals("s 1\nf 1 2 3 4\ns 2\nf 4 3 5 6\n") == slopes);
    CHECK(ridgeNormals("s 1\nf 1 2 3 4\ns 0\nf 4 3 5 6\n") == slopes);
    CHECK(ridgeNormals("s off\nf 1 2 3 4\nf 4 3 5 6\n").isEmpty());
    CHECK(ridgeNormals("vn 0 0 2\ns 1\nf 1//1 2//1 3//1 4//1\n") == QSet<QString>{"0 0 100"});
}

TEST_CASE("an OBJ's triangle is the same as any exporter spells it") {
    const QByteArray text = GENERATE(
        "v 0 0 0\nv +2.0e+000 0 0\nv 0 0.3D1 0\nf -3 -2 -1", "f 1 2 3\nv 0 0 0 1\nv 2 0 0 1\nv 0 3 0 1\n",
        "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1/1/1 2/2/2 3/3/3\n",
        "v 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0.5\nf 1/1/ 2/1/ 3/1/\n",
        "v 0 0 0\nv 2 0 0\nv 0 3 0\nvn -1.#IND00 nan -nan(ind)\nf 1//1 2//1 \\\n3//1#top\n\x1a",
        "V 0.0, 0.0, 0.0\nV 2.0, 0.0, 0.0\nV 0.0, 3.0, 0.0\nvp 0.5\ng\nusemtl\nusemap x\nFO 1 2 3\n");
    CAPTURE(text);
    const StoredPart part = firstPart(readText("a.obj", text));

    CHECK(atEachCorner(part, part.positions) == std::vector<glm::vec3>{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}});
    CHECK(part.normals.empty());
}

TEST_CASE("an OBJ's groups become nodes, and one that is named again goes on") {
    Package package =
        readText("house.obj", roofVertices + "f 1 2 3\ng default\ng Left wing\nf 1 2 3\ng Door\nf 1 2 3\n"
                                             "g Left wing\nf 4 5 6\no Empty\no Shed\nf 1 2 3\nl 1 2\n");

    CHECK(outline(package.scene) == "house Left wing Door Shed");
    CHECK(package.mesh(nodeNamed(package.scene, "Left wing"))->triangleCount() == 2);
    CHECK(noticesOf(package) == "not kept: points and lines");
}

TEST_CASE("an OBJ's vertex colours may run to 1 or to 255, or be ZBrush's") {
    const QByteArray text = GENERATE("v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 0 0 1\n",
                                     "v 0 0 0 255 0 0\nv 1 0 0 255 0 0\nv 0 1 0 0 0 255\n",
                                     "v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB ffff0000ffff0000\n#MRGB ff0000ff\n");
    CHECK(firstPart(readText("a.obj", text + "f 1 2 3\n")).colors == std::vector{fullRed, fullRed, fullBlue});
}

TEST_CASE("a broken OBJ is refused with its line") {
    const auto refusal = [](const QByteArray& text) { return errorOf(Folder().write("a.obj", text)); };

    CHECK(refusal("v 0 0 0\r\n\r\nv 1 x 0\r\n") == "a.obj: line 3: \"x\" is not a number");
    CHECK(refusal("v 0 0") == "a.obj: line 1: a number is missing; the file may be cut off");
    CHECK(mentions(refusal(roofVertices + "f 1 2 3\nf 1 2"), "line 8: a face is not whole"));
    CHECK(mentions(refusal(roofVertices + "f 1 2 -7\n"), "line 7: a vertex index is out of range"));
    CHECK(mentions(refusal(roofVertices + "f 0 1 2\n"), "out of range"));
    CHECK(mentions(refusal(roofVertices + "vt 0 0\nf 1/1 2/1 3/2\n"), "out of range"));
    CHECK(mentions(refusal(roofVertices + "v nan 0 0\nf 1 2 7\n"), "not finite"));
    CHECK(mentions(refusal(roofVertices + "f" + QByteArray(" 1").repeated(32'768) + '\n'), "corners"));
    CHECK(mentions(refusal(roofVertices), "no triangles, only points"));
}

TEST_CASE("a model at map coordinates keeps its millimetres") {
    const QByteArrayList points{"500000.101 5400000.102 312.003", "500000.304 5400000.102 312.003",
                                "500000.101 5400000.207 312.009"};
    const auto [name, text] = GENERATE_REF(table<QString, QByteArray>(
        {{"a.obj", "v 0 0 0\nv " + points.join("\nv ") + "\nf 2 3 4\n"},
         {"a.stl", "solid\nfacet normal 0 0 1\nouter loop\nvertex " + points.join("\nvertex ") +
                       "\nendloop\nendfacet\nendsolid\n"},
         {"a.ply",
          "ply\nformat ascii 1.0\nelement vertex 3\nproperty double x\nproperty double y\nproperty double z\n"
          "element face 1\nproperty list uchar int vertex_index\nend_header\n" +
              points.join('\n') + "\n3 0 1 2\n"}}));
    Package package = readText(name, text, {.space = {.isZUp = true}});
    const Bounds bounds = summarize(package).bounds;

    CHECK(glm::distance(bounds.min, glm::dvec3(0.101, 0.003, -0.207)) < 1e-6);
    CHECK(glm::distance(bounds.max, glm::dvec3(0.304, 0.009, -0.102)) < 1e-6);
    CHECK(mentions(noticesOf(package), "(500000, 5400000, 312)"));
    CHECK(nodeNamed(package.scene, "a").get<Properties>(Field::Properties).toJson().replace(" ", "") ==
          R"({"mapOffset":[500000,5400000,312]})");
}

TEST_CASE("a far object in a model that reaches the origin keeps both its place and its millimetres") {
    Package package = readText(
        "a.obj",
        roofVertices + "f 1 2 3\no Slab\nv 5400000.101 0 0\nv 5400000.304 0 0\nv 5400000.101 1 0\nf 7 8 9\n");

    CHECK(std::abs(summarize(package).bounds.max.x - 5400000.304) < 1e-6);
    CHECK(noticesOf(package).empty());
}

TEST_CASE("a PLY's faces have their own texture coordinates, and their own textures") {
    const Folder folder;
    folder.write("scan 1.png", redPng());
    folder.write("scan 2.png", pngRow({{0, 0, 255, 255}}));
    const QByteArray header =
        QByteArray(squarePlyStart)
            .replace("element", "comment TextureFile scan 1.png\ncomment TextureFile scan 2.png\nelement") +
        "element face 2\nproperty list uchar int vertex_indices\nproperty list uchar float "
        "texcoord\nproperty int texnumber\n";
    Package package = readWell(
        folder.write("a.ply", header + squarePlyVertices +
                                  "3 0 1 2 6 0 0 0.25 0 0.25 0.25 0\n3 0 2 3 6 0.5 0.5 1 1 0.5 1 1\n"));
    const std::vector<StoredPart>& parts = package.mesh(nodeNamed(package.scene, "a"))->parts;

    REQUIRE(parts.size() == 2);
    CHECK(atEachCorner(parts[0], parts[0].uvs) == std::vector<glm::vec2>{{0, 1}, {0.25, 1}, {0.25, 0.75}});
    CHECK(atEachCorner(parts[1], parts[1].uvs) == std::vector<glm::vec2>{{0.5, 0.5}, {1, 0}, {0.5, 0}});
    CHECK(package.picture(parts[0].material.texture(Slot::Color).picture) == redPng());
    CHECK(package.picture(parts[1].material.texture(Slot::Color).picture) == pngRow({{0, 0, 255, 255}}));
}

TEST_CASE("a PLY's faces have their own colours, in any type") {
    const auto [type, full] = GENERATE(table<QByteArray, QByteArray>(
        {{"uchar", "255"}, {"float32", "1.0"}, {"float", "255"}, {"uint16", "65535"}}));
    const QByteArray text = squarePlyStart +
                            "element face 2\nproperty list uchar int vertex_indices\nproperty T "
                            "red\nproperty T green\nproperty T blue\n" +
                            squarePlyVertices + "3 0 1 2 F 0 0\n3 0 2 3 0 0 F\n";
    const StoredPart part =
        firstPart(readText("a.ply", QByteArray(text).replace("T", type).replace("F", full)));

    CHECK(atEachCorner(part, part.colors) ==
          std::vector{fullRed, fullRed, fullRed, fullBlue, fullBlue, fullBlue});
}

TEST_CASE("a PLY may be big-endian, have its faces first, and hold strips") {
    const auto big = [](auto... numbers) { return (bytesOf(std::vector{qToBigEndian(numbers)}) + ...); };
    const QByteArray header =
        "ply\nformat binary_big_endian 1.0\nelement tristrips 1\nproperty list int short vertex_indices\n"
        "element vertex 4\nproperty double x\nproperty int y\nproperty float z\nend_header\n";
    const QByteArray strip = big(5, short{0}, short{1}, short{3}, short{2}, short{-1});
    const StoredPart part = firstPart(
        readText("a.ply", header + strip + big(0.0, 0, 5.0F, 1.0, 0, 5.0F, 1.0, 2, 5.0F, 0.0, 2, 5.0F)));

    CHECK(atEachCorner(part, part.positions) ==
          std::vector<glm::vec3>{{0, 0, 5}, {1, 0, 5}, {0, 2, 5}, {0, 2, 5}, {1, 0, 5}, {1, 2, 5}});
}

TEST_CASE("a PLY whose header or rows do not add up is refused") {
    const auto refusal = [](const QByteArray& properties, const QByteArray& face) {
        const QByteArray header = squarePlyStart + "element face 1\nproperty list uchar int vertex_indices\n";
        return errorOf(Folder().write("a.ply", header + properties + squarePlyVertices + face));
    };

    CHECK(mentions(refusal("property\xc2\xa0 uchar red\n", "3 0 1 2 9\n"), "line 9: "));
    CHECK(mentions(refusal("property half red\n", "3 0 1 2 9\n"), "\"half\" is no type"));
    CHECK(mentions(refusal("property list uchar float texcoord\n", "3 0 1 2 2 0 0\n"), "for each corner"));
    CHECK(mentions(refusal("", "-3 0 1 2\n"), "cut off"));
    CHECK(mentions(refusal("", "3 0 1 -2\n"), "out of range"));
}

TEST_CASE("an STL's text is read as any exporter spells it") {
    const QByteArray facet =
        "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 0\nendloop\nendfacet\n";
    const QByteArray text =
        GENERATE_REF("solid Lid\n" + facet + "end solid Lid\n",
                     "solid Lid\n" + QByteArray(facet).replace("end", "End ") + "EndSolid vertex\n",
                     QByteArray("solid Lid\n" + facet + "endsolid Lid").replace('\n', ' '),
                     "solid Lid\n" + QByteArray(facet).replace("0 0 1", "1.#QNAN") + "endsolid\n" +
                         QByteArray(2000, '\0'));
    CAPTURE(text);
    Package package = readText("a.stl", text);

    CHECK(outline(package.scene) == "Lid");
    CHECK(firstPart(package).positions == std::vector<glm::vec3>{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}});
}

TEST_CASE("a binary STL's facets have their colours, by either rule") {
    const auto colorsOf = [](const QByteArray& title, quint16 bits, quint32 count = 1) {
        const QByteArray facet =
            bytesOf<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + bytesOf<quint16>({bits});
        return firstPart(readText("a.stl", title.leftJustified(80) + bytesOf<quint32>({count}) + facet))
            .colors;
    };
    const QByteArray magics = "COLOR=" + bytesOf<quint8>({0, 0, 255, 255});

    CHECK(colorsOf("VisCAM", 0x8000 | 31 << 10) == std::vector(3, fullRed));
    CHECK(colorsOf(magics, 31) == std::vector(3, fullRed));
    CHECK(colorsOf(magics, 0x8000 | 31) == std::vector(3, fullBlue));
    CHECK(colorsOf("plain", 0x2020).empty());
    CHECK(colorsOf("its count was never filled in", 0, 0).empty());
}

TEST_CASE("an OBJ's numbers may be tiny or end in f, and its faces may name normals that it lacks") {
    const Package package =
        readText("a.obj", "v 1e-400 0 0\nv 1.5f 0 0\nv 0 1 0\nvn 0 0.6 0.8\nf 1//1 2//2 3//3\n");

    CHECK(firstPart(package).positions == std::vector<glm::vec3>{{0, 0, 0}, {1.5, 0, 0}, {0, 1, 0}});
    CHECK(firstPart(package).normals == std::vector<glm::vec3>{{0, 0.6, 0.8}, {0, 0, 1}, {0, 0, 1}});
    CHECK(mentions(noticesOf(package), "normals"));
}

TEST_CASE("a notice tells of facets past a binary STL's count, but not of padding") {
    const QByteArray facet = bytesOf<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + QByteArray(2, '\0');
    const QByteArray whole = QByteArray(80, ' ') + bytesOf<quint32>({1}) + facet;

    CHECK(mentions(noticesOf(readText("a.stl", whole + facet)), "what follows"));
    CHECK(noticesOf(readText("a.stl", whole + QByteArray(200, '\0'))).empty());
}

TEST_CASE("the triangles of a winding strip cover it once") {
    constexpr int steps = 600;
    std::vector<glm::dvec3> corners(size_t{steps} * 2);
    for (size_t step = 0; step < steps; ++step) {
        const glm::dvec3 outwards(std::cos(double(step) / 20), std::sin(double(step) / 20), 0);
        corners[step] = outwards * (2 + double(step) / 100);
        corners[corners.size() - 1 - step] = outwards * (1.8 + double(step) / 100);
    }
    std::vector<quint32> indices;
    triangulate(corners, indices);

    double area = 0;
    for (size_t first = 0; first < indices.size(); first += 3) {
        const glm::dvec3 start = corners[indices[first]];
        area +=
            glm::length(glm::cross(corners[indices[first + 1]] - start, corners[indices[first + 2]] - start));
    }
    // Each step is the difference of two triangles about the origin.
    double expected = 0;
    for (int step = 1; step < steps; ++step) {
        const double outer = 2 + step / 100.0;
        expected += std::sin(0.05) * (outer * (outer - 0.01) - (outer - 0.2) * (outer - 0.21));
    }
    CHECK(std::abs(area - expected) < 1e-6);
}

} // namespace diorama::test
