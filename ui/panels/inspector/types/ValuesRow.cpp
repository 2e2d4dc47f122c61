#include "ui/panels/inspector/types/ValuesRow.h"

#include "ui/panels/inspector/Lines.h"
#include "ui/panels/inspector/OverrideMark.h"
#include "ui/panels/inspector/types/SharedValues.h"
#include "ui/panels/inspector/types/ValueEditor.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {

class ValuesRow::Line : public QWidget {
public:
    explicit Line(ValuesRow& row)
        : m_row(row), m_label(plainLabel()),
          m_editor(new ValueEditor(row.workspace(), std::bind_front(&Line::change, this))),
          m_reset(smallButton("reset", {})),
          m_mark(new OverrideMark(row.workspace(), Field::Properties, *m_label, {})), m_help(plainLabel()),
          m_misfit(remarkLabel()), m_convert(new QToolButton) {
        setRole(m_label, Role::Quiet);
        m_label->setMinimumHeight(24);
        setRole(m_help, Role::Quiet);
        m_help->setWordWrap(true);
        m_help->setMinimumWidth(1);
        m_help->setStyleSheet("font-size: 8pt;");
        m_convert->setProperty("plain", true);
        m_convert->setFocusPolicy(Qt::TabFocus);
        m_convert->setMinimumWidth(40);
        m_mark->markOnly([this](const QString& entry) { return m_value.ids.values().contains(entry); });
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(4);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        grid->setColumnMinimumWidth(2, 20);
        grid->addWidget(m_label, 0, 0, Qt::AlignTop);
        grid->addWidget(m_editor, 0, 1);
        grid->addWidget(m_reset, 0, 2, Qt::AlignTop);
        grid->addWidget(m_mark, 0, 2, Qt::AlignTop);
        grid->addWidget(m_help, 1, 1, 1, 2);
        grid->addWidget(m_misfit, 2, 1, 1, 2);
        grid->addWidget(m_convert, 3, 1, Qt::AlignLeft);
        connect(m_editor, &ValueEditor::edited, &row, &FieldRow::edited);
        connect(m_reset, &QToolButton::clicked, this, [this] {
            std::ranges::for_each(findChildren<TextField*>(), &TextField::abandon);
            m_editor->commit([](const QByteArray& /*old*/) { return QByteArray(); });
        });
        connect(m_convert, &QToolButton::clicked, this, [this] {
            if (const auto edit =
                    convertingValues(m_row.workspace().shown(), m_row.draftKeys(), m_value.ids)) {
                m_row.workspace().submit(*edit);
            }
        });
    }

    void present(const SharedValue& value) {
        m_value = value;
        const TypeField& field = value.field;
        const Scene& shown = m_row.scene();
        const QString usual = typedValueText(shown, field, field.defaultValue()).left(200);
        m_label->setToolTip(plainToolTip(field.name + u'\n' + ValuesRow::tr("Default: %1").arg(usual)));
        m_editor->present(shown, field, field.name, value.json, !value.isSet);
        showRemark(*m_help, field.help);
        m_mark->setName(field.name);
        const bool isOverridden = m_mark->follow(m_row.subjects(), true);
        const QString reset =
            (field.type == ValueType::Node ? ValuesRow::tr("Clear %1") : ValuesRow::tr("Reset %1"))
                .arg(field.name);
        m_reset->setAccessibleName(reset);
        m_reset->setToolTip(plainToolTip(reset));
        m_reset->setVisible(value.isSet && !isOverridden && m_row.isEnabled());
        presentMisfit();
    }

    int wantedLabelWidth() const { return m_label->fontMetrics().horizontalAdvance(m_value.field.name) + 4; }

    void setLabelWidth(int width) {
        m_label->setFixedWidth(width);
        m_label->setText(
            m_label->fontMetrics().elidedText(m_value.field.name.simplified(), Qt::ElideRight, width));
    }

    void clearRemark() { m_editor->clearRemark(); }

private:
    void presentMisfit() {
        const TypeField& field = m_value.field;
        const auto text = [&](const QByteArray& json) {
            return typedValueText(m_row.scene(), field, json).left(40);
        };
        const auto need = m_value.json ? field.unmetNeed(*m_value.json) : std::nullopt;
        const auto fit = need ? field.nearestFit(*m_value.json) : std::nullopt;
        showRemark(*m_misfit,
                   need ? ValuesRow::tr("“%1” does not fit. It needs %2.").arg(text(*m_value.json), *need)
                        : QString());
        m_convert->setVisible(fit && m_row.isEnabled());
        m_convert->setText(fit ? withoutMnemonics(ValuesRow::tr("Convert to “%1”").arg(text(*fit)))
                               : QString());
        m_convert->setAccessibleName(ValuesRow::tr("Convert %1").arg(field.name));
    }

    Result<> change(const ValueChange& change) {
        Result<Edit> edit = changingValues(m_row.workspace().shown(), m_row.draftKeys(), m_value.ids, change);
        if (!edit) {
            return failure(ValuesRow::tr("Nothing was changed: %1.").arg(edit.error()));
        }
        m_row.workspace().submit(std::move(*edit));
        return {};
    }

    ValuesRow& m_row;
    SharedValue m_value;
    QLabel* m_label;
    ValueEditor* m_editor;
    QToolButton* m_reset;
    OverrideMark* m_mark;
    QLabel* m_help;
    QLabel* m_misfit;
    QToolButton* m_convert;
};

ValuesRow::ValuesRow(Workspace& workspace, FieldRow& above)
    : FieldRow(workspace, Field::Type), m_above(above), m_column(tightColumn()) {
    spanAll();
    static_cast<QBoxLayout*>(layout())->addLayout(m_column);
    above.installEventFilter(this);
}

bool ValuesRow::present(const Nodes& samples) {
    const bool areAlike = agreedValue<Key>(samples) && agreed(samples, [](const Node& node) {
                              return node.get<Properties>(Field::Properties);
                          });
    const QList<SharedValue> values =
        sharedValuesOf(scene(), areAlike ? samples : allNodes()).mid(0, maxListedFields);
    QStringList ids;
    for (const SharedValue& value : values) {
        ids.append(value.field.id);
    }
    m_lines = keepLinesIn(*m_column, ids, [this](qsizetype) { return new Line(*this); });
    for (qsizetype index = 0; index < values.size(); ++index) {
        static_cast<Line*>(m_lines[index])->present(values[index]);
    }
    alignLabels();
    orderTabs();
    return !values.isEmpty();
}

void ValuesRow::clearRemarks() {
    FieldRow::clearRemarks();
    for (QWidget* line : std::as_const(m_lines)) {
        static_cast<Line*>(line)->clearRemark();
    }
}

bool ValuesRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Move) {
        alignLabels();
    }
    return false;
}

void ValuesRow::alignLabels() {
    constexpr int widestLabel = 110;
    const auto* grid = static_cast<QGridLayout*>(parentWidget()->layout());
    int width = std::max(0, m_above.x() - grid->contentsMargins().left() - grid->horizontalSpacing());
    for (QWidget* line : std::as_const(m_lines)) {
        width = std::max(width, std::min(static_cast<Line*>(line)->wantedLabelWidth(), widestLabel));
    }
    for (QWidget* line : std::as_const(m_lines)) {
        static_cast<Line*>(line)->setLabelWidth(width);
    }
}

} // namespace diorama
