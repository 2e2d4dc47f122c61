#include "core/assets/PictureMetadata.h"

#include "core/assets/PictureBlob.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace diorama {
namespace {

/// Cut short at the end of the bytes.
QByteArrayView upTo(qsizetype size, QByteArrayView bytes) {
    return bytes.first(std::min(size, bytes.size()));
}

QByteArray barePng(QByteArrayView rest) {
    constexpr qsizetype signature = 8;
    constexpr qsizetype framing = 12;
    // After the pixels' own chunks come those that hold just a few numbers about colour and density.
    constexpr std::array kept{"IHDR", "PLTE", "tRNS", "IDAT", "IEND", "sRGB", "gAMA", "cHRM", "sBIT", "pHYs"};
    QByteArray bare = rest.first(signature).toByteArray();
    for (rest = rest.sliced(signature); rest.size() >= framing;) {
        const QByteArrayView chunk = upTo(framing + qFromBigEndian<quint32>(rest.data()), rest);
        const auto isOfType = [&](const char* type) { return chunk.sliced(4).startsWith(type); };
        if (std::ranges::any_of(kept, isOfType)) {
            bare += chunk;
        }
        rest = isOfType("IEND") ? QByteArrayView() : rest.sliced(chunk.size());
    }
    return bare;
}

enum JpegMarker : quint8 {
    FirstRestart = 0xD0,
    StartOfImage = 0xD8,
    EndOfImage = 0xD9,
    StartOfScan = 0xDA,
    App0 = 0xE0,
    App14 = 0xEE,
};

/// Where the next marker that begins a segment or ends the picture is, or else the end of the bytes.
qsizetype nextJpegMarker(QByteArrayView bytes) {
    for (qsizetype place = bytes.indexOf('\xFF'); place >= 0 && place + 1 < bytes.size();
         place = bytes.indexOf('\xFF', place + 1)) {
        const auto marker = quint8(bytes[place + 1]);
        if (marker > 1 && marker != 0xFF && (marker < FirstRestart || marker > StartOfImage)) {
            return place;
        }
    }
    return bytes.size();
}

QByteArray bareJpegSegment(QByteArrayView segment) {
    const auto marker = quint8(segment[1]);
    if (marker < App0) {
        return segment.toByteArray();
    }
    // These two say how the channels are to be read. JFIF's last two bytes are the size of its thumbnail.
    const QByteArrayView body = segment.sliced(std::min<qsizetype>(4, segment.size()));
    if (marker == App0 && body.size() >= 14 && body.startsWith(QByteArrayView("JFIF\0", 5))) {
        return QByteArray("\xFF\xE0\0\x10", 4).append(body.first(12)).append(2, '\0');
    }
    if (marker == App14 && body.size() >= 12 && body.startsWith("Adobe")) {
        return QByteArray("\xFF\xEE\0\x0E", 4).append(body.first(12));
    }
    return {};
}

QByteArray bareJpeg(QByteArrayView rest) {
    QByteArray bare = rest.first(2).toByteArray();
    // Only a scan has data between its segment and the next.
    for (bool isInScan = false;;) {
        const qsizetype gap = nextJpegMarker(rest);
        bare += rest.first(isInScan ? gap : 0);
        rest = rest.sliced(gap);
        if (rest.size() < 4 || quint8(rest[1]) == EndOfImage) {
            return bare.append("\xFF\xD9");
        }
        const QByteArrayView segment = upTo(2 + qFromBigEndian<quint16>(rest.data() + 2), rest);
        bare += bareJpegSegment(segment);
        isInScan = quint8(rest[1]) == StartOfScan;
        rest = rest.sliced(segment.size());
    }
}

} // namespace

QByteArray withoutMetadata(QByteArrayView picture) {
    const auto format = pictureFormatOf(picture);
    if (!format) {
        return picture.toByteArray();
    }
    return format == PictureFormat::Png ? barePng(picture) : bareJpeg(picture);
}

} // namespace diorama
