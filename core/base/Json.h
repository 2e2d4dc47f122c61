// Reads JSON. Asking a value for what it is not ends the read with a message that names the member.
#pragma once

#include "core/base/Ids.h"
#include "core/base/Result.h"

#include <QList>
#include <rapidjson/fwd.h>

#include <functional>
#include <string_view>

namespace diorama {

inline constexpr int maxJsonDepth = 64;

/// A view of one value, valid during `readJson`.
class Json {
public:
    Json(const rapidjson::Value& value, std::string_view name) : m_value(&value), m_name(name) {}

    /// The member that holds this value, or the list that it is in.
    std::string_view name() const { return m_name; }

    bool isNull() const;
    bool isBool() const;
    bool isNumber() const;
    bool isString() const;
    bool isList() const;
    bool isObject() const;

    bool toBool() const;
    double toNumber() const;
    float toFloat() const;
    /// A whole number from 0 to 2^53, which every JSON reader keeps exact.
    qint64 toCount() const;
    std::string_view toView() const;
    QString toString() const;
    QByteArray toBytes() const;
    /// This value as JSON text.
    QByteArray toJson() const;

    template <typename Id>
    Id toId() const {
        return Id{toBits()};
    }

    qsizetype size() const;
    Json at(qsizetype index) const;

    template <typename Read>
    auto toList(Read read) const {
        QList<decltype(read(*this))> items;
        const qsizetype count = size();
        items.reserve(count);
        for (qsizetype index = 0; index < count; ++index) {
            items.append(read(at(index)));
        }
        return items;
    }

    qsizetype memberCount() const;
    Json member(qsizetype index) const;
    std::optional<Json> find(std::string_view name) const;
    Json operator[](std::string_view name) const;

    [[noreturn]] void fail(const QString& reason) const;
    /// Fails with, for example, `"scale" needs three numbers`.
    [[noreturn]] void needs(const QString& what) const;

private:
    quint64 toBits() const;

    const rapidjson::Value* m_value;
    std::string_view m_name;
};

struct JsonError {
    QString reason;
    /// Counted from 1; 0 if unknown.
    qsizetype line = 0;
};

/// Parses UTF-8 text, with or without a byte-order mark, and hands its root to `read`.
std::optional<JsonError> readJson(QByteArrayView text, const std::function<void(const Json&)>& read);

/// Keeps a leading U+FEFF, which Qt drops at each reading, so that text is the same however far it travels.
QString toQString(std::string_view text);

} // namespace diorama
