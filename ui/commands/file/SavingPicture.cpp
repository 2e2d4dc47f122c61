#include "ui/commands/file/SavingPicture.h"

#include "core/base/Text.h"
#include "ui/commands/file/PictureFile.h"
#include "ui/commands/file/Saving.h"
#include "ui/dialogs/PictureDialog.h"
#include "ui/dialogs/Questions.h"
#include "ui/viewport/Picture.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/OpenedPrefabs.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace diorama {

void savePicture(Document& document, QWidget* window) {
    Workspace& workspace = document.workspace();
    PictureDialog dialog(workspace, maxPictureSide, window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = askWhereToSave(window, Text::tr("Save a Picture"), suggestedPath(document, "png"),
                                        Text::tr("Pictures (*.png *.jpg *.jpeg)"), "png");
    if (path.isEmpty()) {
        return;
    }
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Scene scene = closedScene(workspace);
    const Result<QImage> picture = dialog.camera() == noKey
                                       ? renderPicture(scene, dialog.pictureSize(), workspace.view().camera())
                                       : renderPicture(scene, dialog.pictureSize(), dialog.camera());
    const Result<> written = picture.and_then([&](const QImage& image) { return writePicture(path, image); });
    QGuiApplication::restoreOverrideCursor();
    if (written) {
        workspace.notices().post({Text::tr("Saved %1.").arg(QFileInfo(path).fileName())});
    } else {
        tell(window, Text::tr("The picture was not saved"), written.error());
    }
}

} // namespace diorama
