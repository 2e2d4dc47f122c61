#include "core/formats/UprightPicture.h"

#include "core/formats/PictureEncoding.h"
#include "core/formats/TexturePixels.h"
#include "tests/formats/Reading.h"
#include "tests/support/Photos.h"

namespace diorama::test {
namespace {

/// 32 by 16 pixels. Its quarters are ever lighter greys, in the order of reading.
QByteArray quarteredJpeg() {
    TexturePixels pixels{{32, 16}, {}};
    for (int index = 0; index < 32 * 16; ++index) {
        const auto grey = quint8(32 + 64 * (index % 32 / 16 + 2 * (index / 256)));
        pixels.values.emplace_back(grey, grey, grey, 255);
    }
    return encodeAsJpeg(pixels.values.data(), pixels.size, 95);
}

/// The stored quarters, `a` to `d`, that its corners show, and its width.
QString cornersOf(const Result<QByteArray>& picture) {
    const TexturePixels pixels = TexturePixels::decode(picture.value()).value();
    const auto width = size_t(pixels.size.width());
    QString corners;
    for (size_t index : {size_t{0}, width - 1, pixels.values.size() - width, pixels.values.size() - 1}) {
        corners += QChar('a' + pixels.values[index].g / 64);
    }
    return corners + QString::number(width);
}

QByteArray withBigEndianExif(const QByteArray& jpeg, quint8 orientation) {
    // The orientation is the second of two entries.
    const QByteArray exif = QByteArray("Exif\0\0MM\0*\0\0\0\x08\0\x02", 16) +
                            bytesOf<quint8>({1, 0, 0, 3, 0, 0, 0, 1, 0, 32, 0, 0}) +
                            bytesOf<quint8>({1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0});
    return jpeg.left(2) + bytesOf<quint8>({0xFF, 0xE1, 0, quint8(exif.size() + 2)}) + exif + jpeg.mid(2);
}

} // namespace

TEST_CASE("a photograph is turned and mirrored in each of the ways that EXIF can ask for") {
    QStringList shown;
    for (quint8 orientation = 0; orientation <= 9; ++orientation) {
        shown.append(cornersOf(uprightPicture(withBigEndianExif(quarteredJpeg(), orientation), "jpg")));
    }

    CHECK(shown == QStringList{"abcd32", "abcd32", "badc32", "dcba32", "cdab32", "acbd16", "cadb16", "dbca16",
                               "bdac16", "abcd32"});
}

TEST_CASE("a photograph loses its metadata, and only one that is turned is encoded again") {
    const Result<QByteArray> turned = uprightPicture(jpegWithSecrets(quarteredJpeg(), true), "jpg");

    CHECK(cornersOf(turned) == "cadb16");
    CHECK_FALSE(turned->contains("Acme"));
    CHECK(uprightPicture(jpegWithSecrets(), "jpg") == plainJpeg());
    CHECK_FALSE(uprightPicture(quarteredJpeg().chopped(9), "jpg"));
}

TEST_CASE("a photograph whose EXIF data leads outside itself stays as it is stored") {
    const QByteArray photo = withBigEndianExif(quarteredJpeg(), 6).replace(14, 4, "\xFF\xFF\xFF\xF0");

    CHECK(cornersOf(uprightPicture(photo, "jpg")) == "abcd32");
}

} // namespace diorama::test
