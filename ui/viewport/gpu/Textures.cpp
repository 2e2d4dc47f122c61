#include "ui/viewport/gpu/Textures.h"

#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>

namespace diorama::drawing {
namespace {

constexpr size_t tableWidth = 4096;

GpuTexture::TextureFormat formatOf(Texels texels) {
    switch (texels) {
    case Texels::Unread:
        return GpuTexture::R8_UNorm;
    case Texels::Means:
        return GpuTexture::RGBA16_UNorm;
    case Texels::Light:
        return GpuTexture::RGBA16F;
    case Texels::ExactFloats:
        return GpuTexture::RGBA32F;
    case Texels::OneFloat:
        return GpuTexture::R32F;
    case Texels::TwoFloats:
        return GpuTexture::RG32F;
    case Texels::Depths:
    case Texels::Shadows:
        return GpuTexture::D32F;
    default:
        return GpuTexture::RGBA8_UNorm;
    }
}

Qt3DRender::QTextureWrapMode::WrapMode modeOf(Wrap wrap) {
    using Mode = Qt3DRender::QTextureWrapMode;
    return wrap == Wrap::Repeat  ? Mode::Repeat
           : wrap == Wrap::Clamp ? Mode::ClampToEdge
                                 : Mode::MirroredRepeat;
}

} // namespace

void writeTexels(GpuTexture* texture, QRect place, QByteArrayView bytes, int page) {
    const GpuTexture::TextureFormat format = texture->format();
    const QOpenGLTexture::PixelFormat channels = format == GpuTexture::R32F    ? QOpenGLTexture::Red
                                                 : format == GpuTexture::RG32F ? QOpenGLTexture::RG
                                                                               : QOpenGLTexture::RGBA;
    const bool holdsFloats = format == GpuTexture::RGBA32F || channels != QOpenGLTexture::RGBA;
    const auto data = Qt3DRender::QTextureImageDataPtr::create();
    data->setWidth(place.width());
    data->setHeight(place.height());
    data->setDepth(1);
    data->setLayers(1);
    data->setPixelFormat(channels);
    data->setPixelType(holdsFloats ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
    data->setData(bytes.toByteArray(), 1);
    Qt3DRender::QTextureDataUpdate update;
    update.setX(place.x());
    update.setY(place.y());
    update.setLayer(page);
    update.setData(data);
    texture->updateData(update);
}

GpuTexture* makeTexture(Qt3DCore::QNode* owner, Texels texels, QSize size) {
    GpuTexture* texture = new Qt3DRender::QTexture2D(owner);
    texture->setFormat(formatOf(texels));
    texture->setSize(size.width(), size.height());
    if (texels == Texels::Bytes || texels == Texels::Means || texels == Texels::Light ||
        texels == Texels::Shadows) {
        texture->setMinificationFilter(GpuTexture::Linear);
        texture->setMagnificationFilter(GpuTexture::Linear);
    }
    if (texels == Texels::Shadows) {
        texture->setComparisonMode(GpuTexture::CompareRefToTexture);
        texture->setComparisonFunction(GpuTexture::CompareLessEqual);
    }
    return texture;
}

GpuTexture* makePagedTexture(Qt3DCore::QNode* owner, QSize size, int pages) {
    GpuTexture* texture = new Qt3DRender::QTexture2DArray(owner);
    texture->setFormat(formatOf(Texels::Bytes));
    texture->setSize(size.width(), size.height());
    texture->setLayers(pages);
    texture->setMinificationFilter(GpuTexture::Linear);
    texture->setMagnificationFilter(GpuTexture::Linear);
    return texture;
}

GpuTexture* makePictureTexture(Qt3DCore::QNode* owner, const QImage& picture, const Texture& use,
                               bool holdsColors) {
    GpuTexture* texture = makeTexture(owner, Texels::Bytes, picture.size());
    texture->setFormat(holdsColors ? GpuTexture::SRGB8_Alpha8 : GpuTexture::RGBA8_UNorm);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(GpuTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(use.isPixelated ? GpuTexture::Nearest : GpuTexture::Linear);
    texture->wrapMode()->setX(modeOf(use.wrapU));
    texture->wrapMode()->setY(modeOf(use.wrapV));
    writeImage(texture, {}, picture);
    return texture;
}

void writeImage(GpuTexture* texture, QPoint corner, const QImage& image) {
    const QImage bytes = image.convertToFormat(QImage::Format_RGBA8888);
    writeTexels(texture, {corner, bytes.size()}, {bytes.constBits(), bytes.sizeInBytes()});
}

TexelTable::TexelTable(Qt3DCore::QNode* owner, Texels texels)
    : m_texture(makeTexture(owner, texels, {int(tableWidth), 1})),
      m_texelBytes(texels == Texels::ExactFloats ? 16 : 4) {}

bool TexelTable::reserve(size_t bytes) {
    const int rows = int(bytes / m_texelBytes / tableWidth) + 1;
    if (rows <= m_texture->height()) {
        return false;
    }
    m_texture->setHeight(rows + rows / 4);
    return true;
}

void TexelTable::write(QByteArrayView whole, size_t offset, size_t bytes) {
    const size_t end = (offset + bytes) / m_texelBytes;
    for (size_t texel = offset / m_texelBytes; texel < end;) {
        const size_t column = texel % tableWidth;
        const size_t width = std::min(end - texel, tableWidth - column);
        const size_t rows = column == 0 ? (end - texel) / width : 1;
        const size_t start = texel * m_texelBytes;
        const size_t length = width * rows * m_texelBytes;
        writeTexels(m_texture, QRect(int(column), int(texel / tableWidth), int(width), int(rows)),
                    whole.sliced(qsizetype(start), qsizetype(length)));
        texel += width * rows;
    }
}

} // namespace diorama::drawing
