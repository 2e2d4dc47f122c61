#include "ui/panels/inspector/ShapeRows.h"

#include "core/authoring/blockout/Sides.h"
#include "core/evaluate/solids/Cuts.h"
#include "ui/widgets/fields/NumberField.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

std::optional<Edit> ShapeSizeRow::editFor(const Rule& rule) const {
    QList<NewSize> sizes;
    for (const Node* node : draftNodes()) {
        sizes.append({node->key, std::get<glm::vec3>(rule(*node))});
    }
    return sizes.isEmpty() ? std::optional<Edit>() : resizing(workspace().shown(), sizes);
}

CountRow::CountRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field),
      m_number(
          new NumberField({.step = 1, .minimum = infoOf(field).minimum, .maximum = infoOf(field).maximum})) {
    addEditor(m_number);
    connect(m_number, &NumberField::previewed, this, [this](Adjustment change) { preview(ruleFor(change)); });
    connect(m_number, &NumberField::adjusted, this, [this](Adjustment change) { commit(ruleFor(change)); });
    connect(m_number, &NumberField::cancelled, this, &CountRow::cancelPreview);
    connect(m_number, &NumberField::cleared, this, &CountRow::reset);
}

bool CountRow::present(const Nodes& samples) {
    const std::optional<int> count = agreedValue<int>(samples);
    m_number->setValue(count ? std::optional(float(*count)) : std::nullopt);
    return true;
}

FieldRow::Rule CountRow::ruleFor(Adjustment adjustment) const {
    return [adjustment, &info = infoOf(field())](const Node& node) {
        const float adjusted = adjustment.of(node.get<int>(info.field));
        return Value(int(std::lround(std::clamp(adjusted, info.minimum, info.maximum))));
    };
}

CutRow::CutRow(Workspace& workspace) : SwitchRow(workspace, Field::Cut) {
    setToolTip(tr("Takes it out of the nearest shape above it in the outliner"));
}

bool CutRow::present(const Nodes& samples) {
    QString problem;
    for (qsizetype index = 0; index < samples.size() && problem.isEmpty(); ++index) {
        problem = cutProblemOf(scene(), *samples[index]);
    }
    remark(problem);
    return SwitchRow::present(samples);
}

} // namespace diorama
