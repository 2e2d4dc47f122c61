// Pixels in, and out come the bytes of a picture's file. The pixels go row by row from the top, with a byte
// for each channel.
#pragma once

#include <QByteArray>
#include <QSize>

namespace diorama {

/// Both give no bytes if they fail.
QByteArray encodeAsPng(const void* pixels, QSize size, int channels = 4);
/// The pixels have four channels, of which the last is dropped. The quality goes up to 100.
QByteArray encodeAsJpeg(const void* pixels, QSize size, int quality);

} // namespace diorama
