#include "ui/panels/inspector/AssetRows.h"

#include "core/evaluate/NodeMaterial.h"
#include "core/store/SourcePaths.h"
#include "ui/panels/materials/MaterialActions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace diorama {
namespace {

/// Enabled along with its action, which the window may add after the inspector is made.
QToolButton* actionButton(Workspace& workspace, const QString& id, const QString& iconName,
                          const QString& name) {
    QToolButton* button = iconButton(iconName, name);
    button->setEnabled(false);
    const auto bind = [button, id](QAction* action) {
        if (action && action->objectName() == id) {
            button->setEnabled(action->isEnabled());
            QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
            QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
        }
    };
    bind(workspace.actions().find(id));
    QObject::connect(&workspace.actions(), &Actions::added, button, bind);
    return button;
}

QLabel* valueLabel() {
    QLabel* label = plainLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setContentsMargins(6, 3, 0, 3);
    return label;
}

/// Empty once it is ready.
QString absenceOf(AssetCache& assets, const AssetName& name) {
    switch (assets.state(name)) {
    case AssetCache::State::Loading:
        return MeshRow::tr("Loading…");
    case AssetCache::State::Arriving:
        return MeshRow::tr("Arriving, %1%").arg(qRound(assets.progress(name) * 100));
    case AssetCache::State::Missing:
        return MeshRow::tr("Missing");
    default:
        return {};
    }
}

} // namespace

QList<Material> ownMaterials(Workspace& workspace, const Node& node) {
    QList<Material> materials;
    if (const auto mesh = workspace.assets().meshOf(node)) {
        for (const MeshPart& part : mesh->parts) {
            const Node* named = materialNodeOf(workspace.shown(), node, part.material.name);
            materials.append(named ? resolveMaterial(*named).material : part.material);
        }
    }
    return materials;
}

TextureRow::TextureRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field),
      m_choose(actionButton(workspace, field == Field::Texture ? "object.texture" : pictureActionId(field),
                            "picture", {})),
      m_remove(iconButton("close", {})) {
    m_choose->setToolTip(field == Field::Texture ? tr("Choose a picture, or drop one on the object")
                                                 : tr("Choose a picture"));
    m_choose->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_choose->setStyleSheet("QToolButton:enabled:!hover { background: palette(alternate-base); }");
    m_remove->setToolTip(field == Field::Texture ? tr("Remove Texture")
                                                 : tr("Remove the Picture: %1").arg(label()));
    addEditor(m_choose);
    addEditor(m_remove, m_remove->toolTip());
    hideReset();
    connect(m_remove, &QToolButton::clicked, this, &TextureRow::reset);
}

bool TextureRow::present(const Nodes& samples) {
    const auto name = agreedValue<AssetName>(samples);
    const bool isOne = name && !name->isNull();
    const QImage picture = isOne ? workspace().assets().picture(*name) : QImage();
    if (std::exchange(m_shown, picture.cacheKey()) != picture.cacheKey()) {
        const QImage small = picture.isNull() ? picture : picture.scaled(256, 256);
        m_choose->setIcon(small.isNull() ? icon("picture") : QIcon(QPixmap::fromImage(small)));
    }
    m_choose->setText(!name              ? tr("Mixed")
                      : !isOne           ? tr("Choose…")
                      : picture.isNull() ? absenceOf(workspace().assets(), *name)
                                         : tr("%1 × %2").arg(picture.width()).arg(picture.height()));
    m_remove->setVisible(isEnabled() && (!name || isOne));
    return true;
}

MeshRow::MeshRow(Workspace& workspace) : FieldRow(workspace, Field::Mesh), m_text(valueLabel()) {
    addEditor(m_text);
    hideReset();
}

bool MeshRow::present(const Nodes& /*samples*/) {
    QHash<AssetName, qsizetype> copies;
    for (const Node* node : allNodes()) {
        ++copies[node->get<MeshRef>(Field::Mesh).name];
    }
    qsizetype triangles = 0;
    for (auto each = copies.cbegin(); each != copies.cend(); ++each) {
        const auto mesh = workspace().assets().mesh(each.key());
        if (!mesh) {
            m_text->setText(absenceOf(workspace().assets(), each.key()));
            return true;
        }
        triangles += mesh->triangleCount() * each.value();
    }
    m_text->setText(tr("%Ln triangle(s)", nullptr, int(std::min<qsizetype>(triangles, INT_MAX))));
    return true;
}

SourceRow::SourceRow(Workspace& workspace)
    : FieldRow(workspace, Field::Source, tr("File")), m_file(valueLabel()) {
    addEditor(m_file);
    for (QToolButton* button :
         {actionButton(workspace, "object.reload", "redo", tr("Reload from the File")),
          actionButton(workspace, "object.replace", "open", tr("Replace with Another Model…"))}) {
        addEditor(button, button->text());
    }
    hideReset();
}

bool SourceRow::present(const Nodes& samples) {
    const auto name = agreedValue<QString>(samples);
    m_file->setText(name.value_or(tr("Mixed")));
    const SourceFile file = samples.isEmpty() ? SourceFile() : SourceFile::of(*samples.first());
    const bool isOneFile =
        std::ranges::all_of(samples, [&](const Node* node) { return SourceFile::of(*node) == file; });
    const QString path = isOneFile && !file.id.isEmpty() ? rememberedPathOf(file) : QString();
    m_file->setToolTip(plainToolTip(path.isEmpty() ? name.value_or(QString()) : path));
    // Its buttons are for models, and not for what came from a library file.
    return name != QString() && !isResource(samples.first()->kind);
}

} // namespace diorama
