#include "core/assets/PictureBlob.h"

#include "core/base/Text.h"

#include <QtEndian>

namespace diorama {
namespace {

std::optional<QSize> sizeOfPng(QByteArrayView blob) {
    // After the signature, each chunk has a length, a type, its data and a checksum.
    constexpr qsizetype signature = 8;
    constexpr qsizetype framing = 12;
    const auto numberAt = [&](qsizetype place) { return qFromBigEndian<quint32>(blob.data() + place); };
    if (blob.size() < signature + framing + 13 || !blob.sliced(signature + 4).startsWith("IHDR")) {
        return {};
    }
    const auto side = [&](qsizetype place) { return int(std::min<quint32>(numberAt(place), INT_MAX)); };
    for (qsizetype place = signature; place + framing <= blob.size(); place += framing + numberAt(place)) {
        if (blob.sliced(place + 4).startsWith("IEND")) {
            return QSize(side(16), side(20));
        }
    }
    return {};
}

std::optional<QSize> sizeOfJpeg(QByteArrayView blob) {
    const auto numberAt = [&](qsizetype place) { return qFromBigEndian<quint16>(blob.data() + place); };
    for (qsizetype place = 2; place + 9 <= blob.size();) {
        const quint16 marker = numberAt(place);
        // From C0 to CF, all but three markers start a frame.
        if (marker >> 4 == 0xFFC && marker != 0xFFC4 && marker != 0xFFC8 && marker != 0xFFCC) {
            const bool ends = blob.lastIndexOf("\xFF\xD9") > place;
            return ends ? std::optional(QSize(numberAt(place + 7), numberAt(place + 5))) : std::nullopt;
        }
        // Decoders pass over padding between segments.
        const bool isSegment = marker > 0xFF00 && marker < 0xFFFF;
        place += isSegment ? 2 + numberAt(place + 2) : 1;
    }
    return {};
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(QByteArrayView blob) {
    if (blob.startsWith("\x89PNG\r\n\x1A\n")) {
        return PictureFormat::Png;
    }
    return blob.startsWith("\xFF\xD8\xFF") ? std::optional(PictureFormat::Jpeg) : std::nullopt;
}

Result<QSize> sizeOfPicture(QByteArrayView blob) {
    const auto format = pictureFormatOf(blob);
    if (!format) {
        return failure(Text::tr("it is not a PNG or JPEG picture"));
    }
    const auto size = format == PictureFormat::Png ? sizeOfPng(blob) : sizeOfJpeg(blob);
    if (!size || size->isEmpty()) {
        return failure(Text::tr("the picture is cut off or damaged"));
    }
    return *size;
}

Result<> checkPictureSize(QSize size) {
    if (std::max(size.width(), size.height()) > maxTextureSide ||
        qint64{size.width()} * size.height() > maxTexturePixels) {
        return failure(Text::tr("the picture claims to be %1 × %2 pixels, and the limit is %3 × %4")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(maxTextureSide)
                           .arg(maxTexturePixels / maxTextureSide));
    }
    return {};
}

} // namespace diorama
