#include "core/language/Language.h"

#include "core/os/UserFolders.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace diorama {
namespace {

constexpr const char* translationsFolder = ":/translations";

// Where lupdate cannot follow the code, it files a `Text::tr` without its namespace.
class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        const QString text = QTranslator::translate(context, source, comment, count);
        return text.isNull() ? QTranslator::translate("Text", source, comment, count) : text;
    }
};

QSettings languageSettings() {
    return userSettings("editor");
}

} // namespace

QList<Language> builtInLanguages() {
    //: The name of the language of this translation, in that language. Say so if a machine made it.
    const char* ownName = QT_TRANSLATE_NOOP("diorama::Language", "English");
    QList<Language> languages;
    for (const QFileInfo& file : QDir(translationsFolder).entryInfoList(QDir::Files, QDir::Name)) {
        QTranslator translator;
        if (translator.load(file.filePath())) {
            const QString title = translator.translate("diorama::Language", ownName);
            languages.append({file.baseName().section(u'_', 1), title.isEmpty() ? ownName : title});
        }
    }
    return languages;
}

QString chosenLanguage() {
    return languageSettings().value("language").toString();
}

void chooseLanguage(const QString& code) {
    languageSettings().setValue("language", code);
}

QLocale preferredLanguage() {
    const QString code = chosenLanguage();
    return code.isEmpty() ? QLocale() : QLocale(code);
}

void installTranslations(const QLocale& locale, QObject* owner) {
    const auto install = [owner](const QLocale& language, const QString& name, const QString& folder) {
        auto* translator = new Translator(owner);
        if (translator->load(language, name, "_", folder)) {
            QCoreApplication::installTranslator(translator);
        }
        return translator->language();
    };
    // English has a file for its plurals alone. The last one installed is asked first.
    install(QLocale::English, "diorama", translationsFolder);
    const QString found = install(locale, "diorama", translationsFolder);
    // So that no dialog mixes two languages.
    install(QLocale(found), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace diorama
