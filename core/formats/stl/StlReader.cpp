#include "core/formats/stl/StlReader.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/faces/FaceNodes.h"
#include "core/formats/faces/TextLines.h"

#include <QFile>
#include <QtEndian>

// An STL's normals are passed over: they only repeat its faces' own, and are often wrong.

namespace diorama {
namespace {

constexpr qsizetype stlTitleSize = 80;
constexpr qsizetype stlHeaderSize = 84;
constexpr qsizetype stlFacetSize = 50;

/// Nothing unless it is a whole binary file. Such a one may begin with `solid` too, and may be padded. In a
/// text, the count's four bytes make a number that no file within our limit has room for.
std::optional<qsizetype> binaryFacetCount(QByteArrayView bytes) {
    if (bytes.size() < stlHeaderSize) {
        return {};
    }
    const qsizetype room = (bytes.size() - stlHeaderSize) / stlFacetSize;
    const qsizetype stated = qFromLittleEndian<quint32>(bytes.data() + stlTitleSize);
    // A program that writes to a pipe cannot go back to fill in the count.
    const bool isUncounted = stated == 0 && bytes.size() == stlHeaderSize + room * stlFacetSize;
    return stated > room ? std::nullopt : std::optional(isUncounted ? room : stated);
}

/// There are two rules for a facet's last 16 bits, which hold five for each channel. Magics puts `COLOR=` and
/// the object's colour in the title; red is lowest, and the top bit means "the object's". For VisCAM and
/// SolidView blue is lowest, and the top bit means "there is a colour".
std::optional<glm::vec4> facetColorOf(quint16 bits, const std::optional<glm::vec4>& objectColor) {
    const bool hasTopBit = (bits & 0x8000) != 0;
    const glm::vec3 channels = glm::vec3(bits & 31, bits >> 5 & 31, bits >> 10 & 31) / 31.0F;
    if (objectColor) {
        // Many programs copy the title and leave the facets' bits clear, with no wish for black.
        return hasTopBit || bits == 0 ? *objectColor : glm::vec4(channels, 1);
    }
    return hasTopBit ? std::optional(glm::vec4(channels.z, channels.y, channels.x, 1)) : std::nullopt;
}

std::optional<glm::vec4> objectColorOf(QByteArrayView title) {
    const qsizetype place = title.chopped(3).indexOf("COLOR=");
    if (place < 0) {
        return {};
    }
    const QByteArrayView color = title.sliced(place + 6);
    return glm::vec4(quint8(color[0]), quint8(color[1]), quint8(color[2]), 255) / 255.0F;
}

IndexedModel parseBinaryStl(QByteArrayView bytes, qsizetype count, PackageBuilder& builder) {
    builder.countTriangles(count);
    // Padding is shorter than a facet, or is one byte repeated.
    if (const QByteArrayView rest = bytes.sliced(stlHeaderSize + count * stlFacetSize);
        rest.size() >= stlFacetSize && rest.count(rest.front()) < rest.size()) {
        builder.leaveOut(Text::tr("what follows the number of triangles that it states"));
    }
    const std::optional<glm::vec4> objectColor = objectColorOf(bytes.first(stlTitleSize));
    IndexedModel model{.groups = {FaceGroup()}};
    model.positions.reserve(size_t(count) * 3);
    model.corners.reserve(size_t(count) * 3);
    for (qsizetype index = 0; index < count; ++index) {
        const char* facet = bytes.data() + stlHeaderSize + index * stlFacetSize;
        std::array<glm::vec3, 4> normalAndCorners{};
        qFromLittleEndian<float>(facet, 12, normalAndCorners.data());
        const auto color =
            facetColorOf(qFromLittleEndian<quint16>(facet + sizeof(normalAndCorners)), objectColor);
        // Facets with no colour make a part of their own, which is grey.
        model.groups[0].faces.push_back({quint32(model.corners.size()), 3, color ? 0 : noIndex});
        for (glm::vec3 corner : std::span(normalAndCorners).subspan(1)) {
            model.corners.push_back({.position = quint32(model.positions.size()),
                                     .color = color ? quint32(model.colors.size()) : noIndex});
            model.positions.emplace_back(corner);
        }
        if (color) {
            model.colors.push_back(*color);
        }
    }
    return model;
}

class StlTextParser {
public:
    StlTextParser(QByteArrayView text, PackageBuilder& builder) : m_lines(text), m_builder(builder) {}

    IndexedModel parse() {
        for (QByteArrayView word = m_lines.wordOnAnyLine(); !word.isEmpty(); word = m_lines.wordOnAnyLine()) {
            if (isKeyword(word, "vertex")) {
                readVertex();
            } else if (isKeyword(word, "solid")) {
                m_model.groups.push_back({takeName()});
                m_isWhole = false;
            } else if (word.size() >= 3 && isKeyword(word.first(3), "end")) {
                readEnd(word.size() == 3 ? m_lines.word() : word.sliced(3));
            } else if (isKeyword(word, "facet")) {
                endFace();
                m_isWhole = false;
            }
        }
        if (!m_isWhole) {
            giveUpAsCutOff();
        }
        return std::move(m_model);
    }

private:
    void readVertex() {
        glm::dvec3 position;
        for (int axis = 0; axis < 3; ++axis) {
            position[axis] = m_lines.number(m_lines.wordOnAnyLine());
        }
        m_model.corners.push_back({quint32(m_model.positions.size())});
        m_model.positions.push_back(position);
        m_isWhole = false;
    }

    /// `what` follows `end`, with or without a space.
    void readEnd(QByteArrayView what) {
        endFace();
        if (isKeyword(what, "solid") || isKeyword(what, "_solid")) {
            takeName();
            m_isWhole = true;
        }
    }

    /// The rest of the line, unless the facets follow on the same one.
    QString takeName() {
        const char* start = m_lines.rest().data();
        const char* end = start;
        for (QByteArrayView word = m_lines.word(); !word.isEmpty(); word = m_lines.word()) {
            if (TextLines ahead = m_lines; isKeyword(word, "facet") && isKeyword(ahead.word(), "normal")) {
                break;
            }
            end = word.end();
        }
        return textFromFile({start, end}).remove(u'"');
    }

    void endFace() {
        const auto count = quint32(m_model.corners.size() - m_firstCorner);
        if (count == 0) {
            return;
        }
        if (count < 3) {
            m_lines.fail(Text::tr("a facet has fewer than three corners"));
        }
        admitFace(count, m_builder);
        m_model.groups.back().faces.push_back({m_firstCorner, count});
        m_firstCorner += count;
        m_builder.options().progress(0.6 * m_lines.done());
    }

    TextLines m_lines;
    PackageBuilder& m_builder;
    IndexedModel m_model{.groups = {FaceGroup()}};
    quint32 m_firstCorner = 0;
    /// Whether the last solid has ended.
    bool m_isWhole = false;
};

} // namespace

void readStl(PackageBuilder& builder) {
    QFile file(builder.path());
    const QByteArrayView bytes = mapModelFile(file);
    const std::optional<qsizetype> count = binaryFacetCount(bytes);
    addFaceNodes(
        count ? parseBinaryStl(bytes, *count, builder)
              : StlTextParser(withoutByteOrderMark(bytes), builder).parse(),
        [](StoredPart& part, quint32) { part.material = plainMaterial(part); }, builder);
}

} // namespace diorama
