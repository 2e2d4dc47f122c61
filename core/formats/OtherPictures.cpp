#include "core/formats/OtherPictures.h"

#include "core/base/Text.h"
#include "core/formats/PictureEncoding.h"

#include <stb_image.h>
#include <webp/decode.h>

#include <memory>

namespace diorama {
namespace {

bool isWebp(QByteArrayView bytes) {
    return bytes.size() >= 12 && bytes.startsWith("RIFF") && bytes.sliced(8).startsWith("WEBP");
}

std::optional<WebPBitstreamFeatures> featuresOfWebp(QByteArrayView bytes) {
    WebPBitstreamFeatures features{};
    const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
    return isWebp(bytes) && WebPGetFeatures(data, size_t(bytes.size()), &features) == VP8_STATUS_OK
               ? std::optional(features)
               : std::nullopt;
}

using DecodedPixels = std::unique_ptr<stbi_uc, void (*)(void*)>;

DecodedPixels decodeOtherPicture(QByteArrayView bytes, int& width, int& height, int& channels) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    if (const auto webp = featuresOfWebp(bytes)) {
        channels = webp->has_alpha != 0 ? 4 : 3;
        return {(channels == 4 ? WebPDecodeRGBA : WebPDecodeRGB)(data, size_t(bytes.size()), &width, &height),
                WebPFree};
    }
    return {stbi_load_from_memory(data, int(bytes.size()), &width, &height, &channels, 0), stbi_image_free};
}

} // namespace

Result<QSize> sizeOfOtherPicture(QByteArrayView bytes, const QString& suffix) {
    if (const auto webp = featuresOfWebp(bytes)) {
        return QSize(webp->width, webp->height);
    }
    QSize size;
    if (!(suffix == u"tga" || bytes.startsWith("BM") || bytes.startsWith("GIF8")) ||
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), int(bytes.size()),
                              &size.rwidth(), &size.rheight(), nullptr) == 0) {
        return failure(Text::tr("it is not a PNG, JPEG, WebP, TGA, BMP or GIF picture"));
    }
    // A BMP that is stored top row first says so with a negative height.
    return QSize(size.width(), std::abs(size.height()));
}

Result<QByteArray> otherPictureAsPng(QByteArrayView bytes) {
    int width = 0;
    int height = 0;
    int channels = 0;
    const DecodedPixels pixels = decodeOtherPicture(bytes, width, height, channels);
    QByteArray png = pixels ? encodeAsPng(pixels.get(), {width, height}, channels) : QByteArray();
    if (png.isEmpty()) {
        return failure(Text::tr("the picture is cut off or damaged"));
    }
    return png;
}

} // namespace diorama
