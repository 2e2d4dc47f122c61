// Pictures and OBJ files for the tests of materials, packs and zips.
#pragma once

#include "core/formats/TexturePixels.h"
#include "tests/formats/Reading.h"

namespace diorama::test {

/// One row of pixels.
inline QByteArray pngRow(const std::vector<glm::u8vec4>& pixels) {
    return TexturePixels{{int(pixels.size()), 1}, pixels}.toPng();
}

/// A square of 1 by 1 whose material is `m`, from `m.mtl`.
inline const QByteArray tileObj =
    "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
    "usemtl m\nf 1/1 2/2 3/3 4/4\n";

/// Of the first part's texture. Empty if it has none.
inline std::vector<glm::u8vec4> texelsOf(Package package, Slot slot = Slot::Color) {
    const AssetName name = firstPart(package).material.texture(slot).picture;
    return name.isNull() ? std::vector<glm::u8vec4>()
                         : TexturePixels::decode(package.picture(name)).value().values;
}

inline const QByteArray lfsPointer =
    "version https://git-lfs.github.com/spec/v1\noid sha256:" + QByteArray(64, 'a') + "\nsize 12345\n";

} // namespace diorama::test
