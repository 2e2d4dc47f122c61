// A terrain's heights as a picture file, in and out.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// In metres, for a terrain that was flat.
inline constexpr float usualPictureRelief = 30;

/// Whether it is a whole PNG or JPEG that is not too large. No pixel is decoded.
Result<> checkHeightPicture(QByteArrayView picture);

/// A terrain with no relief would not show the picture, and so gets one.
Edit settingHeightPicture(const Scene& scene, const QList<Key>& terrains, const AssetName& picture);

struct ExportedHeights {
    /// In 16 bits of grey, with one pixel for each sample.
    QByteArray png;
    /// The height of black, and how far white lies above that, in the terrain's own metres.
    float lowest = 0;
    float relief = 0;

    /// A sentence that says how to make the same ground from it.
    QString advice() const;
};

/// Of a terrain of a shown scene, with all its strokes and road beds.
Result<ExportedHeights> exportedHeightsOf(const Node& terrain);

/// Those of a shown scene, hidden or not, in the outliner's order.
QList<Key> terrainsIn(const Scene& shown);

} // namespace diorama
