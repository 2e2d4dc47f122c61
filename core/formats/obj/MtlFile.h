// Parses an MTL file. A statement that it cannot understand is passed over, as the model is of use without
// it.
#pragma once

#include "core/formats/CombinedTextures.h"

#include <QHash>

#include <optional>

namespace diorama {

/// A statement that names a picture, such as `map_Kd -s 4 4 tiles.png`.
struct MtlMap {
    /// Empty if the material has no such statement.
    QString reference;

    /// From `-s`, `-o` and `-clamp`.
    Texture placement;
    /// From `-bm`.
    float bumpScale = 1;
    /// From `-imfchan`.
    std::optional<TextureChannel> channel;

    bool isEmpty() const { return reference.isEmpty(); }
};

struct MtlMaterial {
    QString name;
    /// Of the MTL file.
    QString path;
    /// Blender gives some statements a meaning of its own.
    bool isFromBlender = false;
    /// The arguments of each statement, by its keyword in lower case.
    QHash<QByteArray, QByteArray> statements;

    /// A colour may be given as one number, which is a grey.
    std::optional<glm::vec3> color(const char* keyword) const;
    std::optional<float> number(const char* keyword) const;
    /// Under the first of these keywords that has one.
    MtlMap map(std::initializer_list<const char*> keywords) const;
};

QList<MtlMaterial> parseMtl(QByteArrayView bytes, const QString& path);

} // namespace diorama
