#include "ui/panels/inspector/PlainRows.h"

#include "core/authoring/Renaming.h"
#include "ui/panels/inspector/AssetRows.h"
#include "ui/panels/inspector/MaterialFields.h"
#include "ui/widgets/fields/NumberField.h"
#include "ui/widgets/fields/SmallEditors.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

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

    connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) { commit(Value(isOn)); });
}

bool SwitchRow::present(const Nodes& samples) {
    m_box->present(agreedValue<bool>(samples));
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

std::optional<Edit> NameRow::editFor(const Rule& rule) const {
    const Nodes nodes = draftNodes();
    if (nodes.isEmpty()) {
        return {};
    }
    QList<Key> keys(nodes.size());
    std::ranges::transform(nodes, keys.begin(), &Node::key);
    return renaming(workspace().shown(), keys, std::get<QString>(rule(*nodes.first())));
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
    const auto value = agreed(samples, [this](const Node& node) { return valueOverMaterial(node, field()); });
    const float* number = value ? std::get_if<float>(&*value) : nullptr;
    m_number->setValue(number ? std::optional(*number) : std::nullopt);
    m_number->setPlaceholderText(value ? inheritedValueText(samples) : tr("Mixed"));
    return true;
}

FieldRow::Rule NumberRow::ruleFor(Adjustment adjustment) const {
    return [this, adjustment, &info = infoOf(field())](const Node& node) {
        return Value(std::clamp(adjustment.of(numberOf(node)), info.minimum, info.maximum));
    };
}

float NumberRow::numberOf(const Node& node) const {
    if (const Value value = valueOverMaterial(node, field()); std::holds_alternative<float>(value)) {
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
