// The user's own named values on a node, which come and go as glTF's `extras`. Always a valid JSON object.
#pragma once

#include "core/base/Result.h"

#include <QList>

namespace diorama {

inline constexpr qsizetype maxPropertiesBytes = 65536;
inline constexpr int maxPropertiesDepth = 32;

class Properties {
public:
    struct Entry {
        QString name;
        /// As a person types it: JSON such as `12`, `true` or `[1, 2]`, and anything else is text.
        QString value;

        bool operator==(const Entry&) const = default;
    };

    static Result<Properties> fromJson(QByteArrayView json);
    static Result<Properties> fromEntries(const QList<Entry>& entries);

    bool isEmpty() const { return m_json.isEmpty(); }
    /// On one line.
    QByteArray toJson() const { return isEmpty() ? "{}" : m_json; }
    QList<Entry> entries() const;

    bool operator==(const Properties&) const = default;

private:
    QByteArray m_json;
};

} // namespace diorama
