#include "core/formats/assimp/AssimpPrecheck.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/assimp/TidyText.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

namespace diorama {
namespace {

[[noreturn]] void giveUpAsCutOff() {
    giveUp(Text::tr("it is cut off, or not what its extension says"));
}

QByteArray screenedStl(const QByteArray& bytes) {
    constexpr qsizetype headerSize = 84;
    constexpr qsizetype facetSize = 50;
    const qsizetype facets =
        bytes.size() < headerSize ? 1 : qFromLittleEndian<quint32>(bytes.constData() + 80);
    if (const qsizetype size = headerSize + facetSize * facets; bytes.size() >= size) {
        // Some programs pad a binary one, which Assimp tells from text by its exact size.
        return bytes.left(size);
    }
    // Padded, as Qt 6.4 reads outside a text that is shorter than what it searches backwards for.
    const QByteArray end = bytes.right(1024).toLower().rightJustified(1024);
    if (end.lastIndexOf("endsolid") <= end.lastIndexOf("vertex")) {
        giveUpAsCutOff();
    }
    const QByteArray text = tidyLines(bytes);
    return text.startsWith("SOLID") ? text.toLower() : text;
}

struct PlyProperty {
    /// Zero unless it is a list.
    int countSize = 0;
    int itemSize = 0;
};

struct PlyElement {
    qint64 count = 0;
    QList<PlyProperty> properties;
};

int sizeOfPlyType(const QByteArray& type) {
    if (type.endsWith("char") || type.endsWith('8')) {
        return 1;
    }
    if (type.endsWith("short") || type.endsWith("16")) {
        return 2;
    }
    return type == "double" || type.endsWith("64") ? 8 : 4;
}

QList<PlyElement> elementsOfPly(const QByteArray& header) {
    QList<PlyElement> elements;
    for (const QByteArray& line : header.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words[0] == "element") {
            elements.append(PlyElement{words.value(2).toLongLong()});
        } else if (words[0] == "property" && !elements.isEmpty()) {
            const bool isList = words.value(1) == "list";
            elements.last().properties.append(
                {isList ? sizeOfPlyType(words.value(2)) : 0, sizeOfPlyType(words.value(isList ? 3 : 1))});
        }
    }
    return elements;
}

bool isTextPly(const QByteArray& header) {
    return header.simplified().contains("format ascii");
}

/// Steps through a PLY's body, a number at a time.
class PlyBody {
public:
    PlyBody(QByteArrayView bytes, const QByteArray& header)
        : m_rest(bytes), m_isText(isTextPly(header)), m_isBigEndian(header.contains("big_endian")) {}

    bool holds(const PlyElement& element) {
        for (qint64 left = element.count; left > 0; --left) {
            for (const PlyProperty& property : element.properties) {
                qint64 items = property.countSize == 0 ? 1 : countFrom(take(property.countSize));
                for (; items > 0 && !m_hasRunOut; --items) {
                    take(property.itemSize);
                }
            }
            if (m_hasRunOut || element.properties.isEmpty()) {
                return false;
            }
        }
        return true;
    }

private:
    QByteArrayView take(qsizetype size) {
        if (m_isText) {
            const auto isSpace = [](char letter) { return quint8(letter) <= ' '; };
            m_rest = {std::ranges::find_if_not(m_rest, isSpace), m_rest.end()};
            size = std::ranges::find_if(m_rest, isSpace) - m_rest.begin();
        }
        m_hasRunOut = m_hasRunOut || size == 0 || size > m_rest.size();
        const QByteArrayView taken = m_rest.first(m_hasRunOut ? 0 : size);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    qint64 countFrom(QByteArrayView number) const {
        quint32 count = 0;
        for (qsizetype place = 0; place < number.size(); ++place) {
            count = count << 8 | quint8(number[m_isBigEndian ? place : number.size() - 1 - place]);
        }
        return m_isText ? number.toUInt() : count;
    }

    QByteArrayView m_rest;
    bool m_isText;
    bool m_isBigEndian;
    bool m_hasRunOut = false;
};

/// Assimp takes an element that it does not know for empty, whereas it steps over edges.
QByteArray withKnownElements(const QByteArray& header) {
    static const QRegularExpression unknown(R"(\nelement\s+(?!(vertex|face|tristrips|material)\s)\S+)",
                                            QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(header).replace(unknown, "\nelement edge").toLatin1();
}

QByteArray screenedPly(QByteArray bytes) {
    if (isTextPly(bytes.left(bytes.indexOf("end_header") + 1))) {
        bytes = tidyPly(bytes);
    }
    const qsizetype last = bytes.indexOf("end_header");
    const qsizetype headerSize = last < 0 ? 0 : bytes.indexOf('\n', last) + 1;
    QByteArray header = bytes.first(headerSize);
    PlyBody body(QByteArrayView(bytes).sliced(headerSize), header);
    const auto isHeld = [&](const PlyElement& element) { return body.holds(element); };
    if (headerSize == 0 || !std::ranges::all_of(elementsOfPly(header), isHeld)) {
        giveUpAsCutOff();
    }
    // Assimp skips line ends after the header even if they are data, so a byte of no meaning goes first.
    const QByteArrayView data = QByteArrayView(bytes).sliced(headerSize);
    if (data.startsWith('\n') || data.startsWith('\r')) {
        bytes.insert(headerSize, '0');
        header.insert(header.indexOf("\nelement") + 1, "element padding 1\nproperty uchar padding\n");
    }
    return bytes.replace(0, headerSize, withKnownElements(header));
}

} // namespace

QByteArray screenedForAssimp(QByteArrayView bytes, const QString& suffix) {
    QByteArray file = QByteArray::fromRawData(bytes.data(), bytes.size());
    if (const auto marked = QStringConverter::encodingForData(bytes); marked == QStringConverter::Utf8) {
        file.remove(0, 3);
    } else if (marked) {
        file = QString(QStringDecoder(*marked)(bytes)).toUtf8();
    }
    if (suffix == u"stl") {
        return screenedStl(file);
    }
    if (suffix == u"ply") {
        return screenedPly(file);
    }
    if (suffix == u"obj") {
        return tidyObj(file);
    }
    return suffix == u"mtl" ? tidyLines(file) : file;
}

} // namespace diorama
