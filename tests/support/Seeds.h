// The seeds of a random test.
#pragma once

#include "tests/support/Catch.h"

#include <QStringList>

namespace diorama::test {

/// Each in turn. `DIORAMA_SEEDS` may give another range, such as `1-5000`.
inline quint32 anySeed(const char* usual = "1-40") {
    const QStringList range = qEnvironmentVariable("DIORAMA_SEEDS", usual).split('-');
    return GENERATE_COPY(Catch::Generators::range(range.first().toUInt(), range.last().toUInt() + 1));
}

} // namespace diorama::test
