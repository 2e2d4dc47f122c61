#include "core/formats/ply/PlyReader.h"

#include "core/base/Text.h"
#include "core/formats/faces/FaceNodes.h"
#include "core/formats/ply/PlyFile.h"

#include <QFile>

namespace diorama {
namespace {

double plyValueAt(const PlyRow& row, qsizetype place, double usual = 0) {
    return place < 0 || row[size_t(place)].empty() ? usual : row[size_t(place)].front();
}

/// What is no index becomes one that is out of range.
quint32 plyIndexOf(double number) {
    return number >= 0 && number < noIndex ? quint32(number) : noIndex - 1;
}

/// Gathers the colours of one element's rows.
class PlyColors {
public:
    explicit PlyColors(const PlyElement& element)
        : m_places{element.placeOf({"red", "diffuse_red", "r"}),
                   element.placeOf({"green", "diffuse_green", "g"}),
                   element.placeOf({"blue", "diffuse_blue", "b"}),
                   element.placeOf({"alpha", "diffuse_alpha", "a"})},
          m_type(element.properties.value(m_places[0]).type) {}

    void add(const PlyRow& row) {
        if (m_places[0] >= 0 && m_places[1] >= 0 && m_places[2] >= 0) {
            const glm::vec4 color(plyValueAt(row, m_places[0]), plyValueAt(row, m_places[1]),
                                  plyValueAt(row, m_places[2]), plyValueAt(row, m_places[3], 65535));
            m_highest = std::max({m_highest, color.r, color.g, color.b});
            m_colors.push_back(color);
        }
    }

    /// From 0 to 1. The format gives no range, and some programs put a byte's range into any type.
    std::vector<glm::vec4> take() {
        const bool isReal = m_type == PlyType::Float || m_type == PlyType::Double;
        const float white = isReal && m_highest < 2 ? 1 : (m_highest > 255 ? 65535 : 255);
        for (glm::vec4& color : m_colors) {
            color = glm::min(color / white, 1.0F);
        }
        return std::move(m_colors);
    }

private:
    std::array<qsizetype, 4> m_places;
    PlyType m_type;
    float m_highest = 0;
    std::vector<glm::vec4> m_colors;
};

class PlyModelReader {
public:
    PlyModelReader(QByteArrayView bytes, PackageBuilder& builder) : m_file(bytes), m_builder(builder) {}

    void read() {
        for (const PlyElement& element : m_file.elements()) {
            if (element.name == "vertex") {
                readVertices(element);
            } else if (element.name == "face" || element.name == "tristrips") {
                readFaces(element);
            } else {
                readOther(element);
            }
        }
        applyVertexAttributes();
        const auto applyMaterial = [this](StoredPart& part, quint32 number) { setMaterial(part, number); };
        addFaceNodes(std::move(m_model), applyMaterial, m_builder);
    }

private:
    template <typename Visit>
    void forEachRow(const PlyElement& element, Visit visit) {
        for (qint64 left = element.properties.isEmpty() ? 0 : element.count; left > 0; --left) {
            visit(m_file.readRow(element));
            m_builder.options().progress(0.6 * m_file.done());
        }
    }

    void readVertices(const PlyElement& element) {
        const std::array point{element.placeOf({"x"}), element.placeOf({"y"}), element.placeOf({"z"})};
        const std::array normal{element.placeOf({"nx", "normal_x"}), element.placeOf({"ny", "normal_y"}),
                                element.placeOf({"nz", "normal_z"})};
        const std::array uv{element.placeOf({"s", "u", "texture_u", "texture_s"}),
                            element.placeOf({"t", "v", "texture_v", "texture_t"})};
        if (point[0] < 0 || point[1] < 0) {
            giveUp(Text::tr("its vertices have no x and y"));
        }
        PlyColors colors(element);
        forEachRow(element, [&](const PlyRow& row) {
            const auto at = [&](qsizetype place) { return plyValueAt(row, place); };
            m_model.positions.emplace_back(at(point[0]), at(point[1]), at(point[2]));
            if (normal[0] >= 0) {
                m_model.normals.emplace_back(at(normal[0]), at(normal[1]), at(normal[2]));
            }
            if (uv[0] >= 0 && uv[1] >= 0) {
                m_vertexUvs.emplace_back(at(uv[0]), at(uv[1]));
            }
            colors.add(row);
        });
        m_vertexColors = colors.take();
    }

    void readFaces(const PlyElement& element) {
        const qsizetype indices =
            element.placeOf({"vertex_indices", "vertex_index", "vertex_ids", "vertices"});
        const qsizetype uvs = element.placeOf({"texcoord", "texcoords"});
        const qsizetype material = element.placeOf({"texnumber", "material_index"});
        if (indices < 0 && element.count > 0) {
            giveUp(Text::tr("its faces have no list of vertices"));
        }
        const bool isStrips = element.name == "tristrips";
        PlyColors colors(element);
        auto color = quint32(m_model.colors.size());
        forEachRow(element, [&](const PlyRow& row) {
            const size_t first = m_model.corners.size();
            const std::vector<double>& vertices = row[size_t(indices)];
            const quint32 number = plyIndexOf(plyValueAt(row, material));
            if (isStrips) {
                addStrips(vertices, number);
            } else if (addFace(vertices, number) && uvs >= 0) {
                addCornerUvs(row[size_t(uvs)], std::span(m_model.corners).subspan(first));
            }
            colors.add(row);
            for (IndexedCorner& corner : std::span(m_model.corners).subspan(first)) {
                corner.color = color;
            }
            ++color;
        });
        std::ranges::copy(colors.take(), std::back_inserter(m_model.colors));
    }

    bool addFace(std::span<const double> vertices, quint32 material) {
        if (!admitFace(std::ssize(vertices), m_builder)) {
            return false;
        }
        m_model.groups[0].faces.push_back(
            {quint32(m_model.corners.size()), quint32(vertices.size()), material});
        for (double vertex : vertices) {
            m_model.corners.push_back({plyIndexOf(vertex)});
        }
        return true;
    }

    /// A vertex of -1 ends one strip and begins the next.
    void addStrips(std::span<const double> vertices, quint32 material) {
        size_t length = 0;
        for (size_t place = 0; place < vertices.size(); ++place) {
            length = vertices[place] == -1 ? 0 : length + 1;
            if (length >= 3) {
                const size_t isOdd = length % 2;
                addFace(std::array{vertices[place - 1 - isOdd], vertices[place - 2 + isOdd], vertices[place]},
                        material);
            }
        }
    }

    void addCornerUvs(std::span<const double> numbers, std::span<IndexedCorner> corners) {
        if (!numbers.empty() && numbers.size() != corners.size() * 2) {
            giveUp(Text::tr("a face has not two texture coordinates for each corner"));
        }
        for (size_t place = 0; place < numbers.size() / 2; ++place) {
            corners[place].uv = quint32(m_model.uvs.size());
            m_model.uvs.emplace_back(numbers[place * 2], numbers[place * 2 + 1]);
        }
    }

    void readOther(const PlyElement& element) {
        PlyColors colors(element);
        forEachRow(element, [&](const PlyRow& row) { colors.add(row); });
        if (element.name == "material") {
            m_materialColors = colors.take();
        } else if (element.name == "edge" && element.count > 0) {
            m_builder.leaveOut(Text::tr("points and lines"));
        }
    }

    /// Faces may come before their vertices, so this waits for both. A face's own coordinates win over its
    /// vertices'. Its own colour wins unless it is that of all faces, as a program's default is.
    void applyVertexAttributes() {
        const bool facesDiffer =
            std::ranges::adjacent_find(m_model.colors, std::not_equal_to()) != m_model.colors.end();
        const bool verticesDiffer =
            std::ranges::adjacent_find(m_vertexColors, std::not_equal_to()) != m_vertexColors.end();
        const bool usesVertexColors = m_model.colors.empty() || (verticesDiffer && !facesDiffer);
        if (usesVertexColors) {
            m_model.colors = std::move(m_vertexColors);
        }
        const auto firstUv = quint32(m_model.uvs.size());
        m_model.uvs.insert(m_model.uvs.end(), m_vertexUvs.begin(), m_vertexUvs.end());
        for (auto& [position, uv, normal, color] : m_model.corners) {
            normal = m_model.normals.empty() ? noIndex : position;
            uv = uv == noIndex && !m_vertexUvs.empty() ? firstUv + position : uv;
            color = m_model.colors.empty() ? noIndex : (usesVertexColors ? position : color);
        }
    }

    void setMaterial(StoredPart& part, quint32 number) {
        const bool hasTexture = !part.uvs.empty() && number < m_file.textures().size();
        const AssetName picture =
            hasTexture ? m_builder.addPictureFile(m_file.textures()[number]) : AssetName();
        if (!picture.isNull()) {
            // A scan's colours repeat its texture, and together they would darken it.
            part.colors.clear();
        }
        part.material = plainMaterial(part);
        part.material.texture(Slot::Color).picture = picture;
        if (!picture.isNull()) {
            part.material.color = glm::vec4(1);
        } else if (part.colors.empty() && number < m_materialColors.size()) {
            const glm::vec4 color = m_materialColors[number];
            part.material.color = {clamped(color.r, 0, 1), clamped(color.g, 0, 1), clamped(color.b, 0, 1), 1};
        }
    }

    PlyFile m_file;
    PackageBuilder& m_builder;
    IndexedModel m_model{.groups = {FaceGroup()}};
    std::vector<glm::vec2> m_vertexUvs;
    std::vector<glm::vec4> m_vertexColors;
    std::vector<glm::vec4> m_materialColors;
};

} // namespace

void readPly(PackageBuilder& builder) {
    QFile file(builder.path());
    PlyModelReader(withoutByteOrderMark(mapModelFile(file)), builder).read();
}

} // namespace diorama
