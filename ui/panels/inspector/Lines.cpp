#include "ui/panels/inspector/Lines.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/ColorPicker.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {

QWidgetList keepLinesIn(QVBoxLayout& column, const QStringList& ids,
                        const std::function<QWidget*(qsizetype index)>& make) {
    QHash<QString, QWidget*> unused;
    for (int index = 0; index < column.count(); ++index) {
        unused.insert(column.itemAt(index)->widget()->objectName(), column.itemAt(index)->widget());
    }
    QWidgetList lines;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        lines.append(unused.contains(ids[index]) ? unused.take(ids[index]) : make(index));
        lines.last()->setObjectName(ids[index]);
    }
    for (QWidget* line : std::as_const(unused)) {
        if (isBusyWithin(*line)) {
            continue;
        }
        // Otherwise Qt would pass the keyboard to the next field, and with it whatever is typed.
        if (line->isAncestorOf(QApplication::focusWidget())) {
            QApplication::focusWidget()->clearFocus();
        }
        column.removeWidget(line);
        line->hide();
        line->deleteLater();
    }
    bool hasMoved = false;
    for (int index = 0; index < lines.size(); ++index) {
        if (column.indexOf(lines[index]) != index) {
            column.removeWidget(lines[index]);
            column.insertWidget(index, lines[index]);
            lines[index]->show();
            hasMoved = true;
        }
    }
    if (hasMoved) {
        // Tab goes by the order of the children: see `FieldRow::orderTabs`.
        std::ranges::for_each(lines, &QWidget::raise);
    }
    return lines;
}

bool isBusyWithin(const QWidget& widget) {
    return std::ranges::any_of(widget.findChildren<TextField*>(), &TextField::isBusy) ||
           std::ranges::any_of(widget.findChildren<ColorPicker*>(), &QWidget::isVisible);
}

QHBoxLayout* tightLine(QWidget* widget) {
    auto* line = widget ? new QHBoxLayout(widget) : new QHBoxLayout;
    line->setContentsMargins({});
    line->setSpacing(3);
    return line;
}

QVBoxLayout* tightColumn(QWidget* widget) {
    auto* column = widget ? new QVBoxLayout(widget) : new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(4);
    return column;
}

QToolButton* smallButton(const QString& iconName, const QString& name) {
    QToolButton* button = iconButton(iconName, name);
    button->setToolTip(plainToolTip(name));
    button->setIconSize({13, 13});
    button->setFixedSize(20, 20);
    return button;
}

QLabel* remarkLabel() {
    QLabel* label = plainLabel();
    setRole(label, Role::Error);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->hide();
    return label;
}

void showRemark(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace diorama
