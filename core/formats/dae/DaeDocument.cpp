#include "core/formats/dae/DaeDocument.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"

#include <QUrl>

namespace diorama {

glm::dvec4 DaeRows::row(qint64 index, glm::dvec4 usual) const {
    if (index < 0 || size_t(index) >= size()) {
        giveUp(Text::tr("a vertex index is out of range"));
    }
    for (size_t column = 0; column < std::min<size_t>(stride, 4); ++column) {
        usual[int(column)] = numbers[size_t(index) * stride + column];
    }
    return usual;
}

DaeDocument::DaeDocument(QByteArrayView bytes)
    : m_root(parseXml(bytes)), m_tool(QString::fromUtf8(m_root["asset"].descendant("authoring_tool").text)) {
    if (m_root.name != "COLLADA") {
        giveUpAsCutOff();
    }
    m_space = DaeSpace().under(m_root["asset"]).matrix();
    index(m_root, {});
}

void DaeDocument::index(const XmlElement& element, const DaeSpace& outer) {
    const DaeSpace space = element["asset"] ? outer.under(element["asset"]) : outer;
    if (space.matrix() != m_space && (element.name == "node" || element.name == "geometry")) {
        m_conversions.emplace(&element, glm::inverse(m_space) * space.matrix());
    }
    if (const QString id = element.attribute("id"); !id.isEmpty()) {
        m_elements.try_emplace({element.name, id}, &element);
    }
    for (const XmlElement& child : element.children) {
        index(child, space);
    }
}

const XmlElement& DaeDocument::find(std::string_view name, const QString& reference) const {
    static const XmlElement none;
    const QString id = reference.mid(reference.startsWith(u'#') ? 1 : 0);
    auto found = m_elements.find({name, id});
    if (found == m_elements.end()) {
        found = m_elements.find({name, QUrl::fromPercentEncoding(id.toUtf8())});
    }
    return found == m_elements.end() ? none : *found->second;
}

const XmlElement& DaeDocument::require(std::string_view name, const QString& reference) const {
    const XmlElement& element = find(name, reference);
    if (!element) {
        giveUp(Text::tr("it refers to the %1 \"%2\", which it does not have")
                   .arg(QLatin1String(name), reference.left(80)));
    }
    return element;
}

const DaeRows& DaeDocument::rowsOf(const XmlElement& input) {
    const XmlElement& source = require("source", input.attribute("source"));
    const auto [found, isNew] = m_rows.try_emplace(&source);
    if (isNew) {
        const XmlElement& accessor = source["technique_common"]["accessor"];
        const XmlElement& named = find("float_array", accessor.attribute("source"));
        const XmlElement& own = source["float_array"] ? source["float_array"] : source["int_array"];
        DaeRows& rows = found->second;
        rows = {(own ? own : named).numbers(), std::max(accessor.indexAttribute("stride", 1), 1U)};
        const size_t offset = std::min<size_t>(accessor.indexAttribute("offset", 0), rows.numbers.size());
        rows.numbers.erase(rows.numbers.begin(), rows.numbers.begin() + qsizetype(offset));
        // The last row may stop after its last parameter, where several sources share one array.
        if (const size_t rest = rows.numbers.size() % rows.stride;
            rest > 0 && rest >= accessor.children.size() && rows.stride <= 64) {
            rows.numbers.resize(rows.numbers.size() + rows.stride - rest);
        }
    }
    return found->second;
}

glm::dmat4 DaeDocument::conversionOf(const XmlElement& element) const {
    const auto found = m_conversions.find(&element);
    return found == m_conversions.end() ? glm::dmat3(1) : found->second;
}

DaeSpace DaeSpace::under(const XmlElement& asset) const {
    static const QHash<QByteArray, glm::dmat3> turns{{"X_UP", {0, 1, 0, -1, 0, 0, 0, 0, 1}},
                                                     {"Y_UP", glm::dmat3(1)},
                                                     {"Z_UP", {1, 0, 0, 0, 0, -1, 0, 1, 0}}};
    const double stated = asset["unit"] ? asset["unit"].numberAttribute("meter", 1) : metres;
    const QByteArray up = asset["up_axis"].text.toUpper();
    if (!(up.isEmpty() || turns.contains(up)) || !std::isnormal(float(stated)) || stated < 0) {
        giveUp(Text::tr("the unit or the axes that it states make no sense"));
    }
    return {stated, turns.value(up, turn)};
}

const XmlElement& daeInputOf(const XmlElement& owner, QStringView semantic) {
    static const XmlElement none;
    const auto found = std::ranges::find_if(owner.children, [&](const XmlElement& child) {
        return child.name == "input" && child.attribute("semantic") == semantic;
    });
    return found == owner.children.end() ? none : *found;
}

QString daeNameOf(const XmlElement& element) {
    const QString name = element.attribute("name");
    return (name.isEmpty() ? element.attribute("id") : name).left(maxTextLength);
}

std::optional<bool> isDaeDoubleSided(const XmlElement& element) {
    const XmlElement& flag = element.descendant("double_sided");
    return flag ? std::optional(flag.text != "0" && flag.text != "false") : std::nullopt;
}

std::vector<double> daeNumbersOf(const XmlElement& element, size_t count) {
    std::vector<double> numbers = element.numbers();
    if (numbers.size() != count) {
        giveUp(Text::tr("a transform has %1 numbers, and needs %2").arg(numbers.size()).arg(count));
    }
    return numbers;
}

} // namespace diorama
