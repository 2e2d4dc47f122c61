#include "core/formats/ply/PlyFile.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"

#include <QtEndian>

namespace diorama {
namespace {

/// In the order of `PlyType`. Each has an old name and a new one.
constexpr std::array<std::array<std::string_view, 2>, 10> plyTypeNames{{{"char", "int8"},
                                                                        {"uchar", "uint8"},
                                                                        {"short", "int16"},
                                                                        {"ushort", "uint16"},
                                                                        {"int", "int32"},
                                                                        {"uint", "uint32"},
                                                                        {"long", "int64"},
                                                                        {"ulong", "uint64"},
                                                                        {"float", "float32"},
                                                                        {"double", "float64"}}};

} // namespace

qsizetype PlyElement::placeOf(std::initializer_list<QByteArrayView> names) const {
    for (QByteArrayView wanted : names) {
        for (qsizetype place = 0; place < properties.size(); ++place) {
            if (QByteArrayView(properties[place].name) == wanted) {
                return place;
            }
        }
    }
    return -1;
}

PlyFile::PlyFile(QByteArrayView bytes) : m_size(bytes.size()), m_lines(bytes) {
    if (!isKeyword(m_lines.wordOnAnyLine(), "ply")) {
        giveUpAsCutOff();
    }
    while (m_lines.nextLine()) {
        const QByteArrayView keyword = m_lines.word();
        if (isKeyword(keyword, "format")) {
            readFormat();
        } else if (isKeyword(keyword, "element")) {
            readElement();
        } else if (isKeyword(keyword, "property")) {
            readProperty();
        } else if (isKeyword(keyword, "end_header") && m_encoding) {
            m_binary = m_lines.later();
            return;
        } else if (keyword.contains("property") || keyword.contains("element")) {
            // Any other line passes for a comment, but passing over one of these would misread the body.
            m_lines.fail(Text::tr("\"%1\" is no keyword that PLY has").arg(textFromFile(keyword).left(40)));
        } else if (isKeyword(m_lines.word(), "texturefile") && !m_lines.rest().isEmpty()) {
            m_textures.append(textFromFile(m_lines.rest()));
        }
    }
    giveUpAsCutOff();
}

void PlyFile::readFormat() {
    const QByteArrayView name = m_lines.word();
    if (isKeyword(name, "ascii")) {
        m_encoding = PlyEncoding::Text;
    } else if (isKeyword(name, "binary_little_endian")) {
        m_encoding = PlyEncoding::LittleEndian;
    } else if (isKeyword(name, "binary_big_endian")) {
        m_encoding = PlyEncoding::BigEndian;
    } else {
        m_lines.fail(Text::tr("its format is none that PLY has"));
    }
}

void PlyFile::readElement() {
    const QByteArray name = m_lines.word().toByteArray().toLower();
    const double count = m_lines.number(m_lines.word());
    // Every row takes a byte at least.
    if (!(count >= 0 && count <= double(m_size))) {
        giveUpAsCutOff();
    }
    m_elements.append({name, qint64(count)});
}

void PlyFile::readProperty() {
    if (m_elements.isEmpty()) {
        m_lines.fail(Text::tr("a property comes before any element"));
    }
    PlyProperty property;
    QByteArrayView type = m_lines.word();
    if (isKeyword(type, "list")) {
        property.countType = typeNamed(m_lines.word());
        type = m_lines.word();
    }
    property.type = typeNamed(type);
    property.name = m_lines.word().toByteArray().toLower();
    m_elements.last().properties.append(property);
}

PlyType PlyFile::typeNamed(QByteArrayView name) const {
    const auto* found = std::ranges::find_if(plyTypeNames, [&](const auto& names) {
        return isKeyword(name, names[0]) || isKeyword(name, names[1]);
    });
    if (found == plyTypeNames.end()) {
        m_lines.fail(Text::tr("\"%1\" is no type that PLY has").arg(textFromFile(name).left(40)));
    }
    return PlyType(found - plyTypeNames.begin());
}

const PlyRow& PlyFile::readRow(const PlyElement& element) {
    // Each row of a text begins a line, so one that is too short or too long cannot shift all that follow.
    if (m_encoding == PlyEncoding::Text && !m_lines.nextLine()) {
        giveUpAsCutOff();
    }
    m_row.resize(size_t(element.properties.size()));
    for (size_t place = 0; place < m_row.size(); ++place) {
        const PlyProperty& property = element.properties[qsizetype(place)];
        const double count = property.countType ? readValue(*property.countType) : 1;
        if (!(count >= 0 && count <= double(m_size))) {
            giveUpAsCutOff();
        }
        m_row[place].clear();
        for (auto left = qint64(count); left > 0; --left) {
            m_row[place].push_back(readValue(property.type));
        }
    }
    return m_row;
}

double PlyFile::done() const {
    return m_encoding == PlyEncoding::Text ? m_lines.done() : 1 - double(m_binary.size()) / double(m_size);
}

template <typename Number>
double PlyFile::readBinary() {
    if (m_binary.size() < qsizetype{sizeof(Number)}) {
        giveUpAsCutOff();
    }
    const char* bytes = m_binary.data();
    m_binary = m_binary.sliced(sizeof(Number));
    return double(m_encoding == PlyEncoding::BigEndian ? qFromBigEndian<Number>(bytes)
                                                       : qFromLittleEndian<Number>(bytes));
}

double PlyFile::readValue(PlyType type) {
    if (m_encoding == PlyEncoding::Text) {
        const QByteArrayView word = m_lines.wordOnAnyLine();
        if (word.isEmpty()) {
            giveUpAsCutOff();
        }
        return m_lines.number(word);
    }
    // In the order of `PlyType`.
    static constexpr std::array readers{&PlyFile::readBinary<qint8>,  &PlyFile::readBinary<quint8>,
                                        &PlyFile::readBinary<qint16>, &PlyFile::readBinary<quint16>,
                                        &PlyFile::readBinary<qint32>, &PlyFile::readBinary<quint32>,
                                        &PlyFile::readBinary<qint64>, &PlyFile::readBinary<quint64>,
                                        &PlyFile::readBinary<float>,  &PlyFile::readBinary<double>};
    return (this->*readers[size_t(type)])();
}

} // namespace diorama
