#include "core/formats/gltf/GltfFile.h"

#include "core/formats/ReferencedFiles.h"
#include "core/formats/gltf/Meshopt.h"
#include "core/os/Files.h"

#include <QDir>
#include <QVersionNumber>
#include <QtEndian>

namespace diorama {
namespace {

struct GlbChunks {
    QByteArrayView json;
    QByteArrayView binary;
};

GlbChunks chunksOfGlb(QByteArrayView bytes) {
    const auto take = [&](qint64 size) {
        if (size < 0 || size > bytes.size()) {
            giveUp(Text::tr("it is cut off"));
        }
        return std::exchange(bytes, bytes.sliced(size)).first(size);
    };
    const auto takeNumber = [&] { return qint64{qFromLittleEndian<quint32>(take(4).data())}; };
    take(4);
    if (const qint64 version = takeNumber(); version != 2) {
        giveUp(Text::tr("it is glTF %1, and Diorama reads glTF 2").arg(version));
    }
    bytes = take(takeNumber() - 12);
    GlbChunks chunks;
    // Chunks of other kinds may follow these two, and are to be passed over.
    for (QByteArrayView* chunk : {&chunks.json, &chunks.binary}) {
        if (chunk == &chunks.json || bytes.size() >= 8) {
            const qint64 size = takeNumber();
            const QByteArrayView kind = take(4);
            *chunk = kind.startsWith(chunk == &chunks.json ? "JSON" : "BIN") ? take(size) : QByteArrayView();
        }
    }
    while (chunks.json.endsWith('\0')) {
        chunks.json.chop(1);
    }
    return chunks;
}

void checkGltfVersion(const Json& asset) {
    if (const QString version = asset["version"].toString(); version.section(u'.', 0, 0) != u"2") {
        giveUp(Text::tr("it is glTF %1, and Diorama reads glTF 2").arg(version.left(20)));
    }
    if (GltfValue(asset)["minVersion"]) {
        const QString least = asset["minVersion"].toString();
        const QVersionNumber number = QVersionNumber::fromString(least);
        if (number.isNull() || number.normalized() > QVersionNumber(2)) {
            giveUp(Text::tr("it needs glTF %1, and Diorama reads glTF 2.0").arg(least.left(20)));
        }
    }
}

/// A buffer's bytes end up in the room, so it must be one that was plainly shipped with the model.
Result<QString> findBuffer(const QString& modelPath, const QString& uri) {
    return findCompanion(modelPath, uri).and_then([&](const QString& path) -> Result<QString> {
        const QDir folder(QFileInfo(modelPath).absoluteDir().canonicalPath());
        // No relative path leads to another drive.
        if (const QString relative = folder.relativeFilePath(path);
            relative.startsWith(u"../") || QDir::isAbsolutePath(relative) ||
            !QStringList{"bin", "glbin", "glbuf"}.contains(suffixOf(path))) {
            return failure(Text::tr("a buffer must be a .bin file in the model's folder or below it"));
        }
        return path;
    });
}

/// `files` has those that were read before, since any number of buffers may name one file.
Result<QByteArray> readBuffer(const QString& modelPath, const QString& uri, qint64 size,
                              QHash<QString, QByteArray>& files) {
    return findBuffer(modelPath, uri).and_then([&](const QString& path) -> Result<QByteArray> {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            return failure(file.errorString());
        }
        if (file.size() >= size && size > maxModelFileBytes) {
            return failure(Text::tr("it is 2 GiB or larger"));
        }
        if (!files.contains(path) && file.size() >= size) {
            files.insert(path, file.read(std::min(file.size(), maxModelFileBytes)));
        }
        const QByteArray bytes = files.value(path);
        if (bytes.size() < size) {
            return failure(Text::tr("it is cut off"));
        }
        return QByteArray::fromRawData(bytes.constData(), size);
    });
}

} // namespace

void GltfFile::open(PackageBuilder& builder, const std::function<void(GltfFile&)>& read) {
    QFile mapped(builder.path());
    const QByteArrayView bytes = mapModelFile(mapped);
    const GlbChunks chunks = bytes.startsWith("glTF") ? chunksOfGlb(bytes) : GlbChunks{bytes};
    const auto error = readJson(chunks.json, [&](const Json& root) {
        checkGltfVersion(root["asset"]);
        GltfFile file(builder, GltfValue(root), chunks.binary);
        read(file);
    });
    if (error) {
        giveUp(error->line > 1 ? Text::tr("line %1: %2").arg(error->line).arg(error->reason) : error->reason);
    }
}

GltfFile::GltfFile(PackageBuilder& builder, GltfValue root, QByteArrayView binaryChunk)
    : m_builder(builder), m_root(root), m_binaryChunk(binaryChunk) {}

GltfValue GltfFile::item(std::string_view list, int index) const {
    const GltfValue items = m_root[list];
    checkGltfIndex(index, items.size(), list);
    if (!items.at(index).isObject()) {
        giveUp(Text::tr("item %1 of \"%2\" is not an object").arg(index).arg(toQString(list)));
    }
    return items.at(index);
}

QByteArray GltfFile::loadBuffer(int index) {
    const GltfValue buffer = item("buffers", index);
    const qint64 size = buffer.countOf("byteLength");
    const std::string_view uri = buffer["uri"].view();
    std::optional<QByteArray> bytes = bytesInUri(uri);
    if (!bytes && !uri.empty()) {
        const Result<QByteArray> read = readBuffer(m_builder.path(), toQString(uri), size, m_files);
        if (!read) {
            giveUp(Text::tr("the buffer \"%1\": %2").arg(toQString(uri).left(200), read.error()));
        }
        return *read;
    }
    if (!bytes && (index > 0 || m_binaryChunk.isEmpty())) {
        giveUp(Text::tr("a buffer has no \"uri\""));
    }
    if (size > (bytes ? bytes->size() : m_binaryChunk.size())) {
        giveUp(Text::tr("buffer %1 is cut off").arg(index));
    }
    if (!bytes) {
        return QByteArray::fromRawData(m_binaryChunk.data(), size);
    }
    bytes->truncate(size);
    return *bytes;
}

QByteArrayView GltfFile::bytesIn(GltfValue window, int view) {
    const int index = window.indexOf("buffer");
    if (!m_buffers.contains(index)) {
        m_buffers.insert(index, loadBuffer(index));
    }
    const QByteArrayView buffer = m_buffers[index];
    const qint64 offset = window["byteOffset"].count(0);
    const qint64 size = window.countOf("byteLength");
    if (offset + size > buffer.size()) {
        giveUp(Text::tr("buffer view %1 reaches past the end of its buffer").arg(view));
    }
    return buffer.sliced(offset, size);
}

QByteArrayView GltfFile::view(int index) {
    const GltfValue window = item("bufferViews", index);
    const GltfValue packed = meshoptFormOf(window);
    if (!packed) {
        return bytesIn(window, index);
    }
    if (!m_decompressed.contains(index)) {
        const Result<QByteArray> bytes =
            decodeMeshopt(packed, bytesIn(packed, index), maxModelFileBytes - m_decompressedSize);
        const int fallback = window.indexOf("buffer");
        const bool hasFallback = fallback != packed.indexOf("buffer") && item("buffers", fallback)["uri"];
        if (!bytes && !hasFallback) {
            giveUp(Text::tr("the %1 data of buffer view %2: %3")
                       .arg(toQString(packed.name()), QString::number(index), bytes.error()));
        }
        const QByteArrayView plain = bytes ? QByteArrayView() : bytesIn(window, index);
        m_decompressed.insert(index, bytes.value_or(QByteArray::fromRawData(plain.data(), plain.size())));
        m_decompressedSize += bytes ? bytes->size() : 0;
    }
    return m_decompressed[index];
}

void checkGltfIndex(int index, qsizetype size, std::string_view list) {
    if (index < 0 || index >= size) {
        giveUp(Text::tr("the index %1 into \"%2\" is out of range").arg(index).arg(toQString(list)));
    }
}

std::optional<QByteArray> bytesInUri(std::string_view uri) {
    if (!uri.starts_with("data:")) {
        return {};
    }
    const std::string_view head = uri.substr(0, uri.find(','));
    const std::string_view rest = uri.substr(std::min(head.size() + 1, uri.size()));
    QByteArray text = QByteArray::fromRawData(rest.data(), std::ssize(rest));
    if (text.contains('%')) {
        text = QByteArray::fromPercentEncoding(text);
    }
    return head.ends_with(";base64") ? QByteArray::fromBase64(text)
                                     : QByteArray(text.constData(), text.size());
}

} // namespace diorama
