#include "core/base/Text.h"
#include "core/language/Language.h"
#include "tests/support/Catch.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace diorama::test {
namespace {

/// Its numbered arguments and file patterns, which a translation may reorder but must keep.
QString placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?\d|\*\.\w+)");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found.append(match.captured());
    }
    found.sort();
    found.removeDuplicates();
    return found.join(u' ');
}

} // namespace

TEST_CASE("every translation keeps its text's placeholders, and lies where the program looks for it") {
    const QFileInfoList files = QDir(DIORAMA_TRANSLATIONS).entryInfoList({"*.ts"});
    REQUIRE(files.size() >= 3);
    for (const QFileInfo& info : files) {
        QFile file(info.filePath());
        REQUIRE(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"name") {
                INFO("lupdate has misread a function. Spell its calls out as diorama::Text::tr.");
                CHECK(xml.readElementText().startsWith("diorama::"));
            } else if (xml.isStartElement() && xml.name() == u"translation" &&
                       !xml.attributes().hasAttribute("type")) {
                const QString translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                CAPTURE(info.fileName(), source, translation);
                CHECK(placeholdersIn(translation) == placeholdersIn(source));
            }
        }
        CHECK(!xml.hasError());
    }
}

TEST_CASE("each language names itself, and says that a machine translated it") {
    QStringList titles;
    for (const Language& language : builtInLanguages()) {
        titles.append(language.code + u' ' + language.title);
    }
    CHECK(titles.join(u'|') == "de Deutsch (maschinell übersetzt)|en English|ja 日本語 (機械翻訳)");
}

TEST_CASE("a chosen language has its own plurals, and one that is not built in is English") {
    const auto [code, one, two] = GENERATE(table<QString, QString, QString>({
        {"en", "1 object", "2 objects"},
        {"de", "1 Objekt", "2 Objekte"},
        {"ja", "1 個のオブジェクト", "2 個のオブジェクト"},
        {"fi", "1 object", "2 objects"},
        {"no such thing", "1 object", "2 objects"},
    }));
    chooseLanguage(code);
    QObject owner;
    installTranslations(preferredLanguage(), &owner);

    CHECK(Text::tr("%n objects", nullptr, 1) == one);
    CHECK(Text::tr("%n objects", nullptr, 2) == two);
    chooseLanguage({});
    CHECK(preferredLanguage() == QLocale());
}

} // namespace diorama::test
