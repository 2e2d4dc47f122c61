#include "core/base/JsonWriter.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace diorama {
namespace {

template <typename Number>
void appendShortest(std::string& text, Number value) {
    std::array<char, 32> digits;
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void appendFloat(std::string& text, float value) {
    // The one float whose shortest form, read as a double and then narrowed, gives its neighbour.
    constexpr float misread = 7.038531e-26F;
    if (!std::isfinite(value)) {
        text += "null";
    } else if (std::abs(value) == misread) {
        appendShortest(text, double{value});
    } else {
        appendShortest(text, value + 0.0F); // adding zero turns -0 into 0
    }
}

} // namespace

JsonWriter::JsonWriter(Layout layout) : m_layout(layout) {
    m_text.reserve(256);
}

JsonWriter& JsonWriter::userName(const QString& member) {
    const std::string quoted = JsonWriter().text(member).m_text;
    return name(std::string_view(quoted).substr(1, quoted.size() - 2));
}

JsonWriter& JsonWriter::name(std::string_view member) {
    beginValue();
    m_text += '"';
    m_text += member;
    m_text += m_layout == Layout::Indented ? "\": " : "\":";
    m_isNamed = true;
    return *this;
}

JsonWriter& JsonWriter::count(qint64 value) {
    beginValue();
    appendShortest(m_text, value);
    return *this;
}

JsonWriter& JsonWriter::number(double value) {
    if (!std::isfinite(value)) {
        return null();
    }
    beginValue();
    appendShortest(m_text, value + 0.0);
    return *this;
}

JsonWriter& JsonWriter::number(float value) {
    beginValue();
    appendFloat(m_text, value);
    return *this;
}

JsonWriter& JsonWriter::numbers(std::span<const float> values) {
    beginValue();
    m_text += '[';
    for (size_t index = 0; index < values.size(); ++index) {
        if (index > 0) {
            m_text += m_layout == Layout::Indented ? ", " : ",";
        }
        appendFloat(m_text, values[index]);
    }
    m_text += ']';
    return *this;
}

JsonWriter& JsonWriter::utf8(QByteArrayView value) {
    // Most text is a short word, for which setting up RapidJSON would be most of the work.
    if (std::ranges::none_of(value, [](uchar byte) { return byte < ' ' || byte == '"' || byte == '\\'; })) {
        raw("\"");
        m_text.append(value.data(), static_cast<size_t>(value.size())) += '"';
        return *this;
    }
    rapidjson::StringBuffer quoted;
    rapidjson::Writer<rapidjson::StringBuffer>(quoted).String(value.data(),
                                                              static_cast<rapidjson::SizeType>(value.size()));
    return raw({quoted.GetString(), static_cast<qsizetype>(quoted.GetSize())});
}

JsonWriter& JsonWriter::raw(QByteArrayView json) {
    beginValue();
    m_text.append(json.data(), static_cast<size_t>(json.size()));
    return *this;
}

JsonWriter& JsonWriter::bits(quint64 value) {
    std::array<char, 18> quoted;
    quoted.front() = quoted.back() = '"';
    for (size_t place = 16; place > 0; --place, value >>= 4) {
        quoted[place] = "0123456789abcdef"[value & 15];
    }
    return raw({quoted.data(), std::ssize(quoted)});
}

JsonWriter& JsonWriter::open(char bracket) {
    beginValue();
    m_text += bracket;
    ++m_depth;
    m_isFirst = true;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    --m_depth;
    if (!std::exchange(m_isFirst, false)) {
        breakLine();
    }
    m_text += bracket;
    return *this;
}

void JsonWriter::beginValue() {
    if (std::exchange(m_isNamed, false) || m_depth == 0) {
        return;
    }
    if (!std::exchange(m_isFirst, false)) {
        m_text += ',';
    }
    breakLine();
}

void JsonWriter::breakLine() {
    if (m_layout == Layout::Indented) {
        m_text += '\n';
        m_text.append(static_cast<size_t>(m_depth) * 2, ' ');
    }
}

} // namespace diorama
