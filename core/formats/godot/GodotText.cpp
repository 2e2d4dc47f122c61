#include "core/formats/godot/GodotText.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/os/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// Godot tells a whole number from any other by how it is spelled.
QByteArray asGodotFloat(const QByteArray& number) {
    return number.contains('.') || number.contains('e') || number.contains('E') ? number : number + ".0";
}

QByteArray godotLiteralOf(const Json& json, std::optional<ValueType> type,
                          const std::function<QString(const QString&)>& pathTo) {
    if (json.isList()) {
        return '[' +
               json.toList([&](const Json& item) { return godotLiteralOf(item, type, pathTo); }).join(", ") +
               ']';
    }
    if (json.isObject() && type == ValueType::Node) {
        return "NodePath(" + GodotText::text(pathTo(json["node"].toString())) + ')';
    }
    if (json.isObject()) {
        GodotText::Members members;
        for (qsizetype index = 0; index < json.memberCount(); ++index) {
            members.append(
                {toQString(json.member(index).name()), godotLiteralOf(json.member(index), type, pathTo)});
        }
        return GodotText::dictionary(members);
    }
    if (json.isString()) {
        const std::optional<Color> color =
            type == ValueType::Color ? Color::parse(json.toString()) : std::nullopt;
        return color ? GodotText::color(*color) : GodotText::text(json.toString());
    }
    if (json.isNumber()) {
        const QByteArray number = jsonOfNumber(json.toNumber());
        constexpr double largestWhole = 9e18;
        return type == ValueType::Number || std::abs(json.toNumber()) > largestWhole ? asGodotFloat(number)
                                                                                     : number;
    }
    return json.toJson();
}

QByteArray godotNumbersOf(glm::dvec3 value) {
    return GodotText::number(value.x) + ", " + GodotText::number(value.y) + ", " + GodotText::number(value.z);
}

} // namespace

std::optional<GodotVersion> godotVersionAround(const QString& path) {
    QDir folder = QFileInfo(realPathOf(path)).absoluteDir();
    while (!QFileInfo(folder.filePath("project.godot")).isFile()) {
        if (folder.isRoot() || !folder.cdUp()) {
            return std::nullopt;
        }
    }
    const QString start = QString::fromUtf8(startOfFile(folder.filePath("project.godot"), 4096));
    const QRegularExpression older(R"(^config_version\s*=\s*[34]\s*$)", QRegularExpression::MultilineOption);
    return older.match(start).hasMatch() ? GodotVersion::Three : GodotVersion::Four;
}

QByteArray GodotText::text(const QString& value) {
    QByteArray spelled = "\"";
    for (const char byte : value.toUtf8()) {
        if (const qsizetype escape = QByteArrayView("\"\\\n\r\t").indexOf(byte); escape >= 0) {
            spelled.append('\\').append("\"\\nrt"[escape]);
        } else {
            // A zero would end the file.
            spelled.append(byte == '\0' ? ' ' : byte);
        }
    }
    return spelled + '"';
}

QByteArray GodotText::number(double value) {
    // Without the noise that inverting a matrix leaves.
    constexpr double steps = 1e9;
    const auto rounded = float(std::round(value * steps) / steps + 0.0);
    return std::isfinite(rounded) ? JsonWriter().number(rounded).bytes() : QByteArray("0");
}

QByteArray GodotText::vector(glm::dvec3 value) {
    return "Vector3(" + godotNumbersOf(value) + ')';
}

QByteArray GodotText::color(Color value) {
    return "Color(" + godotNumbersOf(glm::dvec3(value.red, value.green, value.blue) / 255.0) + ", 1)";
}

QByteArray GodotText::dictionary(const Members& members) {
    QByteArrayList entries;
    for (const auto& [name, literal] : members) {
        entries.append(text(name) + ": " + literal);
    }
    return '{' + entries.join(", ") + '}';
}

QByteArray GodotText::value(const ExportedValue& value,
                            const std::function<QString(const QString&)>& pathTo) {
    QByteArray literal = "null";
    readJson(value.json, [&](const Json& json) { literal = godotLiteralOf(json, value.type, pathTo); });
    return literal;
}

QByteArray GodotText::className(const QByteArray& name) const {
    if (m_isFour || name == "Curve3D") {
        return name;
    }
    return name == "Node3D" ? "Spatial" : name == "Marker3D" ? "Position3D" : name.chopped(2);
}

QByteArray GodotText::vectors(std::span<const glm::dvec3> values) const {
    QByteArrayList numbers;
    std::ranges::transform(values, std::back_inserter(numbers), godotNumbersOf);
    return (m_isFour ? "PackedVector3Array(" : "PoolVector3Array(") + numbers.join(", ") + ')';
}

QByteArray GodotText::zeros(size_t count) const {
    return (m_isFour ? "PackedFloat32Array(" : "PoolRealArray(") +
           QByteArrayList(qsizetype(count), "0").join(", ") + ')';
}

QByteArray GodotText::id(qsizetype number) const {
    return m_isFour ? '"' + QByteArray::number(number) + '"' : QByteArray::number(number);
}

QByteArray GodotText::transformLine(const glm::dmat4& matrix) const {
    const auto spelled = [](const glm::dmat4& columns) -> QByteArray {
        const glm::dmat4 rows = glm::transpose(columns);
        return godotNumbersOf(rows[0]) + ", " + godotNumbersOf(rows[1]) + ", " + godotNumbersOf(rows[2]) +
               ", " + godotNumbersOf(columns[3]);
    };
    static const QByteArray identity = spelled(glm::dmat4(1));
    const QByteArray numbers = spelled(matrix);
    if (numbers == identity) {
        return {};
    }
    return (m_isFour ? "transform = Transform3D(" : "transform = Transform(") + numbers + ")\n";
}

QByteArray GodotText::metadataLines(const Members& members) const {
    if (!m_isFour) {
        return members.isEmpty() ? QByteArray() : "__meta__ = " + dictionary(members) + '\n';
    }
    QByteArray lines;
    for (const auto& [name, literal] : members) {
        lines += "metadata/" + name.toUtf8() + " = " + literal + '\n';
    }
    return lines;
}

} // namespace diorama
