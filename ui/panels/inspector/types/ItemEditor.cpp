#include "ui/panels/inspector/types/ItemEditor.h"

#include "core/base/Text.h"
#include "ui/panels/inspector/Lines.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/ColorPatch.h"
#include "ui/widgets/fields/ColorPicker.h"
#include "ui/widgets/fields/NumberField.h"
#include "ui/widgets/fields/SmallEditors.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/TargetPicking.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include <cmath>

namespace diorama {
namespace {

using ShownItem = std::optional<QByteArray>;

struct ItemSetup {
    Workspace& workspace;
    TypeField field;
    QString name;
    ItemEditor::Commit commit;
};

class FieldItemEditor : public ItemEditor {
protected:
    explicit FieldItemEditor(ItemSetup setup) : m_setup(std::move(setup)) { tightLine(this); }

    template <typename Control>
    Control* add(Control* control, const QString& name = {}) {
        control->setAccessibleName(name.isEmpty() ? m_setup.name : name);
        layout()->addWidget(control);
        return control;
    }

    /// An empty one asks for the default.
    Result<> set(const QByteArray& json) const {
        return m_setup.commit([json](const QByteArray& /*old*/) { return json; });
    }

    /// For a value that the control itself cannot show.
    QString standIn(const Scene& shown, const ShownItem& json) const {
        return json ? typedValueText(shown, m_setup.field, *json).left(80) : Text::tr("Mixed");
    }

    ItemSetup m_setup;
};

class NumberItemEditor : public FieldItemEditor {
public:
    explicit NumberItemEditor(const ItemSetup& setup) : FieldItemEditor(setup) {
        const TypeField& field = setup.field;
        NumberField::Style style{.digits = 15, .isWhole = field.type == ValueType::Integer};
        style.minimum = field.minimum.value_or(style.minimum);
        style.maximum = field.maximum.value_or(style.maximum);
        style.hasBar = field.minimum && field.maximum && style.minimum < style.maximum;
        style.step = style.isWhole ? 1 : style.maximum - style.minimum <= 1 ? 0.05 : 0.1;
        m_number = add(new NumberField(style));
        connect(m_number, &NumberField::cleared, this, [this] { set({}); });
        connect(m_number, &NumberField::adjusted, this, [this, style](Adjustment adjustment) {
            m_setup.commit([=](const QByteArray& old) {
                const double number = numberInJson(old).value_or(0) * adjustment.factor + adjustment.offset;
                if (!std::isfinite(number)) {
                    return QByteArray("null");
                }
                // A fraction that is typed is refused, and one that `*=1.5` leads to is rounded.
                const double wanted = style.isWhole && adjustment.factor != 0 ? std::round(number) : number;
                return jsonOfNumber(style.isWhole ? wanted : QString::number(wanted, 'g', 15).toDouble());
            });
        });
    }

    void present(const Scene& shown, const ShownItem& json) override {
        m_number->setValue(json ? numberInJson(*json) : std::nullopt);
        m_number->setPlaceholderText(standIn(shown, json));
    }

private:
    NumberField* m_number;
};

class SwitchItemEditor : public FieldItemEditor {
public:
    explicit SwitchItemEditor(const ItemSetup& setup)
        : FieldItemEditor(setup), m_box(add(new MixedCheckBox)) {
        connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) { set(isOn ? "true" : "false"); });
    }

    void present(const Scene& /*shown*/, const ShownItem& json) override {
        const QByteArray text = json.value_or(QByteArray());
        m_box->present(text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt);
    }

private:
    MixedCheckBox* m_box;
};

class TextItemEditor : public FieldItemEditor {
public:
    explicit TextItemEditor(const ItemSetup& setup)
        : FieldItemEditor(setup),
          m_text(add(new TextField([this](const QString& typed) { return set(jsonOfText(typed)); }))) {}

    void present(const Scene& shown, const ShownItem& json) override {
        const std::optional<QString> text = json ? textInJson(*json) : std::nullopt;
        m_text->present(text.value_or(QString()));
        m_text->setPlaceholderText(text ? QString() : standIn(shown, json));
    }

private:
    TextField* m_text;
};

class ChoiceItemEditor : public FieldItemEditor {
public:
    explicit ChoiceItemEditor(const ItemSetup& setup)
        : FieldItemEditor(setup), m_box(add(new WheellessComboBox)) {
        for (const TypeChoice& choice : setup.field.choices) {
            m_box->addItem(choice.name, choice.id);
        }
        connect(m_box, &QComboBox::activated, this,
                [this](int index) { set(jsonOfText(m_box->itemData(index).toString())); });
    }

    void present(const Scene& shown, const ShownItem& json) override {
        m_box->setPlaceholderText(standIn(shown, json));
        m_box->setCurrentIndex(m_box->findData(textInJson(json.value_or("null")).value_or(QString())));
    }

private:
    QComboBox* m_box;
};

class ColorItemEditor : public FieldItemEditor {
public:
    explicit ColorItemEditor(const ItemSetup& setup)
        : FieldItemEditor(setup), m_patch(add(new ColorPatch, Text::tr("Pick %1").arg(setup.name))),
          m_text(add(new TextField([this](const QString& typed) { return accept(typed.trimmed()); }))) {
        auto* picker = new ColorPicker(m_patch);
        connect(m_patch, &QAbstractButton::clicked, this,
                [this, picker] { picker->open(m_patch->colors().first(), {}); });
        connect(picker, &ColorPicker::picked, this, [this](const QColor& color) { accept(color.name()); });
    }

    void present(const Scene& shown, const ShownItem& json) override {
        const auto color = Color::parse(textInJson(json.value_or("null")).value_or(QString()));
        m_patch->setColors({color ? QColor(color->rgb()) : QColor(Qt::gray)});
        m_text->present(color ? color->toString() : QString());
        m_text->setPlaceholderText(standIn(shown, json));
    }

private:
    Result<> accept(const QString& text) {
        return text.isEmpty() ? set({}) : readTypedColor(text).and_then([this](Color color) {
            return set(jsonOfText(color.toString()));
        });
    }

    ColorPatch* m_patch;
    TextField* m_text;
};

class ReferenceItemEditor : public FieldItemEditor {
public:
    explicit ReferenceItemEditor(const ItemSetup& setup)
        : FieldItemEditor(setup), m_button(add(new QPushButton)) {
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_button->setFocusPolicy(Qt::TabFocus);
        m_button->setStyleSheet("QPushButton { padding: 3px 5px; text-align: left; }");
        QToolButton* pick = smallButton("eyedropper", Text::tr("Pick %1").arg(setup.name));
        layout()->addWidget(pick);
        pickTargetsBy(*pick, setup.workspace, setup.field.name,
                      [this](Key, const NodeReference& reference) { set(reference.toJson()); });
        connect(m_button, &QPushButton::clicked, this,
                [this, pick] { m_target == noKey ? pick->click() : goToNode(m_setup.workspace, m_target); });
    }

    void present(const Scene& shown, const ShownItem& json) override {
        const auto reference = NodeReference::fromJson(json.value_or("null"));
        const Node* target = reference ? shown.find(reference->target()) : nullptr;
        const bool isNone = json && *json == "null";
        m_target = target ? target->key : noKey;
        m_button->setText(withoutMnemonics(isNone                 ? Text::tr("None")
                                           : reference && !target ? Text::tr("Deleted")
                                                                  : standIn(shown, json).simplified()));
        m_button->setIcon(target      ? icon(iconNameOf(shown, *target))
                          : reference ? icon("warning", warningColor)
                                      : QIcon());
        m_button->setToolTip(target ? plainToolTip(Text::tr("Go to “%1”").arg(displayName(*target)))
                             : reference
                                 ? Text::tr("What it pointed at is gone. Click to pick another object.")
                                 : Text::tr("Click to pick an object."));
    }

private:
    QPushButton* m_button;
    Key m_target = noKey;
};

} // namespace

ItemEditor* ItemEditor::make(Workspace& workspace, const TypeField& field, const QString& name,
                             Commit commit) {
    const ItemSetup setup{workspace, field, name, std::move(commit)};
    switch (field.type) {
    case ValueType::Integer:
    case ValueType::Number:
        return new NumberItemEditor(setup);
    case ValueType::Boolean:
        return new SwitchItemEditor(setup);
    case ValueType::Text:
        return new TextItemEditor(setup);
    case ValueType::Choice:
        return new ChoiceItemEditor(setup);
    case ValueType::Color:
        return new ColorItemEditor(setup);
    case ValueType::Node:
        break;
    }
    return new ReferenceItemEditor(setup);
}

void pickTargetsBy(QToolButton& button, Workspace& workspace, const QString& purpose,
                   const std::function<void(Key, const NodeReference&)>& take) {
    TargetPicking& picking = TargetPicking::of(workspace);
    button.setCheckable(true);
    QObject::connect(&button, &QToolButton::clicked, &button, [&button, &picking, purpose, take] {
        picking.isAskedBy(button) ? picking.cancel() : picking.begin(button, purpose, take);
    });
    QObject::connect(&picking, &TargetPicking::changed, &button,
                     [&button, &picking] { button.setChecked(picking.isAskedBy(button)); });
}

void goToNode(Workspace& workspace, Key key) {
    const Node* node = workspace.shown().find(key);
    if (node && !isInReach(workspace.previews(), key)) {
        workspace.notices().post(
            {Text::tr("“%1” is outside the prefab that you are editing.").arg(displayName(*node))});
    } else if (node) {
        workspace.selection().set({key});
        workspace.actions().find("view.frameSelection")->trigger();
    }
}

} // namespace diorama
