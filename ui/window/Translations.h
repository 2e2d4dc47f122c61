// Puts the editor, and Qt's own dialogs, into a language.
#pragma once

class QLocale;
class QObject;

namespace diorama {

/// It lasts as long as `owner`. What has no translation stays English.
void installTranslations(const QLocale& locale, QObject* owner);

} // namespace diorama
