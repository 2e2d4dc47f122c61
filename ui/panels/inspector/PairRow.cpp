#include "ui/panels/inspector/PairRow.h"

namespace diorama {

PairRow::PairRow(Workspace& workspace, Field field) : FieldRow(workspace, field) {
    const FieldInfo& info = infoOf(field);
    for (int axis = 0; axis < 2; ++axis) {
        // A terrain lies along X and Z.
        const int named = field == Field::Extent ? 2 * axis : axis;
        NumberField* number = m_numbers[axis] = new NumberField(
            {.unit = info.unit, .minimum = info.minimum, .maximum = info.maximum, .axis = named});
        addEditor(number, label() + u' ' + QChar(u'X' + named));
        connect(number, &NumberField::previewed, this,
                [this, axis](Adjustment adjustment) { preview(ruleFor(axis, adjustment)); });
        connect(number, &NumberField::adjusted, this,
                [this, axis](Adjustment adjustment) { commit(ruleFor(axis, adjustment)); });
        connect(number, &NumberField::cancelled, this, &PairRow::cancelPreview);
        connect(number, &NumberField::cleared, this, [this, axis, usual = std::get<glm::vec2>(info.usual)] {
            commit(ruleFor(axis, Adjustment::to(usual[axis])));
        });
    }
}

bool PairRow::present(const Nodes& /*samples*/) {
    const Nodes nodes = allNodes();
    for (int axis = 0; axis < 2; ++axis) {
        m_numbers[axis]->setValue(
            agreed(nodes, [&](const Node& node) { return node.get<glm::vec2>(field())[axis]; }));
    }
    return true;
}

FieldRow::Rule PairRow::ruleFor(int axis, Adjustment adjustment) const {
    return [axis, adjustment, &info = infoOf(field())](const Node& node) {
        auto pair = node.get<glm::vec2>(info.field);
        pair[axis] = std::clamp(adjustment.of(pair[axis]), info.minimum, info.maximum);
        return Value(pair);
    };
}

} // namespace diorama
