// Pictures with metadata, each piece of which names the client Acme.
#pragma once

#include "tests/support/SampleModels.h"

namespace diorama::test {

/// Sixteen pixels square, with no metadata.
inline QByteArray plainJpeg() {
    return QByteArray::fromBase64(
        "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8MCgsOCwkJDREN"
        "Dg8QEBEQCgwSExIQEw8QEBD/2wBDAQMDAwQDBAgEBAgQCwkLEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ"
        "EBAQEBAQEBAQEBAQEBD/wAARCAAQABADAREAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAj/xAAUEAEAAAAAAAAAAAAA"
        "AAAAAAAA/8QAFgEBAQEAAAAAAAAAAAAAAAAAAAcJ/8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAAwDAQACEQMRAD8AnRDGqYAA"
        "D//Z");
}

/// If it is turned, its EXIF data says to show it a quarter turn clockwise.
inline QByteArray jpegWithSecrets(const QByteArray& jpeg = plainJpeg(), bool isTurned = false) {
    const auto segment = [](const char* marker, const QByteArray& body) -> QByteArray {
        return marker + bytesOf<quint8>({0, quint8(body.size() + 2)}) + body;
    };
    const QByteArray exif = QByteArray("Exif\0\0II*\0\x08\0\0\0", 14) +
                            bytesOf<quint16>({1, 0x112, 3, 1, 0, quint16(isTurned ? 6 : 1), 0, 0, 0});
    // The EXIF data ends as if with a thumbnail, and a second picture follows the first.
    return jpeg.left(2) + segment("\xFF\xE1", exif + "\xFF\xD8\xFF\xD9 Acme") +
           segment("\xFF\xED", "Photoshop 3.0 Acme") + segment("\xFF\xFE", "Acme") +
           jpeg.mid(2, jpeg.size() - 4) + segment("\xFF\xE1", "http://ns.adobe.com/xap/1.0/ Acme") +
           "\xFF\xD9\xFF\xD8 Acme \xFF\xD9";
}

/// `redPng`, with text, EXIF data, a private chunk, and bytes after its end.
inline QByteArray pngWithSecrets() {
    constexpr qsizetype endOfHeader = 33;
    const QByteArray chunks = QByteArray::fromBase64(
        "AAAAC3RFWHRBdXRob3IAQWNtZfxtgN0AAAASZVhJZklJKgAIAAAAAAAAAAAAQWNtZSqL4V0AAAAEcHJWdEFjbWXgsugC");
    return redPng().insert(endOfHeader, chunks) + "Acme";
}

} // namespace diorama::test
