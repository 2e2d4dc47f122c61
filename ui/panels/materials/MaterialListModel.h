// The scene's materials by name, followed by the grid materials, with their swatches.
#pragma once

#include "core/edit/Patch.h"
#include "ui/widgets/Query.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace diorama {

class Workspace;

class MaterialListModel : public QAbstractListModel {
    Q_OBJECT

public:
    MaterialListModel(Workspace& workspace, QObject* parent);

    void search(const QString& words);
    /// Brings the rows up to date after `outdated`.
    void refresh();

    /// `noKey` for an index that is not valid.
    Key keyAt(const QModelIndex& index) const { return m_rows.value(index.row(), noKey); }
    QModelIndex indexOf(Key key) const { return index(int(m_rows.indexOf(key))); }
    /// As it is drawn. Null if it has just been deleted.
    NodeRef material(Key key) const;
    /// It is rendered when it is first asked for, and again after a change.
    QPixmap swatch(Key key, int side, qreal pixelRatio) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// A material has come, gone or changed, or one of its pictures has arrived.
    void outdated();

private:
    struct Swatch {
        NodeRef material;
        QPixmap pixmap;
    };

    void notePatch(const Patch& patch);
    void noteArrival(const AssetName& picture);

    Workspace& m_workspace;
    Query m_query;
    QList<Key> m_rows;
    bool m_mustSort = true;
    mutable QCache<Key, Swatch> m_swatches{2000};
};

} // namespace diorama
