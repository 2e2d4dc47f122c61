// A COLLADA file's elements, which refer to each other by id.
#pragma once

#include "core/formats/xml/XmlElement.h"

#include <QHash>
#include <glm/mat4x4.hpp>

#include <map>
#include <optional>

namespace diorama {

/// The numbers of a `source` element, as rows of equal length.
struct DaeRows {
    std::vector<double> numbers;
    size_t stride = 1;

    size_t size() const { return numbers.size() / stride; }
    /// Filled up from `usual` if it is shorter. It gives up if there is no such row.
    glm::dvec4 row(qint64 index, glm::dvec4 usual = glm::dvec4(0)) const;
};

/// A unit and an up axis. Any element may have an `asset` that states them for itself and all that is in it.
struct DaeSpace {
    double metres = 1;
    glm::dmat3 turn{1};

    /// With whatever the `asset` states in place of its own.
    DaeSpace under(const XmlElement& asset) const;
    /// Into our space.
    glm::dmat3 matrix() const { return turn * metres; }
};

class DaeDocument {
public:
    explicit DaeDocument(QByteArrayView bytes);
    Q_DISABLE_COPY_MOVE(DaeDocument)

    const XmlElement& root() const { return m_root; }
    /// By `#id` or just the id, among the elements of that name. It is empty if there is none.
    const XmlElement& find(std::string_view name, const QString& reference) const;
    /// The same, but it gives up if there is none.
    const XmlElement& require(std::string_view name, const QString& reference) const;
    /// The source that an `input` element names.
    const DaeRows& rowsOf(const XmlElement& input);

    /// From the unit and the up axis that the file states, to our space.
    glm::dmat3 space() const { return m_space; }
    /// From the unit and axes of a node or a geometry, to the file's.
    glm::dmat4 conversionOf(const XmlElement& element) const;
    /// The program that wrote it. Several give the format's words meanings of their own.
    const QString& tool() const { return m_tool; }
    bool isFromBlender() const { return m_tool.startsWith("Blender"); }

private:
    void index(const XmlElement& element, const DaeSpace& outer);

    XmlElement m_root;
    QString m_tool;
    glm::dmat3 m_space{1};
    /// Only of those whose space is not the file's.
    std::map<const XmlElement*, glm::dmat3> m_conversions;
    /// Ids should be unique, but some programs give one to a material, its effect and its picture alike.
    std::map<std::pair<std::string_view, QString>, const XmlElement*> m_elements;
    std::map<const XmlElement*, DaeRows> m_rows;
};

/// The child `input` with that semantic, or else an empty element.
const XmlElement& daeInputOf(const XmlElement& owner, QStringView semantic);
/// Its name, or else its id.
QString daeNameOf(const XmlElement& element);
/// Of an effect, if it says. Programs have that in their own `extra` elements.
std::optional<bool> isDaeDoubleSided(const XmlElement& element);
/// The element's numbers. It gives up unless there are that many.
std::vector<double> daeNumbersOf(const XmlElement& element, size_t count);

} // namespace diorama
