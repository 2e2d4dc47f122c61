// An XML file as a tree, for the formats that are written in it. Names are without their prefixes.
#pragma once

#include <QString>

#include <functional>
#include <string>
#include <vector>

class QXmlStreamReader;

namespace diorama {

inline constexpr qint64 maxXmlElements = 10'000'000;

struct XmlElement {
    std::string name;
    std::vector<std::pair<std::string, QString>> attributes;
    /// In UTF-8, with no white space around it.
    QByteArray text;
    std::vector<XmlElement> children;

    /// These two give the first of that name, or else an empty element.
    const XmlElement& operator[](std::string_view childName) const;
    const XmlElement& descendant(std::string_view descendantName) const;
    std::vector<const XmlElement*> childrenNamed(std::string_view childName) const;
    explicit operator bool() const { return !name.empty(); }

    QString attribute(std::string_view attributeName) const;
    /// These give up on a word that is not a number, or not an index.
    quint32 indexAttribute(std::string_view attributeName, quint32 usual) const;
    double numberAttribute(std::string_view attributeName, double usual) const;
    double number(double usual) const;
    std::vector<double> numbers() const;
    std::vector<qint32> indices() const;
};

/// Of a text such as `1 0.5 2e3`. It allows for decimal commas, and gives up on any other word.
std::vector<double> numbersInText(QByteArrayView text);
quint32 indexInText(QStringView text);

/// Offered each element as it starts, with the elements that it lies in. It may read the element to its end
/// and return true, which keeps a long list out of the tree.
using XmlShortcut = std::function<bool(QXmlStreamReader&, const std::vector<XmlElement>& ancestors)>;

/// The top element. It gives up on a file that is not well formed.
XmlElement parseXml(QByteArrayView bytes, const XmlShortcut& shortcut = {});

} // namespace diorama
