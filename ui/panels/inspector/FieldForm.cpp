#include "ui/panels/inspector/FieldForm.h"

#include "core/base/Overloaded.h"
#include "ui/panels/inspector/AssetRows.h"
#include "ui/panels/inspector/ChoiceRow.h"
#include "ui/panels/inspector/ColorRow.h"
#include "ui/panels/inspector/ConversationRow.h"
#include "ui/panels/inspector/CreditRow.h"
#include "ui/panels/inspector/LandRows.h"
#include "ui/panels/inspector/MaterialFields.h"
#include "ui/panels/inspector/MaterialRows.h"
#include "ui/panels/inspector/PairRow.h"
#include "ui/panels/inspector/PlainRows.h"
#include "ui/panels/inspector/PropertiesRow.h"
#include "ui/panels/inspector/ShapeRows.h"
#include "ui/panels/inspector/VectorRows.h"
#include "ui/panels/inspector/types/GameRows.h"
#include "ui/panels/inspector/types/TypeRows.h"
#include "ui/panels/inspector/types/ValuesRow.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <map>

namespace diorama {
namespace {

/// A light's colour is set apart from that of the shapes that are selected with it.
Section sectionOf(Kind kind, Field field) {
    const Section section = infoOf(field).section;
    if (kind == Kind::Material && (field == Field::Texture || field == Field::Opacity)) {
        return field == Field::Texture ? Section::Maps : Section::Transparency;
    }
    if (kind == Kind::Type && section != Section::Model) {
        return Section::General;
    }
    if (section == Section::Collision) {
        return Section::Type;
    }
    return section == Section::Surface && isLight(kind) ? Section::Light : section;
}

QString headingOf(Section section) {
    switch (section) {
    case Section::Note:
        return labelOf(Kind::Note);
    case Section::Transform:
        return FieldForm::tr("Transform");
    case Section::Shape:
        return FieldForm::tr("Shape");
    case Section::Type:
    case Section::Collision:
        return FieldForm::tr("In the game");
    case Section::Terrain:
        return labelOf(Kind::Terrain);
    case Section::Path:
        return labelOf(Kind::Path);
    case Section::Repeat:
        return FieldForm::tr("Copies along it");
    case Section::Cover:
        return FieldForm::tr("By slope and height");
    case Section::Surface:
        return FieldForm::tr("Surface");
    case Section::Prefab:
        return labelOf(Kind::Prefab);
    case Section::Transparency:
        return labelOf(Field::AlphaMode);
    case Section::Maps:
        return FieldForm::tr("Pictures");
    case Section::Tiling:
        return labelOf(Field::Tiling);
    case Section::Light:
        return FieldForm::tr("Light");
    case Section::Lens:
        return FieldForm::tr("Lens");
    case Section::Sky:
        return FieldForm::tr("Sky");
    case Section::Sun:
        return FieldForm::tr("Sun");
    case Section::Model:
        return FieldForm::tr("Model");
    case Section::Credit:
        return FieldForm::tr("Author and licence");
    case Section::Properties:
        return labelOf(Field::Properties);
    case Section::General:
    case Section::Hierarchy:
    case Section::Stroke:
    case Section::View:
        break;
    }
    return {};
}

/// A shape has a size of its own, and so has a volume.
KindSet withoutShapes(KindSet kinds) {
    for (Kind kind : allKinds) {
        kinds[size_t(kind)] = kinds[size_t(kind)] && !hasField(kind, Field::Size);
    }
    return kinds;
}

/// Empty for a field that has nothing to do with types or collision.
QList<FieldRow*> gameRowsFor(Workspace& workspace, Field field) {
    switch (field) {
    case Field::Type: {
        auto* type = new TypeRow(workspace);
        return {type, new ValuesRow(workspace, *type), new ReferrersRow(workspace)};
    }
    case Field::Collision:
        return {new CollisionRow(workspace)};
    case Field::Icon:
        return {new IconRow(workspace)};
    case Field::Model:
        return {new TypeModelRow(workspace)};
    case Field::Fields:
        return {new TypeFieldsRow(workspace)};
    default:
        return {};
    }
}

QList<FieldRow*> rowsFor(Workspace& workspace, Field field) {
    using Rows = QList<FieldRow*>;
    if (Rows rows = gameRowsFor(workspace, field); !rows.isEmpty()) {
        return rows;
    }
    if (field == Field::Scale) {
        auto* scale = new ScaleRow(workspace, field);
        return {scale, new SizeRow(workspace, *scale)};
    }
    if (field == Field::Size) {
        return {new ShapeSizeRow(workspace)};
    }
    if (field == Field::Name) {
        return {new NameRow(workspace)};
    }
    if (field == Field::Cut) {
        return {new CutRow(workspace)};
    }
    // The conversation shows who wrote the note, which nobody can retype.
    if (field == Field::Text || field == Field::Author) {
        return field == Field::Text ? Rows{new ConversationRow(workspace)} : Rows();
    }
    if (field == Field::Credit) {
        return {new CreditRow(workspace)};
    }
    if (field == Field::Repeat) {
        return {new RepeatRow(workspace)};
    }
    if (infoOf(field).section == Section::Cover && kindNamedBy(field)) {
        return {new CoverRow(workspace, field)};
    }
    if (kindNamedBy(field) == Kind::Material) {
        return isMap(field) ? Rows{new PartMaterialsRow(workspace)} : Rows{new MaterialRow(workspace)};
    }
    if (!choicesOf(field).empty()) {
        return {new ChoiceRow(workspace, field)};
    }
    // These are changed by importing, and most of them mean nothing to a person.
    if (infoOf(field).section == Section::Model) {
        return field == Field::Mesh     ? Rows{new MeshRow(workspace)}
               : field == Field::Source ? Rows{new SourceRow(workspace)}
                                        : Rows();
    }
    return std::visit(Overloaded{
                          [&](bool) { return Rows{new SwitchRow(workspace, field)}; },
                          [&](float) { return Rows{new NumberRow(workspace, field)}; },
                          [&](Color) { return Rows{new ColorRow(workspace, field)}; },
                          [&](glm::vec3) { return Rows{new VectorRow(workspace, field)}; },
                          [&](glm::quat) { return Rows{new RotationRow(workspace)}; },
                          [&](const QString&) { return Rows{new TextRow(workspace, field)}; },
                          [&](const AssetName&) { return Rows{new TextureRow(workspace, field)}; },
                          [&](const Properties&) {
                              return field == Field::Properties ? Rows{new PropertiesRow(workspace)} : Rows();
                          },
                          [&](int) { return Rows{new CountRow(workspace, field)}; },
                          [&](glm::vec2) { return Rows{new PairRow(workspace, field)}; },
                          [](const Derived&) { return Rows(); },
                          [](const Points&) { return Rows(); },
                          [](Key) { return Rows(); },
                          [](double) { return Rows(); },
                          [](FromMesh) { return Rows(); },
                          [](const MeshRef&) { return Rows(); },
                      },
                      infoOf(field).usual);
}

} // namespace

FieldForm::FieldForm(Workspace& workspace)
    : m_workspace(workspace), m_grid(new QGridLayout(this)), m_presets(new QWidget) {
    m_grid->setContentsMargins(12, 0, 4, 12);
    m_grid->setHorizontalSpacing(4);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(labelOf(Field::Roughness)) + 4);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(1, 150);
    m_grid->setColumnMinimumWidth(2, 20);
    // What cannot be changed, as for a watcher, reads as plain text.
    setStyleSheet("QLineEdit:disabled { background: transparent; border-color: transparent; }"
                  "QCheckBox::indicator:checked:disabled, QCheckBox::indicator:indeterminate:disabled {"
                  "background: palette(dark); border-color: palette(dark); }");
    addPresets();

    std::map<Section, std::map<Field, KindSet>> sections;
    for (Kind kind : allKinds) {
        for (Field field : fieldsOf(kind)) {
            // A prefab's transform is only where it was made.
            const bool isShown = kind != Kind::Prefab || infoOf(field).section != Section::Transform;
            sections[sectionOf(kind, field)][field].set(size_t(kind), isShown);
        }
    }
    for (Field field : {Field::Material, Field::Materials}) {
        sections[Section::Surface][field].set(size_t(Kind::Group)).set(size_t(Kind::Instance));
    }
    sections.erase(Section::Hierarchy);
    sections.erase(Section::Stroke);
    sections.erase(Section::View);
    for (const auto& [section, fields] : sections) {
        addPart(section, {fields.begin(), fields.end()});
    }
    m_grid->setRowStretch(m_grid->rowCount(), 1);
}

void FieldForm::addPresets() {
    auto* buttons = new QGridLayout(m_presets);
    buttons->setContentsMargins({});
    buttons->setSpacing(4);
    m_presets->setStyleSheet("QToolButton:!checked:!hover { background: palette(alternate-base); }");
    for (const Actions::Entry& entry : m_workspace.actions().entries()) {
        if (entry.spec.id.startsWith("environment.")) {
            auto* button = new QToolButton;
            button->setDefaultAction(entry.action);
            button->setAccessibleName(entry.action->iconText());
            button->setToolButtonStyle(Qt::ToolButtonTextOnly);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
        }
    }
    m_grid->addWidget(m_presets, 0, 0, 1, 2);
}

void FieldForm::addPart(Section section, QList<std::pair<Field, KindSet>> fields) {
    // The material comes before the values that are laid over it, and a shape's centre follows its size.
    std::stable_partition(fields.begin(), fields.end(), [](const auto& each) {
        return infoOf(each.first).group == FieldGroup::MaterialUse ||
               infoOf(each.first).group == FieldGroup::Size;
    });
    // These grow to many lines.
    std::stable_partition(fields.begin(), fields.end(), [](const auto& each) {
        return each.first != Field::Type && each.first != Field::Fields;
    });
    Part& part = m_parts.emplace_back(Part{section, nullptr, {}});
    if (const QString heading = headingOf(section); !heading.isEmpty()) {
        part.heading = plainLabel(heading);
        part.heading->setContentsMargins(0, 12, 0, 2);
        setRole(part.heading, Role::Heading);
        m_grid->addWidget(part.heading, m_grid->rowCount(), 0, 1, 2);
    }
    for (const auto& [field, kinds] : fields) {
        for (FieldRow* row : rowsFor(m_workspace, field)) {
            row->addTo(*m_grid);
            part.lines.append({row, qobject_cast<SizeRow*>(row) ? withoutShapes(kinds) : kinds, field});
            m_rows.append(row);
            connect(row, &FieldRow::edited, this, &FieldForm::edited);
        }
    }
}

void FieldForm::follow(const InspectedNodes& subjects) {
    m_presets->setVisible(isEnabled() && subjects.all.first()->kind == Kind::Environment);
    const InspectedNodes tops = subjects.tops();
    const InspectedNodes drawn = subjects.withoutCuts();
    for (const Part& part : std::as_const(m_parts)) {
        bool isAnyShown = false;
        for (const Line& line : part.lines) {
            line.row->follow(part.section == Section::Transform ? tops
                             : part.section == Section::Surface ? drawn
                                                                : subjects,
                             unlessIdle(withoutIdleMaterials(line.kinds, line.field, subjects.samples),
                                        line.field, subjects));
            remarkOnLand(*line.row, line.field, subjects.samples);
            isAnyShown = isAnyShown || !line.row->isHidden();
        }
        if (part.heading) {
            part.heading->setVisible(isAnyShown);
        }
    }
}

FieldRow* FieldForm::busyRow() const {
    const auto found = std::ranges::find_if(m_rows, &FieldRow::isBusy);
    return found == m_rows.end() ? nullptr : *found;
}

void FieldForm::clearRemarks() {
    for (FieldRow* row : std::as_const(m_rows)) {
        row->clearRemarks();
    }
}

} // namespace diorama
