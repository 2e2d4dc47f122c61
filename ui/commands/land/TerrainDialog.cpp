#include "ui/commands/land/TerrainDialog.h"

#include "core/assets/PictureBlob.h"
#include "core/authoring/Extent.h"
#include "core/base/Text.h"
#include "core/geometry/terrain/TerrainGrid.h"
#include "core/import/land/HeightPictures.h"
#include "ui/assets/AssetCache.h"
#include "ui/commands/land/NewTerrain.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/import_export/Texturing.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/NumberBox.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace diorama {
namespace {

class TerrainDialog : public DialogFrame {
public:
    TerrainDialog(Workspace& workspace, QWidget* parent)
        : DialogFrame(Text::tr("Add a Terrain"),
                      Text::tr("All of this can be changed later, in the inspector."), parent),
          m_workspace(workspace), m_key(workspace.shared().freshKeys().next()), m_form(addForm()) {
        addRows();
        m_add = addCancelAnd(Text::tr("Add Terrain"));
        // A number that is still being typed is not worth a terrain.
        m_typing.setSingleShot(true);
        m_typing.setInterval(std::chrono::milliseconds(150));
        connect(&m_typing, &QTimer::timeout, this, &TerrainDialog::preview);
        connect(m_start, &QComboBox::currentIndexChanged, this, &TerrainDialog::followStart);
        connect(m_choose, &QPushButton::clicked, this, &TerrainDialog::choosePicture);
        followStart();
    }

    /// Nothing while a number is wrong.
    std::optional<Node> terrain() const {
        const auto boxes = findChildren<NumberBox*>();
        if (std::ranges::any_of(boxes, [](NumberBox* box) { return !box->value(); })) {
            return std::nullopt;
        }
        Node node{m_key, Kind::Terrain};
        node.set(Field::Extent, glm::vec2(*m_width->value(), *m_depth->value()));
        node.set(Field::Samples, int(*m_samples->value()));
        if (start() == Start::Hills) {
            node.set(Field::Relief, float(*m_hillRelief->value()));
            node.set(Field::HillSize, float(*m_hillSize->value()));
            node.set(Field::Seed, int(*m_seed->value()));
        } else if (start() == Start::Picture && !m_picture.isNull()) {
            node.set(Field::Relief, float(*m_pictureRelief->value()));
            node.set(Field::HeightPicture, m_picture);
        }
        return placedTerrain(m_workspace, node);
    }

private:
    enum class Start { Hills, Flat, Picture };

    Start start() const { return Start(m_start->currentIndex()); }

    NumberBox* boxFor(Field field, double value, double step) {
        const FieldInfo& info = infoOf(field);
        const bool isWhole = std::holds_alternative<int>(info.usual);
        auto* box = new NumberBox(value, {info.unit, info.minimum, info.maximum, step, isWhole,
                                          isWhole ? QString() : Text::tr(" m")});
        box->setAccessibleName(labelOf(field));
        connect(box, &NumberBox::edited, &m_typing, qOverload<>(&QTimer::start));
        return box;
    }

    NumberBox* addRow(Field field, double value, double step) {
        NumberBox* box = boxFor(field, value, step);
        m_form->addRow(labelOf(field), box);
        return box;
    }

    void addRows() {
        constexpr double lowHills = 16;
        const Node usual{.kind = Kind::Terrain};
        m_start->addItems({Text::tr("Hills"), Text::tr("Flat"), labelOf(Field::HeightPicture)});
        // Hills would bury what already stands around the origin.
        const Scene& scene = m_workspace.shown();
        const bool isBuiltOn = terrainsIn(scene).isEmpty() && !visibleExtent(scene).isEmpty();
        m_start->setCurrentIndex(int(isBuiltOn ? Start::Flat : Start::Hills));
        m_form->addRow(Text::tr("Start with"), m_start);
        auto* sides = new QHBoxLayout;
        sides->addWidget(m_width = boxFor(Field::Extent, usual.get<glm::vec2>(Field::Extent).x, 16));
        sides->addWidget(m_depth = boxFor(Field::Extent, usual.get<glm::vec2>(Field::Extent).y, 16));
        m_form->addRow(labelOf(Field::Extent), sides);
        auto* resolution = new QHBoxLayout;
        resolution->addWidget(m_samples = boxFor(Field::Samples, usual.get<int>(Field::Samples), 64), 1);
        resolution->addWidget(m_spacing, 1);
        m_spacing->setIndent(8);
        m_form->addRow(labelOf(Field::Samples), resolution);
        m_hillRelief = addRow(Field::Relief, lowHills, 2);
        m_hillSize = addRow(Field::HillSize, usual.get<float>(Field::HillSize), 10);
        m_seed = addRow(Field::Seed, usual.get<int>(Field::Seed), 1);
        m_form->addRow(labelOf(Field::HeightPicture), m_choose);
        m_pictureRelief = addRow(Field::Relief, usualPictureRelief, 2);
        m_choose->setAutoDefault(false);
        m_choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setRole(m_spacing, Role::Quiet);
        setRole(m_problem, Role::Error);
        contents().addWidget(m_problem);
    }

    void followStart() {
        for (QWidget* row : {m_hillRelief, m_hillSize, m_seed}) {
            m_form->setRowVisible(row, start() == Start::Hills);
        }
        m_form->setRowVisible(m_choose, start() == Start::Picture);
        m_form->setRowVisible(m_pictureRelief, start() == Start::Picture);
        m_add->setEnabled(start() != Start::Picture || !m_picture.isNull());
        m_problem->hide();
        preview();
    }

    void choosePicture() {
        const QString patterns = "*." + pictureSuffixes().join(" *.");
        const QString path = QFileDialog::getOpenFileName(this, labelOf(Field::HeightPicture), {},
                                                          Text::tr("Pictures") + " (" + patterns + u' ' +
                                                              patterns.toUpper() + u')',
                                                          nullptr, QFileDialog::HideNameFilterDetails);
        if (path.isEmpty()) {
            return;
        }
        const Result<AssetName> name = storeHeightPicture(path);
        if (!name) {
            m_problem->setText(name.error());
            m_problem->show();
            return;
        }
        m_picture = *name;
        m_workspace.assets().noteStored(m_picture);
        m_choose->setText(withoutMnemonics(QFileInfo(path).fileName()));
        Blobs::ofThisMachine().read(m_picture).and_then(sizeOfPicture).map([this](QSize size) {
            fitTo(size);
        });
        followStart();
    }

    /// A sample for each pixel, and the picture's proportions.
    void fitTo(QSize picture) {
        const glm::dvec2 cells = glm::max(glm::dvec2(picture.width(), picture.height()) - 1.0, 1.0);
        m_samples->setValue(std::max(cells.x, cells.y) + 1);
        if (const Result<double> width = m_width->value()) {
            m_depth->setValue(*width * cells.y / cells.x);
        }
    }

    void preview() {
        // More cannot be seen from where all of it is in view, and would make the numbers lag.
        constexpr int maxPreviewSamples = 513;
        m_typing.stop();
        const std::optional<Node> node = terrain();
        if (!node) {
            return;
        }
        const auto extent = node->get<glm::vec2>(Field::Extent);
        const int samples = node->get<int>(Field::Samples);
        m_spacing->setText(
            Text::tr("a sample every %L1 m").arg(TerrainGrid::of(extent, samples).step().x, 0, 'g', 3));
        m_workspace.previews().show(
            Add{{share(node->with(Field::Samples, std::min(samples, maxPreviewSamples)))}});
        if (std::exchange(m_framedExtent, extent) != extent) {
            frameTerrain(m_workspace, *node);
        }
    }

    Workspace& m_workspace;
    Key m_key;
    AssetName m_picture;
    glm::vec2 m_framedExtent{0};
    QTimer m_typing;
    QFormLayout* m_form;
    QComboBox* m_start = new QComboBox;
    QLabel* m_spacing = plainLabel();
    QLabel* m_problem = paragraph();
    QPushButton* m_choose = new QPushButton(Text::tr("Choose…"));
    QPushButton* m_add = nullptr;
    NumberBox* m_width = nullptr;
    NumberBox* m_depth = nullptr;
    NumberBox* m_samples = nullptr;
    NumberBox* m_hillRelief = nullptr;
    NumberBox* m_hillSize = nullptr;
    NumberBox* m_seed = nullptr;
    NumberBox* m_pictureRelief = nullptr;
};

std::optional<Node> terrainFromDialog(Workspace& workspace, QWidget* parent) {
    TerrainDialog dialog(workspace, parent);
    // In a corner, so that it does not cover the ground, and with room below for its rows to come and go.
    dialog.adjustSize();
    dialog.move(parent->mapToGlobal(parent->rect().bottomRight() - QPoint(dialog.width() + 20, 440)));
    return dialog.exec() == QDialog::Accepted ? dialog.terrain() : std::nullopt;
}

} // namespace

void askForTerrain(Workspace& workspace, QWidget* parent) {
    const Viewpoint before = workspace.view().camera().viewpoint();
    const std::optional<Node> terrain = terrainFromDialog(workspace, parent);
    if (terrain && !workspace.submit(Add{{share(*terrain)}}).isNull()) {
        frameTerrain(workspace, *terrain);
    } else {
        workspace.view().camera().setViewpoint(before);
    }
    workspace.previews().clear();
}

} // namespace diorama
