// The collision shapes and curves of a Godot scene. Equal ones are written once.
#pragma once

#include "core/formats/godot/GodotText.h"
#include "core/physics/Colliders.h"

namespace diorama {

/// The place and the turn of a matrix that can be inverted. Godot's physics wants bodies and areas with no
/// scale, so each gets this, and the rest goes into its shapes.
glm::dmat4 rigidPartOf(const glm::dmat4& world);

class GodotResources {
public:
    explicit GodotResources(GodotText text) : m_text(text) {}

    /// These two give the property lines of each CollisionShape3D. `toBody` leads from the world.
    QByteArrayList shapesOf(const PlacedCollider& placed, const glm::dmat4& toBody);
    QByteArray shapeOfVolume(const Node& volume, const glm::dmat4& toArea);
    /// The property line of a Path3D.
    QByteArray curveOf(const Node& path);

    const QByteArray& sections() const { return m_sections; }

private:
    /// Returns what refers to it.
    QByteArray add(const QByteArray& className, const QByteArray& lines);
    QByteArray convexShape(const Mesh& piece, const glm::dmat4& matrix);
    QByteArray shapeAt(const QByteArray& shape, glm::dvec3 place) const;

    GodotText m_text;
    QHash<QByteArray, qsizetype> m_ids;
    QByteArray m_sections;
};

} // namespace diorama
