#include "core/formats/web/WebPage.h"

#include "core/base/Text.h"
#include "core/formats/Writers.h"
#include "core/formats/web/PageFacts.h"

#include <QCryptographicHash>
#include <QFile>

namespace diorama {
namespace {

/// A browser reads every line ending as a line feed before it checks a script's hash.
QByteArray pageResources(const QString& folder, const QStringList& names) {
    QByteArrayList texts;
    for (const QString& name : names) {
        QFile file(folder + name);
        texts.append(file.open(QIODevice::ReadOnly) ? file.readAll().replace("\r", "") : QByteArray());
    }
    return texts.join('\n');
}

QByteArray hashSourceOf(const QByteArray& text) {
    return "'sha256-" + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64() + '\'';
}

/// In one pass, so that nothing which is filled in is taken for a blank.
QByteArray withBlanksFilled(const QByteArray& form, const QHash<QByteArray, QByteArray>& values) {
    QByteArray page;
    qsizetype done = 0;
    for (qsizetype open = form.indexOf("{{"); open >= 0; open = form.indexOf("{{", done)) {
        const qsizetype close = form.indexOf("}}", open);
        page.append(form.sliced(done, open - done))
            .append(values.value(form.sliced(open + 2, close - open - 2)));
        done = close + 2;
    }
    return page.append(form.sliced(done));
}

QByteArray pageAround(const QByteArray& glb, const QByteArray& facts, const QString& title) {
    const QByteArray three =
        pageResources(":/three/", {"three.min.js", "examples/js/controls/OrbitControls.js",
                                   "examples/js/math/ConvexHull.js"});
    const QByteArray viewer =
        "'use strict';\n" + pageResources(":/page/", {"level.js", "surfaces.js", "walker.js", "materials.js",
                                                      "batches.js", "lighting.js", "details.js", "overlay.js",
                                                      "walking.js", "viewer.js", "main.js"});
    const QByteArray style = pageResources(":/page/", {"page.css"});
    const QByteArray policy = "default-src 'none'; script-src " + hashSourceOf(three) + ' ' +
                              hashSourceOf(viewer) + "; style-src " + hashSourceOf(style) +
                              "; img-src data:; base-uri 'none'; form-action 'none'";
    const auto escaped = [](const QString& text) { return text.toHtmlEscaped().toUtf8(); };
    return withBlanksFilled(
        pageResources(":/page/", {"page.html"}),
        {{"language", escaped(Text::tr("en", "the code of this language, for a web page"))},
         {"policy", policy},
         {"title", escaped(title)},
         {"style", style},
         {"needsScript", escaped(Text::tr("This page needs JavaScript, and a browser from 2022 or later."))},
         {"licence", pageResources(":/page/", {"three-licence.txt"})},
         {"facts", QByteArray(facts).replace("<", "\\u003c")},
         {"glb", glb.toBase64()},
         {"three", three},
         {"viewer", viewer}});
}

} // namespace

Result<> checkFitsInPage(const QString& path, qint64 levelBytes) {
    if (levelBytes <= maxPageLevelBytes) {
        return {};
    }
    return failure(
        Text::tr("Cannot write %1: its meshes and pictures are %2 MiB, and a web page holds up to %3 MiB. "
                 "Hide some models, or export a selection")
            .arg(QFileInfo(path).fileName(), QString::number((levelBytes + (1 << 20) - 1) >> 20),
                 QString::number(maxPageLevelBytes >> 20)));
}

Result<> writeWebPage(ExportFiles& files, Package& package) {
    const QByteArray facts = pageFactsOf(package, pageResources(":/page/", {"sky.glsl"}));
    const QString title = package.pageTitle.isEmpty() ? files.stem() : package.pageTitle;
    return glbBytes(files.path(), package).and_then([&](const QByteArray& glb) {
        return checkFitsInPage(files.path(), glb.size()).and_then([&] {
            return files.write(pageAround(glb, facts, title));
        });
    });
}

} // namespace diorama
