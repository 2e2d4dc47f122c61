#include "ui/assets/AssetCache.h"

#include "core/assets/MeshAssembly.h"
#include "core/assets/PictureBlob.h"
#include "core/assets/SceneAssets.h"
#include "core/base/JobRunner.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/geometry/terrain/TerrainBase.h"
#include "ui/assets/LevelOfDetail.h"

#include <QBuffer>
#include <QImageReader>
#include <QThread>

namespace diorama {
namespace {

/// One that is larger is scaled down.
QImage decodePicture(QByteArray blob, int maxSide) {
    if (!checkBlob(blob)) {
        return {};
    }
    QBuffer buffer(&blob);
    // Naming the format keeps a peer's bytes from every other decoder.
    QImageReader reader(&buffer, pictureFormatOf(blob) == PictureFormat::Png ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize largest(maxSide, maxSide);
    if (reader.size().boundedTo(largest) != reader.size()) {
        reader.setScaledSize(reader.size().boundedTo(largest));
    }
    return reader.read();
}

} // namespace

AssetCache::AssetCache(Blobs blobs)
    : m_blobs(std::move(blobs)), m_readers(std::make_unique<JobRunner>(QThread::idealThreadCount())) {
    QImageReader::setAllocationLimit(int(maxTexturePixels * 4 >> 20));
}

AssetCache::~AssetCache() {
    m_readers->cancelAll();
}

std::shared_ptr<const Mesh> AssetCache::mesh(const AssetName& name) {
    return request(name).mesh;
}

std::shared_ptr<const Mesh> AssetCache::meshOf(const Node& node) {
    if (node.kind == Kind::Mesh) {
        return mesh(node.get<MeshRef>(Field::Mesh).name);
    }
    return meshOfShape(node);
}

QImage AssetCache::picture(const AssetName& name) {
    return request(name).picture;
}

std::shared_ptr<const HeightPicture> AssetCache::heightPicture(const AssetName& name) {
    request(name);
    const QByteArray blob = m_blobs.read(name).value_or(QByteArray());
    const QSize size = sizeOfPicture(blob).value_or(QSize());
    const bool fits = !size.isEmpty() && std::max(size.width(), size.height()) <= maxHeightPictureSide;
    const QImage picture = fits ? decodePicture(blob, maxHeightPictureSide) : QImage();
    if (picture.isNull()) {
        return nullptr;
    }
    std::vector<quint16> values;
    values.reserve(size_t(picture.width()) * size_t(picture.height()));
    for (int row = 0; row < picture.height(); ++row) {
        // A row at a time, since the whole would take 8 bytes for each pixel.
        const QImage line = picture.copy(0, row, picture.width(), 1).convertToFormat(QImage::Format_RGBA64);
        for (QRgba64 pixel :
             std::span(reinterpret_cast<const QRgba64*>(line.constBits()), size_t(line.width()))) {
            values.push_back(pixel.green());
        }
    }
    return std::make_shared<const HeightPicture>(
        HeightPicture{{picture.width(), picture.height()}, std::move(values)});
}

void AssetCache::load(const Scene& scene) {
    for (const AssetName& name : assetsOf(scene, {m_blobs})) {
        noteStored(name);
        request(name);
    }
    while (isLoading()) {
        m_readers->finishAll();
    }
}

void AssetCache::keepOnly(const Scene& scene) {
    const QSet<AssetName> used = assetsOf(scene, {m_blobs});
    m_entries.removeIf([&](QHash<AssetName, Entry>::iterator entry) { return !used.contains(entry.key()); });
}

void AssetCache::noteProgress(const AssetName& name, double progress) {
    if (Entry& entry = m_entries[name]; entry.state != State::Ready) {
        entry = {State::Arriving, progress};
        emit progressed(name);
    }
}

void AssetCache::noteMissing(const AssetName& name) {
    if (m_entries.value(name).state == State::Arriving) {
        m_entries[name] = {};
        emit progressed(name);
    }
}

void AssetCache::noteStored(const AssetName& name) {
    const auto entry = m_entries.find(name);
    if (entry != m_entries.end() && entry->state == State::Loading) {
        entry->deservesRetry = true;
    } else if (entry != m_entries.end() && entry->state != State::Ready) {
        startReading(name, *entry);
    }
}

AssetCache::Entry& AssetCache::request(const AssetName& name) {
    const bool isNew = !m_entries.contains(name);
    Entry& entry = m_entries[name];
    if (isNew && !name.isNull()) {
        startReading(name, entry);
    }
    return entry;
}

void AssetCache::startReading(const AssetName& name, Entry& entry) {
    entry.state = State::Loading;
    entry.ticket = ++m_lastTicket;
    ++m_loading;
    const auto job = [this, name, ticket = entry.ticket](const std::stop_token& stop) {
        Entry read{.ticket = ticket};
        const QByteArray blob = m_blobs.read(name).value_or(QByteArray());
        if (pictureFormatOf(blob)) {
            read.picture = decodePicture(blob, maxDrawnTextureSide).convertToFormat(QImage::Format_RGBA8888);
        } else if (const Result<StoredMesh> stored = meshFromBlob(blob)) {
            read.mesh = std::make_shared<const drawing::MeshWithLevels>(assemble(*stored), stop);
        }
        read.state = read.mesh || !read.picture.isNull() ? State::Ready : State::Missing;
        return read;
    };
    m_readers->run(job, [this, name](const Entry& read) { finishReading(name, read); });
}

void AssetCache::finishReading(const AssetName& name, const Entry& read) {
    --m_loading;
    if (m_entries.value(name).ticket != read.ticket) {
        return;
    }
    const bool deservesRetry = std::exchange(m_entries[name], read).deservesRetry;
    if (read.state == State::Ready) {
        emit arrived(name);
    } else if (deservesRetry) {
        noteStored(name);
    } else {
        emit progressed(name);
    }
}

} // namespace diorama
