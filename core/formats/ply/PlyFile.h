// The layout of a PLY: a header that lists elements and their properties, and a body of their values.
#pragma once

#include "core/formats/faces/TextLines.h"

#include <QStringList>

#include <vector>

namespace diorama {

enum class PlyType { Int8, Uint8, Int16, Uint16, Int32, Uint32, Int64, Uint64, Float, Double };
enum class PlyEncoding { Text, LittleEndian, BigEndian };

struct PlyProperty {
    /// In lower case.
    QByteArray name;
    PlyType type = PlyType::Float;
    /// Only a list has it.
    std::optional<PlyType> countType;
};

struct PlyElement {
    /// In lower case.
    QByteArray name;
    qint64 count = 0;
    QList<PlyProperty> properties;

    /// Of the first of these names that a property has, or -1.
    qsizetype placeOf(std::initializer_list<QByteArrayView> names) const;
};

/// For each of an element's properties, its values. One that is no list has one.
using PlyRow = std::vector<std::vector<double>>;

/// It gives up on a file that is malformed, or holds less than it says.
class PlyFile {
public:
    /// Reads the header. The bytes must outlive it.
    explicit PlyFile(QByteArrayView bytes);

    const QList<PlyElement>& elements() const { return m_elements; }
    /// From the comments that name pictures, as MeshLab and scanners write them.
    const QStringList& textures() const { return m_textures; }

    /// Reads the body's next row, which must be one of this element. It is valid until the next call.
    const PlyRow& readRow(const PlyElement& element);
    /// From 0 to 1.
    double done() const;

private:
    void readFormat();
    void readElement();
    void readProperty();
    PlyType typeNamed(QByteArrayView name) const;
    double readValue(PlyType type);
    template <typename Number>
    double readBinary();

    qsizetype m_size;
    TextLines m_lines;
    QByteArrayView m_binary;
    std::optional<PlyEncoding> m_encoding;
    QList<PlyElement> m_elements;
    QStringList m_textures;
    PlyRow m_row;
};

} // namespace diorama
