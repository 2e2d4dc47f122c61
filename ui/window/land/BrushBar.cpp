#include "ui/window/land/BrushBar.h"

#include "core/base/Text.h"
#include "ui/panels/inspector/MaterialButton.h"
#include "ui/panels/materials/GroundChooser.h"
#include "ui/panels/prefabs/ThingsMenu.h"
#include "ui/widgets/PlainText.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace diorama {

BrushBar::BrushBar(Workspace& workspace, LandTools& land, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_land(land), m_material(new MaterialButton(workspace)),
      m_mix(new QPushButton) {
    setObjectName("brushBar");
    // It must not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_mix->setFocusPolicy(Qt::TabFocus);
    m_mix->setAccessibleName(tr("What to scatter"));
    connect(m_mix, &QPushButton::clicked, this, &BrushBar::chooseMix);
    addCell({m_mix}, [this] { return m_land.mode() == LandTools::Mode::Scatter; });
    addBrushCells();
    addScatterCells();
    connect(&land, &LandTools::changed, this, &BrushBar::refresh);
    connect(&workspace, &Workspace::changed, this, &BrushBar::refresh);
    refresh();
}

void BrushBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BrushBar::addBrushCells() {
    const auto sculpts = [this] { return m_land.mode() == LandTools::Mode::Sculpt; };
    QList<QWidget*> buttons;
    for (const FieldChoice& brush : choicesOf(Field::Brush)) {
        QAction* action = m_workspace.actions().find("land." + toQString(brush.name));
        auto* button = new QToolButton;
        button->setText(Text::tr(brush.label));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this,
                [button, action] { action->isChecked() ? button->setChecked(true) : action->trigger(); });
        connect(action, &QAction::changed, button,
                [button, action] { button->setChecked(action->isChecked()); });
        buttons.append(button);
    }
    addCell(buttons, sculpts);
    addCell({plainLabel(labelOf(Field::Radius)),
             numberField(labelOf(Field::Radius), {Unit::Metres, 0.5, smallestBrush, largestBrush},
                         [](BrushSettings& settings) -> double& { return settings.radius; })},
            [] { return true; });
    addCell(
        {plainLabel(labelOf(Field::Strength)),
         numberField(labelOf(Field::Strength), {.step = 0.05, .minimum = 0.01, .maximum = 1, .hasBar = true},
                     [](BrushSettings& settings) -> double& { return settings.strength; })},
        sculpts);
    m_material->setAccessibleName(labelOf(Field::Material));
    m_material->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_material->setFixedWidth(130);
    connect(m_material, &QPushButton::clicked, this, [this] {
        chooseGroundMaterial(m_workspace, *m_material, noKey, [this](Key material, const Batch& adding) {
            if (!adding.edits.isEmpty()) {
                m_workspace.submit(adding);
            }
            BrushSettings settings = m_land.settings();
            settings.material = material;
            m_land.setSettings(settings);
        });
    });
    addCell({m_material}, [this, sculpts] { return sculpts() && m_land.settings().brush == Brush::Paint; });
}

void BrushBar::addScatterCells() {
    const auto scatters = [this] { return m_land.mode() == LandTools::Mode::Scatter; };
    const auto addRule = [&](const QString& label, const QString& tip, const NumberField::Style& style,
                             double ScatterRules::*rule) {
        QWidget* field = numberField(
            label, style, [rule](BrushSettings& settings) -> double& { return settings.rules.*rule; });
        field->setToolTip(tip);
        addCell({plainLabel(label), field}, scatters);
    };
    const auto addRange = [&](const QString& label, const QStringList& names, const NumberField::Style& style,
                              glm::dvec2 ScatterRules::*rule) {
        const auto endField = [&](int end) {
            return numberField(names[end], style, [rule, end](BrushSettings& settings) -> double& {
                return (settings.rules.*rule)[end];
            });
        };
        addCell({plainLabel(label), endField(0), plainLabel(QStringLiteral("–")), endField(1)}, scatters);
    };
    addRule(tr("Density"), tr("Objects for each 100 m²"), {.step = 0.5, .minimum = 0.001, .maximum = 100'000},
            &ScatterRules::density);
    addRule(labelOf(Field::Spacing), tr("The least distance between two"), {Unit::Metres, 0.1, 0, 1000},
            &ScatterRules::leastSpacing);
    addRule(tr("Slope"), tr("Nothing is put where it is steeper"), {Unit::Degrees, 1, 0, 180},
            &ScatterRules::maxSlope);
    addRange(tr("Turn"), {tr("The least turn"), tr("The greatest turn")}, {Unit::Degrees, 5, -360, 360},
             &ScatterRules::turn);
    addRange(labelOf(Field::Size), {tr("The least size"), tr("The greatest size")},
             {Unit::None, 0.05, 0.001, 1000}, &ScatterRules::size);
    addCell({switchFor(tr("Lean"), &ScatterRules::leansWithSurface)}, scatters);
    addCell({switchFor(labelOf(Field::OnGround), &ScatterRules::staysOnGround)}, scatters);
}

void BrushBar::addCell(const QList<QWidget*>& widgets, const std::function<bool()>& isWanted) {
    auto* cell = new QWidget(this);
    auto* row = new QHBoxLayout(cell);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    m_cells.append({cell, isWanted});
}

QWidget* BrushBar::numberField(const QString& name, const NumberField::Style& style, const NumberIn& number) {
    auto* field = new NumberField(style);
    field->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("00.00 m")) + 14);
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    field->setAccessibleName(name);
    connect(field, &NumberField::adjusted, this, [this, style, number](Adjustment adjustment) {
        BrushSettings settings = m_land.settings();
        number(settings) = std::clamp<double>(adjustment.of(number(settings)), style.minimum, style.maximum);
        m_land.setSettings(settings);
    });
    connect(field, &NumberField::cleared, this, [this, number] {
        BrushSettings settings = m_land.settings();
        BrushSettings usual;
        number(settings) = number(usual);
        m_land.setSettings(settings);
    });
    m_presenters.append(
        [field, number](BrushSettings settings) { field->setValue(float(number(settings))); });
    return field;
}

QWidget* BrushBar::switchFor(const QString& label, bool ScatterRules::*rule) {
    auto* box = new QCheckBox(label);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, rule](bool isOn) {
        BrushSettings settings = m_land.settings();
        settings.rules.*rule = isOn;
        m_land.setSettings(settings);
    });
    m_presenters.append(
        [box, rule](const BrushSettings& settings) { box->setChecked(settings.rules.*rule); });
    return box;
}

void BrushBar::arrange() {
    constexpr int gap = 10;
    constexpr int lineGap = 4;
    const int lineHeight = std::max(m_mix->sizeHint().height(), m_material->sizeHint().height());
    QPoint next(gap, lineGap);
    for (const auto& [widget, isWanted] : std::as_const(m_cells)) {
        widget->setVisible(isWanted());
        if (!isWanted()) {
            continue;
        }
        widget->layout()->activate();
        const int wanted = widget->sizeHint().width();
        if (next.x() > gap && next.x() + wanted > width() - lineGap) {
            next = {gap, next.y() + lineHeight + lineGap};
        }
        widget->setGeometry({next, QSize(wanted, lineHeight)});
        next.rx() += wanted + gap;
    }
    setFixedHeight(next.y() + lineHeight + lineGap + 1);
}

void BrushBar::chooseMix() {
    QMenu* menu = menuOfThings(m_workspace.shown(), m_land.settings().mix.keys, this, [this](Key thing) {
        BrushSettings settings = m_land.settings();
        settings.mix.shown = m_workspace.shown();
        if (!settings.mix.keys.removeOne(thing)) {
            settings.mix.keys.append(thing);
        }
        settings.mix.keys.removeIf([&](Key key) { return !settings.mix.shown.contains(key); });
        m_land.setSettings(settings);
    });
    menu->popup(m_mix->mapToGlobal(m_mix->rect().bottomLeft()));
}

void BrushBar::refresh() {
    const LandTools::Mode mode = m_land.mode();
    setVisible(mode == LandTools::Mode::Sculpt || mode == LandTools::Mode::Scatter);
    if (isHidden()) {
        return;
    }
    const BrushSettings& settings = m_land.settings();
    for (const auto& present : std::as_const(m_presenters)) {
        present(settings);
    }
    if (const Node* material = m_workspace.shown().find(settings.material, Kind::Material)) {
        m_material->present(displayName(*material), resolveMaterial(*material));
    } else {
        m_material->present(tr("Choose…"));
    }
    QStringList names;
    for (Key key : settings.mix.keys) {
        names += settings.mix.shown.contains(key) ? displayName(*settings.mix.shown.find(key)).simplified()
                                                  : QString();
    }
    m_mix->setText(names.isEmpty()
                       ? tr("Choose…")
                       : withoutMnemonics(fontMetrics().elidedText(names.join(", "), Qt::ElideRight, 140)));
    arrange();
}

} // namespace diorama
