// A length as it is written in the view.
#pragma once

#include <QString>

namespace diorama {

/// To the millimetre, with its unit: `2.125 m`.
QString lengthText(double metres);

} // namespace diorama
