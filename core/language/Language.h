// The languages that are built in, and which of them this user reads.
#pragma once

#include <QLocale>

class QObject;

namespace diorama {

struct Language {
    /// Such as `de`.
    QString code;
    /// In its own words, which also say whether a machine translated it.
    QString title;
};

QList<Language> builtInLanguages();

/// A code, or nothing to follow the system. It holds for all programs that this user starts afterwards.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// The chosen one, or else the system's. Numbers and dates always follow the system.
QLocale preferredLanguage();

/// Puts our texts and Qt's into a language, for as long as `owner` lasts. What has no translation is English.
void installTranslations(const QLocale& locale, QObject* owner);

} // namespace diorama
