#include "ui/panels/inspector/VectorRows.h"

#include "ui/panels/inspector/LocalSize.h"
#include "ui/widgets/Controls.h"
#include "ui/workspace/Workspace.h"

#include <QToolButton>

namespace diorama {
namespace {

NumberField::Style styleOfVector(Field field) {
    const FieldInfo& info = infoOf(field);
    return info.maximum > 0
               ? NumberField::Style{.unit = info.unit, .minimum = info.minimum, .maximum = info.maximum}
               : NumberField::Style{.unit = info.unit};
}

} // namespace

VectorRow::VectorRow(Workspace& workspace, Field field)
    : VectorRow(workspace, field, {}, styleOfVector(field)) {}

VectorRow::VectorRow(Workspace& workspace, Field field, const QString& label, NumberField::Style style)
    : FieldRow(workspace, field, label) {
    for (int axis = 0; axis < 3; ++axis) {
        style.axis = axis;
        NumberField* number = m_numbers[axis] = new NumberField(style);
        addEditor(number, this->label() + u' ' + QChar(u'X' + axis));
        connect(number, &NumberField::previewed, this, [this, axis](Adjustment adjustment) {
            preview([&](const Node& node) { return adjusted(node, {axis, adjustment, true}); });
        });
        connect(number, &NumberField::adjusted, this, [this, axis](Adjustment adjustment) {
            commit([&](const Node& node) { return adjusted(node, {axis, adjustment, false}); });
        });
        connect(number, &NumberField::cancelled, this, &VectorRow::cancelPreview);
        connect(number, &NumberField::cleared, this, [this, axis] { resetAxis(axis); });
    }
}

Value VectorRow::adjusted(const Node& node, const Gesture& gesture) {
    glm::vec3 vector = read(node);
    vector[gesture.axis] = gesture.adjustment.of(vector[gesture.axis]);
    return vector;
}

void VectorRow::resetAxis(int axis) {
    commit([&](const Node& node) {
        auto vector = node.get<glm::vec3>(field());
        vector[axis] = std::get<glm::vec3>(defaultOf(node.kind, field()))[axis];
        return Value(vector);
    });
}

bool VectorRow::present(const Nodes& samples) {
    const bool isAgreed =
        agreed(samples, [this](const Node& node) { return node.value(field()); }).has_value();
    const Nodes nodes = isAgreed ? samples : allNodes();
    QList<glm::vec3> vectors{read(*nodes.first())};
    Value last = nodes.first()->value(field());
    glm::bvec3 differs(false);
    for (qsizetype index = 1; index < nodes.size() && !glm::all(differs); ++index) {
        // Working out angles is slow, and neighbours are mostly turned alike.
        if (const Value value = nodes[index]->value(field()); std::exchange(last, value) != value) {
            vectors.append(read(*nodes[index]));
            differs = differs || glm::notEqual(vectors.first(), vectors.last());
        }
    }
    presentAll(vectors);
    return true;
}

void VectorRow::presentAll(const QList<glm::vec3>& vectors) {
    for (int axis = 0; axis < 3; ++axis) {
        const float first = vectors.first()[axis];
        const bool isAgreed = std::ranges::all_of(
            vectors, [&](glm::vec3 each) { return std::abs(each[axis] - first) <= 1e-6 * std::abs(first); });
        m_numbers[axis]->setValue(isAgreed ? std::optional(first) : std::nullopt);
    }
}

RotationRow::RotationRow(Workspace& workspace)
    : VectorRow(workspace, Field::Rotation, {}, {.unit = Unit::Degrees, .step = 5}) {}

Value RotationRow::adjusted(const Node& node, const Gesture& gesture) {
    return m_angles.remember(node.key, std::get<glm::vec3>(VectorRow::adjusted(node, gesture)),
                             gesture.isPassing);
}

void RotationRow::resetAxis(int axis) {
    commit([&](const Node& node) { return adjusted(node, {axis, Adjustment::to(0), false}); });
}

void RotationRow::reset() {
    commit([&](const Node& node) { return Value(m_angles.remember(node.key, glm::vec3(0), false)); });
}

ScaleRow::ScaleRow(Workspace& workspace, Field field)
    : VectorRow(workspace, field, {}, styleOfVector(field)),
      m_proportion(iconButton("link", tr("Keep Proportions"))) {
    m_proportion->setCheckable(true);
    m_proportion->setIconSize({13, 13});
    m_proportion->setFixedSize(20, 20);
    addBesideLabel(m_proportion);
}

glm::vec3 ScaleRow::withAxis(glm::vec3 scale, int axis, float value) const {
    if (m_proportion->isChecked()) {
        // From a scale of zero there is no proportion to keep.
        const Adjustment others =
            scale[axis] == 0 ? Adjustment::to(value) : Adjustment{double(value) / scale[axis], 0};
        scale = {others.of(scale.x), others.of(scale.y), others.of(scale.z)};
    }
    scale[axis] = value;
    return scale;
}

Value ScaleRow::adjusted(const Node& node, const Gesture& gesture) {
    const glm::vec3 old = read(node);
    const glm::vec3 scale = withAxis(old, gesture.axis, gesture.adjustment.of(old[gesture.axis]));
    const FieldInfo& info = infoOf(field());
    return info.maximum > 0 ? glm::clamp(scale, info.minimum, info.maximum) : scale;
}

SizeRow::SizeRow(Workspace& workspace, const ScaleRow& scale)
    : VectorRow(workspace, Field::Scale, tr("Size"), {.unit = Unit::Metres, .minimum = 0}), m_scale(scale) {
    hideReset();
    setToolTip(tr("In metres, along the object's own axes"));
}

bool SizeRow::present(const Nodes& /*samples*/) {
    const Nodes nodes = allNodes();
    qsizetype budget = nodes.size() > maxMeasuredNodes ? -1 : maxMeasuredNodes;
    QList<glm::vec3> sizes;
    glm::dvec3 largest(0);
    for (qsizetype index = 0; index < nodes.size() && budget >= 0; ++index) {
        if (const glm::dvec3 size = unscaledSize(scene(), *nodes[index], budget); size != glm::dvec3(0)) {
            largest = glm::max(largest, size);
            sizes.append(size * glm::dvec3(glm::abs(nodes[index]->transform.scale)));
        }
    }
    if (budget < 0 || sizes.isEmpty()) {
        return false;
    }
    presentAll(sizes);
    for (int axis = 0; axis < 3; ++axis) {
        // No scale gives a plane a thickness.
        m_numbers[axis]->setEnabled(largest[axis] > 0 || m_numbers[axis]->hasFocus());
    }
    return true;
}

Value SizeRow::adjusted(const Node& node, const Gesture& gesture) {
    qsizetype budget = maxNodes;
    const double unscaled = unscaledSize(workspace().shown(), node, budget)[gesture.axis];
    const glm::vec3 scale = node.transform.scale;
    if (unscaled == 0) {
        return scale;
    }
    const double size = std::abs(gesture.adjustment.of(unscaled * std::abs(scale[gesture.axis])));
    // A mirrored node stays mirrored.
    return m_scale.withAxis(scale, gesture.axis,
                            Adjustment::to(std::copysign(size / unscaled, scale[gesture.axis])).of(0));
}

} // namespace diorama
