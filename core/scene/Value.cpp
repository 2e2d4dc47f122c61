#include "core/scene/Value.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/scene/Transform.h"

#include <QLocale>

namespace diorama {

std::optional<Color> Color::parse(QStringView text) {
    const auto isDigit = [](QChar digit) {
        return QStringView(u"0123456789abcdef").contains(digit.toLower());
    };
    if (!text.startsWith(u'#') || (text.size() != 4 && text.size() != 7) ||
        !std::ranges::all_of(text.sliced(1), isDigit)) {
        return std::nullopt;
    }
    const uint bits = text.sliced(1).toUInt(nullptr, 16);
    if (text.size() == 7) {
        return fromRgb(bits);
    }
    return Color{quint8((bits >> 8) * 17), quint8((bits >> 4 & 15) * 17), quint8((bits & 15) * 17)};
}

QString Color::toString() const {
    return u'#' + QString::number(rgb(), 16).rightJustified(6, u'0');
}

QString displayText(const Value& value) {
    const auto number = [](double amount) {
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        return locale.toString(amount + 0.0, 'g', 6);
    };
    const QString separator = QLocale().decimalPoint() == u',' ? "; " : ", ";
    const auto triple = [&](glm::vec3 vector, const QString& unit) {
        return number(vector.x) + unit + separator + number(vector.y) + unit + separator + number(vector.z) +
               unit;
    };
    const auto asset = [](const AssetName& name) {
        return name.isNull() ? Text::tr("none") : name.toString().left(8);
    };
    return std::visit(
        Overloaded{
            [](bool isOn) { return isOn ? Text::tr("on") : Text::tr("off"); },
            [&](float amount) { return number(amount); },
            [](Color color) { return color.toString(); },
            [&](glm::vec3 vector) { return triple(vector, {}); },
            [&](glm::quat turn) { return triple(glm::round(degreesOf(turn) * 100.0F) / 100.0F, u8"°"); },
            [](const QString& text) { return text; },
            [](Key key) { return key == noKey ? Text::tr("none") : QString::number(quint64(key)); },
            [&](double order) { return number(order); },
            [](FromMesh) { return Text::tr("the model's own"); },
            [&](const AssetName& name) { return asset(name); },
            [&](const MeshRef& mesh) { return asset(mesh.name); },
            [](const Properties& properties) { return QString::fromUtf8(properties.toJson()); },
            [](int count) { return QString::number(count); },
            [&](glm::vec2 pair) -> QString { return number(pair.x) + separator + number(pair.y); },
            [](const Points& points) { return Text::tr("%Ln point(s)", nullptr, int(points.size())); },
            [](const Derived& derived) { return toHex(derived.digest); },
        },
        value);
}

} // namespace diorama
