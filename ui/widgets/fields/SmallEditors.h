// The editors of the inspector that are one of Qt's widgets with a small difference.
#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QWheelEvent>

#include <optional>

namespace diorama {

/// A click never leads to the mixed state, which only shows that nodes differ.
class MixedCheckBox : public QCheckBox {
public:
    MixedCheckBox() {
        setMinimumHeight(22);
        setFocusPolicy(Qt::TabFocus);
    }

    /// Nothing stands for values that differ.
    void present(std::optional<bool> isOn) {
        setCheckState(!isOn ? Qt::PartiallyChecked : *isOn ? Qt::Checked : Qt::Unchecked);
    }

private:
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

/// The wheel scrolls the inspector, and must not change whatever passes under the pointer.
class WheellessComboBox : public QComboBox {
public:
    WheellessComboBox() {
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace diorama
