// Links travel in chats and mails, where quotes, brackets and sentences close in around them.
#pragma once

#include <QString>

namespace diorama {

/// The first link in the text, without what surrounds it. A text with no link comes back as it is.
QString linkIn(const QString& pasted);

/// The same link, with those characters percent-encoded at which `linkIn` would cut it short.
QString fitForPasting(const QString& link);

} // namespace diorama
