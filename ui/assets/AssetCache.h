// Meshes and pictures by name, for drawing and picking. Asking never blocks: what is not at hand is read on
// another thread, and `arrived` follows.
#pragma once

#include "core/assets/Blobs.h"
#include "core/geometry/Mesh.h"
#include "core/scene/Scene.h"

#include <QHash>
#include <QImage>
#include <QObject>

namespace diorama {

class JobRunner;
struct HeightPicture;

/// Larger pictures are scaled down for drawing. Exports use the original.
inline constexpr int maxDrawnTextureSide = 4096;

class AssetCache : public QObject {
    Q_OBJECT

public:
    enum class State {
        /// Being read from this machine's store.
        Loading,
        /// Another member is sending it: see `progress`.
        Arriving,
        /// Nobody here is known to have it.
        Missing,
        Ready,
    };

    explicit AssetCache(Blobs blobs = Blobs::ofThisMachine());
    ~AssetCache() override;

    /// Null until it is ready: show the node's `boundsOf` meanwhile.
    std::shared_ptr<const Mesh> mesh(const AssetName& name);
    /// A shape's or a mesh node's mesh, to be placed by `placedMesh`. Null for other kinds, and until it is
    /// ready.
    std::shared_ptr<const Mesh> meshOf(const Node& node);
    /// In `Format_RGBA8888`, top row first. Null until it is ready.
    QImage picture(const AssetName& name);

    /// With all 16 bits of its green. Unlike those above, this blocks while it reads, and keeps nothing. If
    /// it is null because the picture is not here yet, `arrived` follows when it is.
    std::shared_ptr<const HeightPicture> heightPicture(const AssetName& name);

    State state(const AssetName& name) { return request(name).state; }
    /// From 0 to 1, while it is arriving.
    double progress(const AssetName& name) const { return m_entries.value(name).progress; }
    bool isLoading() const { return m_loading > 0; }

    /// Blocks until all of the scene's assets that this machine has are ready. For a picture drawn once.
    void load(const Scene& scene);
    /// Frees what the scene does not use.
    void keepOnly(const Scene& scene);

    // What the window hears from its session.
    void noteProgress(const AssetName& name, double progress);
    void noteMissing(const AssetName& name);
    /// Reads it again from the store, if it has been asked for and is not ready.
    void noteStored(const AssetName& name);

signals:
    /// It is ready.
    void arrived(const diorama::AssetName& name);
    /// Its state or its progress has changed, but it is not ready.
    void progressed(const diorama::AssetName& name);

private:
    struct Entry {
        State state = State::Missing;
        double progress = 0;
        std::shared_ptr<const Mesh> mesh;
        QImage picture;
        /// It was stored while it was being read, perhaps too late for that.
        bool deservesRetry = false;
        /// Tells a read's result from that of an earlier one, begun before the blob had come.
        quint64 ticket = 0;
    };

    Entry& request(const AssetName& name);
    void startReading(const AssetName& name, Entry& entry);
    void finishReading(const AssetName& name, const Entry& read);

    Blobs m_blobs;
    QHash<AssetName, Entry> m_entries;
    qsizetype m_loading = 0;
    quint64 m_lastTicket = 0;
    std::unique_ptr<JobRunner> m_readers;
};

} // namespace diorama
