#include "ui/window/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace diorama {
namespace {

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

} // namespace

void installTranslations(const QLocale& locale, QObject* owner) {
    const auto install = [owner](const QLocale& language, const QString& name, const QString& folder) {
        auto* translator = new Translator(owner);
        if (translator->load(language, name, "_", folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    // English has a file for its plurals alone. The last one installed is asked first.
    install(QLocale::English, "diorama", ":/translations");
    install(locale, "diorama", ":/translations");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace diorama
