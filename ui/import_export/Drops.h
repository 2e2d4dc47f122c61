// Takes models, pictures and folders of pictures that are dropped on a window.
#pragma once

#include "ui/import_export/ImportExportContext.h"
#include "ui/workspace/UsingMaterials.h"

class QDropEvent;

namespace diorama {

class Drops : public QObject {
    Q_OBJECT

public:
    Drops(ImportExportContext& context, QWidget* viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Empty outside the viewport.
    std::optional<QPointF> pixelOf(const QDropEvent& event) const;
    /// The shape or mesh under the pointer, or `noKey`.
    Key surfaceUnder(const QDropEvent& event) const;
    MaterialTarget materialTargetOf(const QDropEvent& event) const;
    void take(const QDropEvent& event);

    ImportExportContext& m_context;
    QWidget* m_viewport;
    /// Of what is being dragged.
    bool m_isMaterial = false;
};

} // namespace diorama
