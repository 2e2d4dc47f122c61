// Writes JSON with the shortest exact numbers, either on one line or a member to a line.
#pragma once

#include "core/base/Ids.h"

#include <QByteArray>

#include <span>
#include <string_view>

namespace diorama {

class JsonWriter {
public:
    enum class Layout { OneLine, Indented };

    explicit JsonWriter(Layout layout = Layout::OneLine);

    JsonWriter& name(std::string_view member);
    /// For a name that may need escaping.
    JsonWriter& userName(const QString& member);

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginList() { return open('['); }
    JsonWriter& endList() { return close(']'); }

    JsonWriter& null() { return raw("null"); }
    JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
    JsonWriter& count(qint64 value);
    JsonWriter& number(double value);
    JsonWriter& number(float value);
    /// Stays on one line in any layout.
    JsonWriter& numbers(std::span<const float> values);
    JsonWriter& utf8(QByteArrayView value);
    JsonWriter& text(const QString& value) { return utf8(value.toUtf8()); }
    JsonWriter& raw(QByteArrayView json);

    template <typename Id>
    JsonWriter& id(Id value) {
        return bits(static_cast<quint64>(value));
    }

    template <typename Items, typename Write>
    JsonWriter& list(const Items& items, Write write) {
        beginList();
        for (const auto& item : items) {
            write(item);
        }
        return endList();
    }

    QByteArray bytes() const { return QByteArray::fromStdString(m_text); }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& bits(quint64 value);
    void beginValue();
    void breakLine();

    std::string m_text;
    Layout m_layout;
    int m_depth = 0;
    bool m_isFirst = true;
    bool m_isNamed = false;
};

} // namespace diorama
