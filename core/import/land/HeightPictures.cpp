#include "core/import/land/HeightPictures.h"

#include "core/assets/PictureBlob.h"
#include "core/base/Text.h"
#include "core/evaluate/land/LandGeometry.h"
#include "core/geometry/terrain/TerrainBase.h"
#include "core/scene/Hierarchy.h"

#include <QtEndian>

namespace diorama {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1A\n";

quint32 pngChecksumOf(QByteArrayView bytes) {
    static constexpr auto table = [] {
        std::array<quint32, 256> remainders{};
        for (quint32 byte = 0; byte < remainders.size(); ++byte) {
            quint32 bits = byte;
            for (int step = 0; step < 8; ++step) {
                bits = bits >> 1 ^ ((bits & 1) != 0 ? 0xEDB88320U : 0);
            }
            remainders[byte] = bits;
        }
        return remainders;
    }();
    quint32 sum = ~0U;
    for (char byte : bytes) {
        sum = sum >> 8 ^ table[(sum ^ quint8(byte)) & 0xFF];
    }
    return ~sum;
}

/// Not every decoder looks at them, and two machines must not make different ground of one picture.
bool hasSoundPixelChunks(QByteArrayView png) {
    constexpr qsizetype framing = 12;
    for (png = png.sliced(pngSignature.size()); png.size() >= framing && !png.sliced(4).startsWith("IEND");) {
        const qsizetype size = framing + qFromBigEndian<quint32>(png.data());
        const bool isNeeded = png[4] >= 'A' && png[4] <= 'Z';
        if (size > png.size() || (isNeeded && pngChecksumOf(png.sliced(4, size - 8)) !=
                                                  qFromBigEndian<quint32>(png.data() + size - 4))) {
            return false;
        }
        png = png.sliced(size);
    }
    return true;
}

template <typename Number>
QByteArray bigEndianBytes(Number number) {
    QByteArray bytes(sizeof(Number), '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& data) {
    return bigEndianBytes(quint32(data.size())) + type + data + bigEndianBytes(pngChecksumOf(type + data));
}

QByteArray greyPngOf(const HeightPicture& picture) {
    // Each byte is stored as its difference from the pixel on its left, which packs smooth ground well.
    constexpr char leftFilter = 1;
    QByteArray rows;
    auto value = picture.values.begin();
    for (int row = 0; row < picture.size.y; ++row) {
        rows += leftFilter;
        quint16 left = 0;
        for (int column = 0; column < picture.size.x; ++column) {
            rows += char((*value >> 8) - (left >> 8));
            rows += char(*value - left);
            left = *value++;
        }
    }
    const QByteArray sixteenBitGrey("\x10\0\0\0\0", 5);
    const QByteArray header =
        bigEndianBytes(quint32(picture.size.x)) + bigEndianBytes(quint32(picture.size.y)) + sixteenBitGrey;
    // Qt puts a length of its own before the zlib stream.
    return pngSignature.toByteArray() + pngChunk("IHDR", header) + pngChunk("IDAT", qCompress(rows).mid(4)) +
           pngChunk("IEND", {});
}

} // namespace

Result<> checkHeightPicture(QByteArrayView picture) {
    return sizeOfPicture(picture).and_then([&](QSize size) -> Result<> {
        if (std::max(size.width(), size.height()) > maxHeightPictureSide) {
            return failure(Text::tr("it is %1 × %2 pixels, and a height picture has at most %3 a side")
                               .arg(size.width())
                               .arg(size.height())
                               .arg(maxHeightPictureSide));
        }
        if (pictureFormatOf(picture) == PictureFormat::Png && !hasSoundPixelChunks(picture)) {
            return failure(Text::tr("the picture is cut off or damaged"));
        }
        return {};
    });
}

Edit settingHeightPicture(const Scene& scene, const QList<Key>& terrains, const AssetName& picture) {
    QList<Key> flat = terrains;
    flat.removeIf([&](Key key) { return !scene.contains(key) || scene.find(key)->has(Field::Relief); });
    // The history names a batch of batches after the first.
    const Edit heights = Batch{{Set{terrains, Field::HeightPicture, picture}}};
    const Edit relief = Batch{{Set{flat, Field::Relief, usualPictureRelief}}};
    return flat.isEmpty() ? heights : Batch{{heights, relief}};
}

QString ExportedHeights::advice() const {
    constexpr int digits = 7;
    return Text::tr(
               "Its lowest height is %1 m. To bring it back as it was, give a terrain this picture and a "
               "relief of %2 m, and add that height to its position.")
        .arg(QString::number(lowest, 'g', digits), QString::number(relief, 'g', digits));
}

Result<ExportedHeights> exportedHeightsOf(const Node& terrain) {
    const auto land = landGeometryOf(terrain);
    if (!land || !land->ground || land->problem == LandProblem::NoPicture) {
        return failure(landProblemOf(terrain));
    }
    const Ground& ground = *land->ground;
    std::vector<float> heights;
    ground.grid.all().forEach([&](glm::ivec2 sample) { heights.push_back(ground.height(sample)); });
    const auto [lowest, highest] = std::ranges::minmax(heights);
    const float relief = highest - lowest;
    std::vector<quint16> values;
    values.reserve(heights.size());
    for (double height : heights) {
        values.push_back(relief > 0 ? quint16(std::lround((height - lowest) / relief * 65535)) : 0);
    }
    return ExportedHeights{greyPngOf({ground.grid.samples, std::move(values)}), lowest + 0.0F, relief};
}

QList<Key> terrainsIn(const Scene& shown) {
    QList<Key> keys = withDescendants(shown, shown.children(noKey));
    keys.removeIf([&](Key key) { return !shown.find(key, Kind::Terrain); });
    return keys;
}

} // namespace diorama
