// Names an Edit for ever, and the step that it made.
#pragma once

#include "core/base/Ids.h"

#include <QHashFunctions>

namespace diorama {

struct EditId {
    PeerId peer{};
    /// Counts up from 1 for each peer.
    quint64 number = 0;

    /// As a step, the null id is the start of the history.
    bool isNull() const { return number == 0; }

    /// `00c0ffee00c0ffee-12`
    QString toString() const;
    static std::optional<EditId> parse(QStringView text);

    auto operator<=>(const EditId&) const = default;
};

using StepId = EditId;

inline size_t qHash(const EditId& id, size_t seed = 0) {
    return qHashMulti(seed, static_cast<quint64>(id.peer), id.number);
}

/// Seconds since 1970, in UTC. Zero is no time.
enum class WallTime : qint64 {};

/// The end of the year 9999.
inline constexpr WallTime latestWallTime{253'402'300'799};

inline constexpr qsizetype maxPersonNameLength = 80;

struct Person {
    PersonId id{};
    QString name;

    bool operator==(const Person&) const = default;
};

} // namespace diorama
