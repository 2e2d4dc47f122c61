// The bar above the viewport that holds the settings of the brush that is on.
#pragma once

#include "ui/tools/land/LandTools.h"
#include "ui/widgets/fields/NumberField.h"

#include <QFrame>

class QPushButton;

namespace diorama {

class MaterialButton;

class BrushBar : public QFrame {
    Q_OBJECT

public:
    BrushBar(Workspace& workspace, LandTools& land, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using NumberIn = std::function<double&(BrushSettings&)>;

    /// Widgets that stay together on one line.
    struct Cell {
        QWidget* widget;
        std::function<bool()> isWanted;
    };

    void addBrushCells();
    void addScatterCells();
    void addCell(const QList<QWidget*>& widgets, const std::function<bool()>& isWanted);
    QWidget* numberField(const QString& name, const NumberField::Style& style, const NumberIn& number);
    QWidget* switchFor(const QString& label, bool ScatterRules::*rule);
    /// The cells run on to further lines where the viewport is narrow.
    void arrange();
    void chooseMix();
    void refresh();

    Workspace& m_workspace;
    LandTools& m_land;
    /// Each brings one editor up to date.
    QList<std::function<void(BrushSettings)>> m_presenters;
    MaterialButton* m_material;
    QPushButton* m_mix;
    QList<Cell> m_cells;
};

} // namespace diorama
