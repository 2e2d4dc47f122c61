#include "ui/help/Manual.h"
#include "tests/support/Catch.h"
#include "ui/help/ManualWindow.h"
#include "ui/help/PageView.h"

#include <QDir>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>
#include <QTreeWidget>

namespace diorama::test {
namespace {

QStringList anchorsOf(const QTextDocument& document) {
    QStringList anchors;
    for (const ManualHeading& heading : headingsIn(document)) {
        anchors.append(heading.anchor);
    }
    return anchors;
}

struct Reader {
    explicit Reader(const QString& page) {
        ManualWindow::present(owner, page);
        view = owner.findChild<PageView*>();
        list = owner.findChild<QTreeWidget*>();
    }

    QString topLine() const { return view->cursorForPosition({30, 28}).block().text(); }

    QWidget owner;
    PageView* view;
    QTreeWidget* list;
};

} // namespace

TEST_CASE("the manual's contents hold every page once") {
    QStringList expected{":/manual/README.md"};
    for (const QString& name : QDir(DIORAMA_SOURCES "/docs").entryList({"*.md"})) {
        expected.append(":/manual/docs/" + name);
    }
    QStringList listed;
    for (const ManualEntry& entry : manualContents()) {
        CHECK_FALSE(entry.title.isEmpty());
        listed.append(manualFile(entry.place));
    }
    listed.sort();
    expected.sort();
    CHECK(listed.join(u' ') == expected.join(u' '));
}

TEST_CASE("a heading's anchor is as on GitHub") {
    QTextDocument document;
    document.setMarkdown("# Blender's keys\n## `nav` and `cmd`\n## The cut-away\n## Limits\n### Limits\n");
    CHECK(anchorsOf(document).join(u' ') == "blenders-keys nav-and-cmd the-cut-away limits limits-1");
}

TEST_CASE("every link in the manual leads somewhere, and every picture is there") {
    QHash<QUrl, QStringList> anchors;
    QList<std::pair<QUrl, QUrl>> links;
    QStringList broken;
    for (const auto& [title, page, group] : manualContents()) {
        QTextDocument document;
        readManualPage(page, document);
        anchors.insert(page, anchorsOf(document) << QString());
        for (const QTextFragment& link : fragmentsIn(document, &QTextCharFormat::isAnchor)) {
            links.append({page, page.resolved(QUrl(link.charFormat().anchorHref()))});
        }
        for (const QTextFragment& picture : fragmentsIn(document, &QTextCharFormat::isImageFormat)) {
            const QString name = picture.charFormat().toImageFormat().name();
            if (QImage(manualFile(page.resolved(QUrl(name)))).isNull()) {
                broken.append(page.fileName() + " shows " + name);
            }
        }
    }
    for (const auto& [page, target] : std::as_const(links)) {
        const bool isThere =
            isManualPage(target)
                ? anchors.value(target.adjusted(QUrl::RemoveFragment)).contains(target.fragment())
                : target.scheme() != u"qrc" ||
                      QFile::exists(DIORAMA_SOURCES + target.path().remove("/manual"));
        if (!isThere) {
            broken.append(page.fileName() + " links to " + target.toString());
        }
    }
    CHECK(links.size() > 100);
    CHECK(broken.join(u'\n') == "");
}

TEST_CASE("a click on a link shows its section, and Back returns to where one was") {
    const Reader reader("docs/scripting.md#land");
    REQUIRE(reader.topLine() == "Land");
    const auto links = fragmentsIn(*reader.view->document(), &QTextCharFormat::isAnchor);
    const auto link = std::ranges::find_if(links, [](const QTextFragment& each) {
        return each.charFormat().anchorHref().endsWith("land.md#from-a-script");
    });
    REQUIRE(link != links.end());
    QTextCursor inLink(reader.view->document());
    inLink.setPosition(link->position() + 1);

    QTest::mouseClick(reader.view->viewport(), Qt::LeftButton, {}, reader.view->cursorRect(inLink).center());
    CHECK(reader.view->page() == manualUrl("docs/land.md"));
    CHECK(reader.topLine() == "From a script");
    CHECK(reader.list->currentItem()->data(0, Qt::UserRole) == manualUrl("docs/land.md"));

    reader.view->backward();
    CHECK(reader.topLine() == "Land");
    CHECK_FALSE(reader.view->canGoBack());
    reader.view->forward();
    CHECK(reader.topLine() == "From a script");
}

TEST_CASE("a search lists sections, with those first that have the words as their heading") {
    const Reader reader("README.md");
    auto* search = reader.owner.findChild<QLineEdit*>();
    search->setText("MATERIALS grid");
    QTest::keyClick(search, Qt::Key_Return);
    CHECK(reader.list->topLevelItemCount() > 1);
    CHECK(reader.topLine() == "Grid materials");
    CHECK_FALSE(reader.view->extraSelections().isEmpty());
    QTest::keyClick(search, Qt::Key_Return);
    CHECK(reader.list->currentItem() == reader.list->topLevelItem(1));

    search->setText("xyzzy");
    CHECK(reader.list->topLevelItemCount() == 0);
    QTest::keyClick(search, Qt::Key_Return);
    QTest::keyClick(search, Qt::Key_Escape);
    CHECK(reader.list->topLevelItemCount() >= manualContents().size());
}

TEST_CASE("a page's pictures are no wider than the window") {
    const Reader reader("README.md");
    REQUIRE_FALSE(fragmentsIn(*reader.view->document(), &QTextCharFormat::isImageFormat).isEmpty());
    for (const int width : {1400, 800}) {
        reader.view->window()->resize(width, 600);
        QCoreApplication::processEvents();
        CHECK(reader.view->horizontalScrollBar()->maximum() == 0);
    }
}

} // namespace diorama::test
