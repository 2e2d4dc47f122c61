#include "core/formats/web/WebPage.h"

#include "core/os/Files.h"
#include "tests/formats/Reading.h"
#include "tests/support/Scenes.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace diorama::test {
namespace {

QByteArray bytesWrittenTo(const QString& path, const Scene& scene, const PageOptions& options = {}) {
    Package package;
    package.scene = scene;
    REQUIRE(writePackage(path, package, {.page = options}));
    return readFile(path, 1 << 24).value();
}

/// From the end of the first tag that begins so, to the next closing tag of that name.
QByteArray insideTag(const QByteArray& page, const QByteArray& tag, qsizetype from = 0) {
    const qsizetype open = page.indexOf('<' + tag, from);
    REQUIRE(open >= 0);
    const qsizetype start = page.indexOf('>', open) + 1;
    const QByteArray name = tag.split(' ').first().replace(">", "");
    return page.sliced(start, page.indexOf("</" + name, start) - start);
}

QJsonObject factsIn(const QByteArray& page) {
    return QJsonDocument::fromJson(insideTag(page, R"(script id="facts")")).object();
}

QByteArray levelIn(const QByteArray& page) {
    return QByteArray::fromBase64(insideTag(page, R"(script id="glb")"));
}

Node noteOnCrate(quint64 key, const QString& text) {
    return Node{Key{key}, Kind::Note, "", Key{1}, 0, {{0, 2, 0}}}
        .with(Field::Text, text)
        .with(Field::Author, QString("lovelace"));
}

} // namespace

TEST_CASE("a web page holds the scene's GLB and the licence of three.js, and no path") {
    const Folder folder;
    const Scene scene = sceneOf({box(1, "Crate")});
    const QByteArray page = bytesWrittenTo(folder.path("town.html"), scene);

    CHECK(levelIn(page) == bytesWrittenTo(folder.path("town.glb"), scene));
    CHECK(insideTag(page, "title") == "town");
    CHECK(page.contains("Permission is hereby granted"));
    CHECK_FALSE(page.contains(QFileInfo(folder.path("town.html")).path().toUtf8()));
    CHECK(QDir(folder.path("")).entryList(QDir::Files) == QStringList{"town.glb", "town.html"});
}

TEST_CASE("a web page's policy allows its own scripts and style, and no network") {
    const Folder folder;
    const QByteArray page = bytesWrittenTo(folder.path("town.html"), sceneOf({box(1, "Crate")}));
    const auto hashOf = [&](const QByteArray& tag, qsizetype from) -> QByteArray {
        const QByteArray text = insideTag(page, tag, from);
        CHECK(text.size() > 1000);
        return "'sha256-" + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64() + "'";
    };

    CHECK(page.contains("content=\"default-src 'none'; script-src " + hashOf("script>", 0) + " " +
                        hashOf("script>", page.lastIndexOf("<script>")) + "; style-src " +
                        hashOf("style", 0) + "; img-src data:; base-uri 'none'; form-action 'none'\""));
}

TEST_CASE("no name, title, credit or note becomes markup in a web page") {
    const QString hostile = "</script></title><!--<img src=x onerror=alert(1)>\"{{three}}";
    const Folder folder;
    const auto pageSaying = [&](const QString& text) {
        const Node model = Node{Key{1}, Kind::Group, text}.with(Field::Credit, text);
        return bytesWrittenTo(folder.path("town.html"),
                              sceneOf({model, box(2, text, Key{1}), noteOnCrate(3, text)}), {text, true});
    };
    const QByteArray page = pageSaying(hostile);

    CHECK(page.count('<') == pageSaying("plain").count('<'));
    CHECK(insideTag(page, "title") == hostile.toHtmlEscaped().toUtf8());
    CHECK(factsIn(page)["credits"].toArray().first().toString() == hostile);
    CHECK(factsIn(page)["notes"].toArray().first().toObject()["text"].toString() == hostile);
}

TEST_CASE("a web page has notes only if asked, and then only the open ones, with no author") {
    const Folder folder;
    const Scene scene = sceneOf({box(1, "Crate", noKey, {{5, 0, 0}}), noteOnCrate(2, "Too heavy"),
                                 noteOnCrate(3, "Settled").with(Field::Done, true),
                                 noteOnCrate(4, "Unseen").with(Field::Visible, false)});

    const QByteArray usual = bytesWrittenTo(folder.path("town.html"), scene);
    CHECK_FALSE((usual + levelIn(usual)).contains("Too heavy"));

    const QByteArray asked = bytesWrittenTo(folder.path("town.html"), scene, {.includesNotes = true});
    CHECK(QJsonDocument(factsIn(asked)["notes"].toArray()).toJson(QJsonDocument::Compact) ==
          R"([{"position":[5,2,0],"text":"Too heavy"}])");
    CHECK_FALSE((asked + levelIn(asked)).contains("lovelace"));
}

TEST_CASE("a web page has the scene's sun and fog") {
    const Folder folder;
    Scene scene = sceneOf({box(1, "Crate")});
    scene.put(share(scene.environment()
                        .with(Field::SunHeading, 90.0F)
                        .with(Field::SunElevation, 30.0F)
                        .with(Field::SunColor, Color::fromRgb(0xff0000))
                        .with(Field::FogDistance, 80.0F)));
    const QJsonValue sky = factsIn(bytesWrittenTo(folder.path("town.html"), scene)).value("environment");

    CHECK(sky["towardsSun"][0].toDouble() == Approx(0.866025));
    CHECK(sky["towardsSun"][1].toDouble() == Approx(0.5));
    CHECK(sky["sunLight"][0].toDouble() == Approx(3));
    CHECK(sky["sunLight"][1].toDouble() == 0);
    CHECK(sky["fogDistance"].toDouble() == 80);
}

TEST_CASE("a level that is too large for a web page is refused with both sizes") {
    CHECK(checkFitsInPage("town.html", 150 << 20));
    const Result<> refused = checkFitsInPage("town.html", (150 << 20) + 1);
    REQUIRE_FALSE(refused);
    CHECK(mentions(refused.error().toStdString(), "151 MiB, and a web page holds up to 150 MiB"));
}

} // namespace diorama::test
