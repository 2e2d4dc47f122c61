// A small picture of a material on a lit ball, drawn on the processor.
#pragma once

#include "core/evaluate/NodeMaterial.h"

#include <QImage>

namespace diorama {

class AssetCache;

/// A square of `side` pixels, transparent around the ball. What the material lets through shows a chequer.
/// A picture that has not come yet is asked for and left out, so draw it again on `AssetCache::arrived`.
QImage renderSwatch(const ResolvedMaterial& resolved, AssetCache& assets, int side);

/// Of a material node.
inline QImage renderSwatch(const Node& material, AssetCache& assets, int side) {
    return renderSwatch(resolveMaterial(material), assets, side);
}

} // namespace diorama
