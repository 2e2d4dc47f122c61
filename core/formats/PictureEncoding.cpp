#include "core/formats/PictureEncoding.h"

#include <stb_image_write.h>

namespace diorama {
namespace {

void appendEncoded(void* target, void* data, int size) {
    static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), size);
}

} // namespace

QByteArray encodeAsPng(const void* pixels, QSize size, int channels) {
    QByteArray png;
    stbi_write_png_to_func(appendEncoded, &png, size.width(), size.height(), channels, pixels, 0);
    return png;
}

QByteArray encodeAsJpeg(const void* pixels, QSize size, int quality) {
    QByteArray jpeg;
    stbi_write_jpg_to_func(appendEncoded, &jpeg, size.width(), size.height(), 4, pixels, quality);
    return jpeg;
}

} // namespace diorama
