#include "ui/panels/inspector/PlainRows.h"

#include "ui/panels/inspector/AssetRows.h"
#include "ui/widgets/fields/NumberField.h"

#include <QCheckBox>

namespace diorama {
namespace {

/// A click never leads to the mixed state, which only shows that nodes differ.
class MixedCheckBox : public QCheckBox {
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

NumberField::Style styleOf(const FieldInfo& info) {
    const double span = info.maximum - info.minimum;
    const bool isLarge = info.unit == Unit::Degrees || std::get<float>(info.usual) >= 10;
    return {.unit = info.unit,
            .step = span <= 1 ? 0.05
                    : isLarge ? (info.unit == Unit::Degrees ? 5 : 1)
                              : 0.1,
            .minimum = info.minimum,
            .maximum = info.maximum,
            .hasBar = span <= 1 || info.unit == Unit::Degrees};
}

} // namespace

SwitchRow::SwitchRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field), m_box(new MixedCheckBox) {
    addEditor(m_box);
    hideReset();
    m_box->setMinimumHeight(22);
    m_box->setFocusPolicy(Qt::TabFocus);
    connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) { commit(Value(isOn)); });
}

bool SwitchRow::present(const Nodes& samples) {
    const auto isOn = agreedValue<bool>(samples);
    m_box->setCheckState(!isOn ? Qt::PartiallyChecked : *isOn ? Qt::Checked : Qt::Unchecked);
    return true;
}

TextRow::TextRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field), m_text(new TextField([this](const QString& typed) {
          commit(Value(typed.trimmed()));
          return Result<>();
      })) {
    addEditor(m_text);
    hideReset();
}

bool TextRow::present(const Nodes& samples) {
    const auto text = agreedValue<QString>(samples);
    m_text->present(text.value_or(QString()));
    m_text->setPlaceholderText(!text                    ? tr("Mixed")
                               : field() == Field::Name ? labelOf(samples.first()->kind)
                                                        : QString());
    return true;
}

NumberRow::NumberRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field), m_number(new NumberField(styleOf(infoOf(field)))) {
    addEditor(m_number);
    connect(m_number, &NumberField::previewed, this, [this](Adjustment change) { preview(ruleFor(change)); });
    connect(m_number, &NumberField::adjusted, this, &NumberRow::adjust);
    connect(m_number, &NumberField::cancelled, this, &NumberRow::cancelPreview);
    connect(m_number, &NumberField::cleared, this, &NumberRow::reset);
}

bool NumberRow::present(const Nodes& samples) {
    const auto value = agreed(samples, [this](const Node& node) { return node.value(field()); });
    const float* number = value ? std::get_if<float>(&*value) : nullptr;
    m_number->setValue(number ? std::optional(*number) : std::nullopt);
    m_number->setPlaceholderText(value ? tr("Model's own") : tr("Mixed"));
    return true;
}

FieldRow::Rule NumberRow::ruleFor(Adjustment adjustment) const {
    return [this, adjustment, &info = infoOf(field())](const Node& node) {
        return Value(std::clamp(adjustment.of(numberOf(node)), info.minimum, info.maximum));
    };
}

float NumberRow::numberOf(const Node& node) const {
    if (const Value value = node.value(field()); std::holds_alternative<float>(value)) {
        return std::get<float>(value);
    }
    const Material own = ownMaterials(workspace(), node).value(0);
    return field() == Field::Metallic ? own.metallic : own.roughness;
}

void NumberRow::adjust(Adjustment adjustment) {
    const FieldInfo& info = infoOf(field());
    commit(ruleFor(adjustment));
    if (adjustment.factor == 0 && !check(field(), adjustment.of(0))) {
        remark(
            tr("%1 goes from %2 to %3.").arg(label(), displayText(info.minimum), displayText(info.maximum)));
    }
}

} // namespace diorama
