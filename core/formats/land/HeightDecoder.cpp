#include "core/formats/land/HeightDecoder.h"

#include "core/base/Text.h"
#include "core/import/land/HeightPictures.h"

#include <stb_image.h>

namespace diorama {

Result<HeightPicture> decodeHeights(QByteArrayView picture) {
    if (const Result<> sound = checkHeightPicture(picture); !sound) {
        return failure(sound.error());
    }
    glm::ivec2 size(0);
    int channels = 0;
    const std::unique_ptr<stbi_us, void (*)(void*)> pixels(
        stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(picture.data()), int(picture.size()),
                                 &size.x, &size.y, &channels, 0),
        stbi_image_free);
    if (!pixels) {
        return failure(Text::tr("the picture is cut off or damaged"));
    }
    const stbi_us* green = pixels.get() + (channels >= 3 ? 1 : 0);
    std::vector<quint16> values(size_t(size.x) * size_t(size.y));
    for (size_t index = 0; index < values.size(); ++index) {
        values[index] = green[index * size_t(channels)];
    }
    return HeightPicture{size, std::move(values)};
}

HeightPictureSource heightsFromBlobs(std::function<Result<QByteArray>(const AssetName&)> readBlob) {
    return [readBlob = std::move(readBlob)](const AssetName& name) {
        Result<HeightPicture> picture = readBlob(name).and_then(decodeHeights);
        return picture ? std::make_shared<const HeightPicture>(std::move(*picture)) : nullptr;
    };
}

} // namespace diorama
