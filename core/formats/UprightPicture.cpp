#include "core/formats/UprightPicture.h"

#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/formats/OtherPictures.h"
#include "core/formats/PictureEncoding.h"
#include "core/formats/TexturePixels.h"

#include <QtEndian>

namespace diorama {
namespace {

/// EXIF numbers the eight ways to show a picture from 1, which is as it is stored.
constexpr int storedOrientation = 1;
constexpr int photoQuality = 95;

/// Empty if the JPEG has none. It is laid out as a TIFF file is.
QByteArrayView exifOf(QByteArrayView jpeg) {
    constexpr QByteArrayView label("Exif\0\0", 6);
    for (QByteArrayView rest = jpeg.sliced(2); rest.size() >= 4 && !rest.startsWith("\xFF\xDA");) {
        const qsizetype size = 2 + qFromBigEndian<quint16>(rest.data() + 2);
        if (size < 4 || size > rest.size()) {
            break;
        }
        const QByteArrayView body = rest.first(size).sliced(4);
        if (rest.startsWith("\xFF\xE1") && body.startsWith(label)) {
            return body.sliced(label.size());
        }
        rest = rest.sliced(size);
    }
    return {};
}

int orientationIn(QByteArrayView exif) {
    constexpr qint64 orientationTag = 0x112;
    constexpr qint64 entryBytes = 12;
    const auto numberAt = [&]<typename Number>(qint64 place, Number none) -> qint64 {
        if (place + qint64{sizeof(Number)} > exif.size()) {
            return none;
        }
        return exif.startsWith("MM") ? qFromBigEndian<Number>(exif.data() + place)
                                     : qFromLittleEndian<Number>(exif.data() + place);
    };
    const qint64 directory = numberAt(4, quint32{0});
    for (qint64 index = 0; index < numberAt(directory, quint16{0}); ++index) {
        const qint64 entry = directory + 2 + index * entryBytes;
        if (numberAt(entry, quint16{0}) == orientationTag) {
            const qint64 value = numberAt(entry + 8, quint16{0});
            return value >= 1 && value <= 8 ? int(value) : storedOrientation;
        }
    }
    return storedOrientation;
}

TexturePixels shownAs(const TexturePixels& stored, int orientation) {
    const bool swapsAxes = orientation >= 5;
    const bool flipsColumns = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool flipsRows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    TexturePixels shown{swapsAxes ? stored.size.transposed() : stored.size, {}};
    shown.values.reserve(stored.values.size());
    for (int y = 0; y < shown.size.height(); ++y) {
        for (int x = 0; x < shown.size.width(); ++x) {
            const auto [across, down] = swapsAxes ? std::pair(y, x) : std::pair(x, y);
            const int column = flipsColumns ? stored.size.width() - 1 - across : across;
            const int row = flipsRows ? stored.size.height() - 1 - down : down;
            shown.values.push_back(stored.values[size_t(row) * size_t(stored.size.width()) + size_t(column)]);
        }
    }
    return shown;
}

} // namespace

Result<QByteArray> uprightPicture(QByteArrayView bytes, const QString& suffix) {
    const auto format = pictureFormatOf(bytes);
    if (!format) {
        return sizeOfOtherPicture(bytes, suffix).and_then(checkPictureSize).and_then([&] {
            return otherPictureAsPng(bytes);
        });
    }
    // Checked first, as taking its metadata off would make one that is cut off look whole.
    return sizeOfPicture(bytes).and_then(checkPictureSize).and_then([&]() -> Result<QByteArray> {
        const int orientation =
            format == PictureFormat::Jpeg ? orientationIn(exifOf(bytes)) : storedOrientation;
        if (orientation == storedOrientation) {
            return withoutMetadata(bytes);
        }
        return TexturePixels::decode(bytes).map([&](const TexturePixels& stored) {
            const TexturePixels shown = shownAs(stored, orientation);
            return encodeAsJpeg(shown.values.data(), shown.size, photoQuality);
        });
    });
}

} // namespace diorama
