// `Text::tr` translates for code that is in no QObject.
#pragma once

#include <QCoreApplication>

namespace diorama {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(diorama::Text)
};

} // namespace diorama
