// A list in the settings that has the entry used last at its front.
#pragma once

#include <QSettings>

namespace diorama {

inline constexpr qsizetype maxRecentEntries = 10;

/// Entries past `limit` are forgotten.
inline void moveToFront(QSettings store, const QString& key, const QString& entry, qsizetype limit) {
    QStringList entries = store.value(key).toStringList();
    entries.removeAll(entry);
    entries.prepend(entry);
    store.setValue(key, entries.mid(0, limit));
}

} // namespace diorama
