// A photo's file may say where and when it was taken, and by whom. None of that is to reach other people.
#pragma once

#include <QByteArray>

namespace diorama {

/// A PNG or JPEG with only what decoding needs, so its pixels stay exactly as they are. EXIF, XMP, IPTC,
/// comments, colour profiles, thumbnails and whatever follows the picture's end all go. So does an EXIF
/// orientation, which glTF and the viewport ignore. Other bytes are returned as they are.
QByteArray withoutMetadata(QByteArrayView picture);

} // namespace diorama
