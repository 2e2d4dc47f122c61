#include "ui/tools/measure/LengthText.h"

#include "core/base/Text.h"
#include "ui/tools/transform/DragConstraint.h"

namespace diorama {

QString lengthText(double metres) {
    return Text::tr("%1 m").arg(amountText(metres, 3));
}

} // namespace diorama
