#include "ui/import_export/AssetWait.h"

#include "core/assets/SceneAssets.h"
#include "core/base/Text.h"
#include "core/session/Session.h"
#include "ui/dialogs/DialogFrame.h"

#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace diorama {

void whenAssetsHaveCome(Session& session, QWidget* parent, const QString& goOn,
                        const std::function<void()>& then) {
    const QString lacking = whatLacksAssets(session.draft().scene, Blobs::ofThisMachine());
    if (lacking.isEmpty()) {
        then();
        return;
    }
    auto* sheet = new DialogFrame(Text::tr("Waiting for models and textures"),
                                  Text::tr("Still on their way from the others: %1.").arg(lacking), parent);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setRange(0, 0);
    sheet->addForm()->addRow(bar);
    sheet->addCancelButton();
    QObject::connect(sheet->addButton(goOn), &QPushButton::clicked, sheet, &QDialog::accept);
    QObject::connect(&session, &Session::assetsProgressed, bar, [bar](const AssetProgress& progress) {
        if (progress.stage == AssetProgress::Stage::Arriving) {
            bar->setRange(0, 100);
            bar->setValue(int(progress.done * 100));
        }
    });
    QObject::connect(&session, &Session::assetsSettled, sheet, &QDialog::accept);
    QObject::connect(&session, &QObject::destroyed, sheet, &QDialog::reject);
    // When nobody holds them the answer comes at once, and nothing need flash up.
    constexpr int millisecondsUnseen = 200;
    auto* delay = new QTimer(sheet);
    delay->setSingleShot(true);
    QObject::connect(delay, &QTimer::timeout, sheet, &QDialog::open);
    QObject::connect(sheet, &QDialog::finished, delay, &QTimer::stop);
    QObject::connect(
        sheet, &QDialog::finished, parent,
        [sheet, then](int result) {
            sheet->deleteLater();
            if (result == QDialog::Accepted) {
                then();
            }
        },
        Qt::SingleShotConnection);
    delay->start(millisecondsUnseen);
    session.awaitAssets();
}

} // namespace diorama
