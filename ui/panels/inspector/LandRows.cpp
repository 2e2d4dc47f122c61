#include "ui/panels/inspector/LandRows.h"

#include "core/authoring/land/PathEditing.h"
#include "core/authoring/land/Things.h"
#include "ui/panels/inspector/MaterialButton.h"
#include "ui/panels/materials/GroundChooser.h"
#include "ui/panels/prefabs/ThingsMenu.h"

#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Workspace.h"

#include <QMenu>

namespace diorama {
namespace {

bool isWorthShowing(const Scene& scene, const Node& node, Field field) {
    const bool hasNoise = node.has(Field::Relief) && !node.has(Field::HeightPicture);
    switch (field) {
    case Field::OnGround:
        return node.has(field) || (scene.hasLand() && hasField(node.kind, field));
    case Field::Centre:
        return node.has(field);
    case Field::GroundOffset:
        return node.has(Field::OnGround);
    case Field::HillSize:
    case Field::Seed:
        return hasNoise;
    case Field::SlopeAngle:
        return node.has(Field::SlopeMaterial);
    case Field::HighAbove:
        return node.has(Field::HighMaterial);
    case Field::LowBelow:
        return node.has(Field::LowMaterial);
    case Field::Width:
        return node.has(Field::Carries) || node.has(Field::LevelsGround);
    case Field::Height:
        return node.get<QString>(Field::Carries) == u"wall";
    case Field::Shoulder:
        return node.has(Field::LevelsGround);
    case Field::Spacing:
    case Field::Turn:
        return node.has(Field::Repeat) && !node.has(Field::EndToEnd);
    case Field::EndToEnd:
    case Field::Upright:
    case Field::Sideways:
        return node.has(Field::Repeat);
    default:
        return node.kind != Kind::Path || infoOf(field).section != Section::Surface ||
               node.has(Field::Carries);
    }
}

/// A path's first copies lie end to end if they are pieces of a fence, and stand beside its road and not on
/// it.
Edit withFirstLayout(const Workspace& workspace, const QList<Key>& paths, Key thing, const Edit& repeating) {
    Batch batch{{Batch{{repeating}}}};
    const bool isPiece = isLongAndThin(sizeOfThing(workspace.evaluated(), thing, meshesOf(workspace)));
    for (Key key : paths) {
        const Node* path = workspace.shown().find(key, Kind::Path);
        if (!path || path->has(Field::Repeat)) {
            continue;
        }
        batch.edits += {Set{{key}, Field::EndToEnd, isPiece}, Set{{key}, Field::Upright, !isPiece}};
        if (path->get<QString>(Field::Carries) == u"road" && !path->has(Field::Sideways)) {
            batch.edits.append(Set{{key}, Field::Sideways, path->get<float>(Field::Width) / 2 + 0.5F});
        }
    }
    return batch;
}

QList<Key> keysOfNodes(const Nodes& nodes) {
    QList<Key> keys;
    std::ranges::transform(nodes, std::back_inserter(keys), &Node::key);
    return keys;
}

} // namespace

KindSet unlessIdle(KindSet kinds, Field field, const InspectedNodes& subjects) {
    const bool matters =
        subjects.samples.isEmpty() || std::ranges::any_of(subjects.samples, [&](const Node* node) {
            return isWorthShowing(subjects.scene, *node, field);
        });
    return matters ? kinds : KindSet();
}

void remarkOnLand(FieldRow& row, Field field, const Nodes& samples) {
    if (field == Field::HeightPicture || field == Field::Carries) {
        const auto troubled = std::ranges::find_if(samples, [&](const Node* node) {
            return hasField(node->kind, field) && !landProblemOf(*node).isEmpty();
        });
        row.remark(troubled == samples.end() ? QString() : landProblemOf(**troubled));
    }
}

CoverRow::CoverRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field), m_button(new MaterialButton(workspace)) {
    addEditor(m_button);
    connect(m_button, &QPushButton::clicked, this, [this, &workspace, field] {
        chooseGroundMaterial(
            workspace, *m_button, m_material,
            [&workspace, field, terrains = keysOfNodes(allNodes())](Key material, const Batch& adding) {
                workspace.submit(Batch{{Batch{{Set{terrains, field, material}}}, adding}});
            });
    });
}

bool CoverRow::present(const Nodes& samples) {
    const std::optional<Key> key = agreedValue<Key>(samples);
    m_material = key.value_or(noKey);
    if (const Node* material = scene().find(m_material, Kind::Material)) {
        m_button->present(displayName(*material), resolveMaterial(*material));
    } else {
        m_button->present(!key ? tr("Mixed") : *key == noKey ? tr("None") : tr("Deleted"));
    }
    return true;
}

RepeatRow::RepeatRow(Workspace& workspace) : FieldRow(workspace, Field::Repeat), m_button(new QPushButton) {
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_button->setFocusPolicy(Qt::TabFocus);
    addEditor(m_button);
    connect(m_button, &QPushButton::clicked, this, &RepeatRow::choose);
}

bool RepeatRow::present(const Nodes& samples) {
    m_button->setText(prefabButtonText(scene(), agreedValue<Key>(samples)));
    return true;
}

void RepeatRow::choose() {
    Workspace& place = workspace();
    QMenu* menu = menuOfThings(place.shown(), {}, this, [&place, paths = keysOfNodes(allNodes())](Key thing) {
        place.submitOrTell(
            repeatingAlong(place.evaluated(), paths, thing, meshesOf(place), place.shared().freshKeys())
                .map([&](const Edit& repeating) { return withFirstLayout(place, paths, thing, repeating); }));
    });
    menu->popup(m_button->mapToGlobal(m_button->rect().bottomLeft()));
}

} // namespace diorama
