#include "core/session/Identity.h"

#include "core/os/Files.h"
#include "core/os/Folders.h"

#include <QTemporaryFile>

namespace diorama {
namespace {

/// So many random bytes, in hexadecimal. Of two programs that start at once, both take the first one's.
QByteArray storedRandomHex(const QString& name, qsizetype bytes) {
    const QByteArray fresh = secureRandomBytes(bytes).toHex();
    const Result<QString> folder = dataFolder("people");
    if (!folder) {
        return fresh;
    }
    const QString path = *folder + u'/' + name;
    const auto read = [&] {
        const QByteArray text = readFile(path, 1024).value_or(QByteArray()).trimmed();
        return text.size() == fresh.size() && QByteArray::fromHex(text).size() == bytes ? text : QByteArray();
    };
    if (const QByteArray stored = read(); !stored.isEmpty()) {
        return stored;
    }
    // Only its user can read it, and the renaming replaces nothing.
    if (QTemporaryFile file(path); file.open() && appendToFile(file.fileName(), fresh)) {
        if (QFile::exists(path) && read().isEmpty()) {
            QFile::rename(path, path + ".damaged-" + hexOf(randomBits()));
        }
        file.setAutoRemove(!file.rename(path));
    }
    const QByteArray stored = read();
    return stored.isEmpty() ? fresh : stored;
}

} // namespace

PersonId storedPersonId() {
    return fromHex<PersonId>(QString::fromLatin1(storedRandomHex("me", sizeof(PersonId))))
        .value_or(PersonId());
}

KeyPair storedKeys() {
    constexpr qsizetype seedBytes = 32;
    return KeyPair::fromSeed(QByteArray::fromHex(storedRandomHex("key", seedBytes)));
}

} // namespace diorama
