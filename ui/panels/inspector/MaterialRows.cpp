#include "ui/panels/inspector/MaterialRows.h"

#include "core/authoring/Texture.h"
#include "core/authoring/materials/Assigning.h"
#include "core/geometry/solids/Face.h"
#include "core/scene/References.h"
#include "ui/panels/inspector/LocalSize.h"
#include "ui/panels/inspector/MaterialButton.h"
#include "ui/panels/materials/MaterialChooser.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/UsingMaterials.h"
#include "ui/workspace/Workspace.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {
namespace {

/// Those at and under the nodes. Nothing if there are too many to go through at every change.
std::optional<Nodes> fewSurfacesUnder(const Scene& scene, Nodes nodes) {
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        if (nodes.size() + scene.childCount(nodes[index]->key) > maxMeasuredNodes) {
            return {};
        }
        for (Key child : scene.children(nodes[index]->key)) {
            nodes.append(scene.find(child));
        }
    }
    nodes.removeIf([](const Node* node) { return !hasSurface(node->kind); });
    return nodes;
}

/// What the Material row is for: a shape or a model itself, and otherwise those under it.
QList<Key> surfacesMeantBy(const Scene& scene, const Nodes& nodes) {
    QList<Key> surfaces;
    QList<Key> holders;
    for (const Node* node : nodes) {
        (hasSurface(node->kind) ? surfaces : holders).append(node->key);
    }
    surfaces += surfacesUnder(scene, objectsAmong(scene, holders));
    std::ranges::sort(surfaces);
    surfaces.erase(std::unique(surfaces.begin(), surfaces.end()), surfaces.end());
    return surfaces;
}

QString labelOfPart(const Node& node, const QString& name) {
    for (Face face : isShape(node.kind) ? facesOf(node.kind) << Face::Cut : QList<Face>()) {
        if (nameOf(face) == name) {
            return labelOf(face);
        }
    }
    return name.isEmpty() ? PartMaterialsRow::tr("Unnamed") : name;
}

struct PartUse {
    /// Of the first part that has the name.
    Material own;
    QString label;
    const Node* material = nullptr;
    bool isMixed = false;
};

/// Each of a model's own materials, and those faces of a shape that have been given one.
QMap<QString, PartUse> partUsesOf(const Scene& scene, const Nodes& surfaces, AssetCache& assets) {
    QMap<QString, PartUse> uses;
    const auto note = [&](const Node& node, const Material& own) {
        const Node* material = materialNodeOf(scene, node, own.name);
        if (const auto known = uses.find(own.name); known != uses.end()) {
            known->isMixed |= known->material != material;
        } else if (uses.size() < PartMaterialsRow::maxLines) {
            uses.insert(own.name, {own, labelOfPart(node, own.name), material});
        }
    };
    for (const Node* node : surfaces) {
        if (const auto mesh = node->kind == Kind::Mesh ? assets.meshOf(*node) : nullptr) {
            std::ranges::for_each(mesh->parts, [&](const MeshPart& part) { note(*node, part.material); });
        } else if (node->has(Field::Materials)) {
            for (const auto& member : node->get<Properties>(Field::Materials).members()) {
                note(*node, {.name = member.first});
            }
        }
    }
    return uses;
}

} // namespace

MaterialRow::MaterialRow(Workspace& workspace)
    : FieldRow(workspace, Field::Material), m_button(new MaterialButton(workspace)),
      m_edit(iconButton("rename", tr("Edit the Material"))) {
    addEditor(m_button);
    addEditor(m_edit, m_edit->text());
    hideReset();
    connect(m_button, &QPushButton::clicked, this, &MaterialRow::choose);
    connect(m_edit, &QToolButton::clicked, this,
            [this, &workspace] { workspace.selection().set({m_material}); });
}

bool MaterialRow::present(const Nodes& samples) {
    const auto isSurface = [](const Node* node) { return hasSurface(node->kind); };
    std::optional<Nodes> surfaces = samples;
    if (!std::ranges::all_of(samples, isSurface)) {
        Nodes holders = allNodes();
        holders.removeIf(isSurface);
        surfaces = fewSurfacesUnder(scene(), holders);
        if (surfaces) {
            std::ranges::copy_if(samples, std::back_inserter(*surfaces), isSurface);
        }
    }
    if (surfaces && surfaces->isEmpty()) {
        return false;
    }
    const std::optional<Key> key = surfaces ? agreedValue<Key>(*surfaces) : std::nullopt;
    const Node* material = key ? scene().find(*key, Kind::Material) : nullptr;
    m_material = material ? material->key : noKey;
    if (material) {
        m_button->present(displayName(*material), resolveMaterial(*material));
    } else {
        m_button->present(!surfaces       ? tr("Choose…")
                          : !key          ? tr("Mixed")
                          : *key == noKey ? tr("None")
                                          : tr("Deleted"));
    }
    m_edit->setVisible(material != nullptr);
    return true;
}

void MaterialRow::choose() {
    Workspace& place = workspace();
    const MaterialTarget target{surfacesMeantBy(scene(), allNodes())};
    chooseMaterial(
        place, *m_button, m_material, [&place, target](Key key) { assignMaterial(place, target, key); },
        {{tr("None"), [&place, target] { assignMaterial(place, target, noKey); }},
         {tr("New"), [&place, target] { addNewMaterial(place, target); }},
         {tr("From This Look"), [&place, target] { makeMaterialFromLook(place, target.surfaces); }}});
}

PartMaterialsRow::PartMaterialsRow(Workspace& workspace)
    : FieldRow(workspace, Field::Materials), m_grid(new QGridLayout) {
    auto* lines = new QWidget;
    lines->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    addEditor(lines);
    spanLabel();
    hideReset();
}

void PartMaterialsRow::addLine() {
    const qsizetype index = m_lines.size();
    const Line& line = m_lines.emplace_back(
        Line{new QWidget, plainLabel(), new MaterialButton(workspace()), iconButton("rename", {})});
    setRole(line.label, Role::Quiet);
    line.label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line.edit->setToolTip(tr("Edit the Material"));
    auto* row = new QHBoxLayout(line.widget);
    row->setContentsMargins(8, 0, 0, 0);
    row->setSpacing(3);
    row->addWidget(line.label, 2);
    row->addWidget(line.button, 3);
    row->addWidget(line.edit);
    m_grid->addWidget(line.widget, int(index), 0);
    connect(line.button, &QPushButton::clicked, this, [this, index] { choose(m_lines[index]); });
    connect(line.edit, &QToolButton::clicked, this, [this, index] { edit(m_lines[index]); });
}

bool PartMaterialsRow::present(const Nodes& /*samples*/) {
    const QMap<QString, PartUse> uses =
        partUsesOf(scene(), fewSurfacesUnder(scene(), allNodes()).value_or(Nodes()), workspace().assets());
    while (m_lines.size() < uses.size()) {
        addLine();
    }
    qsizetype index = 0;
    for (const PartUse& use : uses) {
        Line& line = m_lines[index++];
        line.name = use.own.name;
        line.material = use.material && !use.isMixed ? use.material->key : noKey;
        const QString& label = use.label;
        line.label->setText(label.simplified());
        line.label->setToolTip(plainToolTip(label));
        line.button->setAccessibleName(tr("Material of %1").arg(label));
        line.edit->setAccessibleName(tr("Edit %1").arg(label));
        line.edit->setEnabled(!use.isMixed);
        if (use.isMixed) {
            line.button->present(tr("Mixed"));
        } else if (use.material) {
            line.button->present(displayName(*use.material), resolveMaterial(*use.material));
        } else {
            line.button->present(tr("Model's own"), ResolvedMaterial{use.own});
        }
    }
    for (index = 0; index < m_lines.size(); ++index) {
        m_lines[index].widget->setVisible(index < uses.size());
    }
    return !uses.isEmpty();
}

void PartMaterialsRow::choose(const Line& line) {
    Workspace& place = workspace();
    QList<Key> surfaces;
    for (const Node* node : fewSurfacesUnder(scene(), allNodes()).value_or(Nodes())) {
        surfaces.append(node->key);
    }
    const MaterialTarget target{surfacesWithPart(scene(), surfaces, line.name, meshesOf(place)), line.name};
    chooseMaterial(place, *line.button, line.material,
                   [&place, target](Key key) { assignMaterial(place, target, key); },
                   {{tr("None"), [&place, target] { assignMaterial(place, target, noKey); }},
                    {tr("New"), [&place, target] { addNewMaterial(place, target); }}});
}

void PartMaterialsRow::edit(const Line& line) {
    if (line.material != noKey) {
        workspace().selection().set({line.material});
        return;
    }
    QList<Key> keys;
    std::ranges::transform(allNodes(), std::back_inserter(keys), &Node::key);
    shareOwnMaterial(workspace(), surfacesUnder(scene(), keys), QString(line.name));
}

} // namespace diorama
