#include "ui/tools/transform/DragConstraint.h"

#include "ui/workspace/Workspace.h"

#include <QLocale>

namespace diorama {

bool DragContext::snaps(const Pointer& pointer) const {
    return workspace.view().settings().snapsToSteps != pointer.modifiers.testFlag(Qt::ControlModifier);
}

double roundedTo(double amount, double step) {
    return std::round(amount / step) * step + 0.0;
}

QString amountText(double amount, int decimals) {
    const double scale = std::pow(10, decimals);
    return QLocale().toString(std::round(amount * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace diorama
