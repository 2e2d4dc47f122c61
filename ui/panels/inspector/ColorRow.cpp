#include "ui/panels/inspector/ColorRow.h"

#include "core/scene/types/TypedValues.h"
#include "ui/panels/inspector/AssetRows.h"
#include "ui/panels/inspector/MaterialFields.h"
#include "ui/widgets/fields/ColorPatch.h"
#include "ui/widgets/fields/ColorPicker.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

namespace {

Value valueOf(const QColor& color) {
    return Color::fromRgb(color.rgb());
}

bool hasColorOfType(const Scene& scene, const Node& node) {
    return (node.kind == Kind::Marker || node.kind == Kind::Volume) && !node.has(Field::Color) &&
           typeOf(scene, node);
}

/// The most frequent first.
QList<QColor> colorsInUse(const Scene& scene) {
    QHash<QRgb, int> counts;
    for (const NodeRef& node : scene.nodes()) {
        if (const auto found = std::ranges::find(node->others, Field::Color, &FieldValue::field);
            found != node->others.end() && std::holds_alternative<Color>(found->value)) {
            ++counts[std::get<Color>(found->value).rgb()];
        }
    }
    QList<QRgb> colors = counts.keys();
    std::ranges::sort(colors, {}, [&](QRgb color) { return std::pair(-counts.value(color), color); });
    colors = colors.mid(0, ColorPicker::columns);
    return {colors.begin(), colors.end()};
}

} // namespace

ColorRow::ColorRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field), m_patch(new ColorPatch),
      m_text(new TextField([this](const QString& typed) { return accept(typed); })),
      m_picker(new ColorPicker(m_patch)) {
    addEditor(m_patch, tr("Pick %1").arg(label()));
    addEditor(m_text);
    connect(m_patch, &QAbstractButton::clicked, this,
            [this] { m_picker->open(m_patch->colors().first(), colorsInUse(this->workspace().shown())); });
    connect(m_picker, &ColorPicker::previewed, this,
            [this](const QColor& color) { preview([&](const Node&) { return valueOf(color); }); });
    connect(m_picker, &ColorPicker::picked, this, [this](const QColor& color) { commit(valueOf(color)); });
    connect(m_picker, &ColorPicker::cancelled, this, &ColorRow::cancelPreview);
}

bool ColorRow::present(const Nodes& samples) {
    const auto value = agreed(samples, [this](const Node& node) { return valueOverMaterial(node, field()); });
    const bool isOfType = value && std::ranges::any_of(samples, [this](const Node* node) {
                              return hasColorOfType(scene(), *node);
                          });
    const Color* color = value && !isOfType ? std::get_if<Color>(&*value) : nullptr;
    m_text->present(color ? color->toString() : QString());
    m_text->setPlaceholderText(isOfType ? tr("Type's") : value ? inheritedValueText(samples) : tr("Mixed"));

    QList<QColor> colors;
    for (const Node* node : samples) {
        for (const QColor& each : colorsOf(*node)) {
            if (colors.size() < ColorPatch::maxColors && !colors.contains(each)) {
                colors.append(each);
            }
        }
    }
    m_patch->setColors(colors);
    return true;
}

QList<QColor> ColorRow::colorsOf(const Node& node) const {
    if (hasColorOfType(scene(), node)) {
        return {QColor(markerColorOf(scene(), node).rgb())};
    }
    if (const Value value = valueOverMaterial(node, field()); std::holds_alternative<Color>(value)) {
        return {QColor(std::get<Color>(value).rgb())};
    }
    QList<QColor> colors;
    for (const Material& material : ownMaterials(workspace(), node)) {
        colors.append(colorFromLinear(material.color).rgb());
    }
    return colors.isEmpty() ? QList{QColor(Qt::gray)} : colors;
}

Result<> ColorRow::accept(const QString& typed) {
    const QString text = typed.trimmed();
    if (text.isEmpty()) {
        reset();
        return {};
    }
    return readTypedColor(text).map([this](Color color) { commit(Value(color)); });
}

} // namespace diorama
