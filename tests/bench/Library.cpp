// Searching and scrolling a large model library.
#include "core/library/index/IndexReader.h"
#include "core/library/index/IndexWriter.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"
#include "ui/panels/library/LibraryGridView.h"

#include <QBuffer>
#include <QScrollBar>

namespace diorama::bench {
namespace {

void stockLibrary(int models) {
    QImage picture(thumbnailSide, thumbnailSide, QImage::Format_ARGB32);
    picture.fill(Qt::darkGreen);
    QBuffer thumbnail;
    picture.save(&thumbnail, "PNG");
    const QStringList words{"Wall", "Tür", "Roof", "Café", "Tree", "Rock", "Lamp"};
    const Claim claim = Claim::of({indexFolder().value()}).value().value();
    IndexWriter index(claim);
    index.commit([&] {
        for (int model = 0; model < models; ++model) {
            const QString folder = QString("Kits/Kit %1").arg(model / 200);
            const QString name = QString("%1 %2 %3").arg(words[model % 7], words[model / 7 % 7]).arg(model);
            index.put({.path = u'/' + folder + u'/' + name + ".glb",
                       .folder = folder,
                       .findings = {.thumbnail = thumbnail.data()}},
                      1);
        }
    });
}

} // namespace

void measureLibrary() {
    stockLibrary(20'000);
    LibraryListModel shelf;
    LibraryGridView view(shelf);
    view.resize(600, 900);
    view.show();
    for (const char* words : {"cafe tur 12", "cafe", "l", ""}) {
        const Work search = [&] {
            shelf.search(words);
            waitUntil([&] { return shelf.isSettled(); });
        };
        const double time = medianOf(9, [&] {
            rest(100);
            return MeteredApplication::instance().costOf(search, [] { return true; });
        });
        report(QString("search \"%1\", %2 matches").arg(words).arg(shelf.count()), time);
    }
    const double before = residentMegabytes();
    for (QScrollBar* bar = view.verticalScrollBar(); bar->value() < bar->maximum();) {
        bar->triggerAction(QScrollBar::SliderPageStepAdd);
        view.viewport()->repaint();
        waitUntil([&] { return shelf.tile(view.indexAt({5, 5})) != nullptr; });
    }
    report("memory that scrolling through all of them takes", residentMegabytes() - before, "MB");
}

} // namespace diorama::bench
