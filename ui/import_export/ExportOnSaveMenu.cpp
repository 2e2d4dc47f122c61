#include "ui/import_export/ExportOnSaveMenu.h"

#include "core/base/Text.h"
#include "ui/import_export/Exports.h"
#include "ui/widgets/PlainText.h"

#include <QMenu>

namespace diorama {
namespace {

void listExportsOnSave(QMenu& menu, Exports& exports) {
    const KnownExports& known = exports.known();
    QList<Export> listed = known.onSave;
    if (known.last && !known.onSaveTo(known.last->path) && known.hasRoomOnSave(*known.last)) {
        listed.append(*known.last);
    }
    menu.clear();
    for (const Export& each : std::as_const(listed)) {
        const QFileInfo file(each.path);
        const QString folder = menu.fontMetrics().elidedText(file.path(), Qt::ElideMiddle, 320);
        QAction* action = menu.addAction(withoutMnemonics(file.fileName() + u'\t' + folder));
        action->setCheckable(true);
        action->setChecked(known.onSaveTo(each.path) != nullptr);
        QObject::connect(action, &QAction::triggered, &exports,
                         [&exports, each](bool isOn) { exports.setOnSave(each, isOn); });
    }
    if (listed.isEmpty()) {
        menu.addAction(Text::tr("Nothing has been exported yet"))->setEnabled(false);
    }
}

} // namespace

QMenu* makeExportOnSaveMenu(Exports& exports, QWidget* parent) {
    auto* menu = new QMenu(Text::tr("Export on Save"), parent);
    menu->setObjectName("exportOnSave");
    QObject::connect(menu, &QMenu::aboutToShow, &exports,
                     [menu, &exports] { listExportsOnSave(*menu, exports); });
    return menu;
}

} // namespace diorama
