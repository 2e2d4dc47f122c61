// A small picture of each prefab. They are drawn on another thread, and only once they are asked for.
#pragma once

#include "core/base/JobRunner.h"
#include "core/scene/Scene.h"

#include <QHash>
#include <QImage>
#include <QObject>

namespace diorama {

class Workspace;

class PrefabPictures : public QObject {
    Q_OBJECT

public:
    explicit PrefabPictures(Workspace& workspace);

    /// The last one that was drawn, which may be null or out of date. `drawn` follows if it is.
    QImage pictureOf(Key prefab);

signals:
    void drawn();
    /// Something that many may show has changed, so ask again.
    void outdated();

private:
    struct Entry {
        QImage picture;
        /// Of the definition, and `m_generation`, when the last one was begun.
        std::pair<Digest, quint64> version;
        bool isBeingDrawn = false;
        bool lacksAssets = false;
    };

    void draw(Key prefab, const Scene& specimen);

    Workspace& m_workspace;
    QHash<Key, Entry> m_entries;
    /// Counts the changes to materials.
    quint64 m_generation = 1;
    JobRunner m_jobs;
};

} // namespace diorama
