// Parses an OBJ file.
#pragma once

#include "core/formats/faces/IndexedModel.h"

#include <QStringList>

namespace diorama {

class PackageBuilder;

struct ObjFile {
    /// A face's material is a place in `materials`.
    IndexedModel model;
    QStringList materials;
    /// What follows each `mtllib`.
    QStringList libraries;
};

ObjFile parseObj(QByteArrayView bytes, PackageBuilder& builder);

} // namespace diorama
