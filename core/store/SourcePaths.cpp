#include "core/store/SourcePaths.h"

#include "core/base/Ids.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"
#include "core/os/UserFolders.h"
#include "core/scene/SourcePath.h"

#include <QFileInfo>
#include <QSet>
#include <QThreadStorage>

namespace diorama {
namespace {

/// Each entry is a small file of its own, so that writers need no lock.
Result<QString> sourceEntryFile(const QString& subject, const char* suffix) {
    return dataFolder("sources").map([&](const QString& folder) -> QString {
        return folder + u'/' + toHex(digestOf(subject.toUtf8())) + suffix;
    });
}

QString readSourceEntry(const QString& subject, const char* suffix) {
    constexpr qint64 maxEntryBytes = 65536;
    const auto read = [](const QString& entry) { return readFile(entry, maxEntryBytes); };
    return QString::fromUtf8(sourceEntryFile(subject, suffix).and_then(read).value_or(QByteArray()));
}

void writeSourceEntry(const QString& subject, const char* suffix, const QString& text) {
    if (readSourceEntry(subject, suffix) != text) {
        std::ignore = sourceEntryFile(subject, suffix).and_then([&](const QString& entry) {
            return replaceFile(entry, text.toUtf8());
        });
    }
}

} // namespace

SourceFile SourceFile::of(const Node& node) {
    return {node.get<QString>(Field::Source), node.get<QString>(Field::SourceId)};
}

SourceFile sourceFileAt(const QString& path) {
    SourceFile file{QFileInfo(path).fileName(), readSourceEntry(path, ".id")};
    if (file.id.isEmpty() || rememberedPathOf(file) != path) {
        // Random, so that nobody can test a guess at the folder against it.
        file.id = hexOf(randomBits());
        rememberPath(file, path);
    }
    return file;
}

QString rememberedPathOf(const SourceFile& file) {
    return readSourceEntry(file.id + u'/' + file.name, ".path");
}

void rememberPath(const SourceFile& file, const QString& path) {
    // With no id, any other file of that name would be taken for this one.
    if (!file.id.isEmpty()) {
        writeSourceEntry(file.id + u'/' + file.name, ".path", path);
        writeSourceEntry(path, ".id", file.id);
    }
}

QString rememberedTexturesOf(const QString& path) {
    return readSourceEntry(path, ".textures");
}

void rememberTextures(const QString& path, const QString& folder) {
    writeSourceEntry(path, ".textures", folder);
}

QString fileOfRememberedTextures(const QString& path) {
    return sourceEntryFile(path, ".textures").value_or(QString());
}

void rememberPrivatePath(const Node& node) {
    const auto path = node.get<QString>(Field::Source);
    if (path.isEmpty()) {
        return;
    }
    // A scene may have a million nodes from a handful of files.
    // Not `thread_local`, whose memory MinGW frees before it runs the destructor.
    static QThreadStorage<QSet<std::pair<QString, QString>>> perThread;
    auto& done = perThread.localData();
    const std::pair here(dataRoot(), path);
    if (done.contains(here)) {
        return;
    }
    done.insert(here);
    const SourceFile file = SourceFile::of(withoutPrivatePath(node));
    if (file.name != path && rememberedPathOf(file).isEmpty()) {
        rememberPath(file, path);
    }
}

} // namespace diorama
