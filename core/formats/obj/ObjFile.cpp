#include "core/formats/obj/ObjFile.h"

#include "core/base/Text.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/faces/FaceNodes.h"
#include "core/formats/faces/TextLines.h"

#include <charconv>

namespace diorama {
namespace {

class ObjParser {
public:
    ObjParser(QByteArrayView text, PackageBuilder& builder) : m_lines(text), m_builder(builder) {}

    ObjFile parse() {
        while (m_lines.nextLine()) {
            m_isInComment = false;
            readStatement(m_lines.word());
            m_builder.options().progress(0.6 * m_lines.done());
        }
        finishCorners();
        return std::move(m_file);
    }

private:
    void readStatement(QByteArrayView keyword) {
        const auto is = [&](std::string_view name) { return isKeyword(keyword, name); };
        if (is("v")) {
            readPosition();
        } else if (is("f") || is("fo")) {
            readFace();
        } else if (is("vt")) {
            readNumbers(1);
            m_model.uvs.emplace_back(m_numbers[0], m_numbers.size() > 1 ? m_numbers[1] : 0);
        } else if (is("vn")) {
            readNumbers(3);
            m_model.normals.emplace_back(m_numbers[0], m_numbers[1], m_numbers[2]);
        } else if (is("s")) {
            readSmoothingGroup();
        } else if (is("o") || is("g")) {
            readName(is("o"));
        } else if (is("usemtl")) {
            readMaterial();
        } else if (is("mtllib")) {
            m_file.libraries.append(textFromFile(m_lines.rest()));
        } else if (is("l") || is("p")) {
            m_builder.leaveOut(Text::tr("points and lines"));
        } else if (is("curv") || is("surf")) {
            m_builder.leaveOut(Text::tr("free-form curves and surfaces"));
        } else if (is("#mrgb")) {
            readPolypaint();
        }
    }

    /// Of a statement of numbers, which a comment ends and a backslash continues. Statements of names have no
    /// comments, since 3ds Max has names such as "Material #25".
    QByteArrayView nextArgument() {
        while (!m_isInComment) {
            QByteArrayView word = m_lines.word();
            const char* mark = std::ranges::find(word, '#');
            // `1.#INF` is a number.
            m_isInComment = mark != word.end() && (mark == word.begin() || mark[-1] != '.');
            if (m_isInComment) {
                return {word.begin(), mark};
            }
            if (!word.endsWith('\\') || !m_lines.rest().isEmpty()) {
                return word;
            }
            m_lines.nextLine();
            if (word.size() > 1) {
                return word.chopped(1);
            }
        }
        return {};
    }

    void readNumbers(size_t fewest) {
        m_numbers.clear();
        for (QByteArrayView word = nextArgument(); !word.isEmpty() || m_numbers.size() < fewest;
             word = nextArgument()) {
            m_numbers.push_back(m_lines.number(word));
        }
    }

    /// A fourth number alone is a weight, which only curves use.
    void readPosition() {
        readNumbers(3);
        if (m_numbers.size() >= 6) {
            setColor(m_model.positions.size(), {m_numbers[3], m_numbers[4], m_numbers[5]});
        }
        m_model.positions.emplace_back(m_numbers[0], m_numbers[1], m_numbers[2]);
    }

    void setColor(size_t vertex, glm::vec3 color) {
        m_model.colors.resize(std::max(m_model.colors.size(), vertex + 1), noColor);
        m_model.colors[vertex] = {color, 1};
        m_hasByteColors = m_hasByteColors || std::max({color.r, color.g, color.b}) >= 2;
    }

    /// ZBrush gives the vertices' colours in comments, as a mask, red, green and blue in hexadecimal.
    void readPolypaint() {
        const QByteArray bytes = QByteArray::fromHex(m_lines.rest().toByteArray());
        for (qsizetype first = 0; first + 4 <= bytes.size(); first += 4) {
            const auto at = [&](qsizetype place) { return quint8(bytes[first + place]); };
            setColor(m_paintedVertices++, glm::vec3(at(1), at(2), at(3)) / 255.0F);
        }
    }

    /// Takes the text up to its next slash. `count` is how many the file has defined so far.
    quint32 takeIndex(QByteArrayView& text, size_t count) const {
        const char* slash = std::ranges::find(text, '/');
        const char* start = text.begin() + (text.startsWith('+') ? 1 : 0);
        qint64 number = 0;
        if (start != slash && std::from_chars(start, slash, number).ptr != slash) {
            m_lines.fail(Text::tr("\"%1\" is not an index").arg(textFromFile({start, slash}).left(40)));
        }
        text = {slash + (slash == text.end() ? 0 : 1), text.end()};
        if (number < -qint64(count) || number >= noIndex) {
            m_lines.fail(Text::tr("a vertex index is out of range"));
        }
        return number == 0 ? noIndex : quint32(number < 0 ? qint64(count) + number : number - 1);
    }

    void readFace() {
        const size_t first = m_model.corners.size();
        for (QByteArrayView word = nextArgument(); !word.isEmpty(); word = nextArgument()) {
            m_model.corners.push_back({takeIndex(word, m_model.positions.size()),
                                       takeIndex(word, m_model.uvs.size()),
                                       takeIndex(word, m_model.normals.size())});
        }
        const auto corners = std::span(m_model.corners).subspan(first);
        if (m_lines.isUnfinished() && isCutShort(corners)) {
            m_lines.fail(Text::tr("a face is not whole"));
        }
        if (admitFace(std::ssize(corners), m_builder)) {
            group().faces.push_back({quint32(first), quint32(corners.size()), m_material, m_smoothingGroup});
        } else {
            m_model.corners.resize(first);
        }
    }

    static bool isCutShort(std::span<const IndexedCorner> corners) {
        const auto form = [](const IndexedCorner& corner) {
            return std::pair(corner.uv == noIndex, corner.normal == noIndex);
        };
        return corners.size() < 3 || form(corners.front()) != form(corners.back());
    }

    void readSmoothingGroup() {
        const QByteArrayView word = nextArgument();
        const bool isOff =
            word.isEmpty() || isKeyword(word, "off") || isKeyword(word, "null") || numberInWord(word) == 0;
        m_smoothingGroup = isOff ? 0 : numberOf(m_smoothingGroups, word.toByteArray()) + 1;
    }

    void readName(bool isObject) {
        const QString name = textFromFile(m_lines.rest()).simplified();
        // What programs write for faces that are in no group.
        const bool isNone = name == u"default" || name == u"(null)" || name == u"off";
        m_objectName = isObject ? name : m_objectName;
        m_groupName = isObject || isNone ? QString() : name;
        m_group = noIndex;
    }

    FaceGroup& group() {
        if (m_group == noIndex) {
            m_group = numberOf(m_groups, std::pair(m_objectName, m_groupName));
            if (m_group == m_model.groups.size()) {
                m_model.groups.push_back({m_groupName.isEmpty() ? m_objectName : m_groupName});
            }
        }
        return m_model.groups[m_group];
    }

    void readMaterial() {
        const QString name = textFromFile(m_lines.rest()).simplified();
        m_material = numberOf(m_materials, name);
        if (m_material == m_file.materials.size()) {
            m_file.materials.append(name);
        }
    }

    /// Counts from 0, in the order in which keys first appear.
    template <typename Name>
    static quint32 numberOf(QHash<Name, quint32>& numbers, const Name& name) {
        const quint32 number = numbers.value(name, quint32(numbers.size()));
        numbers.insert(name, number);
        return number;
    }

    void finishCorners() {
        bool lacksNormals = false;
        for (auto& [position, uv, normal, color] : m_model.corners) {
            // Some programs write `1/1/1` even in a file that has only positions.
            uv = m_model.uvs.empty() ? noIndex : uv;
            if (normal != noIndex && normal >= m_model.normals.size()) {
                normal = noIndex;
                lacksNormals = true;
            }
            color =
                position < m_model.colors.size() && m_model.colors[position] != noColor ? position : noIndex;
        }
        if (lacksNormals && !m_model.normals.empty()) {
            m_builder.notice(Text::tr("some faces name normals that it does not have, and get their own"));
        }
        if (m_hasByteColors) {
            for (glm::vec4& color : m_model.colors) {
                color /= glm::vec4(255, 255, 255, 1);
            }
        }
    }

    static constexpr glm::vec4 noColor{0, 0, 0, 0};

    TextLines m_lines;
    PackageBuilder& m_builder;
    ObjFile m_file;
    IndexedModel& m_model = m_file.model;
    std::vector<double> m_numbers;
    bool m_isInComment = false;
    bool m_hasByteColors = false;
    size_t m_paintedVertices = 0;

    QString m_objectName;
    QString m_groupName;
    quint32 m_group = noIndex;
    quint32 m_material = noIndex;
    quint32 m_smoothingGroup = 0;
    QHash<std::pair<QString, QString>, quint32> m_groups;
    QHash<QString, quint32> m_materials;
    QHash<QByteArray, quint32> m_smoothingGroups;
};

} // namespace

ObjFile parseObj(QByteArrayView bytes, PackageBuilder& builder) {
    return ObjParser(withoutByteOrderMark(bytes), builder).parse();
}

} // namespace diorama
