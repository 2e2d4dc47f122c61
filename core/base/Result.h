// A value, or a sentence for the user that says what failed and why.
#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace diorama {

template <typename T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString reason) {
    return tl::unexpected(std::move(reason));
}

} // namespace diorama
