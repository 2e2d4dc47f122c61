#include "ui/import_export/SpaceDialog.h"

#include "core/authoring/Extent.h"
#include "core/base/Text.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/PlainText.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace diorama {

QString sizeInWords(glm::dvec3 metres) {
    const bool isSmall = std::max({metres.x, metres.y, metres.z}) < 0.5;
    const auto length = [&](double amount) {
        const double shown = isSmall ? amount * 100 : amount;
        const QString number = QLocale().toString(shown, shown < 1000 ? 'g' : 'f', shown < 1000 ? 3 : 0);
        return (isSmall ? Text::tr("%1 cm") : Text::tr("%1 m")).arg(number);
    };
    return Text::tr("%1 wide, %2 tall, %3 deep").arg(length(metres.x), length(metres.y), length(metres.z));
}

QComboBox* upAxisBox(bool isZUp) {
    auto* up = new QComboBox;
    up->setObjectName("up");
    up->addItems({Text::tr("Y, as in most games"), Text::tr("Z, as in CAD and 3D printing")});
    up->setCurrentIndex(isZUp ? 1 : 0);
    return up;
}

std::optional<SourceSpace> askForSpace(const ImportedFile& model, qsizetype count, SourceSpace offered,
                                       QWidget* parent) {
    const QString name = QFileInfo(model.source.path).fileName();
    DialogFrame sheet(
        count == 1 ? Text::tr("Import %1").arg(name)
                   : Text::tr("Import %1 and %2 more").arg(name, QString::number(count - 1)),
        Text::tr("%1 files do not say what their unit is, or which way is up.").arg(model.format.toUpper()),
        parent);
    const SourceSpace tried = model.source.space;
    auto* unit = new QComboBox;
    unit->setObjectName("unit");
    unit->addItems({Text::tr("Metres"), Text::tr("Centimetres"), Text::tr("Millimetres"), Text::tr("Inches"),
                    Text::tr("Feet")});
    unit->setCurrentIndex(
        int(std::ranges::find(lengthUnits, offered.unit, &LengthUnit::metres) - lengthUnits.begin()));
    QComboBox* up = upAxisBox(offered.isZUp);
    QLabel* size = plainLabel();
    QFormLayout* form = sheet.addForm();
    form->addRow(Text::tr("&Unit"), unit);
    form->addRow(Text::tr("U&p"), up);
    form->addRow(Text::tr("Size"), size);
    sheet.addCancelAnd(Text::tr("Import"));

    const auto chosen = [&] {
        return SourceSpace{lengthUnits.at(size_t(unit->currentIndex())).metres, up->currentIndex() == 1};
    };
    const glm::dvec3 inFileUnits = extentOf(model.scene, {model.root().key}).size() / double{tried.unit};
    const auto showSize = [&] {
        glm::dvec3 metres = inFileUnits * double{chosen().unit};
        if (chosen().isZUp != tried.isZUp) {
            std::swap(metres.y, metres.z);
        }
        size->setText(sizeInWords(metres));
    };
    showSize();
    for (QComboBox* box : {unit, up}) {
        QObject::connect(box, &QComboBox::currentIndexChanged, &sheet, showSize);
    }
    return sheet.exec() == QDialog::Accepted ? std::optional(chosen()) : std::nullopt;
}

} // namespace diorama
