#include "ui/panels/inspector/ColorRow.h"

#include "ui/panels/inspector/AssetRows.h"
#include "ui/widgets/fields/ColorPicker.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/workspace/Workspace.h"

#include <QAbstractButton>
#include <QPainter>

namespace diorama {

/// Shows the colours of the first few nodes that differ, side by side.
class ColorPatch : public QAbstractButton {
public:
    static constexpr qsizetype maxColors = 4;

    ColorPatch() {
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    const QList<QColor>& colors() const { return m_colors; }

    void setColors(const QList<QColor>& colors) {
        m_colors = colors;
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().link(), 2) : QPen(palette().light(), 1));
        for (qsizetype index = 0; index < m_colors.size(); ++index) {
            painter.setClipRect(rect().adjusted(int(width() * index / m_colors.size()), 0, 0, 0));
            painter.setBrush(m_colors[index]);
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
    }

    QList<QColor> m_colors;
};

namespace {

Value valueOf(const QColor& color) {
    return Color::fromRgb(color.rgb());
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
    connect(m_patch, &QAbstractButton::clicked, this, [this] {
        m_picker->open(m_patch->colors().first(), colorsInUse(this->workspace().draft().scene));
    });
    connect(m_picker, &ColorPicker::previewed, this,
            [this](const QColor& color) { preview([&](const Node&) { return valueOf(color); }); });
    connect(m_picker, &ColorPicker::picked, this, [this](const QColor& color) { commit(valueOf(color)); });
    connect(m_picker, &ColorPicker::cancelled, this, &ColorRow::cancelPreview);
}

bool ColorRow::isBusy() const {
    return FieldRow::isBusy() || m_picker->isVisible();
}

bool ColorRow::hasKeyboard() const {
    return FieldRow::hasKeyboard() || m_picker->isVisible();
}

bool ColorRow::present(const Nodes& samples) {
    const auto value = agreed(samples, [this](const Node& node) { return node.value(field()); });
    const Color* color = value ? std::get_if<Color>(&*value) : nullptr;
    m_text->present(color ? color->toString() : QString());
    m_text->setPlaceholderText(value ? tr("Model's own") : tr("Mixed"));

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
    if (const Value value = node.value(field()); std::holds_alternative<Color>(value)) {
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
    } else if (const auto color = Color::parse(text.startsWith(u'#') ? text : u'#' + text)) {
        commit(Value(*color));
    } else if (QColor::colorNames().contains(text, Qt::CaseInsensitive)) {
        commit(valueOf(QColor::fromString(text)));
    } else {
        return failure(tr("“%1” is not a colour. Write one like #cc8844.").arg(text));
    }
    return {};
}

} // namespace diorama
