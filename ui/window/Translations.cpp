#include "ui/window/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace diorama {

void installTranslations(const QLocale& locale, QObject* owner) {
    const auto install = [owner](const QLocale& language, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(owner);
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
