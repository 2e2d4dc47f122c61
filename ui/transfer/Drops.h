// Takes models and pictures that are dropped on a window.
#pragma once

#include "ui/transfer/TransferContext.h"

class QDropEvent;

namespace diorama {

class Drops : public QObject {
    Q_OBJECT

public:
    Drops(TransferContext& context, QWidget* viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Empty outside the viewport.
    std::optional<QPointF> pixelOf(const QDropEvent& event) const;
    /// The shape or mesh under the pointer, or `noKey`.
    Key surfaceUnder(const QDropEvent& event) const;
    void take(const QDropEvent& event);

    TransferContext& m_context;
    QWidget* m_viewport;
};

} // namespace diorama
