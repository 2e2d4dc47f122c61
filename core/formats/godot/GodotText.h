// How Godot's text scenes spell things, in its versions 3 and 4.
#pragma once

#include "core/formats/game/GameData.h"

#include <glm/mat4x4.hpp>

#include <span>

namespace diorama {

enum class GodotVersion { Three, Four };

/// That of the nearest project.godot above the file. Nothing if there is none.
std::optional<GodotVersion> godotVersionAround(const QString& path);

class GodotText {
public:
    using Members = QList<std::pair<QString, QByteArray>>;

    explicit GodotText(GodotVersion version) : m_isFour(version == GodotVersion::Four) {}

    bool isFour() const { return m_isFour; }

    static QByteArray text(const QString& value);
    static QByteArray vector(glm::dvec3 value);
    static QByteArray color(Color value);
    static QByteArray dictionary(const Members& members);
    /// `pathTo` gives the path to the node with an id.
    static QByteArray value(const ExportedValue& value, const std::function<QString(const QString&)>& pathTo);
    static QByteArray number(double value);

    /// Given Godot 4's name for it.
    QByteArray className(const QByteArray& name) const;
    QByteArray vectors(std::span<const glm::dvec3> values) const;
    QByteArray zeros(size_t count) const;
    /// The id of a resource.
    QByteArray id(qsizetype number) const;

    /// These give whole lines, and none for what changes nothing.
    QByteArray transformLine(const glm::dmat4& matrix) const;
    QByteArray metadataLines(const Members& members) const;

private:
    bool m_isFour;
};

} // namespace diorama
