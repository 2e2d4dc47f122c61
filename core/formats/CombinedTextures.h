// Older formats have a picture each for opacity, roughness and metallic, where a Material has them as
// channels of another. This makes the one picture from the two.
#pragma once

#include "core/formats/TexturePixels.h"
#include "core/geometry/Material.h"

namespace diorama {

enum class TextureChannel { Red, Green, Blue, Alpha, Luminance };

/// A picture and how it lies on a surface. With no pixels it counts as white.
struct PlacedPixels {
    TexturePixels pixels;
    /// Its `picture` means nothing.
    Texture placement;
};

/// The colour picture, with a channel of `opacity` as its alpha. The two may differ in size and in placement.
PlacedPixels withOpacityMap(const PlacedPixels& color, const PlacedPixels& opacity, TextureChannel channel);

/// For the slot MetallicRoughness.
PlacedPixels metallicRoughnessOf(const PlacedPixels& metallic, TextureChannel metallicChannel,
                                 const PlacedPixels& roughness, TextureChannel roughnessChannel);

/// Mask for a cut-out such as a leaf, which is only soft at its edges, and Blend for a veil or a pane.
AlphaMode alphaModeFor(const TexturePixels& pixels);

} // namespace diorama
