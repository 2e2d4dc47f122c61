// Textures to draw into, to look values up in, and to paint surfaces with.
#pragma once

#include "core/geometry/Material.h"
#include "ui/viewport/gpu/Uniforms.h"

#include <QImage>

namespace Qt3DCore {
class QNode;
}

namespace diorama::drawing {

enum class Texels : quint8 {
    Bytes,
    /// Bytes that are read one by one, and never mixed with their neighbours.
    ExactBytes,
    /// A single byte each, for a target that nothing reads.
    Unread,
    /// 16 bits a channel, for a running mean. In bytes, what a late sample adds would be rounded away.
    Means,
    /// Half floats, for linear light.
    Light,
    ExactFloats,
    /// As ExactFloats, with fewer than four channels.
    OneFloat,
    TwoFloats,
    Depths,
    /// Depths that a shader compares with its own.
    Shadows,
};

GpuTexture* makeTexture(Qt3DCore::QNode* owner, Texels texels, QSize size = {1, 1});

/// An array of textures of Bytes, which takes only one sampler.
GpuTexture* makePagedTexture(Qt3DCore::QNode* owner, QSize size, int pages);

/// Sampled as `use` asks, with smaller copies for the distance. Colours are in sRGB, and reach the shader
/// linear.
GpuTexture* makePictureTexture(Qt3DCore::QNode* owner, const QImage& picture, const Texture& use,
                               bool holdsColors);

/// Row by row, in the texture's own format.
void writeTexels(GpuTexture* texture, QRect place, QByteArrayView bytes, int page = 0);
/// The texture's first row is the image's top one.
void writeImage(GpuTexture* texture, QPoint corner, const QImage& image);

/// An array that a shader indexes: see `texelAt` in resources/shaders/member.glsl.
class TexelTable {
public:
    TexelTable(Qt3DCore::QNode* owner, Texels texels);

    GpuTexture* texture() const { return m_texture; }

    /// Returns whether it had to grow, which loses all that it held.
    bool reserve(size_t bytes);
    /// Sends that part of `whole` to the same place in the table.
    void write(QByteArrayView whole, size_t offset, size_t bytes);

private:
    GpuTexture* m_texture;
    size_t m_texelBytes;
};

} // namespace diorama::drawing
