#include "core/formats/xml/XmlElement.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <charconv>

namespace diorama {
namespace {

const XmlElement noXmlElement;

[[noreturn]] void giveUpOnXmlWord(const QString& word) {
    giveUp(Text::tr("\"%1\" stands where a number should").arg(word.left(40)));
}

template <typename Number>
bool parseXmlWord(std::string_view word, Number& number) {
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    return end == word.end() && (error == std::errc() || std::is_floating_point_v<Number>);
}

template <typename Number>
Number numberOfXmlWord(std::string_view word) {
    Number number = 0;
    if (parseXmlWord(word, number)) {
        return number;
    }
    if constexpr (std::is_floating_point_v<Number>) {
        // Windows writes such things as `-1.#IND` for what is not a number.
        if (word.find('#') != std::string_view::npos) {
            return NAN;
        }
        std::string withPoint(word);
        std::ranges::replace(withPoint, ',', '.');
        if (parseXmlWord(withPoint, number)) {
            return number;
        }
    }
    giveUpOnXmlWord(QString::fromUtf8(QByteArrayView(word)));
}

template <typename Number>
std::vector<Number> numbersOfXmlText(QByteArrayView text) {
    const auto isSpace = [](char letter) { return quint8(letter) <= ' '; };
    std::vector<Number> numbers;
    const char* start = std::ranges::find_if_not(text, isSpace);
    while (start != text.end()) {
        const char* end = std::find_if(start, text.end(), isSpace);
        numbers.push_back(numberOfXmlWord<Number>({start, end}));
        start = std::find_if_not(end, text.end(), isSpace);
    }
    return numbers;
}

XmlElement startedXmlElement(const QXmlStreamReader& reader) {
    XmlElement element{reader.name().toString().toStdString()};
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        // The name of a declaration is only the prefix that it declares, which may be any other name too.
        const bool isDeclaration = attribute.qualifiedName().startsWith(u"xmlns");
        const QStringView name = isDeclaration ? attribute.qualifiedName() : attribute.name();
        element.attributes.emplace_back(name.toString().toStdString(), attribute.value().toString());
    }
    return element;
}

/// Older programs write names in Latin-1, though they declare UTF-8 or nothing.
QByteArray asDeclared(QByteArrayView bytes) {
    const QByteArray start = bytes.first(std::min<qsizetype>(bytes.size(), 80)).toByteArray().toLower();
    const bool meansUtf8 = start.startsWith('<') && !start.contains('\0') &&
                           (start.contains("utf-8") || !start.contains("encoding"));
    return meansUtf8 && !bytes.isValidUtf8() ? textFromFile(bytes).toUtf8()
                                             : QByteArray::fromRawData(bytes.data(), bytes.size());
}

void checkXmlLimits(qint64 elements, size_t depth) {
    // A model's nodes are elements too, and lie a few deep to begin with.
    constexpr int spareDepth = 32;
    if (elements > maxXmlElements) {
        giveUp(Text::tr("it has more than %1 million XML elements").arg(maxXmlElements / 1'000'000));
    }
    if (depth > maxDepth + spareDepth) {
        giveUp(Text::tr("its objects are nested more than %1 deep").arg(maxDepth));
    }
}

} // namespace

const XmlElement& XmlElement::operator[](std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &XmlElement::name);
    return found == children.end() ? noXmlElement : *found;
}

const XmlElement& XmlElement::descendant(std::string_view descendantName) const {
    for (const XmlElement& child : children) {
        if (const XmlElement& found =
                child.name == descendantName ? child : child.descendant(descendantName)) {
            return found;
        }
    }
    return noXmlElement;
}

std::vector<const XmlElement*> XmlElement::childrenNamed(std::string_view childName) const {
    std::vector<const XmlElement*> found;
    for (const XmlElement& child : children) {
        if (child.name == childName) {
            found.push_back(&child);
        }
    }
    return found;
}

QString XmlElement::attribute(std::string_view attributeName) const {
    const auto found = std::ranges::find(attributes, attributeName, &std::pair<std::string, QString>::first);
    return found == attributes.end() ? QString() : found->second;
}

quint32 XmlElement::indexAttribute(std::string_view attributeName, quint32 usual) const {
    const QString value = attribute(attributeName);
    return value.isEmpty() ? usual : indexInText(value);
}

double XmlElement::numberAttribute(std::string_view attributeName, double usual) const {
    const std::vector<double> all = numbersInText(attribute(attributeName).toUtf8());
    return all.empty() ? usual : all.front();
}

double XmlElement::number(double usual) const {
    const std::vector<double> all = numbers();
    return all.empty() ? usual : all.front();
}

std::vector<double> XmlElement::numbers() const {
    return numbersOfXmlText<double>(text);
}

std::vector<qint32> XmlElement::indices() const {
    return numbersOfXmlText<qint32>(text);
}

std::vector<double> numbersInText(QByteArrayView text) {
    return numbersOfXmlText<double>(text);
}

quint32 indexInText(QStringView text) {
    bool isIndex = false;
    const quint32 index = text.toUInt(&isIndex);
    if (!isIndex) {
        giveUpOnXmlWord(text.toString());
    }
    return index;
}

XmlElement parseXml(QByteArrayView bytes, const XmlShortcut& shortcut) {
    // Some programs leave a blank line before the declaration, which XML forbids.
    bytes = {std::ranges::find_if_not(bytes, [](char letter) { return letter > 0 && letter <= ' '; }),
             bytes.end()};
    // From a device the reader decodes a piece at a time, and not the whole file at once.
    QBuffer device;
    device.setData(asDeclared(bytes));
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&device);
    // Some programs use prefixes that they never declare.
    reader.setNamespaceProcessing(false);
    std::vector<XmlElement> open;
    for (qint64 elements = 0; reader.readNext() != QXmlStreamReader::Invalid;) {
        if (reader.isStartElement()) {
            checkXmlLimits(++elements, open.size());
            if (!shortcut || !shortcut(reader, open)) {
                open.push_back(startedXmlElement(reader));
            }
        } else if (reader.isCharacters() && !open.empty()) {
            open.back().text += reader.text().toUtf8();
        } else if (reader.isEndElement()) {
            XmlElement ended = std::move(open.back());
            open.pop_back();
            ended.text = std::move(ended.text).trimmed();
            if (open.empty()) {
                return ended;
            }
            open.back().children.push_back(std::move(ended));
        }
    }
    giveUp(Text::tr("it is cut off, or not what its extension says (line %1: %2)")
               .arg(reader.lineNumber())
               .arg(reader.errorString().left(200)));
}

} // namespace diorama
