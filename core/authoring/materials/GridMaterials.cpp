#include "core/authoring/materials/GridMaterials.h"

#include <QtEndian>

namespace diorama {
namespace {

// The picture is written here byte by byte, with no compression, because two versions of a PNG library may
// compress it differently, and it would then have two names.
constexpr int gridSide = 400;
constexpr int shadesPerByte = 4;
/// Two squares of a chequer, a line every 10 cm, and one every metre.
constexpr std::array<quint8, 4> gridShades{255, 238, 212, 130};

int shadeAt(int column, int row) {
    const auto isOnLine = [&](int spacing, int halfWidth) {
        return (column + halfWidth) % spacing < 2 * halfWidth || (row + halfWidth) % spacing < 2 * halfWidth;
    };
    const int half = gridSide / 2;
    return isOnLine(gridSide, 3) ? 3 : isOnLine(gridSide / 10, 1) ? 2 : (column / half + row / half) % 2;
}

template <typename Number>
QByteArray bytesInOrder(Number ordered) {
    return {reinterpret_cast<const char*>(&ordered), sizeof ordered};
}

QByteArray bigEndianBytes(quint32 number) {
    return bytesInOrder(qToBigEndian(number));
}

QByteArray pngChunk(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    quint32 crc = ~0U;
    for (char byte : body) {
        crc ^= quint8(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320U);
        }
    }
    return bigEndianBytes(quint32(data.size())) + body + bigEndianBytes(~crc);
}

/// A zlib stream of one stored block, which holds up to 65,535 bytes.
QByteArray storedInZlib(const QByteArray& data) {
    constexpr quint32 adlerModulus = 65521;
    quint32 sum = 1;
    quint32 sumOfSums = 0;
    for (char byte : data) {
        sum = (sum + quint8(byte)) % adlerModulus;
        sumOfSums = (sumOfSums + sum) % adlerModulus;
    }
    const auto length = quint16(data.size());
    return "\x78\x01\x01" + bytesInOrder(qToLittleEndian(length)) +
           bytesInOrder(qToLittleEndian(quint16(~length))) + data + bigEndianBytes(sumOfSums << 16 | sum);
}

QByteArray drawGridPicture() {
    QByteArray rows;
    for (int row = 0; row < gridSide; ++row) {
        // No filter.
        rows += '\0';
        for (int column = 0; column < gridSide; column += shadesPerByte) {
            int packed = 0;
            for (int each = 0; each < shadesPerByte; ++each) {
                packed = packed << 2 | shadeAt(column + each, row);
            }
            rows += char(packed);
        }
    }
    QByteArray palette;
    for (quint8 shade : gridShades) {
        palette.append(3, char(shade));
    }
    // Two bits to a pixel, which index a palette.
    const QByteArray header = bigEndianBytes(gridSide).repeated(2) + QByteArray("\x02\x03\0\0\0", 5);
    return "\x89PNG\r\n\x1A\n" + pngChunk("IHDR", header) + pngChunk("PLTE", palette) +
           pngChunk("IDAT", storedInZlib(rows)) + pngChunk("IEND", {});
}

NodeRef makeGridMaterial(quint64 number, const QString& name, quint32 rgb) {
    // Scene files hold these keys, so they must never change.
    constexpr quint64 firstKey = 7'100'000'000'000'000;
    Node material{.key = Key{firstKey + number}, .kind = Kind::Material, .name = name};
    material.set(Field::Color, Color::fromRgb(rgb));
    material.set(Field::Roughness, 0.9F);
    material.set(Field::Texture, AssetName::of(gridPicture()));
    material.set(Field::Tiling, QString("metre"));
    return share(std::move(material));
}

} // namespace

const QList<NodeRef>& gridMaterials() {
    static const QList<NodeRef> materials{
        makeGridMaterial(1, "Grid Light", 0xd8d8d8),  makeGridMaterial(2, "Grid Dark", 0x6a6e75),
        makeGridMaterial(3, "Grid Orange", 0xf08a30), makeGridMaterial(4, "Grid Blue", 0x4f8fdc),
        makeGridMaterial(5, "Grid Green", 0x62b062),  makeGridMaterial(6, "Grid Red", 0xd9504a),
    };
    return materials;
}

NodeRef gridMaterial(Key key) {
    const auto found = std::ranges::find(gridMaterials(), key, &Node::key);
    return found == gridMaterials().end() ? nullptr : *found;
}

const QByteArray& gridPicture() {
    static const QByteArray picture = drawGridPicture();
    return picture;
}

} // namespace diorama
