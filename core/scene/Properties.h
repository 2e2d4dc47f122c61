// A map of named values, which is always a valid JSON object. A node's `properties` are the user's own, and
// come and go as glTF's `extras`. Its overrides, and the materials of its parts, are such maps too.
#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <optional>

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

    /// Each entry's name, and the JSON of its value.
    using Members = QList<std::pair<QString, QByteArray>>;

    static Result<Properties> fromJson(QByteArrayView json, qsizetype maxBytes = maxPropertiesBytes);
    static Result<Properties> fromMembers(const Members& members, qsizetype maxBytes = maxPropertiesBytes);
    static Result<Properties> fromEntries(const QList<Entry>& entries);

    bool isEmpty() const { return m_json.isEmpty(); }
    /// On one line.
    QByteArray toJson() const { return isEmpty() ? "{}" : m_json; }
    QList<Entry> entries() const;
    Members members() const;

    /// The JSON of one entry's value, if there is such an entry.
    std::optional<QByteArray> jsonOf(const QString& name) const;
    /// With the named entries as `source` has them, and without those that it lacks. The rest stay in place.
    Result<Properties> withEntriesOf(const Properties& source, const QStringList& names,
                                     qsizetype maxBytes = maxPropertiesBytes) const;
    /// The names of the entries that one of the two lacks, or that have different values.
    QStringList differingEntries(const Properties& other) const;

    /// Versions of a node share these bytes, so most comparisons need not read them.
    bool operator==(const Properties& other) const {
        return m_json.isSharedWith(other.m_json) || m_json == other.m_json;
    }

private:
    QByteArray m_json;
};

} // namespace diorama
