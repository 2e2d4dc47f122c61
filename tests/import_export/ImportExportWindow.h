// Importing and exporting as a window has them, with real files and dialogs.
#pragma once

#include "tests/support/Eventually.h"
#include "tests/support/SampleModels.h"
#include "tests/workspace/Desk.h"
#include "ui/import_export/ImportExport.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>

namespace diorama::test {

/// A window with three crates. It accepts each dialog once `fillIn` has had its turn, and notes its words.
struct ImportExportWindow : Desk, QObject {
    ImportExportWindow() {
        window.resize(camera().size().toSize());
        viewport->resize(window.size());
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (auto* dialog = qobject_cast<QDialog*>(watched); dialog && event->type() == QEvent::Show) {
            QMetaObject::invokeMethod(
                dialog,
                [this, dialog] {
                    fillIn(*dialog);
                    for (const QLabel* label : dialog->findChildren<QLabel*>()) {
                        said.append(label->text());
                    }
                    dialog->accept();
                },
                Qt::QueuedConnection);
        }
        return false;
    }

    void finish() {
        REQUIRE(eventually([this] { return !transfers.tasks().isBusy(); }));
        room.settle();
    }

    void startDrop(const QStringList& paths, QPointF pixel) {
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter(pixel.toPoint(), Qt::CopyAction | Qt::MoveAction, &data, {}, {});
        QDropEvent release(pixel, Qt::CopyAction | Qt::MoveAction, &data, {}, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &release);
        CHECK(release.dropAction() == Qt::CopyAction);
    }

    void drop(const QStringList& paths, glm::dvec3 point = {0, 0, 2}) {
        startDrop(paths, pixelOf(point));
        finish();
    }

    void runWithFile(const QString& id, const QString& path) {
        fillIn = [path](QDialog& dialog) { dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path); };
        action(id).trigger();
        fillIn = [](QDialog&) {};
        finish();
    }

    Folder folder;
    QWidget window;
    QWidget* viewport = new QWidget(&window);
    ImportExport transfers{workspace, &window, viewport,
                           [this](const QString& suffix) { return folder.path("scene." + suffix); }};
    std::function<void(QDialog&)> fillIn = [](QDialog&) {};
    QStringList said;
};

} // namespace diorama::test
