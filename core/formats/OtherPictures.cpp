#include "core/formats/OtherPictures.h"

#include "core/base/Text.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace diorama {

Result<QSize> sizeOfOtherPicture(QByteArrayView bytes, const QString& suffix) {
    QSize size;
    if (!(suffix == u"tga" || bytes.startsWith("BM") || bytes.startsWith("GIF8")) ||
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), int(bytes.size()),
                              &size.rwidth(), &size.rheight(), nullptr) == 0) {
        return failure(Text::tr("it is not a PNG, JPEG, TGA, BMP or GIF picture"));
    }
    // A BMP that is stored top row first says so with a negative height.
    return QSize(size.width(), std::abs(size.height()));
}

Result<QByteArray> otherPictureAsPng(QByteArrayView bytes) {
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), int(bytes.size()), &width,
                              &height, &channels, 0),
        stbi_image_free);
    QByteArray png;
    const auto append = [](void* target, void* data, int size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), size);
    };
    if (!pixels || stbi_write_png_to_func(append, &png, width, height, channels, pixels.get(), 0) == 0) {
        return failure(Text::tr("the picture is cut off or damaged"));
    }
    return png;
}

} // namespace diorama
