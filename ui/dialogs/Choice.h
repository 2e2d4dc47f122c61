// One thing that a person can do about a question, a problem or a notice.
#pragma once

#include <QString>

#include <functional>

namespace diorama {

struct Choice {
    /// The label of its button.
    QString text;
    std::function<void()> run;
};

} // namespace diorama
