// Scenes to draw, and ways to look at what was drawn.
#pragma once

#include "core/assets/MeshBlob.h"
#include "core/scene/Scene.h"

#include <QColor>
#include <QImage>

namespace diorama::test {

/// Builds a scene whose keys count up from 1.
class Studio {
public:
    Key add(Kind kind, const Transform& transform = {}, std::initializer_list<FieldValue> fields = {});
    /// Puts the mesh in this machine's store.
    Key add(const StoredMesh& mesh, const Transform& transform = {},
            std::initializer_list<FieldValue> fields = {});
    void set(Key key, Field field, const Value& value);
    /// No sun, and a black sky.
    void darken();

    /// Of the square from -2 to 2 in X and Y, 64 pixels across, as seen from +Z.
    QImage front() const;
    /// The same in X and Z, from above, with -Z at the top.
    QImage top() const;

    Scene scene;

private:
    quint64 m_lastKey = 0;
};

inline constexpr Color red = Color::fromRgb(0xff0000);
inline constexpr Color green = Color::fromRgb(0x00ff00);
inline constexpr Color blue = Color::fromRgb(0x0000ff);

/// A red box at -1 in X, and a green sphere at 1.
Studio redAndGreen();

/// A square of two metres that faces +Z, with a picture upright on it.
StoredMesh card(const Material& material = {});
MeshRef refTo(const StoredMesh& mesh);
/// Puts a picture with these halves, left and right, in this machine's store.
AssetName storePicture(const QColor& left, const QColor& right);

/// In a picture from `front` or `top`, in metres right of its middle and above it.
QColor colorAt(const QImage& picture, double right, double up);
/// How bright that is, from 0 to 255.
int lightAt(const QImage& picture, double right, double up);
/// "red", "green" or "blue" if one clearly leads, and else "grey".
std::string hueOf(const QColor& color);
/// The mean over all pixels and channels, from 0 to 255.
double differenceOf(const QImage& one, const QImage& other);

} // namespace diorama::test
